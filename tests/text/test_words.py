from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.content import shipped
from game.rules.cards import Gear
from game.rules.effects.on_heroes import Hurt
from game.rules.modifiers import Condition, Modifier, Stat
from game.text.cards import room_text, rules_text
from game.text.decisions import action_text, question_text
from game.text.events import event_text
from game.text.language import percent
from game.text.modifiers import modifier_text
from game.text.names import Names
from game.text.refusals import refusal_text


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
