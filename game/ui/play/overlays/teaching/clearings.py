"""Where a tip may lie: the parts of the two side columns that hide nothing."""

from collections.abc import Sequence

from pygame import FRect

from game.text.play.decisions import is_duel
from game.ui.play.overlays.teaching import subjects
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.frame import Frame, Piece
from game.ui.play.world.pieces import Stance
from game.ui.play.world.places import Places

_GAP = 12
_PIECE = 150
_WIDE = 520
"""The width of a tip on a board that has no room for a tall one."""
_ABOVE_BUTTONS = 58
"""The room that is left for the reminder to hurry."""
_SIGN = 0.3
"""The share of a place's breadth that its sign, its piece or its price takes."""


def find(frame: Frame, places: Places, idea: str | None, buttons: FRect, previews: Sequence[FRect]) -> list[FRect]:
    """The free areas, best first. Those that cover an onlooker, or the rim of a place on offer, come last."""
    layout, now = frame.layout, frame.now
    columns = [
        layout.aside.move_to(height=layout.side.height),
        layout.aside.move_to(height=layout.side.height, right=layout.side.right),
    ]
    taken = [
        *frame.corners,
        buttons.inflate(0, 2 * _ABOVE_BUTTONS),
        *previews,
        *(spot.rect for spot in frame.focus.spots if not _is_a_place(spot.key)),
    ]
    if places.fight.in_view:
        taken += map(_figure, _fighters(places))
        onlookers = Arena(layout.stage).heroes(len(now.players) + 1) if _is_a_last_stand(now) else []
        return _gaps(columns, [*taken, *map(_figure, onlookers)]) + _gaps(columns, taken)
    taken += [
        FRect(0, 0, _PIECE, _PIECE).move_to(center=at)
        for piece in _pieces(frame, idea)
        if (at := places.stage.locate(piece))
    ]
    taken += map(places.stage.area, places.stage.pinned(now))
    offered = [places.stage.area(at) for at in now.destinations] if now.deciding else []
    left = FRect(layout.aside.topleft, (_WIDE, layout.stage.bottom - layout.aside.y))
    wide = [left, left.move_to(right=layout.side.right)]
    signs = [area.scale_by(_SIGN) for area in offered]
    prices = [area.scale_by(_SIGN).move_to(bottomleft=area.bottomleft) for area in offered]
    return _gaps(columns, [*taken, *offered]) + _gaps(columns + wide, [*taken, *signs, *prices])


def _is_a_last_stand(now: Snapshot) -> bool:
    return is_duel(now.view) or (now.view.cooperative and now.view.battle is not None and now.view.battle.boss)


def _is_a_place(key: object) -> bool:
    return isinstance(key, tuple) and key[0] == "room"


def _pieces(frame: Frame, idea: str | None) -> list[Piece]:
    """The pieces on the board that a tip is about."""
    view = frame.now.view
    monsters = [
        it.card for it in view.monsters if idea in subjects.OF_ROAMING and (it.hunter or idea not in subjects.HUNTERS)
    ]
    return [view.active, *monsters]


def _fighters(places: Places) -> list[Stance]:
    arena, battle = Arena(places.layout.stage), places.fight.shown.view.battle if places.fight.shown else None
    return [*arena.heroes(len(battle.heroes)), *arena.monsters(len(battle.foes), battle.boss)] if battle else []


def _figure(stance: Stance) -> FRect:
    return FRect(0, 0, stance.size * 0.9, stance.size * 1.1).move_to(center=stance.feet - (0, stance.size * 0.4))


def _gaps(columns: Sequence[FRect], taken: Sequence[FRect]) -> list[FRect]:
    gaps = []
    for column in columns:
        top = column.y
        for rect in sorted(filter(column.colliderect, taken), key=lambda rect: rect.y):
            gaps.append(column.move_to(y=top, height=rect.y - _GAP - top))
            top = max(top, rect.bottom + _GAP)
        gaps.append(column.move_to(y=top, height=column.bottom - top))
    return [gap for gap in gaps if gap.height > 0]
