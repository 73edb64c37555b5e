"""A fight's sums, line by line."""

from typing import NamedTuple

from game.rules.core.ruleset import Danger
from game.rules.fight.causes import Causes
from game.rules.fight.tally import Term
from game.rules.heroes.stats import Bonuses
from game.text import printed
from game.text.cards.bosses import danger_text
from game.text.language import ngettext, number, pgettext, signed
from game.text.play.sums import term_text
from game.ui.paint import art
from game.ui.play.playback.snapshot import Snapshot

_ICONS = {"peril": "doom", "boss": "crown", "resolve": "crown"}
_DANGER_ICONS = {
    "rank": "level",
    "helper": "help",
    "boss": "skull",
    "crowns": "crown",
    "duels": "sword",
    "weakness": "check",
}


class Row(NamedTuple):
    icon: str
    label: str
    amount: int = 0
    is_base: bool = False
    is_dice: bool = False
    note: str = ""
    """Words shown in place of the amount."""

    @property
    def figure(self) -> str:
        return self.note or (number(self.amount) if self.is_base else signed(self.amount))


def rows(now: Snapshot, causes: Causes) -> tuple[list[Row], list[Row]]:
    """The heroes' rows and the monsters'."""
    battle, tally = now.view.battle, now.sums
    assert battle is not None
    ours, theirs = ([row_of(term, now) for term in side.terms] for side in (tally.heroes, tally.monsters))
    if battle.foes:
        ours += dice_rows(causes.hero_dice, now)
        ours += [
            Row(icon_of(it), now.names.card(it), note=pgettext("in a fight's sums", "ties"))
            for it in [causes.ties]
            if it
        ]
        theirs += [*map(danger_row, causes.danger), *dice_rows(causes.monster_dice, now)]
    return ours, theirs + gone_rows(now)


def gone_rows(now: Snapshot) -> list[Row]:
    """The monsters that cards have taken out of the fight."""
    battle = now.view.battle
    assert battle is not None
    slain, gone = pgettext("in a fight's sums", "slain"), pgettext("in a fight's sums", "gone")
    return [
        Row(now.monster_art(foe), printed.name(now.design(foe)), note=slain if foe in battle.slain else gone)
        for foe in battle.slain + battle.banished
    ]


def at_most(count: int, lines: list[Row]) -> list[Row]:
    """The rows, with the last figures merged if there are too many. Dice and notes stay."""
    figures = [row for row in lines if not (row.is_dice or row.note)]
    others = [row for row in lines if row.is_dice or row.note]
    if len(lines) <= count or len(figures) < 2:
        return lines[:count]
    kept = min(len(figures) - 2, max(0, count - len(others) - 1))
    rest = Row(
        "icons/cards",
        ngettext("{n} more", "{n} more", len(figures) - kept).format(n=len(figures) - kept),
        sum(row.amount for row in figures[kept:]),
    )
    return [*figures[:kept], rest, *others][:count]


def dice_rows(bonuses: Bonuses, now: Snapshot) -> list[Row]:
    if len(bonuses) > 2:
        return [
            Row(
                "icons/cards",
                ngettext("{n} card", "{n} cards", len(bonuses)).format(n=len(bonuses)),
                sum(bonuses.values()),
                is_dice=True,
            )
        ]
    return [Row(icon_of(source), now.names.card(source), count, is_dice=True) for source, count in bonuses.items()]


def icon_of(source: str) -> str:
    return art.card_art(source) if "#" in source else "icons/torch"


def row_of(term: Term, now: Snapshot) -> Row:
    if term.source:
        icon = icon_of(term.source)
    else:
        icon = f"icons/{_ICONS.get(term.kind, 'level')}" if term.seat is None else now.emblem(term.seat)
    return Row(icon, term_text(term, now.names), term.amount, term.kind == "level")


def danger_row(danger: Danger) -> Row:
    return Row(f"icons/{_DANGER_ICONS[danger.cause]}", danger_text(danger), danger.dice, is_dice=True)
