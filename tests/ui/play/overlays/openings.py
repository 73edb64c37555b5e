"""Opens each of the game scene's dialogs, through the mouse, on a position that fills it."""

from game.rules.core import actions as act
from game.rules.quest.actions import CallBoss
from game.ui.play.overlays.band.cursors import MORE_TILES, Stop
from game.ui.play.world.fight.fight_view import SUMS
from tests.scenario import Scenario
from tests.ui.driver import Mouse

LOOT = ("helmet", "sword", "boots", "armour", "ring", "potion", "bandage", "soap", "flute", "poison")


def _table(**options):
    scenario = Scenario(players=6, **options)
    for seat in (0, 1):
        scenario.has(seat, *LOOT)
    return scenario


def _fight():
    scenario = _table()
    scenario.meet("troll")
    return scenario


def _sit(driver, scenario, *keys):
    driver.sit_at(scenario, people=range(6))
    mouse = Mouse(driver)
    for key in keys:
        mouse.choose(key)


def call_for_help(driver):
    _sit(driver, _fight(), act.AskHelp)


def counter_offer(driver):
    scenario = _fight()
    scenario.do(0, act.AskHelp(act.Offer()))
    _sit(driver, scenario, Stop(1, MORE_TILES), act.Counter)


def bids(driver):
    scenario = _fight()
    scenario.do(0, act.AskHelp(act.Offer()))
    for seat in range(1, 6):
        scenario.do(seat, act.Counter(act.Offer(gold=100)))
    _sit(driver, scenario)


def bribe(driver):
    _sit(driver, _fight(), act.Bribe)


def trade(driver):
    _sit(driver, _table(), act.Propose)


def trade_on_offer(driver):
    scenario = _table()
    ours, theirs = (act.Goods(items=hero.carried[:2]) for hero in scenario.heroes[:2])
    scenario.do(0, act.Propose(1, ours, theirs))
    _sit(driver, scenario)


def market(driver):
    _sit(driver, _table(), act.Buy)


def hero_sheet(driver):
    scenario = _table(mode="coop")
    scenario.has(1, "wizard", "elf", "gloom")
    scenario.knack(1, "patch")
    scenario.give(1, *LOOT)
    _sit(driver, scenario, ("seat", 1))


def picker(driver):
    scenario = _fight()
    scenario.has(0, "warrior")
    scenario.give(0, *LOOT, "wound", "tax", "gloom", "limp", "hex", "demote", "doom")
    scenario.do(0, act.Invoke("rage"))
    _sit(driver, scenario)


def sums(driver):
    _sit(driver, _fight(), SUMS)


def boss_call(driver):
    scenario = _table(mode="coop")
    scenario.hero(0, level=10)
    _sit(driver, scenario, CallBoss())


def threats(driver):
    scenario = _table(mode="coop")
    scenario.threats("huge", "wound")
    _sit(driver, scenario, "threats")


def _from_the_pause_menu(*keys):
    def opening(driver):
        _sit(driver, _table(mode="coop"), "menu", *keys)

    opening.__name__ = "_".join(["pause", *map(str, keys[:1])])
    return opening


BARGAINS = {
    call_for_help: {0, 1, 2, 3, 4, 5},
    counter_offer: {0, 1},
    bids: {0, 1, 2, 3, 4, 5},
    bribe: {0, 1},
    trade: {0, 1},
    trade_on_offer: {0, 1},
}
"""Each bargain, and the seats of those involved."""
MENUS = [(), ("how_to_play",), ("the_manual",), ("the_log",), ("players",), ("save_as",), ("settings",)]
ALL = [*BARGAINS, market, hero_sheet, picker, sums, boss_call, threats, *(_from_the_pause_menu(*it) for it in MENUS)]
