"""Laying a hero's cards and wearing the best of them, tried out on a copy of the game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.bots.common import outfit
from game.bots.common.worth import upgrade
from game.rules.cardplay.cards import Gear, Item
from game.rules.core.actions import Action, Equip, Lay, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.core.turns import Interruption, Outfit
from game.rules.game import Game
from game.rules.heroes import gear
from game.rules.view import View


class Fitting(NamedTuple):
    """What laying some cards comes to."""

    steps: tuple[Action, ...]
    then: View

    @property
    def laid(self) -> list[CardId]:
        return [card for it in self.steps if isinstance(it, Lay) for card in (it.card, it.partner) if card]


def fitting_room(game: Game, seat: Seat) -> Game:
    """A copy of the game in which this hero may lay cards, and nothing else happens."""
    trial = game.clone()
    if not isinstance(trial.step, Outfit):
        trial.world.push(Interruption(seat))
    return trial


def try_on(game: Game, seat: Seat, cards: Sequence[CardId]) -> Fitting:
    """Lay all of these that can be, and wear those that are better. Of two that rule each other out, the first wins.

    What is in the way comes off first, since the chance to change ends as the last new card is laid.
    """
    trial, steps = fitting_room(game, seat), list[Action]()

    def take(action: Action) -> None:
        if trial.why_not(seat, action) is None:
            trial.apply(seat, action)
            steps.append(action)

    while lay := _next_to_lay(trial, seat, cards):
        view = trial.view(seat)
        if isinstance(design := view.card(lay.card), Gear) and design.slot and upgrade(view, seat, lay.card) > 0:
            for card in gear.in_the_way(view.world, seat, design):
                take(Unequip(card))
        take(lay)
    view = trial.view(seat)
    if any(card in cards and card not in view.heroes[seat].worn for card in outfit.best_gear(view, seat)):
        while change := outfit.improvement(view, [it for it in trial.legal(seat) if isinstance(it, Equip | Unequip)]):
            take(change)
            view = trial.view(seat)
    return Fitting(tuple(steps), view)


def _next_to_lay(trial: Game, seat: Seat, cards: Sequence[CardId]) -> Lay | None:
    """A race or class comes before the items, which may need it."""
    lays = [it for it in trial.legal(seat) if isinstance(it, Lay) and it.card in cards and it.partner in (None, *cards)]
    lays.sort(key=lambda it: (isinstance(trial.world.card(it.card), Item), cards.index(it.card)))
    return next((it for it in lays if not _ousts(trial, seat, it, cards)), None)


def _ousts(trial: Game, seat: Seat, lay: Lay, cards: Collection[CardId]) -> bool:
    """Whether laying a race or class would throw away another of these cards."""
    if isinstance(trial.world.card(lay.card), Item):
        return False
    then = trial.clone()
    then.apply(seat, lay)
    return any(card in cards and card not in then.world.heroes[seat].roles for card in trial.world.heroes[seat].roles)


def best_first(view: View, seat: Seat, cards: Collection[CardId]) -> list[CardId]:
    return sorted(cards, key=lambda card: -upgrade(view, seat, card))


def while_asked(game: Game, seat: Seat, actions: Sequence[Action]) -> list[Action]:
    """As many of these as the present question takes, since one of them may be its last answer."""
    trial, taken = game.clone(), list[Action]()
    for action in actions:
        if type(trial.step) is not type(game.step) or trial.why_not(seat, action):
            break
        trial.apply(seat, action)
        taken.append(action)
    return taken
