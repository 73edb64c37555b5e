"""What a press means in a corner. It never touches the cursor, camera or dialog of whoever is deciding."""

from dataclasses import dataclass

from pygame import Vector2

from game.rules.core.actions import Equip, Gift, Unequip
from game.rules.core.data import Position, Seat
from game.rules.core.events import CardDiscarded, Interrupted
from game.table.corner.asides import AsideResult
from game.table.corner.corner import OpenCorner
from game.table.corner.pointers import RoomPointer
from game.table.corner.things import HELP, HERE, HIDDEN_HAND
from game.text.language import _
from game.text.play.events import event_text
from game.ui.app import App
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE, Device, Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.input.inspecting import Inspecting
from game.ui.play.input.looking import PrivateLooks
from game.ui.play.input.navigation import LEAFING
from game.ui.play.overlays.corner.corner_view import Part
from game.ui.play.overlays.corner.corners import Corners, CornerVisit
from game.ui.play.overlays.corner.tabs import CornerTab
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director

IDLE_SECONDS = 25.0
"""How long a corner stays open, covering part of the board, with no press in it."""
_IDLE_AT_A_FIGHT = 3.0
"""The same, once a fight has begun under it."""
_WHEEL = {Verb.ZOOM_IN: -1, Verb.ZOOM_OUT: 1}


@dataclass
class CornerInput:
    app: App
    commands: Commands
    inspecting: Inspecting
    looks: PrivateLooks
    owners: Owners
    focus: Focus
    table: TableView
    director: Director

    @property
    def _corners(self) -> Corners:
        return self.table.corners

    def open(self, seat: Seat, on_the_cards: bool = False) -> bool:
        """Open a hero's corner for the device last used, closing any other of its own. False if the hero has none."""
        corners, device = self._corners, self.app.device
        if not (corners.has_one(seat) and self.commands.may_act_for(seat)):
            return False
        for own in self.owners.seats(device):
            corners.open.pop(own, None)
        corners.open[seat] = CornerVisit(
            OpenCorner(corners.things(seat), on_the_cards), device, corners.sitting.questions, self._is_a_fight
        )
        return True

    def press_tab(self, seat: Seat) -> None:
        if not self.commands.may_act_for(seat):
            self.commands.not_yours(seat)
        elif not self._corners.open.pop(seat, None):
            self.open(seat)

    def update(self) -> list[Device]:
        """Take the asides that are due, and close the corners whose time is over. Returns those corners' devices."""
        director, corners = self.director, self._corners
        while director.caught_up and (result := director.sitting.take_aside(self._may_disturb)):
            director.update(0, paused=True)
            self._tell(result)
        if director.caught_up:
            corners.catch_up()
        return [corners.open.pop(seat).device for seat in [*corners.open] if self._is_over(seat)]

    @property
    def _is_a_fight(self) -> bool:
        return self.director.now.view.battle is not None

    @property
    def _may_disturb(self) -> bool:
        return not (
            self.table.dialogs.top or self.director.unveiled or self.director.holding or self.table.carried.card
        )

    def _is_over(self, seat: Seat) -> bool:
        """Whether a corner is left alone, or its player is needed: it is their turn, or they are newly asked."""
        director, visit, band = self.director, self._corners.open[seat], self.director.bands.open
        own, asked = self.owners.seats(visit.device), band.awaited if band else director.sitting.people_asked
        needed = director.asking and director.sitting.questions != visit.question and any(it in asked for it in own)
        left_open = self._is_a_fight and not visit.in_a_fight and visit.idle > _IDLE_AT_A_FIGHT
        return needed or left_open or visit.idle > IDLE_SECONDS or seat not in own or not self._corners.has_one(seat)

    def _tell(self, result: AsideResult) -> None:
        seat, now = result.aside.seat, self.director.now
        if not result.decisions:
            self._corners.tell(seat, _("That can no longer be done."))
            self.app.speaker.play("refuse")
        elif result.quiet:
            news = (
                event_text(it, now.names) for it in result.events if not isinstance(it, Interrupted | CardDiscarded)
            )
            changed = len(result.aside.actions) > 1 and isinstance(result.aside.actions[0], Equip | Unequip)
            self._corners.tell(seat, _("The best gear is on.") if changed else next(filter(None, news), _("Done.")))
            self.app.speaker.play("card")
            if isinstance(result.aside.actions[0], Gift):
                self._corners.open.pop(seat, None)
        else:
            self._corners.open.pop(seat, None)

    def handle(self, intent: Intent) -> bool:
        """Handle an intent. Returns whether it was for a corner, and is for nothing else."""
        own = self.owners.seats(intent.device)
        visit = next((self._corners.open[seat] for seat in own if seat in self._corners.open), None)
        if intent.device == MOUSE:
            used = self._with_the_mouse(visit, intent)
        else:
            has_a_question = self.director.asking and self.director.now.seat in own
            mine = visit is not None and (visit.device == intent.device or not has_a_question)
            used = visit is not None and mine and self._with_keys(visit.corner, intent)
        if used and visit:
            visit.idle, visit.device = 0, intent.device
        return used

    def _with_keys(self, corner: OpenCorner, intent: Intent) -> bool:
        way = intent.vector or Vector2(LEAFING.get(intent.verb, 0), 0)
        match intent.verb:
            case Verb.BACK:
                self._back(corner)
            case Verb.CONFIRM:
                self._use(corner)
            case Verb.STEP | Verb.NEXT_CARD | Verb.PREVIOUS_CARD if corner.aim is not None:
                corner.move_aim(round(way.x), round(way.y))
            case Verb.STEP if way.y:
                corner.vary(round(way.y))
            case Verb.STEP | Verb.NEXT_CARD | Verb.PREVIOUS_CARD:
                corner.step(round(way.x))
            case Verb.SHEET:
                del self._corners.open[corner.seat]
                if not (self.director.asking or self.table.dialogs.top):  # The screen is nobody's.
                    self.inspecting.hero(corner.seat)
            case _:
                return False
        return True

    def _with_the_mouse(self, visit: CornerVisit | None, intent: Intent) -> bool:
        if intent.verb is Verb.BACK and visit:
            self._back(visit.corner)
            return True
        if intent.vector is None or intent.verb not in (Verb.POINT, Verb.CONFIRM, *_WHEEL):
            return False
        clicked, spot = intent.verb is Verb.CONFIRM, self.focus.under(intent.vector)
        if hit := self.table.corner_view.under(intent.vector / self.table.zoom):
            if visit and hit[0] == visit.corner.seat:
                self._work(visit.corner, hit[1] if clicked else "panel", _WHEEL.get(intent.verb, 0))
                return True
            return not self.table.dialogs.top  # Another's corner hides the board, but never bars a dialog.
        if clicked and spot and isinstance(spot.key, CornerTab) and not self._has_a_dialog:
            self.press_tab(spot.key.seat)
            return True
        if not (visit and visit.corner.aim is not None) or intent.verb in _WHEEL:
            return False
        if (at := _place(spot and spot.key)) in visit.corner.things.places:
            visit.corner.aim = at
            if clicked:
                self._use(visit.corner)
        return True

    @property
    def _has_a_dialog(self) -> bool:
        return self.table.dialogs.top is not None and self.commands.may_act_for(self.director.now.seat)

    def _work(self, corner: OpenCorner, part: Part, scrolled: int) -> None:
        if part == "use":
            self._use(corner)
        elif part in ("up", "down"):
            corner.vary(-1 if part == "up" else 1)
        elif corner.aim is None and (by := {"previous": -1, "next": 1}.get(part, scrolled)):
            corner.step(by)

    def _back(self, corner: OpenCorner) -> None:
        if corner.aim is None:
            del self._corners.open[corner.seat]
        corner.aim = None

    def _use(self, corner: OpenCorner) -> None:
        if corner.aim is not None:
            self._point(RoomPointer(corner.seat, corner.aim, corner.key == HELP))
        elif corner.key in (HERE, HELP):
            corner.begin_to_aim()
        elif corner.key == HIDDEN_HAND:
            self.looks.begin(corner.seat)
        elif aside := corner.aside:
            self.director.sitting.asides.toggle(aside)
            self.update()
        elif corner.way is None:
            corner.vary(1)

    def _point(self, pointer: RoomPointer) -> None:
        """Leave a mark or, if the same one is there already, take it away."""
        pointers, game = self.director.sitting.pointers, self._corners.game
        del self._corners.open[pointer.seat]
        if pointer in pointers.standing(game):
            pointers.remove(pointer.seat)
            return
        pointers.place(game, pointer)
        self.app.speaker.play("join")
        if pointers.for_bots(game) == pointer:
            self.table.bubbles.answer(pointer, self.director.now)


def _place(key: object) -> Position | None:
    """The place of a spot on the board or the minimap."""
    match key:
        case ("room" | "map", (int(x), int(y))):
            return x, y
    return None
