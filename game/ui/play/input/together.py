"""Answering at once with others, in a last chance or a call for help, and declining any question."""

from collections.abc import Iterator
from functools import partial

from game.rules.core import actions as act
from game.rules.core.data import Seat
from game.rules.core.turns import Interruption
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.stand import DiceLie
from game.rules.heroes.hands import Receive
from game.text.language import _, percent
from game.text.play.decisions import action_text
from game.ui.input.intents import MOUSE, Kind
from game.ui.paint import cards, lettering
from game.ui.paint.theme import TEXT
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

_LABEL_WIDTH = cards.WIDTH - 36


def is_open(controls: Controls) -> bool:
    """Whether everyone who is asked may answer now."""
    sitting = controls.sitting
    return (sitting.last_chance and sitting.claimed_by is None) or isinstance(sitting.game.step, Rallying | Bids)


def awaited(controls: Controls) -> list[Seat]:
    """The people whose press the table waits for."""
    return controls.sitting.deciders if is_open(controls) and not controls.director.unveiled else [controls.now.seat]


def on_their_own_pads(controls: Controls) -> bool:
    """Whether several are awaited, and each needs only a button of their own controller."""
    seats = awaited(controls)
    return len(seats) > 1 and all(_has_a_pad(controls, seat) for seat in seats)


def _has_a_pad(controls: Controls, seat: Seat) -> bool:
    device = controls.owners.device_for(seat, MOUSE)
    return device.kind is Kind.PAD and controls.owners.seats(device) == [seat]


def declining(now: Snapshot) -> act.Action | None:
    """What Back answers, if the question takes no for an answer."""
    no = act.Done() if isinstance(now.view.step, Receive | Interruption) else act.Pass()
    return no if no in now.legal else None


def decline(controls: Controls) -> None:
    """One press passes for every hero whom the device plays, unless each has a price to weigh."""
    sitting, question = controls.sitting, controls.sitting.question
    own = [seat for seat in sitting.deciders if controls.may_act_for(seat)]
    if not is_open(controls) or isinstance(sitting.game.step, Bids):
        own = [controls.now.seat] if controls.now.seat in own else own[:1]
    for seat in own:
        if sitting.question == question and seat in sitting.deciders:
            controls.act(act.Pass(), seat)


def say_yes(controls: Controls, seat: Seat) -> None:
    step = controls.sitting.game.step
    if controls.sitting.last_chance:
        controls.claim(seat)
    else:
        controls.act(act.Accept(step.offer) if isinstance(step, Bids) else act.Join(), seat)


def odds_with_each(controls: Controls) -> str:
    now = controls.now
    standings = sorted(((now.standing(now.view.tally(seat)), seat) for seat in awaited(controls)), reverse=True)
    return "\n".join(_("{hero}: {odds}").format(hero=now.names.hero(seat), odds=it.brief) for it, seat in standings)


def options(controls: Controls) -> list[Option]:
    """For a last chance that nobody has claimed, or a call to allies. Else there are none."""
    step = controls.now.view.step
    if not is_open(controls) or isinstance(step, Bids):
        return []
    label = _("Let it stand") if isinstance(step, DiceLie) else action_text(act.Pass(), controls.now.names)
    no = Option(label, partial(decline, controls), "icons/skip", key=act.Pass())
    return [*(_joins(controls) if isinstance(step, Rallying) else _claims(controls)), no]


def _claims(controls: Controls) -> Iterator[Option]:
    """Whoever has a controller to themselves needs no button on the screen."""
    now, deciders = controls.now, controls.sitting.deciders
    seats = [seat for seat in deciders if seat == now.seat or not _has_a_pad(controls, seat)]
    rolled = isinstance(now.view.step, DiceLie)
    helping = now.with_the_heroes and len(deciders) == 1 and not rolled
    for seat in seats:
        label = _("Change a die") if rolled else _("Play a card") if helping else _("Interfere")
        if len(seats) > 1:
            named = (words.format(hero=now.names.hero(seat)) for words in (_("{hero}: interfere"), _("{hero}: play")))
            label = next((it for it in named if lettering.width_of(it, TEXT) <= _LABEL_WIDTH), now.names.hero(seat))
        yield Option(label, partial(controls.claim, seat), "icons/bolt", main=not helping, key=("claim", seat))


def _joins(controls: Controls) -> Iterator[Option]:
    """One press for each person who could help, the most use first."""
    view, deciders = controls.now.view, controls.sitting.deciders
    for seat in sorted(deciders, key=lambda seat: -view.tally(seat).odds):
        name, odds = controls.now.names.hero(seat), percent(view.tally(seat).odds)
        help_ = _("Help: {old} to {new}").format(old=percent(view.tally().odds), new=odds)
        of_use = view.tally(seat).odds > 0 or bool(view.battle and view.battle.boss)
        help_ = help_ if view.tally(seat).odds else _("Help: still 0%")
        join = Option(help_, partial(controls.act, act.Join(), seat), main=of_use, key=("join", seat))
        yield join if len(deciders) == 1 else join._replace(label=name, note=odds, tip=help_)
