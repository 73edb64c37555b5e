"""The moment in which one of the Boss's Crowns breaks, and the Boss has its say."""

import math
from dataclasses import replace

from pygame import Vector2

from game.rules.core.data import CardId
from game.text import printed
from game.text.cards.bosses import dice_text
from game.text.language import _
from game.ui.paint import art, broken_crown, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import overshoot, phase, slow_down
from game.ui.paint.theme import GOLD
from game.ui.play.playback.beats import Beat, Cue
from game.ui.play.world import moments
from game.ui.play.world.frame import Moment
from game.ui.play.world.layout import Layout
from game.ui.play.world.quest.survey import survey

_SNAPS, _SPEAKS, _SECONDS = 0.8, 2.3, 4.3
CUE = Cue(_SECONDS, "heave", _SNAPS / _SECONDS, "hit")
_GLOOM = 0.85
RAYS = 720


def moment(layout: Layout, beat: Beat, boss: CardId) -> Moment:
    if beat.elapsed > _SPEAKS:
        line = printed.said_of_a_crown(survey(beat.after).boss_design(), survey(beat.after).crowns)
        speech = moments.speech(layout, replace(beat, elapsed=beat.elapsed - _SPEAKS), boss, line)
        return speech._replace(gloom=_GLOOM)
    return Moment(_GLOOM * phase(beat.elapsed, 0, 0.15), lambda canvas: _draw(canvas, layout, beat))


def _draw(canvas: Canvas, layout: Layout, beat: Beat) -> None:
    middle, age, size = Vector2(layout.stage.center) - (0, 90), beat.elapsed - _SNAPS, canvas.px(art.FIGURE)
    if age < 0:  # It is pulled from the Boss's corner, and shakes.
        come, strain = phase(beat.elapsed, 0, 0.35), phase(beat.elapsed, 0.3, _SNAPS)
        at = Vector2(layout.corner.midright).lerp(middle, slow_down(come)) + Vector2(
            12 * strain * math.sin(age * 70), 0
        )
        canvas.blit(art.cutout("icons/crown", size), at, zoom=overshoot(come))
        return
    apart = slow_down(phase(age, 0, 0.5))
    canvas.blit(sunburst.still(GOLD, canvas.px(RAYS)), middle)
    for side in (-1, 1):
        canvas.blit(broken_crown.half(size, side), middle + Vector2(90 * side, 20) * apart, tilt=-22 * side * apart)
    lost = survey(beat.before).boss_dice() - survey(beat.after).boss_dice()
    aside = _("The Boss loses {dice}.").format(dice=dice_text(lost)) if lost > 0 else ""
    moments.shout(canvas, moments.last_lines(layout), age, _("A Crown breaks!"), GOLD, aside)
