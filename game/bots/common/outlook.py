"""A bot's seat, what it sees and what it may do, in the shape that its reasoning wants."""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from random import Random
from typing import Any, TypeVar

from game.bots.common.worth import card_worth
from game.rules.cardplay.cards import Box, Companion, Playable, Power
from game.rules.core.actions import Action, Invoke, Play
from game.rules.core.data import CardId, Seat
from game.rules.core.lazy import lazy
from game.rules.core.state import Battle
from game.rules.effects.effect import Effect
from game.rules.heroes.charity import HAND_SIZE
from game.rules.view import View

A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Effect)

JUNK = 0.55
LIKELY_LEVEL = 4


class Outlook:
    """One decision as a bot sees it: its view, its legal actions and its randomness."""

    def __init__(self, view: View, legal: list[Action], rng: Random) -> None:
        assert view.seat is not None
        self.view = view
        self.legal = legal
        self.rng = rng
        self.seat: Seat = view.seat
        self.me = view.heroes[view.seat]

    @lazy
    def _options(self) -> dict[type[Action], list[Any]]:
        found: dict[type[Action], list[Any]] = defaultdict(list)
        for kind, actions in groupby(self.legal, type):
            found[kind] += actions
        return found

    @property
    def battle(self) -> Battle:
        assert self.view.battle is not None
        return self.view.battle

    @property
    def with_the_heroes(self) -> bool:
        return self.view.cooperative or self.seat in self.battle.heroes

    def options(self, kind: type[A]) -> list[A]:
        return self._options[kind][:]

    def effect(self, card: CardId, kind: type[E]) -> E | None:
        found: E | None = _effects(self.view.box, card).get(kind)
        return found

    def plays(self, kind: type[Effect]) -> list[Play]:
        """The plays of cards with such an effect."""
        box = self.view.box
        return [play for play in self._options[Play] if kind in _effects(box, play.card)]

    def plays_of(self, design: type[Playable]) -> list[Play]:
        """The plays of such cards."""
        card = self.view.box.card
        return [play for play in self._options[Play] if type(card(play.card)) is design]

    def invocations(self, kind: type[Effect]) -> list[Invoke]:
        """The uses of powers with such an effect, if the bot has a card that it can spare for one."""
        found = self._invocations.get(kind) if self._options[Invoke] else None
        return [it for it in found if self.power(it).cost == "nothing" or self.can_spare_a_card] if found else []

    @lazy
    def _invocations(self) -> dict[type, list[Invoke]]:
        found = defaultdict(list)
        for invocation in self._options[Invoke]:
            for kind in _by_kind(self.power(invocation).effects):
                found[kind].append(invocation)
        return found

    def uses(self, kind: type[Effect]) -> list[Play | Invoke]:
        """The powers and cards with such an effect. Powers that are likely to work come first, since any card pays."""
        likely = [it for it in self.invocations(kind) if not self.power(it).roll or self.me.level >= LIKELY_LEVEL]
        return [*likely, *self.plays(kind)]

    def power(self, invocation: Invoke) -> Power:
        return self._powers[invocation.power][1]

    @lazy
    def _powers(self) -> dict[str, tuple[CardId, Power]]:
        return self.view.powers(self.seat)

    @lazy
    def can_spare_a_card(self) -> bool:
        crowded = len(self.me.hand) > HAND_SIZE
        return crowded or any(card_worth(self.view, self.seat, card) < JUNK for card in self.me.hand)

    @lazy
    def others(self) -> list[Seat]:
        """The other living heroes."""
        return [seat for seat, hero in enumerate(self.view.heroes) if hero.alive and seat != self.seat]

    def held(self, kind: type[E], ally: Seat | None = None) -> list[E]:
        """The effects of this kind on the bot's cards or an ally's, playable now or not."""
        hero = self.me if ally is None else self.view.heroes[ally]
        box = self.view.box
        return [effect for card in hero.hand + hero.carried if (effect := _effects(box, card).get(kind))]

    @lazy
    def strength(self) -> int:
        return self.view.strength(self.seat)

    @lazy
    def straggler(self) -> Seat | None:
        """The ally who needs levels more than the bot: each has a duel to fight, and only one can be champion (Q37)."""
        heroes = self.view.heroes
        lowest = min(self.others, key=lambda seat: heroes[seat].level, default=None)
        behind = lowest is not None and self.view.rules.has_gifts and heroes[lowest].level < self.me.level
        return lowest if behind else None

    @lazy
    def leader(self) -> Seat | None:
        """The living rival who is nearest to winning."""
        rivals = [] if self.view.cooperative else self.others
        highest = max([self.view.heroes[seat].level for seat in rivals], default=0)
        leaders = [seat for seat in rivals if self.view.heroes[seat].level == highest]
        return leaders[0] if len(leaders) == 1 else max(leaders, key=self.view.strength, default=None)


@lru_cache(maxsize=2048)
def _effects(box: Box, card: CardId) -> dict[type, Any]:
    design = box.card(card)
    return _by_kind(design.effects if isinstance(design, Playable | Companion) else ())


@lru_cache(maxsize=512)
def _by_kind(effects: tuple[Effect, ...]) -> dict[type, Any]:
    """The first effect of each class, be it the effect's own or one that it inherits from."""
    return {kind: effect for effect in reversed(effects) for kind in type(effect).__mro__ if issubclass(kind, Effect)}
