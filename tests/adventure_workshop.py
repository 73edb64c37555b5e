"""Adventures of our own for tests: a map from a sketch, a TOML file, and a game to play by hand."""

from pathlib import Path
from textwrap import dedent
from xml.etree import ElementTree

from msgspec.structs import replace

import game
from game.content.maps.tiled.sources import our_tilesets
from game.rules.core import referee
from game.rules.core.actions import Done, EndTurn, Give, Go, Pass
from game.rules.core.state import Monster
from game.rules.core.turns import Outfit
from game.rules.fight import ending, monsters, outcome
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.dungeon import building, spawning
from game.rules.quest.turn import Turn

TILESET = our_tilesets() / "adventure.tsx"
GIDS = {tile.get("type"): int(tile.get("id")) + 1 for tile in ElementTree.parse(TILESET).iter("tile")}
SIGNS = {"E": "entrance", "-": "passage", "|": "passage", "=": "door", "#": "locked", "+": "passage"}
WORDS = """title = "Trial"
boss = "Planning Officer"
[opening]
text = "In."
[won]
text = "Out."
[lost]
text = "Down."
[track]
normal = 20
"""


def objective(needs, then, **more):
    fields = {"line": "Do it", "needs": needs, "then": then} | more
    return "[[objective]]\n" + "".join(f"{name} = {value!r}\n" for name, value in fields.items())


LATE = objective("round 90", "break_crown")
"""A Crown that is in no test's way."""


def cells(sketch):
    lines = dedent(sketch).strip("\n").splitlines()
    return {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line) if sign != " "}


def write(folder: Path, sketch, props=(), objectives=(LATE, LATE), words=WORDS) -> Path:
    """In a sketch a letter is a room, and a digit one for larger parties. A prop is a kind, a name and a sign."""
    signs, objects = cells(sketch), ""
    width, height = (max(column) + 1 for column in zip(*signs, strict=True))
    kinds = {at: SIGNS.get(sign) or (f"room_{sign}" if sign.isdigit() else "room") for at, sign in signs.items()}
    data = ",".join(str(GIDS.get(kinds.get((x, y)), 0)) for y in range(height) for x in range(width))
    for number, (kind, name, sign, *more) in enumerate(props, 1):
        x, y = next(at for at, it in signs.items() if it == sign)
        own = "".join(f'<property name="{key}" value="{it}"/>' for table in more for key, it in table.items())
        objects += f'<object id="{number}" name="{name}" type="{kind}" x="{x * 64}" y="{y * 64}" width="64"'
        objects += f' height="64"><properties>{own}</properties></object>\n'
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / "trial.tmx").write_text(
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="64" tileheight="64">\n'
        f'<tileset firstgid="1" source="{TILESET}"/>\n'
        f'<layer id="1" name="a" width="{width}" height="{height}"><data encoding="csv">{data}</data></layer>\n'
        f'<objectgroup id="2" name="b">\n{objects}</objectgroup></map>',
        "utf-8",
    )
    path.with_suffix(".toml").write_text(words + "".join(objectives), "utf-8")
    return path


class Trial:
    """An adventure at seat 0's first turn. No monster appears or roams by itself, and no room has an effect."""

    def __init__(self, folder, sketch, props, *objectives, players=2, unexplored=""):
        spare = [LATE] * (2 - sum("break_crown" in it for it in objectives))
        path = write(folder, sketch, props, (*objectives, *spare))
        deals = (game.new_game(players=players, seed=seed, adventure=path) for seed in range(99))
        self.game = next(it for it in deals if it.world.state.first == 0)
        self.world, self.events = self.game.world, []
        self.state, self.heroes, self.board = self.world.state, self.world.heroes, self.world.state.board
        box = self.world.box
        self.world.box = replace(
            box,
            tuning=replace(box.tuning, prowlers_from=None, arrows_a_room=0),
            rooms={name: replace(room, modifiers=(), deal=None) for name, room in box.rooms.items()},
        )
        self.board.hints = tuple(replace(hint, kind="nothing") for hint in self.board.hints)
        signs = {sign: at for at, sign in cells(sketch).items()}
        self.places = {it: ((x - signs["E"][0]) // 2, (y - signs["E"][1]) // 2) for it, (x, y) in signs.items()}
        spared = [self.places[it] for it in unexplored]
        while places := [at for at in self.board.floor.unexplored() if at not in spared]:
            building.lay_room(self.world, places[0])
        while not isinstance(self.game.step, Turn):
            seat = self.game.waiting[0]
            self.do(Done() if isinstance(self.game.step, Outfit) else self.game.legal(seat)[0], seat)

    def do(self, action, seat=None):
        self.events += self.game.apply(self.state.active if seat is None else seat, action)

    def refusal(self, action):
        return self.game.why_not(self.state.active, action)

    def put(self, seat, room):
        self.heroes[seat].at = self.places[room]

    def go(self, room):
        self.do(Go(self.places[room]))

    def monster(self, room):
        card = spawning.find(self.world, lambda design: not (design.modifiers or design.on_meet))
        monsters.add(self.world, Monster(card, self.places[room]))
        return card

    def end_turn(self):
        """End a turn, and go on to the next or to the fight that it opens with."""
        for hero in self.heroes:
            self.state.face_up, hero.hand = self.state.face_up + hero.hand, ()
        self.do(EndTurn())

    def end_round(self):
        round_ = self.state.round
        while self.state.round == round_ and self.game.waiting:
            self.end_turn()

    def settle(self, won):
        """Decide the fight in progress, and play on to the turn."""
        world = self.game.world
        world.emit = self.events.append
        world.cancel(ending.Contest)
        if won:
            outcome.win(world, world.battle, 0)
        else:
            outcome.lose(world, world.battle)
            world.battle.chases = ()
        referee.advance(world)
        while not isinstance(self.game.step, Turn):
            legal = self.game.legal(seat := self.game.waiting[0])
            self.do(next((it for it in legal if isinstance(it, Pass | Done | Give)), legal[0]), seat)

    def where(self, card):
        return next(
            sign for sign, at in self.places.items() if at == monsters.find(self.world, card).at and sign.isalpha()
        )

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def survey(self):
        return AdventureSurvey(self.game.view(None))
