"""Co-op as release 1.0 played it, which its saves go on under."""

from fractions import Fraction

import pytest

from game import Refusal
from game.rules.catalogue import rules_for
from game.rules.core.actions import Fight, Flee, Gift, Give, Pass
from game.rules.core.options import Options
from game.rules.core.tuning import Tuning
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop.first_edition import FirstCoop
from game.rules.quest.events import HunterWoke, ThreatPlayed
from game.rules.quest.survey import QuestSurvey
from tests.kit import BOX, box_with, gear, mod
from tests.scenario import HEROES, Scenario, names


def coop(layout="E-a-b-c", players=2, **options):
    tuning = Tuning(track=30, resolve_a_defeat=0, guards=players - 1)
    return Scenario(layout, mode="coop", players=players, tuning=tuning, **options)


def at_the_boss(players=3):
    s = coop("a-E-b-c", players=players)
    s.hero(0, level=10)
    return s


def facing(*foes, level, threats, **options):
    s = coop(**options)
    s.hero(0, level=level)
    s.threats(*threats)
    s.meet(*foes)
    return s


def struck(s):
    return names(event.card for event in s.all(ThreatPlayed))


def at_doom(doom, layout="E-a-b-c", **options):
    s = coop(layout, **options)
    s.tune(track=12)
    s.board.doom = doom
    return s


def test_only_a_tuning_without_the_last_stand_chooses_it():
    party, rivals = Options(mode="coop"), Options()
    assert type(rules_for(party, Tuning())) is FirstCoop
    assert rules_for(party, Tuning(last_stand=True)) is rules_for(party) is not rules_for(party, Tuning())
    assert rules_for(rivals, Tuning()) is rules_for(rivals)


def test_there_is_no_boss_in_view_and_no_gift():
    s = coop()
    assert (set(s.state.decks), QuestSurvey(s.view).boss) == ({"monster", "treasure", "twist"}, None)
    assert s.refusal(0, Gift(s.give(0, "ring"), 1)) is Refusal.NOT_NOW


def test_monsters_roll_one_die_and_help_never_runs_out():
    s = coop()
    for room in "ab":
        s.meet("troll", room=room)
        s.join(1)
        assert (s.tally.heroes.rollers, s.tally.monsters.rollers) == ((0, 1), (None,))
        s.fight(6, 6, 1)
        while gives := s.legal(0, Give):
            s.do(0, gives[0])


def test_a_threat_is_forecast_until_the_fighter_stands():
    s = facing("orc", level=5, threats=["huge"])
    s.join()
    assert (struck(s), s.strengths) == ([], (5, 4))
    assert (QuestSurvey(s.view).next_threat(), s.view.foresee().sums.monsters.strength) == (s.board.threats[0], 9)


def test_q33_everyone_wins_when_one_hero_beats_the_boss_even_the_dead():
    s = at_the_boss()
    s.hero(1, level=9)
    s.hero(2, alive=False)
    s.do(0, CallBoss())
    s.join(1)
    s.fight(6, 6, 1, 1, 1)
    assert s.game.winners == (0, 1, 2)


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


def test_q34_difficulty_adds_to_each_monster_and_more_to_the_boss():
    s = at_the_boss(players=2)
    s.tune(monster_bonus=2, boss_bonus=5)
    s.do(0, CallBoss())
    assert s.strengths == (10, (20 + 2 + 5) + (1 + 2))


@pytest.mark.parametrize(
    ("players", "row", "doom"), [(3, ["tax", "huge", "twin", "wound"], 0), (2, ["huge", "twin", "wound"], 1)]
)
def test_q35_a_row_longer_than_the_party_plus_one_spills_its_oldest_for_a_doom(players, row, doom):
    s = coop(players=players)
    s.threats("tax", "huge", "twin")
    s.on_top("wound")
    s.end_turn()
    assert (names(s.board.threats), s.board.doom, s.discards("twist")) == (row, doom, ["tax"] * doom)


def test_q35_the_odds_count_help():
    s = facing("orc", level=1, threats=["huge"])
    s.join(1)
    s.do(0, Fight())
    assert struck(s) == ["huge"]


def test_q35_the_odds_leave_out_one_shots():
    s = facing("orc", level=4, threats=["huge"])
    s.join()
    s.play(0, "potion", on=HEROES)
    s.do(0, Fight())
    assert struck(s) == []


def test_q35_a_curse_waits_while_the_fighter_is_proof_against_it():
    s = facing("rat", level=9, threats=["wound"], box=box_with(gear("charm", 0, mod("curse_proof"))))
    s.has(0, "charm")
    s.do(0, Fight())
    assert names(s.board.threats) == ["wound"]


def test_q35_the_heroes_may_answer_and_the_dungeon_strikes_once_a_fight():
    s = facing("rat", level=8, threats=["huge", "twin"])
    s.do(0, Fight())
    s.join(1)
    s.play(0, "potion", on=HEROES)
    s.fight()
    assert (struck(s), s.heroes[0].level) == (["huge"], 9)


def test_q36_a_hunter_wakes_at_a_third_and_at_two_thirds_once_each():
    s, woken = at_doom(0, players=6), []
    s.state.first = 5  # No round ends, so Doom stays as it is set.
    for doom in (3, 4, 4, 7):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    s.state.first = 4
    for doom in (8, 3, 8, 11):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    assert woken == [0, 1, 1, 1, 2, 2, 2, 2]


def test_q36_it_is_formidable_and_wakes_in_the_farthest_empty_room():
    s = at_doom(4, "e-E-a-b-c-d")
    s.monster("rat", "d")
    s.end_turn()
    hunter = s.last(HunterWoke).monster
    assert (s.where(hunter), BOX.card(hunter).formidable) == ("c", True)


@pytest.mark.parametrize("design", ["dragon", "coach", "rat"])
@pytest.mark.parametrize(("levels", "bonus"), [((1, 1), 0), ((8, 2), 0), ((5, 5), 3)])
def test_q36_one_hero_would_probably_lose_to_it_and_two_would_probably_win(design, levels, bonus):
    s = at_doom(4)
    s.tune(track=12, monster_bonus=bonus)
    s.deck("monster", pile=[design])
    for seat, level in enumerate(levels):
        s.hero(seat, level=level)
    s.end_turn()
    lair = s.places["c"]
    assert s.view.weigh(0, lair).odds < 0.25 < 0.6 < s.view.weigh(0, lair, 1).odds
    assert s.view.monster_design(s.state.monsters[0]).formidable


def test_q36_killing_it_lowers_doom_and_removing_it_does_not():
    for card, doom, level in [("poison", 4, 3), ("flute", 5, 1)]:
        s = coop()
        hunter = s.hunter("dragon", "a", level=3)
        s.board.doom = 5
        s.go("a")
        s.join()
        s.play(0, card, on=hunter)
        s.do(0, Fight())
        assert (s.board.doom, s.heroes[0].level) == (doom, level)


@pytest.mark.parametrize("strongest", range(3))
def test_q36_its_level_is_set_by_the_strongest_hero_whoevers_turn_it_is(strongest):
    s = at_doom(4, players=3)
    s.hero(strongest, level=8)
    s.end_turn()
    assert 0 < s.view.weigh(strongest, s.places["c"]).odds <= Fraction(1, 6)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_q37_the_boss_brings_a_guard_for_each_hero_beyond_the_first(players):
    s = at_the_boss(players)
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
