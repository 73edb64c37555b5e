"""Playing a fight on to its roll, in games whose hidden cards are dealt anew, to see which move leaves the most."""

import math
from random import Random

from game.bots.common.fighting import expected_lead
from game.bots.common.outlook import Outlook
from game.bots.hard.judgement import prospects
from game.bots.hard.values import A_LEVEL_AT_THE_TOP, A_STRAY, card_swing, swing
from game.bots.normal import NormalBot
from game.bots.thinking import Thought
from game.rules.cardplay import playing, powers
from game.rules.cardplay.cards import Companion, Playable
from game.rules.core import referee
from game.rules.core.actions import Action, Fight, Invoke, OnHero, OnSide, Pass, Play
from game.rules.core.data import Seat, design_id
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.effects.on_fights import Removal
from game.rules.effects.reversals import Overrule, last_meddling
from game.rules.fight import tally
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import LastChance, Stand
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.view import View

STEPS = 700
"""The budget of steps for one decision. It is a count and not a time, so that a seed repeats on any machine."""
STEPS_A_LINE = 40
DEALS, DEALS_WHEN_DECISIVE = 2, 24
"""How many deals each move is tried on. Rivals seldom meddle in an ordinary fight, so their hands matter little."""
DEALS_A_ROUND = 8
LUCK = 0.3
"""About how far apart two equal moves can come out on one deal."""
CANDIDATES = 4
WORTH_SPOILING, SAFE, SAFE_WHEN_DECISIVE = 0.1, 0.7, 0.9
HABIT = 0.001
"""The margin by which another move must beat the normal bot's."""


def best_move(look: Outlook, sound: Action) -> Thought:
    view, seat = look.view, look.seat
    standing: Action = Fight() if isinstance(view.step, Stand) else Pass()
    moves = _moves(view.world, seat, look.legal)
    spread = [*moves[: CANDIDATES // 2], *moves[-CANDIDATES // 2 :]]
    totals = dict.fromkeys([sound, standing, *(move for _, move in spread)], 0.0)
    if len(totals) == 1 or view.tally().odds == look.with_the_heroes:
        return sound
    steps = 0
    for dealt in range(1, 1 + (DEALS_WHEN_DECISIVE if is_decisive(view.world, look.battle) else DEALS)):
        deal = view.redeal(look.rng).world  # Every move is tried on the same deal, so that luck cancels out.
        for move in totals:
            line = deal.clone()
            steps += _play_on(line, seat, move, look.rng)
            totals[move] += prospects(line, seat) + HABIT * (move == sound)
            yield
        if dealt % DEALS_A_ROUND == 0:
            totals = _front_runners(totals, dealt)
        if steps >= STEPS or len(totals) == 1:
            break
    return max(totals, key=totals.__getitem__)


def _front_runners(totals: dict[Action, float], dealt: int) -> dict[Action, float]:
    """The better half of the moves, and of those only the ones that luck could still bring to the front."""
    ranked = sorted(totals, key=lambda move: -totals[move])[: max(2, len(totals) // 2)]
    return {move: totals[move] for move in ranked if totals[ranked[0]] - totals[move] < LUCK * math.sqrt(dealt)}


def _play_on(world: World, seat: Seat, action: Action, rng: Random) -> int:
    """Take an action and play the fight on to the last pass before the roll. Returns the steps taken."""
    state, steps, waiting = world.state, 1, referee.waiting(world)
    while steps < STEPS_A_LINE:
        if isinstance(state.steps[0], LastChance) and action == Pass() and len(waiting) == 1:
            break
        waiting = referee.take(world, seat, action)
        if not waiting or state.battle is None or state.battle.stage != "open":
            break
        seat, steps = waiting[0], steps + 1
        action = _reflex(world, seat, rng)
    return steps


def _reflex(world: World, seat: Seat, rng: Random) -> Action:
    """What anyone would do at a glance: a fighter tops up if that can win, and rivals spoil what is decisive."""
    step, battle = world.state.steps[0], world.battle
    if not isinstance(step, Stand | LastChance):
        legal = referee.legal(world, seat)
        return legal[0] if len(legal) == 1 else NormalBot().choose(View(world, seat), legal, rng)
    standing = Fight() if isinstance(step, Stand) else Pass()
    decisive, fighting = battle.boss or is_decisive(world, battle), seat == battle.fighter
    if not (fighting or decisive) or seat in battle.helpers:
        return standing
    sums = tally.of_battle(world, battle)
    content = sums.odds >= (SAFE_WHEN_DECISIVE if decisive else SAFE) if fighting else sums.odds < WORTH_SPOILING
    moves = [] if content else _moves(world, seat, _allowed(playing.choices(world, seat, in_full=False)))
    hopeless = fighting and expected_lead(sums) + sum(points for points, _ in moves) <= 0
    return standing if hopeless or not moves else moves[0][1]


def _allowed(choices: list[Choice]) -> list[Action]:
    return [action for action, refusal in choices if refusal is None]


def _moves(world: World, seat: Seat, legal: list[Action]) -> list[tuple[float, Action]]:
    """The cards and powers that would move the fight this seat's way, strongest first, and one of each design."""
    side = 1 if seat in world.battle.heroes else -1
    best: dict[str, tuple[float, Action]] = {}
    for action in legal:
        if isinstance(action, Play | Invoke) and (points := side * _swing(world, seat, action)) > 0:
            best.setdefault(design_id(action.card) if isinstance(action, Play) else action.power, (points, action))
    return sorted(best.values(), key=lambda move: -move[0])


def _swing(world: World, seat: Seat, action: Play | Invoke) -> float:
    battle = world.battle
    if isinstance(action.target, OnHero) and action.target.seat != battle.fighter:
        return 0
    if isinstance(action, Invoke):
        card, power = powers.of(world, seat)[action.power]
        return swing(world.card(card), power.effects)
    design = world.card(action.card)
    assert isinstance(design, Playable | Companion)
    if isinstance(design.effects[0], Removal):
        return world.box.tuning.boss_level
    if isinstance(design.effects[0], Overrule):
        return _reversal(world)
    points = card_swing(world.box, action.card)
    if points <= -A_LEVEL_AT_THE_TOP and not (battle.boss and world.heroes[battle.fighter].level == TOP_LEVEL):
        return -1
    return -points if action.target == OnSide(heroes=False) else points


def _reversal(world: World) -> float:
    card = last_meddling(world)
    assert card is not None
    for boost in world.battle.boosts:
        if boost.source == card:
            return -card_swing(world.box, card) if boost.for_heroes else card_swing(world.box, card)
    return -card_swing(world.box, card) or A_STRAY
