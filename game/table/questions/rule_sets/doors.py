"""What Classic and Grid add to a seat's questions."""

from collections.abc import Mapping
from typing import ClassVar

from game.rules.cardplay.cards import MonsterCard
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.classic.survey import CardSurvey
from game.rules.core.actions import Action, Fight
from game.rules.core.data import CardId
from game.rules.grid.actions import RollToMove
from game.table.questions.answers import Answer, Tone
from game.table.questions.rule_sets.base import Additions
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.language import _


class _DoorAdditions(Additions):
    icons: ClassVar[Mapping[type[Action], str]] = {OpenDoor: "door", LootRoom: "cards", RollToMove: "die"}

    def dress(self, now: SeatSnapshot, action: Action, answer: Answer) -> Answer:
        match action:
            case OpenDoor():
                tip = _("A monster is fought, a curse strikes, and anything else is yours.")
                return answer.but(main=True, tip=tip)
            case LootRoom():
                return answer.but(main=True, tip=_("Draw a second Door card into your hand."))
            case Fight() if answer.icon == "icons/die":
                return answer.but(icon="icons/sword")
        return answer


class ClassicAdditions(_DoorAdditions):
    def pick_tag(self, now: SeatSnapshot, card: CardId) -> tuple[str, Tone] | None:
        """How the asked hero would fare against a monster in their hand."""
        if not isinstance(now.view.card(card), MonsterCard) or card not in now.view.heroes[now.seat].hand:
            return None
        standing = now.standing(now.survey(CardSurvey).weigh_card(now.seat, card))
        return standing.brief, "good" if standing.good else "bad"


class GridAdditions(_DoorAdditions):
    def dress(self, now: SeatSnapshot, action: Action, answer: Answer) -> Answer:
        if isinstance(action, RollToMove):
            return answer.but(main=True, tip=_("Roll 1 to 4, and walk exactly that many squares."))
        if isinstance(action, OpenDoor):
            return answer.but(label=_("Turn the card"), main=True, tip=_("On a first turn you do not move."))
        return super().dress(now, action, answer)
