"""The game scene: routes each intent, and keeps its parts in step with the game."""

from collections.abc import Callable, Hashable

from game.rules import events as ev
from game.rules.actions import Action, Equip, Fight, Unequip
from game.rules.data import CardId, Position, Seat
from game.rules.quest import events as quest
from game.rules.quest.actions import Go
from game.rules.quest.turn import Turn
from game.table import sittings
from game.table.sitting import Sitting
from game.text.language import _
from game.text.refusals import refusal_text
from game.ui.app import App, Scene
from game.ui.dialog import Dialogs, Menu
from game.ui.input.intents import Intent, Kind, Verb
from game.ui.paint.canvas import Canvas
from game.ui.play import buttons
from game.ui.play.card_menu import CardMenu
from game.ui.play.director import Director
from game.ui.play.dungeon import focused_room, room_key
from game.ui.play.hero_sheet import HeroSheet
from game.ui.play.owners import Owners
from game.ui.play.sheets import RoomSheet, ThreatSheet
from game.ui.play.situation import Situation
from game.ui.play.table_view import Presses, TableView
from game.ui.primer import Primer
from game.ui.victory import VictoryScene
from game.ui.widgets import Option

_DEAF_AFTER_HURRYING = 0.35
"""Seconds in which one more press is taken as meant to hurry too, and not as the answer to a new question."""


class PlayScene(Scene):
    def __init__(
        self, app: App, sitting: Sitting, title: Callable[[App], Scene], speed: float = 1, once: bool = False
    ) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.dialogs = Dialogs()
        presses = Presses(self._press_room, self._press_card, self._press_seat, self._press_threats, self._pause)
        self.table = TableView(self.focus, presses)
        self.director = Director(sitting, self.table.note, app.speaker.play)
        self._title = title
        self._speed = speed
        self._once = once
        self._owners = Owners(sitting.people)
        self._owners.take_seat(app.device)  # The controller that started the game keeps playing it.
        self._options: list[Option] = []
        self._prompt: Hashable = None
        self._deaf_until = 0.0
        self._opened_by: list[int | None] = []
        """The pad that opened the dialog on screen, with None for the mouse and keyboard."""
        self._was_deciding = False
        self._pause_menu: Menu | None = None

    @property
    def now(self) -> Situation:
        return self.director.now

    # What buttons and dialogs can do

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        seat = self.now.seat if seat is None else seat
        if not self.may_act_for(seat):
            self._not_yours(seat)
            return False
        if refusal := self.sitting.game.why_not(seat, action):
            self._refuse(refusal_text(refusal))
            return False
        if not isinstance(action, Equip | Unequip):
            self.dialogs.close_all()
        self.sitting.act(seat, action)
        return True

    def claim(self, seat: Seat) -> None:
        if not self.may_act_for(seat):
            self._not_yours(seat)
            return
        self.sitting.claimed_by = seat
        self.director.bring_forward(seat)

    def may_act_for(self, seat: Seat) -> bool:
        return seat in self._owners.seats(self.app.device)

    # Input

    def handle(self, intent: Intent) -> None:
        if self._seating(intent):
            return
        if intent.verb is Verb.MENU and not self._paused:
            self._pause()
        elif self.dialogs.top:
            # Whoever opened a dialog may work it, though they can act only for their own heroes.
            if self._paused or intent.device.pad in self._opened_by or not self._belongs_to_another(intent):
                self._click(self.dialogs.handle(intent))
        else:
            self._on_the_table(intent)
            self._opened_by = [intent.device.pad] if self.dialogs.top else []

    @property
    def _paused(self) -> bool:
        return self._pause_menu is not None and self._pause_menu.open

    def _on_the_table(self, intent: Intent) -> None:
        if intent.verb is Verb.PAN and intent.vector:
            self.table.dungeon.camera.pan(intent.vector)
        elif intent.verb is Verb.CONFIRM and self.now.deciding and self.app.clock < self._deaf_until:
            return
        elif not self.director.caught_up or not self.now.deciding:
            self._while_watching(intent)
        elif not self._belongs_to_another(intent):
            self._click(self._navigate(intent))

    def _seating(self, intent: Intent) -> bool:
        if intent.verb is Verb.UNPLUGGED:
            if (seat := self._owners.release(intent.device)) is not None:
                words = _("{hero}'s controller is unplugged. Press a button on any free one, or use the mouse.")
                self.table.say(words.format(hero=self.now.names.hero(seat)))
            return True
        if (seat := self._owners.take_seat(intent.device)) is not None:
            self.table.say(_("This controller plays {hero}.").format(hero=self.now.names.hero(seat)))
        return seat is not None

    def _belongs_to_another(self, intent: Intent) -> bool:
        """A press from someone else who is asked too brings their hero forward. Anyone else can only butt in."""
        if not self.now.deciding or self.may_act_for(self.now.seat):
            return False
        own = self._owners.seats(intent.device)
        asked = [seat for seat in own if seat in self.sitting.deciders]
        if not intent.is_press:
            return True
        if asked and not self.dialogs.top and self.sitting.claimed_by is None:
            self.director.bring_forward(asked[0])
            # Where each has a button of their own, the press goes straight to it.
            own_button = next(
                (it.key for it in self._options if it.key in (("claim", asked[0]), ("join", asked[0]))), None
            )
            self.focus.key = own_button or self.focus.key
            return own_button is None
        if own and intent.verb is Verb.ACTIONS:
            self.sitting.ask_to_interrupt(own[0])
        elif intent.vector is not None and intent.verb is Verb.CONFIRM and self.table.is_open_to_all(intent.vector):
            return False
        elif intent.verb is Verb.CONFIRM:
            self._not_yours(self.now.seat)
        return True

    def _while_watching(self, intent: Intent) -> None:
        """A press hurries the show. It never answers a question, since none is on screen."""
        own = self._owners.seats(intent.device)
        if intent.verb is Verb.ACTIONS and own:
            self.sitting.ask_to_interrupt(self.now.seat if self.now.seat in own else own[0])
        elif intent.verb is Verb.CONFIRM and (intent.vector is None or not self.table.is_open_to_all(intent.vector)):
            self.director.playback.hurried = True
            self._deaf_until = self.app.clock + _DEAF_AFTER_HURRYING
        else:
            self._click(self._navigate(intent))

    def _navigate(self, intent: Intent) -> bool:
        match intent.verb:
            case Verb.ACTIONS:
                return self.focus.cycle("buttons")
            case Verb.NEXT_CARD | Verb.PREVIOUS_CARD:
                return self.focus.cycle("cards", 1 if intent.verb is Verb.NEXT_CARD else -1)
            case Verb.SHEET:
                self._press_seat(next(iter(self._own_seats_front_first(intent)), self.now.seat))
                return True
            case Verb.BACK:
                return self._back(intent)
        used = self.focus.handle(intent)
        if intent.verb is Verb.STEP and (at := focused_room(self.focus)):
            self.table.dungeon.camera.show(at)
        return used

    def _own_seats_front_first(self, intent: Intent) -> list[Seat]:
        return sorted(self._owners.seats(intent.device), key=lambda seat: seat != self.now.seat)

    def _back(self, intent: Intent) -> bool:
        """Back never ends a turn. It declines to interfere, or returns the focus, or on a keyboard pauses."""
        if self.now.deciding and self.sitting.last_chance and self.sitting.claimed_by is None:
            self._options[-1].press()
        elif self.focus.key != (home := self._first_focus()):
            self.focus.key = home
        elif intent.device.kind is Kind.KEYBOARD:
            self._pause()
        return True

    def _press_room(self, at: Position) -> None:
        if at in self.now.destinations:
            self.act(Go(at))
        elif self.now.deciding and at == self.now.survey.position(self.now.seat) and self._options:
            self.focus.key = self._first_button()
        elif at in self.now.survey.floor:
            self.dialogs.show(RoomSheet(self, at))
        elif self.now.deciding:
            self.act(Go(at))  # To be told why not.

    def _press_card(self, card: CardId) -> None:
        if self.now.deciding and self.sitting.last_chance:
            self.claim(self.now.seat)
        self.dialogs.show(CardMenu(self, card))

    def _press_seat(self, seat: Seat) -> None:
        self.dialogs.show(HeroSheet(self, seat))

    def _press_threats(self) -> None:
        self.dialogs.show(ThreatSheet(self))

    def _pause(self) -> None:
        def options() -> list[Option]:
            speaker, window = self.app.speaker, self.app.window
            saved = _("The game is saved after every action.") if self.sitting.people else ""
            return [
                Option(_("How to play"), lambda: self.dialogs.show(Primer(self.now.view.cooperative)), "icons/lens"),
                Option(_("Sound"), speaker.toggle, "icons/note", _("Off") if speaker.muted else _("On")),
                Option(
                    _("Full screen"), window.toggle_fullscreen, "icons/eyes", _("On") if window.fullscreen else _("Off")
                ),
                Option(_("Title screen"), self._leave, "icons/flag", tip=saved),
                Option(_("Quit"), self.app.quit, "icons/sleep", tip=saved),
            ]

        self._pause_menu = Menu(_("Paused"), options)
        self.dialogs.show(self._pause_menu)

    def _click(self, used: bool) -> None:
        if used:
            self.app.speaker.play("select")

    def _refuse(self, why: str) -> None:
        self.table.say(why)
        self.app.speaker.play("refuse")

    def _not_yours(self, seat: Seat) -> None:
        self._refuse(_("That is for {hero} to decide.").format(hero=self.now.names.hero(seat)))

    # Time

    def update(self, seconds: float) -> None:
        seconds *= self._speed
        self.director.update(seconds, paused=self.dialogs.top is not None)
        self.table.update(seconds, self.now, self.director.playback)
        if (prompt := (self.now, self.sitting.claimed_by, tuple(self.sitting.interrupting))) != self._prompt:
            self._prompt = prompt
            self._ask()
        if self.director.over:
            again = self.app.quit if self._once else self._rematch
            self.app.show(VictoryScene(self.app, self.sitting, again, self._leave, self._speed))

    def _ask(self) -> None:
        now = self.now
        self._options = buttons.options(self)
        answered, self._was_deciding = self._was_deciding, now.deciding
        if not now.deciding:
            self.focus.key = None if answered else self.focus.key
            return
        self.focus.spots = []
        self.focus.key = self._first_focus()
        if now.view.battle is None or now.destinations:
            self.table.dungeon.camera.show(now.survey.position(now.seat), margin=1)
        if not self.dialogs.top and (dialog := buttons.question_dialog(self)):
            self._opened_by = []
            self.dialogs.show(dialog)

    def _first_focus(self) -> Hashable:
        now = self.now
        if not now.deciding:
            return None
        if self.sitting.claimed_by is not None and (card := self.table.first_card(now)):
            return card
        if now.destinations and not any(option.main for option in self._options if not option.refused):
            here = now.survey.position(now.seat)
            return room_key(here if isinstance(now.view.step, Turn) else min(now.destinations))
        return self._first_button()

    def _first_button(self) -> Hashable:
        usable = sorted((option for option in self._options if not option.refused), key=lambda option: not option.main)
        return next((option.key or option.label for option in usable), None)

    def _rematch(self) -> None:
        self.app.show(PlayScene(self.app, sittings.rematch(self.sitting), self._title, self._speed))

    def _leave(self) -> None:
        self.app.show(self._title(self.app))

    # Pictures

    def draw(self, canvas: Canvas) -> None:
        holder = self._owners.holder(self.now.seat) if self.now.deciding else None
        kind = Kind.PAD if holder else self.app.device.kind
        if self.now.deciding and not holder and kind is Kind.PAD:
            kind = Kind.MOUSE
        self.table.draw(
            canvas, self.director, self._options, kind, self.app.clock, covered=self.dialogs.top is not None
        )
        self.dialogs.draw(canvas, kind, self.table.layout.table)
        self.table.draw_message(canvas, self.sitting)

    @property
    def moment(self) -> str | None:
        beat, thinker, battle = self.director.playback.beat, self.director.thinker, self.now.view.battle
        if beat is None:
            if thinker and battle and isinstance(thinker.action, Fight) and self.director.thought > 0.8:
                return "boss" if battle.boss else "fight"
            return "board" if thinker and not battle and self.director.thought > 0.15 else None
        names: dict[type[ev.Event], str] = {
            ev.DiceRolled: "dice",
            ev.CardPlayed: "card",
            quest.ThreatPlayed: "card",
            ev.FleeRolled: "flee",
            quest.MonsterDieRolled: "monsters",
            ev.MonsterMoved: "monsters",
            quest.Searched: "search",
        }
        exploring = isinstance(beat.event, ev.MonsterAppeared) and battle is None
        return ("explore" if exploring else names.get(type(beat.event))) if beat.progress > 0.65 else None
