"""Joins answers to the screen: the button for each, and the dialog or command that its press leads to."""

from collections.abc import Callable
from functools import partial

from game.rules.core import actions
from game.rules.core.data import CardId, Seat
from game.rules.fight.help import Hiring
from game.rules.heroes.trade import Trading
from game.rules.quest.actions import CallBoss
from game.table.questions import card_answers, equipping
from game.table.questions.answers import Answer, Confirm, Deed, Prepare, Request, Submenu, Take, TakeAll
from game.ui.play.input.commands import Commands
from game.ui.play.overlays.dialogs.card_menu import CardMenu, use_card
from game.ui.play.overlays.dialogs.confirmations import are_you_sure
from game.ui.play.overlays.offers.fight_offers import BribeOffer, HelpOffer
from game.ui.play.overlays.offers.hiring import HelperChoice
from game.ui.play.overlays.offers.market import open_market
from game.ui.play.overlays.offers.picker import Picker
from game.ui.play.overlays.offers.trade_offers import TradeOffer, TradeOnOffer
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog, Dialogs, Menu

_SUBMENU_WIDTH = 760


class Answering:
    """Makes each answer's button and carries out its press. The dialogs know it as `Controls`."""

    def __init__(self, commands: Commands, director: Director, dialogs: Dialogs) -> None:
        self.advised: actions.Action | None = None
        """The action that a hint or the tour points at."""
        self._commands = commands
        self._director = director
        self._dialogs = dialogs

    @property
    def now(self) -> Snapshot:
        return self._director.now

    def act(self, action: actions.Action, seat: Seat | None = None) -> bool:
        return self._commands.act(action, seat)

    def in_private(self, then: Callable[[], object]) -> None:
        self._commands.in_private(then)

    def show(self, dialog: Dialog) -> None:
        self._dialogs.show(dialog)

    def is_open(self, dialog: Dialog) -> bool:
        return dialog in self._dialogs

    def may_butt_in(self, seat: Seat) -> bool:
        waits = seat != self.now.view.active and seat not in self._director.sitting.people_asked
        return waits and self._commands.may_act_for(seat)

    def butt_in(self, seat: Seat) -> None:
        self._director.sitting.ask_to_interrupt(seat)

    def button(self, answer: Answer) -> Option:
        icon = answer.icon if answer.hero is None else self.now.emblem(answer.hero)
        shown = answer.note, answer.note_icon, answer.tip, answer.refused, answer.main
        return Option(answer.key, answer.label, partial(self.carry_out, answer.does), icon, *shown)

    def carry_out(self, deed: Deed) -> None:
        match deed:
            case Take(action, seat):
                self.act(action, seat)
            case TakeAll(steps):
                with self._director.sitting.one_press():
                    all(map(self.act, steps))
            case Prepare(action):
                self._prepare(action)
            case Confirm(title, words, label, action):
                are_you_sure(self, title, words, label, action)
            case Submenu(title, answers, words):
                buttons = [*map(self.button, answers)]
                self.show(Menu(title, lambda: buttons, words, _SUBMENU_WIDTH))
            case Request("undo"):
                self._commands.undo()
            case Request("equip"):
                with self._director.sitting.one_press():
                    self._equip()
            case Request("hero_sheet", seat):
                self.show(HeroSheet(self, seat))
            case Request("choose", seat) if self._director.bands.open:
                self._director.sitting.clock.release(seat)  # Back to the band, which is where the card is chosen.
                self._director.reconsider()
            case Request("choose"):
                self.open_question()
            case Request("boss_call"):
                self._director.sitting.boss_call.toggle(self._director.sitting.game)
                self._director.reconsider()
            case Request("butt_in", seat):
                self.butt_in(seat)

    def press_card(self, card: CardId | None) -> None:
        """Use a card in the hand or, with None, open or close a hidden hand."""
        commands, director, sitting, seat = self._commands, self._director, self._director.sitting, self.now.seat
        if sitting.secretive and not commands.may_act_for(seat):
            commands.not_yours(seat)
            return
        if card and director.unveiled and sitting.last_chance and (stab := _only_stab(self.now, card)):
            self.act(stab)  # Everyone else is facing the wall, so no menu asks what has one answer.
        elif card:
            use_card(self, card)
        elif director.unveiled:
            director.unveil(False)
        else:
            self.in_private(lambda: None)

    def open_question(self) -> None:
        """Bring up the dialog that the present question is asked in, if it needs one."""
        now, step = self.now, self.now.view.step
        if isinstance(step, Trading):
            self.show(TradeOnOffer(self))
        elif isinstance(step, Hiring):
            self.show(HelperChoice(self, step))
        elif self._director.bands.open or not card_answers.wants_a_card(now):
            return
        elif card_answers.may_pick_from_hand(now):
            self.in_private(lambda: self.show(Picker(self)))
        else:
            self.show(Picker(self))

    def _prepare(self, action: actions.Action) -> None:
        match action:
            case actions.AskHelp() | actions.Counter():
                self.show(HelpOffer(self))
            case actions.Bribe():
                self.show(BribeOffer(self))
            case actions.Propose():
                self.show(TradeOffer(self, [it.to for it, _why in self.now.choices if isinstance(it, actions.Propose)]))
            case actions.Buy() if not self.now.hand_is_open and self.now.view.why_not(actions.Buy()) is None:
                open_market(self, actions.Buy())  # Coins are no secret.
            case actions.Buy():
                self.in_private(partial(open_market, self, action))
            case actions.Claim(card):
                self.show(CardMenu(self, card))
            case CallBoss():
                self.show(BossSheet(self, "calling"))

    def _equip(self) -> None:
        now = self.now
        with self._director.sitting.one_press():
            if not all(map(self.act, now.dressing[0])):
                return
        if self._director.unveiled and actions.EndTurn() in now.legal and not equipping.more_to_gain(now):
            self._director.unveil(False)  # The turn goes on, and all will want to see it.


def _only_stab(now: Snapshot, card: CardId) -> actions.Action | None:
    """A card's one play that would serve its holder in this fight, if it has just one."""
    plays = [it for it in now.legal if isinstance(it, actions.Play) and it.card == card]
    useful = [it for it in plays if (now.gain_by(it) or 0) > 0]
    return useful[0] if len(useful) == 1 else None
