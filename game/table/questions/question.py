"""The question that is put to one seat."""

from game.rules.classic.turn import AtTheDoor, WindingDown
from game.rules.core.actions import Action, Done, Pass
from game.rules.core.data import Plain, Seat
from game.rules.core.turns import Interruption
from game.rules.fight.stand import LastChance
from game.rules.heroes.hands import Receive
from game.rules.quest.actions import CallBoss
from game.rules.quest.turn import Turn
from game.table.questions import boss_prospects, equipping, main_answers
from game.table.questions.answers import Answer
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, ngettext
from game.text.play.decisions import question_text
from game.text.play.readiness import too_soon_text, urging_text


class Question(Plain):
    seat: Seat
    words: str
    """What is asked. It is empty for a seat that only waits, which may still have an answer: to butt in."""
    answers: tuple[Answer, ...]
    """The answers, in the order of their buttons.

    What is done with a card is in `card_answers`, and a place is picked by `Go`.
    """
    awaited: tuple[Seat, ...]
    """The people whose press the table waits for: this seat, or all who may answer at once."""
    in_a_band: bool = False
    """Whether it is answered in a band, and so has no answers of its own."""


def ask(sitting: Sitting, now: SeatSnapshot) -> Question:
    """The question for the seat of a snapshot, which must be of the game as it stands if that seat is deciding."""
    if not now.deciding:
        return Question(now.seat, "", tuple(main_answers.while_waiting(sitting, now)), ())
    answers = tuple(main_answers.answers(sitting, now))
    urged_to_equip = any(it.key == equipping.BEST_GEAR and it.main for it in answers)
    return Question(now.seat, _words(now, urged_to_equip), answers, (now.seat,))


def declining(now: SeatSnapshot) -> Action | None:
    """The action that says no, if the question takes no for an answer."""
    no = Done() if isinstance(now.view.step, Receive | Interruption) else Pass()
    return no if no in now.legal else None


def _words(now: SeatSnapshot, urged_to_equip: bool) -> str:
    if isinstance(now.view.step, Receive) and not (now.hand_is_open or now.seen):
        fresh = now.view.heroes[now.seat].fresh
        return ngettext("You got a card: look now, or later", "You got cards: look now, or later", fresh)
    if isinstance(now.view.step, LastChance) and now.with_the_heroes:
        return _("Any card to add to the fight?")
    if isinstance(now.view.step, AtTheDoor) and urged_to_equip and equipping.has_gear_to_put_on(now):
        return _("Equip your gear, then kick the door")
    if isinstance(now.view.step, WindingDown) and urged_to_equip and equipping.has_gear_to_put_on(now):
        return _("Equip your gear, then end the turn")
    if isinstance(now.view.step, Turn) and (prospects := boss_prospects.of(now, now.seat)):
        at_the_door = CallBoss() in now.legal
        if prospects.is_time and (at_the_door or now.view.heroes[now.seat].moves):
            return urging_text(prospects.odds, at_the_door, prospects.chance < boss_prospects.WORTH_A_CALL)
        if at_the_door or now.view.heroes[now.seat].moves:
            return too_soon_text(prospects.odds, prospects.remedy[0], now.names)
    return question_text(now.seat, now.names)
