"""Who in a party of bots does what for an adventure's objectives."""

from random import Random

import pytest
from msgspec.structs import replace

from game.actions import CallBoss, EndTurn, HandOn, Play, TakeLoad
from game.bots.common.outlook import Outlook
from game.bots.normal import NormalBot
from game.bots.quest.agenda import Agenda
from game.bots.quest.turn import QuestTurn
from game.rules.fight import monsters
from tests.adventure_workshop import Trial, objective

SKETCH = "g-f-d-b-E-a-c-e-h"


def places(t):
    """Where each hero's job is."""
    signs = {at: sign for sign, at in t.places.items() if sign.isalpha()}
    return {seat: signs[job.place] for seat, job in Agenda(t.game.view(0), t.survey).assigned.items()}


def errands(t):
    return QuestTurn(Outlook(t.game.view(0), t.game.legal(0), Random(0))).errands


def two_loads(tmp_path, kind, weight=1):
    props = [(kind, "Near", "e", {"weight": weight}), (kind, "Far", "g")]
    return Trial(tmp_path, SKETCH, props, objective("home Near", "break_crown"), objective("home Far", "break_crown"))


def take_the_near_one(t):
    t.put(0, "e")
    t.do(TakeLoad("near"))


def test_heroes_split_up_for_light_idols(tmp_path):
    assert sorted(places(two_loads(tmp_path, "idol")).values()) == ["e", "g"]


def test_two_go_for_a_captive_and_one_clears_the_way_home(tmp_path):
    t = two_loads(tmp_path, "captive")
    assert places(t) == {0: "e", 1: "e"}
    take_the_near_one(t)
    assert places(t) == {0: "E", 1: "c"}


def test_a_second_hero_waits_where_a_heavy_idol_can_be_handed_on(tmp_path):
    t = two_loads(tmp_path, "idol", weight=2)
    take_the_near_one(t)
    assert places(t) == {0: "E", 1: "a"}


def test_two_go_to_the_guard_whose_room_floods_first_though_it_is_farther(tmp_path):
    props = [("guard", "Near", "a"), ("guard", "Far", "g"), ("water", "Late", "a"), ("water", "Soon", "g")]
    rules = (
        objective("cleared Near", "break_crown", unless="flooded Late"),
        objective("cleared Far", "break_crown", unless="flooded Soon"),
        objective("doom 5", "flood Late"),
        objective("doom 3", "flood Soon"),
    )
    assert places(Trial(tmp_path, SKETCH, props, *rules, unexplored="ag")) == {0: "g", 1: "g"}


def test_nobody_sets_out_for_a_shrine_until_the_party_can_pay_it(tmp_path):
    t = Trial(tmp_path, SKETCH, [("shrine", "Box", "e", {"price": 500})], objective("paid Box", "break_crown"))
    t.heroes[0].gold, t.heroes[1].gold = 900, 0
    assert places(t) == {}
    t.heroes[0].gold = 1000
    assert places(t) == {0: "e"}


def levers(tmp_path):
    props = [("lever", "Pair", "e"), ("lever", "Pair", "g")]
    t = Trial(tmp_path, SKETCH, props, objective("held Pair", "break_crown", when="round_ends"))
    t.put(0, "a")
    t.put(1, "b")
    return t


def test_a_hero_on_the_way_to_another_lever_is_not_called_over(tmp_path):
    assert errands(levers(tmp_path)).is_busy(1)


def test_a_bot_is_free_to_grow_elsewhere_while_a_strong_monster_bars_its_way(tmp_path):
    t = Trial(tmp_path, SKETCH, [("flag", "Goal", "h")], objective("reached Goal", "break_crown"))
    t.put(0, "a")
    assert errands(t).pull(t.places["b"]) < 0
    monsters.update(t.game.world, replace(monsters.find(t.world, t.monster("c")), level=60))
    assert errands(t).pull(t.places["b"]) == 0


def test_a_champion_waits_for_a_crown_that_is_about_to_break_unless_doom_is_too(tmp_path):
    t = two_loads(tmp_path, "idol")
    take_the_near_one(t)
    t.put(0, "a")
    t.end_turn()
    t.heroes[1].level, choices = 10, []
    for rounds_left in (2, 1):
        t.board.doom = t.world.box.tuning.track - rounds_left
        choices.append(NormalBot().choose(t.game.view(1), [CallBoss(), EndTurn()], Random(0)))
    assert choices == [EndTurn(), CallBoss()]


@pytest.mark.parametrize("bearing", [False, True])
def test_a_champion_takes_a_shortcut_home_unless_it_would_drop_a_load(tmp_path, bearing):
    t = Trial(tmp_path, "E-a-b-c-d-e", [("idol", "Idol", "e")], objective("home Idol", "break_crown"))
    t.put(0, "e")
    t.do(TakeLoad("idol"))
    if not bearing:
        t.put(1, "e")
        t.do(HandOn(1))
    t.board.doom = t.world.box.tuning.track - 3
    t.heroes[0].level, t.heroes[0].hand = 10, ("shortcut#1",)
    choice = QuestTurn(Outlook(t.game.view(0), t.game.legal(0), Random(0))).turn()
    assert (choice == Play("shortcut#1")) != bearing
