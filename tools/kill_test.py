"""python -m tools.kill_test [--kills N] [--seed N] [--rules NAME]...

Kills the real `lootlings play` at random moments, and has it continue from its autosave each time.
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
from tqdm import tqdm

import game
from game.cli import main as lootlings
from game.rules.catalogue import RULE_SETS
from game.rules.core.actions import Action
from game.rules.core.events import Event
from game.rules.game import Decision, Game, Watcher
from game.table.sitting import Sitting

_ROOT = Path(__file__).parents[1]
_WITNESSED = "--witnessed"
_QUICKEST = '{"kind": "lootlings settings", "animation_speed": 4}'
_LONGEST_PLAY = 0.8
"""Seconds from the first action of a run to its kill."""
_JUST_AFTER = 0.012
"""Half the kills come within this many seconds of an action, which is when the save is being written."""


class Kill(NamedTuple):
    actions_lost: int
    mid_write: bool
    mid_fight: bool


class Broken(Exception):
    pass


def run(kills: int, seed: int, rule_sets: Sequence[str]) -> list[Kill]:
    """Raises `Broken` if a save does not load, is not the game that was played, or is over one action behind."""
    rng, results = Random(seed), []
    with TemporaryDirectory() as folder:
        homes = {rules: Path(folder, rules) for rules in rule_sets}
        for number in tqdm(range(kills), unit=" kills", disable=None):
            rules = rule_sets[number % len(rule_sets)]
            results.append(_kill_once(homes[rules], rules, rng))
    return results


def _kill_once(home: Path, rules: str, rng: Random) -> Kill:
    save = home / "saves" / "autosave.json"
    before = game.loads(save.read_bytes()) if save.exists() else None
    earlier = before.record()[1] if before and before.waiting else []
    new_game = ["--rules", rules, "--length", "sprint", "--seed", str(rng.randrange(10**6))]
    flags = ["--load", str(save)] if earlier else new_game
    for draft in save.parent.glob("*.tmp"):
        draft.unlink()
    lines = _play_until_killed(home, flags, rng)
    if lines[0] != b"%d" % len(earlier):
        raise Broken(f"the save held {len(earlier)} actions, and the program went on from {lines[0].decode()}")
    taken = [*map(msgspec.json.encode, earlier), *lines[1:]]
    try:
        after = game.loads(save.read_bytes())
    except (OSError, game.BadFile) as error:
        raise Broken(f"the autosave does not load: {error}") from error
    saved = [msgspec.json.encode(decision) for decision in after.record()[1]]
    if saved not in (taken, taken[:-1]):
        raise Broken(f"{len(taken)} actions were taken, and the save holds {len(saved)}, or others")
    return Kill(len(taken) - len(saved), any(save.parent.glob("*.tmp")), after.world.state.battle is not None)


def _play_until_killed(home: Path, flags: list[str], rng: Random) -> list[bytes]:
    """The number of actions that the program began with, and then each that it took."""
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(_QUICKEST, "utf-8")
    env = os.environ | {"LOOTLINGS_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    play = ["play", *flags, "--humans", "0", "--size", "640x360", "--mute"]
    command = [sys.executable, "-m", "tools.kill_test", _WITNESSED, *play]
    with subprocess.Popen(command, cwd=_ROOT, env=env, stdout=subprocess.PIPE) as program:
        assert program.stdout is not None
        try:
            heard = program.stdout.readline() + program.stdout.readline()
            time.sleep(rng.uniform(0, rng.choice((_JUST_AFTER, _LONGEST_PLAY))))
        finally:
            program.kill()
        lines = (heard + program.stdout.read()).splitlines()
    if len(lines) < 2:
        raise Broken("the program ended, or met an error, before it took an action")
    return lines


def _witnessed(argv: list[str]) -> int:
    """The program as it is, but that it prints each action as soon as the rules have taken it."""
    from game.ui.app import App

    sit, apply, played = Sitting.__init__, Game.apply, []

    def sit_and_tell(self: Sitting, sat_at: Game, *args: object, **named: object) -> None:
        sit(self, sat_at, *args, **named)  # type: ignore[arg-type]
        played.append(sat_at)
        os.write(1, b"%d\n" % len(sat_at.record()[1]))

    def apply_and_tell(self: Game, seat: int, action: Action, watch: Watcher | None = None) -> list[Event]:
        events = apply(self, seat, action, watch)
        if self in played:
            os.write(1, msgspec.json.encode(Decision(seat, action)) + b"\n")
        return events

    def run_unguarded(self: App) -> None:
        """An error must end the run, and not wait on the screen for a player."""
        self.recover = None
        run_app(self)

    run_app = App.run
    Sitting.__init__, Game.apply, App.run = sit_and_tell, apply_and_tell, run_unguarded  # type: ignore[method-assign,assignment]
    return lootlings(argv)


def main() -> int:
    if sys.argv[1:2] == [_WITNESSED]:
        return _witnessed(sys.argv[2:])
    parser = argparse.ArgumentParser(prog="python -m tools.kill_test")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", action="append", choices=list(RULE_SETS))
    args = parser.parse_args()
    try:
        kills = run(args.kills, args.seed, args.rules or list(RULE_SETS))
    except Broken as error:
        print(f"Failed: {error}", file=sys.stderr)
        return 1
    lost = Counter(kill.actions_lost for kill in kills)
    print(f"{len(kills)} kills: {lost[0]} lost nothing, and {lost[1]} lost one action.")
    print(f"{sum(it.mid_write for it in kills)} came in mid-write, and {sum(it.mid_fight for it in kills)} in a fight.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
