"""The one line that answers a press: a refusal, a hint or a confirmation."""


class Messages:
    def __init__(self) -> None:
        self.words = ""
        self._seconds_left = 0.0

    def say(self, words: str, seconds: float = 3.5) -> None:
        self.words, self._seconds_left = words, seconds

    def drop(self, words: str) -> None:
        """Unless something else has been said since."""
        if words == self.words:
            self.words = ""

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.words = ""
