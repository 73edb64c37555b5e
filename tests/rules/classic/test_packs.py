"""The optional packs, G20 to G23 and C13."""

import pytest
from msgspec.structs import replace

import game
from game.rules.cardplay.cards import DungeonCard
from game.rules.catalogue import RULE_SETS
from game.rules.classic.turn import WindingDown
from game.rules.core.actions import Agree, Claim, Goods, Lay, OnHero, Pass, Pick, Play, Propose
from game.rules.core.refusals import Refusal
from game.rules.grid.events import ChainTurned, SquareTurned
from game.rules.grid.survey import GridSurvey
from tests.door_scenario import DESIGNS, ClassicScenario
from tests.kit import BOX
from tests.rules.classic.packed import BOOK, PACK_CARDS, PackedClassic, PackedGrid
from tests.scenario import names

COLUMN, ROW, CORNER = (1, 4), (4, 1), (1, 1)


@pytest.fixture
def grid():
    return PackedGrid()


@pytest.fixture
def classic():
    return PackedClassic()


def held(s, seat, deck):
    return [card for card in s.heroes[seat].hand if s.box.card(card).deck == deck]


def test_g20_each_corner_room_starts_with_a_dungeon_card_and_the_corridors_with_none():
    view = game.new_game("grid", 2, seed=1, packs=["dungeons"]).view(0)
    survey = GridSurvey(view)
    assert list(survey.zone_rules) == [room.id for room in survey.plan.rooms]
    assert all(isinstance(view.card(card), DungeonCard) for card in survey.zone_rules.values())
    assert GridSurvey(game.new_game("grid", 2, seed=1).view(0)).zone_rules == {}


def test_g20_a_rule_holds_on_every_square_of_its_zone_and_both_hold_where_corridors_cross(grid):
    corner, column, row = grid.rule("wet_paint", CORNER), grid.rule("open_plan", COLUMN), grid.rule("petting_zoo", ROW)
    around = {at: grid.world.rules.surroundings(grid.world, at) for at in grid.box.plan.squares}
    assert [at for at in around if corner in around[at]] == [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)]
    assert (around[4, 4], around[7, 7]) == ((column, row), ())


def test_g20_a_played_portal_replaces_the_rule_of_that_zone_only(grid):
    corner = grid.rule("wet_paint", CORNER)
    grid.rule("open_plan", COLUMN)
    new = grid.on_top("monday_morning")
    grid.play(0, "revolving_door")
    assert grid.survey.zone_rules == {grid.zone(CORNER): corner, grid.zone(COLUMN): new}
    assert (grid.discards("dungeon"), grid.discards("door")) == (["open_plan"], ["revolving_door"])


def test_g20_at_the_crossing_a_portal_takes_the_corridor_with_no_rule_and_then_the_older(grid):
    grid.hero(0, at=(4, 4))
    row, first = grid.rule("wet_paint", ROW), grid.on_top("open_plan")
    grid.play(0, "revolving_door")
    assert grid.survey.zone_rules == {grid.zone(ROW): row, grid.zone(COLUMN): first}
    second = grid.on_top("monday_morning")
    grid.play(0, "revolving_door")
    assert grid.survey.zone_rules == {grid.zone(ROW): second, grid.zone(COLUMN): first}


def test_g20_a_turned_portal_resolves_before_the_fight_and_another_door_card_follows(grid):
    grid.hide("revolving_door", (2, 4))
    grid.on_top("monday_morning")
    grid.on_top("huge")
    grid.attack()
    assert names(event.card for event in grid.all(SquareTurned)) == ["revolving_door", "huge"]
    assert grid.strengths == (1, 4 + 5 - 2)


def test_g20_a_portal_with_no_door_card_to_follow_is_turned_once(grid):
    grid.hide("revolving_door", (2, 4))
    grid.deck("door")
    grid.move(1, (2, 4))
    assert (len(grid.all(SquareTurned)), grid.game.step) == (1, WindingDown(0))


def test_g20_the_search_for_a_boss_goes_on_through_a_portal(grid):
    grid.hero(0, level=10)
    grid.hide("revolving_door", (4, 4))
    for design in ("rat", "huge", "monday_morning"):
        grid.on_top(design)
    grid.move(3, (4, 4))
    assert names(event.card for event in grid.all(ChainTurned)) == ["huge", "rat"]
    assert grid.strengths == (10, 20 + 5 - 2)


def test_g20_no_forecast_guesses_the_rule_that_a_portal_brings(grid):
    portal = grid.give(0, "revolving_door")
    grid.attack()
    assert Play(portal) in grid.game.legal(0)
    assert grid.game.view(0).fight_after(Play(portal)) is None


def test_g21_companions_may_be_laid_before_the_first_turn():
    g = game.new_game("grid", 2, seed=1, packs=["companions"])
    g.world.heroes[0].hand += ("hobby_horse#1", "work_experience#1")
    g.world.heroes[0].fresh += 2
    for card in g.world.heroes[0].hand[-2:]:
        g.apply(0, Lay(card))
    assert g.view(0).strength(0) == 3


def test_g21_a_hero_lays_one_of_each_and_a_traded_second_does_not_count(classic):
    classic.lay(0, "hobby_horse")
    classic.lay(0, "work_experience")
    for second in classic.give(0, "racing_snail", "hype_goblin"):
        assert classic.refusal(0, Lay(second)) is Refusal.ONE_COMPANION
    gift = Goods(items=(classic.has(1, "seaside_donkey"),))
    classic.do(0, Propose(1, take=gift))
    classic.do(1, Agree(Goods(), gift))
    assert (len(classic.heroes[0].carried), classic.view.strength(0)) == (3, 3)


def test_g21_a_steed_is_fought_on_a_square_that_brought_no_fight_and_only_once_a_turn(grid):
    grid.hero(0, level=7)
    donkey, horse = grid.give(0, "seaside_donkey", "hobby_horse")
    assert grid.refusal(0, Play(donkey)) is Refusal.NO_TIME_FOR_TROUBLE
    grid.move(1, (2, 4))
    grid.do(0, Play(donkey))
    assert (grid.strengths, grid.discards("door"), grid.state.face_up) == ((7, 6), ["seaside_donkey"], ())
    grid.fight()
    assert (grid.heroes[0].level, grid.discards("wild")) == (8, ["donkey_on_strike"])
    assert grid.refusal(0, Play(horse)) is Refusal.NO_TIME_FOR_TROUBLE


def test_g21_a_steed_whose_monster_is_still_on_the_board_cannot_be_fought_again(grid):
    grid.monster("high_horse", CORNER)
    grid.move(1, (2, 4))
    assert grid.play_refusal(0, "hobby_horse") is Refusal.ALREADY_LOOSE


def test_g21_a_hireling_who_was_laid_is_given_up_to_escape_for_certain(grid):
    hired, in_hand = grid.has(0, "work_experience"), grid.give(0, "hype_goblin")
    assert grid.refusal(0, Play(hired)) is Refusal.NOT_FLEEING
    grid.attack("reaper")
    grid.fight()
    assert grid.refusal(0, Play(in_hand)) is Refusal.NOT_HIRED
    grid.do(0, Play(hired))
    assert (grid.heroes[0].alive, grid.heroes[0].carried, grid.state.battle) == (True, (), None)


def test_g21_one_heros_fight_does_not_keep_the_next_from_fighting_a_steed(grid):
    grid.attack("rat")
    grid.fight()
    grid.flee(6)
    grid.end_turn()
    grid.move(1, (6, 4))
    assert grid.play_refusal(1, "hobby_horse") is None


@pytest.mark.parametrize(("helpers_level", "favours"), [(4, 1), (3, 0)])
def test_g22_a_helper_draws_a_favour_only_for_a_win(grid, helpers_level, favours):
    grid.hero(1, level=helpers_level)
    grid.attack()
    grid.hire(1)
    grid.fight()
    grid.settle()
    assert (len(held(grid, 0, "favour")), len(held(grid, 1, "favour"))) == (0, favours)


@pytest.mark.parametrize(("patient", "favours"), [(1, 1), (0, 0)])
def test_g22_lifting_a_curse_earns_a_favour_unless_it_is_ones_own(grid, patient, favours):
    grid.has(patient, "gloom")
    grid.play(0, "soap", patient)
    assert len(held(grid, 0, "favour")) == favours


def test_g22_a_favour_keeps_to_the_zone(grid):
    grid.has(2, "gloom")
    assert grid.play_refusal(0, "get_well_card", 2) is Refusal.OUT_OF_REACH


def test_g22_favours_survive_death_in_classic_and_not_in_grid(classic, grid):
    for s in (classic, grid):
        s.hero(1, level=2)
        s.give(0, "quiet_word", "ring")
        s.play(0, "doom", 0)
    assert (names(classic.heroes[0].hand), names(classic.state.face_up[-1:])) == (["quiet_word"], ["ring"])
    assert grid.discards("favour") == ["quiet_word"]


def test_g23_the_book_gives_five_with_full_hands_and_a_spell_each_turn(grid):
    grid.has(1, "sword", "sword", BOOK)
    assert grid.view.strength(1) == 1 + 4 + 5
    grid.quiet_turn()
    assert [len(held(grid, seat, "spell")) for seat in range(3)] == [0, 1, 0]


def test_g23_the_book_starts_near_the_top_of_its_deck():
    for seed in range(5):
        assert BOOK in names(
            game.new_game("grid", 2, seed, packs=["grimoire"]).world.state.decks["treasure"].pile[-13:]
        )


def test_g23_a_curse_takes_the_book_from_any_zone(grid):
    grid.hero(2, level=3)
    assert grid.play_refusal(0, "demote", 2) is Refusal.OUT_OF_REACH
    book = grid.has(2, BOOK)
    grid.play(0, "demote", 2)
    grid.settle()
    assert (grid.heroes[0].carried, grid.heroes[2].carried, grid.heroes[2].level) == ((book,), (), 2)


def test_g23_a_curse_that_is_sent_back_or_turned_up_takes_no_book(classic):
    book, postie = classic.has(0, BOOK), classic.give(0, "friendly_postie")
    classic.act(1, Play(classic.give(1, "demote"), OnHero(0)))
    classic.do(0, Play(postie))
    classic.settle()
    classic.open("demote")
    classic.settle()
    assert classic.heroes[0].carried == (book,)


def test_g23_a_level_buys_the_book_from_any_zone_on_ones_own_turn(grid):
    book = grid.has(2, BOOK)
    assert grid.refusal(0, Claim(book, "level")) is Refusal.NO_LEVEL_TO_PAY
    grid.hero(0, level=2)
    grid.hero(1, level=2)
    assert grid.refusal(1, Claim(book, "level")) is Refusal.NOT_YOUR_TURN
    grid.do(0, Claim(book, "level"))
    assert (grid.heroes[0].level, grid.heroes[0].carried, grid.heroes[2].carried) == (1, (book,), ())
    assert grid.legal(0, Claim) == []


def test_g23_three_cards_of_the_buyers_choice_buy_the_book(grid):
    book, pair = grid.has(2, BOOK), grid.give(0, "ring", "rat")
    assert grid.refusal(0, Claim(book, "cards")) is Refusal.NEEDS_THREE_CARDS
    third, kept = grid.give(0, "orc", "sword")
    grid.do(0, Claim(book, "cards"))
    for card in (*pair, third):
        grid.do(0, Pick(card))
    assert (grid.heroes[0].hand, grid.heroes[0].carried) == ((kept,), (book,))


@pytest.mark.parametrize("answerable", [True, False])
def test_g23_the_book_changes_hands_before_the_curse_can_destroy_it(answerable):
    """A curse takes a longer road in a game that has a card to send it back."""
    cards = [PACK_CARDS[BOOK], BOX.cards["lose_any"], *[PACK_CARDS["friendly_postie"]] * answerable]
    s = ClassicScenario(designs={it.id: it if it.id == BOOK else replace(it, deck="door") for it in cards} | DESIGNS)
    book = s.has(1, BOOK)
    s.play(0, "lose_any", 1)
    if answerable:
        s.do(1, Pass())
    assert (s.heroes[0].carried, s.heroes[1].carried) == ((book,), ())


def test_c13_classic_takes_every_pack_but_the_dungeons():
    g = game.new_game("classic", 3, seed=1, packs=RULE_SETS["classic"].packs)
    assert list(g.view(0).decks) == ["door", "treasure", "wild", "favour", "spell"]
    assert list(game.new_game("classic", 3, seed=1).view(0).decks) == ["door", "treasure"]
    with pytest.raises(ValueError, match="does not suit classic"):
        game.new_game("classic", 3, packs=["dungeons"])


def test_c13_a_steed_is_fought_in_place_of_trouble_or_loot(classic):
    classic.hero(0, level=3)
    horse, donkey = classic.open("hobby_horse"), classic.give(0, "seaside_donkey")
    classic.do(0, Play(horse))
    classic.fight()
    assert (classic.game.step, names(classic.heroes[0].hand)) == (WindingDown(0), ["seaside_donkey", "pebble"])
    assert classic.refusal(0, Play(donkey)) is Refusal.NO_TIME_FOR_TROUBLE


def test_c13_the_book_gives_a_spell_each_turn_in_classic(classic):
    classic.has(1, BOOK)
    classic.quiet_turn()
    assert len(held(classic, 1, "spell")) == 1
