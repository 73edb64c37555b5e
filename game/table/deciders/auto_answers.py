"""The decisions that nobody need be troubled with."""

from collections import Counter
from itertools import accumulate

from game.rules.cardplay.cards import Companion, Curse, Playable
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import Action, Done, EndTurn, Give, Go, Invoke, Lay, OnHero, Pass, Pick, Play
from game.rules.core.data import Seat
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.fight.tally import Tally
from game.rules.game import Game
from game.rules.grid.turn import Moving
from game.rules.heroes.hands import Receive
from game.rules.view import View

_LOWEST, _HIGHEST = 1, 6
_MOST_UP_A_SLEEVE = 2
"""The most die-changing cards that a hidden hand is taken to hold, or nearly every roll would stop for it."""
_NO_WORRY, _NO_WORRY_WITH_THE_BOSS = 0.75, 0.95
_FORMALITIES = (Done, Pass, EndTurn, Pick, Give, Go)
"""The actions taken for a person with no other choice. Not rolling or fleeing: people like to throw their dice."""


def auto_answer(game: Game, seat: Seat, secretive: bool) -> Action | None:
    """The action to take for a person without asking, if there is one.

    With hidden hands, nothing is skipped for what a hand holds, since skipping it would tell.
    """
    if secretive and game.world.heroes[seat].hand:
        return _whatever_is_held(game, seat)
    step, legal = game.step, game.legal(seat)
    if isinstance(step, Receive):
        return None if any(isinstance(action, Lay) for action in legal) else Done()
    if isinstance(step, Moving):  # Even the one square that a roll can reach is worth seeing before the pawn goes.
        return None
    if isinstance(step, LastChance):
        return None if _could_sway(game.view(seat), seat, legal) else Pass()
    if isinstance(step, DiceLie):
        return None if _could_turn(game.view(seat), seat, len(_sources(legal))) else Pass()
    return legal[0] if len(legal) == 1 and isinstance(legal[0], _FORMALITIES) else None


def dice_to_change(sums: Tally) -> int | None:
    """The fewest dice that would have to fall otherwise to turn the result. None if all of them could not."""
    ours, theirs, winning = sums.heroes.rolled or (), sums.monsters.rolled or (), sums.odds == 1
    falling, rising = (ours, theirs) if winning else (theirs, ours)
    swings = sorted([die - _LOWEST for die in falling] + [_HIGHEST - die for die in rising], reverse=True)
    needed = abs(sums.margin) + (winning == sums.wins_ties)
    return next((count for count, swing in enumerate(accumulate(swings), 1) if swing >= needed), None)


def _whatever_is_held(game: Game, seat: Seat) -> Action | None:
    """The automatic answer for a hidden hand, judged as if it held every card that an onlooker cannot rule out."""
    step = game.step
    if not isinstance(step, DiceLie | IncomingCurse):
        legal = game.legal(seat)
        return legal[0] if len(legal) == 1 and isinstance(legal[0], Go) and not isinstance(step, Moving) else None
    onlooker, imagined = game.view(None), game.clone()
    hero, seen = imagined.world.heroes[seat], set(onlooker.world.state.cards())
    backs = [onlooker.card(card).deck for card in hero.hand]
    hero.hand = tuple(card for deck in sorted(set(backs)) for card in onlooker.box.deck(deck) if card not in seen)
    sources = _sources(imagined.legal(seat))
    unseen = Counter(onlooker.card(card).deck for card in sources.intersection(hero.hand))
    most = len(sources.difference(hero.hand)) + min((unseen & Counter(backs)).total(), _MOST_UP_A_SLEEVE)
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


def _could_sway(view: View, seat: Seat, legal: list[Action]) -> bool:
    """Whether a person has anything that bears on this fight, and a reason to use it."""
    assert view.battle is not None
    means, odds = [action for action in legal if _meddles(view, seat, action)], view.tally().odds
    if view.cooperative:
        return bool(means) and odds < (_NO_WORRY_WITH_THE_BOSS if view.battle.boss else _NO_WORRY)
    if odds == 0 and seat not in view.battle.helpers:  # Only a rescue or another monster would change anything.
        forecasts = map(view.fight_after, means)
        foes = len(view.tally().monsters.rollers)
        return any(not (it and it.sums) or it.sums.odds or len(it.sums.monsters.rollers) > foes for it in forecasts)
    return bool(means)


def _meddles(view: View, seat: Seat, action: Action) -> bool:
    assert view.battle is not None
    if isinstance(action, Invoke):
        return any(effect.interferes for effect in view.powers(seat)[action.power][1].effects)
    if not (isinstance(action, Play) and isinstance(card := view.card(action.card), Playable | Companion)):
        return False
    if isinstance(card, Curse):
        return not isinstance(action.target, OnHero) or action.target.seat in view.battle.heroes
    return any(effect.interferes for effect in card.effects)
