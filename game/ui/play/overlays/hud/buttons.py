"""The buttons: what can be done here, with the rest folded away under More."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from game.text.language import N_, _, pgettext
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, CREAM, DEEP, GOLD, INK, MUTED, RAISED, STONE, SUNKEN, TEXT, WHITE
from game.ui.play.overlays.hud.button_rows import ButtonRows
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.world.frame import Frame
from game.ui.widgets import BUTTON, BUTTON_PITCH, Option, hints

MORE, UNDO = "more", "undo"
_ROUND_ONES = ("menu", "hint")
_ROUND = 50
_NOTE_WIDTH = 90
_NOTES = {
    "icons/boot": N_("The moves that it takes"),
    "icons/die": N_("The roll that it needs"),
    "icons/sword": N_("What it adds to your strength"),
}


class Buttons:
    """The column, and under it a row whose places never change: Undo, More, and the mouse's hint and menu."""

    def __init__(self) -> None:
        self.area = FRect()
        self.mouse: Vector2 | None = None
        """Where the mouse is, in the layout's units, while it is the device in use."""
        self.opened = False
        """Whether the whole list is out."""
        self.legend = FRect()
        """Where the list of keys lies, while it is out."""
        self._options: list[Hashable] = []
        self._rows = ButtonRows()
        self._untouched: Hashable = None
        """The button that the cursor began on, until it moves. In a fight its note waits to be asked for."""

    def unfold(self) -> None:
        self.opened = True

    def fold(self) -> bool:
        """Put the rest away again. Returns whether they were out."""
        was_open, self.opened = self.opened, False
        return was_open

    def draw(self, frame: Frame, prompting: Prompting) -> None:
        """Draw the column, from its foot. A folded button is still a spot for keys, and a step onto it unfolds all."""
        layout, focus = frame.layout, frame.focus
        column = [it for it in prompting.buttons if it.key != UNDO]
        folded = [it for it in column if it.key in prompting.folded]
        keys = [it.key for it in prompting.buttons]
        if keys != self._options:
            self._options, self.opened, self._untouched = keys, False, focus.key
        if focus.key != self._untouched or frame.now.view.battle is None:
            self._untouched = None
        self.opened = focus.key in prompting.folded or (self.opened and focus.key in (*keys, MORE, *_ROUND_ONES))
        shown = folded * self.opened + [it for it in column if it not in folded]
        row = FRect(0, 0, layout.side.width, _ROUND).move_to(bottomright=layout.side.bottomright)
        rows = self._rows_for(frame, prompting, row, shown)
        self.area = _column_over(row, len(rows))
        focus.cover(self.area.union(row) if rows else FRect())  # The gaps between buttons are not the board.
        focus.explain(self.area, "")
        if self.opened and rows:
            frame.canvas.panel(self.area.inflate(24, 12).move(0, -6), DEEP, edge=RAISED, width=3)
        for option in () if self.opened else folded:
            press, label = (None, "") if option.refused else (option.press, option.label)
            above = row.move_to(bottom=layout.side.y)
            focus.add(Spot(option.key, above, press, verb=label, visible=FRect(), in_column=True))
        for option in sorted(shown, key=lambda it: -rows.index(it.key)):
            rect = _column_over(row, rows.index(option.key) + 1).move_to(height=BUTTON)
            self._draw_button(frame, prompting, rect, option)
        if self._draw_row(frame, row, prompting):
            self.area.union_ip(row)
        if self.opened or self._untouched is None:
            _draw_note(frame, self.area, next((it for it in prompting.buttons if it.key == focus.key), None))
        self.legend = _draw_keys(frame, prompting) if self.opened else FRect()

    def _rows_for(self, frame: Frame, prompting: Prompting, row: FRect, shown: list[Option]) -> list[Hashable]:
        """The keys of the column's rows, from the foot."""
        now, keys = frame.now, [it.key for it in reversed(shown)]
        if prompting.question is None:
            return keys
        situation = now.seat, type(now.view.step), now.view.round, now.view.active
        pointed_at = self.mouse is not None and _column_over(row, len(self._rows.keys)).collidepoint(self.mouse)
        self._rows.arrange(keys, situation, pointed_at, most=int(row.y - frame.layout.side.y) // BUTTON_PITCH)
        return self._rows.keys

    def _draw_button(self, frame: Frame, prompting: Prompting, rect: FRect, option: Option) -> None:
        canvas, focus = frame.canvas, frame.focus
        lent = focus.is_lent and frame.device.kind is not Kind.MOUSE  # A halo would promise steps along the column.
        focused = widgets.button(canvas, focus, rect, option, in_column=True, haloed=not lent)
        shortcut = None if self.opened else prompting.shortcuts.get(option.key)
        verb = None if option.refused else Verb.CONFIRM if focused else shortcut
        if verb and (frame.device.kind is Kind.PAD or (focused and lent)):
            hints.glyph(canvas, frame.device, verb, (rect.x - 10, rect.centery), "midright")
        if option.key == self._untouched and not self.opened:
            focus.explain(rect, option.tip)
        if option.note_icon in _NOTES:
            focus.explain(rect.move_to(width=_NOTE_WIDTH).move_to(right=rect.right), _(_NOTES[option.note_icon]))

    def _draw_row(self, frame: Frame, row: FRect, prompting: Prompting) -> bool:
        """Draw the row, with round buttons for what other devices have keys for. Returns whether it has any."""
        canvas, right, presses = frame.canvas, row.right, prompting.presses
        has_more = prompting.question is not None and not prompting.question.in_a_band
        mouse = frame.device.kind is Kind.MOUSE and not prompting.attracting
        for undo in (it for it in prompting.buttons if it.key == UNDO):
            _draw_undo(frame, row, undo)
        menu, hint = (
            Option("menu", pgettext("button", "Menu"), presses.menu, "icons/gear"),
            Option("hint", pgettext("button", "Hint"), presses.hint, "icons/bulb"),
        )
        for option in [menu, *[hint] * bool(prompting.question)] if mouse else ():
            _round_button(frame, FRect(right - _ROUND, row.y, _ROUND, _ROUND), option)
            right -= _ROUND + 8
        if has_more and not self.opened:
            key = hints.glyph_width(frame.device, Verb.ACTIONS)
            rect = row.move_to(width=round(lettering.width_of(pgettext("button", "More"), TEXT) + key) + 44).move_to(
                right=right
            )
            focused = frame.focus.add(Spot(MORE, rect, self.unfold, None, pgettext("button", "More")))
            canvas.panel(rect, GOLD if focused else RAISED, _ROUND / 2)
            hints.glyph(canvas, frame.device, Verb.ACTIONS, (rect.x + 8, rect.centery))
            canvas.text(
                pgettext("button", "More"),
                (rect.right - 22, rect.centery),
                INK if focused else CREAM,
                anchor="midright",
            )
        return has_more or mouse


def _column_over(row: FRect, buttons: int) -> FRect:
    return row.move_to(height=buttons * BUTTON_PITCH).move_to(bottom=row.y)


def _draw_undo(frame: Frame, row: FRect, undo: Option) -> None:
    """Draw Undo at the row's left end. For steps up and down it is the foot of the column."""
    canvas, round_ = frame.canvas, frame.device.kind is Kind.MOUSE
    rect = row.move_to(width=_ROUND if round_ else widgets.pill_width(undo.label) + 42)
    press, verb = (None, "") if undo.refused else (undo.press, undo.label)
    focused = frame.focus.add(Spot(UNDO, row, press, verb=verb, visible=rect, in_column=True))
    if focused:
        canvas.panel(rect.inflate(8, 8), WHITE, _ROUND / 2 + 4, width=0)
    canvas.panel(rect, SUNKEN if undo.refused else RAISED, _ROUND / 2)
    canvas.picture("icons/undo", (rect.x + _ROUND / 2, rect.centery), 32, STONE if undo.refused else None)
    if not round_:
        canvas.text(undo.label, (rect.right - 18, rect.centery), MUTED if undo.refused else CREAM, anchor="midright")
    if focused and not undo.refused and frame.device.kind is Kind.PAD:
        hints.glyph(canvas, frame.device, Verb.CONFIRM, (rect.x - 10, rect.centery), "midright")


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
            key = hints.glyph_width(frame.device, Verb.CONFIRM) + 6 if frame.device.kind is Kind.PAD else 0
            panel.topright = buttons.x - 12 - key, min(buttons.y, frame.layout.stage.bottom - 12 - panel.height)
        frame.canvas.panel(panel, SUNKEN, edge=RAISED, width=3)
        frame.canvas.paragraph(words, (panel.x + 16, panel.y + 12), width, BAD if option.refused else CREAM)


def _draw_keys(frame: Frame, prompting: Prompting) -> FRect:
    """Draw what every key does, down the left of the screen. Returns the room that it takes."""
    canvas, device, aside = frame.canvas, frame.device, frame.layout.aside
    listed = [(verb, words) for verb, words in prompting.hints() if words and hints.glyph_width(device, verb)]
    if not (listed := listed[: int(aside.height - 16) // 46]):
        return FRect()
    width = max(hints.glyph_width(device, verb) + lettering.width_of(words, TEXT) for verb, words in listed)
    panel = FRect(aside.x, 0, round(width) + 42, 46 * len(listed) + 16).move_to(bottom=aside.bottom - 16)
    canvas.panel(panel, DEEP, edge=RAISED, width=3)
    for row, (verb, words) in enumerate(listed):
        key = hints.glyph(canvas, device, verb, (panel.x + 14, panel.y + 31 + 46 * row))
        canvas.text(words, (key.right + 10, key.centery))
    return panel
