"""The colour of each tone of forecast."""

from game.table.questions.answers import Tone
from game.ui.paint.theme import BAD, CREAM, GOOD

TONE_COLOURS: dict[Tone, str] = {"good": GOOD, "bad": BAD, "plain": CREAM}
