"""A tile or a button tells what it would do, and what that costs."""

import pytest
from msgspec.structs import replace

from game.rules.cardplay.cards import Curse
from game.rules.cardplay.curses import Linger
from game.rules.cardplay.powers import Paying
from game.rules.core import events as ev
from game.rules.core.actions import Fight, Invoke, OnMonster, Play
from game.rules.effects.on_fights import Banish, Slay
from game.rules.effects.on_heroes import Gold
from game.table.band.band import BUTTON, Price
from game.table.band.offerings import HELP
from game.table.questions.card_answers import answers_on, harms
from game.table.questions.powers import IDLE_POWERS, power_button
from game.text.language import percent, signed
from tests.door_scenario import DESIGNS, ClassicScenario
from tests.kit import board_power, box_with, mod, monster, one_shot, role, twist
from tests.scenario import Scenario
from tests.table.band.test_huddle import RAGE, Table, a_close_fight
from tests.table.band.test_rivals import a_last_chance
from tests.table.questions.test_forecasts import seen

CHARM, TURN, STAB = ("power", "charm"), ("power", "turn"), ("power", "stab")


def in_classic():
    snail = replace(monster("snail", 2), deck="door")
    extra = snail, one_shot("flute", Banish(10)), one_shot("slug_pellets", Slay(6))
    return ClassicScenario(designs=DESIGNS | {it.id: it for it in extra})


@pytest.mark.parametrize(("level", "tag"), [(9, "Stops the win"), (5, "No level")])
def test_r27_a_rival_is_offered_the_card_that_sends_the_monster_away(level, tag):
    s = in_classic()
    s.hero(0, level=level)
    flute = s.give(1, "flute")
    play = Play(flute, OnMonster(s.open("snail")))
    s.do(0, Fight())
    tile = Table(s.game).tile(1, flute)
    assert (tile.tag, tile.tone) == (tag, "good") and not harms(seen(s, 1), flute, play)


def test_r27_it_does_not_invite_a_rival_to_rescue_a_fighter():
    s = Scenario()
    flute = s.give(1, "flute")
    play = Play(flute, OnMonster(s.meet("troll")))
    s.do(0, Fight())
    assert harms(seen(s, 1), flute, play)


def test_a_kill_by_a_card_still_wins_it():
    s = in_classic()
    poison = s.give(0, "slug_pellets")
    s.open("snail")
    assert answers_on(seen(s), poison)[0].note == "Wins it"


def test_a_power_that_takes_the_hand_and_the_level_says_so_and_has_no_cursor():
    s, *_cards = a_close_fight(["coin"] * 3, [], monster="troll", winded=(1,))
    s.has(0, "wizard")
    table = Table(s.game)
    tile, price = table.tile(0, CHARM), Price(words=signed(-3), icon="icons/cards")
    assert (tile.tag, tile.price, table.band.panel(0).start) == ("Loot only", price, BUTTON)
    assert (power_button(seen(s)).label, power_button(seen(s)).note) == (f"{tile.name} ({price.words} cards)", "")


def test_a_power_that_leaves_the_fight_alone_has_no_forecast_and_no_button_of_its_own():
    s = Scenario(box=box_with(role("forager", "class", powers=[board_power("forage", Gold(300))])))
    s.has(0, "forager")
    s.give(0, "coin")
    s.meet("orc")
    button = power_button(seen(s))
    assert any(isinstance(it, Invoke) for it in seen(s).legal)
    assert button.key == IDLE_POWERS and not any(it.note for it in (button, *button.does.answers))


def test_a_card_that_leaves_the_fight_alone_has_no_forecast():
    s = Scenario()
    s.hero(0, health=1)
    bandage = s.give(0, "bandage")
    s.meet("orc")
    answer = answers_on(seen(s), bandage)[0]
    assert not (answer.refused or answer.note or answer.tip)


def test_a_power_is_never_paid_for_with_the_class_of_one_that_is_forward():
    s = Scenario(mode="coop", box=box_with(monster("ghoul", 12, tags=("undead",))))
    s.has(0, "two_classes", "priest", "warrior")
    coin = s.give(0, "coin")
    s.meet("ghoul")
    table = Table(s.game)
    table.press(0, TURN)
    assert table.tile(0, TURN).price == Price(coin) and "coin" in table.tile(0, TURN).about.splitlines()[1]
    with_one = table.band.planned.view(0).tally().margin
    table.press(0, RAGE)
    assert table.tile(0, RAGE).refused and table.band.planned.view(0).tally().margin == with_one


def test_a_tag_counts_the_gear_that_would_pay():
    s, *_cards = a_close_fight([], [], winded=(1,))
    s.has(0, "warrior", "pike", "pebble")
    table = Table(s.game)
    table.band.vary(0, RAGE, 1)
    tile = table.tile(0, RAGE)
    table.press(0, RAGE)
    assert (tile.tag, tile.tone, tile.is_dear) == (percent(table.odds), "bad", True)


def test_a_rival_with_a_choice_of_payments_picks_one_from_the_cards_themselves():
    s, *_cards = a_last_chance(["coin", "sword"])
    s.has(1, "thief")
    table = Table(s.game)
    table.band.touch(1)
    assert table.tile(1, STAB).price and not table.tile(1, STAB).varies
    table.press(1, STAB)
    assert isinstance(s.game.step, Paying)


def test_a_rivals_tag_is_the_fighters_and_green_only_if_it_turns_the_fight():
    s, huge, potion = a_last_chance(["huge", "potion"])
    s.hero(0, level=8)
    tiles = [Table(s.game).tile(1, card) for card in (huge, potion)]
    assert [(it.about_hero, it.tone) for it in tiles] == [(0, "good"), (0, "plain")]


def test_a_bot_who_would_not_offer_comes_when_asked_and_counts_for_the_party():
    s = Scenario(mode="coop")
    s.hero(0, level=3)
    s.hero(1, level=3)
    s.meet("troll")
    table = Table(s.game, people=[0])
    tile = table.tile(0, HELP)
    assert table.odds == 0 and tile.holder == 1 and tile.tag != "0%" and tile.tag in table.band.words
    table.press(0, HELP)
    table.roll()
    assert [percent(it) for it in table.rolled_at] == [tile.tag]
    assert [it.seat for it in table.events if isinstance(it, ev.HelpJoined)] == [1]


def test_all_that_the_party_has_is_no_less_than_any_one_tile():
    s = Scenario(mode="coop")
    s.hero(0, level=6)
    s.has(0, "wizard")
    s.give(0, "coin", "coin", "coin")
    s.meet("dragon", "orc")
    table = Table(s.game)
    words = table.band.words
    table.press(0, CHARM)
    assert int(words.split()[-1].rstrip("%")) >= round(100 * table.odds) > 0


def test_help_that_brings_on_a_threat_shows_that_card():
    s = Scenario(mode="coop")
    s.hero(0, level=2)
    s.hero(1, level=6)
    s.has(1, "pike")
    s.threats("huge")
    s.meet("orc")
    tile = Table(s.game).tile(1, HELP)
    assert tile.price == Price(s.board.threats[0]) and "huge" in tile.about


def test_r23_an_elf_is_told_why_a_sure_fight_takes_no_help():
    s = Scenario(mode="coop")
    s.hero(0, level=9)
    s.has(1, "elf")
    s.meet("rat")
    table = Table(s.game)
    assert "sure to be won" in table.press(1, HELP).refusal and table.band.awaited == (0,)


def test_help_that_forestalls_a_curse_against_help_says_that_it_comes_first():
    s = Scenario(mode="coop", box=box_with(twist(Curse, "shunned", Linger("next_fight"), gives=[mod("no_help")])))
    s.hero(0, level=4)
    s.hero(1, level=6)
    s.has(0, "pike")
    s.has(1, "pike")
    s.threats("shunned", "huge")
    s.meet("orc")
    assert Table(s.game).tile(1, HELP).about.startswith("Help comes first, and changes the threat (huge). It gets +")
