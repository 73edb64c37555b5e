"""The board, with the cards, piles and marks on it."""

import math
from functools import cache
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.rules.core.data import Position
from game.rules.grid import events as grid
from game.rules.grid.survey import GridSurvey
from game.rules.view import View
from game.ui.paint import art, boards, cards, shapes, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.theme import CREAM, GOLD, GOOD, HERO_BLUE, INK, WHITE, shine
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame, focused_room
from game.ui.play.world.grid.ground import SQUARE, BoardGround
from game.ui.play.world.marks import DOT, cursor_shape

FLIPPED = 0.25
"""How far through its beat a square's card is face up."""
_CARD = (60, 74)


def draw(frame: Frame, ground: BoardGround, lens: Canvas) -> None:
    now, beat = frame.now, frame.beat
    board = now.survey(GridSurvey)
    frame.canvas.panel(ground.rect.inflate(8, 8), INK, 8, width=0)
    frame.canvas.blit(boards.board_picture(board.plan, ground.square_px), ground.rect.topleft, "topleft")
    moving = beat.event.at if beat and isinstance(beat.event, grid.SquareTurned | grid.SquareRefilled) else None
    for at in board.face_down - {moving}:
        lens.blit(_back(lens), _spot(ground, at))
    if not _lit(frame):
        _reach(lens, ground, now)
    if beat and moving:
        _moving_card(lens, _spot(ground, moving), beat)
    _exit(lens, _spot(ground, board.exit), frame.clock)
    for pile in board.piles:
        lens.blit(art.cutout("icons/sack", lens.px(46)), _spot(ground, pile.at) + Vector2(24, -24))
    _choices(frame, ground, lens)
    for zone in board.plan.zones:
        if rule := board.zone_rules.get(zone.id):
            plaque(lens, _spot(ground, zone.squares[0]) + Vector2(-40, -40), art.card_art(rule))


def plaque(lens: Canvas, at: Vector2, picture: str) -> None:
    """Draw a zone's rule at its corner, round like a sign, so that it is not taken for loot on a square."""
    lens.panel(FRect(0, 0, 62, 62).move_to(center=at), INK, 31, width=0)
    lens.panel(FRect(0, 0, 56, 56).move_to(center=at), CREAM, 28, HERO_BLUE, 6)
    lens.picture(picture, at, 42)


def _spot(ground: BoardGround, at: Position) -> Vector2:
    return ground.place(ground.centre(at))


def _back(lens: Canvas) -> Surface:
    return cards.back("door", (lens.px(_CARD[0]), lens.px(_CARD[1])), lens.scale / 3)


def _moving_card(lens: Canvas, at: Vector2, beat: Beat) -> None:
    """Draw a card being dealt onto its square, or turning over where it lies."""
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
    lens.blit(sunburst.still(GOOD, lens.px(150)), at)
    lens.panel(FRect(0, 0, SQUARE - 4, SQUARE - 4).move_to(center=at), "none", 12, GOOD, 6)
    lens.blit(art.cutout("icons/exit", lens.px(70)), at - (0, 3 * math.sin(clock * 3)))


def _lit(frame: Frame) -> dict[Position, tuple[Position, ...]]:
    """The squares that the roll can reach, each with the way there."""
    return {} if frame.beat else frame.now.survey(_paths)


def _paths(view: View) -> dict[Position, tuple[Position, ...]]:
    return GridSurvey(view).paths()


def _square(ground: BoardGround, at: Position) -> FRect:
    return FRect(0, 0, SQUARE, SQUARE).move_to(center=_spot(ground, at))


def _choices(frame: Frame, ground: BoardGround, lens: Canvas) -> None:
    now, paths = frame.now, _lit(frame)
    for at in now.survey(GridSurvey).plan.squares if paths else ():
        if at in paths:
            lens.panel(_square(ground, at).inflate(-14, -14), WHITE, 12, width=0, opacity=0.3)
        elif at != now.view.heroes[now.view.active].at:  # Only the card, or it would look like a wall.
            lens.panel(
                FRect((0, 0), _CARD).inflate(-6, -6).move_to(center=_spot(ground, at)), INK, 6, width=0, opacity=0.45
            )


def draw_marks(frame: Frame, ground: BoardGround, lens: Canvas) -> None:
    """Draw the lit squares, the path and the cursor. They lie over the figures, which fill a square."""
    paths, cursor = _lit(frame), focused_room(frame.focus)
    for at in paths:
        lens.panel(_square(ground, at).inflate(-6, -6), "none", 14, INK, 11)
        lens.panel(_square(ground, at).inflate(-10, -10), "none", 12, GOLD, 7)
    if cursor and cursor in paths:
        for start, end in pairwise(_spot(ground, at) for at in paths[cursor]):
            for step in range(4):
                if (dot := start.lerp(end, step / 4)).distance_to(_spot(ground, paths[cursor][0])) > SQUARE / 3:
                    lens.shape(DOT, (18, 18), dot)
    if cursor:
        lens.shape(cursor_shape(SQUARE), (SQUARE + 16, SQUARE + 16), _spot(ground, cursor))


def _reach(lens: Canvas, ground: BoardGround, now: Snapshot) -> None:
    """Draw stripes on the zones where this hero can help, hinder and trade. A tint is lost on coloured floors."""
    for at in {at for zone in now.survey(GridSurvey).zones(now.subject) for at in zone.squares}:
        lens.shape(stripes(now.colour(now.subject)), (SQUARE, SQUARE), _spot(ground, at))


@cache
def stripes(colour: str) -> str:
    """The shape of a square's stripes. They stop short of its edges, where walls stand."""
    near, far = 13, SQUARE - 13
    starts = [near + (far - near) * step / 3 for step in range(1, 4)]
    lines = "".join(shapes.line([(start, near), (near, start)]) for start in starts)
    lines += "".join(shapes.line([(start, far), (far, start)]) for start in starts[:-1])
    mat = shapes.box(near, near, far - near, far - near, 8)
    return shapes.path(mat, colour, width=0, opacity=0.5) + shapes.path(
        lines + mat, edge=shine(colour), width=4, opacity=0.85
    )
