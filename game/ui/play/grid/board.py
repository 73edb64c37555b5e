"""The board, with the cards, piles and marks on it."""

import math
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.rules.data import CardId, Position, Seat
from game.rules.grid import events as grid
from game.rules.grid.survey import Survey
from game.rules.view import View
from game.ui.paint import art, boards, cards, shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, GOLD, GOOD, INK, WHITE
from game.ui.play.cursor import DOT, cursor_shape
from game.ui.play.grid.ground import SQUARE, BoardGround
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation
from game.ui.play.stage import Frame, focused_room

FLIPPED = 0.25
"""How far through its beat a square's card is face up."""
_CARD = (60, 74)


def draw(frame: Frame, ground: BoardGround, lens: Canvas) -> None:
    now, beat = frame.now, frame.beat
    board = now.survey(Survey)
    frame.canvas.panel(ground.rect.inflate(8, 8), INK, 8, width=0)
    frame.canvas.blit(boards.board_picture(board.plan, ground.square_px), ground.rect.topleft, "topleft")
    moving = beat.event.at if beat and isinstance(beat.event, grid.SquareTurned | grid.SquareRefilled) else None
    for at in board.face_down - {moving}:
        lens.blit(_back(lens), _spot(ground, at))
    if beat and moving:
        _moving_card(lens, _spot(ground, moving), beat)
    _exit(lens, _spot(ground, board.exit), frame.clock)
    for pile in board.piles:
        lens.blit(art.cutout("icons/sack", lens.px(46)), _spot(ground, pile.at) + Vector2(24, -24))
    _choices(frame, ground, lens, now)
    for zone in board.plan.zones:
        if rule := board.zone_rules.get(zone.id):
            _plaque(lens, _spot(ground, zone.squares[0]) + Vector2(-32, -30), rule)


def _plaque(lens: Canvas, at: Vector2, rule: CardId) -> None:
    """The picture of a zone's rule, on the corner of its first square."""
    lens.panel(FRect(0, 0, 60, 60).move_to(center=at), CREAM, 12)
    lens.picture(art.card_art(rule), at, 54)


def _spot(ground: BoardGround, at: Position) -> Vector2:
    return ground.place(ground.centre(at))


def _back(lens: Canvas) -> Surface:
    return cards.back("door", (lens.px(_CARD[0]), lens.px(_CARD[1])), lens.scale / 3)


def _moving_card(lens: Canvas, at: Vector2, beat: Beat) -> None:
    """It is dealt onto its square, or turns over where it lies."""
    back = _back(lens)
    if not isinstance(beat.event, grid.SquareTurned):
        height = 1 - slow_down(beat.progress)
        lens.blit(back, at - (0, 60 * height), zoom=1 + height, tilt=90 * height, opacity=3 * beat.progress)
    elif (turned := phase(beat.progress, 0, FLIPPED)) < 1:
        face = cards.thumbnail(beat.after.view.card(beat.event.card), back.size, lens.scale)
        lens.blit(
            face if turned > 0.5 else back,
            at - (0, 40 * arch(turned)),
            zoom=1 + 0.8 * turned,
            turn=math.cos(turned * math.pi),
        )


def _exit(lens: Canvas, at: Vector2, clock: float) -> None:
    lens.blit(art.sunburst(GOOD, lens.px(150)), at)
    lens.panel(FRect(0, 0, SQUARE - 4, SQUARE - 4).move_to(center=at), "none", 12, GOOD, 6)
    lens.blit(art.cutout("icons/exit", lens.px(70)), at - (0, 3 * math.sin(clock * 3)))


def _choices(frame: Frame, ground: BoardGround, lens: Canvas, now: Situation) -> None:
    """The squares that the roll can reach light up, and the way to the one in focus is dotted."""
    paths = {} if frame.beat else now.survey(_paths)
    for at in now.survey(Survey).plan.squares if paths else ():
        square = FRect(0, 0, SQUARE, SQUARE).move_to(center=_spot(ground, at))
        if at in paths:
            lens.panel(square.inflate(-6, -6), WHITE, 12, width=0, opacity=0.22)
            lens.panel(square.inflate(-2, -2), "none", 12, GOLD, 7)
        elif at != now.view.heroes[now.view.active].at:
            lens.panel(square.inflate(-20, -20), INK, 10, width=0, opacity=0.45)  # The walls stay bright.
    if (cursor := focused_room(frame.focus)) and cursor in paths:
        for start, end in pairwise(_spot(ground, at) for at in paths[cursor]):
            for step in range(4):
                lens.shape(DOT, (18, 18), start.lerp(end, step / 4))


def _paths(view: View) -> dict[Position, tuple[Position, ...]]:
    return Survey(view).paths()


def draw_cursor(lens: Canvas, ground: BoardGround, at: Position) -> None:
    lens.shape(cursor_shape(SQUARE), (SQUARE + 16, SQUARE + 16), _spot(ground, at))


def draw_reach(lens: Canvas, ground: BoardGround, now: Situation, seat: Seat) -> None:
    """Dots round the zones in which this hero can help, hinder and trade. A line would hide walls and doorways."""
    survey = now.survey(Survey)
    if squares := frozenset(at for zone in survey.zones(seat) for at in zone.squares):
        size = (survey.plan.columns * SQUARE + 16, survey.plan.rows * SQUARE + 16)
        lens.blit(_outline(squares, now.colour(seat), size, lens.scale), ground.place(Vector2(-8, -8)), "topleft")


def _dot(at: Vector2) -> str:
    return shapes.oval(8 + at.x * SQUARE, 8 + at.y * SQUARE, 5)


@pictures.keep
def _outline(squares: frozenset[Position], colour: str, size: tuple[int, int], scale: float) -> Surface:
    sides = {(-1, 0): ((0, 0), (1, 0)), (1, 0): ((0, 1), (1, 1)), (0, -1): ((0, 0), (0, 1)), (0, 1): ((1, 0), (1, 1))}
    edges = "".join(
        _dot(Vector2(column - 1, row - 1) + Vector2(ends[0]).lerp(ends[1], along))
        for row, column in squares
        for (down, across), ends in sides.items()
        if (row + down, column + across) not in squares
        for along in (0.125, 0.375, 0.625, 0.875)
    )
    return shapes.rasterise(shapes.path(edges, colour, width=2), size, scale)
