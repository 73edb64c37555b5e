"""Co-op's own screens, worked by device: knacks, gifts, the Boss and the Last Stand."""

import pytest
from msgspec.structs import replace

from game.bots.quest.reckoning import FullReckoning
from game.rules.cardplay.cards import Weakness
from game.rules.core.actions import Done, EndTurn, Fight, Flee, Gift, Go, Invoke, OnDie, Pass, Play
from game.rules.core.options import Options
from game.rules.fight.stand import DiceLie
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop import bosses, doom
from game.rules.quest.coop.knacks import Peeking
from game.rules.quest.events import LastStandBegan
from game.rules.quest.walking import Retreat
from game.table import start
from game.table.chronicle import relive
from game.table.questions.boss_prospects import roughly
from game.table.questions.for_an_ally import GOOD_TURN
from game.table.questions.powers import KNACK
from game.text.cards.bosses import dice_text, scheme_text, weakness_text
from game.text.teaching.lessons import IDEAS
from game.text.teaching.rule_sets import primer
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, GOOD
from game.ui.play.end_screen.victory import VictoryScene
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.world.frame import room_key
from game.ui.widgets import primer as points
from tests.kit import boss, box_with, mod
from tests.rules.quest.coop.party import at_the_boss
from tests.scenario import Scenario
from tests.table.questions.test_coop_questions import with_knack
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.performer import perform
from tests.ui.play.test_couch import seat_pads
from tests.ui.play.test_demos import present, watch


def sit_with(driver, kind, s, people=(0, 1)):
    """One device plays all the people."""
    driver.title()
    device = kind(driver)
    if kind is Pad:
        device.press("down")
    driver.sit_at(s, people=people, held=dict.fromkeys(people, driver.app.device))
    return device


def colours(sheet):
    return [colour for _title, _words, colour in sheet._sections]


def test_a_heros_sheet_has_their_knack(driver):
    s = with_knack("stamina")
    sit_with(driver, Mouse, s).choose(("seat", 0))
    assert driver.spot(s.heroes[0].knack)


@pytest.mark.parametrize(
    ("knack", "done"),
    [
        ("patch", lambda s: s.heroes[1].health == 3),
        ("shove", lambda s: s.board.shoved == (1,)),
        ("call", lambda s: s.where(1) == "a"),
        ("jeer", lambda s: s.state.battle and s.state.battle.fighter == 0),
    ],
    ids=["patch", "shove", "call", "jeer"],
)
def test_a_knack_is_used_on_an_ally_with_a_pad(driver, knack, done):
    s = with_knack(knack)
    s.hero(0, "a")
    s.hero(1, "b", health=2)
    s.monster("orc", "b")
    pad, _other = seat_pads(driver, s, (0, 1))
    assert not done(s)
    pad.choose(GOOD_TURN if knack in ("patch", "shove") else KNACK)
    assert done(s)


def test_a_door_is_looked_behind_with_a_pad(driver):
    s = with_knack("peek")
    pad, _other = seat_pads(driver, s, (0, 1))
    north = room_key((0, -1))
    exploring = driver.spot(north).verb
    for key in (Invoke, ("power", "peek")):
        pad.choose(key)
    driver.wait()
    assert driver.asks(Peeking) and driver.spot(north).verb != exploring

    pad.choose(north)

    assert (0, -1) in s.board.floor and s.view.monsters_at((0, -1))
    assert (s.where(0), s.heroes[0].moves, s.state.battle) == ("E", 3, None)


def test_a_hero_with_a_second_wind_is_asked_to_help_twice(driver):
    s = Scenario(mode="coop")
    s.knack(1, "stamina")
    s.board.helps = (1,)
    s.meet("orc")
    _fighter, ally = seat_pads(driver, s, (0, 1))
    ally.press("confirm")
    assert driver.band.planned.world.battle.helpers == (1,)


@pytest.mark.parametrize(("kind", "design"), [(Mouse, "potion"), (Keyboard, "sword"), (Pad, "level_up")])
def test_any_card_is_given_from_its_menu_which_does_not_open_on_the_gift(driver, kind, design):
    s = Scenario(mode="coop")
    card = s.give(0, design)
    device = sit_with(driver, kind, s)
    device.choose(card_key(card))
    assert driver.spot(Gift(card, 1)) and driver.focus.key != Gift(card, 1)
    device.choose(Gift(card, 1))
    assert (s.heroes[0].hand, s.heroes[1].hand) == ((), (card,))


def test_with_no_ally_in_reach_an_upgrade_is_still_one_press(driver):
    s = Scenario(mode="coop")
    s.hero(1, "c")
    sword = s.give(0, "sword")
    sit_with(driver, Pad, s).choose(card_key(sword))
    assert s.heroes[0].worn == (sword,)


@pytest.mark.parametrize("design", ["sword", "elf"])
def test_what_is_in_play_is_given_from_the_hero_sheet_with_a_pad(driver, design):
    s = Scenario(mode="coop")
    card = s.has(0, design)
    pad, _other = seat_pads(driver, s, (0, 1))
    for key in (("seat", 0), card, Gift(card, 1)):
        pad.choose(key)
    assert card in s.heroes[1].carried + s.heroes[1].hand


def a_party_against(design):
    """The Boss is this one. Seat 0 could call it."""
    s = Scenario(mode="coop", box=box_with(replace(design, id="tyrant")))
    s.hero(0, level=10)
    return s


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
@pytest.mark.parametrize(("gold", "met"), [(599, False), (600, True)])
def test_the_boss_is_in_view_and_its_sheet_has_its_scheme_weakness_and_dice(driver, kind, gold, met):
    design = boss("miser", mod("flee", -2), weakness=Weakness(measure="gold", a_hero=400, base=100, dice=2))
    s = a_party_against(design)
    s.hero(0, gold=gold)
    dice = dice_text(bosses.DICE + 4 - 2 * met)
    device = sit_with(driver, kind, s)
    assert str(bosses.DICE + 4 - 2 * met) in driver.written
    assert any(dice in words for _place, words in driver.focus.notes)

    device.choose("boss")

    words = " ".join(driver.words_of(driver.dialog))
    assert isinstance(driver.dialog, BossSheet) and not driver.spot("sure")
    assert all(it in words for it in ("miser", scheme_text(design), weakness_text(design.weakness, 900), dice))
    assert (GOOD in colours(driver.dialog)) == met
    device.back()
    assert driver.dialog is None


def test_rivals_have_no_boss_in_view(driver):
    driver.sit_at(Scenario())
    assert not driver.spot("boss")


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_the_call_shows_the_odds_first_and_can_be_thought_better_of(driver, kind):
    s = a_party_against(boss("miser"))
    s.has(0, "pike", "crown", "armour", *["ring"] * 4, *["badge"] * 4)
    s.board.crowns = 0
    device = sit_with(driver, kind, s)
    device.choose(CallBoss())
    assert isinstance(driver.dialog, BossSheet) and driver.focus.key != "sure"
    assert driver.shows(f"About {roughly(FullReckoning(s.game.view(0), 0).chance())} to win")
    device.choose("wait")
    assert (driver.dialog, s.board.last_stand) == (None, None)

    for key in (CallBoss(), "sure"):
        device.choose(key)
    driver.wait()

    assert s.board.last_stand and driver.scene.now.seat == s.state.battle.fighter == 1


@pytest.mark.parametrize("nudges", [0, 2])
def test_the_call_says_how_much_of_its_chance_comes_only_after_the_roll(driver, nudges):
    s = a_party_against(boss("miser", mod("monster_strength", -12)))
    s.has(0, "pike", "crown", "armour", *["ring"] * 4, *["badge"] * 4)
    s.board.crowns = 0
    unchanged = roughly(FullReckoning(s.game.view(0), 0).chance())
    s.give(0, *["nudge"] * nudges)
    sit_with(driver, Mouse, s).choose(CallBoss())
    assert driver.shows(f"About {unchanged} at the roll") == driver.shows("at the roll") == bool(nudges)


@pytest.mark.parametrize(("spare", "warns"), [(1, False), (0, True)])
def test_the_call_warns_when_losing_would_fill_the_track(driver, spare, warns):
    s = a_party_against(boss("miser"))
    s.board.doom = s.world.box.tuning.track - doom.A_LOST_BOSS_FIGHT - spare
    sit_with(driver, Mouse, s).choose(CallBoss())
    assert (colours(driver.dialog)[-1] == BAD) == warns


@pytest.mark.parametrize("kind", [Mouse, Pad])
def test_a_person_sends_a_bot_for_the_boss(driver, kind):
    s = Scenario(mode="coop")
    s.hero(1, level=10)
    device = sit_with(driver, kind, s, people=(0,))
    before = driver.answer("boss_call").label
    device.choose("boss_call")
    driver.wait()
    assert driver.answer("boss_call").label != before

    perform(driver, device, EndTurn())
    driver.wait()

    assert s.board.last_stand and s.board.last_stand.champion == 1


@pytest.mark.parametrize("kind", [Mouse, Pad])
def test_each_of_the_many_dice_of_a_boss_can_be_reached(driver, kind):
    s = a_party_against(boss("miser", mod("monster_dice", 11 - bosses.DICE)))
    s.has(0, "pike", "crown", "armour", "anvil", *["ring"] * 4, *["badge"] * 4)
    s.hero(1, level=9)
    nudge = s.give(0, "nudge")
    s.deck("monster", pile=["rat"])
    s.do(0, CallBoss())
    s.do(1, Fight())
    s.let_lie()
    s.roll(6, *[1] * 14, 2)  # 36 all, which the Boss wins.
    assert isinstance(s.game.step, DiceLie)
    device = sit_with(driver, kind, s)
    perform(driver, device, last := Play(nudge, OnDie(15)))
    assert last in [it.action for it in s.game.record()[1]] and s.game.winners


def test_the_banner_tells_those_who_watch_that_a_fight_is_a_duel(driver):
    s = a_party_against(boss("miser"))
    s.deck("monster", pile=["orc"])
    sit_with(driver, Mouse, s, people=(0,))
    driver.scene.commands.act(CallBoss())
    while not driver.scene.now.view.battle:
        driver.frame(0.1)
    assert driver.shows("Bořek duels orc!")


def test_the_primer_of_co_op_fits_one_screen_with_no_point_running_into_the_next(driver):
    sit_with(driver, Mouse, Scenario(mode="coop")).choose("menu")
    Mouse(driver).choose("how_to_play")
    lessons = primer(Options(mode="coop"))
    assert all(driver.shows(lesson.words) for lesson in lessons) and not driver.clipped
    assert [spot.rect for spot in driver.focus.spots if not driver.app.window.canvas().rect.contains(spot.rect)] == []
    assert max(paragraph_height(it.words, points._COLUMN - 136) for it in lessons) <= points._ROW - 42


def test_a_demo_of_co_op_explains_the_last_stand_and_ends(driver):
    def has_a_last_stand(seed):
        sitting = start.demo(options, seed)
        while decision := sitting.unasked_decision():
            sitting.act(decision.seat, decision.action)
        return any(isinstance(event, LastStandBegan) for event, _then in relive(sitting.game))

    options = Options(players=2, mode="coop", length="sprint", difficulty="easy")
    present(driver, start.demo(options, next(filter(has_a_last_stand, range(30)))))

    captions, _seconds = watch(driver)

    told = {idea for idea, lesson in IDEAS.items() if lesson.title + lesson.words in captions}
    assert isinstance(driver.scene, VictoryScene)
    assert told >= {"coop_goal", "knack", "last_stand"} and not told & {"goal", "fight", "help", "ten", "boss"}


@pytest.mark.parametrize("kind", [Mouse, Pad])
def test_a_champion_who_flees_the_boss_is_shown_the_board_to_pick_a_room(driver, kind):
    s = at_the_boss(players=2)
    s.do(0, CallBoss())
    for _ in range(20):
        if isinstance(s.game.step, Retreat):
            break
        legal = s.game.legal(seat := s.game.waiting[0])
        s.do(seat, next(it for it in legal if isinstance(it, Fight | Pass | Flee | Done)))
    device = sit_with(driver, kind, s)
    assert isinstance(driver.game.step, Retreat)
    perform(driver, device, Go(max(driver.scene.now.destinations)))


def test_the_boss_s_fight_takes_the_screen_from_a_duel_however_long_the_frame(driver):
    s = at_the_boss(players=2)
    s.do(0, CallBoss())
    s.dice(6, 1)
    perform(driver, sit_with(driver, Keyboard, s), Fight())
    driver.frame(60)
    driver.wait()
    assert driver.game.view(None).battle.boss
    assert driver.scene.table.top.fight.shown.view.battle.boss
