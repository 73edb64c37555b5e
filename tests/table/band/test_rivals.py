"""Rivals answer a last chance, or a call for help, at once."""

import pytest

from game.rules.core import events as ev
from game.rules.core.actions import Accept, AskHelp, Counter, Equip, Fight, Hire, Offer, OnMonster, Pass, Play
from game.rules.fight.help import Hiring
from game.rules.fight.stand import Stand
from game.table.band.band import BUTTON
from game.table.band.bidding import GOLD, LOOT
from game.table.band.offerings import HELP
from game.table.deciders.auto_answers import auto_answer
from tests.door_scenario import ClassicScenario
from tests.scenario import Scenario
from tests.table.band.test_huddle import Table
from tests.table.corner.test_asides import do_aside, in_the_backpack


def a_last_chance(*hands, foes=("orc",)):
    s = Scenario(players=len(hands) + 1)
    s.hero(0, level=7)
    cards = [s.give(seat, design) for seat, hand in enumerate(hands, 1) for design in hand]
    s.meet(*foes)
    s.do(0, Fight())
    return s, *cards


def test_r25_each_rival_sees_only_the_cards_that_would_hurt_the_fighter():
    s, huge, _sword, _tiny, gloom = a_last_chance(["huge", "sword", "tiny"], ["gloom"])
    table = Table(s.game)
    assert (table.keys(1), table.keys(2)) == ([huge], [gloom])


def test_r25_the_first_press_plays_nothing_and_the_second_plays_at_the_odds_on_the_tag():
    s, huge = a_last_chance(["huge"])
    table = Table(s.game)
    tag = table.tile(1, huge).tag
    table.press(1, huge)
    assert table.sitting.decisions == 0
    table.press(1, huge)
    assert isinstance(s.game.step, Stand) and tag == f"{float(s.tally.odds):.0%}"


def test_r25_a_card_can_be_aimed_at_each_monster():
    s, huge = a_last_chance(["huge"], foes=("rat", "orc"))
    table, aimed = Table(s.game), set()
    for _ in range(2):
        aimed.add(table.tile(1, huge).action)
        table.band.vary(1, huge, 1)
    assert aimed == {Play(huge, OnMonster(foe)) for foe in s.state.battle.foes}


def test_r25_a_power_is_paid_for_in_the_same_press():
    s, coin = a_last_chance(["coin"])
    s.has(1, "thief")
    table = Table(s.game)
    table.band.touch(1)
    table.press(1, ("power", "stab"))
    assert any(isinstance(it, ev.PowerUsed) for it in table.events) and coin not in s.heroes[1].hand


def a_call(offer):
    s = Scenario(players=3)
    s.meet("troll")
    s.do(0, AskHelp(offer))
    return s, Table(s.game)


def test_r23_a_price_is_changed_in_place_and_changed_back():
    _s, table = a_call(offer := Offer(gold=100))
    table.band.vary(1, GOLD, -1)
    table.band.vary(1, LOOT, -1)
    assert table.tile(1, HELP).action == Counter(Offer(200, picks=(2,)))
    assert table.tile(2, HELP).action == Accept(offer)
    table.band.vary(1, GOLD, 1)
    table.band.vary(1, LOOT, 1)
    assert table.tile(1, HELP).action == Accept(offer)


def test_r23_every_price_that_can_be_named_in_place_is_one_that_the_fighter_could_pay():
    s, table = a_call(Offer(gold=100, picks=(3,)))
    for key in (GOLD, *[LOOT] * 8) * 5:
        table.press(1, key)
        assert s.game.why_not(1, table.tile(1, HELP).action) is None


def test_r23_one_who_has_bid_keeps_a_panel_and_the_others_go_on():
    s, table = a_call(Offer(gold=100))
    band = table.band
    table.press(1, GOLD)
    table.press(1, HELP)
    assert table.band is band and band.awaited == (2,) and table.tile(1, GOLD).tag == "200"
    table.press(2, HELP)
    assert isinstance(s.game.step, Hiring) and table.band is None


def test_r18_a_bidders_odds_follow_a_change_of_gear():
    s = Scenario()
    sword = in_the_backpack(s, 1, "sword")
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    table = Table(s.game)
    band, before = table.band, table.tile(1, HELP).tag
    do_aside(table.sitting, 1, Equip(sword))
    assert table.band is band and before != table.tile(1, HELP).tag == f"{float(s.view.tally(1).odds):.0%}"


def a_call_for_the_game():
    """The fighter needs one kill, and so does the Elf in the next seat."""
    s = ClassicScenario()
    for seat in range(3):
        s.hero(seat, level=9)
    s.has(1, "elf")
    s.open("troll")
    s.do(0, AskHelp(Offer()))
    return s


def test_help_that_would_lose_the_game_shows_the_winner_and_has_no_cursor():
    table = Table(a_call_for_the_game().game)
    elf, rival = table.tile(1, HELP), table.tile(2, HELP)
    assert (rival.tag, rival.about_hero, rival.tone, table.band.panel(2).start) == ("Wins the game!", 0, "bad", BUTTON)
    assert (elf.tag, elf.about_hero, elf.tone, table.band.panel(1).start) == ("Wins the game!", 1, "good", HELP)
    assert "Pip would win the game!" in rival.about and "Pip and Bořek would share the game!" in elf.about


def test_a_bidder_is_told_their_own_risk_at_any_odds():
    assert "If caught: Lose" in Table(a_call_for_the_game().game).tile(2, HELP).about


@pytest.mark.parametrize("secretive", [False, True])
@pytest.mark.parametrize(("helper", "answer"), [(1, Pass()), (2, None)])
def test_only_a_helper_who_would_lose_the_game_is_asked_to_spoil_it(helper, answer, secretive):
    s = a_call_for_the_game()
    s.give(helper, "potion", "huge")
    s.do(helper, Accept(Offer()))
    s.do(3 - helper, Pass())
    if isinstance(s.game.step, Hiring):
        s.do(0, Hire(helper))
    s.do(0, Fight())
    assert auto_answer(s.game, helper, secretive) == answer
