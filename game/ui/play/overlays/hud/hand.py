"""The hand along the bottom of the screen."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect, Surface, transform

from game.rules.cardplay.cards import OneShot
from game.rules.core.actions import Play
from game.rules.core.data import CardId
from game.table.questions.card_uses import CardUse, card_use
from game.text.language import _, ngettext
from game.text.play.decisions import action_text
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art, cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import GOLD, HEADING, INK, RAISED, TEXT, WOOD
from game.ui.play.overlays.tones import TONE_COLOURS
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

COVER = "cover"
_PITCH = cards.SMALL[0] + 12
_DIVIDER = 56


def card_key(card: CardId) -> tuple[str, CardId]:
    return "card", card


class Hand:
    """The hand, and to its right the one-shots in the backpack, which are played in the same way.

    A row too wide for the screen is shown a page at a time, so that no name is ever covered. The most useful cards get
    the first page. On a page the newest comes first whatever is asked, so that no card moves from under the pointer.
    """

    def __init__(self) -> None:
        self.page = 0
        self._sorted_for: Snapshot | None = None
        self._uses: dict[CardId, CardUse] = {}
        self._held: list[CardId] = []

    def held(self, now: Snapshot) -> list[CardId]:
        """The cards in the row, the most useful first."""
        if now is not self._sorted_for:
            hero, battle = now.view.heroes[now.seat], now.view.battle
            rescuers = {it.card for it in now.legal if isinstance(it, Play) and battle and battle.stage == "lost"}
            packed = [card for card in hero.carried if card in rescuers or isinstance(now.view.card(card), OneShot)]
            self._uses = {card: card_use(now, card) for card in (*hero.hand[::-1] * now.hand_is_open, *packed)}
            self._held = sorted(self._uses, key=lambda it: (not self._uses[it].lit, -self._uses[it].merit))
            self._sorted_for, self.page = now, 0
        return self._held

    def draw(
        self,
        canvas: Canvas,
        focus: Focus,
        area: FRect,
        now: Snapshot,
        press: Callable[[CardId | None], None],
        secretive: bool,
    ) -> None:
        """Draw the row. A hand that can be hidden has a cover at its left end, which is pressed with None."""
        if secretive:
            _draw_cover(canvas, focus, FRect(area.topleft, cards.SMALL), now, partial(press, None))
            area = FRect(area.x + _PITCH, area.y, area.width - _PITCH, area.height)
        held, places = self.held(now), round(area.width / _PITCH)
        if not held:
            return
        size = places if len(held) <= places else places - 1
        order = list(self._uses).index
        pages = [sorted(held[first : first + size], key=order) for first in range(0, len(held), size)]
        self.page = next((at for at, page in enumerate(pages) if focus.key in [*map(card_key, page)]), self.page)
        shown = pages[self.page % len(pages)]
        in_hand = sum(card in now.view.heroes[now.seat].hand for card in shown)
        count, gap = len(shown) + (len(pages) > 1), _DIVIDER * (in_hand < len(shown))
        pitch = min(_PITCH, (area.width + 12 - gap) / count)
        left = area.centerx - (pitch * (count - 1) + cards.SMALL[0] + gap) / 2
        row = FRect(left, area.y, 2 * (area.centerx - left), area.height)
        _draw_tray(canvas, row, area.x, now)
        if gap:
            _draw_backpack(
                canvas, FRect(left + in_hand * pitch, area.y, gap + (len(shown) - in_hand) * pitch, row.height)
            )

        def place(index: int) -> FRect:
            return FRect((left + index * pitch + gap * (index >= in_hand), area.y), cards.SMALL)

        focus.entries["cards"] = card_key(held[0]) if self._uses[held[0]].merit > 0 else None
        for number, page in enumerate(pages):
            for index, card in enumerate(page):
                rect, seen = place(index).move((number - pages.index(shown)) * area.width, 0), self._uses[card]
                verb = action_text(seen.sure, now.names) if seen.sure else _("Choose card")
                spot = Spot(
                    card_key(card), rect, partial(press, card), "cards", verb, rect if page is shown else FRect()
                )
                focused = focus.add(spot)
                if page is shown:
                    _draw_card(canvas, rect, now, card, seen, focused)
        if len(pages) > 1:
            later = sum(map(len, pages[pages.index(shown) + 1 :]))
            self._draw_more(canvas, focus, place(len(shown)), later, len(held) - len(shown))

    def _draw_more(self, canvas: Canvas, focus: Focus, rect: FRect, later: int, earlier: int) -> None:
        def turn_page() -> None:
            self.page = self.page + 1 if later > 0 else 0

        if focus.add(Spot("next_cards", rect, turn_page, None, _("More cards"))):
            widgets.halo(canvas, rect)
        canvas.panel(rect, RAISED)
        canvas.picture("icons/cards", (rect.centerx, rect.y + 48), 68)
        canvas.text(str(later if later > 0 else earlier), (rect.centerx, rect.y + 104), GOLD, HEADING, "center")
        canvas.text(_("more"), (rect.centerx, rect.y + 136), anchor="center")


def _draw_tray(canvas: Canvas, cards_area: FRect, leftmost: float, now: Snapshot) -> None:
    """Draw the tray with its owner's colour and face, since the hand on show is not always the active hero's."""
    tray = FRect(cards_area.x - 14, cards_area.y + 56, cards_area.width + 28, cards_area.height)
    canvas.panel(tray, now.colour(now.seat), 20)
    if tray.x - 96 > leftmost:
        canvas.blit(
            art.portrait(now.players[now.seat].portrait, canvas.px(84), now.colour(now.seat)),
            (tray.x - 48, tray.y + 56),
        )


def _draw_backpack(canvas: Canvas, cards_area: FRect) -> None:
    """Draw the backpack's tray, with its name up the left side."""
    canvas.panel(FRect(cards_area.x + 4, cards_area.y - 6, cards_area.width - 4, cards_area.height + 40), WOOD, 20)
    canvas.blit(
        _upright(canvas.lettering(_("Backpack"), TEXT, INK)), (cards_area.x + _DIVIDER / 2 + 3, cards_area.centery - 3)
    )


@lru_cache(maxsize=2)
def _upright(words: Surface) -> Surface:
    return transform.rotate(words, 90)


def _draw_cover(canvas: Canvas, focus: Focus, rect: FRect, now: Snapshot, press: Callable[[], None]) -> None:
    label = _("Hide hand") if now.hand_is_open else _("Show hand")
    if focus.add(Spot(COVER, rect, press, "cards", label)):
        widgets.halo(canvas, rect)
    canvas.panel(rect, RAISED)
    canvas.picture("icons/eyes" if now.hand_is_open else "icons/lock", (rect.centerx, rect.y + 44), 60)
    canvas.text(label, (rect.centerx, rect.y + 98), anchor="center")
    count = len(now.view.heroes[now.seat].hand)
    words = ngettext("{n} card", "{n} cards", count).format(n=count)
    canvas.text(words, (rect.centerx, rect.y + 132), GOLD, anchor="center")


def _draw_card(canvas: Canvas, rect: FRect, now: Snapshot, card: CardId, seen: CardUse, focused: bool) -> None:
    idle = now.deciding and not seen.lit
    if focused:
        widgets.halo(canvas, rect.move(0, 10 * idle).inflate(8, 8))
    canvas.blit(cards.small_face(now.view.card(card), canvas.scale, dimmed=idle), rect.move(0, 10 * idle).center)
    if seen.tag:
        widgets.pill(canvas, seen.tag, (rect.centerx, rect.y - 14), TONE_COLOURS[seen.tone])
    elif card in now.view.in_use(now.seat):
        widgets.pill(canvas, _("Equipped"), (rect.centerx, rect.y - 14), GOLD)


def draw_focused(canvas: Canvas, focus: Focus, layout: Layout, now: Snapshot, zoom: float) -> None:
    """Draw the card in focus whole: above its place in the hand or, in a fight, where it hides neither sum."""
    match focus.key, focus.current:
        case ("card", str(card)), Spot(rect=rect):
            face, half = cards.face(now.view.card(card), canvas.scale * zoom), cards.WIDTH * zoom / 2
            if now.view.battle:
                canvas.blit(face, (layout.side.right - half, layout.side.y - cards.MARGIN), "midtop")
            else:
                x = min(max(rect.centerx, layout.hand.x + half), layout.hand.right - half)
                canvas.blit(face, (x, layout.hand.y - 36), "midbottom")
