"""One device's place on the screen."""

from typing import NamedTuple

from pygame import Vector2

from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import KEYBOARD, Intent, Verb

GRID = "letters"
"""The group of the letter grid's spots."""


class Key(NamedTuple):
    """What a spot is known by."""

    part: str
    place: int | None = None
    value: object = None


START = Key("start")


class Cursor(Focus):
    @property
    def at(self) -> Key:
        return self.key if isinstance(self.key, Key) else Key("nothing")

    def turns(self, direction: Vector2) -> bool:
        """Whether a step changes a portrait or a colour, as left and right do there, and leaves the cursor be."""
        return bool(direction.x) and self.at.part in ("portrait", "colour")

    def step(self, direction: Vector2) -> None:
        here = self.current
        if here and here.group == GRID:
            self.key = self._around_the_grid(here, direction).key
        elif not self.turns(direction):
            self.handle(Intent(Verb.STEP, KEYBOARD, direction))

    def _around_the_grid(self, here: Spot, direction: Vector2) -> Spot:
        """The spot that a step on the letter grid reaches. It wraps, which halves the longest way to a letter."""
        grid = [spot for spot in self.spots if spot.group == GRID]
        tops = sorted({spot.rect.y for spot in grid})
        top = tops[(tops.index(here.rect.y) + int(direction.y)) % len(tops)]
        row = [spot for spot in grid if spot.rect.y == top]
        if direction.x:
            return row[(row.index(here) + int(direction.x)) % len(row)]
        return min(row, key=lambda spot: abs(spot.rect.centerx - here.rect.centerx))
