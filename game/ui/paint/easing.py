"""How things speed up and slow down. The curves run from 0 to 1."""

import math

from pygame import Vector2

_CRAWL = 80
"""The slowest glide, in units a second: about a pixel a frame."""


def phase(progress: float, start: float, end: float) -> float:
    """How far along a part of an animation is."""
    return max(0.0, min(1.0, (progress - start) / (end - start)))


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def slow_down(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def bounce(t: float) -> float:
    """A curve that falls, and settles after two small hops."""
    if t < 0.55:
        return (t / 0.55) ** 2
    start, end, height = (0.55, 0.85, 0.12) if t < 0.85 else (0.85, 1, 0.03)
    return 1 - height * arch(phase(t, start, end))


def arch(t: float) -> float:
    """A curve that goes up to 1 and down again."""
    return 4 * t * (1 - t)


def catch_up(seconds: float, rate: float = 9) -> float:
    """The share of a gap to close in this much time, the same at any frame rate."""
    return 1 - math.exp(-rate * seconds)


def glide(at: Vector2, goal: Vector2, seconds: float, rate: float) -> Vector2:
    """A step towards a goal. It slows, but never below what can be seen, so it soon rests and can be cached."""
    return at.move_towards(goal, max(at.distance_to(goal) * catch_up(seconds, rate), _CRAWL * seconds))
