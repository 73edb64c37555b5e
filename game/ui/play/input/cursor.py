"""Where the cursor starts when a question is put: on the likeliest wish, and never on one that harms."""

from collections.abc import Hashable, Sequence

from game.bots.quest.turn import QuestTurn
from game.rules.core import actions as act
from game.rules.core.data import Position
from game.rules.fight.fleeing import Flight
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.heroes.hands import Receive
from game.rules.quest.actions import CallBoss
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.coop.knacks import Peeking
from game.rules.quest.effects import Teleporting
from game.rules.quest.walking import Retreat
from game.table.questions.card_uses import card_use
from game.table.questions.equipping import BEST_GEAR, SURE_GAIN
from game.table.questions.for_an_ally import CHIP_IN, GOOD_TURN
from game.ui.input.focus import Focus
from game.ui.input.intents import Device, Kind
from game.ui.play.overlays.hud.hand import COVER, card_key
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import focused_room, room_key
from game.ui.play.world.stage import Stage
from game.ui.widgets import Option

ERRANDS = (TakeLoad, HandOn, PayShrine)
SUGGESTIONS = (SURE_GAIN, act.Buy, GOOD_TURN, CHIP_IN)


def first_focus(director: Director, stage: Stage, options: Sequence[Option]) -> Hashable:
    now = director.now
    live = {option.key: option for option in options if not option.refused}
    mains = [key for key, option in live.items() if option.main]
    if isinstance(now.view.step, LastChance) and not now.with_the_heroes:  # A rival's gear is not in this fight.
        mains = [key for key in mains if key != BEST_GEAR]
    if errands := [key for key in mains if isinstance(key, ERRANDS)]:
        return errands[0]
    if BEST_GEAR in mains:
        return BEST_GEAR
    if _should_look(director):
        return COVER
    if director.unveiled and act.EndTurn() in now.legal:
        hand = now.view.heroes[now.seat].hand
        if gain := next((card for card in hand if isinstance(card_use(now, card).sure, act.Play)), None):
            return card_key(gain)
    if (means := _means(director)) is not None:
        return means
    if CallBoss() not in mains and (kind := next((it for it in SUGGESTIONS if it in mains), None)):
        return kind
    if mains := [key for key in mains if key not in SUGGESTIONS]:
        return mains[0]
    if (room := _best_quiet_room(now)) is not None:
        return room_key(room)
    return stage.home(now) if now.destinations else next(reversed(live), None)


def in_an_opened_hand(now: Snapshot, likeliest: Hashable) -> Hashable:
    """Where it starts in a hand that has just been opened: on what closes it, as one press too many is a habit.

    Outside a fight that may be Equip, which spends nothing.
    """
    dressing = likeliest == BEST_GEAR and (now.view.battle is None or isinstance(now.view.step, Receive))
    return likeliest if dressing or likeliest is None or not now.view.heroes[now.seat].hand else COVER


def back_ends_turn(now: Snapshot, focus: Focus, device: Device) -> bool:
    """Whether Back would now offer to end the turn. From a card or a hero's plate it leads back to the board."""
    from_here = focused_room(focus) is not None or not isinstance(focus.key, tuple)
    return from_here and device.kind is not Kind.MOUSE and act.EndTurn() in now.legal


def _best_quiet_room(now: Snapshot) -> Position | None:
    """Where a bot would retreat, teleport or peek to, unless a monster is there."""
    if not isinstance(now.view.step, Retreat | Teleporting | Peeking):
        return None
    go = QuestTurn(now.as_a_bot).best_room()
    return go.to if isinstance(go, act.Go) and not now.view.monsters_at(go.to) else None


def _should_look(director: Director) -> bool:
    """Whether a hidden hand is what the question is about."""
    now = director.now
    if now.hand_is_open or not now.view.heroes[now.seat].hand:
        return False
    looted = isinstance(now.view.step, Receive) or (now.seat in director.unseen_loot and now.view.battle is None)
    return looted or director.sitting.clock.claimed_by is not None


def _means(director: Director) -> Hashable:
    """The card, power or helper to reach for, when the fight must not be left as it is."""
    now = director.now
    if now.view.battle is None:
        return None
    if now.view.battle.stage == "lost":
        return _way_out(now)
    uses: list[act.Play | act.Invoke] = [it for it in now.legal if isinstance(it, act.Play) and now.can_see(it.card)]
    uses += [action for action in now.legal if isinstance(action, act.Invoke) and not now.costs_the_hand(action)]
    if now.hopeless:
        saving = [it for it in uses if (then := now.standing_after(it)) and then.good]
        if saving:
            return _spot(max(saving, key=lambda it: now.gain_by(it) or 0))
        may_ask = any(isinstance(action, act.AskHelp) for action in now.legal) and not now.view.battle.offers
        helped = may_ask and any(now.standing(now.with_helper(it).sums).good for it in now.view.helpers_in_reach())
        return act.AskHelp if helped else None
    hopeful = isinstance(now.view.step, DiceLie) and now.with_the_heroes != now.standing().good
    if hopeful or director.sitting.clock.claimed_by is not None:
        gains = {it: now.gain_by(it) for it in uses}
        useful = [it for it, gain in gains.items() if gain is None or gain > 0]
        return _spot(max(useful, key=lambda it: gains[it] or 0)) if useful else None
    return None


def _way_out(now: Snapshot) -> Hashable:
    """The card that would save a hero whom the flight could kill."""
    if now.view.step != Flight(now.seat) or not now.view.defeat(now.seat).may_kill:
        return None
    uses = {it.card: card_use(now, it.card) for it in now.legal if isinstance(it, act.Play) and now.can_see(it.card)}
    saving = [card for card, use in uses.items() if use.tone == "good"]
    return card_key(max(saving, key=lambda card: uses[card].merit)) if saving else None


def _spot(action: act.Play | act.Invoke) -> Hashable:
    return card_key(action.card) if isinstance(action, act.Play) else act.Invoke
