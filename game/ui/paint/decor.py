"""An adventure's look: its ground, scenery and light, and its story's pictures."""

from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.quest.adventure.design import Adventure, Decor, Tale
from game.ui.paint import art, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import pictures
from game.ui.paint.theme import GOLD, MONSTER_RED, NIGHT

SCENE = (960, 540)
"""The units of a story's picture."""
_TILE = 256


class Hues(NamedTuple):
    light: str
    """What tints the rooms."""
    back: str
    """The colour of a room that lies face down."""


HUES: dict[Decor, Hues] = {
    "keep": Hues("#E4F5C8", "#3D5A45"),
    "mansion": Hues("#F5D0F0", "#5C3663"),
    "warehouse": Hues("#FFDDB0", "#654728"),
    "office": Hues("#CFF5E8", "#2F585C"),
    "sewer": Hues("#BFDDFF", "#34496E"),
    "temple": Hues("#FFE0A0", "#6B2F3C"),
}


def part(adventure: Adventure, name: str) -> str:
    """The picture of an adventure's `ground` or `scenery_1`: its own if its pack has one, or else its look's."""
    own = f"adventures/{adventure.id}_{name}"
    return own if art.is_drawn(own) else f"adventures/{adventure.look}_{name}"


def scenery(adventure: Adventure) -> tuple[str, ...]:
    return tuple(part(adventure, f"scenery_{number}") for number in (1, 2, 3))


def draw_ground(canvas: Canvas, ground: str, origin: tuple[int, int] = (0, 0)) -> None:
    """Fill the clipped area with a ground, whose pattern starts at a pixel."""
    canvas.tile(_patch(ground, canvas.px(_TILE)), origin)


@pictures.keep
def _patch(ground: str, side: int) -> pygame.Surface:
    tile = art.picture(ground, side)
    patch = pygame.Surface(tile.size)
    patch.fill(NIGHT)
    patch.blit(tile)
    return patch


def tale_picture(adventure: Adventure, tale: Tale, width: int, party: tuple[str, ...] = ()) -> pygame.Surface:
    """The picture of an opening or ending, this many pixels wide. One that is not drawn is made from the look."""
    if art.is_drawn(tale.picture):
        return scene(tale.picture, width, party)
    won = tale is adventure.won
    figure = "icons/trophy" if won else art.card_art(adventure.boss)
    rays = MONSTER_RED if tale is adventure.lost else GOLD
    return _staged(part(adventure, "ground"), scenery(adventure), figure, rays, width)


@pictures.keep
def scene(name: str, width: int, party: tuple[str, ...] = ()) -> pygame.Surface:
    """A wide picture, this many pixels across, with a party in it. One of another shape is cut to its middle."""
    whole, picture = art.starring(name, width, party), _blank(width).surface
    picture.blit(whole, whole.get_rect(center=picture.get_rect().center))
    return picture


def _blank(width: int) -> Canvas:
    canvas = Canvas(pygame.Surface((width, round(width * SCENE[1] / SCENE[0]))), width / SCENE[0])
    canvas.surface.fill(NIGHT)
    return canvas


@pictures.keep
def _staged(ground: str, scenery: tuple[str, ...], figure: str, rays: str, width: int) -> pygame.Surface:
    canvas, middle = _blank(width), FRect((0, 0), SCENE).center
    draw_ground(canvas, ground)
    canvas.blit(sunburst.still(rays, canvas.px(620)), middle)
    for name, (x, y, size) in zip(scenery, ((140, 330, 250), (820, 380, 230), (790, 140, 170)), strict=True):
        canvas.picture(name, (x, y), size)
    canvas.blit(art.cutout(figure, canvas.px(400)), middle)
    return canvas.surface
