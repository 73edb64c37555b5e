"""One side's itemised sum in a fight."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.fight.tally import Sum, Term
from game.text.decisions import term_text
from game.text.language import _, ngettext, number, signed
from game.ui.paint import art, dice, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, smooth
from game.ui.paint.theme import (
    CREAM,
    FLOATER,
    GOLD,
    HEADING,
    INK,
    MONSTER_RED,
    MUTED,
    NAME,
    PANEL,
    PAPER,
    PAPER_DARK,
    TOTAL,
    WHITE,
    shade,
)
from game.ui.play.playback import DICE_LAND, DICE_REST
from game.ui.play.situation import Situation

SIZE = (400, 520)
_MOST, _MOST_WITHOUT_DICE = 7, 9
_ROW = 40


class Row(NamedTuple):
    icon: str
    label: str
    amount: int
    is_base: bool = False


class Throw(NamedTuple):
    """One side's dice."""

    colours: list[str]
    moves: Callable[[int], bool]
    """Whether the die at an index is being rolled."""
    progress: float


def rows(side: Sum, now: Situation) -> list[Row]:
    """When there are too many, each hero's gear is merged, the helpers' first; then each hero; then the tail."""
    battle = now.view.battle
    assert battle is not None
    most = _MOST if now.view.rules.has_fight_dice else _MOST_WITHOUT_DICE
    terms, lines = list(side.terms), [_row(term, now) for term in side.terms]
    for gear_only in (True, False):
        for seat in reversed(battle.heroes):
            used, name = now.view.in_use(seat), now.names.hero(seat)
            own = [i for i, term in enumerate(terms) if term.seat == seat and (term.source in used or not gear_only)]
            if len(lines) > most and len(own) > 1:
                amount = sum(lines[index].amount for index in own)
                merged = Row("icons/sword", _("{hero}, gear").format(hero=name), amount)
                lines[own[0]] = merged if gear_only else Row(now.emblem(seat), name, amount, is_base=True)
                for index in reversed(own[1:]):
                    del lines[index], terms[index]
    if len(lines) > most:
        kept = lines[-1:] if terms[-1].kind == "peril" else []
        rest = lines[most - 1 - len(kept) : len(lines) - len(kept)]
        merged = Row("icons/cards", _("{n} more").format(n=len(rest)), sum(row.amount for row in rest))
        lines[most - 1 - len(kept) :] = [merged, *kept]
    return lines


def _row(term: Term, now: Situation) -> Row:
    if term.source:
        icon = art.card_art(term.source) if "#" in term.source else "icons/torch"
    else:
        icon = ("icons/doom" if term.kind == "peril" else "icons/level") if term.seat is None else now.emblem(term.seat)
    return Row(icon, term_text(term, now.names), term.amount, term.kind == "level")


def draw(
    canvas: Canvas, rect: FRect, title: str, colour: str, side: Sum, lines: list[Row], throw: Throw | None
) -> None:
    canvas.panel(rect, PAPER, 16)
    header = FRect(rect.x, rect.y, rect.width, 54)
    canvas.panel(header, colour, 16)
    canvas.text(title, header.center, WHITE, HEADING, "center")
    for index, row in enumerate(lines):
        band = FRect(rect.x + 4, header.bottom + 4 + index * _ROW, rect.width - 8, _ROW)
        if index % 2:
            canvas.fill(band, PAPER_DARK)
        canvas.picture(row.icon, (band.x + 24, band.centery), 34)
        amount = number(row.amount) if row.is_base else signed(row.amount)
        ink = shade(MONSTER_RED) if row.amount < 0 else INK
        canvas.text(amount, (band.right - 12, band.centery), ink, NAME, "midright")
        room = band.width - 68 - lettering.width_of(amount, NAME)
        canvas.text(row.label, (band.x + 48, band.centery), INK, width=room)

    canvas.text(_("Total"), (rect.x + 20, rect.bottom - 46), INK, HEADING)
    if throw:
        _draw_dice_and_total(canvas, rect, colour, side, throw)
    else:
        canvas.fill(FRect(rect.x + 16, rect.bottom - 96, rect.width - 32, 3), INK)
        canvas.text(number(side.total), (rect.right - 18, rect.bottom - 46), colour, TOTAL, "midright")


def _draw_dice_and_total(canvas: Canvas, rect: FRect, colour: str, side: Sum, throw: Throw) -> None:
    tray = FRect(rect.x + 10, rect.y + 342, rect.width - 20, 88)
    canvas.panel(tray, PANEL, 12)
    count = len(side.rollers)
    settled = side.rolled is not None and (throw.progress >= DICE_LAND or not any(map(throw.moves, range(count))))
    if settled and count:
        canvas.text(signed(sum(side.rolled or ())), (tray.x + 16, tray.centery), CREAM, HEADING)
    else:
        words = ngettext("+{n} die", "+{n} dice", count).format(n=count) if count else _("No dice")
        canvas.text(words, (tray.x + 16, tray.centery), CREAM if count else MUTED, NAME)
    total = canvas.lettering(number(side.total if settled else side.strength), TOTAL, colour)
    swell = 0.25 * arch(phase(throw.progress, DICE_LAND, DICE_LAND + 0.15))
    sum_at = canvas.blit(total, (rect.right - 18, rect.bottom - 46), "midright", zoom=1 + swell).center
    pitch, flown = min(74, 230 // max(1, count)), phase(throw.progress, DICE_REST + 0.03, DICE_LAND)
    for index, fill in enumerate(throw.colours):
        at = Vector2(tray.right - 8 - (count - 0.5 - index) * pitch, tray.centery)
        value = None if side.rolled is None else side.rolled[index]
        landed = phase(throw.progress, 0, DICE_REST) if throw.moves(index) else 1
        dice.draw(canvas, at, pitch * 0.92, value, fill, landed)
        if value and throw.moves(index) and 0 < flown < 1:
            way = at.lerp(sum_at, smooth(flown)) - Vector2(50, 60) * arch(flown)
            canvas.blit(canvas.lettering(signed(value), FLOATER, GOLD), way, zoom=1 + 0.4 * arch(flown))
