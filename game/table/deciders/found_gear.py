"""The gear that is seen to for a person with no question. It never lowers their strength, nor takes a race or class.

What comes out of turn is put on if it is better, and a hand that is too full is packed if that loses nothing. Among
allies all new gear is put on or packed, and a present is taken. On a rival's own turn the Equip button does it.
"""

from game.rules.cardplay.cards import Gear, Item, OneShot
from game.rules.core.actions import Action, Agree, Goods, Propose
from game.rules.core.data import CardId, Seat
from game.rules.core.world import World
from game.rules.game import Game
from game.rules.heroes import charity, stats
from game.rules.heroes.charity import Charity
from game.rules.heroes.hands import Receive, is_fresh
from game.rules.heroes.trade import Trading
from game.rules.quest.turn import Turn
from game.table import wardrobe


class FoundGear:
    """One hero's. Each card is seen to once, so whatever its owner then does with it stands."""

    def __init__(self) -> None:
        self._known: set[CardId] = set()
        self._has_looked = False
        self._steps: list[Action] = []

    def look(self, game: Game, seat: Seat) -> None:
        """Take stock, the first time. What a hero has on sitting down is as they left it, unless it is fresh."""
        if not self._has_looked:
            hero, self._has_looked = game.world.heroes[seat], True
            self._known = {card for card in hero.hand + hero.carried if not is_fresh(hero, card)}

    def action(self, game: Game, seat: Seat, seen: frozenset[CardId] | None) -> Action | None:
        """The next thing to do. Of a hidden hand, only the cards that all have `seen` are touched."""
        world, step = game.world, game.step
        self.look(game, seat)
        if world.rules.cooperative and isinstance(step, Trading) and _is_a_present(world, step.trade):
            return Agree(step.trade.give, step.trade.take) if seat == step.trade.to else None
        if seat not in game.waiting or world.state.battle or not isinstance(step, Turn | Receive | Charity):
            return None
        if not (self._steps and game.why_not(seat, self._steps[0]) is None):
            self._steps = [*self._plan(game, seat, seen)]
        return next(iter(self._steps), None)

    def _plan(self, game: Game, seat: Seat, seen: frozenset[CardId] | None) -> tuple[Action, ...]:
        world, hero = game.world, game.world.heroes[seat]
        if isinstance(game.step, Charity):
            return _packing(game, seat) if seen is None else ()
        if world.rules.cooperative:
            new = [card for card in hero.hand + hero.carried if card not in self._known]
            self._known.update(new)
        elif isinstance(game.step, Receive):
            new = [card for card in hero.hand if is_fresh(hero, card) and (seen is None or card in seen)]
        else:
            return ()
        return putting_on(game, seat, new).steps if any(isinstance(world.card(it), Gear) for it in new) else ()

    def note(self, action: Action) -> None:
        self._steps = self._steps[1:] if self._steps[:1] == [action] else []


def putting_on(game: Game, seat: Seat, new: list[CardId]) -> wardrobe.Fitting:
    """What is done with new cards. A rival's spare gear stays in the hand, where it is safe from thieves."""
    world, carried = game.world, game.world.heroes[seat].carried
    held = [card for card in new if card not in carried and isinstance(world.card(card), Gear)]
    laid = wardrobe.advised(game, seat, held, spares=world.rules.cooperative)
    return wardrobe.try_on(game, seat, [*laid, *(card for card in new if card in carried)])


def _packing(game: Game, seat: Seat) -> tuple[Action, ...]:
    """The steps that bring a hand down to its limit by the backpack alone, if any do."""
    world, hand = game.world, game.world.heroes[seat].hand
    items, excess = [card for card in hand if isinstance(world.card(card), Item)], charity.excess(world, seat)
    if len(items) < excess:
        return ()
    cards = [*wardrobe.advised(game, seat, items), *(card for card in items if isinstance(world.card(card), OneShot))]
    steps, then = wardrobe.try_on(game, seat, cards[:excess])
    return () if then.excess_cards(seat) or then.strength(seat) < stats.strength(world, seat) else steps


def _is_a_present(world: World, trade: Propose) -> bool:
    """Whether a trade asks for nothing, and holds no Big item, which could be one too many."""
    big = any(isinstance(it := world.card(card), Gear) and it.big for card in trade.give.items)
    return trade.take == Goods() and not big
