"""The marks of those who point at a room, on the board and on the minimap. None moves the camera."""

from pygame import FRect

from game.rules.core.data import Position, Seat
from game.table.corner.things import HELP
from game.text.language import _
from game.ui import widgets
from game.ui.paint.theme import INK
from game.ui.play.overlays.corner.corners import Corners
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places
from game.ui.play.world.quest.minimap import map_key

_PITCH, _ABOVE_THE_COST = 46, 84


def draw(frame: Frame, places: Places, corners: Corners) -> None:
    marks = {it.seat: (it.at, _words(it.for_help)) for it in corners.sitting.pointers.standing(corners.game)}
    for seat, visit in corners.open.items():
        corner = visit.corner
        if corner.aim is not None:
            marks[seat] = corner.aim, _words(corner.key == HELP)
    rooms = [at for at, _words_there in marks.values()]
    earlier = {seat: rooms[:place].count(rooms[place]) for place, seat in enumerate(marks)}
    for seat, (at, _words_there) in marks.items():
        _draw_rings(frame, places.stage.area(at), frame.now.colour(seat), at, earlier[seat])
    labels: list[FRect] = []
    for seat, (at, words) in marks.items():
        labels.append(_draw_label(frame, places.stage.area(at), seat, words, labels))


def _words(for_help: bool) -> str:
    return _("Help!") if for_help else _("Here!")


def _in_sight(frame: Frame) -> FRect:
    return frame.layout.stage.inflate(-128, -8)


def _draw_rings(frame: Frame, room: FRect, colour: str, at: Position, earlier: int) -> None:
    """Ring a room and its cell of the minimap, clear of the `earlier` rings there."""
    canvas, ring = frame.canvas, room.inflate(-16 - 20 * earlier, -16 - 20 * earlier)
    with canvas.within(_in_sight(frame).inflate(frame.layout.screen.width, 0)):
        canvas.border(ring.inflate(6, 6), INK, 13)
        canvas.border(ring, colour, 7)
    for cell in (spot.rect for spot in frame.focus.spots if spot.key == map_key(at)):
        canvas.border(cell.inflate(10 + 8 * earlier, 10 + 8 * earlier), INK, 7)
        canvas.border(cell.inflate(6 + 8 * earlier, 6 + 8 * earlier), colour, 4)


def _draw_label(frame: Frame, room: FRect, seat: Seat, words: str, others: list[FRect]) -> FRect:
    """The label of a room that is out of sight stays at that edge of the stage."""
    in_sight = _in_sight(frame)
    label = FRect(0, 0, widgets.pill_width(words) + 32, 42).move_to(
        center=(room.centerx, room.bottom - _ABOVE_THE_COST)
    )
    label.clamp_ip(in_sight)
    inward = _PITCH if label.centery < in_sight.centery else -_PITCH
    while label.collidelist(others) >= 0:
        label.y += inward
    return widgets.pill(
        frame.canvas, words, label.center, frame.now.colour(seat), INK, frame.now.emblem(seat), tint=INK
    )
