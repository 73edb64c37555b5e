"""What screens and bots may ask about the dungeon, from one seat's view."""

from game.rules.cardplay.cards import Room
from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.rules.quest import boss, moves, room_actions, walking
from game.rules.quest.actions import Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.coop import hunters, threats
from game.rules.quest.dungeon.board import Pile, dungeon, position, room_at
from game.rules.quest.dungeon.floor import Route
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
        self.threat_capacity = threats.capacity(view.world)
        self.hunters_to_wake = hunters.waking_marks(self.tuning.track)[board.hunters_woken :]

    def next_threat(self) -> CardId | None:
        """What the dungeon would play if the fighter stood now."""
        battle = self._world.state.battle
        use = threats.next_strike(self._world, battle) if battle and battle.stage == "open" else None
        return use.source if use else None

    def boss_prospect(self, caller: Seat) -> boss.BossProspect:
        return boss.prospect(self._world, caller)

    def position(self, seat: Seat) -> Position:
        return position(self._world, seat)

    def room(self, at: Position) -> Room:
        return room_at(self._world, at)

    def unexplored(self) -> list[Position]:
        return self.floor.unexplored() if self.rooms_left else []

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
