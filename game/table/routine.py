"""The decisions that nobody need be troubled with."""

from game.rules.actions import Action, Done, EndTurn, Give, Go, Invoke, Lay, Pass, Pick, Play
from game.rules.cards import Card, Curse, Playable
from game.rules.data import Seat
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.game import Game
from game.rules.grid.turn import Moving
from game.rules.hands import Receive

_MOST_A_DIE_CHANGES = 5
_NO_WORRY, _NO_WORRY_WITH_THE_BOSS = 0.75, 0.95
_FORMALITIES = (Done, Pass, EndTurn, Pick, Give, Go)
"""Rolling and fleeing are not among them: people like to throw their own dice."""


def routine_action(game: Game, seat: Seat, secretive: bool) -> Action | None:
    """With hidden hands, nothing is skipped for what a hand holds, since skipping it would tell."""
    step, legal, world = game.step, game.legal(seat), game.world
    if secretive:
        return legal[0] if len(legal) == 1 and isinstance(legal[0], Go) and not isinstance(step, Moving) else None
    if isinstance(step, Receive):
        return None if any(isinstance(action, Lay) for action in legal) else Done()
    if isinstance(step, Moving):  # Even the one square that a roll can reach is worth seeing before the pawn goes.
        return None
    if isinstance(step, LastChance) and not world.rules.cooperative and is_decisive(world, world.battle):
        return None
    if isinstance(step, LastChance | DiceLie):
        return None if _could_sway(game, seat, legal) else Pass()
    return legal[0] if len(legal) == 1 and isinstance(legal[0], _FORMALITIES) else None


def _could_sway(game: Game, seat: Seat, legal: list[Action]) -> bool:
    """Whether a person has anything that bears on this fight, and a reason to use it."""
    view = game.view(seat)
    assert view.battle is not None
    means = {action.card for action in legal if isinstance(action, Play) and _meddles(view.card(action.card))}
    powers = (action.power for action in legal if isinstance(action, Invoke))
    means.update(power for power in powers if any(it.interferes for it in view.powers(seat)[power][1].effects))
    sums = view.tally()
    if view.battle.stage == "rolled":
        content = sums.odds == 1 and (view.cooperative or seat in view.battle.heroes)
        return not content and 0 < len(means) >= abs(sums.heroes.total - sums.monsters.total) / _MOST_A_DIE_CHANGES
    if view.cooperative:
        return bool(means) and sums.odds < (_NO_WORRY_WITH_THE_BOSS if view.battle.boss else _NO_WORRY)
    return bool(means) or seat in view.battle.helpers


def _meddles(card: Card) -> bool:
    return isinstance(card, Curse) or (isinstance(card, Playable) and any(it.interferes for it in card.effects))
