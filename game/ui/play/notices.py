"""The banner that says whose decision it is, and the panel that describes a room."""

from pygame import FRect

from game.rules import events as ev
from game.rules.data import Position, Seat
from game.rules.quest import events as quest
from game.rules.quest.chores import LOOTED_OUT, RANSACKED_PENALTY
from game.rules.turns import Outfit
from game.text.cards import room_text
from game.text.decisions import question_text
from game.text.language import _, ngettext, percent, signed
from game.ui import widgets
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, HEADING, INK, MUTED, NAME, PANEL, RAISED, TEXT
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation

_MONSTERS_COLOUR = "#FF9A8A"


def draw_banner(
    canvas: Canvas, rect: FRect, now: Situation, beat: Beat | None, caption: str | None, zoom: float
) -> None:
    """With no caption it puts the question."""
    roaming = beat is not None and isinstance(beat.event, quest.MonsterDieRolled | ev.MonsterMoved)
    seat = None if roaming else _in_charge(now)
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


def _in_charge(now: Situation) -> Seat:
    if now.deciding:
        return now.seat
    return now.view.waiting[0] if isinstance(now.view.step, Outfit) and now.view.waiting else now.view.active


def draw_room(canvas: Canvas, side: FRect, now: Situation, at: Position, floor: float, zoom: float) -> FRect:
    """As much as fits above `floor`, the most pressing first."""
    width = (side.width - 32) / zoom
    lines, height = [], 60.0
    for words, colour in _room_lines(now, at):
        if side.y + height + (needed := paragraph_height(words, width) * zoom + 8) <= floor:
            lines.append((words, colour))
            height += needed
    panel = FRect(side.x, side.y, side.width, height)
    canvas.panel(panel, PANEL, edge=RAISED, width=3)
    canvas.text(now.names.room(at), (panel.x + 16, panel.y + 30), GOLD, NAME, width=side.width - 32)
    y = panel.y + 54
    for words, colour in lines:
        y += canvas.zoomed(zoom).paragraph(words, ((panel.x + 16) / zoom, y / zoom), width, colour) * zoom + 8
    return panel


def _room_lines(now: Situation, at: Position) -> list[tuple[str, str]]:
    survey, room = now.survey, now.view.room(at)
    if room is None:
        left = ngettext("{n} room is left to find.", "{n} rooms are left to find.", survey.rooms_left)
        return [(_("A new room, and a monster to fight at once."), CREAM), (left.format(n=survey.rooms_left), MUTED)]
    lines = []
    if foes := now.view.monsters_at(at):
        odds = now.outlook(at).odds
        named = (
            _("{monster} ({n})").format(monster=now.names.monster(foe.card), n=now.monster_levels[foe.card])
            for foe in foes
        )
        lines.append(("\n".join(named), BAD))
        chance = _("{hero} alone: {odds}").format(hero=now.names.hero(now.seat), odds=percent(odds))
        lines.append((chance, GOOD if odds >= 0.5 else BAD))
    lines.append((room_text(room), CREAM))
    if finds := survey.floor[at].finds:
        ransacked = _("Ransacked: {n} to search.").format(n=signed(-RANSACKED_PENALTY))
        lines.append((_("Looted Out.") if finds >= LOOTED_OUT else ransacked, GOLD))
    for pile in survey.piles_at(at):
        words = ngettext("A pile: {n} item, {gold} gold.", "A pile: {n} items, {gold} gold.", len(pile.items))
        lines.append((words.format(n=len(pile.items), gold=pile.gold), GOLD))
    return [(words, colour) for words, colour in (*lines, (room.joke, MUTED)) if words]
