"""The powers of a hero's races and classes, as answers."""

from collections.abc import Iterator

from game.rules.cardplay.cards import Power
from game.rules.core.actions import EndTurn, Invoke
from game.rules.core.data import Seat
from game.rules.core.refusals import Refusal
from game.rules.quest.effects import Teleport
from game.rules.quest.survey import QuestSurvey
from game.table.questions.answers import Answer, Submenu, Take
from game.table.questions.card_answers import with_forecast
from game.table.questions.equipping import a_few
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text import printed
from game.text.cards.faces import power_text
from game.text.language import _, pgettext
from game.text.play.decisions import action_text
from game.text.play.forecasts import priced_text
from game.text.play.refusals import refusal_text

_MOST_ROOMS_NAMED = 4
KNACK = "knack"
IDLE_POWERS = "idle_powers"
"""The key of the button for powers in a fight, if none of them touches it."""


def power_answers(now: SeatSnapshot, seat: Seat) -> list[Answer]:
    return [_power_answer(now, seat, power) for _card, power in now.view.powers(seat).values()]


def power_button(now: SeatSnapshot) -> Answer:
    """The button for powers. A lone usable power is on it, unless that has a button of its own; else it is a menu."""
    answers = tuple(sorted(power_answers(now, now.seat), key=lambda answer: answer.refused is not None))
    usable = [action for action in now.legal if isinstance(action, Invoke)]
    givers = [now.view.powers(now.seat)[power][0] for power in {action.power for action in usable}]
    idle = bool(usable) and all(_leaves_the_fight_alone(now, use) for use in usable)
    if idle or len(givers) != 1 or (givers[0] == now.view.heroes[now.seat].knack and EndTurn() in now.legal):
        label = pgettext("button", "Powers")
        return Answer(IDLE_POWERS if idle else Invoke, label, Submenu(label, answers), "icons/power")
    lone = answers[0].but(key=Invoke, note=_odds(now, max(usable, key=lambda use: now.gain_by(use) or 0)))
    if now.costs_the_hand(usable[0]):  # That is too dear for one press.
        menu = lone.does if isinstance(lone.does, Submenu) else Submenu(lone.label, answers[:1])
        return lone.but(does=menu, label=priced_text(lone.label, len(now.view.heroes[now.seat].hand)), note="")
    return lone


def _leaves_the_fight_alone(now: SeatSnapshot, use: Invoke) -> bool:
    power = now.view.powers(now.seat)[use.power][1]
    gain = now.gain_by(use)
    return gain is not None and gain <= 0 and not any(effect.interferes for effect in power.effects)


def knack_button(now: SeatSnapshot) -> Iterator[Answer]:
    """The button of a knack that can be used. It costs nothing, so it should not lie forgotten under More."""
    for card, power in now.view.powers(now.seat).values():
        if card == now.view.heroes[now.seat].knack and not (answer := _power_answer(now, now.seat, power)).refused:
            yield answer.but(key=KNACK)


def promise_text(now: SeatSnapshot, power: Power) -> str:
    """What a power does, for one who is about to pay for it. A teleport names the rooms that it can reach."""
    words = power_text(power, now.view.rules)
    for teleport in (it for it in power.effects if isinstance(it, Teleport)):
        if rooms := [printed.name(now.survey(QuestSurvey).room(at)) for at in teleport.rooms(now.view.world, now.seat)]:
            # Translators: where a teleport can go. {rooms} is a list of the names of rooms.
            words += " " + _("Explored rooms in reach: {rooms}.").format(rooms=a_few(rooms, _MOST_ROOMS_NAMED))
    return words


def _power_answer(now: SeatSnapshot, seat: Seat, power: Power) -> Answer:
    listed = now.choices if seat == now.seat else []
    uses = [(action, refusal) for action, refusal in listed if isinstance(action, Invoke) and action.power == power.id]
    legal = [action for action, refusal in uses if refusal is None]
    answer = Answer(
        ("power", power.id), printed.name(power), None, "icons/power", tip=power_text(power, now.view.rules)
    )
    if not legal:
        # A power that is only for allies is always refused for its user, which says nothing of why it is now.
        why = next((it for _use, it in uses if it and it is not Refusal.NOT_YOURSELF), Refusal.NOT_NOW)
        return answer.but(refused=refusal_text(why, now.view.rules))
    if legal[0].target is None:
        return with_forecast(now, legal[0], answer.but(does=Take(legal[0]), tip=promise_text(now, power)))
    if len(legal) == 1 and not now.view.battle:
        tip = f"{action_text(legal[0], now.names)}\n{answer.tip}"
        return answer.but(does=Take(legal[0]), tip=tip)
    aims = tuple(
        with_forecast(now, use, Answer(use, action_text(use, now.names), Take(use)))
        for use in sorted(legal, key=lambda use: -(now.gain_by(use) or 0))
    )
    return answer.but(does=Submenu(printed.name(power), aims, answer.tip))


def _odds(now: SeatSnapshot, use: Invoke) -> str:
    odds = now.standing_after(use)
    return odds.note if odds and now.gain_by(use) else ""
