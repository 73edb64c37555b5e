"""How to play, on one screen."""

from pygame import FRect

from game.text.language import _
from game.ui import widgets
from game.ui.dialog import Dialog, frame
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import GOLD, NAME

_POINTS = (
    ("crown", _("Win"), _("Reach level 10, go back to the Entrance and beat the Boss, who is level 20.")),
    ("boot", _("Explore"), _("You have 3 moves a turn. Every new room holds a monster. Search empty ones for loot.")),
    (
        "sword",
        _("Fight"),
        _("Your level, your gear and a die must beat the monster and its die. A kill gives a level."),
    ),
    ("help", _("Bargain"), _("A hero next door can help, for a price. Anyone can play cards to spoil your fight.")),
    ("coin", _("Spend"), _("1,000 gold, in coins or items, buys a level. Level 10 comes only from a kill.")),
    ("heart", _("Survive"), _("Lose a fight and you lose health and run. The dead drop their gear and start again.")),
)
_COLUMN, _ROW = 600, 170


_TOGETHER = {
    "crown": (
        "crown",
        _("Win together"),
        _("One of you reaches level 10 and calls the Boss in the Entrance. Be nearby: it brings guards."),
    ),
    "help": (
        "help",
        _("Help"),
        _("A hero next door joins a fight in one press. When you look like winning, the dungeon plays a threat."),
    ),
    "heart": (
        "doom",
        _("Doom"),
        _("It rises each round, with each death, and when threats pile up. If the track fills, you all lose."),
    ),
}


class Primer(Dialog):
    def __init__(self, cooperative: bool = False) -> None:
        super().__init__()
        self._points = [_TOGETHER.get(point[0], point) if cooperative else point for point in _POINTS]

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, (2 * _COLUMN, 3 * _ROW + widgets.BUTTON), _("How to play"))
        for index, (icon, heading, words) in enumerate(self._points):
            x, y = inside.x + index % 2 * _COLUMN, inside.y + index // 2 * _ROW
            canvas.picture(f"icons/{icon}", (x + 50, y + 62), 84)
            canvas.text(heading, (x + 112, y + 20), GOLD, NAME)
            canvas.paragraph(words, (x + 112, y + 42), _COLUMN - 136)
        button = FRect(inside.centerx - 150, inside.bottom - widgets.BUTTON, 300, widgets.BUTTON)
        widgets.button(canvas, self.focus, button, self.back_button())
