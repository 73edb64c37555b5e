"""Effects that interfere in a fight (R24, R27, R28, Q15)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.rules import monsters, playing
from game.rules.actions import OnDie, OnMonster, OnSide
from game.rules.cards import Positive
from game.rules.data import Tagged
from game.rules.effect import Effect, Use
from game.rules.events import DieChanged, MonsterRemoved
from game.rules.fight import flight, help, tally
from game.rules.refusals import Refusal
from game.rules.state import Boost, Die, Monster, without
from game.rules.world import World


class Interference(Effect):
    """Needs a fight whose dice are not yet rolled."""

    __slots__ = ()

    interferes = True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if world.state.battle is None:
            return Refusal.NO_FIGHT
        if world.battle.stage != "open":
            return Refusal.DICE_ARE_ROLLED
        return Refusal.NOTHING_TO_DO if self.aim and not world.battle.foes else None


def _foe(world: World, use: Use) -> Monster:
    assert isinstance(use.target, OnMonster)
    return monsters.find(world, use.target.monster)


class Strengthen(Interference, Tagged):
    amount: int
    aim = "side"

    def resolve(self, world: World, use: Use) -> None:
        assert isinstance(use.target, OnSide)
        world.battle.boosts += (Boost(use.source, use.target.heroes, self.amount),)


class Attach(Interference, Tagged):
    """The card stays on a monster, and its modifiers count for that monster."""

    aim = "monster"

    def resolve(self, world: World, use: Use) -> None:
        foe = _foe(world, use)
        playing.keep(world, use.source)
        monsters.update(world, replace(foe, attached=(*foe.attached, use.source)))


class Twin(Interference, Tagged):
    aim = "monster"

    def resolve(self, world: World, use: Use) -> None:
        foe = _foe(world, use)
        playing.keep(world, use.source)
        monsters.add(world, Monster(use.source, foe.at, copy_of=foe.card))
        world.battle.foes += (use.source,)


class Wander(Interference, Tagged):
    def resolve(self, world: World, use: Use) -> None:
        if newcomer := world.rules.summon(world, world.battle.at):
            world.battle.foes += (newcomer.card,)


class Removal(Interference):
    """Takes a monster of level `up_to` or less out of the fight (R27). The Boss stays (Q32)."""

    __slots__ = ()

    aim = "monster"
    up_to: int

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        if _foe(world, use).boss:
            return Refusal.BOSS_STAYS
        return Refusal.TOO_STRONG if tally.level(world, _foe(world, use)) > self.up_to else None

    def resolve(self, world: World, use: Use) -> None:
        battle, foe, slain = world.battle, _foe(world, use).card, isinstance(self, Slay)
        battle.foes = without(battle.foes, foe)
        if slain:
            battle.slain += (foe,)
        else:
            battle.banished += (foe,)
        world.emit(MonsterRemoved(foe, slain))


class Banish(Removal, Tagged):
    up_to: Positive


class Slay(Removal, Tagged):
    up_to: Positive


class CallFromAfar(Interference, Tagged):
    """For this fight, anyone may be asked for help (Q17)."""

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        battle = world.battle
        if use.seat != battle.fighter:
            return Refusal.NOT_THE_FIGHTER
        all_in_reach = len(help.candidates(world, battle)) == len(world.living()) - 1
        return help.need_refusal(world, battle) or (Refusal.NOTHING_TO_DO if all_in_reach else None)

    def resolve(self, world: World, use: Use) -> None:
        world.battle.help_from_afar = True


class Escape(Effect, Tagged):
    """Get away from every monster without rolling."""

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return None if flight.chasers(world, use.hero) else Refusal.NOT_FLEEING

    def resolve(self, world: World, use: Use) -> None:
        for foe in reversed(flight.chasers(world, use.hero)):
            flight.end_chase(world, use.hero, foe, escaped=True)


class DieChange(Effect):
    __slots__ = ()

    aim = "die"
    interferes = True

    def new_value(self, world: World) -> int:
        raise NotImplementedError

    def refusal(self, world: World, use: Use) -> Refusal | None:
        battle = world.state.battle
        return None if battle and battle.stage == "rolled" else Refusal.DICE_NOT_ROLLED

    def resolve(self, world: World, use: Use) -> None:
        assert isinstance(use.target, OnDie)
        dice, index = list(world.battle.dice), use.target.index
        old = dice[index]
        dice[index] = Die(old.seat, self.new_value(world))
        world.battle.dice = tuple(dice)
        world.emit(DieChanged(index, old.value, dice[index].value))


class Reroll(DieChange, Tagged):
    def new_value(self, world: World) -> int:
        return world.roll()


class SetDie(DieChange, Tagged):
    value: Annotated[int, Meta(ge=1, le=6)]

    def new_value(self, world: World) -> int:
        return self.value
