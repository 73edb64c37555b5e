"""The controls of whoever shows a demo."""

from collections.abc import Callable, Hashable
from functools import partial

from game.table.deciders.tour_chapters import neighbour
from game.text.language import _, decimal, pgettext
from game.ui.input.focus import Focus
from game.ui.input.intents import KEYBOARD, Device, Intent, Kind, Verb
from game.ui.play.overlays.teaching.chapter_list import ChapterList
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback.director import Director
from game.ui.widgets import Option, glyphs, hints
from game.ui.widgets.dialog import Dialogs

SPEEDS = (0.5, 1, 2, 4)
_SKIPPING_STEP = 2.0
_MOST_SKIPPING_STEPS = 2000


class DemoControls:
    def __init__(
        self,
        director: Director,
        teacher: Teacher,
        dialogs: Dialogs,
        speed: float,
        run: Callable[[float, float], None],
        go_to: Callable[[str], None],
    ) -> None:
        """Set up the controls. `run` lets seconds of the show and of reading go by. `go_to` puts a chapter on."""
        self.paused = False
        self.speed = speed
        self._director = director
        self._teacher = teacher
        self._dialogs = dialogs
        self._run = run
        self._go_to = go_to
        self._stop_after: int | None = None
        self._people = director.sitting.people
        self._steering = False
        """Whether up or down has put the cursor where it is. Only then do left and right move it along the plates."""

    def options(self, device: Device) -> list[Option]:
        """The buttons, each with the key that presses it. Whoever has the mouse has the keyboard too."""
        if self._people:
            return self._options()
        pause = (
            hints.key_name(device, Verb.CONFIRM) if device.kind is Kind.PAD else glyphs.cap_of(KEYBOARD, "space").name
        )
        keys: dict[Hashable, str] = {"pause": pause, "skip": "→", "go_back": "←"}
        return [it._replace(note=keys.get(it.key, it.note)) for it in self._options()]

    def handle(self, intent: Intent, focus: Focus) -> bool:
        """Press the button that a key stands for. Returns whether it stands for one, with the cursor where it is."""
        if intent.device.kind is Kind.MOUSE:
            self._steering = False
        elif intent.verb is Verb.STEP and intent.vector and intent.vector.y:
            self._steering = True
        if intent.device.kind is Kind.MOUSE or self._people:  # Whoever plays needs those keys.
            return False
        cursor, buttons = focus.key, {it.key: it for it in self._options()}
        on_a_plate = isinstance(cursor, tuple) and cursor[0] == "seat"
        if intent.verb is Verb.STEP and intent.vector and intent.vector.y < 0 and cursor == "pause":
            focus.key = "seat", self._director.now.view.active
            return True
        if intent.control == "space" or (intent.verb is Verb.CONFIRM and not (on_a_plate or cursor in buttons)):
            wanted = "pause"
        elif intent.verb is Verb.STEP and intent.vector and intent.vector.x and not (on_a_plate and self._steering):
            wanted = "skip" if intent.vector.x > 0 else "go_back"
        else:
            return False
        if wanted in buttons and not intent.repeated:
            buttons[wanted].press()
        return True

    def _options(self) -> list[Option]:
        label, icon = (
            (pgettext("button", "Play"), "icons/play") if self.paused else (pgettext("button", "Pause"), "icons/pause")
        )
        return [
            Option("pause", label, self.toggle_pause, icon, main=self.paused),
            *[Option("step", pgettext("button", "Step"), self.step, "icons/step")]
            * (self._director.sitting.seating.record_status is not None),
            Option(
                "skip",
                _("Next chapter") if self._director.sitting.seating.narrated else _("Next turn"),
                self.skip,
                "icons/skip",
            ),
            *self._tour_options(),
            Option(
                "speed",
                pgettext("button", "Speed"),
                self._next_speed,
                "icons/fast",
                _("{n}x").format(n=decimal(self.speed)),
            ),
        ]

    def _tour_options(self) -> list[Option]:
        if (chapter := self._teacher.guide.chapter) is None:
            return []
        back = partial(self._go_to, neighbour(chapter.name, -1) or chapter.name)
        return [
            Option("go_back", pgettext("button", "Go back"), back, "icons/undo"),
            Option("chapters", _("Chapters"), partial(self._list_chapters, chapter.name), "icons/book"),
        ]

    def _list_chapters(self, present: str) -> None:
        self._dialogs.show(ChapterList(present, self._go_to))

    def toggle_pause(self) -> None:
        self.paused, self._stop_after = not self.paused, None

    def step(self) -> None:
        """Play up to the end of the next decision that shows anything, and wait there."""
        self.paused, self._stop_after = False, self._director.beats_shown

    def update(self) -> None:
        director = self._director
        self._steering &= self._dialogs.top is None
        if self._people != director.sitting.people:  # Whoever takes a hero over wants to play.
            self._people, self.paused = director.sitting.people, False
        if self._stop_after is not None and director.beats_shown > self._stop_after and director.caught_up:
            self.paused, self._stop_after = True, None

    def skip(self) -> None:
        """Skip to the tour's next chapter or else the next turn, but never past a person's decision."""
        director, guide = self._director, self._teacher.guide
        touring = director.sitting.seating.narrated

        def mark() -> int:
            return guide.chapters_begun if touring else director.turns_begun

        start, paused, self.paused = mark(), self.paused, False
        for _step in range(_MOST_SKIPPING_STEPS):
            if mark() != start or director.over or (director.now.deciding and not guide.holding):
                break
            guide.hurry()
            self._run(_SKIPPING_STEP, _SKIPPING_STEP)
        self.paused = paused

    def _next_speed(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), SPEEDS[0])
