"""What screens and bots may ask about the dungeon, from one seat's view."""

from collections.abc import Sequence

from game.rules.cardplay.cards import BossCard, Room
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.lazy import lazy
from game.rules.core.ruleset import Danger
from game.rules.core.state import Monster
from game.rules.fight import tally
from game.rules.fight.tally import Tally
from game.rules.heroes.stats import Matchup
from game.rules.quest import moves, room_actions, walking
from game.rules.quest.actions import Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.coop import bosses, first_edition, hunters, threats
from game.rules.quest.dungeon import building, roaming
from game.rules.quest.dungeon.board import Pile, RoomKind, dungeon, position, room_at
from game.rules.quest.dungeon.floor import ENTRANCE, Route
from game.rules.view import View


class QuestSurvey:
    def __init__(self, view: View) -> None:
        self._world = view.world
        board = dungeon(view.world)
        self.floor = board.floor
        self.progress = board.progress
        self.rooms_left = len(board.stack)
        self.piles = board.piles
        self.tuning = view.box.tuning
        self.resolve = self.tuning.resolve_a_defeat * board.boss_defeats
        self.doom = board.doom
        self.threats = board.threats
        self.boss = board.boss
        self.crowns = board.crowns
        self.last_stand = board.last_stand

    @lazy
    def hints(self) -> dict[Position, RoomKind]:
        return {hint.at: hint.kind for hint in dungeon(self._world).hints}

    @lazy
    def threat_capacity(self) -> int:
        return threats.capacity(self._world)

    @lazy
    def hunters_to_wake(self) -> Sequence[int]:
        world = self._world
        first = world.rules.cooperative and not self.tuning.last_stand
        marks = first_edition.waking_marks(self.tuning.track) if first else hunters.waking_marks(self.tuning)
        return [] if world.box.adventure else marks[dungeon(world).hunters_woken :]

    def next_threat(self) -> CardId | None:
        """What the dungeon will play into the fight in progress, if nobody else joins it."""
        world, battle = self._world, self._world.state.battle
        if not (battle and battle.stage == "open" and world.rules.has_a_move_to_come(world, battle)):
            return None
        use = threats.next_strike(world, battle)
        return use.source if use else None

    def boss_design(self) -> BossCard:
        return bosses.design(self._world)

    def boss_dangers(self) -> list[Danger]:
        """The Boss's dice beyond its first, as things stand."""
        return bosses.dangers(self._world)

    def boss_dice(self) -> int:
        """All the dice that the Boss would roll now against a champion."""
        return max(1, self._world.rules.fight_dice + self.scheme_dice() + sum(it.dice for it in self.boss_dangers()))

    def scheme_dice(self) -> int:
        assert self.boss is not None
        boss = Monster(self.boss, ENTRANCE, boss=True)
        return Matchup(self._world, (self._world.state.active,), (boss,)).monster_stat(boss, Stat.MONSTER_DICE)

    def readiness(self) -> bosses.Readiness:
        return bosses.readiness(self._world)

    def weigh_boss(self, champion: Seat) -> Tally:
        """The fight that a hero would have with co-op's Boss now, before any duel is lost or card thrown in."""
        assert self.boss is not None
        return tally.weigh(Matchup(self._world, (champion,), (Monster(self.boss, ENTRANCE, boss=True),), ENTRANCE))

    def anyone_roams(self, colour: int) -> bool:
        """Whether this colour on the monster die would move a monster."""
        return any(roaming.roamers(self._world, colour))

    def is_winded(self, seat: Seat) -> bool:
        return self._world.rules.is_winded(self._world, seat)

    def position(self, seat: Seat) -> Position:
        return position(self._world, seat)

    def room(self, at: Position) -> Room:
        return room_at(self._world, at)

    def unexplored(self) -> list[Position]:
        return [at for at in self.floor.unexplored() if at in self.hints or building.has_a_room_for(self._world, at)]

    def piles_at(self, at: Position) -> list[Pile]:
        return [pile for pile in self.piles if pile.at == at]

    def routes(self) -> dict[Position, Route]:
        """Where the active hero can walk now."""
        return walking.routes(self._world, self._world.state.active)

    def move_allowance(self, seat: Seat) -> int:
        return moves.allowance(self._world, seat)

    def search_bonus(self, seat: Seat) -> int:
        return room_actions.search_bonus(self._world, seat)

    def nap(self, seat: Seat) -> room_actions.Nap:
        return room_actions.nap(self._world, seat)

    def cost(self, action: Action) -> int:
        """What an action costs the active hero, in moves."""
        match action:
            case Go(to):
                return self.routes()[to].cost
            case Rest():
                return self.nap(self._world.state.active).cost
            case Search() | MakeDeal() | PickUp():
                return room_actions.ROOM_ACTION_COST
        return 0
