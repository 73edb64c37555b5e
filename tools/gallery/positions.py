"""Real positions to show, found by letting bots play."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.bots import BOTS
from game.rules.catalogue import RULE_SETS
from game.rules.core import events as ev
from game.rules.core import referee
from game.rules.core.actions import Action, Interrupt
from game.rules.core.options import Options
from game.rules.core.state import Monster
from game.rules.core.steps import Step
from game.rules.core.turns import Interruption
from game.rules.fight.help import Rallying
from game.rules.fight.loot import DivideLoot
from game.rules.game import Decision, Game
from game.rules.quest.coop.knacks import ChoosingKnacks, Peeking
from game.rules.quest.coop.threats import Muster
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.turn import Turn
from game.table.dealing import deal
from game.table.deciders.auto_answers import auto_answer
from game.text.play.decisions import ASKED_STEPS

TABLES = {
    "versus": Options(players=6, length="quick"),
    "coop": Options(players=6, length="quick", mode="coop"),
    "classic": Options(rules="classic", players=6, length="quick"),
    "grid": Options(rules="grid", players=4, length="quick"),
    "packs": Options(rules="grid", players=3, length="quick", packs=RULE_SETS["grid"].packs, board="moat_house"),
}
_COOP_ONLY: set[type[Step]] = {Muster, DivideLoot, ChoosingKnacks, Peeking}
_NO_LONGER_DEALT: set[type[Step]] = {Rallying}
_FEWEST_GAMES, _MOST_GAMES = 4, 60
_LONGEST_GAME = 1200


class Happening(NamedTuple):
    before: Game
    decision: Decision
    event: ev.Event


class Finds:
    """The last of each kind, since late positions are the fullest."""

    def __init__(self, table: str) -> None:
        self.prompts: dict[type[Step], Game] = {}
        self.offering: dict[type[Action], Game] = {}
        self.earliest: dict[type[Step] | type[Action], Game] = {}
        """The first to ask each question, and the first to offer each kind of action."""
        self.happenings: dict[str, Happening] = {}
        self.ends: dict[bool, Game] = {}
        """By whether the heroes won."""
        self.fullest_fight: Game | None = None
        for seed in range(_MOST_GAMES):
            both_ends = table != "coop" or len(self.ends) == 2
            if seed >= _FEWEST_GAMES and both_ends and self.prompts.keys() >= _questions_of(table):
                break
            self._play(deal(TABLES[table], seed), Random(seed), seed % 3 != 0)

    def _play(self, game: Game, rng: Random, erratic: bool) -> None:
        """Random moves among the sound ones bring up the rare questions."""
        bots = [BOTS["normal"]()] + [BOTS["random"]()] * erratic
        for _decision in range(_LONGEST_GAME):
            if not game.waiting:
                self.ends[bool(game.winners)] = game
                return
            seat, before = game.waiting[0], game.clone()
            legal = game.legal(seat)
            if game.step and auto_answer(game, seat, secretive=False) is None:
                self.prompts[type(game.step)] = before
                self.offering.update(dict.fromkeys(map(type, legal), before))
                self.earliest = dict.fromkeys((type(game.step), *map(type, legal)), before) | self.earliest
                if _bustle(game) > _bustle(self.fullest_fight):
                    self.fullest_fight = before
            if (
                (other := (seat + 1) % game.options.players)
                and Interruption not in self.prompts
                and game.legal(other) == [Interrupt()]
            ):
                self.prompts[Interruption] = game.clone()
                self.prompts[Interruption].apply(other, Interrupt())
            action = rng.choice(bots).choose(game.view(seat), legal, rng)
            for event in game.apply(seat, action):
                name = "BossEntrance" if isinstance(event, ev.FightBegan) and event.boss else type(event).__name__
                self.happenings[name] = Happening(before, Decision(seat, action), event)


def _questions_of(table: str) -> set[type[Step]]:
    """Those that this table must go on playing for: its rule set's own, and for Quest's versus the shared ones too."""
    owners = {step: step.__module__.split(".")[2] for step in ASKED_STEPS - _COOP_ONLY - _NO_LONGER_DEALT}
    if table == "versus":
        return {step for step, owner in owners.items() if owner not in TABLES} - finds("classic").prompts.keys()
    return _COOP_ONLY if table == "coop" else {step for step, owner in owners.items() if owner == table}


def _bustle(game: Game | None) -> int:
    battle = game and game.world.state.battle
    return len(battle.heroes) + len(battle.foes) + len(battle.boosts) if battle and battle.stage == "open" else 0


@cache
def finds(table: str) -> Finds:
    return Finds(table)


def first_turns() -> Iterator[Game]:
    """A four-hero game of sound play, at each point where the first seat picks a room."""
    bot, rng = BOTS["normal"](), Random(0)
    for seed in count(1):
        game = deal(Options(), seed)
        while game.waiting:
            seat = game.waiting[0]
            if game.step == Turn(0):
                yield game.clone()
            game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))


@cache
def crowded() -> Game:
    """Five heroes and three monsters in one room of a large dungeon, and the sixth hero next door, about to walk in."""
    return crowd_into_one_room(finds("versus").prompts[Turn].clone())


def crowd_into_one_room(game: Game) -> Game:
    """Put three monsters and the heroes in one room, but for the active hero, who is left next door."""
    world, board = game.world, dungeon(game.world)
    here, there = next(
        (tile.at, other)
        for tile in reversed(board.floor.tiles)
        for other, link in tile.exits.items()
        if other in board.floor and ENTRANCE not in (tile.at, other) and link in ("door", "passage")
    )
    for seat, hero in enumerate(world.heroes):
        hero.at = here if seat == world.state.active else there
        hero.alive, hero.health = True, max(1, hero.health)
    deck = world.state.decks["monster"]
    pile = deck.pile + deck.discards
    world.state.decks["monster"] = replace(deck, pile=pile[3:], discards=())
    kept = tuple(monster for monster in world.state.monsters if monster.at not in (here, there))
    world.state.monsters = kept + tuple(Monster(card, there, colour) for colour, card in enumerate(pile[:3]))
    referee.advance(world)
    return game


def far_from_home() -> Game:
    """A level 10 hero in the empty room that is furthest from the Entrance, after two lost Boss fights."""
    game = finds("versus").prompts[Turn].clone()
    board, hero = dungeon(game.world), game.world.heroes[game.world.state.active]
    lairs = {monster.at for monster in game.world.state.monsters}
    hero.at = [at for at in board.floor.routes(ENTRANCE) if at in board.floor and at not in lairs][-1]
    hero.level, board.boss_defeats = 10, 2
    return game
