"""A save that loads never crashes the game later."""

import json
import re
import time
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.rules.catalogue import RULE_SETS
from game.rules.core.data import CardId, Position, Seat, Tagged
from game.rules.core.steps import Step
from game.table.chronicle import Chronicle
from game.table.saves import save_file
from tests.sweeps import slow_except
from tests.table.saves.mutations import SEEDED, TABLES, mutated_saves, play_on, resealed

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def spoilt(rules, changes):
    return changed(json.loads((FIXTURES / f"{rules}.json").read_bytes()), changes)


def changed(save, changes):
    """Each change is a dotted path and its new value, or a function of the old one."""
    for path, new in changes.items():
        *way, last = (int(key) if re.fullmatch(r"-?\d+", key) else key for key in path.split("."))
        holder = save
        for key in way:
            holder = holder[next(iter(holder)) if key == "*" else key]
        holder[last] = new(holder[last]) if callable(new) else new
    return save


def nested_gamble(depth):
    return [{"type": "gamble", "needs": 1, "win": nested_gamble(depth - 1)}] if depth else []


@pytest.mark.parametrize(
    ("rules", "path", "new", "cause"),
    [
        ("quest", "options.rules", "chess", "not 'chess'"),
        ("quest", "options.board", "\x1b[2J", "control character"),
        ("quest", "players", lambda old: old[1:], "3 players"),
        ("quest", "players.0.portrait", "../../secret", "not the id of a portrait"),
        ("quest", "players.0.name", "\x1b[2JPip", "control character"),
        ("quest", "players.0.name", "\u200b", "cannot be seen"),
        ("quest", "players.0.name", "x" * 201, "limit of 200"),
        ("quest", "players.0.colour", 6, "colour"),
        ("quest", "players.1.bot", "oracle", "unknown bot"),
        ("quest", "state.heroes", lambda old: old[1:], "3 heroes"),
        ("quest", "state.heroes.0.level", 11, "level must be from 1 to 10"),
        ("quest", "state.heroes.0.health", 5, "health"),
        ("quest", "state.heroes.0.at", [40, 40], "not on the board"),
        ("quest", "state.heroes.0.at", None, "nowhere"),
        ("quest", "state.heroes.0.hand", lambda old: [*old, "pony#1"], "pony#1"),
        ("quest", "state.decks.twist.pile", lambda old: old[1:], "missing, doubled"),
        ("quest", "state.decks", lambda old: old | {"twist": old["monster"], "monster": old["twist"]}, "cannot be in"),
        ("quest", "state.active", -1, "not at the table"),
        ("quest", "state.battle", None, "fight"),
        ("quest", "state.battle.foes", lambda old: old * 2, "twice"),
        ("quest", "state.monsters.0", lambda old: old | {"copy_of": old["card"]}, "no original"),
        ("quest", "state.steps", lambda old: old[:-1], "next turn"),
        ("quest", "state.steps", lambda old: [{"type": "nap"}, *old], "Unknown step type 'nap'"),
        ("quest", "state.steps", lambda old: [{"type": "wandering"}, *old], "another rule set"),
        ("quest", "state.steps", lambda old: [{"type": "share_loot", "cards": [], "order": [0]}, *old], "picks"),
        ("quest", "state.board", {"type": "tabletop"}, "another rule set"),
        ("quest", "state.board.stack", lambda old: old[1:], "a room is missing"),
        ("quest", "state.board.floor.tiles.1.arrows", [], "arrows"),
        ("quest", "state.board.floor.tiles.1.links", ["wall"] * 4, "disagree"),
        ("quest", "opening.heroes.0.at", [0, 1], "in the opening state"),
        ("quest", "decisions.0.0", 3, "in the record"),
        ("quest", "box.cards.*.id", "../x", "regex"),
        ("quest", "box.cards.*.copies", 10**6, "limit of 20,000"),
        ("quest", "box.cards.*.modifiers", [{"stat": "monster_dice", "amount": 999}], "limit of 20"),
        ("quest", "box.cards.*.on_meet", [{"type": "twin"}], "nothing to aim at"),
        ("quest", "box.cards.*.on_meet", [{"type": "draw", "deck": "door"}], "unknown deck"),
        ("quest", "box.cards.*.on_meet", nested_gamble(40), "nested"),
        ("quest", "box.rooms.entrance.entrance", False, "one entrance"),
        ("quest-coop", "state.board.peril.track", 0, "Doom track"),
        ("quest-coop", "state.board.peril.guards", 500, "Tuning.guards must be from 0 to 20"),
        ("quest", "options.length", "epic", "does not fit format 1"),
        ("classic", "state.heroes.0.at", [1, 1], "not on the board"),
        ("grid", "box.plan", None, "do not suit"),
        ("grid", "box.plan.starts", [[1, 1]], "lacks a start"),
        ("grid", "state.board.exit", [9, 9], "not on the board"),
        ("grid", "state.board.face_down", lambda old: [*old, None], "do not fit"),
    ],
)
def test_what_a_save_refers_to_is_checked(rules, path, new, cause):
    with pytest.raises(game.BadFile, match=cause) as refusal:
        game.loads(resealed(spoilt(rules, {path: new})))
    assert str(refusal.value).isprintable()


def test_an_edited_save_is_tried_out_for_what_no_check_foresees():
    save = spoilt("quest", {})
    power = next(card for card in save["box"]["cards"].values() if card.get("powers"))["powers"][0]["id"]
    rooms_power = {"type": "attempt", "use": {"source": "entrance", "seat": 0}, "power": power}
    save["state"]["steps"].insert(-1, rooms_power)
    with pytest.raises(game.BadFile, match="cannot be played on"):
        game.loads(json.dumps(save).encode())


def test_whether_an_edited_save_is_accepted_does_not_depend_on_the_clock(monkeypatch):
    for clock in ("process_time", "perf_counter", "monotonic", "time"):
        monkeypatch.setattr(time, clock, count(step=1000).__next__)
    assert game.loads(json.dumps(spoilt("quest", {})).encode()).waiting
    test_an_edited_save_is_tried_out_for_what_no_check_foresees()


@pytest.mark.parametrize("table", TABLES, ids="-".join)
def test_the_checks_refuse_no_state_of_a_real_game_with_all_its_packs(table):
    rules, mode = table
    played = game.new_game(rules, 4, seed=3, mode=mode, length="quick", packs=RULE_SETS[rules].packs)
    for number in range(20):
        game.loads(game.dumps(play_on(played, 15, "random", number)))


class Errand(Step, Tagged):
    """A new step, whose fields have names that no check has heard of."""

    courier: Seat
    parcels: tuple[tuple[Seat, CardId], ...] = ()
    address: Position | None = None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"courier": 3}, "Errand.courier names a seat that is not at the table"),
        ({"parcels": [[3, "swordfish#1"]]}, "Errand.parcels names a seat"),
        ({"parcels": [[0, "pony#1"]]}, "Errand.parcels names 'pony#1', which is not in the box"),
        ({"address": [40, 40]}, "Errand.address is a place that is not on the board"),
    ],
)
def test_a_new_field_is_checked_from_its_type(fields, cause):
    sound = {"type": "errand", "courier": 2, "parcels": [[0, "swordfish#1"]], "address": [0, 0]}
    game.loads(resealed(spoilt("quest", {"state.steps": lambda old: [*old[:-1], sound, old[-1]]})))
    with pytest.raises(game.BadFile, match=cause):
        game.loads(resealed(spoilt("quest", {"state.steps": lambda old: [*old[:-1], sound | fields, old[-1]]})))


@pytest.mark.parametrize("table", slow_except(TABLES, TABLES[0]), ids="-".join)
@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_a_mutated_save_is_refused_or_plays_on(table, data):
    try:
        loaded = save_file.loads(data.draw(mutated_saves(table)))
    except game.BadFile:
        return
    Chronicle(play_on(play_on(loaded, 15, seed=7), 40, "random", seed=7))
    game.loads(game.dumps(loaded))


@settings(SEEDED, max_examples=60)
@given(st.sampled_from(sorted(FIXTURES.iterdir())), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=3))
def test_a_save_with_bytes_changed_is_refused_or_plays_on(path, where, cut, junk):
    data = path.read_bytes()
    at = round(where * len(data))
    try:
        loaded = save_file.loads(data[:at] + junk + data[at + cut :])
    except game.BadFile:
        return
    play_on(loaded, 10)
