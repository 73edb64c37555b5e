"""What bears on a fight, as chips. What the heroes' plates and the monsters' levels do not show ranks first."""

from collections.abc import Iterator

from game.rules.cardplay.cards import MonsterCard
from game.rules.cardplay.modifiers import Stat
from game.rules.fight.causes import Causes
from game.rules.fight.tally import Term
from game.text.language import _, number, pgettext
from game.text.play.decisions import is_duel
from game.text.play.stakes import StakeLine
from game.text.play.sums import BANS, FAR_HELP, bonus_text, term_reason
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import sums
from game.ui.play.world.fight.chips import Chip

_MOST_CARDS = 3
"""The most chips for the cards that have been played on one side."""
_SURPRISE, _REASON, _PLAYED, _PLAIN, _NAME = 1, 2, 3, 5, 7


def of_heroes(now: Snapshot, causes: Causes) -> list[Chip]:
    """The heroes' strengths as on their plates, and all that makes their side's total differ from those."""
    battle, terms = now.view.battle, now.sums.heroes.terms
    assert battle is not None
    chips = [*_bans(now, causes), *_far_help(now, causes)]
    ignored = ([it for it in terms if it.kind == kind] for kind in ("gear_ignored", "level_ignored"))
    chips += [_ignored(it, now) for it in ignored if it]
    chips += [_bonus(source, amount, False, now) for source, amount in causes.shifts.items()]
    avenging = [sums.row_of(it, now) for it in terms if it.kind == "resolve"]
    chips += [_chip(it, _SURPRISE)._replace(fuller=(_named(it.label, it.figure), _REASON)) for it in avenging]
    chips += _played([sums.row_of(it, now) for it in terms if it.seat is None and it.kind != "resolve"], _PLAYED)
    if battle.foes:
        chips += [_chip(row, _PLAYED) for row in sums.dice_rows(causes.hero_dice, now)]
        chips += _ties(now, sums.icon_of(causes.ties), now.names.card(causes.ties)) if causes.ties else ()
    own = sum(it.amount for it in terms if it.seat is not None)
    if len(battle.heroes) == 1 and own == now.view.strength(battle.fighter):  # The plate has it.
        return chips
    for seat in reversed(battle.heroes):
        name, figure = now.names.hero(seat), number(now.view.strength(seat))
        note, face = _("{hero}: level and gear").format(hero=name), (now.players[seat].portrait, now.colour(seat))
        chips.insert(0, Chip("", figure, "plain", _PLAIN, (_named(name, figure), _NAME), note, face=face))
    return chips


def of_monsters(now: Snapshot, causes: Causes) -> list[Chip]:
    battle, played, chips = now.view.battle, list[sums.Row](), list[Chip]()
    assert battle is not None
    for term in (it for it in now.sums.monsters.terms if it.kind != "level"):
        source = term.source
        if source and (source in causes.place or isinstance(now.view.box.source(source), MonsterCard)):
            chips.append(_bonus(source, term.amount, True, now))
        else:
            played.append(sums.row_of(term, now))
    chips += _played(played, _SURPRISE)
    if battle.foes:
        chips += [_chip(row, _PLAYED) for row in sums.dice_rows(causes.monster_dice, now)]
        chips += [
            Chip(it.icon, _named(it.label, it.figure), rank=_PLAIN, is_dice=True)
            for it in map(sums.danger_row, causes.danger)
        ]
        chips += [] if causes.ties else [it for it in _ties(now, "icons/skull", "") if not it.rank]
    return chips + [Chip(it.icon, it.note, rank=_PLAYED, note=it.label) for it in sums.gone_rows(now)]


def of_stakes(lines: list[StakeLine]) -> list[Chip]:
    def picture(line: StakeLine) -> str:
        return sums.icon_of(line.cause) if line.cause else line.icon and f"icons/{line.icon}"

    return [Chip(picture(it), it.words, it.tone, it.rank, is_a_stake=True) for it in lines]


def _bans(now: Snapshot, causes: Causes) -> Iterator[Chip]:
    """What may not be done, while it could still be tried."""
    battle = now.view.battle
    assert battle is not None
    for stat, source in causes.bans.items() if battle.stage == "open" else ():
        if stat is not Stat.NO_HELP or not (battle.helpers or is_duel(now.view)):
            icon, note = (sums.icon_of(source), now.names.card(source)) if source else ("icons/help", "")
            yield Chip(icon, _(BANS[stat]), "rule", note=note)


def _far_help(now: Snapshot, causes: Causes) -> Iterator[Chip]:
    """That a helper may come from any distance, while one could still come."""
    battle, source = now.view.battle, next(iter(causes.far_help), None)
    assert battle is not None
    wanted = battle.stage == "open" and not (battle.helpers or Stat.NO_HELP in causes.bans or is_duel(now.view))
    if wanted and (source or battle.help_from_afar):
        icon, note = (sums.icon_of(source), now.names.card(source)) if source else ("icons/help", "")
        yield Chip(icon, _(FAR_HELP), "rule", _SURPRISE, note=note)


def _ignored(terms: list[Term], now: Snapshot) -> Chip:
    row = sums.row_of(terms[0], now)._replace(amount=sum(it.amount for it in terms))
    return Chip(
        row.icon, row.label, "rule", 0, (_named(row.label, row.figure), _REASON), term_reason(terms[0], now.names)
    )


def _bonus(source: str, amount: int, for_monster: bool, now: Snapshot) -> Chip:
    """A bonus that nobody played, with its condition or else its source."""
    chip = _chip(sums.Row(sums.icon_of(source), now.names.card(source), amount), _SURPRISE)
    words = bonus_text(source, amount, for_monster, now.names) or _named(chip.note, chip.words)
    return chip._replace(fuller=(words, _REASON))


def _played(rows: list[sums.Row], rank: int) -> list[Chip]:
    """What has been added to a side. Everyone saw each card played, so its picture will do."""
    chips = [_chip(row, rank) for row in sums.at_most(_MOST_CARDS, rows)]
    return [it._replace(fuller=None) if it.icon.startswith("cards/") else it for it in chips]


def _chip(row: sums.Row, rank: int) -> Chip:
    return Chip(row.icon, row.figure, "plain", rank, (_named(row.label, row.figure), _NAME), row.label, row.is_dice)


def _named(name: str, figure: str) -> str:
    # Translators: a hero or a card, and what it adds: "Frying Pan +2".
    return pgettext("in a fight's sums", "{what} {n}").format(what=name, n=figure)


def _ties(now: Snapshot, icon: str, note: str) -> list[Chip]:
    """That a side wins ties: first of all if a tie is deciding the fight, and not at all if none can come."""
    # Translators: said of one side of a fight. About 16 letters.
    tally, words = now.sums, _("Wins ties")
    if tally.heroes.rolled is not None or not now.view.rules.has_fight_dice:
        return [] if tally.margin else [Chip(icon, words, "rule", note=note)]
    return [Chip(icon, words, rank=_PLAIN, note=note)] if 0 < tally.odds < 1 else []
