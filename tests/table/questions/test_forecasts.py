"""What a card's tag, a room's odds and a fight's button foretell."""

from fractions import Fraction

import pytest

from game.bots.quest.reckoning import FullReckoning
from game.rules.cardplay.modifiers import Condition
from game.rules.core.actions import Accept, AskHelp, Bribe, Fight, Invoke, Offer, OnDie, OnHero, OnMonster, Pick, Play
from game.rules.core.refusals import Refusal
from game.rules.core.tuning import Tuning
from game.rules.effects.on_fights import Rally, Strengthen
from game.rules.effects.on_heroes import Draw
from game.rules.effects.on_possessions import LoseCards
from game.rules.quest.actions import CallBoss
from game.table.questions.card_uses import card_use
from game.text.cards.faces import rules_text
from game.text.language import percent
from game.text.play.decisions import question_text
from game.text.play.forecasts import gap_text
from tests.kit import box_with, gear, mod, monster, one_shot
from tests.scenario import HEROES, MONSTERS, Scenario
from tests.table.questions.test_coop_questions import people
from tests.table.questions.test_question import answers, snapshot


def seen(s, seat=0):
    return snapshot(people(s.game), seat)


def rolled(*dice):
    """Level 4 against level 4, so that the dice alone decide."""
    s = Scenario()
    s.hero(0, level=4)
    s.meet("orc")
    s.roll(*dice)
    return s


@pytest.mark.parametrize(("seat", "dice", "die", "odds"), [(0, (1, 2), 0, 4), (0, (1, 2), 1, 0), (1, (5, 2), 0, 4)])
def test_a_reroll_is_forecast_as_the_chance_that_the_fight_is_then_won(seat, dice, die, odds):
    s = rolled(*dice)
    now = seen_after_giving(s, seat, "reroll")
    play = Play(s.heroes[seat].hand[0], OnDie(die))
    assert now.prospect(play).odds == Fraction(odds, 6)
    assert now.gain_by(play) == pytest.approx(odds / 6 if seat == 0 else 1 - odds / 6, abs=1e-5)
    assert not odds or now.standing_after(play).brief == percent(Fraction(odds, 6))


def seen_after_giving(s, seat, design):
    s.give(seat, design)
    return seen(s, seat)


def test_a_power_that_needs_a_roll_counts_that_roll_too():
    s = rolled(1, 2)
    s.has(0, "halfling")
    assert seen_after_giving(s, 0, "coin").prospect(Invoke("luck", OnDie(0))).odds == Fraction(4, 10) * Fraction(4, 6)


def test_a_power_is_taken_to_be_paid_with_what_matters_least():
    s = Scenario()
    s.has(0, "warrior", "pike", "pebble")
    s.meet("orc")
    ((_chance, sums),) = seen(s).prospect(Invoke("rage")).endings
    assert sums.margin == s.tally.margin + 1


def test_where_the_odds_stay_certain_the_tag_gives_the_gap():
    s = Scenario()
    potion = s.give(0, "potion")
    s.meet("troll")
    assert card_use(seen(s), potion).tag == gap_text(2, ahead=False)  # 1 + 3 + a six, against 10 + a one.

    s = Scenario()
    s.hero(0, level=9)
    s.has(0, "pike")
    potion = s.give(1, "potion")
    s.meet("rat")
    s.do(0, Fight())
    assert seen(s, 1).standing_after(Play(potion, MONSTERS)).brief == gap_text(3, ahead=True)


def test_a_victims_choice_is_named_as_the_cause_of_doubt():
    s = Scenario()
    s.has(0, "pike", "helmet")
    curse = s.give(1, "lose_any")
    s.meet("orc")
    s.do(0, Fight())
    then = seen(s, 1).prospect(Play(curse, OnHero(0)))
    assert (then.doubt.cause, then.doubt.seat, then.endings[0][1].margin) == ("choice", 0, s.tally.margin - 1)


def test_a_monster_that_nobody_has_seen_leaves_no_figure():
    s = Scenario()
    swap = s.give(0, "swap")
    play = Play(swap, OnMonster(s.meet("troll")))
    assert seen(s).standing_after(play) is None and seen(s).prospect(play).doubt.cause == "monster"


@pytest.mark.parametrize(("doom", "ruin"), [(9, True), (5, False)])
def test_a_draw_that_could_fill_the_doom_track_is_warned_of(doom, ruin):
    box = box_with(one_shot("peel", Strengthen(3), Draw("twist")))
    s = Scenario(mode="coop", box=box, tuning=Tuning(track=10))
    s.board.doom = doom
    s.threats("lose_big", "lose_big", "lose_big")
    peel = s.give(0, "peel")
    s.meet("orc")
    s.join()
    doubt = seen(s).prospect(Play(peel, HEROES)).doubt
    assert (doubt is not None and doubt.cause == "ruin") == ruin == (card_use(seen(s), peel).tone == "bad")


def test_a_rooms_odds_count_what_its_monster_does_as_the_fight_starts():
    box = box_with(monster("thief_rat", 4, on_meet=(LoseCards(),)), gear("fan", 0, mod("strength", per="card")))
    s = Scenario(box=box)
    s.has(0, "fan")
    s.give(0, "coin", "coin")
    s.monster("thief_rat", "a")
    shown = seen(s).standing_in(s.places["a"])
    s.go("a")
    s.do(0, s.legal(0, Pick)[0])
    assert shown == seen(s).standing()


def test_a_lures_odds_are_those_of_the_one_monster_that_comes():
    s = Scenario()
    s.hero(0, "a", level=4)
    s.monster("troll", "c")
    s.monster("orc", "c")
    s.play(0, "bait")
    shown = seen(s).standing_in(s.places["c"])
    s.go("c")
    assert shown == seen(s).standing() and s.tally.odds > 0


@pytest.mark.parametrize(("threat", "cause"), [("wound", "death"), ("wander", "threat")])
def test_a_rooms_odds_name_a_threat_that_would_kill_or_cannot_be_told(threat, cause):
    s = Scenario(mode="coop")
    s.hero(0, level=9, health=1)
    s.threats(threat)
    s.monster("rat", "a")
    then = seen(s).view.preview_in(s.places["a"])
    assert (then.doubt.cause, then.odds) == (cause, cause == "threat")
    assert threat in seen(s).standing_in(s.places["a"]).doubt


@pytest.mark.parametrize(("health", "icon"), [(1, "icons/skull"), (2, "icons/boot")])
def test_the_button_of_a_hopeless_fight_promises_a_flight_only_to_one_who_would_live_to_run(health, icon):
    s = Scenario()
    s.hero(0, health=health)
    s.meet("troll")
    assert answers(people(s.game), 0)[Fight()].icon == icon
    s.fight()
    assert s.heroes[0].alive == (icon == "icons/boot")


def test_the_forecast_of_the_boss_counts_a_dead_allys_duel_as_lost():
    s = Scenario(mode="coop")
    s.hero(0, level=10)
    s.hero(1, alive=False)
    shown = FullReckoning(s.game.view(0), 0)
    s.do(0, CallBoss())
    assert shown.duels == {1: 0}
    assert len(s.tally.monsters.rollers) == len(shown.sums.monsters.rollers) + s.world.box.tuning.duel_dice


def test_neither_a_hunter_nor_a_guard_is_said_to_be_worth_levels():
    s = Scenario(mode="coop")
    s.hero(0, level=10)
    plain, hunter = s.monster("dragon", "b"), s.hunter("dragon", "c", level=6)
    assert rules_text(seen(s).design(hunter)) in rules_text(seen(s).design(plain)) != rules_text(seen(s).design(hunter))
    s.deck("monster", pile=["dragon"])
    s.do(0, CallBoss())
    guard = seen(s, 1).design(s.state.battle.foes[0])
    assert (guard.formidable, guard.treasure) == (False, 0)


@pytest.mark.parametrize(
    ("when", "why"),
    [
        (Condition(helped=False), Refusal.ONLY_ALONE),
        (Condition(monster="undead"), Refusal.WRONG_MONSTER),
        (Condition(hero="elf", helped=True), Refusal.WRONG_HERO),
        (Condition(room="wet"), Refusal.WRONG_PLACE),
        (Condition(gear="metal"), Refusal.WRONG_GEAR),
        (Condition(cursed=True), Refusal.ONLY_IF_CURSED),
        (Condition(boss=True), Refusal.ONLY_THE_BOSS),
        (Condition(level_up_to=1), Refusal.HERO_TOO_HIGH),
    ],
)
def test_a_refusal_names_the_part_of_the_condition_that_fails(when, why):
    s = Scenario(box=box_with(one_shot("gargle", Rally(6, when))))
    s.hero(0, level=2)
    s.hero(1, level=2)
    s.meet("troll")
    s.hire(1)
    assert s.play_refusal(0, "gargle") is why


def test_a_refusal_names_the_bribe_the_distance_or_the_alliance_that_is_its_cause():
    s = Scenario()
    s.meet("troll")
    s.do(0, Bribe(1, Offer(100)))
    s.do(1, Accept(Offer(100)))
    assert s.game.why_not(0, AskHelp(Offer())) is Refusal.NOBODY_LEFT

    s = Scenario(mode="coop")
    s.hero(1, "c", health=1)
    s.has(0, "thief")
    assert s.play_refusal(0, "hug") is Refusal.OUT_OF_REACH
    assert s.power_refusal(0, "steal", on=1) is Refusal.HARMS_AN_ALLY


def test_a_fighters_question_names_only_what_is_offered_and_tells_nothing_of_a_hidden_hand():
    def asked(card, room, hidden=False):
        s = Scenario()
        s.hero(0, level=4)
        s.hero(1, room)
        s.give(0, card)
        s.meet("orc")
        names = seen(s).names
        names.hand_is_open = not hidden
        return question_text(0, names)

    words = {(card, room): asked(card, room) for card in ("potion", "sword") for room in "Ec"}
    assert len(set(words.values())) == 4
    assert asked("sword", "c", hidden=True) == asked("potion", "c", hidden=True) == words["potion", "c"]
