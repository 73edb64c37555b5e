"""Work that is done ahead of need, in order, and a little at a time."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator

Batch = Callable[[], Iterable[object]]
"""Makes some pictures, one at a time. Asking for one also keeps it in the store, so a batch can be begun again."""


class Chores:
    def __init__(self) -> None:
        self._occasion: object = None
        self._batches: deque[Batch] = deque()
        self._begun: Iterator[object] | None = None

    def work(self, occasion: object, batches: Iterable[Batch], deadline: float) -> None:
        """Go on until the deadline. `batches` is read only for a new occasion. One that raises is begun again."""
        if time.perf_counter() > deadline:
            return
        if occasion != self._occasion:
            self._occasion, self._batches, self._begun = occasion, deque(batches), None
        while self._batches:
            steps, self._begun = self._begun or iter(self._batches[0]()), None
            for _step in steps:
                if time.perf_counter() > deadline:
                    self._begun = steps
                    return
            self._batches.popleft()
