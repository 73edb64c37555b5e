"""A bot's seat, what it sees and what it may do, in the shape that its reasoning wants."""

from functools import cached_property
from random import Random
from typing import TypeVar

from game.rules.actions import Action, Play
from game.rules.cards import Playable
from game.rules.data import CardId, Seat
from game.rules.effect import Effect
from game.rules.view import View

A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Effect)


class Outlook:
    def __init__(self, view: View, legal: list[Action], rng: Random) -> None:
        assert view.seat is not None
        self.view = view
        self.legal = legal
        self.rng = rng
        self.seat: Seat = view.seat
        self.me = view.heroes[view.seat]

    def options(self, kind: type[A]) -> list[A]:
        return [action for action in self.legal if isinstance(action, kind)]

    def effect(self, card: CardId, kind: type[E]) -> E | None:
        design = self.view.card(card)
        effects = design.effects if isinstance(design, Playable) else ()
        return next((effect for effect in effects if isinstance(effect, kind)), None)

    def plays(self, kind: type[Effect]) -> list[Play]:
        return [play for play in self.options(Play) if self.effect(play.card, kind)]

    def held(self, kind: type[E]) -> list[E]:
        """The effects of this kind on the bot's cards, playable now or not."""
        return [effect for card in self.me.hand + self.me.carried if (effect := self.effect(card, kind))]

    @cached_property
    def strength(self) -> int:
        return self.view.strength(self.seat)

    @cached_property
    def leader(self) -> Seat | None:
        """The living rival who is nearest to winning."""
        rivals = [seat for seat, hero in enumerate(self.view.heroes) if hero.alive and seat != self.seat]
        return max(rivals, key=lambda seat: (self.view.heroes[seat].level, self.view.strength(seat)), default=None)
