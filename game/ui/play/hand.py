"""The hand along the bottom of the screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.actions import Give, Lay, Pick, Play
from game.rules.cards import OneShot
from game.rules.data import CardId
from game.text.language import _, ngettext
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art, cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, GOLD, GOOD, HEADING, RAISED
from game.ui.play.layout import Layout
from game.ui.play.situation import Situation

COVER = "cover"
_PITCH = cards.SMALL[0] + 12


def card_key(card: CardId) -> tuple[str, CardId]:
    return "card", card


class Hand:
    """A hand too wide for the screen is shown a page at a time, so that no name is ever covered."""

    def __init__(self) -> None:
        self._page = 0
        self._sorted_for: Situation | None = None
        self._held: list[CardId] = []

    def held(self, now: Situation) -> list[CardId]:
        """Carried one-shots are played like those in hand, so they lie with them. What can be used comes first."""
        if now is not self._sorted_for:
            hero = now.view.heroes[now.seat]
            playable = {action.card for action in now.legal if isinstance(action, Play)}
            to_hand = [card for card in hero.carried if card in playable or isinstance(now.view.card(card), OneShot)]
            held = [*hero.hand[::-1] * now.hand_is_open, *to_hand]
            self._sorted_for, self._held, self._page = now, sorted(held, key=partial(_idleness, now)), 0
        return self._held

    def draw(
        self,
        canvas: Canvas,
        focus: Focus,
        area: FRect,
        now: Situation,
        press: Callable[[CardId | None], None],
        secretive: bool,
    ) -> None:
        """A hand that can be hidden has a cover at its left end, which is pressed with None."""
        if secretive:
            _draw_cover(canvas, focus, FRect(area.topleft, cards.SMALL), now, partial(press, None))
            area = FRect(area.x + _PITCH, area.y, area.width - _PITCH, area.height)
        held, places = self.held(now), round(area.width / _PITCH)
        page_size = places if len(held) <= places else places - 1
        if focus.key in (keys := [card_key(card) for card in held]):
            self._page = keys.index(focus.key) // page_size
        first = self._page * page_size
        left = area.centerx - (_PITCH * (min(len(held), places) - 1) + cards.SMALL[0]) / 2
        if held:
            _draw_tray(canvas, FRect(left, area.y, 2 * (area.centerx - left), area.height), area.x, now)
        for index, card in enumerate(held):
            rect = FRect((left + (index - first) * _PITCH, area.y), cards.SMALL)
            on_page = first <= index < first + page_size
            focused = focus.add(
                Spot(
                    card_key(card), rect, partial(press, card), "cards", _("Choose card"), rect if on_page else FRect()
                )
            )
            if on_page:
                _draw_card(canvas, rect, now, card, focused)
        if len(held) > places:
            later = len(held) - first - page_size
            self._draw_more(canvas, focus, FRect((left + page_size * _PITCH, area.y), cards.SMALL), later, first)

    def _draw_more(self, canvas: Canvas, focus: Focus, rect: FRect, later: int, earlier: int) -> None:
        def turn_page() -> None:
            self._page = self._page + 1 if later > 0 else 0

        if focus.add(Spot("more cards", rect, turn_page, None, _("More cards"))):
            widgets.halo(canvas, rect)
        canvas.panel(rect, RAISED)
        canvas.picture("icons/cards", (rect.centerx, rect.y + 48), 68)
        canvas.text(str(later if later > 0 else earlier), (rect.centerx, rect.y + 104), GOLD, HEADING, "center")
        canvas.text(_("more"), (rect.centerx, rect.y + 136), anchor="center")


def _draw_tray(canvas: Canvas, cards_area: FRect, leftmost: float, now: Situation) -> None:
    """In its owner's colour, with their face, since the hand on show is not always the active hero's."""
    tray = FRect(cards_area.x - 14, cards_area.y + 56, cards_area.width + 28, cards_area.height)
    canvas.panel(tray, now.colour(now.seat), 20)
    if tray.x - 96 > leftmost:
        canvas.blit(
            art.portrait(now.players[now.seat].portrait, canvas.px(84), now.colour(now.seat)),
            (tray.x - 48, tray.y + 56),
        )


def _draw_cover(canvas: Canvas, focus: Focus, rect: FRect, now: Situation, press: Callable[[], None]) -> None:
    label = _("Hide hand") if now.hand_is_open else _("Show hand")
    if focus.add(Spot(COVER, rect, press, "cards", label)):
        widgets.halo(canvas, rect)
    canvas.panel(rect, RAISED)
    canvas.picture("icons/eyes" if now.hand_is_open else "icons/lock", (rect.centerx, rect.y + 44), 60)
    canvas.text(label, (rect.centerx, rect.y + 98), anchor="center")
    count = len(now.view.heroes[now.seat].hand)
    words = ngettext("{n} card", "{n} cards", count).format(n=count)
    canvas.text(words, (rect.centerx, rect.y + 132), GOLD, anchor="center")


def _draw_card(canvas: Canvas, rect: FRect, now: Situation, card: CardId, focused: bool) -> None:
    idle = now.deciding and not _uses(now, card)
    if focused:
        widgets.halo(canvas, rect.move(0, 10 * idle).inflate(8, 8))
    canvas.blit(cards.small_face(now.view.card(card), canvas.scale, dimmed=idle), rect.move(0, 10 * idle).center)
    if tag := _tag(now, card):
        widgets.pill(canvas, tag[0], (rect.centerx, rect.y - 14), tag[1])
    elif card in now.view.heroes[now.seat].carried:
        canvas.blit(art.cutout("icons/sack", canvas.px(40)), (rect.right - 22, rect.bottom - 30))


def draw_focused(canvas: Canvas, focus: Focus, layout: Layout, now: Situation, zoom: float) -> None:
    """The card in focus, whole: above its place in the hand or, in a fight, where it hides neither sum."""
    match focus.key, focus.current:
        case ("card", str(card)), Spot(rect=rect):
            face, half = cards.face(now.view.card(card), canvas.scale * zoom), cards.WIDTH * zoom / 2
            if now.view.battle:
                canvas.blit(face, (layout.side.right - half, layout.side.y - cards.MARGIN), "midtop")
            else:
                x = min(max(rect.centerx, layout.hand.x + half), layout.hand.right - half)
                canvas.blit(face, (x, layout.hand.y - 36), "midbottom")


def _idleness(now: Situation, card: CardId) -> tuple[bool, bool]:
    tag = _tag(now, card)
    return not _uses(now, card), tag is None or (tag[1] != GOOD and now.with_the_heroes)


def _uses(now: Situation, card: CardId) -> list[Play | Lay | Give | Pick]:
    return [action for action in now.legal if isinstance(action, Play | Lay | Give | Pick) and action.card == card]


def _tag(now: Situation, card: CardId) -> tuple[str, str] | None:
    """In a fight, the odds after the card's best use: the highest for those in it, and the lowest for rivals."""
    battle, uses = now.view.battle, _uses(now, card)
    if battle is None or battle.stage == "lost" or not uses:
        return None
    present, results = now.standing(), [now.standing_after(use) for use in uses]
    best = (max if now.with_the_heroes else min)(filter(None, results), default=present)
    words = _("Odds: {n}") if now.view.rules.has_fight_dice else _("Lead: {n}")
    if best == present:
        return (words.format(n="?"), CREAM) if None in results else None
    return words.format(n=best.brief) if best.is_a_figure else best.brief, GOOD if best > present else GOLD
