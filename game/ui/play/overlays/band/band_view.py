"""Draws the band, and lists its spots for the mouse."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.rules.core.actions import OnDie, OnMonster, Target
from game.rules.core.data import Seat
from game.table.band.band import BUTTON, Band, Panel
from game.ui.input.focus import Spot
from game.ui.input.intents import MOUSE, Device
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import BAD, CREAM, GOLD, SUNKEN, WHITE
from game.ui.play.overlays.band import panel_art, placing
from game.ui.play.overlays.band.cursors import MORE_TILES, Cursors, Nudge, Stop
from game.ui.play.overlays.band.panel_art import PanelLook
from game.ui.play.overlays.band.placing import HEADER, TILE, PanelPlan
from game.ui.play.overlays.hud import targets
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places

_NOTE_WIDTH = 440
_OVERHANG = 16


class BandView:
    def __init__(self) -> None:
        self.cursors = Cursors()
        self.drawn: Band | None = None
        """The band that has been on the screen. Until then no press answers it."""
        self.dragged: tuple[Stop, Vector2] | None = None
        """The tile that the mouse is dragging, and where that is."""
        self._targets: list[tuple[Target, FRect]] = []
        self._stickers: dict[Seat, Sticker] = defaultdict(Sticker)
        self._shapes: list[object] = []
        self._places: list[FRect] = []
        self._pitches: dict[Seat, float] = {}
        self._firsts: dict[Seat, int] = {}
        self._most_tiles = 0
        self._kinds: dict[Seat, tuple[bool, bool]] = {}
        """Whether each panel has tiles, and more to show, as of when it was last in use."""

    def area(self, screen: FRect, band: Band) -> FRect:
        """The room that the panels take, with the faces and buttons that stand above them."""
        self._place(screen, band)
        height = placing.height_of(band.panels, placing.are_named(band)) + HEADER
        panels = self._places[0].unionall(self._places) if self._places else FRect(screen.midbottom, (0, 0))
        return panels.move_to(height=height, y=screen.bottom - height)

    def draw(self, frame: Frame, places: Places, band: Band, device_of: Callable[[Seat], Device]) -> None:
        self._place(frame.layout.screen, band)
        boxed = frame.now.view.battle is None
        looks = [
            self._look(rect, it, device_of(it.seat), boxed) for rect, it in zip(self._places, band.panels, strict=True)
        ]
        self._targets = []
        for _plan, look in looks:
            self._mark_targets(frame, places, look)
        for plan, look in looks:
            film = plan.rect.inflate(2 * _OVERHANG, 0).union(plan.rect.move(0, -HEADER - 4))
            on_film = plan._replace(rect=plan.rect.move(-film.x, -film.y))
            paint = partial(panel_art.paint, now=frame.now, plan=on_film, look=look)
            self._stickers[look.panel.seat].draw(frame.canvas, film, (look, plan[1:]), paint)
            _list_spots(frame, plan, look)
        for plan, look in looks:
            if self._is_read(look.panel) and not self.dragged:
                draw_note(frame.canvas, plan.rect, look, frame.now.colour(look.panel.seat), len(looks))
        if self.dragged:
            _draw_dragged(frame.canvas, frame.now, band, *self.dragged)

    def _mark_targets(self, frame: Frame, places: Places, look: PanelLook) -> None:
        """Ring all that a dragged tile could be put on, or else the die or monster that a cursor's is aimed at."""
        seat, tile = look.panel.seat, look.tile
        if tile and self.dragged and self.dragged[0] == (seat, tile.key):
            self._targets = [(it, area) for it in tile.targets for area in targets.areas(frame, places, it)]
            for _target, area in self._targets:
                edge = WHITE if area.collidepoint(self.dragged[1]) else GOLD
                frame.canvas.panel(area.inflate(12, 12), "none", 16, edge, 7)
        elif tile and isinstance(aim := getattr(tile.action, "target", None), OnDie | OnMonster):
            marked = isinstance(aim, OnDie) or (len(tile.targets) > 1 and seat in self.cursors.reading)
            for area in targets.areas(frame, places, aim) if marked else ():
                frame.canvas.panel(area.inflate(12, 12), "none", 16, frame.now.colour(seat), 7)

    def _is_read(self, panel: Panel) -> bool:
        return panel.explains or panel.seat in self.cursors.reading

    def has_a_note(self, band: Band) -> bool:
        panels = (it for it in band.panels if self._is_read(it))
        return any(_note(PanelLook(it, self.cursors.at.get(it.seat), 0, MOUSE))[1] for it in panels)

    def target_at(self, at: Vector2) -> Target:
        """What a dragged tile would be put on there."""
        return next((target for target, area in self._targets if area.collidepoint(at)), None)

    def _place(self, screen: FRect, band: Band) -> None:
        """Lay the panels out. One whose hero has answered keeps its place, and tiles never close up."""
        if band is not self.drawn:
            self.drawn, self._shapes, self._pitches, self._firsts = band, [], {}, {}
            self._most_tiles, self._kinds = 0, {}
        self._most_tiles = max([self._most_tiles, *(len(panel.tiles) for panel in band.panels if band.spreads)])
        for panel in filter(lambda it: it.button or it.seat not in self._kinds, band.panels):
            self._kinds[panel.seat] = bool(panel.tiles), bool(panel.more)
        named = placing.are_named(band)
        shapes = [screen, named, self._most_tiles, *((it.seat, self._kinds[it.seat]) for it in band.panels)]
        if shapes != self._shapes:
            self._shapes, self._places = shapes, placing.places(screen, band.panels, band.spreads, named)

    def _look(self, rect: FRect, panel: Panel, device: Device, boxed: bool) -> tuple[PanelPlan, PanelLook]:
        seat, keys = panel.seat, [tile.key for tile in panel.tiles]
        self._pitches[seat] = max(self._pitches.get(seat, 0), placing.pitch_of(panel))
        plan, first = PanelPlan(rect, self._pitches[seat], boxed), self._firsts.get(seat, 0)
        cursor = self.cursors.at.get(seat) if panel.button else None
        if cursor in keys:
            first = max(min(first, keys.index(cursor)), keys.index(cursor) - plan.abreast + 1)
        self._firsts[seat] = first = max(0, min(first, len(keys) - plan.abreast))
        return plan, PanelLook(panel, cursor, first, device)

    def beyond(self, band: Band, seat: Seat, side: int) -> Stop | None:
        """The nearest tile that is out of sight to one side."""
        place = [panel.seat for panel in band.panels].index(seat)
        abreast = PanelPlan(self._places[place], self._pitches[seat], True).abreast
        index, tiles = self._firsts[seat] + (abreast if side > 0 else -1), band.panels[place].tiles
        return Stop(seat, tiles[index].key) if 0 <= index < len(tiles) else None


def _list_spots(frame: Frame, plan: PanelPlan, look: PanelLook) -> None:
    focus, panel, seat = frame.focus, look.panel, look.panel.seat
    focus.cover(plan.rect)
    focus.explain(plan.rect, "")
    shown = panel.tiles[look.first : look.first + plan.abreast]
    for place, tile in enumerate(shown):
        focus.add(Spot(Stop(seat, tile.key), plan.tile(place), group=None))
        focus.explain(plan.tile(place), tile.name * (tile.key != look.cursor))
    for place, tile in enumerate(shown):
        for by, arrow in panel_art.arrows_of(plan.tile(place)).items():
            if tile.varies and tile.key == look.cursor:
                focus.add(Spot(Nudge(seat, 0, by), arrow, group=None))
    for side, hidden in ((-1, look.first), (1, len(panel.tiles) - look.first - len(shown))):
        if hidden:
            focus.add(Spot(Nudge(seat, side, 0), plan.edge(side), group=None))
    if panel.button:
        focus.add(Spot(Stop(seat, BUTTON), look.button_rect(plan), group=None))
    if panel.more:
        focus.add(Spot(Stop(seat, MORE_TILES), look.more_rect(plan), group=None))
        focus.explain(look.more_rect(plan), panel.more)


def _note(look: PanelLook) -> tuple[str, str]:
    """The name and the rule of what is under a cursor."""
    tile, button = look.tile, look.panel.button
    if tile and button:
        return tile.name, tile.refused or tile.about
    return "", button.tip if button and look.cursor == BUTTON else ""


def draw_note(canvas: Canvas, panel: FRect, look: PanelLook, colour: str, panels: int) -> None:
    """Draw the rule of what is under a cursor, over its own panel and no other."""
    tile, (title, words) = look.tile, _note(look)
    if not words:
        return
    width = (min(_NOTE_WIDTH, panel.width) if panels > 1 else max(_NOTE_WIDTH, panel.width)) - 28
    heading = paragraph_height(title, width) if title else 0
    note = FRect(panel.x, 0, width + 28, heading + paragraph_height(words, width) + 20)
    note.bottom = panel.y - HEADER - 4
    canvas.panel(note, SUNKEN, edge=colour, width=3)
    canvas.paragraph(title, (note.x + 14, note.y + 10), width, GOLD)
    canvas.paragraph(words, (note.x + 14, note.y + 10 + heading), width, BAD if tile and tile.refused else CREAM)


def _draw_dragged(canvas: Canvas, now: Snapshot, band: Band, stop: Stop, at: Vector2) -> None:
    panel = band.panel(stop.seat)
    tile = next((it for it in panel.tiles if it.key == stop.key), None) if panel else None
    if tile and tile.card:
        canvas.blit(cards.thumbnail(now.view.card(tile.card), (canvas.px(TILE),) * 2, canvas.scale), at)
    elif tile:
        canvas.picture(tile.icon or now.hero_art(stop.seat), at, TILE)
