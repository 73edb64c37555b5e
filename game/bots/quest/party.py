"""When a co-op party should gather at the Entrance, and when it should call the Boss (Q37)."""

from statistics import fmean

from game.bots.common.outlook import Outlook
from game.bots.common.worth import monster_levels
from game.rules.cardplay.cards import Card, Playable
from game.rules.core.actions import Action, Play
from game.rules.core.data import Seat
from game.rules.effects.on_fights import CallFromAfar
from game.rules.effects.on_heroes import Draw
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.dungeon.board import TWIST
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.moves import MOVES
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View

A_DIE = 3.5
SAFE_LEAD = 5
"""The lead that a party wants over the Boss, since the dungeon will play a threat and the guards may be strong."""
SPARE_ROUNDS = 1.5
"""The rounds allowed beyond the walk home, for a lock or a monster in the way."""
CARD_IN_HAND = 0.7
THREATS_A_TURN = 0.5
THREATS_A_DRAW = 2
"""The most threats that one draw can bring: the card and its replacement (Q35)."""


def without_fatal_draws(view: View, legal: list[Action]) -> list[Action]:
    """The legal actions, less the cards whose draw of a Twist could fill the Doom track."""
    survey = QuestSurvey(view)
    spills = len(survey.threats) + THREATS_A_DRAW - survey.threat_capacity
    if survey.doom + spills < survey.tuning.track:
        return legal
    return [action for action in legal if not (isinstance(action, Play) and _draws_a_twist(view.card(action.card)))]


def _draws_a_twist(card: Card) -> bool:
    return isinstance(card, Playable) and any(isinstance(it, Draw) and it.deck == TWIST for it in card.effects)


class Party:
    """A co-op party's strength and the time that it has left, as one bot judges them."""

    def __init__(self, look: Outlook, survey: QuestSurvey) -> None:
        self.view = look.view
        self.survey = survey
        self.living = [look.seat, *look.others]
        self.can_call_everyone = bool(look.held(CallFromAfar))

    def time_to_gather(self) -> bool:
        if all(self.view.heroes[seat].level < TOP_LEVEL for seat in self.living):
            return False
        return self._lead(self.living) >= SAFE_LEAD or self._rounds_left() <= self._rounds_to_gather() + SPARE_ROUNDS

    def time_to_call(self) -> bool:
        floor = self.survey.floor
        near = [
            seat for seat in self.living if (at := self.survey.position(seat)) == ENTRANCE or floor.link(ENTRANCE, at)
        ]
        gathered = self.can_call_everyone or len(near) == len(self.living)
        return gathered or self._lead(near) >= SAFE_LEAD or self._rounds_left() <= 1

    def _rounds_to_gather(self) -> float:
        routes = self.survey.floor.routes(ENTRANCE)
        return max(routes[self.survey.position(seat)].cost for seat in self.living) / MOVES

    def _rounds_left(self) -> float:
        """The rounds until Doom is full if the party stops fighting, so that nothing empties the threat row."""
        survey = self.survey
        doom_left = survey.tuning.track - survey.doom
        pace = 1 + THREATS_A_TURN * len(self.view.heroes)
        return min(doom_left, (doom_left + survey.threat_capacity - len(survey.threats)) / pace)

    def _lead(self, heroes: list[Seat]) -> float:
        """How far these heroes can expect to be ahead of the Boss and its guards."""
        tuning, view = self.survey.tuning, self.view
        guard = fmean(monster_levels(view.box))
        boss = view.world.box.tuning.boss_level + tuning.boss_bonus
        theirs = boss + tuning.guards * guard + (tuning.guards + 1) * (tuning.monster_bonus + A_DIE)
        return sum(view.strength(seat) + A_DIE + CARD_IN_HAND * len(view.heroes[seat].hand) for seat in heroes) - theirs
