"""One party against the dungeon: allies, Doom and the Boss (Q33, Q34, Q37)."""

import pytest

from game import Refusal
from game.content.tunings import tuning_for
from game.rules.core.actions import AskHelp, Bribe, Fight, Flee, Give, Join, Offer, OnDie, Pass
from game.rules.core.events import DiceRolled, GameOver
from game.rules.core.options import Options
from game.rules.quest.actions import CallBoss
from tests.scenario import HEROES, MONSTERS, Scenario, deal, names


def coop(layout="E-a-b-c", **options):
    return Scenario(layout, mode="coop", **options)


def at_the_boss(players=3):
    s = coop("a-E-b-c", players=players)
    s.hero(0, level=10)
    return s


def test_q33_everyone_wins_when_one_hero_beats_the_boss_even_the_dead():
    s = at_the_boss()
    s.hero(1, level=9)
    s.hero(2, alive=False)
    s.do(0, CallBoss())
    s.join(1)
    s.fight(6, 6, 1, 1, 1)
    assert s.game.winners == (0, 1, 2)


def test_q33_everyone_loses_when_all_are_dead():
    s = coop()
    s.hero(0, health=1)
    s.hero(1, health=1)
    s.meet("troll")
    s.join(1)
    s.fight(1, 1, 6)
    assert (s.game.waiting, s.last(GameOver).winners) == ((), ())


def test_q33_hands_are_open():
    s = coop()
    ring = s.give(1, "ring")
    assert s.game.view(0).heroes[1].hand == (ring,)


def test_q33_nobody_can_harm_an_ally():
    s = coop()
    s.has(1, "thief")
    s.has(0, "ring")
    assert s.power_refusal(1, "steal", on=0) is s.play_refusal(1, "wound", on=0) is Refusal.HARMS_AN_ALLY
    orc = s.meet("orc")
    assert s.power_refusal(1, "stab") is s.play_refusal(1, "potion", on=MONSTERS) is Refusal.HARMS_AN_ALLY
    assert s.play_refusal(1, "potion", on=HEROES) is s.play_refusal(1, "hex", on=orc) is None


@pytest.mark.parametrize(
    ("card", "die", "harms"), [("nudge", 0, True), ("nudge", 1, False), ("six", 0, False), ("six", 1, True)]
)
def test_q33_nobody_turns_a_die_against_the_party(card, die, harms):
    s = coop()
    s.meet("orc")
    s.join()
    s.roll(3, 3)
    assert s.play_refusal(1, card, on=OnDie(die)) is (Refusal.HARMS_AN_ALLY if harms else None)


def test_q33_one_ally_in_reach_just_joins():
    s = coop(players=4)
    s.hero(3, at="c")
    s.meet("troll")
    assert s.game.waiting == (1, 2)
    s.do(2, Join())
    assert (s.state.battle.helpers, s.where(2), s.game.waiting) == ((2,), "a", (0,))


def test_q33_there_is_no_bidding_or_bribing_but_allies_can_be_called_again():
    s = coop()
    s.meet("troll")
    s.join()
    assert s.refusal(0, AskHelp(Offer(100))) is s.refusal(0, Bribe(1, Offer(100))) is Refusal.BAD_OFFER
    s.do(0, AskHelp(Offer()))
    s.join(1)
    assert s.strengths == (2, 10)


def test_q33_a_certain_win_calls_nobody_and_has_no_last_chance():
    s = coop()
    s.hero(0, level=7)
    s.meet("rat")
    s.do(0, Fight())
    assert s.all(DiceRolled)


def test_q33_allies_have_a_last_word_in_a_doubtful_fight():
    s = coop()
    s.meet("orc")
    s.join()
    s.do(0, Fight())
    s.play(1, "potion", on=HEROES)
    assert s.strengths == (4, 4)


def test_q33_the_loot_is_shared_as_they_like():
    s = coop()
    ring, sword = s.on_top("ring"), s.on_top("sword")
    s.meet("orc")
    s.join(1)
    s.fight()
    assert set(s.game.legal(0)) == {Give(card, seat) for card in (ring, sword) for seat in (0, 1)}
    s.do(0, Give(ring, 1))
    s.do(0, Give(sword, 1))
    assert ([hero.hand for hero in s.heroes], s.game.waiting) == ([(), (ring, sword)], (1,))


@pytest.mark.parametrize(("first", "dooms"), [(0, [0, 0, 1, 1]), (1, [1, 1, 1, 2])])
def test_q34_doom_rises_at_the_end_of_each_round(first, dooms):
    s = coop(players=3)
    s.state.first = first
    for expected in dooms:
        s.end_turn()
        assert s.board.doom == expected


def test_q34_doom_rises_for_each_death():
    s = coop(players=3)
    s.hero(0, health=1)
    s.hero(1, health=1)
    s.meet("troll")
    s.join(1)
    s.fight(1, 1, 6)
    assert s.board.doom == 2


def test_q34_everyone_loses_when_the_track_fills():
    s = coop()
    s.tune(track=9)
    s.board.doom, s.board.hunters_woken = 8, 2
    s.end_turn()
    assert s.game.waiting == (1,)
    s.end_turn()
    assert (s.game.waiting, s.last(GameOver).winners) == ((), ())


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_q34_a_shorter_game_has_a_shorter_track(difficulty, players):
    sprint, quick, standard = (
        tuning_for(Options(mode="coop", players=players, difficulty=difficulty, length=length)).track
        for length in ("sprint", "quick", "standard")
    )
    assert 3 <= sprint <= quick < standard


@pytest.mark.parametrize("players", range(2, 7))
def test_q34_a_harder_game_has_stronger_monsters_and_no_shorter_track(players):
    easy, normal, hard = (
        tuning_for(Options(mode="coop", players=players, difficulty=difficulty))
        for difficulty in ("easy", "normal", "hard")
    )
    assert easy.track == normal.track == hard.track
    assert easy.monster_bonus < normal.monster_bonus < hard.monster_bonus


def test_q34_only_coop_has_a_track_and_it_starts_empty():
    game = deal(3, mode="coop", difficulty="hard")
    assert (game.world.box.tuning, game.world.state.board.doom) == (tuning_for(game.options), 0)
    assert deal(3).world.box.tuning.track == 0


def test_q34_difficulty_adds_to_each_monster_and_more_to_the_boss():
    s = at_the_boss(players=2)
    s.tune(monster_bonus=2, boss_bonus=5)
    s.do(0, CallBoss())
    assert s.strengths == (10, (20 + 2 + 5) + (1 + 2))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_q37_the_boss_brings_a_guard_for_each_hero_beyond_the_first(players):
    s = at_the_boss(players)
    s.tune(track=30, guards=tuning_for(s.game.options).guards)
    s.do(0, CallBoss())
    assert [s.view.monster_level(foe) for foe in s.state.monsters] == [20] + [1] * (players - 1)


def test_q37_every_hero_in_reach_may_join():
    s = at_the_boss(players=5)
    for seat, at in enumerate("EEabc"):
        s.hero(seat, at=at)
    s.do(0, CallBoss())
    assert s.game.waiting == (1, 2, 3)
    s.join(1, 2, 3)
    assert (s.strengths, s.tally.heroes.rollers) == ((13, 24), (0, 1, 2, 3))


def test_q37_losers_flee_from_the_boss_only_and_its_guards_leave_with_it():
    s = at_the_boss()
    boss = s.on_top("troll")
    s.do(0, CallBoss())
    s.join(1, 2)
    s.fight()
    for seat in range(3):
        assert s.legal(seat, Flee) == [Flee(boss)]
        s.flee(6, seat)
    for seat in range(3):
        s.go("a", seat)
    assert (s.state.monsters, sorted(s.discards("monster"))) == ((), ["rat", "rat", "troll"])
    assert [(hero.level, hero.health) for hero in s.heroes] == [(9, 3), (1, 3), (1, 3)]


def test_q37_a_guard_can_be_removed():
    s = at_the_boss(players=2)
    s.do(0, CallBoss())
    s.do(1, Pass())
    s.play(0, "flute", on=s.state.battle.foes[1])
    assert (s.strengths, names(s.state.battle.banished)) == ((10, 20), ["rat"])


def test_q37_each_elf_who_helps_gains_a_level_when_a_demoted_fighter_beats_the_boss():
    s = at_the_boss()
    for seat in (1, 2):
        s.hero(seat, level=7)
        s.has(seat, "elf")
    s.do(0, CallBoss())
    s.join(1, 2)
    s.hero(0, level=9)
    s.fight()
    assert ([hero.level for hero in s.heroes], s.game.winners) == ([10, 8, 8], ())


def test_q39_lost_boss_fights_give_no_bonus_in_coop():
    s = at_the_boss()
    s.board.boss_defeats = 2
    s.do(0, CallBoss())
    assert s.strengths == (10, 22)
