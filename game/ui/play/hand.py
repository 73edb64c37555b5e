"""The hand along the bottom of the screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.actions import Discard, Give, Lay, Play
from game.rules.cards import OneShot
from game.rules.data import CardId
from game.text.language import _, percent
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, GOLD, GOOD
from game.ui.play.situation import Situation

_PITCH = cards.SMALL[0] + 12


def shown_cards(now: Situation) -> list[CardId]:
    """Carried one-shots are played just like those in hand, so they lie with them. What can be used comes first."""
    hero = now.view.heroes[now.seat]
    held = [*hero.hand, *(card for card in hero.carried if isinstance(now.view.card(card), OneShot))]
    return sorted(held, key=lambda card: not _uses(now, card)) if now.view.battle else held


def draw(canvas: Canvas, focus: Focus, area: FRect, now: Situation, press: Callable[[CardId], None]) -> None:
    held = shown_cards(now)
    pitch = min(_PITCH, (area.width - cards.SMALL[0]) / max(1, len(held) - 1))
    left = area.centerx - (pitch * (len(held) - 1) + cards.SMALL[0]) / 2
    for index, card in enumerate(held):
        rect = FRect((left + index * pitch, area.y), cards.SMALL)
        focus.add(Spot(("card", card), rect, partial(press, card), "cards", _("Choose card")))
        if not now.deciding or _uses(now, card):
            canvas.blit(cards.small_face(now.view.card(card), canvas.scale), rect.center)
        else:
            canvas.blit(cards.small_face(now.view.card(card), canvas.scale, dimmed=True), rect.move(0, 10).center)
    for index, card in enumerate(held):
        if tag := _tag(now, card):
            middle = left + index * pitch + (pitch if index < len(held) - 1 else cards.SMALL[0]) / 2
            widgets.pill(canvas, tag[0], (middle, area.y - 14), tag[1])


def draw_focused(canvas: Canvas, focus: Focus, area: FRect, now: Situation) -> None:
    """The card in focus, whole, above its place in the hand."""
    match focus.key, focus.current:
        case ("card", str(card)), Spot(rect=rect):
            face = cards.face(now.view.card(card), canvas.scale)
            x = min(max(rect.centerx, area.x + cards.WIDTH / 2), area.right - cards.WIDTH / 2)
            canvas.panel(rect.inflate(10, 10), "none", 18, CREAM, 5)
            canvas.blit(face, (x, area.y - 30), "midbottom")


def _uses(now: Situation, card: CardId) -> list[Play | Lay | Give]:
    legal = (
        action for action, refusal in now.choices_with(card) if refusal is None and not isinstance(action, Discard)
    )
    return [action for action in legal if isinstance(action, Play | Lay | Give)]


def _tag(now: Situation, card: CardId) -> tuple[str, str] | None:
    """In a fight, the odds after the card's best use: the highest for those in it, and the lowest for rivals."""
    battle, uses = now.view.battle, _uses(now, card)
    if battle is None or battle.stage == "lost" or not uses:
        return None
    results = [now.odds_after(use) for use in uses]
    known = [odds for odds in results if odds is not None and odds != now.view.tally().odds]
    if not known:
        return (_("?"), CREAM) if None in results else None
    best = max(known) if now.seat in battle.heroes else min(known)
    return percent(best), GOOD if best > now.view.tally().odds else GOLD
