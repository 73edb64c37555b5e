"""What every rule set must keep to, checked over seeded random games with the shipped cards."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from msgspec.structs import replace

import game
from game.bots import BOTS
from game.content import shipped
from game.content.adventures import library
from game.content.tunings import tuned, tuning_for
from game.rules.cardplay.modifiers import Stat
from game.rules.catalogue import COOP_RULE_SETS, RULE_SETS, rules_for
from game.rules.classic.events import CardKept
from game.rules.core import actions, events
from game.rules.core.actions import Action, AskHelp, Bribe, Buy, Done, Fight, Goods, Offer, Pass, Play, Propose
from game.rules.core.options import Options
from game.rules.core.state import Deck
from game.rules.core.tuning import Tuning
from game.rules.core.world import World
from game.rules.fight import tally, totals
from game.rules.heroes import gear, stats
from game.rules.quest import events as quest_events
from game.rules.quest.dungeon.floor import Floor
from game.rules.quest.moves import MOVES
from tests.sweeps import slow_except

DECISIONS = 1000
DECISIONS_WITH_ONE_PACK = 200
DRAFTED = AskHelp | Bribe | Buy | actions.Counter | Propose
SLOW_TO_WORK_OUT = ("chance", "_swings")
"""The cached functions of bare numbers, which can depend on nothing else."""
CARD = re.compile(r"[a-z0-9_]+#\d+")
MORE_TABLES = {"quest": [(3, "sprint"), (4, "quick")]}
TABLES = [
    pytest.param((name, players, length, "versus"), id=f"{name}-{players}-{length}")
    for name, rules in RULE_SETS.items()
    for players, length in [(rules.players[0], "standard"), (rules.players[-1], "sprint"), *MORE_TABLES.get(name, [])]
] + [
    pytest.param((name, players, length, "coop"), id=f"{name}-{players}-{length}-coop")
    for name, rules in COOP_RULE_SETS.items()
    for players, length in [(rules.players[0], "standard"), (rules.players[-2], "sprint")]
]
PACKED = [
    pytest.param((name, rules.players[0] + 1, "sprint", "versus", *packs), id="-".join((name, *packs)))
    for name, rules in RULE_SETS.items()
    for packs in [*((pack,) for pack in rules.packs), rules.packs]
    if packs
]
RETUNED = {
    "late": replace(tuning_for(Options(mode="coop", players=3)), start_level=9, extra_treasures=9, track=12),
    "first": Tuning(start_level=9, extra_treasures=6, track=12, guards=2, monster_bonus=2, boss_bonus=5),
}
"""Co-op for three that starts near its end, which random play would not reach: today's, and release 1.0's."""
NEAR_THE_END = [pytest.param(("quest", 3, name, "coop"), id=f"quest-3-{name}-coop") for name in RETUNED]
ADVENTURES = [
    pytest.param(("quest", players, name, "coop"), id=f"{name}-{players}")
    for name, players in zip(library.shipped_maps(), cycle(range(2, 7)))
]
WITH_EVERY_PACK = [it for it in PACKED if len(it.values[0][4:]) > 1]
QUICK = [
    *{(it.values[0][0], it.values[0][3]): it for it in TABLES}.values(),
    *WITH_EVERY_PACK,
    NEAR_THE_END[0],
    ADVENTURES[1],
]
"""One table for each rule set and mode, those with every pack, one that reaches the Last Stand, and an adventure."""


@pytest.fixture(params=slow_except(TABLES + PACKED + NEAR_THE_END + ADVENTURES, *QUICK))
def table(request):
    """The rules, players, length (or a name in `RETUNED`, or an adventure's) and mode, and then any packs."""
    return request.param


class Move(NamedTuple):
    before: game.Game
    seat: int
    action: Action
    events: list[events.Event]
    after: game.Game


def new_game(table, seed):
    rules, players, length, mode, *packs = table
    if tuning := RETUNED.get(length):
        options, box = Options(players=players, mode=mode), shipped.box(mode=mode if tuning.last_stand else "versus")
        return game.Game.deal(rules_for(options, tuning), options, tuned(box, tuning), seed)
    if length in library.shipped_maps():
        return game.new_game(rules, players, seed, adventure=length)
    return game.new_game(rules, players, seed, length=length, mode=mode, packs=packs)


def drafts(g, seat, rng):
    """Trades, bribes and prices that no list holds. Many are illegal."""
    heroes, battle = g.world.heroes, g.world.state.battle

    def goods(owner):
        carried = heroes[owner].carried
        items = rng.sample(carried, rng.randint(0, min(2, len(carried))))
        return rng.choice([0, 0, 50, heroes[owner].gold, heroes[owner].gold + 1]), tuple(items)

    for other in seats(g):
        yield Propose(other, Goods(*goods(seat)), Goods(*goods(other)))
    if battle:
        price = Offer(*goods(battle.fighter), tuple(rng.sample(range(1, 6), rng.randint(0, 3))))
        yield from (AskHelp(price), actions.Counter(price), Bribe(rng.choice(seats(g)), Offer(*goods(seat))))


def random_decision(g, rng):
    """Now and then a seat that owes nothing acts. Each type of action is as likely as another."""
    seat = rng.randrange(g.options.players)
    if rng.random() > 0.1 or not (legal := g.legal(seat)):
        legal = g.legal(seat := rng.choice(g.waiting))
    if rng.random() < 0.15 and (drafted := [it for it in drafts(g, seat, rng) if g.why_not(seat, it) is None]):
        return seat, rng.choice(drafted)
    kind = rng.choice(list(dict.fromkeys(map(type, legal))))
    return seat, rng.choice([action for action in legal if type(action) is kind] if rng.random() < 0.7 else legal[:1])


@cache
def history(table):
    """Random play, over as many games as it takes. Tests share these games, so they act only on clones."""
    moves, rng = [], Random(table[1])
    decisions = DECISIONS_WITH_ONE_PACK if len(table[4:]) == 1 else DECISIONS
    while len(moves) < decisions:
        before = (g := new_game(table, rng.getrandbits(32))).clone()
        while g.waiting and len(moves) < decisions:
            seat, action = random_decision(g, rng)
            moves.append(Move(before, seat, action, g.apply(seat, action), after := g.clone()))
            before = after
    return moves


def sample(table, every):
    """The indexes of evenly spread moves, and of the first at each kind of step."""
    moves = history(table)
    firsts = {type(move.before.step): index for index, move in reversed(list(enumerate(moves)))}
    return sorted({*firsts.values(), *range(0, len(moves), every)})


def positions(table, every):
    return [history(table)[index].before for index in sample(table, every)]


def seats(g):
    return range(g.options.players)


def secrets(g, seat):
    state = g.world.state
    hands = [hero.hand for other, hero in enumerate(state.heroes) if other != seat and g.options.mode != "coop"]
    face_down = filter(None, getattr(state.board, "face_down", ()))
    return {card for cards in (*hands, face_down, *(deck.pile for deck in state.decks.values())) for card in cards}


def replay(g, moves):
    for move in moves:
        if not g.waiting:
            break
        assert g.apply(move.seat, move.action) == move.events
        assert g.world.state == move.after.world.state


def test_random_coop_reaches_what_only_coop_has():
    moves = history(NEAR_THE_END[0].values[0])
    seen = {type(event) for move in moves for event in move.events} | {type(move.action) for move in moves}
    assert seen >= {actions.Gift, quest_events.KnackChosen, quest_events.DuelEnded, quest_events.LastStandEnded}


def test_a_waiting_seat_has_a_legal_action_and_only_the_end_leaves_nobody_waiting(table):
    for move in history(table):
        assert all(move.after.legal(seat) for seat in move.after.waiting)
        assert bool(move.after.waiting) != any(isinstance(event, events.GameOver) for event in move.events)


def test_why_not_agrees_with_legal(table):
    moves = history(table)
    for index in sample(table, 20):
        g = moves[index].before
        nearby = {move.action for move in moves[max(0, index - 10) : index + 10]}
        for seat in seats(g):
            legal, view = g.legal(seat), g.view(seat)
            assert len(set(legal)) == len(legal)
            assert [action for action, refusal in view.choices() if refusal is None] == legal
            for action, refusal in view.choices():
                assert g.why_not(seat, action) is view.why_not(action) is refusal
            for action in nearby - set(legal):
                assert g.why_not(seat, action) or isinstance(action, DRAFTED)


def mangled(value):
    """Wrong values to put in place of this one. Some compare equal to it."""
    yield from ([[]], ([],), object())
    if isinstance(value, bool):
        yield int(value)
    elif isinstance(value, int):
        yield from (float(value), str(value), value == 1)
    elif isinstance(value, tuple):
        yield from (list(value), None, 7)
        for index, part in enumerate(value):
            yield from ((*value[:index], wrong, *value[index + 1 :]) for wrong in mangled(part))
    elif isinstance(value, msgspec.Struct):
        for field in value.__struct_fields__:
            yield from (replace(value, **{field: it}) for it in mangled(getattr(value, field)))


def test_an_illegal_action_raises_and_changes_nothing(table):
    junk = [None, "pass", 3, Pass, {"type": "done"}, Action(), Play("nothing#1"), Buy(0), AskHelp(Offer(gold=-1))]
    for original in positions(table, 70):
        g = original.clone()
        seat = g.waiting[0]
        examples = {type(action): action for action in g.legal(seat)}.values()
        attempts = [(seat, action) for action in junk]
        attempts += [(seat, action) for action, refusal in g.view(seat).choices() if refusal]
        attempts += [(seat, wrong) for action in examples for wrong in mangled(action)]
        attempts += [(other, action) for other in seats(g) if other not in g.waiting for action in (Done(), Fight())]
        for stranger in (-1, g.options.players, None, *mangled(seat)):
            assert g.legal(stranger) == []
            attempts += [(stranger, action) for action in examples]
        for attempt in attempts:
            g.legal(seat)  # What was just listed is let through with fewer checks.
            with pytest.raises(game.IllegalAction):
                g.apply(*attempt)
        assert (g.world.state, g.record()) == (original.world.state, original.record())


def test_no_card_is_lost_or_doubled(table):
    world = history(table)[0].before.world
    box = sorted(card for name in world.rules.decks for card in world.box.deck(name))
    for move in history(table):
        assert sorted(move.after.world.state.cards()) == box


def test_a_clone_plays_on_alike_and_leaves_the_original_alone(table):
    moves = history(table)
    for index in sample(table, 100):
        original = moves[index].before
        state, record = msgspec.json.encode(original.world.state), original.record()
        replay(original.clone(), moves[index : index + 15])
        assert (msgspec.json.encode(original.world.state), original.record()) == (state, record)


def test_a_saved_game_loads_and_plays_on_alike(table):
    moves = history(table)
    for index in sample(table, 250):
        saved = game.dumps(moves[index].before)
        loaded = game.loads(saved)
        assert game.dumps(loaded) == saved
        replay(loaded, moves[index : index + 15])
        assert game.dumps(moves[index].before) == saved


def test_the_record_replays_to_the_same_game(table):
    g = history(table)[-1].after
    again = new_game(table, g.seed)
    for decision in g.record()[1]:
        again.apply(decision.seat, decision.action)
    assert game.dumps(again) == game.dumps(g)


ELSEWHERE = """
import random, sys, game
rules, players, length, mode, *packs = sys.argv[1:]
g, rng = game.new_game(rules, int(players), 7, length=length, mode=mode, packs=packs), random.Random(7)
for _ in range(250):
    if g.waiting:
        g.apply(g.waiting[0], rng.choice(g.legal(g.waiting[0])))
sys.stdout.buffer.write(game.dumps(g))
"""


@pytest.mark.parametrize("table", slow_except(TABLES + WITH_EVERY_PACK, TABLES[0]))
def test_the_same_seed_gives_the_same_game_in_another_process(table):
    g, rng = new_game(table, 7), Random(7)
    for _ in range(250):
        if g.waiting:
            g.apply(g.waiting[0], rng.choice(g.legal(g.waiting[0])))
    other_hashes = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.run(
        [sys.executable, "-c", ELSEWHERE, *map(str, table)],
        cwd=Path(game.__file__).parents[1],
        env=os.environ | {"PYTHONHASHSEED": other_hashes},
        capture_output=True,
        check=True,
    )
    assert elsewhere.stdout == game.dumps(g)


def test_a_view_names_no_hidden_card(table):
    for g in positions(table, 20):
        for seat in (None, *seats(g)):
            assert not secrets(g, seat) & set(CARD.findall(repr(g.view(seat))))


def test_hands_are_open_in_coop_and_only_there(table):
    for g in positions(table, 100):
        for seen, hero in zip(g.view(None).heroes, g.world.heroes, strict=True):
            assert (seen.hand == hero.hand) == (g.options.mode == "coop" or not hero.hand)


def test_a_view_is_the_same_whatever_the_secrets_are(table):
    for g in positions(table, 50):
        other = g.clone()
        state = other.world.state
        state.luck += 1
        state.decks = {name: Deck(deck.pile[::-1], deck.discards) for name, deck in state.decks.items()}
        other.world.rules.shuffle_secrets(other.world)
        assert other.view(0) == g.view(0)


def test_an_event_names_no_hidden_card(table):
    for move in history(table):
        # Shared loot is shown before it is taken, and a card may be shuffled back as soon as it is discarded.
        if not any(isinstance(event, events.LootTaken | events.DeckRebuilt) for event in move.events):
            kept = {event.card for event in move.events if isinstance(event, CardKept)}  # These lay face up.
            assert not (secrets(move.after, None) - kept) & set(CARD.findall(repr(move.events)))


def test_a_redeal_fits_the_view_and_plays_on(table):
    rng = Random(1)
    for g in positions(table, 70):
        seat = g.waiting[0]
        guess = g.view(seat).redeal(rng)
        assert guess.view(seat) == g.view(seat)
        assert (guess.waiting, guess.legal(seat)) == (g.waiting, g.legal(seat))
        assert Counter(guess.world.state.cards()) == Counter(g.world.state.cards())
        assert guess.world.state.decks != g.world.state.decks
        for _ in range(10):
            if guess.waiting:
                guess.apply(*random_decision(guess, rng))


def test_always_taking_the_first_legal_action_ends_the_game(table):
    g = new_game(table, 3)
    while g.waiting and g.round < 300:
        g.apply(g.waiting[0], g.legal(g.waiting[0])[0])
    assert g.waiting == ()
    assert all(g.legal(seat) == [] for seat in seats(g))


def test_every_change_of_health_moves_gold_and_level_has_its_event(table):
    counters = {
        events.HealthChanged: "health",
        events.MovesChanged: "moves",
        events.GoldChanged: "gold",
        events.LevelChanged: "level",
    }

    def numbers(g):
        return {(seat, name): getattr(g.world.heroes[seat], name) for seat in seats(g) for name in counters.values()}

    for move in history(table):
        told = numbers(move.before)
        for event in move.events:
            if name := counters.get(type(event)):
                assert event.new != event.old == told[event.seat, name]
                told[event.seat, name] = event.new
        assert told == numbers(move.after)
        assert all(1 <= hero.level <= 10 and hero.gold >= 0 for hero in move.after.world.heroes)


def fresh_moves(world, seat):
    """A hero's move tokens by the rules, from their cards and what the turn has seen."""
    if not world.rules.has_moves:
        return 0
    board = world.state.board
    gained = stats.own_stat(world, seat, Stat.MOVES) + board.shoved.count(seat) - world.rules.burden(world, seat)
    whole, turn = max(0, MOVES + gained), board.progress
    if seat != world.state.active:
        return whole
    return 0 if turn.halted else max(0, whole + turn.extra_moves - turn.moves_spent)


def test_the_short_cuts_to_a_stat_and_to_who_is_in_reach_agree_with_the_long_way(table):
    for g in positions(table, 40):
        world = g.world
        for seat, hero in enumerate(world.heroes):
            matchup = stats.Matchup(world, (seat,), (), hero.at)
            assert [stats.hero_stat(world, seat, it) for it in Stat] == [matchup.hero_stat(seat, it) for it in Stat]
            near = world.rules.those_in_reach(world, seat, seats(g))
            assert near == [other for other in seats(g) if world.rules.in_reach(world, seat, other)]
            assert near == [other for other in seats(g) if world.rules.in_reach(world, other, seat)]


def test_a_fights_bare_sums_agree_with_its_itemised_tally(table):
    for world in (move.after.world for move in history(table) if move.after.world.state.battle):
        battle = world.battle
        matchup, sums = tally.matchup_of(world, battle), tally.of_battle(world, battle)
        assert totals.of(matchup, battle) == (sums.heroes.total, sums.monsters.total)
        assert totals.is_certain(matchup, battle) == (sums.odds == 1)
        for stat in Stat:
            for seat in matchup.heroes:
                assert matchup.hero_stat(seat, stat) == sum(matchup.hero_bonuses(seat, stat).values())
            for foe in matchup.foes:
                assert matchup.monster_stat(foe, stat) == sum(matchup.monster_bonuses(foe, stat).values())


def test_a_floor_that_has_grown_knows_what_one_laid_at_once_does(table):
    for move in history(table):
        if any(isinstance(event, quest_events.RoomLaid | quest_events.Searched) for event in move.events):
            grown = move.after.world.state.board.floor
            afresh = Floor(grown.tiles)
            assert [*grown.by_position.items()] == [*afresh.by_position.items()]
            assert grown.unexplored() == afresh.unexplored()


def sums_of(g):
    view = g.view(None)
    each = [(view.strength(seat), view.in_use(seat), view.hands(seat), view.excess_cards(seat)) for seat in seats(g)]
    return each, g.world.state.battle and view.tally()


def without_caches(monkeypatch):
    """Have every cached function of the rules and the bots, present or to come, work its answer out each time."""
    modules = [module for name, module in sys.modules.items() if name.startswith(("game.rules.", "game.bots."))]
    for module in modules:
        for name, value in vars(module).items():
            if hasattr(value, "cache_clear") and name not in SLOW_TO_WORK_OUT:
                monkeypatch.setattr(module, name, value.__wrapped__)
    monkeypatch.setattr(Floor, "_known_routes", property(lambda _floor: {}))
    monkeypatch.setattr(World, "loadouts", property(lambda _world: {}, lambda _world, _latest: None))


def answers_of(g):
    seat = g.waiting[0]
    lists = [(g.legal(other), g.view(other).choices(), g.view(other).heroes) for other in seats(g)]
    return lists, BOTS["normal"]().choose(g.view(seat), g.legal(seat), Random(0))


def test_every_list_view_and_bots_choice_equals_one_worked_out_afresh(table, monkeypatch):
    games = positions(table, 10)
    remembered = [answers_of(g) for g in games]
    without_caches(monkeypatch)
    assert remembered == [answers_of(g) for g in games]


def test_every_shown_token_and_strength_equals_one_worked_out_afresh(table, monkeypatch):
    games = [move.after for move in history(table) if move.after.waiting]
    shown = [sums_of(g) for g in games]
    without_caches(monkeypatch)
    for g, sums in zip(games, shown, strict=True):
        assert sums == sums_of(g)
        world = g.world.clone()
        for seat, hero in enumerate(g.view(None).heroes):
            if world.box.tuning != RETUNED["first"]:  # It keeps release 1.0's count, so that replays hold.
                assert hero.moves == fresh_moves(world, seat)
            gear.refit(world, seat)
            assert hero.worn == world.heroes[seat].worn
