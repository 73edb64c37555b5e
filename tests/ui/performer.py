"""Takes a given action the way a person would: by finding it on the screen."""

from game.bots import BOTS
from game.rules.core import actions as act
from game.rules.game import Decision
from game.table.band.band import BUTTON
from game.table.band.bidding import GOLD_STEP
from game.table.band.dressing import Dressing
from game.table.band.huddle import Huddle
from game.table.band.offerings import key_of
from game.table.band.settling import Settling
from game.ui.play.input.pointing import spots_for
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.dialogs.card_grid import SEE_THE_TABLE

_MOST_PRESSES, _MOST_WAYS = 12, 120


def perform(driver, device, action, seat=None):
    """It follows the spots that a hint would point at, and fills in any form on the way."""
    scene, before = driver.scene, driver.scene.sitting.decisions
    seat = scene.now.seat if seat is None else seat
    if isinstance(driver.band, Settling):
        _settle(driver, device, seat, action)
    elif driver.band:
        _in_the_band(driver, device, seat, action)
    for _ in range(_MOST_PRESSES):
        if scene.sitting.decisions > before:
            break
        key = next(filter(driver.spot, ["sure", *spots_for(scene.now, scene.dialogs.top, action)]), None)
        if key is None:
            assert scene.dialogs.top, f"nothing on the screen leads to {action}"
            device.back()
        for step in fill_in(driver, action) if key in ("send", "buy") else [key] * (key is not None):
            device.choose(step)
    assert scene.sitting.decisions > before, f"{action} was not taken"
    assert Decision(seat, action) in scene.sitting.game.record()[1][before - scene.sitting.decisions :]
    while scene.dialogs.top and scene.now.seat == seat:  # Back would say no to the next question.
        device.choose(SEE_THE_TABLE) if driver.spot(SEE_THE_TABLE) else device.back()


def answer_as_a_bot(scene, rng):
    """Take the normal bot's decision for a person, with no press. Allies whom the rules do not await say ready."""
    sitting = scene.sitting
    if asked := sitting.people_asked:
        seat = scene.now.seat if scene.now.seat in asked else asked[0]
        sitting.act(seat, BOTS["normal"]().choose(sitting.game.view(seat), sitting.game.legal(seat), rng))
    else:
        scene.director.bands.open.press(scene.now.seat, BUTTON, sitting.people)
        scene.director.reconsider()


def _in_the_band(driver, device, seat, action):
    """Use the action's tile, or take the screen if it has none. In a huddle, the fighter then sets the plan off."""
    band, before, key = driver.band, driver.scene.sitting.decisions, key_of(action)
    if isinstance(action, act.AskHelp) and (helpers := [it.seat for it in band.panels if driver.tile(it.seat, key)]):
        seat, action = helpers[0], driver.tile(helpers[0], key).action  # A person's offer is the call.
    if not isinstance(action, act.Pass | act.Fight):
        if not aim(driver, device, Stop(seat, key), action):
            device.show_more(seat)
            if driver.band is None:
                return
            assert aim(driver, device, Stop(seat, key), action), f"no tile does {action}"
        while driver.band is band and driver.scene.sitting.decisions == before and not driver.tile(seat, key).chosen:
            device.choose(Stop(seat, key))
    elif not isinstance(band, Huddle):
        device.choose(Stop(seat, BUTTON))
    if isinstance(band, Huddle):
        _set_off(driver, device)


def _set_off(driver, device):
    """Say ready for all of the device's heroes: with the roll, if one of them is the fighter."""
    stops = driver.scene.table.band.cursors.stops(driver.scene.owners.seats(device.device))
    leads = [Stop(it.seat, BUTTON) for it in driver.band.panels if it.button and it.button.leads]
    device.choose(next((it for it in leads if it in stops), stops[-1]))
    driver.wait()


def play_as(bot, driver, device, rng):
    """Take a bot's decision for the person in front. An ally whom the rules do not yet await says ready."""
    game, seat = driver.game, driver.scene.now.seat
    if seat in game.waiting:
        perform(driver, device, bot.choose(game.view(seat), game.legal(seat), rng))
    elif asked := driver.scene.sitting.people_asked:
        perform(driver, device, bot.choose(game.view(asked[0]), game.legal(asked[0]), rng), asked[0])
    else:
        _set_off(driver, device)


def _settle(driver, device, seat, action):
    """Tick what the action needs and agree to it, or take the screen if no tile does it."""
    band, stop = driver.band, Stop(seat, key_of(action))
    if (action != act.Done() and band.lead_to(seat, action) is None) or isinstance(action, act.Equip | act.Unequip):
        return device.show_more(seat)
    if isinstance(band, Dressing):
        while ticked := [tile.key for tile in band.panel(seat).tiles if tile.chosen]:
            device.choose(Stop(seat, ticked[-1]))
        for card in filter(None, (getattr(action, "partner", None), stop.key)):
            device.choose(Stop(seat, card))
    else:
        if isinstance(action, act.Pick) or not (driver.tile(*stop).action == action or driver.tile(*stop).varies):
            device.choose(stop)
        assert isinstance(action, act.Pick) or aim(driver, device, stop, action), f"no tile does {action}"
    if driver.band is band:
        device.choose(Stop(seat if band.panel(seat).button else band.awaited[0], BUTTON))
    return driver.wait()


def aim(driver, device, stop, action):
    """Go through a tile's targets until it does the action. Returns whether it does."""
    for _ in range(_MOST_WAYS):
        tile = driver.tile(*stop)
        if tile is None or tile.action == action or not tile.varies:
            break
        device.vary(stop)
    return tile is not None and tile.action == action


def fill_in(driver, action):
    """The spots to choose. Each is worked out only after the one before has been pressed."""
    match action:
        case act.AskHelp(offer) | act.Counter(offer):
            yield from _draft(driver, offer.gold, offer.items, offer.picks)
        case act.Bribe(to, offer):
            yield from _draft(driver, offer.gold, offer.items, partner=to)
        case act.Propose(to, give, take):
            yield from _draft(driver, give.gold - take.gold, give.items + take.items, partner=to)
        case act.Buy(items=items):
            market = driver.scene.dialogs.top
            if market.action() != action:  # The screen ticks a better payment than a bot's, and in its own order.
                yield from (*market.action().items, *items)
            yield "buy"


def _draft(driver, gold, items, picks=(), partner=None):
    draft = driver.scene.dialogs.top
    while partner is not None and draft.partners[0] != partner:
        yield "partner"
    yield from [("gold", 1 if gold > draft.gold else -1)] * -(-abs(gold - draft.gold) // GOLD_STEP)
    yield from sorted(draft.items ^ set(items))
    yield from [("pick", pick) for pick in sorted(getattr(draft, "picks", set()) ^ set(picks))]
    yield "send"
