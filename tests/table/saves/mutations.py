"""Saves from real games, and ways to spoil them."""

import json
from copy import deepcopy
from functools import cache
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

import game
from game.bots import BOTS
from game.rules.catalogue import COOP_RULE_SETS, RULE_SETS
from game.table.players import seat_players
from game.table.saves import save_file, save_text

SEEDED = settings(
    derandomize=True, database=None, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
TABLES = [(rules, "versus") for rules in RULE_SETS] + [(rules, "coop") for rules in COOP_RULE_SETS]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 5, 6, 9, 10, 11, 20, 999, 10**6, -(10**6), 2**64]
ODD_TEXTS = ["", " ", "{hero}", "%s", "../../x", "\x1b[2J", "\0", "\u200b", "\u0301", "é" * 200, "?door", "a#1"]
ODD_VALUES = [None, True, False, 1.5, [], {}, [0, 0], [99, 99], *ODD_NUMBERS[:3], "x"]


def play_on(played, decisions, bot="normal", seed=0):
    player, rng = BOTS[bot](), Random(seed)
    for _ in range(decisions):
        if played.waiting:
            seat = played.waiting[0]
            played.apply(seat, player.choose(played.view(seat), played.legal(seat), rng))
    return played


@cache
def sound_saves(table, decisions=120):
    """The last moment at each kind of step."""
    rules, mode = table
    played, moments = game.new_game(rules, 3, seed=1, mode=mode, length="quick"), {}
    for number in range(decisions):
        moments[type(played.step)] = played.clone()
        play_on(played, 1, "random" if number % 4 == 0 else "normal", number)
    return [save_file.dumps(moment, seat_players(3, humans=0)) for moment in moments.values()]


def places(holder, label=""):
    """Each value's holder and key, and the name of the field that it lies in."""
    for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
        name = key if isinstance(key, str) else label
        yield holder, key, name
        if isinstance(value, dict | list):
            yield from places(value, name)


def mutate(save, pick):
    """`pick` chooses from a list. Each field is as likely as another, or the decks would get most of the changes."""
    part = pick(["state"] * 6 + ["box"] * 3 + ["opening", "decisions", "players", "options", None])
    fields = {}
    for holder, key, name in places(save[part]) if isinstance(save.get(part), dict | list) else ():
        if holder is not save[part] or part != "box":
            is_design = isinstance(holder[key], dict) and "id" in holder[key]
            fields.setdefault("design" if is_design else name, []).append((holder, key))
    kin = fields[pick(sorted(fields))] if fields else [(save, key) for key in save]
    holder, key = pick(kin)
    old, way = holder[key], pick(["alike", "alike", "swap", "swap", "move", "copy", "drop", "odd"])
    others = [place for found in fields.values() for place in found if type(place[0][place[1]]) is type(old)]
    other_holder, other_key = pick(others if others and pick([False, True]) else kin)
    if way == "swap":
        holder[key], other_holder[other_key] = deepcopy(other_holder[other_key]), deepcopy(old)
    elif way == "move" and isinstance(holder, list) and isinstance(other_holder, list):
        other_holder.insert(other_key, deepcopy(holder.pop(key)))
    elif way == "copy":
        holder[key] = deepcopy(other_holder[other_key])
    elif way == "drop":
        del holder[key]
    else:
        holder[key] = deepcopy(pick(ODD_VALUES if way == "odd" else _alike(old)))


def _alike(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return ODD_NUMBERS
    if isinstance(value, list):
        return [[], value[::-1], value * 2, value[1:], value[:-1]]
    return ODD_TEXTS if isinstance(value, str) else ODD_VALUES


@st.composite
def mutated_saves(draw, table):
    rng = draw(st.randoms(use_true_random=True))  # Hypothesis seeds it, and so the choices spread evenly.
    save = json.loads(rng.choice(sound_saves(table)))
    for _ in range(draw(st.integers(1, 2))):
        mutate(save, rng.choice)
    return json.dumps(save).encode()


def resealed(save):
    """As if the game had written it, so that no rehearsal stands in for a check."""
    return save_text.sealed(json.dumps({key: value for key, value in save.items() if key != "seal"}).encode())
