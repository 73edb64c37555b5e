from random import Random

import pytest

import game
from game.rules.catalogue import RULE_SETS
from game.rules.core.actions import Done, Lay
from game.rules.core.options import Options
from game.rules.core.state import without
from game.rules.core.turns import Interruption
from game.rules.heroes.hands import Receive
from game.table import start, storage
from game.table.players import seat_players
from game.table.saves.autosave import Autosave
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings


def lays(sitting, seat):
    return [action for action in sitting.game.legal(seat) if isinstance(action, Lay)]


def two_people(hidden_hands=False):
    dealt = game.new_game(players=2, seed=1, length="sprint")
    return Sitting(
        dealt, seat_players(2, humans=2), Autosave(storage.autosave_path()), TableSettings(hidden_hands=hidden_hands)
    )


def test_undo_goes_back_action_by_action_and_saves_the_shorter_record():
    sitting = two_people()
    states = []
    for _ in range(2):
        states.append(sitting.game.world.state.clone())
        sitting.act(0, lays(sitting, 0)[0])
    assert not sitting.can_undo(1)
    for state in reversed(states):
        looked_at = sitting.decisions
        sitting.undo(0)
        assert sitting.game.world.state == state
        assert sitting.decisions > looked_at
    assert storage.read_save(storage.autosave_path()).game.record()[1] == []
    with pytest.raises(ValueError, match="nothing to take back"):
        sitting.undo(0)


def test_another_seats_choice_ends_it():
    sitting = two_people()
    sitting.act(0, lays(sitting, 0)[0])
    sitting.act(1, Done())
    assert not sitting.can_undo(0)


def test_a_rival_who_asks_to_interrupt_bars_it():
    sitting = two_people()
    sitting.act(0, lays(sitting, 0)[0])
    sitting.ask_to_interrupt(1)
    assert not sitting.can_undo(0)


def test_a_card_from_a_hidden_hand_cannot_be_unseen():
    sitting = two_people(hidden_hands=True)
    sitting.act(0, lays(sitting, 0)[0])
    assert not sitting.can_undo(0)


def test_the_tour_has_none():
    sitting = start.tour(guided=True)
    for _ in range(30):
        line = sitting.unasked_decision() or sitting.seating.line_due(sitting.game)
        sitting.act(line.seat, line.action)
        assert not sitting.can_undo(0)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_what_can_be_undone_did_not_hang_on_any_secret(rules):
    sitting = Sitting(start.demo(Options(rules=rules, players=3), 2).game, seat_players(3, humans=3))
    rng, undoable = Random(1), 0
    while sitting.game.waiting and sitting.decisions < 250:
        if formality := sitting.unasked_decision():
            sitting.act(formality.seat, formality.action)
            continue
        seat = sitting.game.waiting[0]
        action, otherwise = rng.choice(sitting.game.legal(seat)), sitting.game.view(seat).redeal(rng)
        sitting.act(seat, action)
        if sitting.can_undo(seat):
            undoable += 1
            otherwise.apply(seat, action)
            assert otherwise.view(seat) == sitting.game.view(seat)
    assert undoable > 20


def test_a_formality_is_taken_back_with_the_action_before_it():
    sitting = two_people()
    world, lay = sitting.game.world, lays(sitting, 0)[0]
    world.state.turn_open, world.state.active = True, 1
    world.heroes[0].hand, world.heroes[0].fresh = (*without(world.heroes[0].hand, lay.card), lay.card), 2
    world.push(Receive(0), Interruption(0))
    before = world.state.clone()
    sitting.act(0, lay)
    if formality := sitting.unasked_decision():
        sitting.act(formality.seat, formality.action)
    assert sitting.decisions == 2
    sitting.undo(0)
    assert sitting.game.world.state == before


def test_all_that_one_press_does_is_taken_back_at_once():
    sitting = two_people()
    before = sitting.game.world.state.clone()
    with sitting.one_press():
        for _ in range(2):
            sitting.act(0, lays(sitting, 0)[0])
    sitting.undo(0)
    assert sitting.game.world.state == before
    assert not sitting.can_undo(0)


def test_a_press_that_begins_with_something_final_is_not_taken_back_by_halves():
    sitting = two_people()
    with sitting.one_press():
        sitting.act(1, Done())
        sitting.act(0, lays(sitting, 0)[0])
    assert not sitting.can_undo(0)
    sitting.act(0, lays(sitting, 0)[0])
    assert sitting.can_undo(0)
