"""Who is not troubled with a question."""

import pytest

from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import Agree, Fight, Gift, Goods, Pass, Propose, Unequip
from game.rules.fight.stand import DiceLie, LastChance
from game.table.deciders.auto_answers import auto_answer
from game.table.deciders.decider import Asking
from game.table.deciders.live import Person
from game.table.players import seat_players
from game.table.sitting import Sitting
from tests.kit import MIRROR_BOX
from tests.scenario import Scenario


def is_asked(scenario, seat, secretive=False):
    assert seat in scenario.game.waiting
    return auto_answer(scenario.game, seat, secretive) != Pass()


def rolled(level, monster, dice, card, holder):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.give(holder, card)
    scenario.meet(monster)
    scenario.roll(*dice)
    assert isinstance(scenario.game.step, DiceLie)
    return scenario


@pytest.mark.parametrize(
    ("level", "monster", "dice", "holder", "asked"),
    [
        (4, "orc", (2, 3), 0, True),
        (1, "orc", (4, 6), 0, False),  # The best that one die could do is a tie.
        (2, "orc", (4, 6), 0, True),
        (1, "troll", (1, 6), 0, False),
        (4, "orc", (3, 2), 0, False),
        (4, "orc", (3, 2), 1, True),
        (8, "orc", (6, 5), 1, True),  # A tie is enough for the monsters.
        (9, "orc", (6, 5), 1, False),
        (4, "orc", (2, 3), 1, False),
    ],
)
def test_a_die_is_asked_about_only_where_changing_it_could_turn_the_fight_ones_way(level, monster, dice, holder, asked):
    assert is_asked(rolled(level, monster, dice, "reroll", holder), holder) == asked
    for card in ("reroll", "sword"):
        assert is_asked(rolled(level, monster, dice, card, holder), holder, secretive=True) == asked
    assert not is_asked(rolled(level, monster, dice, "sword", holder), holder)


@pytest.mark.parametrize(("level", "asked"), [(5, True), (4, False)])
def test_a_hidden_hand_is_taken_to_change_two_dice_at_most(level, asked):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.give(0, "pebble", "pebble", "pebble")
    scenario.meet("hydra")
    scenario.roll(2, 5, 5)
    assert is_asked(scenario, 0, secretive=True) == asked


def test_a_hidden_hand_is_not_asked_for_what_the_backs_of_its_cards_rule_out():
    assert not is_asked(rolled(4, "orc", (2, 3), "wound", 0), 0, secretive=True)
    for card, asked in (("mirror", True), ("coin", True), ("sword", False)):
        scenario = Scenario(box=MIRROR_BOX)
        scenario.give(1, card)
        scenario.give(0, "wound")
        scenario.do(0, next(it for it in scenario.game.legal(0) if getattr(getattr(it, "target", 0), "seat", 0) == 1))
        assert isinstance(scenario.game.step, IncomingCurse)
        assert is_asked(scenario, 1, secretive=True) == asked


def last_chance(level, monster, *cards, helping=False):
    scenario = Scenario()
    scenario.hero(0, level=level)
    for card in cards:
        scenario.give(1, card)
    scenario.meet(monster)
    if helping:
        scenario.hire(1)
    scenario.do(0, Fight())
    assert isinstance(scenario.game.step, LastChance)
    return scenario


@pytest.mark.parametrize(("card", "asked"), [("sword", False), ("potion", True)])
def test_r25_neither_a_helper_nor_the_rival_of_a_leader_is_asked_with_nothing_to_play(card, asked):
    assert is_asked(last_chance(2, "orc", card, helping=True), 1) == asked
    assert is_asked(last_chance(9, "orc", card), 1) == asked


@pytest.mark.parametrize(("card", "asked"), [("huge", False), ("tiny", True), ("wander", True), ("twin", True)])
def test_r25_a_lost_fight_asks_only_who_could_save_it_or_add_a_monster(card, asked):
    assert is_asked(last_chance(1, "troll", card), 1) == asked


def test_r25_a_hidden_hand_always_gets_the_last_chance_unless_it_is_empty():
    assert is_asked(last_chance(1, "troll", "sword"), 1, secretive=True)
    assert not is_asked(last_chance(4, "orc"), 1, secretive=True)


@pytest.mark.parametrize(("monster", "role", "card"), [("orc", None, "level_up"), ("elf_hater", "elf", None)])
def test_a_helper_is_asked_who_could_go_up_a_level_or_drop_what_the_monster_hates(monster, role, card):
    scenario = last_chance(2, monster, *filter(None, [card]), helping=True)
    if role:
        scenario.has(1, role)
    assert is_asked(scenario, 1)


def test_a_helper_is_not_asked_for_a_class_that_could_only_be_dropped_to_no_gain():
    scenario = last_chance(2, "orc", helping=True)
    scenario.has(1, "cleric")
    assert not is_asked(scenario, 1)


@pytest.mark.parametrize(("potions", "asked"), [(1, False), (2, True)])
def test_a_lost_fight_asks_a_rival_whose_cards_could_only_save_it_together(potions, asked):
    assert is_asked(last_chance(1, "troll", *["potion"] * potions), 1) == asked


@pytest.mark.parametrize(("health", "asked"), [(2, True), (3, False)])
def test_a_lost_fight_asks_a_rival_whose_curses_could_only_kill_the_fighter_together(health, asked):
    scenario = last_chance(1, "troll", "wound", "wound")
    scenario.hero(0, health=health)
    assert is_asked(scenario, 1) == asked


@pytest.mark.parametrize(
    ("cards", "dice", "asked"),
    [(["six"], (1, 6), False), (["nudge"], (1, 6), False), (["reroll", "six"], (1, 6), True), (["six"], (1, 5), True)],
)
def test_a_die_is_asked_about_by_what_the_cards_in_hand_can_make_of_it(cards, dice, asked):
    scenario = rolled(4, "orc", dice, cards[0], 0)
    scenario.give(0, *cards[1:], "coin")
    assert is_asked(scenario, 0) == asked


def test_a_rival_who_has_asked_to_butt_in_gets_the_last_chance_whatever_they_hold():
    game = last_chance(4, "orc", "level_up").game
    assert [Person().action(Asking(game, 1, 0, wants_a_say=it)) for it in (False, True)] == [Pass(), None]


@pytest.mark.parametrize("secretive", [False, True])
def test_nobody_is_asked_to_roll_with_no_monster_left(secretive):
    scenario = Scenario()
    scenario.give(0, "potion")
    scenario.play(0, "flute", on=scenario.meet("orc"))
    assert auto_answer(scenario.game, 0, secretive) == Fight()


def seated(scenario):
    return Sitting(scenario.game, seat_players(2, humans=2))


def formalities(sitting):
    while decision := sitting.unasked_decision():
        sitting.act(decision.seat, decision.action)


@pytest.mark.parametrize(
    ("card", "asked", "worn"),
    [
        ("potion", False, False),
        ("helmet", False, False),
        ("bow", False, False),
        ("pike", False, True),
        ("elf", False, False),
        ("wizard", True, False),
    ],
)
def test_a_gift_is_asked_about_only_if_there_is_something_to_decide(card, asked, worn):
    scenario = Scenario(mode="coop")
    scenario.has(1, "crown", "sword", "dwarf")
    gift, sitting = scenario.give(0, card), seated(scenario)
    sitting.act(0, Gift(gift, 1))
    formalities(sitting)
    assert (sitting.game.waiting, gift in scenario.heroes[1].worn) == ((1,) if asked else (0,), worn)
    assert gift not in scenario.heroes[1].roles


@pytest.mark.parametrize(("old", "new", "worn"), [("helmet", "crown", True), ("crown", "helmet", False)])
def test_traded_gear_that_is_plainly_better_is_put_on_by_both_and_stays_off_once_taken_off(old, new, worn):
    scenario = Scenario()
    scenario.has(1, old)
    given, got, sitting = scenario.has(0, new), scenario.has(1, "armour"), seated(scenario)
    sitting.act(0, Propose(1, Goods(items=(given,)), Goods(items=(got,))))
    sitting.act(1, scenario.legal(1, Agree)[0])
    formalities(sitting)
    assert sitting.game.waiting == (0,) and (given in scenario.heroes[1].worn) == worn
    assert scenario.heroes[0].worn == (got,)
    sitting.act(0, Unequip(got))
    assert sitting.unasked_decision() is None


def test_a_spare_from_a_trade_does_not_jump_into_a_place_that_its_owner_clears():
    scenario = Scenario()
    crown, helmet, sitting = scenario.has(0, "crown"), scenario.has(1, "helmet"), seated(scenario)
    sitting.act(0, Propose(1, Goods(items=(scenario.has(0, "armour"),)), Goods(items=(helmet,))))
    sitting.act(1, scenario.legal(1, Agree)[0])
    formalities(sitting)
    assert helmet in scenario.heroes[0].carried and scenario.heroes[0].worn == (crown,)
    sitting.act(0, Unequip(crown))
    assert sitting.unasked_decision() is None


@pytest.mark.parametrize(("card", "asked"), [("wound", True), ("gloom", True), ("tax", False), ("lose_head", False)])
def test_a_rivals_curse_is_asked_about_only_if_it_would_weaken_or_wound_the_fighter(card, asked):
    assert is_asked(last_chance(4, "orc", card), 1) == asked
