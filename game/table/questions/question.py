"""The question that is put to one seat."""

from game.rules.core.actions import Fight
from game.rules.core.data import Plain, Seat
from game.rules.fight.stand import LastChance, Stand
from game.rules.heroes.hands import Receive
from game.table.questions import at_once, main_answers
from game.table.questions.answers import Answer
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, ngettext
from game.text.play.decisions import last_stand_question, question_text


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


def ask(sitting: Sitting, now: SeatSnapshot) -> Question:
    """The question for the seat of a snapshot, which must be of the game as it stands if that seat is deciding."""
    if not now.deciding:
        return Question(now.seat, "", tuple(main_answers.while_waiting(sitting, now)), ())
    awaited, allies = tuple(at_once.awaited(sitting, now)), _allies_to_ask(sitting)
    answers = at_once.answers(sitting, now) or main_answers.answers(sitting, now, allies)
    return Question(now.seat, _words(now, allies, alone=len(awaited) == 1), tuple(answers), awaited)


def _words(now: SeatSnapshot, allies: list[Seat], alone: bool) -> str:
    if words := last_stand_question(now.view):
        return words
    if allies:
        words = ngettext("Your cards first, then {hero}'s", "Your cards first, then your allies'", len(allies))
        return words.format(hero=now.names.hero(allies[0]))
    if isinstance(now.view.step, Receive) and not now.hand_is_open:
        fresh = now.view.heroes[now.seat].fresh
        return ngettext("You got a card: look now, or later", "You got cards: look now, or later", fresh)
    if isinstance(now.view.step, LastChance) and now.with_the_heroes and alone:
        return _("Any card to add to the fight?")
    return question_text(now.seat, now.names)


def _allies_to_ask(sitting: Sitting) -> list[Seat]:
    """The people who would be asked for cards before the dice, if the fighter were ready now."""
    game = sitting.game
    if not (sitting.seating.improvised and isinstance(game.step, Stand) and game.world.rules.cooperative):
        return []
    then = game.clone()
    then.apply(then.waiting[0], Fight())
    asked = [seat for seat in then.waiting if seat in sitting.people] if isinstance(then.step, LastChance) else []
    return [seat for seat in asked if not sitting.seating[seat].action(sitting.asking(then, seat))]
