"""Grid as the shared engine sees it: Classic, and what the board changes."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.classic import grimoire
from game.rules.classic.death import NewCards
from game.rules.classic.ruleset import Classic
from game.rules.classic.turn import WindingDown
from game.rules.core.data import Position, Seat
from game.rules.core.state import Battle, Board, Monster
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.grid import death, squares, zones
from game.rules.grid.board import GridBoard, board, plan
from game.rules.grid.plan import SEATS
from game.rules.grid.turn import DrawDoor, SettingOut
from game.rules.grid.wandering import Wandering
from game.rules.heroes.charity import Charity
from game.rules.heroes.counters import change_level


class Grid(Classic):
    players = range(2, SEATS + 1)
    best_players = 2
    card_sets = ("classic", "grid")
    packs = ("dungeons", *Classic.packs)
    pack_decks = Classic.pack_decks | {"dungeons": zones.DUNGEON}
    has_plan = has_boss = boss_drops_loot = True
    opening_cards = 3

    def new_board(self) -> Board:
        return GridBoard()

    def set_up(self, world: World) -> None:
        """Place the heroes, deal their hands and lay out the board (G1 to G3)."""
        for hero, start in zip(world.heroes, plan(world).starts, strict=False):
            hero.at = start
        super().set_up(world)
        squares.lay_out(world)
        zones.set_up(world)

    def shuffle_secrets(self, world: World) -> None:
        grid = board(world)
        cards = iter(world.shuffled([card for card in grid.face_down if card]))
        grid.face_down = tuple(card and next(cards) for card in grid.face_down)

    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        """The steps of a hero's turn, after bringing a dead hero back (G4, G15)."""
        steps = DrawDoor(seat), SettingOut(seat), WindingDown(seat), Charity(seat), squares.Refill(), Wandering()
        board(world).fought = False
        if world.heroes[seat].alive:
            return *grimoire.study(world, seat), *steps
        death.respawn(world, seat)
        return NewCards(seat), *steps

    def takes_charity(self, world: World, seat: Seat) -> bool:
        return True

    def surroundings(self, world: World, at: Position) -> tuple[str, ...]:
        grid = board(world)
        room = (grid.room,) if grid.room and at == grid.landing else ()
        return zones.rules_at(world, at) + room if grid.zone_rules else room

    def may_pick_a_fight(self, world: World, seat: Seat) -> bool:
        """Whether the square's card has been turned and brought no fight, so that a card may start one (G21)."""
        grid = board(world)
        peaceful = grid.landing is not None and not grid.fought and not monsters.at(world, grid.landing)
        return peaceful and WindingDown(seat) in world.state.steps

    def boss_distance(self, world: World, at: Position) -> int | None:
        return plan(world).distances(board(world).exit).get(at)

    def in_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        """Whether two heroes are in the same zone (G14)."""
        here, there = world.heroes[seat].at, world.heroes[other].at
        return here is not None and there is not None and plan(world).same_zone(here, there)

    def levels_won(self, world: World) -> None:
        """Do nothing, since the top level does not yet win (G16)."""

    def stays_in_fight(self, world: World, foe: Monster) -> bool:
        """Whether this is the final fight, from which no monster can be removed (G19)."""
        return world.battle.boss

    def caught(self, world: World, seat: Seat) -> None:
        """Take an extra level, once a fight, from a hero whom a Boss catches (G17)."""
        if world.battle.boss and seat not in board(world).mauled:
            board(world).mauled += (seat,)
            change_level(world, seat, -1, "loss")

    def clear_field(self, world: World, battle: Battle) -> None:
        """Leave the surviving monsters where they are (G8).

        A Boss keeps its level, but is an ordinary monster until the next final fight (G19).
        """
        grid, survivors = board(world), monsters.at(world, battle.at)
        squares.leave_room(world)
        grid.mauled, grid.fought = (), True
        for monster in survivors:
            monsters.update(world, replace(monster, boss=False))
        if not survivors:
            grid.trails = tuple(trail for trail in grid.trails if trail[0] != battle.at)

    def bury(self, world: World, seat: Seat) -> None:
        death.bury(world, seat)
