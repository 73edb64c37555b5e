"""Effects that take cards from a hero. Where there is a choice, the victim makes it (R31)."""

from collections.abc import Iterator
from typing import Literal

from game.rules import belongings, stats
from game.rules.actions import Action, Done, Pick
from game.rules.cards import Gear, Positive, RoleKind
from game.rules.counters import change_gold
from game.rules.data import CardId, Seat, Tagged
from game.rules.effect import Effect, Use
from game.rules.gear import HANDS_NEEDED, big_items
from game.rules.refusals import Refusal
from game.rules.steps import Choice, Step
from game.rules.world import World


class Loss(Effect):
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
    source: str

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,) if len(self.loss.at_risk(world, self.seat)) > 1 else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Pick(card), None) for card in self.loss.at_risk(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Pick)
        world.finish()
        belongings.lose(world, seat, action.card)

    def run(self, world: World) -> None:
        belongings.lose(world, self.seat, *self.loss.at_risk(world, self.seat))


class LoseItem(Loss, Tagged):
    """One item: any carried, a Big one, the strongest in use, or the one in a slot."""

    which: Literal["any", "big", "best", "head", "body", "feet", "hand"] = "any"

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        hero = world.heroes[seat]
        match self.which:
            case "any":
                return list(hero.carried)
            case "big":
                return big_items(world, seat)
            case "best":
                used = stats.in_use(world, seat)
                return [card for card, gear in used.items() if gear.bonus == max(it.bonus for it in used.values())]
            case "hand":
                return [card for card in hero.worn if world.card_as(card, Gear).slot in HANDS_NEEDED]
            case slot:
                return [card for card in hero.worn if world.card_as(card, Gear).slot == slot]


class LoseRole(Loss, Tagged):
    kind: RoleKind

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        return belongings.roles(world, seat, self.kind)


class LoseCards(Loss, Tagged):
    count: Positive = 1

    def at_risk(self, world: World, seat: Seat) -> list[CardId]:
        return list(world.heroes[seat].hand)

    def resolve(self, world: World, use: Use) -> None:
        hand = world.heroes[use.hero].hand
        if len(hand) <= self.count:
            belongings.lose(world, use.hero, *hand)
        else:
            world.push(*[Forfeit(use.hero, self, use.source)] * self.count)


class SellItems(Effect, Tagged):
    """Turn any number of items into their worth in coins."""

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
            value = belongings.items(world, seat)[action.card].value
            belongings.lose(world, seat, action.card)
            change_gold(world, seat, value, "sale")
        else:
            world.finish()
