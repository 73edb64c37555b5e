"""What winning or losing a fight would mean, in words."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple, TypeGuard

from game.rules.cardplay.cards import Playable
from game.rules.cardplay.playing import is_curse_on_hero
from game.rules.core.actions import Goods, Offer
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Battle
from game.rules.effects.effect import Effect
from game.rules.effects.on_heroes import Gold, Hurt, Levels
from game.rules.effects.on_possessions import LoseCards, LoseItem, LoseRole
from game.rules.fight.fleeing import ESCAPE_ON
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.stakes import Chase, Defeat, Prize, Toll
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.coop.threats import Muster
from game.rules.quest.events import CrownBroken, DoomChanged, DuelEnded
from game.text.cards.effects import effects_text
from game.text.language import _, listed, ngettext, npgettext, percent, pgettext, signed
from game.text.names import Names, comma_list, gold_text
from game.text.play.decisions import is_duel, offer_text
from game.text.play.forecasts import doubt_text

Tone = Literal["prize", "cost", "danger", "plain"]
_SAFE = Fraction(4, 5)
"""The odds from which an ordinary flight is too remote to tell of."""


class StakeLine(NamedTuple):
    words: str
    tone: Tone = "plain"
    rank: int = 0
    """How readily the line is left out: where space is short, the highest ranks go first."""
    icon: str = ""
    cause: str = ""
    """The card or room whose picture stands in place of the icon."""


def fight_lines(names: Names, helper: Seat | None = None) -> list[StakeLine]:
    """The stakes of a fight before its result. `helper` is a hero who is thinking of joining."""
    view, battle = names.view, names.view.battle
    assert battle is not None
    heroes = battle.heroes + (() if helper is None else (helper,))
    lines = [*_threat_lines(names, helper), *_prize_lines(view.prize(helper), battle, names)]
    if view.tally(helper).odds < 1 or (battle.foes and battle.stage == "open"):
        subject = view.seat if view.seat is not None and view.seat in heroes else battle.fighter
        lines += _cost_lines({seat: view.defeat(seat) for seat in heroes}, subject, names)
    return lines + list(_debt_lines(battle, names))


def brief_lines(names: Names, helper: Seat | None, whole: list[StakeLine]) -> tuple[list[StakeLine], list[StakeLine]]:
    """What a win and what a loss would bring, in a few words each, with the warnings among the `whole` of them.

    Surprises rank first. What a loss leads to ranks higher when a loss is likely.
    """
    view, battle = names.view, names.view.battle
    assert battle is not None
    prize, helping = view.prize(helper), view.seat is not None and view.seat in (*battle.heroes, helper)
    gains = [_brief_victory(prize.winners, names)] if prize.winners else [*_brief_prize(prize, names)]
    losses: list[StakeLine] = []
    if (odds := view.tally(helper).odds) < 1:
        defeat = view.defeat(view.seat if helping and view.seat is not None else battle.fighter)
        losses += [] if _ends_the_game(defeat, names) else _brief_cost(defeat, odds, names)
    return gains, losses + [line for line in whole if line.tone == "danger"]


def bidders_lines(names: Names) -> tuple[list[StakeLine], list[StakeLine]]:
    """The brief stakes while rivals bid: of the fight as it stands, and with what a helper would risk ranked first."""
    gains, losses = brief_lines(names, None, fight_lines(names))
    return gains, [it._replace(rank=min(it.rank, 2 if it.icon else 1)) if it.tone == "cost" else it for it in losses]


def helpers_risk(helper: Seat, names: Names) -> list[str]:
    """What a lost fight would cost a hero who joined it, however good the odds: rivals may yet spoil them."""
    defeat, hero = names.view.defeat(helper), names.hero(helper)
    if defeat.toll.fatal:
        return [ngettext("{heroes} would die!", "{heroes} would die!", 1).format(heroes=hero)]
    costs = [line.words for line in _brief_cost(defeat, Fraction(0), names) if line.tone != "plain"]
    death = ngettext("If caught, {heroes} dies!", "If caught, {heroes} die!", 1).format(heroes=hero)
    return costs + [death] * defeat.may_kill


def _brief_victory(winners: tuple[Seat, ...], names: Names) -> StakeLine:
    """The winners are named once more rivals than the fighter have a hand in it."""
    view = names.view
    assert view.battle is not None
    named = not view.cooperative and (view.battle.helpers or isinstance(view.step, Bids | Hiring))
    return StakeLine(winners_text(winners, names) if named else _("Wins the game!"), "prize", icon="crown")


def winners_text(winners: tuple[Seat, ...], names: Names) -> str:
    # Translators: who would win the game, if this fight is won.
    words = ngettext("{heroes} would win the game!", "{heroes} would share the game!", len(winners))
    return words.format(heroes=listed([*map(names.hero, winners)]))


def gives_the_game_away(seat: Seat, prize: Prize) -> bool:
    """Whether winning the fight would end the game, with this hero among its losers."""
    return bool(prize.winners) and seat not in prize.winners


def _brief_prize(prize: Prize, names: Names) -> Iterator[StakeLine]:
    view, battle = names.view, names.view.battle
    assert battle is not None
    level, levels = view.heroes[battle.fighter].level, prize.levels[battle.fighter]
    shares = {seat: count for seat, count in prize.levels.items() if count and seat != battle.fighter}
    if levels and level + levels == TOP_LEVEL:
        yield StakeLine(_("Level {n}!").format(n=TOP_LEVEL), "prize", 1, "level")
    elif {*shares.values()} == {levels}:
        # Translators: what each of two heroes gains by a win.
        words, shares = ngettext("{n} level each", "{n} levels each", levels), {}
        yield StakeLine(words.format(n=levels), "prize", 2, "level")
    elif levels:
        yield StakeLine(levels_text(levels), "prize", 2, "level")
    elif level < TOP_LEVEL and not (battle.boss or is_duel(view)):
        hunted = any(view.monster(foe).hunter for foe in battle.foes)
        # Translators: a win in this fight gives no level.
        words = _("Hunters give no level") if hunted else pgettext("prize of a fight", "No level")
        yield StakeLine(words, "plain", 1, "level")
    for seat, count in shares.items():
        words = _("{hero} gets {goods}").format(hero=names.hero(seat), goods=levels_text(count))
        yield StakeLine(words, "prize", 4, "level")
    yield from (StakeLine(words, "prize", 2, icon) for icon, words in _gains(prize, battle) if icon != "level")
    if penalties := [it for it in prize.rewards if _is_a_penalty(it)]:
        # Translators: {effects} is whole sentences.
        yield StakeLine(_("Even if you win: {effects}").format(effects=effects_text(penalties)), "cost")


def _is_a_penalty(reward: Effect) -> bool:
    if isinstance(reward, Gold | Levels):
        return reward.amount < 0
    return isinstance(reward, Hurt | LoseItem | LoseCards | LoseRole)


def _brief_cost(defeat: Defeat, odds: Fraction, names: Names) -> Iterator[StakeLine]:
    toll, setbacks, likely = defeat.toll, _setbacks(defeat), odds < Fraction(1, 2)
    # Translators: {n} has a minus sign.
    hearts = npgettext("lost", "{n} heart", "{n} hearts", toll.wounds).format(n=signed(-toll.wounds))
    # Translators: {n} has a minus sign.
    levels = npgettext("lost", "{n} level", "{n} levels", toll.levels).format(n=signed(-toll.levels))
    costs = [("heart", hearts)] * bool(toll.wounds) + [("level_down", levels)] * bool(toll.levels) + setbacks
    if costs and not toll.fatal:
        # Translators: what a lost fight would cost: "Defeat: -1 heart, Doom +3".
        words = _("Defeat: {losses}").format(losses=comma_list([words for _icon, words in costs]))
        yield StakeLine(words, "cost", 2 if setbacks or toll.levels or odds < _SAFE else 4, costs[0][0])
    if not defeat.chases or toll.fatal:
        return
    chance = math.prod((1 - chase.risk for chase in defeat.chases), start=Fraction(1))
    if chance and odds >= _SAFE:
        return
    if chance:
        # Translators: the chance to flee from every monster, if the fight is lost.
        yield StakeLine(_("Escape: {odds}").format(odds=percent(chance)), "plain", 3 if likely else 5, "boot")
    else:
        yield StakeLine(_("No escape!"), "danger", 1, "boot", _hindrance(defeat)[0])
        yield StakeLine(hindrance_text(defeat, names), "plain", 5)
    effects = _in_all([chase.caught for chase in defeat.chases if chase.risk])
    if effects and not defeat.may_kill:
        words = _("If caught: {effects}").format(effects=effects_text(effects))
        yield StakeLine(words, "cost", 2 if not chance else 3 if likely else 6)


def _in_all(tolls: list[Toll]) -> list[Effect]:
    """What being caught by every monster does, with like losses added up. A Boss's own level is among them."""
    effects = [it for toll in tolls for it in (*toll.effects, *[Levels(-toll.levels)] * bool(toll.levels))]
    totals: dict[object, Effect] = {}
    for effect in effects:
        kind = type(effect) if _is_a_penalty(effect) and not isinstance(effect, LoseItem | LoseRole) else effect
        match totals.get(kind), effect:
            case LoseCards(earlier), LoseCards(count):
                totals[kind] = LoseCards(earlier + count)
            case Levels(earlier) | Gold(earlier) | Hurt(earlier), Levels() | Gold() | Hurt() as more:
                totals[kind] = type(more)(earlier + more.amount)
            case _:
                totals[kind] = effect
    return [*totals.values()]


def death_warning(defeat: Defeat) -> str:
    """What is said of a fight that could kill, before it is begun."""
    if defeat.may_ruin:
        return _("Defeat ends the game!") if defeat.kills else _("Defeat can kill, and end the game!")
    return _("Defeat means death!") if defeat.kills else _("Defeat can kill!")


def _hindrance(defeat: Defeat) -> tuple[str, int]:
    """What does most to leave a hero no escape, such as the Boss's scheme, and by how much."""
    bonuses = (it for chase in defeat.chases if chase.risk == 1 for it in chase.bonuses.items())
    return min(bonuses, key=lambda it: it[1], default=("", 0))


def hindrance_text(defeat: Defeat, names: Names) -> str:
    source, amount = _hindrance(defeat)
    if not source:
        return ""
    # Translators: {source} is a card or a room, and {n} has a minus sign.
    return _("{source}: {n} to flee").format(source=names.card(source), n=signed(amount))


def _ends_the_game(defeat: Defeat, names: Names) -> bool:
    return any(isinstance(it, DoomChanged) and it.new >= names.view.box.tuning.track for it in defeat.events)


# Translators: an item in the list after "Win:", or alone beside an icon. About 16 letters.
def _gains(prize: Prize, battle: Battle) -> list[tuple[str, str]]:
    """What a win brings the fighter, each with the name of its icon."""
    levels, gold = prize.levels[battle.fighter], sum(it.amount for it in prize.rewards if _is_gold(it))
    treasure = ngettext("{n} Treasure", "{n} Treasures", prize.treasure).format(n=prize.treasure)
    gains = [("level", levels_text(levels))] * bool(levels) + [("chest", treasure)] * bool(prize.treasure)
    gains += [("coin", gold_text(gold))] * bool(gold)
    gains += [("doom", _doom_text(it)) for it in prize.events if isinstance(it, DoomChanged)]
    gains += [("crown", _("a Crown breaks")) for it in prize.events if isinstance(it, CrownBroken)]
    return gains + [("shield", _("the line holds")) for it in prize.events if isinstance(it, DuelEnded)]


def _is_gold(reward: Effect) -> TypeGuard[Gold]:
    return isinstance(reward, Gold) and reward.amount > 0


def _doom_text(change: DoomChanged) -> str:
    # Translators: {n} is a change, with its sign: "Doom +3".
    return _("Doom {n}").format(n=signed(change.new - change.old))


# Translators: an item in the list after "Lose:", or alone beside an icon. {n} has a sign.
def _setbacks(defeat: Defeat) -> list[tuple[str, str]]:
    """What a loss costs the party, each with the name of its icon."""
    found = [
        ("die", ngettext("Boss {n} die", "Boss {n} dice", it.dice).format(n=signed(it.dice)))
        for it in defeat.events
        if isinstance(it, DuelEnded) and it.dice
    ]
    return found + [("doom", _doom_text(it)) for it in defeat.events if isinstance(it, DoomChanged)]


def _threat_lines(names: Names, helper: Seat | None) -> Iterator[StakeLine]:
    """What the dungeon will play once help is settled. The odds that are shown already count it, if it can be told."""
    if isinstance(names.view.step, Muster):
        seen = names.view.preview_with(*([] if helper is None else [helper]))
        if seen.doubt:
            yield StakeLine(doubt_text(seen.doubt, names), "danger")
        elif seen.threat:
            yield StakeLine(_("Then {card} strikes").format(card=names.card(seen.threat)), "danger")


def coming_threat_text(card: CardId, names: Names) -> str:
    """What the dungeon will play. A curse that takes one thing says what, since the sums may not show it."""
    design = names.view.card(card)
    effects = design.effects if isinstance(design, Playable) and is_curse_on_hero(design) else ()
    if len(effects) == 1 and _is_a_penalty(effects[0]):
        # Translators: {effects} is a whole sentence, said to the hero: "Lose your headgear."
        return _("The dungeon will play {card}: {effects}").format(card=names.card(card), effects=effects_text(effects))
    return _("The dungeon will play {card}").format(card=names.card(card))


def _victory_text(winners: tuple[Seat, ...], names: Names) -> str:
    if names.view.cooperative:
        return _("Win: the game!")
    words = ngettext("Win: {heroes} wins the game!", "Win: {heroes} share the game!", len(winners))
    return words.format(heroes=listed([*map(names.hero, winners)]))


def levels_text(levels: int) -> str:
    return ngettext("{n} level", "{n} levels", levels).format(n=levels)


# Translators: follows a helper's name, as in "Pip: 80%, gains 1 level".
def helper_text(helper: Seat, prize: Prize) -> str:
    """What the rules give a helper, whatever the deal, as a remark after their name."""
    if helper in prize.winners:
        return _("shares the win!") if len(prize.winners) > 1 else _("wins the game!")
    levels = prize.levels[helper]
    return ngettext("gains {n} level", "gains {n} levels", levels).format(n=levels) if levels else ""


def _prize_lines(prize: Prize, battle: Battle, names: Names) -> Iterator[StakeLine]:
    if prize.winners:
        yield StakeLine(_victory_text(prize.winners, names), "prize")
        return
    gains = [words for _icon, words in _gains(prize, battle)]
    # Translators: what a win would bring: "Win: 1 level, 2 Treasures, a Crown breaks".
    yield StakeLine(_("Win: {gains}").format(gains=comma_list(gains)) if gains else _("Win: no prize"), "prize")
    if battle.boss:
        yield StakeLine(_("Not the game: that takes level {n}").format(n=TOP_LEVEL), "danger")
    if others := [it for it in prize.rewards if not _is_gold(it)]:
        yield StakeLine(_("Then: {effects}").format(effects=effects_text(others)), rank=4)
    picks = Offer(picks=battle.bargain.picks if battle.bargain else ())
    for helper, levels in prize.levels.items():
        share = [levels_text(levels)] * bool(levels) + [offer_text(picks, names, brief=True)] * bool(picks.picks)
        if share and helper != battle.fighter:
            yield StakeLine(_("{hero} gets {goods}").format(hero=names.hero(helper), goods=listed(share)), rank=2)


def _cost_lines(defeats: dict[Seat, Defeat], subject: Seat, names: Names) -> Iterator[StakeLine]:
    own = defeats[subject]
    needs = max((chase.needs for chase in own.chases), default=None)
    # Translators: an item in the list after "Lose:". {n}+ is a roll of that or more.
    flight = [] if needs is None else [_("no escape") if needs > 6 else _("flee on {n}+").format(n=max(1, needs))]
    costs = [*_dues(own.toll), *flight, *(words for _icon, words in _setbacks(own))]
    # Translators: what a loss would cost: "Lose: 1 heart, flee on 5+, Doom +3".
    yield StakeLine(_("Lose: {losses}").format(losses=comma_list(costs)), "cost", 1)
    if _ends_the_game(own, names):
        yield StakeLine(_("Defeat ends the game!"), "danger")
    if doomed := [names.hero(seat) for seat, defeat in defeats.items() if defeat.toll.fatal]:
        words = ngettext("{heroes} would die!", "{heroes} would die!", len(doomed))
        yield StakeLine(words.format(heroes=listed(doomed)), "danger")
    if at_risk := [names.hero(seat) for seat, it in defeats.items() if it.may_kill and not it.toll.fatal]:
        words = ngettext("If caught, {heroes} dies!", "If caught, {heroes} die!", len(at_risk))
        yield StakeLine(words.format(heroes=listed(at_risk)), "danger")
    if any(it.may_ruin for it in defeats.values()) and not _ends_the_game(own, names):
        yield StakeLine(_("A death ends the game!"), "danger")
    if hindrance := hindrance_text(own, names):
        yield StakeLine(hindrance, rank=3)
    for chase in [] if own.may_kill else own.chases:
        caught = caught_text(chase)
        # Translators: {caught} is a sentence that begins "If caught:".
        named = _("{monster}. {caught}").format(monster=names.monster(chase.monster), caught=caught)
        yield StakeLine(named if len(own.chases) > 1 else caught, rank=5 if len(own.chases) > 1 else 3)


def _dues(toll: Toll) -> list[str]:
    hearts = ngettext("{n} heart", "{n} hearts", toll.wounds).format(n=toll.wounds)
    return [hearts] * bool(toll.wounds) + [levels_text(toll.levels)] * bool(toll.levels)


def _debt_lines(battle: Battle, names: Names) -> Iterator[StakeLine]:
    debts = [(battle.helpers[0], battle.bargain)] if battle.bargain and battle.helpers else []
    for seat, offer in debts + [(truce.seat, truce.offer) for truce in battle.truces]:
        if offer.gold or offer.items:
            goods = offer_text(Goods(offer.gold, offer.items), names, brief=True)
            yield StakeLine(_("Won or lost, {hero} gets {goods}").format(hero=names.hero(seat), goods=goods), rank=2)


# Translators: {effects} is whole sentences, and {cost} a list such as "1 heart and 1 level".
def caught_text(chase: Chase) -> str:
    toll = chase.caught
    if not toll.effects:
        words = _("If caught: nothing to take, so lose {cost}.") if _dues(toll) else _("If caught: nothing to lose.")
    else:
        words = _("If caught: {effects} The Boss also takes {cost}.") if _dues(toll) else _("If caught: {effects}")
    return words.format(effects=effects_text(toll.effects), cost=listed(_dues(toll)))


# Translators: {n} is the roll that is needed to flee.
def target_text(chase: Chase) -> str:
    if chase.risk == 1:
        return _("No escape!")
    return _("Roll {n} or more to escape").format(n=chase.needs) if chase.risk else _("Sure to escape")


def target_parts(chase: Chase, names: Names) -> str:
    """How the usual roll to flee became this one. A bonus to the roll lowers it."""
    # Translators: what changes the roll that is needed: "-1 Running Shoes".
    part = pgettext("roll to flee", "{n} {source}")
    parts = [part.format(n=signed(-amount), source=names.card(source)) for source, amount in chase.bonuses.items()]
    # Translators: the roll that is needed to flee, and a list of what changes it: "Usually 5, -1 Running Shoes".
    return _("Usually {n}, {parts}").format(n=ESCAPE_ON, parts=comma_list(parts)) if parts else ""


def flight_lines(seat: Seat, defeat: Defeat, chase: Chase, names: Names) -> list[StakeLine]:
    hero = names.hero(seat)
    tone: Tone = "danger" if chase.risk == 1 else "plain" if chase.risk else "prize"
    lines = [StakeLine(target_text(chase), tone, icon="boot"), StakeLine(target_parts(chase, names), rank=2)]
    if chase.escaped.fatal:
        lines.append(StakeLine(_("Even in escaping, {hero} dies!").format(hero=hero), "danger"))
    elif chase.caught.fatal and chase.risk:
        words = _("If caught ({risk}), {hero} dies!")
        lines.append(StakeLine(words.format(risk=percent(chase.risk), hero=hero), "danger"))
    else:
        lines += [StakeLine(caught_text(chase), "cost", 1)] * bool(chase.risk)
        lines += [StakeLine(_("If all catch {hero}, it is death!").format(hero=hero), "danger")] * defeat.may_kill
        if chase.escaped.effects:
            lines.append(
                StakeLine(_("Even on escaping: {effects}").format(effects=effects_text(chase.escaped.effects)), rank=3)
            )
    if dues := _dues(defeat.toll):
        # Translators: {cost} is a list such as "1 heart and 1 level".
        lines.append(StakeLine(_("Either way, lose {cost}").format(cost=listed(dues)), "cost", 1))
    return [line for line in lines if line.words]
