"""The window in which rivals may interfere: its clock, and who has answered."""

from pygame import FRect

from game.rules.fight.stand import DiceLie
from game.table.sitting import Sitting
from game.text.language import _
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, DEEP, GOLD, NAME, PANEL, TEXT
from game.ui.play.playback.snapshot import Snapshot


def draw(canvas: Canvas, stage: FRect, now: Snapshot, sitting: Sitting, waits: bool) -> None:
    """Draw the window. `waits` is whether the clock is stopped for someone who is reading."""
    assert now.view.battle is not None
    panel = FRect(0, 0, 348, 150).move_to(midbottom=(stage.centerx, stage.centery - 206))
    canvas.panel(panel, PANEL, 18, GOLD)
    rolled = isinstance(now.view.step, DiceLie)
    title = (
        _("Change a die?") if rolled else _("Last chance!") if sitting.clock.claimed_by is None else _("Interfering!")
    )
    left, allowed, row = sitting.countdown, sitting.table_settings.last_chance, panel.y + 64
    canvas.text(title, (panel.centerx, panel.y + 27), GOLD, NAME, "center")
    if left is not None and allowed and not waits:
        track = FRect(panel.x + 18, row - 11, panel.width - 110, 22)
        canvas.fill(track, DEEP)
        canvas.fill(FRect(track.topleft, (track.width * left / allowed, track.height)), GOLD)
        canvas.text(f"{left:.1f}", (panel.right - 18, row), CREAM, NAME, "midright")
    else:
        words = _("Take your time") if sitting.clock.claimed_by is None else now.names.hero(sitting.clock.claimed_by)
        canvas.text(words, (panel.centerx, row - 3), CREAM, TEXT, "center")
    rivals = [seat for seat, hero in enumerate(now.view.heroes) if hero.alive and seat != now.view.battle.fighter]
    if isinstance(step := now.view.step, DiceLie):  # The fighter is asked too, and those out of reach are not.
        rivals = sorted({*step.passed, *now.view.waiting})
    for place, seat in enumerate(rivals):
        x, y = panel.centerx + (place - (len(rivals) - 1) / 2) * min(64, 320 / len(rivals)), panel.bottom - 38
        canvas.blit(art.portrait(now.players[seat].portrait, canvas.px(54), now.colour(seat)), (x - 4, y))
        state = "bolt" if seat == sitting.clock.claimed_by else "hourglass" if seat in now.view.waiting else "check"
        canvas.blit(art.cutout(f"icons/{state}", canvas.px(28)), (x + 16, y + 14))
