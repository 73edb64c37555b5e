"""How long things take in a bot demo, in seconds of the show on a fixed step."""

import pytest

from game.rules.core import events as ev
from game.rules.core.options import Options
from game.table import start
from game.ui.play.playback.lead_in import DOORS
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene

STEP = 1 / 30
PRESENTED, ATTRACTING = PresentationMode(presented=True), PresentationMode(attracting=True)
MEDDLING = ev.CardPlayed | ev.PowerUsed | ev.BribeOffered | ev.GoldChanged | ev.CardLaid


class Show:
    """A game on the screen, with the time at which each of its beats began."""

    def __init__(self, driver, sitting, mode):
        self.app, self.start, self.beats = driver.app, driver.app.clock, []
        self.scene = PlayScene(driver.app, sitting, TitleScene, mode)
        self.scene.director.crew.append(self)
        driver.app.show(self.scene)

    def began(self, beat):
        self.beats.append((self.app.clock - self.start, beat))

    def revealed(self, beat):
        pass

    def until(self, kinds):
        """Play on until an event of these kinds has begun. Returns when it did, and its beat."""
        while not (found := [it for it in self.beats if isinstance(it[1].event, kinds)]):
            assert self.app.clock - self.start < 900
            self.app.advance(STEP)
        return found[0]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("options", "mode"),
    [
        (Options(), ATTRACTING),
        (Options(), PRESENTED),
        (Options(mode="coop"), PRESENTED),
        (Options(mode="coop", players=6, length="sprint"), PRESENTED),
        (Options(rules="grid"), PRESENTED),
        (Options(rules="classic"), PRESENTED),
    ],
)
def test_a_demo_opens_its_first_door_within_eight_seconds_and_shows_it_at_the_usual_pace(driver, options, mode, seed):
    show = Show(driver, start.demo(options, seed), mode)
    opened, door = show.until(DOORS)
    assert opened <= 8
    before = door.elapsed
    driver.app.advance(STEP)
    assert door.elapsed - before < 1.2 * STEP


def test_a_demo_plays_on_under_its_captions_exactly_as_it_would_without(driver):
    def timings(captions):
        show, told = Show(driver, start.demo(Options(), seed=1), ATTRACTING), set()
        for _ in range(round(40 / STEP)):
            if not captions:
                show.scene.teacher.narrator.fall_silent()
            told.add(show.scene.teacher.narrator.lesson)
            driver.app.advance(STEP)
        return [round(time / STEP) for time, _beat in show.beats], told - {None}

    (captioned, told), (silent, untold) = timings(True), timings(False)
    assert len(told) >= 4 and not untold
    assert captioned == silent


@pytest.mark.parametrize("rules", ["quest", "classic"])
def test_a_certain_fight_that_nobody_meddles_in_is_over_in_about_two_seconds(driver, rules):
    """It is timed from the camera's move in to the end of the blow."""
    show, lengths = Show(driver, start.demo(Options(rules=rules), seed=1), PRESENTED), []
    while len(lengths) < 2:
        show.beats.clear()
        (began, fight), (struck, blow) = show.until(ev.FightBegan), show.until(ev.FightSettled)
        meddled = any(isinstance(beat.event, MEDDLING) for time, beat in show.beats if time > began)
        while show.scene.director.playback.beat is blow:
            driver.app.advance(STEP)
        if struck > began and fight.after.view.tally().odds == 1 and not meddled:
            lengths.append(driver.app.clock - show.start - began)
    assert all(1 < seconds <= 2.3 for seconds in lengths), lengths
