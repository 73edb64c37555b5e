"""The open corners, which hang from their plates: three things abreast, what A does, and the card's rule."""

from collections import defaultdict
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.rules.core.data import Seat
from game.table.corner.corner import OpenCorner
from game.table.corner.things import CornerThing
from game.text.language import _
from game.ui.input.intents import Device, Kind, Verb
from game.ui.paint import art, cards, lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.shapes import path
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED, PANEL, SUNKEN, TEXT
from game.ui.play.overlays.corner.corners import Corners
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout
from game.ui.widgets import hints

Part = Literal["previous", "next", "use", "up", "down", "panel"]

_PAD, _TILE, _BESIDE, _ARROWS, _KEYS = 12, 80, 56, 30, 38
_UNDER_THE_TOTALS = 150
_ARROW = path("M3 17L13 4L23 17Z", CREAM, width=3)


class _CornerLook(NamedTuple):
    """All that a corner's picture depends on."""

    seat: Seat
    device: Device
    row: tuple[CornerThing | None, ...] = ()
    """The thing under the cursor, between its neighbours."""
    name: str = ""
    button: str = ""
    lit: bool = False
    varies: bool = False
    lines: tuple[tuple[str, str], ...] = ()
    """The words at its foot, each with its colour."""


class _CornerPlan:
    """Where the parts of a corner lie, from its own top left."""

    def __init__(self, look: _CornerLook, width: float) -> None:
        self.text = width - 2 * _PAD
        middle = FRect(0, 0, _TILE, _TILE).move_to(midtop=(width / 2, _PAD + 4))
        beside = FRect(0, 0, _BESIDE, _BESIDE)
        self.tiles = (
            beside.move_to(midright=(middle.x - 14, middle.centery)),
            middle,
            beside.move_to(midleft=(middle.right + 14, middle.centery)),
        )
        self.name = middle.bottom + 8 if look.row else _PAD
        y = self.name + paragraph_height(look.name, self.text)
        self.key = hints.key_width(look.device, Verb.CONFIRM)
        beside_key = self.text - _ARROWS * look.varies - self.key - 16
        # A long name in a narrow corner takes the button's whole width, and the key and arrows go under it.
        stacked = any(lettering.width_of(word, TEXT) > beside_key for word in look.button.split())
        label = self.text - 16 if stacked else beside_key
        words = paragraph_height(look.button, label)
        height = (words + 18 + _KEYS * stacked) * bool(look.button)
        self.button = FRect(_PAD, y + 4, self.text - _ARROWS * (look.varies and not stacked), height)
        self.label = FRect(self.button.right - 8 - label, self.button.y + 9, label, words)
        self.key_at = self.button.x + 5, self.button.bottom - 25 if stacked else self.button.centery
        arrow = FRect(0, 0, _ARROWS + 6, 28)
        self.arrows = [
            arrow.move_to(midright=(self.button.right - 8 - arrow.width * up, self.key_at[1]))
            if stacked
            else arrow.move_to(topleft=(self.button.right, self.button.centery - arrow.height * up))
            for up in (1, 0)
        ]
        self.lines = self.button.bottom + 6 if look.button else y
        self.size = width, self.lines + sum(paragraph_height(words, self.text) for words, _ink in look.lines) + _PAD


class CornerView:
    def __init__(self) -> None:
        self.parts: dict[tuple[Seat, Part], FRect] = {}
        """What the mouse can hit, in the layout's units. They are no spots, so that no other cursor comes here."""
        self.areas: list[FRect] = []
        """Where they lie, for tips and tooltips to keep clear of."""
        self._stickers: defaultdict[Seat, Sticker] = defaultdict(Sticker)

    def under(self, at: Vector2) -> tuple[Seat, Part] | None:
        return next((key for key, rect in self.parts.items() if rect.collidepoint(at)), None)

    def draw(self, canvas: Canvas, layout: Layout, now: Snapshot, corners: Corners, brief: bool) -> None:
        """Over someone's dialog they are `brief`, and leave out the rules, and the note of one that has closed."""
        self.parts, self.areas = {}, []
        for seat in corners.sitting.people:
            if not (look := _look_of(corners, seat, brief)):
                continue
            plate = layout.seat(seat)
            plan = _CornerPlan(look, plate.width)
            rect = FRect((plate.x, layout.stage.y + (_UNDER_THE_TOTALS if now.view.battle else 8)), plan.size).clamp(
                layout.screen
            )
            self.areas.append(rect)
            self._stickers[seat].draw(canvas, rect, (look, now.colour(seat)), partial(_paint, now, look, plan))
            parts: dict[Part, FRect] = {}
            parts |= {"previous": plan.tiles[0], "next": plan.tiles[2]} if look.row else {}
            parts |= {"up": plan.arrows[0], "down": plan.arrows[1]} if look.varies else {}
            parts["use"] = plan.button
            if seat in corners.open:
                self.parts |= {(seat, part): area.move(rect.topleft) for part, area in parts.items()}
                self.parts[seat, "panel"] = rect


def _look_of(corners: Corners, seat: Seat, brief: bool) -> _CornerLook | None:
    note, visit = corners.note(seat), corners.open.get(seat)
    if visit is None:
        return _CornerLook(seat, Device(Kind.MOUSE), lines=((note, CREAM),)) if note and not brief else None
    corner = visit.corner
    if corner.aim is not None:
        if visit.device.kind is Kind.MOUSE:
            return _CornerLook(seat, visit.device, lines=((_("Click on a room."), CREAM),))
        return _CornerLook(seat, visit.device, name=_("Move your mark."), button=_("Point here"), lit=True)
    thing, way = corner.thing, corner.way
    button = "" if not corner.ways or (way and way.refused) else way.label if way else _("Other uses")
    waits = corner.aside in corners.sitting.asides.waiting
    lines = [
        (_("It waits for a gap.") if waits else note, GOOD),
        (way.label if way and way.refused and not note else "", BAD),
        (way.detail if way else "", GOLD),
        (thing.about if thing and not brief else "", MUTED),
        (_("No cards.") * (not corner.things.all), MUTED),
    ]
    return _CornerLook(
        seat,
        visit.device,
        _row(corner),
        thing.name if thing else "",
        _("Never mind") if waits else button,
        lit=bool(way) and not waits,
        varies=bool(way) and len(corner.ways) > 1,
        lines=tuple(line for line in lines if line[0]),
    )


def _row(corner: OpenCorner) -> tuple[CornerThing | None, ...]:
    things, here = corner.things.all, corner.thing
    if not things:
        return ()
    before, after = things[(corner.place - 1) % len(things)], things[(corner.place + bool(here)) % len(things)]
    return None if before in (here, after) else before, here, None if after == here else after


def _paint(now: Snapshot, look: _CornerLook, plan: _CornerPlan, canvas: Canvas) -> None:
    canvas.panel(canvas.rect, PANEL, 16, now.colour(look.seat))
    for thing, rect in zip(look.row, plan.tiles, strict=False):
        if thing and rect is plan.tiles[1]:
            canvas.panel(rect.inflate(8, 8), CREAM, 12, width=0)
        elif thing:
            side = 1 if rect is plan.tiles[2] else -1
            _paint_arrow(canvas, (rect.centerx + side * (_BESIDE / 2 + 9), rect.centery), 90 * side)
        if thing:
            _paint_thing(canvas, now, rect, thing)
        elif rect is plan.tiles[1]:
            canvas.picture("icons/check", rect.center, 56)
    canvas.paragraph(look.name, (_PAD, plan.name), plan.text, CREAM, centred=True)
    if look.button:
        canvas.panel(plan.button, GOLD if look.lit else CREAM, 22, width=3)
        if plan.key:
            hints.glyph(canvas, look.device, Verb.CONFIRM, plan.key_at)
        canvas.paragraph(look.button, plan.label.topleft, plan.label.width, INK, centred=True)
    for turn, arrow in zip((0, 180), plan.arrows if look.varies else (), strict=False):
        _paint_arrow(canvas, arrow.center, turn)
    y = plan.lines
    for words, colour in look.lines:
        y += canvas.paragraph(words, (_PAD, y), plan.text, colour, centred=True)


def _paint_thing(canvas: Canvas, now: Snapshot, rect: FRect, thing: CornerThing) -> None:
    if thing.card:
        canvas.blit(cards.thumbnail(now.view.card(thing.card), canvas.pixels(rect).size, canvas.scale), rect.center)
        if thing.icon:
            canvas.blit(art.cutout(thing.icon, canvas.px(28)), (rect.right - 6, rect.bottom - 8))
    else:
        canvas.panel(rect, SUNKEN, 10, width=3)
        canvas.picture(thing.icon or "", rect.center, rect.width - 18)


def _paint_arrow(canvas: Canvas, at: tuple[float, float], degrees: float) -> None:
    canvas.shape(f'<g transform="translate(0 2) rotate({degrees} 13 11)">{_ARROW}</g>', (26, 26), at)
