"""The end of a fight, however it comes about."""

from game.rules.cardplay import curses
from game.rules.core.data import Seat, Tagged
from game.rules.core.events import FightEnded
from game.rules.core.state import Battle
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import bargain, monsters
from game.rules.heroes import gear


class Contest(Step):
    """A step of a fight that is not yet settled. It is void if the fighter dies."""

    __slots__ = ()


class EndFight(Step, Tagged):
    def run(self, world: World) -> None:
        close(world, world.battle)


def close(world: World, battle: Battle) -> None:
    bargain.pay(world, battle)
    world.state.battle = None
    world.emit(FightEnded(battle.fighter))
    gone = battle.slain + battle.banished
    if not world.box.tuning.twins_stay:
        gone += tuple([foe for foe in battle.foes if monsters.find(world, foe).copy_of])
    if gone:
        monsters.discard(world, *monsters.with_twins(world, gone))
    world.rules.clear_field(world, battle)
    for seat in battle.heroes:
        curses.spend(world, seat)
        world.behind |= not world.heroes[seat].alive  # The dead are not refitted.
    for seat in reversed(world.living()):
        gear.refit(world, seat)  # Too many Big items are settled only now (R18).


def drop_out(world: World, battle: Battle, seat: Seat) -> None:
    """Take a hero who has died out of the fight."""
    battle.chases = tuple(chase for chase in battle.chases if chase[0] != seat)
    if battle.stage == "lost":
        return
    if seat == battle.fighter:
        world.cancel(Contest)
        world.push(EndFight())
    elif seat in battle.helpers:
        battle.helpers = tuple(helper for helper in battle.helpers if helper != seat)
        battle.bargain = None
