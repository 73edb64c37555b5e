"""A fight's dice: in each side's hand, across the floor, and where they land."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.rules.core import events as ev
from game.rules.fight.tally import Sum
from game.text.language import number
from game.ui.paint import dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.theme import MONSTER_RED, PANEL
from game.ui.play.playback.beats import CLOSE_ROLL, FINAL_ROLL, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.odds_bar import DISC
from game.ui.play.world.layout import Layout

_HELD, _HELD_ROW, _LEAST_PITCH = 48, 400, 30
_EARLY = 0.52
"""In a close fight, the share of the last die's time in which the others land."""
_STILL = 0.86
"""The share of its time after which a die lies still, so that it is seen before it is counted."""
_TILTS = (-9, 7, 13, -5, 4, -14)


class ThrownDie(NamedTuple):
    value: int | None
    colour: str
    landed: float
    """From 0, as it is thrown, to 1, when it is counted."""


def dice_of(shown: Snapshot, beat: Beat | None) -> tuple[list[ThrownDie], list[ThrownDie]]:
    """The heroes' dice and the monsters'."""
    tally = shown.sums
    ours, count = len(tally.heroes.rollers), len(tally.heroes.rollers) + len(tally.monsters.rollers)

    def landed(index: int) -> float:
        if not beat or not isinstance(event := beat.event, ev.DiceRolled | ev.DieChanged):
            return 1
        if isinstance(event, ev.DieChanged):
            return phase(beat.progress, 0, beat.cue.reveal) if index == event.index else 1
        tense = beat.cue in (CLOSE_ROLL, FINAL_ROLL)
        late = tense and index == ours - 1
        share = 1 if late else (_EARLY if tense else 1) * (1 - 0.25 * index / count)
        return phase(beat.progress, 0, beat.cue.reveal * share)

    def side(sums: Sum, first: int) -> list[ThrownDie]:
        colours = [MONSTER_RED if seat is None else shown.colour(seat) for seat in sums.rollers]
        return [
            ThrownDie(sums.rolled[at] if sums.rolled else None, it, landed(first + at)) for at, it in enumerate(colours)
        ]

    return side(tally.heroes, 0), side(tally.monsters, ours)


def total(sums: Sum, thrown: list[ThrownDie]) -> int:
    """A side's total so far. A die counts as it lands."""
    return sums.strength + sum(die.value or 0 for die in thrown if die.landed == 1)


def draw(canvas: Canvas, arena: Arena, sides: tuple[list[ThrownDie], list[ThrownDie]]) -> list[FRect]:
    """Draw the dice. Returns where those lie that have yet to be rolled."""
    held, in_all = [], sum(map(len, sides))
    for side, thrown in zip((-1, 1), sides, strict=True):
        if thrown and thrown[0].value is None:
            held.append(_draw_held(canvas, arena, side, thrown))
            continue
        places, size = arena.dice(side, len(thrown), in_all)
        for index, (die, at) in sorted(enumerate(zip(thrown, places, strict=True)), key=lambda it: -it[1][0].landed):
            hand = Vector2(arena.stage.centerx + side * (520 + 40 * index), arena.floor - 260 + 70 * (index % 3))
            tilt = _TILTS[(index + side) % len(_TILTS)]
            dice.draw(canvas, at, size, die.value, die.colour, die.landed / _STILL, thrown_from=hand, tilt=tilt)
    return held


def pictures(canvas: Canvas, shown: Snapshot) -> Iterator[Surface]:
    """Make the faces of the dice that are to be thrown."""
    sides = dice_of(shown, None) if shown.view.rules.has_fight_dice else ([], [])
    arena = Arena(Layout.of(canvas.rect, len(shown.players)).stage)
    for side, thrown in zip((-1, 1), sides, strict=True):
        size = canvas.px(arena.dice(side, len(thrown), sum(map(len, sides)))[1])
        for colour, value in product({die.colour for die in thrown}, range(1, 7)):
            yield dice.face(value, colour, size, 6)


def _draw_held(canvas: Canvas, arena: Arena, side: int, held: list[ThrownDie]) -> FRect:
    """Draw the dice in a row under their side's total, running inwards. Too many to count are one and a number."""
    pitch = min(_HELD + 2, _HELD_ROW * arena.fit // len(held))
    heaped = pitch < _LEAST_PITCH
    row = FRect(0, arena.bar.centery + DISC / 2 + 4, DISC if heaped else pitch * len(held), _HELD)
    edge = arena.bar.centerx + side * (arena.bar.width / 2 + min(row.width, DISC) / 2)
    row.x = edge - row.width * (side > 0)
    if heaped:
        canvas.panel(row, PANEL, 14, width=3)
        dice.draw(canvas, (row.x + _HELD / 2, row.centery), _HELD, None, held[0].colour)
        canvas.text(number(len(held)), (row.centerx + _HELD / 2, row.centery), anchor="center")
    for index, die in enumerate(() if heaped else held):
        dice.draw(canvas, (row.x + (index + 0.5) * pitch, row.centery), _HELD, None, die.colour)
    return row
