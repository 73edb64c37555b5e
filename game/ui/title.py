"""The title screen. It comes up before the rules and the other screens are imported."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Vector2

from game.content.files import data_root
from game.content.maps.tiled.reader import read_sheet
from game.table.saves import last_played
from game.table.saves.last_played import LastPlayed
from game.table.saves.save_faults import SaveFault
from game.text.language import N_, _, pgettext
from game.ui import preloading, widgets
from game.ui.app import App, Scene
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import Intent, Verb
from game.ui.menus.language_menu import language_button
from game.ui.paint import art, lettering, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.scenery import draw_backdrop, paint_square
from game.ui.paint.store import NotYet, pictures
from game.ui.paint.theme import BAD, CREAM, GOLD, INK, LOGO, NAME, NIGHT, PANEL, text_zoom
from game.ui.widgets import Option, hints
from game.ui.widgets.dialog import Dialogs

if TYPE_CHECKING:
    from game.ui.menus.ways_in import WaysIn

ATTRACT_AFTER = 30.0
"""Seconds that the title is left alone before bots start a game."""
_HEROES = (("heroes/zofka", 2, -150, -40, 230), ("heroes/borek", 1, 140, -30, 230), ("heroes/pip", 0, 0, 130, 290))
_MONSTERS = (
    ("cards/the_auditor", None, 150, -40, 230),
    ("cards/baron_burp", None, -140, -30, 220),
    ("cards/heartburn", None, 0, 130, 300),
)
_LAST_GAME_FAULTS: dict[SaveFault, str] = {
    "damaged": N_("The last game's save is damaged."),
    "cut off": N_("The last game's save is cut off."),
    "newer": N_("The last game's save is from a newer Lootlings."),
    "no save": N_("The last game's save is damaged."),
    "unreadable": N_("The last game's save cannot be read."),
}
_LOGO = "Lootlings"
_STAGE = 560
_ROUND_A_LABEL = 76
_BUTTONS_HEIGHT = 608


class _TitleFocus(Focus):
    """Left and right lead from the column to the two corners, except along the row that two buttons share."""

    def _step(self, direction: Vector2) -> bool:
        if not (direction.x and self.spots):
            return super()._step(direction)
        to_the_left = {"record_book": self.spots[0].key, "quit": "settings"}
        to_the_right = {"language": self.spots[0].key, "settings": "quit"}
        ways, corner = (to_the_left, "language") if direction.x < 0 else (to_the_right, "record_book")
        here, self.key = self.key, ways.get(str(self.key), corner)
        return self.key != here


class TitleScene(Scene):
    resting_poses = 15

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = _TitleFocus()
        self.dialogs = Dialogs()
        self._idle = 0.0
        self._scenery = Layer()
        noted = None if preloading.is_imported() else last_played.recall()
        self._last, self._only_noted = noted or _read_last_played(), noted is not None

    @cached_property
    def _ways(self) -> "WaysIn":
        from game.ui.menus.ways_in import WaysIn

        return WaysIn(self.app, self.dialogs, TitleScene)

    def look_ahead(self, canvas: Canvas, seconds: float) -> None:
        preloading.go_on()
        if self._only_noted and preloading.is_imported():  # Another release may read the same files otherwise.
            self._last, self._only_noted = _read_last_played(), False

    @property
    def waiting(self) -> bool:
        return True

    @property
    def resting_pose(self) -> object:
        return None if self.dialogs.top else (self.focus.key, self._last)

    def handle(self, intent: Intent) -> None:
        self._idle = 0
        if not self.dialogs.top:
            super().handle(intent)
        elif self.dialogs.handle(intent):
            self.app.speaker.play("select")
            if not self.dialogs.top:  # A save or a party may have been deleted.
                self._last = _read_last_played()

    def update(self, seconds: float) -> None:
        self._idle = 0 if self.dialogs.top else self._idle + seconds
        if self._idle > ATTRACT_AFTER:
            self._ways.attract()

    def _buttons(self) -> list[Option]:
        resume = self._continue_button()
        return [
            *resume,
            Option("new_game", _("New game"), lambda: self._ways.gather(), "icons/sword", main=not resume),
            Option("campaign", _("Campaign"), lambda: self._ways.parties.offer(), "icons/map"),
            *[Option("load", pgettext("verb", "Load"), lambda: self._ways.offer_saves(), "icons/save")]
            * self._last.has_saves,
            Option("quest_in_five_minutes", _("Quest in five minutes"), lambda: self._ways.offer_tour(), "icons/play"),
            Option("watch_the_bots", _("Watch the bots"), lambda: self._ways.watch(), "icons/robot"),
            Option("how_to_play", _("How to play"), lambda: self._ways.teach(), "icons/bulb"),
            Option("settings", _("Settings"), lambda: self._ways.show_settings(), "icons/gear"),
            Option("quit", _("Quit"), self.app.quit, "icons/sleep"),
        ]

    def _continue_button(self) -> list[Option]:
        if not (last := self._last).unfinished:
            return []
        note = "" if last.round is None else _("Round {n}").format(n=last.round)
        note = _("Campaign") if last.unfinished == "campaign" else note
        return [Option("continue", _("Continue"), lambda: self._ways.go_on(), "icons/flag", note, main=True)]

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.center
        left, right = (x - 590, y + 120), (x + 590, y + 120)
        self._scenery.draw(canvas, (), lambda: _paint_scenery(canvas, {"hall": left, "forge": right}))
        self._cast(canvas, left, _HEROES)
        self._cast(canvas, right, _MONSTERS)
        zoom = text_zoom(self.app.settings.larger_text)
        self._menu(canvas.zoomed(zoom), zoom)
        self.dialogs.draw(canvas, self.app.device, zoom)

    def _menu(self, lens: Canvas, zoom: float) -> None:
        """Draw the words and the buttons. Larger text enlarges them where they are, and leaves the scenery be."""
        x, y = lens.rect.center
        if self._last.fault:
            lens.text(_(_LAST_GAME_FAULTS[self._last.fault]), (x, y - 232 / zoom), BAD, NAME, "center")
        else:
            lens.text(_("Explore. Squabble. Beat the Boss."), (x, y - 232 / zoom), CREAM, NAME, "center")
        self.focus.spots = []
        buttons = self._buttons()
        rows = len(buttons) - 1  # The last two share one.
        pitch = min(84, _BUTTONS_HEIGHT / zoom // rows)
        shared = [math.ceil(lettering.width_of(it.label, NAME)) + _ROUND_A_LABEL for it in buttons[-2:]]
        spare = 428 - sum(shared)  # With too little, their icons go before their lettering is narrowed.
        last = shared[1] + spare // 2
        for index, option in enumerate(buttons):
            top = y + 126 / zoom + (min(index, rows - 1) - rows / 2) * pitch
            left, width = ((0, 440), (0, 428 - last), (440 - last, last))[max(0, index - rows + 2)]
            option = option._replace(icon=None) if index >= rows - 1 and spare < 0 else option
            widgets.button(lens, self.focus, FRect(x - 220 + left, top, width, round(pitch * 6 / 7)), option)
        corner = FRect(x - 900 / zoom, y - 490 / zoom, 250, widgets.BUTTON)
        widgets.button(lens, self.focus, corner, language_button(self.app, self.dialogs))
        self._book(lens, FRect(x + 700 / zoom, y - 490 / zoom, 200 / zoom, 200 / zoom))
        self.focus.enlarge(zoom)
        self.focus.settle()
        spot = self.focus.current
        hints.draw(lens, self.app.device, [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot else "")])

    def _book(self, lens: Canvas, rect: FRect) -> None:
        if self.focus.add(Spot("record_book", rect, lambda: self._ways.open_the_book(), verb=_("The record book"))):
            widgets.halo(lens, rect)
            lens.panel(rect, PANEL)
        lens.picture("campaign/record_book", rect.center, rect.width - 24)
        lens.text(pgettext("the record book", "Records"), (rect.centerx, rect.bottom + 30), CREAM, NAME, "center")

    def _cast(
        self, canvas: Canvas, at: tuple[float, float], cast: Sequence[tuple[str, int | None, int, int, int]]
    ) -> None:
        for index, (name, colour, dx, dy, size) in enumerate(cast):
            hop = 8 * abs(math.sin(self.app.clock * 2 + index + at[0])) * (not self.app.settings.reduced_motion)
            standees.draw(canvas, name, colour, (at[0] + dx, at[1] + dy + 40 - hop), size)


def note_last_played() -> None:
    """Leave the note that the next start shows the saves from, unless it is up to date."""
    if last_played.recall() is None:
        last_played.note(last_played.stamps(), _read_last_played())


def _read_last_played() -> LastPlayed:
    from game.ui.menus.ways_in import read_last_played

    return read_last_played()


def _paint_scenery(canvas: Canvas, rooms: Mapping[str, tuple[float, float]]) -> None:
    for name, colour, _dx, _dy, size in (*_HEROES, *_MONSTERS):
        with suppress(NotYet), pictures.ahead(1):  # Their drawings are read on a thread meanwhile.
            standees.standee(name, colour, canvas.px(size), standees.BARE)
    draw_backdrop(canvas)
    for room, at in rooms.items():
        canvas.panel(FRect(0, 0, _STAGE + 14, _STAGE + 14).move_to(center=at), INK)
        canvas.blit(_stage(room, canvas.px(_STAGE)), at)
    x, y = canvas.rect.center
    canvas.blit(art.silhouette(canvas.lettering(_LOGO, LOGO, GOLD), INK), (x, y - 362))
    canvas.text(_LOGO, (x, y - 374), GOLD, LOGO, "center")


@pictures.keep
def _stage(room: str, size: int) -> pygame.Surface:
    """A room's picture from its map's layers alone, since reading its properties would need the rules."""
    sheet, picture = read_sheet(data_root() / "maps" / "rooms" / f"{room}.tmx"), pygame.Surface((size, size))
    picture.fill(NIGHT)
    deque(paint_square(picture, picture.get_rect(), sheet.sprites, sheet.lights, sheet.width), maxlen=0)
    return picture
