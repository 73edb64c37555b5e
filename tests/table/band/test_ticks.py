"""What the bands outside a fight tick at first, and what their tags say."""

import pytest

from game.table.band.band import BUTTON
from game.table.band.hand_limit import HandLimit
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from tests.kit import box_with, gear, mod
from tests.scenario import Scenario
from tests.table.band.test_huddle import Table
from tests.ui.play.test_settling import an_opening


def ticked(band):
    return [tile.key for tile in band.panel(0).tiles if tile.chosen]


@pytest.mark.parametrize("level", [9, 10])
def test_the_hand_limit_parts_with_a_level_that_cannot_be_gained(level):
    s = Scenario()
    s.hero(0, level=level)
    *_kept, useless = s.give(0, "tiny", "tax", "gloom", "limp", "hex", "level_up")
    s.end_turn()
    assert ticked(Table(s.game).band) == [useless]


def test_the_hand_limit_keeps_what_weakens_the_boss_before_a_monster():
    s = Scenario()
    s.hero(0, level=10)
    *_kept, rat = s.give(0, "tiny", "tax", "gloom", "limp", "hex", "rat")
    s.end_turn()
    assert ticked(Table(s.game).band) == [rat]


def test_the_hand_limit_cashes_gold_in_rather_than_part_with_it():
    s = Scenario()
    *kept, _coin = s.give(0, "tiny", "tax", "gloom", "limp", "hex", "coin")
    s.end_turn()
    gold = s.heroes[0].gold
    for decision in Table(s.game).band.press(0, BUTTON, (0,)).decisions:
        s.do(decision.seat, decision.action)
    assert (list(s.heroes[0].hand), s.heroes[0].gold) == (kept, gold + 1)


def test_a_hidden_hand_packs_spare_gear_before_a_one_shot():
    s = Scenario()
    *_kept, bow = s.give(0, "potion", "tax", "gloom", "limp", "hex", "bow")
    s.end_turn()
    band = HandLimit(Sitting(s.game, seat_players(2, 2), None, TableSettings(hidden_hands=True)), 0)
    band.unveil(0)
    assert ticked(band) == [bow]


def test_the_tags_of_the_opening_gear_add_up_when_one_item_allows_another():
    s = an_opening(box=box_with(gear("permit", 0, mod("any_gear"))))
    permit, bow, helmet = s.give(0, "permit", "bow", "helmet")
    table = Table(s.game)
    assert [table.tile(0, card).tag for card in (permit, bow, helmet)] == ["", "+4", "+1"]
    assert table.band.panel(0).strengths == (1, 6)
