"""The questions that several people answer at once: a last chance, or a call for help."""

from game.rules.core import actions as act
from game.rules.core.data import Seat
from game.rules.core.turns import Interruption
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.stand import DiceLie
from game.rules.heroes.hands import Receive
from game.table.questions.answers import Answer, Request, Take
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, percent
from game.text.play.decisions import action_text


def is_open(sitting: Sitting) -> bool:
    """Whether everyone who is asked may answer now."""
    unclaimed = sitting.last_chance and sitting.clock.claimed_by is None
    return unclaimed or isinstance(sitting.game.step, Rallying | Bids)


def awaited(sitting: Sitting, now: SeatSnapshot) -> list[Seat]:
    """The people whose press the table waits for. The others look away while a hidden hand is open."""
    return sitting.people_asked if is_open(sitting) and not (sitting.secretive and now.hand_is_open) else [now.seat]


def declining(now: SeatSnapshot) -> act.Action | None:
    """The action that says no, if the question takes no for an answer."""
    no = act.Done() if isinstance(now.view.step, Receive | Interruption) else act.Pass()
    return no if no in now.legal else None


def answers(sitting: Sitting, now: SeatSnapshot) -> list[Answer]:
    """Yes and no, to a last chance that nobody has claimed or a call to allies. To any other question, none."""
    step = now.view.step
    if not is_open(sitting) or isinstance(step, Bids):
        return []
    label = _("Let it stand") if isinstance(step, DiceLie) else action_text(act.Pass(), now.names)
    return [yes(sitting, now, now.seat), Answer(act.Pass(), label, Request("decline", now.seat), "icons/skip")]


def yes(sitting: Sitting, now: SeatSnapshot, seat: Seat) -> Answer:
    """How any of those who are asked takes part: by joining the fight, or by stopping the clock."""
    view = now.view
    if isinstance(view.step, Rallying):
        helped = now.with_helper(seat)
        odds, tip = helped.sums.odds, ""
        if helped.threat:
            words = _("That counts {card}, which will strike.") if helped.certain else _("But then {card} strikes.")
            tip = words.format(card=now.names.card(helped.threat))
        label = _("Help: {old} to {new}").format(old=percent(now.forecast.odds), new=percent(odds))
        of_use = odds > now.forecast.odds or bool(view.battle and view.battle.boss)
        return Answer(
            ("join", seat), label if odds else _("Help: still 0%"), Take(act.Join(), seat), tip=tip, main=of_use
        )
    rolled = isinstance(view.step, DiceLie)
    helping = now.with_the_heroes and len(sitting.people_asked) == 1 and not rolled
    label = _("Change a die") if rolled else _("Play a card") if helping else _("Interfere")
    return Answer(("claim", seat), label, Request("claim", seat), "icons/bolt", main=not helping)
