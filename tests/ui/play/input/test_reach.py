"""Every legal action can be taken with each device alone.

One of each sort is tried in each position. `pytest --thorough` tries them all.
"""

import pytest

from game.rules.core.actions import Interrupt
from game.table.players import seat_players
from game.table.sitting import Sitting
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.performer import perform
from tools.gallery.positions import TABLES, finds


def positions(table):
    """One for each kind of question, and one for each kind of action."""
    return list({id(game): game for game in finds(table).earliest.values()}.values())


def samples(game, seat):
    """Of actions that differ only in which card or place they name, the last, which lies farthest from the cursor."""
    hand = game.view(seat).heroes[seat].hand
    legal = game.legal(seat)
    return {
        (type(it), type(getattr(it, "target", None)), getattr(it, "card", None) in hand): it for it in legal
    }.values()


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
@pytest.mark.parametrize("table", TABLES)
def test_every_legal_action_can_be_reached(driver, table, kind, request):
    driver.app.change_settings(tips=False, reduced_motion=True)
    driver.title()
    hand, reached = kind(driver), 0
    if kind is Pad:
        hand.press("down")
    for game in positions(table):
        seat, count = game.waiting[0], game.options.players
        for action in game.legal(seat) if request.config.getoption("thorough") else samples(game, seat):
            held = dict.fromkeys(range(count), driver.app.device)
            driver.sit(Sitting(game.clone(), seat_players(count, count)), held=held)
            if driver.scene.now.seat != seat or action not in driver.game.legal(seat):
                continue  # Another seat's formality has played itself.
            perform(driver, hand, action)
            reached += 1
    assert reached > 30


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_butting_in_can_be_reached(driver, kind):
    driver.app.show(driver.play_scene(Scenario(), people=(1,)))
    driver.frame()
    hand = kind(driver)
    if kind is Pad:
        hand.press("down")
    assert driver.game.legal(1) == [Interrupt()]
    hand.choose(Interrupt()) if kind is Mouse else hand.press("actions")
    driver.wait()
    assert (1, Interrupt()) in [(it.seat, it.action) for it in driver.game.record()[1]]
