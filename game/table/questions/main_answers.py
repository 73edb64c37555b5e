"""The answers that get a button of their own."""

from collections.abc import Hashable, Iterator

from game.bots.common import housekeeping
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core import actions as act
from game.rules.core.data import CardId, Seat
from game.rules.core.refusals import Refusal
from game.rules.fight.bribes import Tempted
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.stand import DiceLie
from game.rules.heroes.hands import Receive
from game.rules.heroes.market import LEVEL_PRICE
from game.rules.heroes.trade import Trading
from game.table import payments
from game.table.questions import boss_prospects, card_answers, equipping, for_an_ally, powers
from game.table.questions.answers import Answer, Confirm, Deed, Prepare, Request, Take
from game.table.questions.rule_sets import additions
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, ngettext, pgettext
from game.text.play.decisions import action_text, offer_text
from game.text.play.refusals import refusal_text
from game.text.play.stakes import hindrance_text

CHOOSE = "choose"
"""The key of the answer that opens the question's own dialog."""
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
"""The actions that are put together in a form, so that one answer stands for all of a kind."""
_MAIN = (act.Fight, act.Done, act.Flee, act.Accept)
_LAST = (act.EndTurn, act.Done, act.Pass)
"""The actions whose buttons come last, with the main ones, so that the way to go on is always in one place."""


def answers(sitting: Sitting, now: SeatSnapshot) -> list[Answer]:
    """The buttons of a seat that is deciding."""
    kinds: dict[Hashable, tuple[act.Action, Refusal | None]] = {}
    for action, refusal in now.choices:
        key, has_a_button = _key(action), type(action) in _ICONS or type(action) in additions(now).icons
        if has_a_button and (key not in kinds or (kinds[key][1] and not refusal)):
            kinds[key] = action, refusal
    if now.view.battle and kinds.get(act.Invoke, (None, None))[1]:
        del kinds[act.Invoke]  # A fight's buttons are few, to leave the monster's card room.
    built = [answer_for(sitting, now, *choice) for choice in kinds.values()]
    last = [it for it in built if isinstance(it.key, _LAST)]
    main = [it for it in built if it.main and it not in last]
    rest = [it for it in built if it not in main and it not in last]
    return [*_passing(sitting, now), *rest, *_extras(now), *main, *last]


def while_waiting(sitting: Sitting, now: SeatSnapshot) -> Iterator[Answer]:
    """The buttons of a seat that is not being asked."""
    seat, view = now.seat, now.view
    idle = seat in sitting.people and seat != view.active and view.heroes[seat].alive
    if idle and sitting.seating.improvised and view.battle is None:
        label = _("Wait for it…") if seat in sitting.interrupts else action_text(act.Interrupt(), now.names)
        tip = _("Play a card, trade or change your gear between another hero's actions.")
        yield Answer(act.Interrupt(), label, Request("butt_in", seat), "icons/bolt", tip=tip)


def _key(action: act.Action) -> Hashable:
    return type(action) if isinstance(action, _DRAFTED) else action


def _passing(sitting: Sitting, now: SeatSnapshot) -> Iterator[Answer]:
    """The answers that come and go. They lie on top, where they move no other button."""
    if sitting.can_undo(now.seat):
        yield Answer(
            "undo",
            pgettext("button", "Undo"),
            Request("undo", now.seat),
            "icons/undo",
            tip=_("Take back your last action."),
        )
    if act.EndTurn() in now.legal and (champions := sitting.boss_call.champions(sitting.game, sitting.people)):
        yield _sending_for_the_boss(now, champions[0], sitting.boss_call.is_given(sitting.game))
    if now.view.battle is None or now.seat not in now.view.battle.heroes or isinstance(now.view.step, Receive):
        for gear in equipping.best_gear(now):
            yield gear.but(main=gear.main and not equipping.was_passed_over(sitting.game, now))
    if sitting.seating.improvised and act.EndTurn() in now.legal:
        yield from equipping.sure_gain(now)
        favours = [*for_an_ally.answers(sitting.game, now)]
        yield from favours
        if not any(isinstance(it.does, Take) and isinstance(it.does.action, act.Invoke) for it in favours):
            yield from powers.knack_button(now)


def _sending_for_the_boss(now: SeatSnapshot, champion: Seat, given: bool) -> Answer:
    """The word to a bot champion, with the chance of the whole Last Stand."""
    prospects, hero = boss_prospects.of(now, champion), now.names.hero(champion)
    assert prospects is not None
    tip = (
        _("{hero} will go and call the Boss. Take that back.")
        if given
        else _("{hero} calls the Boss only at your word. The chance is about {odds}.")
    )
    tip = tip.format(hero=hero, odds=prospects.odds)
    # Translators: a button that tells a bot ally to go and call the Boss, or not to. About 18 letters.
    label = (_("{hero}, wait!") if given else _("Let {hero} call it")).format(hero=hero)
    return Answer("boss_call", label, Request("boss_call", now.seat), "icons/robot", tip=tip)


def _extras(now: SeatSnapshot) -> Iterator[Answer]:
    step = now.view.step
    if now.view.battle is None:
        yield Answer("hero_sheet", _("Hero sheet"), Request("hero_sheet", now.seat), "icons/cards")
    for prize, claim in {it.card: it for it in now.legal if isinstance(it, act.Claim)}.items():
        tip = _("Pay to take it from its holder.")
        yield Answer(("prize", prize), now.names.card(prize), Prepare(claim), "icons/book", tip=tip)
    if isinstance(step, IncomingCurse) and now.hand_is_open:
        for play in [action for action in now.legal if isinstance(action, act.Play)][:1]:
            yield Answer(play, _("Send it back"), Take(play), "icons/trade", main=True)
    if isinstance(step, Trading | Hiring) or card_answers.wants_a_card(now):
        optional = bool(step and step.interruptible)
        label = _("See the offer") if isinstance(step, Trading) else _("Choose a card")
        label = _("Find trouble") if optional else _("See the bids") if isinstance(step, Hiring) else label
        tags = (additions(now).pick_tag(now, it.card) for it in now.legal if isinstance(it, act.Pick))
        inviting = not optional or (now.hand_is_open and any(tag and tag[1] == "good" for tag in tags))
        tip = _("You can beat a monster in your hand.") * (optional and inviting)
        yield Answer(CHOOSE, label, Request("choose", now.seat), "icons/cards", tip=tip, main=inviting)


def answer_for(sitting: Sitting, now: SeatSnapshot, action: act.Action, refusal: Refusal | None = None) -> Answer:
    if isinstance(action, act.Invoke):
        return powers.power_button(now)
    own = additions(now)
    answer = Answer(
        _key(action),
        action_text(action, now.names),
        _deed(now, action),
        f"icons/{own.icons.get(type(action)) or _ICONS[type(action)]}",
        tip=_tip(now, action),
        refused=refusal and refusal_text(refusal, now.view.rules),
        main=isinstance(action, _MAIN),
    )
    match action:
        case act.EndTurn():
            undone = own.left_undone(now)
            if undone and sitting.seating.improvised:
                answer = answer.but(does=Confirm(_("End the turn?"), undone, answer.label, action))
            return answer.but(main=not (now.destinations or undone))
        case act.Fight() if now.hopeless:
            answer = _giving_up(now, answer)
        case act.Pass() if card_answers.wants_a_card(now):
            return answer.but(label=card_answers.no_card_label(now))
        case act.Pass() if isinstance(now.view.step, DiceLie):
            return answer.but(label=_("Let it stand"))
        case act.Buy() if now.view.cooperative and housekeeping.purchase(now.as_a_bot):
            purchase = payments.least_missed(now.view, now.seat) or action
            return answer.but(main=payments.strength_after(now.view, now.seat, purchase) >= now.strengths[now.seat])
        case act.Propose():  # The gift that is listed may be refused where another trade is not.
            why = now.view.trade_refusal(action.to)
            return answer.but(refused=why and refusal_text(why, now.view.rules))
        case act.Accept() if isinstance(now.view.step, Tempted):
            return answer.but(label=pgettext("button", "Take it"), icon="icons/coin")
        case act.Accept():
            return answer.but(note=now.standing(now.view.tally(with_helper=now.seat)).brief)
        case act.Flee(monster):
            return _fleeing(now, monster, answer)
    return own.dress(now, action, answer)


def _deed(now: SeatSnapshot, action: act.Action) -> Deed:
    """What an action's button does: take it, or open its form. Allies help for the asking, so need no offer."""
    drafted = isinstance(action, _DRAFTED) and not (isinstance(action, act.AskHelp) and now.view.cooperative)
    return Prepare(action) if drafted else Take(action)


def _giving_up(now: SeatSnapshot, answer: Answer) -> Answer:
    """The Fight answer when the fight cannot be won. It promises no roll that will not come."""
    defeat = now.view.defeat(now.seat)
    if defeat.toll.fatal:
        tip = _("You cannot win as it stands, and the wound will kill you before you can run.")
        return answer.but(label=_("Lose, and die"), icon="icons/skull", tip=tip)
    if not defeat.chases:
        tip = _("You cannot win as it stands, and there is no running from a duel.")
        return answer.but(label=_("Take the blow"), icon="icons/heart_lost", tip=tip)
    if any(chase.risk == 1 for chase in defeat.chases):
        tip = (
            _("You cannot win as it stands, and no roll will get you away.") + "\n" + hindrance_text(defeat, now.names)
        )
        if defeat.kills:
            return answer.but(label=_("Lose, and die"), icon="icons/skull", tip=tip)
        if all(chase.risk == 1 for chase in defeat.chases):
            return answer.but(label=_("Take the blow"), icon="icons/heart_lost", tip=tip)
    elif defeat.toll.wounds:
        tip = _("You cannot win as it stands. Lose a heart, then roll to escape.")
    else:
        tip = _("You cannot win as it stands. Lose the fight, then roll to escape.")
    return answer.but(label=pgettext("button", "Run away"), icon="icons/boot", tip=tip)


def _fleeing(now: SeatSnapshot, monster: CardId, answer: Answer) -> Answer:
    """A Flee answer with the roll that it needs. Among several, each bears its monster's name."""
    needs, name = max(1, now.view.flee_needs(now.seat, monster)), now.names.monster(monster)
    if needs > 6:
        tip = _("No roll escapes {monster}.").format(monster=name)
        answer = answer.but(label=_("Take the blow"), icon="icons/heart_lost", tip=tip)
    else:
        tip = _("Run from {monster}, on a roll of {n} or more.").format(monster=name, n=needs)
        answer = answer.but(note=_("{n}+").format(n=needs), note_icon="icons/die", tip=tip)
    several = sum(isinstance(action, act.Flee) for action in now.legal) > 1
    return answer.but(label=name, note_icon=None) if several else answer


def _tip(now: SeatSnapshot, action: act.Action) -> str:
    step = now.view.step
    match action:
        case act.Buy():
            either = ngettext("{n} gold, in coins or items.", "{n} gold, in coins or items.", LEVEL_PRICE)
            items = ngettext("Items worth {n} gold.", "Items worth {n} gold.", LEVEL_PRICE)
            return (either if now.view.rules.has_gold else items).format(n=LEVEL_PRICE)
        case act.Bribe():
            return _("Pay a rival to stay out of it.")
        case _ if isinstance(step, Bids | Tempted):
            return _("You are offered {offer}.").format(offer=offer_text(step.offer, now.names))
    return ""
