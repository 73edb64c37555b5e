"""What the dungeon does to a co-op party: threats and hunters (Q35, Q36)."""

from fractions import Fraction

import pytest

from game.rules.core.actions import Fight
from game.rules.core.state import Monster
from game.rules.quest.coop.threats import is_hostile
from game.rules.quest.events import HunterWoke, ThreatPlayed
from tests.kit import BOX, box_with, gear, mod
from tests.scenario import EAST, HEROES, Scenario, deal, names


def coop(layout="E-a-b-c", **options):
    return Scenario(layout, mode="coop", **options)


def facing(*foes, level, threats, **options):
    s = coop(**options)
    s.hero(0, level=level)
    s.threats(*threats)
    s.meet(*foes)
    return s


def struck(s):
    return names(event.card for event in s.all(ThreatPlayed))


@pytest.mark.parametrize("card", ["wound", "gloom", "huge", "twin", "wander"])
def test_q35_a_hostile_draw_goes_to_the_threat_row_and_is_replaced(card):
    s = coop()
    s.on_top(card)
    s.end_turn()
    assert (names(s.board.threats), names(s.heroes[1].hand)) == ([card], ["coin"])


@pytest.mark.parametrize("card", ["tiny", "hex", "horn", "elf"])
def test_q35_a_card_that_helps_the_party_is_kept(card):
    s = coop()
    s.on_top(card)
    s.end_turn()
    assert (s.board.threats, names(s.heroes[1].hand)) == ((), [card])


def test_q35_the_one_replacement_may_go_the_same_way():
    s = coop()
    s.on_top("huge")
    s.on_top("wound")
    s.end_turn()
    assert (names(s.board.threats), s.heroes[1].hand) == (["wound", "huge"], ())


def test_q35_a_monsters_owner_draws_nothing():
    s = coop("E-x")
    s.dice(2)
    s.go("x")
    assert (s.state.monsters[0].colour, s.heroes[1].hand) == (1, ())


@pytest.mark.parametrize("seed", range(3))
def test_q35_opening_hands_hold_no_hostile_card(seed):
    state = deal(6, seed, mode="coop").world.state
    assert [len(hero.hand) for hero in state.heroes] == [6] * 6
    assert not any(is_hostile(BOX.card(card)) for hero in state.heroes for card in hero.hand)
    assert (state.board.threats, len(state.decks["twist"].pile)) == ((), len(BOX.deck("twist")) - 18)


@pytest.mark.parametrize(
    ("players", "row", "doom"), [(3, ["tax", "huge", "twin", "wound"], 0), (2, ["huge", "twin", "wound"], 1)]
)
def test_q35_a_row_longer_than_the_party_plus_one_spills_its_oldest_for_a_doom(players, row, doom):
    s = coop(players=players)
    s.threats("tax", "huge", "twin")
    s.on_top("wound")
    s.end_turn()
    assert (names(s.board.threats), s.board.doom, s.discards("twist")) == (row, doom, ["tax"] * doom)


@pytest.mark.parametrize(("level", "played"), [(4, []), (5, ["huge"])])
def test_q35_the_dungeon_strikes_when_the_odds_are_over_half(level, played):
    s = facing("orc", level=level, threats=["huge"])
    s.join()
    s.do(0, Fight())
    assert struck(s) == played


def test_q35_odds_of_exactly_half_are_left_alone():
    s = facing("orc", level=1, threats=["huge"], box=box_with(gear("charm", 0, mod("dice"))))
    s.has(0, "charm")
    s.join()
    assert s.tally.odds == Fraction(1, 2)
    s.do(0, Fight())
    assert struck(s) == []


def test_q35_the_odds_count_help():
    s = facing("orc", level=1, threats=["huge"])
    s.join(1)
    s.do(0, Fight())
    assert struck(s) == ["huge"]


def test_q35_the_odds_leave_out_one_shots():
    s = facing("orc", level=4, threats=["huge"])
    s.join()
    s.play(0, "potion", on=HEROES)
    s.do(0, Fight())
    assert struck(s) == []


def test_q35_the_oldest_threat_that_applies_is_played_and_a_curse_hits_the_fighter():
    s = facing("orc", level=3, threats=["lose_head", "wound", "huge"])
    s.has(1, "helmet")
    s.join(1)
    s.do(0, Fight())
    assert (names(s.board.threats), [hero.health for hero in s.heroes]) == (["lose_head", "huge"], [3, 4])


def test_q35_a_curse_waits_while_the_fighter_is_proof_against_it():
    s = facing("rat", level=9, threats=["wound"], box=box_with(gear("charm", 0, mod("curse_proof"))))
    s.has(0, "charm")
    s.do(0, Fight())
    assert names(s.board.threats) == ["wound"]


@pytest.mark.parametrize(("threat", "strength"), [("huge", 10), ("twin", 9), ("wander", 6)])
def test_q35_a_threat_adds_to_the_monsters_and_picks_the_strongest(threat, strength):
    s = facing("rat", "orc", level=9, threats=[threat])
    s.join(1)
    s.do(0, Fight())
    assert (s.strengths, s.state.battle.dice) == ((10, strength), ())


def test_q35_the_heroes_may_answer_and_the_dungeon_strikes_once_a_fight():
    s = facing("rat", level=8, threats=["huge", "twin"])
    s.do(0, Fight())
    s.join(1)
    s.play(0, "potion", on=HEROES)
    s.fight()
    assert (struck(s), s.heroes[0].level) == (["huge"], 9)


def test_q35_the_hostile_cards_are_shuffled_back_in_after_the_deal():
    piles = [deal(seed=seed, mode="coop").world.state.decks["twist"].pile for seed in range(5)]
    for end in (slice(10), slice(-10, None)):
        assert {is_hostile(BOX.card(card)) for pile in piles for card in pile[end]} == {True, False}


def at_doom(doom, layout="E-a-b-c", **options):
    s = coop(layout, **options)
    s.tune(track=12)
    s.board.doom = doom
    return s


def hunted(room, layout="E-a-b-c"):
    s = coop(layout)
    card = s.monster("dragon", room)
    s.state.monsters = (Monster(card, s.places[room], level=3, hunter=True),)
    return s, card


def test_q36_a_hunter_wakes_at_a_third_and_at_two_thirds_once_each():
    s, woken = at_doom(0, players=6), []
    s.state.first = 5  # No round ends, so Doom stays as it is set.
    for doom in (3, 4, 4, 7):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    s.state.first = 4
    for doom in (8, 3, 8, 11):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    assert woken == [0, 1, 1, 1, 2, 2, 2, 2]


def test_q36_it_is_formidable_and_wakes_in_the_farthest_empty_room():
    s = at_doom(4, "e-E-a-b-c-d")
    s.monster("rat", "d")
    s.end_turn()
    hunter = s.last(HunterWoke).monster
    assert (s.where(hunter), BOX.card(hunter).formidable) == ("c", True)


def test_q36_it_waits_for_an_empty_room():
    s = at_doom(4, "E-a")
    s.hero(1, at="a")
    s.end_turn()
    assert s.all(HunterWoke) == []
    s.go("E")
    s.end_turn()
    assert s.where(s.last(HunterWoke).monster) == "a"


@pytest.mark.parametrize("design", ["dragon", "coach", "rat"])
@pytest.mark.parametrize(("levels", "bonus"), [((1, 1), 0), ((8, 2), 0), ((5, 5), 3)])
def test_q36_one_hero_would_probably_lose_to_it_and_two_would_probably_win(design, levels, bonus):
    s = at_doom(4)
    s.tune(track=12, monster_bonus=bonus)
    s.deck("monster", pile=[design])
    for seat, level in enumerate(levels):
        s.hero(seat, level=level)
    s.end_turn()
    lair = s.places["c"]
    assert s.view.weigh(0, lair).odds < 0.25 < 0.6 < s.view.weigh(0, lair, 1).odds
    assert s.view.monster_design(s.state.monsters[0]).formidable


def test_q36_it_ignores_arrows_and_moves_one_room_toward_the_nearest_hero():
    s, hunter = hunted("c", "E-a-bLc-d-e-f")
    s.hero(0, at="a")
    s.hero(1, at="f")
    s.arrows(5, c=EAST)
    s.end_turn()
    assert s.where(hunter) == "b"
    s.end_turn()
    assert (s.where(hunter), s.state.battle.fighter) == ("a", 0)


@pytest.mark.parametrize(("heroes", "ends"), [("E", "a"), ("c", "b")])
def test_q36_it_never_stops_in_the_entrance(heroes, ends):
    s, hunter = hunted("a", "a-E-b-c")
    s.hero(0, at=heroes)
    s.hero(1, at=heroes)
    s.end_turn()
    assert s.where(hunter) == ends


def test_q36_killing_it_lowers_doom_and_removing_it_does_not():
    for card, doom, level in [("poison", 4, 3), ("flute", 5, 1)]:
        s, hunter = hunted("a")
        s.board.doom = 5
        s.go("a")
        s.join()
        s.play(0, card, on=hunter)
        s.do(0, Fight())
        assert (s.board.doom, s.heroes[0].level) == (doom, level)


@pytest.mark.parametrize(("crowd", "ends"), [(2, "b"), (3, "c")])
def test_q36_it_keeps_out_of_a_room_that_holds_three_monsters(crowd, ends):
    s, hunter = hunted("c")
    for _ in range(crowd):
        s.monster("rat", "b")
    s.end_turn()
    assert s.where(hunter) == ends


def test_q36_it_does_not_hunt_the_dead():
    s, hunter = hunted("c", "E-a-b-c-d")
    s.hero(0, at="a")
    s.hero(1, at="d", alive=False)
    s.end_turn()
    assert s.where(hunter) == "b"


@pytest.mark.parametrize("strongest", range(3))
def test_q36_its_level_is_set_by_the_strongest_hero_whoevers_turn_it_is(strongest):
    s = at_doom(4, players=3)
    s.hero(strongest, level=8)
    s.end_turn()
    assert 0 < s.view.weigh(strongest, s.places["c"]).odds <= Fraction(1, 6)
