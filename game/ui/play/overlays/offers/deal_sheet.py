"""The look of every dialog in which things change hands: who gets what on top, and the means to change that below."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.core.data import CardId, Seat
from game.text.language import N_, _, ngettext, pgettext
from game.text.names import comma_list, gold_text
from game.ui import widgets
from game.ui.input.focus import RowFocus
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, LINE, MUTED, NAME, SUNKEN, TEXT
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.play.overlays.dialogs.card_grid import more_cards
from game.ui.play.overlays.dialogs.card_tiles import TILE, TILE_PITCH, ShownCard
from game.ui.play.overlays.offers import bargain
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog

_COLUMNS = 8
_SHELF_LABEL = bargain.WIDTH - _COLUMNS * TILE_PITCH
_LEDGER = bargain.WIDTH / 2 - 8
_HEADER, _DIALS, _SHELF, _REMARK = 44, 64, TILE + 12, 40
_FEWEST_LINES = 2
_WORDS = _LEDGER - 68


class Dial(NamedTuple):
    """A button that changes the deal, with its width."""

    option: Option
    width: float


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
    seats: Sequence[Seat] = ()
    """The heroes whose faces are over it."""


class Shelf(NamedTuple):
    """A titled row of cards."""

    title: str
    entries: Sequence[ShownCard]
    priced: bool = False
    """Whether the tags are prices, which show on every card. Others show only for the card in focus."""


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
    verb = N_("Add or remove")

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.focus = RowFocus()
        self.controls = controls
        self._page = 0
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
        lines = max(_FEWEST_LINES, *(sum(len(_wrapped(it)) for it in side.facts) for side in terms.ledgers))
        ledger = _HEADER + 14 + LINE * lines
        lower = _DIALS * len(terms.dials) + _SHELF * len(shelves) + _REMARK + BUTTON
        sides = [side.seats for side in terms.ledgers]
        inside = bargain.frame(canvas, self.controls.now, ledger + 12 + lower, terms.title, sides, bool(terms.shelves))
        for x, side in zip((inside.x, inside.right - _LEDGER), terms.ledgers, strict=True):
            _draw_ledger(canvas, FRect(x, inside.y, _LEDGER, ledger), side)

        pages = max([1, *(math.ceil(len(shelf.entries) / _COLUMNS) for shelf in shelves)])
        buttons = [*terms.buttons, *more_cards(self._page, pages, self._turn_page)]
        chosen = widgets.button_row(canvas, self.focus, inside.move(0, inside.height - BUTTON), buttons)
        y = inside.y + ledger + 12
        for label, dials in terms.dials:
            chosen = self._draw_row(canvas, inside.x, y, label, dials) or chosen
            y += _DIALS
        for shelf in shelves:
            self._draw_shelf(canvas, inside.x, y + 2, shelf, terms.ticked)
            y += _SHELF
        if entry := self._previewed(shelves):
            card_tiles.draw_whole(canvas, bargain.card_area(inside), self.controls.now.view.card(entry.card), entry)
        refused = chosen and chosen.refused
        words, at = refused or (chosen and chosen.tip) or terms.remark, (inside.centerx, inside.bottom - BUTTON - 22)
        canvas.text(words, at, BAD if refused else MUTED, anchor="center", width=inside.width)

    def _previewed(self, shelves: Sequence[Shelf]) -> ShownCard | None:
        """The card that is shown whole: the one in focus."""
        return next((entry for shelf in shelves for entry in shelf.entries if entry.card == self.focus.key), None)

    def _draw_row(self, canvas: Canvas, x: float, y: float, label: str, dials: Sequence[Dial]) -> Option | None:
        """Draw a labelled row of buttons. Returns the option that has the focus."""
        focused = None
        if label:
            canvas.text(label, (x + 4, y + BUTTON / 2), GOLD, width=_SHELF_LABEL - 12)
            x += _SHELF_LABEL + 12
        for option, width in dials:
            if widgets.button(canvas, self.focus, FRect(x, y, width, BUTTON), option):
                focused = option
            x += width + 12
        return focused

    def _draw_shelf(self, canvas: Canvas, x: float, y: float, shelf: Shelf, ticked: frozenset[CardId]) -> None:
        wording = _SHELF_LABEL - 8
        canvas.paragraph(shelf.title, (x + 4, y + (TILE - paragraph_height(shelf.title, wording)) / 2), wording, GOLD)
        entries = shelf.entries[self._page % math.ceil(len(shelf.entries) / _COLUMNS) * _COLUMNS :][:_COLUMNS]
        for place, (card, tag, colour, _verb) in enumerate(entries):
            rect = FRect(x + _SHELF_LABEL + 12 + place * TILE_PITCH, y, TILE, TILE)
            design = self.controls.now.view.card(card)
            card_tiles.draw_tile(
                canvas, self.focus, rect, card, design, partial(self.choose, card), self.verb and _(self.verb)
            )
            if shelf.priced:
                widgets.pill(canvas, tag, (rect.centerx, rect.bottom - 14), colour)
            else:
                card_tiles.draw_bonus(canvas, rect, self.controls.now, card)
                if tag:
                    canvas.blit(art.cutout("icons/shield", canvas.px(30)), (rect.x + 12, rect.y + 14))
            if card in ticked:
                canvas.blit(art.cutout("icons/check", canvas.px(44)), (rect.right - 16, rect.y + 16))

    def _turn_page(self) -> None:
        self._page += 1


def _draw_ledger(canvas: Canvas, rect: FRect, ledger: Ledger) -> None:
    canvas.panel(rect, SUNKEN, edge=ledger.colour)
    canvas.panel(FRect(rect.topleft, (rect.width, _HEADER)), ledger.colour, width=0)
    canvas.text(ledger.title, (rect.centerx, rect.y + 23), INK, NAME, "center", rect.width - 24)
    if not ledger.facts:
        canvas.text(_("Nothing"), (rect.centerx, rect.centery + 20), MUTED, anchor="center")
    y = rect.y + _HEADER + 5
    for fact in ledger.facts:
        canvas.picture(fact.icon, (rect.x + 30, y + LINE / 2), 28)
        y += canvas.paragraph(fact.words, (rect.x + 54, y), _WORDS, fact.colour)


def _wrapped(fact: Fact) -> tuple[str, ...]:
    return lettering.wrap(fact.words, TEXT, _WORDS)


def fits(words: str) -> bool:
    """Whether the words fit on one line of a ledger."""
    return lettering.width_of(words, TEXT) <= _WORDS


def goods_facts(now: Snapshot, gold: int, items: Sequence[CardId]) -> list[Fact]:
    named = comma_list([*map(now.names.card, items)])
    named = named if fits(named) else ngettext("{n} item", "{n} items", len(items)).format(n=len(items))
    coins = [Fact("icons/coin", gold_text(gold))] * bool(gold)
    return coins + [Fact(art.card_art(card), named) for card in items[:1]]


def strength_facts(now: Snapshot, seat: Seat, parting_with: Sequence[CardId]) -> list[Fact]:
    """The line on a hero's strength after a deal; none if it stays as it is."""
    new = now.view.strength_after(seat, parting_with)
    return [strength_fact(now, seat, new)] * (new != now.strengths[seat])


def strength_fact(now: Snapshot, seat: Seat, new: int) -> Fact:
    old = now.strengths[seat]
    if seat == now.seat:
        words = _("Strength {old} to {new}") if old != new else _("Strength stays {old}")
    else:
        words = _("{hero}'s strength {old} to {new}")
    colour = GOOD if new > old else BAD if new < old else CREAM
    return Fact("icons/sword", words.format(hero=now.names.hero(seat), old=old, new=new), colour)


def item_entries(now: Snapshot, seat: Seat, items: Sequence[CardId]) -> list[ShownCard]:
    """The items as a shelf's entries, spares first."""
    used = now.view.in_use(seat)
    return [
        ShownCard(card, pgettext("tag on a card", "Equipped") * (card in used), GOOD)
        for card in sorted(items, key=used.__contains__)
    ]
