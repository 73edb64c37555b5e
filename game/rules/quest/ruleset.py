"""Quest as the shared engine sees it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.rules.cardplay import decks
from game.rules.cardplay.cards import MonsterCard, Room
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import Battle, Board, Deck, Monster, without
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes import hands, stats
from game.rules.heroes.charity import Charity
from game.rules.heroes.counters import change_level
from game.rules.heroes.health import change_health
from game.rules.quest import death, moves, walking
from game.rules.quest.dungeon import building, spawning
from game.rules.quest.dungeon.board import MONSTER, TWIST, Dungeon, dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.dungeon.roaming import MonstersTurn, Prowling, ends_the_round
from game.rules.quest.turn import RestoreMoves, Turn

STARTING_TREASURES = STARTING_TWISTS = 3


class Quest(RuleSet):
    players = range(2, 7)
    decks: tuple[str, ...] = (MONSTER, decks.TREASURE, TWIST)
    fight_dice = 1
    full_health = 4
    has_gold = has_moves = has_rooms = True
    modes = ("versus", "coop")
    house_rules = ("one_exploration_a_turn", "one_level_a_turn")
    tuning_file = "quest"
    card_sets: ClassVar[tuple[str, ...]] = ("quest",)

    def new_board(self) -> Board:
        return Dungeon()

    def set_up(self, world: World) -> None:
        """Lay the Entrance, put the heroes in it and deal their hands (Q2, Q38)."""
        building.lay_entrance(world)
        tuning = world.box.tuning
        for hero in world.heroes:
            hero.at, hero.level, hero.gold = ENTRANCE, tuning.start_level, death.STARTING_GOLD
            hero.health, hero.moves = self.full_health, moves.MOVES
        for seat, designs in enumerate(world.options.kept_items):
            _deal_kept_items(world, seat, designs)
        for seat in range(len(world.heroes)):
            hands.deal(world, seat, decks.TREASURE, STARTING_TREASURES + tuning.extra_treasures)
            hands.deal(world, seat, TWIST, STARTING_TWISTS)

    def shuffle_secrets(self, world: World) -> None:
        dungeon(world).stack = world.shuffled(dungeon(world).stack)

    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        """Bring a dead hero back, deal a Twist, and return the steps of the turn (Q4)."""
        if not world.heroes[seat].alive:
            death.respawn(world, seat)
        hands.deal(world, seat, TWIST, 1)
        first = world.box.tuning.prowlers_from
        prowls = first is not None and world.state.round >= first and ends_the_round(world, seat)
        return Turn(seat), Charity(seat), MonstersTurn(), RestoreMoves(), *([self.prowling(world)] if prowls else [])

    def prowling(self, world: World) -> Prowling:
        return Prowling()

    def call_boss(self, world: World, seat: Seat) -> None:
        spawning.summon_boss(world)

    def keeps_levels(self, world: World, seat: Seat) -> bool:
        """The Boss's fighter does until the fight is settled, so that a kill always wins (Q32)."""
        battle = world.state.battle
        unsettled = battle is not None and battle.boss and battle.fighter == seat and battle.stage != "lost"
        return unsettled and not world.box.tuning.levels_lost_to_boss

    def has_had_a_say(self, world: World, battle: Battle, seat: Seat) -> bool:
        """Each rival throws in one card against the Boss's fighter, who may answer with any number (Q32)."""
        return battle.boss and seat in battle.backers and seat not in battle.heroes

    def refit(self, world: World, seat: Seat) -> None:
        moves.recount(world, seat, "cards")

    def catch_up(self, world: World) -> None:
        moves.catch_up(world)

    def draw(self, world: World, deck: str) -> CardId | None:
        return decks.draw(world, deck)

    def room(self, world: World, at: Position) -> Room | None:
        tile = dungeon(world).floor.by_position.get(at)
        return world.box.rooms[tile.room] if tile else None

    def boss_distance(self, world: World, at: Position) -> int | None:
        route = dungeon(world).floor.routes(ENTRANCE).get(at)
        return route.cost if route else None

    def surroundings(self, world: World, at: Position) -> tuple[str, ...]:
        tile = dungeon(world).floor.by_position.get(at)
        return (tile.room,) if tile else ()

    def in_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        """Whether two heroes are in one room, or in rooms joined by any link but a wall (Q17)."""
        here, there = world.heroes[seat].at, world.heroes[other].at
        return here == there or (here is not None and there in dungeon(world).floor.by_position[here].exits)

    def those_in_reach(self, world: World, seat: Seat, others: Iterable[Seat]) -> list[Seat]:
        here, found = position(world, seat), []
        exits = dungeon(world).floor.by_position[here].exits
        for other in others:
            if (there := world.heroes[other].at) == here or there in exits:
                found.append(other)
        return found

    def in_long_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        return True

    def summon(self, world: World, at: Position | None, wandering: bool = False) -> Monster | None:
        return spawning.summon(world, at, wandering)

    def bring_helper(self, world: World, seat: Seat, battle: Battle) -> None:
        why = "help" if self.in_reach(world, seat, battle.fighter) else "effect"
        walking.carry(world, seat, position(world, battle.fighter), why)

    def resolve_bonus(self, world: World, foes: Iterable[Monster]) -> int:
        """What earlier defeats by the Boss add to the heroes' side against it (Q39)."""
        defeats = dungeon(world).boss_defeats
        return defeats and defeats * world.box.tuning.resolve_a_defeat * any(foe.boss for foe in foes)

    def kill_levels(self, world: World, battle: Battle, kills: Sequence[MonsterCard]) -> dict[Seat, int]:
        """The levels that each hero earns. A helper shares in those of a Formidable kill (R26, Q18)."""
        formidable = sum(kill.formidable for kill in kills)
        shared = bool(formidable and battle.helpers)
        levels = {battle.fighter: len(kills) + formidable - shared}
        for helper in battle.helpers:
            levels[helper] = int(shared or stats.hero_stat(world, helper, Stat.HELPER_LEVELS) > 0)
        return levels

    def winners(self, world: World, battle: Battle) -> tuple[Seat, ...]:
        return (battle.fighter,) if battle.boss else ()

    def lose_fight(self, world: World, battle: Battle) -> Sequence[Step]:
        """End the fighter's moves, wound each hero, and return their retreats (Q21)."""
        moves.halt(world, "lost_fight")
        for seat in battle.heroes:
            change_health(world, seat, -1, "lost_fight")
        return [walking.Retreat(seat) for seat in battle.heroes]

    def spared(self, world: World, seat: Seat) -> None:
        """Wound a caught hero whom the Bad Stuff cannot touch (Q20)."""
        change_health(world, seat, -1, "caught")

    def clear_field(self, world: World, battle: Battle) -> None:
        """Discard the monsters of a lost Boss fight and charge the defeat.

        Other survivors stay where they are (Q21, Q32, Q39).
        """
        if battle.boss and battle.foes:
            monsters.discard(world, *battle.foes)
            dungeon(world).boss_defeats += 1
            change_level(world, battle.fighter, -world.box.tuning.levels_lost_to_boss, "loss")

    def bury(self, world: World, seat: Seat) -> None:
        death.bury(world, seat)


def _deal_kept_items(world: World, seat: Seat, designs: Sequence[str]) -> None:
    """Deal a hero the items that they bring along (A6), out of the Treasure deck."""
    for design in designs:
        pile = world.state.decks[decks.TREASURE].pile
        card = next(card for card in pile if world.card(card).id == design)
        world.state.decks[decks.TREASURE] = Deck((*without(pile, card), card))
        hands.deal(world, seat, decks.TREASURE, 1)
