"""The powers of races and classes, which are paid for with cards (R14, Q22)."""

from collections.abc import Iterator
from functools import lru_cache

from game.rules.cardplay import targets
from game.rules.cardplay.cards import Box, Knack, Power, Role
from game.rules.cardplay.targets import Reach
from game.rules.core import action_limits
from game.rules.core.actions import Action, Invoke, Pass, Pick, Target
from game.rules.core.data import CardId, PowerId, Seat, Tagged
from game.rules.core.events import PowerRolled, PowerUsed
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Aim, FightStage, Use, resolving
from game.rules.heroes import belongings, grudges

SMALLEST_HAND = 3
"""The fewest cards that pay for a power that costs the whole hand."""
POWER_DIE = 10


def of(world: World, seat: Seat) -> dict[str, tuple[CardId, Power]]:
    """A hero's powers by their ids, each with the card that gives it."""
    hero = world.heroes[seat]
    return _given_by(world.box, hero.roles, hero.knack)


@lru_cache(maxsize=256)
def _given_by(box: Box, roles: tuple[CardId, ...], knack: CardId | None = None) -> dict[str, tuple[CardId, Power]]:
    designs = ((card, box.card(card)) for card in (*roles, knack) if card)
    return {
        power.id: (card, power) for card, role in designs if isinstance(role, Role | Knack) for power in role.powers
    }


def choices(world: World, seat: Seat, only: Aim | None = None, in_full: bool = True) -> list[Choice]:
    """Each use of a hero's powers. Unless `in_full`, those for another stage are left out."""
    listed: list[Choice] = []
    hero, battle = world.heroes[seat], world.state.battle
    stage: FightStage | None = None if in_full else battle.stage if battle else "peace"
    for card, power, reach in _suited(world.box, hero.roles, hero.knack, only, stage):
        if unable := _refusal(world, seat, card, power):
            listed.append((Invoke(power.id), unable))
            continue
        for action, use, on in targets.attempts(world, card, power.id, seat, power.aim):
            refusal = targets.effects_refusal(world, power.effects, use) or targets.refusal(world, reach, seat, on)
            listed.append((action, refusal))
    return listed


@lru_cache(maxsize=1024)
def _suited(
    box: Box, roles: tuple[CardId, ...], knack: CardId | None, only: Aim | None, stage: FightStage | None
) -> list[tuple[CardId, Power, Reach]]:
    """The powers that have this aim and suit this stage, each with the card that gives it."""
    return [
        (card, power, targets.reach_of(power.effects, near=True))
        for card, power in _given_by(box, roles, knack).values()
        if targets.suits(power, only, stage)
    ]


def take(world: World, seat: Seat, action: Invoke) -> None:
    card, power = of(world, seat)[action.power]
    action_limits.count(world, seat)
    if power.cost == "card":
        world.push(Paying(seat, action.power, action.target))
    else:
        _use(world, Use(card, seat, action.target), power, world.heroes[seat].hand if power.cost == "hand" else ())


class Paying(Step, Tagged):
    """Pick the card to discard, from the hand or from play, or pass and think better of it."""

    seat: Seat
    power: PowerId
    target: Target

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield from ((Pick(card), None) for card in payments(world, seat, of(world, seat)[self.power][0]))
        yield Pass(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if isinstance(action, Pick):
            card, power = of(world, seat)[self.power]
            _use(world, Use(card, seat, self.target), power, (action.card,))


def _use(world: World, use: Use, power: Power, payment: tuple[CardId, ...]) -> None:
    hero = world.heroes[use.seat]
    if power.per == "fight":
        world.battle.powers_used += ((use.seat, power.id),)
    elif power.per == "round":
        hero.knack_used = True
    else:
        hero.powers_used += (power.id,)
    targets.note_backer(world, targets.reach_of(power.effects, near=True), use)
    world.push(Attempt(use, power.id))
    belongings.lose(world, use.seat, *payment, cause="paid", source=use.source)
    world.emit(PowerUsed(use.seat, use.source, power.id, use.target))
    grudges.note(world, use, power.effects)


class Attempt(Step, Tagged):
    """The step that resolves a paid power, after its roll if it needs one."""

    use: Use
    power: PowerId

    def run(self, world: World) -> None:
        power = _given_by(world.box, (self.use.source,))[self.power][1]
        if power.roll:
            roll, level = world.roll(POWER_DIE), world.heroes[self.use.seat].level
            world.emit(PowerRolled(self.use.seat, roll, level, roll <= level))
            if roll > level:
                return
        world.push(*resolving(power.effects, self.use))


def payments(world: World, seat: Seat, role: CardId) -> list[CardId]:
    hero, battle = world.heroes[seat], world.state.battle
    kept = (role, *(battle.promised_items if battle else ()))
    roles = (card for card in hero.roles if isinstance(world.card(card), Role))
    return [card for card in (*hero.hand, *hero.carried, *roles) if card not in kept]


def _refusal(world: World, seat: Seat, card: CardId, power: Power) -> Refusal | None:
    hero, battle = world.heroes[seat], world.state.battle
    if power.per == "round" and hero.knack_used:
        return Refusal.USED_THIS_ROUND
    if power.per != "fight":
        used = hero.powers_used.count(power.id)
    elif battle is None:
        return Refusal.NO_FIGHT
    else:
        used = battle.powers_used.count((seat, power.id))
    if used >= power.times:
        return Refusal.USED_UP
    if power.own_turn and not world.on_turn(seat):
        return Refusal.NOT_YOUR_TURN
    if power.own_fight and not (battle and seat in battle.heroes):
        return Refusal.NOT_THE_FIGHTER
    if power.cost == "hand" and len(hero.hand) < SMALLEST_HAND:
        return Refusal.NEEDS_THREE_CARDS
    has_spares = len(hero.hand) + len(hero.carried) > (len(battle.promised_items) if battle else 0)
    can_pay = power.cost == "nothing" or has_spares or payments(world, seat, card)
    return action_limits.refusal(world, seat) if can_pay else Refusal.NEEDS_A_CARD
