"""The time for work ahead follows the machine's speed."""

import pytest

from game.ui.spare_time import SpareTime


def settled_on(*frames):
    spare = SpareTime()
    for busy in frames * (4000 // len(frames)):
        spare.note(busy)
    return spare


@pytest.mark.parametrize("usual", [0.001, 0.002, 0.0028])
def test_a_slower_machine_gets_as_many_frames_worth_of_work_done(usual):
    assert settled_on(usual).after(usual) / usual == pytest.approx(3, abs=0.05)


def test_a_few_slow_frames_do_not_raise_it_and_have_none_themselves():
    spare = settled_on(0.001, 0.001, 0.001, 0.05)
    assert spare.after(0) == pytest.approx(0.004, rel=0.02) and spare.after(0.05) == 0


def test_nothing_is_begun_in_the_last_of_the_time():
    spare = settled_on(0.001)
    assert spare.after(0.003) > 0 == spare.after(0.0035)


def test_work_ahead_never_fills_a_whole_frame():
    assert 0 < settled_on(0.1).after(0) < 1 / 60
