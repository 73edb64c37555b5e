"""The board on the dungeon's floor, with the cards, piles and marks on it."""

import math
from collections.abc import Collection
from itertools import pairwise, product

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.core.data import Position
from game.rules.grid import events as grid
from game.rules.grid.plan import Plan
from game.rules.grid.survey import GridSurvey
from game.rules.view import View
from game.ui.paint import art, boards, cards, light, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.shapes import line, path
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, DEEP, GOLD, GOOD, HERO_BLUE, INK, WHITE, mix, shine
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.classic.chamber import flagstones, paving
from game.ui.play.world.grid.camera import DEPTH, SQUARE, BoardCamera
from game.ui.play.world.marks import DOT

FLIPPED = 0.25
"""How far through its beat a square's card is face up."""
Paths = dict[Position, tuple[Position, ...]]
_CARD = (58, 72)
_LYING = 0.68
"""The share of its height that a card shows as it lies."""
_TORCHLIGHT, _GLOOM = "#C9A08E", 5
"""The light on the floor beside the board, and how many squares out it reaches."""
_ARMS = ((8, 34), (SQUARE.x + 8, -34)), ((8, 26), (SQUARE.y + 8, -26))
_CORNERS = "".join(line([(x, y + dy), (x, y), (x + dx, y)]) for (x, dx), (y, dy) in product(*_ARMS))
_CURSOR = path(_CORNERS, edge=INK, width=14) + path(_CORNERS, edge=WHITE, width=8)


def lit(now: Snapshot, beat: Beat | None) -> Paths:
    """The squares that the roll can reach, each with the way there."""
    return {} if beat else now.survey(_paths)


def _paths(view: View) -> Paths:
    return GridSurvey(view).paths()


def occupied(now: Snapshot) -> set[Position | None]:
    return {*now.survey(GridSurvey).groups, *(hero.at for hero in now.view.heroes)}


def looks(now: Snapshot, beat: Beat | None) -> object:
    """All that `draw` takes from a snapshot and a beat."""
    survey = now.survey(GridSurvey)
    offers = [(at, at in occupied(now)) for at in lit(now, beat)]
    return _lying(now, beat), survey.exit, survey.piles, survey.zone_rules, _in_reach(now), offers


def draw(lens: Canvas, camera: BoardCamera, picture: Surface, now: Snapshot, beat: Beat | None) -> None:
    """Draw all that lies still, over the whole canvas."""
    survey, paths = now.survey(GridSurvey), lit(now, beat)
    _draw_floor(lens, camera, survey.plan.rows, survey.plan.columns)
    lens.blit(picture, camera.corner(), "topleft")
    for at in _lying(now, beat):
        lens.blit(_lying_card(lens.scale), camera.square(at).center)
    _shade_all_but(lens, camera, survey.plan, paths or _in_reach(now), 0.4 if paths else 0.26)
    for at in paths:
        mark = camera.square(at).inflate((22, 14) if at in occupied(now) else (-16, -14))  # It shows round pieces.
        lens.panel(mark, GOLD, 14, INK, 11, opacity=0.42)
        lens.panel(mark.inflate(-4, -4), "none", 12, shine(GOLD), 7)
    _draw_exit(lens, camera.square(survey.exit))
    for pile in survey.piles:
        lens.blit(art.cutout("icons/sack", lens.px(54)), camera.square(pile.at).center + Vector2(50, -14))
    for zone in survey.plan.zones:
        if rule := survey.zone_rules.get(zone.id):
            _draw_plaque(lens, camera.square(zone.squares[0]).topleft + Vector2(14, 4), art.card_art(rule))


def _in_reach(now: Snapshot) -> set[Position]:
    """The squares where the hero can help, hinder and trade. They are the ones that are lit."""
    return {at for zone in now.survey(GridSurvey).zones(now.subject) for at in zone.squares}


def _lying(now: Snapshot, beat: Beat | None) -> frozenset[Position]:
    """The squares whose cards are drawn lying. The exit's would be under its door."""
    survey = now.survey(GridSurvey)
    return survey.face_down - {moving(beat), survey.exit}


def moving(beat: Beat | None) -> Position | None:
    """The square whose card is being turned or dealt."""
    return beat.event.at if beat and isinstance(beat.event, grid.SquareTurned | grid.SquareRefilled) else None


def _draw_floor(lens: Canvas, camera: BoardCamera, rows: int, columns: int) -> None:
    """Draw the flagstones round the board, which are darker the further out they lie."""
    origin, size = camera.place(Vector2()), (camera.square_px, round(camera.square_px * DEPTH))
    spans = (
        range(
            math.floor(-origin[axis] / SQUARE[axis]),
            math.ceil((lens.rect.size[axis] - origin[axis]) / SQUARE[axis]) + 1,
        )
        for axis in (0, 1)
    )

    def out(x: int, y: int) -> int:
        return min(_GLOOM, round(math.hypot(1.6 * max(0, -x, x - columns), max(0, -y, y - rows))))

    for x, y in product(*spans):
        if not (0 <= x < columns and 0 <= y < rows):
            slab = _flagstone((x + y) % 2, (out(x, y), out(x + 1, y), out(x, y + 1), out(x + 1, y + 1)), size)
            lens.stamp(slab, (lens.px(origin.x) + x * size[0], lens.px(origin.y) + y * size[1]))


@pictures.keep
def _flagstone(variant: int, corners: tuple[int, ...], size: tuple[int, int]) -> Surface:
    """A flagstone, lit by how far out from the board each of its corners is."""
    slab, shade = paving(flagstones("granite")[variant], size).copy(), Surface((2, 2))
    for index, out in enumerate(corners):
        shade.set_at((index % 2, index // 2), mix(_TORCHLIGHT, DEEP, (out / (_GLOOM + 1)) ** 0.7))
    slab.blit(pygame.transform.smoothscale(shade, size), special_flags=pygame.BLEND_RGB_MULT)
    return slab


@pictures.keep
def _back(scale: float) -> Surface:
    return cards.back("door", (round(_CARD[0] * scale), round(_CARD[1] * scale)), scale / 3)


@pictures.keep
def _lying_card(scale: float) -> Surface:
    """A face-down card. Nearly every square has one, so it is faint."""
    card = pygame.transform.smoothscale_by(_back(scale), (1, _LYING))
    card.fill((190, 185, 205, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return card


def _draw_exit(lens: Canvas, square: FRect) -> None:
    lens.panel(square.inflate(-20, -18), GOOD, 12, GOOD, 5, opacity=0.45)
    lens.blit(sunburst.still(GOOD, lens.px(210)), (square.centerx, square.centery - 16))
    lens.blit(art.cutout("icons/exit", lens.px(100)), (square.centerx, square.bottom - 16), "midbottom")


def _draw_plaque(lens: Canvas, at: Vector2, picture: str) -> None:
    """Draw a zone's rule at its corner, round like a sign, so that it is not taken for loot on a square."""
    lens.panel(FRect(0, 0, 70, 70).move_to(center=at), INK, 35, width=0)
    lens.panel(FRect(0, 0, 64, 64).move_to(center=at), CREAM, 32, HERO_BLUE, 6)
    lens.picture(picture, at, 48)


def _shade_all_but(lens: Canvas, camera: BoardCamera, plan: Plan, squares: Collection[Position], gloom: float) -> None:
    for at in plan.squares if squares else ():
        if at not in squares:
            lens.veil(camera.square(at), gloom)


def draw_life(lens: Canvas, camera: BoardCamera, now: Snapshot, beat: Beat | None, clock: float) -> None:
    """Draw the flames, and any card that is being dealt."""
    for index, ((x, y, width, height), colour) in enumerate(boards.map_of(now.survey(GridSurvey).plan).lights):
        at = camera.place(Vector2((x + width / 2) * SQUARE.x, (y + height / 2) * SQUARE.y))
        light.flicker(lens, at, 110, colour, clock + 1.7 * index)
    if beat and isinstance(beat.event, grid.SquareRefilled):
        height = 1 - slow_down(beat.progress)
        at = camera.square(beat.event.at).center - Vector2(0, 60 * height)
        lens.blit(_lying_card(lens.scale), at, zoom=1 + height, tilt=90 * height, opacity=3 * beat.progress)


def draw_turning_card(lens: Canvas, camera: BoardCamera, beat: Beat | None) -> None:
    """Draw a card that rises from its square and turns over."""
    if beat and isinstance(beat.event, grid.SquareTurned) and (turned := phase(beat.progress, 0, FLIPPED)) < 1:
        back = _back(lens.scale)
        face = cards.thumbnail(beat.after.view.card(beat.event.card), back.size, lens.scale)
        at = camera.square(beat.event.at).center - Vector2(0, 70 * arch(turned))
        lens.blit(face if turned > 0.5 else back, at, zoom=1 + 0.8 * turned, turn=math.cos(turned * math.pi))


def draw_path(lens: Canvas, camera: BoardCamera, way: tuple[Position, ...]) -> None:
    for start, end in pairwise(Vector2(camera.square(at).center) for at in way):
        dots = round(start.distance_to(end) / 26)
        for step in range(1, dots + 1):
            lens.shape(DOT, (18, 18), start.lerp(end, step / dots))


def draw_cursor(lens: Canvas, camera: BoardCamera, at: Position) -> None:
    lens.shape(_CURSOR, (SQUARE.x + 16, SQUARE.y + 16), camera.square(at).center)
