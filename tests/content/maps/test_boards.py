import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.content import shipped
from game.content.maps.board_files import read_board
from game.rules.core.data import read
from game.rules.grid.plan import Plan
from game.ui.paint import boards
from tests.content.maps.workshop import CROSSROADS, edited

WALLS = """
. . .|.|. . .

. . . . . . .

. . .|.|. . .
-   -   -   -
. . . . . . .
-   -   -   -
. . .|.|. . .

. . . . . . .

. . .|.|. . .
"""


@pytest.fixture
def plan():
    return shipped.board_maps()["crossroads"].plan


def test_g1_the_default_board_has_four_corner_rooms_entered_by_the_middle_of_a_side(plan):
    lines = WALLS.strip().split("\n")
    marked = [(y, x) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark in "|-"]
    assert set(plan.walls) == {((y // 2 + 1, x // 2 + 1), ((y + 1) // 2 + 1, (x + 1) // 2 + 1)) for y, x in marked}
    assert next(iter(shipped.board_maps())) == plan.id
    assert [len(zone.squares) for zone in plan.zones] == [9, 9, 9, 9, 7, 7]
    assert tuple(room.middle for room in plan.rooms) == plan.lairs == ((2, 2), (2, 6), (6, 2), (6, 6))
    assert plan.starts == ((1, 4), (7, 4), (4, 1), (4, 7))


def test_steps_stop_at_walls_and_the_edge(plan):
    assert [plan.step((1, 3), direction) for direction in range(4)] == [None, None, (2, 3), (1, 2)]
    assert plan.neighbours((1, 4)) == ((2, 4),)
    assert (plan.distance((1, 3), (1, 4)), len(plan.distances((1, 1)))) == (3, 49)


def test_the_crossing_is_in_both_corridors(plan):
    assert [zone.id for zone in plan.zones_of((4, 4))] == ["long_hall", "wide_hall"]
    assert [plan.same_zone(at, (4, 1)) for at in ((4, 4), (4, 7), (1, 4), (3, 1))] == [True, True, False, False]


def test_a_plan_comes_back_from_a_save_unless_it_points_off_the_board(plan):
    raw = msgspec.json.decode(msgspec.json.encode(plan))
    assert read(raw, Plan) == plan
    for damage in ({"lairs": [[8, 1]]}, {"rows": 10**6}):
        with pytest.raises(msgspec.ValidationError):
            read(raw | damage, Plan)


def test_the_second_board_has_another_shape():
    plan = shipped.board_maps()["moat_house"].plan
    assert (plan.rows, plan.columns, [len(zone.squares) for zone in plan.zones]) == (6, 8, [8, 8, 4, 8, 8, 12])


@pytest.mark.parametrize("name", ["crossroads", "moat_house"])
def test_no_duellist_starts_nearer_to_the_lairs(name):
    plan = shipped.board_maps()[name].plan
    first, second = (sorted(plan.distance(start, lair) for lair in plan.lairs) for start in plan.starts[:2])
    assert first == second


def is_dark_grey(colour) -> bool:
    return max(colour) < 140 and max(colour) - min(colour) < 30


def colour_between(picture, one, other):
    """Off the middle of their shared side, which a lair's spike may touch. A square is 60 px."""
    row, column = ((a + b) / 2 + 0.25 * (a == b) for a, b in zip(one, other, strict=True))
    x, y = (round(boards.margin_px(60) + (it - 0.5) * 60) for it in (column, row))
    return pygame.transform.average_color(picture, (x - 3, y - 3, 6, 6))[:3]


@pytest.mark.parametrize("name", ["crossroads", "moat_house"])
@pytest.mark.parametrize("with_map", [True, False])
def test_the_picture_is_dark_grey_between_two_squares_just_where_there_is_a_wall(display, name, with_map):
    plan = shipped.board_maps()[name].plan
    plan = plan if with_map else replace(plan, id="gone")
    picture = boards.board_picture(plan, 60)
    pairs = [(at, end) for at in plan.squares for end in ((at[0] + 1, at[1]), (at[0], at[1] + 1)) if end in plan]
    dark = [(a, b) for a, b in pairs if is_dark_grey(colour_between(picture, a, b))]
    assert picture.size == (plan.columns * 60 + 30, plan.rows * 60 + 30)
    assert sorted(dark) == list(plan.walls)


def test_a_board_from_the_command_line_has_its_own_floors_once_it_is_registered(tmp_path, display, plan):
    mine = read_board(edited(CROSSROADS, tmp_path, ("The Crossroads", "Mine")))
    ours = pygame.image.tobytes(boards.board_picture(plan, 30), "RGB")
    assert pygame.image.tobytes(boards.board_picture(mine.plan, 30), "RGB") != ours
    boards.register(mine)
    assert pygame.image.tobytes(boards.board_picture(mine.plan, 30), "RGB") == ours
