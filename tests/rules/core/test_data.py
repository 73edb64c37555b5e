"""Tagged values are read back by their tags."""

import msgspec
import pytest

import game
from game.rules.core.data import Family, Tagged, read
from game.rules.core.steps import Step
from game.rules.effects.on_possessions import Loss
from game.rules.quest.turn import Turn


class LongTurn(Turn):
    """As a variant of the rules might define."""


def test_a_step_is_still_read_when_it_has_a_subclass_and_so_is_that():
    for step in (Turn(1), LongTurn(1)):
        assert read(msgspec.to_builtins(step), Step) == step
    played = game.new_game(seed=1)
    while not isinstance(played.step, Turn):
        played.apply(played.waiting[0], played.legal(played.waiting[0])[0])
    assert game.loads(game.dumps(played)).step == played.step


def test_two_classes_of_a_family_cannot_share_a_tag():
    class Weather(Family):
        __slots__ = ()

    class Rain(Weather, Tagged, tag="wet"):
        pass

    with pytest.raises(TypeError, match=r"Drizzle has the tag 'wet', which is .*Rain's"):

        class Drizzle(Rain):
            pass

    assert read({"type": "wet"}, Weather) == Rain()


def test_a_field_that_names_part_of_a_family_takes_no_other_member():
    with pytest.raises(msgspec.ValidationError, match="Unknown loss type 'swap_look'"):
        read({"type": "swap_look"}, Loss)
