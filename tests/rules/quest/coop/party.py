"""The co-op positions that several test files start from."""

from game.rules.core.actions import Give
from game.rules.quest.actions import CallBoss
from tests.scenario import Scenario


def coop(layout="E-a-b-c", **options):
    """A party with no prowlers to get in a test's way."""
    s = Scenario(layout, mode="coop", **options)
    s.tune(prowlers_from=None)
    return s


def at_the_boss(players=3, layout="a-E-b-c", **options):
    """Seat 0 can call the Boss, and no hunter is left to wake."""
    s = coop(layout, players=players, **options)
    s.hero(0, level=10)
    s.board.hunters_woken = 2
    return s


def duel(s, won):
    """Settle the duel in progress, whoever is in it, against a guard that rolls one die."""
    s.fight(*((6, 1) if won else (1, 6)))


def showdown(s, lost=0):
    """Call the Boss and play the duels, of which the first few are lost."""
    s.do(0, CallBoss())
    for number in range(len(s.heroes) - 1):
        duel(s, won=number >= lost)
    return s


def keep_the_loot(s):
    while gives := s.legal(s.state.active, Give):
        s.do(s.state.active, gives[0])
