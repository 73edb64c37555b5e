"""What there is to say about a room, in its tooltip and when it is inspected."""

from pygame import FRect

from game.rules.core.actions import Go
from game.rules.core.data import Position
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.coop.knacks import Peeking
from game.rules.quest.dungeon.board import RoomKind
from game.text import printed
from game.text.cards.faces import room_text
from game.text.language import N_, _, ngettext, pgettext, signed
from game.text.names import comma_list, gold_text, quoted
from game.text.play.adventures import job_text, place_texts
from game.text.play.refusals import refusal_text
from game.ui import widgets
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.rooms import room_picture
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import place_panel
from game.ui.play.world.frame import PlaceContents
from game.ui.play.world.place_panel import PanelLine
from game.ui.play.world.quest import board
from game.ui.play.world.quest.camera import ROOM
from game.ui.play.world.quest.survey import survey
from game.ui.widgets.dialog import Dialog, frame

HINTS: dict[RoomKind, PanelLine] = {
    "danger": (N_("It sounds dangerous: fights go harder there."), BAD),
    "deal": (N_("It sounds busy: there is a deal to be had."), GOLD),
    "search": (N_("It sounds cluttered: good for searching."), GOOD),
    "nothing": (N_("Nothing special can be heard."), MUTED),
}
_ENLARGED = 1.4
_WORDS = 560


def remarks(now: Snapshot, at: Position) -> list[PanelLine]:
    """The tooltip's lines about a room, the most pressing first."""
    drawn = now.survey(AdventureSurvey) if now.view.box.adventure else None
    props = [(words, GOLD) for words in place_texts(drawn, at, now.names)] if drawn else []
    if room := now.view.room(at):
        job = [(words, GOLD)] if drawn and (words := job_text(drawn, now.subject, at)) else []
        return [*job, *place_panel.monster_remarks(now, at), *props, (room_text(room), CREAM), *_state(now, at)]
    hints, peeking = survey(now).hints, isinstance(now.view.step, Peeking)
    words = _("See it and its monster, and stay outside.") if peeking else _("A monster waits inside.")
    if fixed := drawn and drawn.places[at].room:
        return [*props, (room_text(fixed), CREAM), (words, CREAM)]
    sound, colour = HINTS[hints[at]] if at in hints else ("", CREAM)
    return [*props, (sound and _(sound), colour), (words, CREAM)]


def _state(now: Snapshot, at: Position) -> list[PanelLine]:
    dungeon, lines = survey(now), []
    if finds := dungeon.floor[at].finds:
        ransacked = _("Ransacked: searching again gets {n}.").format(n=signed(-dungeon.tuning.ransacked_penalty))
        lines.append(
            (_("Looted Out: nothing is left to find.") if finds >= dungeon.tuning.finds_a_room else ransacked, GOLD)
        )
    for pile in dungeon.piles_at(at):
        items = ngettext("{n} item", "{n} items", len(pile.items)).format(n=len(pile.items))
        goods = comma_list([items, gold_text(pile.gold)])
        lines.append((_("A pile: {goods}.").format(goods=goods), GOLD))
    return lines


def _boss_terms(now: Snapshot) -> list[PanelLine]:
    dungeon = survey(now)
    words = _("A new Boss each time. If it wins, all get {n} against the next.") * bool(dungeon.tuning.resolve_a_defeat)
    earned = _("So far: {n} against the Boss.").format(n=signed(dungeon.resolve)) if dungeon.resolve else ""
    return [(words.format(n=signed(dungeon.tuning.resolve_a_defeat)), CREAM), (earned, GOOD)]


def sheet(now: Snapshot, at: Position) -> PlaceContents | Dialog:
    room = survey(now).room(at)
    dropped = [
        (card, pgettext("tag on a card", "Dropped"), GOLD) for pile in survey(now).piles_at(at) for card in pile.items
    ]
    if not dropped and not now.view.monsters_at(at):
        return RoomSheet(now, at)
    words = [room_text(room), *(words for words, _colour in _state(now, at))]
    return PlaceContents(at, printed.name(room), " ".join(filter(None, words)) or quoted(printed.joke(room)), dropped)


class RoomSheet(Dialog):
    """The sheet of a room with no cards in it: its picture, its arrows, and all that its tooltip leaves out."""

    def __init__(self, now: Snapshot, at: Position) -> None:
        super().__init__()
        self._tile, self._title, self._palette = survey(now).floor[at], now.names.room(at), now.palette
        room, left = survey(now).room(at), survey(now).rooms_left
        lines = [*remarks(now, at), (room.joke and quoted(printed.joke(room)), MUTED)]
        if room.entrance:
            to_find = ngettext("{n} room is left to find.", "{n} rooms are left to find.", left).format(n=left)
            lines += [*_boss_terms(now), (to_find, MUTED)]
        self._lines = [(words, colour) for words, colour in lines if words]
        if any(side is not None for side in self._tile.arrows):
            self._lines.append((_("After each turn, monsters here leave by the arrow of the colour rolled."), MUTED))
        if now.destinations and at != now.view.heroes[now.seat].at and (refusal := now.view.why_not(Go(at))):
            self._lines.append((refusal_text(refusal), BAD))

    def draw(self, canvas: Canvas) -> None:
        side, words = ROOM * _ENLARGED, sum(paragraph_height(words, _WORDS) + 10 for words, _colour in self._lines)
        inside = frame(canvas, (side + 28 + _WORDS, max(side, words + widgets.BUTTON + 8)), self._title)
        picture = FRect(inside.topleft, (side, side))
        canvas.panel(picture.inflate(10, 10), INK, 8)
        lens = canvas.zoomed(_ENLARGED)
        room = FRect([length / _ENLARGED for length in picture])
        lens.blit(room_picture(self._tile.room, lens.px(ROOM)), room.center)
        board.draw_arrows(lens, room, self._tile, self._palette)
        x, y = picture.right + 28, inside.y
        for line, colour in self._lines:
            y += canvas.paragraph(line, (x, y), _WORDS, colour) + 10
        back = FRect(x, inside.bottom - widgets.BUTTON, _WORDS, widgets.BUTTON)
        widgets.button(canvas, self.focus, back, self.back_button())
