"""Asking for a helper (R23, Q16)."""

from collections.abc import Iterator

from game.rules import fiddling
from game.rules.actions import Accept, Action, AskHelp, Hire, Offer, Pass
from game.rules.data import Seat, Tagged
from game.rules.events import HelpAsked, HelpJoined, HelpRefused
from game.rules.fight import bargain, tally
from game.rules.fight.field import Contest
from game.rules.refusals import Refusal
from game.rules.state import Battle
from game.rules.steps import Choice
from game.rules.world import World


def candidates(world: World, battle: Battle) -> tuple[Seat, ...]:
    others = (seat for seat in world.living() if seat not in battle.heroes)
    return tuple(seat for seat in others if battle.help_from_afar or world.rules.in_reach(world, seat, battle.fighter))


def need_refusal(world: World, battle: Battle) -> Refusal | None:
    if battle.helpers:
        return Refusal.HAS_HELP
    return Refusal.CERTAIN_TO_WIN if tally.of_battle(world, battle).odds == 1 else None


def refusal(world: World, battle: Battle) -> Refusal | None:
    if not battle.helpers and not candidates(world, battle):
        return Refusal.NOBODY_IN_REACH
    return need_refusal(world, battle) or fiddling.refusal(world, battle.fighter)


def choices(world: World, battle: Battle) -> Iterator[Choice]:
    if refused := refusal(world, battle):
        yield AskHelp(Offer()), refused
        return
    for offer in bargain.suggestions(tally.of_battle(world, battle).treasure, world.heroes[battle.fighter].gold):
        yield AskHelp(offer), None


def ask(world: World, battle: Battle, offer: Offer) -> None:
    fiddling.count(world, battle.fighter)
    battle.offers += (offer,)
    world.push(Bids(offer, candidates(world, battle)))
    world.emit(HelpAsked(battle.fighter, offer))


class Bids(Contest, Tagged):
    """Everyone in reach answers an offer at once."""

    offer: Offer
    asked: tuple[Seat, ...]
    willing: tuple[Seat, ...] = ()
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.asked if world.heroes[seat].alive)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield Accept(self.offer), None
        yield Pass(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        asked = tuple(other for other in self.asked if other != seat)
        if isinstance(action, Accept):
            world.finish(Bids(self.offer, asked, (*self.willing, seat)))
        else:
            world.finish(Bids(self.offer, asked, self.willing))
            world.emit(HelpRefused(seat))

    def run(self, world: World) -> None:
        willing = tuple(seat for seat in self.willing if world.heroes[seat].alive)
        if len(willing) > 1:
            world.push(Hiring(self.offer, willing))
        elif willing:
            _join(world, willing[0], self.offer)


class Hiring(Contest, Tagged):
    offer: Offer
    willing: tuple[Seat, ...]

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (world.battle.fighter,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Hire(other), None) for other in self.willing)

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Hire)
        world.finish()
        _join(world, action.seat, self.offer)


def _join(world: World, seat: Seat, offer: Offer) -> None:
    battle = world.battle
    world.rules.bring_helper(world, seat, battle)
    battle.helpers += (seat,)
    battle.bargain = offer
    world.emit(HelpJoined(seat, battle.fighter))
