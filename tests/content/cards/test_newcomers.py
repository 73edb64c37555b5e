import pytest
from msgspec.structs import replace

from game.rules.cardplay.modifiers import Condition
from game.rules.effects.on_heroes import SwapLook
from tests.content.cards.bench import SHIPPED
from tests.content.cards.newcomers import check_covered


def check_with(original, **changes):
    check_covered(
        SHIPPED.cards | {"newcomer": replace(SHIPPED.cards[original], id="newcomer", **changes)}, SHIPPED.cards
    )


def test_a_card_made_of_proven_parts_needs_no_test_but_one_with_a_new_part_does():
    check_with("damp_sock", bad_stuff=SHIPPED.cards["loan_shark"].bad_stuff)
    with pytest.raises(AssertionError, match=r"first to use MonsterCard\.on_escape\.SwapLook"):
        check_with("damp_sock", on_escape=(SwapLook(),))


def test_a_card_that_can_never_be_played_is_caught():
    (rally,) = SHIPPED.cards["holy_water_pistol"].effects
    with pytest.raises(AssertionError, match="no bot ever used newcomer"):
        check_with("holy_water_pistol", effects=(replace(rally, when=Condition(monster="unheard_of")),))


def test_a_test_of_a_card_that_is_gone_is_caught():
    with pytest.raises(AssertionError, match="tested but not shipped"):
        check_covered(SHIPPED.cards, [*SHIPPED.cards, "gone"])
