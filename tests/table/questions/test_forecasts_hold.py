"""Seeded games, in which each forecast that a person would be shown is compared with what follows."""

from collections import Counter
from random import Random

import pytest

from game.bots import BOTS
from game.bots.quest.reckoning import FullReckoning
from game.content.tunings import tuned
from game.rules.cardplay.playing import IncomingCurse
from game.rules.cardplay.powers import Paying
from game.rules.catalogue import rules_for
from game.rules.core import events as ev
from game.rules.core.actions import Accept, Discard, Done, Fight, Flee, Go, Hire, Invoke, Join, Lay, Pass, Play
from game.rules.core.options import Options
from game.rules.core.tuning import Tuning
from game.rules.effects.on_possessions import Forfeit
from game.rules.fight import rehearsal
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.loot import Loot
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.fight.tally import chance
from game.rules.game import Game
from game.rules.heroes.hands import Receive
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop import boss_forecast
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.survey import QuestSurvey
from game.rules.quest.turn import Turn
from game.rules.quest.walking import Retreat
from game.table import start
from game.table.players import seat_players
from game.table.questions.seat_snapshot import SeatSnapshot


def today(options, seed):
    return start.demo(options, seed=seed).game


def first_edition(options, seed):
    """Co-op as a save of release 1.0 is played."""
    tuning = Tuning(track=24, guards=1)
    return Game.deal(rules_for(options, tuning), options, tuned(today(options, seed).world.box, tuning), seed)


SETS = {
    "versus": (today, Options(), range(2)),
    "coop": (today, Options(mode="coop"), range(3)),
    "first coop": (first_edition, Options(mode="coop"), range(1)),
    "classic": (today, Options(rules="classic"), range(2)),
    "grid": (today, Options(rules="grid"), range(1)),
}
DECLINED = (IncomingCurse, Receive)
CALLS = (Rallying, Bids)


def settled(game, seat, action, declined=DECLINED + CALLS):
    """The game after an action, if nobody answers it and each gives up what they miss least."""
    game = game.clone()
    game.apply(seat, action)
    while isinstance(game.step, (Paying, Forfeit, *declined)):
        seat = game.waiting[0]
        legal = game.legal(seat)
        if isinstance(game.step, declined):
            game.apply(seat, next(it for it in legal if isinstance(it, Pass | Done)))
            continue
        side = rehearsal.side_of(game.world, seat) if game.world.state.battle else 1
        ways = [settled(game, seat, it, declined) for it in legal if it != Pass()]
        if isinstance(game.step, Paying) and game.world.heroes[seat].hand:
            return ways[0]
        return max(ways, key=lambda it: side * rehearsal.merit(rehearsal.sums_of(it.world)))
    return game


def struck(game):
    """The game once a threat has struck that waits for the fighter to be ready, as in the first edition of co-op."""
    waits = game.options.mode == "coop" and isinstance(game.step, Stand | Rallying) and game.world.state.battle
    if not (waits and QuestSurvey(game.view(None)).next_threat()):
        return game
    while isinstance(game.step, Rallying):
        game = settled(game, game.waiting[0], Pass())
    return settled(game, game.waiting[0], Fight())


def figures(sums):
    return sums and (sums.odds, sums.margin, sums.gap)


class Audit:
    def __init__(self):
        self.checked = Counter()
        self.rolls = {}

    def before(self, game, seat, chosen):
        now = SeatSnapshot(game, seat_players(game.options.players, humans=0), seat, True, (seat,))
        battle = now.view.battle
        for action in now.legal:
            if isinstance(action, Play | Invoke | Lay | Discard) and now.prospect(action):
                self.card(game, now, action)
            elif isinstance(action, Go) and not battle and now.view.monsters_at(action.to):
                self.room(game, now, action)
            elif isinstance(action, Join | Hire) or (isinstance(action, Accept) and isinstance(game.step, Bids)):
                self.help(game, now, action)
            elif isinstance(action, Flee):
                self.flight(game, now, action)
        if chosen == Fight() and struck(game) is game:
            self.stakes(game, now)
        elif chosen == CallBoss():
            self.boss(game, now)

    def card(self, game, now, action):
        seen = now.prospect(action)
        if not seen.endings or (seen.doubt and seen.doubt.cause != "choice"):
            assert seen.doubt
            return
        sums = rehearsal.sums_of(struck(settled(game, now.seat, action, DECLINED)).world)
        assert figures(sums) in [figures(it) for _chance, it in seen.endings], action
        assert sum(chance for chance, _sums in seen.endings) == 1
        self.checked["card"] += 1
        if len(seen.endings) > 1:
            self.checked["roll"] += 1

    def room(self, game, now, go):
        shown = now.standing_in(go.to)
        assert shown.doubt or not now.view.rules.has_plan
        if not (shown.doubt or isinstance(game.step, Retreat)):
            assert now.standing(struck(settled(game, now.seat, go)).view(None).tally()).brief == shown.brief, go
            self.checked["room"] += 1

    def help(self, game, now, action):
        helper = action.seat if isinstance(action, Hire) else now.seat
        seen, then = now.with_helper(helper), struck(settled(game, now.seat, action))
        if seen.certain and isinstance(then.step, Stand):
            assert figures(then.view(None).tally()) == figures(seen.sums)
            self.checked["help"] += 1

    def flight(self, game, now, flee):
        chase = next(it for it in now.view.defeat(now.seat).chases if it.monster == flee.monster)
        then = game.clone()
        roll = next(it for it in then.apply(now.seat, flee) if isinstance(it, ev.FleeRolled))
        assert roll.escaped == (roll.roll >= chase.needs) and chase.needs == now.view.flee_needs(now.seat, flee.monster)
        if (chase.escaped if roll.escaped else chase.caught).fatal:
            assert not settled(game, now.seat, flee).world.heroes[now.seat].alive
        self.checked["flight"] += 1

    def stakes(self, game, now):
        """Roll with nobody meddling, and compare the odds, and the prize or the cost."""
        prize, defeat, odds = now.view.prize(), now.view.defeat(now.seat), now.forecast.odds
        then, happened = game.clone(), []
        then.apply(now.seat, Fight(), lambda *it: happened.append(it))
        while isinstance(then.step, LastChance | DiceLie):
            then.apply(then.waiting[0], Pass(), lambda *it: happened.append(it))
        at = next(place for place, (it, _game) in enumerate(happened) if isinstance(it, ev.FightSettled))
        won, events = happened[at][0].won, [it for it, _game in happened[at:]]
        self.rolls.setdefault(game.world.state.luck, (won, odds))
        assert odds not in (0, 1) or won == odds
        if not won:
            wounds = [it for it in events if isinstance(it, ev.HealthChanged) and it.seat == now.seat][:1]
            assert sum(it.old - it.new for it in wounds) == defeat.toll.wounds
            assert defeat.toll.fatal == (ev.Died(now.seat) in events)
            assert bool(defeat.chases) == any(isinstance(it, Flee) for it in then.legal(now.seat)) or defeat.toll.fatal
            self.checked["cost"] += 1
        elif prize.winners:
            assert then.winners == prize.winners
        else:
            ended = next(game for it, game in happened[at:] if isinstance(it, ev.FightEnded)).world
            assert {it: ended.heroes[it].level - now.view.heroes[it].level for it in prize.levels} == prize.levels
            assert sum(step.count for step in ended.state.steps if isinstance(step, Loot)) == prize.treasure
            if not prize.levels[now.seat] and not now.view.battle.banished:
                printed = any(now.design(foe).formidable for foe in now.view.battle.foes)
                assert not printed or now.view.heroes[now.seat].level >= 9
            self.checked["prize"] += 1

    def boss(self, game, now):
        then = settled(game, now.seat, CallBoss())
        if not now.view.box.tuning.last_stand or not now.view.cooperative:
            shown, sums = boss_forecast.weigh_a_plain_one(now.view.world, now.seat), then.view(None).tally()
            boss = then.world.card(then.world.battle.foes[0])
            if not (boss.modifiers or boss.tags or boss.on_meet or now.view.box.tuning.guards):
                assert figures(sums) == figures(shown)
            return
        while isinstance(then.step, Stand | LastChance | DiceLie) and not then.world.battle.boss:
            then = settled(then, then.waiting[0], Fight() if isinstance(then.step, Stand) else Pass())
        shown, lost = FullReckoning(now.view, now.seat).sums, len(dungeon(then.world).last_stand.lost)
        theirs = len(shown.monsters.rollers) + lost * now.view.box.tuning.duel_dice
        assert then.view(None).tally().odds == chance(shown.margin + shown.wins_ties, len(shown.heroes.rollers), theirs)
        self.checked["boss"] += 1


def audited(deal, options, seeds):
    audit = Audit()
    for seed in seeds:
        game, bot, rng = deal(options, seed), BOTS["normal"](), Random(seed)
        while game.waiting:
            seat = game.waiting[0]
            chosen = bot.choose(game.view(seat), game.legal(seat), rng)
            if game.world.state.battle or isinstance(game.step, Turn) or isinstance(chosen, Go):
                audit.before(game, seat, chosen)
            game.apply(seat, chosen)
    return audit


@pytest.mark.parametrize("name", SETS)
def test_each_forecast_is_what_follows(name):
    audit = audited(*SETS[name])
    wanted = {"card", "help", "flight", "cost", "prize"}
    wanted |= {"versus": {"room", "roll"}, "coop": {"room", "roll", "boss"}, "first coop": {"room"}}.get(name, set())
    assert set(audit.checked) >= wanted
    rolls = audit.rolls.values()
    assert sum(won - odds for won, odds in rolls) ** 2 <= 9 * sum(odds * (1 - odds) for _won, odds in rolls)
