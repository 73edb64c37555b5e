"""Every forecast counts a threat that will strike, and no other (Q35)."""

import pytest

from game.rules.cardplay.cards import Curse
from game.rules.cardplay.playing import Tidy
from game.rules.core.actions import Play
from game.rules.effects.on_heroes import Gamble, Hurt
from game.rules.quest.events import ThreatPlayed
from game.rules.quest.survey import QuestSurvey
from tests.kit import MIRROR_BOX, box_with, twist
from tests.rules.quest.coop.party import coop
from tests.scenario import HEROES, Scenario


def threatened(*threats, level=5, **options):
    """Seat 0 is next door to an orc."""
    s = coop(**options)
    s.hero(0, level=level)
    s.threats(*threats)
    s.monster("orc", "a")
    return s


def from_outside(s, *helpers):
    return s.game.view(0).foresee(0, s.places["a"], *helpers)


@pytest.mark.parametrize("helpers", [(), (1,)])
@pytest.mark.parametrize("threat", ["huge", "twin", "gloom", "lose_hand", "wound"])
def test_q35_the_forecast_of_a_room_and_of_help_is_the_fight_that_follows(threat, helpers):
    s = threatened(threat)
    s.has(0, "sword")
    card, before = s.board.threats[0], from_outside(s, *helpers)
    s.go("a")
    asked = s.game.view(1).foresee(None, None, *helpers)
    s.join(*helpers)
    assert before == asked == (s.tally, card, True)
    assert s.last(ThreatPlayed).card == card


def test_q35_a_threat_that_only_help_would_draw_counts_only_with_help():
    s = threatened("huge", level=4)
    assert [from_outside(s, *helpers).sums.monsters.strength for helpers in ((), (1,))] == [4, 9]


def test_q35_a_threat_that_has_struck_is_not_counted_again():
    s = threatened("huge", "twin", level=9)
    s.go("a")
    s.join()
    assert s.view.foresee() == (s.tally, None, True)
    assert s.view.foresee(None, None, 1).threat is QuestSurvey(s.view).next_threat() is None


def test_q35_a_threat_whose_moment_has_passed_is_counted_only_for_a_new_helper():
    s = threatened("huge", level=4)
    s.go("a")
    s.join()
    s.play(0, "tiny", on=s.state.battle.foes[0])
    assert (s.view.foresee(), QuestSurvey(s.view).next_threat()) == ((s.tally, None, True), None)
    assert s.view.foresee(None, None, 1).threat == s.board.threats[0]


def test_q35_the_coming_threat_is_named_while_help_is_asked():
    s = threatened("lose_head", "huge")
    s.go("a")
    assert QuestSurvey(s.view).next_threat() == s.board.threats[1]


@pytest.mark.parametrize("threat", ["wander", "dice_curse", "doom"])
def test_q35_a_threat_that_hangs_on_a_draw_or_a_roll_or_would_kill_is_named_but_not_counted(threat):
    s = threatened(threat, box=box_with(twist(Curse, "dice_curse", Gamble(4, win=(), lose=(Hurt(1),)))))
    assert from_outside(s) == (s.view.weigh(0, s.places["a"]), s.board.threats[0], False)


def test_q35_the_forecast_has_the_victim_give_up_what_they_would_miss_least():
    s = threatened("lose_any")
    s.has(0, "sword", "pebble", "armour")
    assert from_outside(s).sums.heroes.strength == 9


def test_q35_the_forecast_does_not_count_on_a_card_that_would_undo_the_curse():
    s = threatened("gloom", box=MIRROR_BOX)
    s.give(0, "mirror")
    assert from_outside(s).sums.heroes.strength == 2


def test_a_forecast_changes_nothing():
    s = threatened("huge")
    s.go("a")
    view = s.game.view(0)
    assert view.foresee() == view.foresee()
    assert view == s.game.view(0)


def test_among_rivals_the_forecast_is_the_plain_tally():
    s = Scenario()
    s.monster("orc", "a")
    assert from_outside(s) == (s.view.weigh(0, s.places["a"]), None, True)


def test_a_card_in_a_fight_that_a_card_began_is_forecast_only_up_to_the_roll():
    s = Scenario()
    potion = s.give(0, "potion")
    s.meet("orc")
    plain = s.game.view(0).preview(Play(potion, HEROES))
    s.state.steps += (Tidy(s.give(1, "coin")),)
    assert s.game.view(0).preview(Play(potion, HEROES)) == plain and len(plain.endings) == 1
