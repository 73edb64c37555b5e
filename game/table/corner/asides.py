"""A waiting hero's deed, taken between the active hero's actions as Interrupt, the deed and Done (R32).

A fight has no such gaps, but an onlooker may change gear in it with no Interrupt (R18).
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.core.actions import Action, Done, Equip, Interrupt, Unequip
from game.rules.core.data import Seat
from game.rules.core.events import Crossed, Event, Interrupted, MovesChanged
from game.rules.core.turns import Interruption
from game.rules.game import Decision, Game
from game.rules.heroes.hands import Receive, is_fresh
from game.table.deciders.auto_answers import could_take_a_role
from game.table.deciders.found_gear import putting_on
from game.table.wardrobe import while_asked


class Aside(NamedTuple):
    seat: Seat
    actions: tuple[Action, ...]

    @property
    def decisions(self) -> list[Decision]:
        return [Decision(self.seat, action) for action in (Interrupt(), *self.actions)]

    def can_be_tried(self, game: Game) -> bool:
        """Whether the game is at a gap, or in a fight that lets this hero make this change of gear."""
        if game.world.state.battle is None:
            return bool(game.step and game.step.interruptible)
        only_gear = all(isinstance(action, Equip | Unequip) for action in self.actions)
        return only_gear and game.why_not(self.seat, self.actions[0]) is None


class AsideResult(NamedTuple):
    """What an aside comes to."""

    aside: Aside
    decisions: Sequence[Decision] = ()
    """With none, the aside no longer holds."""
    events: Sequence[Event] = ()
    quiet: bool = True
    """Whether it is over at once, and leaves the active hero to go on as they were. If not, it is shown to all."""


def rehearse(game: Game, aside: Aside, secretive: bool) -> AsideResult:
    """Try an aside on a copy of a game in which it `can_be_tried`."""
    trial, in_a_fight = game.clone(), game.world.state.battle is not None
    decisions = aside.decisions[in_a_fight:]
    if (events := carry_out(trial, decisions)) is None:
        return AsideResult(aside)
    if in_a_fight:
        return AsideResult(aside, decisions, events)
    while not (left := trial.step == Interruption(aside.seat)) and (formalities := _formalities(trial, secretive)):
        decisions += formalities
        events += [event for it in formalities for event in trial.apply(it.seat, it.action)]
    if left:
        decisions.append(Decision(aside.seat, Done()))
        events += trial.apply(aside.seat, Done())
    felt = any(isinstance(event, Crossed) for event in events)
    if left and not felt and (trial.step, trial.waiting) == (game.step, game.waiting):
        return AsideResult(aside, decisions, events)
    return AsideResult(aside, aside.decisions, quiet=False)


def _formalities(game: Game, secretive: bool) -> list[Decision]:
    """What is done for someone who is handed a card. It can be laid only now (R16), so better gear is put on."""
    if secretive or not isinstance(step := game.step, Receive) or could_take_a_role(game, step.seat):
        return []
    hero = game.world.heroes[step.seat]
    steps = putting_on(game, step.seat, [card for card in hero.hand if is_fresh(hero, card)]).steps
    return [Decision(step.seat, action) for action in while_asked(game, step.seat, steps) or [Done()]]


def carry_out(game: Game, decisions: Sequence[Decision]) -> list[Event] | None:
    """Take decisions in a game. Returns their events, or None as soon as one is refused."""
    events: list[Event] = []
    for decision in decisions:
        if game.why_not(decision.seat, decision.action):
            return None
        events += game.apply(decision.seat, decision.action)
    return events


def replayed(earlier: Game, result: AsideResult) -> Game | None:
    """An earlier game with a quiet aside taken in it, if the aside holds there and does just the same."""
    game, decisions = earlier.clone(), result.decisions
    if game.world.state.battle is None and decisions[0].action != Interrupt():  # It is from before the fight.
        decisions = [*result.aside.decisions, Decision(result.aside.seat, Done())]
    events = carry_out(game, decisions)
    return game if events is not None and _gist(events) == _gist(result.events) else None


def _gist(events: Sequence[Event]) -> list[Event]:
    """The events without the interruption, and the count of moves, which a lent move adds to whatever it was."""
    return [event for event in events if not isinstance(event, Interrupted | MovesChanged)]


class Asides:
    """The asides that wait for a gap, oldest first."""

    def __init__(self) -> None:
        self.waiting: list[Aside] = []
        self.passing_through: Seat | None = None
        """Whose aside is being shown to all. Its Done is still to be taken for them."""

    def toggle(self, aside: Aside) -> None:
        """Ask for an aside, or take the request back."""
        (self.waiting.remove if aside in self.waiting else self.waiting.append)(aside)

    def drop(self, seat: Seat) -> None:
        self.waiting = [aside for aside in self.waiting if aside.seat != seat]

    def due(self, game: Game, secretive: bool, may_disturb: bool) -> AsideResult | None:
        """Remove the oldest that can be settled now. One lapses when its hero dies or gets a turn of their own."""
        for aside in self.waiting:
            if game.world.on_turn(aside.seat) or not game.world.heroes[aside.seat].alive:
                result = AsideResult(aside)
            elif aside.can_be_tried(game):
                result = rehearse(game, aside, secretive)
            else:
                continue
            if result.quiet or may_disturb:
                self.waiting.remove(aside)
                return result
        return None
