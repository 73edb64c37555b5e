"""The words for co-op's Bosses, knacks and Last Stand."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

import game
from game.bots import BOTS
from game.content import shipped
from game.rules.cardplay.cards import BossCard, Knack, Measure, Weakness
from game.rules.core.actions import Gift, Invoke, OnHero, Pick
from game.rules.core.refusals import Refusal
from game.rules.effects.on_heroes import Gold
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop.threats import StirThreat
from game.rules.quest.events import CrownBroken, DoomChanged, DuelEnded, LastStandEnded, SchemeStruck
from game.text.cards.bosses import scheme_text, weakness_text
from game.text.cards.faces import kind_text, rules_text
from game.text.names import Names
from game.text.play.decisions import action_text, question_text
from game.text.play.events import event_text
from game.text.play.refusals import refusal_text
from game.text.play.stakes import coming_threat_text, fight_lines
from tests.kit import BOX, boss, mod
from tests.scenario import Scenario, deal
from tests.table.questions.test_coop_questions import with_knack
from tests.text.play.test_causes import HEROES, logged, names_for

DESIGNS = shipped.box(mode="coop").cards.values()
BOSSES = [card for card in DESIGNS if isinstance(card, BossCard)]
KNACKS = [card for card in DESIGNS if isinstance(card, Knack)]


def is_plain(words):
    return bool(words) and not set(words) & set("{}#_")


def stakes(s, seat=0):
    return [line.words for line in fight_lines(names_for(s, seat))]


def test_each_shipped_boss_has_a_scheme_a_weakness_and_lines_of_its_own():
    schemes = [scheme_text(it) for it in BOSSES]
    lines = [line for it in BOSSES for line in (it.lines.crown, it.lines.entrance, it.lines.gloat, it.lines.fall)]
    assert len(set(schemes)) == len(BOSSES) == 8 and len(set(lines)) == len(lines)
    assert all(map(is_plain, [*schemes, *lines, *(weakness_text(it.weakness, 3) for it in BOSSES)]))
    assert all(rules_text(it).startswith(scheme_text(it)) and kind_text(it) == "Boss" for it in BOSSES)


def test_each_shipped_knack_says_what_it_does():
    assert len({rules_text(it) for it in KNACKS}) == len(KNACKS) == 6
    assert all(is_plain(rules_text(it)) and kind_text(it) == "Knack" for it in KNACKS)


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (boss("a", mod("flee", -2)), "\N{MINUS SIGN}2 to flee."),
        (boss("b", each_round=(Gold(-300),)), "After each round, to the highest hero: Lose 300 gold."),
        (boss("c", each_round=(StirThreat(),)), "After each round: The dungeon gains a threat."),
        (boss("d", prowlers=2), "2 more prowlers come each round."),
    ],
    ids=["modifier", "on a hero", "on the dungeon", "prowlers"],
)
def test_a_scheme_follows_the_data(design, words):
    assert scheme_text(design) == words


def test_a_weakness_says_what_is_counted_and_which_way():
    assert len({weakness_text(Weakness(measure=it), 4) for it in get_args(Measure)}) == len(get_args(Measure))
    rooms = Weakness(measure="rooms")
    assert weakness_text(rooms, 4) == "Rooms discovered: 4 or more"
    assert weakness_text(replace(rooms, at_most=True), 4) == "Rooms discovered: 4 or fewer"


@pytest.mark.parametrize(
    ("knack", "words"),
    [
        ("patch", "Once between your turns: An ally here or next door heals 1 heart."),
        ("shove", "Once between your turns: An ally here or next door gets +1 move on their turn."),
        ("call", "Once between your turns: Any ally comes to your room."),
        ("jeer", "Once between your turns: The strongest monster in any ally's room comes to fight you instead."),
        ("peek", "Once between your turns: Turn up an unexplored room next door, with its monster, and stay outside."),
        ("stamina", "Help 1 more time before you are winded."),
    ],
)
def test_a_knack_costs_nothing_and_says_how_far_it_reaches(knack, words):
    assert rules_text(BOX.cards[knack]) == words


@pytest.mark.parametrize(
    ("refusal", "gist"),
    [
        (Refusal.WINDED, "until their own turn"),
        (Refusal.FIGHTS_ALONE, "fights alone"),
        (Refusal.ONE_CARD_EACH, "one card each"),
        (Refusal.IN_THE_LAST_STAND, "Nothing changes hands"),
        (Refusal.NOT_YOURSELF, "for another hero"),
        (Refusal.USED_THIS_ROUND, "your next turn"),
        (Refusal.BOSS_STAYS, "hunters"),
    ],
)
def test_a_refusal_gives_its_rule(refusal, gist):
    assert gist in refusal_text(refusal)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (SchemeStruck("tyrant#1"), "tyrant is scheming."),
        (CrownBroken("tyrant#1", 1), "A Crown breaks! “Ow.”"),
        (DuelEnded(1, True, 0), "Bo holds the line."),
        (DuelEnded(1, False, 0), "Bo's duel is lost."),
        (DuelEnded(1, False, 1), "Bo's duel is lost: the Boss gains a die."),
        (DuelEnded(1, False, 3), "Bo's duel is lost: the Boss gains 3 dice."),
        (LastStandEnded(0, "tyrant#1", True), "tyrant: “Oh.”"),
        (LastStandEnded(0, "tyrant#1", False), "tyrant: “Ha.”"),
        (DoomChanged(2, 5, "boss"), "The Boss has won: Doom rises to 5."),
    ],
    ids=lambda it: None if isinstance(it, str) else type(it).__name__,
)
def test_what_the_boss_does_and_says_is_told(event, words):
    assert event_text(event, names_for(Scenario(mode="coop"))) == words


def test_a_pick_of_a_knack_is_asked_and_told():
    played = deal(mode="coop")
    assert question_text(0, Names(played.view(0), HEROES)) == "Pick your knack"
    (event,) = played.apply(0, Pick("peek#1"))
    assert event_text(event, Names(played.view(0), HEROES)) == "Pip takes the knack peek."


def test_a_knack_and_a_gift_are_told():
    s = with_knack("shove")
    gift, log = Gift(s.give(0, "coin"), 1), logged(s)
    assert action_text(gift, names_for(s)) == "Give to Bo"
    s.do(0, Invoke("shove", OnHero(1)))
    s.do(0, gift)
    assert log == ["Pip uses the knack shove.", "Pip lends Bo a move.", "Pip gives coin to Bo."]


def test_the_call_is_told_and_a_duel_is_for_the_dice_of_the_boss():
    s = Scenario(mode="coop")
    s.tune(duel_dice=2)
    s.hero(0, level=10)
    s.deck("monster", pile=["orc"])
    log = logged(s)
    s.do(0, CallBoss())
    assert log == ["Pip calls tyrant. The Last Stand begins!", "orc appears!"]
    assert stakes(s, 1) == ["Win: the line holds", "Lose: 1 heart, Boss +2 dice"]


@pytest.mark.parametrize(("steps_left", "warns"), [(4, False), (3, True)])
def test_the_boss_fight_warns_when_losing_would_fill_the_track(steps_left, warns):
    s = Scenario(mode="coop")
    s.hero(0, level=10)
    s.board.doom = s.world.box.tuning.track - steps_left
    s.do(0, CallBoss())
    s.do(1, game.actions.Fight())
    s.let_lie()
    loss = "Lose: 1 heart, Doom +3" if warns else "Lose: 1 heart, flee on 5+, Doom +3"  # Nobody flees a lost game.
    assert stakes(s)[:2] == ["Win: the game!", loss]
    assert ("Defeat ends the game!" in stakes(s)) == warns


def test_a_hunter_is_fought_for_a_crown_and_no_level():
    s = Scenario(mode="coop")
    s.hunter("orc", "a", level=4)
    s.go("a")
    assert "a Crown breaks" in stakes(s)[0] and "level" not in stakes(s)[0]


@pytest.mark.parametrize("seed", range(3))
def test_every_question_answer_and_event_of_a_party_has_words(seed):
    played, rng, said = game.new_game(players=3, seed=seed, mode="coop", length="sprint"), Random(seed), set()

    def hear(event, then):
        said.add(event_text(event, Names(then.view(None), HEROES)))

    while played.waiting:
        seat = played.waiting[0]
        names, legal = Names(played.view(seat), HEROES), played.legal(seat)
        said.update((question_text(seat, names), *(action_text(action, names) for action in legal)))
        played.apply(seat, BOTS[rng.choice(["normal"] * 3 + ["random"])]().choose(names.view, legal, rng), hear)
    assert len(said) > 100
    assert [words for words in said - {None} if not is_plain(words)] == []


@pytest.mark.parametrize(("card", "words"), [("wound", "wound: Lose 1 heart."), ("huge", "huge")])
def test_a_coming_curse_is_named_with_what_it_takes(card, words):
    s = Scenario(mode="coop")
    assert coming_threat_text(s.give(1, card), names_for(s)) == f"The dungeon will play {words}"
