"""python -m tools.kill_test [--kills N] [--seed N] [--table NAME]...

Kills the real program at random moments, in each rule set and in a campaign, and has it go on from its files each time.
"""

import argparse
import os
import shutil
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
from game.bots.normal import NormalBot
from game.rules.catalogue import RULE_SETS
from game.rules.game import Game
from game.table.campaign.parties import SavedParty
from game.table.campaign.progress import Campaign
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.saves import save_file
from game.table.table_settings import TableSettings

CAMPAIGN = "campaign"
TABLES = (*RULE_SETS, CAMPAIGN)
_ROOT = Path(__file__).parents[1]
_QUICKEST = '{"kind": "lootlings settings", "animation_speed": 4}'
_LONGEST_PLAY = 0.8
"""Seconds from the step that a kill waits for to the kill."""
_JUST_AFTER = 0.012
"""Half the kills come within this many seconds of a step, which is when it is being written."""
_MOST_STEPS = 6
"""The most steps that a kill waits for. They reach from an adventure's last action into the next adventure."""


class Progress(NamedTuple):
    """All that must not be lost."""

    campaign: Campaign | None
    actions: tuple[bytes, ...]
    """Those of the running game."""
    over: bool = False


class Kill(NamedTuple):
    steps_lost: int
    mid_write: bool
    mid_fight: bool
    between_adventures: bool


class Broken(Exception):
    pass


def run(kills: int, seed: int, tables: Sequence[str]) -> list[Kill]:
    """Raises `Broken` if the files do not load, are not what was played, or are over one step behind."""
    rng, turns = Random(seed), [tables[number % len(tables)] for number in range(kills)]
    with TemporaryDirectory() as folder:
        return [_kill_once(Path(folder, table), table, rng) for table in tqdm(turns, unit=" kills", disable=None)]


def _kill_once(home: Path, table: str, rng: Random) -> Kill:
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(_QUICKEST, "utf-8")
    for draft in home.rglob("*.tmp"):
        draft.unlink()
    arguments = _set_up_campaign(home, rng) if table == CAMPAIGN else _set_up_game(home, table, rng)
    played = [_on_disk(home)[0]]
    for step in _play_until_killed(home, arguments, rng):
        if played[-1].over and table != CAMPAIGN:  # What bots alone play next is a demo, which is never saved.
            break
        if (progress := _after(played[-1], step)) != played[-1]:
            played.append(progress)
    saved, running = _on_disk(home)
    if saved not in played[-2:]:
        raise Broken(
            f"{len(played[-1].actions)} actions were taken, and the files hold {len(saved.actions)}, or others"
        )
    between = table == CAMPAIGN and not (running and running.waiting and saved.actions)
    fighting = bool(running and running.world.state.battle)
    return Kill(int(saved != played[-1]), any(home.rglob("*.tmp")), fighting, between)


def _after(before: Progress, step: bytes) -> Progress:
    match step.split(b" ", 1):
        case b"took" | b"ended" as kind, action:
            return before._replace(actions=(*before.actions, action), over=kind == b"ended")
        case b"sat", actions if int(actions) == len(before.actions):
            return before
        case b"campaign", data if before.campaign:
            campaign = msgspec.json.decode(data, type=Campaign)
            if campaign.attempts == before.campaign.attempts:
                return before._replace(campaign=campaign)
            if campaign.attempts[:-1] == before.campaign.attempts and before.actions:
                return Progress(campaign, ())
    raise Broken(f"after {len(before.actions)} actions, the program went on with {step[:200]!r}")


def _autosave(home: Path) -> Path:
    return home / "saves" / "autosave.json"


def _party_folder(home: Path) -> Path:
    return home / "campaigns" / "party-1"


def _on_disk(home: Path) -> tuple[Progress, Game | None]:
    try:
        if _party_folder(home).exists():
            party = SavedParty.read(_party_folder(home))
            campaign, running = party.campaign, saved.game if (saved := party.running()) else None
        else:
            campaign, running = None, game.loads(_autosave(home).read_bytes()) if _autosave(home).exists() else None
    except (OSError, game.BadFile) as error:
        raise Broken(f"a file does not load: {error}") from error
    actions = tuple(map(msgspec.json.encode, running.record()[1] if running else ()))
    return Progress(campaign, actions, bool(running and not running.waiting)), running


def _set_up_game(home: Path, rules: str, rng: Random) -> list[str]:
    """The arguments that go on with the autosave, or else begin a game."""
    if (running := _on_disk(home)[1]) and running.waiting:
        return ["play", "--humans", "0", "--load", str(_autosave(home))]
    _autosave(home).unlink(missing_ok=True)
    return ["play", "--humans", "0", "--rules", rules, "--length", "sprint", "--seed", str(rng.randrange(10**6))]


def _set_up_campaign(home: Path, rng: Random) -> list[str]:
    """Have a party of bots to continue from the title screen, and often one that is about to end an adventure."""
    folder = _party_folder(home)
    if not folder.exists() or len(SavedParty.read(folder).campaign.attempts) > 1:  # No run may finish the story.
        shutil.rmtree(folder, ignore_errors=True)
        founded = Campaign(seed=rng.randrange(10**6), heroes=()).with_players(seat_players(2, humans=0))
        SavedParty(folder, founded).change(founded)
    party = SavedParty.read(folder)
    campaign, running = party.campaign, _on_disk(home)[1]
    if rng.random() < 0.6 and not campaign.choosing:
        running = running or deal(campaign.options(campaign.ways[0].adventure), campaign.next_seed)
        party.adventure_path.write_bytes(
            save_file.dumps(_all_but_over(running, rng), campaign.players, TableSettings())
        )
    return []


def _all_but_over(running: Game, rng: Random) -> Game:
    last, bot = running, NormalBot()
    while running.waiting:
        last, seat = running.clone(), running.waiting[0]
        running.apply(seat, bot.choose(running.view(seat), running.legal(seat), rng))
    return last


def _play_until_killed(home: Path, arguments: list[str], rng: Random) -> list[bytes]:
    """Each step that the program took."""
    env = os.environ | {"LOOTLINGS_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-m", "tools.witness", *arguments, "--size", "640x360", "--mute"]
    with subprocess.Popen(command, cwd=_ROOT, env=env, stdout=subprocess.PIPE) as program:
        assert program.stdout is not None
        try:
            heard = b"".join(program.stdout.readline() for _ in range(rng.randint(2, _MOST_STEPS)))
            time.sleep(rng.uniform(0, rng.choice((_JUST_AFTER, _LONGEST_PLAY))))
            if program.poll() is not None:
                raise Broken("the program ended, or met an error, before it was killed")
        finally:
            program.kill()
        return (heard + program.stdout.read()).splitlines()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kill_test")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--table", action="append", choices=TABLES)
    args = parser.parse_args()
    try:
        kills = run(args.kills, args.seed, args.table or TABLES)
    except Broken as error:
        print(f"Failed: {error}", file=sys.stderr)
        return 1
    lost = Counter(kill.steps_lost for kill in kills)
    writing, fighting, between = (sum(column) for column in list(zip(*kills, strict=True))[1:])
    print(f"{len(kills)} kills: {lost[0]} lost nothing, and {lost[1]} lost one action.")
    print(f"{writing} came in mid-write, {fighting} in a fight, and {between} between a campaign's adventures.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
