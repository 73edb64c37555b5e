"""Where on the screen each target of a card lies."""

from pygame import FRect, Vector2

from game.rules.core.actions import OnDie, OnHero, OnMonster, OnSide, Target
from game.rules.core.data import CardId, Seat
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.fight_view import foe_key
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places

_PAWN_WIDTHS = (48, 128)
"""The least and most width of a pawn's area. In a crowd it narrows, so that each pawn can be hit."""


def areas(frame: Frame, places: Places, target: Target) -> list[FRect]:
    """The areas that stand for a target. A hero has two: the plate, and the figure if that is in view."""
    fighting = places.fight.in_view and frame.now.view.battle is not None
    match target:
        case OnHero(seat):
            return [frame.layout.seat(seat), *(_figure if fighting else _pawn)(frame, places, seat)]
        case None if not fighting and (at := frame.now.view.heroes[frame.now.seat].at):
            return [places.stage.area(at)]
        case None:
            return [_floor(frame)]
        case OnSide(heroes) if fighting:
            return [_side(frame, places, heroes)]
        case OnMonster(monster):
            return _foe(frame, monster)
        case OnDie(index) if fighting:
            return _dice(frame)[index : index + 1]
    return []


def _floor(frame: Frame) -> FRect:
    """The stage, below a fight's odds."""
    stage = frame.layout.stage
    top = Arena(stage).bar.bottom + 56
    return FRect(stage.x, top, stage.width, stage.bottom - top - 8)


def _side(frame: Frame, places: Places, heroes: bool) -> FRect:
    """Half of the floor, and as much more as takes in all who fight on that side."""
    floor, battle = _floor(frame), frame.now.view.battle
    assert battle is not None
    half = floor.move_to(width=floor.width / 2 - 16)
    if heroes:
        whole = half.unionall([it for seat in battle.heroes for it in _figure(frame, places, seat)])
    else:
        whole = half.move_to(right=floor.right).unionall([it for foe in battle.foes for it in _foe(frame, foe)])
    return whole.move_to(y=floor.y, height=floor.height).clip(frame.layout.screen)


def _foe(frame: Frame, monster: CardId) -> list[FRect]:
    return [spot.rect for spot in frame.focus.spots if spot.key == foe_key(monster)]


def _figure(frame: Frame, places: Places, seat: Seat) -> list[FRect]:
    battle = frame.now.view.battle
    assert battle is not None
    if seat not in battle.heroes or (middle := places.fight.locate(seat)) is None:
        return []
    size = Arena(frame.layout.stage).heroes(len(battle.heroes))[battle.heroes.index(seat)].size
    return [FRect(0, 0, size * 0.9, size * 1.1).move_to(center=middle)]


def _pawn(frame: Frame, places: Places, seat: Seat) -> list[FRect]:
    pawns = {it: at for it in range(len(frame.now.players)) if (at := places.stage.locate(it)) is not None}
    if (middle := pawns.pop(seat, None)) is None or not frame.layout.stage.top < middle.y < frame.layout.stage.bottom:
        return []
    least, most = _PAWN_WIDTHS
    if place := frame.now.view.heroes[seat].at:
        most = min(most, round(places.stage.area(place).width))
    width = max(least, min([most, *map(middle.distance_to, pawns.values())])) // 8 * 8
    return [FRect(0, 0, width, width * 1.25).move_to(center=middle)]


def _dice(frame: Frame) -> list[FRect]:
    sums, arena = frame.now.sums, Arena(frame.layout.stage)
    counts = len(sums.heroes.rollers), len(sums.monsters.rollers)
    sides = (arena.dice(side, count, sum(counts)) for side, count in zip((-1, 1), counts, strict=True))
    return [FRect(at - Vector2(size / 2), (size, size)) for rests, size in sides for at in rests]
