"""Where things are on the screen just now, for whatever flies between them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from game.rules.core.actions import OnHero, OnMonster, OnSide, Target
from game.rules.core.data import Position, Seat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.fight_view import FightView
from game.ui.play.world.frame import Piece
from game.ui.play.world.layout import Layout


class Locator(Protocol):
    """The part of a stage that knows where things are."""

    tooltip: FRect | None

    def locate(self, piece: Piece) -> Vector2 | None: ...

    def pinned(self, now: Snapshot) -> list[Position]: ...

    def area(self, at: Position) -> FRect: ...

    def deck(self, layout: Layout, name: str) -> Vector2: ...


class Places(NamedTuple):
    layout: Layout
    stage: Locator
    fight: FightView

    def middle(self) -> Vector2:
        return Vector2(self.layout.stage.center)

    def deck(self, name: str) -> Vector2:
        return self.stage.deck(self.layout, name)

    def portrait(self, seat: Seat) -> Vector2:
        return Vector2(self.layout.seat(seat).topleft) + Vector2(48, 48)

    def purse(self, seat: Seat) -> Vector2:
        return Vector2(self.layout.seat(seat).bottomright) - Vector2(80, 22)

    def room(self, at: Position) -> Vector2:
        return Vector2(self.stage.area(at).center)

    def piece(self, piece: Piece) -> Vector2:
        """Where a piece is on the screen. A hero who is out of sight is stood in for by their portrait."""
        at = self.fight.locate(piece) if self.fight.in_view else self.stage.locate(piece)
        if at is not None and self.layout.screen.collidepoint(at):
            return at
        return self.portrait(piece) if isinstance(piece, int) else self.middle()

    def target(self, target: Target, player: Seat) -> Vector2:
        match target:
            case OnHero(seat):
                return self.piece(seat)
            case OnMonster(monster):
                return self.piece(monster)
            case OnSide(heroes):
                return self.middle() + Vector2(-350 if heroes else 350, 80)
        return self.middle() if self.fight.in_view else self.piece(player)


Place = Callable[[Places], Vector2]
