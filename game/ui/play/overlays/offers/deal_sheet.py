"""The look of every dialog in which things change hands: who gets what on top, and the means to change that below."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.core.data import CardId, Seat
from game.text.language import _, ngettext
from game.ui import widgets
from game.ui.input.focus import RowFocus, Spot
from game.ui.paint import art, cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED, NAME, SUNKEN, TEXT
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import MORE_CARDS, Dial, ShownCard
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, frame

_COLUMNS = 5
_CELL = (cards.SMALL[0] + 20, cards.SMALL[1] + 34)
_WIDTH = _COLUMNS * _CELL[0] + 20 + cards.WIDTH
_LEDGER = _WIDTH / 2 - 10
_LINE, _HEADING, _DIALS, _REMARK = 34, 40, 68, 40
_LEAST_FOR_A_CARD = 470
_WORDS = _LEDGER - 76


class Fact(NamedTuple):
    """One line of a ledger."""

    icon: str
    words: str
    colour: str = CREAM


class Ledger(NamedTuple):
    """One side of a deal: a titled list of what it gets or pays."""

    title: str
    colour: str
    facts: Sequence[Fact]


class Shelf(NamedTuple):
    """A titled row of cards."""

    title: str
    entries: Sequence[ShownCard]


class Terms(NamedTuple):
    """All that the dialog shows."""

    title: str
    ledgers: tuple[Ledger, Ledger]
    shelves: Sequence[Shelf]
    buttons: Sequence[Option]
    dials: Sequence[tuple[str, Sequence[Dial]]] = ()
    """Rows of buttons, each with its label."""
    ticked: frozenset[CardId] = frozenset()
    remark: str = ""


class DealSheet(Dialog):
    verb = _("Add or remove")
    lines = 3
    """How many lines a ledger holds. Its height is fixed, so that nothing moves under the mouse."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.focus = RowFocus()
        self.controls = controls
        self._page = 0
        self._previewed: CardId | None = None
        self._kept: tuple[Hashable, Terms] | None = None

    @abstractmethod
    def action(self) -> Hashable:
        """The deal as it stands."""

    @abstractmethod
    def terms(self) -> Terms: ...

    def choose(self, card: CardId) -> None:
        """Handle a press on a card. By default there is nothing to do but look."""

    def draw(self, canvas: Canvas) -> None:
        key = self.controls.now, self.action()
        if self._kept is None or self._kept[0] != key:
            self._kept = key, self.terms()
        terms = self._kept[1]
        shelves = [shelf for shelf in terms.shelves if shelf.entries]
        rows = (
            2 if len(shelves) == 1 and len(shelves[0].entries) > _COLUMNS and self.lines + len(terms.dials) < 7 else 1
        )
        ledger = 56 + _LINE * self.lines
        lower = _DIALS * len(terms.dials) + len(shelves) * (_HEADING + rows * _CELL[1]) + _REMARK + BUTTON
        size = _WIDTH, ledger + 16 + max(lower, _LEAST_FOR_A_CARD * bool(shelves))
        inside = frame(canvas, size, terms.title, tallest=870)
        for x, side in zip((inside.x, inside.right - _LEDGER), terms.ledgers, strict=True):
            _draw_ledger(canvas, FRect(x, inside.y, _LEDGER, ledger), side)

        pages = max([1, *(math.ceil(len(shelf.entries) / (rows * _COLUMNS)) for shelf in shelves)])
        more = Option(MORE_CARDS, _("More cards"), self._turn_page, note=f"{self._page % pages + 1}/{pages}")
        buttons = [Dial(option, 324) for option in (*terms.buttons, *[more] * (pages > 1))]
        chosen = self._draw_row(canvas, inside.x, inside.bottom - BUTTON, "", buttons)
        y = top = inside.y + ledger + 16
        for label, dials in terms.dials:
            chosen = self._draw_row(canvas, inside.x, y, label, dials) or chosen
            y += _DIALS
        for shelf in shelves:
            self._draw_shelf(canvas, inside.x, y, shelf, rows * _COLUMNS, terms.ticked)
            y += _HEADING + rows * _CELL[1]
        if shown := [entry.card for shelf in shelves for entry in shelf.entries]:
            card = (
                self._previewed if self._previewed in shown else next((it for it in shown if it in terms.ticked), None)
            )
            self._draw_preview(canvas, FRect(inside.right - cards.WIDTH, top, 0, inside.bottom - top), card or shown[0])
        refused = chosen and chosen.refused
        words, at = refused or (chosen and chosen.tip) or terms.remark, (inside.x + 4, inside.bottom - BUTTON - 24)
        canvas.text(words, at, BAD if refused else MUTED, width=_COLUMNS * _CELL[0])

    def _draw_row(self, canvas: Canvas, x: float, y: float, label: str, dials: Sequence[Dial]) -> Option | None:
        """Draw a labelled row of buttons. Returns the option that has the focus."""
        focused = None
        if label:
            x = max(x + 130, canvas.text(label, (x + 4, y + BUTTON / 2), GOLD, NAME).right + 16)
        for option, width in dials:
            if widgets.button(canvas, self.focus, FRect(x, y, width, BUTTON), option):
                focused = option
            x += width + 12
        return focused

    def _draw_shelf(
        self, canvas: Canvas, x: float, y: float, shelf: Shelf, places: int, ticked: frozenset[CardId]
    ) -> None:
        canvas.text(shelf.title, (x + 4, y + 14), GOLD, NAME)
        entries = shelf.entries[self._page % math.ceil(len(shelf.entries) / places) * places :]
        for place in range(places):
            rect = FRect(
                (x + 4 + place % _COLUMNS * _CELL[0], y + _HEADING + place // _COLUMNS * _CELL[1]), cards.SMALL
            )
            if place >= len(entries):
                canvas.panel(rect, SUNKEN, width=0)
                continue
            card, tag, colour, _verb = entries[place]
            if self.focus.add(Spot(card, rect, partial(self.choose, card), "cards", self.verb)):
                self._previewed = card
                widgets.halo(canvas, rect.inflate(8, 8))
            canvas.blit(cards.small_face(self.controls.now.view.card(card), canvas.scale), rect.center)
            if card in ticked:
                canvas.blit(art.cutout("icons/check", canvas.px(52)), (rect.right - 26, rect.y + 104))
            if tag:
                widgets.pill(canvas, tag, (rect.centerx, rect.bottom + 6), colour)

    def _draw_preview(self, canvas: Canvas, area: FRect, card: CardId) -> None:
        for joke, picture in ((True, 170), (False, 170), (False, 96)):
            face = cards.face(self.controls.now.view.card(card), canvas.scale, joke, picture)
            if face.height / canvas.scale - 2 * cards.MARGIN <= area.height:
                break
        canvas.blit(face, (area.x + cards.WIDTH / 2, area.y - cards.MARGIN), "midtop")

    def _turn_page(self) -> None:
        self._page += 1


def _draw_ledger(canvas: Canvas, rect: FRect, ledger: Ledger) -> None:
    canvas.panel(rect, SUNKEN, edge=ledger.colour)
    canvas.panel(FRect(rect.topleft, (rect.width, 44)), ledger.colour, width=0)
    canvas.text(ledger.title, (rect.centerx, rect.y + 23), INK, NAME, "center", rect.width - 24)
    if not ledger.facts:
        canvas.text(_("Nothing"), (rect.centerx, rect.centery + 20), MUTED, anchor="center")
    for row, fact in enumerate(ledger.facts):
        y = rect.y + 48 + (row + 0.5) * _LINE
        canvas.picture(fact.icon, (rect.x + 32, y), 30)
        canvas.text(fact.words, (rect.x + 58, y), fact.colour, width=_WORDS)


def fits(words: str) -> bool:
    """Whether the words fit on one line of a ledger."""
    return lettering.width_of(words, TEXT) <= _WORDS


def goods_facts(now: Snapshot, gold: int, items: Sequence[CardId]) -> list[Fact]:
    named = ", ".join(map(now.names.card, items))
    named = named if fits(named) else ngettext("{n} item", "{n} items", len(items)).format(n=len(items))
    coins = [Fact("icons/coin", _("{n} gold").format(n=gold))] * bool(gold)
    return coins + [Fact(art.card_art(card), named) for card in items[:1]]


def strength_facts(now: Snapshot, seat: Seat, parting_with: Sequence[CardId], levels: int = 0) -> list[Fact]:
    """The line on a hero's strength after a deal; none if it stays as it is and no level is gained."""
    old, new = now.strengths[seat], now.view.strength_after(seat, parting_with, levels)
    if seat == now.seat:
        words = _("Strength {old} to {new}") if old != new else _("Strength stays {old}")
    else:
        words = _("{hero}'s strength {old} to {new}")
    colour = GOOD if new > old else BAD if new < old else CREAM
    fact = Fact("icons/sword", words.format(hero=now.names.hero(seat), old=old, new=new), colour)
    return [fact] * bool(levels or old != new)


def item_entries(now: Snapshot, seat: Seat, items: Sequence[CardId]) -> list[ShownCard]:
    """The items as a shelf's entries, spares first."""
    used = now.view.in_use(seat)
    return [ShownCard(card, _("Equipped") * (card in used), GOOD) for card in sorted(items, key=used.__contains__)]
