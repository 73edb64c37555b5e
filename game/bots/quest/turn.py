"""Where the normal bot goes in Quest, and what it does there. Values are in levels."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf
from operator import itemgetter

from game.bots.common import housekeeping, odds
from game.bots.common.outlook import Outlook
from game.bots.quest.allies import on_allies
from game.bots.quest.errands import Errands
from game.bots.quest.party import Party
from game.rules.cardplay.cards import Box, Measure
from game.rules.cardplay.curses import LiftCurses
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action, EndTurn, Invoke, OnHero, Play
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.lazy import lazy
from game.rules.effects.effect import Effect
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Draw, Gamble, Heal
from game.rules.effects.on_possessions import LoseRole, SellItems
from game.rules.fight import score
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import ranks
from game.rules.quest.actions import CallBoss, Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.coop.knacks import CallOver, DrawOff, Peek, Peeking
from game.rules.quest.dungeon.board import RoomKind
from game.rules.quest.dungeon.floor import ENTRANCE, Route
from game.rules.quest.effects import Lure, Moves, SwapPlaces, Teleport
from game.rules.quest.survey import QuestSurvey
from game.rules.quest.walking import lairs

TREASURE = 0.35
SEARCH = (0.3, 0.15)
"""The value of a search in a room that is untouched, and in one that is Ransacked."""
A_SEARCH_BONUS = 0.12
A_FIND_TO_SHARE = 0.17
"""What a search gains in co-op, where whatever is found suits someone, and the Boss must be met with cards in hand."""
DEFEAT = {1: 3.0, 2: 1.0, 3: 0.5, 4: 0.4}
"""The cost of a lost fight, by the hero's health."""
REST = {1: 1.5, 2: 0.6, 3: 0.1, 4: 0.0}
FAILING = 2.4
"""The mean health of other heroes who may soon all be dead."""
CAUTION = 2
NEXT_TURN = 0.4
"""What is left of a gain that has to wait a round."""
A_MOVE = 0.12
BOSS = 5.0
HOMEWARD = 1.2
"""The value of a turn's walk toward the Boss, however long the way."""
A_CLASS = 0.6
WORTH_LURING = 0.8
A_STEP_TO_THE_WEAKNESS = 0.3
BEHIND_A_DOOR: dict[RoomKind, float] = {"danger": 0.2, "nothing": 0.22, "deal": 0.28, "search": 0.35}
A_DOORS_TREASURE = 1.5
"""The Treasures that the monster behind a door is taken to have."""
A_DANGEROUS_ROOM = 2
"""What such a room is taken to cost the heroes, in points."""


class QuestTurn:
    """The normal bot's choices in Quest's dungeon, for one decision."""

    a_crown = 2.0
    heeds_objectives = True
    """Whether it works at an adventure's objectives. One that does not is the yardstick for what they are worth."""

    def __init__(self, look: Outlook) -> None:
        self.look = look
        self.view = look.view
        self.survey = QuestSurvey(look.view)
        self.here = self.survey.position(look.seat)
        self.defeat, self.healing = _cost_of_defeat_and_worth_of_a_heart(look)
        adventure = AdventureSurvey.of(look.view) if self.heeds_objectives else None
        self._door_values: dict[tuple[RoomKind, tuple[Seat, ...]], float] = {}
        self.errands = Errands(look, adventure, self._prospects) if adventure else None

    def turn(self) -> Action:
        look = self.look
        if self.errands and (errand := self.errands.at_hand()):
            return errand
        if self._homeward:
            if CallBoss() in look.legal and (not self.view.cooperative or self._time_to_call()):
                return CallBoss()
            if leap := self._leap_home():
                return leap
        if self.survey.boss and Search() in look.legal and look.me.health > 1 and not self._in_a_hurry:
            return Search()  # First, since a fight could drive the bot out, and what it finds may win that fight.
        value, action = max([(0.0, EndTurn()), *self._chores()], key=itemgetter(0))
        value, action = max([(value, action), *self._journeys(to_beat=value)], key=itemgetter(0))
        if self.errands and action == EndTurn() and (relay := self.errands.relay()):
            return relay
        return (self._second_wind() if value <= 0 else None) or self._knack_before(action) or action

    def _time_to_call(self) -> bool:
        """Whether to call the Boss now. A champion with a round in hand waits for a Crown that is about to break."""
        waits = self.errands and self.party.rounds_left() > 1 and self.errands.a_crown_is_near()
        return not waits and self.party.time_to_call()

    @property
    def _in_a_hurry(self) -> bool:
        if self._out_of_time or not self.errands:
            return self._out_of_time
        return self.errands.would_delay({Go(at): route.cost for at, route in self.survey.routes().items()})

    def _knack_before(self, action: Action) -> Action | None:
        """A look through a keyhole while there are moves to act on it, or a call to an ally before a hard fight."""
        look = self.look
        if self._homeward or look.me.knack is None:
            return None
        if peeks := look.invocations(Peek) if look.me.moves else []:
            return peeks[0]
        for seat, taunt in on_allies(look, DrawOff).items():
            at = self.survey.position(seat)
            if self._odds_at(at) > max(WORTH_LURING, float(self.view.weigh(seat, at).odds)):
                return taunt
        calls = {seat: call for seat, call in on_allies(look, CallOver).items() if seat in self._fresh_allies}
        idle = [seat for seat in calls if self.view.heroes[seat].level < TOP_LEVEL]
        idle = [seat for seat in idle if not (self.errands and self.errands.is_busy(seat))]
        if not (idle and isinstance(action, Go) and self.survey.floor.link(self.here, action.to)) or self._backup(
            action.to
        ):
            return None
        fights = action.to not in self.survey.floor or self.view.monsters_at(action.to)
        return calls[max(idle, key=self.view.strength)] if fights else None

    def _leap_home(self) -> Action | None:
        look = self.look
        would_drop_a_load = self.errands and self.errands.bears_a_load and not self._out_of_time
        if self.here == ENTRANCE or Go(ENTRANCE) in look.legal or would_drop_a_load:
            return None
        at_home = [OnHero(seat) for seat in look.others if self.survey.position(seat) == ENTRANCE]
        swaps = [] if self.view.cooperative else [swap for swap in look.plays(SwapPlaces) if swap.target in at_home]
        leaps = (use for use in look.uses(Teleport) if self._shortens_the_way(use))
        return next(leaps, swaps[0] if swaps else None)

    def _shortens_the_way(self, leap: Play | Invoke) -> bool:
        rooms = self._range(leap)
        landings = (at for at in self.survey.floor.by_position if _apart(at, self.here) <= rooms)
        to_go = self._from_home[self.here].cost
        return any(self._from_home[at].cost < to_go and self._value(at) >= 0 for at in landings)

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
        if self._homeward and not isinstance(self.view.step, Peeking):
            return min(self.look.options(Go), key=lambda go: (self._value(go.to) < 0, self._from_home[go.to].cost))
        return max(self.look.options(Go), key=lambda go: self._value(go.to) + self._errand_pull(go.to))

    @lazy
    def reserve(self) -> int:
        """What the bot's two best cards could add to a fight."""
        return sum(sorted([boost.amount + 3 * boost.dice for boost in self.look.held(Strengthen)])[-2:])

    @lazy
    def _lairs(self) -> frozenset[Position]:
        return lairs(self.view.world)

    @lazy
    def _from_home(self) -> dict[Position, Route]:
        """The way to each place from the Entrance."""
        return self.survey.floor.routes(ENTRANCE)

    @lazy
    def party(self) -> Party:
        return Party(self.look, self.survey)

    @lazy
    def _homeward(self) -> bool:
        if self.view.cooperative:
            return self.party.time_to_go_home()
        return self.look.me.level == TOP_LEVEL and self.ready_for_the_boss()

    @property
    def _out_of_time(self) -> bool:
        """Whether the bot needs every move that it has to reach the Entrance before Doom runs out."""
        return self._homeward and self.party.rounds_left() <= 1

    def ready_for_the_boss(self) -> bool:
        """Whether the bot is strong enough to try the Boss.

        Patience runs out as the rounds go by, since every defeat makes the next try easier (Q39).
        """
        might = self.look.strength + self.reserve + self.survey.resolve + self.view.round // 2
        return might > self.view.world.box.tuning.boss_level

    def _chores(self) -> Iterator[tuple[float, Action]]:
        """Nothing done here is lost by walking on afterwards, so it is weighed without its moves."""
        look = self.look
        for search in look.options(Search):
            yield self._search_value(self.here), search
        for pick_up in look.options(PickUp):
            yield self._pile_value(self.here), pick_up
        for rest in look.options(Rest):
            a_heart = self.healing + self._pull("wounds") * (look.me.level >= TOP_LEVEL - 1)
            yield a_heart * self.survey.nap(look.seat).heals, rest
        for deal in look.options(MakeDeal):
            yield self._deal_value(self.here), deal

    def _journeys(self, to_beat: float) -> list[tuple[float, Action]]:
        """The walks and their values. One that is no better than an earlier one, or `to_beat`, may be left out."""
        if not self._in_range:
            return []
        if self._homeward and self.here != ENTRANCE:
            return [*self._way_home()]
        if self._homeward and self.view.cooperative:
            return []
        floor, explore_cost = self.survey.floor, self.survey.tuning.explore_cost
        near = floor.routes(self.here, self._lairs, self.look.me.moves, explore_cost)
        found = [*self._walks(near.values(), to_beat)]
        to_beat = max([to_beat, *map(itemgetter(0), found)])
        if self._ceiling_beyond(near) > to_beat:
            everywhere = floor.routes(self.here, self._lairs, explore_cost=explore_cost)
            found += self._walks([route for place, route in everywhere.items() if place not in near], to_beat)
        return found

    def _walks(self, routes: Iterable[Route], to_beat: float) -> Iterator[tuple[float, Action]]:
        rooms, lairs, in_range, ceilings = self.survey.floor.by_position, self._lairs, self._in_range, self._ceilings
        from_home, kept = self._from_home, 1 - self.cost_of_straying()
        strayed = from_home[self.here].cost
        for route in routes:
            if (place := route.path[-1]) not in ceilings:
                continue
            needs_a_move_there = place in rooms and place not in lairs and place != ENTRANCE
            pull = self.errands.pull(self._stop(route) or self.here) if self.errands else 0
            if pull < 0 and (needs_a_move_there or place not in in_range):
                continue  # Its errand would draw the bot back before it had gained anything.
            late = place not in in_range or (needs_a_move_there and route.cost >= self.look.me.moves)
            delay, walk = NEXT_TURN if late else 1, (1 - A_MOVE) ** route.cost
            # The walk back to the Entrance matters more as the Boss nears.
            homesickness = kept ** (from_home[place].cost - strayed)
            if ceilings[place] * delay * walk * homesickness + pull > to_beat and (stop := self._stop(route)):
                value = self._value(place) * delay * walk * homesickness + pull
                to_beat = max(to_beat, value)
                yield value, Go(stop)

    def _stop(self, route: Route) -> Position | None:
        """How far along a route the bot can walk now."""
        return next(filter(self._in_range.__contains__, reversed(route.path)), None)

    @lazy
    def _in_range(self) -> set[Position]:
        return {go.to for go in self.look.options(Go)}

    @lazy
    def _ceilings(self) -> dict[Position, float]:
        """The most that each other place could be worth. It is quick to tell, and spares weighing most in earnest."""
        survey, box = self.survey, self.view.box
        a_door = self._fight_value(1, 1, A_DOORS_TREASURE) + max(BEHIND_A_DOOR.values()) + self._pull("rooms")
        a_search = max(0, self._search_worth(0, _best_search_bonus(box, survey.boss)))
        found = dict.fromkeys(survey.unexplored(), a_door) | dict.fromkeys(survey.floor.by_position, a_search)
        for tile in survey.floor.tiles:
            if box.rooms[tile.room].deal:
                found[tile.at] = max(a_search, self._deal_value(tile.at))
        for pile in survey.piles:
            found[pile.at] = max(found[pile.at], self._pile_value(pile.at))
        for at in self._lairs:
            found[at] = self._lair_value(at, prospects=1)
        found[ENTRANCE] = self._value(ENTRANCE)
        del found[self.here]
        return found

    def _ceiling_beyond(self, near: dict[Position, Route]) -> float:
        """The most that a walk could be worth which takes more moves than the bot has."""
        if self.errands or not self._in_range <= near.keys():  # A turn's first step may cost any number of moves.
            return inf
        best = max([0, *map(self._ceilings.__getitem__, self._ceilings.keys() - near.keys())])
        homesickness = (1 - self.cost_of_straying()) ** -self._from_home[self.here].cost
        return best * NEXT_TURN * (1 - A_MOVE) ** (self.look.me.moves + 1) * homesickness

    def _errand_pull(self, at: Position) -> float:
        return self.errands.pull(at) if self.errands else 0

    def cost_of_straying(self) -> float:
        """What each move away from the Entrance costs, as a share of what is gained there."""
        return A_MOVE * self.look.me.level / TOP_LEVEL / 2

    def _way_home(self) -> Iterator[tuple[float, Action]]:
        """The next walk toward the Entrance: through easy monsters, and round hard ones if there is a way round."""
        floor, dangers = self.survey.floor, [at for at in self._lairs if self._value(at) < 0]
        route = floor.routes(self.here, dangers).get(ENTRANCE) or floor.routes(self.here)[ENTRANCE]
        if stop := self._stop(route):
            yield BOSS if stop == ENTRANCE else HOMEWARD, Go(stop)

    def _value(self, at: Position) -> float:
        if at not in self.survey.floor.by_position:
            return self._explore_value(at)
        if at == ENTRANCE:
            return BOSS if self._homeward else 2 * self.healing
        if at in self._lairs:
            return self._lair_value(at, self._prospects(at))
        return max(self._search_value(at), self._pile_value(at), self._deal_value(at))

    def _lair_value(self, at: Position, prospects: float) -> float:
        foes = self.view.monsters_at(at)
        treasure = hunters = 0
        for foe in foes:
            treasure += self.view.monster_design(foe).treasure
            hunters += foe.hunter
        crowns = hunters * bool(self.survey.boss and not self.view.box.adventure)
        prize = self.a_crown * crowns + self._pull("monsters") + self._pull("threats")
        return self._fight_value(prospects, len(foes) - hunters, treasure) + prospects * prize

    def _prospects(self, at: Position) -> float:
        """The odds against the monsters in a room, alone or with an ally in reach."""
        alone = self._odds_at(at)
        return max(alone, self._odds_at(at, *backup)) if (backup := self._backup(at)) else alone

    def _backup(self, at: Position) -> tuple[Seat, ...]:
        """In co-op, the strongest ally who could join a fight there."""
        if not self.view.cooperative:
            return ()
        near = []
        for seat in self._fresh_allies:
            if (place := self.survey.position(seat)) == at or self.survey.floor.link(place, at):
                near.append(seat)
        return tuple(sorted(near, key=self.view.strength)[-1:] if len(near) > 1 else near)

    @lazy
    def _fresh_allies(self) -> list[Seat]:
        return [seat for seat in self.look.others if self.view.cooperative and not self.survey.is_winded(seat)]

    def _odds_at(self, at: Position, *helpers: Seat) -> float:
        """The odds against the monsters in a room, with some of the bot's cards and any threat that would strike."""
        sums = self.view.score_in(self.look.seat, at, *helpers)
        if self.survey.threats and float(sums.odds) > 0.5:
            sums = score.of_tally(self.view.foresee(self.look.seat, at, *helpers).sums)
        lead = sums.margin + sums.wins_ties + self.reserve // 2
        return odds.of_lead(lead, sums.own_dice, sums.their_dice)

    def _pull(self, measure: Measure) -> float:
        """The worth of a step toward the Boss's weakness, if this is what that counts."""
        return A_STEP_TO_THE_WEAKNESS if self.view.cooperative and self.party.wants(measure) else 0

    def _fight_value(self, prospects: float, levels: int, treasure: float) -> float:
        gain = (levels if self.look.me.level < TOP_LEVEL else 0) + TREASURE * treasure
        return prospects * gain - (1 - prospects) * self.defeat

    def _explore_value(self, at: Position) -> float:
        door = self.survey.hints.get(at, "nothing"), self._backup(at)
        if door not in self._door_values:
            self._door_values[door] = self._door_value(*door)
        return self._door_values[door]

    def _door_value(self, hint: RoomKind, backup: tuple[Seat, ...]) -> float:
        prospects = self._explore_odds(hint == "danger")
        if backup:
            prospects = max(prospects, self._explore_odds(hint == "danger", *backup))
        # Someone has to open the first door, and a new room is also a place to search.
        gain = self._fight_value(prospects, 1, A_DOORS_TREASURE) + BEHIND_A_DOOR[hint] + self._pull("rooms")
        return max(gain, 0.05 * (self.look.me.health > 1))

    def _explore_odds(self, dangerous: bool, *helpers: Seat) -> float:
        view, rank = self.view, ranks.of_hero(self.look.me.level)
        might, own_dice, danger = self.look.strength + self.reserve, self._dice, rank
        for seat in helpers:
            might += view.strength(seat)
            own_dice += odds.dice_of(view, seat)
            danger += ranks.of_hero(view.heroes[seat].level)
        might -= self.survey.tuning.monster_bonus + A_DANGEROUS_ROOM * dangerous
        return odds.against_any(view.box, rank, might, own_dice, danger if self.survey.boss else 1)

    @lazy
    def _dice(self) -> int:
        return odds.dice_of(self.view, self.look.seat)

    def _search_value(self, at: Position) -> float:
        finds = self.survey.floor.by_position[at].finds
        if finds >= self.survey.tuning.finds_a_room or at in self.survey.progress.searched or self._is_barred(at):
            return 0
        return self._search_worth(
            finds, _search_bonus(self.view.box, self.view.rules.surroundings(self.view.world, at))
        )

    def _search_worth(self, finds: int, bonus: int) -> float:
        worth = SEARCH[finds] + A_SEARCH_BONUS * bonus + A_FIND_TO_SHARE * bool(self.survey.boss)
        return worth - self.defeat / 12 + self._pull("looted_rooms") + self._pull("gold")

    def _is_barred(self, at: Position) -> bool:
        return self.view.rules.room_refusal(self.view.world, at) is not None

    def _pile_value(self, at: Position) -> float:
        piles = self.survey.piles and self.survey.piles_at(at)
        return sum(2 * TREASURE * len(pile.items) + pile.gold / 1000 for pile in piles) if piles else 0

    def _deal_value(self, at: Position) -> float:
        deal = self.survey.room(at).deal
        if deal is None or deal.price > self.look.me.gold or at in self.survey.progress.dealt or self._is_barred(at):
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
                return (0.1 + self._pull("gold")) * len(housekeeping.spares(self.look))
            case LoseRole():
                return -A_CLASS
            case Gamble():
                return 0.2
            case Teleport():
                return BOSS / 2 if self._homeward else 0
        return 0


def _cost_of_defeat_and_worth_of_a_heart(look: Outlook) -> tuple[float, float]:
    """What a defeat costs the bot and what a heart is worth to it, in levels.

    Among failing heroes its own death could lose the game (Q29), so it plays as if it had a heart less.
    """
    health = min(look.me.health, max(DEFEAT))
    heroes = look.view.heroes
    if (sum([hero.health for hero in heroes]) - look.me.health) / (len(heroes) - 1) > FAILING:
        return DEFEAT[health], REST[health]
    feared, hurt = max(1, health - 1), health < max(REST)
    return CAUTION * DEFEAT[feared], CAUTION * REST[feared] * hurt


@lru_cache(maxsize=256)
def _search_bonus(box: Box, sources: tuple[str, ...]) -> int:
    return sum(it.amount for source in sources for it in box.source(source).modifiers if it.stat is Stat.SEARCH)


@lru_cache(maxsize=16)
def _best_search_bonus(box: Box, boss: CardId | None) -> int:
    """The most that any room adds to a search, with the Boss's scheme if that helps."""
    scheme = _search_bonus(box, (boss,)) if boss else 0
    return max(_search_bonus(box, (room,)) for room in box.rooms) + max(0, scheme)


def _apart(here: Position, there: Position) -> int:
    return abs(here[0] - there[0]) + abs(here[1] - there[1])
