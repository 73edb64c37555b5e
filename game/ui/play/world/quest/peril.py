"""Co-op's Doom track, Boss and threat row."""

import math

from pygame import FRect, Vector2

from game.rules.core.data import CardId
from game.rules.quest.events import DoomChanged
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View
from game.text.cards.bosses import dice_text
from game.text.language import _
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, DEEP, GOLD, INK, MONSTER_RED, NAME, PANEL, PAPER, RAISED
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import StagePresses
from game.ui.play.world.places import Places
from game.ui.play.world.quest.survey import survey

_PLACE, _PLACES = 46, 238
"""The width of a place in the threat row, and the most for them all, which leaves the Doom track its room."""
_THREATS_LABEL = 138
_DOOM_LABEL = 236
_BOSS = 300


def draw(canvas: Canvas, focus: Focus, strip: FRect, now: Snapshot, beat: Beat | None, presses: StagePresses) -> None:
    row = FRect(0, strip.y, _THREATS_LABEL + 16 + _pitch(now) * survey(now).threat_capacity, strip.height)
    row.right = strip.right
    boss = FRect(0, strip.y, _BOSS, strip.height).move_to(right=row.x - 12) if survey(now).boss else None
    focus.cover(strip)
    _track(canvas, FRect(strip.x, strip.y, (boss or row).x - 12 - strip.x, strip.height), now, beat)
    for key, rect, look, paint in (("boss", boss, presses.boss, _boss), ("threats", row, presses.threats, _threats)):
        if rect:
            if focus.add(Spot(key, rect, look, "threats", _("Look"))):
                widgets.halo(canvas, rect)
            paint(canvas, rect, now)


def _pitch(now: Snapshot) -> int:
    return min(_PLACE, _PLACES // survey(now).threat_capacity)


def _boss(canvas: Canvas, rect: FRect, now: Snapshot) -> None:
    """Draw the Boss with its dice, its whole Crowns, and whether its weakness is met."""
    dungeon = survey(now)
    canvas.panel(rect, PANEL, edge=MONSTER_RED, width=3)
    canvas.blit(art.cutout(art.card_art(dungeon.boss_design().id), canvas.px(76)), (rect.x + 40, rect.centery + 4))
    canvas.text(dice_text(now.survey(_boss_dice)), (rect.x + 84, rect.centery), CREAM, NAME)
    marks = ["crown"] * dungeon.crowns + ["check"] * dungeon.readiness().met
    for place, mark in enumerate(reversed(marks)):
        canvas.picture(f"icons/{mark}", (rect.right - 26 - 34 * place, rect.centery), 34)


def _boss_dice(view: View) -> int:
    return QuestSurvey(view).boss_dice()


def threat_row(places: Places) -> Vector2:
    return Vector2(places.layout.peril.midright) - (120, 0)


def _track(canvas: Canvas, rect: FRect, now: Snapshot, beat: Beat | None) -> None:
    doom, track = survey(now).doom, survey(now).tuning.track
    canvas.panel(rect, PANEL, edge=RAISED, width=3)
    tolling = math.sin(beat.progress * math.pi) if beat and isinstance(beat.event, DoomChanged) else 0
    bell = art.picture("icons/doom", canvas.px(40))
    canvas.blit(bell, (rect.x + 28, rect.centery), zoom=1 + tolling, tilt=25 * tolling * math.sin(tolling * 12))
    words = _("Doom {n}/{most}").format(n=doom, most=track)
    canvas.text(words, (rect.x + 54, rect.centery), BAD if doom > track * 2 / 3 else CREAM, NAME)
    pitch = (rect.width - _DOOM_LABEL - 14) / track
    pips = [FRect(rect.x + _DOOM_LABEL + pip * pitch, rect.y + 12, pitch - 3, rect.height - 24) for pip in range(track)]
    for index, pip in enumerate(pips):
        canvas.panel(pip, "#E8434F" if index < doom else DEEP, 4, width=0)
    for mark in survey(now).hunters_to_wake:
        canvas.blit(art.cutout("icons/hunter", canvas.px(32)), pips[max(0, mark - 1)].center)


def _next_threat(view: View) -> CardId | None:
    return QuestSurvey(view).next_threat()


def _threats(canvas: Canvas, rect: FRect, now: Snapshot) -> None:
    threats, coming = survey(now).threats, now.survey(_next_threat)
    canvas.panel(rect, PANEL, edge=MONSTER_RED if len(threats) >= survey(now).threat_capacity else RAISED, width=3)
    canvas.text(_("Threats"), (rect.x + 14, rect.centery), CREAM, NAME)
    pitch = _pitch(now)
    for index in range(survey(now).threat_capacity):
        place = FRect(rect.x + _THREATS_LABEL + 10 + index * pitch, rect.y + 5, pitch - 4, rect.height - 10)
        card = threats[index] if index < len(threats) else None
        canvas.panel(place, DEEP if card is None else GOLD if card == coming else PAPER, 8, INK, 2)
        if card:
            canvas.picture(art.card_art(card), place.center, pitch - 8)
