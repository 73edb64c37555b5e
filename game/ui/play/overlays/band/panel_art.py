"""The picture of one panel of the band."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.table.band.band import BUTTON, BandTile, Panel, PanelButton, Price
from game.table.band.offerings import HELP
from game.text.language import _
from game.ui import widgets
from game.ui.input.intents import Device, Verb
from game.ui.paint import art, cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import path
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED, NAME, PANEL, PRESSED, RAISED, SUNKEN, TEXT, WHITE
from game.ui.play.overlays.band.placing import TAGS_FACE, PanelPlan
from game.ui.play.overlays.tones import TONE_COLOURS
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import hints

_ARROW = "M4 20L16 5L28 20Z"
_ROOM_FOR_A_KEY = 330
_UNDER_A_TAG = 14

SETS_IT_OFF = Verb.ZOOM_IN
"""The key for a button that leads, such as Roll: a pad's right trigger, since Back alone must never roll."""


class PanelLook(NamedTuple):
    """All that a panel's picture depends on."""

    panel: Panel
    cursor: Hashable
    """The key under its cursor, or None if the cursor is in another panel."""
    first: int
    """The first tile in sight."""
    device: Device

    @property
    def tile(self) -> BandTile | None:
        return next((tile for tile in self.panel.tiles if tile.key == self.cursor), None)

    @property
    def button_verb(self) -> Verb:
        return Verb.CONFIRM if self.cursor == BUTTON else self._short_cut

    @property
    def is_settled(self) -> bool:
        """Whether nothing more is wanted of an ally, whose cursor is not on their button."""
        button = self.panel.button
        return button is not None and button.lit and not button.leads and self.cursor != BUTTON

    @property
    def _short_cut(self) -> Verb:
        """The key that presses the button from anywhere in the panel."""
        return SETS_IT_OFF if self.panel.button and self.panel.button.leads else Verb.BACK

    def button_rect(self, plan: PanelPlan) -> FRect:
        label = self.panel.button.label if self.panel.button else self.panel.status
        keys = (hints.key_width(self.device, verb) for verb in (Verb.CONFIRM, self._short_cut))
        return plan.button(label, max(keys) * bool(self.panel.button))

    def more_rect(self, plan: PanelPlan) -> FRect:
        roomy = plan.rect.width >= _ROOM_FOR_A_KEY and not self.panel.reads_first  # Under a clock, two keys do.
        return plan.more(hints.key_width(self.device, Verb.ACTIONS) * roomy)


def arrows_of(tile: FRect) -> dict[int, FRect]:
    """Where a tile has its arrows, up and down."""
    return {by: FRect(0, 0, 44, 40).move_to(center=(tile.right + 2, tile.y + 36 + 20 * by)) for by in (-1, 1)}


def paint(canvas: Canvas, now: Snapshot, plan: PanelPlan, look: PanelLook) -> None:
    panel, seat = look.panel, look.panel.seat
    canvas.panel(plan.rect, PANEL if plan.boxed else "none", 18, now.colour(seat))
    canvas.blit(art.portrait(now.players[seat].portrait, canvas.px(64), now.colour(seat)), plan.face)
    if look.is_settled and not plan.boxed:  # In a fight, a tick is enough for those whom nobody waits for.
        disc = look.button_rect(plan).move_to(width=50).move_to(right=look.button_rect(plan).right)
        canvas.panel(disc, GOOD, 25)
        canvas.picture("icons/check", disc.center, 34)
    elif panel.button:
        _paint_button(canvas, look.button_rect(plan), panel.button, look)
    elif panel.status:
        widgets.pill(canvas, panel.status, look.button_rect(plan).midright, MUTED, anchor="midright")
    shown = panel.tiles[look.first : look.first + plan.abreast]
    for place, tile in enumerate(shown):
        _paint_tile(canvas, now, plan.tile(place), tile, look)
    for place, tile in enumerate(shown):
        if tile.key == look.cursor:
            _paint_its_keys(canvas, plan, plan.tile(place), tile, look)
    for side, hidden in ((-1, look.first), (1, len(panel.tiles) - look.first - len(shown))):
        if hidden:
            canvas.panel(plan.edge(side), CREAM, 14, width=3)
            _paint_arrow(canvas, plan.edge(side), 90 * side, INK)
    _paint_line(canvas, plan, look)


def _paint_button(canvas: Canvas, rect: FRect, button: PanelButton, look: PanelLook) -> None:
    fill = (GOLD if button.leads else GOOD) if button.lit else RAISED if button.leads else CREAM
    if look.cursor == BUTTON:
        canvas.panel(rect.inflate(10, 10), WHITE, 32, width=0)
    canvas.panel(rect, fill, 27)
    left = rect.x + 8
    key = hints.key_width(look.device, look.button_verb)
    has_room = 0 < key <= rect.width - 16 - lettering.width_of(button.label, TEXT)
    if look.is_settled and has_room:
        left = canvas.picture("icons/check", (rect.x + 30, rect.centery), 36).right
    elif has_room and (look.cursor is not None or not button.leads):
        left = hints.glyph(canvas, look.device, look.button_verb, (left, rect.centery)).right
    room = rect.right - 8 - left
    canvas.text(button.label, (left + room / 2, rect.centery), CREAM if fill == RAISED else INK, NAME, "center", room)


def _paint_tile(canvas: Canvas, now: Snapshot, rect: FRect, tile: BandTile, look: PanelLook) -> None:
    if tile.key == look.cursor:
        widgets.halo(canvas, rect)
    if tile.card:
        clear = rect.move_to(height=rect.height - _UNDER_A_TAG * bool(tile.tag))
        canvas.blit(cards.thumbnail(now.view.card(tile.card), canvas.pixels(clear).size, canvas.scale), clear.center)
    else:
        canvas.panel(rect.inflate(-6, -6), SUNKEN, 6, now.colour(look.panel.seat), 5)
        canvas.picture(tile.icon or now.hero_art(look.panel.seat), rect.center, rect.width - (34 if tile.icon else 10))
    if tile.key == HELP and not tile.icon:
        canvas.blit(art.cutout("icons/help", canvas.px(46)), (rect.x + 12, rect.centery + 4))
    if tile.refused:
        canvas.panel(rect, PANEL, 6, width=0, opacity=0.65)
    if tile.chosen:
        canvas.panel(rect, "none", 10, GOOD, 6)
    if tile.price:
        _paint_price(canvas, now, rect, tile.price, bool(tile.chosen))
    if tile.chosen:
        canvas.blit(art.cutout("icons/check", canvas.px(50)), (rect.x + 12, rect.y + 14))
    if tile.for_the_boss:
        priced_on_top = tile.price and not (tile.price.card or tile.chosen)
        at = (rect.x + 12, rect.centery + 4) if priced_on_top else (rect.centerx + 8 * bool(tile.chosen), rect.y + 4)
        canvas.blit(art.cutout("icons/crown", canvas.px(50)), at)
    if tile.holder is not None:
        face = art.portrait(now.players[tile.holder].portrait, canvas.px(50), now.colour(tile.holder))
        canvas.blit(face, (rect.right - 16, rect.y + 16))
    if tile.chosen > 1:
        cards.badge(canvas, str(tile.chosen), (rect.x + 50, rect.y + 14), 40, spiked=False)
    if tile.tag:
        aside = TAGS_FACE * (tile.about_hero is not None)
        tag = widgets.pill(canvas, tile.tag, (rect.centerx + aside / 2, rect.bottom - 6), TONE_COLOURS[tile.tone])
        if (hero := tile.about_hero) is not None:
            portrait = art.portrait(now.players[hero].portrait, canvas.px(44), now.colour(hero))
            canvas.blit(portrait, (tag.x - 13, tag.centery))


def _paint_price(canvas: Canvas, now: Snapshot, rect: FRect, price: Price, chosen: bool) -> None:
    """Draw a price in red: a card beside its tile, or words over it until it is ticked."""
    if price.card:
        card = FRect(rect.x - 42, rect.y + 22, 50, 50)
        canvas.panel(card.inflate(8, 8), BAD, 10, width=3)
        canvas.blit(cards.thumbnail(now.view.card(price.card), canvas.pixels(card).size, canvas.scale), card.center)
        minus = FRect(0, 0, 30, 30).move_to(center=(card.x + 10, card.y - 4))
        canvas.panel(minus, BAD, 15, width=3)
        canvas.panel(minus.inflate(-14, -25), INK, 2, width=0)
    elif not chosen:
        widgets.pill(canvas, price.words, (rect.centerx, rect.y + 10), BAD, icon=price.icon)


def _paint_its_keys(canvas: Canvas, plan: PanelPlan, rect: FRect, tile: BandTile, look: PanelLook) -> None:
    """Draw the arrows of the tile under the cursor, and its key if the line has no room for that."""
    for by, arrow in arrows_of(rect).items() if tile.varies else ():
        canvas.panel(arrow, CREAM, 12, width=3)
        _paint_arrow(canvas, arrow, 90 + 90 * by, INK)
    if _key_width(look) and not _line_has_the_key(plan, look):
        corner = rect.move(-8 - 56 * tile.varies, 12 + 42 * bool(tile.price and tile.price.words)).topright
        hints.glyph(canvas, look.device, Verb.CONFIRM, corner, "center")


def _key_width(look: PanelLook) -> float:
    return hints.key_width(look.device, Verb.CONFIRM) if look.tile and not look.tile.refused else 0


def _line_of(plan: PanelPlan, look: PanelLook) -> FRect:
    return plan.line.move_to(width=look.more_rect(plan).x - 6 - plan.line.x) if look.panel.more else plan.line


def _line_has_the_key(plan: PanelPlan, look: PanelLook) -> bool:
    name = lettering.width_of(look.panel.prompt or look.tile.name, PRESSED) if look.tile else 0
    return plan.is_named and 0 < _key_width(look) <= _line_of(plan, look).width - 24 - name


def _paint_arrow(canvas: Canvas, rect: FRect, degrees: float, colour: str) -> None:
    turned = f'<g transform="translate(0 2) rotate({degrees} 16 14)">{path(_ARROW, colour, width=4)}</g>'
    canvas.shape(turned, (32, 32), rect.center)


def _paint_summary(canvas: Canvas, line: FRect, panel: Panel) -> None:
    if panel.strengths is None:
        canvas.text(lettering.shorten(panel.summary, PRESSED, line.width), line.midleft, width=line.width)
        return
    old, new = panel.strengths
    words = (_("Strength {old} to {new}") if new != old else _("Strength {old}")).format(old=old, new=new)
    if lettering.width_of(words, TEXT) <= line.width:
        canvas.text(words, line.midleft)
    else:
        sword = canvas.picture("icons/sword", (line.x + 14, line.centery), 28)
        # Translators: a change of strength, beside a sword.
        canvas.text(_("{old} to {new}").format(old=old, new=new), (sword.right + 6, line.centery))


def _paint_line(canvas: Canvas, plan: PanelPlan, look: PanelLook) -> None:
    """Name what is under the cursor, beside the key that uses it, and show the way to the rest."""
    line, panel, tile = _line_of(plan, look), look.panel, look.tile
    if panel.more:
        more = look.more_rect(plan)
        canvas.blit(art.cutout("icons/cards", canvas.px(36)), (more.right - 20, more.centery))
        if more.width > more.height:
            hints.glyph(canvas, look.device, Verb.ACTIONS, more.midleft)
    if not plan.is_named:
        return
    if tile is None:
        _paint_summary(canvas, line, panel)
        return
    left = line.x
    if _line_has_the_key(plan, look):
        left = hints.glyph(canvas, look.device, Verb.CONFIRM, line.midleft).right + 8
    room = line.right - left - 16
    name = lettering.shorten(panel.prompt or tile.name, PRESSED, room)
    canvas.panel(FRect(left, line.y + 1, round(min(room, lettering.width_of(name, TEXT))) + 16, 34), PANEL, 10, width=0)
    canvas.text(name, (left + 8, line.centery), width=room)
