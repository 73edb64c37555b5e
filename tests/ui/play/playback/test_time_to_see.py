"""What turns a fight stays on the screen long enough to be read, and what is routine does not."""

import pytest

from game.rules.core import actions as act
from game.rules.core import events as ev
from game.rules.quest.actions import CallBoss
from game.ui.play.playback.beats import FINAL_ROLL
from tests.door_scenario import GridScenario
from tests.scenario import Scenario

STEP = 0.05


def film(driver, seat, action):
    """The beat and the words of each frame in the ten seconds after an action. Whoever may pass does."""
    sitting, director, frames = driver.scene.sitting, driver.scene.director, []
    sitting.act(seat, action)
    for _ in range(round(10 / STEP)):
        driver.frame(STEP)
        if beat := director.playback.beat:
            frames.append((beat, " ".join(driver.written)))
        elif director.asking:
            if act.Pass() not in sitting.game.legal(asked := sitting.game.waiting[0]):
                break
            sitting.act(asked, act.Pass())
    return frames


def seconds_of(words, frames):
    return STEP * sum(words in written for _beat, written in frames)


def test_a_penalty_is_read_before_the_next_roll_and_not_over_it(driver):
    s = Scenario()
    s.has(0, "crown")
    s.meet("hatter", "troll")
    s.fight()
    s.dice(1, 6)
    driver.sit_at(s, people=(0, 1))
    first, second = s.legal(0, act.Flee)
    frames = film(driver, 0, first)
    assert seconds_of("Caught!", frames) >= 1.1 and seconds_of("loses crown to hatter", frames) >= 1.5
    later = [it for it in frames if isinstance(it[0].event, ev.FleeRolled) and it[0].event.monster == second.monster]
    assert later and not seconds_of("loses crown", later)


def test_the_roll_for_the_game_lies_for_two_seconds_and_an_earlier_press_does_not_hurry_it(driver):
    s = Scenario()
    s.hero(0, level=10)
    s.has(0, "pike", "crown", "armour")
    s.do(0, CallBoss())
    s.hero(0, level=10)
    driver.sit_at(s, people=(0, 1))
    assert 0 < s.tally.odds < 1
    driver.scene.director.playback.hurried = True
    frames = film(driver, 0, act.Fight())
    assert STEP * sum(beat.cue is FINAL_ROLL and beat.revealed for beat, _words in frames) >= 2


@pytest.mark.parametrize(("rolls", "words"), [((10,), "power fails."), ((1, 2), "It is a 2 again!")])
def test_a_power_that_changes_nothing_says_so(driver, rolls, words):
    s = Scenario()
    s.hero(0, level=3)
    s.has(0, "halfling")
    spare = s.give(0, "soap")
    s.meet("orc")
    s.roll(2, 2)
    s.do(0, s.legal(0, act.Invoke)[0])
    s.dice(*rolls)
    driver.sit_at(s, people=(0, 1))
    frames = film(driver, 0, act.Pick(spare))
    assert seconds_of("to use luck", frames) >= 1.3 and seconds_of(words, frames) >= 1.1


@pytest.mark.parametrize(("roles", "words"), [((), "monsters win ties."), (("warrior",), "Pip's side wins ties!")])
def test_a_tie_says_why_it_went_as_it_did(driver, roles, words):
    s = Scenario()
    s.hero(0, level=4)
    for role in roles:
        s.has(0, role)
    s.meet("orc")
    s.dice(3, 3)
    driver.sit_at(s, people=(0, 1))
    assert seconds_of(f"A tie at 7, and {words}", film(driver, 0, act.Fight())) >= 1.1


def test_a_win_with_nothing_killed_is_not_called_one(driver):
    s = Scenario()
    flute, orc = s.give(0, "flute"), s.meet("orc")
    driver.sit_at(s, people=(0, 1))
    frames = film(driver, 0, act.Play(flute, act.OnMonster(orc)))
    assert seconds_of("No monster is left to kill, so Pip gains no level.", frames) >= 1.1


def test_grids_monsters_wander_briskly_unless_one_walks_in_on_a_hero(driver):
    s = GridScenario()
    for column in range(1, 6):
        s.monster("rat", (3, column))
    s.quiet_turn()
    s.reach(1)
    s.do(1, s.legal(1, act.Go)[0])
    if act.Pass() in s.game.legal(1):
        s.do(1, act.Pass())
    s.dice(1, 1, 1, 1, 1)
    driver.app.show(driver.play_scene(s, people=(0, 1)))
    wandering = [it for it in film(driver, 1, act.EndTurn()) if it[0].cue.concerns_monsters]
    assert len({beat.event for beat, _words in wandering}) == 5
    assert seconds_of("They wander.", wandering) < 1.3 and 1.1 <= seconds_of("walks in on", wandering) < 1.3


def test_a_powers_caption_names_the_card_that_paid(driver):
    s = Scenario()
    s.has(0, "thief")
    s.has(1, "ring")
    coin = s.give(0, "coin")
    s.do(0, s.legal(0, act.Invoke)[0])
    s.dice(1)
    driver.sit_at(s, people=(0, 1))
    assert seconds_of("Pip discards coin to use steal on Bořek.", film(driver, 0, act.Pick(coin))) >= 0.5
