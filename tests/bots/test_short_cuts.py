"""What bots leave unweighed could not have changed their choice."""

import gc
from math import inf
from random import Random

import pytest

from game.bots import BOTS
from game.bots.common import leanings
from game.bots.common.fighting import expected_lead
from game.bots.common.outlook import Outlook
from game.bots.quest.turn import QuestTurn
from game.content import shipped
from game.rules.catalogue import RULE_SETS
from game.rules.core.actions import OnHero, OnMonster, Play
from game.rules.core.options import Options
from game.rules.fight import score
from game.rules.quest.turn import Turn
from game.table.dealing import deal
from game.table.simulation import bot_games
from game.table.simulation.bot_games import Match, play, play_all
from tests.kit import box_with
from tests.scenario import Scenario

QUESTS = {"versus": Options(), "coop": Options(mode="coop"), "adventure": Options(mode="coop", adventure="rising_damp")}
TABLES = QUESTS | {rules: Options(rules=rules, packs=RULE_SETS[rules].packs) for rules in ("classic", "grid")}


def outlooks(options, seed=1, decisions=700):
    """Each decision of a game between normal bots."""
    game, bot, rng = deal(options, seed), BOTS["normal"](), Random(seed)
    while game.waiting and (decisions := decisions - 1):
        seat = game.waiting[0]
        yield (look := Outlook(game.view(seat), game.legal(seat), rng))
        game.apply(seat, bot.choose(look.view, look.legal, rng))


def gain(look, play):
    """How far a play is forecast to move the fight the bot's way."""
    if (then := look.view.score_after(play)) is None:
        return 0
    shift = expected_lead(then.sums) - expected_lead(look.view.score()) if then.sums else -inf
    return shift if look.with_the_heroes else -shift


@pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)
def test_no_play_that_is_left_untried_would_have_helped(options):
    fights = (look for look in outlooks(options) if look.view.battle and look.battle.stage != "lost")
    gains = [gain(look, play) for look in fights for play in {*look.options(Play)} - {*leanings.worth_trying(look)}]
    assert gains
    assert max(gains) <= 0


@pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)
def test_a_score_is_that_of_the_tally(options):
    for look in outlooks(options):
        view = look.view
        for at in {monster.at for monster in view.monsters if monster.at}:
            for heroes in ((), look.others[:1]):
                weighed = view.weigh(look.seat, at, *heroes)
                assert view.score_in(look.seat, at, *heroes) == score.of_tally(weighed)
        if view.battle:
            for helper in (None, *set(look.others).difference(view.battle.heroes)):
                assert view.score(helper) == score.of_tally(view.tally(helper))
            for use in look.options(Play):
                then = view.fight_after(use)
                assert view.score_after(use) == (then and (then.sums and score.of_tally(then.sums), then.survives))


def shipped_fight(monster, card, **hero):
    s = Scenario(box=box_with(*(shipped.box().cards[name] for name in (monster, card))))
    s.hero(0, **hero)
    held = s.give(0, card)
    s.meet(monster)
    return held, Outlook(s.game.view(0), s.game.legal(0), Random(0))


@pytest.mark.parametrize(("monster", "tried"), [("dust_bunny", True), ("cold_caller", False)])
def test_a_card_for_the_wrong_side_is_tried_only_if_the_size_of_the_hand_counts(monster, tried):
    card, look = shipped_fight(monster, "promoted")
    assert Play(card, OnMonster(look.battle.foes[0])) in look.legal
    assert bool(leanings.worth_trying(look)) == tried


@pytest.mark.parametrize(("monster", "tried"), [("patient_vulture", True), ("cold_caller", False)])
def test_a_cure_is_tried_only_if_wounds_count(monster, tried):
    card, look = shipped_fight(monster, "chicken_soup", health=1)
    cure = Play(card, OnHero(0))
    assert (cure in leanings.worth_trying(look), gain(look, cure) > 0) == (tried, tried)


class ThoroughTurn(QuestTurn):
    """It weighs every place, however far."""

    @property
    def _ceilings(self):
        return dict.fromkeys({*self.survey.floor.by_position, *self.survey.unexplored()} - {self.here}, inf)

    def _ceiling_beyond(self, near):
        return inf


@pytest.mark.parametrize("options", QUESTS.values(), ids=QUESTS)
def test_no_place_is_worth_more_than_its_ceiling_and_so_the_same_walk_is_chosen(options):
    turns = [look for look in outlooks(options) if isinstance(look.view.step, Turn)]
    assert turns
    for look in turns:
        turn = QuestTurn(look)
        assert turn.turn() == ThoroughTurn(look).turn()
        assert all(turn._value(place) <= ceiling for place, ceiling in turn._ceilings.items())


@pytest.mark.parametrize("bot", BOTS)
def test_a_simulation_is_the_same_if_bots_are_asked_even_when_they_have_no_choice(bot, monkeypatch):
    match = Match(0, 1, Options(), (bot,), max_rounds=2, traced=True)
    quick = play(match)
    monkeypatch.setattr(bot_games, "LEVELS", ())
    assert quick.error is None
    assert quick.trace == play(match).trace


def test_a_simulation_leaves_the_garbage_collector_as_it_was():
    before = gc.get_threshold()
    list(play_all([Match(0, 1, Options(), ("normal",), max_rounds=1)]))
    assert gc.get_threshold() == before
