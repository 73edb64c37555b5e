"""A new effect is declared in one place, with where it may stand, and worded in one other."""

import pytest

import game
from game.content.cards.card_fields import DesignFault
from game.content.cards.design_fit import check_effects, lack
from game.rules.cardplay.cards import Trick
from game.rules.catalogue import RULE_SETS
from game.rules.core.data import Tagged, members
from game.rules.effects.effect import Effect, Where


class Yodel(Effect, Tagged):
    where = Where.PLAYED
    feature = "rooms"
    order = "last"


def test_its_class_alone_tells_packs_where_it_may_stand_and_what_it_needs():
    check_effects([Yodel()], Where.PLAYED, ())
    with pytest.raises(DesignFault, match="'yodel' cannot be used in a power; it is for a card that is played"):
        check_effects([Yodel()], Where.POWER, ())
    with pytest.raises(DesignFault, match="must be the last effect"):
        check_effects([Yodel(), Yodel()], Where.PLAYED, ())
    card = Trick(id="yodel", name="Yodel", deck="twist", effects=(Yodel(),))
    assert lack(card, RULE_SETS["quest"], "quest") is None
    assert "classic has no rooms to explore" in str(lack(card, RULE_SETS["classic"], "classic"))


def test_every_effect_of_ours_says_for_itself_where_it_may_stand():
    ours = [kind for kind in members(Effect).values() if kind.__module__.startswith(f"{game.__name__}.")]
    assert len(ours) > 40
    assert [kind for kind in ours if "where" not in vars(kind)] == []
