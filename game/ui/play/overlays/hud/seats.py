"""The heroes' strip: everyone's level, strength, health, moves and gold, always in view."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.cardplay.cards import Card
from game.rules.core import events as ev
from game.rules.core.data import CardId, Seat
from game.rules.fight.help import Bids
from game.rules.fight.stand import LastChance
from game.table.deciders.script_lines import HeroCounter
from game.table.questions.rule_sets import additions
from game.text.cards.faces import rules_text
from game.text.language import N_, _, number, per_language, pgettext
from game.ui.input.focus import Spot
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch
from game.ui.paint.shapes import oval, path
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import CREAM, DEEP, GOLD, INK, PANEL, SUNKEN, WHITE, Style, mix
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame

_TOKEN = 25
_COUNTERS = 198
"""The width of the name and the counters. The face has what is left of a plate."""
_RIM = 20
"""Room round a plate for its glow and its level."""
_LEVEL = Style(False, 52)
_DISC = 64
_NOTES: dict[HeroCounter, str] = {
    "level": N_("Level: reach 10"),
    "hearts": N_("Hearts: at none, a hero dies"),
    "moves": N_("Moves left"),
    "gold": N_("Gold"),
    "strength": N_("Strength: level and gear"),
    "cards": N_("Cards in hand"),
}

Lit = tuple[tuple[Seat, HeroCounter], ...]
"""The counters that a caption names."""


class _Plate(NamedTuple):
    """All that a hero's plate shows."""

    name: str
    portrait: str | None
    """None for the dead."""
    colour: str
    emblem: str
    level: int
    strength: int
    cards: int
    hearts: tuple[int, int] | None
    moves: tuple[int, int]
    gold: int
    belongings: tuple[str, ...]
    badges: tuple[tuple[str, str], ...]
    """The pictures round the face, each with what it means."""


class Seats:
    def __init__(self) -> None:
        self._stickers: defaultdict[Seat, Sticker] = defaultdict(Sticker)
        self._plates: tuple[object, list[_Plate]] = None, []
        self._notes: list[tuple[FRect, str]] = []

    def draw(self, frame: Frame, awaited: tuple[Seat, ...], press: Callable[[Seat], None], lit: Lit = ()) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        if self._plates[0] != (key := (now, awaited, layout)):
            self._plates = key, [_plate(now, seat, seat in awaited) for seat in range(len(now.players))]
            self._notes = [it for seat, plate in enumerate(self._plates[1]) for it in _notes(layout.seat(seat), plate)]
        focus.notes += self._notes
        focus.cover(layout.seats)
        for seat, plate in enumerate(self._plates[1]):
            rect, verb = layout.seat(seat), _("Hero sheet")
            pointed_at = focus.add(Spot(("seat", seat), rect, partial(press, seat), "seats", verb))
            glow = GOLD if pointed_at else WHITE if seat in awaited else None
            look = plate, glow, [counter for whose, counter in lit if whose == seat]
            self._stickers[seat].draw(canvas, rect.inflate(2 * _RIM, 2 * _RIM), look, partial(_paint, *look))
            _draw_turning_hearts(canvas, rect, plate, seat, beat)


def _notes(rect: FRect, plate: _Plate) -> Iterator[tuple[FRect, str]]:
    for counter, area in _areas(rect, plate).items():
        yield area, _(_NOTES[counter])
    for (_picture, note), at in zip(plate.badges, _badge_places(rect), strict=False):
        yield FRect(0, 0, 34, 34).move_to(center=at), note


def _plate(now: Snapshot, seat: Seat, awaited: bool) -> _Plate:
    view, player = now.view, now.players[seat]
    hero, tokens = view.heroes[seat], view.rules.has_health
    badges = [_status(now, seat, awaited) or (("icons/robot", _("A bot")) if player.bot else None)]
    if hero.alive and view.rules.is_winded(view.world, seat):
        badges.append(("icons/sleep", _("Winded: cannot help")))
    badges += [(art.card_art(hero.knack), _in_full(now, hero.knack))] if hero.knack else []
    curses = "\n".join(_in_full(now, card) for card in hero.curses)  # Each tells of all, in case one has no room.
    badges += [(art.card_art(card), curses) for card in hero.curses]
    return _Plate(
        player.shown_name,
        player.portrait if hero.alive else None,
        now.colour(seat),
        now.emblem(seat),
        hero.level,
        now.strengths[seat],
        len(hero.hand),
        (hero.health, view.full_health) if tokens else None,
        (hero.moves, max(hero.moves, additions(now).moves_a_turn(now, seat))),
        hero.gold,
        () if tokens else (*now.kit(seat).pins, *map(art.card_art, view.in_use(seat))),
        tuple(filter(None, badges)),
    )


def _in_full(now: Snapshot, card: CardId) -> str:
    return _with_its_rules(now.names.card(card), now.design(card))


@per_language
def _with_its_rules(name: str, design: Card) -> str:
    return _("{power}. {rules}").format(power=name, rules=rules_text(design))


def _status(now: Snapshot, seat: Seat, awaited: bool) -> tuple[str, str] | None:
    """The badge of a hero who is paid to stay out or, when several are asked, is awaited or has answered."""
    view = now.view
    if view.battle and any(truce.seat == seat for truce in view.battle.truces):
        return "icons/coin", _("Paid to stay out of it")
    if isinstance(view.step, LastChance | Bids) and view.battle and seat != view.battle.fighter:
        answered = view.step.passed if isinstance(view.step, LastChance) else [bid.seat for bid in view.step.bids]
        if awaited or seat in answered:
            return (
                ("icons/hourglass", pgettext("status of a hero", "Thinking"))
                if awaited
                else ("icons/check", pgettext("status of a hero", "Has answered"))
            )
    return None


def _areas(rect: FRect, plate: _Plate) -> dict[HeroCounter, FRect]:
    left = FRect(rect.right - _COUNTERS, rect.y + 38, 108, 30)
    right = FRect(left.right, left.y, _COUNTERS - left.width - 8, 30)
    level = FRect(0, 0, _DISC, _DISC).move_to(center=(min(rect.x + 21, left.x - 31), rect.bottom - 14))
    if plate.hearts is None:
        return {"level": level, "cards": left, "strength": right}
    return {"level": level, "hearts": left, "moves": left.move(0, 30), "strength": right, "gold": right.move(0, 30)}


def _badge_places(rect: FRect) -> list[Vector2]:
    right = rect.width - _COUNTERS - 18
    return [rect.topleft + Vector2(place) for place in ((right - 2, 88), (8, 10), (right - 8, 8), (-2, 42), (40, -2))]


def _paint(plate: _Plate, glow: str | None, lit: list[HeroCounter], canvas: Canvas) -> None:
    rect = canvas.rect.inflate(-2 * _RIM, -2 * _RIM)
    areas, face = _areas(rect, plate), min(88, rect.width - _COUNTERS - 8)
    if glow:
        canvas.panel(rect.inflate(14, 14), glow, 23, width=0)
    canvas.panel(rect.inflate(4, 4), INK, 18, width=0)
    fill = SUNKEN if plate.portrait is None else mix(PANEL, plate.colour, 0.12) if glow else PANEL
    canvas.panel(rect, fill, 16, plate.colour, 5)
    at = rect.x + 6 + face / 2, rect.y + 6 + face / 2
    if plate.portrait:
        canvas.blit(art.portrait(plate.portrait, canvas.px(face), plate.colour), at)
    else:
        canvas.picture("icons/grave", at, face)
    for (picture, _note), place in zip(plate.badges, _badge_places(rect), strict=False):
        canvas.blit(art.cutout(picture, canvas.px(30)), place)
    for counter in (counter for counter in lit if counter in areas):
        canvas.panel(areas[counter].inflate(8, 6), DEEP, 32 if counter == "level" else 10, WHITE, 3)
    x = rect.right - _COUNTERS
    canvas.text(plate.name, (x - 8, rect.y + 24), CREAM, width=_COUNTERS + 2)
    canvas.shape(path(oval(32, 32, 29), CREAM, width=5), (_DISC, _DISC), areas["level"].center)
    canvas.text(
        str(plate.level), areas["level"].center, INK, _LEVEL if plate.level < 10 else Style(False, 44), "center"
    )
    canvas.blit(art.cutout(plate.emblem, canvas.px(22)), (rect.right - 4, rect.y + 4))
    _count(canvas, areas["strength"], "sword", plate.strength, CREAM)
    if plate.hearts is None:
        _count(canvas, areas["cards"].move_to(width=60), "cards", plate.cards, CREAM)
        for index, name in enumerate(plate.belongings[:6]):
            canvas.blit(art.cutout(name, canvas.px(26)), (x + 15 + 31 * index, rect.bottom - 21))
        return
    _tokens(canvas, areas["hearts"], "heart", "heart_lost", *plate.hearts)
    moves, coin = areas["moves"], _count(canvas, areas["gold"], "coin", plate.gold, GOLD)
    _tokens(canvas, moves.move_to(width=min(moves.width, coin + 8 - moves.x)), "boot", "boot_spent", *plate.moves)


def _count(canvas: Canvas, area: FRect, icon: str, amount: int, colour: str) -> float:
    """Draw a figure after its icon. Returns how far to the left they reach."""
    figure = canvas.text(number(amount), (area.right - 2, area.centery), colour, anchor="midright")
    canvas.picture(f"icons/{icon}", (figure.x - 14, area.centery), _TOKEN)
    return figure.x - 14 - _TOKEN / 2


def _token_place(area: FRect, index: int, most: int) -> tuple[float, float]:
    return area.x + _TOKEN / 2 + index * min(_TOKEN + 1, (area.width - _TOKEN - 8) / max(1, most - 1)), area.centery


def _tokens(canvas: Canvas, area: FRect, full: str, spent: str, count: int, most: int) -> None:
    for index in range(most):
        canvas.picture(f"icons/{full if index < count else spent}", _token_place(area, index, most), _TOKEN)


def _draw_turning_hearts(canvas: Canvas, rect: FRect, plate: _Plate, seat: Seat, beat: Beat | None) -> None:
    if not (beat and plate.hearts and isinstance(event := beat.event, ev.HealthChanged) and event.seat == seat):
        return
    face_up = (event.new > event.old) != (beat.progress < 0.5)
    image = art.picture("icons/heart" if face_up else "icons/heart_lost", canvas.px(_TOKEN))
    for index in range(*sorted((event.old, event.new))):
        at = _token_place(_areas(rect, plate)["hearts"], index, plate.hearts[1])
        canvas.blit(image, at, zoom=1 + 1.6 * arch(beat.progress), turn=math.cos(beat.progress * math.pi))
