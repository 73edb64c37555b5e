"""Takes a given action the way a person would: by finding it on the screen."""

from game.rules import actions as act
from game.rules.actions import Go
from game.rules.fight.help import Rallying
from game.rules.game import Decision
from game.ui.play.hand import card_key
from game.ui.play.offers import GOLD_STEP
from game.ui.play.stage import room_key


def perform(driver, device, action):
    scene, before = driver.scene, driver.scene.sitting.decisions
    seat = scene.now.seat
    if isinstance(action, act.Pick | act.Give | act.Agree):
        if not scene.dialogs.top:
            device.choose("Answer")
    elif scene.dialogs.top and driver.spot(action) is None:
        device.back()
    if scene.sitting.last_chance and scene.sitting.claimed_by is None and action != act.Pass():
        device.choose(("claim", seat))
    for key in _way(driver, action):
        device.choose(key)
    if scene.dialogs.top and driver.spot("sure"):
        device.choose("sure")
    assert scene.sitting.decisions > before, f"{action} was not taken"
    assert Decision(seat, action) in scene.sitting.game.record()[1][before - scene.sitting.decisions :]
    while scene.dialogs.top:
        device.back()


def _way(driver, action):
    """The spots to choose. Each is worked out only after the one before has been pressed."""
    now = driver.scene.now
    match action:
        case _ if driver.spot(action):
            yield action
        case Go(to):
            yield room_key(to)
        case act.Pick(card):
            yield card
        case act.Give(card):
            yield from (card, action)
        case act.Join():
            yield "join", now.seat
        case act.AskHelp() if now.view.cooperative:
            yield act.AskHelp
        case act.AskHelp(offer) | act.Counter(offer):
            yield type(action)
            yield from _draft(driver, offer.gold, offer.items, offer.picks)
        case act.Bribe(to, offer):
            yield act.Bribe
            yield from _draft(driver, offer.gold, offer.items, partner=to)
        case act.Propose(to, give, take):
            yield act.Propose
            yield from _draft(driver, give.gold - take.gold, give.items + take.items, partner=to)
        case act.Invoke(power, target):
            yield ("seat", now.seat) if isinstance(now.view.step, Rallying) else act.Invoke
            yield from [("power", power)] * bool(driver.spot(("power", power)))
            yield from [action] * (target is not None)
        case act.Claim(card):
            yield from (("prize", card), action)
        case act.Buy():
            yield from (act.Buy, "buy")
        case _ if driver.spot(card_key(action.card)):
            yield from (card_key(action.card), action)
        case _:
            yield from (("seat", now.seat), action.card, action)


def _draft(driver, gold, items, picks=(), partner=None):
    draft = driver.scene.dialogs.top
    while partner is not None and draft.partners[0] != partner:
        yield "partner"
    yield from [("gold", 1 if gold > draft.gold else -1)] * -(-abs(gold - draft.gold) // GOLD_STEP)
    yield from sorted(draft.items ^ set(items))
    yield from [("pick", pick) for pick in sorted(getattr(draft, "picks", set()) ^ set(picks))]
    yield "send"
