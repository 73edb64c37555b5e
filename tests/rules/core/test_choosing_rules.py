"""What each rule set can be played with."""

import shutil

import pytest

import game
from game.content.files import data_root
from game.rules.catalogue import COOP_RULE_SETS, RULE_SETS


@pytest.mark.parametrize(
    ("rules", "choices", "reason"),
    [
        ("classic", {"players": 2}, "classic is for 3 to 6 players"),
        ("grid", {"players": 5}, "grid is for 2 to 4 players"),
        ("grid", {"mode": "coop"}, "grid has no coop mode"),
        ("quest", {"board": "crossroads"}, "boards are for grid"),
        ("grid", {"board": "crosroads"}, "did you mean 'crossroads'"),
        ("grid", {"board": "nowhere.tmx"}, "cannot be read"),
        ("grid", {"board": 7}, "a name or a path"),
        ("classic", {"one_exploration_a_turn": True}, "no house rule of one exploration a turn"),
        ("classic", {"packs": ["nothing"]}, "no pack called 'nothing'"),
    ],
)
def test_what_does_not_suit_is_refused_with_the_reason(rules, choices, reason):
    with pytest.raises(ValueError, match=reason):
        game.new_game(rules, **choices)


def test_the_rule_sets_that_offer_coop_have_it():
    assert [name for name, rules in RULE_SETS.items() if "coop" in rules.modes] == list(COOP_RULE_SETS)


def test_a_board_from_a_file_rides_in_the_save(tmp_path):
    maps = shutil.copytree(data_root() / "maps", tmp_path / "maps")
    played = game.new_game("grid", 2, seed=1, board=maps / "boards" / "moat_house.tmx")
    shutil.rmtree(maps)
    plan = game.loads(game.dumps(played)).world.box.plan
    assert plan == game.new_game("grid", board="moat_house").world.box.plan != game.new_game("grid").world.box.plan
