"""Learning the buttons of a stick that SDL has no mapping for."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.table.settings.bindings import Job
from game.text.language import _
from game.ui.input.hardware import Hardware
from game.ui.input.intents import DIRECTIONS, Intent, Verb
from game.ui.menus.jobs import JOBS
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, HEADING, MUTED, NAME, RAISED, SUNKEN, TEXT, text_zoom
from game.ui.widgets import dialog, glyphs, hints
from game.ui.widgets.overlay import Overlay

if TYPE_CHECKING:
    from game.ui.app import App

_ASKED = list(JOBS)
_NEEDED = _ASKED.index("back") + 1
"""How many jobs must be learnt. The rest may be skipped, since a stick can have as few as two buttons."""
BREATH = 0.2
"""Seconds of deafness after each answer. One push can work two controls, and a stick let go can spring back."""
_WIDTH = 1040


class StickLesson(Overlay):
    def __init__(self, app: "App", stick: Hardware) -> None:
        self._app = app
        self._stick = stick
        self._learnt: dict[str, Job] = {}
        self._step = 0
        self._deaf_for = BREATH
        self._refusal = ""

    def handle(self, intent: Intent) -> None:
        if intent.device != self._stick.device:
            if intent.is_press and (intent.control or intent.verb is not Verb.STEP):  # Not a direction still held.
                self.open = False
        elif self._deaf_for <= 0:
            self._take(intent.control)

    def update(self, seconds: float) -> None:
        self._deaf_for -= seconds
        if not self._app.is_stranger(self._stick.device):
            self.open = False

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.zoomed(text_zoom(self._app.settings.larger_text))
        canvas.veil(canvas.rect, 0.7)
        hints.draw(canvas, self._stick.device, [])
        inside = dialog.frame(canvas, (_WIDTH, 430), _("A new controller"))
        name = lettering.shorten(self._stick.name or _("this controller"), TEXT, 560)
        words = _("The game does not know {name} yet.").format(name=name)
        canvas.text(words, (inside.centerx, inside.y + 16), MUTED, anchor="center", width=_WIDTH)
        self._draw_question(canvas, FRect(inside.x, inside.y + 52, _WIDTH, 190))
        self._draw_progress(canvas, inside.centerx, inside.y + 284)
        skipping = _("No button to spare? Confirm skips this one, and Go back finishes.")
        advice = self._refusal or (skipping if self._step >= _NEEDED else "")
        canvas.paragraph(advice, (inside.x, inside.y + 336), _WIDTH, BAD if self._refusal else CREAM, centred=True)
        leaving = _("To cancel, click, or press a key or another controller's button.")
        canvas.text(leaving, (inside.centerx, inside.bottom - 22), MUTED, anchor="center", width=_WIDTH)

    def _draw_question(self, canvas: Canvas, rect: FRect) -> None:
        job = _ASKED[self._step]
        canvas.panel(rect, SUNKEN)
        canvas.picture("icons/pad", (rect.x + 110, rect.centery), 140)
        words = _("Push the stick or d-pad: {job}") if job in DIRECTIONS else _("Press the button for: {job}")
        left, width = rect.x + 210, rect.width - 230
        canvas.text(words.format(job=JOBS[job].name), (left, rect.centery - 26), GOLD, HEADING, width=width)
        cap = glyphs.draw(canvas, glyphs.cap_of(self._stick.device, self._button_for(job)), (left, rect.centery + 32))
        canvas.text(JOBS[job].tip, (cap.right + 14, cap.centery), width=width - cap.width - 14)

    def _draw_progress(self, canvas: Canvas, centre: float, y: float) -> None:
        pitch = 54
        left = centre - (len(_ASKED) * pitch + 150) / 2
        for step in range(len(_ASKED)):
            box = FRect(left + step * pitch, y - 22, 44, 44)
            canvas.panel(box, GOLD if step == self._step else RAISED if step < self._step else SUNKEN, 10)
            if _ASKED[step] in self._learnt.values():
                canvas.picture("icons/check", box.center, 32)
        count = _("{step} of {steps}").format(step=self._step + 1, steps=len(_ASKED))
        canvas.text(count, (left + len(_ASKED) * pitch + 16, y), CREAM, NAME)

    def _take(self, control: str) -> None:
        known_as = self._learnt.get(control)
        if known_as is None:
            self._learnt[control] = _ASKED[self._step]
        elif self._step < _NEEDED or known_as not in ("confirm", "back"):
            self._refusal = _("That one is already {job}. Try another.").format(job=JOBS[known_as].name)
            self._app.speaker.play("refuse")
            return
        self._app.speaker.play("select")
        self._refusal, self._deaf_for = "", BREATH
        if known_as == "back" or self._step == len(_ASKED) - 1:
            self._finish()
        else:
            self._step += 1

    def _button_for(self, job: Job) -> str:
        return f"dp{job}" if job in DIRECTIONS else self._app.settings.bindings.buttons[job][0]

    def _finish(self) -> None:
        bindings = self._app.settings.bindings
        buttons = {control: self._button_for(job) for control, job in self._learnt.items()}
        self._app.change_settings(bindings=replace(bindings, sticks={**bindings.sticks, self._stick.guid: buttons}))
        self._app.notify(_("The controller is ready to play."))
        self.open = False
