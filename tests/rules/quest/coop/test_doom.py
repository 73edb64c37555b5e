"""The Doom track (Q34)."""

import pytest

from game.content.tunings import tuning_for
from game.rules.core.events import GameOver
from game.rules.core.options import Options
from game.rules.quest.events import DoomChanged
from tests.rules.quest.coop.party import coop
from tests.scenario import deal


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


@pytest.mark.parametrize("length", ["standard", "quick", "sprint"])
@pytest.mark.parametrize("players", range(2, 7))
def test_q34_a_harder_game_has_no_longer_track_and_no_monster_gets_a_flat_bonus(players, length):
    easy, normal, hard = (
        tuning_for(Options(mode="coop", players=players, difficulty=difficulty, length=length))
        for difficulty in ("easy", "normal", "hard")
    )
    assert easy.track >= normal.track >= hard.track
    assert [(it.monster_bonus, it.boss_bonus, it.guards) for it in (easy, normal, hard)] == [(0, 0, 0)] * 3


def test_q34_only_coop_has_a_track_and_it_starts_empty():
    game = deal(3, mode="coop", difficulty="hard")
    assert (game.world.box.tuning, game.world.state.board.doom) == (tuning_for(game.options), 0)
    assert deal(3).world.box.tuning.track == 0


def test_q34_a_lost_fight_and_a_full_threat_row_raise_nothing():
    s = coop(players=3)
    s.threats("tax", "tax", "tax", "tax")
    s.on_top("wound")
    s.meet("troll")
    s.join()
    s.fight()
    s.flee(1)
    s.go("E")
    s.end_turn()
    assert (s.discards("twist"), s.all(DoomChanged)) == (["tax"], [])


def test_q34_a_death_can_fill_the_track():
    s = coop()
    s.board.doom = 29
    s.hero(0, health=1)
    s.meet("troll")
    s.join()
    s.fight()
    assert (s.game.waiting, s.last(GameOver).winners) == ((), ())
