"""The public surface, a fact a line. After adding to it: `python -m tests.api.surface`, which only ever adds lines."""

import argparse
import inspect
import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import msgspec

import game
from game.bots import BOTS
from game.cli import main, make_parser, measuring
from game.content.cards.card_files import BUILT_IN_PACKS

ROOT = Path(__file__).parents[2]
PROMISES = Path(__file__).with_name("promises.txt")

MEMBERS = {
    "Game": "waiting winners round seed legal why_not apply clone view",
    "View": "seat round active waiting winners options rules heroes monsters monsters_at battle card strength "
    "boss_distance tally weigh foresee why_not after redeal",
    "View.options": "rules players mode length difficulty",
    "View.rules": "has_health has_gold has_moves has_fight_dice has_boss has_plan",
    "View.heroes[n]": "level health moves gold at alive hand carried worn roles curses crossed_by",
    "View.monsters[n]": "card at attached",
    "View.battle": "fighter helpers heroes foes boss",
    "View.tally()": "heroes monsters margin odds",
    "View.tally().heroes": "total",
    "IllegalAction": "refusal",
}
DESIGN_FIELDS = {
    "MonsterCard": "level treasure",
    "Gear": "value bonus slot big",
    "Companion": "value bonus slot big",
    "OneShot": "value",
    "Role": "kind trait",
}
PRIVATE_PARAMETERS = {
    "game.new_game": ("looks", "watch"),
    "game.dumps": ("players", "table_settings", "name"),
    "View.tally": ("with_helper",),
    "View.weigh": ("helpers",),
}
KEYED_BY_DATA = ("wins_by_bot", "traits")


def surface():
    return {*_names(), *_members(), *_values(), *_flags("lootlings", make_parser()), *_json()}


def _names():
    for name in game.__all__:
        yield f"game.{name}"
        if inspect.isfunction(value := getattr(game, name)):
            yield from _signature(f"game.{name}", value)
    yield from _signature("Bot.choose", game.Bot.choose)
    for error in (game.BadFile, game.IllegalAction):
        yield f"{error.__name__} is a ValueError: {issubclass(error, ValueError)}"
    yield from (f"Refusal.{it.name} is {it.value!r}" for it in game.Refusal)
    yield from (f"bot {name}" for name in BOTS)
    yield from (f"game.bots.BOTS[{name!r}]() can choose: {callable(kind().choose)}" for name, kind in BOTS.items())
    yield from (f"pack {name}" for name in BUILT_IN_PACKS)


def _signature(owner, function):
    parameters = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    public = [it for it in parameters if it.name not in PRIVATE_PARAMETERS.get(owner, ())]
    needed = [it.name for it in parameters if it.default is it.empty and it.kind is not it.VAR_POSITIONAL]
    yield f"{owner} needs ({', '.join(needed)})"
    for place, it in enumerate(public):
        where = "by keyword" if it.kind is it.KEYWORD_ONLY else f"at {place}"
        yield f"{owner} takes {it.name} {where}" + f", default {it.default!r}" * (it.default is not it.empty)


def _members():
    played = game.new_game(seed=1)
    while not (view := played.view(0)).battle:
        seat = played.waiting[0]
        played.apply(seat, BOTS["normal"]().choose(played.view(seat), played.legal(seat), Random(0)))
    holders = {
        "Game": played,
        "View": view,
        "View.options": view.options,
        "View.rules": view.rules,
        "View.heroes[n]": view.heroes[0],
        "View.monsters[n]": view.monsters[0],
        "View.battle": view.battle,
        "View.tally()": view.tally(),
        "View.tally().heroes": view.tally().heroes,
        "IllegalAction": game.IllegalAction(0, None, game.Refusal.NOT_NOW),
    }
    for owner, names in MEMBERS.items():
        for name in names.split():
            if callable(value := getattr(holders[owner], name)):
                yield from _signature(f"{owner}.{name}", value)
            else:
                yield f"{owner}.{name}"
    for kind in game.cards.__all__:
        public = {"id", "name", "deck", "tags", *DESIGN_FIELDS.get(kind, "").split()}
        yield from (f"cards.{kind}.{it}" for it in public.intersection(getattr(game.cards, kind).__struct_fields__))


def _values():
    for module in (game.actions, game.events):
        for name in module.__all__:
            owner, kind = f"{module.__name__.removeprefix('game.')}.{name}", getattr(module, name)
            yield owner
            if not (inspect.isclass(kind) and issubclass(kind, msgspec.Struct)) or kind is game.events.Event:
                continue
            if tag := kind.__struct_config__.tag:
                yield f"{owner} has {kind.__struct_config__.tag_field} {tag!r}"
            fields = msgspec.structs.fields(kind)
            if module is game.actions:  # Programs make actions, but only read events.
                yield f"{owner} needs ({', '.join(it.name for it in fields if it.required)})"
                yield from (f"{owner}.{it.name} defaults to {it.default!r}" for it in fields if not it.required)
            for place, field in enumerate(fields):
                yield from (f"{owner}.{field.encode_name} at {place} holds {it}" for it in _types(field.type))


def _types(hint):
    """Each alternative, spelt alike in every version of Python."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _types(parts[0])
    if origin in (Union, UnionType):
        return [name for part in parts for name in _types(part)]
    if origin is Literal:
        return list(map(repr, parts))
    if origin:
        return [f"{origin.__name__}[{', '.join('|'.join(_types(part)) for part in parts)}]"]
    return ["..." if hint is ... else hint.__name__]


def _flags(command, parser):
    needed = []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from _flags(f"{command} {name}", subparser)
            continue
        for flag in action.option_strings or [action.metavar]:
            needed += [flag] * action.required
            repeats = isinstance(action, argparse._AppendAction) or action.nargs == "+"
            yield f"{command} {flag} {'is a switch' if action.nargs == 0 else 'repeats' if repeats else 'has a value'}"
            yield from (f"{command} {flag} {choice}" for choice in action.choices or ())
            if action.default not in (None, False, [], argparse.SUPPRESS):
                yield f"{command} {flag} defaults to {action.default}"
    yield f"{command} needs ({', '.join(needed)})"


def _json():
    yield from (f"bench --json: {name}" for name in measuring.Figures.__struct_fields__)  # test_bench.py looks inside.
    with TemporaryDirectory() as folder:
        trace, save, settings = (Path(folder, name) for name in ("trace", "save.json", "settings.json"))
        words = ("--games", 1, "--players", 2, "--length", "sprint", "--seed", 1, "--trace", trace)
        yield from _keys("simulate --json: ", _printed("simulate", *words))
        line = json.loads(trace.read_bytes().splitlines()[0])
        yield from _keys("trace: ", line | {"events": []})
        save.write_bytes(game.dumps(game.new_game(seed=1)))
        yield from (f"save: {name}" for name in json.loads(save.read_bytes()))
        settings.write_bytes(b'{"kind": "lootlings settings"}')
        maps = (ROOT / "maps/rooms/forge.tmx", ROOT / "maps/boards/crossroads.tmx")
        for path in (save, settings, *maps, ROOT / "examples/office", ROOT / "examples/office/cards.toml"):
            found = _printed("check", path)
            yield from (f"check --json: {name}" for name in found)
            yield from (f"check --json: {found['kind']} summary.{name}" for name in found["summary"])


def _printed(*words):
    with redirect_stdout(io.StringIO()) as out:
        assert main([*map(str, words), "--json"]) == 0
    return json.loads(out.getvalue())


def _keys(prefix, value):
    for name, inner in value.items():
        yield prefix + name
        if isinstance(inner, dict) and name in KEYED_BY_DATA:
            inner = list(inner.values())
        if isinstance(inner, dict):
            yield from _keys(f"{prefix}{name}.", inner)
        elif isinstance(inner, list) and inner and isinstance(inner[0], dict):
            yield from _keys(f"{prefix}{name}[].", inner[0])


def promises():
    return set(PROMISES.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PROMISES.write_text("".join(f"{line}\n" for line in sorted(promises() | surface())), "utf-8", newline="\n")
