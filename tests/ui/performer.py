"""Takes a given action the way a person would: by finding it on the screen."""

from game.rules.core import actions as act
from game.rules.game import Decision
from game.ui.play.input.pointing import spots_for
from game.ui.play.overlays.dialogs.card_grid import SEE_THE_TABLE
from game.ui.play.overlays.offers.draft import GOLD_STEP

_MOST_PRESSES = 12


def perform(driver, device, action):
    """It follows the spots that a hint would point at, and fills in any form on the way."""
    scene, before = driver.scene, driver.scene.sitting.decisions
    seat = scene.now.seat
    for _ in range(_MOST_PRESSES):
        if scene.sitting.decisions > before:
            break
        key = next(filter(driver.spot, ["sure", *spots_for(scene.now, scene.dialogs.top, action)]), None)
        if key is None:
            assert scene.dialogs.top, f"nothing on the screen leads to {action}"
            device.back()
        for step in _fill_in(driver, action) if key == "send" else [key] * (key is not None):
            device.choose(step)
    assert scene.sitting.decisions > before, f"{action} was not taken"
    assert Decision(seat, action) in scene.sitting.game.record()[1][before - scene.sitting.decisions :]
    while scene.dialogs.top and scene.now.seat == seat:  # Back would say no to the next question.
        device.choose(SEE_THE_TABLE) if driver.spot(SEE_THE_TABLE) else device.back()


def _fill_in(driver, action):
    """The spots to choose. Each is worked out only after the one before has been pressed."""
    match action:
        case act.AskHelp(offer) | act.Counter(offer):
            yield from _draft(driver, offer.gold, offer.items, offer.picks)
        case act.Bribe(to, offer):
            yield from _draft(driver, offer.gold, offer.items, partner=to)
        case act.Propose(to, give, take):
            yield from _draft(driver, give.gold - take.gold, give.items + take.items, partner=to)


def _draft(driver, gold, items, picks=(), partner=None):
    draft = driver.scene.dialogs.top
    while partner is not None and draft.partners[0] != partner:
        yield "partner"
    yield from [("gold", 1 if gold > draft.gold else -1)] * -(-abs(gold - draft.gold) // GOLD_STEP)
    yield from sorted(draft.items ^ set(items))
    yield from [("pick", pick) for pick in sorted(getattr(draft, "picks", set()) ^ set(picks))]
    yield "send"
