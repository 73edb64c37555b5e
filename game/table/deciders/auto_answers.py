"""The decisions that nobody need be troubled with."""

from collections import Counter
from itertools import accumulate

from game.bots.common.outfit import best_gear
from game.rules.cardplay.cards import Gear, OneShot
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import Action, Done, EndTurn, Fight, Give, Go, Invoke, Lay, Pass, Pick, Play
from game.rules.core.data import Seat
from game.rules.fight import rehearsal
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.fight.tally import Tally
from game.rules.game import Game
from game.rules.grid.turn import Moving
from game.rules.heroes.hands import Receive
from game.rules.view import View
from game.table.deciders import new_gear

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
    step, legal = game.step, game.legal(seat)
    if dressing := next((action for action in new_gear.putting_on(game, seat) if action in legal), None):
        return dressing
    if isinstance(step, Stand) and not game.world.battle.foes:
        return Fight()
    if secretive and game.world.heroes[seat].hand:
        return _whatever_is_held(game, seat)
    if isinstance(step, Receive):
        view = game.view(seat)
        return None if any(_is_worth_laying(view, seat, action) for action in legal) else Done()
    if isinstance(step, Moving):  # Even the one square that a roll can reach is worth seeing before the pawn goes.
        return None
    if isinstance(step, LastChance):
        return None if _could_sway(game.view(seat), seat) else Pass()
    if isinstance(step, DiceLie):
        return None if _could_change_a_die(game.view(seat), seat) else Pass()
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


def _could_sway(view: View, seat: Seat) -> bool:
    """Whether a person could change how this fight ends, and may want to. Any gain or wound counts: they add up."""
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
    if now.odds == 0 and not helping:  # Only a rescue or another monster would change anything.
        foes = len(battle.foes)
        rescues = view.could_reach(1, lambda sums: bool(sums and sums.odds))
        return rescues or view.could_reach(-1, lambda sums: sums is None or sums.foes > foes)
    may_hinder = not helping or is_decisive(view.world, battle)
    hinders = may_hinder and (view.could_reach(-1, sets_back) or view.could_wound())
    return hinders or (now.odds < 1 and could_help())


def _is_worth_laying(view: View, seat: Seat, action: Action) -> bool:
    """Whether a card that was got out of turn would do any good before the hero's own turn."""
    if not isinstance(action, Lay) or isinstance(design := view.card(action.card), OneShot):
        return False
    if not isinstance(design, Gear) or (then := view.after_legal(action)) is None:
        return True
    return action.card in then.in_use(seat) or action.card in best_gear(then, seat)
