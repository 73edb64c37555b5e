"""Playing a card with the mouse: dragging it onto its target, or clicking one and then the other."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Vector2

from game.rules.core.data import CardId
from game.table.questions.aims import aims_of, wants_a_target
from game.table.questions.answers import Answer
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import MOUSE, Intent, Verb
from game.ui.play.input.answering import Answering
from game.ui.play.input.commands import Commands
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.hud.carried import is_another_choice
from game.ui.play.overlays.hud.hand import card_key, card_of
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director


class Carrying:
    def __init__(
        self,
        commands: Commands,
        answering: Answering,
        focus: Focus,
        table: TableView,
        director: Director,
    ) -> None:
        self._commands = commands
        self._answering = answering
        self._focus = focus
        self._table = table
        self._carried = table.carried
        self._director = director
        self._taken_for: Hashable = None
        """The question during which the card was picked up."""
        self._start: Vector2 | None = None
        """Where the drag in progress began."""
        self._from_the_hand = False
        """Whether that was on a card. The board does not move with such a drag, even if the card cannot be taken."""

    def update(self) -> None:
        """Put the card back if its question is over, or a dialog has come up."""
        if self._carried.card and (self._question != self._taken_for or self._table.dialogs.top):
            self._put_back()

    def handle(self, intent: Intent) -> bool:
        """Handle an intent on the table. Returns whether it was about a card, and is for nothing else."""
        if intent.device != MOUSE:
            return self._with_keys(intent)
        if intent.drag:
            return self._drag(intent.drag.start, intent.drag.at)
        if intent.verb in (Verb.POINT, Verb.DROP):
            self._start = None
        card, at = self._carried.card, intent.vector
        if card is None:
            return intent.verb is Verb.CONFIRM and at is not None and self._click(at)
        if intent.verb is Verb.BACK or (intent.verb is Verb.POINT and self._carried.dragged):
            self._put_back()  # A drag with no drop was let go over another window.
            return intent.verb is Verb.BACK
        if at is None or intent.verb not in (Verb.POINT, Verb.CONFIRM, Verb.DROP):
            return False
        spot = self._point(at)
        return intent.verb is Verb.POINT or self._put_down(card, spot, at, clicked=intent.verb is Verb.CONFIRM)

    @property
    def _question(self) -> Hashable:
        now = self._director.now
        return self._director.sitting.questions, now.seat, now.hand_is_open

    def _with_keys(self, intent: Intent) -> bool:
        """A key of the same player puts the card back. Others' presses leave it be."""
        if not (self._carried.card and intent.is_press and self._commands.may_act_for(self._director.now.seat)):
            return False
        self._put_back()
        return intent.verb in (Verb.BACK, Verb.CONFIRM)

    def _click(self, at: Vector2) -> bool:
        card = self._card_at(at)
        return card is not None and wants_a_target(self._director.now, card) and self._pick_up(card, at, dragged=False)

    def _drag(self, start: Vector2, at: Vector2) -> bool:
        if start != self._start:
            card = self._card_at(start)
            self._start, self._from_the_hand = start, card is not None
            if card:
                self._pick_up(card, at, dragged=True)
        if self._carried.dragged:
            self._point(at)
        return self._from_the_hand

    def _card_at(self, at: Vector2) -> CardId | None:
        spot = self._focus.under(at)
        return card_of(spot.key) if spot and spot.group == "cards" else None

    def _pick_up(self, card: CardId, at: Vector2, dragged: bool) -> bool:
        director, seat = self._director, self._director.now.seat
        if not (director.asking and self._commands.may_act_for(seat)):
            return False
        if self._table.top.looking_away:
            self._table.top.toggle_board()
        self._taken_for, self._focus.key = self._question, card_key(card)
        self._carried.pick_up(card, dragged, partial(self._use, card))
        self._carried.pointer = at / self._table.zoom
        return True

    def _point(self, at: Vector2) -> Spot | None:
        """Move the card. Only a button or another card takes the focus, so that no tooltip hides a target."""
        spot, carried = self._focus.under(at), self._carried
        carried.pointer = at / self._table.zoom
        self._focus.key = spot.key if spot and is_another_choice(spot) and not carried.dragged else None
        return spot

    def _put_down(self, card: CardId, spot: Spot | None, at: Vector2, clicked: bool) -> bool:
        if not (clicked or self._carried.dragged):
            return True  # It was the board that was dragged, in search of a target.
        targets = self._carried.spots
        self._put_back()
        if spot and spot.press and spot.key in targets:
            spot.press()
        elif clicked and spot and is_another_choice(spot):
            return spot.key != card_key(card) and self._click(at)
        elif not any(targets.values()) and at.y < self._table.layout.hand.y * self._table.zoom:
            self._say_why_not(card)
        return True

    def _put_back(self) -> None:
        if card := self._carried.card:
            self._focus.key = card_key(card)
        self._carried.put_back()

    def _use(self, card: CardId, uses: Sequence[Answer]) -> None:
        if uses[0].refused:
            self._commands.refuse(uses[0].refused)
        elif len(uses) == 1:
            self._answering.carry_out(uses[0].does)
        else:
            self._answering.show(CardMenu(self._answering, card, uses))

    def _say_why_not(self, card: CardId) -> None:
        refused = (uses for uses in aims_of(self._director.now, card).values() if uses[0].refused)
        if uses := next(refused, None):
            self._use(card, uses)
