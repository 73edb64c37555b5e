"""A question's answers as a column of buttons, fitted to its width."""

from collections.abc import Hashable, Sequence

from game.rules.core.actions import Bribe, Buy, EndTurn, Flee, Invoke, Propose
from game.rules.fight.stand import Stand
from game.rules.quest.actions import MakeDeal, PickUp, Rest, Search
from game.table.questions.answers import Answer, Request
from game.table.questions.equipping import BEST_GEAR, SURE_GAIN
from game.table.questions.for_an_ally import CHIP_IN, GOOD_TURN
from game.table.questions.powers import IDLE_POWERS, KNACK
from game.table.questions.question import Question
from game.text.language import _, pgettext
from game.ui.paint import cards, lettering
from game.ui.paint.theme import NAME, PRESSED, TEXT
from game.ui.play.input import cursor
from game.ui.play.overlays.hud.buttons import UNDO
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

_LABEL_WIDTH = cards.WIDTH - 32
SHOW_A_CARD = "show_a_card"
_SELDOM_WANTED = ("hero_sheet", SHOW_A_CARD, IDLE_POWERS, Propose, Bribe)
_FIXED = (EndTurn(), Search(), Buy)
"""A turn's rows from the foot, which no other button takes. Search keeps its row even while it is grey."""
_MOST_IN_A_FIGHT = 3
_NEVER_FOLDED = ("boss_call", PickUp())
_BY_WORTH = (SURE_GAIN, GOOD_TURN, KNACK, CHIP_IN, MakeDeal(), Rest(), Invoke)


def column(now: Snapshot, question: Question, on_undo: bool = False) -> list[Answer]:
    """The buttons. While the cursor is `on_undo` that one stays, so that one press too many does nothing."""
    answers = _with_one_suggestion([*map(_fitted, question.answers)])
    if any(it.key == EndTurn() for it in answers):
        answers.sort(key=lambda it: _height(now, it), reverse=True)
    if now.deciding and now.view.battle and not question.in_a_band:  # The key that opens it shows the sums here.
        answers.insert(0, Answer("hero_sheet", _("Hero sheet"), Request("hero_sheet", now.seat), "icons/cards"))
    if on_undo and all(answer.key != UNDO for answer in answers):
        answers.insert(
            0, Answer(UNDO, pgettext("button", "Undo"), None, refused=_("There is nothing more to take back."))
        )
    return answers


def _height(now: Snapshot, answer: Answer) -> tuple[int, ...]:
    """Where a turn's button stands, from the foot. The likeliest is lowest, bar a suggestion, which has the cursor."""
    seldom = answer.refused is not None or _is_seldom_wanted(now, answer)
    if answer.key in _FIXED and not (seldom and answer.key is Buy):
        return 0, _FIXED.index(answer.key)
    return 1, answer.refused is not None, seldom, answer.main, _worth(answer)


def _with_one_suggestion(answers: list[Answer]) -> list[Answer]:
    """Only the first thing that is suggested stands out. The next does once that is done."""
    mains = {it.key for it in answers if it.main}
    later = [key for key in (BEST_GEAR, *cursor.SUGGESTIONS, Search()) if key in mains][1:]
    return [it.but(main=False) if it.key in later else it for it in answers]


def folded(now: Snapshot, options: Sequence[Option]) -> list[Hashable]:
    """The keys of the buttons that lie under More: the refused, and the seldom wanted.

    A turn shows its fixed rows, and over them what is suggested or else the likeliest of the rest. In co-op, where
    Buy seldom needs its row, a room's deal is shown as well.
    """
    column = [it for it in options if it.key != UNDO]
    keys = [it.key for it in column if (it.refused and it.key != Search()) or _is_seldom_wanted(now, it)]
    if any(it.key == EndTurn() for it in column):
        keys += [it.key for it in column if it.key == BEST_GEAR and not it.main and it.key not in keys]
        stay = (*_FIXED, *_NEVER_FOLDED, *[MakeDeal()] * now.view.cooperative)
        rest = sorted((it for it in column if it.key not in (*keys, *stay)), key=_rank)
        keys += [it.key for it in rest[1:] if not it.main]
    elif len(column) - len(keys) > _MOST_IN_A_FIGHT:
        keys += [it.key for it in column if it.key is Bribe and it.key not in keys]
    return keys


def _is_seldom_wanted(now: Snapshot, button: Option | Answer) -> bool:
    if button.key is Buy:  # A party that buys every level it can meets monsters that it is too weak for (Q40).
        return now.view.cooperative and not button.main
    return button.key in _SELDOM_WANTED and not (button.key is Bribe and _may_need_to_bribe(now))


def _may_need_to_bribe(now: Snapshot) -> bool:
    """Whether the hero is in the lead, and looks like winning a fight."""
    heroes = now.view.heroes
    leads = heroes[now.seat].level == max(it.level for it in heroes) > min(it.level for it in heroes)
    return now.deciding and leads and isinstance(now.view.step, Stand) and now.standing().good


def entry(now: Snapshot, options: Sequence[Option]) -> Hashable:
    """Where the key for More puts the cursor: on the row over the last. On a turn of Quest that is Search."""
    hidden, keys = folded(now, options), [it.key for it in options if it.key != UNDO]
    return next(iter(sorted(keys, key=lambda key: key not in hidden)[-2:]), None)


def _rank(option: Option) -> tuple[bool, bool, int]:
    """A room's deal comes first, since it is left behind with the room. One that would do nothing is refused."""
    return option.key != MakeDeal(), not option.main, _worth(option)


def _worth(button: Option | Answer) -> int:
    return _BY_WORTH.index(button.key) if button.key in _BY_WORTH else len(_BY_WORTH)


def _fitted(answer: Answer) -> Answer:
    needed = lettering.width_of(answer.label, TEXT) + lettering.width_of(answer.note, NAME)
    if isinstance(answer.key, Flee) and needed >= _LABEL_WIDTH - 8:  # A long name crowds the roll out, into the tip.
        return answer.but(label=lettering.shorten(answer.label, PRESSED, _LABEL_WIDTH), note="")
    return answer
