"""Panels that come up over a scene and take all input until they close."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from pygame import FRect

from game.text.language import _
from game.ui import widgets
from game.ui.input.focus import Focus
from game.ui.input.intents import Device, Intent, Verb
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, GOLD, HEADING, INK, MUTED, PANEL, RAISED
from game.ui.widgets import Option, hints

VEIL = 0.42
BORDER = (64, 112)
"""What a frame adds to the size of its contents."""
_CLEARANCE = 12


class Dialog(ABC):
    closable = True
    back_verb = ""
    """What leaving it is called, if not Back."""

    def __init__(self) -> None:
        self.focus = Focus()
        self.open = True

    def close(self) -> None:
        self.open = False

    @property
    def typing(self) -> bool:
        """Whether the dialog wants the scene to ask for typed letters."""
        return False

    def rest_on_the_way_out(self) -> None:
        """Put the cursor where a press only closes the dialog."""
        self.focus.key = self.back_button().key

    def back_button(self) -> Option:
        return Option("back", _("Back"), self.close)

    def intercept(self, intent: Intent) -> bool:
        """Gets each intent before the focus does. Returns whether it was used."""
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Dialogs:
    """The stack of open dialogs. Only the one on top is drawn."""

    def __init__(self) -> None:
        self._stack: list[Dialog] = []

    @property
    def top(self) -> Dialog | None:
        self._stack = [dialog for dialog in self._stack if dialog.open]
        return self._stack[-1] if self._stack else None

    @property
    def typing(self) -> bool:
        return self.top is not None and self.top.typing

    def __contains__(self, dialog: Dialog) -> bool:
        return dialog.open and dialog in self._stack

    def show(self, dialog: Dialog) -> None:
        self._stack.append(dialog)

    def close_all(self) -> None:
        self._stack.clear()

    def close_under(self, dialog: Dialog | None) -> None:
        """Close all that lie under an open dialog or, without one, all."""
        self._stack = self._stack[self._stack.index(dialog) :] if dialog else []

    def handle(self, intent: Intent) -> bool:
        """Give an intent to the dialog on top. Returns whether it was used."""
        dialog = self.top
        assert dialog is not None
        if dialog.intercept(intent):
            return True
        if intent.verb is Verb.BACK and dialog.closable:
            dialog.close()
            return True
        if intent.verb is Verb.ACTIONS:
            return dialog.focus.cycle("buttons")
        if intent.verb in (Verb.NEXT_CARD, Verb.PREVIOUS_CARD):
            return dialog.focus.cycle("cards", 1 if intent.verb is Verb.NEXT_CARD else -1)
        return dialog.focus.handle(intent)

    def draw(self, canvas: Canvas, device: Device, zoom: float, veiled: bool = False) -> None:
        """Draw the dialog on top, over a veil unless the scene is `veiled` already. `zoom` is for larger text."""
        if (dialog := self.top) is None:
            return
        if not veiled:
            canvas.veil(canvas.rect, VEIL)
        dialog.focus.spots = []
        lens = canvas.zoomed(zoom)
        dialog.draw(lens)
        dialog.focus.enlarge(zoom)
        dialog.focus.settle()
        spot = dialog.focus.current
        back = (dialog.back_verb or _("Back")) if dialog.closable else ""
        hints.draw(
            lens, device, [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot else ""), (Verb.BACK, back)]
        )


def room(canvas: Canvas) -> tuple[int, int]:
    """The largest contents that a frame can have. With larger text the canvas has fewer units, and so has this."""
    width, height = canvas.rect.width - BORDER[0], canvas.rect.height - hints.HEIGHT - BORDER[1]
    return round(width) - _CLEARANCE, round(height) - _CLEARANCE


def frame(canvas: Canvas, size: tuple[float, float], title: str, tallest: float = 0) -> FRect:
    """Draw a titled panel in the middle of the screen. Returns the space inside, which has the size asked for.

    Panels that share a `tallest` size share their top edge too, so their first buttons stay in one place.
    """
    panel = FRect(0, 0, size[0] + BORDER[0], size[1] + BORDER[1])
    panel.center = canvas.rect.centerx, canvas.rect.centery - (hints.HEIGHT + max(0, tallest - size[1])) / 2
    return titled_panel(canvas, panel, title, size[0])


def titled_panel(canvas: Canvas, panel: FRect, title: str, title_width: float) -> FRect:
    """Draw a frame in a given place. Returns the space inside."""
    canvas.panel(panel.inflate(8, 8), RAISED, 24, INK)
    canvas.panel(panel, PANEL, 20, width=0)
    canvas.text(title, (panel.centerx, panel.y + 44), GOLD, HEADING, "center", title_width)
    return FRect(panel.x + BORDER[0] / 2, panel.y + 86, panel.width - BORDER[0], panel.height - BORDER[1])


def explain(canvas: Canvas, option: Option | None, at: tuple[float, float], width: float) -> None:
    """Draw why the option in focus is refused, and what it does."""
    if option:
        below = canvas.paragraph(option.refused or "", at, width, BAD, centred=True)
        canvas.paragraph(option.tip, (at[0], at[1] + below), width, MUTED, centred=True)


def explanation_height(options: Sequence[Option], width: float) -> float:
    return max(
        paragraph_height(option.refused or "", width) + paragraph_height(option.tip, width) for option in options
    )


class Menu(Dialog):
    """A list of options. They are asked for anew each frame, so a label can show a setting."""

    def __init__(
        self,
        title: str | Callable[[], str],
        options: Callable[[], Sequence[Option]],
        words: str = "",
        width: float = 560,
        way_out: bool = True,
    ) -> None:
        """Set up the menu. Without `way_out` it has no Back button, so one of the options must close it.

        One that is open while the language changes has a function for its title.
        """
        super().__init__()
        self._way_out = way_out
        self._title = title
        self._options = options
        self._words = words
        self._width = width

    def draw(self, canvas: Canvas) -> None:
        options = [*self._options(), *[self.back_button()] * self._way_out]
        around = paragraph_height(self._words, self._width) + 16 + explanation_height(options, self._width)
        tallest = max(2 * widgets.BUTTON_PITCH, room(canvas)[1] - around)
        width, buttons = widgets.block_size(len(options), self._width, tallest)
        words = paragraph_height(self._words, width) + 16 * bool(self._words)
        title = self._title if isinstance(self._title, str) else self._title()
        inside = frame(canvas, (width, words + buttons + explanation_height(options, width)), title)
        canvas.paragraph(self._words, inside.topleft, width, centred=True)
        focused = widgets.button_block(canvas, self.focus, (inside.x, inside.y + words), width, options, tallest)
        explain(canvas, focused, (inside.x, inside.y + words + buttons + 6), width)
