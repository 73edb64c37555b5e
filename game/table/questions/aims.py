"""What a card can be put on, and what that would do."""

from collections import defaultdict

from game.rules.core.actions import Equip, Gift, Give, Lay, OnHero, Play, Target
from game.rules.core.data import CardId
from game.table.questions.answers import Answer
from game.table.questions.card_answers import answers_on, harms
from game.table.questions.seat_snapshot import SeatSnapshot

Aims = dict[Target, list[Answer]]
"""The uses of a card on each target, or else the one that is refused there. None is where its holder stands."""


def aims_of(now: SeatSnapshot, card: CardId) -> Aims:
    found: Aims = defaultdict(list)
    for answer in answers_on(now, card):
        match answer.key:
            case Play(target=target):
                found[target].append(answer)
            case Gift(to=int(seat)) | Give(to=int(seat)):
                found[OnHero(seat)].append(answer)
            case Lay() | Equip():
                found[OnHero(now.seat)].append(answer)
    return {target: [it for it in uses if not it.refused] or uses[:1] for target, uses in found.items()}


def wants_a_target(now: SeatSnapshot, card: CardId) -> bool:
    """Whether the card is good for playing on something, which is then all that is left to choose."""
    plays = (action for action in now.legal if isinstance(action, Play) and action.card == card)
    return any(play.target is not None and not harms(now, card, play) for play in plays)
