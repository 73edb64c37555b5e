"""Effects on a hero's own numbers and looks."""

from typing import Annotated

from game.rules.cardplay.cards import Positive
from game.rules.core.actions import Goods
from game.rules.core.data import MANY, DeckName, Seat, Tagged
from game.rules.core.events import Gambled, LookSwapped
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where, resolving
from game.rules.heroes import gear, hands, health, trade
from game.rules.heroes.counters import TOP_LEVEL, change_gold, change_level


class Heal(Effect, Tagged):
    amount: Positive
    aim = "hero"
    where = Where.ANYWHERE
    feature = "health"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return health.healing_refusal(world, use.hero)

    def resolve(self, world: World, use: Use) -> None:
        health.change_health(world, use.hero, self.amount, "healed")


class Hurt(Effect, Tagged):
    amount: Positive
    where = Where.ANYWHERE
    feature = "health"

    def resolve(self, world: World, use: Use) -> None:
        health.change_health(world, use.hero, -self.amount, "hurt", use.source)


class Levels(Effect, Tagged):
    amount: int
    where = Where.ANYWHERE

    def refusal(self, world: World, use: Use) -> Refusal | None:
        level = world.heroes[use.hero].level
        if self.amount > 0:
            return Refusal.LEVEL_TEN_NEEDS_A_KILL if level + self.amount >= TOP_LEVEL else None
        return Refusal.NOTHING_TO_DO if level == 1 or world.rules.keeps_levels(world, use.hero) else None

    def resolve(self, world: World, use: Use) -> None:
        change_level(world, use.hero, self.amount, "card" if self.amount > 0 else "loss", use.source)


class Gold(Effect, Tagged):
    amount: int
    where = Where.ANYWHERE
    feature = "coins"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return Refusal.NOTHING_TO_DO if self.amount < 0 and not world.heroes[use.hero].gold else None

    def resolve(self, world: World, use: Use) -> None:
        change_gold(world, use.hero, self.amount, "effect", use.source)


class Pay(Effect, Tagged):
    """Charge gold as the price of the effects that follow."""

    amount: Positive
    where = Where.CHOSEN
    feature = "coins"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return Refusal.NOT_ENOUGH_GOLD if world.heroes[use.seat].gold < self.amount else None

    def resolve(self, world: World, use: Use) -> None:
        change_gold(world, use.seat, -self.amount, "price")


class Collect(Effect, Tagged):
    """Take this much gold from every other hero, or all they have."""

    amount: Positive
    stage = "peace"
    where = Where.CHOSEN
    feature = "coins"

    def harms(self, use: Use) -> bool:
        return True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if world.state.battle:
            return Refusal.IN_A_FIGHT
        return None if any(world.heroes[it].gold for it in world.living() if it != use.seat) else Refusal.NOTHING_TO_DO

    def resolve(self, world: World, use: Use) -> None:
        for other in world.living():
            if other != use.seat:
                trade.hand_over(world, other, use.seat, Goods(self.amount), "collected")


class HealNearby(Effect, Tagged):
    """Heal the user and every hero in reach."""

    amount: Positive
    where = Where.ANYWHERE
    feature = "health"

    def _patients(self, world: World, use: Use) -> list[Seat]:
        near = world.rules.those_in_reach(world, use.seat, world.living())
        return [seat for seat in near if health.healing_refusal(world, seat) is None]

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if self._patients(world, use):
            return None
        unhurt = all(health.healing_refusal(world, seat) for seat in world.living())
        return Refusal.FULL_HEALTH if unhurt else Refusal.OUT_OF_REACH

    def resolve(self, world: World, use: Use) -> None:
        for seat in self._patients(world, use):
            health.change_health(world, seat, self.amount, "healed")


class Draw(Effect, Tagged):
    deck: DeckName
    count: Annotated[Positive, MANY] = 1
    where = Where.ANYWHERE & ~Where.OMEN  # Omens that drew cards would draw each other.

    def refusal(self, world: World, use: Use) -> Refusal | None:
        deck = world.state.decks[self.deck]
        return None if deck.pile or deck.discards else Refusal.NOTHING_TO_DO

    def resolve(self, world: World, use: Use) -> None:
        hands.draw(world, use.hero, self.deck, self.count)


class SwapLook(Effect, Tagged):
    where = Where.ANYWHERE

    def resolve(self, world: World, use: Use) -> None:
        hero = world.heroes[use.hero]
        hero.look = "dapper" if hero.look == "scruffy" else "scruffy"
        world.emit(LookSwapped(use.hero))
        gear.refit(world, use.hero)


class Gamble(Effect, Tagged):
    """Roll a d6, and win on `needs` or more."""

    needs: Positive
    win: tuple[Effect, ...]
    lose: tuple[Effect, ...] = ()
    where = Where.ANYWHERE

    def resolve(self, world: World, use: Use) -> None:
        roll = world.roll()
        won = roll >= self.needs
        world.emit(Gambled(use.hero, roll, won))
        world.push(*resolving(self.win if won else self.lose, use))
