"""Lay out a Quest position, act in it and look at the result, so that a test reads like its rule.

A map has a letter for each room and a sign between them:

    E-a+b        E  the Entrance      - |  passage      L  locked door
      L          a  a plain room      +    door         H  hidden door
      c-x        x, y, z  no room lies there yet        #  wall, as is any side with no sign

Seat 0 is in the middle of its turn. Everyone stands in the Entrance at level 1 with an empty hand. A d6 that was not
loaded shows 6: fight dice cancel out, flights succeed, and new monsters have a colour that nobody plays. A d10 that was
not loaded shows 1, so powers work. With `mode="coop"` the Doom track is long, nobody has a knack, and the Boss has two
Crowns of two dice each and gains a die for each lost duel.
"""

from collections import deque
from textwrap import dedent

from msgspec.structs import replace

from game.content.tunings import tuned, tuning_for
from game.rules.cardplay.cards import Curse, Gear, Item
from game.rules.catalogue import rules_for
from game.rules.core import referee
from game.rules.core.actions import (
    Accept,
    AskHelp,
    Done,
    EndTurn,
    Fight,
    Flee,
    Interrupt,
    Invoke,
    Join,
    Lay,
    Offer,
    OnHero,
    OnMonster,
    OnSide,
    Pass,
    Pick,
    Play,
)
from game.rules.core.data import design_id
from game.rules.core.options import Options
from game.rules.core.state import Deck, Hero, Monster, State, without
from game.rules.core.turns import BeginTurn
from game.rules.core.world import World
from game.rules.fight.help import Rallying
from game.rules.game import Game
from game.rules.heroes import gear
from game.rules.quest.actions import Go
from game.rules.quest.coop import bosses
from game.rules.quest.dungeon.board import BOSS
from game.rules.quest.dungeon.floor import COLOURS, ENTRANCE, SIDES, Floor, Link, Tile
from tests.kit import BOX

HEROES, MONSTERS = OnSide(heroes=True), OnSide(heroes=False)
NORTH, EAST, SOUTH, WEST = range(4)
SIGNS = {"-": Link.PASSAGE, "|": Link.PASSAGE, "+": Link.DOOR, "L": Link.LOCKED, "H": Link.HIDDEN}
UNEXPLORED = "xyz"
UNLOADED = {6: 6, 10: 1}


def names(cards):
    return [design_id(card) for card in cards]


def deal(players=2, seed=1, **options):
    """A game with the test cards, at its very start and with honest dice."""
    options = Options(players=players, **options)
    return Game.deal(rules_for(options), options, tuned(BOX, tuning_for(options)), seed)


def _target(on):
    return OnHero(on) if isinstance(on, int) else OnMonster(on) if isinstance(on, str) else on


class LoadedWorld(World):
    """Every d6 and d10 is loaded. Shuffles and random picks follow the seed."""

    def __init__(self, *parts):
        super().__init__(*parts)
        self.loaded = deque()
        self._honest = World(*parts)

    def roll(self, sides=6):
        if sides not in UNLOADED:
            return super().roll(sides)
        return self.loaded.popleft() if self.loaded else UNLOADED[sides]

    def pick(self, options):
        return self._honest.pick(options)

    def shuffled(self, things):
        return self._honest.shuffled(things)


def _read_map(text, designs):
    lines = dedent(text).strip("\n").splitlines()
    signs = {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line)}
    left, top = next(spot for spot, sign in signs.items() if sign == "E")
    places, tiles = {}, []
    for (x, y), name in signs.items():
        if name == "E" or name.islower():
            at = places[name] = ((x - left) // 2, (y - top) // 2)
            if name == "E":
                tiles.insert(0, Tile(at, "entrance", (Link.PASSAGE,) * 4))
            elif name not in UNEXPLORED:
                links = tuple(SIGNS.get(signs.get((x + dx, y + dy)), Link.WALL) for dx, dy in SIDES)
                tiles.append(Tile(at, designs.get(name, "plain"), links))
    return places, Floor(tuple(tiles))


class Scenario:
    def __init__(
        self,
        layout="E-a-b-c",
        *,
        players=2,
        rooms=None,
        rooms_left=5,
        seed=1,
        box=BOX,
        boss=None,
        tuning=None,
        **options,
    ):
        """`rooms` gives letters of the map a design other than plain. `tuning` takes the place of today's."""
        options = Options(players=players, **options)
        rules, self.box = rules_for(options, tuning), box
        heroes = [Hero(options.look(seat), health=4, moves=3, gold=300, at=ENTRANCE) for seat in range(players)]
        self.state = State(heroes, {name: Deck(box.deck(name)) for name in rules.decks}, rules.new_board(), seed)
        self.heroes, self.board = heroes, self.state.board
        self.places, self.board.floor = _read_map(layout, rooms or {})
        self.board.stack = ("plain",) * rooms_left
        self.world = LoadedWorld(rules, options, tuned(box, tuning or tuning_for(options)), self.state)
        if BOSS in rules.decks:
            self.tune(track=30, crowns=2, crown_dice=2, duel_dice=1)
            if boss:
                self.on_top(boss)
            bosses.reveal(self.world)
        self.world.push(BeginTurn(0))
        referee.advance(self.world)
        heroes[0].hand, self.state.decks["twist"] = (), Deck(box.deck("twist"))
        self.game = Game(self.world)
        self.events = []

    # Arranging

    def tune(self, **changes):
        self.world.box = tuned(self.box, replace(self.world.box.tuning, **changes))

    def _fetch(self, design):
        name = self.box.cards[design].deck
        deck = self.state.decks[name]
        card = next(card for card in deck.pile if design_id(card) == design)
        self.state.decks[name] = replace(deck, pile=without(deck.pile, card))
        return card

    def give(self, seat, *designs):
        """Put cards in a hand. Returns the card, or the cards if there are several."""
        cards = tuple(map(self._fetch, designs))
        self.heroes[seat].hand = cards + self.heroes[seat].hand
        return cards[0] if len(cards) == 1 else cards

    def has(self, seat, *designs):
        """Put cards in front of a hero, with gear in use. Returns as `give` does."""
        hero, cards = self.heroes[seat], tuple(map(self._fetch, designs))
        for card in cards:
            design = self.box.card(card)
            place = "carried" if isinstance(design, Item) else "curses" if isinstance(design, Curse) else "roles"
            setattr(hero, place, (*getattr(hero, place), card))
            if isinstance(design, Gear) and design.slot:
                gear.wear(self.world, seat, card)
        gear.refit(self.world, seat)
        return cards[0] if len(cards) == 1 else cards

    def hero(self, seat, at=None, **numbers):
        for name, value in numbers.items():
            setattr(self.heroes[seat], name, value)
        if at:
            self.heroes[seat].at = self.places[at]

    def monster(self, design, room, colour=None):
        card = self._fetch(design)
        self.state.monsters += (Monster(card, self.places[room], colour),)
        return card

    def hunter(self, design, room, level):
        card = self._fetch(design)
        self.state.monsters += (Monster(card, self.places[room], level=level, hunter=True),)
        return card

    def knack(self, seat, design):
        self.heroes[seat].knack = self._fetch(design)

    def on_top(self, design):
        card, name = self._fetch(design), self.box.cards[design].deck
        self.state.decks[name] = replace(self.state.decks[name], pile=(*self.state.decks[name].pile, card))
        return card

    def deck(self, name, pile=(), discards=()):
        """Leave only these designs in a deck and its discards."""
        self.state.decks[name] = Deck(tuple(map(self._fetch, pile)), tuple(map(self._fetch, discards)))

    def threats(self, *designs):
        """Fill the threat row, oldest first."""
        self.board.threats = tuple(map(self._fetch, designs))

    def arrows(self, colour, **sides):
        for room, side in sides.items():
            tile = self.tile(room)
            arrows = tuple(side if other == colour else tile.arrows[other] for other in range(COLOURS))
            self.board.floor = self.board.floor.with_tile(replace(tile, arrows=arrows))

    def dice(self, *values):
        """Load the next dice. The monster die shows a seat's colour on that seat's number plus one."""
        self.world.loaded.extend(values)

    # Acting

    def do(self, seat, action):
        events = self.game.apply(seat, action)
        self.events += events
        return events

    def _turn_to(self, seat):
        """Give a seat a decision: by interrupting, or by opening the fight's window. True if it interrupted."""
        if seat in self.game.waiting:
            return False
        if self.state.battle:
            self.do(self.state.battle.fighter, Fight())
            return False
        self.do(seat, Interrupt())
        return True

    def act(self, seat, action):
        """Take an "any time" action at the seat's next chance."""
        interrupted = self._turn_to(seat)
        self.do(seat, action)
        if interrupted and self.game.waiting == (seat,) and self.game.why_not(seat, Done()) is None:
            self.do(seat, Done())

    def refusal(self, seat, action):
        """Why a seat could not take an "any time" action at its next chance."""
        game, events, self.game, self.events = self.game, self.events, self.game.clone(), []
        self._turn_to(seat)
        refusal, self.game, self.events = self.game.why_not(seat, action), game, events
        return refusal

    def _play(self, seat, design, on):
        return Play(self.give(seat, design), _target(on))

    def play(self, seat, design, on=None):
        """Give a card and play it on a seat, a monster's card, a side or a die."""
        action = self._play(seat, design, on)
        self.act(seat, action)
        return action.card

    def play_refusal(self, seat, design, on=None):
        return self.refusal(seat, self._play(seat, design, on))

    def invoke(self, seat, power, on=None, pay=None):
        """Use a power, and pay with this card or with a coin given for the purpose."""
        pay = pay or self.give(seat, "coin")
        self.act(seat, Invoke(power, _target(on)))
        self.do(seat, Pick(pay))
        if seat != self.state.active and Done() in self.game.legal(seat):
            self.do(seat, Done())

    def power_refusal(self, seat, power, on=None):
        """Why a power could not be used by a hero who has a card to pay with."""
        coin = self.give(seat, "coin")
        refusal = self.refusal(seat, Invoke(power, _target(on)))
        self.heroes[seat].hand = without(self.heroes[seat].hand, coin)
        return refusal

    def lay(self, seat, design):
        card = self.give(seat, design)
        self.act(seat, Lay(card))
        return card

    def to(self, room):
        return Go(self.places[room])

    def go(self, room, seat=None):
        return self.do(self.state.active if seat is None else seat, self.to(room))

    def meet(self, *designs, room="a"):
        """Walk in on these monsters. Returns as `give` does."""
        cards = tuple(self.monster(design, room) for design in designs)
        self.go(room)
        return cards[0] if len(cards) == 1 else cards

    def hire(self, helper, **offer):
        self.do(self.state.active, AskHelp(Offer(**offer)))
        for seat in self.game.waiting:
            self.do(seat, Accept(Offer(**offer)) if seat == helper else Pass())

    def roll(self, *dice):
        """Stand, let the rivals pass, and roll: the fighter's dice, the helper's, then the monsters'."""
        self.dice(*dice)
        self.do(self.state.battle.fighter, Fight())
        for seat in self.game.waiting:
            self.do(seat, Pass())

    def join(self, *helpers):
        """Answer the call to allies: these join, and the rest do not."""
        while isinstance(self.game.step, Rallying):
            seat = self.game.waiting[0]
            self.do(seat, Join() if seat in helpers else Pass())

    def let_lie(self):
        while self.game.waiting and Pass() in self.game.legal(self.game.waiting[0]):
            self.do(self.game.waiting[0], Pass())

    def fight(self, *dice):
        """Roll, and play on to the result."""
        self.roll(*dice)
        self.let_lie()

    def flee(self, roll, seat=0):
        self.dice(roll)
        self.do(seat, next(action for action in self.game.legal(seat) if isinstance(action, Flee)))

    def end_turn(self):
        return self.do(self.state.active, EndTurn())

    def end_round(self):
        """End a turn for each hero."""
        for _ in self.heroes:
            self.end_turn()

    # Looking

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def legal(self, seat, kind):
        return [action for action in self.game.legal(seat) if isinstance(action, kind)]

    def tile(self, room):
        return self.board.floor[self.places[room]]

    def where(self, who):
        """The letter of the room that holds a seat's hero or a monster's card."""
        at = self.heroes[who].at if isinstance(who, int) else self.view.monster(who).at
        return next(name for name, place in self.places.items() if place == at)

    def discards(self, deck):
        return names(self.state.decks[deck].discards)

    @property
    def view(self):
        return self.game.view(None)

    @property
    def tally(self):
        return self.view.tally()

    @property
    def strengths(self):
        """The heroes' and the monsters', before dice."""
        return self.tally.heroes.strength, self.tally.monsters.strength
