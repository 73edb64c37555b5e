"""The tour's first game: two rivals, from level 7 to the Boss. Its script is played under the real rules."""

from collections.abc import Sequence

from game.rules.core import events as ev
from game.rules.core.actions import Accept, AskHelp, Buy, EndTurn, Fight, Flee, Lay, Offer, OnMonster, Pick, Play
from game.rules.core.options import Options
from game.rules.core.state import Hero, Monster
from game.rules.core.world import World
from game.rules.quest.actions import CallBoss, Go, Search
from game.rules.quest.dungeon.floor import ENTRANCE, Link, Tile
from game.table.deciders.script_lines import Chapter, line
from game.table.deciders.staging import Story, Tableau, copies

PIP, BOREK = 0, 1

_SWORD, _AXE, _WARRIOR, _DWARF = copies("swordfish", "shouting_axe", "warrior", "dwarf")
_PAN, _BUCKET, _BARREL, _GARGLE = copies("grudge_pan", "bucket_of_valour", "modesty_barrel", "garlic_gargle")
_SOUP, _RAKE, _LEG_DAY = copies("chicken_soup", "garden_rake", "leg_day")
_MAYOR, _SHARK, _SWEEPER, _BOSS = copies("night_mayor", "loan_shark", "grim_sweeper", "heartburn")
_TOPS = {
    "monster": (_MAYOR, _SHARK, _BOSS),
    "treasure": (_PAN, _BUCKET, _SOUP, _BARREL, _RAKE),
    "twist": copies("string_telephone", "dinner_bell", "shortcut", "homesick", "needs_a_nap"),
}
_NORTH, _EAST, _SOUTH, _WEST = range(4)
_OPEN, _DOOR, _WALL = Link.PASSAGE, Link.DOOR, Link.WALL
_TILES = (
    Tile(ENTRANCE, "entrance", (_OPEN, _OPEN, _OPEN, _OPEN)),
    Tile((1, 0), "library", (_WALL, _DOOR, _WALL, _OPEN), (_NORTH, _SOUTH, None, _NORTH, None, _SOUTH)),
    Tile((2, 0), "garden", (_DOOR, _WALL, _DOOR, _DOOR), (_WEST, None, _WEST, _WEST, _NORTH, None)),
    Tile((2, 1), "forge", (_DOOR, _WALL, _WALL, Link.LOCKED), (None, _NORTH, _WEST, None, _NORTH, _EAST)),
)
_TABLEAU = Tableau(
    Options(players=2, length="sprint"),
    _TILES,
    monsters=(Monster(_SWEEPER, (2, 0), colour=4),),
    tops=_TOPS,
    face_down={(0, -1): "lost_property", (-1, 0): "kitchen"},
)
_FEE = Offer(picks=(1,))

LINES = (
    line(
        PIP,
        Go((0, -1)),
        Chapter("welcome", ((PIP, "level"), (BOREK, "level"))),
        Chapter("moves", ((PIP, "moves"),), room=(0, -1), head_start=0.2),
    ),
    line(PIP, Fight(), Chapter("fight", ((PIP, "strength"),))),
    line(PIP, Lay(_PAN), Chapter("loot", ((PIP, "strength"),), (_PAN, _BUCKET), pace=0.4)),
    line(PIP, Lay(_BUCKET)),
    line(PIP, Search(), Chapter("search", ((PIP, "moves"),))),
    line(PIP, Buy(), Chapter("buy", ((PIP, "gold"), (PIP, "level")))),
    line(PIP, EndTurn(), Chapter("roam", monster=_SWEEPER, pace=0.4)),
    line(BOREK, Go((-1, 0)), Chapter("twist", ((BOREK, "cards"),), (_LEG_DAY,)), Chapter("rival", room=(-1, 0))),
    line(BOREK, Fight(), Chapter("long_odds")),
    line(BOREK, Flee(_SHARK), Chapter("wound", ((BOREK, "hearts"),))),
    line(BOREK, EndTurn()),
    line(PIP, Go((1, 0)), Chapter("hunt", monster=_SWEEPER)),
    line(PIP, AskHelp(_FEE), Chapter("help")),
    line(BOREK, Accept(_FEE), Chapter("bargain")),
    line(PIP, Fight(), Chapter("together")),
    line(BOREK, Pick(_SOUP), Chapter("share", ((PIP, "level"), (BOREK, "level")), (_SOUP,))),
    line(PIP, Lay(_BARREL), Chapter("ten", ((PIP, "strength"),), (_BARREL,))),
    line(PIP, Go(ENTRANCE), Chapter("home", room=ENTRANCE)),
    line(PIP, CallBoss(), Chapter("boss")),
    line(PIP, Fight(), Chapter("stand")),
    line(BOREK, Play(_LEG_DAY, OnMonster(_BOSS)), Chapter("betrayal", cards=(_LEG_DAY,))),
    line(PIP, Play(_GARGLE), Chapter("reply", cards=(_GARGLE,))),
    line(PIP, Fight(), Chapter("final")),
)


def _position(luck: int) -> World:
    heroes = [
        Hero("scruffy", 7, 4, 3, 700, ENTRANCE, hand=(_GARGLE,), carried=(_SWORD,), roles=(_WARRIOR,)),
        Hero("dapper", 7, 4, 3, 300, ENTRANCE, hand=(_LEG_DAY,), carried=(_AXE,), roles=(_DWARF,)),
    ]
    return _TABLEAU.lay_out(heroes, luck)


def _fits(events: Sequence[ev.Event]) -> bool:
    """Whether the Sweeper roams at once, Bořek escapes, and no tie or owner's card goes unexplained."""
    roamed = next(it for it in events if isinstance(it, ev.MonsterMoved | ev.TurnBegan))
    escaped = all(it.escaped for it in events if isinstance(it, ev.FleeRolled))
    owned = any(isinstance(it, ev.CardsDrawn) and it.cause == "owner" for it in events)
    tied = any(it.hero_total == it.monster_total for it in events if isinstance(it, ev.FightSettled))
    return isinstance(roamed, ev.MonsterMoved) and escaped and not (owned or tied)


VERSUS = Story(LINES, _position, _fits, first_seed=1242)
