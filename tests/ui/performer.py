"""Takes a given action the way a person would: by finding it on the screen."""

from game.rules import actions as act
from game.rules.game import Decision
from game.rules.quest.actions import Go
from game.ui.play.dungeon import room_key
from game.ui.play.hand import card_key


def perform(driver, device, action):
    scene, before = driver.scene, driver.scene.sitting.decisions
    seat = scene.now.seat
    if isinstance(action, act.Pick | act.Give):
        if not scene.dialogs.top:
            device.choose("Choose a card")
    elif scene.dialogs.top and driver.spot(action) is None:
        device.back()
    if scene.sitting.last_chance and scene.sitting.claimed_by is None and action != act.Pass():
        device.choose(("claim", seat))
    for key in _way(driver, action):
        device.choose(key)
    assert scene.sitting.decisions > before, f"{action} was not taken"
    assert Decision(seat, action) in scene.sitting.game.record()[1][before - scene.sitting.decisions :]
    while scene.dialogs.top:
        device.back()


def _way(driver, action):
    match action:
        case Go(to):
            return [room_key(to)]
        case act.Pick(card):
            return [card]
        case act.Give(card):
            return [card, action]
        case act.AskHelp():
            return [act.AskHelp, action]
        case act.Buy():
            return [act.Buy, "buy"]
        case act.Play(card) | act.Lay(card) | act.Equip(card) | act.Unequip(card) | act.Discard(card):
            if driver.spot(card_key(card)):
                return [card_key(card), action]
            return [("seat", driver.scene.now.seat), card, action]
    return [action]
