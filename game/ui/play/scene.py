"""The game scene: keeps its parts in step with the game, and does what they ask."""

from collections.abc import Callable, Hashable, Mapping
from random import Random

from game.bots import BOTS, USUAL_BOT
from game.rules.actions import Action, EndTurn, Equip, Go, Unequip
from game.rules.data import CardId, Position, Seat
from game.rules.fight.help import Rallying
from game.table import sittings
from game.table.sitting import Sitting
from game.text.advice import advice_text
from game.text.language import _
from game.text.refusals import refusal_text
from game.ui.app import App, Scene
from game.ui.dialog import Dialogs
from game.ui.input.intents import Device, Intent
from game.ui.input.owners import Owners
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import text_zoom
from game.ui.play import buttons, defaults, pointing, snapshots, soundtrack
from game.ui.play.card_menu import CardMenu
from game.ui.play.director import Director
from game.ui.play.hero_sheet import HeroSheet
from game.ui.play.presenter import Presenter
from game.ui.play.questions import look_away
from game.ui.play.router import Router
from game.ui.play.showing import Showing
from game.ui.play.situation import Situation
from game.ui.play.stage import focused_room
from game.ui.play.stages import STAGES
from game.ui.play.table_view import Presses, TableView
from game.ui.play.teacher import Teacher
from game.ui.primer import Primer
from game.ui.victory import VictoryScene
from game.ui.widgets import Option

_PLAIN = Showing()


class PlayScene(Scene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        title: Callable[[App], Scene],
        showing: Showing = _PLAIN,
        held: Mapping[Seat, Device] | None = None,
    ) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.showing = showing
        self.dialogs = Dialogs()
        self.owners = Owners(sitting, held or {})
        self.owners.take_free_seat(app.device)  # The controller that started the game keeps playing it.
        self.teacher = Teacher(app, sitting, demo=(showing.presented or showing.attracting) and not sitting.replay)
        self.stage = STAGES[sitting.game.options.rules]()
        self.director = Director(sitting, self.stage.cues, lambda: self.teacher.holding)
        presses = Presses(self._press_room, self._press_card, self._press_seat, self._pause, self.hint)
        self.table = TableView(app, self, self.focus, presses, self.teacher.narrator)
        self.presenter = Presenter(self.director, self.teacher, showing.speed, self._run)
        self.prompt_shown = False
        self._soundtrack = soundtrack.Soundtrack(app, self.owners)
        self.director.crew += [self.table, self.teacher, self._soundtrack]
        self._router = Router(self)
        self._title = title
        self._options: list[Option] = []
        self._prompt: Hashable = None
        self._was_asking = False
        self._advised: Action | None = None
        """What a hint or the tour points at."""
        self._pointed_at: Hashable = None
        sitting.device_is_shared = self.owners.shared
        if showing.briefed:
            self._router.show_to_all(Primer(sitting.game.options, _("Play!")))

    @property
    def now(self) -> Situation:
        return self.director.now

    @property
    def asking(self) -> bool:
        """Whether a question to a person is on the screen."""
        return self.director.caught_up and self.now.deciding and not self.teacher.holding

    @property
    def waiting(self) -> bool:
        return self.asking and self.sitting.countdown is None

    @property
    def rallying(self) -> bool:
        return isinstance(self.now.view.step, Rallying)

    # What buttons and dialogs can do

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        seat, sitting = self.now.seat if seat is None else seat, self.sitting
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif refusal := sitting.game.why_not(seat, action):
            self._refuse(refusal_text(refusal))
        elif sitting.script and not sitting.script.expects(sitting.game, seat, action):
            self._refuse(_("The tour has other plans: follow the arrow, or choose Play on freely in the menu."))
        else:
            if not isinstance(action, Equip | Unequip):
                self.dialogs.close_all()
            sitting.act(seat, action)
            self.teacher.acted()
            return True
        return False

    def claim(self, seat: Seat) -> None:
        if not self.may_act_for(seat):
            self.not_yours(seat)
            return
        self.sitting.claimed_by = seat
        self.director.bring_forward(seat)

    def undo(self) -> None:
        seat = self.now.seat
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif self.sitting.can_undo(seat):
            self.sitting.undo(seat)
            self.table.say(_("Taken back."), seconds=1.2)

    def may_act_for(self, seat: Seat) -> bool:
        return seat in self.owners.seats(self.app.device)

    def in_private(self, then: Callable[[], object]) -> None:
        if self.now.hand_is_open:
            then()
        else:
            self.dialogs.show(look_away(self, then))

    def give(self, seat: Seat, device: Device | None) -> None:
        self.owners.give(seat, device)
        self.app.speaker.play("join")
        self.presenter.paused = False
        self.recast()

    def recast(self) -> None:
        self.sitting.device_is_shared = self.owners.shared
        self.teacher.recast()
        self.director.reconsider()

    def hurry(self) -> None:
        if self.teacher.holding:
            self.teacher.narrator.dismiss()
        else:
            self.director.playback.hurried = True

    def hint(self) -> None:
        def advise() -> None:
            now = self.now
            self._advised = self._advised or BOTS[USUAL_BOT]().choose(now.view, now.legal, Random(0))
            self._pointed_at = None
            self.table.say(advice_text(now.seat, self._advised, now.names), seconds=7)

        if self.asking and self.may_act_for(self.now.seat):
            if self.sitting.last_chance:
                self.claim(self.now.seat)
                self._notice_question()
            self.in_private(advise)

    def inspect(self, own_seat: Seat) -> None:
        """Whatever has the focus, and else one's own hero."""
        at = focused_room(self.focus)
        match self.focus.key:
            case ("seat", int(seat)):
                self.dialogs.show(HeroSheet(self, seat))
            case _ if at and at != self.now.view.heroes[own_seat].at and (sheet := self.stage.sheet(self, at)):
                self.dialogs.show(sheet)
            case _:
                self.dialogs.show(HeroSheet(self, own_seat))

    def not_yours(self, seat: Seat, next_in_line: bool = False) -> None:
        words = _("{hero} first, then you.") if next_in_line else _("That is for {hero} to decide.")
        self._refuse(words.format(hero=self.now.names.hero(seat)))

    def leave(self) -> None:
        self.app.show(self._title(self.app))

    def _refuse(self, why: str) -> None:
        self.table.say(why)
        self.app.speaker.play("refuse")

    # Input

    def handle(self, intent: Intent) -> None:
        if not self.showing.attracting:
            self._router.handle(intent)
        elif intent.is_press:
            self.leave()

    def _press_room(self, at: Position) -> None:
        if at in self.now.destinations:
            self.act(Go(at))
        elif at == self.now.view.heroes[self.now.seat].at and EndTurn() in self.now.legal:
            self.focus.key = EndTurn()
        elif sheet := self.stage.sheet(self, at):
            self.dialogs.show(sheet)
        elif self.now.deciding:
            self.act(Go(at))  # To be told why not.

    def _press_card(self, card: CardId | None) -> None:
        """With None, a hidden hand is opened or closed."""
        if self.sitting.people and not self.may_act_for(self.now.seat) and self.sitting.secretive:
            self.not_yours(self.now.seat)
            return
        if self.asking and self.sitting.last_chance:
            self.claim(self.now.seat)
        if card:
            self.dialogs.show(CardMenu(self, card))
        elif self.director.unveiled:
            self.director.unveil(False)
        else:
            self.in_private(lambda: None)

    def _press_seat(self, seat: Seat) -> None:
        if self.showing.presented and seat not in self.sitting.people and not self.sitting.replay:
            self.give(seat, self.app.device)
            self.table.say(_("You play {hero} now.").format(hero=self.now.names.hero(seat)))
        else:
            self.dialogs.show(HeroSheet(self, seat))

    def _pause(self) -> None:
        self._router.pause()

    # Time

    def update(self, seconds: float) -> None:
        if self.dialogs.top is None and self.prompt_shown:
            self.director.tick(seconds)
        self.table.update_in_real_time(seconds)
        speed = 0 if self.presenter.paused else self.presenter.speed
        self._run(seconds * speed * self.app.settings.animation_speed, reading=seconds * speed)
        if self.director.over:
            again = self.app.quit if self.showing.once else self._rematch
            self.app.show(VictoryScene(self.app, self.sitting, again, self.leave, self.showing))

    def _run(self, seconds: float, reading: float = 0) -> None:
        covered = self.dialogs.top is not None
        self.director.update(seconds, paused=covered or self.presenter.paused)
        self.teacher.update(0 if covered else reading, self.now, self.director.caught_up)
        self.table.update(seconds)
        self.presenter.update()
        self._notice_question()

    def _notice_question(self) -> None:
        prompt = (self.now, self.asking, self.sitting.claimed_by, tuple(self.sitting.interrupting))
        if prompt == self._prompt:
            return
        now, sitting, self._prompt = self.now, self.sitting, prompt
        self._options = [] if now.deciding and not self.asking else buttons.options(self)
        answered, self._was_asking, self._advised = self._was_asking, self.asking, None
        if not self.asking:
            self.prompt_shown = False
            self.focus.key = None if answered else self.focus.key
            return
        self.prompt_shown = self.prompt_shown and answered
        self._soundtrack.asked(sitting.deciders if sitting.last_chance or self.rallying else [now.seat])
        self.table.peeks.close(now.seat)
        self.focus.spots, self.focus.key, self._pointed_at = [], self.first_focus(), None
        self.focus.entry = defaults.first_button(self._options)
        if sitting.script and (line := sitting.script.due(sitting.game)):
            self._advised = line.action
        for place, margin in ((now.view.heroes[now.seat].at, 1), (focused_room(self.focus), 0)):
            if place and (now.view.battle is None or now.destinations):
                self.stage.show(place, margin)
        if not self.dialogs.top:
            self._router.asked()
            buttons.open_question(self, unbidden=True)

    def first_focus(self) -> Hashable:
        return defaults.first_focus(self, self._options)

    def _rematch(self) -> None:
        presented = self.showing.presented and not self.sitting.people
        showing = self.showing._replace(
            briefed=False, presented=presented, speed=self.presenter.speed if presented else 1
        )
        held = {
            seat: device for seat, device in self.owners.held.items() if device.pad is None or device in self.app.pads
        }
        self.app.show(PlayScene(self.app, sittings.rematch(self.sitting), self._title, showing, held))

    # What is seen and heard

    def draw(self, canvas: Canvas) -> None:
        device = self.owners.device_for(self.now.seat, self.app.device) if self.asking else self.app.device
        options = self._options + (self.presenter.options() if self.showing.presented and not self.asking else [])
        if self.sitting.script and self.asking:  # The arrow alone says what to press.
            options = [option._replace(main=False) for option in options]
        self.table.draw(canvas, options, device, self.asking, covered=self.dialogs.top is not None)
        anyones, zoom = self._router.anyones_turn, text_zoom(self.app.settings.larger_text)
        covered = canvas.rect if anyones and self._router.paused else self.table.layout.table
        self.dialogs.draw(canvas, self.app.device if anyones else device, covered, zoom)
        self._point(canvas)
        self.table.draw_notices(canvas)
        self.prompt_shown = self.asking

    def _point(self, canvas: Canvas) -> None:
        """The cursor is put on each step of the advice as that comes into sight, and is then free again."""
        focus = self.dialogs.top.focus if self.dialogs.top else self.focus
        key = self._advised and pointing.first_step(focus, self._advised, self.now.seat)
        if key is not None and (focus, key) != self._pointed_at:
            focus.key, self._pointed_at = key, (focus, key)
        pointing.draw_arrow(canvas, focus, key, self.table.clock)

    @property
    def typing(self) -> bool:
        return self.dialogs.typing

    @property
    def music(self) -> str:
        return soundtrack.theme(self.now)

    @property
    def moment(self) -> str | None:
        return None if self.teacher.holding else snapshots.moment(self.director, self.stage)
