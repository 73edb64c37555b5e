"""What a view says hangs on a fight is what then happens."""

from fractions import Fraction
from random import Random

import pytest

from game.bots import BOTS
from game.rules.core import events as ev
from game.rules.core.actions import Play
from game.rules.core.options import Options
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Gold, Hurt
from game.rules.effects.on_possessions import LoseCards
from game.rules.quest.actions import CallBoss
from game.rules.quest.events import DoomChanged, DuelEnded
from game.rules.quest.survey import QuestSurvey
from game.table.dealing import deal
from tests.door_scenario import ClassicScenario
from tests.kit import box_with, mod, one_shot, room
from tests.scenario import HEROES, Scenario


def boss_fight(design="orc", **options):
    s = Scenario(**options)
    s.hero(0, level=10)
    s.on_top(design)
    s.do(0, CallBoss())
    return s


def test_the_prize_is_levels_treasure_and_what_the_card_gives():
    s = Scenario()
    s.meet("dragon", "pinata")
    prize = s.view.prize()
    assert (prize.levels, prize.treasure, prize.rewards, prize.winners) == ({0: 3}, 5, (Gold(200),), ())
    assert s.view.prize(with_helper=1).levels == {0: 2, 1: 1}


def test_q32_the_prize_of_a_boss_fight_is_the_game_whatever_curse_is_played():
    s = boss_fight()
    assert s.view.prize().winners == (0,)
    s.play(1, "demote", on=0)
    prize = s.view.prize()
    assert (prize.winners, prize.levels, prize.treasure) == ((0,), {0: 0}, 0)


def test_c3_an_elf_who_would_reach_ten_shares_the_win():
    s = ClassicScenario()
    s.hero(0, level=8)
    s.hero(1, level=9)
    s.has(1, "elf")
    s.open("dragon")
    assert [s.view.prize(helper).winners for helper in (None, 1, 2)] == [(0,), (0, 1), (0,)]


def test_q32_losing_to_the_boss_costs_a_wound_and_no_level():
    toll = boss_fight().view.defeat(0).toll
    assert (toll.wounds, toll.levels, toll.fatal) == (1, 0, False)


@pytest.mark.parametrize(("health", "at_once", "if_caught"), [(1, True, True), (3, False, True), (4, False, False)])
def test_death_is_foreseen(health, at_once, if_caught):
    s = Scenario()
    s.hero(0, health=health)
    s.meet("biter")
    defeat = s.view.defeat(0)
    assert (defeat.toll.fatal, defeat.may_kill) == (at_once, if_caught)
    assert [chase.caught.effects for chase in defeat.chases] == [(Hurt(2),)] * (not at_once)


def test_q20_two_monsters_that_find_nothing_to_take_can_kill_together():
    s = Scenario()
    s.hero(0, health=3)
    s.meet("hatter", "hatter")
    defeat = s.view.defeat(0)
    assert [(it.caught.effects, it.caught.wounds, it.caught.fatal) for it in defeat.chases] == [((), 1, False)] * 2
    assert defeat.may_kill


def test_a_flight_names_its_bonuses():
    s = Scenario(rooms={"a": "rink"})
    halfling = s.has(0, "halfling")
    hound = s.meet("hound")
    (chase,) = s.view.defeat(0).chases
    assert (chase.bonuses, chase.needs, chase.risk) == ({halfling: -1, "rink": 2, hound: -1}, 5, Fraction(2, 3))


def test_dice_and_ties_name_their_sources():
    den = room("den", mod("monster_dice"), mod("search"))
    s = Scenario(rooms={"a": "den"}, box=box_with(den))
    die, warrior = s.has(0, "lucky_die", "warrior")
    hydra = s.meet("hydra")
    spare = s.play(0, "spare_die", on=HEROES)
    causes = s.view.causes()
    assert (causes.hero_dice, causes.monster_dice) == ({die: 1, spare: 1}, {hydra: 1, "den": 1})
    assert (causes.ties, causes.place) == (warrior, {"den": (mod("monster_dice"),)})


def test_a_card_that_costs_a_discard_has_a_preview():
    s = Scenario(box=box_with(one_shot("bees", Strengthen(8), LoseCards())))
    bees, *_others = s.give(0, "bees", "coin", "coin")
    s.meet("troll")
    assert [sums.heroes.strength for _chance, sums in s.game.view(0).preview(Play(bees, HEROES)).endings] == [9]


def test_q37_the_preview_of_the_boss_is_the_fight_that_follows_if_no_duel_is_lost():
    s = Scenario(mode="coop", players=3)
    s.hero(0, level=10)
    s.has(0, "sword", "lucky_die")
    preview = QuestSurvey(s.view).weigh_boss(0)
    s.do(0, CallBoss())
    s.fight(6, 1)
    s.fight(6, 1)
    assert (s.state.battle.boss, s.tally) == (True, preview)


def test_q37_a_duel_is_for_no_prize_and_losing_it_costs_a_wound_and_gives_the_boss_dice():
    s = boss_fight(mode="coop")
    prize, defeat = s.view.prize(), s.view.defeat(1)
    assert (prize.winners, prize.levels, prize.treasure) == ((), {1: 0}, 0)
    assert (defeat.toll.wounds, defeat.chases, defeat.events[-1]) == (1, (), DuelEnded(1, False, 1))


def test_q37_the_boss_is_for_everyones_game_and_losing_to_it_costs_doom():
    s = boss_fight(mode="coop")
    s.fight(6, 1)
    assert (s.view.prize().winners, s.view.defeat(0).events[-1]) == ((0, 1), DoomChanged(0, 3, "boss"))


@pytest.mark.parametrize("table", [{}, {"mode": "coop"}, {"rules": "classic"}, {"rules": "grid"}], ids=str)
def test_every_won_fight_of_a_game_pays_what_was_promised(table):
    game, rng, bot, wins = deal(Options(players=3, length="quick", **table), 1), Random(1), BOTS["normal"](), 0
    while game.waiting:
        seat = game.waiting[0]
        view = game.view(seat)
        events = game.apply(seat, bot.choose(view, game.legal(seat), rng))
        if any(isinstance(it, ev.FightSettled) and it.won for it in events):
            prize, wins = view.prize(), wins + 1
            earned = [it for it in events if isinstance(it, ev.LevelChanged) and it.cause in ("kill", "help")]
            assert {it.seat: it.new - it.old for it in earned} == {who: n for who, n in prize.levels.items() if n}
            assert prize.winners == game.winners
    assert wins > 5
