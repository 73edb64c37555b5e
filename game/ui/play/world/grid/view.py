"""The board as the camera sees it, with the pieces on it and the decks beside it."""

from collections import deque
from collections.abc import Iterator

from pygame import Surface, Vector2

from game.rules.grid.events import SquareTurned
from game.rules.grid.plan import Plan
from game.rules.grid.survey import GridSurvey
from game.ui.paint import boards, light, sheets
from game.ui.paint.layer import Layer
from game.ui.paint.store import pictures
from game.ui.play.playback.beats import Beat
from game.ui.play.world.classic import doors
from game.ui.play.world.frame import Frame, room_under_cursor
from game.ui.play.world.grid import board
from game.ui.play.world.grid.camera import DEPTH, BoardCamera
from game.ui.play.world.pieces import Pieces

DECK = 150
DECKS = {"door": 0.26, "treasure": 0.6}
"""How far down the side of the board each deck stands."""
_SHADED = 130, 110


class BoardView:
    def __init__(self) -> None:
        self.camera = BoardCamera()
        self.pieces = Pieces(self.camera)
        self._floor = Layer()
        self._near: tuple[int, Surface, Iterator[None]] | None = None
        """The board from close by: its square's width, its picture, and what is left of painting it."""

    def deck(self, name: str) -> Vector2:
        """Where a deck stands, in the board's units."""
        return Vector2(self.camera.board.right + 170, self.camera.board.height * DECKS.get(name, 0))

    def pose(self, beat: Beat | None) -> object:
        turned = beat and isinstance(beat.event, SquareTurned) and beat.progress >= board.FLIPPED
        return None if board.moving(beat) and not turned else (self.camera.pose, self.camera.zoom, self.pieces.pose)

    def draw(self, frame: Frame) -> None:
        canvas, camera, now, beat = frame.canvas, self.camera, frame.now, frame.beat
        survey, cursor = now.survey(GridSurvey), room_under_cursor(frame.focus)
        camera.scale = canvas.scale
        camera.fit(survey.plan, frame.layout.over_the_banner)
        magnified = camera.zoom / camera.detail
        look = (board.looks(now, beat), survey.stacks, camera.pose) if magnified == 1 else None
        with sheets.magnifying(canvas, camera.stage.center, magnified) as draft:
            lens = draft.zoomed(camera.detail)

            def paint_floor() -> None:
                board.draw(lens, camera, self._picture(survey.plan), now, beat)
                for name in DECKS:
                    doors.draw_deck(lens, now, name, camera.place(self.deck(name)), DECK)

            self._floor.draw(draft, look, paint_floor)
            board.draw_life(lens, camera, now, beat, frame.clock)
            if cursor:
                board.draw_path(lens, camera, board.lit(now, beat).get(cursor, ()))
            self.pieces.draw(lens, now, frame.clock)
            board.draw_turning_card(lens, camera, beat)
            if cursor and not beat:
                board.draw_cursor(lens, camera, cursor)
        if camera.zoom * camera.board.height > camera.stage.height:
            light.shade_the_edges(canvas, *_SHADED)

    def pictures(self, plan: Plan) -> Iterator[Surface]:
        """Paint the board from close by, in steps. Left off, it goes on from where it was."""
        picture, painting = self._near_picture(plan)
        while True:
            with pictures.ahead(None):
                if next(painting, True):
                    return
            yield picture

    def _picture(self, plan: Plan) -> Surface:
        if self.camera.square_px == self.camera.square_sizes[0]:
            return boards.board_picture(plan, self.camera.square_px, DEPTH)
        picture, painting = self._near_picture(plan)
        deque(painting, maxlen=0)
        return picture

    def _near_picture(self, plan: Plan) -> tuple[Surface, Iterator[None]]:
        square_px = self.camera.square_sizes[1]
        if self._near is None or self._near[0] != square_px:
            picture = boards.blank(plan, square_px, DEPTH)
            self._near = square_px, picture, boards.paint_board(picture, plan, square_px, DEPTH)
        return self._near[1:]
