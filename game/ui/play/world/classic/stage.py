"""Classic's stage: a room with the heroes in it, and the door between its two decks."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.rules.cardplay.cards import MonsterCard
from game.rules.classic import events as classic
from game.rules.classic.actions import OpenDoor
from game.rules.classic.survey import CardSurvey
from game.rules.classic.turn import AtTheDoor, Trouble, WindingDown
from game.rules.core.data import CardId, Position
from game.rules.core.events import Event, TurnBegan
from game.rules.heroes.counters import TOP_LEVEL
from game.text import printed
from game.text.cards.faces import badge_text
from game.text.language import N_, _, ngettext
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import art, cards, standees
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.easing import arch, phase, smooth
from game.ui.paint.layer import Layer
from game.ui.paint.theme import GOLD, MONSTER_RED
from game.ui.play.playback.beats import Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.classic import doors, room
from game.ui.play.world.classic.party import Adventurers
from game.ui.play.world.fight.arena import FIGURE, Arena
from game.ui.play.world.flourishes import Flourish, scatter
from game.ui.play.world.frame import Frame, Moment, Piece, StagePresses
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage

GATE = "gate"
_KICK_LANDS, _SEEN, _LEAPS, _LANDS = 0.16, 0.5, 0.44, 0.6
"""How far through its beat the door bursts, what is behind it is seen, and a monster leaps out and lands."""
_KICK = Cue(2.3, "door", _SEEN, "flip", suspense=N_("Knock, knock."))
_CUES: dict[type[Event], Cue] = {**doors.CUES, classic.DoorOpened: _KICK}
_PHOTOS: dict[type[Event], str] = {classic.DoorOpened: "explore", classic.TroubleSought: "card"}
_SIDES = {"door": -1, "treasure": 1}
_DECK, _BESIDE = 170, 78
"""A deck's height, and how far it and its discards stand from the middle of their shelf."""
_COUNT = 32
"""How far the count of a deck reaches from its middle."""
_SHUTTING = 0.25
_MONSTER_AT = Vector2(170, 160)


class ClassicStage(Stage):
    cues, photos = _CUES, _PHOTOS

    def __init__(self) -> None:
        self._chamber = room.chamber_of(Layout.of(FRect((0, 0), LAYOUT), 3))
        self._party = Adventurers()
        self._still = Layer()
        self._shut = 1.0
        self._kicked = False

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        if beat is None and isinstance(now.view.step, AtTheDoor | Trouble | WindingDown):
            self._kicked = not isinstance(now.view.step, AtTheDoor)
        self._shut = 0 if self._kicked else min(1, self._shut + seconds / _SHUTTING)
        self._party.update(seconds, now)

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, TurnBegan | classic.DoorOpened):
            self._kicked = isinstance(beat.event, classic.DoorOpened)

    def locate(self, piece: Piece) -> Vector2 | None:
        if isinstance(piece, int):
            return Vector2(self._party.area(self._chamber, piece).center)
        return self._chamber.at(_MONSTER_AT.x, _MONSTER_AT.y - FIGURE / 2)

    def deck(self, layout: Layout, name: str) -> Vector2:
        return self._on_shelf(name, -1) - (0, _DECK * self._chamber.zoom / 2)

    def _on_shelf(self, name: str, outwards: int) -> Vector2:
        side = _SIDES.get(name, 1)
        return room.shelf(self._chamber, side) + Vector2(side * outwards * _BESIDE, 4) * self._chamber.zoom

    def warning(self, now: Snapshot) -> str:
        if any(hero.level == TOP_LEVEL for hero in now.view.heroes):  # The game is won.
            return ""
        near = [now.names.hero(seat) for seat, hero in enumerate(now.view.heroes) if hero.level == TOP_LEVEL - 1]
        words = (
            _("{hero} needs one kill!")
            if len(near) == 1
            else ngettext("{n} hero needs one kill!", "{n} heroes need one kill!", len(near))
        )
        return words.format(hero=near[0], n=len(near)) if near else ""

    def pose(self, beat: Beat | None) -> object:
        kicking = beat and isinstance(beat.event, classic.DoorOpened) and beat.progress < _LANDS
        return None if kicking else (self._shut, self._party.pose)

    def draw_scenery(self, frame: Frame) -> None:
        canvas, now, beat = frame.canvas, frame.now, frame.beat
        chamber = self._chamber = room.chamber_of(frame.layout)
        kick = beat.progress if beat and isinstance(beat.event, classic.DoorOpened) else None
        door = (self._shut, OpenDoor() in now.legal and not beat) if self._shut and kick is None else None

        def paint() -> None:
            canvas.stamp(room.picture(canvas.size, canvas.scale, (*chamber.origin,), chamber.zoom), (0, 0))
            self._draw_decks(canvas, now)
            if door:
                room.draw_door(canvas, chamber, *door)

        self._still.draw(canvas, (chamber, door, now.survey(CardSurvey).stacks), paint)
        chamber.draw_flames(canvas, frame.clock)
        if kick is not None and kick < _KICK_LANDS:
            room.draw_bursting(canvas, chamber, kick / _KICK_LANDS, 0)
        if beat and kick is not None and kick >= _KICK_LANDS:
            self._draw_what_is_behind(canvas, beat)
        elif monster := _newcomer(now):
            self._draw_monster(canvas, now, monster, 1)
        self._party.draw(canvas, chamber, now, (kick or 0) / _KICK_LANDS, frame.clock)
        if kick is not None and kick > _KICK_LANDS:
            room.draw_bursting(canvas, chamber, 1, phase(kick, _KICK_LANDS, _LEAPS))

    def _draw_decks(self, canvas: Canvas, now: Snapshot) -> None:
        zoom = self._chamber.zoom
        for name in _SIDES:
            doors.draw_deck(canvas, now, name, self._on_shelf(name, -1), _DECK * zoom)
            if top := now.survey(CardSurvey).stacks[name].top_discard:
                tile = cards.tile(now.view.card(top), canvas.scale * zoom * 0.9, dimmed=True)
                canvas.blit(tile, self._on_shelf(name, 1), "midbottom")

    def _draw_what_is_behind(self, canvas: Canvas, beat: Beat) -> None:
        """Draw the light that floods through the doorway, and any monster that looms in it and leaps out."""
        monster = _monster_behind(beat)
        room.draw_light(canvas, self._chamber, MONSTER_RED if monster else GOLD)
        if monster:
            self._draw_monster(canvas, beat.after, monster, phase(beat.progress, _LEAPS, _LANDS))

    def _draw_monster(self, canvas: Canvas, now: Snapshot, card: CardId, leap: float) -> None:
        chamber, picture = self._chamber, now.monster_art(card)
        size, feet = FIGURE * chamber.zoom, chamber.at(*(_MONSTER_AT * smooth(leap) - (0, 130 * arch(leap))))
        if leap:
            standees.draw(canvas, picture, None, feet, size, 0.72 + 0.28 * leap)
        else:
            canvas.blit(art.picture(picture, canvas.px(size * 0.72), "#0F0B24"), feet, "midbottom")

    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        chamber, lying = self._chamber, dict[CardId, FRect]()
        for name in _SIDES:
            doors.label_deck(frame, name, self._on_shelf(name, -1), _DECK * chamber.zoom)
            if top := now.survey(CardSurvey).stacks[name].top_discard:
                lying[top] = FRect((0, 0), Vector2(cards.TILE) * chamber.zoom).move_to(
                    midbottom=self._on_shelf(name, 1)
                )
                focus.add(Spot(card_key(top), lying[top], group=None))
                focus.explain(lying[top], _("Discards"))
        if OpenDoor() in now.legal:
            focus.add(Spot(GATE, room.doorway(chamber), partial(presses.act, OpenDoor()), None, _("Kick it")))
        for seat in self._party.back_to_front(chamber):
            open_sheet = partial(presses.hero_sheet, seat)
            focus.add(Spot(hero_key(seat), self._party.area(chamber, seat), open_sheet, None, _("Hero sheet")))
            for card, area in self._party.things(chamber, now, seat).items():
                focus.add(Spot(card_key(card), area, open_sheet, None, _("Hero sheet")))
                lying[card] = area
        if monster := (beat and beat.progress >= _LANDS and _monster_behind(beat)) or _newcomer(now):
            self._name(canvas, now, monster)
        for card, area in lying.items():
            if focus.key == card_key(card):
                _preview(canvas, layout.stage, now, card, area)

    def _name(self, canvas: Canvas, now: Snapshot, monster: CardId) -> None:
        design, (x, y) = now.design(monster), _MONSTER_AT
        counts = self._on_shelf("door", -1).x + _COUNT, self._on_shelf("treasure", -1).x - _COUNT
        widgets.name_plate(canvas, printed.name(design), self._chamber.at(x, y - FIGURE - 40), counts)
        level = now.monster_levels.get(monster) or badge_text(design)
        cards.badge(canvas.zoomed(1.6), str(level), self._chamber.at(x + 140, y - 46) / 1.6, 54, spiked=True)

    def area_of_fights(self, layout: Layout) -> FRect:
        return room.fought_in(layout.screen)

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        return room.paint(canvas, room.from_close_by(Layout.of(canvas.rect, len(now.players))), "#9D93BC")

    def draw_behind_fight(self, frame: Frame, arena: Arena, at: Position | None) -> None:
        room.from_close_by(frame.layout).draw_flames(frame.canvas, frame.clock)

    def flourish_at_start(self, beat: Beat) -> Iterator[Flourish]:
        if isinstance(beat.event, classic.DoorOpened):
            dust = scatter(None, lambda _places: Vector2(room.doorway(self._chamber).center), 420, 22, inner=0.3)
            yield Flourish(dust, 0.6, -_KICK_LANDS * beat.seconds)
        yield from doors.flourish_at_start(beat)

    def jolt(self, event: Event) -> float:
        return 8 if isinstance(event, classic.DoorOpened) else 0

    def moment(self, places: Places, beat: Beat) -> Moment | None:
        if isinstance(event := beat.event, classic.DoorOpened) and event.card and not _monster_behind(beat):
            doorway, late = Vector2(room.doorway(self._chamber).center), beat.seconds * (_SEEN - 0.16)
            return moments.held_up(places.layout, beat, [event.card], doorway, places.piece(event.seat), late)
        return doors.moment(places, beat)


def hero_key(seat: int) -> tuple[str, int]:
    return "in the room", seat


def card_key(card: CardId) -> tuple[str, CardId]:
    return "on the table", card


def _monster_behind(beat: Beat) -> CardId | None:
    card = beat.event.card if isinstance(beat.event, classic.DoorOpened) else None
    return card if card and isinstance(beat.after.view.card(card), MonsterCard) else None


def _newcomer(now: Snapshot) -> CardId | None:
    """The monster that stands before the door, until the camera moves in on its fight."""
    return next((monster.card for monster in now.view.monsters), None)


def _preview(canvas: Canvas, stage: FRect, now: Snapshot, card: CardId, area: FRect) -> None:
    """Draw a card whole beside its picture, towards the middle of the room."""
    face = cards.face(now.view.card(card), canvas.scale)
    rect = FRect((0, 0), Vector2(face.size) / canvas.scale)
    rect = rect.move_to(midleft=area.midright) if area.centerx < stage.centerx else rect.move_to(midright=area.midleft)
    canvas.blit(face, rect.clamp(stage).center)
