"""One side's itemised sum in a fight."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core.data import CardId
from game.rules.fight.causes import Causes
from game.rules.fight.tally import Sum, Term
from game.rules.heroes.stats import Bonuses
from game.text.cards.bosses import danger_text
from game.text.language import _, ngettext, number, signed
from game.text.play.decisions import is_duel
from game.text.play.sums import term_text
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
    SEPIA,
    TEXT,
    TOTAL,
    WHITE,
    shade,
)
from game.ui.play.playback.beats import DICE_LAND, DICE_REST
from game.ui.play.playback.snapshot import Snapshot

SIZE = (400, 520)
_MOST, _MOST_WITHOUT_DICE = 7, 9
_MOST_NOTES = 3
_DICE_A_ROW = 5
ROW = 40
_ICONS = {"peril": "icons/doom", "boss": "icons/crown", "resolve": "icons/crown"}


class Row(NamedTuple):
    icon: str
    """The row's icon. Without one, the label is a line of running text."""
    label: str
    amount: int = 0
    is_base: bool = False
    is_dice: bool = False
    note: str = ""
    """Words shown in place of the amount."""


class Throw(NamedTuple):
    """One side's dice."""

    colours: list[str]
    moves: Callable[[int], bool]
    """Whether the die at an index is being rolled."""
    progress: float


def rows(now: Snapshot, causes: Causes, removers: Mapping[CardId, str]) -> tuple[list[Row], list[Row]]:
    """The heroes' rows and the monsters'. After the figures comes whatever changes the dice, wins ties or is gone."""
    battle, tally = now.view.battle, now.view.tally()
    assert battle is not None
    most = _MOST if now.view.rules.has_fight_dice else _MOST_WITHOUT_DICE
    ours, theirs = (_dice_rows(it, now) if battle.foes else [] for it in (causes.hero_dice, causes.monster_dice))
    theirs = [
        Row("icons/skull", danger_text(it), it.dice, is_dice=True) for it in causes.danger if battle.foes
    ] + theirs
    ours += [Row(_icon(it), now.names.card(it), note=_("ties")) for it in [causes.ties] if it and battle.foes]
    for foe in battle.slain + battle.banished:
        words = _("{monster} is slain") if foe in battle.slain else _("{monster} is gone")
        theirs.append(Row("", words.format(monster=now.design(foe).name)))
    if tally.unopposed:
        remarks = [*dict.fromkeys(filter(None, removers.values())), _("No monster is left to fight.")]
        if battle.banished and not is_duel(now.view):
            remarks.append(_("One that is sent away leaves its Treasure, but gives no level."))
        theirs += [Row("", line) for words in remarks for line in lettering.wrap(words, TEXT, SIZE[0] - 40)]
    ours, theirs = ours[:_MOST_NOTES], theirs[: most if tally.unopposed else _MOST_NOTES + battle.boss]
    figures = _figures(tally.monsters, now, max(1, most - len(theirs)))
    return _figures(tally.heroes, now, most - len(ours)) + ours, (figures + theirs)[:most]


def _dice_rows(bonuses: Bonuses, now: Snapshot) -> list[Row]:
    if len(bonuses) > 2:
        return [Row("icons/cards", _("{n} cards").format(n=len(bonuses)), sum(bonuses.values()), is_dice=True)]
    return [Row(_icon(source), now.names.card(source), count, is_dice=True) for source, count in bonuses.items()]


def _figures(side: Sum, now: Snapshot, most: int) -> list[Row]:
    """A side's terms as rows.

    When there are too many, each hero's gear is merged, the helpers' first; then each hero; then the tail.
    """
    assert now.view.battle is not None
    terms, lines = list(side.terms), [_row(term, now) for term in side.terms]
    for gear_only in (True, False):
        for seat in reversed(now.view.battle.heroes):
            used, name = now.view.in_use(seat), now.names.hero(seat)
            own = [i for i, term in enumerate(terms) if term.seat == seat and (term.source in used or not gear_only)]
            if len(lines) > most and len(own) > 1:
                amount = sum(lines[index].amount for index in own)
                merged = Row("icons/sword", _("{hero}, gear").format(hero=name), amount)
                lines[own[0]] = merged if gear_only else Row(now.emblem(seat), name, amount, is_base=True)
                for index in reversed(own[1:]):
                    del lines[index], terms[index]
    if len(lines) > most:
        kept = [line for line, term in zip(lines, terms, strict=True) if term.kind in ("boss", "peril")][: most - 1]
        others, room = [line for line in lines if line not in kept], most - 1 - len(kept)
        merged = Row("icons/cards", _("{n} more").format(n=len(others) - room), sum(it.amount for it in others[room:]))
        lines = [*others[:room], merged, *kept]
    return lines


def _icon(source: str) -> str:
    return art.card_art(source) if "#" in source else "icons/torch"


def _row(term: Term, now: Snapshot) -> Row:
    if term.source:
        icon = _icon(term.source)
    else:
        icon = _ICONS.get(term.kind, "icons/level") if term.seat is None else now.emblem(term.seat)
    return Row(icon, term_text(term, now.names), term.amount, term.kind == "level")


def mark_ties(canvas: Canvas, rect: FRect) -> None:
    """Mark the side that wins ties."""
    canvas.text(_("Wins ties"), (rect.x + 20, rect.bottom - 26), SEPIA)


def draw_row(canvas: Canvas, band: FRect, row: Row, shaded: bool) -> None:
    if not row.icon:
        canvas.text(row.label, band.center, SEPIA, anchor="center", width=band.width - 8)
        return
    if shaded:
        canvas.fill(band, PAPER_DARK)
    canvas.picture(row.icon, (band.x + 24, band.centery), 34)
    right = band.right - 12
    if row.is_dice:
        right = canvas.picture("icons/die", (right - 14, band.centery), 32).x - 2
    amount = row.note or (number(row.amount) if row.is_base else signed(row.amount))
    canvas.text(amount, (right, band.centery), shade(MONSTER_RED) if row.amount < 0 else INK, NAME, "midright")
    room = right - band.x - 56 - lettering.width_of(amount, NAME)
    canvas.text(row.label, (band.x + 48, band.centery), INK, width=room)


def draw(
    canvas: Canvas, rect: FRect, title: str, colour: str, side: Sum, lines: list[Row], throw: Throw | None
) -> None:
    canvas.panel(rect, PAPER, 16)
    header = FRect(rect.x, rect.y, rect.width, 54)
    canvas.panel(header, colour, 16)
    canvas.text(title, header.center, WHITE, HEADING, "center")
    for index, row in enumerate(lines):
        draw_row(canvas, FRect(rect.x + 4, header.bottom + 4 + index * ROW, rect.width - 8, ROW), row, index % 2 == 1)

    canvas.text(_("Total"), (rect.x + 20, rect.bottom - 60), INK, HEADING)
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
    tiers = 1 + (count > _DICE_A_ROW)
    across = max(1, -(-count // tiers))
    pitch, flown = min(74 if tiers == 1 else 42, 230 // across), phase(throw.progress, DICE_REST + 0.03, DICE_LAND)
    for index, fill in enumerate(throw.colours):
        tier, place = divmod(index, across)
        at = Vector2(tray.right - 8 - (across - 0.5 - place) * pitch, tray.centery + (tier - (tiers - 1) / 2) * pitch)
        value = None if side.rolled is None else side.rolled[index]
        landed = phase(throw.progress, 0, DICE_REST) if throw.moves(index) else 1
        dice.draw(canvas, at, pitch * 0.92, value, fill, landed)
        if value and throw.moves(index) and 0 < flown < 1:
            way = at.lerp(sum_at, smooth(flown)) - Vector2(50, 60) * arch(flown)
            canvas.blit(canvas.lettering(signed(value), FLOATER, GOLD), way, zoom=1 + 0.4 * arch(flown))
