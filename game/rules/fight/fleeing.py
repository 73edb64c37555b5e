"""Running away (R28)."""

from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action, Flee
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.events import FleeRolled
from game.rules.core.state import without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.fight import monsters
from game.rules.heroes.stats import Bonuses, Matchup

ESCAPE_ON = 5


def flee_bonuses(world: World, seat: Seat, foe: CardId) -> Bonuses:
    battle = world.battle
    bonuses = Matchup(world, battle.heroes, (monsters.find(world, foe),), battle.at).hero_bonuses(seat, Stat.FLEE)
    for runner, card in battle.head_starts:
        if runner == seat and card in world.heroes[seat].roles:
            bonuses[card] = bonuses.get(card, 0) + 1
    return bonuses


def flee_bonus(world: World, seat: Seat, foe: CardId) -> int:
    return sum(flee_bonuses(world, seat, foe).values())


def chasers(world: World, seat: Seat) -> list[CardId]:
    battle, found = world.state.battle, []
    for hero, foe in battle.chases if battle else ():
        if hero == seat:
            found.append(foe)
    return found


def end_chase(world: World, seat: Seat, card: CardId, escaped: bool) -> None:
    battle, foe = world.battle, monsters.find(world, card)
    battle.chases = without(battle.chases, (seat, card))
    design, use = monsters.design(world, foe), Use(monsters.original(world, foe).card, seat)
    if escaped:
        world.push(*resolving(design.on_escape, use))
        return
    world.rules.caught(world, seat)
    for effect in design.bad_stuff:
        if effect.refusal(world, use) is None:
            world.push(*resolving(design.bad_stuff, use))
            return
    world.rules.spared(world, seat)


class Flight(Step, Tagged):
    seat: Seat
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,) if chasers(world, self.seat) else ()

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [(Flee(foe), None) for foe in chasers(world, seat)]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Flee)
        roll, bonus = world.roll(), flee_bonus(world, seat, action.monster)
        escaped = roll + bonus >= ESCAPE_ON
        world.emit(FleeRolled(seat, action.monster, roll, bonus, escaped))
        end_chase(world, seat, action.monster, escaped)
