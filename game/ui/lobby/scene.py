"""The lobby's scene."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from pathlib import PurePath

from pygame import FRect

from game.content.adventures.faults import BadAdventure
from game.content.files import BadFile, printable
from game.rules.core.data import Seat
from game.table import start
from game.table.lobby import line_up_file
from game.table.lobby.line_up import LineUp
from game.table.sitting import Sitting
from game.text import printed
from game.text.language import _
from game.ui import widgets
from game.ui.app import App, Scene
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Intent, Verb
from game.ui.lobby import dungeon_panel, game_panel, names, parts, rules_panel
from game.ui.lobby.controls import LobbyInput
from game.ui.lobby.cursor import GRID, Cursor, Key
from game.ui.lobby.gathering import Gathering
from game.ui.lobby.layout import LobbyLayout
from game.ui.lobby.seat_panels import SeatPanels
from game.ui.lobby.settings import DUNGEON, RULES, tiles_for
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.scenery import draw_backdrop
from game.ui.paint.theme import GOLD, HEADING, INK, SEAT_COLOURS, WHITE, text_zoom
from game.ui.widgets import hints

_BADGE = 38


class SeatingScene(Scene):
    """The seats and the settings, for a single game or a campaign's party."""

    has_own_letters = True

    def __init__(self, app: App, line_up: LineUp[Device], leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._leave = leave
        self._over = False
        self._still = Layer()
        self._pointers: dict[Device, Cursor] = {}
        self.line_up = line_up
        self.gathering = Gathering(app, self.line_up)
        self.controls = LobbyInput(self.gathering, self._lay_out(app.window.canvas()), self._go_back)
        self._seats = SeatPanels(app, self.gathering)
        self.focus = self.gathering.cursors[MOUSE]
        if not line_up.people:
            self.gathering.join(app.device)

    @property
    def typing(self) -> bool:
        return self.gathering.typist is not None

    @property
    def moment(self) -> str:
        return "lobby"

    @property
    def waiting(self) -> bool:
        return self.gathering.countdown is None

    def heeds(self, intent: Intent) -> bool:
        return self.gathering.joined(intent.device) and intent.verb is not Verb.PAN

    def handle(self, intent: Intent) -> None:
        self.controls.handle(intent)

    def update(self, seconds: float) -> None:
        self.gathering.update(seconds)
        self._seats.update()
        if self.gathering.countdown == 0 and not self._over:
            self._begin()

    @abstractmethod
    def _begin(self) -> None:
        """Go on with those who are seated, and `_close`."""

    @property
    def resting_pose(self) -> object:
        return None if self.gathering.ready else (self.gathering.complaint, self.gathering.fresh_news)

    def draw(self, canvas: Canvas) -> None:
        """Draw the lobby. Left alone, nothing changes but a notice that runs out and the heroes who hop."""
        layout = self.controls.layout = self._lay_out(canvas)
        told, lens = (self.gathering.complaint, self.gathering.fresh_news), canvas.zoomed(layout.zoom)
        self._still.draw(lens, told if self.app.resting else None, lambda: self._paint(lens))
        if self.app.resting and self.gathering.page is None:
            self._seats.redraw_hopping(lens, layout.seats)
        self._draw_cursors(canvas)

    def _lay_out(self, canvas: Canvas) -> LobbyLayout:
        zoom = text_zoom(self.app.settings.larger_text)
        return LobbyLayout(canvas.zoomed(zoom).rect, zoom, tiles_for(self.line_up))

    def _paint(self, canvas: Canvas) -> None:
        layout = self.controls.layout
        draw_backdrop(canvas)
        widgets.ribbon(canvas, layout.ribbon, GOLD)
        heading = _("Who is playing?") if self.gathering.page is None else _("What shall we play?")
        canvas.text(heading, layout.ribbon.center, INK, HEADING, "center", layout.ribbon.width - 40)
        parts.button(canvas, layout.back, _("Back"))
        if self.gathering.page is None:
            for place, seat in enumerate(layout.seats):
                self._seats.draw(canvas, seat, place)
            self._seats.invite(canvas, (layout.line.right, layout.back.centery))
            game_panel.draw(canvas, layout, self.gathering, self.app.device)
        else:
            panel = dungeon_panel if self.gathering.panel is DUNGEON else rules_panel
            panel.draw(canvas, layout.panel, self.gathering, self.app.device)
        self._pointers = {device: self.controls.cursor(device) for device in self._pointing_devices()}
        hints.draw(canvas, self.app.device, self.controls.hints(self.app.device))

    def _draw_cursors(self, canvas: Canvas) -> None:
        gathering, sharing = self.gathering, Counter[Key]()
        badges: list[tuple[int, FRect, int]] = []
        for device, cursor in self._pointers.items():
            home = gathering.home(device)
            if (spot := cursor.current) is None or (spot.group == GRID and cursor.at.part != "done"):
                continue
            colour = None if home is None or cursor.at.part == "join" else self.line_up[home].hero.colour
            rect = spot.rect
            parts.ring(canvas, rect, WHITE if colour is None else SEAT_COLOURS[colour], min(1, sharing[cursor.at]))
            if colour is not None and (cursor.at.place != home or cursor.at.part in ("portrait", "name", "ready")):
                badges.append((colour, rect, sharing[cursor.at]))
            sharing[cursor.at] += 1
        for colour, rect, order in badges:
            parts.badge(canvas, colour, (rect.right - 8 - order * (_BADGE - 2), rect.y - 6), _BADGE)

    def _pointing_devices(self) -> list[Device]:
        """The devices whose cursors are drawn. A person with both mouse and keyboard sees only the one in hand."""
        gathering = self.gathering
        self.controls.cursor(MOUSE)  # Keeps `focus` up to date, as in every other scene.
        devices = list(dict.fromkeys(self.line_up.held.values()))
        if not gathering.joined(MOUSE) and self.app.device == MOUSE and self.focus.current:
            return [*(device for device in devices if device != KEYBOARD), MOUSE]
        return devices

    def _go_back(self) -> None:
        if not self._over:
            self._close()
            self._leave()

    def _close(self) -> None:
        self._over = True


class LobbyScene(SeatingScene):
    def __init__(
        self, app: App, start: Callable[[Sitting, dict[Seat, Device]], object], leave: Callable[[], object]
    ) -> None:
        """Set up the lobby. `start` is called with the sitting and the device of each person's seat."""
        self._start = start
        super().__init__(app, LineUp[Device](recall(app)), leave)
        if lost := [printed.pack(offer.title) for offer in self.line_up.lost_packs]:
            words = _("The pack {name} cannot be used, so it is left out. The list of packs says why.")
            app.notify(words.format(name=lost[0]))
        if adventure := self.line_up.lost_adventure:
            words = _("The adventure {name} is gone or cannot be used, so the dungeon is a random one.")
            app.notify(words.format(name=printable(PurePath(adventure).stem)))

    def _begin(self) -> None:
        line_up = self.line_up
        try:
            sitting = start.from_lobby(line_up.options, line_up.players, line_up.table_settings)
        except BadFile as error:  # A file has changed since it was chosen, or two packs do not go together.
            self.gathering.open_panel(DUNGEON if isinstance(error, BadAdventure) else RULES)
            self.gathering.refuse(str(error), seconds=20)
        else:
            self._close()
            self._start(sitting, line_up.held)

    def _close(self) -> None:
        super()._close()
        try:
            line_up_file.remember(self.line_up.set_up)
        except OSError:
            self.app.notify(_("This set-up could not be saved for next time."))


def recall(app: App) -> line_up_file.SetUp:
    recalled = line_up_file.recall(lambda name: names.trouble_with(name) is None)
    if recalled.kept_as:
        words = _("The last set-up could not be read, so this is a fresh one. The old file is now {file}.")
        app.notify(words.format(file=recalled.kept_as.name))
    elif recalled.damaged:
        app.notify(_("The last set-up could not be read, so this is a fresh one."))
    return recalled.set_up
