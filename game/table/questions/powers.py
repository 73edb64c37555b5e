"""The powers of a hero's races and classes, as things to press."""

from functools import partial

from game.rules.cardplay.cards import Power
from game.rules.core.actions import Invoke
from game.rules.core.data import Seat
from game.rules.core.refusals import Refusal
from game.text.cards.faces import power_text
from game.text.language import _
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text
from game.ui.play.overlays.controls import Controls
from game.ui.widgets import Option
from game.ui.widgets.dialog import Menu

_WIDTH = 760


def power_options(controls: Controls, seat: Seat) -> list[Option]:
    return [_power_option(controls, seat, power) for _card, power in controls.now.view.powers(seat).values()]


def power_button(controls: Controls) -> Option:
    """In a fight, a lone power that can be used is on the button itself. Else a menu says what each one does."""
    now = controls.now
    options = sorted(power_options(controls, now.seat), key=lambda option: option.refused is not None)
    usable = [action for action in now.legal if isinstance(action, Invoke)]
    if not now.view.battle or len({action.power for action in usable}) != 1:
        return Option(_("Powers"), partial(_show, controls, _("Powers"), options), "icons/power", key=Invoke)
    lone = options[0]._replace(note=_odds(controls, max(usable, key=lambda use: now.gain_by(use) or 0)))
    if now.view.powers(now.seat)[usable[0].power][1].cost == "hand":  # Too dear for one press.
        return lone._replace(press=partial(_show, controls, lone.label, options[:1]), key=Invoke)
    return lone._replace(key=Invoke)


def _show(controls: Controls, title: str, options: list[Option], words: str = "") -> None:
    controls.dialogs.show(Menu(title, lambda: options, words, _WIDTH))


def _power_option(controls: Controls, seat: Seat, power: Power) -> Option:
    now = controls.now
    listed = now.choices if seat == now.seat else []
    uses = [(action, refusal) for action, refusal in listed if isinstance(action, Invoke) and action.power == power.id]
    legal = [action for action, refusal in uses if refusal is None]
    option = Option(
        power.name, lambda: None, "icons/power", tip=power_text(power, now.view.rules), key=("power", power.id)
    )
    if not legal:
        return option._replace(refused=refusal_text((uses and uses[0][1]) or Refusal.NOT_NOW, now.view.rules))
    if legal[0].target is None:
        return option._replace(press=partial(controls.act, legal[0]), note=_odds(controls, legal[0]))
    aims = [
        Option(action_text(use, now.names), partial(controls.act, use), note=_odds(controls, use), key=use)
        for use in sorted(legal, key=lambda use: -(now.gain_by(use) or 0))
    ]
    return option._replace(press=partial(_show, controls, power.name, aims, option.tip))


def _odds(controls: Controls, use: Invoke) -> str:
    odds = controls.now.standing_after(use)
    return "" if odds is None else odds.brief
