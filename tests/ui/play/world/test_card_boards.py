"""What Grid's board and Classic's table tell whoever points at them."""

import pygame

from game.rules.grid.survey import GridSurvey
from game.ui.paint import cards
from game.ui.play.world.frame import room_key
from tests.door_scenario import ClassicScenario, GridScenario


def point_at(driver, key):
    position = [length / driver.app.window.units_a_point for length in driver.spot(key).rect.center]
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0)))
    return driver.frame()


def test_grids_marks_are_named_by_the_key_and_by_pointing(driver):
    driver.sit_at(GridScenario())
    plan = driver.scene.now.survey(GridSurvey).plan
    assert driver.shows("The exit In reach")
    assert not driver.shows("Col.")
    point_at(driver, room_key(plan.lairs[0]))
    assert driver.shows("Claw marks")
    point_at(driver, room_key(plan.starts[0]))
    assert driver.shows("where a hero starts")


def test_pointing_at_gear_on_classics_table_shows_its_card(driver, monkeypatch):
    s = ClassicScenario()
    s.has(1, "elf")
    driver.sit_at(s)
    (card,), shown, face = s.heroes[1].roles, [], cards.face
    monkeypatch.setattr(cards, "face", lambda design, *how: shown.append(design) or face(design, *how))
    point_at(driver, ("on the table", card))
    assert shown == [driver.scene.now.view.card(card)]


def test_classics_figures_stay_on_their_mats_when_the_window_changes_shape(driver):
    driver.sit_at(ClassicScenario())
    for size in ((1280, 360), (640, 360)):
        driver.app.window.resize(size)
        driver.frame()
        for seat in (1, 2):
            assert driver.spot(("mat", seat)).rect.collidepoint(driver.scene.stage.locate(seat))
