"""What a hero is being asked, and what each answer is called."""

from game.rules import actions as act
from game.rules.cards import Companion, Curse, Gear, OneShot
from game.rules.charity import Charity
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.classic.death import Plundering
from game.rules.classic.effects import Unleashing
from game.rules.classic.turn import AtTheDoor, Trouble, WindingDown
from game.rules.counters import TOP_LEVEL
from game.rules.data import Seat
from game.rules.effects.on_possessions import Forfeit, Selling, Stealing
from game.rules.fight.bribes import Tempted
from game.rules.fight.flight import Flight
from game.rules.fight.help import Bids, Hiring, Rallying
from game.rules.fight.loot import DivideLoot, ShareLoot
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.fight.tally import Tally
from game.rules.gear import ShedBigItem
from game.rules.grid.actions import RollToMove
from game.rules.grid.death import Scavenging
from game.rules.grid.turn import Baiting, Moving, SettingOut
from game.rules.hands import Receive
from game.rules.playing import IncomingCurse
from game.rules.powers import Paying
from game.rules.quest import actions as quest
from game.rules.quest.effects import Luring, Teleporting
from game.rules.quest.turn import Turn
from game.rules.quest.walking import Retreat
from game.rules.steps import Step
from game.rules.trade import Trading
from game.rules.turns import Interruption, Outfit
from game.text.language import _, listed, ngettext
from game.text.names import Names

_QUESTIONS: dict[type[Step], str] = {
    Outfit: _("Lay your gear before the first turn"),
    Receive: _("You may lay what you just got"),
    Interruption: _("Play a card or change your gear"),
    Stand: _("Play cards, ask for help, or roll"),
    LastChance: _("Last chance to interfere"),
    DiceLie: _("Change a die, or let it stand"),
    Hiring: _("Choose your helper"),
    Flight: _("Run away!"),
    Retreat: _("Pick a room to retreat to"),
    Teleporting: _("Pick a room to go to"),
    Luring: _("Pick the room to call a monster from"),
    Rallying: _("Who will join the fight?"),
    DivideLoot: _("Share out the loot"),
    Stealing: _("Pick what to steal"),
    ShareLoot: _("Take your pick of the loot"),
    ShedBigItem: _("One Big item too many: give one up"),
    Selling: _("Pick items to sell for gold"),
    AtTheDoor: _("Sort your gear, then kick the door"),
    Trouble: _("Fight a monster from your hand, or loot"),
    WindingDown: _("Sort your gear, then end the turn"),
    Unleashing: _("Pick the monster to let loose"),
    Plundering: _("Take a card from the dead hero's hand"),
    SettingOut: _("Play cards, then roll to move"),
    Moving: _("Pick a square"),
    Baiting: _("Leave a monster in the room behind you?"),
    Scavenging: _("Take one item from the heap"),
}
ASKED_STEPS: set[type[Step]] = {*_QUESTIONS, Turn, Charity, Forfeit, Bids, Tempted, Trading, Paying, IncomingCurse}
"""Every step that puts a question to a seat."""
_LABELS: dict[type[act.Action], str] = {
    act.Done: _("Done"),
    act.Pass: _("Pass"),
    act.EndTurn: _("End turn"),
    act.Fight: _("Roll!"),
    act.AskHelp: _("Ask for help"),
    act.Accept: _("Help"),
    act.Join: _("Help"),
    act.Counter: _("Name a price"),
    act.Bribe: _("Bribe"),
    act.Propose: _("Trade"),
    act.Agree: _("Agree"),
    act.Buy: _("Buy a level"),
    act.Interrupt: _("Butt in"),
    act.Equip: _("Use it"),
    act.Unequip: _("Put it away"),
    act.Discard: _("Discard it"),
    act.Flee: _("Flee"),
    quest.Go: _("Go"),
    quest.Search: _("Search"),
    quest.MakeDeal: _("Deal"),
    quest.Rest: _("Rest"),
    quest.PickUp: _("Pick up"),
    quest.CallBoss: _("Call the Boss"),
    OpenDoor: _("Kick the door"),
    LootRoom: _("Loot the room"),
    RollToMove: _("Roll to move"),
}
_PICKS: dict[type[Step], str] = {
    Forfeit: _("Lose it"),
    Selling: _("Sell it"),
    Paying: _LABELS[act.Discard],
    Trouble: _("Fight it"),
    Unleashing: _("Let it loose"),
    Baiting: _("Leave it"),
}


def question_text(seat: Seat, names: Names) -> str:
    view = names.view
    match view.step:
        case Turn() if not view.heroes[seat].moves:
            return _("No moves left: sort your gear, then end the turn")
        case Turn() if view.heroes[seat].level == TOP_LEVEL:
            return _("Level 10! Call the Boss in the Entrance")
        case Turn():
            moves = view.heroes[seat].moves
            return ngettext("Pick a room: {n} move left", "Pick a room: {n} moves left", moves).format(n=moves)
        case Charity():
            extra = view.excess_cards(seat)
            words = ngettext("Too many cards: give up {n}", "Too many cards: give up {n}", extra)
            return words.format(n=extra)
        case Forfeit(source=source):
            return _("{card}: pick what you lose").format(card=names.card(source))
        case Bids() | Tempted():
            words = _("Will you help {hero}?") if isinstance(view.step, Bids) else _("Will you take {hero}'s bribe?")
            return words.format(hero=names.hero(view.active))
        case Trading(seat=other):
            return _("{hero} has an offer for you").format(hero=names.hero(other))
        case Paying(power=power):
            return _("{power}: pick a card to discard").format(power=names.power(power))
        case IncomingCurse(card=card):
            return _("{card} is coming. Send it back?").format(card=names.card(card))
        case LastChance() if view.cooperative:
            return _("Anything to add before the roll?")
        case Stand() if not view.rules.has_fight_dice:
            return _("Play cards, ask for help, or fight")
        case SettingOut() as step if not step.rolls(view.world):
            return _("Play cards, then turn up your square")
        case SettingOut() if view.heroes[seat].level == TOP_LEVEL:
            return _("Level 10! Land on the exit by an exact roll")
        case Moving(roll=roll):
            return _("You rolled {n}: pick a square").format(n=roll)
        case None:
            return ""
        case step:
            return _QUESTIONS[type(step)]


def action_text(action: act.Action, names: Names) -> str:
    view = names.view
    match action:
        case act.Play(card) if isinstance(companion := view.card(card), Companion):
            return _("Fight it") if companion.kind == "steed" else _("Leave it, and escape")
        case act.Claim(price=price):
            return _("Take it for a level") if price == "level" else _("Take it for 3 cards")
        case act.Play(card, target):
            return _play_text(target, isinstance(view.card(card), Curse), names)
        case act.Invoke(power, target):
            return _play_text(target, False, names) if target else names.power(power)
        case act.Give(to=int(taker)) if taker == view.seat:
            return _("Keep it")
        case act.Lay(partner=str(partner)):
            return _("Lay with {card}").format(card=names.card(partner))
        case act.Lay(card) if isinstance(companion := view.card(card), Companion):
            return _("Ride it") if companion.kind == "steed" else _("Hire it")
        case act.Lay(card):
            return _("Carry it") if isinstance(view.card(card), Gear | OneShot) else _("Lay it")
        case act.Give(to=int(taker)):
            return _("Give to {hero}").format(hero=names.hero(taker))
        case act.Give():
            return _LABELS[act.Discard]
        case act.Hire(seat):
            return names.hero(seat)
        case act.Pick():
            return next((verb for kind, verb in _PICKS.items() if isinstance(view.step, kind)), _("Take it"))
        case act.Fight() if not view.rules.has_fight_dice:
            return _("Fight!")
        case OpenDoor() if isinstance(view.step, SettingOut):
            return _("Turn it up")
    return _LABELS[type(action)]


def _play_text(target: act.Target, curse: bool, names: Names) -> str:
    match target:
        case act.OnHero(seat) if seat == names.view.seat:
            return _("Curse yourself") if curse else _("Use on yourself")
        case act.OnHero(seat):
            return (_("Curse {hero}") if curse else _("Use on {hero}")).format(hero=names.hero(seat))
        case act.OnSide(heroes):
            return _("For the heroes") if heroes else _("For the monsters")
        case act.OnMonster(monster):
            return _("On {monster}").format(monster=names.monster(monster))
        case act.OnDie(index) if names.view.battle:
            die = names.view.battle.dice[index]
            if die.seat is None:
                return _("On the monsters' {n}").format(n=die.value)
            return _("On {hero}'s {n}").format(hero=names.hero(die.seat), n=die.value)
    return _("Play it")


def offer_text(offer: act.Offer | act.Goods, names: Names, brief: bool = False) -> str:
    """In brief, items are only counted."""
    parts = [_("{n} gold").format(n=offer.gold)] * bool(offer.gold)
    if brief and offer.items:
        parts.append(ngettext("an item", "{n} items", len(offer.items)).format(n=len(offer.items)))
    else:
        parts += map(names.card, offer.items)
    if isinstance(offer, act.Offer) and brief and len(offer.picks) > 2:
        parts.append(_("{n} loot picks").format(n=len(offer.picks)))
    elif isinstance(offer, act.Offer) and offer.picks:
        words = ngettext("loot pick {picks}", "loot picks {picks}", len(offer.picks))
        parts.append(words.format(picks=", ".join(map(str, offer.picks))))
    return listed(parts) or _("nothing")


def margin_text(sums: Tally) -> str:
    """How a fight without dice stands, for the heroes."""
    if sums.unopposed:
        return _("Unopposed")
    if sums.margin:
        return (_("Winning by {n}") if sums.margin > 0 else _("Losing by {n}")).format(n=abs(sums.margin))
    return _("Winning on a tie") if sums.wins_ties else _("Losing on a tie")
