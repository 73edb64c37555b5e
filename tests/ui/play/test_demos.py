"""The tour, the presenter's controls, the title's own demo and the end screen."""

import pytest
from pygame import FRect, Vector2

from game import dumps, loads
from game.rules.core import events as ev
from game.rules.core.actions import EndTurn
from game.rules.core.options import Options
from game.rules.game import Game
from game.rules.quest import events as quest
from game.rules.quest.survey import QuestSurvey
from game.table import start, storage
from game.table.chronicle import relive
from game.table.deciders import tour
from game.table.deciders.tour_chapters import CHAPTERS
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text.teaching.lessons import IDEAS
from game.text.teaching.tour import TOUR, WON
from game.ui.paint import cards
from game.ui.paint.canvas import LAYOUT
from game.ui.paint.theme import text_zoom
from game.ui.play.end_screen.victory import DEMO_PAUSE, SETTLED, VictoryScene
from game.ui.play.overlays.teaching import panels
from game.ui.play.overlays.teaching.chapter_list import chapter_key
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.play.world.layout import Layout
from game.ui.title import ATTRACT_AFTER, TitleScene
from tests.door_scenario import ClassicScenario
from tests.sweeps import slow_except
from tests.ui.driver import Keyboard, Mouse, Pad
from tools.gallery.positions import finds


def present(driver, sitting):
    driver.app.show(PlayScene(driver.app, sitting, TitleScene, PresentationMode(presented=True)))
    driver.frame()


def watch(driver, seconds=3600):
    """Returns the captions in order, and how long it took on the animation clock."""
    captions, began = [], driver.app.clock
    while isinstance(driver.scene, PlayScene) and driver.app.clock - began < seconds:
        if (lesson := driver.scene.teacher.narrator.lesson) and lesson.title + lesson.words not in captions[-1:]:
            captions.append(lesson.title + lesson.words)
        driver.app.advance(0.1)
    return captions, driver.app.clock - began


def chapter(driver):
    return driver.scene.teacher.guide.chapter.name


def test_the_tour_tells_every_chapter_of_both_games_within_five_minutes(driver):
    driver.title()
    mouse = Mouse(driver)
    mouse.choose("quest_in_five_minutes")
    mouse.choose("watch_it")

    captions, seconds = watch(driver)

    lessons = [*TOUR.values()]
    lessons.insert(lessons.index(TOUR["party"]), WON)
    assert captions == [lesson.title + lesson.words for lesson in lessons]
    assert 150 < seconds <= 300
    assert isinstance(driver.scene, VictoryScene)
    assert not storage.has_autosave()


def events_of(first_chapter):
    """What happens in one of the tour's games when its record is played again, so that no die can have been loaded."""
    game = played_out(start.tour_from(first_chapter, seat_players(2, humans=0))).game
    return game, [event for event, _then in relive(loads(dumps(game)))]


def test_the_tours_versus_game_is_played_under_the_real_rules():
    game, happened = events_of("welcome")
    assert game.winners == (tour.PIP,)
    assert all(it.hero_total != it.monster_total for it in happened if isinstance(it, ev.FightSettled))
    kinds = {quest.RoomLaid, ev.DiceRolled, ev.HelpJoined, ev.LevelsBought, ev.MonsterMoved, ev.GameOver}
    assert kinds <= set(map(type, happened))
    assert ev.HealthChanged(tour.BOREK, 4, 3, "lost_fight") in happened


def test_the_tours_co_op_game_does_what_its_captions_say():
    def boss_dice(chapter):
        return QuestSurvey(start.tour_from(chapter, seat_players(2, humans=0)).game.view(0)).boss_dice()

    game, happened = events_of("party")
    assert game.winners == (tour.PIP, tour.BOREK)
    kinds = {ev.PowerUsed, ev.HelpJoined, quest.ThreatPlayed, quest.CrownBroken, quest.DuelEnded, quest.LastStandEnded}
    assert kinds <= set(map(type, happened))
    crowned, uncrowned, weakened, after_the_duel = map(boss_dice, ("their_boss", "weakness", "duel", "champion"))
    assert crowned > uncrowned > weakened < after_the_duel
    assert f" {uncrowned} " in TOUR["their_boss"].words


@pytest.mark.parametrize("kind", slow_except([Keyboard, Pad], Pad))
@pytest.mark.parametrize("seats", slow_except([(0,), (0, 1)], (0,)))
def test_the_guided_tour_is_played_by_confirming_what_the_arrow_points_at(driver, kind, seats):
    present(driver, start.tour(guided=False))
    hand = kind(driver)
    hand.press("down")
    for seat in seats:
        driver.scene.commands.give(seat, driver.app.device)
    games, presses = {}, 0
    while isinstance(driver.scene, PlayScene) and presses < 100:
        driver.wait()
        if isinstance(driver.scene, PlayScene):
            assert driver.scene.sitting.people == seats
            games[driver.game.options.mode] = driver.game
            driver.frame(0.4)
            hand.press("confirm")
            presses += 1
    assert (games["versus"].winners, games["coop"].winners) == ((tour.PIP,), (tour.PIP, tour.BOREK))


def test_the_guide_refuses_a_step_off_the_script_until_one_plays_on_freely(driver):
    present(driver, start.tour(guided=True))
    driver.wait()
    mouse = Mouse(driver)
    assert not driver.message
    mouse.choose(EndTurn())
    assert driver.game.why_not(0, EndTurn()) is None and driver.scene.commands.may_act_for(0) and driver.message
    assert driver.scene.sitting.decisions == 0

    for key in ("menu", "play_on_freely", EndTurn(), "sure"):
        mouse.choose(key)
    assert driver.game.record()[1][0].action == EndTurn()


@pytest.mark.parametrize("kind", [Mouse, Pad])
def test_a_presenter_pauses_skips_changes_speed_and_takes_over(driver, kind):
    present(driver, start.demo(Options(), seed=1))
    hand, scene = kind(driver), driver.scene
    watch(driver, 20)
    driver.frame()

    hand.choose("pause")
    frozen = scene.now, scene.sitting.decisions
    watch(driver, 20)
    assert (scene.now, scene.sitting.decisions) == frozen

    hand.choose("pause")
    turns = scene.director.turns_begun
    hand.choose("skip")
    assert scene.director.turns_begun == turns + 1

    hand.choose("speed")
    assert scene.demo_controls.speed == 2 and driver.shows("2x")

    for _ in range(8 * (kind is Pad)):  # Left and right step through the show, until the cursor is on the plates.
        hand.press("up")
        if isinstance(driver.focus.key, tuple) and driver.focus.key[0] == "seat":
            break
    hand.choose(("seat", 2))
    assert driver.dialog and not scene.sitting.people
    hand.choose("take_over")
    driver.wait()
    assert (scene.sitting.people, scene.now.seat, scene.commands.may_act_for(2)) == ((2,), 2, True)

    scene.dialogs.close_all()
    driver.frame()
    Mouse(driver).choose(("seat", 2))
    Mouse(driver).choose("hand_back")
    assert not scene.sitting.people


def test_space_pauses_the_tour_and_the_arrows_step_through_it(driver):
    present(driver, start.tour(guided=False))
    keys = Keyboard(driver)
    keys.press("space")
    assert driver.scene.demo_controls.paused and driver.shows("Space")
    for key, expected in (("right", "moves"), ("right", "fight"), ("left", "moves")):
        keys.press(key)
        assert chapter(driver) == expected and driver.scene.demo_controls.paused
    keys.press("space")
    assert not driver.scene.demo_controls.paused


def test_a_demos_caption_is_read_before_the_next_decision_and_does_not_outlast_its_scene(driver):
    present(driver, start.demo(Options(), seed=1))
    scene, began = driver.scene, {}
    for _ in range(1200):
        driver.app.advance(0.1)
        narrator, view = scene.teacher.narrator, scene.now.view
        if narrator.idea not in (None, "goal"):
            here = view.active, view.battle is None
            decisions, there = began.setdefault(narrator.idea, (scene.sitting.decisions, here))
            assert scene.sitting.decisions == decisions if narrator.age < 4 else here == there
    assert {"fight", "bargain"} <= set(began)


@pytest.mark.parametrize("larger_text", [False, True])
def test_a_paused_tour_is_skipped_a_chapter_at_a_time_with_each_caption_whole_on_the_screen(driver, larger_text):
    driver.app.change_settings(larger_text=larger_text)
    present(driver, start.tour(guided=False))
    mouse, shown = Mouse(driver), []
    mouse.choose("pause")
    while isinstance(scene := driver.scene, PlayScene):
        driver.frame()
        narrator, layout = scene.teacher.narrator, scene.table.layout
        shown.append(narrator.lesson.words)
        assert scene.demo_controls.paused and layout.screen.contains(narrator.panel)
        assert not narrator.panel.colliderect(layout.banner)
        assert driver.shows(narrator.lesson.words) and driver.shows(f"{len(shown)}/{len(TOUR)}")
        mouse.choose("skip")
    assert shown == [lesson.words for lesson in TOUR.values()]


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.usefixtures("driver")
def test_the_words_of_every_caption_fit_in_its_panel(larger_text):
    layout = Layout.of(FRect((0, 0), Vector2(LAYOUT) / text_zoom(larger_text)), heroes=2)
    size = panels.caption_area(layout).size
    assert not [lesson.title for lesson in (*TOUR.values(), *IDEAS.values()) if not panels.zoom_of_words(lesson, size)]


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_a_presenter_picks_a_chapter_from_the_list_and_goes_back_from_one_game_to_the_other(driver, kind):
    present(driver, start.tour(guided=False))
    hand = kind(driver)
    for key in ("speed", "chapters", chapter_key("their_boss")):
        hand.choose(key)
    assert (chapter(driver), driver.game.options.mode, driver.dialog) == ("their_boss", "coop", None)
    for expected in ("party", "final"):
        hand.choose("go_back")
        assert chapter(driver) == expected
    assert driver.scene.now.view.battle.boss and driver.scene.demo_controls.speed == 2
    captions, _seconds = watch(driver, 15)
    assert captions[:4] == [it.title + it.words for it in (TOUR["final"], WON, TOUR["party"], TOUR["their_boss"])]


def test_the_tour_says_who_won_for_long_enough_to_be_read(driver):
    present(driver, start.tour_from("final", seat_players(2, humans=0)))
    tenths = 0
    while driver.game.options.mode == "versus":
        tenths += driver.scene.teacher.narrator.lesson == WON
        driver.app.advance(0.1)
    assert tenths >= 35


@pytest.mark.parametrize("kind", [Mouse, Keyboard])
def test_right_steps_on_after_a_hero_has_been_inspected(driver, kind):
    present(driver, start.tour(guided=False))
    keys = Keyboard(driver)
    for key in ("space", "down", "up"):
        keys.press(key)
    driver.focus.key = "seat", 0
    kind(driver).choose(("seat", 0))
    assert driver.dialog
    keys.back()
    keys.press("right")
    assert chapter(driver) == "moves"


def test_the_tour_can_start_within_a_line_or_a_fight(driver):
    present(driver, start.tour(guided=False))
    assert list(CHAPTERS) == list(TOUR)
    for name in ("welcome", "moves", "rival", "betrayal", "knack", "crown", "all_in"):
        driver.scene.go_to(name)
        driver.frame()
        assert chapter(driver) == name and driver.shows(TOUR[name].words)


def test_a_title_left_alone_plays_itself_explains_each_idea_once_and_returns_at_any_press(driver):
    driver.title()
    driver.frame(ATTRACT_AFTER - 1)
    assert isinstance(driver.scene, TitleScene)
    driver.frame(2)
    driver.app.show(PlayScene(driver.app, start.demo(Options(), 1), TitleScene, driver.scene.mode))

    captions, _seconds = watch(driver, 240)

    assert len(captions) == len(set(captions))
    assert {IDEAS[idea].title + IDEAS[idea].words for idea in ("goal", "moves", "explore", "fight")} <= set(captions)
    Keyboard(driver).press("left")
    assert isinstance(driver.scene, TitleScene)
    assert driver.app.settings.tips_seen == ()


def test_the_end_screen_has_the_chart_and_awards_and_a_rematch_is_one_press(driver):
    sitting = finished_tour()
    sitting.hand_over(0, None)
    driver.sit(sitting)
    driver.frame(SETTLED)

    assert isinstance(driver.scene, VictoryScene)
    for words in ("Pip wins!", "Level by round", "Most treacherous Bořek 1 dirty trick", "Born to shop Pip"):
        assert driver.shows(words)
    Keyboard(driver).press("confirm")
    assert (driver.game.round, driver.scene.sitting.players) == (1, sitting.players)


@pytest.mark.slow
@pytest.mark.parametrize(("won", "headline"), [(True, "The party wins!"), (False, "The monsters win!")])
def test_the_headline_says_how_a_co_op_game_ended(driver, won, headline):
    driver.sit(Sitting(finds("coop").ends[won].clone(), seat_players(6, humans=1)))
    assert driver.shows(headline)


def played_out(sitting):
    while decision := sitting.unasked_decision():
        sitting.act(decision.seat, decision.action)
    return sitting


def finished_tour():
    return played_out(start.tour(guided=False))


def test_a_chapter_stays_up_while_its_action_plays_and_shows_the_cards_that_it_names(driver, monkeypatch):
    faces, face = [], cards.face
    monkeypatch.setattr(cards, "face", lambda card, *how, **more: faces.append(card.name) or face(card, *how, **more))
    present(driver, start.tour(guided=False))
    scene, under, first_door, began = driver.scene, {}, None, driver.app.clock
    while driver.scene is scene:
        if (beat := scene.director.playback.beat) and type(beat.event) not in under:
            faces.clear()
            driver.frame()
            under[type(beat.event)] = " ".join(driver.written + faces)
            first_door = first_door or driver.app.clock - began
        driver.app.advance(0.1)

    assert first_door <= 8
    for event, chapter in {quest.RoomLaid: "moves", ev.MonsterMoved: "roam", ev.FleeRolled: "wound"}.items():
        assert TOUR[chapter].words in under[event]
    assert TOUR["loot"].words in under[ev.CardLaid]
    assert "Bucket of Valour" in under[ev.CardLaid]


def test_the_boss_is_not_seen_before_its_entrance(driver):
    present(driver, start.tour(guided=False))
    driver.scene.go_to("boss")
    scene, before = driver.scene, []
    while not scene.now.view.battle:
        before += driver.frame().written
        driver.app.advance(0.1)
    boss = scene.now.names.card(scene.now.view.battle.foes[0])
    assert before and boss not in " ".join(before)
    assert scene.director.playback.beat.event.boss
    assert scene.director.playback.beat.elapsed > 0.9


def test_the_tour_waits_on_its_results_and_offers_to_be_played(driver):
    present(driver, finished_tour())
    driver.frame(DEMO_PAUSE + 1)
    assert isinstance(driver.scene, VictoryScene)
    Mouse(driver).choose("play_it_yourself")
    assert (driver.scene.sitting.people, driver.scene.sitting.seating.narrated is None) == ((tour.PIP,), False)


def test_a_tour_shown_once_quits_by_itself(driver, monkeypatch):
    quits = []
    monkeypatch.setattr(driver.app, "quit", lambda: quits.append(True))
    driver.sit(finished_tour(), mode=PresentationMode(presented=True, once=True))
    driver.frame(DEMO_PAUSE + 1)
    assert quits


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_the_end_screen_offers_the_replay_which_says_what_it_is_and_leads_back(driver, kind):
    sitting = Sitting(finished_tour().game, seat_players(2, humans=1))
    driver.sit(sitting)
    driver.frame(SETTLED)
    kind(driver).choose("watch_the_replay")

    assert driver.shows("Round 1 of 2")
    assert driver.scene.now.players == sitting.players  # So the person's hero wears no bot's badge.
    driver.wait()
    driver.frame(SETTLED)
    assert isinstance(driver.scene, VictoryScene) and driver.spot("rematch")


def test_a_shared_win_is_explained(driver):
    s = ClassicScenario()
    s.hero(0, level=9)
    s.hero(1, level=9)
    s.has(1, "elf")
    s.open("troll")
    s.hire(1)
    s.game = Game(s.game.world)  # The record starts from the position as it was laid out.
    s.fight()
    driver.sit_at(s)
    assert driver.shows(f"A shared win! Bořek the {s.box.cards['elf'].name} gained a level for helping")
