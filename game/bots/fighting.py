"""How the normal bot fights, helps and hinders."""

from game.bots import housekeeping
from game.bots.outlook import Outlook
from game.bots.worth import card_worth
from game.rules.actions import Accept, Action, AskHelp, Fight, Flee, Hire, Offer, OnDie, OnHero, OnSide, Pass, Play
from game.rules.counters import TOP_LEVEL
from game.rules.effects.on_fights import CallFromAfar, Escape, Reroll, Wander
from game.rules.effects.on_heroes import Hurt
from game.rules.state import Battle

GOOD_ENOUGH = 0.7
GOOD_ENOUGH_FOR_THE_BOSS = 0.95
WORTH_A_TRY = 0.45
NOTICEABLE = 0.12
CARDS_AHEAD = 4
TREASURE_IN_GOLD = 350
LEVEL_IN_GOLD = 800
DEFEAT_IN_GOLD = 350


def stand(look: Outlook) -> Action:
    battle, odds = _battle(look), float(look.view.tally().odds)
    wanted = GOOD_ENOUGH_FOR_THE_BOSS if battle.boss else GOOD_ENOUGH
    if odds >= wanted:
        return Fight()
    return _seek_help(look, odds) or _boost(look, odds, wanted) or housekeeping.heal(look, at_or_below=1) or Fight()


def last_chance(look: Outlook) -> Action:
    helping = look.seat in _battle(look).helpers
    if not look.options(Play) or not (helping or _must_stop(look)):
        return Pass()
    odds = float(look.view.tally().odds)
    if helping:
        return (_boost(look, odds, WORTH_A_TRY) if odds < WORTH_A_TRY else None) or Pass()
    return _sabotage(look, odds) or Pass()


def dice_lie(look: Outlook) -> Action:
    """Change a die only where that can turn the result the bot's way."""
    battle, sums = _battle(look), look.view.tally()
    for_heroes = look.seat in battle.heroes
    if (sums.odds == 1) == for_heroes or not (for_heroes or _must_stop(look)):
        return Pass()
    for play in look.options(Play):
        if look.view.odds_after(play) == for_heroes:
            return play
    gap = abs(sums.heroes.total - sums.monsters.total) + 1
    for play in look.plays(Reroll):
        assert isinstance(play.target, OnDie)
        die = battle.dice[play.target.index]
        room_to_improve = 6 - die.value if (die.seat is not None) == for_heroes else die.value - 1
        if room_to_improve > gap:
            return play
    return Pass()


def bid(look: Outlook) -> Action:
    accept = look.options(Accept)[0]
    if _must_stop(look):
        return Pass()
    sums = look.view.tally(with_helper=look.seat)
    foes = [look.view.monster_design(look.view.monster(foe)) for foe in _battle(look).foes]
    earns_level = "elf" in look.view.traits(look.seat) or any(foe.formidable for foe in foes)
    prize = TREASURE_IN_GOLD * sum(pick <= sums.treasure for pick in accept.offer.picks)
    prize += LEVEL_IN_GOLD * (earns_level and look.me.level < TOP_LEVEL - 1)
    fee = accept.offer.gold + TREASURE_IN_GOLD * len(accept.offer.items)
    risk = DEFEAT_IN_GOLD * (4 if look.me.health <= 2 else 1)
    return accept if fee + sums.odds * prize > (1 - sums.odds) * risk + 100 else Pass()


def hire(look: Outlook) -> Action:
    return max(look.options(Hire), key=lambda choice: look.view.tally(with_helper=choice.seat).odds)


def flee(look: Outlook) -> Action:
    flights = look.options(Flee)
    foes = [look.view.monster_design(look.view.monster(flight.monster)) for flight in flights]
    wounds = sum(effect.amount for foe in foes for effect in foe.bad_stuff if isinstance(effect, Hurt))
    in_danger = look.me.health <= max(1, wounds)
    exits = look.plays(Escape) if in_danger or max(foe.level for foe in foes) >= 8 else []
    return exits[0] if exits else (housekeeping.heal(look, max(1, wounds)) if in_danger else None) or flights[0]


def _battle(look: Outlook) -> Battle:
    assert look.view.battle is not None
    return look.view.battle


def _must_stop(look: Outlook) -> bool:
    """Whether the fighter is near enough to winning to be worth a card."""
    battle = _battle(look)
    level = look.view.heroes[battle.fighter].level
    far_ahead = battle.fighter == look.leader and level >= max(5, look.me.level + 3)
    return battle.boss or far_ahead or TOP_LEVEL - len(battle.foes) <= level < TOP_LEVEL


def _seek_help(look: Outlook, odds: float) -> Action | None:
    view, battle = look.view, _battle(look)
    if battle.helpers or battle.boss:
        return None

    def useful(seat: int) -> bool:
        return view.tally(with_helper=seat).odds >= max(WORTH_A_TRY, odds + 2 * NOTICEABLE)

    if any(map(useful, view.helpers_in_reach())):
        fresh = [ask for ask in look.options(AskHelp) if ask.offer not in battle.offers and _fair(ask.offer, odds)]
        return fresh[0] if fresh and len(battle.offers) < 2 else None
    calls = look.plays(CallFromAfar)
    others = (seat for seat, hero in enumerate(view.heroes) if hero.alive and seat != look.seat)
    return calls[0] if calls and look.me.level < TOP_LEVEL - 1 and any(map(useful, others)) else None


def _fair(offer: Offer, odds: float) -> bool:
    """Not so mean that it wastes everyone's time, nor dearer than the need."""
    return bool(offer.picks or offer.gold >= 200) and (odds < 0.3 or 1 not in offer.picks or not offer.gold)


def _margins(look: Outlook) -> dict[Play, tuple[float, int]]:
    """For each card whose result can be told: the odds after it, and how far it moves the sums."""
    view, found = look.view, {}
    before = view.tally()
    for play in look.options(Play):
        if isinstance(play.target, OnHero) and play.target.seat not in _battle(look).heroes:
            continue
        if play.target == OnSide(heroes=look.seat not in _battle(look).heroes):
            continue
        if (then := view.after(play)) and then.heroes[look.seat].alive:
            if then.battle is None:
                found[play] = (0.0, -100)
                continue
            sums = then.tally()
            shift = sums.heroes.total - sums.monsters.total - before.heroes.total + before.monsters.total
            found[play] = (float(sums.odds), shift)
    return found


def _boost(look: Outlook, odds: float, wanted: float) -> Play | None:
    """The cheapest card that is enough; failing that the strongest, if a few together would give a real chance."""
    helpful = {play: result for play, result in _margins(look).items() if result[1] > 0 and result[0] >= odds}
    if enough := [play for play, (after, _) in helpful.items() if after >= wanted]:
        return min(enough, key=lambda play: card_worth(look.view, look.seat, play.card))
    sums = look.view.tally()
    shifts = sorted({play.card: shift for play, (_, shift) in helpful.items()}.values(), reverse=True)
    extra_dice = 3.5 * (len(sums.heroes.rollers) - len(sums.monsters.rollers))
    if helpful and sums.heroes.total + sum(shifts[:CARDS_AHEAD]) + extra_dice > sums.monsters.total:
        return max(helpful, key=lambda play: helpful[play][1])
    return None


def _sabotage(look: Outlook, odds: float) -> Play | None:
    battle = _battle(look)
    if odds < (0.1 if battle.boss else WORTH_A_TRY):
        return None
    harmful = {play: result for play, result in _margins(look).items() if result[1] < 0}
    worst = min(harmful, key=lambda play: harmful[play], default=None)
    if worst and (battle.boss or harmful[worst][0] <= odds - 2 * NOTICEABLE):
        return worst
    if not battle.boss:
        return None
    curse = housekeeping.curse_leader(look) if look.leader == battle.fighter else None
    return next(iter(look.plays(Wander)), curse)
