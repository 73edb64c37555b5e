"""The Boss's fall: three blows, a wobble, a collapse and a fountain of gold."""

import math
from random import Random

from pygame import Surface, Vector2, transform

from game.rules.core.data import CardId
from game.text.language import _
from game.ui.paint import art, standees, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, bounce, overshoot, phase, slow_down, smooth
from game.ui.paint.theme import GOLD, SHOUT, WHITE
from game.ui.play.playback.beats import BOSS_BEATEN
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Piece
from game.ui.play.world.pieces import Stance

_BLOWS = (0.08, 0.18, BOSS_BEATEN)
_TOPPLES, _CRASHES, _RESTS = 0.5, 0.6, 0.68
"""How far through the beat each thing happens."""
_LOOT = ("coin", "coin", "coin", "chest", "sparkle", "coin", "heart", "sparkle")
_PIECES = 56
_FLATTENED = 0.62


def draw(canvas: Canvas, shown: Snapshot, stances: dict[Piece, Stance], boss: CardId, progress: float) -> None:
    assert shown.view.battle is not None
    (feet, size), champion = stances[boss], shown.view.battle.fighter
    home, glory = stances[champion].feet, slow_down(phase(progress, _CRASHES, 0.8))
    podium = home.lerp((canvas.rect.centerx - 120, home.y), smooth(phase(progress, _CRASHES, 0.75)))
    if glory:
        sunburst.draw_turning(canvas, GOLD, podium - (0, 170), 900 * glory, 60 * progress, 2)
    _draw_boss(canvas, shown.monster_art(boss), feet, size, progress)
    for seat in reversed(shown.view.battle.heroes):
        at, tilt = stances[seat].feet, 0.0
        if seat == champion:
            at, tilt = _strike(podium, feet - (size * 0.5, 0), progress)
        at = at - (0, 50 * abs(math.sin(progress * 34 + seat)) * glory)
        standees.draw(
            canvas, shown.hero_art(seat), shown.palette[seat], at, stances[seat].size, kit=shown.kit(seat), tilt=tilt
        )
    if flown := phase(progress, BOSS_BEATEN, 0.78):  # The crown flies from the Boss's head to the champion's.
        head = podium - (0, stances[champion].size * 1.1 + 50 * abs(math.sin(progress * 34 + champion)) * glory)
        way = (feet - (0, size)).lerp(head, smooth(flown)) - (0, 220 * arch(flown))
        canvas.blit(art.cutout("icons/crown", canvas.px(170)), way, tilt=1080 * slow_down(flown) % 360)
    _draw_fountain(canvas, feet + Vector2(size * 0.2, -size * 0.1), phase(progress, _CRASHES, 1.05))
    if shouted := phase(progress, _RESTS, _RESTS + 0.08):
        words = canvas.lettering(_("The Boss falls!"), SHOUT, GOLD)
        canvas.blit(words, (canvas.rect.centerx + 370, max(home.y - 400, 260)), zoom=overshoot(shouted))


def _strike(home: Vector2, target: Vector2, progress: float) -> tuple[Vector2, float]:
    """The champion's feet and tilt: two quick blows, and a great leap for the third."""
    for start, lands, height in zip((0, 0.12, 0.23), _BLOWS, (40, 70, 300), strict=True):
        if start <= progress < lands + 0.04:
            way = phase(progress, start, lands) ** 2 - smooth(phase(progress, lands, lands + 0.04))
            leap = height * arch(phase(progress, start, lands))
            return home.lerp(target, max(0, way)) - (0, leap), -360 * phase(progress, start, lands) % 360 * (
                height > 100
            )
    return home, 0


def _draw_boss(canvas: Canvas, picture: str, feet: Vector2, size: float, progress: float) -> None:
    hurt = max(arch(phase(progress, blow, blow + 0.05)) for blow in _BLOWS)
    dizzy, fallen = phase(progress, BOSS_BEATEN, _TOPPLES), bounce(phase(progress, _TOPPLES, _RESTS))
    tilt = -10 * hurt + 16 * math.sin(dizzy * 4 * math.pi) * dizzy
    figure = art.cutout(picture, canvas.px(size))
    height = size * (1 - _FLATTENED * fallen)
    middle = feet + Vector2(30 * hurt, size * 0.05) + Vector2(0, -height / 2).rotate(-tilt)
    canvas.blit(flattened(art.silhouette(figure, WHITE) if hurt > 0.8 else figure, fallen), middle, tilt=round(tilt, 1))
    for star in range(5 * (progress > BOSS_BEATEN)):
        orbit = Vector2(130, 0).rotate(progress * 1500 + 72 * star).elementwise() * Vector2(1, 0.3)
        canvas.picture("icons/sparkle", middle - (0, height / 2 + 20) + orbit, 64)


def flattened(figure: Surface, share: float) -> Surface:
    """A figure that has been squashed, wholly or by this share."""
    size = figure.width * (1 + 0.25 * share), figure.height * (1 - _FLATTENED * share)
    return transform.smoothscale(figure, size) if share else figure


def _draw_fountain(canvas: Canvas, source: Vector2, progress: float) -> None:
    rng = Random(_PIECES)
    for index in range(_PIECES * bool(progress)):
        start, speed = rng.uniform(0, 0.5), Vector2(rng.uniform(-1500, 450), -rng.uniform(1900, 3100))
        if 0 < (age := phase(progress, start, start + 0.5)) < 1:
            at = source + speed * age + Vector2(0, 3300 * age**2)
            canvas.blit(art.cutout(f"icons/{_LOOT[index % len(_LOOT)]}", canvas.px(56 + 14 * (index % 3))), at)
