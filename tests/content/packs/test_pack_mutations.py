"""Whatever is done to a pack, it gives a game that bots can play, or `BadFile`."""

import shutil
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import game
from game.content.files import data_root, printable
from game.content.packs.pack_files import read_pack
from game.text.cards.faces import rules_text
from tests.content.packs.oddities import odd_card, play, table

EXAMPLE = data_root() / "examples" / "office"
TABLES = st.sampled_from([("quest", "versus"), ("quest", "coop"), ("classic", "versus"), ("grid", "versus")])
WORDS = st.sampled_from(["type", "id", "name", "deck", "amount", "when", "perish", "door", "{0}", "a#1", "\x1b", ""])
VALUES = st.recursive(
    WORDS | st.text(max_size=5) | st.integers(-3, 30) | st.integers() | st.booleans() | st.just(1.5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def seeded(examples):
    checks = list(HealthCheck)
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=checks)


def plays_or_is_refused(pack, rules, mode, decisions):
    try:
        dealt = game.new_game(rules, 3, seed=1, mode=mode, length="quick", packs=[pack])
    except game.BadFile as error:
        message = str(error)
    else:
        message = "".join(card.name + rules_text(card) for card in dealt.world.box.cards.values() if "__" in card.id)
        play(play(dealt, "random", decisions), "normal", decisions // 4)
    assert printable(line := message.replace("\n", " ")) == line


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@seeded(50)
@given(st.integers(0, 1000), st.none() | VALUES, TABLES)
def test_any_value_in_any_field(place, value, rules):
    cards = {kind: entries[0] for kind, entries in tomllib.loads((EXAMPLE / "cards.toml").read_text("utf-8")).items()}
    spots = [spot for card in cards.values() for spot in places(card)]
    holder, key = spots[place % len(spots)]
    if value is None:
        del holder[key]
    else:
        holder[key] = value
    with TemporaryDirectory() as folder:
        (Path(folder) / "cards.toml").write_text("".join(table(*card) for card in cards.items()), "utf-8")
        plays_or_is_refused(folder, *rules, decisions=12)


@seeded(40)
@given(st.sampled_from(sorted(EXAMPLE.rglob("*.*"))), st.integers(0, 900), st.integers(0, 9), st.binary(max_size=3))
def test_any_bytes_in_any_file(file, at, cut, added):
    with TemporaryDirectory() as folder:
        pack, data = shutil.copytree(EXAMPLE, Path(folder) / "office"), file.read_bytes()
        at %= len(data)
        (pack / file.relative_to(EXAMPLE)).write_bytes(data[:at] + added + data[at + cut :])
        plays_or_is_refused(pack, "quest", "versus", decisions=4)


@seeded(10)
@given(st.integers(0, 10**6), TABLES)
def test_any_effects_that_are_let_through(seed, rules):
    rng, kept = Random(seed), []
    with TemporaryDirectory() as folder:
        for number in range(20):
            (file := Path(folder) / f"{number}.toml").write_text(odd_card(rng, number), "utf-8")
            with suppress(game.BadFile):
                kept.append(read_pack(file).path)
            if file not in kept:
                file.unlink()
        assert kept
        plays_or_is_refused(folder, *rules, decisions=200)
