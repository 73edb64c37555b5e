"""How fast the rules and the hard bot are."""

import statistics
import time
from random import Random

from game.bots import BOTS
from game.rules.game import Game
from game.table.dealing import new_game

DECISIONS_A_GAME = 1000
_INTO_A_GAME = 300


def decisions_per_second(games: int = 20) -> float:
    """How many decisions a second four random players make in Quest, counting the deal."""
    play_at_random(0, DECISIONS_A_GAME)  # The first game also reads the cards.
    start = time.process_time()
    made = sum(play_at_random(seed, DECISIONS_A_GAME)[1] for seed in range(1, games + 1))
    return made / _since(start)


def clone_microseconds(times: int = 20_000) -> float:
    def one(game: Game) -> float:
        start = time.process_time()
        for _ in range(times):
            game.clone()
        return _since(start) / times * 1e6

    return statistics.median(one(play_at_random(seed, _INTO_A_GAME)[0]) for seed in range(5))


def hard_bot_milliseconds(games: int = 4) -> list[float]:
    """The time of each decision of one hard bot among three normal ones, but for those with a single choice."""
    spent = []
    for seed in range(games):
        game, rng, timed = new_game("quest", players=4, seed=seed), Random(seed), seed % 4
        bots = [BOTS["hard" if seat == timed else "normal"]() for seat in range(4)]
        while game.waiting:
            seat = game.waiting[0]
            view, legal = game.view(seat), game.legal(seat)
            start = time.perf_counter()  # The CPU clock ticks too coarsely on Windows for one decision.
            action = bots[seat].choose(view, legal, rng)
            if seat == timed and len(legal) > 1:
                spent.append((time.perf_counter() - start) * 1000)
            game.apply(seat, action)
    return spent


def play_at_random(seed: int, most: int) -> tuple[Game, int]:
    game, rng, made = new_game("quest", players=4, seed=seed), Random(seed), 0
    while game.waiting and made < most:
        seat = game.waiting[0]
        game.apply(seat, rng.choice(game.legal(seat)))
        made += 1
    return game, made


def _since(start: float) -> float:
    return max(time.process_time() - start, 1e-6)
