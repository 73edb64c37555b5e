"""What each shipped knack does for an ally."""

import pytest

from game import Refusal
from game.content import shipped
from game.rules.cardplay.cards import Knack
from game.rules.core.actions import Invoke, OnHero
from game.rules.quest.survey import QuestSurvey
from tests.kit import box_with
from tests.rules.quest.coop.party import coop

KNACKS = {name: card for name, card in shipped.box(mode="coop").cards.items() if isinstance(card, Knack)}
BOX = box_with(*KNACKS.values())
# id: its target, and what it changes.
POWERS = {
    "kiss_it_better": (OnHero(1), {"health": 2}),
    "encouraging_shove": (OnHero(1), {"moves": 4}),
    "yoo_hoo": (OnHero(1), {"ally": "a"}),
    "oi_ugly": (OnHero(1), {"monster": "a"}),
    "keyhole": (None, {"rooms": 4}),
}


def test_the_tests_cover_the_shipped_knacks():
    assert set(KNACKS) == {*POWERS, "second_wind"}


@pytest.mark.parametrize("knack", POWERS)
def test_its_power_is_free_and_works_once_a_round(knack):
    s = coop("E-a-b\n  |\n  x", box=BOX)
    s.knack(0, knack)
    s.hero(0, at="a")
    s.hero(1, at="b", health=1)
    orc, ally = s.monster("orc", "b"), s.heroes[1]

    def seen():
        places = {"ally": s.where(1), "monster": s.where(orc), "rooms": len(s.board.floor.tiles)}
        return places | {"health": ally.health, "moves": ally.moves}

    before, (target, changes) = seen(), POWERS[knack]
    s.do(0, Invoke(knack, target))
    if target is None:
        s.go("x")
    assert seen() == before | changes
    s.join()
    assert s.power_refusal(0, knack) is Refusal.USED_THIS_ROUND


@pytest.mark.parametrize("knack", KNACKS)
def test_only_second_wind_leaves_a_helper_unwinded(knack):
    s = coop(box=BOX)
    s.knack(1, knack)
    s.meet("troll")
    s.join(1)
    assert QuestSurvey(s.view).is_winded(1) is (knack != "second_wind")
