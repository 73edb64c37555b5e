"""The labelled buttons for the decision at hand. What is done with a card is offered on that card."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.bots import outfit
from game.rules import actions as act
from game.rules.market import LEVEL_PRICE
from game.rules.quest import actions as quest
from game.rules.refusals import Refusal
from game.text.cards import deal_text
from game.text.decisions import action_text, offer_text
from game.text.language import _, percent, signed
from game.text.refusals import refusal_text
from game.ui.dialog import Menu
from game.ui.play.controls import Controls
from game.ui.play.sheets import HeroSheet, Market, Picker
from game.ui.play.situation import Situation
from game.ui.widgets import Option

_ICONS: dict[type[act.Action], str] = {
    act.Done: "check",
    act.Pass: "check",
    act.EndTurn: "flag",
    act.Fight: "die",
    act.AskHelp: "help",
    act.Accept: "help",
    act.Hire: "help",
    act.Buy: "level",
    act.Flee: "boot",
    quest.Search: "lens",
    quest.MakeDeal: "deal",
    quest.Rest: "sleep",
    quest.PickUp: "sack",
    quest.CallBoss: "crown",
}
_MAIN = (act.Fight, act.Done, act.Flee, act.Accept, quest.CallBoss)
_LAST = (act.EndTurn, act.Done)


def options(controls: Controls) -> list[Option]:
    now, sitting = controls.now, controls.sitting
    if not now.deciding:
        return list(_while_waiting(controls))
    if sitting.last_chance and sitting.claimed_by is None:
        return list(_last_chance(controls))
    listed: dict[Hashable, tuple[act.Action, Refusal | None]] = {}
    for action, refusal in now.choices:
        if type(action) in _ICONS:
            listed.setdefault(_button_for(action), (action, refusal))
    ordered = sorted(listed.values(), key=lambda choice: isinstance(choice[0], _LAST))
    found = [_option(controls, action, refusal) for action, refusal in ordered]
    if now.view.battle is None:
        found[-1:-1] = _gear(controls)
    if Picker.is_wanted(now.legal):
        reopen = Option(_("Choose a card"), lambda: controls.dialogs.show(Picker(controls)), "icons/cards", main=True)
        found.append(reopen)
    return found


def _button_for(action: act.Action) -> Hashable:
    """Offers and purchases are drafted in a dialog, so one button stands for them all."""
    return type(action) if isinstance(action, act.AskHelp | act.Buy) else action


def _gear(controls: Controls) -> Iterator[Option]:
    now = controls.now
    if outfit.improvement(now.view, now.legal):
        tip = _("Lay your items, race and class, and use the strongest gear.")
        yield Option(_("Best gear"), partial(_wear_best, controls), "icons/sword", tip=tip, main=True)
    yield Option(_("Hero sheet"), lambda: controls.dialogs.show(HeroSheet(controls, now.seat)), "icons/cards")


def _wear_best(controls: Controls) -> None:
    game, seat = controls.sitting.game, controls.now.seat
    while action := outfit.improvement(game.view(seat), game.legal(seat)):
        controls.act(action)


def _while_waiting(controls: Controls) -> Iterator[Option]:
    sitting, seat = controls.sitting, controls.now.seat
    view = controls.now.view
    if seat in sitting.people and seat != view.active and view.heroes[seat].alive and view.battle is None:
        label = _("Wait for it…") if seat in sitting.interrupting else action_text(act.Interrupt(), controls.now.names)
        tip = _("Play a card or change your gear between another hero's actions.")
        yield Option(label, partial(sitting.ask_to_interrupt, seat), "icons/bolt", tip=tip, key=act.Interrupt())


def _last_chance(controls: Controls) -> Iterator[Option]:
    deciders = controls.sitting.deciders
    for seat in deciders:
        label = _("Interfere") if len(deciders) == 1 else controls.now.names.hero(seat)
        yield Option(label, partial(controls.claim, seat), "icons/bolt", main=True, key=("claim", seat))

    def let_it_be() -> None:
        for seat in filter(controls.may_act_for, deciders):
            controls.sitting.act(seat, act.Pass())

    yield Option(action_text(act.Pass(), controls.now.names), let_it_be, "icons/check", key=act.Pass())


def _option(controls: Controls, action: act.Action, refusal: Refusal | None) -> Option:
    now = controls.now
    option = Option(
        action_text(action, now.names),
        partial(controls.act, action),
        f"icons/{_ICONS[type(action)]}",
        tip=_tip(now, action),
        refused=refusal and refusal_text(refusal),
        main=isinstance(action, _MAIN) or (action == act.EndTurn() and not now.destinations),
        key=_button_for(action),
    )
    match action:
        case act.AskHelp():
            return option._replace(press=lambda: controls.dialogs.show(_offers(controls)))
        case act.Buy():
            return option._replace(press=lambda: controls.dialogs.show(Market(controls, action)))
        case act.Accept():
            return option._replace(note=percent(now.view.tally(with_helper=now.seat).odds))
        case act.Hire(seat):
            return option._replace(note=percent(now.view.tally(with_helper=seat).odds))
        case act.Flee(monster):
            needs = max(1, now.view.flee_needs(now.seat, monster))
            return option._replace(note=_("{n}+").format(n=needs), note_icon="icons/die")
    cost = now.survey.cost(action)
    return option._replace(note=str(cost), note_icon="icons/boot") if cost else option


def _tip(now: Situation, action: act.Action) -> str:
    survey, seat = now.survey, now.seat
    match action:
        case quest.Search():
            words = _("Roll a die, {n} here. 3 or more finds gold or Treasure; 1 or less finds a monster.")
            return words.format(n=signed(survey.search_bonus(seat)))
        case quest.MakeDeal() if deal := survey.room(survey.position(seat)).deal:
            return deal_text(deal)
        case quest.Rest():
            return _("Heal {n}.").format(n=survey.nap(seat).heals)
        case act.Buy():
            return _("{n} gold, in coins or items.").format(n=LEVEL_PRICE)
        case act.Flee(monster):
            return _("From {monster}.").format(monster=now.names.monster(monster))
    return ""


def _offers(controls: Controls) -> Menu:
    now = controls.now
    assert now.view.battle is not None
    refused = now.view.battle.offers
    chances = "\n".join(
        _("With {hero}: {odds} to win").format(hero=now.names.hero(seat), odds=percent(now.view.tally(seat).odds))
        for seat in now.view.helpers_in_reach()
    )
    offers = [
        Option(
            _("Offer {offer}").format(offer=offer_text(ask.offer, now.names)),
            partial(controls.act, ask),
            note=_("Tried") if ask.offer in refused else "",
            tip=_("Loot is picked card by card; pick 1 is first choice."),
            key=ask,
        )
        for ask in now.legal
        if isinstance(ask, act.AskHelp)
    ]
    return Menu(_("Ask for help"), lambda: offers, chances, width=820)
