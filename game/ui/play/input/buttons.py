"""A question's answers as a column of buttons, fitted to its width and to the devices of those who are asked."""

from collections.abc import Hashable, Iterator, Sequence

from game.rules.core.actions import Accept, Bribe, Flee, Propose
from game.rules.core.data import Seat
from game.rules.fight.help import Bids, Rallying
from game.table.questions import at_once
from game.table.questions.answers import Answer, Request
from game.table.questions.question import Question
from game.table.sitting import Sitting
from game.text.language import _, percent
from game.ui.input.owners import Owners
from game.ui.paint import cards, lettering
from game.ui.paint.theme import NAME, TEXT
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

_LABEL_WIDTH = cards.WIDTH - 32
_AT_ANY_TIME = ("hero_sheet", Propose, Bribe)


def column(sitting: Sitting, owners: Owners, now: Snapshot, question: Question) -> list[Answer]:
    """The answers to show as buttons. Where several say yes or no at once, they include the others' yes."""
    if now.deciding and at_once.is_open(sitting) and not isinstance(now.view.step, Bids):
        yeses = _joins(sitting, now) if isinstance(now.view.step, Rallying) else _claims(sitting, owners, now)
        return [*yeses, question.answers[-1]]
    answers = [_fitted(owners, now, question.awaited, answer) for answer in question.answers]
    if now.deciding and now.view.battle:  # The key that opens it elsewhere shows the sums here.
        answers.insert(0, Answer("hero_sheet", _("Hero sheet"), Request("hero_sheet", now.seat), "icons/cards"))
    return answers


def folded(options: Sequence[Option]) -> list[Hashable]:
    """The keys of the buttons that lie under More: those that are refused, and those that are not about this place."""
    return [option.key for option in options if option.refused or option.key in _AT_ANY_TIME]


def _fitted(owners: Owners, now: Snapshot, awaited: Sequence[Seat], answer: Answer) -> Answer:
    if isinstance(answer.key, Accept) and owners.each_has_a_pad(awaited):
        standings = sorted(((now.standing(now.view.tally(seat)), seat) for seat in awaited), reverse=True)
        odds = (_("{hero}: {odds}").format(hero=now.names.hero(seat), odds=it.brief) for it, seat in standings)
        return answer.but(note="", tip="\n".join([answer.tip, *odds]))
    needed = lettering.width_of(answer.label, TEXT) + lettering.width_of(answer.note, NAME)
    if isinstance(answer.key, Flee) and needed >= _LABEL_WIDTH - 8:  # A long name crowds the roll out, into the tip.
        return answer.but(label=lettering.shorten(answer.label, TEXT, _LABEL_WIDTH), note="")
    return answer


def _claims(sitting: Sitting, owners: Owners, now: Snapshot) -> Iterator[Answer]:
    """The answers that claim the last chance. Those who wait with a controller of their own need none."""
    seats = [seat for seat in sitting.people_asked if seat == now.seat or not owners.has_own_pad(seat)]
    for seat in seats:
        claim, name = at_once.yes(sitting, now, seat), now.names.hero(seat)
        named = (words.format(hero=name) for words in (_("{hero}: interfere"), _("{hero}: play")))
        fitting = (words for words in named if lettering.width_of(words, TEXT) <= _LABEL_WIDTH - 4)
        yield claim if len(seats) == 1 else claim.but(label=next(fitting, name))


def _joins(sitting: Sitting, now: Snapshot) -> Iterator[Answer]:
    """An answer that joins the fight for each person who could help, the most useful first."""
    odds = {seat: now.with_helper(seat).sums.odds for seat in sitting.people_asked}
    for seat in sorted(odds, key=lambda seat: -odds[seat]):
        join = at_once.yes(sitting, now, seat)
        yield (
            join
            if len(odds) == 1
            else join.but(label=now.names.hero(seat), note=percent(odds[seat]), tip=f"{join.label}\n{join.tip}".strip())
        )
