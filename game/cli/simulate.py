"""play bot games with no window, and report on them"""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from game.cli.flags import whole_number
from game.cli.game_flags import add_bots_flag, add_game_flags, bots_for, game_options
from game.cli.output import CannotWrite, print_json, say, warn
from game.content.files import printable
from game.table.dealing import fresh_seed
from game.table.simulation.bot_games import Match, Result, Summary, play_all, summarise

_OF_RIVALS = ("Wins in turn order", "Wins by bot", "Behind at half time", "Winners who were")
"""The rows that compare winners with losers, which say nothing of a party that wins or loses as one."""


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    parser.add_argument("--games", type=whole_number(1), default=100, metavar="N", help="default 100")
    add_bots_flag(parser)
    parser.add_argument("--jobs", type=whole_number(1), default=1, metavar="N", help="processes to use")
    parser.add_argument("--max-rounds", type=whole_number(1), default=200, metavar="N", help="default 200")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--trace", type=Path, metavar="FILE", help="write every action and event as JSON Lines")


def run(args: argparse.Namespace) -> int:
    options = game_options(args)
    bots = bots_for(args, options.players)
    seed = fresh_seed() if args.seed is None else args.seed
    traced = args.trace is not None
    matches = [Match(n, seed + n, options, bots, args.max_rounds, traced) for n in range(args.games)]
    with _open_trace(args.trace) if traced else nullcontext() as trace:
        report = summarise(_played(matches, args.jobs, trace), options, bots)
    if args.json:
        print_json(report)
    else:
        say(_readable(report, seed, options.mode == "coop"))
    return 1 if report.errors else 0


@contextmanager
def _open_trace(path: Path) -> Iterator[Callable[[list[bytes]], None]]:
    """What writes lines to the trace. It may be a pipe or a device, so it is written in place."""

    @contextmanager
    def told() -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CannotWrite(f"write the trace to {path}", error) from error

    def write(lines: list[bytes]) -> None:
        with told():
            file.writelines(lines)

    with told():
        file = path.open("wb")
    try:
        yield write
    finally:
        with told():
            file.close()


def _played(matches: list[Match], jobs: int, trace: Callable[[list[bytes]], None] | None) -> Iterator[Result]:
    from tqdm import tqdm  # Here, so that the other commands do not wait for it.

    unseen = not (sys.stderr and sys.stderr.isatty())
    for result in tqdm(play_all(matches, jobs), total=len(matches), unit="game", delay=1, disable=unseen, leave=False):
        if result.error:
            with tqdm.external_write_mode(sys.stderr):
                warn(f"Game {result.match.number} failed, with seed {result.match.seed}:\n{result.error}")
        if trace:
            trace(result.trace)
            result.trace.clear()
        yield result


def _readable(report: Summary, seed: int, coop: bool) -> str:
    def share(count: int, whole: int) -> str:
        return f"{count / whole:.0%}" if whole else "-"

    def wins(count: int) -> str:
        return share(count, sum(report.wins_by_seat))

    rounds = report.rounds
    rows = {
        "Games": f"{report.games} from seed {seed}: {report.finished} finished, {report.errors} failed",
        "Rounds": f"median {rounds.median:g}, 95th percentile {rounds.p95}, most {rounds.max}" if rounds.max else "-",
        "Won by the heroes": f"{report.hero_wins} ({share(report.hero_wins, report.finished)})",
        "Wins in turn order": ", ".join(map(wins, report.wins_by_seat)),
        "Wins by bot": ", ".join(f"{name} {wins(count)}" for name, count in report.wins_by_bot.items()),
        "Behind at half time": f"{wins(report.comebacks)} of winners",
        "Winners who were": ", ".join(f"{trait} {wins(it.wins)}" for trait, it in report.traits.items()),
        "Win rate if": ", ".join(f"{trait} {share(it.wins, it.heroes)}" for trait, it in report.traits.items()),
        "Fights a game": f"{report.fights / report.games:.1f}",
        "Fights won": share(report.fights_won, report.fights),
        "Fights with a helper": share(report.fights_helped, report.fights),
        "Deaths a game": f"{report.deaths / report.games:.1f}",
        "Decisions a game": f"{report.decisions / report.games:.0f}",
        "Cards never used": ", ".join(report.cards_never_used) or "none",
    }
    lines = [f"{name:<22}{value}" for name, value in rows.items() if not (coop and name in _OF_RIVALS)]
    lines += ["", " Met  Failed  Median round  Objective"] * bool(report.objectives)
    for number, it in enumerate(report.objectives, 1):
        met, failed = share(it.met, report.finished), share(it.failed, report.finished)
        when = "-" if it.median_round is None else f"{it.median_round:g}"
        called = f"{number}. {'Crown: ' * it.crown}{it.line or it.news or it.id}"
        lines.append(printable(f"{met:>4}{failed:>8}{when:>14}  {called}"))
    return "\n".join(lines)
