"""Which last chances have a clock (R25)."""

import pytest

from game.rules.core.actions import Fight
from game.table.last_chance import is_timed
from tests.scenario import Scenario


@pytest.mark.parametrize(("level", "foes", "timed"), [(8, ["rat"], True), (9, ["rat"], False), (9, ["orc"] * 4, True)])
def test_a_fight_for_level_10_has_no_clock_unless_it_is_hopeless(level, foes, timed):
    s = Scenario()
    s.hero(0, level=level)
    s.give(1, "huge")
    s.meet(*foes)
    s.do(0, Fight())
    assert s.game.waiting == (1,)
    assert is_timed(s.game, True, (1,)) is timed
