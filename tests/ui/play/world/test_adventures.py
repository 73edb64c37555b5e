"""An adventure on the play screen: its outline, props, story, what to do next, and its buttons."""

from functools import partial
from typing import get_args

import pygame
import pytest

from game.content.adventures.library import read, shipped_maps
from game.rules.core.actions import EndTurn, Go
from game.rules.core.events import Event
from game.rules.core.options import Options
from game.rules.quest.adventure import events as ev
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.adventure.design import IN_A_ROOM, Decor
from game.table import start, storage
from game.text.teaching.lessons import IDEAS
from game.text.teaching.rule_sets import idea_in, manual_pages, primer
from game.ui.paint import art, decor
from game.ui.paint.layer import Layer
from game.ui.paint.scroll import Scroll
from game.ui.play.end_screen.victory import VictoryScene
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.play.world.adventure import happenings, signposts
from game.ui.play.world.adventure.sights import drawing
from game.ui.play.world.adventure.troupe import piece_of
from game.ui.play.world.frame import room_key
from game.ui.play.world.quest.minimap import map_key
from game.ui.title import TitleScene
from tests.adventure_workshop import Trial, objective
from tests.ui.driver import Keyboard, Mouse, Pad

IDOL = ("idol", "Bust", "b")
CARRY = objective("home Bust", "break_crown", line="Carry the bust out")
FIRST = Options(mode="coop", adventure="pest_control", players=2)
DEVICES = pytest.mark.parametrize("device", [Mouse, Keyboard, Pad])


@pytest.fixture
def trial(tmp_path, driver):
    driver.app.change_settings(tips=False)
    driver.title()
    return partial(Trial, tmp_path / "trial")


def sit(driver, t, people=(0,)):
    for hero in t.heroes:
        t.state.face_up, hero.hand = t.state.face_up + hero.hand, ()
    driver.sit_at(t, people=people)
    settle(driver)


def settle(driver):
    for _frame in range(4):
        driver.frame(0.5)


def pixels(driver):
    return pygame.image.tobytes(driver.frame().surface, "RGB")


def in_hand(driver, device):
    """The device that starts a game keeps playing it."""
    hand = device(driver)
    driver.app.device = getattr(hand, "device", driver.app.device)
    return hand


def any_press(hand):
    hand.click_at((900, 500)) if isinstance(hand, Mouse) else hand.press("left")


def test_the_whole_outline_is_on_the_board_and_the_minimap_before_it_is_explored(driver, trial):
    t = trial("E-a-b-c", [IDOL], CARRY, unexplored="abc")
    sit(driver, t)
    for sign in "abc":
        assert driver.spot(room_key(t.places[sign])) and driver.spot(map_key(t.places[sign]))
    assert driver.scene.stage.area(t.places["b"]).collidepoint(driver.scene.stage.locate(piece_of("bust")))


@pytest.mark.parametrize("kind", IN_A_ROOM)
def test_a_prop_in_a_room_that_lies_face_down_is_named_by_the_tooltip(driver, trial, kind):
    woken = [objective("doom 4", "wake Gubbins")] * (kind == "hunter")
    t = trial("E-a-b", [(kind, "Gubbins", "b")], *woken, unexplored="ab")
    sit(driver, t)
    driver.focus.key = room_key(t.places["b"])
    driver.frame()
    assert driver.shows("Gubbins")


@pytest.mark.parametrize(
    ("need", "words"), [("cleared", "The job: clear this room."), ("killed", "The Bouncer is Dog.")]
)
def test_a_room_with_two_monsters_says_which_must_be_beaten_and_still_gives_the_odds(driver, trial, need, words):
    guard = ("guard", "Dog", "b", {"monster": "The Bouncer"})
    t = trial("E-a-b=f", [guard], objective(f"{need} Dog", "break_crown"), unexplored="bf")
    t.go("b")
    t.settle(won=False)
    t.end_turn()
    t.monster("b")
    sit(driver, t, people=(0, 1))
    driver.focus.key = room_key(t.places["b"])
    driver.frame()
    assert driver.shows(words) and driver.shows("alone:")


def test_a_prop_has_a_place_of_its_own_among_six_heroes(driver, trial):
    t = trial("E-a-b", [IDOL], CARRY, players=6)
    for seat in range(6):
        t.put(seat, "b")
    sit(driver, t)
    locate = driver.scene.stage.locate
    assert min(locate(piece_of("bust")).distance_to(locate(seat)) for seat in range(6)) > 60


def test_an_idol_goes_with_its_bearer_and_the_pin_moves_to_the_entrance(driver, trial):
    t = trial("E-a-b", [IDOL], CARRY)
    t.put(0, "b")
    sit(driver, t)
    assert driver.shows("Carry the bust out") and signposts.goals(driver.scene.now) == [t.places["b"]]
    for action in (TakeLoad("bust"), Go(t.places["a"])):
        driver.scene.sitting.act(0, action)
        driver.wait()
    settle(driver)
    idol, bearer = map(driver.scene.stage.locate, (piece_of("bust"), 0))
    assert abs(idol.x - bearer.x) < 60 and idol.y < bearer.y
    assert signposts.goals(driver.scene.now) == [t.places["E"]]


@DEVICES
@pytest.mark.parametrize(
    ("prop", "need", "action"),
    [
        (IDOL, "home Bust", TakeLoad("bust")),
        (("captive", "Bob", "b"), "home Bob", TakeLoad("bob")),
        (("shrine", "Box", "b"), "paid Box", PayShrine("box")),
    ],
)
def test_the_thing_to_do_is_the_main_button_on_every_device(driver, trial, device, prop, need, action):
    hand, t = in_hand(driver, device), trial("E-a-b", [prop], objective(need, "break_crown"))
    t.put(0, "b")
    sit(driver, t)
    assert driver.answer(action).main and driver.focus.key == action
    hand.choose(action)
    assert driver.game.record()[1][-1].action == action


def test_a_shrine_that_no_objective_wants_is_not_the_main_button(driver, trial):
    t = trial("E-a-b", [("shrine", "Box", "b")])
    t.put(0, "b")
    sit(driver, t)
    assert not driver.answer(PayShrine("box")).main


@DEVICES
@pytest.mark.parametrize(("moves", "ally", "main"), [(0, "a", True), (2, "a", False), (0, "c", False)])
def test_handing_on_is_main_when_only_an_ally_can_get_the_idol_further(driver, trial, device, moves, ally, main):
    hand, t = in_hand(driver, device), trial("E-z-a-b-c", [IDOL], CARRY)
    t.put(0, "c")
    t.put(1, ally)
    t.go("b")
    t.do(TakeLoad("bust"))
    t.heroes[0].moves = moves
    sit(driver, t)
    assert driver.answer(HandOn(1)).main is main
    hand.choose(HandOn(1))
    assert driver.game.record()[1][-1].action == HandOn(1)


def test_every_event_of_an_adventure_has_a_cue():
    kinds = {it for it in vars(ev).values() if isinstance(it, type) and issubclass(it, Event) and it is not Event}
    assert len(kinds) > 10 and kinds <= happenings.CUES.keys()


def far_flood(trial):
    props = [("lever", "Tap", "a"), ("water", "Cellar", "k"), ("gate", "Grille", "+")]
    return trial("E-a-b-c-d-e-f-g+h-i-j-k", props, objective("held Tap", ["open Grille", "flood Cellar"]))


def test_the_camera_goes_to_a_gate_and_a_flood_that_are_far_away(driver, trial):
    sit(driver, t := far_flood(trial))
    scene, seen = driver.scene, {}
    scene.sitting.act(0, Go(t.places["a"]))
    while not scene.director.caught_up:
        driver.frame(0.1)
        if beat := scene.director.playback.beat:
            in_view = scene.table.layout.stage.contains
            seen[type(beat.event)] = {sign for sign in "agk" if in_view(scene.stage.area(t.places[sign]))}
    assert [seen[it] for it in (ev.LeverHeld, ev.GateOpened, ev.WaterRose)] == [{"a"}, {"g"}, {"k"}]


def test_what_is_kept_looks_as_if_drawn_afresh_while_props_are_worked(driver, trial, monkeypatch):
    driver.paints = True
    driver.app.change_settings(reduced_motion=True)
    props = [("lever", "Tap", "a"), ("water", "Cellar", "b"), ("gate", "Grille", "+"), ("shrine", "Box", "a")]
    t = trial(
        "E-a+b",
        props,
        objective("paid Box or round 9", "break_crown"),
        objective("held Tap", ["open Grille", "flood Cellar"]),
    )
    t.heroes[0].gold = 200
    sit(driver, t)
    for action in (Go(t.places["a"]), PayShrine("box"), Go(t.places["E"])):
        driver.scene.sitting.act(0, action)
        for _frame in range(45):
            driver.frame(0.15)
            kept = pixels(driver)
            with monkeypatch.context() as afresh:
                afresh.setattr(Layer, "draw", lambda _layer, _canvas, _key, paint, *_, **_flat: paint())
                afresh.setattr(Scroll, "draw", lambda _scroll, _canvas, _origin, _key, _marks, paint: paint())
                is_alike = pixels(driver) == kept
            assert is_alike, driver.scene.director.playback.beat


def test_the_corner_and_the_boss_sheet_tell_of_crowns_and_of_marked_steps(driver, trial):
    t = trial("E-a-b", [IDOL, ("water", "Cellar", "a")], CARRY, objective("doom 4", "flood Cellar", line=""))
    sit(driver, t)
    corner = driver.scene.table.layout.corner
    notes = " ".join(words for rect, words in driver.focus.notes if corner.colliderect(rect))
    Mouse(driver).choose("boss")
    for told in (notes, " ".join(driver.written)):
        assert "Carry the bust out" in told and "4, Cellar" in told and "hunter" not in told


def test_nothing_that_teaches_an_adventure_says_that_hunters_break_crowns():
    tuning = read("pest_control").tuning(FIRST)
    assert "Crown" in IDEAS["hunter"].words and "Crown" not in IDEAS[idea_in(FIRST, tuning, "hunter")].words
    assert not [it for it in primer(FIRST) if "hunter" in it.words]
    assert "adventures.md" in manual_pages(FIRST) and "adventures.md" not in manual_pages(Options(mode="coop"))


@DEVICES
def test_the_opening_waits_for_one_press_which_answers_nothing(driver, device):
    driver.title()
    hand = in_hand(driver, device)
    driver.start(adventure="pest_control", mode="coop", players=2)
    driver.frame(60)
    assert driver.shows(driver.game.world.box.adventure.opening.text)
    decisions = driver.scene.sitting.decisions
    any_press(hand)
    assert driver.dialog is None and driver.scene.sitting.decisions == decisions


def test_the_opening_is_not_shown_on_loading_even_before_any_decision(driver):
    start.play(FIRST, 2, 1)
    driver.sit(start.resume(storage.autosave_path()))
    assert not driver.game.record()[1] and driver.dialog is None


def test_a_demo_times_its_opening_and_its_ending_by_itself(driver):
    driver.app.show(
        PlayScene(driver.app, sitting := start.demo(FIRST, 1), TitleScene, PresentationMode(presented=True))
    )
    driver.frame(3)
    assert driver.scene.story and not sitting.decisions
    driver.wait()
    adventure = sitting.game.world.box.adventure
    assert isinstance(driver.scene, VictoryScene)
    assert driver.shows((adventure.won if sitting.game.winners else adventure.lost).text)
    driver.frame(12)
    driver.frame(4)
    assert driver.scene.moment == "victory"


@DEVICES
def test_a_lost_adventure_ends_with_its_own_words_until_a_press(driver, trial, device):
    hand, t = in_hand(driver, device), trial("E-a", [], objective("round 1", "doom 1", when="turn_ends"))
    t.board.doom = t.world.box.tuning.track - 1
    sit(driver, t)
    driver.scene.sitting.act(0, EndTurn())
    driver.wait()
    driver.frame(60)
    assert driver.shows("Down.")
    any_press(hand)
    driver.frame(4)
    assert driver.spot("rematch") and not driver.shows("Down.")


def test_each_look_has_a_ground_scenery_and_light_of_its_own():
    assert {read(name).for_party(2).look for name in shipped_maps()} == set(get_args(Decor)) == decor.HUES.keys()
    assert len(set(decor.HUES.values())) == len(decor.HUES)
    for adventure in (read(name).for_party(6) for name in shipped_maps()):
        tales = (it.picture for it in (adventure.opening, adventure.won, adventure.lost))
        assert all(map(art.is_drawn, [decor.part(adventure, "ground"), *decor.scenery(adventure), *tales]))


@pytest.mark.parametrize("name", shipped_maps())
def test_props_that_are_worked_apart_are_drawn_apart(name):
    props = [it for it in read(name).for_party(6).props if it.kind in ("lever", "idol", "captive")]
    assert len({drawing(it) for it in props}) == len({it.group for it in props})
