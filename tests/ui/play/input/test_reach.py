"""Every legal action can be taken with each device alone.

One of each sort is tried in each position. `pytest --thorough` tries them all.
"""

import pytest

from game.rules.core.actions import Interrupt, Play
from game.table.band.huddle import Huddle
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.hud.carried import aim_key
from game.ui.play.overlays.hud.hand import card_key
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
            asked = driver.scene.now.seat == seat or driver.band
            if not asked or driver.scene.sitting.decisions or action not in driver.game.legal(seat):
                continue  # A formality has played itself.
            perform(driver, hand, action, seat)
            reached += 1
    assert reached > 30


def drag_from_the_band(driver, mouse, stop, play):
    """Put a tile forward on the play's target. Returns the kind of that, if the tile can be aimed there."""
    if play.target is None or play.target not in driver.tile(*stop).targets:
        return set()
    mouse.hold_at(at := mouse.reach(stop))
    mouse.point_at(at - (0, 60))
    mouse.point_at(dict(driver.scene.table.band._targets)[play.target].center)
    mouse.let_go()
    assert driver.tile(*stop).chosen and driver.tile(*stop).action == play
    return {type(play.target)}


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_play_of_a_card_in_the_fan_or_the_band_can_be_dragged(driver, table):
    driver.app.change_settings(tips=False, reduced_motion=True)
    mouse, dragged = Mouse(driver), set()
    for game in positions(table):
        seat, count = game.waiting[0], game.options.players
        for play in (it for it in samples(game, seat) if isinstance(it, Play)):
            driver.sit(Sitting(game.clone(), seat_players(count, count)))
            driver.frame(0.1)
            if isinstance(driver.band, Huddle) and driver.spot(stop := Stop(seat, play.card)):
                dragged |= drag_from_the_band(driver, mouse, stop, play)
            if driver.scene.now.seat != seat or driver.dialog or not driver.spot(card_key(play.card)):
                continue
            before = len(driver.game.record()[1])
            mouse.hold_at(at := mouse.reach(card_key(play.card)))
            mouse.point_at(at - (0, 60))
            target = mouse.place_of(play) or mouse.place_of(aim_key(play.target))
            assert target, f"{play} has no target on the screen"
            mouse.point_at(target)
            mouse.let_go()
            if isinstance(driver.dialog, CardMenu):
                mouse.choose(play)
            assert driver.game.record()[1][before].action == play
            dragged.add(type(play.target))
    assert dragged > {type(None)}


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
