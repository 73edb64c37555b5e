"""The hand, fanned along the bottom of the screen."""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.cardplay.cards import Card, OneShot
from game.rules.core.actions import Play
from game.rules.core.data import CardId
from game.table.questions.card_uses import CardUse
from game.text.cards.faces import badge_text
from game.text.language import _, pgettext, present
from game.text.play.decisions import action_text
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.input.intents import Verb
from game.ui.paint import art, cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import catch_up
from game.ui.paint.store import pictures
from game.ui.paint.theme import GOLD, RAISED, TEXT
from game.ui.play.overlays.hud.carried import Carried
from game.ui.play.overlays.tones import TONE_COLOURS
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.widgets import hints

COVER = "cover"
_NAMED_PITCH = cards.SMALL[0] - 2
_IDLE_PITCH = 66
"""How much shows of a card that is of no use just now: enough of its picture to know it by."""
_LEAST_PITCH = 44
"""How far a card closes up in a fight, so that a better one can keep its forecast."""
_TAG_OVERHANG = 14
_UNNAMED_PITCH = 96
_OWNER, _COVER = 84, cards.TILE[0] + 16
_MOST_TILT = 5
_SUNK, _IDLE_DROP, _RAISED = 210, 16, 14


def card_key(card: CardId) -> tuple[str, CardId]:
    return "card", card


def card_of(key: Hashable) -> CardId | None:
    match key:
        case ("card", str(card)):
            return card
    return None


class _Slot(NamedTuple):
    """A card's place in the fan."""

    card: CardId
    rect: FRect
    seen: FRect
    """The part that the next card leaves uncovered."""
    lean: float
    named: bool
    tagged: bool
    verb: str


class _Fan(NamedTuple):
    left: float
    width: float
    slots: list[_Slot]


class Hand:
    """The hand, and to its right the one-shots in the backpack, which are played in the same way.

    As many cards bear their names as fit. The rest, and all in a fight, are pictures, and the one under the
    cursor is shown whole. The newest comes first whatever is asked.
    """

    def __init__(self) -> None:
        self.carried = Carried()
        self._sorted_for: Snapshot | None = None
        self._uses: dict[CardId, CardUse] = {}
        self._held: list[CardId] = []
        self._looks: object = None
        self._fan: tuple[object, _Fan] = None, _Fan(0, 0, [])
        self._sunk = 0.0
        self._wanted = True

    def held(self, now: Snapshot) -> list[CardId]:
        """The cards in the fan, the most useful first."""
        if now is not self._sorted_for:
            hero, battle = now.view.heroes[now.seat], now.view.battle
            rescuers = {it.card for it in now.legal if isinstance(it, Play) and battle and battle.stage == "lost"}
            packed = [card for card in hero.carried if card in rescuers or isinstance(now.view.card(card), OneShot)]
            self._uses = {card: now.use_of(card) for card in (*hero.hand[::-1] * now.hand_is_open, *packed)}
            self._held = sorted(self._uses, key=lambda it: (not self._uses[it].lit, -self._uses[it].merit))
            whose = now.players[now.seat], now.colour(now.seat), now.hand_is_open, battle is None
            self._looks = now if now.deciding else (whose, hero.hand, self._held, [*now.view.in_use(now.seat)])
            self._sorted_for = now
        return self._held

    def tags(self, now: Snapshot) -> Iterator[str]:
        return (self._uses[card].tag for card in self.held(now))

    def pose(self, now: Snapshot) -> object:
        """All that `draw` depends on besides the layout, the focus and the device."""
        self.held(now)
        return self._looks, round(self._sunk * _SUNK), self._wanted, self.carried.card, self.carried.dragged

    def update(self, seconds: float, wanted: bool, cut: bool) -> None:
        """Raise the fan, or sink it out of sight."""
        self._wanted = wanted
        self._sunk += ((not wanted) - self._sunk) * (1 if cut else catch_up(seconds, 16))

    def draw(self, frame: Frame, press: Callable[[CardId | None], None], secretive: bool) -> None:
        """Draw the fan. A hand that can be hidden has a cover at its left end, which is pressed with None."""
        _canvas, layout, focus, now = frame[:4]
        held, drop = self.held(now), round(self._sunk * _SUNK)
        if not (held or secretive):
            return
        cover = _COVER * secretive
        if self._fan[0] != (key := (now, layout, cover, present())):
            self._fan = key, _spread(self._uses, now, layout, cover)
        left, width, slots = self._fan[1]
        focus.entries["cards"] = card_key(held[0]) if held and self._uses[held[0]].merit > 0 else None
        if self._wanted:
            focus.cover(fan := layout.hand.move_to(x=left - cover - _OWNER, width=width + cover + _OWNER))
            focus.explain(fan, "")
        if drop < _SUNK:
            _draw_owner(frame, (left - cover - _OWNER / 2 - 4, layout.hand.centery + drop), bool(held))
        if secretive:
            self._draw_cover(frame, FRect((left - cover, layout.hand.y + 8), cards.TILE), drop, partial(press, None))
        tags = []
        for card, rect, seen, lean, named, tagged, verb in slots:
            spot = Spot(card_key(card), seen, partial(press, card), "cards", verb, None if self._wanted else FRect())
            focused, use = focus.add(spot), self._uses[card]
            taken = card == self.carried.card
            if drop < _SUNK and not (taken and self.carried.dragged):
                idle, focused = now.deciding and not use.lit, focused or taken
                place = rect.move(0, drop + 14 * lean**2 + _IDLE_DROP * idle - _RAISED * focused)
                _draw_card(frame, place, card, named, idle, _tilt(lean) * (not focused), focused)
                tags += [(use, (seen.centerx, rect.bottom - 34 + drop))] * tagged
        _draw_tags(frame, tags, left - 8)

    def pictures(self, canvas: Canvas, layout: Layout, now: Snapshot, secretive: bool) -> Iterator[pygame.Surface]:
        """Make the cards' pictures as they are under the cursor, and as they lean when one more or fewer is held."""
        self.held(now)
        for slot in _spread(self._uses, now, layout, _COVER * secretive).slots:
            card, tilt = now.view.card(slot.card), _tilt(slot.lean)
            for dimmed, degrees in ((True, 0), (False, 0), (False, tilt), (False, tilt - 1), (False, tilt + 1)):
                yield _face(card, canvas.scale, slot.named, dimmed, degrees)

    def draw_carried(self, frame: Frame, places: Places) -> None:
        origins = (
            spot.rect for spot in frame.focus.spots if self.carried.card and card_of(spot.key) == self.carried.card
        )
        self.carried.draw(frame, places, next(origins, None))

    def _draw_cover(self, frame: Frame, rect: FRect, drop: float, press: Callable[[], None]) -> None:
        canvas, now, place = frame.canvas, frame.now, rect.move(0, drop)
        verb = _("Hide hand") if now.hand_is_open else _("Show hand")
        if frame.focus.add(Spot(COVER, rect, press, "cards", verb, None if self._wanted else FRect())):
            widgets.halo(canvas, place)
        canvas.panel(place, RAISED)
        canvas.picture("icons/eyes" if now.hand_is_open else "icons/lock", (place.centerx, place.y + 40), 60)
        canvas.text(
            pgettext("button", "Hide") if now.hand_is_open else pgettext("button", "Show"),
            (place.centerx, place.y + 86),
            anchor="center",
        )
        count = canvas.text(str(len(now.view.heroes[now.seat].hand)), (place.centerx + 4, place.y + 118), GOLD)
        canvas.picture("icons/cards", (count.x - 20, count.centery), 30)
        frame.focus.explain(place, verb)


def _spread(uses: Mapping[CardId, CardUse], now: Snapshot, layout: Layout, cover: float) -> _Fan:
    """Lay the cards out to the right of their owner's face, and of a cover of this width."""
    area = layout.hand if now.view.battle else layout.widest_hand
    room = area.width - cover - _OWNER
    names = 0 if now.view.battle else _how_many_named(len(uses), room)
    names *= names == len(uses) or not layout.corner_is_slim  # Pictures alone cover less.
    pitches = [_NAMED_PITCH] * names + _pitches([*uses.values()][names:], room - names * _NAMED_PITCH, now)
    width = sum(pitches[:-1]) + (cards.SMALL if names == len(uses) else cards.TILE)[0] * bool(uses)
    left = max(min(layout.hand.centerx - (width - cover) / 2, area.right - width), area.x + _OWNER + cover)
    slots = []
    for index, (card, x, pitch) in enumerate(zip(uses, accumulate([left, *pitches]), pitches, strict=False)):
        named = index < names
        size = cards.SMALL if named else cards.TILE
        rect, use = FRect((x, layout.hand.y + 8 * (not named)), size), uses[card]
        seen = rect if x + size[0] >= left + width - 1 else rect.move_to(width=min(pitch, size[0]))
        lean = (rect.centerx - left - width / 2) / (area.width / 2)
        tagged = 0 < _tag_width(use) <= pitch + _TAG_OVERHANG and not (named and badge_text(now.view.card(card)))
        verb = action_text(use.sure, now.names) if use.sure else _("Choose card")
        slots.append(_Slot(card, rect, seen, lean, named, tagged, verb))
    return _Fan(left, width, slots)


def _draw_tags(frame: Frame, tags: Sequence[tuple[CardUse, tuple[float, float]]], left: float) -> None:
    """Draw tags from the left. One that would cover words moves right or, at the end of the fan, is left out."""
    for use, (middle, y) in tags:
        width = widgets.pill_width(use.tag)
        x = max(middle - width / 2, left - 12)
        if x + width <= max(middle + width / 2 + 1, frame.layout.widest_hand.right + 12):
            tag = widgets.pill(frame.canvas, use.tag, (x + width / 2, y), TONE_COLOURS[use.tone])
            left = tag.right
            if frame.now.view.battle:
                frame.focus.explain(tag, _("How the fight would go with this card, played for the best."))


def _tag_width(use: CardUse) -> float:
    return round(lettering.width_of(use.tag, TEXT)) + 28 if use.tag else 0


def _how_many_named(held: int, room: float) -> int:
    """How many cards, from the left, can bear their names and leave the rest enough of their pictures."""

    def needed(names: int) -> float:
        return names * _NAMED_PITCH + (cards.TILE[0] + (held - names - 1) * _UNNAMED_PITCH) * (names < held)

    return max((names for names in range(held + 1) if needed(names) <= room), default=0)


def _pitches(uses: Sequence[CardUse], room: float, now: Snapshot) -> list[float]:
    """How much shows of each picture. Those that are of no use close up first, but none becomes a sliver."""
    whole, idle = cards.TILE[0] + 6, [now.deciding and not (use.lit or use.tag) for use in uses]
    wanted = [max(whole, _tag_width(use)) for use in uses]
    if now.view.battle or sum(wanted) > room:
        spare = room - whole - sum(pitch for pitch, unused in zip(wanted, idle, strict=True) if not unused)
        narrow = _IDLE_PITCH if now.view.battle else max(_IDLE_PITCH, min(whole, spare / max(1, sum(idle))))
        wanted = [narrow if unused else pitch for pitch, unused in zip(wanted, idle, strict=True)]
    overlapped, room = uses[:-1], room - cards.TILE[0]
    kept = _kept_for_tags(overlapped, room) if now.view.battle else [0.0] * len(overlapped)

    def closed_up(widest: int) -> list[float]:
        return [int(max(least, min(pitch, widest))) for least, pitch in zip(kept, wanted, strict=False)]

    widths = range(1, int(max(wanted, default=0)) + 1)
    widest = max(1, bisect(widths, room, key=lambda width: sum(closed_up(width))))
    return closed_up(widest) + wanted[-1:]


def _kept_for_tags(uses: Sequence[CardUse], room: float) -> list[float]:
    """The width that each card keeps for its tag. In a crowd only the best have it, and always the very best."""
    kept = [0.0] * len(uses)
    for index in sorted((it for it, use in enumerate(uses) if use.tag), key=lambda it: -uses[it].merit):
        kept[index] = _tag_width(uses[index]) - _TAG_OVERHANG
        if sum(map(bool, kept)) > 1 and sum(max(width, _LEAST_PITCH) for width in kept) > room:
            kept[index] = 0
            break
    return kept


def _draw_owner(frame: Frame, at: tuple[float, float], has_cards: bool) -> None:
    """Draw whose hand it is, since that is not always the active hero, and the button that leafs through it."""
    canvas, now = frame.canvas, frame.now
    face = art.portrait(now.players[now.seat].portrait, canvas.px(68), now.colour(now.seat))
    frame.focus.explain(
        canvas.blit(face, (at[0], at[1] - 22)), _("{hero}'s cards").format(hero=now.names.hero(now.seat))
    )
    if now.deciding and has_cards and hints.glyph_width(frame.device, Verb.PREVIOUS_CARD) <= _OWNER - 8:
        hints.glyph(canvas, frame.device, Verb.PREVIOUS_CARD, (at[0], at[1] + 38), "center")


def _tilt(lean: float) -> int:
    return round(-_MOST_TILT * lean)


def _face(card: Card, scale: float, named: bool, dimmed: bool, tilt: int) -> pygame.Surface:
    if tilt:
        return _leaning(card, scale, named, dimmed, tilt)
    return (cards.small_face if named else cards.tile)(card, scale, dimmed)


@pictures.keep
def _leaning(card: Card, scale: float, named: bool, dimmed: bool, tilt: int) -> pygame.Surface:
    return pygame.transform.rotozoom(_face(card, scale, named, dimmed, 0), tilt, 1)


def _draw_card(frame: Frame, rect: FRect, card: CardId, named: bool, idle: bool, tilt: int, focused: bool) -> None:
    canvas, now = frame.canvas, frame.now
    if focused:
        widgets.halo(canvas, rect.inflate(8, 8))
    canvas.blit(_face(now.view.card(card), canvas.scale, named, idle, tilt), rect.center)
    if card not in now.view.heroes[now.seat].hand:
        mark, words = (
            ("sword", pgettext("tag on a card", "Equipped"))
            if card in now.view.in_use(now.seat)
            else ("sack", _("In the backpack"))
        )
        corner = (rect.x + 8, rect.y - 4 + 1.5 * tilt) if named else (rect.x + 12, rect.y + 2)  # Clear of the name.
        frame.focus.explain(canvas.blit(art.cutout(f"icons/{mark}", canvas.px(34)), corner), words)


def preview_place(frame: Frame, hand: Hand) -> FRect | None:
    """Where the card in focus is shown whole: above its place in the fan or, in a fight, where it hides no figure."""
    canvas, layout, focus, now = frame[:4]
    match focus.key, focus.current:
        case ("card", str(card)), Spot(rect=rect) if card in hand.held(now) and card != hand.carried.card:
            face = cards.face(now.view.card(card), canvas.scale)
            place = FRect(0, 0, face.width / canvas.scale, face.height / canvas.scale)
            place.midbottom = rect.centerx, layout.banner.y - 4
            if now.view.battle:
                place.midbottom = layout.aside.centerx, layout.screen.bottom - 20
            return place.clamp(layout.screen)
    return None


def draw_focused(frame: Frame, hand: Hand) -> None:
    if (place := preview_place(frame, hand)) and (card := card_of(frame.focus.key)):
        frame.canvas.blit(cards.face(frame.now.view.card(card), frame.canvas.scale), place.center)
