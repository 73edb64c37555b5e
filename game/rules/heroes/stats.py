"""Adds up modifiers. No sum is kept in the state, so abilities start and stop at once (R10, R18)."""

from collections.abc import Iterator, Sequence
from math import inf

from game.rules.cardplay.cards import Gear
from game.rules.cardplay.modifiers import Condition, Per, Stat
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.state import Hero, Monster
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes import loadout
from game.rules.heroes.loadout import Latest, Loadout, Sourced

Bonuses = dict[str, int]
"""What each card or room adds, by its id."""


def gear_of(world: World, seat: Seat) -> Loadout:
    """A hero's loadout. Their cards seldom change between two askings, and to see that is quicker than to hash them."""
    hero, last = world.heroes[seat], world.loadouts.get(seat)
    if not (
        last
        and last.carried is hero.carried
        and last.worn is hero.worn
        and last.roles is hero.roles
        and last.curses is hero.curses
        and last.look is hero.look
    ):
        own = loadout.of(world.box, hero.look, hero.carried, hero.worn, hero.roles, hero.curses)
        last = world.loadouts[seat] = Latest(hero.look, hero.carried, hero.worn, hero.roles, hero.curses, own)
    return last.loadout


def traits(world: World, seat: Seat) -> frozenset[str]:
    return gear_of(world, seat).traits


def can_use(world: World, seat: Seat, gear: Gear) -> bool:
    return gear_of(world, seat).can_use(gear)


def in_use(world: World, seat: Seat) -> dict[CardId, Gear]:
    return gear_of(world, seat).in_use


def hero_stat(world: World, seat: Seat, stat: Stat) -> int:
    """The sum of a hero's modifiers where they stand, with no monster about."""
    own = gear_of(world, seat)
    if stat not in world.box.local_stats:
        return _own_sum(world, seat, own, stat) if stat in own.modifiers else 0
    at = world.heroes[seat].at
    around = world.rules.surroundings(world, at) if at else ()
    if stat in own.modifiers or (around and stat in loadout.table(world.box, around)):
        return Matchup(world, (seat,), (), at).hero_stat(seat, stat)
    return 0


def own_stat(world: World, seat: Seat, stat: Stat) -> int:
    """The sum of the modifiers on a hero's own cards, before any room or monster has its say."""
    own = gear_of(world, seat)
    return _own_sum(world, seat, own, stat) if stat in own.modifiers else 0


def _own_sum(world: World, seat: Seat, own: Loadout, stat: Stat) -> int:
    if stat in own.sums:
        return own.sums[stat]
    total = Matchup(world, (seat,)).hero_stat(seat, stat)
    if not any(modifier.varies for _, modifier in own.modifiers[stat]):
        own.sums[stat] = total
    return total


def monster_stat(world: World, monster: Monster, stat: Stat) -> int:
    """The sum of the modifiers on a monster's own cards."""
    listed = stat in loadout.table(world.box, monsters.cards(world, monster))
    return Matchup(world, (), (monster,)).monster_stat(monster, stat) if listed else 0


def strength(world: World, seat: Seat) -> int:
    """A hero's level and bonuses, before any room or monster has its say."""
    return world.heroes[seat].level + own_stat(world, seat, Stat.STRENGTH)


class Matchup:
    """Who faces whom, and where: a real fight, or one that is only being weighed. The first hero is the fighter."""

    __slots__ = ("_around", "_own", "_place", "foes", "heroes", "world")

    def __init__(
        self, world: World, heroes: tuple[Seat, ...], foes: tuple[Monster, ...] = (), at: Position | None = None
    ) -> None:
        self.world = world
        self.heroes = heroes
        self.foes = foes
        sources = self._place = world.rules.surroundings(world, at) if at else ()
        for foe in foes:
            sources += monsters.cards(world, foe)
        self._around = loadout.table(world.box, sources)
        self._own: dict[Seat, Loadout] = {}
        for seat in heroes:
            self._own[seat] = gear_of(world, seat)

    def hero_bonuses(self, seat: Seat, stat: Stat) -> Bonuses:
        modifiers = self._own[seat].modifiers.get(stat, ()) + self._around.get(stat, ())
        return self._add_up(modifiers, (seat,), self.foes) if modifiers else {}

    def monster_bonuses(self, foe: Monster, stat: Stat) -> Bonuses:
        """What each card or room adds to a monster's stat.

        A bonus against a race or class counts once, however many heroes have it (R22).
        """
        if stat not in self._around:
            return {}
        modifiers = loadout.table(self.world.box, monsters.cards(self.world, foe) + self._place).get(stat, ())
        return self._add_up(modifiers, self.heroes, (foe,))

    def hero_stat(self, seat: Seat, stat: Stat) -> int:
        own = self._own[seat].modifiers
        if stat in own or stat in self._around:
            return self._total(own.get(stat, ()) + self._around.get(stat, ()), (seat,), self.foes)
        return 0

    def monster_stat(self, foe: Monster, stat: Stat) -> int:
        if stat not in self._around:
            return 0
        if len(self.foes) > 1:
            return sum(self.monster_bonuses(foe, stat).values())
        return self._total(self._around[stat], self.heroes, self.foes)  # All that is around is its own, or the room's.

    def tags(self, *foes: Monster) -> frozenset[str]:
        """These monsters' own tags, and those of their enhancers."""
        cards: tuple[CardId, ...] = ()
        for foe in foes:
            cards += monsters.cards(self.world, foe)
        return loadout.tags(self.world.box, cards)

    def _total(self, modifiers: Sourced, seats: Sequence[Seat], foes: Sequence[Monster]) -> int:
        total = 0
        for _, modifier in modifiers:
            if modifier.when is None or self.holds(modifier.when, seats, foes):
                total += modifier.amount * self._count(modifier.per, seats) if modifier.per else modifier.amount
        return total

    def _add_up(self, modifiers: Sourced, seats: Sequence[Seat], foes: Sequence[Monster]) -> Bonuses:
        found: Bonuses = {}
        for source, modifier in modifiers:
            if modifier.when is None or self.holds(modifier.when, seats, foes):
                amount = modifier.amount * self._count(modifier.per, seats) if modifier.per else modifier.amount
                found[source] = found[source] + amount if source in found else amount
        return {source: amount for source, amount in found.items() if amount} if 0 in found.values() else found

    def _count(self, per: Per, seats: Sequence[Seat]) -> int:
        """How many of these the first of the heroes has."""
        if not seats:
            return 0
        hero = self.world.heroes[seats[0]]
        match per:
            case "card":
                return len(hero.hand)
            case "wound":
                return self.world.rules.full_health - hero.health
            case "gear":
                return len(self._own[seats[0]].in_use)
            case "300_gold":
                return hero.gold // 300

    def holds(self, when: Condition, seats: Sequence[Seat], foes: Sequence[Monster]) -> bool:
        """Whether each part of a condition is met, by any one of these heroes or monsters."""
        return not (
            (when.hero and when.hero not in self._traits(seats))
            or (when.monster and when.monster not in self.tags(*foes))
            or (when.room and when.room not in loadout.tags(self.world.box, self._place))
            or (when.gear and when.gear not in self._gear_tags(seats))
            or (when.helped is not None and when.helped != (len(self.heroes) > 1))
            or (when.cursed and not any(hero.curses for hero in self._those(seats)))
            or (when.boss and not any(foe.boss for foe in foes))
            or (when.level_up_to and min([hero.level for hero in self._those(seats)], default=inf) > when.level_up_to)
        )

    def _those(self, seats: Sequence[Seat]) -> Iterator[Hero]:
        return map(self.world.heroes.__getitem__, seats)

    def _traits(self, seats: Sequence[Seat]) -> frozenset[str]:
        if len(seats) == 1:
            return self._own[seats[0]].traits
        traits: frozenset[str] = frozenset()
        for seat in seats:
            traits |= self._own[seat].traits
        return traits

    def _gear_tags(self, seats: Sequence[Seat]) -> frozenset[str]:
        used: tuple[CardId, ...] = ()
        for seat in seats:
            used += tuple(self._own[seat].in_use)
        return loadout.tags(self.world.box, used)
