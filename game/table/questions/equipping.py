"""The one button that makes the best of a hero's cards, and says beforehand what it will do."""

from collections.abc import Iterator

from game.rules.cardplay.cards import Item
from game.rules.core.actions import EndTurn, Equip, Lay, Play, Unequip
from game.table.questions.card_uses import card_use
from game.text.language import _, listed, signed
from game.text.play.decisions import action_text
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

BEST_GEAR = "Best gear"
_MOST_NAMED = 3


def best_gear_option(controls: Controls) -> Iterator[Option]:
    """Only when there is something to do. It stands out unless it would merely fill the backpack."""
    now = controls.now
    steps, then = now.dressing
    if not steps:
        return

    def wear_best() -> None:
        for step in steps:
            if not controls.act(step):
                return
        if controls.director.opened_for_loot and EndTurn() in now.legal and not _more_to_gain(now):
            controls.director.unveil(False)  # It was opened for this, and the turn goes on.

    before, after = now.view.in_use(now.seat), then.in_use(now.seat)
    handled = dict.fromkeys(step.card for step in steps if isinstance(step, Lay | Equip | Unequip))
    worn = [now.names.card(card) for card in after if card not in before]
    packed = [now.names.card(card) for card in handled if card not in after and isinstance(then.card(card), Item)]
    roles = [step for step in steps if isinstance(step, Lay) and not isinstance(then.card(step.card), Item)]
    gain = then.strength(now.seat) - now.strengths[now.seat]
    moves = controls.stage.moves_gained(now, then)
    lines = [
        *[_("Equip: {items}.").format(items=_few(worn))] * bool(worn),
        *(_role_line(now, step) for step in roles),
        *[_("Into the backpack: {items}.").format(items=_few(packed))] * bool(packed),
        *[_("Strength {old} to {new}.").format(old=now.strengths[now.seat], new=then.strength(now.seat))] * bool(gain),
        *[_("Moves a turn: {n}.").format(n=signed(moves))] * bool(moves),
    ]
    if gain or worn:
        label = _("Equip ({n})").format(n=signed(gain)) if gain else _("Equip")
    else:
        label = action_text(roles[0], now.names) if roles else _("Put in backpack")
    main = bool(worn or roles or now.view.excess_cards(now.seat))
    icon = "icons/sword" if worn or roles else "icons/sack"
    yield Option(label, wear_best, icon, tip="\n".join(lines), main=main, key=BEST_GEAR)


def _more_to_gain(now: Snapshot) -> bool:
    return any(isinstance(card_use(now, card).sure, Play) for card in now.view.heroes[now.seat].hand)


def _few(names: list[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return listed(names)
    named = names[: _MOST_NAMED - 1]
    return _("{items} and {n} more").format(items=", ".join(named), n=len(names) - len(named))


def _role_line(now: Snapshot, step: Lay) -> str:
    return _("{deed}.").format(deed=action_text(step, now.names))
