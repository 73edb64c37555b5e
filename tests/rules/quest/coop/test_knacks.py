"""Picking knacks, and what each does (Q46)."""

import pytest

from game import Refusal
from game.rules.core.actions import Invoke, OnHero, Pick
from game.rules.quest import moves
from game.rules.quest.events import KnackChosen
from tests.rules.quest.coop.party import coop
from tests.scenario import deal


def with_knack(design, layout="E-a-b-c", **options):
    s = coop(layout, **options)
    s.knack(0, design)
    return s


def use(s, knack, on=None):
    s.act(0, Invoke(knack, None if on is None else OnHero(on)))


@pytest.mark.parametrize("players", [2, 6])
def test_q46_each_hero_picks_one_at_set_up_and_no_two_the_same(players):
    game, offered = deal(players, mode="coop"), []
    for seat in range(players):
        assert game.waiting == (seat,)
        offered.append(len(picks := game.legal(seat)))
        assert KnackChosen(seat, picks[-1].card) in game.apply(seat, picks[-1])
    state = game.world.state
    assert (offered, len({hero.knack for hero in state.heroes})) == ([6, 5, 4, 3, 2, 1][:players], players)
    assert (state.face_up, len(state.decks["knack"].discards)) == ((), 6 - players)


def test_q46_rivals_have_none():
    game = deal()
    assert not any(isinstance(action, Pick) for seat in (0, 1) for action in game.legal(seat))


def test_q46_it_costs_no_card_and_works_once_between_a_heros_turns():
    s = with_knack("patch", players=3)
    s.hero(1, health=1)
    coin = s.give(0, "coin")
    use(s, "patch", 1)
    assert (s.heroes[1].health, s.heroes[0].hand) == (2, (coin,))
    for _ in range(3):
        assert s.power_refusal(0, "patch") is Refusal.USED_THIS_ROUND
        s.end_turn()
    use(s, "patch", 1)
    assert s.heroes[1].health == 3


def test_q46_a_hero_keeps_it_through_death():
    s = with_knack("patch")
    s.hero(0, health=1)
    s.meet("troll")
    s.join()
    s.fight()
    s.end_turn()
    assert "patch" in s.view.powers(0)


@pytest.mark.parametrize("knack", ["patch", "shove", "call", "jeer"])
def test_q46_it_is_never_for_its_own_hero(knack):
    s = with_knack(knack)
    s.hero(0, health=1)
    assert s.power_refusal(0, knack, on=0) is Refusal.NOT_YOURSELF


def test_q46_patching_up_needs_a_wounded_ally_in_reach_and_works_out_of_turn():
    s = with_knack("patch", players=4)
    s.hero(1, at="a", health=2)
    s.hero(2, at="b", health=2)
    s.end_turn()
    assert [s.power_refusal(0, "patch", on=seat) for seat in (1, 2, 3)] == [
        None,
        Refusal.OUT_OF_REACH,
        Refusal.FULL_HEALTH,
    ]


def test_q46_a_lent_move_lasts_for_the_allys_next_turn_and_costs_the_lender_none():
    s = with_knack("shove", "E-a-b-c-d")
    use(s, "shove", 1)
    assert s.heroes[0].moves == 3
    s.end_turn()
    s.go("d")
    s.end_round()
    assert (s.where(1), s.state.active, s.heroes[1].moves) == ("d", 1, 3)


def test_q46_a_move_can_be_lent_in_the_middle_of_the_allys_turn():
    s = with_knack("shove")
    s.end_turn()
    s.go("a")
    use(s, "shove", 1)
    assert s.heroes[1].moves == 3


def test_q46_an_ally_is_called_over_from_anywhere():
    s = with_knack("call", "E-a-b#c")
    s.hero(0, at="a")
    s.hero(1, at="c")
    use(s, "call", 1)
    assert (s.where(1), [hero.moves for hero in s.heroes]) == ("a", [3, 3])


def test_q46_calling_over_is_for_a_distant_ally_on_your_own_turn_outside_a_fight():
    s = with_knack("call")
    assert s.power_refusal(0, "call", on=1) is Refusal.NOTHING_TO_DO
    s.hero(1, at="c")
    s.end_turn()
    assert s.power_refusal(0, "call", on=1) is Refusal.NOT_YOUR_TURN
    s.end_turn()
    s.meet("orc")
    assert s.power_refusal(0, "call", on=1) is Refusal.IN_A_FIGHT


def test_q46_the_strongest_monster_is_drawn_off_a_distant_ally_and_fought():
    s = with_knack("jeer")
    s.hero(0, at="a")
    s.hero(1, at="c")
    rat, troll, orc = (s.monster(design, "c") for design in ("rat", "troll", "orc"))
    use(s, "jeer", 1)
    assert ([s.where(it) for it in (rat, troll, orc)], s.state.battle.foes) == (["c", "a", "c"], (troll,))


def test_q46_drawing_off_needs_a_monster_and_never_brings_one_into_the_entrance():
    s = with_knack("jeer")
    s.hero(0, at="a")
    s.hero(1, at="c")
    assert s.power_refusal(0, "jeer", on=1) is Refusal.NO_MONSTER_THERE
    s.monster("rat", "c")
    s.go("E")
    assert s.power_refusal(0, "jeer", on=1) is Refusal.NOT_IN_THE_ENTRANCE


def test_q46_looking_behind_a_door_turns_up_the_room_and_its_monster_from_outside():
    s = with_knack("peek", "E-aLx\n  |\n  y")
    s.hero(0, at="a")
    orc = s.on_top("orc")
    use(s, "peek")
    assert set(s.game.legal(0)) == {s.to("x"), s.to("y")}
    s.go("x")
    assert (s.where(orc), s.tile("x").room, s.where(0)) == ("x", "plain", "a")
    assert (s.heroes[0].moves, s.state.battle) == (3, None)


@pytest.mark.parametrize(("at", "rooms_left"), [("a", 5), ("E", 0)])
def test_q46_looking_needs_an_unexplored_place_next_door_with_a_room_to_find(at, rooms_left):
    s = with_knack("peek", rooms_left=rooms_left)
    s.hero(0, at=at)
    assert s.power_refusal(0, "peek") is Refusal.NOTHING_UNEXPLORED


def test_q21_a_knack_that_needs_moves_says_that_a_lost_fight_has_ended_them():
    s = with_knack("peek")
    moves.halt(s.game.world, "lost_fight")
    assert s.power_refusal(0, "peek") is Refusal.HALTED


def test_q46_no_move_is_lent_during_a_fight():
    s = coop()
    s.knack(0, "shove")
    s.meet("rat")
    s.join()
    assert s.game.why_not(0, Invoke("shove", OnHero(1))) is Refusal.IN_A_FIGHT
