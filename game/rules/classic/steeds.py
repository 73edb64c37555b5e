"""Fighting a Steed in place of riding it (G21)."""

from game.rules.cardplay import decks, playing
from game.rules.cardplay.cards import MonsterCard
from game.rules.classic import doors
from game.rules.classic.board import WILD
from game.rules.classic.events import TroubleSought
from game.rules.core.data import CardId, Tagged, design_id
from game.rules.core.refusals import Refusal
from game.rules.core.state import Deck, without
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.fight import stand


class Provoke(Effect, Tagged):
    """Start a fight with a monster of the wild deck, as the one fight of the user's turn."""

    design: str
    where = Where.BUILT_IN

    def monster(self, world: World) -> CardId | None:
        """The monster's card, or None while it is still in play from an earlier fight."""
        deck = world.state.decks.get(WILD)
        if deck is None or not isinstance(world.box.cards.get(self.design), MonsterCard):
            return None
        # A view hides the pile, so the card is known by its not being in play.
        loose = {monster.card for monster in world.state.monsters}
        return next((it for it in world.box.deck(WILD) if design_id(it) == self.design and it not in loose), None)

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if world.state.battle:
            return Refusal.IN_A_FIGHT
        if not world.on_turn(use.seat):
            return Refusal.NOT_YOUR_TURN
        if not world.rules.may_pick_a_fight(world, use.seat):
            return Refusal.NO_TIME_FOR_TROUBLE
        return None if self.monster(world) else Refusal.ALREADY_LOOSE

    def resolve(self, world: World, use: Use) -> None:
        card, deck = self.monster(world), world.state.decks[WILD]
        assert card is not None
        if use.source in world.state.face_up:  # Now, or it would lie on the table all through the fight.
            playing.keep(world, use.source)
            decks.discard(world, use.source)
        world.state.decks[WILD] = Deck(without(deck.pile, card), without(deck.discards, card))
        doors.show(world, card)
        world.emit(TroubleSought(use.seat, card))
        world.rules.fight_picked(world, use.seat)
        stand.begin(world, use.seat, (doors.stand_up(world, card, world.heroes[use.seat].at),))
