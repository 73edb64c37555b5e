"""Measure adventures with bots: games ended and won, each Crown broken, and wins of a party that ignores objectives.

python -m tools.measure_adventures [NAME_OR_PATH ...] --games 200 --players 2 4 --difficulty normal --jobs 2
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple, get_args

import game
from game.bots import BOTS, USUAL_BOT, Bot
from game.bots.normal import NormalBot
from game.bots.quest.turn import QuestTurn
from game.content.adventures import library
from game.rules.core.options import Difficulty
from game.rules.quest.adventure.survey import AdventureSurvey

HEEDLESS = "heedless"
MOST_ROUNDS = 100


class HeedlessTurn(QuestTurn):
    heeds_objectives = False


class Played(NamedTuple):
    ended: bool
    won: bool
    crowns: list[bool]
    rounds: int
    explored: float
    """The share of the map."""


def play(adventure: str, players: int, difficulty: Difficulty, bots: str, seed: int) -> Played:
    dealt = game.new_game(players=players, seed=seed, difficulty=difficulty, adventure=adventure)
    bot: Bot = NormalBot(HeedlessTurn) if bots == HEEDLESS else BOTS[bots]()
    dice = [Random(f"{seed} {seat}") for seat in range(players)]
    while dealt.waiting and dealt.round <= MOST_ROUNDS:
        seat = dealt.waiting[0]
        dealt.apply(seat, bot.choose(dealt.view(seat), dealt.legal(seat), dice[seat]))
    survey = AdventureSurvey(dealt.view(None))
    crowns = [fate == "met" for _objective, fate in survey.crowns()]
    explored = fmean(place.explored for place in survey.places.values())
    return Played(not dealt.waiting, bool(dealt.winners), crowns, dealt.round, explored)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adventures", nargs="*", default=list(library.shipped_maps()))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--heedless-games", type=int, help="of the party that ignores objectives (default: as many)")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--difficulty", choices=get_args(Difficulty), nargs="+", default=["normal"])
    parser.add_argument("--bots", choices=list(BOTS), default=USUAL_BOT)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    heedless_games = args.games if args.heedless_games is None else args.heedless_games
    print("| Adventure | Heroes | Difficulty | Ended | Won | Crown 1 | Crown 2 | Won, ignoring | Rounds | Explored |")
    print("|---" * 10 + "|")
    with ProcessPoolExecutor(args.jobs) as pool:
        for cell in product(args.adventures, args.players, args.difficulty):
            games, heedless = (
                list(pool.map(partial(play, *cell, bots), range(args.seed, args.seed + count)))
                for bots, count in ((args.bots, args.games), (HEEDLESS, heedless_games))
            )
            columns = [[it.won for it in games], *zip(*(it.crowns for it in games), strict=True)]
            shares = [f"{fmean(it):.0%}" if it else "-" for it in (*columns, [it.won for it in heedless])]
            ended = f"{sum(it.ended for it in games)}/{len(games)}"
            length = f"{fmean(it.rounds for it in games):.1f}", f"{fmean(it.explored for it in games):.0%}"
            print("|", " | ".join(map(str, (*cell, ended, *shares, *length))), "|", flush=True)


if __name__ == "__main__":
    main()
