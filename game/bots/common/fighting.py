"""How the normal bot fights and hinders."""

from game.bots.classic import packs
from game.bots.common import bargaining, housekeeping, leanings
from game.bots.common.bargaining import NOTICEABLE, WORTH_A_TRY, for_the_game
from game.bots.common.odds import A_DIE
from game.bots.common.outlook import Outlook
from game.bots.common.worth import boss_swing, card_worth
from game.rules.cardplay.cards import Companion, MonsterCard, RoomCard
from game.rules.classic.effects import Perish, Unleash
from game.rules.core.actions import Action, Fight, Flee, Invoke, OnDie, OnHero, OnSide, Pass, Play
from game.rules.effects.on_fights import Escape, HeadStart, Recast, Reroll, Wander
from game.rules.effects.on_heroes import Hurt, Levels
from game.rules.fight import score
from game.rules.fight.score import Score
from game.rules.fight.tally import Tally

GOOD_ENOUGH = 0.7
GOOD_ENOUGH_FOR_THE_BOSS = 0.95
CARDS_AHEAD = 4
KEEPS_A_CARD_FROM = 7
"""The level of the highest hero at which each keeps a card for co-op's Boss."""


def stand(look: Outlook) -> Action:
    odds, wanted = float(look.view.score().odds), _wanted(look)
    if odds >= wanted:
        return bargaining.bribe(look) or _richer_room(look) or Fight()
    rescue = bargaining.seek_help(look, odds) or boost(look, odds, wanted) or _swap(look, odds)
    return rescue or packs.portal_out_of_trouble(look) or housekeeping.heal(look, at_or_below=1) or Fight()


def _wanted(look: Outlook) -> float:
    return GOOD_ENOUGH_FOR_THE_BOSS if for_the_game(look) else GOOD_ENOUGH


def _richer_room(look: Outlook) -> Play | None:
    for play in look.plays_of(RoomCard):
        then = look.view.fight_after(play)
        if then and then.sums and then.sums.odds == 1 and then.sums.treasure > look.view.tally().treasure:
            return play
    return None


def _swap(look: Outlook, odds: float) -> Play | None:
    """A card that swaps a hopeless monster, since any other is better."""
    return next(iter(look.plays(Recast)), None) if odds < NOTICEABLE else None


def last_chance(look: Outlook) -> Action:
    if {Play, Invoke}.isdisjoint(map(type, look.legal)) or bargaining.regrets_helping(look):
        return Pass()
    if not (look.with_the_heroes or bargaining.must_stop(look) or bargaining.worth_a_spare_card(look)):
        return Pass()
    odds = float(look.view.score().odds)
    if not look.with_the_heroes:
        return (_sabotage(look, odds) if look.view.rules.has_fight_dice else _outbid(look)) or Pass()
    wanted = _wanted(look) if look.view.cooperative else WORTH_A_TRY
    return (boost(look, odds, wanted) if odds < wanted else None) or Pass()


def dice_lie(look: Outlook) -> Action:
    """Change a die only where that can turn the result the bot's way."""
    for_heroes = look.with_the_heroes
    if not (for_heroes or bargaining.must_stop(look)) or bargaining.regrets_helping(look):
        return Pass()
    battle, sums = look.battle, look.view.score()
    if (sums.odds == 1) == for_heroes:
        return Pass()
    for play in leanings.worth_trying(look):
        if look.view.odds_after(play) == for_heroes:
            return play
    gap = abs(sums.margin) + 1
    for reroll in look.uses(Reroll):
        assert isinstance(reroll.target, OnDie)
        die = battle.dice[reroll.target.index]
        room_to_improve = 6 - die.value if (die.seat is not None) == for_heroes else die.value - 1
        if room_to_improve > gap:
            return reroll
    return Pass()


def flee(look: Outlook) -> Action:
    flights = look.options(Flee)
    foes = [look.view.monster_design(look.view.monster(flight.monster)) for flight in flights]
    wounds = sum(effect.amount for foe in foes for effect in foe.bad_stuff if isinstance(effect, Hurt))
    in_danger = look.me.health <= max(1, wounds)
    exits = look.plays(Escape) if in_danger or max(foe.level for foe in foes) >= 8 else []
    if not any(isinstance(effect, Perish | Levels) for foe in foes for effect in foe.bad_stuff):
        exits = [play for play in exits if not isinstance(look.view.card(play.card), Companion)]
    exits.sort(key=lambda play: isinstance(look.view.card(play.card), Companion))
    smoke = [] if look.view.flee_needs(look.seat, flights[0].monster) <= 2 else look.invocations(HeadStart)
    cure = housekeeping.heal(look, max(1, wounds)) if in_danger else None
    return next(filter(None, (*exits, cure, *smoke)), flights[0])


def _margins(look: Outlook) -> dict[Play | Invoke, tuple[float, int]]:
    """For each card or power that may help and can be forecast: the odds after it, and how far it moves the sums."""
    view, found = look.view, {}
    before = view.score()
    dire, lead = float(before.odds) < NOTICEABLE, expected_lead(before)
    wrong_side = OnSide(heroes=not look.with_the_heroes)
    powers = [it for it in look.options(Invoke) if (dire if look.power(it).cost == "hand" else look.can_spare_a_card)]
    uses: list[Play | Invoke] = [*leanings.worth_trying(look), *(it for it in powers if not look.power(it).roll)]
    for play in uses:
        if isinstance(play.target, OnHero) and play.target.seat not in look.battle.heroes:
            continue
        if play.target == wrong_side:
            continue
        if (then := view.score_after(play)) and then.survives:
            if (sums := then.sums) is None:
                found[play] = (0.0, -100)
                continue
            shift = round(expected_lead(sums) - lead)
            found[play] = (float(sums.odds), shift)
    return found


def expected_lead(sums: Score | Tally) -> float:
    sums = score.of_tally(sums) if isinstance(sums, Tally) else sums
    return sums.margin + A_DIE * (sums.own_dice - sums.their_dice)


def boost(look: Outlook, odds: float, wanted: float) -> Action | None:
    """The cheapest card that is enough; failing that the strongest, if a few together would give a real chance."""
    helpful = {use: result for use, result in _margins(look).items() if result[1] > 0 and result[0] >= odds}
    if look.view.box.tuning.last_stand and look.battle.boss:  # It has one card, and nothing to save it for.
        return max(helpful, key=lambda use: helpful[use][1], default=None)
    helpful = {use: result for use, result in helpful.items() if not _kept_for_the_boss(look, use)}
    if enough := [use for use, (after, _) in helpful.items() if after >= wanted]:
        return min(enough, key=lambda use: _price(look, use))
    shifts = {use.card if isinstance(use, Play) else use.power: shift for use, (_, shift) in helpful.items()}
    in_store = sum(sorted(shifts.values())[-CARDS_AHEAD:])
    if helpful and expected_lead(look.view.score()) + in_store > 0:
        return max(helpful, key=lambda use: helpful[use][1])
    return None


def _kept_for_the_boss(look: Outlook, use: Play | Invoke) -> bool:
    """Whether this is the bot's best card, which it keeps back in co-op as the end comes in sight."""
    view = look.view
    if not (
        isinstance(use, Play)
        and view.box.tuning.last_stand
        and max(it.level for it in view.heroes) >= KEEPS_A_CARD_FROM
    ):
        return False
    return use.card == max(look.me.hand + look.me.carried, key=lambda card: boss_swing(view.box, card))


def _price(look: Outlook, use: Play | Invoke) -> float:
    if isinstance(use, Play):
        return card_worth(look.view, look.seat, use.card)
    return len(look.me.hand) if look.power(use).cost == "hand" else 0


def _sabotage(look: Outlook, odds: float) -> Action | None:
    battle = look.battle
    if (battle.boss and not for_the_game(look)) or odds < (0.1 if battle.boss else WORTH_A_TRY):
        return None
    harmful = {play: result for play, result in _margins(look).items() if result[1] < 0}
    worst = min(harmful, key=lambda play: harmful[play], default=None)
    if worst and (battle.boss or harmful[worst][0] <= odds - 2 * NOTICEABLE):
        return worst
    if not battle.boss:
        return None
    return next(iter(look.plays(Wander)), housekeeping.curse(look, battle.fighter))


def _outbid(look: Outlook) -> Action | None:
    """A card against the fighter when there are no dice.

    One is wasted unless it turns the fight, alone or with the bot's others.
    """
    sums, last_hope = look.view.score(), for_the_game(look)
    if sums.odds < 1 or (look.battle.boss and not last_hope):
        return None
    if look.battle.boss and (demotion := _demotion(look)):
        return demotion
    harm = {use: -shift for use, (_, shift) in _margins(look).items() if shift < 0}
    for play in look.plays(Unleash):
        levels = (it.level for card in look.me.hand if isinstance(it := look.view.card(card), MonsterCard))
        harm[play] = look.view.box.tuning.boss_level if look.battle.boss else max(levels)
    needed = sums.margin + sums.wins_ties
    if enough := [use for use in harm if harm[use] >= needed]:
        return min(enough, key=harm.__getitem__)
    in_store = sum({use.card if isinstance(use, Play) else use.power: it for use, it in harm.items()}.values())
    if harm and (last_hope or (in_store >= needed and bargaining.must_stop(look))):
        return max(harm, key=harm.__getitem__)
    if not last_hope:
        return None
    return next(iter(look.plays(Recast)), None) or housekeeping.curse(look, look.battle.fighter)


def _demotion(look: Outlook) -> Play | None:
    fighter = look.battle.fighter
    curses = (play for play in look.plays(Levels) if play.target == OnHero(fighter))
    return next((play for play in curses if look.view.would_bite(play.card, fighter)), None)
