"""The log tells a theft from a gift and a sale from a loss, and names what cost a heart or a level."""

import pytest

from game.rules.core.actions import Agree, Buy, Claim, Discard, Goods, Lay, Pick, Propose
from game.rules.core.events import MonsterMoved
from game.rules.quest.actions import CallBoss
from game.text.names import Names
from game.text.play.decisions import action_text, question_text
from game.text.play.events import event_text
from tests.door_scenario import GridScenario
from tests.kit import MIRROR_BOX
from tests.rules.classic.packed import BOOK, PackedGrid
from tests.scenario import Scenario

HEROES = ("Pip", "Bo", "Zo")


def logged(s):
    """The lines that the scenario will add to the log from now on."""
    lines = []

    def hear(event, then):
        view = then.view(None)
        if words := event_text(event, Names(view, HEROES)):
            lines.append(words)

    def do(seat, action):
        s.events += (events := s.game.apply(seat, action, hear))
        return events

    s.do = do
    return lines


def names_for(s, seat=0):
    return Names(s.game.view(seat), HEROES)


def test_a_theft_is_not_a_gift():
    s = Scenario()
    s.has(0, "thief")
    ring, log = s.has(1, "ring"), logged(s)
    s.dice(6)
    s.invoke(0, "steal", on=1)
    s.do(0, Pick(ring))
    s.do(0, Propose(1, Goods(items=(ring,))))
    s.do(1, Agree(Goods(items=(ring,)), Goods()))
    assert log[:4] == [
        "Pip pays for a power with coin.",
        "Pip uses the thief power steal on Bo.",
        "Pip rolls a 6: success!",
        "Pip steals ring from Bo!",
    ]
    assert log[-1] == "Pip gives ring to Bo."


def test_a_failed_theft_explains_the_lost_level():
    s = Scenario()
    s.hero(0, level=3)
    s.has(0, "thief")
    s.has(1, "ring")
    log = logged(s)
    s.dice(1)
    s.invoke(0, "steal", on=1)
    assert log[-1] == "The power backfires: Pip drops to level 2."


def test_selling_discarding_and_losing_are_told_apart():
    s = Scenario()
    (crown, ring, _sword), log = s.has(0, "crown", "ring", "sword"), logged(s)
    s.do(0, Buy(1, (crown,)))
    s.do(0, Discard(ring))
    s.play(0, "lose_any", on=0)
    assert {"Pip sells crown.", "Pip discards ring.", "Pip loses sword to lose_any."} <= set(log)


def test_the_grimoire_is_paid_for_and_seized():
    s = PackedGrid()
    s.hero(0, level=3)
    book, log = s.has(2, BOOK), logged(s)
    s.do(0, Claim(book, "level"))
    assert log == ["Pip pays for Overdue Grimoire by dropping to level 2.", "Pip seizes Overdue Grimoire from Zo!"]


@pytest.mark.parametrize(
    ("monster", "words"),
    [("biter", "biter costs Pip 2 hearts."), ("hatter", "It finds nothing to take, so Pip loses a heart.")],
)
def test_every_lost_heart_has_its_cause(monster, words):
    s = Scenario()
    s.meet(monster)
    log = logged(s)
    s.fight()
    s.flee(1)
    assert log[-3:] == ["The lost fight costs Pip a heart.", f"{monster} catches Pip.", words]


def test_the_level_lost_to_quests_boss_in_a_game_of_release_1_is_explained():
    s = Scenario()
    s.tune(levels_lost_to_boss=1)
    s.hero(0, level=10)
    log = logged(s)
    s.do(0, CallBoss())
    s.fight()
    s.flee(6)
    assert "Beaten by the Boss, Pip drops to level 9." in log


def test_the_level_lost_to_grids_boss_is_told_from_the_one_on_its_card():
    s = GridScenario()
    s.hero(0, level=10, at=(4, 3))
    s.board.exit = (4, 4)
    s.hide("orc", (4, 4))
    s.move(1, (4, 4))
    log = logged(s)
    s.fight()
    s.flee(1)
    assert log[-2:] == ["Caught by a Boss, Pip also drops to level 9.", "orc drops Pip to level 8."]


def test_a_rivals_draw_is_put_down_to_the_monsters_colour():
    s = Scenario("E-x")
    log = logged(s)
    s.dice(2)
    s.go("x")
    assert log[-1] == "The monster has Bo's colour: Bo draws a Twist card."


def test_a_monster_that_crosses_the_entrance_passes_those_in_it():
    s = Scenario("a-E-b-c")
    s.hero(1, at="c")
    rat, names = s.monster("rat", "a"), names_for(s)
    west, east, far = (s.tile(room).at for room in "abc")
    crossing, arrival, stroll = (MonsterMoved(rat, path) for path in ((west, east), (east, far), (far, east)))
    assert event_text(crossing, names).startswith("rat roams past Pip to the ")
    assert event_text(arrival, names) == "rat walks in on Bo. No fight starts yet."
    assert "Bo" not in event_text(stroll, names)


@pytest.mark.parametrize(
    ("design", "button", "words"),
    [
        ("sword", "Equip", "Pip equips sword."),
        ("ring", "Equip", "Pip equips ring."),
        ("crown", "Put in backpack", "Pip puts crown in the backpack."),
        ("bow", "Put in backpack", "Pip puts bow in the backpack."),
        ("potion", "Put in backpack", "Pip puts potion in the backpack."),
        ("elf", "Play as elf", "Pip now plays as elf."),
        ("thief", "Play as thief", "Pip now plays as thief."),
    ],
)
def test_a_button_and_the_log_agree_on_where_a_card_goes(design, button, words):
    s = Scenario()
    s.has(0, "helmet")
    action, log = Lay(s.give(0, design)), logged(s)
    assert action_text(action, names_for(s)) == button
    s.do(0, action)
    assert log == [words]


@pytest.mark.parametrize(
    ("level", "roles", "words"),
    [(1, (), "Hand limit 5: 2 cards too many"), (2, ("dwarf",), "Hand limit 6 (dwarf): 1 card too many")],
)
def test_too_many_cards_states_the_limit_and_what_changed_it(level, roles, words):
    s = Scenario()
    s.hero(0, level=level)
    for role in roles:
        s.has(0, role)
    s.give(0, *["pebble"] * 7)
    s.end_turn()
    assert question_text(0, names_for(s)) == words


def test_a_monster_that_goes_round_the_map_is_said_to():
    s = Scenario("a-E-b-c")
    s.hero(1, at="b")
    rat, way = s.monster("rat", "a"), (s.tile("a").at, s.tile("c").at)
    told = event_text(MonsterMoved(rat, way), names_for(s))
    assert told == "rat leaves the map on one side, and comes in on the other."


def test_a_curse_that_is_sent_back_is_not_said_to_be_undone():
    s = Scenario(box=MIRROR_BOX)
    log = logged(s)
    s.play(0, "wound", on=1)
    s.play(1, "mirror")
    s.play(0, "mirror")
    assert [it for it in log if "plays" not in it] == ["Bo sends wound back to Pip.", "Pip sends wound back to Bo."]


def test_what_a_lost_boss_fight_gives_later_challengers_is_announced():
    s = Scenario()
    s.hero(0, level=10)
    log = logged(s)
    s.do(0, CallBoss())
    s.fight()
    assert any(it.startswith("The Boss wins, ") and it.endswith("Every later challenger gets +4.") for it in log)


def test_a_monster_that_lifts_a_siege_is_seen_off():
    s = Scenario("  a\n  |\nb-E-c-e\n  |\n  d", players=2)
    s.tune(prowlers_from=1)
    for room in "abcd":
        s.monster("rat", room)
    log = logged(s)
    s.end_round()
    assert sum(line.endswith("has no more business here, and leaves.") for line in log) == 1


def test_a_slain_monster_is_not_said_to_leave():
    s = Scenario()
    s.hero(0, level=9)
    log = logged(s)
    s.meet("rat")
    s.fight(6, 1)
    assert any(" wins, " in line for line in log)
    assert not any("leaves" in line for line in log)
