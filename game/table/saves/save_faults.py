"""What can be wrong with a save."""

from typing import Literal

from game.content.files import BadFile, printable

Fault = Literal["damaged", "cut off", "newer", "no save", "unreadable"]
_LONGEST_CAUSE = 300


class BadSave(BadFile):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(printable(message))
        self.fault: Fault = fault

    def __reduce__(self) -> tuple[type["BadSave"], tuple[Fault, str]]:
        return BadSave, (self.fault, str(self))


def damaged(cause: object) -> BadSave:
    """A cause may quote the file, at any length."""
    words = str(cause)
    if len(words) > _LONGEST_CAUSE:
        words = f"{words[: _LONGEST_CAUSE // 2]}...{words[-_LONGEST_CAUSE // 2 :]}"
    return BadSave("damaged", f"the save is damaged: {words}")
