"""One bot's thinking about one decision, which can be spread over many frames."""

import time
from random import Random

from game.bots import Bot, thinking
from game.rules.core.data import Seat
from game.rules.game import Decision, Game


class Deliberation:
    def __init__(self, bot: Bot, game: Game, seat: Seat, rng: Random) -> None:
        self._seat = seat
        self._thought = thinking.think(bot, game.view(seat), game.legal(seat), rng)
        self._decision: Decision | None = None

    def go_on(self, seconds: float) -> bool:
        """Think for about this long, and say whether that was enough. The clock changes when, and never what."""
        until = time.perf_counter() + seconds
        while self._decision is None:
            try:
                next(self._thought)
            except StopIteration as end:
                self._decision = Decision(self._seat, end.value)
            if time.perf_counter() >= until:
                break
        return self._decision is not None

    def conclusion(self) -> Decision:
        self._decision = self._decision or Decision(self._seat, thinking.conclude(self._thought))
        return self._decision
