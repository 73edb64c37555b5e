"""The game scene: puts its parts together, and keeps them in step with the game."""

from collections.abc import Callable, Mapping

from game.rules.core.data import Seat
from game.table.sitting import Sitting
from game.text.language import _
from game.ui.app import RESTING_RATE, App, Scene
from game.ui.input.intents import Device, Intent
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import text_zoom
from game.ui.play.end_screen.ending import Ending
from game.ui.play.input.commands import Commands
from game.ui.play.input.demo_controls import DemoControls
from game.ui.play.input.prompt import Prompt
from game.ui.play.input.router import Router
from game.ui.play.overlays.table_view import TableView
from game.ui.play.overlays.tabletop import Presses
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback import soundtrack
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world import photo_moments
from game.ui.widgets.primer import Primer

_PLAIN = PresentationMode()


class PlayScene(Scene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        title: Callable[[App], Scene],
        showing: PresentationMode = _PLAIN,
        held: Mapping[Seat, Device] | None = None,
    ) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.showing = showing
        self.teacher = Teacher(app, sitting, demo=(showing.presented or showing.attracting) and not sitting.replay)
        self.commands = commands = Commands(app, sitting, showing, self.teacher, held or {})
        self.dialogs, self.owners = commands.dialogs, commands.owners
        self.stage, self.director = commands.stage, commands.director
        self._router = Router(self)
        presses = Presses(
            lambda at: self.prompt.press_room(at),
            commands.press_card,
            commands.press_seat,
            self._router.pause,
            lambda: self.prompt.hint(),
        )
        self.table = TableView(app, commands, self.focus, presses, self.teacher)
        sounds = soundtrack.Soundtrack(app, self.owners)
        self.prompt: Prompt = Prompt(commands, self.focus, self.table, sounds)
        self.demo_controls = DemoControls(self.director, self.teacher, showing.speed, self._run)
        self.director.crew += [self.table, self.teacher, sounds]
        self._title = title
        self._at_rest = Layer()
        if showing.briefed:
            self._router.show_to_all(Primer(sitting.game.options, _("Play!")))

    @property
    def now(self) -> Snapshot:
        return self.director.now

    @property
    def asking(self) -> bool:
        return self.director.asking

    @property
    def waiting(self) -> bool:
        return self.asking and self.sitting.countdown is None

    def handle(self, intent: Intent) -> None:
        if not self.showing.attracting:
            self._router.handle(intent)
        elif intent.is_press:
            self.leave()

    def leave(self) -> None:
        self.app.show(self._title(self.app))

    def update(self, seconds: float) -> None:
        self.director.tick(seconds * self.prompt.shown, reading=self.prompt.is_being_read)
        self.table.update_in_real_time(seconds)
        speed = 0 if self.demo_controls.paused else self.demo_controls.speed
        pace = self.app.settings.animation_speed * self.teacher.guide.pace
        self._run(seconds * speed * pace, reading=seconds * speed)
        if self.director.over:
            (self.showing.afterwards or self._end)()

    def _run(self, seconds: float, reading: float = 0) -> None:
        covered = self.dialogs.top is not None
        self.director.update(seconds, paused=covered or self.demo_controls.paused)
        self.teacher.update(0 if covered else reading, self.now, self.director.caught_up)
        self.table.update(seconds)
        self.demo_controls.update()
        self.prompt.update()

    def _end(self) -> None:
        def play(sitting: Sitting, showing: PresentationMode, held: Mapping[Seat, Device]) -> None:
            self.app.show(PlayScene(self.app, sitting, self._title, showing, held))

        showing = self.showing._replace(briefed=False)
        Ending(self.app, self.sitting, showing, self.demo_controls.speed, self.owners.held, play, self.leave).show()

    def draw(self, canvas: Canvas) -> None:
        """Left alone, things only bob, and by so little that every other frame can repeat the last."""
        bobbing = self.app.resting and self.commands.advised is None  # The arrow that gives advice moves further.
        shown = int(self.app.clock * RESTING_RATE / 2), self.now, self.dialogs.top, self.focus.key
        self._at_rest.draw(canvas, shown if bobbing else None, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        device = self.owners.device_for(self.now.seat, self.app.device) if self.asking else self.app.device
        options = self.prompt.options + (
            self.demo_controls.options() if self.showing.presented and not self.asking else []
        )
        if self.sitting.script and self.asking:  # The arrow alone says what to press.
            options = [option._replace(main=False) for option in options]
        self.table.draw(canvas, options, device, self.asking, covered=self.dialogs.top is not None)
        anyones, zoom = self._router.anyones_turn, text_zoom(self.app.settings.larger_text)
        covered = canvas.rect if anyones and self._router.paused else self.table.layout.table
        self.dialogs.draw(canvas, self.app.device if anyones else device, covered, zoom)
        self.prompt.point(canvas)
        self.table.draw_notices(canvas)
        self.prompt.drawn()

    @property
    def typing(self) -> bool:
        return self.dialogs.typing

    @property
    def music(self) -> str:
        return soundtrack.theme(self.now)

    @property
    def moment(self) -> str | None:
        return None if self.teacher.holding else photo_moments.moment(self.director, self.stage)
