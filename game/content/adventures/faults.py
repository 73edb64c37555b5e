"""Gathering all that is wrong with an adventure, so that one run of `check` can tell it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.content.files import BadFile, printable

_MOST = 30


class BadAdventure(BadFile):
    """An adventure that cannot be played. Its message is the first fault, and says how many more there are."""

    def __init__(self, faults: list[str]) -> None:
        more = f" (and {len(faults) - 1} more; `lootlings check` lists them)" if faults[1:] else ""
        super().__init__(faults[0] + more)
        self.faults = faults[:_MOST]


class FaultList:
    def __init__(self) -> None:
        self._found: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, place: str, cause: str) -> None:
        self._found[printable(f"{place}: {cause}")] = None

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note a `BadFile` that is raised inside, and go on after it."""
        try:
            yield
        except BadFile as error:
            self._found[printable(str(error))] = None

    def raise_any(self) -> None:
        if self._found:
            raise BadAdventure(list(self._found))
