"""Cards that reverse an action (R4)."""

import pytest

from game import Refusal
from game.rules.core.actions import Pass
from tests.kit import MIRROR_BOX
from tests.scenario import HEROES, MONSTERS, Scenario, names


def healths(s):
    return [hero.health for hero in s.heroes]


@pytest.mark.parametrize(
    ("card", "target"),
    [("potion", MONSTERS), ("potion", HEROES), ("huge", "orc"), ("hex", "orc"), ("twin", "orc"), ("wander", None)],
)
def test_r4_a_card_added_to_a_fight_can_be_reversed(card, target):
    s = Scenario()
    orc = s.meet("orc")
    before, cards = s.tally, sorted(s.state.cards())
    s.play(1, card, on=orc if target == "orc" else target)
    assert s.tally != before
    s.play(0, "veto")
    assert (s.tally, sorted(s.state.cards())) == (before, cards)
    assert card in s.discards("twist") + s.discards("treasure")


def test_r4_cards_are_reversed_latest_first():
    s = Scenario()
    orc = s.meet("orc")
    s.play(1, "huge", on=orc)
    s.play(1, "potion", on=MONSTERS)
    s.play(0, "veto")
    assert s.strengths == (1, 9)
    s.play(0, "veto")
    assert (s.strengths, s.play_refusal(0, "veto")) == ((1, 4), Refusal.NOTHING_TO_REVERSE)


def test_r4_powers_curses_on_heroes_and_removals_are_not_cards_added_to_a_fight():
    s = Scenario()
    s.has(1, "thief")
    orc, _ = s.meet("orc", "rat")
    s.invoke(1, "stab")
    s.play(1, "gloom", on=0)
    s.play(0, "flute", on=orc)
    assert s.play_refusal(0, "veto") is Refusal.NOTHING_TO_REVERSE


def test_r4_nothing_is_reversed_once_the_dice_are_rolled():
    s = Scenario()
    s.meet("orc")
    s.play(1, "potion", on=MONSTERS)
    s.roll()
    assert s.play_refusal(0, "veto") is Refusal.DICE_ARE_ROLLED


def test_r4_a_curse_can_be_sent_back():
    s = Scenario(box=MIRROR_BOX)
    s.play(0, "gloom", on=1)
    s.play(1, "mirror")
    s.do(0, Pass())
    assert ([names(hero.curses) for hero in s.heroes], s.discards("twist")) == ([["gloom"], []], ["mirror"])


def test_r4_a_curse_that_was_sent_back_can_be_sent_back_again():
    s = Scenario(box=MIRROR_BOX)
    s.play(0, "wound", on=1)
    s.play(1, "mirror")
    s.play(0, "mirror")
    s.do(1, Pass())
    assert (healths(s), s.discards("twist")) == ([4, 3], ["mirror", "mirror", "wound"])


def test_r4_only_a_card_that_reverses_a_curse_comes_before_it():
    s = Scenario(box=MIRROR_BOX)
    s.hero(1, health=1)
    s.play(0, "wound", on=1)
    assert s.play_refusal(1, "bandage", on=1) is Refusal.NOT_NOW
    s.do(1, Pass())
    assert not s.heroes[1].alive


def test_r4_a_curse_that_has_struck_is_not_sent_back():
    s = Scenario(box=MIRROR_BOX)
    s.play(0, "wound", on=1)
    s.do(1, Pass())
    assert s.play_refusal(1, "mirror") is Refusal.NOTHING_TO_REVERSE


def test_r4_the_victim_alone_is_asked_whatever_they_hold():
    s = Scenario(players=3, box=MIRROR_BOX)
    s.give(2, "mirror")
    s.play(0, "wound", on=1)
    assert (s.game.waiting, s.game.legal(1), s.game.legal(2)) == ((1,), [Pass()], [])


def test_r4_nobody_is_asked_about_their_own_curse():
    s = Scenario(box=MIRROR_BOX)
    s.play(0, "wound", on=0)
    assert healths(s) == [3, 4]


def test_r4_a_curse_from_the_dungeon_is_simply_undone():
    s = Scenario(box=MIRROR_BOX, mode="coop")
    s.hero(0, level=9)
    s.threats("wound")
    s.meet("rat")
    s.play(0, "mirror")
    assert (healths(s), s.discards("twist")) == ([4, 4], ["mirror", "wound"])
