"""Bots' speech bubbles."""

import pytest

from game.rules.core import actions as act
from game.rules.core.options import Options
from game.table import start, storage
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text.bots.banter_lines import LINES, Occasion
from game.ui.paint import lettering
from game.ui.paint.canvas import LAYOUT
from game.ui.paint.theme import TEXT, text_zoom
from game.ui.play.overlays.hud import bubbles
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.odds_bar import between_the_totals
from game.ui.title import TitleScene
from tests.scenario import Scenario
from tests.sweeps import slow_except
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.performer import perform

WIDEST_NAME = "W" * 8


def heard(driver, seconds, step=0.1):
    """Each bubble that comes up, in order."""
    scene, found = driver.scene, []
    for _ in range(round(seconds / step)):
        driver.app.advance(step)
        if (bubble := scene.table.bubbles.shown) and not any(bubble is it for it in found):
            found.append(bubble)
    return found


def curse_a_rival(driver, hand, bot="hard", people=1):
    scenario = Scenario()
    curse = scenario.give(0, "wound")
    driver.sit(Sitting(scenario.game, seat_players(2, people, (bot,))))
    hand = hand(driver)
    if isinstance(hand, Pad):
        hand.press("confirm")  # It takes the seat.
    perform(driver, hand, act.Play(curse, act.OnHero(1)))


@pytest.mark.parametrize(
    ("hand", "bot", "voice"), [(Mouse, "easy", "kind"), (Keyboard, "normal", "cheeky"), (Pad, "hard", "dry")]
)
def test_a_cursed_bot_answers_in_its_own_voice_while_play_goes_on(driver, hand, bot, voice):
    curse_a_rival(driver, hand, bot)
    (bubble,) = heard(driver, 3.3)
    driver.frame()
    assert bubble.seat == 1
    assert bubble.words in [line.format(hero="Pip") for line in getattr(LINES[Occasion.IS_CROSSED], voice)]
    assert driver.shows(bubble.words) and driver.scene.asking
    driver.frame(bubbles.SECONDS)
    assert not driver.shows(bubble.words)


def test_peoples_heroes_say_nothing(driver):
    curse_a_rival(driver, Mouse, people=2)
    assert heard(driver, 6) == []
    assert driver.game.world.heroes[1].crossed_by == (0,)


def test_a_bubble_goes_when_a_person_takes_the_seat(driver):
    curse_a_rival(driver, Mouse)
    (bubble,) = heard(driver, 3.3)
    driver.frame()
    assert driver.shows(bubble.words)
    for key in ("menu", "players", ("player", 1)):
        Mouse(driver).choose(key)
    assert not driver.shows(bubble.words)


def test_when_a_whole_table_answers_two_of_them_are_heard_in_turn(driver):
    scenario = Scenario(players=6)
    scenario.meet("orc")
    driver.sit_at(scenario)
    perform(driver, Mouse(driver), act.AskHelp(act.Offer()))
    said = heard(driver, 12)
    assert 2 <= len(said) < 5
    assert len({it.seat for it in said}) == len({it.words for it in said}) == len(said)


@pytest.mark.parametrize("rules", slow_except(["quest", "grid", "classic"], "quest"))
def test_bots_talk_in_a_demo_of_any_rules(driver, rules):
    sitting = start.demo(Options(rules=rules), seed=1)
    driver.app.show(PlayScene(driver.app, sitting, TitleScene, PresentationMode(speed=8, presented=True)))
    assert len(heard(driver, 200)) >= 2


def test_a_game_with_talk_is_replayed_in_silence(driver):
    sitting = start.play(Options(), humans=0, seed=1)
    driver.app.show(PlayScene(driver.app, sitting, TitleScene, PresentationMode(speed=8)))
    assert heard(driver, 30)
    sitting.autosave.finish()
    replay = start.replay(storage.autosave_path())
    driver.app.show(PlayScene(driver.app, replay, TitleScene, PresentationMode(speed=8)))
    assert heard(driver, 60) == []
    assert replay.decisions == sitting.decisions


def test_the_tour_is_silent(driver):
    sitting = start.tour(guided=False)
    driver.app.show(scene := PlayScene(driver.app, sitting, TitleScene, PresentationMode(presented=True)))
    while driver.scene is scene:
        assert heard(driver, 1, step=1) == []
    assert any(isinstance(it.action, act.AskHelp) for it in sitting.game.record()[1])


def test_every_line_fits_across_the_screen_with_the_widest_name_and_larger_text(driver):
    assert lettering.width_of(WIDEST_NAME, TEXT) >= 200
    for line in (line for voices in LINES.values() for voice in voices for line in voice):
        assert lettering.width_of(line.format(hero=WIDEST_NAME), TEXT) <= LAYOUT[0] / text_zoom(True) - 60, line


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (4, 3), *((6, seat) for seat in range(6))])
def test_a_bubble_hangs_from_its_hero_and_keeps_off_the_others_and_a_fights_odds(driver, players, seat):
    driver.start(players=players)
    canvas, table = driver.app.window.canvas(), driver.scene.table
    blank, layout = canvas.blank(canvas.rect.size, 1), table.layout
    table.bubbles.shown = bubbles.Bubble(seat, "Sorry to bother you, but AAARGH!", age=1)
    table.bubbles.draw(blank, layout, driver.scene.now, calm=False)

    def covers(area):
        return bool(blank.surface.subsurface(blank.pixels(area.clip(blank.rect))).get_bounding_rect())

    assert [other for other in range(players) if covers(layout.seat(other))] == [seat]
    assert blank.surface.get_bounding_rect().bottom <= Arena(layout.stage).bar.top


@pytest.mark.parametrize(("players", "seat"), [(4, 0), (4, 2), (6, 5)])
def test_in_a_fight_a_bubble_keeps_off_every_plate_the_chips_and_the_totals(driver, players, seat):
    driver.start(players=players)
    canvas, table = driver.app.window.canvas(), driver.scene.table
    blank, layout = canvas.blank(canvas.rect.size, 1), table.layout
    bar = Arena(layout.stage).bar
    table.bubbles.shown = bubbles.Bubble(seat, "Sorry to bother you, but AAARGH!", age=1)
    table.bubbles.draw(blank, layout, driver.scene.now, calm=False, lane=between_the_totals(bar))
    drawn = blank.surface.get_bounding_rect()
    assert layout.seats.bottom <= drawn.top < drawn.bottom <= bar.top
    assert bar.left + 56 <= drawn.left < drawn.right <= bar.right - 56
