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

VEIL = 0.7


class Dialog(ABC):
    closable = True
    grows = False
    """Whether the dialog has room to be enlarged for larger text."""
    back_verb = _("Back")

    def __init__(self) -> None:
        self.focus = Focus()
        self.open = True

    def close(self) -> None:
        self.open = False

    @property
    def typing(self) -> bool:
        """Whether the dialog wants the scene to ask for typed letters."""
        return False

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

    def draw(self, canvas: Canvas, device: Device, zoom: float = 1, veiled: bool = False) -> None:
        """Draw the dialog on top, over a veil unless the scene is `veiled` already.

        `zoom` is for larger text, in those dialogs that have room to grow.
        """
        if (dialog := self.top) is None:
            return
        if not veiled:
            canvas.veil(canvas.rect, VEIL)
        dialog.focus.spots = []
        zoom = zoom if dialog.grows else 1
        dialog.draw(canvas.zoomed(zoom))
        dialog.focus.enlarge(zoom)
        dialog.focus.settle()
        spot = dialog.focus.current
        back = dialog.back_verb if dialog.closable else ""
        hints.draw(
            canvas, device, [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot else ""), (Verb.BACK, back)]
        )


def frame(canvas: Canvas, size: tuple[float, float], title: str, tallest: float = 0) -> FRect:
    """Draw a titled panel in the middle of the screen. Returns the space inside, which has the size asked for.

    Panels that share a `tallest` size share their top edge too, so their first buttons stay in one place.
    """
    panel = FRect(0, 0, size[0] + 64, size[1] + 112)
    panel.center = canvas.rect.centerx, canvas.rect.centery - (hints.HEIGHT + max(0, tallest - size[1])) / 2
    canvas.panel(panel.inflate(8, 8), RAISED, 24, INK)
    canvas.panel(panel, PANEL, 20, width=0)
    canvas.text(title, (panel.centerx, panel.y + 44), GOLD, HEADING, "center", size[0])
    return FRect((panel.x + 32, panel.y + 86), size)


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

    grows = True

    def __init__(
        self,
        title: str,
        options: Callable[[], Sequence[Option]],
        words: str = "",
        width: float = 560,
        way_out: bool = True,
    ) -> None:
        """Set up the menu. Without `way_out` it has no Back button, so one of the options must close it."""
        super().__init__()
        self._way_out = [self.back_button()] * way_out
        self._title = title
        self._options = options
        self._words = words
        self._width = width

    def draw(self, canvas: Canvas) -> None:
        options = [*self._options(), *self._way_out]
        width, buttons = widgets.block_size(len(options), self._width)
        words = paragraph_height(self._words, width) + 16 * bool(self._words)
        inside = frame(canvas, (width, words + buttons + explanation_height(options, width)), self._title)
        canvas.paragraph(self._words, inside.topleft, width, centred=True)
        focused = widgets.button_block(canvas, self.focus, (inside.x, inside.y + words), width, options)
        explain(canvas, focused, (inside.x, inside.y + words + buttons + 6), width)
