"""Co-op as release 1.0 played it. Only its saves use this, and the lobby never offers it."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.cardplay.cards import MonsterCard
from game.rules.core.data import CardId
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import Battle, Deck, without
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.fight.help import Rallying
from game.rules.fight.stand import Stand
from game.rules.quest.coop import doom, hunters, threats
from game.rules.quest.coop.ruleset import CoopQuest
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import MONSTER, dungeon
from game.rules.quest.dungeon.roaming import empty_rooms
from game.rules.quest.ruleset import Quest

_LONE_ODDS = Fraction(1, 6)


def waking_marks(track: int) -> list[int]:
    return [round(track / 3), round(track * 2 / 3)]


class FirstCoop(CoopQuest):
    """The whole party fights a random Boss and its guards. There are no knacks, gifts, Crowns or danger dice."""

    has_gifts = False
    decks = Quest.decks
    opening_steps, danger, stays_in_fight = RuleSet.opening_steps, RuleSet.danger, RuleSet.stays_in_fight
    bring_helper, call_boss, clear_field = Quest.bring_helper, Quest.call_boss, Quest.clear_field

    kill_levels = Quest.kill_levels

    def call_for_help(self, world: World, battle: Battle) -> Sequence[Step]:
        return (Rallying(),)

    def most_helpers(self, world: World, battle: Battle) -> int:
        return len(world.heroes) - 1 if battle.boss else 1

    def has_a_move_to_come(self, world: World, battle: Battle) -> bool:
        return True

    def answer_stand(self, world: World, battle: Battle) -> bool:
        """A threat strikes when the fighter is ready, and help may then be called again."""
        if use := threats.next_strike(world, battle):
            world.push(Rallying(), Stand())
            threats.strike(world, battle, use)
        return use is not None

    def threaten(self, world: World, card: CardId) -> None:
        """A row that overflows raises Doom."""
        overflows = len(dungeon(world).threats) >= threats.capacity(world)
        threats.add(world, card)
        doom.change(world, int(overflows), "threats")

    def pursuers(self, world: World, battle: Battle) -> tuple[CardId, ...]:
        return tuple(foe for foe in battle.foes if not battle.boss or monsters.find(world, foe).boss)

    def wake_hunters(self, world: World) -> None:
        """One at a time, at each third of the track: the first Formidable monster of the deck or its discards."""
        board, deck = dungeon(world), world.state.decks[MONSTER]
        due = sum(board.doom >= mark for mark in waking_marks(world.box.tuning.track))
        if board.hunters_woken >= due or not empty_rooms(world):
            return
        cards = deck.pile[::-1] + deck.discards[::-1]
        if card := next((it for it in cards if world.card_as(it, MonsterCard).formidable), None):
            world.state.decks[MONSTER] = Deck(without(deck.pile, card), without(deck.discards, card))
        if card := card or spawning.draw(world):
            hunters.place(world, card, _LONE_ODDS)
