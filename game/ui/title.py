"""The title screen, and the choices that start a game."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar, get_args

from msgspec.structs import replace
from pygame import FRect

from game.content.files import BadFile
from game.rules.catalogue import RULE_SETS
from game.rules.options import Difficulty, Length, Mode, Options
from game.table import sittings, storage
from game.table.seats import PORTRAITS
from game.text.language import _
from game.ui import hints, widgets
from game.ui.app import App, Scene
from game.ui.dialog import Dialogs, Menu
from game.ui.input.intents import Intent, Verb
from game.ui.paint import standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.rooms import draw_backdrop, room_picture
from game.ui.paint.theme import BAD, CREAM, GOLD, INK, LOGO, NAME
from game.ui.play.scene import PlayScene
from game.ui.primer import Primer
from game.ui.widgets import Option

T = TypeVar("T")

_LENGTHS: dict[Length, tuple[str, str]] = {
    "standard": (_("Standard"), _("Heroes start at level 1.")),
    "quick": (_("Quick"), _("Heroes start at level 4, with more loot.")),
    "sprint": (_("Sprint"), _("Heroes start at level 7, with lots of loot.")),
}
_MODES: dict[Mode, tuple[str, str]] = {
    "versus": (_("Versus"), _("The first to beat the Boss wins alone.")),
    "coop": (_("Co-op"), _("One party against the dungeon.")),
}
_DIFFICULTIES: dict[Difficulty, str] = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}
_HEROES = (("heroes/zofka", 2, -150, -40, 230), ("heroes/borek", 1, 140, -30, 230), ("heroes/pip", 0, 0, 130, 290))
_MONSTERS = (
    ("cards/the_auditor", None, 150, -40, 230),
    ("cards/baron_burp", None, -140, -30, 220),
    ("cards/heartburn", None, 0, 130, 300),
)
_STAGE = 560


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dialogs = Dialogs()
        self._options = Options(looks=tuple(portrait.look for portrait in PORTRAITS))
        self._people = 1
        self._trouble = ""
        self._saved_round = self._look_for_save()

    def _look_for_save(self) -> int | None:
        try:
            game = storage.read_save(storage.autosave_path())[0] if storage.has_autosave() else None
        except BadFile:
            self._trouble = _("The last game's save cannot be opened. It is kept, and `lootlings check` says why.")
            return None
        return game.round if game and game.waiting else None

    def handle(self, intent: Intent) -> None:
        if not self.dialogs.top:
            super().handle(intent)
        elif self.dialogs.handle(intent):
            self.app.speaker.play("select")

    def _buttons(self) -> list[Option]:
        resume = Option(
            _("Continue"), self._continue, "icons/flag", _("Round {n}").format(n=self._saved_round), main=True
        )
        return [
            *[resume] * bool(self._saved_round),
            Option(_("New game"), self._set_up, "icons/sword", main=not self._saved_round),
            Option(_("Watch the bots"), self._watch, "icons/robot"),
            Option(_("How to play"), lambda: self.dialogs.show(Primer()), "icons/lens"),
            Option(_("Quit"), self.app.quit, "icons/sleep"),
        ]

    def _continue(self) -> None:
        try:
            self.app.show(PlayScene(self.app, sittings.resume(storage.autosave_path()), TitleScene))
        except BadFile:  # It has changed since the title came up.
            self.app.show(TitleScene(self.app))

    def _watch(self) -> None:
        self.app.show(PlayScene(self.app, sittings.start_demo(self._options), TitleScene))

    def _start(self) -> None:
        self.app.show(PlayScene(self.app, sittings.start(self._options, self._people), TitleScene))

    def _set_up(self) -> None:
        self.dialogs.show(Menu(_("New game"), self._settings, width=640))

    def _settings(self) -> list[Option]:
        options = self._options
        length, length_tip = _LENGTHS[options.length]

        def cycle(name: str, values: Sequence[object]) -> None:
            self._options = replace(options, **{name: _next(getattr(options, name), values)})
            self._people = min(self._people, self._options.players)

        def more_people() -> None:
            self._people = _next(self._people, range(1, options.players + 1))

        def house_rule(label: str, name: str) -> Option:
            state = _("On") if getattr(options, name) else _("Off")
            return Option(
                label, lambda: cycle(name, (False, True)), note=state, tip=_("A house rule for shorter turns.")
            )

        mode, mode_tip = _MODES[options.mode]
        harder = partial(cycle, "difficulty", get_args(Difficulty))
        difficulty = Option(
            _("Difficulty"), harder, note=_DIFFICULTIES[options.difficulty], tip=_("How strong the monsters are.")
        )
        seats = RULE_SETS[options.rules].players
        return [
            Option(_("Start"), self._start, main=True),
            Option(_("Mode"), lambda: cycle("mode", get_args(Mode)), note=mode, tip=mode_tip),
            difficulty._replace(refused=None if options.mode == "coop" else _("Only in co-op.")),
            Option(_("Heroes"), lambda: cycle("players", seats), note=str(options.players), tip=_("From 2 to 6.")),
            Option(
                _("Played by people"),
                more_people,
                note=str(self._people),
                tip=_("One person may play several. Bots play the rest."),
            ),
            Option(_("Length"), lambda: cycle("length", get_args(Length)), note=length, tip=length_tip),
            house_rule(_("One exploration a turn"), "one_exploration_a_turn"),
            house_rule(_("One bought level a turn"), "one_level_a_turn"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        x, y = canvas.rect.center
        self._stage(canvas, (x - 590, y + 120), "hall", _HEROES)
        self._stage(canvas, (x + 590, y + 120), "forge", _MONSTERS)
        canvas.text(_("Lootlings"), (x, y - 362), INK, LOGO, "center")
        canvas.text(_("Lootlings"), (x, y - 374), GOLD, LOGO, "center")
        canvas.text(_("Explore. Squabble. Beat the Boss."), (x, y - 232), CREAM, NAME, "center")
        self.focus.spots = []
        buttons = self._buttons()
        for row, option in enumerate(buttons):
            widgets.button(canvas, self.focus, FRect(x - 220, y + 120 + (row - len(buttons) / 2) * 88, 440, 76), option)
        self.focus.settle()
        canvas.text(self._trouble, (x, y + 432), BAD, anchor="center")
        spot = self.focus.current
        hints.draw(canvas, self.app.device.kind, [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot else "")])
        self.dialogs.draw(canvas, self.app.device.kind, canvas.rect)

    def _stage(
        self, canvas: Canvas, at: tuple[float, float], room: str, cast: Sequence[tuple[str, int | None, int, int, int]]
    ) -> None:
        canvas.panel(FRect(0, 0, _STAGE + 14, _STAGE + 14).move_to(center=at), INK)
        canvas.blit(room_picture(room, canvas.px(_STAGE)), at)
        for index, (name, colour, dx, dy, size) in enumerate(cast):
            hop = 8 * abs(math.sin(self.app.clock * 2 + index + at[0]))
            standees.draw(canvas, name, colour, (at[0] + dx, at[1] + dy + 40 - hop), size)


def _next(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]
