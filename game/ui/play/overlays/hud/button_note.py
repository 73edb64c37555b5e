"""The note above the buttons: why the one in focus is refused, or else what it does."""

from pygame import FRect, Vector2

from game.ui.input.focus import Focus
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, CREAM, RAISED, SUNKEN
from game.ui.play.world.frame import Frame
from game.ui.widgets import Option


def height(frame: Frame, options: list[Option]) -> float:
    words, _colour = _note(frame.focus, options)
    return paragraph_height(words, (frame.layout.side.width - 32) / frame.zoom) * frame.zoom + 24 if words else 0


def draw(frame: Frame, options: list[Option], top: float) -> None:
    words, colour = _note(frame.focus, options)
    if words:
        canvas, side, zoom = frame.canvas, frame.layout.side, frame.zoom
        canvas.panel(FRect(side.x, top, side.width, height(frame, options)), SUNKEN, edge=RAISED, width=3)
        canvas.zoomed(zoom).paragraph(words, Vector2(side.x + 16, top + 12) / zoom, (side.width - 32) / zoom, colour)


def _note(focus: Focus, options: list[Option]) -> tuple[str, str]:
    for option in options:
        if focus.key == option.key:
            return (option.refused, BAD) if option.refused else (option.tip, CREAM)
    return "", CREAM
