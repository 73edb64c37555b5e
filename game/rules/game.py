"""A game in progress, as programs see it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.rules.cardplay.cards import Box
from game.rules.core import referee, turns
from game.rules.core.actions import Action
from game.rules.core.chance import MASK
from game.rules.core.data import Plain, Seat, well_typed
from game.rules.core.events import Event
from game.rules.core.options import Options
from game.rules.core.refusals import Refusal
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import Deck, Hero, State
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.view import View
from game.rules.wrong_calls import WrongArgument, check_seat, check_watcher, illegal

Watcher = Callable[[Event, "Game"], None]
"""Is handed each event with a copy of the game taken just after it. The copy is for looking at, not playing on."""


class Decision(Plain, array_like=True):
    seat: Seat
    action: Action


_Trail = tuple[Seat, Action, "_Trail"] | None
"""Decisions as a linked list, newest first, which clones share however long the game."""


class Game:
    __slots__ = ("_listed", "_opening", "_trail", "_waiting", "_whole", "_world", "seed")

    def __init__(self, world: World, seed: int | None = None, opening: State | None = None) -> None:
        if not isinstance(world, World):
            raise WrongArgument("a game is dealt by game.new_game, and Game itself takes the engine's state", world)
        self._world = world
        self._whole: Game | None = None
        """For a watcher's copy, which stops in the middle of an action, the game once that is over."""
        self._opening = opening or world.state.clone()
        self._trail: _Trail = None
        self._listed: tuple[Seat, tuple[Action, ...]] | None = None
        """What `legal` has just answered, which `apply` need not check again."""
        self._waiting: tuple[Seat, ...] | None = None
        """The awaited seats as the last action left them, or None if they must be worked out."""
        self.seed = seed

    @classmethod
    def deal(cls, rules: RuleSet, options: Options, box: Box, seed: int, watch: Watcher | None = None) -> Game:
        heroes = [Hero(options.look(seat)) for seat in range(options.players)]
        world = World(rules, options, box, State(heroes, {}, rules.new_board(), luck=seed & MASK))
        world.state.decks = {name: Deck(world.shuffled(box.deck(name))) for name in rules.decks}
        if watch:
            cls(world, seed)._watched(watch, turns.begin)
        else:
            turns.begin(world)
        return cls(world, seed)

    @classmethod
    def resume(cls, world: World, seed: int | None, opening: State, decisions: list[Decision]) -> Game:
        game = cls(world, seed, opening)
        for decision in decisions:
            game._trail = decision.seat, decision.action, game._trail
        return game

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that owe a decision. Empty once the game is over."""
        return referee.waiting(self._world) if self._waiting is None else self._waiting

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self._world.state.winners

    @property
    def round(self) -> int:
        return self._world.state.round

    @property
    def options(self) -> Options:
        return self._world.options

    @property
    def step(self) -> Step | None:
        """What the waiting seats are being asked. Steps are not a stable interface."""
        steps = self._world.state.steps
        return steps[0] if steps else None

    @property
    def world(self) -> World:
        """The whole state, secrets and all. It is for saving and reporting, and is not a stable interface."""
        self._listed = self._waiting = None  # Whoever holds it may change it.
        self._world.behind = True
        return self._world

    def legal(self, seat: Seat) -> list[Action]:
        """What a seat may do now. Offers and purchases are drafted freely, so only sensible ones are listed."""
        actions = referee.legal(self._world, seat, self._waiting)
        self._listed = seat, tuple(actions)
        return actions

    def why_not(self, seat: Seat, action: Action) -> Refusal | None:
        return referee.refusal(self._world, seat, action)

    def apply(self, seat: Seat, action: Action, watch: Watcher | None = None) -> list[Event]:
        """Take an action and run the game to its next decision. Raises `IllegalAction`, having changed nothing."""
        if not self._just_listed(seat, action) and (refusal := self.why_not(seat, action)):
            raise illegal(seat, action, refusal)
        if watch:
            check_watcher(watch)
        self._listed = self._waiting = self._whole = None
        self._trail = seat, action, self._trail
        if watch:
            return self._watched(watch, partial(referee.take, seat=seat, action=action))
        events: list[Event] = []
        world = self._world
        world.emit = events.append
        self._waiting = referee.take(world, seat, action)
        world.deafen()
        return events

    def view(self, seat: Seat | None) -> View:
        """What a seat knows; with None, what an onlooker does."""
        return View(self._world, None if seat is None else check_seat(seat, len(self._world.heroes)))

    def clone(self) -> Game:
        twin = Game(self._world.clone(), self.seed, self._opening)
        twin._trail, twin._whole = self._trail, self._whole
        return twin

    def at_a_decision(self) -> Game:
        """This game or, for a watcher's copy, the game once the action is over. Only that can be played on."""
        return self._whole or self

    def record(self) -> tuple[State, list[Decision]]:
        """The opening state and every decision since."""
        decisions, trail = [], self._trail
        while trail:
            seat, action, trail = trail
            decisions.append(Decision(seat, action))
        return self._opening, decisions[::-1]

    def _just_listed(self, seat: Seat, action: Action) -> bool:
        """Whether `legal` has just given this action. A value that only equals one could still be ill-typed."""
        if not self._listed or self._listed[0] is not seat:
            return False
        for listed in self._listed[1]:
            if listed is action:
                return True
        try:
            return action in self._listed[1] and well_typed(action)
        except ValueError:
            return False

    def _watched(self, watch: Watcher, happen: Callable[[World], object]) -> list[Event]:
        """Run `happen`, then hand the watcher each event, so that its failure cannot leave an action half taken."""
        events: list[Event] = []
        copies: list[Game] = []

        def keep_with_copy(event: Event) -> None:
            events.append(event)
            copies.append(self.clone())

        self._world.emit = keep_with_copy
        happen(self._world)
        self._world.deafen()
        whole = self.clone() if self._trail else Game(self._world.clone(), self.seed)  # A deal ends in the opening.
        for event, copy in zip(events, copies, strict=True):
            copy._whole = whole
            watch(event, copy)
        return events
