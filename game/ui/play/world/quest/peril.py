"""Co-op's corner: the Doom track, the threat row and the Boss."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.cardplay.cards import Measure, Weakness
from game.rules.core.data import CardId
from game.rules.quest.adventure.survey import Fate
from game.rules.quest.coop.bosses import Readiness
from game.rules.quest.events import DoomChanged
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View
from game.text import printed
from game.text.cards.bosses import dice_text, progress_text
from game.text.language import _, pgettext
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import art, broken_crown
from game.ui.paint.canvas import Canvas
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import BAD, CREAM, DEEP, GOLD, GOOD, INK, MONSTER_RED, PANEL, PAPER, RAISED, TEXT
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame, StagePresses
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.quest.survey import survey

_THREAT, _ROW = 44, 52
_LABEL, _THINNEST_STEP, _SHORTEST_TRACK = 236, 5, 110
_OVERHANG = 28
"""How far the Boss's dice and Crowns hang out of the corner."""
_NEWS_SECONDS = 5.0
_MEASURE_ICONS: dict[Measure, str] = {
    "wounds": "icons/heart_lost",
    "gold": "icons/coin",
    "looted_rooms": "icons/lens",
    "rooms": "icons/door",
    "monsters": "icons/skull",
    "threats": "icons/twist",
    "lowest_level": "icons/level",
    "callings": "icons/pin_elf",
}


class DoomSign(NamedTuple):
    """What is to happen at a step of the Doom track."""

    doom: int
    picture: str
    words: str = ""


class Portents(NamedTuple):
    omens: Sequence[DoomSign] = ()
    crowns: Sequence[tuple[Fate, str]] = ()
    """Each Crown, with words on it. One is `met` once it is broken, and has `failed` if it can never be."""


def hunters_and_crowns(now: Snapshot) -> Portents:
    dungeon = survey(now)
    whole: list[tuple[Fate, str]] = [("open", "")] * dungeon.crowns
    return Portents([DoomSign(mark, "icons/hunter") for mark in dungeon.hunters_to_wake], whole)


class _Parts:
    """Where the corner's parts lie, from its own top left."""

    def __init__(self, layout: Layout, now: Snapshot) -> None:
        (width, height), slim, dungeon = layout.corner.size, layout.corner_is_slim, survey(now)
        boss = (210 if slim else height) * bool(dungeon.boss)
        self.boss = FRect(width - boss, 0, boss, height)
        self.panel = FRect(0, 0, self.boss.x - 12 * bool(boss), height)
        count = _count_width(dungeon.readiness().mark) if dungeon.boss else 0
        beside = _LABEL + 14 + (max(_SHORTEST_TRACK, _THINNEST_STEP * dungeon.tuning.track) + count) * slim
        row = min(_THREAT * dungeon.threat_capacity, self.panel.width - beside)
        self.count = FRect(self.panel.right - 6 - count, 5 if slim else 56, count, 42)
        """The party's progress with the Boss's weakness."""
        self.threats = FRect(self.panel.right - 12 - row - count * slim, 4 if slim else 8, row, _THREAT)
        slim_track = FRect(_LABEL, 12, self.threats.x - 14 - _LABEL, 28)
        self.track = slim_track if slim else FRect(16, 62, self.panel.width - 28 - count, 28)
        self._pitch = self.track.width / dungeon.tuning.track

    def pip(self, step: int) -> FRect:
        """The place of a step of Doom, counted from 1."""
        return self.track.move(max(0, step - 1) * self._pitch, 0).move_to(width=self._pitch - min(4, self._pitch / 4))

    def badge(self, index: int) -> FRect:
        """The place of a Crown."""
        rect, slim = self.boss, self.boss.width > self.boss.height
        at = (rect.x + 74 + 17 * index, rect.centery) if slim else (rect.x + 2, rect.y + 18 + 28 * index)
        return FRect(0, 0, 32, 32).move_to(center=at)


def _count_width(mark: int) -> float:
    return widgets.pill_width(f"{max(mark, 10)}/{mark}") + 32


class DiceNews:
    """A note under the Boss that says why its dice have changed. It waits for a fight to end."""

    def __init__(self) -> None:
        self._told: tuple[int, bool] | None = None
        self._words, self._good, self._since = "", False, 0.0

    def draw(self, frame: Frame) -> None:
        dungeon = survey(frame.now)
        if frame.now.view.battle or dungeon.last_stand or not (marks := frame.now.survey(_boss_marks)):
            return
        state = dungeon.crowns, marks[1].met
        if self._told not in (None, state):
            assert self._told is not None
            self._words, self._good = _why_the_dice_changed(dungeon, *self._told)
            self._since = frame.clock
        self._told = state
        if self._words and frame.clock - self._since < _NEWS_SECONDS:
            at = frame.layout.corner.right, frame.layout.corner.bottom + _OVERHANG + 28
            widgets.pill(frame.canvas, self._words, at, GOOD if self._good else BAD, anchor="midright")


def _why_the_dice_changed(dungeon: QuestSurvey, crowns_before: int, met_before: bool) -> tuple[str, bool]:
    """The reason, and whether it is good news."""
    met, dice = dungeon.readiness().met, dungeon.boss_design().weakness.dice
    # Translators: a note under the Boss. {dice} is "1 die" or "3 dice".
    broken = _("Crown broken: {dice} fewer").format(dice=dice_text(dungeon.tuning.crown_dice))
    weakness = _("Weakness met: {dice} fewer") if met else _("Weakness no longer met: {dice} more")
    news = [broken] * (dungeon.crowns < crowns_before) + [weakness.format(dice=dice_text(dice))] * (met != met_before)
    return ". ".join(news), met or met == met_before


class Peril:
    def __init__(self) -> None:
        self._sticker = Sticker()
        self._news = DiceNews()

    def draw(self, frame: Frame, presses: StagePresses, portents: Portents) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        corner, dungeon, parts = layout.corner, survey(now), _Parts(layout, now)
        focus.cover(corner)
        focus.explain(corner, _("Doom rises each round. When the track is full, the party has lost."))
        looks = [("threats", parts.threats, presses.threats, _("The threats: cards that the dungeon will play."))]
        if dungeon.boss:
            words = _("{boss} rolls {dice}.").format(
                boss=printed.name(dungeon.boss_design()), dice=dice_text(now.survey(_dice))
            )
            looks.append(("boss", parts.boss, presses.boss, words))
        key = dungeon.doom, dungeon.threats, portents, now.survey(_coming), now.survey(_boss_marks)
        film = FRect(corner.topleft, (corner.width, corner.height + _OVERHANG))
        self._sticker.draw(canvas, film, key, partial(_paint, parts, now, portents))
        for name, rect, look, words in looks:
            focus.explain(place := rect.move(corner.topleft), words)
            if focus.add(Spot(name, place, look, "threats", pgettext("button", "Look"))):
                canvas.panel(place.inflate(8, 8), "none", 16, CREAM)
        notes = [(parts.pip(it.doom).inflate(16, 8), it.words) for it in portents.omens]
        if marks := now.survey(_boss_marks):
            notes.append((parts.count, progress_text(dungeon.boss_design().weakness, marks[1])))
        notes += [(parts.badge(index), words) for index, (_fate, words) in enumerate(portents.crowns)]
        for rect, words in notes:
            if words:
                focus.explain(rect.move(corner.topleft), words)
        tolling = math.sin(beat.progress * math.pi) if beat and isinstance(beat.event, DoomChanged) else 0
        bell, at = art.picture("icons/doom", canvas.px(40)), (corner.x + 30, corner.y + parts.threats.centery)
        canvas.blit(bell, at, zoom=1 + 1.5 * tolling, tilt=25 * tolling * math.sin(tolling * 12))
        self._news.draw(frame)


def threat_row(places: Places) -> Vector2:
    return Vector2(places.layout.corner.topright) + Vector2(-240, _ROW / 2)


def _dice(view: View) -> int:
    return QuestSurvey(view).boss_dice()


def _coming(view: View) -> CardId | None:
    return QuestSurvey(view).next_threat()


def _boss_marks(view: View) -> tuple[int, Readiness] | None:
    """The Boss's dice, and how far the party has come with its weakness."""
    dungeon = QuestSurvey(view)
    return (_dice(view), dungeon.readiness()) if dungeon.boss else None


def _paint(parts: _Parts, now: Snapshot, portents: Portents, canvas: Canvas) -> None:
    dungeon = survey(now)
    doom, track = dungeon.doom, dungeon.tuning.track
    canvas.panel(parts.panel, PANEL, 16, RAISED)
    words = _("Doom {n}/{most}").format(n=doom, most=track)
    canvas.text(words, (56, parts.threats.centery), BAD if doom > track * 2 / 3 else CREAM)
    for step in range(1, track + 1):
        pip = parts.pip(step)
        canvas.panel(pip, "#F0475A" if step <= doom else DEEP, min(6, pip.width / 3), width=0)
    for omen in reversed(portents.omens):
        canvas.blit(art.cutout(omen.picture, canvas.px(32)), parts.pip(omen.doom).center)
    pitch = parts.threats.width / dungeon.threat_capacity
    for index in range(dungeon.threat_capacity):
        place = parts.threats.move(index * pitch, 0).move_to(width=pitch - 3)
        card = dungeon.threats[index] if index < len(dungeon.threats) else None
        canvas.panel(place, DEEP if card is None else GOLD if card == now.survey(_coming) else PAPER, 8, INK, 2)
        if card:
            canvas.picture(art.card_art(card), place.center, round(pitch) - 6)
    if marks := now.survey(_boss_marks):
        _paint_count(canvas, parts.count, dungeon.boss_design().weakness, marks[1])
        _paint_boss(canvas, parts, art.card_art(dungeon.boss_design().id), marks[0], portents)


def _paint_count(canvas: Canvas, rect: FRect, weakness: Weakness, ready: Readiness) -> None:
    """Draw the count beside its mark: green once it is met, and red while it is over a limit."""
    canvas.panel(rect, GOOD if ready.met else BAD if weakness.at_most else CREAM, 16)
    canvas.blit(art.cutout(_MEASURE_ICONS[weakness.measure], canvas.px(30)), (rect.x + 24, rect.centery))
    room = rect.width - 50
    canvas.text(f"{ready.reached}/{ready.mark}", (rect.x + 42 + room / 2, rect.centery), INK, TEXT, "center", room)


def _paint_boss(canvas: Canvas, parts: _Parts, picture: str, dice: int, portents: Portents) -> None:
    rect = parts.boss
    slim = rect.width > rect.height
    canvas.panel(rect, MONSTER_RED, 16)
    canvas.picture(picture, (rect.x + 32, rect.centery) if slim else rect.center, 60 if slim else 94)
    at = (rect.right - 48, rect.centery) if slim else (rect.centerx, rect.bottom + 6)
    widgets.pill(canvas, str(dice), at, icon="icons/die")
    for index, (fate, _words) in enumerate(portents.crowns):
        place = parts.badge(index)
        if fate == "met":
            for side in (-1, 1):
                piece = broken_crown.half(canvas.px(28), side)
                canvas.blit(piece, place.move(3 * side, 0).center, tilt=-20 * side, opacity=0.55)
        else:
            canvas.blit(art.cutout("icons/crown", canvas.px(28)), place.center)
        if fate == "failed":
            canvas.blit(art.cutout("icons/lock", canvas.px(18)), place.move(4, 7).center)
