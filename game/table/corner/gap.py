"""What a waiting hero could do at the next gap, worked out as if it were now."""

from functools import cached_property

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Seat
from game.rules.core.steps import Choice
from game.rules.core.turns import Interruption
from game.rules.game import Game
from game.rules.view import View
from game.table import wardrobe


def is_waiting(game: Game, seat: Seat) -> bool:
    """Whether a hero has a corner: it is another's turn."""
    world = game.world
    return bool(game.waiting) and world.state.turn_open and world.heroes[seat].alive and not world.on_turn(seat)


def next_up(view: View) -> Seat | None:
    """Whose turn comes after this one."""
    return (
        (view.active + 1) % len(view.heroes) if view.turn_open and not view.winners and len(view.heroes) > 1 else None
    )


class Gap:
    """With hidden hands it knows nothing of the hand, so that nothing made from it can tell."""

    def __init__(self, game: Game, seat: Seat, secretive: bool) -> None:
        self.seat = seat
        self.secretive = secretive
        self.game = game.clone()
        self.game.world.state.battle = None
        self.game.world.push(Interruption(seat))
        self.view = self.game.view(seat)
        self.hero = self.view.heroes[seat]

    def can_see(self, card: CardId) -> bool:
        return not (self.secretive and card in self.hero.hand)

    @cached_property
    def choices(self) -> list[Choice]:
        return [it for it in self.view.choices() if self.can_see(getattr(it[0], "card", ""))]

    @cached_property
    def legal(self) -> list[Action]:
        return [action for action, refusal in self.choices if refusal is None]

    @cached_property
    def best_gear(self) -> tuple[tuple[Action, ...], int]:
        """The steps to the best of what is carried, and the strength that they add."""
        steps, view = wardrobe.make_the_best(self.game, self.seat, ())
        return steps, view.strength(self.seat) - self.view.strength(self.seat)
