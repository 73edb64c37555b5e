"""Where the normal bot goes in Quest, and what it does there. Values are in levels."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from statistics import fmean

from game.bots.common import housekeeping
from game.bots.common.outlook import Outlook
from game.bots.common.worth import monster_levels
from game.bots.quest.party import Party
from game.rules.cardplay.curses import LiftCurses
from game.rules.core.actions import Action, EndTurn, Invoke, OnHero, Play
from game.rules.core.data import Position, Seat
from game.rules.effects.effect import Effect
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Draw, Gamble, Heal
from game.rules.effects.on_possessions import LoseRole, SellItems
from game.rules.fight.tally import chance
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.actions import CallBoss, Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.effects import Lure, Moves, SwapPlaces, Teleport
from game.rules.quest.survey import QuestSurvey

TREASURE = 0.35
SEARCH = (0.45, 0.15)
"""The value of a search in a room that is untouched, and in one that is Ransacked."""
DEFEAT = {1: 3.0, 2: 1.0, 3: 0.5, 4: 0.4}
"""The cost of a lost fight, by the hero's health."""
REST = {1: 1.5, 2: 0.6, 3: 0.1, 4: 0.0}
FAILING = 2.4
"""The mean health of rivals who may soon all be dead."""
CAUTION = 2
NEXT_TURN = 0.4
"""What is left of a gain that has to wait a round."""
A_MOVE = 0.12
BOSS = 5.0
HOMEWARD = 1.2
"""The value of a turn's walk toward the Boss, however long the way."""
A_CLASS = 0.6
WORTH_LURING = 0.8


class Delver:
    """The normal bot's choices in Quest's dungeon, for one decision."""

    def __init__(self, look: Outlook) -> None:
        self.look = look
        self.view = look.view
        self.survey = QuestSurvey(look.view)
        self.here = self.survey.position(look.seat)
        self.reserve = sum(sorted(boost.amount + 3 * boost.dice for boost in look.held(Strengthen))[-2:])
        self.defeat, self.healing = _cost_of_defeat_and_worth_of_a_heart(look)

    def turn(self) -> Action:
        look = self.look
        if self._homeward:
            if CallBoss() in look.legal and (not self.view.cooperative or self._party.time_to_call()):
                return CallBoss()
            if leap := self._leap_home():
                return leap
        value, action = max([(0.0, EndTurn()), *self._chores(), *self._journeys()], key=lambda option: option[0])
        return (self._second_wind() if value <= 0 else None) or action

    def _leap_home(self) -> Action | None:
        look = self.look
        if self.here == ENTRANCE or Go(ENTRANCE) in look.legal:
            return None
        at_home = [OnHero(seat) for seat in look.others if self.survey.position(seat) == ENTRANCE]
        swaps = [] if self.view.cooperative else [swap for swap in look.plays(SwapPlaces) if swap.target in at_home]
        leaps = (use for use in look.uses(Teleport) if self._shortens_the_way(use))
        return next(leaps, swaps[0] if swaps else None)

    def _shortens_the_way(self, leap: Play | Invoke) -> bool:
        rooms = self._range(leap)
        landings = (at for at in self.survey.floor.by_position if _apart(at, self.here) <= rooms)
        return any(self._from_home[at] < self._from_home[self.here] and self._value(at) >= 0 for at in landings)

    def _range(self, use: Play | Invoke) -> int:
        """How many rooms a teleport or a lure reaches."""
        look = self.look
        if isinstance(use, Play):
            effect: Effect | None = look.effect(use.card, Teleport) or look.effect(use.card, Lure)
        else:
            effect = look.power(use).effects[0]
        return effect.within if isinstance(effect, Teleport | Lure) and effect.within else len(self.survey.floor.tiles)

    def _second_wind(self) -> Action | None:
        """Something to do once walking has nothing more to offer."""
        look = self.look
        if self._homeward:
            return None if self.here == ENTRANCE else next(iter(look.uses(Moves)), None)
        if look.me.health <= 2:
            return None
        for use in look.uses(Lure):
            near = (it.at for it in self.view.monsters if it.at and _apart(it.at, self.here) <= self._range(use))
            if any(self._value(at) > WORTH_LURING for at in near):
                return use
        return next(iter(look.uses(Moves)), None)

    def best_room(self) -> Go:
        """Where to retreat or teleport to, or to lure from."""
        if self._homeward:
            return min(self.look.options(Go), key=lambda go: (self._value(go.to) < 0, self._from_home[go.to]))
        return max(self.look.options(Go), key=lambda go: self._value(go.to))

    @cached_property
    def _from_home(self) -> dict[Position, int]:
        """How many moves each place is from the Entrance."""
        return {place: route.cost for place, route in self.survey.floor.routes(ENTRANCE).items()}

    @cached_property
    def _party(self) -> Party:
        return Party(self.look, self.survey)

    @cached_property
    def _homeward(self) -> bool:
        if self.view.cooperative:
            return self._party.time_to_gather()
        return self.look.me.level == TOP_LEVEL and self.ready_for_the_boss()

    def ready_for_the_boss(self) -> bool:
        """Whether the bot is strong enough to try the Boss.

        Patience runs out as the rounds go by, since every defeat makes the next try easier (Q39).
        """
        might = self.look.strength + self.reserve + self.survey.resolve + self.view.round // 2
        return might > self.view.world.box.tuning.boss_level

    def _chores(self) -> Iterator[tuple[float, Action]]:
        values: dict[Action, float] = {
            Search(): self._search_value(self.here),
            PickUp(): self._pile_value(self.here),
            Rest(): self.healing * self.survey.nap(self.look.seat).heals,
            MakeDeal(): self._deal_value(self.here),
        }
        # Nothing done here is lost by walking on afterwards, so it is weighed without its moves.
        return ((value, action) for action, value in values.items() if action in self.look.legal)

    def _journeys(self) -> Iterator[tuple[float, Action]]:
        in_range = {go.to for go in self.look.options(Go)}
        if not in_range:
            return
        lairs = {monster.at for monster in self.view.monsters if monster.at}
        if self._homeward and self.here != ENTRANCE:
            yield from self._way_home(in_range, lairs)
            return
        if self._homeward and self.view.cooperative:
            return
        explore_value = cache(self._explore_value)
        for place, route in self.survey.floor.routes(self.here, lairs).items():
            stops = [stop for stop in route.path if stop in in_range]
            if not stops:
                continue
            if place in self.survey.floor:
                value = self._value(place)
            else:
                value = explore_value(sum(map(self.view.strength, self._backup(place)))) * bool(self.survey.rooms_left)
            needs_a_move_there = place in self.survey.floor and place not in lairs and place != ENTRANCE
            if place not in in_range or (needs_a_move_there and route.cost >= self.look.me.moves):
                value *= NEXT_TURN
            yield value * (1 - A_MOVE) ** route.cost * self._homesickness(place), Go(stops[-1])

    def _homesickness(self, place: Position) -> float:
        """The factor on a place's value for the walk back to the Entrance, which matters more as the Boss nears."""
        farther = self._from_home[place] - self._from_home[self.here]
        return float((1 - self.cost_of_straying()) ** farther)

    def cost_of_straying(self) -> float:
        """What each move away from the Entrance costs, as a share of what is gained there."""
        return A_MOVE * self.look.me.level / TOP_LEVEL / 2

    def _way_home(self, in_range: set[Position], lairs: set[Position]) -> Iterator[tuple[float, Action]]:
        """The next walk toward the Entrance: through easy monsters, and round hard ones if there is a way round."""
        floor, dangers = self.survey.floor, [at for at in lairs if self._value(at) < 0]
        route = floor.routes(self.here, dangers).get(ENTRANCE) or floor.routes(self.here)[ENTRANCE]
        if stops := [stop for stop in route.path if stop in in_range]:
            yield BOSS if stops[-1] == ENTRANCE else HOMEWARD, Go(stops[-1])

    def _value(self, at: Position) -> float:
        if at == ENTRANCE:
            return BOSS if self._homeward else 2 * self.healing
        if foes := self.view.monsters_at(at):
            sums = self.view.weigh(self.look.seat, at, *self._backup(at))
            lead = sums.heroes.total - sums.monsters.total + sums.wins_ties + self.reserve // 2
            odds = float(chance(lead, len(sums.heroes.rollers), len(sums.monsters.rollers)))
            return self._fight_value(odds, len(foes), sums.treasure)
        return max(self._search_value(at), self._pile_value(at), self._deal_value(at))

    def _backup(self, at: Position) -> list[Seat]:
        """In co-op, the strongest ally who could join a fight there."""
        if not self.view.cooperative:
            return []
        floor = self.survey.floor
        places = {seat: self.survey.position(seat) for seat in self.look.others}
        near = [seat for seat, place in places.items() if place == at or floor.link(place, at)]
        return sorted(near, key=self.view.strength)[-1:]

    def _fight_value(self, odds: float, levels: int, treasure: float) -> float:
        gain = (levels if self.look.me.level < TOP_LEVEL else 0) + TREASURE * treasure
        return odds * gain - (1 - odds) * self.defeat

    def _explore_value(self, backup: int) -> float:
        might = self.look.strength + self.reserve - self.survey.tuning.monster_bonus + backup
        odds = _odds_against_any(might, monster_levels(self.view.box))
        # Someone has to open the first door, and a new room is also a place to search.
        return max(self._fight_value(odds, 1, 1.5) + SEARCH[0] / 2, 0.05 * (self.look.me.health > 1))

    def _search_value(self, at: Position) -> float:
        finds = self.survey.floor[at].finds
        if finds >= self.survey.tuning.finds_a_room or at in self.survey.progress.searched:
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
                return self.healing * min(amount, 2)
            case Draw(deck, count):
                return count * (TREASURE * 1.3 if deck == "treasure" else TREASURE / 2 * (not self.view.cooperative))
            case LiftCurses():
                return 0.6 * len(me.curses)
            case SellItems():
                return 0.1 * len(housekeeping.spares(self.look))
            case LoseRole():
                return -A_CLASS
            case Gamble():
                return 0.2
            case Teleport():
                return BOSS / 2 if self._homeward else 0
        return 0


def _cost_of_defeat_and_worth_of_a_heart(look: Outlook) -> tuple[float, float]:
    """What a defeat costs the bot and what a heart is worth to it, in levels.

    Among failing rivals its own death could lose the game (Q29), so it plays as if it had a heart less.
    """
    health = min(look.me.health, max(DEFEAT))
    rivals = [hero.health for seat, hero in enumerate(look.view.heroes) if seat != look.seat]
    if look.view.cooperative or fmean(rivals) > FAILING:
        return DEFEAT[health], REST[health]
    feared, hurt = max(1, health - 1), health < max(REST)
    return CAUTION * DEFEAT[feared], CAUTION * REST[feared] * hurt


@lru_cache(maxsize=256)
def _odds_against_any(might: int, levels: tuple[int, ...]) -> float:
    return fmean(chance(might - level, 1, 1) for level in levels)


def _apart(here: Position, there: Position) -> int:
    return abs(here[0] - there[0]) + abs(here[1] - there[1])
