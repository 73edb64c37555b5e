"""The banner that says whose decision it is, and the panel that describes a place."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.data import Position, Seat
from game.rules.turns import Outfit
from game.text.decisions import question_text
from game.text.language import _
from game.ui import widgets
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, GOLD, GOOD, HEADING, INK, NAME, PANEL, RAISED, TEXT
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation
from game.ui.play.stage import Frame

Remark = tuple[str, str]
"""Words, and their colour."""

_MONSTERS_COLOUR = "#FF9A8A"


def draw_banner(
    canvas: Canvas, rect: FRect, now: Situation, beat: Beat | None, caption: str | None, zoom: float
) -> None:
    """With no caption it puts the question."""
    roaming = beat is not None and beat.cue.concerns_monsters
    seat = None if roaming else in_charge(now)
    widgets.ribbon(canvas, rect, _MONSTERS_COLOUR if seat is None else now.colour(seat))
    canvas.picture(
        "icons/skull" if seat is None else now.emblem(seat), (rect.x + 34, rect.centery), 38, None if roaming else INK
    )
    who = _("Monsters") if seat is None else now.names.hero(seat)
    words = question_text(now.seat, now.names) if caption is None else caption
    room, needed = rect.width - 82, lettering.width_of(words, TEXT)
    zoom = zoom if needed * zoom <= room else 1
    if lettering.width_of(who, HEADING) + 20 + needed * zoom <= room:  # Else the emblem must do.
        canvas.text(who, (rect.x + 62, rect.centery + 1), INK, HEADING)
    end = (rect.right - 20) / zoom, (rect.centery + 2) / zoom
    canvas.zoomed(zoom).text(words, end, INK, anchor="midright", width=room / zoom)


def in_charge(now: Situation) -> Seat:
    if now.deciding:
        return now.seat
    return now.view.waiting[0] if isinstance(now.view.step, Outfit) and now.view.waiting else now.view.active


def draw_panel(frame: Frame, title: str, remarks: Sequence[Remark], floor: float) -> None:
    """As much as fits above `floor`, the most pressing first."""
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


def monster_remarks(now: Situation, at: Position) -> list[Remark]:
    """Who is there, and how the front hero would fare."""
    if not (foes := now.view.monsters_at(at)):
        return []
    named = (
        _("{monster} ({n})").format(monster=now.names.monster(it.card), n=now.monster_levels[it.card]) for it in foes
    )
    standing = now.standing(now.outlook(at))
    chance = _("{hero} alone: {odds}").format(hero=now.names.hero(now.seat), odds=standing.brief)
    return [("\n".join(named), BAD), (chance, GOOD if standing.good else BAD)]
