"""What each prop of an adventure does."""

import pytest

from game import Refusal
from game import events as ev
from game.actions import CallBoss, Go, HandOn, PayShrine, Rest, Search, TakeLoad
from game.rules.heroes.health import change_health
from tests.adventure_workshop import Trial, objective

IDOL, CAPTIVE = ("idol", "Idol", "c"), ("captive", "Cat", "c")


def test_a_lever_is_held_only_while_a_hero_stays(tmp_path):
    t = Trial(tmp_path, "E-a-b", [("lever", "Lever", "a")])
    t.go("a")
    assert (t.all(ev.LeverHeld), t.survey.props["lever"].status) == ([ev.LeverHeld("lever", 0)], "held")
    t.go("b")
    assert (t.all(ev.LeverReleased), t.survey.props["lever"].status) == ([ev.LeverReleased("lever")], "waiting")


def test_a_gate_is_a_wall_until_it_is_opened(tmp_path):
    t = Trial(tmp_path, "E-a+b", [("gate", "Gate", "+"), ("lever", "L", "a")], objective("held L", "open Gate"))
    assert (t.survey.places[2, 0].links[3], t.survey.places[2, 0].hint) == ("wall", None)
    t.go("a")
    assert (t.all(ev.GateOpened), t.refusal(Go((2, 0)))) == ([ev.GateOpened("gate")], None)


def test_an_idol_costs_a_move_and_is_delivered_in_the_entrance(tmp_path):
    t = Trial(tmp_path, "E-c", [IDOL], objective("home Idol", "break_crown"))
    t.go("c")
    t.do(TakeLoad("idol"))
    assert (t.heroes[0].moves, t.survey.load_of(0).prop.name) == (1, "Idol")
    t.go("E")
    assert t.all(ev.LoadCarried) == [ev.LoadCarried("idol", 0, (1, 0), (0, 0))]
    assert (t.survey.props["idol"].status, t.board.crowns, t.heroes[0].moves) == ("home", 1, 1)


def test_an_idol_is_handed_on_only_within_reach(tmp_path):
    t = Trial(tmp_path, "E-a-b-c", [IDOL])
    t.put(0, "c")
    t.do(TakeLoad("idol"))
    assert t.refusal(HandOn(1)) is not None
    t.put(1, "b")
    t.do(HandOn(1))
    assert ([hero.moves for hero in t.heroes], t.survey.props["idol"].at) == ([3, 2], (2, 0))


def test_an_idol_that_is_handed_into_the_entrance_is_home(tmp_path):
    t = Trial(tmp_path, "E-c", [IDOL])
    t.go("c")
    t.do(TakeLoad("idol"))
    t.do(HandOn(1))
    assert t.all(ev.LoadDelivered) == [ev.LoadDelivered("idol", 1)]


def test_a_hero_has_one_load_and_a_captive_is_not_handed_on(tmp_path):
    t = Trial(tmp_path, "E-c", [IDOL, CAPTIVE])
    t.go("c")
    t.do(TakeLoad("cat"))
    assert (t.refusal(TakeLoad("idol")), t.refusal(HandOn(1))) == (Refusal.ONE_LOAD_EACH, Refusal.NOT_NOW)


def test_a_beaten_bearer_leaves_the_load_with_the_monster(tmp_path):
    t = Trial(tmp_path, "E-a-b-c", [IDOL])
    t.put(0, "c")
    t.do(TakeLoad("idol"))
    t.monster("b")
    t.go("b")
    t.settle(won=False)
    assert (t.all(ev.LoadDropped), t.survey.load_of(0)) == ([ev.LoadDropped("idol", 0, (2, 0))], None)


def test_the_dead_drop_their_load_and_let_go_of_their_lever(tmp_path):
    t = Trial(tmp_path, "E-c", [IDOL, ("lever", "Lever", "c")])
    t.go("c")
    t.do(TakeLoad("idol"))
    change_health(t.game.world, 0, -4, "hurt")
    assert [it.status for it in t.survey.props.values()] == ["dropped", "waiting"]


def test_the_call_to_the_last_stand_delivers_nothing(tmp_path):
    t = Trial(tmp_path, "E-a-c", [IDOL], objective("home Idol", "break_crown"))
    t.put(1, "c")
    t.end_turn()
    t.do(TakeLoad("idol"))
    t.end_turn()
    t.heroes[0].level = 10
    t.do(CallBoss())
    assert (t.survey.props["idol"].status, t.survey.props["idol"].at, t.board.crowns) == ("dropped", (2, 0), 2)


@pytest.mark.parametrize(("ally", "ends_in", "doom"), [("E", "c", 2), ("d", "d", 1)], ids=["alone", "guarded"])
def test_monsters_chase_a_freed_captive_and_stop_at_a_hero(tmp_path, ally, ends_in, doom):
    t = Trial(tmp_path, "E-c-d-e=f", [CAPTIVE], objective("caught Cat", "doom 1", when="round_ends"), unexplored="f")
    t.put(1, ally)
    chaser = t.monster("e")
    t.go("c")
    t.do(TakeLoad("cat"))
    t.end_round()
    assert (t.where(chaser), t.board.doom, len(t.all(ev.CaptiveCaught))) == (ends_in, doom, doom - 1)


def test_no_chase_leads_through_the_entrance(tmp_path):
    t = Trial(tmp_path, "b-a-E-c-d=f", [CAPTIVE], unexplored="f")
    t.put(1, "d")
    beyond = t.monster("b")
    t.go("c")
    t.do(TakeLoad("cat"))
    t.end_round()
    assert t.where(beyond) == "b"


def test_monsters_ignore_a_captive_who_is_still_in_the_cell(tmp_path):
    t = Trial(tmp_path, "E-c-d=f", [CAPTIVE], unexplored="f")
    idler = t.monster("d")
    t.end_round()
    assert t.where(idler) == "d"


def test_a_shrine_is_paid_by_several_and_takes_no_more_than_its_price(tmp_path):
    t = Trial(
        tmp_path, "E-a=f", [("shrine", "S", "a", {"price": 200})], objective("paid S", "break_crown"), unexplored="f"
    )
    t.go("a")
    t.do(PayShrine("s"))
    assert (t.refusal(PayShrine("s")), t.board.crowns) == (Refusal.NOT_ENOUGH_GOLD, 2)
    t.end_turn()
    t.go("a")
    t.do(PayShrine("s"))
    assert t.all(ev.ShrinePaid) == [ev.ShrinePaid("s", 0, 300, 100), ev.ShrinePaid("s", 1, 100, 0)]
    assert ([hero.gold for hero in t.heroes], t.board.crowns) == ([0, 200], 1)


def test_water_bars_a_rooms_actions_and_costs_a_heart_each_round(tmp_path):
    t = Trial(tmp_path, "E-a=f", [("water", "Pit", "a")], objective("doom 1", "flood Pit"), unexplored="f")
    t.go("a")
    t.end_round()
    assert (t.all(ev.WaterRose), t.heroes[0].health, t.survey.flooded) == ([ev.WaterRose("pit")], 4, {(1, 0)})
    assert t.refusal(Search()) == t.refusal(Rest()) == Refusal.UNDER_WATER
    t.end_round()
    assert [hero.health for hero in t.heroes] == [3, 4]


def test_a_guard_is_its_rooms_monster_and_stays_there(tmp_path):
    guard = ("guard", "Dog", "b", {"monster": "The Bouncer"})
    t = Trial(tmp_path, "E-a-b=f", [guard], objective("killed Dog", "break_crown"), unexplored="bf")
    t.go("b")
    assert t.state.battle.foes == ("the_bouncer#1",)
    t.settle(won=False)
    t.end_turn()
    assert t.where("the_bouncer#1") == "b"
    t.go("b")
    t.settle(won=True)
    assert (t.survey.props["dog"].status, t.board.crowns) == ("killed", 1)


def test_a_guard_that_was_killed_stays_so_when_the_guards_are_dismissed(tmp_path):
    t = Trial(tmp_path, "E-a=f", [("guard", "Dog", "a")], objective("killed Dog", "dismiss Dog"), unexplored="af")
    t.go("a")
    t.settle(won=True)
    assert (len(t.all(ev.ObjectiveMet)), t.survey.props["dog"].status) == (1, "killed")


def test_a2_a_hunter_wakes_only_when_told_and_breaks_no_crown_by_itself(tmp_path):
    t = Trial(tmp_path, "E-a-b=f", [("hunter", "Wolf", "b")], objective("doom 60%", "wake Wolf"), unexplored="f")
    t.board.doom = 10
    t.end_round()
    assert t.state.monsters == ()
    t.end_round()
    assert t.where(t.survey.props["wolf"].monster) == "b"
    t.go("b")
    t.settle(won=True)
    assert (t.survey.props["wolf"].status, t.board.crowns) == ("killed", 2)
