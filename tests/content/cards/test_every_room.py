"""What each shipped room does. `bench` explains the notation."""

import pytest

from game.rules.core.actions import Done, Pick
from game.rules.quest.actions import CallBoss, MakeDeal, Rest
from game.text.cards.faces import room_text
from tests.content.cards.bench import (
    SHIPPED,
    answer,
    change,
    check_standings,
    check_text,
    lot,
    position,
    read,
    standing,
    start_fight,
)

# id: what always holds, and what a situation adds. With a helper, a bonus counts for each of the two heroes.
# fmt: off
ROOMS = {
    "armoury":       ("search+1", {"warrior": "hero+2"}),
    "bouncy_castle": ("dice+1 foe_dice+1", {}),
    "casino":        ("", {}),
    "cells":         ("dark search-1", {"thief": "hero+2"}),
    "chapel":        ("wet holy", {"cleric": "hero+2"}),
    "closet":        ("dark", {"helped": "hero-4", "dwarf": "hero+2"}),
    "crypt":         ("wet dark search+1", {"undead": "foe+2"}),
    "echo_chamber":  ("afar", {}),
    "entrance":      ("", {}),
    "forge":         ("hot", {"metal": "hero+2"}),
    "freezer":       ("cold dark dice-1 foe_dice-1", {}),
    "garden":        ("", {"elf": "hero+2"}),
    "grotto":        ("dark", {"plant": "foe+2", "halfling": "hero+2"}),
    "hall":          ("", {"helped": "hero+2"}),
    "job_centre":    ("", {}),
    "kitchen":       ("hot flee-1", {}),
    "library":       ("", {"wizard": "hero+2"}),
    "lost_property": ("search+1", {}),
    "museum":        ("no_one_shots search+1", {}),
    "naughty_step":  ("no_help loot+1", {}),
    "pawnshop":      ("", {}),
    "portal":        ("", {}),
    "privy":         ("holy curse_proof", {}),
    "rink":          ("cold flee+2", {}),
    "ritual":        ("dark foe_dice+1 loot+1", {}),
    "salon":         ("", {"dapper": "hero+2"}),
    "shop":          ("", {}),
    "spa":           ("wet", {}),
    "vault":         ("search+2 foe+2", {}),
    "waiting_room":  ("rest+1", {}),
    "well":          ("wet", {}),
}
# id: price, and what it buys for a rich, cursed hero with 3 wounds who rolls a 6.
DEALS = {
    "casino":     (200, "gold+500"),
    "chapel":     (100, "curses-1"),
    "job_centre": (0, "-wizard twists+3"),
    "kitchen":    (100, "health+2"),
    "library":    (100, "twists+1"),
    "pawnshop":   (0, ""),
    "portal":     (0, ""),
    "salon":      (0, "dapper"),
    "shop":       (400, "treasures+1"),
    "spa":        (200, "health+3"),
    "well":       (100, "treasures+1"),
}
# fmt: on


def deal_in(room, roll=6):
    s = position("rich cursed 3_wounds", room)
    s.go("a")
    before = lot(s)
    before.subtract(gold=DEALS[room][0])
    s.dice(roll)
    s.do(0, MakeDeal())
    answer(s)
    return s, change(before, lot(s))


def test_the_tables_cover_the_shipped_rooms():
    assert set(ROOMS) == set(SHIPPED.rooms)
    assert set(DEALS) == {room.id for room in SHIPPED.rooms.values() if room.deal}


@pytest.mark.parametrize("room", ROOMS)
def test_its_effect(room):
    def measure(situation):
        s = position(situation, room)
        start_fight(s, situation)
        return standing(s)

    check_standings(measure, *ROOMS[room])


@pytest.mark.parametrize("room", DEALS)
def test_its_deal(room):
    assert deal_in(room)[1] == read(DEALS[room][1])


@pytest.mark.parametrize(("room", "needs"), [("casino", 4), ("well", 5)])
def test_a_gamble_needs_its_roll(room, needs):
    assert (deal_in(room, needs - 1)[1], deal_in(room, needs)[1]) == ({}, read(DEALS[room][1]))
    assert f"{needs}+" in room_text(SHIPPED.rooms[room])


def test_the_pawnshop_pays_what_an_item_is_worth():
    s = position(room="pawnshop")
    sword = s.has(0, "sword")
    s.go("a")
    for action in (MakeDeal(), Pick(sword), Done()):
        s.do(0, action)
    assert (s.heroes[0].gold, s.heroes[0].carried) == (600, ())


def test_the_portal_leads_to_any_room():
    assert deal_in("portal")[0].where(0) == "d"


def test_the_entrance_is_for_resting_and_calling_the_boss():
    s = position("3_wounds")
    s.hero(0, level=10)
    s.do(0, Rest())
    assert (s.heroes[0].health, s.refusal(0, CallBoss())) == (3, None)


@pytest.mark.parametrize("room", ROOMS)
def test_its_text_says_so(room):
    always, situations = ROOMS[room]
    text = room_text(SHIPPED.rooms[room])
    check_text(text, always)
    for situation, more in situations.items():
        check_text(text, more, situation, numbers=situation != "helped")
    assert ("Deal" in text) == (room in DEALS)
    if room in DEALS:
        price, goods = DEALS[room]
        check_text(text, goods, numbers=room != "spa")  # It heals 4, and no living hero lacks more than 3.
        check_text(text, f"gold-{price}" if price else "")
