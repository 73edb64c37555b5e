"""`Game.apply` trusts what `legal` has just listed, and nothing else. A long record is safe to drop."""

import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import Refusal
from game.rules.core.actions import Buy, EndTurn, Interrupt, Lay, Play
from game.rules.core.refusals import IllegalAction
from tests.scenario import Scenario, deal


def assert_refused(game, seat, action, refusal):
    """It looks through clones, since asking for a game's `world` makes it forget what it listed."""
    state, decisions = game.clone().world.state, game.record()[1]
    with pytest.raises(IllegalAction) as raised:
        game.apply(seat, action)
    assert raised.value.refusal is refusal
    assert (game.clone().world.state, game.record()[1]) == (state, decisions)


@pytest.fixture
def s():
    s = Scenario(players=3)
    s.hero(0, gold=1000)
    return s


@pytest.mark.parametrize("watch", [None, lambda event, copy: None], ids=["unwatched", "watched"])
def test_a_listed_action_is_refused_once_it_has_been_taken(s, watch):
    (purchase,) = s.legal(0, Buy)
    s.game.apply(0, purchase, watch)
    assert_refused(s.game, 0, purchase, Refusal.NOT_ENOUGH_GOLD)


def test_a_listed_action_is_refused_once_another_from_the_list_has_been_taken(s):
    listed = {type(action): action for action in s.game.legal(0)}
    s.do(0, listed[EndTurn])
    assert_refused(s.game, 0, listed[Buy], Refusal.NOT_YOUR_DECISION)


def test_a_listed_action_is_refused_once_another_seat_has_acted(s):
    (purchase,) = s.legal(0, Buy)
    s.do(1, Interrupt())
    assert_refused(s.game, 0, purchase, Refusal.NOT_YOUR_DECISION)


def test_a_listed_action_is_refused_once_the_world_has_been_changed(s):
    (purchase,) = s.legal(0, Buy)
    s.game.world.heroes[0].gold = 0
    assert_refused(s.game, 0, purchase, Refusal.NOT_ENOUGH_GOLD)


def test_a_listed_action_is_refused_in_a_clone_that_has_moved_on(s):
    (purchase,) = s.legal(0, Buy)
    twin = s.game.clone()
    twin.apply(0, EndTurn())
    assert_refused(twin, 0, purchase, Refusal.NOT_YOUR_DECISION)
    s.do(0, purchase)
    assert s.heroes[0].level == 2


def test_an_action_listed_for_one_seat_is_refused_for_another(s):
    (purchase,) = s.legal(0, Buy)
    assert_refused(s.game, 1, purchase, Refusal.NOT_YOUR_DECISION)
    (interrupt,) = s.game.legal(1)
    assert_refused(s.game, 0, interrupt, Refusal.NOT_NOW)


def test_an_action_listed_for_one_waiting_seat_is_refused_for_another_who_waits_too():
    game = deal()
    lay = next(action for action in game.legal(0) if isinstance(action, Lay))
    assert set(game.waiting) == {0, 1}
    assert_refused(game, 1, lay, Refusal.NOT_NOW)


@pytest.mark.parametrize("seat", [False, 0.0])
def test_a_listed_action_is_refused_for_what_only_equals_the_seat(s, seat):
    (purchase,) = s.legal(0, Buy)
    assert_refused(s.game, seat, purchase, Refusal.NOT_YOUR_DECISION)


@pytest.mark.parametrize("levels", [True, 1.0])
def test_an_ill_typed_action_is_refused_though_it_equals_a_listed_one(s, levels):
    (purchase,) = s.legal(0, Buy)
    lookalike = replace(purchase, levels=levels)
    assert lookalike == purchase
    assert_refused(s.game, 0, lookalike, Refusal.NOT_NOW)


def test_an_ill_typed_target_is_refused_though_it_equals_a_listed_one(s):
    s.give(0, "tax")
    curse = next(action for action in s.legal(0, Play) if action.target.seat == 1)
    lookalike = replace(curse, target=replace(curse.target, seat=True))
    assert lookalike == curse
    assert_refused(s.game, 0, lookalike, Refusal.NOT_NOW)


def test_adding_to_the_list_makes_nothing_legal(s):
    listed = s.game.legal(0)
    listed.append(Buy(2))
    assert_refused(s.game, 0, listed[-1], Refusal.NOT_ENOUGH_GOLD)


DROP_A_LONG_GAME = """
import threading
from game.rules.core.actions import Done
from game.rules.game import Decision, Game
from tests.scenario import deal

def drop():
    world = deal().world
    game = Game.resume(world, 1, world.state.clone(), [Decision(0, Done())] * 200_000)
    twin = game.clone()
    del game
    length = len(twin.record()[1])
    del twin
    print(length)

threading.stack_size(1 << 20)
threading.Thread(target=drop).start()
"""


def test_a_game_with_200_000_decisions_can_be_dropped():
    """The record is a linked list, and freeing it link within link would overflow the stack and kill the process."""
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", DROP_A_LONG_GAME], cwd=root, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout.strip()) == (0, "200000"), run.stderr
