"""The decisions that nobody need be troubled with."""

from collections import Counter
from itertools import accumulate

from msgspec.structs import replace

from game.rules.cardplay.cards import Item
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import Action, Done, EndTurn, Fight, Flee, Give, Go, Invoke, Lay, Pass, Pick, Play
from game.rules.core.data import Seat
from game.rules.fight import rehearsal, tally
from game.rules.fight.fleeing import Flight
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.fight.tally import Tally
from game.rules.game import Game
from game.rules.grid.turn import Moving
from game.rules.heroes.hands import Receive, is_fresh
from game.rules.quest.effects import Teleporting
from game.rules.view import View
from game.table import wardrobe
from game.table.deciders import new_gear

_LOWEST, _HIGHEST = 1, 6
_MOST_UP_A_SLEEVE = 2
"""The most die-changing cards that a hidden hand is taken to hold, or nearly every roll would stop for it."""
_NO_WORRY, _NO_WORRY_WITH_THE_BOSS = 0.75, 0.95
_FORMALITIES = (Done, Pass, EndTurn, Pick, Give, Go)
"""The actions taken for a person with no other choice. Not a roll in doubt: people like to throw their dice."""
_SEEN_FIRST = (Moving, Teleporting)
"""Even the one place that a roll or a teleport can reach is worth seeing before the pawn goes."""
_WORTH_A_CARD = 0.2
"""How far a person must be able to lower a bot's odds, and to even or worse, for its fight to stop for them."""


def auto_answer(game: Game, seat: Seat, secretive: bool, fighter_is_a_bot: bool = False) -> Action | None:
    """The action to take for a person without asking, if there is one.

    With hidden hands, nothing is skipped for what a hand holds, since skipping it would tell.
    """
    step, legal = game.step, game.legal(seat)
    if dressing := next((action for action in new_gear.putting_on(game, seat) if action in legal), None):
        return dressing
    if isinstance(step, Stand) and not game.world.battle.foes:
        return Fight()
    if isinstance(step, LastChance) and _is_about_to_win(game, seat):
        return Pass()
    if secretive and has_thrown(game, seat):
        return Pass()
    if secretive and game.world.heroes[seat].hand:
        return _whatever_is_held(game, seat)
    if isinstance(step, Receive):
        return None if could_take_a_role(game, seat) else Done()
    if isinstance(step, Stand):
        return Fight() if _is_a_walkover(game, legal) else None
    if isinstance(step, Flight):
        return _running(game, seat, legal)
    if isinstance(step, _SEEN_FIRST):
        return None
    if isinstance(step, LastChance):
        return None if _could_sway(game.view(seat), seat, fighter_is_a_bot) else Pass()
    if isinstance(step, DiceLie):
        return None if _could_change_a_die(game.view(seat), seat) else Pass()
    return legal[0] if len(legal) == 1 and isinstance(legal[0], _FORMALITIES) else None


def has_thrown(game: Game, seat: Seat) -> bool:
    """Whether this is a last chance for which a rival has no card left, as all have seen them throw their one (Q32)."""
    world = game.world
    among_rivals = isinstance(game.step, LastChance) and not world.rules.cooperative
    return among_rivals and world.rules.has_had_a_say(world, world.battle, seat)


def dice_to_change(sums: Tally) -> int | None:
    """The fewest dice that would have to fall otherwise to turn the result. None if all of them could not."""
    ours, theirs, winning = sums.heroes.rolled or (), sums.monsters.rolled or (), sums.odds == 1
    falling, rising = (ours, theirs) if winning else (theirs, ours)
    swings = sorted([die - _LOWEST for die in falling] + [_HIGHEST - die for die in rising], reverse=True)
    needed = abs(sums.margin) + (winning == sums.wins_ties)
    return next((count for count, swing in enumerate(accumulate(swings), 1) if swing >= needed), None)


def _is_about_to_win(game: Game, seat: Seat) -> bool:
    """Whether a helper is sure to win the game as things stand. Any card that is played asks them again."""
    view = game.view(seat)
    return seat in game.world.battle.helpers and view.tally().odds == 1 and seat in view.prize().winners


def _whatever_is_held(game: Game, seat: Seat) -> Action | None:
    """The automatic answer for a hidden hand, judged as if it held every card that an onlooker cannot rule out."""
    step = game.step
    if not isinstance(step, DiceLie | IncomingCurse):
        legal = game.legal(seat)
        return legal[0] if len(legal) == 1 and isinstance(legal[0], Go) and not isinstance(step, _SEEN_FIRST) else None
    onlooker, imagined = game.view(None), game.clone()
    hero, seen = imagined.world.heroes[seat], set(onlooker.world.state.cards())
    backs = [onlooker.card(card).deck for card in hero.hand]
    hero.hand = tuple(card for deck in sorted(set(backs)) for card in onlooker.box.deck(deck) if card not in seen)
    sources = _sources(imagined.legal(seat))
    unseen = Counter(onlooker.card(card).deck for card in sources.intersection(hero.hand))
    times = {name: power.times for name, (_card, power) in onlooker.powers(seat).items()}
    shown = sum(times.get(source, 1) for source in sources.difference(hero.hand))
    most = shown + min((unseen & Counter(backs)).total(), _MOST_UP_A_SLEEVE)
    matters = _could_turn(onlooker, seat, most) if isinstance(step, DiceLie) else most > 0
    return None if matters else Pass()


def _sources(legal: list[Action]) -> set[str]:
    """The cards and powers that can be used."""
    return {it.card if isinstance(it, Play) else it.power for it in legal if isinstance(it, Play | Invoke)}


def _could_turn(view: View, seat: Seat, changes: int) -> bool:
    """Whether the dice have gone against this seat's side, by no more than so many changes could mend."""
    assert view.battle is not None
    sums = view.tally()
    content = (sums.odds == 1) == (view.cooperative or seat in view.battle.heroes)
    return not content and (fewest := dice_to_change(sums)) is not None and fewest <= changes


def _could_change_a_die(view: View, seat: Seat) -> bool:
    """Whether the dice have gone against this seat's side, and what it holds could turn them."""
    if not _could_turn(view, seat, changes=len(view.world.battle.dice)):
        return False
    side = rehearsal.side_of(view.world, seat)
    return view.could_reach(side, lambda sums: bool(sums and sums.odds) == (side > 0))


def _could_sway(view: View, seat: Seat, fighter_is_a_bot: bool) -> bool:
    """Whether a person could change how this fight ends, and may want to.

    Any gain or wound counts, as they add up. But a bot's everyday fight stops only for what could spoil it.
    """
    battle, now = view.world.battle, view.tally()
    before = rehearsal.merit(now)

    def could_help() -> bool:
        return view.could_reach(1, lambda sums: rehearsal.merit(sums) > before)

    def sets_back(sums: Tally | None) -> bool:
        """Whether the odds are worse, or a monster is gone, and with it a level (R27)."""
        return sums is None or rehearsal.merit(sums) < before or sums.foes < now.foes

    if view.cooperative:
        return now.odds < (_NO_WORRY_WITH_THE_BOSS if battle.boss else _NO_WORRY) and could_help()
    helping = seat in battle.helpers
    if fighter_is_a_bot and not helping and not is_decisive(view.world, battle):
        spoilt = min(0.5, now.odds - _WORTH_A_CARD)
        return now.odds > 0 and view.could_reach(-1, lambda it: it is None or it.odds <= spoilt or it.foes < now.foes)
    if now.odds == 0 and not helping:  # Only a rescue or another monster would change anything.
        foes = len(battle.foes)
        rescues = view.could_reach(1, lambda sums: bool(sums and sums.odds))
        return rescues or view.could_reach(-1, lambda sums: sums is None or sums.foes > foes)
    may_hinder = not helping or is_decisive(view.world, battle)
    hinders = may_hinder and (view.could_reach(-1, sets_back) or view.could_wound())
    return hinders or (now.odds < 1 and could_help())


def could_take_a_role(game: Game, seat: Seat) -> bool:
    """Whether a new card is a race or class that the hero lacks. That is for them to say, and all else can wait."""
    world, hero = game.world, game.world.heroes[seat]
    roles = [card for card in hero.hand if is_fresh(hero, card) and not isinstance(world.card(card), Item)]
    return bool(wardrobe.advised(game, seat, roles))


def _is_a_walkover(game: Game, legal: list[Action]) -> bool:
    """Whether a rival's fight is won for certain, with nothing to play on it. One for the game is theirs to begin."""
    world = game.world
    if world.rules.cooperative or any(isinstance(it, Play | Invoke | Lay) for it in legal):
        return False
    return tally.of_battle(world, world.battle).odds == 1 and not is_decisive(world, world.battle)


def _running(game: Game, seat: Seat, legal: list[Action]) -> Action | None:
    """The flight of someone who has chosen to run already, or whom no roll can save, if no card would help them."""
    world, flights = game.world, [it for it in legal if isinstance(it, Flee)]
    if len(flights) != 1:
        return None
    view, battle = game.view(seat), world.battle
    gave_up = seat == battle.fighter and not tally.of_battle(world, replace(battle, stage="open")).odds
    if not gave_up and view.flee_needs(seat, flights[0].monster) <= _HIGHEST:
        return None
    before = view.defeat(seat)

    def helps(action: Action) -> bool:
        if (then := view.after_legal(action)) is None or then.battle is None:
            return True
        after = then.defeat(seat)
        return after.may_kill < before.may_kill or sum(it.risk for it in after.chases) < before.chases[0].risk

    return None if any(helps(it) for it in legal if isinstance(it, Play | Invoke | Lay)) else flights[0]
