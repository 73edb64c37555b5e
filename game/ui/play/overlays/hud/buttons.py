"""The buttons: what can be done here, with the rest folded away under More."""

from collections.abc import Hashable

from pygame import FRect

from game.text.language import _
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, CREAM, DEEP, GOLD, INK, RAISED, SUNKEN, TEXT
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.world.frame import Frame
from game.ui.widgets import BUTTON, BUTTON_PITCH, Option, hints

MORE = "more"
_ROUND_ONES = ("menu", "hint")
_ROUND = 50
_NOTE_WIDTH = 90
_NOTES = {
    "icons/boot": _("The moves that it takes"),
    "icons/die": _("The roll that it needs"),
    "icons/sword": _("What it adds to your strength"),
}


class Buttons:
    def __init__(self) -> None:
        self.area = FRect()
        self._opened = False
        self._options: list[Hashable] = []
        self._untouched: Hashable = None
        """The button that the cursor began on, until it moves. In a fight its note waits to be asked for."""

    def unfold(self) -> None:
        self._opened = True

    def fold(self) -> bool:
        """Put the rest away again. Returns whether they were out."""
        was_open, self._opened = self._opened, False
        return was_open

    def draw(self, frame: Frame, prompting: Prompting) -> None:
        """Draw the column, from its foot. A folded button is still a spot for keys, and a step onto it unfolds all."""
        canvas, layout, focus = frame[:3]
        folded = [it for it in prompting.buttons if it.key in prompting.folded]
        offered = [it for it in prompting.buttons if it.key not in prompting.folded]
        keys = [it.key for it in prompting.buttons]
        if keys != self._options:
            self._options, self._opened, self._untouched = keys, False, focus.key
        if focus.key != self._untouched or frame.now.view.battle is None:
            self._untouched = None
        self._opened = focus.key in prompting.folded or (self._opened and focus.key in (*keys, MORE, *_ROUND_ONES))
        shown = folded * self._opened + offered
        self.area = FRect(0, 0, layout.side.width, len(shown) * BUTTON_PITCH).move_to(
            bottomright=layout.side.bottomright
        )
        self.area.y += BUTTON_PITCH - BUTTON
        row = FRect(self.area.x, self.area.y - _ROUND - 6, self.area.width, _ROUND)
        focus.cover(self.area.union(row) if self._opened else self.area)  # The gaps between buttons are not the board.
        focus.explain(self.area, "")
        if not self._opened:
            for option in folded:
                press, label = (None, "") if option.refused else (option.press, option.label)
                focus.add(Spot(option.key, row, press, verb=label, visible=FRect(), in_column=True))
        widgets.button_column(canvas, focus, self.area.topleft, self.area.width, shown, wraps=True)
        for index, option in enumerate(shown):
            shortcut = None if self._opened else prompting.shortcuts.get(option.key)
            verb = Verb.CONFIRM if option.key == focus.key and not option.refused else shortcut
            rect = FRect(self.area.x, self.area.y + index * BUTTON_PITCH, self.area.width, BUTTON)
            if verb and frame.device.kind is Kind.PAD:
                hints.glyph(canvas, frame.device, verb, (rect.x - 10, rect.centery), "midright")
            if option.key == self._untouched and not self._opened:
                focus.explain(rect, option.tip)
            if option.note_icon in _NOTES:
                focus.explain(rect.move_to(width=_NOTE_WIDTH).move_to(right=rect.right), _NOTES[option.note_icon])
        has_more = prompting.question is not None and not prompting.question.in_a_band
        if self._draw_row(frame, row, prompting, more=has_more and not self._opened):
            self.area.union_ip(row)
        if self._opened or self._untouched is None:
            _draw_note(frame, self.area, next((it for it in shown if it.key == focus.key), None))
        if self._opened:
            _draw_keys(frame, prompting)

    def _draw_row(self, frame: Frame, row: FRect, prompting: Prompting, more: bool) -> bool:
        """Draw More, and the round buttons that a mouse needs for what other devices have keys for."""
        canvas, right, mouse = frame.canvas, row.right, frame.device.kind is Kind.MOUSE
        if more:
            key = hints.glyph_width(frame.device, Verb.ACTIONS)
            rect = row.move_to(width=round(lettering.width_of(_("More"), TEXT) + key) + 44).move_to(right=right)
            focused = frame.focus.add(Spot(MORE, rect, self.unfold, None, _("More")))
            canvas.panel(rect, GOLD if focused else RAISED, _ROUND / 2)
            hints.glyph(canvas, frame.device, Verb.ACTIONS, (rect.x + 8, rect.centery))
            canvas.text(_("More"), (rect.right - 22, rect.centery), INK if focused else CREAM, anchor="midright")
            right = rect.x - 8
        presses = prompting.presses
        extras = [
            ("menu", "gear", _("Menu"), presses.menu),
            *[("hint", "bulb", _("Hint"), presses.hint)] * bool(prompting.question),
        ]
        for name, icon, label, press in extras if mouse and not prompting.attracting else ():
            _round_button(
                frame, FRect(right - _ROUND, row.y, _ROUND, _ROUND), Option(name, label, press, f"icons/{icon}")
            )
            right -= _ROUND + 8
        return right < row.right


def _round_button(frame: Frame, rect: FRect, option: Option) -> None:
    focused = frame.focus.add(Spot(option.key, rect, option.press, None, option.label))
    frame.canvas.panel(rect, GOLD if focused else RAISED, _ROUND / 2)
    frame.canvas.picture(option.icon or "", rect.center, 34)
    frame.focus.explain(rect, option.label)


def _draw_note(frame: Frame, buttons: FRect, option: Option | None) -> None:
    """Draw why the button in focus is refused, or else what it does: above the buttons, or beside many."""
    if option and (words := option.refused or option.tip):
        width = buttons.width - 32
        panel = FRect(buttons.x, 0, buttons.width, paragraph_height(words, width) + 24).move_to(bottom=buttons.y - 10)
        if panel.y < frame.layout.side.y:
            panel.topright = buttons.x - 12, min(buttons.y, frame.layout.stage.bottom - 12 - panel.height)
        frame.canvas.panel(panel, SUNKEN, edge=RAISED, width=3)
        frame.canvas.paragraph(words, (panel.x + 16, panel.y + 12), width, BAD if option.refused else CREAM)


def _draw_keys(frame: Frame, prompting: Prompting) -> None:
    """Draw what every key does, down the left of the screen."""
    canvas, device, aside = frame.canvas, frame.device, frame.layout.aside
    listed = [(verb, words) for verb, words in prompting.hints() if words and hints.glyph_width(device, verb)]
    if not (listed := listed[: int(aside.height - 16) // 46]):
        return
    width = max(hints.glyph_width(device, verb) + lettering.width_of(words, TEXT) for verb, words in listed)
    panel = FRect(aside.x, 0, round(width) + 42, 46 * len(listed) + 16).move_to(bottom=aside.bottom - 16)
    canvas.panel(panel, DEEP, edge=RAISED, width=3)
    for row, (verb, words) in enumerate(listed):
        key = hints.glyph(canvas, device, verb, (panel.x + 14, panel.y + 31 + 46 * row))
        canvas.text(words, (key.right + 10, key.centery))
