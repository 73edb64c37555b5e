import ast
import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.content import shipped
from game.rules.cardplay.cards import Gear
from game.rules.cardplay.modifiers import Condition, Modifier, Stat
from game.rules.core.actions import Offer
from game.rules.effects.on_heroes import Hurt
from game.text.cards.faces import kind_text, power_text, room_text, rules_text
from game.text.cards.modifiers import modifier_text
from game.text.language import percent
from game.text.names import Names
from game.text.play.decisions import action_text, offer_text, question_text
from game.text.play.events import event_text
from game.text.play.refusals import refusal_text


def test_rules_text_follows_the_data():
    dragon = shipped.box().cards["heartburn"]
    assert "If it catches you: Lose 3 hearts." in rules_text(replace(dragon, bad_stuff=(Hurt(3),)))
    assert "Worth 2 levels" not in rules_text(replace(dragon, formidable=False))


def test_a_modifier_reads_from_the_side_of_its_card():
    against_elves = Modifier(Stat.MONSTER_STRENGTH, 3, Condition(hero="elf"))
    assert modifier_text(against_elves, on_monster=True) == "It gets +3 strength against Elves."
    assert modifier_text(against_elves, on_monster=False) == "Monsters get +3 against Elves."


def test_every_stat_refusal_card_and_room_has_words():
    box = shipped.box()
    assert all(modifier_text(Modifier(stat), on_monster) for stat in Stat for on_monster in (False, True))
    assert len(set(map(refusal_text, game.Refusal))) == len(game.Refusal)
    assert all(rules_text(card) for card in box.cards.values() if not isinstance(card, Gear))
    assert all(map(room_text, box.rooms.values()))


@pytest.mark.parametrize(
    ("odds", "shown"), [(0, "0%"), ("1/1296", "1%"), ("5/12", "42%"), ("1295/1296", "99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_one(odds, shown):
    assert percent(Fraction(odds)) == shown


def test_every_question_answer_and_event_of_a_random_game_has_words():
    played, rng, said = game.new_game(players=4, seed=3, length="quick"), Random(3), set()

    def names(copy, seat):
        return Names(copy.view(seat), "ABCD")

    for _ in range(1200):
        if played.waiting:
            seat = rng.choice(played.waiting)
            action = rng.choice(played.legal(seat))
            said.update((question_text(seat, names(played, seat)), action_text(action, names(played, seat))))
            played.apply(seat, action, lambda event, copy: said.add(event_text(event, names(copy, None))))
    assert len(said) > 200
    assert not [words for words in said if words is not None and (not words or set(words) & set("{}#_"))]


@pytest.mark.parametrize(
    ("picks", "words"),
    [((2,), "2nd choice of loot"), ((3, 1), "1st and 3rd choice of loot"), ((11,), "11th choice of loot")],
)
def test_picks_read_as_an_order_and_not_as_an_amount(picks, words):
    assert offer_text(Offer(picks=picks), Names(game.new_game().view(0), "ABCD")) == words


@pytest.mark.parametrize(("rules", "reach"), [("quest", "here or next door"), ("grid", "in the same room or corridor")])
def test_a_refusal_and_a_power_say_how_near_is_near_enough(rules, reach):
    view = game.new_game(rules).view(0)
    assert reach in refusal_text(game.Refusal.OUT_OF_REACH, view.rules)
    assert reach in power_text(view.box.cards["thief"].powers[0], view.rules)


def test_a_curse_in_the_hand_does_not_read_as_if_it_had_struck():
    assert rules_text(shipped.box().cards["back_to_school"]) == "Play on a hero.\nLose 1 level."


def test_a_card_that_weakens_a_monster_is_not_called_a_boost():
    assert [kind_text(shipped.box().cards[card]) for card in ("promoted", "homesick")] == ["Boost", "Weakness"]


def test_no_shown_text_uses_a_word_that_has_a_plainer_one():
    jargon = re.compile(r"\b(lays?|laid|carry|carried|in use|health|wounds?|d4|d10|formidable|parts with)\b", re.I)
    shown = [
        argument.value
        for file in Path(game.__file__).parent.glob("text/**/*.py")
        if not file.name.startswith("banter")
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext")
        for argument in call.args
        if isinstance(argument, ast.Constant)
    ]
    assert len(shown) > 500
    assert [words for words in shown if jargon.search(str(words))] == []
