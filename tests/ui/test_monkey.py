import pytest

from tests.ui.monkey import Monkey


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_finds_no_crash_and_no_dead_end(driver, seed):
    monkey = Monkey(driver, seed)
    monkey.run(700)
    assert monkey.seen["PlayScene"] > 50


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_input_finds_no_crash_and_no_dead_end_in_a_campaign(driver, seed):
    monkey = Monkey(driver, seed)
    for _ in range(4):
        monkey.run(80, in_a_campaign=True)
    assert monkey.seen["MapScene"] + monkey.seen["KeepingScene"] > 10
