import json

import pytest

import game
from game.rules.actions import Done
from game.rules.options import Options
from game.table import sittings, storage


def edited(change):
    save = json.loads(game.dumps(game.new_game(seed=1)))
    change(save)
    return json.dumps(save).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"\xff\xfe\x00", "not a save"),
        (lambda: b"[" * 100_000, "not a save"),
        (lambda: b'{"volume": 3}', "not a Lootlings save"),
        (lambda: game.dumps(game.new_game(seed=1))[:-40], "cut off"),
        (lambda: edited(lambda save: save.update(format=99)), "newer Lootlings"),
        (lambda: edited(lambda save: save["state"].pop("decks")), "decks"),
        (lambda: edited(lambda save: save["options"].update(rules="chess")), "not 'chess'"),
        (lambda: edited(lambda save: save["state"]["steps"].append({"type": "nap"})), "Unknown step type 'nap'"),
        (lambda: edited(lambda save: save["state"]["heroes"].pop()), "4 heroes"),
        (lambda: edited(lambda save: save["state"]["heroes"][0]["hand"].append("pony#1")), "pony#1"),
        (lambda: edited(lambda save: save["state"]["steps"].insert(0, {"type": "stand"})), "not there"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(data, cause):
    with pytest.raises(game.BadFile, match=cause):
        game.loads(data())


def test_a_save_plays_by_its_own_cards():
    def rename(save):
        for card in save["box"]["cards"].values():
            card["name"] = "Old name"

    view = game.loads(edited(rename)).view(0)
    assert view.card(view.heroes[0].hand[0]).name == "Old name"


def test_every_action_is_saved_with_the_players():
    sitting = sittings.start(Options(players=3), humans=2, seed=1)
    sitting.act(1, Done())
    resumed = sittings.resume(storage.autosave_path())
    assert resumed.game.world.state == sitting.game.world.state
    assert resumed.game.record() == sitting.game.record()
    assert resumed.people == (0, 1)


def test_new_games_and_demos_destroy_no_unfinished_game(home):
    for seed in (1, 2, 3):
        sittings.start(Options(), humans=1, seed=seed)
    sittings.start_demo(Options(), seed=4)
    seeds = {path.name: storage.read_save(path)[0].seed for path in (home / "saves").iterdir()}
    assert seeds == {"unfinished-1.json": 1, "unfinished-2.json": 2, "autosave.json": 3}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "chess"}, "rules must be"),
        ({"players": 1}, "2 to 6 players"),
        ({"length": "epic"}, "length must be"),
        ({"seed": "one"}, "seed must be"),
        ({"packs": ["ponies"]}, "no pack called 'ponies'"),
    ],
)
def test_new_game_names_a_bad_argument(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        game.new_game(**arguments)
