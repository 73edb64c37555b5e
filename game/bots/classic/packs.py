"""How the normal bot uses the optional packs: Portals, Steeds, Favours and the Grimoire."""

from game.bots.common.outlook import Outlook
from game.bots.common.worth import card_worth, gear_worth, spite, zone_worth
from game.rules.cardplay import coveted_items
from game.rules.cardplay.cards import Companion, Curse, MonsterCard
from game.rules.cardplay.coveted_items import PRICE_IN_CARDS
from game.rules.cardplay.curses import LiftCurses
from game.rules.classic.board import FAVOUR
from game.rules.classic.steeds import Provoke
from game.rules.classic.survey import CardSurvey
from game.rules.classic.turn import WindingDown
from game.rules.core.actions import Action, Claim, Discard, OnHero, Play
from game.rules.core.data import CardId
from game.rules.grid.zones import OpenPortal
from game.rules.heroes import belongings
from game.rules.heroes.counters import TOP_LEVEL

WORTH_THE_BOOK = 2.3
"""The worth below which three cards are a fair price for a book that may not stay."""
WELL_BEHIND = 2


def chores(look: Outlook) -> Action | None:
    plans = _curse_for_the_book, _pay_for_the_book, _change_companion, _fight_a_steed, _portal, _earn_a_favour
    return next(filter(None, (plan(look) for plan in plans)), None)


def _curse_for_the_book(look: Outlook) -> Play | None:
    holders = [OnHero(seat) for seat in look.others if coveted_items.prizes(look.view.world, seat)]
    curses = {
        play: spite(design)
        for play in look.options(Play)
        if play.target in holders and isinstance(design := look.view.card(play.card), Curse)
    }
    return min(curses, key=curses.__getitem__, default=None)


def _pay_for_the_book(look: Outlook) -> Claim | None:
    """A claim on the Grimoire, if one is worth its price.

    It pays with cards that it can spare, while a fight may still come; with a level, only to disarm a rival about to
    win.
    """
    view = look.view
    for claim in look.options(Claim):
        if claim.price == "cards":
            cost = sum(sorted(card_worth(view, look.seat, card) for card in look.me.hand)[:PRICE_IN_CARDS])
            if cost < WORTH_THE_BOOK and (not isinstance(view.step, WindingDown) or view.excess_cards(look.seat)):
                return claim
        else:
            holder = next(hero for hero in view.heroes if claim.card in hero.carried)
            about_to_win = holder.level >= TOP_LEVEL - (not view.rules.has_boss)
            if about_to_win and look.me.level <= holder.level - WELL_BEHIND:
                return claim
    return None


def _change_companion(look: Outlook) -> Play | Discard | None:
    """Get rid of a companion for a better one. A Steed waits for the end of the turn, in case it can be fought."""
    view = look.view
    for card in look.me.hand + look.me.carried:
        new = view.card(card)
        if isinstance(new, Companion) and (old := belongings.companion(view.world, look.seat, new.kind)):
            gain = gear_worth(view, look.seat, new) - gear_worth(view, look.seat, view.world.card_as(old, Companion))
            if gain > 0 and (new.kind == "hireling" or isinstance(view.step, WindingDown)):
                return _fight_if_sure(look, old) or Discard(old)
    return None


def _fight_a_steed(look: Outlook) -> Play | None:
    """A sure fight with a Steed: one not ridden, one whose loot repays its bonus, or any for the winning level."""
    view, used = look.view, look.view.in_use(look.seat)
    wins = look.me.level == TOP_LEVEL - 1 and not view.rules.has_boss

    def expendable(steed: CardId) -> bool:
        provoke = look.effect(steed, Provoke)
        monster = provoke.monster(view.world) if provoke else None
        loot = view.world.card_as(monster, MonsterCard).treasure if monster else 0
        return wins or steed not in used or (look.me.level < TOP_LEVEL and loot >= used[steed].bonus)

    steeds = filter(expendable, (play.card for play in look.plays(Provoke)))
    return next(filter(None, (_fight_if_sure(look, steed) for steed in steeds)), None)


def _fight_if_sure(look: Outlook, steed: CardId) -> Play | None:
    view, provoke = look.view, look.effect(steed, Provoke)
    monster = provoke.monster(view.world) if provoke and Play(steed) in look.legal else None
    if monster is None:
        return None
    sums = CardSurvey(view).weigh_card(look.seat, monster, look.me.at)
    ridden = view.in_use(look.seat).get(steed)
    return Play(steed) if sums.margin + sums.wins_ties > (ridden.bonus if ridden else 0) else None


def _portal(look: Outlook) -> Play | None:
    """A Portal to play against a zone's rule that hurts, or against an idle one rather than give the Portal away."""
    portals = look.plays(OpenPortal)
    if not portals:
        return None
    worth = zone_worth(look.view, look.seat, look.me.at)
    return portals[0] if worth < 0 or (worth == 0 and look.view.excess_cards(look.seat)) else None


def portal_out_of_trouble(look: Outlook) -> Play | None:
    """A Portal to play in a fight that is lost as it stands, where any other rule is worth a try."""
    return next(iter(look.plays(OpenPortal)), None)


def _earn_a_favour(look: Outlook) -> Play | None:
    """Lift the curse of a rival who is no threat."""
    if FAVOUR not in look.view.decks:
        return None
    behind = [OnHero(seat) for seat in look.others if look.view.heroes[seat].level < look.me.level]
    return next((play for play in look.plays(LiftCurses) if play.target in behind), None)
