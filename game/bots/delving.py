"""Where the normal bot goes in Quest, and what it does there. Values are in levels."""

from collections import Counter
from collections.abc import Iterator

from game.bots import housekeeping
from game.bots.outlook import Outlook
from game.rules.actions import Action, EndTurn
from game.rules.cards import MonsterCard
from game.rules.counters import TOP_LEVEL
from game.rules.curses import LiftCurses
from game.rules.data import Position
from game.rules.effect import Effect
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Draw, Gamble, Heal
from game.rules.effects.on_possessions import SellItems
from game.rules.fight.tally import chance
from game.rules.quest.actions import CallBoss, Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.chores import LOOTED_OUT
from game.rules.quest.effects import Moves, Teleport
from game.rules.quest.floor import ENTRANCE
from game.rules.quest.survey import Survey

TREASURE = 0.35
SEARCH = (0.45, 0.15)
"""In a room that is untouched, and in one that is Ransacked."""
DEFEAT = {1: 3.0, 2: 1.0, 3: 0.5, 4: 0.4}
"""By health."""
REST = {1: 1.5, 2: 0.6, 3: 0.1, 4: 0.0}
NEXT_TURN = 0.4
"""What is left of a gain that has to wait a round."""
A_MOVE = 0.12
BOSS = 5.0


class Delver:
    def __init__(self, look: Outlook) -> None:
        self.look = look
        self.view = look.view
        self.survey = Survey(look.view)
        self.here = self.survey.position(look.seat)
        self.reserve = sum(sorted(boost.amount for boost in look.held(Strengthen))[-2:])
        self.defeat = DEFEAT[min(look.me.health, max(DEFEAT))]

    def turn(self) -> Action:
        look = self.look
        if self._ready_for_boss():
            if CallBoss() in look.legal:
                return CallBoss()
            if self.here != ENTRANCE and Go(ENTRANCE) not in look.legal and (cards := look.plays(Teleport)):
                return cards[0]
        value, action = max([(0.0, EndTurn()), *self._chores(), *self._journeys()], key=lambda option: option[0])
        if value <= 0 and look.me.health > 2 and (sweets := look.plays(Moves)):
            return sweets[0]
        return action

    def best_room(self) -> Go:
        """Where to retreat or teleport to."""
        return max(self.look.options(Go), key=lambda go: self._value(go.to))

    def _ready_for_boss(self) -> bool:
        """Patience runs out as the rounds go by, since every defeat makes the next try easier (Q39)."""
        if self.look.me.level < TOP_LEVEL:
            return False
        might = self.look.strength + self.reserve + self.survey.resolve + self.view.round // 2
        return might > self.view.world.rules.boss_level

    def _chores(self) -> Iterator[tuple[float, Action]]:
        values: dict[Action, float] = {
            Search(): self._search_value(self.here),
            PickUp(): self._pile_value(self.here),
            Rest(): REST[min(self.look.me.health, max(REST))] * self.survey.nap(self.look.seat).heals,
            MakeDeal(): self._deal_value(self.here),
        }
        # Nothing done here is lost by walking on afterwards, so it is weighed without its moves.
        return ((value, action) for action, value in values.items() if action in self.look.legal)

    def _journeys(self) -> Iterator[tuple[float, Action]]:
        in_range = {go.to for go in self.look.options(Go)}
        if not in_range:
            return
        lairs = {monster.at for monster in self.view.monsters if monster.at}
        heading_home = self._ready_for_boss()
        unexplored = self._explore_value() if self.survey.rooms_left else 0
        for place, route in self.survey.floor.routes(self.here, () if heading_home else lairs).items():
            stops = [stop for stop in route.path if stop in in_range]
            if not stops:
                continue
            value = self._value(place) if place in self.survey.floor else unexplored
            needs_a_move_there = place in self.survey.floor and place not in lairs and place != ENTRANCE
            if place not in in_range or (needs_a_move_there and route.cost >= self.look.me.moves):
                value *= NEXT_TURN
            yield value * (1 - A_MOVE) ** route.cost, Go(stops[-1])

    def _value(self, at: Position) -> float:
        if at == ENTRANCE:
            return BOSS if self._ready_for_boss() else 2 * REST[min(self.look.me.health, max(REST))]
        if foes := self.view.monsters_at(at):
            sums = self.view.weigh(self.look.seat, at)
            lead = sums.heroes.total - sums.monsters.total + sums.wins_ties + self.reserve // 2
            odds = float(chance(lead, len(sums.heroes.rollers), len(sums.monsters.rollers)))
            return self._fight_value(odds, len(foes), sums.treasure)
        return max(self._search_value(at), self._pile_value(at), self._deal_value(at))

    def _fight_value(self, odds: float, levels: int, treasure: float) -> float:
        gain = (levels if self.look.me.level < TOP_LEVEL else 0) + TREASURE * treasure
        return odds * gain - (1 - odds) * self.defeat

    def _explore_value(self) -> float:
        levels: Counter[int] = Counter()
        for card in self.view.box.cards.values():
            if isinstance(card, MonsterCard):
                levels[card.level] += card.copies
        might = self.look.strength + self.reserve
        odds = sum(float(chance(might - level, 1, 1)) * copies for level, copies in levels.items()) / levels.total()
        # Someone has to open the first door, and a new room is also a place to search.
        return max(self._fight_value(odds, 1, 1.5) + SEARCH[0] / 2, 0.05 * (self.look.me.health > 1))

    def _search_value(self, at: Position) -> float:
        finds = self.survey.floor[at].finds
        if finds >= LOOTED_OUT or at in self.survey.progress.searched:
            return 0
        return SEARCH[finds] - self.defeat / 12

    def _pile_value(self, at: Position) -> float:
        return sum(2 * TREASURE * len(pile.items) + pile.gold / 1000 for pile in self.survey.piles_at(at))

    def _deal_value(self, at: Position) -> float:
        deal = self.survey.room(at).deal
        if deal is None or deal.price > self.look.me.gold or at in self.survey.progress.dealt:
            return 0
        return sum(map(self._effect_value, deal.effects)) - deal.price / 1500

    def _effect_value(self, effect: Effect) -> float:
        me = self.look.me
        match effect:
            case Heal(amount):
                return REST[min(me.health, max(REST))] * min(amount, 2)
            case Draw(deck, count):
                return count * (TREASURE * 1.3 if deck == "treasure" else TREASURE / 2)
            case LiftCurses():
                return 0.6 * len(me.curses)
            case SellItems():
                return 0.1 * len(housekeeping.spares(self.look))
            case Gamble():
                return 0.2
            case Teleport():
                return BOSS / 2 if self._ready_for_boss() else 0
        return 0
