"""Effects that interfere in a fight (R24, R27, R28, Q15)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.rules.cardplay import playing
from game.rules.cardplay.cards import Count, Positive
from game.rules.cardplay.modifiers import Condition
from game.rules.core.actions import OnDie, OnMonster, OnSide
from game.rules.core.data import FEW, CardId, Tagged
from game.rules.core.events import DieChanged, MonsterRemoved
from game.rules.core.refusals import Refusal
from game.rules.core.state import Boost, Die, Monster, without
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.fight import fleeing, help, monsters, tally


class Interference(Effect):
    """An effect that needs a fight whose dice are not yet rolled."""

    __slots__ = ()

    interferes = True
    stage = "open"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if (battle := world.state.battle) is None:
            return Refusal.NO_FIGHT
        if battle.stage != "open":
            return Refusal.DICE_ARE_ROLLED
        return Refusal.NOTHING_TO_DO if not battle.foes and self.aim else None


def _foe(world: World, use: Use) -> Monster:
    assert isinstance(use.target, OnMonster)
    return monsters.find(world, use.target.monster)


def has_twin(world: World, card: CardId) -> bool:
    return card in [monster.copy_of for monster in world.state.monsters]


def dismissal_refusal(world: World, card: CardId) -> Refusal | None:
    if world.rules.stays_in_fight(world, monsters.find(world, card)):
        return Refusal.BOSS_STAYS
    return Refusal.HAS_A_TWIN if has_twin(world, card) else None


def dismiss(world: World, card: CardId) -> None:
    """Take a monster out of the fight as if it had never been in it."""
    world.battle.foes = without(world.battle.foes, card)
    monsters.discard(world, card)


def _condition_refusal(world: World, when: Condition | None) -> Refusal | None:
    """The part of a condition that the fight does not meet."""
    matchup = tally.matchup_of(world, world.battle) if when else None
    if not (when and matchup) or matchup.holds(when, matchup.heroes, matchup.foes):
        return None
    parts = (
        (Condition(monster=when.monster), Refusal.WRONG_MONSTER),
        (Condition(boss=when.boss), Refusal.ONLY_THE_BOSS),
        (Condition(room=when.room), Refusal.WRONG_PLACE),
        (Condition(hero=when.hero), Refusal.WRONG_HERO),
        (Condition(gear=when.gear), Refusal.WRONG_GEAR),
        (Condition(cursed=when.cursed), Refusal.ONLY_IF_CURSED),
        (Condition(level_up_to=when.level_up_to), Refusal.HERO_TOO_HIGH),
        (Condition(helped=when.helped), Refusal.ONLY_WITH_A_HELPER if when.helped else Refusal.ONLY_ALONE),
    )
    return next(why for part, why in parts if not matchup.holds(part, matchup.heroes, matchup.foes))


class Strengthen(Interference, Tagged):
    """Add strength or dice to either side."""

    amount: int = 0
    dice: Annotated[Count, FEW] = 0
    aim = "side"
    where = Where.USED

    def harms(self, use: Use) -> bool:
        return use.target == OnSide(heroes=False)

    def resolve(self, world: World, use: Use) -> None:
        assert isinstance(use.target, OnSide)
        world.battle.boosts += (Boost(use.source, use.target.heroes, self.amount, self.dice),)
        world.battle.meddling += (use.source,)


class Rally(Interference, Tagged):
    """Add strength to the heroes. From a race or class, it lasts only while the hero has that card (R10)."""

    amount: Positive
    when: Condition | None = None
    where = Where.USED

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return super().refusal(world, use) or _condition_refusal(world, self.when)

    def resolve(self, world: World, use: Use) -> None:
        holder = use.seat if use.source in world.heroes[use.seat].roles else None
        world.battle.boosts += (Boost(use.source, True, self.amount, when=self.when, holder=holder),)
        world.battle.meddling += (use.source,) * (holder is None)


class Backstab(Interference, Tagged):
    amount: Positive
    where = Where.USED

    def harms(self, use: Use) -> bool:
        return True

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return super().refusal(world, use) or (Refusal.NOTHING_TO_DO if world.battle.heroes == (use.seat,) else None)

    def resolve(self, world: World, use: Use) -> None:
        world.battle.boosts += (Boost(use.source, True, -self.amount),)


class Attach(Interference, Tagged):
    """Leave the card on a monster, so that its modifiers count for that monster."""

    aim = "monster"
    where = Where.PLAYED
    keeps_the_card = True

    def resolve(self, world: World, use: Use) -> None:
        foe = _foe(world, use)
        playing.keep(world, use.source)
        monsters.update(world, replace(foe, attached=(*foe.attached, use.source)))
        world.battle.meddling += (use.source,)


class Twin(Interference, Tagged):
    aim = "monster"
    adds_a_monster = True
    where = Where.PLAYED
    keeps_the_card = True

    def resolve(self, world: World, use: Use) -> None:
        foe = _foe(world, use)
        playing.keep(world, use.source)
        monsters.add(world, Monster(use.source, foe.at, copy_of=foe.card))
        world.battle.foes += (use.source,)
        world.battle.meddling += (use.source,)


class Wander(Interference, Tagged):
    """Add a new monster to the fight."""

    adds_a_monster = True
    where = Where.USED | Where.ON_MEET

    def resolve(self, world: World, use: Use) -> None:
        if newcomer := world.rules.summon(world, world.battle.at, wandering=True):
            world.battle.foes += (newcomer.card,)
            world.battle.meddling += (newcomer.card,)


class Recast(Interference, Tagged):
    """Swap a monster, enhancers and all, for a new one. Not the Boss (Q32)."""

    aim = "monster"
    where = Where.USED

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        return dismissal_refusal(world, _foe(world, use).card)

    def resolve(self, world: World, use: Use) -> None:
        if newcomer := world.rules.summon(world, world.battle.at):
            world.battle.foes += (newcomer.card,)
        dismiss(world, _foe(world, use).card)


class Removal(Interference):
    """An effect that takes a monster out of the fight (R27), if it is of level `up_to` or less and has the tag `only`.

    The Boss stays (Q32).
    """

    __slots__ = ()

    aim = "monster"
    up_to: int | None
    only: str | None

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        if world.rules.stays_in_fight(world, _foe(world, use)):
            return Refusal.BOSS_STAYS
        if self.only and self.only not in tally.matchup_of(world, world.battle).tags(_foe(world, use)):
            return Refusal.WRONG_MONSTER
        return Refusal.TOO_STRONG if self.up_to and tally.level(world, _foe(world, use)) > self.up_to else None

    def resolve(self, world: World, use: Use) -> None:
        battle, foe, slain = world.battle, _foe(world, use).card, isinstance(self, Slay)
        battle.foes = without(battle.foes, foe)
        if slain:
            battle.slain += (foe,)
        else:
            battle.banished += (foe,)
        world.emit(MonsterRemoved(foe, slain))


class Banish(Removal, Tagged):
    up_to: Positive | None = None
    only: str | None = None
    where = Where.USED


class Slay(Removal, Tagged):
    up_to: Positive | None = None
    only: str | None = None
    where = Where.USED


class CallFromAfar(Interference, Tagged):
    """Let the fighter ask anyone for help in this fight (Q17)."""

    where = Where.USED

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        battle = world.battle
        if use.seat != battle.fighter:
            return Refusal.NOT_THE_FIGHTER
        matchup = tally.matchup_of(world, battle)
        if refusal := help.need_refusal(world, battle, matchup):
            return refusal
        all_are_near = len(help.candidates(world, battle, matchup)) == len(world.living()) - 1
        return Refusal.NOTHING_TO_DO if all_are_near else None

    def resolve(self, world: World, use: Use) -> None:
        world.battle.help_from_afar = True


class Escape(Effect, Tagged):
    """Get away from every monster without rolling."""

    stage = "lost"
    where = Where.USED

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return None if fleeing.chasers(world, use.hero) else Refusal.NOT_FLEEING

    def resolve(self, world: World, use: Use) -> None:
        for foe in reversed(fleeing.chasers(world, use.hero)):
            fleeing.end_chase(world, use.hero, foe, escaped=True)


class HeadStart(Effect, Tagged):
    """Give +1 to flee, for the rest of this flight."""

    stage = "lost"
    where = Where.POWER

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return None if fleeing.chasers(world, use.hero) else Refusal.NOT_FLEEING

    def resolve(self, world: World, use: Use) -> None:
        world.battle.head_starts += ((use.hero, use.source),)


class DieChange(Effect):
    __slots__ = ()

    aim = "die"
    interferes = True
    stage = "rolled"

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
    where = Where.USED
    feature = "fight_dice"

    def new_value(self, world: World) -> int:
        return world.roll()


class SetDie(DieChange, Tagged):
    value: Annotated[int, Meta(ge=1, le=6)]
    where = Where.USED
    feature = "fight_dice"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := super().refusal(world, use):
            return refusal
        if not (world.rules.cooperative and isinstance(use.target, OnDie)):
            return None
        die = world.battle.dice[use.target.index]
        worse = self.value > die.value if die.seat is None else self.value < die.value
        return Refusal.HARMS_AN_ALLY if worse else None

    def new_value(self, world: World) -> int:
        return self.value
