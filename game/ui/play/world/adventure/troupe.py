"""An adventure's pieces. Props stand in the crowd as pawns do, so that none is hidden, and idols are carried."""

import math
from collections.abc import Mapping

from pygame import Vector2

from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import HeroMoved
from game.rules.quest.adventure import events as ev
from game.rules.quest.adventure.design import FOES
from game.rules.quest.adventure.survey import PropSight
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, overshoot, phase, smooth
from game.ui.paint.theme import BAD, GOLD, GOOD
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.adventure import prop_art
from game.ui.play.world.adventure.prop_art import PropPose
from game.ui.play.world.adventure.sights import badges, sights, standing
from game.ui.play.world.frame import Piece
from game.ui.play.world.pieces import Ground, Pieces, Stance

_PROP = "prop:"
_ALOFT, _BORNE = Vector2(-0.3, -0.8), 0.66
"""Where a carried idol is from its bearer's feet, and its size, as shares of theirs."""
_THROWN = (ev.LoadTaken, ev.LoadHandedOn, ev.LoadDropped)


def piece_of(prop: str) -> Piece:
    return _PROP + prop


class Troupe(Pieces):
    def __init__(self, ground: Ground) -> None:
        super().__init__(ground)
        self._last: dict[str, Stance] = {}
        self._left: dict[str, Stance] = {}
        """Where each prop was in the last frame, and where it was as the beat began."""

    def update(
        self, seconds: float, now: Snapshot, beat: Beat | None, wrapping: Mapping[Position, Position] | None = None
    ) -> None:
        if beat is not self._beat:
            self._left = dict(self._last)
        super().update(seconds, now, beat, wrapping)
        self._last |= {name: stance for name, it in sights(now).props.items() if (stance := self._stance_of(it))}

    def middle(self, piece: Piece) -> Vector2 | None:
        """A prop that has gone is still found where it last was."""
        if isinstance(piece, str) and piece.startswith(_PROP) and (last := self._last.get(piece.removeprefix(_PROP))):
            return last.feet - (0, last.size * 0.45)
        return super().middle(piece)

    def _stance_of(self, sight: PropSight) -> Stance | None:
        if (piece := piece_of(sight.prop.id)) in self._feet:
            return Stance(self._feet[piece], self._stances[piece].size)
        if sight.bearer is not None and sight.bearer in self._feet:
            size = self._stances[sight.bearer].size
            return Stance(self._feet[sight.bearer] + _ALOFT * size, size * _BORNE)
        return None

    def _others(self, now: Snapshot, beat: Beat | None) -> dict[Piece, Position]:
        """A captive waits until their guide has gone through the door, and then follows."""
        step = beat.event if beat and isinstance(beat.event, HeroMoved) else None
        return {piece_of(it.prop.id): step.start if step and it.bearer == step.seat else it.at for it in standing(now)}

    def _journey(self, beat: Beat | None) -> tuple[Piece | None, tuple[Position, ...]]:
        if beat and isinstance(event := beat.event, ev.LoadCarried):
            return piece_of(event.prop), (event.start, event.end)
        return super()._journey(beat)

    def _badge(self, now: Snapshot, monster: CardId) -> str:
        return badges(now).get(monster) or super()._badge(now, monster)

    def _draw_piece(
        self, lens: Canvas, now: Snapshot, piece: Piece, stance: Stance, tilt: float, growth: float, clock: float
    ) -> None:
        beat = self._beat
        if isinstance(piece, str) and piece.startswith(_PROP):
            sight = sights(now).props[piece.removeprefix(_PROP)]
            self._draw_prop(lens, now, sight, PropPose(*stance, tilt=tilt), clock)
            return
        if beat and isinstance(beat.event, ev.FoeDismissed) and beat.event.monster == piece:
            gone = phase(beat.progress, 0.4, 1)
            tilt, growth = 360 * gone**2, 1 - gone
        elif beat and isinstance(beat.event, ev.HeroSoaked) and beat.event.seat == piece:
            tilt = 14 * math.sin(beat.progress * 20) * (1 - beat.progress)
        super()._draw_piece(lens, now, piece, stance, tilt, growth, clock)
        if isinstance(piece, int):
            self._draw_load(lens, now, piece, stance, tilt, clock)

    def _draw_load(self, lens: Canvas, now: Snapshot, seat: Seat, bearer: Stance, tilt: float, clock: float) -> None:
        if (load := sights(now).load_of(seat)) and load.kind == "idol":
            feet = bearer.feet + _ALOFT.rotate(-tilt) * bearer.size + (2 * math.sin(clock * 3), 0)
            self._draw_prop(lens, now, load, PropPose(feet, bearer.size * _BORNE, tilt=tilt), clock)

    def _draw_prop(self, lens: Canvas, now: Snapshot, sight: PropSight, pose: PropPose, clock: float) -> None:
        caught = sights(now).is_caught(sight)
        pose = pose._replace(worked=float(sights(now).is_worked(sight)))
        if sight.kind not in FOES and (sight.bearer is None or sight.kind == "captive"):
            colour = GOOD if pose.worked and sight.kind != "captive" else GOLD
            colour = BAD if caught else colour if sight.bearer is None else now.colour(sight.bearer)
            prop_art.draw_plinth(lens, pose.feet, pose.size, colour)
        if sight.kind == "captive":  # They fidget, and tremble when caught.
            shift = Vector2(3 * math.sin(clock * 31), 0) if caught else Vector2(0, -2 - 2 * math.sin(clock * 5))
            pose = pose._replace(feet=pose.feet + shift)
        if (beat := self._beat) and getattr(beat.event, "prop", None) == sight.prop.id:
            pose = self._acted(beat, sight, pose)
        prop_art.draw(lens, sight.prop, pose, clock)
        if caught:
            lens.blit(art.cutout("icons/doom", lens.px(40)), pose.feet + Vector2(0.36, -0.86) * pose.size)

    def _acted(self, beat: Beat, sight: PropSight, pose: PropPose) -> PropPose:
        """A prop's pose during an event of its own."""
        event, progress, left = beat.event, beat.progress, self._left.get(sight.prop.id)
        hops = Vector2(0, -0.2 * pose.size * arch(progress * 3 % 1))
        match event:
            case ev.LeverHeld():
                return pose._replace(worked=overshoot(phase(progress, 0.15, 0.7)))
            case ev.LeverReleased():
                return pose._replace(worked=1 - overshoot(progress))
            case ev.LoadTaken(first=True) if sight.kind == "captive":
                rattle = 6 * math.sin(progress * 50) * (progress < 0.3)
                return pose._replace(
                    feet=pose.feet + hops * (progress > 2 / 3), worked=phase(progress, 0.3, 0.7), tilt=rattle
                )
            case _ if isinstance(event, _THROWN) and sight.kind == "idol" and left:
                strain = 0.35 * isinstance(event, ev.LoadTaken)
                flown = smooth(phase(progress, strain, 0.85))
                feet = self._ground.place(left.feet).lerp(pose.feet, flown) - (0, 70 * arch(flown))
                wobble = 9 * math.sin(progress * 36) * (1 - flown)
                return PropPose(feet, left.size if flown < 0.5 else pose.size, tilt=wobble)
            case ev.CaptiveCaught():
                return pose._replace(tilt=12 * math.sin(progress * 40))
            case ev.LoadTaken() | ev.LoadDelivered() | ev.ShrinePaid():
                return pose._replace(feet=pose.feet + hops)
        return pose
