"""What hangs on a fight. Winning and losing are rehearsed on a copy of the game, so the answers are the rules' own."""

from fractions import Fraction
from typing import NamedTuple

from game.rules.core.data import CardId, Seat
from game.rules.core.events import Event
from game.rules.core.state import Battle
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Resolve
from game.rules.effects.on_heroes import Gamble
from game.rules.fight import fleeing, monsters, outcome, tally
from game.rules.fight.loot import Loot
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.stats import Bonuses


class Prize(NamedTuple):
    """What winning a fight would bring."""

    winners: tuple[Seat, ...]
    """Who would win the game."""
    levels: dict[Seat, int]
    treasure: int
    rewards: tuple[Effect, ...]
    """What the monsters' cards do to their killer."""
    events: tuple[Event, ...]


class Toll(NamedTuple):
    """What one outcome would cost a hero."""

    effects: tuple[Effect, ...]
    """The effects of a monster's card that would do something."""
    wounds: int
    levels: int
    """The levels that the rule set takes by itself, as it does `wounds`."""
    fatal: bool


class Chase(NamedTuple):
    """One roll to flee."""

    monster: CardId
    bonuses: Bonuses
    caught: Toll
    escaped: Toll

    @property
    def needs(self) -> int:
        """The lowest roll that escapes. It may lie outside 1 to 6."""
        return fleeing.ESCAPE_ON - sum(self.bonuses.values())

    @property
    def risk(self) -> Fraction:
        """The chance of being caught."""
        return Fraction(max(0, min(6, self.needs - 1)), 6)


class Defeat(NamedTuple):
    """What losing has in store for one hero, or still has."""

    toll: Toll
    """What it costs however the flight goes."""
    chases: tuple[Chase, ...]
    may_kill: bool
    """Whether the hero dies if every flight that can fail does."""
    events: tuple[Event, ...]
    """What follows as the field is cleared."""
    may_ruin: bool
    """Whether the hero's death would lose the game for everyone."""

    @property
    def kills(self) -> bool:
        """Whether the hero dies whatever they roll."""
        return self.toll.fatal or (self.may_kill and all(chase.risk in (0, 1) for chase in self.chases))


def is_decisive(world: World, battle: Battle) -> bool:
    """Whether winning would take a hero to the top level, or win the game."""
    kills = [monsters.design(world, monsters.find(world, foe)) for foe in battle.slain + battle.foes]
    gains = world.rules.kill_levels(world, battle, kills)
    climbers = battle.heroes if "help" in world.rules.top_level_causes else (battle.fighter,)
    return battle.boss or any(0 < TOP_LEVEL - world.heroes[seat].level <= gains[seat] for seat in climbers)


def prize(world: World, joining: tuple[Seat, ...] = ()) -> Prize:
    then, events = _rehearsal(world, joining), list[Event]()
    battle, then.emit = then.battle, events.append
    outcome.win(then, battle, tally.of_battle(then, battle).treasure)
    levels = {seat: then.heroes[seat].level - world.heroes[seat].level for seat in battle.heroes}
    treasure = sum(step.count for step in then.state.steps if isinstance(step, Loot))
    return Prize(then.state.winners, levels, treasure, tuple(it.effect for it in _pending(then)), tuple(events))


def defeat(world: World, seat: Seat) -> Defeat:
    """What losing would cost a hero who is in the fight, or who might join it."""
    beaten = _rehearsal(world, () if seat in world.battle.heroes else (seat,))
    if beaten.battle.stage != "lost":
        outcome.lose(beaten, beaten.battle)
    foes, cleared, events = fleeing.chasers(beaten, seat), beaten.clone(), list[Event]()
    cleared.emit = events.append
    cleared.rules.clear_field(cleared, cleared.battle)
    toll = Toll((), *_losses(world, cleared, seat), not beaten.heroes[seat].alive)
    chases = tuple(_chase(beaten, seat, foe) for foe in foes)
    for chase in chases:
        if beaten.heroes[seat].alive:
            _suffer(beaten, seat, chase.monster, escaped=not chase.risk)
    dead = not beaten.heroes[seat].alive
    return Defeat(toll, chases, dead, tuple(events), dead and beaten.state.decided and not beaten.state.winners)


def _rehearsal(world: World, joining: tuple[Seat, ...]) -> World:
    then = world.clone()
    then.state.steps = ()
    then.battle.helpers += joining
    return then


def _chase(world: World, seat: Seat, foe: CardId) -> Chase:
    caught, escaped = (_suffer(world.clone(), seat, foe, escaped) for escaped in (False, True))
    return Chase(foe, fleeing.flee_bonuses(world, seat, foe), caught, escaped)


def _suffer(world: World, seat: Seat, foe: CardId, escaped: bool) -> Toll:
    before, world.state.steps = world.clone(), ()
    fleeing.end_chase(world, seat, foe, escaped)
    pending = [step for step in _pending(world) if step.effect.refusal(world, step.use) is None]
    losses = _losses(before, world, seat)
    for step in pending:
        if not isinstance(step.effect, Gamble):  # Its die is not yet cast.
            step.run(world)
    return Toll(tuple(step.effect for step in pending), *losses, not world.heroes[seat].alive)


def _pending(world: World) -> list[Resolve]:
    return [step for step in world.state.steps if isinstance(step, Resolve)]


def _losses(before: World, after: World, seat: Seat) -> tuple[int, int]:
    old, new = before.heroes[seat], after.heroes[seat]
    return old.health - new.health, old.level - new.level
