"""Bot games with no window, and their statistics."""

import gc
import math
import statistics
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple, get_args

import msgspec

from game.bots import LEVELS
from game.rules.cardplay.cards import Knack, OneShot
from game.rules.cardplay.modifiers import Look, Trait
from game.rules.classic.events import CurseStruck, MonsterUnleashed, OmenDrawn
from game.rules.core import events
from game.rules.core.actions import Action
from game.rules.core.data import Seat, design_id
from game.rules.core.options import Options
from game.rules.game import Game
from game.rules.grid.events import EnhancerAttached, RoomEntered
from game.rules.quest.adventure.design import Objective
from game.rules.quest.adventure.events import ObjectiveFailed, ObjectiveMet
from game.rules.quest.events import KnackChosen, ThreatPlayed
from game.table.dealing import box_for, deal
from game.table.deciders import own_bots
from game.table.deciders.bot_fault import BotFault

_MOST_JOBS = 61
"""The most worker processes. Windows refuses more."""
_COLLECT_AFTER = 50_000
"""The new objects after which cycles are looked for. Python's 700 would have it comb the caches many times a game."""
_Played = events.CardLaid | events.CardPlayed | events.PowerUsed
_Use = _Played | ThreatPlayed | CurseStruck | OmenDrawn | MonsterUnleashed | EnhancerAttached | RoomEntered
"""The events that show a card at work."""
_Counted = events.TurnBegan | events.FirstPlayerChosen | events.FightBegan | events.FightSettled | events.Died


class Match(NamedTuple):
    """One game to play."""

    number: int
    seed: int
    options: Options
    bots: tuple[str, ...]
    max_rounds: int
    traced: bool = False

    def bot(self, seat: Seat) -> str:
        """The bot in a seat. The list repeats to fill the seats, and the seats rotate from game to game."""
        return self.bots[(seat + self.number) % self.options.players % len(self.bots)]


@dataclass
class Result:
    match: Match
    finished: bool = False
    error: str | None = None
    rounds: int = 0
    first: Seat = 0
    winners: tuple[Seat, ...] = ()
    counts: Counter[str] = field(default_factory=Counter)
    levels: list[list[int]] = field(default_factory=list)
    """Every hero's level, at the end of each round."""
    traits: list[frozenset[str]] = field(default_factory=list)
    """Every hero's traits, at the end of the game."""
    used: set[str] = field(default_factory=set)
    met: dict[str, int] = field(default_factory=dict)
    """The round in which each of an adventure's objectives was first met."""
    failed: set[str] = field(default_factory=set)
    trace: list[bytes] = field(default_factory=list)


class Rounds(msgspec.Struct):
    median: float | None
    p95: int | None
    max: int | None


class Share(msgspec.Struct):
    """Of the heroes who ended a game with some race or class, how many won."""

    heroes: int
    wins: int


class ObjectiveTally(msgspec.Struct):
    """In how many finished games one of an adventure's objectives was met, and in how many it failed for good."""

    id: str
    line: str
    news: str
    crown: bool
    met: int
    failed: int
    median_round: float | None


class Summary(msgspec.Struct):
    games: int
    finished: int
    errors: int
    rounds: Rounds
    wins_by_seat: list[int]
    wins_by_bot: dict[str, int]
    hero_wins: int
    monster_wins: int
    fights: int
    fights_won: int
    fights_helped: int
    deaths: int
    decisions: int
    cards_never_used: list[str]
    comebacks: int
    """Wins by a hero who was behind, not even level, at half time."""
    traits: dict[str, Share]
    objectives: list[ObjectiveTally]


def play_all(matches: list[Match], jobs: int = 1) -> Iterator[Result]:
    """Play the matches and yield their results in order, the same for any number of jobs."""
    if jobs == 1:
        with _collecting_seldom():
            yield from map(play, matches)
        return
    box_for(matches[0].options)  # Forked workers then have the cards without reading them again.
    pool = ProcessPoolExecutor(
        min(jobs, len(matches), _MOST_JOBS), initializer=gc.set_threshold, initargs=(_COLLECT_AFTER,)
    )
    try:
        yield from pool.map(play, matches)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_COLLECT_AFTER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def play(match: Match) -> Result:
    result = Result(match)
    try:
        _play(match, result)
    except BotFault as fault:
        result.error = str(fault)
    except Exception:  # One broken game must not hide the others; it is counted and its seed is reported.
        result.error = traceback.format_exc()
    return result


def _play(match: Match, result: Result) -> None:
    dealt: list[events.Event] = []
    game = deal(match.options, match.seed, lambda event, _: dealt.append(event))
    _note(result, game, game.round, None, None, dealt)
    bots = [own_bots.make(match.bot(seat)) for seat in range(match.options.players)]
    dice = [Random(f"{match.seed} {seat}") for seat in range(match.options.players)]
    round_ = game.round
    while (waiting := game.waiting) and round_ <= match.max_rounds:
        seat = waiting[0]
        legal = game.legal(seat)
        forced = len(legal) == 1 and match.bot(seat) in LEVELS  # Other bots may look, or roll their dice, even so.
        action = legal[0] if forced else bots[seat].choose(game.view(seat), legal, dice[seat])
        result.counts["decisions"] += 1
        _note(result, game, round_, seat, action, game.apply(seat, action))
        if game.round > round_:
            round_ = game.round
            result.levels.append([hero.level for hero in game.world.heroes])
    result.traits = [game.view(None).traits(seat) for seat in range(match.options.players)]
    result.finished, result.rounds, result.winners = not game.waiting, game.round, game.winners


@cache
def _is_noted(kind: type) -> bool:
    """Whether a result counts such an event. Most are of no account, and `match` is slow to find that out."""
    return issubclass(kind, _Counted | _Use | ObjectiveMet | ObjectiveFailed | KnackChosen)


def _note(
    result: Result, game: Game, round_: int, seat: Seat | None, action: Action | None, happened: list[events.Event]
) -> None:
    now = round_
    for event in happened:
        if not _is_noted(type(event)):
            continue
        match event:
            case events.TurnBegan():
                now = game.round  # One action can end a round and begin the next.
            case ObjectiveMet():
                result.met.setdefault(event.objective, max(now, 1))
            case ObjectiveFailed():
                result.failed.add(event.objective)
            case events.FirstPlayerChosen():
                result.first = event.seat
            case events.FightBegan():
                result.counts["fights"] += 1
                result.used.update(map(design_id, event.monsters))
            case events.FightSettled():
                result.counts["fights_won"] += event.won
                result.counts["fights_helped"] += bool(event.helpers)
            case events.Died():
                result.counts["deaths"] += 1
            case events.CardLaid() if isinstance(game.world.card(event.card), OneShot):
                pass  # Pocketing it shows nothing: it counts once it is played.
            case KnackChosen() if not game.world.card_as(event.card, Knack).powers:
                result.used.add(design_id(event.card))
            case _ if isinstance(event, _Use):
                result.used.add(design_id(event.card))
    if result.match.traced:
        heroes = [
            {name: getattr(hero, name) for name in ("level", "health", "moves", "gold", "at", "alive")}
            | {"hand": len(hero.hand)}
            for hero in game.world.heroes
        ]
        line = {"game": result.match.number, "round": round_, "seat": seat, "action": action, "events": happened}
        result.trace.append(msgspec.json.encode(line | {"heroes": heroes}) + b"\n")


def summarise(results: Iterable[Result], options: Options, bots: Iterable[str]) -> Summary:
    results = list(results)
    finished = [result for result in results if result.finished]
    rounds = sorted(result.rounds for result in finished)
    counts = sum((result.counts for result in results), Counter[str]())
    wins = [(result, seat) for result in finished for seat in result.winners]
    by_place = Counter((seat - result.first) % options.players for result, seat in wins)
    by_bot = Counter(result.match.bot(seat) for result, seat in wins)
    hero_wins = sum(bool(result.winners) for result in finished)
    box = box_for(options)
    return Summary(
        games=len(results),
        finished=len(finished),
        errors=sum(result.error is not None for result in results),
        rounds=(
            Rounds(statistics.median(rounds), rounds[math.ceil(0.95 * len(rounds)) - 1], rounds[-1])
            if rounds
            else Rounds(None, None, None)
        ),
        wins_by_seat=[by_place[place] for place in range(options.players)],
        wins_by_bot={name: by_bot[name] for name in bots},
        hero_wins=hero_wins,
        monster_wins=len(finished) - hero_wins,
        fights=counts["fights"],
        fights_won=counts["fights_won"],
        fights_helped=counts["fights_helped"],
        deaths=counts["deaths"],
        decisions=counts["decisions"],
        cards_never_used=sorted(set(box.cards).difference(*(result.used for result in results))),
        comebacks=sum(_came_from_behind(result, seat) for result, seat in wins),
        traits={trait: _share(finished, trait) for trait in get_args(Trait) if trait not in get_args(Look)},
        objectives=[_tally(finished, it) for it in box.adventure.objectives] if box.adventure else [],
    )


def _tally(results: list[Result], objective: Objective) -> ObjectiveTally:
    rounds = [result.met[objective.id] for result in results if objective.id in result.met]
    return ObjectiveTally(
        id=objective.id,
        line=objective.line,
        news=objective.news,
        crown=objective.breaks_a_crown,
        met=len(rounds),
        failed=sum(objective.id in result.failed for result in results),
        median_round=statistics.median(rounds) if rounds else None,
    )


def _came_from_behind(result: Result, winner: Seat) -> bool:
    if not result.levels:
        return False
    half_time = result.levels[result.rounds // 2 - 1]
    return half_time[winner] < max(half_time)


def _share(results: list[Result], trait: str) -> Share:
    won = [seat in result.winners for result in results for seat, own in enumerate(result.traits) if trait in own]
    return Share(len(won), sum(won))
