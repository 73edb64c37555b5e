"""The SVG files themselves: each is its own drawing, and pygame's loader shows all of it."""

import re
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.content import shipped
from game.content.files import data_root
from game.table.players import PORTRAITS

DRAWINGS = {
    file.relative_to(data_root()).as_posix(): file.read_text(encoding="utf-8")
    for folder in ("assets", "maps")
    for file in sorted((data_root() / folder).rglob("*.svg"))
}
TILES = ("maps/tilesets/floors/", "maps/tilesets/walls/")
"""These run off their edges on purpose, to meet their neighbours."""
SCENES = [name for name in DRAWINGS if re.search(r"adventures/\w+_(opening|won|lost)\.|campaign/(map|ending)\.", name)]
"""These are cropped by their frame on purpose."""
REPEATING = [name for name in DRAWINGS if re.search(r"adventures/\w+_ground\.|props/water\.", name)]

TAGS = {"svg", "g", "path"}
PAINTS = {"fill", "stroke"}
ATTRIBUTES = PAINTS | {"id", "viewBox", "width", "height", "d", "transform", "opacity", "fill-opacity"}
ATTRIBUTES |= {"fill-rule", "stroke-opacity", "stroke-width", "stroke-linejoin", "stroke-linecap"}
SIZE = 64
ALIKE = 0.7
"""Two drawings that share this much of their lines count as one."""


def svg(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">{body}</svg>'


def square(attributes: str = "") -> str:
    return f'<path d="M8 8H56V56H8Z" {attributes}/>'


def render(drawing: str, size: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(BytesIO(drawing.encode()), (size, size))


def lines(drawing: str) -> int:
    """One bit for each pixel that the edge of a shape passes through, whatever its paint."""
    bare = re.sub(r' (fill|stroke|opacity)[a-z-]*="[^"]*"', "", drawing)
    wireframe = bare.replace("<path ", '<path fill="none" stroke="#000000" stroke-width="2" ')
    alpha = pygame.image.tobytes(render(wireframe, SIZE), "RGBA")[3::4]
    return int(alpha.translate(b"0" * 96 + b"1" * 160), 2)


def copies(drawings: dict[str, str]) -> list[tuple[str, str]]:
    shapes = [(name, lines(drawing)) for name, drawing in drawings.items()]
    return [
        (name, other_name)
        for index, (name, shape) in enumerate(shapes)
        for other_name, other in shapes[index + 1 :]
        if (shape & other).bit_count() >= ALIKE * (shape | other).bit_count()
    ]


def unsafe_features(drawing: str) -> set[str]:
    found = set()
    for element in ElementTree.fromstring(drawing).iter():
        found |= {element.tag.rpartition("}")[2]} - TAGS
        found |= element.attrib.keys() - ATTRIBUTES
        paints = (element.get(name, "none") for name in PAINTS)
        found |= {paint for paint in paints if not re.fullmatch(r"none|#[0-9A-Fa-f]{6}", paint)}
    return found


def framing(drawing: str) -> str:
    """Renders through a viewBox twice as large, so that what would be cut off shows."""
    left, top, width, height = map(float, re.search(r'viewBox="([^"]*)"', drawing)[1].split())
    wider = f'viewBox="{left - width / 2} {top - height / 2} {2 * width} {2 * height}"'
    picture = render(re.sub(r'viewBox="[^"]*"', wider, drawing), 2 * SIZE)
    painted, frame = picture.get_bounding_rect(24), picture.get_rect().scale_by(0.5)
    if not frame.colliderect(painted):
        return "empty"
    return "whole" if frame.contains(painted) else "cut off"


def has_a_seam(tile: str) -> bool:
    """Whether a tile changes more where it meets its neighbour than between any two of its own rows or columns."""
    pixels = (
        np.frombuffer(pygame.image.tobytes(render(tile, SIZE), "RGBA"), np.uint8).reshape(SIZE, SIZE, 4).astype(int)
    )
    steps = (np.abs(rows - np.roll(rows, 1, axis=0)).sum(axis=(1, 2)) for rows in (pixels, pixels.swapaxes(0, 1)))
    return any(step[0] > step[1:].max() for step in steps)


def test_every_card_and_portrait_differs_from_the_rest_in_more_than_colour():
    names = [f"cards/{card}" for card in shipped.box().cards] + [f"heroes/{hero.id}" for hero in PORTRAITS]
    drawings = {name: DRAWINGS[f"assets/art/{name}.svg"] for name in names}
    assert len(drawings) >= 170
    drawings["the placeholder"] = DRAWINGS["assets/art/cards/unknown.svg"]
    assert copies(drawings) == []


@pytest.mark.parametrize("addition", ["", '<path d="M4 4H24V24H4Z" fill="#FF0000"/>'], ids=["plain", "with a dot"])
def test_a_recoloured_copy_is_caught(addition):
    frog, dragon = DRAWINGS["assets/art/cards/baron_burp.svg"], DRAWINGS["assets/art/cards/heartburn.svg"]
    recoloured = re.sub(r"#(\w{6})", lambda colour: f"#{colour[1][::-1]}", frog).replace("</svg>", f"{addition}</svg>")
    assert recoloured != frog
    assert copies({"frog": frog, "dragon": dragon, "copy": recoloured}) == [("frog", "copy")]


def test_no_drawing_uses_what_the_loader_gets_wrong():
    assert {name: found for name, drawing in DRAWINGS.items() if (found := unsafe_features(drawing))} == {}


@pytest.mark.parametrize(
    ("body", "feature"),
    [
        ('<use href="#shape"/>', "use"),
        ("<text>Boo</text>", "text"),
        ('<image href="photo.png"/>', "image"),
        (f"<pattern>{square()}</pattern>", "pattern"),
        (f"<clipPath>{square()}</clipPath>", "clipPath"),
        (f"<mask>{square()}</mask>", "mask"),
        ("<filter><feGaussianBlur/></filter>", "filter"),
        ("<linearGradient/>", "linearGradient"),
        (square('clip-path="circle(9px)"'), "clip-path"),
        (square('filter="blur(2px)"'), "filter"),
        (square('stroke-dasharray="4 4"'), "stroke-dasharray"),
        (square('style="fill: tomato"'), "style"),
        (square('fill="#FF000080"'), "#FF000080"),
        (square('fill="currentColor"'), "currentColor"),
        (square('fill="rgba(255,0,0,0.5)"'), "rgba(255,0,0,0.5)"),
        (f'<g stroke="tomato">{square()}</g>', "tomato"),
    ],
)
def test_each_unsafe_feature_is_caught(body, feature):
    assert feature in unsafe_features(svg(body))


def test_no_drawing_is_empty_or_cut_off():
    faults = {name: fault for name, drawing in DRAWINGS.items() if (fault := framing(drawing)) != "whole"}
    cropped = (*TILES, *SCENES)
    assert {name: fault for name, fault in faults.items() if fault == "empty" or not name.startswith(cropped)} == {}


def test_every_scene_fills_a_wide_frame():
    assert len(SCENES) >= 21
    for name in SCENES:
        assert pygame.mask.from_surface(render(DRAWINGS[name], 160), 250).count() == 160 * 90, name


def test_grounds_and_water_repeat_without_a_seam():
    assert len(REPEATING) >= 7
    assert [name for name in REPEATING if has_a_seam(DRAWINGS[name])] == []


@pytest.mark.parametrize(
    ("shape", "expected"), [("M0 8H64V24H0Z", False), ("M0 0H32V64H0Z", False), ("M0 0H64L0 64Z", True)]
)
def test_a_seam_is_caught(shape, expected):
    assert has_a_seam(svg(f'<path d="{shape}"/>')) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (square(), "whole"),
        ('<path d="M0 0H64V64H0Z"/>', "whole"),
        (square('fill="none"'), "empty"),
        (square('transform="translate(70 0)"'), "empty"),
        (square('transform="translate(0 9)"'), "cut off"),
        (square('stroke="#000000" stroke-width="18"'), "cut off"),
    ],
)
def test_empty_and_cut_off_drawings_are_caught(body, expected):
    assert framing(svg(body)) == expected
