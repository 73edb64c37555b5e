import json

import pytest

import game
from game.rules.catalogue import RULE_SETS
from game.rules.core.options import Options
from game.table import start


def played(sitting, most=10_000):
    while sitting.decisions < most and (decision := sitting.unasked_decision()):
        sitting.act(decision.seat, decision.action)
    return sitting


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_replay_arrives_where_the_save_stands_and_writes_nothing(rules, tmp_path, home):
    original = played(start.demo(Options(rules=rules), seed=1), 60).game
    (tmp_path / "save.json").write_bytes(game.dumps(original))
    sitting = start.replay(tmp_path / "save.json")
    sitting.hand_over(0, None)
    assert (sitting.people, sitting.seating.record_status.stopped) == ((), False)
    assert played(sitting).game.world.state == original.world.state
    assert (sitting.seating.record_status[1:], bool(sitting.game.waiting)) == ((True, False), True)
    assert played(start.rematch(sitting)).game.world.state == original.world.state
    assert not home.exists()


def test_a_replay_stops_where_the_rules_no_longer_allow_the_record(tmp_path):
    save = json.loads(game.dumps(played(start.demo(Options(), seed=1), 30).game))
    save["decisions"][20][1] = {"type": "call_boss"}
    (tmp_path / "save.json").write_text(json.dumps(save), "utf-8")
    sitting = played(start.replay(tmp_path / "save.json"))
    assert (sitting.decisions, sitting.seating.record_status.diverged) == (20, True)
