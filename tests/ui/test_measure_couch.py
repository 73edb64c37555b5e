"""The stand-in plays co-op by real presses, and the measure counts them."""

import pytest

from tests.ui.measure_couch import COUCHES, Evening


@pytest.mark.parametrize(("couch", "most"), [("two-pads", 30), ("two-on-one-mouse", 30), ("four-pads", 60)])
def test_the_first_rounds_take_few_presses(driver, couch, most):
    evening = Evening(driver, COUCHES[couch], seed=0).play(rounds=2)
    assert evening.longest and len(evening.presses) > 4
    assert evening.presses.total() / evening.rounds <= most, evening.presses
