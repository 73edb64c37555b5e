"""The panel that describes a place."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.core.data import Position
from game.text.language import _
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, GOLD, GOOD, NAME, PANEL, RAISED
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame

PanelLine = tuple[str, str]
"""Words, and their colour."""


def draw_panel(frame: Frame, title: str, remarks: Sequence[PanelLine], floor: float) -> None:
    """Draw the panel with as many remarks as fit above `floor`, the most pressing first."""
    canvas, side, zoom = frame.canvas, frame.layout.side, frame.zoom
    width = (side.width - 32) / zoom
    lines, height = [], 60.0
    for words, colour in remarks:
        if words and side.y + height + (needed := paragraph_height(words, width) * zoom + 8) <= floor:
            lines.append((words, colour))
            height += needed
    panel = FRect(side.x, side.y, side.width, height)
    canvas.panel(panel, PANEL, edge=RAISED, width=3)
    canvas.text(title, (panel.x + 16, panel.y + 30), GOLD, NAME, width=side.width - 32)
    y = panel.y + 54
    for words, colour in lines:
        y += canvas.zoomed(zoom).paragraph(words, ((panel.x + 16) / zoom, y / zoom), width, colour) * zoom + 8
    frame.focus.cover(panel)


def monster_remarks(now: Snapshot, at: Position) -> list[PanelLine]:
    """The lines on which monsters are in a place, and how the front hero would fare."""
    if not (foes := now.view.monsters_at(at)):
        return []
    named = (
        _("{monster} ({n})").format(monster=now.names.monster(it.card), n=now.monster_levels[it.card]) for it in foes
    )
    standing = now.standing(now.outlook(at))
    chance = _("{hero} alone: {odds}").format(hero=now.names.hero(now.seat), odds=standing.brief)
    return [("\n".join(named), BAD), (chance, GOOD if standing.good else BAD)]
