"""What co-op adds to a save comes back whole, and is checked."""

import json
from functools import cache

import pytest

import game
from game.rules.core.actions import Done, Fight, Invoke, Pass, Pick
from game.rules.fight.stand import DiceLie
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop.knacks import ChoosingKnacks, Peeking
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.turn import Turn
from tests.table.saves.mutations import resealed
from tests.table.saves.test_save_checks import changed


def go_on(played):
    """Take one decision, which plays no card."""
    legal = played.legal(played.waiting[0])
    played.apply(played.waiting[0], next((it for it in (Fight(), Pass(), Done()) if it in legal), legal[0]))


def dealt():
    return game.new_game(players=3, seed=1, mode="coop")


def first_turn():
    played = dealt()
    while not isinstance(played.step, Turn):
        go_on(played)
    return played


def peeking():
    played = dealt()
    looker = played.world.state.first
    while not isinstance(played.step, Turn):
        picks = [it for it in played.legal(played.waiting[0]) if isinstance(it, Pick)]
        wanted = [it for it in picks if it.card.startswith("keyhole") == (played.waiting[0] == looker)]
        played.apply(played.waiting[0], wanted[0]) if wanted else go_on(played)
    played.apply(looker, Invoke("keyhole"))
    return played


def last_stand():
    played = first_turn()
    played.world.heroes[played.waiting[0]].level = 10
    played.apply(played.waiting[0], CallBoss())
    return played


def assert_it_comes_back(played):
    loaded = game.loads(game.dumps(played))
    assert (loaded.world.state, type(loaded.world.rules)) == (played.world.state, type(played.world.rules))
    assert [loaded.legal(seat) for seat in loaded.waiting] == [played.legal(seat) for seat in played.waiting]


def test_a_save_comes_back_at_each_pick_of_a_knack():
    played, picks = dealt(), 0
    while isinstance(played.step, ChoosingKnacks):
        assert_it_comes_back(played)
        go_on(played)
        picks += 1
    assert picks == 3


def test_a_save_comes_back_in_the_middle_of_a_look_behind_a_door():
    assert isinstance(peeking().step, Peeking)
    assert_it_comes_back(peeking())


def test_a_save_comes_back_at_each_decision_of_the_last_stand_and_after_it():
    played, rolled = last_stand(), set()
    while dungeon(played.world).last_stand:
        assert_it_comes_back(played)
        if isinstance(played.step, DiceLie):
            rolled.add(played.world.battle.fighter)
        go_on(played)
    assert rolled == {0, 1, 2}
    assert_it_comes_back(played)


MOMENTS = {
    "picking": dealt,
    "turn": first_turn,
    "peeking": peeking,
    "duel": last_stand,
    "versus": lambda: game.new_game(seed=1),
}


@cache
def saved(moment):
    return game.dumps(MOMENTS[moment]())


@pytest.mark.parametrize(
    ("moment", "path", "new", "cause"),
    [
        ("turn", "state.board.boss", None, "its Boss does not suit the mode"),
        ("turn", "state.board.boss", "pony#1", "'pony#1', which is not in the box"),
        ("turn", "state.board.boss", "swordfish#1", "'swordfish#1' cannot be the Boss"),
        ("turn", "state.board.crowns", 3, "crowns must be from 0 to 2"),
        ("turn", "state.board.helps", [3], "helps names a seat that is not at the table"),
        ("turn", "state.board.shoved", [-1], "shoved names a seat that is not at the table"),
        ("turn", "state.board.hints.0.at", [9, 9], "a face-down room lies where no exit leads"),
        ("turn", "state.board.hints", lambda old: old * 2, "a face-down room lies where no exit leads"),
        ("turn", "state.board.hints.0.kind", "cosy", "cosy"),
        ("turn", "state.board.last_stand", {"champion": 0, "weakened": False}, "Last Stand does not agree"),
        ("turn", "state.heroes.0.knack", None, "is missing, doubled"),
        ("turn", "box.tuning.duel_dice", 500, "duel_dice must be from 0 to 20"),
        ("turn", "box.tuning.explore_cost", 0, "explore_cost must be from 1 to 3"),
        ("turn", "box.tuning.last_stand", False, "names an unknown deck, 'boss'"),
        ("turn", "box.cards.keyhole.deck", "treasure", "keyhole"),
        ("turn", "box.cards.granny_grudge.weakness.measure", "manners", "manners"),
        ("turn", "box.cards.granny_grudge.weakness.dice", 500, "dice must be from"),
        ("turn", "box.cards.granny_grudge.prowlers", 500, "prowlers must be from"),
        ("turn", "box.cards.granny_grudge.each_round", [{"type": "twin"}], "nothing to aim at"),
        ("turn", "box.cards.granny_grudge.lines.fall", "\x1b[2J", "control character"),
        ("duel", "state.board.last_stand", None, "Last Stand does not agree"),
        ("duel", "state.board.last_stand.champion", 3, "champion names a seat that is not at the table"),
        ("duel", "state.board.last_stand.lost", [7], "lost names a seat that is not at the table"),
        ("picking", "state.steps.0.cards", ["swordfish#1"], "'swordfish#1' cannot be a knack"),
        ("picking", "state.steps.0.cards", lambda old: old * 2, "do not lie face up"),
        ("peeking", "state.steps.0.rooms", [[9, 9]], "a door that is looked behind is not there"),
        ("peeking", "state.steps.0.rooms", [[0, 0]], "a door that is looked behind is not there"),
        ("versus", "state.board.boss", "swordfish#1", "cannot be the Boss"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(moment, path, new, cause):
    with pytest.raises(game.BadFile, match=cause) as refusal:
        game.loads(resealed(changed(json.loads(saved(moment)), {path: new})))
    assert str(refusal.value).isprintable()


def test_a_boss_that_was_never_turned_up_is_refused():
    save = json.loads(saved("turn"))
    save["state"]["board"]["boss"] = save["state"]["decks"]["boss"]["pile"][0]
    with pytest.raises(game.BadFile, match="the Boss is neither waiting nor in play"):
        game.loads(resealed(save))


def test_a_knack_in_the_hand_is_refused():
    save = json.loads(saved("turn"))
    hero = save["state"]["heroes"][0]
    hero["hand"].append(hero.pop("knack"))
    with pytest.raises(game.BadFile, match="cannot be in a hand"):
        game.loads(resealed(save))


def test_another_card_in_a_knacks_place_is_refused():
    save = json.loads(saved("turn"))
    hero = save["state"]["heroes"][0]
    save["state"]["decks"]["knack"]["discards"].append(hero["knack"])
    hero["knack"] = hero["hand"].pop()
    with pytest.raises(game.BadFile, match="cannot be a knack"):
        game.loads(resealed(save))


def test_a_door_that_promises_more_rooms_of_a_kind_than_are_left_is_refused():
    save = json.loads(saved("turn"))
    for room in save["box"]["rooms"].values():
        room.pop("deal", None)
    save["state"]["board"]["hints"][0]["kind"] = "deal"
    with pytest.raises(game.BadFile, match="a face-down room is not in the stack"):
        game.loads(resealed(save))
