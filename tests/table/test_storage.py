import errno
import os
import re
import subprocess
import sys
import threading
from pathlib import Path, PureWindowsPath

import pytest

from game.cli import main
from game.rules.core.actions import Done
from game.rules.core.options import Options
from game.table import error_reports, start, storage
from game.table.saves import save_list
from tools import kill_test


def sit_down(seed=1, actions=0):
    sitting = start.play(Options(), humans=4, seed=seed)
    for seat in range(actions):
        sitting.act(seat, Done())
    sitting.autosave.finish()
    return sitting


def on_disk():
    """Each file's seed and number of actions."""
    storage.settle()
    games = {path.name: storage.read_save(path).game for path in storage.saves_folder().iterdir()}
    return {name: (game.seed, len(game.record()[1])) for name, game in games.items()}


def fail(code):
    def failing(*_args):
        raise OSError(code, os.strerror(code))

    return failing


@pytest.mark.parametrize("hard_links", [True, False])
def test_the_previous_save_is_kept_and_continuing_does_not_push_it_out(monkeypatch, hard_links):
    if not hard_links:
        monkeypatch.setattr(Path, "hardlink_to", fail(errno.EPERM))
    sit_down(actions=2)
    assert start.resume(storage.autosave_path()).people == (0, 1, 2, 3)
    assert on_disk() == {"autosave.json": (1, 2), "autosave.previous.json": (1, 1)}


def test_an_action_does_not_wait_for_its_own_save_but_the_next_one_does(monkeypatch):
    sitting, disk = sit_down(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _file: disk.wait(30))
    sitting.act(0, Done())
    assert sitting.autosave.busy
    saved_when_taken = []
    sitting.report_to(lambda *_: saved_when_taken.append(b'[0,{"type":"done"}]' in sitting.autosave.path.read_bytes()))
    threading.Timer(0.02, disk.set).start()
    sitting.act(1, next(it for it in sitting.game.legal(1) if it != Done()))
    sitting.autosave.finish()
    assert set(saved_when_taken) == {True}


def test_the_last_save_is_finished_on_exit():
    program = """
import os, time
from game.rules.core.actions import Done
from game.rules.core.options import Options
from game.table import start
sitting = start.play(Options(), 1, seed=1)
os.fsync = lambda file: time.sleep(0.05)
sitting.act(0, Done())
"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
    assert on_disk()["autosave.json"] == (1, 1)


def test_a_full_disk_spoils_no_save_and_saving_resumes_once_there_is_room(monkeypatch):
    sitting = sit_down(actions=1)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", fail(errno.ENOSPC))
        sitting.act(1, Done())
        sitting.autosave.finish()
    assert sitting.autosave.failure.errno == errno.ENOSPC
    assert on_disk() == {"autosave.json": (1, 1), "autosave.previous.json": (1, 0)}
    sitting.act(2, Done())
    assert (on_disk()["autosave.json"], sitting.autosave.failure) == ((1, 3), None)


def test_new_games_demos_and_loads_destroy_no_unfinished_game():
    sit_down(seed=1, actions=1)
    named = save_list.save_as(sit_down(seed=2), "Two")
    sit_down(seed=3)
    start.demo(Options(), seed=4)
    start.resume(named)
    assert {name: found[0] for name, found in on_disk().items()} == {
        "unfinished-1.json": 1,
        "unfinished-1.previous.json": 1,
        "unfinished-2.json": 2,
        "unfinished-3.json": 3,
        named.name: 2,
        "autosave.json": 2,
    }


def test_a_game_that_cannot_be_set_aside_is_not_overwritten_later(monkeypatch):
    sit_down(seed=1)
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "replace", fail(errno.EROFS))
        sitting = sit_down(seed=2)
    assert sitting.autosave.failure.errno == errno.EROFS
    sitting.act(0, Done())
    sitting.autosave.finish()
    assert on_disk() == {"unfinished-1.json": (1, 0), "autosave.json": (2, 1)}


def play_on(*sittings_in_turn):
    for sitting in sittings_in_turn:
        sitting.act(sitting.game.waiting[0], Done())
        sitting.autosave.finish()


def latest():
    return {name: found for name, found in on_disk().items() if not name.endswith(storage.PREVIOUS)}


def test_two_running_copies_keep_a_file_each():
    first, second = sit_down(seed=1), sit_down(seed=2)
    play_on(first, second, first, second, first)
    assert latest() == {"unfinished-1.json": (1, 3), "autosave.json": (2, 2)}
    assert [error_reports.write(KeyError(), it).can_continue for it in (first, second)] == [False, True]


def test_two_copies_that_continue_one_game_keep_both_its_futures():
    first = sit_down(seed=1)
    second = start.resume(storage.autosave_path())
    play_on(second, first, second, second)
    assert latest() == {"autosave.json": (1, 3), "unfinished-1.json": (1, 1)}


def test_a_copy_whose_save_another_has_taken_up_or_deleted_saves_again():
    first, second = sit_down(seed=1), sit_down(seed=2)
    play_on(first)
    third = start.take_up(first.autosave.path)
    play_on(first, second, third, third)
    assert sorted(latest().values()) == [(1, 2), (1, 3), (2, 1)]
    storage.delete_save(third.autosave.path)
    play_on(third)
    assert latest()["autosave.json"] == (1, 4)


@pytest.mark.slow
def test_two_real_programs_that_play_at_once_lose_nothing():
    program = """
import sys
from game.rules.core.options import Options
from game.table import start
print(flush=True)
input()
sitting = start.play(Options(), 0, seed=int(sys.argv[1]))
for count in range(41):
    if count == 40:  # The last actions are taken in turn, since two writes in one instant need one more to mend.
        sitting.autosave.finish()
        print(flush=True)
        input()
    decision = sitting.unasked_decision()
    sitting.act(decision.seat, decision.action)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    with (
        subprocess.Popen([sys.executable, "-c", program, "1"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", program, "2"], **pipes) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.communicate(b"\n", timeout=60)
    assert {(1, 41), (2, 41)} <= set(latest().values())


def test_a_file_that_another_program_has_open_for_a_moment_is_still_replaced(monkeypatch):
    sitting, replace, refusals = sit_down(), Path.replace, iter([True, True])

    def as_on_windows(source, target):
        if next(refusals, False):
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    play_on(sitting)
    assert (sitting.autosave.failure, latest()) == (None, {"autosave.json": (1, 1)})


def test_drafts_of_a_killed_program_are_swept_up():
    sit_down()
    stale, fresh = (storage.saves_folder() / f"autosave.json.{pid}.tmp" for pid in (99_999_998, 99_999_999))
    stale.touch()
    fresh.touch()
    os.utime(stale, (0, 0))
    start.resume(storage.autosave_path())
    assert (stale.exists(), fresh.exists()) == (False, True)


def test_any_name_gives_a_safe_file_of_its_own():
    names = [
        "CON",
        "nul.txt",
        "../../up",
        "a/b",
        "a\\b",
        "a:b",
        "a b.",
        "autosave",
        "x.previous",
        "日本",
        "中国",
        "é" * 999,
    ]
    sitting = sit_down()
    paths = [save_list.save_as(sitting, name) for name in names]
    for path, name in zip(paths, names, strict=True):
        assert path.parent == storage.saves_folder()
        assert re.fullmatch(r"[a-z0-9-]{1,60}\.json", path.name)
        assert PureWindowsPath(path.name).stem.startswith("saved-")
        assert save_list.entry(path).name == name[:200]
    assert set(save_list.paths()) == {*paths, storage.autosave_path()}
    assert save_list.entry(save_list.save_as(sitting, "a\x1b[2J\n\ud800b")).name == "a [2J b"
    assert save_list.entry(save_list.save_as(sitting, "\u200b")).saved


def test_a_name_that_is_taken_is_replaced_only_when_asked():
    path = save_list.save_as(sit_down(seed=1), "Café night")
    with pytest.raises(FileExistsError):
        save_list.save_as(sit_down(seed=2), " CAFE\u0301  night")
    save_list.save_as(sit_down(seed=3), "café night", replacing=True)
    assert [storage.read_save(it).game.seed for it in (path, storage.previous_path(path))] == [3, 1]


@pytest.mark.parametrize("command", [["play", "--load"], ["replay"]])
def test_a_command_names_the_fault_and_the_previous_save_and_leaves_the_file_alone(command, capsys):
    path = sit_down(actions=1).autosave.path
    path.write_bytes(cut := path.read_bytes()[:700])
    assert main([*command, str(path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "cut off" in line
    assert line.endswith(str(storage.previous_path(path)))
    assert path.read_bytes() == cut


def test_a_report_goes_to_a_temporary_folder_when_the_users_own_is_unusable(home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    report = error_reports.write(KeyError("gremlin"), sit_down(seed=9, actions=1))
    assert ("gremlin" in report.path.read_text("utf-8"), report.can_continue) == (True, False)
    assert storage.read_save(report.save).game.seed == 9


@pytest.mark.slow
def test_the_real_program_continues_after_being_killed():
    assert len(kill_test.run(kills=4, seed=4, tables=["quest", "campaign"])) == 4
