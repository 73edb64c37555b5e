"""What screens and bots may ask about the board, from one seat's view."""

from game.rules.classic.survey import CardSurvey
from game.rules.core.data import CardId, Position, Seat
from game.rules.grid.board import Heap, board, groups, plan
from game.rules.grid.paths import MOVE_DIE, Path, lands_exactly
from game.rules.grid.plan import Zone
from game.rules.grid.turn import Moving
from game.rules.view import View


class GridSurvey(CardSurvey):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        grid = board(view.world)
        self.plan = plan(view.world)
        self.face_down = frozenset(at for at, card in zip(self.plan.squares, grid.face_down, strict=False) if card)
        """The squares that hold a card."""
        self.groups = groups(view.world)
        self.came_from = dict(grid.trails)
        """For a group's square, the one that it will not wander back to."""
        self.piles = grid.piles
        self.exit = grid.exit
        self.landing = grid.landing
        """The square whose card was turned this turn."""
        self.room_card = grid.room
        self.zone_rules: dict[str, CardId] = {rule.zone: rule.card for rule in grid.zone_rules}
        """The Dungeon card in force in each zone that has one, by the zone's id."""
        self._moving = view.step if isinstance(view.step, Moving) else None
        self.roll = self._moving.roll if self._moving else None
        """What the d4 shows, while the active hero chooses a square."""

    def position(self, seat: Seat) -> Position | None:
        """A hero's square, or None while they are dead."""
        return self._world.heroes[seat].at

    def zones(self, seat: Seat) -> tuple[Zone, ...]:
        at = self.position(seat)
        return self.plan.zones_of(at) if at else ()

    def piles_at(self, at: Position) -> list[Heap]:
        return [pile for pile in self.piles if pile.at == at]

    def paths(self) -> dict[Position, Path]:
        """The squares that the roll can reach, each with the way there. Empty at any other moment."""
        return self._moving.paths(self._world) if self._moving else {}

    def starts_final_fight(self, to: Position) -> bool:
        """Whether going to this square now would start the final fight."""
        path = self.paths().get(to) if to == self.exit else None
        return bool(self._moving and path and self._moving.ends_in_the_final_fight(self._world, path))

    def exact_rolls(self, start: Position) -> list[int]:
        """The rolls that would land on the exit from a square, as the monsters stand."""
        steps = self.plan.distance(self.exit, start)
        near = range(steps, MOVE_DIE + 1)
        return [roll for roll in near if roll and lands_exactly(self.plan, start, roll, self.groups, self.exit)]
