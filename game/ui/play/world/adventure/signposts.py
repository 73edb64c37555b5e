"""What to do next (A4): its line over the screen, and its pins on the map."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.rules.quest.adventure.design import Site
from game.rules.quest.dungeon.floor import ENTRANCE
from game.table.questions import boss_prospects
from game.text.cards.bosses import weakness_text
from game.text.cards.modifiers import sentence
from game.text.language import _
from game.text.play.adventures import guidance_text
from game.text.play.readiness import remedy_text
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import oval, path, polygon
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import CREAM, DEEP, GOLD, NAME, TEXT
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.adventure.prop_art import figure
from game.ui.play.world.adventure.sights import drawing, sights
from game.ui.play.world.frame import Frame
from game.ui.play.world.quest.camera import ROAMING, Camera
from game.ui.play.world.quest.survey import survey

PIN = "props/marker"
_NEAR, _FAR = 76, 52
"""A pin's size from close by, and in the view of the whole dungeon."""
_POINTER = 128
_BUTTONS_FROM = 0.55
"""How far down the stage the buttons beside it may begin."""


def goals(now: Snapshot) -> list[Site]:
    """The places to go to. One whose lever is held needs nobody else."""
    found = sights(now)
    held = {it.at for it in found.props.values() if it.status == "held"}
    if _too_soon(now):
        return []
    return [at for at in found.guidance(now.subject).marks if at not in held]


def _too_soon(now: Snapshot) -> str:
    """What to do instead, if only the Boss is left and the party is not ready for it."""
    if sights(now).guidance(now.subject).objective or survey(now).last_stand:
        return ""
    prospects = boss_prospects.of(now, now.subject)
    if prospects is None or prospects.is_time:
        return ""
    remedy, dungeon = prospects.remedy[0], survey(now)
    advice = remedy_text(remedy, now.names)
    if remedy.kind == "weakness":
        return f"{sentence(advice)} {weakness_text(dungeon.boss_design().weakness, dungeon.readiness().mark)}"
    return advice


class Headline:
    def __init__(self) -> None:
        self._sticker = Sticker()
        self._said: tuple[Snapshot | None, str] = None, ""

    def draw(self, frame: Frame) -> None:
        now, area = frame.now, frame.layout.headline
        if self._said[0] is not now:
            self._said = now, _too_soon(now) or guidance_text(sights(now).guidance(now.subject))
        words = self._said[1]
        style = NAME if lettering.width_of(words, NAME) + 80 <= area.width else TEXT
        rect = area.move_to(width=min(area.width, round(lettering.width_of(words, style)) + 80), centerx=area.centerx)
        self._sticker.draw(frame.canvas, rect, words, partial(_paint_headline, words))
        frame.focus.explain(rect, _("What to do next. Its places have pins on the map."))


def _paint_headline(words: str, canvas: Canvas) -> None:
    rect = canvas.rect
    canvas.panel(rect, DEEP, 18, GOLD, 2)
    canvas.picture(PIN, (30, rect.centery), 32)
    canvas.text(words, (54, rect.centery), GOLD, NAME, width=rect.width - 72)


def draw_pins(canvas: Canvas, camera: Camera, now: Snapshot, clock: float) -> None:
    """Draw a pin in each place to go to, or at the stage's edge a pointer to one that is out of sight."""
    stage, size = camera.stage, _NEAR if camera.zoom >= ROAMING else _FAR
    sight = stage.inflate(2 * stage.x, 0)
    for at in goals(now):
        room = camera.room_on_screen(at)
        if sight.collidepoint(room.center):
            across = 0.82 if at == ENTRANCE else 0.18  # It stands clear of the doors, and of the Entrance's crown.
            tip = Vector2(room.x + across * room.width, max(room.y + 0.28 * room.height, stage.y + size + 20))
            canvas.blit(figure(PIN, canvas.px(size)), tip - (0, 5 + 5 * math.sin(clock * 3)), "midbottom")
            continue
        # It lies in line with a corner, where no piece stands.
        disc = FRect(0, 0, _POINTER, _POINTER).move_to(center=room.topleft).clamp(sight.inflate(-24, 0))
        if disc.right > stage.right:
            disc.bottom = min(disc.bottom, stage.y + _BUTTONS_FROM * stage.height)
        heading = Vector2(1, 0).angle_to(Vector2(room.center) - disc.center)
        canvas.shape(_pointer(15 * round(heading / 15)), (_POINTER, _POINTER), disc.center)
        canvas.blit(figure(_emblem(now, at), canvas.px(54)), disc.center)


def _emblem(now: Snapshot, at: Site) -> str:
    there = sights(now).props_at(at)
    return drawing(there[0].prop) if there else "icons/exit" if sights(now).load_of(now.subject) else "icons/crown"


def _pointer(heading: int) -> str:
    arrow = path(polygon([(90, 36), (125, 64), (90, 92)]), CREAM, width=5) + path(oval(64, 64, 38), GOLD)
    return f'<g transform="rotate({heading} 64 64)">{arrow}{path(oval(64, 64, 31), DEEP, width=0)}</g>'
