"""A question's answers as a column of buttons, fitted to its width."""

from collections.abc import Hashable, Sequence

from game.rules.core.actions import Bribe, Flee, Propose
from game.table.questions.answers import Answer, Request
from game.table.questions.question import Question
from game.text.language import _
from game.ui.paint import cards, lettering
from game.ui.paint.theme import NAME, TEXT
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

_LABEL_WIDTH = cards.WIDTH - 32
_AT_ANY_TIME = ("hero_sheet", Propose, Bribe)


def column(now: Snapshot, question: Question) -> list[Answer]:
    answers = [*map(_fitted, question.answers)]
    if now.deciding and now.view.battle and not question.in_a_band:  # The key that opens it shows the sums here.
        answers.insert(0, Answer("hero_sheet", _("Hero sheet"), Request("hero_sheet", now.seat), "icons/cards"))
    return answers


def folded(options: Sequence[Option]) -> list[Hashable]:
    """The keys of the buttons that lie under More: those that are refused, and those that are not about this place."""
    return [option.key for option in options if option.refused or option.key in _AT_ANY_TIME]


def _fitted(answer: Answer) -> Answer:
    needed = lettering.width_of(answer.label, TEXT) + lettering.width_of(answer.note, NAME)
    if isinstance(answer.key, Flee) and needed >= _LABEL_WIDTH - 8:  # A long name crowds the roll out, into the tip.
        return answer.but(label=lettering.shorten(answer.label, TEXT, _LABEL_WIDTH), note="")
    return answer
