"""How the hard bot bargains in fights: it helps for loot, and pays for help with gold and junk."""

from game.bots.common import bargaining
from game.bots.common.outlook import Outlook
from game.bots.common.worth import GOLD_A_POINT, card_worth
from game.bots.hard.judgement import A_DEFEAT, A_DEFEAT_ON_THE_LAST_HEART, A_TREASURE
from game.bots.hard.values import holding_worth, scale_of
from game.rules.core.actions import Accept, Action, AskHelp, Counter, Hire, Offer, Pass
from game.rules.core.data import Seat
from game.rules.fight.help import Bids, Hiring

A_GOOD_FEE = 600
"""What the bot offers for help, in gold at the usual prices."""
ROOM_TO_HAGGLE = 0.85
"""The most that the bot asks, as a share of what its help is worth to the fighter."""
OTHERS_REFUSE = 0.5
"""How often a fighter whom another could help is left to lose all the same."""
WORTH_HELPING = 0.3
JUNK = 1.0


def sweetened(look: Outlook, ask: AskHelp) -> AskHelp:
    gold = min(look.me.gold, A_GOOD_FEE)
    junk = [card for card in look.me.carried if holding_worth(look.view, look.seat, card) < JUNK]
    dearest = sorted(junk, key=lambda card: card_worth(look.view, look.seat, card))[-1:]
    better = AskHelp(Offer(gold, tuple(dearest) if gold < A_GOOD_FEE else ()))
    enough = better.offer.items or gold >= 2 * bargaining.PROFIT
    return better if enough and look.view.why_not(better) is None else ask


def bid(look: Outlook, sound: Action) -> Action:
    """Answer a call for help: all that the fighter may pay if nobody else bids, or else the least that is worth it."""
    view = look.view
    if bargaining.must_stop(look) or bargaining.tops_out(look, look.seat):
        return sound
    alone, sums = float(view.tally().odds), view.tally(look.seat)
    odds = float(sums.odds)
    rescue = (odds - alone) * (scale_of(view.rules).level + A_DEFEAT + A_TREASURE * sums.treasure)
    rivalled = any(view.tally(seat).odds >= odds - bargaining.NOTICEABLE for seat in _bidders(look))
    rescue *= OTHERS_REFUSE if rivalled else 1
    own_level = odds * scale_of(view.rules).level * bargaining.earns_a_level(look)
    grudge = bargaining.A_GRUDGE / GOLD_A_POINT * look.me.crossed_by.count(look.battle.fighter)
    cost = (1 - odds) * _defeat(look) + grudge - own_level + rescue / len(look.others)
    most = (
        ROOM_TO_HAGGLE
        * (odds - alone)
        * (bargaining.LEVEL + bargaining.TREASURE * sums.treasure + 2 * bargaining.DEFEAT)
    )

    def pay(answer: Accept | Counter) -> float:
        return _points(look, answer.offer, odds, sums.treasure) * (1 + 1 / len(look.others))

    answers: list[Accept | Counter] = [*look.options(Accept)]
    answers += [it for it in look.options(Counter) if bargaining.fee(look, it.offer, odds, sums.treasure) <= most]
    paying = [answer for answer in answers if pay(answer) - cost > WORTH_HELPING]
    return (min if rivalled else max)(paying, key=pay) if paying else Pass()


def _bidders(look: Outlook) -> list[Seat]:
    step = look.view.step
    assert isinstance(step, Bids)
    return [seat for seat in (*step.asked, *(bid.seat for bid in step.bids)) if seat != look.seat]


def hire(look: Outlook, step: Hiring) -> Action:
    def value(choice: Action) -> float:
        helper = choice.seat if isinstance(choice, Hire) else None
        sums = look.view.tally(helper)
        odds = float(sums.odds)
        fee = 0 if helper is None else _points(look, step.price(helper), odds, sums.treasure)
        prize = scale_of(look.view.rules).level + A_TREASURE * sums.treasure
        return odds * prize - (1 - odds) * _defeat(look) - fee * (1 + 1 / len(look.others))

    return max(look.legal, key=value)


def _points(look: Outlook, offer: Offer, odds: float, treasure: int) -> float:
    items = sum(holding_worth(look.view, look.seat, card) for card in offer.items)
    return (
        offer.gold * scale_of(look.view.rules).gold
        + items
        + odds * A_TREASURE * sum(pick <= treasure for pick in offer.picks)
    )


def _defeat(look: Outlook) -> float:
    return A_DEFEAT_ON_THE_LAST_HEART if look.me.health == 1 else A_DEFEAT
