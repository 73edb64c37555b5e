"""The Grimoire pack: bringing the book into the game, and drawing its spells (G23)."""

from game.rules.cardplay import decks
from game.rules.cardplay.modifiers import Stat
from game.rules.classic.board import SPELL
from game.rules.core.data import Seat, Tagged
from game.rules.core.state import Deck
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.heroes import hands, stats

NEAR_THE_TOP = 12


def bring_forward(world: World) -> None:
    """Shuffle the book in among the top Treasures. Many games never reach the bottom of that deck."""
    deck = world.state.decks[decks.TREASURE]
    books = tuple(card for card in deck.pile if any(it.stat is Stat.COVETED for it in world.card(card).modifiers))
    if books:
        rest = tuple(card for card in deck.pile if card not in books)
        top = world.shuffled(rest[-NEAR_THE_TOP:] + books)
        world.state.decks[decks.TREASURE] = Deck(rest[:-NEAR_THE_TOP] + top, deck.discards)


class DrawSpells(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        hands.deal(world, self.seat, SPELL, stats.hero_stat(world, self.seat, Stat.SPELLS))


def study(world: World, seat: Seat) -> list[Step]:
    """The step that draws spells as a turn opens, if the hero has the book."""
    return [DrawSpells(seat)] if SPELL in world.state.decks and stats.hero_stat(world, seat, Stat.SPELLS) else []
