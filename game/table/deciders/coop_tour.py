"""The tour's second game: the last turn of a co-op, from the hunter to the Boss."""

from collections.abc import Sequence

from game.rules.core import events as ev
from game.rules.core.actions import Fight, Give, Invoke, Join, OnHero, OnSide, Play
from game.rules.core.options import Options
from game.rules.core.state import Hero, Monster
from game.rules.core.world import World
from game.rules.quest.actions import CallBoss, Go, Search
from game.rules.quest.coop import bosses
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.dungeon.floor import ENTRANCE, Link, Tile
from game.rules.quest.events import Searched
from game.table.deciders.script_lines import Chapter, line
from game.table.deciders.staging import Story, Tableau, copies
from game.table.deciders.tour import BOREK, PIP

_PIPS_GEAR = copies("swordfish", "grudge_pan", "horned_colander", "modesty_barrel")
_BOREKS_GEAR = copies("shouting_axe", "bucket_of_valour")
_WARRIOR, _DWARF, _YOO_HOO, _SECOND_WIND = copies("warrior", "dwarf", "yoo_hoo", "second_wind")
_GARGLE, _BEES, _SOUP, _PLASTER = copies("garlic_gargle", "jar_of_bees", "chicken_soup", "sticking_plaster")
_HUNTER, _GUARD, _BOSS, _THREAT = copies("knight_shift", "the_in_laws", "lord_overdraft", "leg_day")
_LAIR = (1, 0)
_OPEN, _DOOR, _WALL = Link.PASSAGE, Link.DOOR, Link.WALL
_TABLEAU = Tableau(
    Options(mode="coop", players=2, length="sprint"),
    tiles=(
        Tile(ENTRANCE, "entrance", (_OPEN, _OPEN, _OPEN, _OPEN)),
        Tile(_LAIR, "garden", (_DOOR, _DOOR, _WALL, _OPEN)),
        Tile((-1, 0), "library", (_WALL, _OPEN, _DOOR, _DOOR)),
        Tile((-2, 0), "kitchen", (_DOOR, _DOOR, _WALL, _WALL)),
        Tile((0, -1), "forge", (_DOOR, _WALL, _OPEN, _WALL)),
    ),
    monsters=(Monster(_HUNTER, _LAIR, level=20, hunter=True),),
    tops={
        "monster": (_GUARD,),
        "treasure": (_BEES, _SOUP, _PLASTER),
        "twist": (_THREAT, *copies("shortcut")),
        "boss": (_BOSS,),
        "knack": (),
    },
    face_down={},
)

_LINES = (
    line(
        PIP,
        Invoke("yoo_hoo", OnHero(BOREK)),
        Chapter("party", corner=True),
        Chapter("their_boss", corner=True),
        Chapter("knack", cards=(_YOO_HOO,)),
    ),
    line(PIP, Go(_LAIR), Chapter("hunter", monster=_HUNTER)),
    line(BOREK, Join(), Chapter("plan"), Chapter("ally")),
    line(PIP, Fight(), Chapter("threat", cards=(_THREAT,))),
    line(PIP, Give(_BEES, BOREK), Chapter("crown", corner=True)),
    line(PIP, Give(_SOUP, PIP)),
    line(PIP, Give(_PLASTER, BOREK)),
    line(PIP, Search(), Chapter("weakness", ((PIP, "gold"), (BOREK, "gold")), corner=True)),
    line(PIP, Go(ENTRANCE), Chapter("last_stand", room=ENTRANCE)),
    line(PIP, CallBoss()),
    line(BOREK, Fight(), Chapter("duel")),
    line(PIP, Fight(), Chapter("champion")),
    line(BOREK, Play(_BEES, OnSide(heroes=True)), Chapter("one_card", cards=(_BEES,))),
    line(PIP, Play(_GARGLE), Chapter("all_in")),
    line(PIP, Fight()),
)


def _position(luck: int) -> World:
    heroes = [
        Hero("scruffy", 10, 4, 3, 700, ENTRANCE, hand=(_GARGLE,), carried=_PIPS_GEAR, roles=(_WARRIOR,)),
        Hero("dapper", 9, 4, 3, 400, (-2, 0), carried=_BOREKS_GEAR, roles=(_DWARF,)),
    ]
    heroes[PIP].knack, heroes[BOREK].knack = _YOO_HOO, _SECOND_WIND
    world = _TABLEAU.lay_out(heroes, luck)
    bosses.reveal(world)
    dungeon(world).doom, dungeon(world).hunters_woken = 4, 1
    return world


def _fits(events: Sequence[ev.Event]) -> bool:
    """Whether the hunter is beaten, the search finds gold alone, the duel is lost and the Boss falls, with no tie."""
    found = all(it.gold and not it.treasures for it in events if isinstance(it, Searched))
    fights = [it for it in events if isinstance(it, ev.FightSettled)]
    tied = any(it.hero_total == it.monster_total for it in fights)
    return found and not tied and [it.won for it in fights] == [True, False, True]


COOP = Story(_LINES, _position, _fits)
