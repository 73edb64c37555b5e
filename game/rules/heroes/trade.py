"""Trades and gifts (R20, R29, Q14)."""

from game.rules.core import action_limits
from game.rules.core.actions import Action, Agree, Goods, Pass, Propose
from game.rules.core.data import Seat, Tagged
from game.rules.core.events import TradeAnswered, TradeProposed
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.heroes import gear, stats
from game.rules.heroes.counters import change_gold

SMALL_GIFT = 100
_NOTHING = Goods()


def partner_refusal(world: World, seat: Seat, other: Seat) -> Refusal | None:
    battle = world.state.battle
    if other == seat or other not in world.living():
        return Refusal.BAD_OFFER
    if refusal := world.rules.trade_refusal(world):
        return refusal
    if battle and (seat in battle.heroes or other in battle.heroes):
        return Refusal.IN_A_FIGHT
    return action_limits.refusal(world, seat) if world.rules.in_reach(world, seat, other) else Refusal.OUT_OF_REACH


def goods_refusal(world: World, seat: Seat, goods: Goods) -> Refusal | None:
    """Why a hero cannot give these goods. Only carried items change hands, never cards in a hand."""
    hero = world.heroes[seat]
    if goods.gold < 0:
        return Refusal.BAD_OFFER
    if goods.items and len(set(hero.carried).intersection(goods.items)) != len(goods.items):
        return Refusal.NOT_YOURS
    return Refusal.NOT_ENOUGH_GOLD if goods.gold > hero.gold else None


def refusal(world: World, seat: Seat, trade: Propose) -> Refusal | None:
    return (
        partner_refusal(world, seat, trade.to)
        or goods_refusal(world, seat, trade.give)
        or goods_refusal(world, trade.to, trade.take)
        or _terms_refusal(trade.give, trade.take)
    )


def _terms_refusal(give: Goods, take: Goods) -> Refusal | None:
    return Refusal.NOTHING_TO_DO if give == take == _NOTHING else None


def choices(world: World, seat: Seat) -> list[Choice]:
    """A small gift for each neighbour, when there is no fight. Trades are drafted freely, so no others are listed."""
    listed: list[Choice] = []
    if neighbours := world.rules.those_in_reach(world, seat, world.living(but=(seat,))):
        gift = _small_gift(world, seat)
        refused = action_limits.refusal(world, seat) or _terms_refusal(gift, _NOTHING)
        for other in neighbours:
            listed.append((Propose(other, gift), refused))
    return listed


def _small_gift(world: World, seat: Seat) -> Goods:
    hero = world.heroes[seat]
    used = stats.in_use(world, seat) if hero.carried else {}
    for card in hero.carried:
        if card not in used:
            return Goods(0, (card,))
    return Goods(min(hero.gold, SMALL_GIFT))


def propose(world: World, seat: Seat, trade: Propose) -> None:
    action_limits.count(world, seat)
    world.heroes[seat].approached += (trade.to,)
    world.push(Trading(seat, trade))
    world.emit(TradeProposed(seat, trade.to, trade.give, trade.take))


class Trading(Step, Tagged):
    """Agree, refuse, or answer with a trade of one's own."""

    seat: Seat
    trade: Propose

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.trade.to,)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [(Agree(self.trade.give, self.trade.take), None), (Pass(), None)]

    def refusal(self, world: World, seat: Seat, action: Action) -> Refusal | None:
        if isinstance(action, Propose) and action.to == self.seat:
            return refusal(world, seat, action)
        return super().refusal(world, seat, action)

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if type(action) is Propose:
            propose(world, seat, action)
            return
        agreed = type(action) is Agree
        world.emit(TradeAnswered(seat, agreed))
        if agreed:
            hand_over(world, self.seat, seat, self.trade.give, "trade")
            hand_over(world, seat, self.seat, self.trade.take, "trade")


def hand_over(world: World, seat: Seat, to: Seat, goods: Goods, cause: str) -> None:
    """Move goods to another hero, as far as the giver still has them."""
    giver = world.heroes[seat]
    if gold := min(goods.gold, giver.gold):
        change_gold(world, seat, -gold, cause)
        change_gold(world, to, gold, cause)
    for card in goods.items:
        if card in giver.carried:
            gear.hand_over(world, seat, to, card, cause)
