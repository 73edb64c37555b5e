"""Picking knacks, and the effects that only knacks have (Q46)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.cardplay import decks
from game.rules.core.actions import Action, Go, Pick
from game.rules.core.data import CardId, Position, Seat, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.state import without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.fight import monsters, tally
from game.rules.heroes.health import change_health, healing_refusal
from game.rules.quest import moves, walking
from game.rules.quest.dungeon import building, spawning
from game.rules.quest.dungeon.board import KNACK, dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.effects import PickRoom, travel_refusal
from game.rules.quest.events import KnackChosen, MonsterLured, MoveLent


def lay_out(world: World) -> "ChoosingKnacks":
    cards = tuple(sorted(decks.draw_many(world, KNACK, len(world.state.decks[KNACK].pile))))
    world.state.face_up += cards
    return ChoosingKnacks(cards)


class ChoosingKnacks(Step, Tagged):
    """In seat order, each hero takes one of those that are left."""

    cards: tuple[CardId, ...]

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return tuple(seat for seat, hero in enumerate(world.heroes) if hero.knack is None)[: bool(self.cards)]

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Pick(card), None) for card in self.cards)

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Pick)
        world.finish(ChoosingKnacks(without(self.cards, action.card)))
        world.state.face_up = without(world.state.face_up, action.card)
        world.heroes[seat].knack = action.card
        world.emit(KnackChosen(seat, action.card))

    def run(self, world: World) -> None:
        world.state.face_up = tuple(card for card in world.state.face_up if card not in self.cards)
        decks.discard(world, *self.cards)


class ForAnAlly(Effect):
    """An effect that is aimed at an ally, and never at its user."""

    __slots__ = ()

    aim = "hero"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return Refusal.NOT_YOURSELF if use.hero == use.seat else None


class PatchUp(ForAnAlly, Tagged):
    """An ally heals 1."""

    where = Where.BUILT_IN
    feature = "health"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return super().refusal(world, use) or healing_refusal(world, use.hero)

    def resolve(self, world: World, use: Use) -> None:
        change_health(world, use.hero, 1, "healed")


class LendMove(ForAnAlly, Tagged):
    """An ally has one more move on their next turn, or on this one if it is theirs."""

    where = Where.BUILT_IN
    feature = "moves"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return super().refusal(world, use) or (Refusal.IN_A_FIGHT if world.state.battle else None)

    def resolve(self, world: World, use: Use) -> None:
        dungeon(world).shoved += (use.hero,)
        world.emit(MoveLent(use.seat, use.hero))
        moves.recount(world, use.hero, "effect")


class CallOver(ForAnAlly, Tagged):
    """An ally comes to the user's room, from anywhere."""

    where = Where.BUILT_IN
    feature = "rooms"
    reaches_far = True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        here_already = Refusal.NOTHING_TO_DO if position(world, use.hero) == position(world, use.seat) else None
        return super().refusal(world, use) or travel_refusal(world, use.seat) or here_already

    def resolve(self, world: World, use: Use) -> None:
        walking.carry(world, use.hero, position(world, use.seat), "effect")


class DrawOff(ForAnAlly, Tagged):
    """The strongest monster in an ally's room, anywhere, comes to the user's and so fights them instead."""

    where = Where.BUILT_IN
    feature = "rooms"
    reaches_far = True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use) or travel_refusal(world, use.seat):
            return refusal
        if position(world, use.seat) == ENTRANCE:
            return Refusal.NOT_IN_THE_ENTRANCE
        return None if monsters.at(world, position(world, use.hero)) else Refusal.NO_MONSTER_THERE

    def resolve(self, world: World, use: Use) -> None:
        here, there = position(world, use.seat), position(world, use.hero)
        strongest = max(monsters.at(world, there), key=lambda monster: tally.level(world, monster))
        monsters.update(world, replace(strongest, at=here))
        world.emit(MonsterLured(strongest.card, (there, here)))


class Peek(Effect, Tagged):
    """Turn up an unexplored place next door, with its monster, and stay outside."""

    stage = "peace"
    where = Where.BUILT_IN
    feature = "rooms"

    def _places(self, world: World, seat: Seat) -> tuple[Position, ...]:
        floor = dungeon(world).floor
        exits = floor[position(world, seat)].exits
        return tuple(at for at in exits if at not in floor and building.has_a_room_for(world, at))

    def refusal(self, world: World, use: Use) -> Refusal | None:
        nowhere = None if self._places(world, use.seat) else Refusal.NOTHING_UNEXPLORED
        return travel_refusal(world, use.seat) or nowhere

    def resolve(self, world: World, use: Use) -> None:
        world.push(Peeking(use.seat, self._places(world, use.seat)))


class Peeking(PickRoom, Tagged):
    seat: Seat
    rooms: tuple[tuple[int, int], ...]
    """Places that are not on the board yet."""

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        world.finish()
        building.lay_room(world, action.to)
        if not world.rules.post_guards(world, action.to):
            spawning.summon(world, action.to)
