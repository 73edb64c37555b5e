"""Makes the pictures that are likely to be needed next, a little in each frame."""

import time
from collections.abc import Iterator

from game.rules.core.actions import Play
from game.ui.paint import art, cards, standees
from game.ui.paint.canvas import Canvas
from game.ui.play.overlays.sheets import hero_sheet
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.fight.arena import BOSS_FIGURE, FIGURE
from game.ui.play.world.stage import Stage


class LookAhead:
    def __init__(self, director: Director, stage: Stage) -> None:
        self._director, self._stage = director, stage
        self._seen: object = None
        self._making: Iterator[object] = iter(())

    def work(self, canvas: Canvas, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        if self._seen != (seen := (self._director.now, self._director.thinker, canvas.scale)):
            self._seen, self._making = seen, self.pictures(canvas)
        while time.perf_counter() < deadline and next(self._making, None):
            pass

    def pictures(self, canvas: Canvas) -> Iterator[object]:
        """Make each picture in turn, the most pressing first. Asking for one also keeps it in the store."""
        director = self._director
        now, thinker, beat = director.now, director.thinker, director.playback.beat
        if thinker and isinstance(thinker.action, Play):
            yield moments.held_face(canvas, now.view.card(thinker.action.card))
        yield from _cast(canvas, beat.after if beat else now)
        yield from self._stage.pictures(canvas, now)
        if now.deciding:
            for card in now.view.heroes[now.seat].hand * now.hand_is_open:
                yield cards.face(now.view.card(card), canvas.scale)
                yield moments.held_face(canvas, now.view.card(card))
            yield from hero_sheet.pictures(canvas, now, now.seat)


def _cast(canvas: Canvas, now: Snapshot) -> Iterator[object]:
    size = canvas.px(FIGURE)
    for seat in range(len(now.players)):
        yield art.cutout(now.hero_art(seat), size)
        yield standees.standee(now.hero_art(seat), now.palette[seat], size, now.kit(seat))
        yield moments.face(canvas, now, seat)
    for monster in now.view.monsters:
        tall = canvas.px(BOSS_FIGURE) if monster.boss else size
        yield art.cutout(now.monster_art(monster.card), tall)
        yield standees.standee(now.monster_art(monster.card), now.base_colour(monster), tall, standees.BARE)
