"""The game scene: builds its parts, joins them, and keeps them in step. No part holds the scene."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.rules.core.data import Seat
from game.table import start
from game.table.deciders.tour_chapters import neighbour
from game.table.sitting import Sitting
from game.text.language import _, pgettext
from game.ui.app import App, Scene
from game.ui.input.intents import Device, Intent
from game.ui.input.owners import Owners
from game.ui.paint.canvas import Canvas
from game.ui.play.end_screen.ending import Ending
from game.ui.play.input import buttons
from game.ui.play.input.answering import Answering
from game.ui.play.input.band_input import BandInput
from game.ui.play.input.bystanders import Bystanders
from game.ui.play.input.carrying import Carrying
from game.ui.play.input.commands import Commands
from game.ui.play.input.common_dialogs import CommonDialogs
from game.ui.play.input.corner_input import CornerInput
from game.ui.play.input.demo_controls import DemoControls
from game.ui.play.input.inspecting import Inspecting
from game.ui.play.input.key_hints import KeyHints
from game.ui.play.input.looking import PrivateLooks
from game.ui.play.input.navigation import Navigation
from game.ui.play.input.prompt import Prompt
from game.ui.play.input.router import Router
from game.ui.play.overlays.hud import look_away
from game.ui.play.overlays.prompting import Presses, Prompting
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.overlays.table_view import TableView
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback import soundtrack
from game.ui.play.playback.director import Director
from game.ui.play.playback.lead_in import LeadIn
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world import photo_moments
from game.ui.play.world.catalogue import stage_for
from game.ui.play.world.fight.fight_view import FightPresses
from game.ui.play.world.frame import StagePresses
from game.ui.widgets import Option
from game.ui.widgets.primer import Primer
from game.ui.widgets.story import StoryPage

_PLAIN = PresentationMode()


class PlayScene(Scene):
    fades_in = True

    def __init__(
        self,
        app: App,
        sitting: Sitting,
        title: Callable[[App], Scene],
        mode: PresentationMode = _PLAIN,
        held: Mapping[Seat, Device] | None = None,
    ) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.mode = mode
        self._title = title
        self.owners = Owners(sitting, held or {})
        if held is None:
            self.owners.recall(app.pads)
        self.teacher = Teacher(app, sitting, demo=mode.presented or mode.attracting)
        self.owners.take_free_seat(app.device)  # The controller that started the game keeps playing it.
        self.owners.remember(app.pads)
        self.stage = stage_for(sitting.game.options)
        self.director = Director(sitting, self.stage.cues, lambda: self.teacher.holding)
        self.table = TableView(app, self.director, self.stage, self.focus, self.teacher, mode)
        self.dialogs = self.table.dialogs
        sounds = soundtrack.Soundtrack(app, self.owners)
        self._lead_in = LeadIn()
        self.director.crew += [self.table, self.teacher, sounds, self._lead_in]
        self._build_input(sounds)
        begun = sitting.resumed or sitting.seating.record_status or self.now.view.turn_open
        meets_the_boss = (mode.briefed or mode.introduced) and sitting.people and self.now.view.box.tuning.last_stand
        if meets_the_boss and not begun:
            self._common.show(BossSheet(self.answering, "meeting"))
        if mode.briefed:
            way_on = _("Go on") if self.dialogs.top else pgettext("button", "Play!")
            self._common.show(Primer(sitting.game.options, way_on))
        if (adventure := self.now.view.box.adventure) and not (begun or sitting.game.record()[1]):
            self._common.show(StoryPage(adventure, adventure.opening, timed=not sitting.people, party=sitting.players))
            app.speaker.play("page")

    def _build_input(self, sounds: soundtrack.Soundtrack) -> None:
        app, focus, owners, mode = self.app, self.focus, self.owners, self.mode
        table, stage, director = self.table, self.stage, self.director
        self.commands = commands = Commands(app, director, owners, table, self.teacher)
        self.answering = answering = Answering(commands, director, table.dialogs)
        self.inspecting = inspecting = Inspecting(answering, stage, director)
        self.demo_controls = DemoControls(director, self.teacher, table.dialogs, mode.speed, self._run, self.go_to)
        self._common = common = CommonDialogs(app, self.sitting, commands, answering, owners, table, self.leave)
        self._looks = looks = PrivateLooks(commands, answering, common, table, director)
        self.prompt = prompt = Prompt(commands, answering, focus, table, stage, director, sounds, looks.begin)
        corners = CornerInput(app, commands, inspecting, looks, owners, focus, table, director)
        self._key_hints = KeyHints(focus, stage, director)
        navigation = Navigation(commands, prompt, inspecting, common, focus, table, stage, director)
        bystanders = Bystanders(commands, corners, looks, owners, focus, table, director)
        self._carrying = Carrying(commands, answering, focus, table, director)
        self._band = band = BandInput(commands, inspecting, owners, focus, table, director, sounds)
        handlers = navigation, self._carrying, band, bystanders, corners, looks, common
        self._router = Router(app, commands, prompt, *handlers, owners, focus, table, stage, director, mode.presented)

        def press_seat(seat: Seat) -> None:
            left_out = table.shown_band and not table.shown_band.panel(seat)
            if not (left_out and band.show_more(seat)):
                inspecting.hero(seat, self._change_of_hands(seat))

        def roll() -> None:
            (band if table.shown_band else prompt).roll()

        def hint() -> None:
            if table.shown_band:
                band.hint()
            if not table.shown_band:  # The hint may need the whole hand.
                prompt.hint()

        on_stage = StagePresses(
            navigation.press_place,
            commands.act,
            inspecting.hero,
            inspecting.threats,
            inspecting.boss,
            table.top.toggle_board,
        )
        in_a_fight = FightPresses(inspecting.sums, inspecting.foes, roll)
        self._presses = Presses(
            on_stage, answering.press_card, press_seat, in_a_fight, common.pause, hint, corners.press_tab
        )

    def _change_of_hands(self, seat: Seat) -> list[Option]:
        """In a demo, the button that takes a bot's hero over, or gives a person's back."""
        if not self.mode.presented or self.sitting.seating.record_status:
            return []
        if seat in self.sitting.people:
            return [Option("hand_back", _("Just watch"), partial(self.commands.hand_back, seat), "icons/eyes")]
        return [
            Option("take_over", pgettext("button", "Take over"), partial(self.commands.take_over, seat), "icons/play")
        ]

    @property
    def now(self) -> Snapshot:
        return self.director.now

    @property
    def asking(self) -> bool:
        return self.director.asking

    @property
    def waiting(self) -> bool:
        return self.asking and self.sitting.countdown is None

    @property
    def story(self) -> StoryPage | None:
        """An adventure's opening, for as long as it has the screen."""
        return top if isinstance(top := self.dialogs.top, StoryPage) else None

    def heeds(self, intent: Intent) -> bool:
        return self._router.heeds(intent)

    def handle(self, intent: Intent) -> None:
        if self.mode.attracting:
            if intent.is_press:
                self.leave()
        elif self.story and intent.is_press:
            self.story.close()
            self._common.seat_device(intent, newcomers=False)
        elif self.mode.presented and not self.dialogs.top and self.demo_controls.handle(intent, self.focus):
            self.app.speaker.play("select")
        else:
            self._router.handle(intent)

    def reword(self) -> None:
        self._common.close_others()
        self.director.reword()
        self.table.reword()

    def close_window(self) -> None:
        self._common.quit()

    def leave(self) -> None:
        self.app.show(self._title(self.app))

    def update(self, seconds: float) -> None:
        self.director.let_heads_turn() if self._looks.current else self.director.wait_for_heads(seconds)
        self.director.tick(seconds * self.prompt.shown, reading=self.prompt.is_being_read)
        self.table.update_in_real_time(seconds)
        speed = 0 if self.demo_controls.paused else self.demo_controls.speed
        if self.story:
            self.story.update(seconds * speed)
        pace = self.app.settings.animation_speed * self.teacher.guide.pace
        if self._is_a_bot_demo:
            self._lead_in.update(seconds * speed * (self.dialogs.top is None))
            pace *= self._lead_in.pace
        self._run(seconds * speed * pace, reading=seconds * speed, real=seconds)
        if not self.director.over:
            return
        if (chapter := self.teacher.guide.chapter) and (following := neighbour(chapter.name, 1)):
            self.go_to(following)
        else:
            (self.mode.afterwards or self._end)()

    @property
    def _is_a_bot_demo(self) -> bool:
        shown = self.mode.presented or self.mode.attracting
        return shown and self.sitting.seating.improvised and not self.sitting.people

    def go_to(self, chapter: str) -> None:
        """Put the tour on from the start of a chapter, with the same players and the presenter's controls as set."""
        sitting, mode = (
            start.tour_from(chapter, self.sitting.players),
            self.mode._replace(speed=self.demo_controls.speed),
        )
        scene = PlayScene(self.app, sitting, self._title, mode, self.owners.held)
        scene.teacher.guide.pass_on_to(chapter)
        scene.demo_controls.paused = self.demo_controls.paused
        scene.focus.key = None if sitting.people else self.focus.key
        self.app.show(scene)

    def _run(self, seconds: float, reading: float = 0, real: float = 0) -> None:
        covered = self.dialogs.top is not None
        lingering = self.mode.presented and self._lead_in.over and self.teacher.lingering
        self.director.update(seconds, paused=covered or self.demo_controls.paused or lingering)
        self._router.update()
        self.teacher.update(0 if covered else reading, self.now, self.director.caught_up)
        self.demo_controls.update()
        self.prompt.update()
        self._band.update()
        self._carrying.update()
        self.table.update(seconds, real)

    def _end(self) -> None:
        def play(sitting: Sitting, mode: PresentationMode, held: Mapping[Seat, Device]) -> None:
            self.app.show(PlayScene(self.app, sitting, self._title, mode, held))

        mode = self.mode._replace(briefed=False, introduced=True)
        Ending(self.app, self.sitting, mode, self.demo_controls.speed, self.owners.held, play, self.leave).show()

    @property
    def resting_pose(self) -> object:
        bobbing = self.answering.advised is None  # The arrow that gives advice moves further.
        return (self.now, self.dialogs.top, self.focus.key, self.table.corners.pose) if bobbing else None

    def look_ahead(self, canvas: Canvas, seconds: float) -> None:
        self.table.look_ahead.work(canvas.zoomed(self.table.zoom), seconds)

    def pictures(self, canvas: Canvas) -> Iterator[object]:
        return self.table.look_ahead.pictures(canvas.zoomed(self.table.zoom))

    def draw(self, canvas: Canvas) -> None:
        if self.story:
            self.story.draw_alone(canvas.zoomed(self.table.zoom), self.app.device, self.mode.attracting)
            return
        device = self.owners.device_for(self.now.seat, self.app.device) if self.asking else self.app.device
        options = self.prompt.options + (
            self.demo_controls.options(device) if self.mode.presented and not self.asking else []
        )
        if self.sitting.seating.narrated and self.asking:  # The arrow alone says what to press.
            options = [option._replace(main=False) for option in options]
        question, keys = self.prompt.question if self.asking else None, self._key_hints
        prompting = Prompting(
            question,
            options,
            buttons.folded(self.now, options),
            keys.shortcuts(device),
            self.mode.attracting,
            device,
            partial(self.owners.device_for, last_used=self.app.device),
            keys.legend,
            self._presses,
        )
        self.table.draw(canvas, prompting)
        self.dialogs.draw(
            canvas, self.app.device if self._router.anyones_turn else device, self.table.zoom, veiled=True
        )
        self.prompt.point(canvas)
        self.table.draw_notices(canvas)
        look = self._looks.current
        if (
            seat := look.seat if look and look.shows_cards else self.now.seat if self.director.unveiled else None
        ) is not None:
            look_away.draw(canvas.zoomed(self.table.zoom), self.now.names.hero(seat))
        self.prompt.drawn()

    @property
    def typing(self) -> bool:
        return self.dialogs.typing

    @property
    def music(self) -> str:
        return soundtrack.theme(self.now)

    @property
    def moment(self) -> str | None:
        if self.story:
            return "opening" if self.story.seen else None
        return None if self.teacher.holding else photo_moments.moment(self.director, self.stage)
