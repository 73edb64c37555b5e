"""How much of a frame may go on work ahead. It follows the machine's speed, so that a slow one gets as much done."""

_USUAL_FRAMES = 4
"""How many usual frames' time a frame may take with that work in it."""
_LEAST, _MOST = 0.003, 0.012
_TOO_LITTLE = 0.2
"""The share of that time in which no picture is begun, since it would be finished late."""
_NUDGE = 1.0005
"""It takes half a minute to double, so that one busy scene does not pass for a slow machine."""


class SpareTime:
    def __init__(self) -> None:
        self._allowed = 0.0045

    def note(self, busy: float) -> None:
        """Take in the seconds that a drawn frame took. Equal nudges up and down settle on the median."""
        nudge = _NUDGE if busy * _USUAL_FRAMES > self._allowed else 1 / _NUDGE
        self._allowed = min(max(self._allowed * nudge, _LEAST), _MOST)

    def after(self, busy: float) -> float:
        """The seconds that are left in a frame which has taken this many."""
        left = self._allowed - busy
        return left if left > _TOO_LITTLE * self._allowed else 0
