"""The tooltip that describes a place."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.core.data import Position
from game.text.language import _
from game.text.play.stakes import death_warning
from game.ui.input.intents import Kind, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, NAME, PANEL, TEXT
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame
from game.ui.widgets import hints

PanelLine = tuple[str, str]
"""Words, and their colour."""
_WIDEST, _TALLEST = 420, 220
_PADDING, _HEADING = 14, 50


class _Alarm(NamedTuple):
    """A line that is always shown. The tooltip grows by it, so that it crowds out no other."""

    words: str
    colour: str


def draw_tooltip(
    frame: Frame, place: FRect, title: str, remarks: Sequence[PanelLine], avoid: Sequence[tuple[FRect, float]] = ()
) -> FRect:
    """Draw a tooltip beside a place, with as many remarks as fit, the most pressing first.

    It lies where it covers least of `avoid`, each area of which has a weight.
    """
    canvas, spot, lines, height = frame.canvas, frame.focus.current, list[PanelLine](), _HEADING + 6.0
    tallest: float = _TALLEST
    for remark in remarks:
        words, colour = remark
        needed = paragraph_height(words, _WIDEST) + 4
        tallest += needed * isinstance(remark, _Alarm)
        if words and height + needed <= tallest:
            lines.append((words, colour))
            height += needed
    verb = spot.verb if spot and frame.device.kind is not Kind.MOUSE else ""
    key = hints.glyph_width(frame.device, Verb.CONFIRM) + lettering.width_of(verb, TEXT) + 30 if verb else 0
    rows = [lettering.width_of(row, TEXT) for words, _colour in lines for row in lettering.wrap(words, TEXT, _WIDEST)]
    width = 8 * -(-max([lettering.width_of(title, NAME) + key, *rows]) // 8) + 2 * _PADDING
    panel = _clearest(
        FRect(0, 0, width, height),
        place,
        frame.layout.stage,
        [(place, 50), *((it, 100) for it in frame.corners), *avoid],
    )
    canvas.panel(panel, PANEL, edge=CREAM, width=3)
    canvas.text(title, (panel.x + _PADDING, panel.y + 28), GOLD, NAME)
    if verb:
        label = canvas.text(verb, (panel.right - _PADDING, panel.y + 28), anchor="midright")
        hints.glyph(canvas, frame.device, Verb.CONFIRM, (label.x - 8, label.centery), "midright")
    y = panel.y + _HEADING
    for words, colour in lines:
        y += canvas.paragraph(words, (panel.x + _PADDING, y), _WIDEST, colour) + 4
    return panel


def _clearest(panel: FRect, place: FRect, within: FRect, avoid: Sequence[tuple[FRect, float]]) -> FRect:
    around = place.inflate(12, 12)
    lefts = (place.centerx - panel.width / 2, around.right, around.x - panel.width)
    tops = (around.y - panel.height, around.bottom, place.centery - panel.height / 2)

    def harm(rect: FRect) -> float:
        return sum(weight * (part := rect.clip(area)).width * part.height for area, weight in avoid)

    return min((panel.move_to(topleft=(x, y)).clamp(within) for y in tops for x in lefts), key=harm)


def monster_remarks(now: Snapshot, at: Position) -> list[PanelLine]:
    """The lines on which monsters are in a place, and how the front hero would fare."""
    if not (foes := now.view.monsters_at(at)):
        return []
    # Translators: {n} is its level.
    named = (
        _("{monster} ({n})").format(monster=now.names.monster(it.card), n=now.monster_levels[it.card]) for it in foes
    )
    standing = now.standing_in(at)
    chance = _("{hero} alone: {odds}").format(hero=now.names.hero(now.seat), odds=standing.brief)
    lines = [("\n".join(named), BAD), (chance, GOOD if standing.good else BAD), (standing.doubt, BAD)]
    if (defeat := now.defeat_in(at)) and defeat.may_kill:
        lines.insert(2, _Alarm(death_warning(defeat), BAD))
    return lines
