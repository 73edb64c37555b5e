"""What the normal bot asks and pays for help, and for staying out of a fight. Values are in gold."""

from msgspec.structs import replace

from game.bots.common.outlook import Outlook
from game.bots.common.worth import GOLD_A_POINT, goods_worth
from game.rules.classic.board import FAVOUR
from game.rules.core.actions import Accept, Action, AskHelp, Bribe, Counter, Hire, Join, Offer, Pass
from game.rules.core.data import Seat
from game.rules.effects.on_fights import CallFromAfar
from game.rules.fight.help import Hiring
from game.rules.heroes.counters import TOP_LEVEL

WORTH_A_TRY = 0.45
NEEDS_NO_HELP = 0.7
"""The odds at which an ally saves their one help for another fight (Q44)."""
FRAIL = 2
NOTICEABLE = 0.12
TREASURE = 350
LEVEL = 800
DEFEAT = 350
PROFIT = 100
BIG_PRIZE = 3
A_GRUDGE = 150
"""What is added to the price of help for each time that the fighter has crossed the bot."""


def must_stop(look: Outlook) -> bool:
    """Whether the fighter is a rival near enough to winning to be worth a card."""
    battle = look.battle
    level = look.view.heroes[battle.fighter].level
    far_ahead = level >= max(5, look.me.level + 3) and battle.fighter == look.leader
    return not look.view.cooperative and (decisive(look) or far_ahead)


def worth_a_spare_card(look: Outlook) -> bool:
    """Whether the fighter leads the race or has crossed the bot, which has a card that charity would otherwise take."""
    fighter = look.battle.fighter
    leads = look.view.heroes[fighter].level > look.me.level and fighter == look.leader
    return (leads or fighter in look.me.crossed_by) and look.view.excess_cards(look.seat) > 0


def regrets_helping(look: Outlook) -> bool:
    """Whether the bot is the helper in a fight that has since become a rival's way to level 10."""
    return (
        not look.view.cooperative
        and look.seat in look.battle.helpers
        and decisive(look)
        and not tops_out(look, look.seat)
    )


def decisive(look: Outlook) -> bool:
    """Whether the fight could give its fighter level 10, or the game."""
    battle, view = look.battle, look.view
    if battle.boss or (battle.helpers and any(tops_out(look, helper) for helper in battle.helpers)):
        return True
    foes, wanted = battle.foes + battle.slain, TOP_LEVEL - view.heroes[battle.fighter].level
    if not 0 < wanted <= 2 * len(foes):
        return False
    return wanted <= sum(1 + view.monster_design(view.monster(foe)).formidable for foe in foes)


def seek_help(look: Outlook, odds: float) -> Action | None:
    view, battle = look.view, look.battle
    if battle.boss or battle.helpers:
        return None
    asks = [it for it in look.options(AskHelp) if view.cooperative or it.offer.picks or it.offer.gold >= 2 * PROFIT]
    ask = asks[0] if asks and not battle.offers else None
    call = next(iter(look.plays(CallFromAfar)), None) if view.cooperative or not decisive(look) else None
    if not (ask or call):
        return None
    near = view.helpers_in_reach()
    if any(tops_out(look, seat) for seat in near) and not decisive(look):
        return None

    def useful(seat: Seat) -> bool:
        return float(view.score(with_helper=seat).odds) >= max(WORTH_A_TRY, odds + 2 * NOTICEABLE)

    if any(map(useful, near)):
        return ask
    return call if call and any(map(useful, look.others)) else None


def fee(look: Outlook, offer: Offer, odds: float, treasure: int) -> float:
    """What an offer is worth, in gold. Gold and items are paid whatever happens, and loot only on a win."""
    picks = sum(pick <= treasure for pick in offer.picks)
    return GOLD_A_POINT * goods_worth(look.view, look.seat, offer) + odds * TREASURE * picks


def earns_a_level(look: Outlook) -> bool:
    return _helpers_levels(look, look.seat) > 0 and (look.me.level < TOP_LEVEL - 1 or tops_out(look, look.seat))


def _helpers_levels(look: Outlook, helper: Seat) -> int:
    view = look.view
    foes = [view.monster_design(view.monster(foe)) for foe in look.battle.foes]
    return view.rules.kill_levels(view.world, replace(look.battle, helpers=(helper,)), foes)[helper]


def tops_out(look: Outlook, helper: Seat) -> bool:
    """Whether helping would take that hero to level 10 (C3)."""
    allowed = "help" in look.view.rules.top_level_causes
    return allowed and 0 < TOP_LEVEL - look.view.heroes[helper].level <= _helpers_levels(look, helper)


def for_the_game(look: Outlook) -> bool:
    """Whether winning the fight ends the game. A fighter who is cursed below level 10 cannot win by the Boss (Q32)."""
    if look.view.rules.has_boss:
        return look.battle.boss and look.view.heroes[look.battle.fighter].level == TOP_LEVEL
    return decisive(look)


def _envy(look: Outlook) -> float:
    """What the fighter's gain costs the bot, as a share of it. It is a race, so the front runner's costs most."""
    levels = [hero.level for hero in look.view.heroes]
    theirs = levels[look.battle.fighter]
    return (theirs >= look.me.level) * (1 + (theirs == max(levels))) / len(levels)


def bid(look: Outlook) -> Action:
    """Accept what pays; failing that, name the lowest price that would."""
    if tops_out(look, look.seat) and look.view.tally(with_helper=look.seat).odds == 1:
        return look.options(Accept)[0]
    if must_stop(look):
        return Pass()
    sums = look.view.tally(with_helper=look.seat)
    odds = float(sums.odds)
    risk = (1 - odds) * DEFEAT * (4 if look.me.health <= 2 else 1)
    favour = (odds - float(look.view.score().odds)) * LEVEL * _envy(look)
    needed = risk + PROFIT + favour - odds * LEVEL * earns_a_level(look)
    needed += A_GRUDGE * look.me.crossed_by.count(look.battle.fighter)
    needed -= odds * TREASURE * (FAVOUR in look.view.decks)

    def pay(answer: Accept | Counter) -> float:
        return fee(look, answer.offer, odds, sums.treasure)

    if pay(accept := look.options(Accept)[0]) > needed:
        return accept
    return min((counter for counter in look.options(Counter) if pay(counter) > needed), key=pay, default=Pass())


def hire(look: Outlook, step: Hiring) -> Action:
    def value(choice: Action) -> float:
        helper = choice.seat if isinstance(choice, Hire) else None
        sums = look.view.tally(helper)
        odds = float(sums.odds)
        price = 0 if helper is None else fee(look, step.price(helper), odds, sums.treasure)
        return odds * (LEVEL + TREASURE * sums.treasure) - (1 - odds) * 2 * DEFEAT - price

    return max(look.legal, key=value)


def join(look: Outlook) -> Action:
    """Join an ally's fight where that matters, unless a stronger ally is about to or the cause is lost."""
    view = look.view
    if look.battle.boss:
        return Join()
    alone, together = float(view.foresee().sums.odds), float(view.foresee(None, None, look.seat).sums.odds)
    if alone >= NEEDS_NO_HELP and not earns_a_level(look):
        return Pass()
    others = (seat for seat in view.waiting if seat != look.seat)
    outdone = any(view.foresee(None, None, seat).sums.odds > together + NOTICEABLE for seat in others)
    worthwhile = together > alone + NOTICEABLE or (earns_a_level(look) and together >= alone)
    frail = all(hero.health <= FRAIL for hero in view.heroes)  # One defeat could then end the game (Q29).
    safe_enough = together >= (0.7 if look.me.health == 1 or frail else 0.35)
    return Join() if worthwhile and safe_enough and not outdone else Pass()


def bribe(look: Outlook) -> Action | None:
    """A bribe for the rival with the most cards, if the bot is a front runner with a rich fight in hand."""
    view = look.view
    bribes = look.options(Bribe)
    if not bribes or look.me.approached or decisive(look) or view.tally().treasure < BIG_PRIZE:
        return None
    rival = max(bribes, key=lambda it: len(view.heroes[it.to].hand))
    resented = look.me.level >= max(5, view.heroes[rival.to].level + 3)
    return rival if resented and rival.offer.gold else None


def weigh_bribe(look: Outlook) -> Action:
    accept = look.options(Accept)[0]
    price = 2 * PROFIT if must_stop(look) else 1
    return accept if not decisive(look) and fee(look, accept.offer, 0, 0) >= price else Pass()
