"""What a fight and the race lay out must not lie over what else is to be read."""

from itertools import pairwise
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from game.ui.bench import late_game
from game.ui.play.overlays.hud import race
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.world.fight import chips
from game.ui.play.world.fight.approach import Approach
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.chips import Chip
from game.ui.play.world.fight.figures import Fighters
from game.ui.play.world.layout import Layout
from tests.ui.driver import Mouse

SCREEN, WITH_LARGER_TEXT = FRect(0, 0, 1920, 1080), FRect(0, 0, 1574, 885)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_with_larger_text_the_boss_keeps_its_face_under_the_odds_bar(count):
    arena = Arena(Layout.of(WITH_LARGER_TEXT, 6).stage)
    for feet, size in arena.monsters(count, boss=True):
        assert feet.y - 0.85 * size > arena.bar.bottom + 21


@pytest.mark.parametrize("screen", [SCREEN, WITH_LARGER_TEXT])
@pytest.mark.parametrize("boss", [False, True])
def test_a_monsters_level_lies_on_it_and_on_the_stage_wherever_it_can(screen, boss):
    arena = Arena(Layout.of(screen, 4).stage)
    for stance in arena.monsters(5, boss):
        at = arena.badge(stance)
        assert abs(at.x - stance.feet.x) <= 0.43 * stance.size
        assert at.x <= max(arena.stage.right - 39, stance.feet.x - 0.29 * stance.size)


@pytest.mark.parametrize("levels", [[1] * 6, [7, 6, 5, 6, 4, 5], [10, 10, 9, 9, 9, 1], [1, 2, 3, 4, 5, 6]])
@pytest.mark.parametrize("width", [760, 440])
def test_the_race_gives_every_head_a_place_of_its_own_in_the_order_of_the_levels(levels, width):
    steps = race.steps(levels, track := FRect(100, 0, width, 36))
    assert [*steps] == sorted(steps) and (len(steps) == 10 or width < 760)
    assert all(one.right < other.x for one, other in pairwise(steps.values()))
    assert all(track.contains(steps[level]) and steps[level].width >= 48 * levels.count(level) for level in levels)


@pytest.mark.parametrize(
    ("words", "height", "kept"),
    [
        (9, 600, ["Jittery +5", "No helpers", "1 level"]),
        (5, 600, ["+5", "No helpers", "1 level"]),
        (4, 600, ["No helpers", "1 level"]),
        (9, 100, ["No helpers", "1 level"]),
        (0, 0, ["No helpers"]),
    ],
)
def test_chips_give_way_by_rank_to_a_lack_of_words_or_room_but_a_rule_stays(driver, words, height, kept):
    side = [Chip("", "+5", rank=3, fuller=("Jittery +5", 7)), Chip("", "No helpers"), Chip("", "1 level", rank=2)]
    (chosen,) = chips.choose([side], [FRect(0, 0, 312, height)], words, packed=False)
    assert [chip.words for chip in chosen] == kept


@pytest.mark.slow
def test_no_figure_shows_while_the_board_still_shows_through_the_close_up(driver):
    app, late, closeness, seen_at = driver.app, late_game.find(), [], set()
    scene = late_game.sit(app, late.at_the_boss)
    scene.sitting.act(late.challenge.seat, late.challenge.action)
    driver.paints = True
    driver.wait()
    Mouse(driver).choose(THE_BOARD)  # The entrance hides the camera's first move in, so watch it come back.
    driver.frame(1)
    Mouse(driver).choose(THE_BOARD)
    approach = Approach.draw

    def note_closeness(self, *args):
        closeness.append(self.closeness)
        approach(self, *args)

    def note_figures(_self, canvas, *_args):
        seen_at.update([closeness[-1]] * (canvas.surface.get_clip() != pygame.Rect(0, 0, 0, 0)))
        figures(_self, canvas, *_args)

    figures = Fighters.draw
    with patch.object(Approach, "draw", note_closeness), patch.object(Fighters, "draw", note_figures):
        for _ in range(50):
            app.advance(1 / 30)
            app.draw()
    assert any(0.6 < it < 1 for it in closeness) and seen_at == {1}


@pytest.mark.parametrize("count", [2, 3, 5])
@pytest.mark.parametrize("boss", [False, True])
def test_no_monsters_face_lies_under_six_rows_of_chips(count, boss):
    layout = Layout.of(SCREEN, 6)
    covered = layout.side.move_to(height=330)
    assert not any(
        covered.collidepoint(feet - (0, 0.8 * size)) for feet, size in Arena(layout.stage).monsters(count, boss)
    )
