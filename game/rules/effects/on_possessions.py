"""Effects that take cards from a hero. Where there is a choice, the victim makes it (R31)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from game.rules.cardplay.cards import Gear, Positive, RoleKind
from game.rules.core.actions import Action, Done, Pick
from game.rules.core.data import MANY, CardId, Seat, SourceId, Tagged
from game.rules.core.events import Gambled
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.heroes import belongings, gear, market, stats
from game.rules.heroes.counters import change_gold, change_level
from game.rules.heroes.gear import HANDS_NEEDED, big_items


class Loss(Effect):
    """An effect that takes one of a hero's cards, from among those `at_risk`."""

    __slots__ = ()

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        raise NotImplementedError

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return None if self.at_risk(world, use.hero) else Refusal.NOTHING_TO_DO

    def resolve(self, world: World, use: Use) -> None:
        world.push(Forfeit(use.hero, self, use.source))


class Forfeit(Step, Tagged):
    """Give up one card."""

    seat: Seat
    loss: Loss
    source: SourceId

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,) if len(self.loss.at_risk(world, self.seat)) > 1 else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Pick(card), None) for card in self.loss.at_risk(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Pick)
        world.finish()
        belongings.lose(world, seat, action.card, cause="lost", source=self.source)

    def run(self, world: World) -> None:
        belongings.lose(world, self.seat, *self.loss.at_risk(world, self.seat), cause="lost", source=self.source)


class LoseItem(Loss, Tagged):
    """Lose one item: any carried, a Big one, the strongest in use, or the one in a slot."""

    which: Literal["any", "big", "best", "head", "body", "feet", "hand"] = "any"
    where = Where.ANYWHERE

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        hero = world.heroes[seat]
        match self.which:
            case "any":
                return list(hero.carried)
            case "big":
                return list(big_items(world, seat))
            case "best":
                used = stats.in_use(world, seat)
                return [card for card, item in used.items() if item.bonus == max(it.bonus for it in used.values())]
            case "hand":
                return [card for card in hero.worn if world.card_as(card, Gear).slot in HANDS_NEEDED]
            case slot:
                return [card for card in hero.worn if world.card_as(card, Gear).slot == slot]


class LoseRole(Loss, Tagged):
    kind: RoleKind
    where = Where.ANYWHERE

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        return belongings.roles(world, seat, self.kind)


class LoseCards(Loss, Tagged):
    count: Annotated[Positive, MANY] = 1
    where = Where.ANYWHERE

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        return list(world.heroes[seat].hand)

    def resolve(self, world: World, use: Use) -> None:
        hand = world.heroes[use.hero].hand
        if len(hand) <= self.count:
            belongings.lose(world, use.hero, *hand, cause="lost", source=use.source)
        else:
            world.push(*[Forfeit(use.hero, self, use.source)] * self.count)


class SellItems(Effect, Tagged):
    """Turn any number of items into their worth in coins."""

    stage = "peace"
    where = Where.CHOSEN
    feature = "coins"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if world.state.battle:
            return Refusal.IN_A_FIGHT
        return None if belongings.items(world, use.hero) else Refusal.NO_ITEMS

    def resolve(self, world: World, use: Use) -> None:
        world.push(Selling(use.hero))


class Selling(Step, Tagged):
    seat: Seat

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield Done(), None
        yield from ((Pick(card), None) for card in belongings.items(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        if isinstance(action, Pick):
            change_gold(world, seat, market.sell(world, seat, (action.card,)), "sale")
        else:
            world.finish()


def small_items(world: World, seat: Seat) -> list[CardId]:
    big = big_items(world, seat)
    return [card for card in world.heroes[seat].carried if card not in big]


class Steal(Effect, Tagged):
    """Take a small item on a d6 of `needs` or more, and lose a level on a miss (R14, R29)."""

    needs: Positive
    aim = "hero"
    stage = "peace"
    where = Where.USED
    order = "last"

    def harms(self, use: Use) -> bool:
        return True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if world.state.battle:
            return Refusal.IN_A_FIGHT
        if use.hero == use.seat:
            return Refusal.NOT_YOURSELF
        return None if small_items(world, use.hero) else Refusal.NOTHING_TO_STEAL

    def resolve(self, world: World, use: Use) -> None:
        roll = world.roll()
        world.emit(Gambled(use.seat, roll, roll >= self.needs))
        if roll >= self.needs:
            world.push(Stealing(use.seat, use.hero))
        else:
            change_level(world, use.seat, -1, "loss", use.source)


class Stealing(Step, Tagged):
    seat: Seat
    victim: Seat

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Pick(card), None) for card in small_items(world, self.victim))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Pick)
        world.finish()
        gear.hand_over(world, self.victim, seat, action.card, "stolen")
