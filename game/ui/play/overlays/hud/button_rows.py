"""Which row of the column each button has, so that none slides under the mouse."""

from collections.abc import Hashable, Sequence


class ButtonRows:
    def __init__(self) -> None:
        self.keys: list[Hashable] = []
        """The rows' buttons, from the foot. One that has gone keeps its empty row until the mouse leaves."""
        self._situation: object = None

    def arrange(self, keys: Sequence[Hashable], situation: object, pointed_at: bool, most: int) -> None:
        """Give rows to these buttons, listed from the foot. In one `situation`, the mouse holds all rows still."""
        held = [*self.keys, *(key for key in keys if key not in self.keys)]
        self.keys = held if pointed_at and situation == self._situation and len(held) <= most else [*keys]
        self._situation = situation
