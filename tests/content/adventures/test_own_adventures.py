"""Making an adventure as the guide says, and finding it again."""

import json
import re
import shutil

import pytest

import game
from game.cli import main
from game.cli.check_adventures import PASSED
from game.content.adventures import library
from game.table.dealing import packs_folder
from tests.adventure_workshop import GIDS, LATE, WORDS, objective, write
from tests.program import ROOT


def started(folder):
    assert main(["new", str(folder), "--adventure"]) == 0
    return folder / "adventures" / "lost_cat.tmx"


def test_a_new_adventure_is_played_with_its_packs_boss_by_any_of_its_paths(tmp_path):
    path = started(tmp_path / "mine")
    for named in (tmp_path / "mine", path, path.with_suffix(".toml")):
        dealt = game.new_game(seed=1, adventure=named)
        assert (dealt.options.mode, dealt.world.state.board.boss) == ("coop", "mine__the_vet#1")
    assert dealt.world.card("mine__the_vet#1").lines.gloat == "Wear the cone for ten days."


def test_the_guides_objectives_work_on_the_example(tmp_path, capsys):
    path = started(tmp_path / "mine")
    idol = f'<object id="9" name="The Fish" gid="{GIDS["idol"]}" x="328" y="504" width="48" height="48"/>'
    path.write_text(path.read_text("utf-8").replace("</objectgroup>", f"{idol}</objectgroup>"), "utf-8")
    (block,) = re.findall(r"(?s)```toml\n(.*?)```", (ROOT / "docs/making-adventures.md").read_text("utf-8"))
    script = path.with_suffix(".toml")
    script.write_text(script.read_text("utf-8").rpartition("[[objective]]")[0] + block, "utf-8")
    capsys.readouterr()
    assert main(["check", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["kind"], report["summary"]["props"]["idol"]) == ("adventure", 1)


def test_an_installed_packs_adventures_are_offered_and_found_by_name():
    path = started(packs_folder() / "mine")
    broken = write(packs_folder() / "other" / "adventures", "E-a", objectives=[LATE])
    offers = {offer.key: offer for offer in library.offers(packs_folder())}
    assert list(offers) == [*library.shipped_maps(), str(path), str(broken)]
    assert [key for key, offer in offers.items() if offer.trouble] == [str(broken)]
    assert game.new_game(seed=1, adventure="lost_cat").world.box.adventure.title == "Lost Cat"


def test_a_save_outlives_its_adventures_files(tmp_path):
    dealt = game.new_game(seed=1, adventure=started(tmp_path / "mine"))
    shutil.rmtree(tmp_path / "mine")
    assert game.loads(game.dumps(dealt)).world.box.adventure == dealt.world.box.adventure


def test_check_lists_every_fault_of_a_packs_adventures(tmp_path, capsys):
    started(tmp_path / "mine")
    write(tmp_path / "mine" / "adventures", "E-a-", objectives=(objective("hled x", "gold 1"), LATE, LATE))
    assert main(["check", str(tmp_path / "mine")]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2


def test_a_packs_boss_joins_coop_only(tmp_path):
    started(tmp_path / "mine")
    boxes = [game.new_game(mode=mode, packs=[tmp_path / "mine"]).world.box for mode in ("coop", "versus")]
    assert ["mine__the_vet" in box.cards for box in boxes] == [True, False]


def test_simulate_takes_an_adventure_but_not_in_grid(capsys):
    flags = ["simulate", "--adventure", "two_keys", "--games", "1", "--players", "2", "--seed", "1", "--json"]
    assert main(flags) == 0
    assert json.loads(capsys.readouterr().out)["finished"] == 1
    assert main([*flags, "--rules", "grid"]) == 2


def test_the_example_passes_with_no_note_and_check_says_so(tmp_path, capsys):
    path = started(tmp_path / "mine")
    for named in (tmp_path / "mine", path):
        capsys.readouterr()
        assert main(["check", str(named)]) == 0
        said = capsys.readouterr().out
        assert said.splitlines()[-1] == PASSED and "notes:" not in said and "[]" not in said


@pytest.mark.parametrize("suffix", [".tmx", ".toml"])
@pytest.mark.parametrize("renamed", [True, False], ids=["renamed", "deleted"])
def test_a_file_without_its_partner_is_refused_and_the_stray_is_named(tmp_path, capsys, suffix, renamed):
    moved = started(tmp_path / "mine").with_suffix(suffix)
    moved.rename(moved.with_stem("dog") if renamed else tmp_path / "elsewhere")
    (left,) = moved.parent.glob("lost_cat.*")
    for command in (["check"], ["simulate", "--games", "1", "--adventure"]):
        for named in (tmp_path / "mine", left):
            assert main([*command, str(named)]) == 2
            (said,) = capsys.readouterr().err.splitlines()
            assert "need one name" in said and left.name in said and (f"dog{suffix}" in said) == renamed


def test_simulate_tells_how_often_and_when_each_objective_was_met(tmp_path, capsys):
    objectives = (
        objective("round 2", "break_crown"),
        objective("round 2", "gold 1", when="round_ends", times=3),
        objective("round 90", "break_crown", unless="doom 2"),
    )
    path = write(tmp_path, "E-a-b", objectives=objectives, words=WORDS.replace("normal = 20", "normal = 4"))
    flags = ["simulate", "--adventure", str(path), "--games", "2", "--players", "2", "--seed", "1"]
    assert main([*flags, "--json"]) == 0
    tallies = json.loads(capsys.readouterr().out)["objectives"]
    found = [(it["crown"], it["met"], it["failed"], it["median_round"]) for it in tallies]
    assert found == [(True, 2, 0, 2), (False, 2, 0, 2), (True, 0, 2, None)]
    assert main(flags) == 0
    said = capsys.readouterr().out
    assert [line.split()[:3] for line in said.splitlines()[-3:]] == [["100%", "0%", "2"]] * 2 + [["0%", "100%", "-"]]
    assert "Wins" not in said


def test_an_adventure_in_versus_is_refused_and_not_changed_to_coop(capsys):
    flags = ["simulate", "--adventure", "two_keys", "--games", "1", "--players", "2", "--mode"]
    assert main([*flags, "versus"]) == 2
    assert "--mode versus" in capsys.readouterr().err
    assert main([*flags, "coop"]) == 0
