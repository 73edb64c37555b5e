"""Searching, deals, rest, gold and the house rules (Q9 to Q14)."""

import pytest

from game import Refusal
from game.rules.core.actions import AskHelp, Buy, Done, Offer, Pick
from game.rules.core.events import FightBegan, FleeRolled, LevelsBought
from game.rules.quest.actions import MakeDeal, PickUp, Rest, Search
from tests.kit import box_with, mod, room
from tests.scenario import Scenario


def inside(room="plain", **numbers):
    s = Scenario(rooms={"a": room})
    s.hero(0, at="a", **numbers)
    return s


def search(s, roll):
    s.dice(roll)
    return s.do(0, Search())


def test_q9_searching_costs_a_move_once_for_each_room_in_a_turn():
    s = inside()
    search(s, 2)
    assert (s.heroes[0].moves, s.refusal(0, Search())) == (2, Refusal.ONCE_A_TURN)
    s.go("b")
    search(s, 2)
    s.end_round()
    assert s.refusal(0, Search()) is None


def test_q9_searching_needs_a_move():
    s = Scenario()
    s.go("c")
    assert s.refusal(0, Search()) is Refusal.NOT_ENOUGH_MOVES


@pytest.mark.parametrize("chore", [Search(), MakeDeal(), Rest()])
def test_q9_no_chore_is_done_with_a_monster_in_the_room(chore):
    s = Scenario(rooms={"a": "shop", "b": "shop"})
    s.monster("rat", "b")
    s.meet("troll")
    assert s.refusal(0, chore)
    s.fight()
    s.flee(6)
    s.go("b")
    assert s.refusal(0, chore)


@pytest.mark.parametrize(
    ("room", "roll", "gold", "treasures"),
    [
        ("plain", 2, 0, 0),
        ("plain", 3, 100, 0),
        ("plain", 4, 300, 0),
        ("plain", 5, 0, 1),
        ("plain", 6, 300, 1),
        ("vault", 1, 100, 0),
        ("vault", 5, 0, 2),
        ("vault", 6, 0, 2),
    ],
)
def test_q10_what_a_search_finds(room, roll, gold, treasures):
    s = inside(room, gold=0)
    search(s, roll)
    assert (s.heroes[0].gold, len(s.heroes[0].hand), s.state.monsters) == (gold, treasures, ())


@pytest.mark.parametrize("owner", [1, 5])
def test_q10_a_1_is_an_ambush(owner):
    s = inside()
    orc = s.on_top("orc")
    s.dice(1, owner + 1)
    assert FightBegan(0, False, (orc,)) in s.do(0, Search())
    assert s.tile("a").finds == 0


def test_q10_a_heros_own_modifier_counts():
    s = inside(gold=0)
    s.has(0, "thief")
    search(s, 2)
    assert s.heroes[0].gold == 100


def test_q10_the_first_find_loots_a_room_out_for_everyone():
    s = inside(gold=0)
    s.hero(1, at="a")
    search(s, 2)
    s.end_round()
    search(s, 3)
    assert s.heroes[0].gold == 100
    for seat in (1, 0):
        s.end_turn()
        assert s.refusal(seat, Search()) is Refusal.LOOTED_OUT


def test_q10_less_than_1_is_an_ambush_too():
    s = Scenario(rooms={"a": "bare"}, box=box_with(room("bare", mod("search", -2))))
    s.hero(0, at="a")
    search(s, 1)
    assert s.state.battle


def test_q10_the_entrance_cannot_be_searched():
    assert Scenario().refusal(0, Search()) is Refusal.NOT_IN_THE_ENTRANCE


def test_q11_a_deal_costs_a_move_and_its_price_once_a_turn():
    s = inside("shop")
    s.do(0, MakeDeal())
    assert (s.heroes[0].moves, s.heroes[0].gold, len(s.heroes[0].hand)) == (2, 200, 2)
    assert s.refusal(0, MakeDeal()) is Refusal.ONCE_A_TURN
    s.end_round()
    assert s.refusal(0, MakeDeal()) is None


def test_q11_a_deal_needs_a_room_with_one_the_price_and_something_to_gain():
    assert inside().refusal(0, MakeDeal())
    assert inside("spa", gold=199, health=1).refusal(0, MakeDeal()) is Refusal.NOT_ENOUGH_GOLD
    assert inside("spa").refusal(0, MakeDeal()) is Refusal.FULL_HEALTH
    assert inside("pawnshop").refusal(0, MakeDeal()) is Refusal.NO_ITEMS
    s = inside("shop")
    s.deck("treasure")
    assert s.refusal(0, MakeDeal()) is Refusal.NOTHING_TO_DO


def test_q11_healing():
    s = inside("spa", health=1)
    s.do(0, MakeDeal())
    assert (s.heroes[0].health, s.heroes[0].gold) == (4, 100)


def test_q11_selling_items_for_coin():
    s = inside("pawnshop", gold=0)
    (sword, ring), crown = s.has(0, "sword", "ring"), s.give(0, "crown")
    for action in (MakeDeal(), Pick(sword), Pick(crown), Done()):
        s.do(0, action)
    assert (s.heroes[0].gold, s.heroes[0].carried, s.heroes[0].hand) == (1600, (ring,), ())


@pytest.mark.parametrize(("roll", "gold", "health"), [(3, 200, 3), (4, 700, 4)])
def test_q11_a_gamble(roll, gold, health):
    s = inside("casino")
    s.dice(roll)
    s.do(0, MakeDeal())
    assert (s.heroes[0].gold, s.heroes[0].health) == (gold, health)


def test_q11_a_teleport():
    s = inside("portal")
    s.do(0, MakeDeal())
    s.go("c")
    assert (s.where(0), s.heroes[0].moves) == ("c", 2)


@pytest.mark.parametrize(("room", "strengths"), [("garden", (4, 5)), ("crypt", (2, 7)), ("closet", (0, 5))])
def test_q11_a_room_acts_on_the_heroes_and_monsters_that_it_names(room, strengths):
    s = Scenario(rooms={"a": room})
    s.has(1, "elf")
    s.meet("ghost", "rat")
    assert s.strengths[0] == 1
    s.hire(1)
    assert s.strengths == strengths


def test_q11_a_room_acts_on_fleeing():
    s = Scenario(rooms={"a": "rink"})
    s.meet("troll")
    s.fight()
    s.flee(3)
    assert s.last(FleeRolled).escaped


def test_q12_resting_heals_1_for_2_moves():
    s = inside(health=1)
    s.do(0, Rest())
    assert (s.heroes[0].health, s.heroes[0].moves, s.refusal(0, Rest())) == (2, 1, Refusal.NOT_ENOUGH_MOVES)


def test_q12_in_the_entrance_it_heals_2_for_1_move_up_to_full_health():
    s = Scenario()
    s.hero(0, health=1)
    for health, moves in [(3, 2), (4, 1)]:
        s.do(0, Rest())
        assert (s.heroes[0].health, s.heroes[0].moves) == (health, moves)
    assert s.refusal(0, Rest()) is Refusal.FULL_HEALTH


def test_q12_picking_up_a_pile_costs_a_move():
    s = Scenario()
    s.hero(1, at="a")
    items = s.has(1, "ring", "potion")
    s.play(0, "doom", on=1)
    assert s.refusal(0, PickUp())
    s.go("a")
    s.do(0, PickUp())
    assert (s.heroes[0].moves, s.heroes[0].gold, s.heroes[0].carried, s.board.piles) == (1, 600, items, ())


def test_q13_1000_gold_buys_a_level():
    s = inside(gold=2999)
    assert s.refusal(0, Buy(3)) is Refusal.NOT_ENOUGH_GOLD
    s.do(0, Buy(2))
    assert (s.heroes[0].level, s.heroes[0].gold, s.heroes[0].moves) == (3, 999, 3)


def test_q13_coins_pay_what_the_items_leave():
    s = inside(gold=500)
    s.do(0, Buy(1, (s.has(0, "sword"),)))
    assert (s.heroes[0].gold, s.last(LevelsBought)) == (100, LevelsBought(0, 1, 1000))


def test_q13_never_level_10():
    assert inside(level=9, gold=1000).refusal(0, Buy()) is Refusal.LEVEL_TEN_NEEDS_A_KILL


def test_q13_the_purchase_on_offer_spares_gear_in_use():
    s = inside(gold=400)
    s.has(0, "crown")
    spare = s.give(0, "sword")
    assert s.legal(0, Buy) == [Buy(1, (spare,))]


def test_q14_gold_can_be_offered_for_help():
    s = Scenario()
    s.meet("orc")
    assert s.refusal(0, AskHelp(Offer(gold=301))) is Refusal.NOT_ENOUGH_GOLD
    s.hire(1, gold=250)
    s.fight()
    assert [hero.gold for hero in s.heroes] == [50, 550]


def test_q14_a_fighter_robbed_after_the_deal_pays_what_is_left():
    s = Scenario()
    s.meet("orc")
    s.hire(1, gold=300)
    s.play(1, "tax", on=0)
    s.fight()
    assert [hero.gold for hero in s.heroes] == [0, 400]


def test_q14_house_rule_of_one_exploration_a_turn():
    s = Scenario("y-E-x", one_exploration_a_turn=True)
    s.go("x")
    s.fight(6, 1)
    s.go("E")
    assert s.refusal(0, s.to("y")) is Refusal.ONE_EXPLORATION_A_TURN
    s.end_round()
    assert s.refusal(0, s.to("y")) is None


def test_q14_house_rule_of_one_bought_level_a_turn():
    s = Scenario(one_level_a_turn=True)
    s.hero(0, gold=3000)
    assert s.refusal(0, Buy(2)) is Refusal.ONE_LEVEL_A_TURN
    s.do(0, Buy())
    assert s.refusal(0, Buy()) is Refusal.ONE_LEVEL_A_TURN
    s.end_round()
    assert s.refusal(0, Buy()) is None
