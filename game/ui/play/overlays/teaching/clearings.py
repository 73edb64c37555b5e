"""Where a tip may lie: the parts of the two side columns that hide nothing."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.ui.play.overlays.teaching import subjects
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.frame import Frame, Piece
from game.ui.play.world.places import Places

_GAP = 12
_PIECE = 150
_ABOVE_BUTTONS = 58
"""The room that is left for the reminder to hurry."""
_SIGN = 0.3
"""The share of a place's breadth that its sign or its piece takes."""


def find(frame: Frame, places: Places, idea: str | None, buttons: FRect) -> list[FRect]:
    """The free areas, best first. Those that cover the rim of a place on offer come last."""
    layout, now = frame.layout, frame.now
    columns = [
        layout.aside.move_to(height=layout.side.height),
        layout.aside.move_to(height=layout.side.height, right=layout.side.right),
    ]
    taken = [
        buttons.inflate(0, 2 * _ABOVE_BUTTONS),
        *(spot.rect for spot in frame.focus.spots if not _is_a_place(spot.key)),
    ]
    if places.fight.in_view:
        return _gaps(columns, [*taken, *_figures(places)])
    taken += [
        FRect(0, 0, _PIECE, _PIECE).move_to(center=at)
        for piece in _pieces(frame, idea)
        if (at := places.stage.locate(piece))
    ]
    offered = [places.stage.area(at) for at in now.destinations] if now.deciding else []
    return _gaps(columns, [*taken, *offered]) + _gaps(columns, [*taken, *(it.scale_by(_SIGN) for it in offered)])


def _is_a_place(key: object) -> bool:
    return isinstance(key, tuple) and key[0] == "room"


def _pieces(frame: Frame, idea: str | None) -> list[Piece]:
    """The pieces on the board that a tip is about."""
    view = frame.now.view
    monsters = [it.card for it in view.monsters if idea in subjects.OF_ROAMING and (it.hunter or idea != "hunter")]
    return [view.active, *monsters]


def _figures(places: Places) -> Iterator[FRect]:
    shown, arena = places.fight.shown, Arena(places.layout.stage)
    if shown and (battle := shown.view.battle):
        for feet, size in (*arena.heroes(len(battle.heroes)), *arena.monsters(len(battle.foes), battle.boss)):
            yield FRect(0, 0, size * 0.9, size * 1.1).move_to(center=feet - (0, size * 0.4))


def _gaps(columns: Sequence[FRect], taken: Sequence[FRect]) -> list[FRect]:
    gaps = []
    for column in columns:
        top = column.y
        for rect in sorted(filter(column.colliderect, taken), key=lambda rect: rect.y):
            gaps.append(column.move_to(y=top, height=rect.y - _GAP - top))
            top = max(top, rect.bottom + _GAP)
        gaps.append(column.move_to(y=top, height=column.bottom - top))
    return [gap for gap in gaps if gap.height > 0]
