"""Classic's stage: the door between its two decks, and everyone's gear on the table."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

import pygame
from pygame import FRect, Vector2

from game.rules.classic import events as classic
from game.rules.classic.actions import OpenDoor
from game.rules.classic.turn import AtTheDoor, Trouble, WindingDown
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import Event, TurnBegan
from game.text.language import _, signed
from game.ui.input.focus import Spot
from game.ui.paint import art, cards, standees, sunburst
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.easing import arch, catch_up, glide, phase
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import CREAM, INK, PANEL, STONE, SUNKEN, WOOD, Style, mix, shade
from game.ui.play.playback.beats import Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.classic import doors
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, Piece, StagePresses
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage

_KICK_LANDS = 0.16
_CUES: dict[type[Event], Cue] = {
    **doors.CUES,
    classic.DoorOpened: Cue(2.3, "door", 0.42, "flip", suspense=_("Knock, knock.")),
}
_PHOTOS: dict[type[Event], str] = {classic.DoorOpened: "explore", classic.TroubleSought: "card"}
_WALL, _GATE = 330, 310
_HINGE, _LEAF = 58 / 256, 140 / 256
"""Where the door hangs in the drawing of its frame, and how wide it is."""
_ITEM = 60
_BONUS = Style(True, 28, outline=3)


class ClassicStage(Stage):
    cues, photos = _CUES, _PHOTOS

    def __init__(self) -> None:
        self._layout = Layout.of(FRect((0, 0), LAYOUT), 3)
        self._feet: dict[Seat, Vector2] = {}
        self._ajar = 0.0
        self._kicked = False
        self._count = 3

    @property
    def _gate(self) -> Vector2:
        return Vector2(self._layout.stage.centerx, self._layout.stage.y + _WALL - _GATE / 2)

    def _mat(self, seat: Seat) -> FRect:
        """Where a seat's mat lies. The mats are in two rows, on the table below the door."""
        stage, columns = self._layout.stage, -(-self._count // 2)
        table = FRect(stage.x + 4, stage.y + _WALL + 8, stage.width - 8, stage.height - _WALL - 40)
        size = Vector2(table.width / columns, table.height / 2)
        abreast = min(columns, self._count - seat // columns * columns)
        left = table.centerx + (seat % columns - abreast / 2) * size.x
        return FRect(left, table.y + seat // columns * size.y, *size).inflate(-10, -8)

    def _post(self, seat: Seat, now: Snapshot) -> Vector2:
        at_the_door = seat == now.view.active and now.view.turn_open
        return self._gate + Vector2(-150, 126) if at_the_door else self._mat(seat).bottomleft + Vector2(68, -42)

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        self._count, event = len(now.players), beat and beat.event
        if isinstance(event, TurnBegan | classic.DoorOpened) and beat:
            self._kicked = isinstance(event, classic.DoorOpened) and beat.progress >= _KICK_LANDS
        elif isinstance(now.view.step, AtTheDoor | Trouble | WindingDown) and not beat:
            self._kicked = not isinstance(now.view.step, AtTheDoor)
        self._ajar += (self._kicked - self._ajar) * catch_up(seconds, 22 if self._kicked else 8)
        for seat in range(self._count):
            goal = self._post(seat, now)
            self._feet[seat] = glide(self._feet.get(seat, goal), goal, seconds, 10)

    def locate(self, piece: Piece) -> Vector2 | None:
        return self._feet[piece] - (0, 50) if isinstance(piece, int) and piece in self._feet else self._gate

    def deck(self, layout: Layout, name: str) -> Vector2:
        return self._gate + Vector2(-305 if name == "door" else 305, -30)

    def draw_scenery(self, frame: Frame) -> None:
        draw_backdrop(frame.canvas)
        canvas, stage = frame.canvas, frame.layout.stage
        if frame.layout != self._layout:  # The mats move with the window, and the figures with them.
            self._layout = frame.layout
            self._feet = {seat: self._post(seat, frame.now) for seat in self._feet}
        canvas.blit(_room((stage.width, stage.height - 24), canvas.scale), stage.topleft, "topleft")
        gate = self._gate
        for side in (-1, 1):
            flicker = 4 * round(math.sin(frame.clock * 9 + side))
            canvas.blit(sunburst.still("#FF8A2E", canvas.px(120 + flicker)), gate + Vector2(190 * side, -96))
            canvas.picture("icons/torch", gate + Vector2(190 * side, -84), 64)
        canvas.picture("links/gate_frame", gate, _GATE)
        leaf, turn = art.picture("links/gate_leaf", canvas.px(_GATE)), 1 - 0.85 * round(self._ajar, 2)
        hinge = gate.x + _GATE * (_HINGE - 0.5)
        canvas.blit(leaf, (hinge - _GATE * _HINGE * turn, gate.y), "midleft", turn=turn)

    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        for name, side in (("door", -1), ("treasure", 1)):
            doors.draw_deck(canvas, now, name, self.deck(layout, name), 150)
            doors.draw_discards(canvas, now, name, self._gate + Vector2(476 * side, -40))
        if OpenDoor() in now.legal:
            gate = FRect(0, 0, _GATE * _LEAF, _GATE).move_to(center=self._gate)
            focus.add(Spot("gate", gate, partial(presses.act, OpenDoor()), None, _("Kick it")))
        pointed_at = None
        for seat in range(self._count):
            mat, open_sheet = self._mat(seat), partial(presses.hero_sheet, seat)
            focus.add(Spot(("mat", seat), mat, open_sheet, None, _("Hero sheet")))
            for card, tile in _draw_mat(canvas, mat, now, seat).items():
                if focus.add(Spot(("on the table", card), tile, open_sheet, None, _("Hero sheet"))):
                    pointed_at = card, tile
        kick = beat.progress if beat and isinstance(beat.event, classic.DoorOpened) else 1
        for seat, feet in self._feet.items():
            lunge = arch(phase(kick, 0.04, 2 * _KICK_LANDS - 0.04)) * (seat == now.view.active)
            size = 150 if seat == now.view.active and now.view.turn_open else 104
            at, kit = feet + Vector2(90, -40) * lunge, now.kit(seat)
            if now.view.heroes[seat].alive:
                standees.draw(canvas, now.hero_art(seat), now.palette[seat], at, size, kit=kit, tilt=40 * lunge)
            else:
                canvas.picture("icons/grave", at - (0, 30), 90)
        if pointed_at:
            _preview(canvas, layout.stage, now, *pointed_at)

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        draw_backdrop(canvas)
        yield

    def flourish_at_start(self, beat: Beat) -> Iterator[Flourish]:
        return doors.flourish_at_start(beat)

    def moment(self, places: Places, beat: Beat) -> Moment | None:
        if isinstance(event := beat.event, classic.DoorOpened) and event.card:
            late = beat.seconds * (beat.cue.reveal - 0.12)
            return moments.held_up(places.layout, beat, [event.card], self._gate, places.piece(event.seat), late)
        return doors.moment(places, beat)


def _draw_mat(canvas: Canvas, mat: FRect, now: Snapshot, seat: Seat) -> dict[CardId, FRect]:
    """Draw a hero's mat: equipped gear, then races, classes and curses, then the Backpack. Returns each card's tile."""
    hero, used = now.view.heroes[seat], now.view.in_use(seat)
    canvas.panel(mat, PANEL, 16, now.colour(seat), 5)
    canvas.picture(now.emblem(seat), (mat.x + 146, mat.y + 25), 26)
    canvas.text(now.names.hero(seat), (mat.x + 164, mat.y + 25), CREAM, width=mat.width - 170)
    kinds = ((used, "#FFDF80"), (hero.roles, "#A9D3FF"), (hero.curses, "#D5AEFA"), (hero.carried, STONE))
    shown = {card: colour for group, colour in reversed(kinds) for card in group}
    order = list(dict.fromkeys(card for group, _colour in kinds for card in group))
    columns, rows = int((mat.width - 134) // _ITEM), int((mat.height - 46) // _ITEM)
    tiles = {}
    for index, card in enumerate(order[: columns * rows]):
        at = Vector2(mat.x + 160, mat.y + 76) + Vector2(index % columns, index // columns) * _ITEM
        overflows = index == columns * rows - 1 < len(order) - 1
        canvas.panel(FRect(0, 0, 56, 56).move_to(center=at), SUNKEN if overflows else shown[card], 10, width=0)
        if overflows:
            canvas.text(f"{len(order) - index}…", at, CREAM, anchor="center")
            continue
        tiles[card] = FRect(0, 0, _ITEM, _ITEM).move_to(center=at)
        canvas.picture(art.card_art(card), at, 52)
        if card in used and used[card].bonus:
            canvas.text(signed(used[card].bonus), at + Vector2(8, 14), CREAM, _BONUS, "center")
    return tiles


def _preview(canvas: Canvas, stage: FRect, now: Snapshot, card: CardId, tile: FRect) -> None:
    """Draw a card whole beside its tile, towards the middle of the table."""
    face = cards.face(now.view.card(card), canvas.scale)
    rect = FRect((0, 0), Vector2(face.size) / canvas.scale)
    rect = rect.move_to(midleft=tile.midright) if tile.centerx < stage.centerx else rect.move_to(midright=tile.midleft)
    canvas.blit(face, rect.clamp(stage).center)


@lru_cache(maxsize=1)
def _room(size: tuple[float, float], scale: float) -> pygame.Surface:
    """The picture of a stone wall, and a table before it."""
    canvas, rng = Canvas.blank(size, scale), Random(2)
    canvas.panel(canvas.rect, mix(STONE, INK, 0.6), 20)
    with canvas.within(FRect(8, 8, size[0] - 16, _WALL)):
        for row in range(_WALL // 46 + 1):
            for column in range(int(size[0] // 92) + 2):
                brick = FRect(column * 92 - row % 2 * 46, 8 + row * 46, 87, 41)
                canvas.panel(brick, mix(STONE, INK, rng.choice((0.36, 0.42, 0.48))), 8, width=0)
    table = FRect(0, _WALL, size[0], size[1] - _WALL)
    canvas.panel(table, WOOD, 20)
    for plank in range(1, int(table.height // 62) + 1):
        canvas.fill(FRect(4, table.y + plank * 62 - 8, size[0] - 8, 3), shade(WOOD))
    return canvas.surface
