"""Puts the narrator's lesson on the screen, with whatever a chapter of the tour points out."""

from collections.abc import Sequence

from pygame import FRect

from game.table.sitting import Sitting
from game.ui.play.overlays.teaching import clearings, props, subjects
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback.beats import BOSS_FALLS
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places


class LessonView:
    def __init__(self, teacher: Teacher, sitting: Sitting) -> None:
        self._narrator, self._guide = teacher.narrator, teacher.guide
        self._sitting = sitting

    @property
    def captioned(self) -> bool:
        """Whether a caption has the hand's place."""
        return self._narrator.lesson is not None and not self._sitting.people

    @property
    def has_a_tip(self) -> bool:
        return self._narrator.lesson is not None and self._narrator.in_sight and not self.captioned

    def draw_under(self, frame: Frame, places: Places, buttons: FRect, previews: Sequence[FRect], veiled: bool) -> None:
        """Draw the tour's rings, and a tip. They give way to a moment under which the table is `veiled`."""
        narrator, chapter, beat = self._narrator, self._guide.chapter, frame.beat
        if chapter and not veiled:
            props.draw_rings(frame.canvas, places, frame.now, chapter, frame.clock)
        if narrator.lesson is None or self.captioned:
            return
        areas = []
        if subjects.is_in_view(narrator.idea, places.fight.in_view) and not (
            veiled or (beat and (beat.is_a_roll or beat.cue is BOSS_FALLS))
        ):
            areas = clearings.find(frame, places, narrator.idea, buttons, previews)
            areas += [frame.layout.aside] * bool(chapter)  # A task cannot wait for room.
        narrator.draw_tip(frame.canvas, areas)

    def draw_over(self, frame: Frame, places: Places) -> None:
        """Draw a caption, and the cards that a chapter names."""
        canvas, layout, chapter = frame.canvas, frame.layout, self._guide.chapter
        if self.captioned:
            self._narrator.draw_caption(canvas, layout, self._guide.progress)
            if chapter and chapter.cards:
                column = layout.aside.union(layout.minimap) if places.fight.in_view else layout.aside
                props.draw_cards(canvas, column, frame.now, chapter)
