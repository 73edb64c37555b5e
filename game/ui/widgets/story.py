"""A picture with its sentences, as an adventure opens and ends (A4)."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from game.rules.quest.adventure.design import Adventure, Tale
from game.table.players import Player
from game.text import printed
from game.text.language import _
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.input.intents import Device, Intent, Verb
from game.ui.paint import decor, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import CREAM, GOLD, HEADING, INK, NAME, PAPER, TEXT, Style
from game.ui.widgets import hints
from game.ui.widgets.dialog import Dialog

_WORDS, _LINE = Style(False, 38), 44
_WIDEST, _PADDING, _RIBBON = 1400, 18, 64
_TO_LOOK, _A_WORD = 2.5, 0.22
"""Seconds that an unattended story gives its picture, and each word."""
_SEEN = 0.5


def draw(canvas: Canvas, area: FRect, picture: Callable[[int], Surface], title: str, text: str) -> None:
    """Draw a picture as large as an area allows, with a title over it and sentences under it.

    `picture` is given a width in pixels, as `partial(decor.scene, name)` and `decor.tale_picture` take it.
    """
    width = min(_WIDEST, area.width)
    lines = lettering.wrap(text, _WORDS, width - 4 * _PADDING) if text else ()
    words = FRect(0, 0, width, len(lines) * _LINE + 2 * _PADDING * bool(lines))
    across, down = decor.SCENE
    height = min(area.height - words.height - _RIBBON / 2 - 28, (area.width - 28) * down / across)
    frame = FRect(0, 0, height * across / down, height)
    frame.center = area.centerx, area.centery - (words.height - _RIBBON / 2) / 2
    canvas.panel(frame.inflate(28, 28), PAPER, 16, width=5)
    canvas.border(canvas.blit(picture(canvas.px(frame.width)), frame.center).inflate(6, 6), INK, 4)
    if title:
        style = HEADING if lettering.width_of(title, HEADING) <= area.width - 200 else TEXT
        band = FRect(0, 0, round(lettering.width_of(title, style)) + 80, _RIBBON)
        widgets.ribbon(canvas, band := band.move_to(center=(area.centerx, frame.y - 14)), GOLD)
        canvas.text(title, band.center, INK, style, "center")
    if lines:
        words.width = round(max(lettering.width_of(line, _WORDS) for line in lines)) + 4 * _PADDING
        canvas.panel(words := words.move_to(midtop=(area.centerx, frame.bottom + 8)), PAPER, 16, width=5)
    for row, line in enumerate(lines):
        canvas.text(line, (words.centerx, words.y + _PADDING + (row + 0.5) * _LINE), INK, _WORDS, "center")


class StoryPage(Dialog):
    """An opening or an ending, over the whole screen. Any press turns it, and one that is `timed` turns itself."""

    def __init__(self, adventure: Adventure, tale: Tale, timed: bool, party: Sequence[Player] = ()) -> None:
        super().__init__()
        self.tale = tale
        self._adventure = adventure
        self._ground = decor.part(adventure, "ground")
        self._timed = timed
        self._party = tuple(player.portrait for player in party)
        self._age = 0.0
        self._layer = Layer()

    @property
    def seen(self) -> bool:
        return self._age > _SEEN

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._timed and self._age > _TO_LOOK + _A_WORD * len(printed.text(self.tale).split()):
            self.close()

    def close(self) -> None:
        super().close()
        self._layer.release()

    def intercept(self, intent: Intent) -> bool:
        if intent.is_press:
            self.close()
        return intent.is_press

    def draw(self, canvas: Canvas) -> None:
        self._layer.draw(canvas, self.tale, partial(self._paint, canvas))

    def draw_alone(self, canvas: Canvas, device: Device, attracting: bool) -> None:
        """Draw the page as all that there is on the screen, with the way on."""
        self.draw(canvas)
        self.focus.spots = [Spot("go_on", canvas.rect, self.close)]
        hints.draw(canvas, device, [] if attracting else [(Verb.CONFIRM, _("Go on"))])
        if attracting:
            canvas.text(_("Press any button to play"), hints.area(canvas).move(0, -6).center, CREAM, NAME, "center")

    def _paint(self, canvas: Canvas) -> None:
        decor.draw_ground(canvas, self._ground)
        area = FRect(32, 36, canvas.rect.width - 64, canvas.rect.height - hints.HEIGHT - 44)
        picture = partial(decor.tale_picture, self._adventure, self.tale, party=self._party)
        draw(canvas, area, picture, printed.title(self._adventure.id, self._adventure.title), printed.text(self.tale))
