"""What the normal bot does with its cards outside fights."""

from game.bots import outfit
from game.bots.outlook import Outlook
from game.bots.worth import card_worth
from game.rules.actions import Action, Buy, Done, Give, Lay, OnHero, Pick, Play
from game.rules.cards import Curse, Gear, OneShot, Trick
from game.rules.curses import LiftCurses
from game.rules.data import CardId
from game.rules.effects.on_heroes import Gold, Heal, Levels

ONE_SHOTS_KEPT = 4
WORRYING_LEVEL = 7


def tidy_up(look: Outlook) -> Action | None:
    return outfit.improvement(look.view, look.legal) or _windfall(look) or heal(look, at_or_below=2) or _buy(look)


def heal(look: Outlook, at_or_below: int) -> Play | None:
    """The smallest cure, once health is low; and any cure for a curse."""
    me = OnHero(look.seat)
    if soap := [play for play in look.plays(LiftCurses) if play.target == me]:
        return soap[0]
    cures = [play for play in look.plays(Heal) if play.target == me] if look.me.health <= at_or_below else []
    return min(cures, key=lambda play: card_worth(look.view, look.seat, play.card), default=None)


def curse_leader(look: Outlook, even_early: bool = False) -> Play | None:
    leader = look.leader
    if leader is None:
        return None
    level = look.view.heroes[leader].level
    if not even_early and (level < WORRYING_LEVEL or level < look.me.level):
        return None
    for play in look.options(Play):
        if play.target == OnHero(leader) and isinstance(look.view.card(play.card), Curse):
            then = look.view.after(play)
            if then is None or then.heroes[leader] != look.view.heroes[leader]:
                return play
    return None


def give_away(look: Outlook) -> Action:
    """Charity, or a Big item too many. Before that, whatever can be carried or played is."""
    if look.view.excess_cards(look.seat):
        pockets = [lay for lay in look.options(Lay) if isinstance(look.view.card(lay.card), OneShot | Gear)]
        if use := pockets[0] if pockets else curse_leader(look, even_early=True):
            return use
    return min(look.options(Give), key=lambda give: card_worth(look.view, look.seat, give.card))


def pick(look: Outlook, best: bool) -> Pick:
    sign = 1 if best else -1
    return max(look.options(Pick), key=lambda choice: sign * card_worth(look.view, look.seat, choice.card))


def sell_spares(look: Outlook) -> Action:
    unwanted = spares(look)
    return next((sale for sale in look.options(Pick) if sale.card in unwanted), Done())


def spares(look: Outlook) -> list[CardId]:
    used = look.view.in_use(look.seat)
    own = look.me.carried + look.me.hand
    return [card for card in own if isinstance(look.view.card(card), Gear) and card not in used]


def _windfall(look: Outlook) -> Play | None:
    gains = look.plays(Levels) + look.plays(Gold)
    return next((play for play in gains if isinstance(look.view.card(play.card), Trick)), None)


def _buy(look: Outlook) -> Buy | None:
    for purchase in look.options(Buy):
        one_shots = sum(isinstance(look.view.card(card), OneShot) for card in look.me.hand + look.me.carried)
        missed = set(purchase.items).difference(spares(look))
        if all(isinstance(look.view.card(card), OneShot) for card in missed) and (
            not missed or one_shots - len(missed) >= ONE_SHOTS_KEPT
        ):
            return purchase
    return None
