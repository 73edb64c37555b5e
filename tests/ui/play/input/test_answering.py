"""The last chance's clock after loading, and what a fighter or a waiting player is told."""

from random import Random
from unittest.mock import patch

from game.bots import BOTS
from game.rules.core.actions import Pass
from game.rules.core.options import Options
from game.rules.core.turns import Interruption
from game.rules.fight.stand import LastChance
from game.table import start, storage
from game.table.dealing import deal
from game.table.deciders.auto_answers import auto_answer
from game.table.players import seat_players
from game.table.saves.autosave import Autosave
from game.table.sitting import Sitting
from game.ui.play.overlays.hud import banner
from tests.scenario import Scenario
from tests.ui.play.test_couch import seat_pads


def test_r25_no_clock_runs_after_continue_until_somebody_has_pressed_something():
    game, bot, rng = deal(Options(players=6, length="quick"), 0), BOTS["normal"](), Random(0)
    while not (isinstance(game.step, LastChance) and auto_answer(game, game.waiting[0], secretive=False) is None):
        seat = game.waiting[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    game.world.heroes[game.world.battle.fighter].level = 1
    game.world.state.steps = (LastChance(), *game.world.state.steps[1:])
    played = Sitting(game, seat_players(6, 6), Autosave(storage.autosave_path()))
    resumed = start.resume(storage.autosave_path())
    assert (played.countdown, resumed.countdown) == (2.6, None)
    resumed.act(resumed.people_asked[0], Pass())
    assert resumed.countdown == 2.6


def test_the_banner_says_who_spoiled_the_fight_until_the_fighter_plays(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    scenario.give(1, "huge")
    potion = scenario.give(0, "potion")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(0, 1))
    commands = driver.scene.commands
    for card in (None, scenario.heroes[1].hand[0], potion):
        commands.act(next(it for it in commands.now.legal if getattr(it, "card", None) == card))
        driver.wait()
        assert driver.shows("Bořek played huge: 100% to 72%") == (card not in (None, potion))


def test_the_banner_has_the_colour_of_the_fighter_who_must_answer_and_not_of_the_spoiler(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    huge = scenario.give(1, "huge")
    scenario.give(0, "potion")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(0, 1))
    commands = driver.scene.commands
    with patch.object(banner, "_paint", wraps=banner._paint) as paint:
        for card in (None, huge):
            commands.act(next(it for it in commands.now.legal if getattr(it, "card", None) == card))
            driver.wait()
        assert driver.shows("Bořek played huge")
    assert [colour for _face, colour in paint.call_args.args[3]] == [commands.now.colour(0)]


def test_a_waiting_player_is_told_how_to_butt_in_and_that_it_was_heard(driver):
    _first, second = seat_pads(driver, Scenario(), (0, 1))
    second.press("confirm")
    assert driver.says_not_yours(0, butt_in="X") and "X" in driver.message
    second.press("actions")
    assert driver.game.step == Interruption(1) and "Bořek" in driver.message
