"""A prepared game: a position that is laid out card by card, and the luck that suits its script."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules.catalogue import rules_for
from game.rules.core import referee
from game.rules.core.data import CardId, Position
from game.rules.core.events import Event
from game.rules.core.options import Options
from game.rules.core.state import Deck, Hero, Monster, State
from game.rules.core.turns import BeginTurn
from game.rules.core.world import World
from game.rules.game import Decision, Game
from game.rules.heroes import gear
from game.rules.quest.dungeon import building
from game.rules.quest.dungeon.board import DoorHint, dungeon
from game.rules.quest.dungeon.floor import Floor, Tile
from game.table.dealing import box_for
from game.table.deciders.script import Script
from game.table.deciders.script_lines import ScriptLine

_MOST_TRIES = 5000


def copies(*designs: str) -> tuple[CardId, ...]:
    return tuple(f"{design}#1" for design in designs)


class Tableau(NamedTuple):
    """The table as a script finds it."""

    options: Options
    tiles: tuple[Tile, ...]
    monsters: tuple[Monster, ...]
    tops: Mapping[str, tuple[CardId, ...]]
    """The first cards of each deck."""
    face_down: Mapping[Position, str]
    """The rooms that will be explored, in order."""

    def lay_out(self, heroes: list[Hero], luck: int) -> World:
        rules, box = rules_for(self.options), box_for(self.options)
        state = State(heroes, {}, rules.new_board(), luck, monsters=self.monsters)
        world, in_play = World(rules, self.options, box, state), state.cards()
        for name, top in self.tops.items():
            rest = world.shuffled([card for card in box.deck(name) if card not in (*in_play, *top)])
            state.decks[name] = Deck(rest + top[::-1])
        board, new_rooms = dungeon(world), tuple(self.face_down.values())
        used = *(tile.room for tile in self.tiles), *new_rooms
        board.floor = Floor(self.tiles)
        board.stack = world.shuffled([room for room in box.rooms if room not in used]) + new_rooms[::-1]
        board.hints = tuple(DoorHint(at, building.kind_of(box.rooms[room])) for at, room in self.face_down.items())
        building.deal_hints(world)
        state.luck = luck  # Afresh, so that the number of cards in the box does not matter.
        for seat, hero in enumerate(heroes):
            for item in hero.carried:
                gear.wear(world, seat, item)
        return world


class Story(NamedTuple):
    lines: Sequence[ScriptLine]
    position: Callable[[int], World]
    """The opening position with this luck, before the first hero's turn begins."""
    fits: Callable[[Sequence[Event]], bool]
    """Whether the captions explain all of these events."""
    first_seed: int = 0
    """Where the search for a seed begins: at one that suits today's cards, so that the tour starts at once."""

    def game(self) -> Game:
        """The opening position. No die is loaded: it has the first seed whose dice fall as the script needs."""
        for luck in range(self.first_seed, self.first_seed + _MOST_TRIES):
            game, script = self._begun(luck), Script(self.lines)
            events = [event for step in _followed(game, script) for event in game.apply(step.seat, step.action)]
            if script.finished and 0 in game.winners and self.fits(events):
                return self._begun(luck)
        raise RuntimeError("the tour's script cannot be played with these cards")

    def up_to(self, line: ScriptLine) -> tuple[Game, Script]:
        """The game as it stands when a line falls due, and the rest of the script."""
        game, script = self.game(), Script(self.lines)
        steps = _followed(game, script)
        while script.due(game) is not line:
            step = next(steps)
            game.apply(step.seat, step.action)
        return game, script

    def _begun(self, luck: int) -> Game:
        world = self.position(luck)
        world.push(BeginTurn(0))
        referee.advance(world)
        return Game(world)


def _followed(game: Game, script: Script) -> Iterator[Decision]:
    """The script's decisions, for the caller to apply, until the game ends or leaves the script."""
    while True:
        ways = (Decision(seat, action) for seat in game.waiting if (action := script.action(game, seat)))
        if (decision := next(ways, None)) is None:
            return
        script.note(decision.seat, decision.action)
        yield decision
