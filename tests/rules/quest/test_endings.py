"""Death, the Boss and the end of the game (Q27 to Q32, Q39)."""

import pytest

from game import Refusal
from game.rules.core.actions import AskHelp, EndTurn, Fight, Give, Offer, OnDie
from game.rules.core.events import FightBegan, GameOver, Respawned
from game.rules.effects.on_heroes import Levels
from game.rules.quest.actions import CallBoss
from game.rules.quest.dungeon.board import Pile
from game.rules.quest.survey import QuestSurvey
from tests.kit import box_with, monster
from tests.scenario import HEROES, MONSTERS, Scenario, names


def test_q27_the_dead_return_on_their_turn_with_their_level_race_and_class():
    s = Scenario(players=3)
    s.hero(2, at="c", level=5, gold=900)
    roles = s.has(2, "elf", "wizard")
    s.play(0, "doom", on=2)
    s.end_turn()
    assert not s.heroes[2].alive
    s.end_turn()
    hero = s.heroes[2]
    assert (s.last(Respawned).seat, s.where(2), hero.level, hero.roles) == (2, "E", 5, roles)
    assert (hero.health, hero.gold, hero.moves) == (4, 300, 3)
    assert names(hero.hand) == ["pebble"] * 2 + ["coin"] * (2 + 1)
    assert s.refusal(2, s.to("a")) is None


def test_q27_dying_on_your_own_turn_ends_it():
    s = Scenario()
    s.play(1, "doom", on=0)
    assert (s.state.active, s.heroes[0].alive) == (1, False)


def test_q28_items_and_gold_stay_in_a_pile_and_the_hand_is_discarded():
    s = Scenario()
    s.hero(1, at="b")
    items = s.has(1, "sword", "potion")
    s.give(1, "crown")
    s.play(0, "doom", on=1)
    assert s.board.piles == (Pile(s.places["b"], items, 300),)
    assert (s.heroes[1].carried, s.heroes[1].hand, s.heroes[1].gold) == ((), (), 0)
    assert s.discards("treasure") == ["crown"]


def test_q28_the_dead_do_not_help_interfere_or_get_healed():
    s = Scenario(players=3)
    s.hero(2, at="c")
    s.play(0, "doom", on=1)
    assert s.game.legal(1) == []
    assert s.play_refusal(0, "bandage", on=1)
    s.meet("troll")
    assert s.refusal(0, AskHelp(Offer())) is Refusal.NOBODY_IN_REACH
    s.do(0, Fight())
    assert s.game.waiting == (2,)


def test_q28_the_dead_get_no_charity():
    s = Scenario(players=3)
    s.hero(0, level=3)
    s.hero(2, level=2)
    s.play(0, "doom", on=1)
    s.give(0, *["pebble"] * 6)
    s.end_turn()
    assert {action.to for action in s.legal(0, Give)} == {2}


def test_q29_the_monsters_win_when_all_heroes_are_dead():
    s = Scenario()
    s.play(0, "doom", on=1)
    s.play(0, "doom", on=0)
    assert (s.game.waiting, s.game.winners, s.events[-1]) == ((), (), GameOver(()))


def test_q29_one_defeat_can_kill_them_all():
    s = Scenario()
    s.hero(0, health=1)
    s.hero(1, health=1)
    s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    assert (s.game.waiting, s.all(GameOver)) == ((), [GameOver(())])


def boss_fight(design="rat", *cards, **options):
    s = Scenario("E-a", **options)
    s.hero(0, level=10)
    for card in cards:
        s.has(0, card)
    boss = s.on_top(design)
    s.do(0, CallBoss())
    return s, boss


STRONG = ("pike", "crown", "armour", "ring", "ring")
"""With these a level 10 hero has a strength of 19."""


@pytest.mark.parametrize("design", ["rat", "troll"])
def test_q30_the_boss_is_a_card_of_the_monster_deck_at_level_20(design):
    s, boss = boss_fight(design)
    assert (s.last(FightBegan), s.strengths) == (FightBegan(0, True, (boss,)), (10, 20))


def test_q30_it_needs_level_10_and_the_entrance():
    s = Scenario()
    s.hero(0, level=9)
    assert s.refusal(0, CallBoss()) is Refusal.BOSS_NEEDS_LEVEL_TEN
    s.meet("rat")
    s.fight()
    assert s.refusal(0, CallBoss()) is Refusal.BOSS_IS_AT_THE_ENTRANCE
    s.go("E")
    assert s.refusal(0, CallBoss()) is None


def test_q31_beating_the_boss_ends_the_game_at_once():
    s, _ = boss_fight("rat", *STRONG)
    s.fight(3, 1)
    assert (s.game.waiting, s.game.winners, s.events[-1]) == ((), (0,), GameOver((0,)))
    assert s.game.why_not(0, EndTurn()) is Refusal.GAME_OVER


def test_q32_calling_is_free_and_only_on_your_own_turn():
    s = Scenario()
    s.hero(0, level=10, at="c")
    s.hero(1, level=10)
    assert s.refusal(1, CallBoss())
    s.go("E")
    assert (s.heroes[0].moves, s.refusal(0, CallBoss())) == (0, None)


def test_q32_the_boss_keeps_its_abilities_and_bad_stuff():
    s, _ = boss_fight("elf_hater", "elf")
    assert s.strengths == (10, 23)
    s.fight()
    s.flee(1)
    assert s.heroes[0].gold == 200


def test_q32_modifiers_change_its_strength_but_not_its_level():
    s, boss = boss_fight()
    s.play(0, "tiny", on=boss)
    assert (s.strengths[1], s.view.monster_level(s.view.monster(boss))) == (15, 20)


@pytest.mark.parametrize("design", ["flute", "poison"])
def test_q32_it_cannot_be_removed(design):
    s, boss = boss_fight()
    assert s.play_refusal(0, design, on=boss) is Refusal.BOSS_STAYS


def test_q32_a_helper_does_not_win():
    s, _ = boss_fight()
    s.hero(1, level=10)
    s.hire(1)
    s.fight()
    assert s.game.winners == (0,)


def test_q32_losing_costs_what_any_fight_does_and_clears_the_entrance():
    s, boss = boss_fight("troll")
    s.hero(1, level=2)
    s.hire(1)
    s.play(1, "huge", on=boss)
    s.play(1, "wander")
    s.fight()
    for seat in (0, 0, 1, 1):
        s.flee(6, seat)
    assert [(hero.level, hero.health) for hero in s.heroes] == [(10, 3), (2, 3)]
    assert (s.state.monsters, sorted(s.discards("monster")), s.where(0)) == ((), ["rat", "troll"], "a")
    assert "huge" in s.discards("twist")


def test_q32_it_is_called_once_a_turn():
    s = Scenario("E")
    s.hero(0, level=10)
    s.do(0, CallBoss())
    s.fight()
    s.flee(6)
    assert s.refusal(0, CallBoss()) is Refusal.ONCE_A_TURN
    s.end_round()
    assert s.refusal(0, CallBoss()) is None


def test_q32_no_card_takes_a_level_from_its_fighter_so_a_kill_always_wins():
    s, _ = boss_fight("rat", *STRONG)
    s.play(1, "demote", on=0)
    assert s.heroes[0].level == 10
    s.fight(6, 1)
    assert s.game.winners == (0,)


def test_q32_its_fighters_helper_can_lose_a_level():
    s, _ = boss_fight()
    s.hero(1, level=5)
    s.hire(1)
    s.play(0, "demote", on=1)
    assert s.heroes[1].level == 4


def test_q32_its_bad_stuff_can_take_a_level_once_the_fight_is_settled():
    s, _ = boss_fight("leech", box=box_with(monster("leech", 11, bad_stuff=(Levels(-1),))))
    s.fight()
    s.flee(1)
    assert s.heroes[0].level == 9


@pytest.mark.parametrize(("card", "on"), [("potion", MONSTERS), ("wander", None), ("tax", 0)])
def test_q32_each_rival_throws_in_one_card(card, on):
    s, _ = boss_fight(players=3)
    s.play(1, card, on=on)
    s.play(0, "potion", on=HEROES)
    assert s.play_refusal(1, "potion", on=MONSTERS) is s.play_refusal(1, "wound", on=0) is Refusal.ONE_CARD_EACH
    assert s.play_refusal(2, "spare_die", on=MONSTERS) is s.play_refusal(0, "spare_die", on=HEROES) is None


def test_q32_a_rivals_power_counts_as_their_card():
    s, _ = boss_fight()
    s.has(1, "thief")
    s.invoke(1, "stab")
    assert s.play_refusal(1, "potion", on=MONSTERS) is Refusal.ONE_CARD_EACH


def test_q32_a_rival_who_has_thrown_a_card_may_still_change_a_die():
    s, _ = boss_fight()
    s.play(1, "potion", on=MONSTERS)
    s.roll(3, 3)
    assert s.play_refusal(1, "nudge", on=OnDie(0)) is None


def test_q32_other_fights_take_any_number_of_cards():
    s = Scenario()
    s.meet("orc")
    for _ in range(2):
        s.play(1, "potion", on=MONSTERS)
    assert s.strengths == (1, 10)


def test_q32_a_fighter_cursed_to_death_has_lost_to_the_boss():
    s, _ = boss_fight()
    s.play(1, "doom", on=0)
    assert (s.heroes[0].level, s.state.monsters, s.state.active) == (10, (), 1)


def test_q39_each_lost_boss_fight_adds_4_to_every_later_one_and_to_no_other():
    s = Scenario("E-a", players=4)
    s.tune(resolve_a_defeat=4)
    for seat in range(3):
        s.hero(seat, level=10)
        s.do(seat, CallBoss())
        assert (s.strengths, QuestSurvey(s.view).resolve) == ((10 + 4 * seat, 20), 4 * seat)
        s.fight()
        s.flee(6, seat)
        s.end_turn()
    s.meet("orc")
    assert s.strengths == (1, 4)
