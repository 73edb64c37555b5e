"""The words of Classic and Grid."""

import re
from random import Random

import pytest

import game
from game.bots.normal import NormalBot
from game.rules.catalogue import RULE_SETS
from game.text.names import Names
from game.text.play.decisions import ASKED_STEPS, action_text, question_text
from game.text.play.events import event_text
from game.text.teaching.advice import advice_text


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("rules", ["classic", "grid"])
def test_every_question_answer_event_and_hint_has_words_that_suit_a_game_without_dice(rules, packed):
    rng, said, questions = Random(1), set(), set()

    def hear(event, copy):
        said.add(event_text(event, Names(copy.view(None), "ABC")))

    played = game.new_game(rules, 3, seed=1, packs=RULE_SETS[rules].packs * packed, watch=hear)
    for _ in range(400):
        if played.waiting:
            seat = played.waiting[0]
            names, legal = Names(played.view(seat), "ABC"), played.legal(seat)
            assert type(played.step) in ASKED_STEPS
            advised = NormalBot().choose(names.view, legal, rng)
            questions.add(question_text(seat, names))
            said.update((advice_text(seat, advised, names), *(action_text(action, names) for action in legal)))
            played.apply(seat, advised if rng.random() < 0.7 else rng.choice(legal), hear)
    said = (said | questions) - {None}
    assert len(said) > 150
    assert not [words for words in said if not words or re.search(r"[{}#_%]|odds|Roll!|Entrance|Unexplored", words)]
    assert max(map(len, questions)) <= 50
