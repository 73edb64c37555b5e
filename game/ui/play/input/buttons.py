"""The labelled buttons for the decision at hand. What is done with a card is offered on that card."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import partial

from game.rules.cardplay.playing import IncomingCurse
from game.rules.core import actions as act
from game.rules.core.data import CardId
from game.rules.core.refusals import Refusal
from game.rules.fight.bribes import Tempted
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.loot import DivideLoot
from game.rules.fight.stand import DiceLie
from game.rules.heroes.hands import Receive
from game.rules.heroes.market import LEVEL_PRICE
from game.rules.heroes.trade import Trading
from game.table.questions.equipping import best_gear_option
from game.table.questions.powers import power_button
from game.text.language import _, listed, percent
from game.text.play.decisions import action_text, offer_text
from game.text.play.refusals import refusal_text
from game.ui.input.focus import Focus
from game.ui.paint import cards, lettering
from game.ui.paint.theme import GOOD, NAME, TEXT
from game.ui.play.input import together
from game.ui.play.input.cursor import is_hopeless
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.dialogs.confirmations import are_you_sure
from game.ui.play.overlays.dialogs.picker import Picker, refusal_label
from game.ui.play.overlays.offers.fight_offers import BribeOffer, HelpOffer
from game.ui.play.overlays.offers.hiring import HelperChoice
from game.ui.play.overlays.offers.loot_split import LootSplit
from game.ui.play.overlays.offers.market import open_market
from game.ui.play.overlays.offers.trade_offers import TradeOffer, TradeOnOffer
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

ANSWER = "Answer"
_LABEL = cards.WIDTH - 32
"""The width that a button of the column has for its words."""
_ICONS: dict[type[act.Action], str] = {
    act.Done: "check",
    act.Pass: "skip",
    act.EndTurn: "flag",
    act.Fight: "die",
    act.AskHelp: "help",
    act.Accept: "help",
    act.Counter: "deal",
    act.Bribe: "coin",
    act.Propose: "trade",
    act.Invoke: "power",
    act.Buy: "level",
    act.Flee: "boot",
}
_DRAFTED = (act.AskHelp, act.Counter, act.Bribe, act.Propose, act.Invoke, act.Buy)
"""These are put together in a dialog, so one button stands for all of a kind."""
_MAIN = (act.Fight, act.Done, act.Flee, act.Accept)
_LAST = (act.EndTurn, act.Done, act.Pass)
"""With the main ones, these lie at the foot of the column, so that the way to go on is always in one place."""


def options(controls: Controls) -> list[Option]:
    now = controls.now
    if not now.deciding:
        return list(_while_waiting(controls))
    if at_once := together.options(controls):
        return at_once
    kinds: dict[Hashable, tuple[act.Action, Refusal | None]] = {}
    for action, refusal in now.choices:
        key = _button_for(action)
        if (type(action) in _ICONS or type(action) in controls.stage.icons) and (
            key not in kinds or (kinds[key][1] and not refusal)
        ):
            kinds[key] = action, refusal
    if now.view.battle and kinds.get(act.Invoke, (None, None))[1]:
        del kinds[act.Invoke]  # A fight's buttons are few, to leave the monster's card room.
    built = [_option(controls, *choice) for choice in kinds.values()]
    last = [it for it in built if isinstance(it.key, _LAST)]
    main = [it for it in built if it.main and it not in last]
    rest = [it for it in built if it not in main and it not in last]
    return [*_passing(controls), *rest, *_extras(controls), *main, *last]


def end_turn(controls: Controls) -> None:
    """It asks first if something is left that is worth doing."""
    if undone := _left_undone(controls):
        label = action_text(act.EndTurn(), controls.now.names)
        are_you_sure(controls, _("End the turn?"), undone, label, act.EndTurn())
    else:
        controls.act(act.EndTurn())


def reach_for_end_turn(controls: Controls, focus: Focus) -> None:
    """After this, one Confirm ends the turn."""
    if _left_undone(controls):
        focus.key = controls.stage.home(controls.now)
        end_turn(controls)
    else:
        focus.key = act.EndTurn()


def _left_undone(controls: Controls) -> str:
    return "" if controls.sitting.script else controls.stage.left_undone(controls.now)


def open_question(controls: Controls, unbidden: bool = False) -> None:
    """Bring up the dialog that the present question is asked in, if it needs one.

    It does not come unbidden while there are other things to do, or it would come back after each of them.
    """
    now = controls.now
    if unbidden and now.view.step and now.view.step.interruptible:
        return
    if isinstance(now.view.step, Trading):
        controls.dialogs.show(TradeOnOffer(controls))
    elif isinstance(now.view.step, Hiring):
        controls.dialogs.show(HelperChoice(controls, now.view.step))
    elif isinstance(now.view.step, DivideLoot):
        controls.dialogs.show(LootSplit(controls, now.view.step))
    elif Picker.is_wanted(now.legal):
        hand = now.view.heroes[now.seat].hand
        public = not any(getattr(action, "card", None) in hand for action in now.legal)
        (_at_once if public else controls.in_private)(lambda: controls.dialogs.show(Picker(controls)))


def _at_once(then: Callable[[], object]) -> None:
    then()


def _button_for(action: act.Action) -> Hashable:
    return type(action) if isinstance(action, _DRAFTED) else action


def _passing(controls: Controls) -> Iterator[Option]:
    """What comes and goes lies on top, where it moves no other button."""
    now = controls.now
    if controls.sitting.can_undo(now.seat):
        yield Option(_("Undo"), controls.undo, "icons/undo", tip=_("Take back your last action."), key="undo")
    if now.view.battle is None or isinstance(now.view.step, Receive):
        yield from best_gear_option(controls)


def _extras(controls: Controls) -> Iterator[Option]:
    now = controls.now
    if now.view.battle is None:
        yield Option(_("Hero sheet"), lambda: controls.dialogs.show(HeroSheet(controls, now.seat)), "icons/cards")
    for prize in dict.fromkeys(action.card for action in now.legal if isinstance(action, act.Claim)):
        haggle = partial(_open_card, controls, prize)
        yield Option(
            now.names.card(prize), haggle, "icons/book", tip=_("Pay to take it from its holder."), key=("prize", prize)
        )
    if isinstance(now.view.step, IncomingCurse) and now.hand_is_open:
        for play in [action for action in now.legal if isinstance(action, act.Play)][:1]:
            yield Option(_("Send it back"), partial(controls.act, play), "icons/trade", main=True, key=play)
    if isinstance(now.view.step, Trading | Hiring) or Picker.is_wanted(now.legal):
        optional = bool(now.view.step and now.view.step.interruptible)
        label = _("See the offer") if isinstance(now.view.step, Trading) else _("Choose a card")
        label = _("See the bids") if isinstance(now.view.step, Hiring) else label
        ask = partial(open_question, controls)
        tags = (controls.stage.pick_tag(now, it.card) for it in now.legal if isinstance(it, act.Pick))
        inviting = not optional or (now.hand_is_open and any(tag and tag[1] == GOOD for tag in tags))
        tip = _("You can beat a monster in your hand.") * (optional and inviting)
        yield Option(_("Find trouble") if optional else label, ask, "icons/cards", tip=tip, main=inviting, key=ANSWER)


def _open_card(controls: Controls, card: CardId) -> None:
    controls.dialogs.show(CardMenu(controls, card))


def _while_waiting(controls: Controls) -> Iterator[Option]:
    sitting, seat, view = controls.sitting, controls.now.seat, controls.now.view
    if sitting.script:
        return
    if seat in sitting.people and seat != view.active and view.heroes[seat].alive and view.battle is None:
        label = _("Wait for it…") if seat in sitting.interrupting else action_text(act.Interrupt(), controls.now.names)
        tip = _("Play a card, trade or change your gear between another hero's actions.")
        yield Option(label, partial(sitting.ask_to_interrupt, seat), "icons/bolt", tip=tip, key=act.Interrupt())


def _option(controls: Controls, action: act.Action, refusal: Refusal | None) -> Option:
    now = controls.now
    if isinstance(action, act.Invoke):
        return power_button(controls)
    option = Option(
        action_text(action, now.names),
        partial(_draft, controls, action) if isinstance(action, _DRAFTED) else partial(controls.act, action),
        f"icons/{controls.stage.icons.get(type(action)) or _ICONS[type(action)]}",
        tip=_tip(now, action),
        refused=refusal and refusal_text(refusal, now.view.rules),
        main=isinstance(action, _MAIN),
        key=_button_for(action),
    )
    match action:
        case act.EndTurn():
            main = not (now.destinations or controls.stage.left_undone(now))
            return option._replace(press=partial(end_turn, controls), main=main)
        case act.Fight() if allies := controls.sitting.allies_to_ask:
            tip = _("{heroes} can play cards first. The dice fall only once nobody does.")
            tip = tip.format(heroes=listed([*map(now.names.hero, allies)]))
            return option._replace(label=_("Allies' turn"), icon="icons/cards", tip=tip)
        case act.Fight() if is_hopeless(now):
            tip = _("You cannot win as it stands. Lose the fight, then roll to escape.")
            option = option._replace(label=_("Run away"), icon="icons/boot", tip=tip)
        case act.Pass() if Picker.is_wanted(now.legal):
            return option._replace(label=refusal_label(now))
        case act.Pass() if isinstance(now.view.step, DiceLie):
            return option._replace(label=_("Let it stand"))
        case act.Propose():  # The gift that is listed may be refused where another trade is not.
            return option._replace(
                refused=(why := now.view.trade_refusal(action.to)) and refusal_text(why, now.view.rules)
            )
        case act.Accept() if isinstance(now.view.step, Tempted):
            return option._replace(label=_("Take it"), icon="icons/coin")
        case act.Accept() if together.on_their_own_pads(controls):
            return option._replace(tip="\n".join([option.tip, together.odds_with_each(controls)]))
        case act.Accept():
            return option._replace(note=now.standing(now.view.tally(with_helper=now.seat)).brief)
        case act.Flee(monster):
            return _flee_option(now, monster, option)
    return controls.stage.dress(controls, action, option)


def _flee_option(now: Snapshot, monster: CardId, option: Option) -> Option:
    """Among several, each bears its monster's name. A long one crowds the roll out, into the tip."""
    needs, name = max(1, now.view.flee_needs(now.seat, monster)), now.names.monster(monster)
    if needs > 6:
        option = option._replace(note=percent(Fraction(0)), tip=_("No roll escapes {monster}.").format(monster=name))
    else:
        tip = _("Run from {monster}, on a roll of {n} or more.").format(monster=name, n=needs)
        option = option._replace(note=_("{n}+").format(n=needs), note_icon="icons/die", tip=tip)
    if sum(isinstance(action, act.Flee) for action in now.legal) == 1:
        return option
    if lettering.width_of(name, TEXT) + lettering.width_of(option.note, NAME) < _LABEL - 8:
        return option._replace(label=name, note_icon=None)
    return option._replace(label=lettering.shorten(name, TEXT, _LABEL), note="", note_icon=None)


def _draft(controls: Controls, action: act.Action) -> None:
    now, show = controls.now, controls.dialogs.show
    match action:
        case act.AskHelp() if now.view.cooperative:
            controls.act(action)
        case act.AskHelp() | act.Counter():
            show(HelpOffer(controls))
        case act.Bribe():
            show(BribeOffer(controls))
        case act.Propose():
            show(TradeOffer(controls, [it.to for it, _refusal in now.choices if isinstance(it, act.Propose)]))
        case act.Buy():
            controls.in_private(partial(open_market, controls, action))


def _tip(now: Snapshot, action: act.Action) -> str:
    step = now.view.step
    match action:
        case act.Buy():
            words = _("{n} gold, in coins or items.") if now.view.rules.has_gold else _("Items worth {n} gold.")
            return words.format(n=LEVEL_PRICE)
        case act.Bribe():
            return _("Pay a rival to stay out of it.")
        case _ if isinstance(step, Bids | Tempted):
            return _("You are offered {offer}.").format(offer=offer_text(step.offer, now.names))
    return ""
