"""What sets the easy and the hard bot apart, and how any of them bears a grudge."""

from random import Random

from game.bots import BOTS, thinking
from game.bots.hard import lookahead
from game.rules.core.actions import Accept, AskHelp, Fight, Goods, Offer, OnHero, Play, Propose
from game.rules.quest.actions import CallBoss
from game.table.players import seat_players
from game.table.sitting import Sitting
from tests.scenario import HEROES, Scenario


def choice(level, scenario, seat=0, seed=0):
    return BOTS[level]().choose(scenario.game.view(seat), scenario.game.legal(seat), Random(seed))


def choices(level, scenario, seat=0):
    return [choice(level, scenario, seat, seed) for seed in range(40)]


def a_call_for_help(gold):
    scenario = Scenario(players=3)
    scenario.hero(1, level=9)
    scenario.hero(2, level=9, at="c")
    scenario.meet("orc")
    scenario.do(0, AskHelp(Offer(gold)))
    return scenario


def test_the_easy_bot_helps_for_nothing_where_the_normal_one_wants_paying():
    scenario = a_call_for_help(gold=0)
    assert set(choices("easy", scenario, 1)) == {Accept(Offer())}
    assert choice("normal", scenario, 1) != Accept(Offer())


def test_the_easy_bot_does_not_curse_a_leader():
    scenario = Scenario()
    scenario.hero(1, level=8)
    curse = Play(scenario.give(0, "wound"), OnHero(1))
    assert choice("normal", scenario) == curse
    assert curse not in choices("easy", scenario)


def test_the_easy_bot_sometimes_forgets_the_card_that_would_win():
    scenario = Scenario()
    scenario.hero(0, level=4)
    scenario.hero(1, at="c")
    potion = Play(scenario.give(0, "potion"), HEROES)
    scenario.meet("orc")
    made = choices("easy", scenario)
    assert 0 < made.count(Fight()) < made.count(potion)


def test_a_grudge_raises_the_price_of_help():
    scenario = a_call_for_help(gold=300)
    assert choice("normal", scenario, 1) == Accept(Offer(300))
    scenario.heroes[1].crossed_by = (0, 0)
    assert choice("normal", scenario, 1).offer.picks


def test_the_hard_bot_asks_for_all_the_loot_when_nobody_else_can_help():
    assert choice("hard", a_call_for_help(gold=300), 1).offer.picks == (1, 2)


def test_a_curse_that_must_go_is_for_whoever_crossed_the_bot():
    scenario = Scenario(players=3)
    scenario.hero(1, level=4)
    curse = scenario.give(0, "wound", "horn", "bait", "switch", "shortcut", "veto")[0]
    scenario.end_turn()
    assert choice("normal", scenario) == Play(curse, OnHero(1))
    scenario.heroes[0].crossed_by = (2,)
    assert choice("normal", scenario) == Play(curse, OnHero(2))


def ready_for_the_boss(rivals_cards=()):
    scenario = Scenario()
    scenario.hero(0, level=10)
    scenario.has(0, "cleric", "pike", "crown", "armour", "ring", "badge", "potion")
    if rivals_cards:
        scenario.give(1, *rivals_cards)
        scenario.deck("twist")
    return scenario


def test_the_hard_bot_calls_the_boss_only_once_the_spoilers_are_probably_gone():
    assert choice("hard", ready_for_the_boss()) == CallBoss()
    guarded = ready_for_the_boss(("twin", "huge", "demote", "wander", "gloom") * 2)
    assert choice("normal", guarded) == CallBoss()
    assert choice("hard", guarded) != CallBoss()


def test_the_hard_bot_buys_gear_that_its_owner_cannot_use():
    scenario = Scenario()
    scenario.hero(0, gold=900)
    scenario.has(0, "elf")
    bow = scenario.give(1, "bow")
    scenario.heroes[1].hand, scenario.heroes[1].carried = (), (bow,)
    offer = choice("hard", scenario)
    assert offer == Propose(1, Goods(500), Goods(items=(bow,)))
    scenario.do(0, offer)
    scenario.do(1, choice("normal", scenario, 1))
    assert bow in scenario.heroes[0].carried


def a_rivals_boss_fight():
    scenario = ready_for_the_boss()
    scenario.give(1, "twin", "huge", "gloom")
    scenario.do(0, CallBoss())
    scenario.do(0, Fight())
    return scenario


def test_the_hard_bot_stops_a_win():
    scenario = a_rivals_boss_fight()
    scenario.do(1, choice("hard", scenario, 1))
    assert scenario.tally.odds < 0.5


def test_its_search_comes_in_pieces_and_ends_at_a_count_of_steps(monkeypatch):
    def pieces():
        return len(list(thinking.think(BOTS["hard"](), game.view(1), game.legal(1), Random(0))))

    game = a_rivals_boss_fight().game
    unhurried = pieces()
    monkeypatch.setattr(lookahead, "STEPS", 1)
    assert 1 < pieces() < unhurried


def test_thinking_in_slices_reaches_the_same_choice_as_thinking_at_once():
    sliced, whole = (Sitting(a_rivals_boss_fight().game, seat_players(2, 1, ["hard"])) for _ in range(2))
    slices = 1
    while not sliced.ponder(0):
        slices += 1
    assert slices > 2
    assert sliced.unasked_decision() == whole.unasked_decision()
