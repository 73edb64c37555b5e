"""Quest in five minutes: a prepared position, and a script that is played from it under the real rules."""

from game.rules.catalogue import rules_for
from game.rules.core import events as ev
from game.rules.core import referee
from game.rules.core.actions import (
    Accept,
    Action,
    AskHelp,
    Buy,
    EndTurn,
    Fight,
    Flee,
    Lay,
    Offer,
    OnMonster,
    Pick,
    Play,
)
from game.rules.core.data import CardId, Seat
from game.rules.core.options import Options
from game.rules.core.state import Deck, Hero, Monster, State
from game.rules.core.turns import BeginTurn
from game.rules.core.world import World
from game.rules.game import Decision, Game
from game.rules.heroes import gear
from game.rules.quest.actions import CallBoss, Go, Search
from game.rules.quest.dungeon import building
from game.rules.quest.dungeon.board import DoorHint, dungeon
from game.rules.quest.dungeon.floor import ENTRANCE, Floor, Link, Tile
from game.table.dealing import box_for
from game.table.deciders.script import Script
from game.table.deciders.script_lines import Chapter, ScriptLine

OPTIONS = Options(players=2, length="sprint")
PIP, BOREK = 0, 1
_MOST_TRIES = 5000


def _one(*designs: str) -> tuple[CardId, ...]:
    return tuple(f"{design}#1" for design in designs)


_SWORD, _AXE, _WARRIOR, _DWARF = _one("swordfish", "shouting_axe", "warrior", "dwarf")
_PAN, _BUCKET, _BARREL, _GARGLE = _one("grudge_pan", "bucket_of_valour", "modesty_barrel", "garlic_gargle")
_SOUP, _RAKE, _LEG_DAY = _one("chicken_soup", "garden_rake", "leg_day")
_MAYOR, _SHARK, _SWEEPER, _BOSS = _one("night_mayor", "loan_shark", "grim_sweeper", "heartburn")
_TOPS = {
    "monster": (_MAYOR, _SHARK, _BOSS),
    "treasure": (_PAN, _BUCKET, _SOUP, _BARREL, _RAKE),
    "twist": _one("string_telephone", "dinner_bell", "shortcut", "homesick", "needs_a_nap"),
}
_NEW_ROOMS = ("lost_property", "kitchen")
_NORTH, _EAST, _SOUTH, _WEST = range(4)
_OPEN, _DOOR, _WALL = Link.PASSAGE, Link.DOOR, Link.WALL
_TILES = (
    Tile(ENTRANCE, "entrance", (_OPEN, _OPEN, _OPEN, _OPEN)),
    Tile((1, 0), "library", (_WALL, _DOOR, _WALL, _OPEN), (_NORTH, _SOUTH, None, _NORTH, None, _SOUTH)),
    Tile((2, 0), "garden", (_DOOR, _WALL, _DOOR, _DOOR), (_WEST, None, _WEST, _WEST, _NORTH, None)),
    Tile((2, 1), "forge", (_DOOR, _WALL, _WALL, Link.LOCKED), (None, _NORTH, _WEST, None, _NORTH, _EAST)),
)
_FEE = Offer(picks=(1,))


def _line(seat: Seat, action: Action, *chapters: Chapter) -> ScriptLine:
    return ScriptLine(seat, action, chapters)


LINES = (
    _line(
        PIP,
        Go((0, -1)),
        Chapter("welcome", ((PIP, "level"), (BOREK, "level"))),
        Chapter("moves", ((PIP, "moves"),), room=(0, -1)),
    ),
    _line(PIP, Fight(), Chapter("fight", ((PIP, "strength"),))),
    _line(PIP, Lay(_PAN), Chapter("loot", ((PIP, "strength"),), (_PAN, _BUCKET), pace=0.3)),
    _line(PIP, Lay(_BUCKET)),
    _line(PIP, Search(), Chapter("search", ((PIP, "moves"),))),
    _line(PIP, Buy(), Chapter("buy", ((PIP, "gold"), (PIP, "level")))),
    _line(PIP, EndTurn(), Chapter("roam", monster=_SWEEPER, pace=0.3)),
    _line(BOREK, Go((-1, 0)), Chapter("twist", ((BOREK, "cards"),), (_LEG_DAY,)), Chapter("rival", room=(-1, 0))),
    _line(BOREK, Fight(), Chapter("long_odds")),
    _line(BOREK, Flee(_SHARK), Chapter("wound", ((BOREK, "hearts"),))),
    _line(BOREK, EndTurn()),
    _line(PIP, Go((1, 0)), Chapter("hunt", monster=_SWEEPER)),
    _line(PIP, AskHelp(_FEE), Chapter("help")),
    _line(BOREK, Accept(_FEE), Chapter("bargain")),
    _line(PIP, Fight(), Chapter("together")),
    _line(BOREK, Pick(_SOUP), Chapter("share", ((PIP, "level"), (BOREK, "level")), (_SOUP,))),
    _line(PIP, Lay(_BARREL), Chapter("ten", ((PIP, "strength"),), (_BARREL,))),
    _line(PIP, Go(ENTRANCE), Chapter("home", room=ENTRANCE)),
    _line(PIP, CallBoss(), Chapter("boss", pace=0.8)),
    _line(PIP, Fight(), Chapter("stand")),
    _line(BOREK, Play(_LEG_DAY, OnMonster(_BOSS)), Chapter("betrayal", cards=(_LEG_DAY,))),
    _line(PIP, Play(_GARGLE), Chapter("reply", cards=(_GARGLE,))),
    _line(PIP, Fight(), Chapter("final")),
)


def prepared_game() -> Game:
    """The tour's opening position. No die is loaded: it has the first seed whose dice fall as the script needs."""
    for luck in range(_MOST_TRIES):
        if _tells_the_story(_position(luck)):
            return _position(luck)
    raise RuntimeError("the tour's script cannot be played with these cards")


def _position(luck: int) -> Game:
    rules, box = rules_for(OPTIONS), box_for(OPTIONS)
    heroes = [
        Hero("scruffy", 7, 4, 3, 700, ENTRANCE, hand=(_GARGLE,), carried=(_SWORD,), roles=(_WARRIOR,)),
        Hero("dapper", 7, 4, 3, 300, ENTRANCE, hand=(_LEG_DAY,), carried=(_AXE,), roles=(_DWARF,)),
    ]
    state = State(heroes, {}, rules.new_board(), luck, monsters=(Monster(_SWEEPER, (2, 0), colour=4),))
    world, in_play = World(rules, OPTIONS, box, state), state.cards()
    for name, top in _TOPS.items():
        rest = world.shuffled([card for card in box.deck(name) if card not in (*in_play, *top)])
        state.decks[name] = Deck(rest + top[::-1])
    board, used = dungeon(world), (*(tile.room for tile in _TILES), *_NEW_ROOMS)
    board.floor = Floor(_TILES)
    board.stack = world.shuffled([room for room in box.rooms if room not in used]) + _NEW_ROOMS[::-1]
    doors = zip(((0, -1), (-1, 0)), _NEW_ROOMS, strict=True)
    board.hints = tuple(DoorHint(at, building.kind_of(box.rooms[room])) for at, room in doors)
    building.deal_hints(world)
    state.luck = luck  # Afresh, so that the number of cards in the box does not matter.
    for seat, hero in enumerate(heroes):
        gear.wear(world, seat, hero.carried[0])
    world.push(BeginTurn(PIP))
    referee.advance(world)
    return Game(world)


def _tells_the_story(game: Game) -> bool:
    script, events = Script(LINES), []
    while game.waiting:
        ways = (Decision(seat, action) for seat in game.waiting if (action := script.action(game, seat)))
        if (decision := next(ways, None)) is None:
            return False
        script.note(decision.seat, decision.action)
        events += game.apply(decision.seat, decision.action)
        if any(monster.colour in (PIP, BOREK) for monster in game.world.state.monsters):
            return False  # Its owner would draw a card that no caption explains.
    roamed = next(it for it in events if isinstance(it, ev.MonsterMoved | ev.TurnBegan))
    escaped = all(it.escaped for it in events if isinstance(it, ev.FleeRolled))
    return script.finished and game.winners == (PIP,) and isinstance(roamed, ev.MonsterMoved) and escaped
