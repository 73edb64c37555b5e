"""What the normal bot does with its cards outside fights."""

from game.bots.common import outfit, trading
from game.bots.common.outlook import LIKELY_LEVEL, Outlook
from game.bots.common.worth import card_worth, spite
from game.rules.cardplay.cards import Curse, Gear, OneShot, Trick
from game.rules.cardplay.curses import LiftCurses
from game.rules.core.actions import Action, Buy, Done, Give, Lay, OnHero, Pick, Play
from game.rules.core.data import CardId, Seat
from game.rules.effects.effect import Effect
from game.rules.effects.on_heroes import Collect, Gold, Heal, HealNearby, Levels
from game.rules.effects.on_possessions import Steal
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import ranks

HURT = 2
"""The hearts at which a cure is worth using."""
ONE_SHOTS_KEPT = 4
WORRYING_LEVEL = 7
WORTH_A_LEVEL = 3.5
SAVED_FOR_THE_BOSS = 3


def tidy_up(look: Outlook) -> Action | None:
    upkeep = outfit.improvement(look) or _windfall(look) or heal(look, at_or_below=HURT)
    return upkeep or (trading.proposal(look) if look.view.active == look.seat else None) or purchase(look)


def heal(look: Outlook, at_or_below: int) -> Action | None:
    """A cure for the bot or an ally whose health is low, and any cure for a curse."""
    heroes = look.view.heroes
    if not (look.view.cooperative or look.me.curses or look.me.health <= at_or_below):
        return None
    friends = [look.seat, *look.others] if look.view.cooperative else [look.seat]
    for seat in sorted(friends, key=lambda seat: heroes[seat].health):
        cures = look.uses(LiftCurses) if heroes[seat].curses else []
        for cure in cures + look.uses(Heal) if heroes[seat].health <= at_or_below else cures:
            if cure.target == OnHero(seat):
                return cure
    return next(iter(look.plays(HealNearby)), None) if look.me.health <= at_or_below else None


def steal(look: Outlook) -> Action | None:
    """A theft to try, if there is no level to lose or the prize is worth one. No prize is worth level 10."""
    for attempt in look.invocations(Steal) if look.me.level < TOP_LEVEL else ():
        assert isinstance(attempt.target, OnHero)
        loot = (card_worth(look.view, look.seat, card) for card in look.view.heroes[attempt.target.seat].carried)
        if max(loot) >= (1 if look.me.level == 1 else WORTH_A_LEVEL):
            return attempt
    return None


def curse_leader(look: Outlook, even_early: bool = False) -> Play | None:
    """A curse for a leader who is near winning.

    Before then, with `even_early`, a curse that must go anyway is for whoever last crossed the bot.
    """
    if not look.plays_of(Curse):
        return None
    highest = max([hero.level for hero in look.view.heroes])
    if not (even_early or highest >= WORRYING_LEVEL) or (leader := look.leader) is None:
        return None
    level = look.view.heroes[leader].level
    if level >= WORRYING_LEVEL and level >= look.me.level:
        return curse(look, leader, spare_only=True)
    if not even_early:
        return None
    resented = [seat for seat in look.me.crossed_by if seat in look.others]
    return curse(look, resented[-1] if resented else leader, spare_only=True)


def curse(look: Outlook, victim: Seat, spare_only: bool = False) -> Play | None:
    """A curse that would bite this victim. `spare_only` keeps back those that could spoil a Boss fight."""
    target = OnHero(victim)
    for play in look.plays_of(Curse):
        if play.target == target:
            design = look.view.world.card_as(play.card, Curse)
            saved = spare_only and spite(design) >= SAVED_FOR_THE_BOSS and not _now_or_never(look, play.card, victim)
            if not saved and look.view.would_bite(play.card, victim):
                return play
    return None


def _now_or_never(look: Outlook, card: CardId, victim: Seat) -> bool:
    """Whether a curse would take the top level from a rival, which it cannot do once they call Quest's Boss (Q32)."""
    safe_by_then = not look.view.box.tuning.levels_lost_to_boss
    return safe_by_then and look.view.heroes[victim].level == TOP_LEVEL and look.effect(card, Levels) is not None


def give_away(look: Outlook) -> Action:
    """Give the least useful card as charity or as a Big item too many, after laying or playing whatever can be."""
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
    used, design = look.view.in_use(look.seat), look.view.box.card
    return [card for card in look.me.carried + look.me.hand if card not in used and isinstance(design(card), Gear)]


def divide_loot(look: Outlook) -> Action:
    return max(
        look.options(Give), key=lambda give: card_worth(look.view, look.seat if give.to is None else give.to, give.card)
    )


def gold_cards(look: Outlook) -> list[Play]:
    return _tricks(look, Gold) + _tricks(look, Collect)


def _windfall(look: Outlook) -> Action | None:
    if look.plays_of(Trick):
        if (levels := _tricks(look, Levels)) and (look.me.level >= TOP_LEVEL - 3 or look.straggler is None):
            return levels[0]
        if gold := gold_cards(look):
            return gold[0]
    powers = look.invocations(Gold) if LIKELY_LEVEL <= look.me.level < TOP_LEVEL - 1 else []
    return powers[0] if powers else None


def _tricks(look: Outlook, kind: type[Effect]) -> list[Play]:
    return [play for play in look.plays_of(Trick) if look.effect(play.card, kind)]


def _wants_levels(look: Outlook) -> bool:
    """Whether to buy. An early level only brings on higher ranks (Q40), and one ahead of the party wakes hunters."""
    late = ranks.of_hero(look.me.level) == ranks.HIGHEST
    if not look.view.box.tuning.ranks:
        return late or look.straggler is None
    lead = look.me.level - max((look.view.heroes[seat].level for seat in look.others), default=0)
    ahead = lead > 0 or (lead == 0 and len(look.others) > 1)  # Of two who are level, one has to go first.
    return late and not (ahead and look.view.cooperative)


def purchase(look: Outlook) -> Buy | None:
    """Levels that are worth having now, and cost nothing that would be missed."""
    if not ((buys := look.options(Buy)) and _wants_levels(look)):
        return None
    unwanted = spares(look)
    one_shots = {card for card in look.me.hand + look.me.carried if isinstance(look.view.card(card), OneShot)}
    for buy in buys:
        missed = set(buy.items).difference(unwanted)
        if not missed or (missed <= one_shots and len(one_shots - missed) >= ONE_SHOTS_KEPT):
            return buy
    return None
