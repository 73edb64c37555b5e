"""The sheet of all that a hero is and has: the figure among its slots, and the rest on shelves."""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect, Surface

from game.rules.cardplay.cards import Role
from game.rules.core.actions import Buy
from game.rules.core.data import CardId, Seat
from game.rules.core.refusals import Refusal
from game.table.questions.equipping import best_gear
from game.table.questions.powers import power_answers
from game.table.questions.rule_sets import additions
from game.text import printed
from game.text.bots.levels import bot_title
from game.text.language import _, pgettext
from game.text.names import side_by_side
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text
from game.text.teaching.lessons import token_lessons
from game.ui import widgets
from game.ui.paint import art, cards, standees, sunburst
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOOD, HEADING, LINE, MUTED, NAME, RAISED, SUNKEN
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.play.overlays.dialogs.card_grid import more_cards
from game.ui.play.overlays.dialogs.card_menu import TOO_MANY_BIG_ITEMS, CardMenu
from game.ui.play.overlays.dialogs.card_tiles import TILE, TILE_PITCH, ShownCard
from game.ui.play.overlays.offers.market import open_market
from game.ui.play.overlays.sheets.outfit import SLOTS_A_SIDE, Belongings, CardRow, Slot
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import BUTTON, BUTTON_PITCH, Option
from game.ui.widgets.dialog import Dialog, frame, room
from game.ui.widgets.primer import Points

_COLUMNS = 4
_SHELVES, _SHELF = _COLUMNS * TILE_PITCH, TILE + 48
_DOLL = (840, 640)
"""The figure's place with its slots, where there is room."""
_FIGURE_SHARE = 0.63
_GAP, _REMARK = 20, 2 * LINE + 12
_EMPTY_SIGNS = {
    "head": "icons/crown",
    "body": "icons/shield",
    "feet": "icons/boot",
    "hand": "icons/sword",
    "lost": "icons/lock",
    "race": "icons/flag",
    "class": "icons/book",
}


def pictures(canvas: Canvas, now: Snapshot, seat: Seat) -> Iterator[Surface]:
    """Make the slowest pictures of a sheet that has its full size, one at a time."""
    size, outfit = canvas.px(round(_DOLL[1] * _FIGURE_SHARE)), Belongings.of(now, seat)
    yield art.cutout(now.hero_art(seat), size)
    yield standees.standee(now.hero_art(seat), now.palette[seat], size, now.kit(seat))
    yield _rays(canvas, now.colour(seat), _DOLL)
    for card in [slot.card for slot in (*outfit.left, *outfit.right) if slot.card][:1]:
        yield cards.face(now.design(card), canvas.scale, True, card_tiles.PICTURES[0])


def _rays(canvas: Canvas, colour: str, doll: tuple[float, float]) -> Surface:
    return sunburst.still(colour, canvas.px(min(doll[1], doll[0] - 240)))


class HeroSheet(Dialog):
    def __init__(self, controls: Controls, seat: Seat, more: Sequence[Option] = ()) -> None:
        """`more` are buttons that are not about the hero's cards."""
        super().__init__()
        self._more = more
        self.controls = controls
        self._seat = seat
        self._page = 0
        self._previewed: CardId | None = None
        self._shown: list[ShownCard] = []
        self._offered: dict[Hashable, Option] = {}
        """Every button that the sheet has had. One that goes stays grey, so that no other takes its place."""

    def draw(self, canvas: Canvas) -> None:
        now, (widest, tallest) = self.controls.now, room(canvas)
        outfit, powers = Belongings.of(now, self._seat), [*map(self.controls.button, power_answers(now, self._seat))]
        beside, below = _SHELVES + cards.WIDTH + 2 * _GAP, _REMARK + BUTTON_PITCH * bool(powers) + BUTTON
        size = min(_DOLL[0], widest - beside), min(_DOLL[1], tallest - below)
        inside = frame(canvas, (size[0] + beside, size[1] + below), self._title())
        doll, self._shown = FRect(inside.topleft, size), []
        self._draw_figure(canvas, doll)
        self._draw_slots(canvas, doll, outfit)
        pages = self._draw_piles(canvas, FRect(doll.right + _GAP, doll.y, _SHELVES, doll.height), outfit)
        options = [*self._buttons(), *more_cards(self._page, pages, self._turn_page)]
        chosen = widgets.button_row(canvas, self.focus, inside.move(0, inside.height - BUTTON), options)
        chosen = widgets.button_row(canvas, self.focus, inside.move(0, doll.height + _REMARK), powers) or chosen
        self._draw_remark(canvas, FRect(inside.x, doll.bottom + 6, inside.width, _REMARK), chosen)
        if self._shown:
            self.focus.key = self.focus.key or self._shown[0].card
            entry = next((it for it in self._shown if it.card == self._previewed), self._shown[0])
            area = FRect(inside.right - cards.WIDTH, inside.y, cards.WIDTH, doll.height)
            card_tiles.draw_whole(canvas, area, now.design(entry.card), entry)

    def _draw_figure(self, canvas: Canvas, doll: FRect) -> None:
        now, seat, size = self.controls.now, self._seat, round(doll.height * _FIGURE_SHARE)
        canvas.panel(doll, SUNKEN, 18, width=0)
        canvas.blit(_rays(canvas, now.colour(seat), doll.size), doll.center)
        feet = doll.centerx, doll.bottom - 0.28 * size
        standees.draw(canvas, now.hero_art(seat), now.palette[seat], feet, size, kit=now.kit(seat))
        figures = ("icons/level", now.view.heroes[seat].level, -1), ("icons/sword", now.strengths[seat], 1)
        for icon, number, side in figures:
            x = doll.centerx + side * doll.width * 0.22
            canvas.picture(icon, (x - 24, doll.y + 36), 44)
            canvas.text(str(number), (x + 4, doll.y + 36), CREAM, HEADING)

    def _draw_slots(self, canvas: Canvas, doll: FRect, outfit: Belongings) -> None:
        side = (doll.height - 12) // SLOTS_A_SIDE - 42
        for slots, x in ((outfit.left, doll.x + 16), (outfit.right, doll.right - 16 - side)):
            pitch = (doll.height - 54 - side) / (len(slots) - 1)
            for row, slot in enumerate(slots):
                self._draw_slot(canvas, FRect(x, doll.y + 12 + row * pitch, side, side), slot)

    def _draw_slot(self, canvas: Canvas, rect: FRect, slot: Slot) -> None:
        canvas.text(slot.label, (rect.centerx, rect.bottom + 21), CREAM if slot.card else MUTED, anchor="center")
        if slot.card and not slot.shared:
            self._draw_card(canvas, rect, ShownCard(slot.card, pgettext("tag on a card", "Equipped"), GOOD))
            return
        card_tiles.draw_well(canvas, rect)
        sign = art.card_art(slot.card) if slot.card else _EMPTY_SIGNS[slot.kind]
        canvas.picture(sign, rect.center, rect.width * 0.62, MUTED if slot.card else RAISED)

    def _draw_piles(self, canvas: Canvas, area: FRect, outfit: Belongings) -> int:
        """Draw one page of the shelves. Returns how many pages there are."""
        shelves = [
            CardRow(pile.title, pile.colour, pile.cards[first:][:_COLUMNS])
            for pile in outfit.piles
            for first in range(0, max(1, len(pile.cards)), _COLUMNS)
        ]
        rows = int(area.height // _SHELF)
        pages, y, title = math.ceil(len(shelves) / rows), area.y, ""
        for shelf in shelves[self._page % pages * rows :][:rows]:
            if shelf.title != title:
                title, y = shelf.title, y + _SHELF - TILE_PITCH
                canvas.text(title, (area.x + 8, y - 20), shelf.colour, NAME)
            for place in range(max(1, len(shelf.cards))):
                rect = FRect(area.x + 4 + place * TILE_PITCH, y, TILE, TILE)
                if shelf.cards:
                    self._draw_card(canvas, rect, ShownCard(shelf.cards[place], title, shelf.colour))
                else:
                    card_tiles.draw_well(canvas, rect)
            y += TILE_PITCH
        return pages

    def _draw_card(self, canvas: Canvas, rect: FRect, entry: ShownCard) -> None:
        design, press = self.controls.now.design(entry.card), partial(self._open, entry.card)
        if card_tiles.draw_tile(canvas, self.focus, rect, entry.card, design, press, _("Choose card")):
            self._previewed = entry.card
        card_tiles.draw_bonus(canvas, rect, self.controls.now, entry.card)
        self._shown.append(entry)

    def _draw_remark(self, canvas: Canvas, area: FRect, chosen: Option | None) -> None:
        """Say who the hero is or, with a button in focus, what that does and why it is refused."""
        tip, refused = (chosen.tip, chosen.refused or "") if chosen else ("", "")
        lines = [(tip, CREAM), (refused, BAD)] if tip or refused else [(self._summary(), MUTED)]
        if not (tip or refused) and self.controls.now.has_too_many_big_items(self._seat):
            lines.append((_(TOO_MANY_BIG_ITEMS), BAD))
        if (height := sum(paragraph_height(words, area.width) for words, _colour in lines)) > 2 * LINE:
            lines, height = [(" ".join(words for words, _colour in lines), BAD if lines[-1][0] else CREAM)], 2 * LINE
        y = area.y + LINE - height / 2
        for words, colour in lines:
            y += canvas.paragraph(words, (area.x, y), area.width, colour, centred=True)

    def _turn_page(self) -> None:
        self._page += 1

    def _title(self) -> str:
        now = self.controls.now
        name, bot = now.names.hero(self._seat), now.players[self._seat].bot
        resented = dict.fromkeys(now.view.heroes[self._seat].crossed_by)
        return bot_title(name, bot, [*map(now.names.hero, resented)]) if bot else name

    def _summary(self) -> str:
        now = self.controls.now
        view, hero = now.view, now.view.heroes[self._seat]
        roles = [printed.name(role) for card in hero.roles if isinstance(role := view.card(card), Role)]
        # Translators: {roles} is a hero's races and classes, such as "Elf Wizard". The gender is not known.
        if hero.look == "scruffy":
            words = _("A scruffy level {n} {roles}, of strength {strength}.")
        else:
            words = _("A dapper level {n} {roles}, of strength {strength}.")
        human = [pgettext("race", "Human")] * ("human" in view.traits(self._seat))
        return words.format(n=hero.level, roles=side_by_side(human + roles), strength=now.strengths[self._seat])

    def _open(self, card: CardId) -> None:
        self.controls.show(CardMenu(self.controls, card))

    def _buttons(self) -> list[Option]:
        controls, seat, now = self.controls, self._seat, self.controls.now
        found = [self.back_button(), Option("icon_guide", _("Icon guide"), self._explain_tokens, "icons/heart")]
        found += self._more
        if now.deciding and seat == now.seat:
            found += map(controls.button, best_gear(now))
            for purchase, refusal in now.choices:
                if isinstance(purchase, Buy):
                    sell = partial(controls.in_private, partial(open_market, controls, purchase))
                    label, refused = action_text(purchase, now.names), refusal and refusal_text(refusal)
                    found.append(Option(Buy, label, sell, "icons/level", refused=refused))
        elif controls.may_butt_in(seat):
            found.append(Option("butt_in", pgettext("button", "Butt in"), self._interrupt, "icons/bolt"))
        gone = refusal_text(Refusal.NOT_NOW)
        self._offered = {key: it._replace(refused=gone, tip="", main=False) for key, it in self._offered.items()}
        self._offered |= {option.key: option for option in found}
        return [*self._offered.values()]

    def _explain_tokens(self) -> None:
        now = self.controls.now
        self.controls.show(
            Points(
                now.names.hero(self._seat),
                token_lessons(now.view, self._seat, additions(now).moves_a_turn(now, self._seat)),
            )
        )

    def _interrupt(self) -> None:
        self.close()
        self.controls.butt_in(self._seat)
