"""The record book, open on the title screen."""

from typing import NamedTuple

from pygame import FRect

from game.content import shipped
from game.rules.cardplay.cards import BossCard
from game.table.campaign import record_book
from game.table.campaign.record_book import BestResult
from game.table.campaign.story import story
from game.table.saves.save_faults import SaveFault
from game.table.translation.bringing import bring_installed
from game.text import printed
from game.text.language import N_, _, ngettext
from game.ui import widgets
from game.ui.campaign import party_words
from game.ui.input.focus import Spot
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, MUTED, NAME, PRESSED, RAISED, SEAT_COLOURS, SUNKEN, TEXT
from game.ui.widgets import BUTTON
from game.ui.widgets.dialog import frame, room
from game.ui.widgets.paged import PagedDialog, pages_for

_ROWS, _BOSSES = 6, 8
"""How many of each a page has."""
_WIDTH, _TITLES, _HEAD, _FACE = 1480, 280, 40, 36
_FAULTS: dict[SaveFault, str] = {
    "newer": N_("{file} is from a newer Lootlings, and is left alone."),
    "unreadable": N_("{file} cannot be read, and is left alone."),
}
_DAMAGED = N_("{file} is damaged, and is left alone.")


class _Boss(NamedTuple):
    id: str
    name: str
    beaten: bool


class RecordBookView(PagedDialog):
    def __init__(self) -> None:
        bring_installed()
        self.book, self._trouble, _path = record_book.opened()
        ours = {name: party_words.adventure_title(name) for name in story().jobs}
        self._titles = [*(ours | {it.adventure: it.shown_title for it in self.book.best} | ours).items()]
        beaten = {it.id: it.shown_name for it in self.book.bosses}
        known = {it.id: printed.name(it) for it in shipped.box(mode="coop").cards.values() if isinstance(it, BossCard)}
        self._bosses = [_Boss(key, name, key in beaten) for key, name in (known | beaten | known).items()]
        super().__init__(max(pages_for(self._titles, _ROWS), pages_for(self._bosses, _BOSSES)))
        self.focus.key = "back"

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, (_WIDTH, min(840, room(canvas)[1])), _("The record book"))
        shelf = FRect(inside.x, 0, inside.width, inside.height * 0.2).move_to(bottom=inside.bottom - BUTTON - 12)
        self._draw_table(canvas, FRect(inside.x, inside.y, inside.width, shelf.y - inside.y - 4))
        for index, boss in enumerate(self.in_sight(self._bosses, _BOSSES)):
            pitch = shelf.width / _BOSSES
            self._draw_boss(canvas, FRect(shelf.x + index * pitch + 6, shelf.y, pitch - 12, shelf.height), boss)
        more = self.next_page()
        foot = FRect(0, 0, 340 * len(more) + 300, BUTTON).move_to(bottomright=inside.bottomright)
        widgets.button_row(canvas, self.focus, foot, [*more, self.back_button()])
        words, colour = self._caption()
        canvas.text(lettering.shorten(words, TEXT, foot.x - inside.x - 16), (inside.x + 6, foot.centery), colour)

    def _caption(self) -> tuple[str, str]:
        if boss := next((it for it in self._bosses if ("boss", it.id) == self.focus.key), None):
            return (_("Beaten: {boss}") if boss.beaten else _("Not yet beaten: {boss}")).format(boss=boss.name), CREAM
        if self._trouble:
            return _(_FAULTS.get(self._trouble.fault, _DAMAGED)).format(file=record_book.path().name), BAD
        beaten = sum(boss.beaten for boss in self._bosses)
        return _("Bosses beaten: {n} of {all}").format(n=beaten, all=len(self._bosses)), CREAM

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        width, pitch = (area.width - _TITLES) / len(party_words.difficulties()), (area.height - _HEAD) // _ROWS
        titles = self.in_sight(self._titles, _ROWS)
        for row, (_adventure, title) in enumerate(titles):
            at = area.x + 6, area.y + _HEAD + (row + 0.5) * pitch - 3
            canvas.text(lettering.shorten(title, PRESSED, _TITLES - 20), at, GOLD, NAME, width=_TITLES - 20)
        for column, (difficulty, label) in enumerate(party_words.difficulties().items() if titles else ()):
            left = area.x + _TITLES + column * width
            canvas.text(label, (left + width / 2, area.y + 16), MUTED, NAME, "center")
            for row, (adventure, _title) in enumerate(titles):
                cell = FRect(left + 3, area.y + _HEAD + row * pitch, width - 6, pitch - 6)
                _draw_result(canvas, cell, self.book.result(adventure, difficulty))

    def _draw_boss(self, canvas: Canvas, rect: FRect, boss: _Boss) -> None:
        if self.focus.add(Spot(("boss", boss.id), rect, group="cards")):
            widgets.halo(canvas, rect)
        canvas.panel(rect, RAISED if boss.beaten else SUNKEN)
        canvas.picture(art.card_art(boss.id), rect.center, rect.height - 16, None if boss.beaten else RAISED)
        if boss.beaten:
            canvas.blit(art.cutout("icons/check", canvas.px(44)), (rect.right - 24, rect.y + 26))


def _draw_result(canvas: Canvas, cell: FRect, result: BestResult | None) -> None:
    canvas.panel(cell, RAISED if result and result.won else SUNKEN, 10, width=0)
    if result is None:
        return
    canvas.picture("icons/trophy" if result.won else "icons/skull", (cell.x + 30, cell.centery), 44)
    words = ngettext("{n} round", "{n} rounds", result.rounds).format(n=result.rounds)
    if not result.won:
        words = ngettext("{n} Crown", "{n} Crowns", result.crowns).format(n=result.crowns)
    left = canvas.text(words, (cell.x + 58, cell.centery), CREAM if result.won else MUTED).right + 8
    pitch = min(_FACE, (cell.right - 8 - _FACE - left) / max(1, len(result.party) - 1))
    for index, hero in enumerate(reversed(result.party)):
        face = art.portrait(hero.portrait, canvas.px(_FACE), SEAT_COLOURS[hero.colour])
        canvas.blit(face, (cell.right - 8 - index * pitch, cell.centery), "midright")
