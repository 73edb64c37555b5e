"""Choosing a save, and what to do with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.files import BadFile
from game.table import start, storage
from game.table.players import palette
from game.table.saves import save_list
from game.table.saves.save_faults import SaveFault
from game.table.sitting import Sitting
from game.text.language import _, pgettext
from game.text.troubles import cause_text
from game.ui import widgets
from game.ui.app import App
from game.ui.input.focus import Spot
from game.ui.menus import save_words
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, MUTED, NAME, SEAT_COLOURS, SUNKEN, TEXT
from game.ui.play.presentation_mode import PresentationMode
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, Dialogs, Menu, frame, room
from game.ui.widgets.paged import PagedDialog, pages_for

_ROWS = 6
_WIDTH, _PITCH = 1500, 108
_FACE = 40
_ASKING_WIDTH = 760


class Opener:
    """Opens saves for the title screen. When one is refused it says why, and offers the one before."""

    def __init__(self, app: App, dialogs: Dialogs, play: Callable[[Sitting, PresentationMode], None]) -> None:
        self.app = app
        self.dialogs = dialogs
        self._play = play

    def load(self, path: Path) -> None:
        self._open(
            path, lambda it: start.take_up(it) if save_list.is_set_aside(it) else start.resume(it), PresentationMode()
        )

    def replay(self, path: Path) -> None:
        self._open(path, start.replay, PresentationMode(presented=True))

    def _open(self, path: Path, sit: Callable[[Path], Sitting], mode: PresentationMode) -> None:
        try:
            sitting = sit(path)
        except BadFile as error:
            again = partial(self._open, storage.previous_path(path), sit, mode)
            self.dialogs.show(_refusal(save_list.fault_of(error), save_list.entry(storage.previous_path(path)), again))
        else:
            self._play(sitting, mode)


def _refusal(fault: SaveFault, previous: save_list.ListedSave, open_previous: Callable[[], None]) -> Menu:
    words, options = [_(save_words.FAULTS[fault]), _("The file is kept as it is.")], []
    if previous.saved:
        note = _("Round {n}").format(n=previous.saved.game.round)
        options.append(
            Option("open_the_previous_save", _("Open the previous save"), open_previous, "icons/undo", note, main=True)
        )
    else:
        words.append(_("There is no earlier save to go back to."))
    return Menu(_("The save will not open"), lambda: options, "\n".join(words), _ASKING_WIDTH)


class LoadMenu(PagedDialog):
    """The list of saves. Only the page in sight is read from the disk."""

    def __init__(self, opener: Opener) -> None:
        self._opener = opener
        self._paths = save_list.paths()
        super().__init__(pages_for(self._paths, _ROWS))
        self.turn(0)

    def turn(self, by: int) -> None:
        super().turn(by)
        self._entries = [save_list.entry(path) for path in self.in_sight(self._paths, _ROWS)]

    def draw(self, canvas: Canvas) -> None:
        rows = max(1, min(_ROWS, len(self._paths)))
        widest, tallest = room(canvas)
        pitch = min(_PITCH, (tallest - 12 - BUTTON) // rows)
        inside = frame(canvas, (min(_WIDTH, widest), rows * pitch + 12 + BUTTON), _("Saved games"))
        for row, entry in enumerate(self._entries):
            self._draw_row(canvas, FRect(inside.x, inside.y + row * pitch, inside.width, pitch - 12), entry)
        if not self._entries:
            canvas.text(_("There are no saved games."), (inside.centerx, inside.y + 48), MUTED, anchor="center")
        foot = FRect(0, 0, 400, BUTTON).move_to(midbottom=inside.midbottom)
        for more in self.next_page():
            widgets.button(canvas, self.focus, foot.move(-210, 0), more)
            foot = foot.move(210, 0)
        widgets.button(canvas, self.focus, foot, self.back_button())

    def _draw_row(self, canvas: Canvas, rect: FRect, entry: save_list.ListedSave) -> None:
        if self.focus.add(Spot(entry.path.name, rect, partial(self._choose, entry), verb=pgettext("verb", "Open"))):
            widgets.halo(canvas, rect)
        canvas.panel(rect, SUNKEN)
        left, right, upper, lower = rect.x + 22, rect.right - 22, rect.centery - 19, rect.centery + 19
        dated = canvas.text(save_words.date(entry.modified), (right, upper), MUTED, anchor="midright")
        players = entry.saved.players if entry.saved else ()
        faces = dated.x - 16 - len(players) * (_FACE + 2)
        for seat, (player, colour) in enumerate(zip(players, palette(players), strict=False)):
            face = art.portrait(player.portrait, canvas.px(_FACE), SEAT_COLOURS[colour])
            canvas.blit(face, (faces + seat * (_FACE + 2), upper), "midleft")
        canvas.text(save_words.title(entry), (left, upper), GOLD, NAME, width=faces - left - 16)
        told = canvas.text(save_words.progress(entry), (left, lower), CREAM if entry.saved else BAD)
        names = lettering.shorten(save_words.heroes(entry), TEXT, right - told.right - 30)
        canvas.text(names, (right, lower), MUTED, anchor="midright")

    def _choose(self, entry: save_list.ListedSave) -> None:
        opener = self._opener
        over = _("This game is over.") if entry.over else None
        options = [
            Option(
                "load",
                pgettext("verb", "Load"),
                partial(opener.load, entry.path),
                "icons/flag",
                refused=over,
                main=not over,
            ),
            Option(
                "replay",
                pgettext("verb", "Replay"),
                partial(opener.replay, entry.path),
                "icons/play",
                tip=_("Watch it from the start."),
            ),
            Option("delete", _("Delete"), lambda: self._ask_to_delete(entry, menu), "icons/skull"),
        ]
        menu: Menu = Menu(save_words.title(entry), lambda: options, _description(entry), _ASKING_WIDTH)
        opener.dialogs.show(menu)

    def _ask_to_delete(self, entry: save_list.ListedSave, choice: Dialog) -> None:
        def delete() -> None:
            try:
                storage.delete_save(entry.path)
            except OSError as error:
                self._opener.app.notify(_("Not deleted: {cause}").format(cause=cause_text(error)))
            question.close()
            choice.close()
            self._paths = save_list.paths()
            self.pages = pages_for(self._paths, _ROWS)
            self.turn(0)

        options = [
            Option("keep_it", pgettext("a save", "Keep it"), lambda: question.close(), "icons/save", main=True),
            Option("delete_it_for_good", pgettext("a save", "Delete it for good"), delete, "icons/skull"),
        ]
        words = f"{save_words.title(entry)}\n{_description(entry)}"
        question: Menu = Menu(_("Delete this save?"), lambda: options, words, _ASKING_WIDTH, way_out=False)
        self._opener.dialogs.show(question)


def _description(entry: save_list.ListedSave) -> str:
    return "\n".join(
        filter(None, (save_words.progress(entry), save_words.heroes(entry), save_words.date(entry.modified)))
    )
