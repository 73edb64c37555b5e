"""Who decides when co-op's Boss is called: a bot ally waits for the people's word."""

from game.rules.core.data import Seat
from game.rules.game import Game
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.dungeon.board import dungeon
from game.table.deciders.decider import Call


class BossCall:
    """The people's word to their bot allies. It holds until a Boss fight is lost, and is not saved."""

    def __init__(self) -> None:
        self._given_at: int | None = None
        """How many Boss fights had been lost when the word was given."""

    def champions(self, game: Game, people: tuple[Seat, ...]) -> list[Seat]:
        """The bots who could call the Boss, at a table where that is for people to say."""
        world = game.world
        if not (people and world.box.tuning.last_stand):
            return []
        return [seat for seat in world.living() if seat not in people and world.heroes[seat].level == TOP_LEVEL]

    def is_given(self, game: Game) -> bool:
        return self._given_at == dungeon(game.world).boss_defeats

    def toggle(self, game: Game) -> None:
        self._given_at = None if self.is_given(game) else dungeon(game.world).boss_defeats

    def for_bots(self, game: Game, people: tuple[Seat, ...]) -> Call:
        """What bots may do. In the last round they need no word, unless a person could still call instead."""
        if not self.champions(game, people):
            return "own"
        if self.is_given(game):
            return "now"
        world, state = game.world, game.world.state
        later = [
            seat
            for seat in people
            if (seat - state.first) % len(world.heroes) > (state.active - state.first) % len(world.heroes)
        ]
        last_round = dungeon(world).doom + 1 >= world.box.tuning.track
        return "own" if last_round and all(world.heroes[seat].level < TOP_LEVEL for seat in later) else "wait"
