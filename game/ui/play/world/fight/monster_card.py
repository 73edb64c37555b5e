"""The monster's card, beside a fight."""

from pygame import FRect, Vector2

from game.rules.core.data import CardId
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.play.playback.snapshot import Snapshot


def draw(
    canvas: Canvas, side: FRect, shown: Snapshot, foe: CardId | None, clock: float, floor: float, hidden: bool
) -> FRect | None:
    """Draw the card of `foe` or the Boss, or else of each monster in turn, above `floor`, where buttons start.

    Hidden, it can still be pointed at.
    """
    assert shown.view.battle is not None
    if not (foes := shown.view.battle.foes):
        return None
    candidates = [it for it in foes if it == foe] or [it for it in foes if shown.view.monster(it).boss] or foes
    design = shown.design(candidates[int(clock / 4) % len(candidates)])
    for joke, picture in ((True, 170), (False, 170), (False, 96)):
        face = cards.face(design, canvas.scale, joke, picture)
        if side.y + face.height / canvas.scale - 2 * cards.MARGIN < floor:
            break
    at = side.centerx, side.y - cards.MARGIN
    return (
        FRect((0, 0), Vector2(face.size) / canvas.scale).move_to(midtop=at)
        if hidden
        else canvas.blit(face, at, "midtop")
    )
