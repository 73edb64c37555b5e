"""How long frames take, and how much of a core it costs to wait for a player."""

import time
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.ui.app import FRAME_RATE, REST_AFTER, App

_BLITS_EVERY, _BLITS_IN_A_ROW = 500, 30
"""How often the yardstick blits are timed, and how many. They run back to back, which is when a blit is quickest."""


class Timings(NamedTuple):
    frame_ms: list[float]
    frame_cpu_ms: list[float]
    """Each frame's time, without the time that other programs had the core."""
    blit_ms: list[float]
    fade_ms: list[float]
    """The frames of the fades between scenes. They are kept apart, or they would flatter the median."""


def time_frames(app: App, performance: Iterable[None]) -> Timings:
    """Time each frame's update, draw and flip, on a fixed step. Only a fade between scenes waits between frames."""
    timings = Timings([], [], [], [])
    for frame, _ in enumerate(performance):
        if frame % _BLITS_EVERY == 0:
            timings.blit_ms.extend(_time_blits(app.window.canvas().surface))
        start, cpu = time.perf_counter(), time.thread_time()
        for _ in app.play_frame(1 / FRAME_RATE):
            timings.fade_ms.append(1000 * (time.perf_counter() - start))
            time.sleep(1 / FRAME_RATE)
            start, cpu = time.perf_counter(), time.thread_time()
        timings.frame_ms.append(1000 * (time.perf_counter() - start))
        timings.frame_cpu_ms.append(1000 * (time.thread_time() - cpu))
    return timings


def _time_blits(screen: pygame.Surface) -> list[float]:
    picture, times = screen.copy(), []
    for _ in range(_BLITS_IN_A_ROW):
        start = time.perf_counter()
        screen.blit(picture)
        times.append(1000 * (time.perf_counter() - start))
    return times


def idle_share(app: App, seconds: float) -> float:
    """The share of one core that all threads use in the real loop, once the scene has been left alone for a while."""
    frames = app.frame_times()

    def run(duration: float) -> float:
        start, cpu = time.perf_counter(), time.process_time()
        for step in frames:
            app.play(step)
            if time.perf_counter() - start >= duration:
                break
        return (time.process_time() - cpu) / (time.perf_counter() - start)

    run(min(seconds, 2 * REST_AFTER))
    return run(seconds)
