"""A fight up to its result: the fighter prepares, rivals interfere, and the dice fall (R24, R25, Q15)."""

from game.rules.cardplay import playing, powers
from game.rules.core.actions import Action, AskHelp, Bribe, Fight, Invoke, Pass, Play
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.events import DiceRolled, FightBegan
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Die, Monster
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.fight import bargain, bribes, help, monsters, outcome, tally, totals
from game.rules.fight.ending import Contest

_FIGHT: Choice = Fight(), None
_PASS: Choice = Pass(), None


def begin(world: World, seat: Seat, foes: tuple[Monster, ...]) -> None:
    cards: tuple[CardId, ...] = ()
    boss, greetings = False, []
    for foe in foes:
        cards, boss, met = (*cards, foe.card), boss or foe.boss, monsters.original(world, foe)
        greetings += resolving(monsters.design(world, met).on_meet, Use(met.card, seat))
    world.state.battle = Battle(seat, world.heroes[seat].at, cards, boss)
    world.push(*greetings, *world.rules.call_for_help(world, world.battle), Stand())
    world.emit(FightBegan(seat, boss, cards))


class Stand(Contest, Tagged):
    """The step in which the fighter plays cards and asks for help until they are ready."""

    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (world.battle.fighter,)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        battle = world.battle
        free = bargain.unbound(world, battle)
        return [_FIGHT, *help.choices(world, battle, free), *bribes.choices(world, battle, free)]

    def refusal(self, world: World, seat: Seat, action: Action) -> Refusal | None:
        if isinstance(action, AskHelp):
            return help.offer_refusal(world, world.battle, action.offer)
        if isinstance(action, Bribe):
            return bribes.refusal(world, world.battle, action)
        return None if action == Fight() else Refusal.IN_A_FIGHT

    def take(self, world: World, seat: Seat, action: Action) -> None:
        battle = world.battle
        if type(action) is AskHelp:
            help.ask(world, battle, action.offer)
        elif type(action) is Bribe:
            bribes.offer(world, battle, action)
        else:
            world.finish()
            if not world.rules.answer_stand(world, battle):
                world.push(LastChance(_unconcerned(world, battle)))


def _unconcerned(world: World, battle: Battle) -> tuple[Seat, ...]:
    """Who is not asked for a last word: rivals paid to stay out, and allies when there is nothing to worry about."""
    if world.rules.cooperative and totals.is_certain(tally.matchup_of(world, battle), battle):
        return world.living()
    return tuple([truce.seat for truce in battle.truces]) if battle.truces else ()


class LastChance(Contest, Tagged):
    """The rivals' last chance to interfere (R25).

    It waits on every living rival whatever they hold, and anything played gives the fighter a reply.
    """

    passed: tuple[Seat, ...] = ()
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return world.living(but=(world.battle.fighter, *self.passed))

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [_PASS]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish(LastChance((*self.passed, seat)))

    def disturbed(self, world: World) -> None:
        world.finish(Stand())

    def run(self, world: World) -> None:
        battle = world.battle
        own, theirs = tally.rollers(tally.matchup_of(world, battle), battle.boosts)
        battle.dice = tuple([Die(seat, world.roll()) for seat in own + theirs])
        battle.stage = "rolled"
        if battle.dice:
            world.emit(DiceRolled(battle.dice))
        world.push(DiceLie())


class DiceLie(Contest, Tagged):
    """The step from roll to result, in which only effects that change a die are legal (Q15)."""

    passed: tuple[Seat, ...] = ()
    otherwise = Refusal.DICE_ARE_ROLLED

    def waiting(self, world: World) -> tuple[Seat, ...]:
        battle, rules, found = world.battle, world.rules, []
        for seat in world.living(but=self.passed) if battle.dice else ():
            if rules.in_reach(world, seat, battle.fighter) or rules.throw_refusal(world, seat, battle.fighter) is None:
                found.append(seat)
        return tuple(found)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [_PASS, *playing.choices(world, seat, "die"), *powers.choices(world, seat, "die")]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        if type(action) is Play:
            world.finish(DiceLie())
            playing.take(world, seat, action)
        elif type(action) is Invoke:
            world.finish(DiceLie())
            powers.take(world, seat, action)
        else:
            world.finish(DiceLie((*self.passed, seat)))

    def run(self, world: World) -> None:
        outcome.settle(world, world.battle)
