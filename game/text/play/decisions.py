"""What a hero is being asked, and what each answer is called."""

from game.rules.cardplay.cards import Companion, Curse, Dual, Gear, MonsterCard, Role
from game.rules.cardplay.laying import fits_as_it_is
from game.rules.cardplay.modifiers import Stat
from game.rules.cardplay.playing import IncomingCurse
from game.rules.cardplay.powers import Paying
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.classic.death import Plundering
from game.rules.classic.effects import Unleashing
from game.rules.classic.steeds import Provoke
from game.rules.classic.turn import AtTheDoor, Trouble, WindingDown
from game.rules.core import actions as act
from game.rules.core import referee
from game.rules.core.data import CardId, Seat
from game.rules.core.steps import Step
from game.rules.core.turns import Interruption, Outfit
from game.rules.effects.on_possessions import Forfeit, Selling, Stealing
from game.rules.fight.bribes import Tempted
from game.rules.fight.fleeing import Flight
from game.rules.fight.help import Bids, Hiring, Rallying
from game.rules.fight.loot import DivideLoot, ShareLoot
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.fight.tally import Tally
from game.rules.grid.actions import RollToMove
from game.rules.grid.death import Scavenging
from game.rules.grid.turn import Baiting, Moving, SettingOut
from game.rules.heroes.charity import Charity, hand_limit
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.gear import ShedBigItem
from game.rules.heroes.hands import Receive
from game.rules.heroes.stats import Matchup
from game.rules.heroes.trade import Trading
from game.rules.quest import actions as quest
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.coop.knacks import ChoosingKnacks, Peeking
from game.rules.quest.coop.threats import Muster
from game.rules.quest.effects import Luring, Teleporting
from game.rules.quest.survey import QuestSurvey
from game.rules.quest.turn import Turn
from game.rules.quest.walking import Retreat
from game.rules.view import View
from game.text.language import N_, NP_, _, listed, ngettext, ordinal, pgettext
from game.text.names import Names, gold_text
from game.text.play.adventures import errand_text

# Translators: the banner that tells a player what to do. About 45 letters.
_QUESTIONS: dict[type[Step], str] = {
    Outfit: N_("Equip your gear before the first turn"),
    Receive: N_("You got a new card: use it now, or keep it"),
    Interruption: N_("Play a card or change your gear"),
    LastChance: N_("Last chance to interfere"),
    DiceLie: N_("Change a die, or let it stand"),
    Hiring: N_("Choose your helper"),
    Flight: N_("Run away!"),
    Retreat: N_("Pick a room to retreat to"),
    Teleporting: N_("Pick a room to go to"),
    Luring: N_("Pick the room to call a monster from"),
    Rallying: N_("Who will join the fight?"),
    Muster: N_("Who will join the fight?"),
    ChoosingKnacks: N_("Pick your knack"),
    Peeking: N_("Pick a door to look behind"),
    DivideLoot: N_("Share out the loot"),
    Stealing: N_("Pick what to steal"),
    ShareLoot: N_("Choose a card of the loot"),
    ShedBigItem: N_("Too many Big items: give one up"),
    Selling: N_("Pick items to sell for gold"),
    Unleashing: N_("Pick the monster to let loose"),
    Plundering: N_("Take a card from the dead hero's hand"),
    Moving: N_("Pick a square"),
    Baiting: N_("Block rivals with a monster in the room you left?"),
    Scavenging: N_("Take one item from the heap"),
}
_STANDS = {
    # By whether there is a card or power to use, and whether help can be asked for.
    (True, True): (
        N_("Play cards, ask for help, or roll"),
        N_("Play cards, ask for help, or fight"),
        N_("Play cards, ask for help, or give up"),
    ),
    (True, False): (N_("Play cards, or roll"), N_("Play cards, or fight"), N_("Play cards, or give up")),
    (False, True): (N_("Ask for help, or roll"), N_("Ask for help, or fight"), N_("Ask for help, or give up")),
    (False, False): (N_("Roll the dice"), N_("Fight when you are ready"), N_("This fight cannot be won")),
}
"""What a fighter is asked: with dice, with none, and when to stand is to lose."""
_WORDED_BY_THE_OFFER = (Stand, AtTheDoor, Trouble, WindingDown, SettingOut, Turn)
ASKED_STEPS: set[type[Step]] = {
    *_QUESTIONS,
    *_WORDED_BY_THE_OFFER,
    Charity,
    Forfeit,
    Bids,
    Tempted,
    Trading,
    Paying,
    IncomingCurse,
}
"""Every step that puts a question to a seat."""
_LABELS: dict[type[act.Action], str] = {
    act.Done: NP_("button", "Done"),
    act.Pass: NP_("button", "Pass"),
    act.EndTurn: NP_("button", "End turn"),
    act.Fight: NP_("button", "Roll!"),
    act.AskHelp: NP_("button", "Ask for help"),
    act.Accept: NP_("button", "Help"),
    act.Join: NP_("button", "Help"),
    act.Counter: NP_("button", "Name a price"),
    act.Bribe: NP_("button", "Pay off a rival"),
    act.Propose: NP_("button", "Trade"),
    act.Agree: NP_("button", "Agree"),
    act.Buy: NP_("button", "Buy a level"),
    act.Interrupt: NP_("button", "Butt in"),
    act.Equip: NP_("button", "Equip"),
    act.Unequip: NP_("button", "Put in backpack"),
    act.Discard: NP_("button", "Discard it"),
    act.Flee: NP_("button", "Flee"),
    quest.Go: NP_("button", "Go"),
    quest.Search: NP_("button", "Search"),
    quest.MakeDeal: NP_("button", "Deal"),
    quest.Rest: NP_("button", "Rest"),
    quest.PickUp: NP_("button", "Pick up"),
    quest.CallBoss: NP_("button", "Call the Boss"),
    OpenDoor: NP_("button", "Kick the door"),
    LootRoom: NP_("button", "Loot the room"),
    RollToMove: NP_("button", "Roll to move"),
}
_PICKS: dict[type[Step], str] = {
    Forfeit: NP_("button", "Lose it"),
    Selling: NP_("button", "Sell it"),
    Paying: _LABELS[act.Discard],
    Trouble: NP_("button", "Fight it"),
    Unleashing: NP_("button", "Let it loose"),
    Baiting: NP_("button", "Place monster"),
}


# Translators: the banner that tells a player what to do. About 45 letters.
def question_text(seat: Seat, names: Names) -> str:
    view = names.view
    match view.step:
        case Turn() if view.why_not(quest.CallBoss()) is None:
            return _("Level 10! Call the Boss")
        case Turn() if not view.heroes[seat].moves:
            return _("No moves left: end the turn when you are ready")
        case Turn() if view.heroes[seat].level == TOP_LEVEL:
            return _("Level 10! Call the Boss in the Entrance")
        case Turn() if not _offers(seat, names, act.Go):
            return _("No room is in reach: end the turn when you are ready")
        case Turn():
            moves = view.heroes[seat].moves
            return ngettext("Pick a room: {n} move left", "Pick a room: {n} moves left", moves).format(n=moves)
        case Flight() if len(flights := [it for it in referee.legal(view.world, seat) if isinstance(it, act.Flee)]) > 1:
            caught = all(view.flee_needs(seat, it.monster) > 6 for it in flights)
            return _("Whose blow comes first?") if caught else _("Run from which first?")
        case Flight() if all(chase.risk == 1 for chase in view.defeat(seat).chases):
            return _("No escape!")
        case Charity():
            return _hand_limit_question(seat, names)
        case Forfeit(source=source):
            return _("{card}: pick what you lose").format(card=names.card(source))
        case Bids(offer=offer) if offer != act.Offer():
            words = _("{hero} offers {offer} for help")
            return words.format(hero=names.hero(view.active), offer=offer_text(offer, names, brief=True))
        case Bids():
            return _("Will you help {hero}?").format(hero=names.hero(view.active))
        case Tempted(offer=offer):
            # Translators: a bribe, which is paid whoever wins. {offer} is such as "200 gold".
            words = _("Stay out of {hero}'s fight for {offer}?")
            return words.format(hero=names.hero(view.active), offer=offer_text(offer, names))
        case Trading(seat=other):
            return _("{hero} has an offer for you").format(hero=names.hero(other))
        case Paying(power=power):
            return _("{power}: pick a card to discard").format(power=names.power(power))
        case IncomingCurse():  # The same words whatever the hand holds, since everyone can read them.
            return _("Got a card that sends a curse back?")
        case Stand() | LastChance() if before_the_roll := last_stand_question(view):
            return before_the_roll
        case LastChance() if view.cooperative:
            return _("Anything to add before the roll?")
        case Stand():
            words_for = _STANDS[_offers(seat, names, act.Play, act.Invoke), _offers(seat, names, act.AskHelp)]
            return _(words_for[2 if view.tally().odds == 0 else not view.rules.has_fight_dice])
        case AtTheDoor():
            return _("Kick the door when you are ready")
        case Trouble():
            troubles = _offers(seat, names, act.Pick)
            return _("Fight a monster from your hand, or loot the room") if troubles else _("No monster: loot the room")
        case WindingDown():
            return _("End the turn when you are ready")
        case SettingOut() as step if not step.rolls(view.world):
            plays = _offers(seat, names, act.Play, act.Lay)
            return _("Play cards, then turn up your square") if plays else _("Turn up your square")
        case SettingOut() if view.heroes[seat].level == TOP_LEVEL:
            return _("Level 10! Land on the exit by an exact roll")
        case SettingOut():
            plays = _offers(seat, names, act.Play, act.Lay)
            return _("Play cards, then roll to move") if plays else _("Roll to move when you are ready")
        case Moving(roll=roll):
            return _("You rolled {n}: pick a square").format(n=roll)
        case None:
            return ""
        case step:
            return _(_QUESTIONS[type(step)])


def _offers(seat: Seat, names: Names, *kinds: type[act.Action]) -> bool:
    """Whether a hero may take an action of one of these kinds. A hidden hand may hold anything."""
    needs_a_card = not {act.Play, act.Lay, act.Pick}.isdisjoint(kinds)
    if needs_a_card and not names.hand_is_open and names.view.heroes[seat].hand:
        return True
    return any(isinstance(action, kinds) for action in referee.legal(names.view.world, seat))


def _hand_limit_question(seat: Seat, names: Names) -> str:
    view, world = names.view, names.view.world
    causes = Matchup(world, (seat,), (), view.heroes[seat].at).hero_bonuses(seat, Stat.HAND_SIZE)
    most, extra = hand_limit(world, seat), view.excess_cards(seat)
    if len(causes) == 1:
        words = ngettext(
            "Hand limit {most} ({source}): {n} card too many", "Hand limit {most} ({source}): {n} cards too many", extra
        )
        return words.format(most=most, source=names.card(next(iter(causes))), n=extra)
    words = ngettext("Hand limit {most}: {n} card too many", "Hand limit {most}: {n} cards too many", extra)
    return words.format(most=most, n=extra)


def hired_text(helper: Seat, other: Seat, names: Names) -> str:
    """Who is chosen to help in place of another who bid, and what told them apart."""
    view, step = names.view, names.view.step
    assert isinstance(step, Hiring)
    if view.tally(helper).odds > view.tally(other).odds:
        words = _("{hero} picks {helper} over {other}: more strength.")
    elif step.price(helper) == step.offer != step.price(other):
        words = _("{hero} picks {helper} over {other}: no haggling.")
    elif step.price(helper) != step.price(other):
        words = _("{hero} picks {helper} over {other}, for the price.")
    else:
        words = _("{hero} picks {helper} over {other}.")
    return words.format(hero=names.hero(view.active), helper=names.hero(helper), other=names.hero(other))


def is_duel(view: View) -> bool:
    """Whether the fight in progress is an ally's duel in the Last Stand."""
    return bool(view.battle and not view.battle.boss and view.box.tuning.last_stand and QuestSurvey(view).last_stand)


def last_stand_question(view: View) -> str | None:
    """What is asked before a roll of the Last Stand. It says which kind of fight this is, as nothing else does."""
    if not (isinstance(view.step, Stand | LastChance) and view.battle and view.box.tuning.last_stand):
        return None
    if is_duel(view):
        return _("A duel: play cards, or roll") if isinstance(view.step, Stand) else _("Any card to add to the duel?")
    return _("One card each, then the roll") if view.battle.boss else None


def action_text(action: act.Action, names: Names) -> str:
    view = names.view
    match action:
        case act.Play(card) if isinstance(companion := view.card(card), Companion):
            return _give_up_text(companion, names)
        case act.Claim(price=price):
            return _("Pay a level for it") if price == "level" else _("Pay 3 cards for it")
        case act.Play(card, target):
            return _play_text(target, isinstance(view.card(card), Curse), names)
        case act.Invoke(power, target):
            return _play_text(target, False, names) if target else names.power(power)
        case act.Give(to=int(taker)) if taker == view.seat:
            return pgettext("button", "Keep it")
        case act.Lay(partner=str(partner)):
            return _("Also play as {role}").format(role=names.card(partner))
        case act.Lay(card):
            return _lay_text(card, names)
        case act.Give(to=int(taker)) | act.Gift(to=taker):
            return _("Give to {hero}").format(hero=names.hero(taker))
        case act.Give():
            return _label(act.Discard)
        case TakeLoad() | HandOn() | PayShrine():
            return errand_text(action, names)
        case act.Hire(seat):
            return names.hero(seat)
        case act.Pick():
            verbs = (pgettext("button", verb) for kind, verb in _PICKS.items() if isinstance(view.step, kind))
            return next(verbs, pgettext("button", "Take it"))
        case act.Fight() if view.battle and not view.battle.foes:
            return pgettext("button", "Take the win")
        case act.Fight() if not view.rules.has_fight_dice:
            return pgettext("button", "Fight!")
        case OpenDoor() if isinstance(view.step, SettingOut):
            return pgettext("button", "Turn it up")
    return _label(type(action))


def _label(kind: type[act.Action]) -> str:
    return pgettext("button", _LABELS[kind])


def _give_up_text(companion: Companion, names: Names) -> str:
    for effect in companion.effects:
        if isinstance(effect, Provoke) and isinstance(foe := names.view.box.cards.get(effect.design), MonsterCard):
            return _("Fight it, at level {n}").format(n=foe.level)
    return pgettext("button", "Fight it") if companion.kind == "steed" else _("Discard it, and escape")


def _lay_text(card: CardId, names: Names) -> str:
    view = names.view
    match view.card(card):
        case Companion(kind=kind):
            return pgettext("button", "Ride it") if kind == "steed" else pgettext("button", "Hire it")
        case Role():
            # Translators: a button. {role} is a race or a class, such as "Elf".
            return _("Play as {role}").format(role=names.card(card))
        case Dual(kind=kind):
            return _("Allow a second race") if kind == "race" else _("Allow a second class")
        case Gear() as gear if view.seat is not None and fits_as_it_is(view.world, view.seat, gear):
            return _label(act.Equip)
    return _label(act.Unequip)


# Translators: a button that says where a card is played. {n} is what a die shows.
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
    return pgettext("button", "Play it")


# Translators: an item in the list that is {offer} or {goods} in other messages, so give it the forms that they need.
# {places} is "1st" or "1st and 3rd".
def offer_text(offer: act.Offer | act.Goods, names: Names, brief: bool = False) -> str:
    """An offer or goods as a list in words. With `brief`, items are only counted."""
    parts = [gold_text(offer.gold)] * bool(offer.gold)
    if brief and offer.items:
        parts.append(ngettext("an item", "{n} items", len(offer.items)).format(n=len(offer.items)))
    else:
        parts += map(names.card, offer.items)
    if isinstance(offer, act.Offer) and brief and len(offer.picks) > 2:
        parts.append(
            ngettext("{n} card of the loot", "{n} cards of the loot", len(offer.picks)).format(n=len(offer.picks))
        )
    elif isinstance(offer, act.Offer) and offer.picks:
        parts.append(_("{places} choice of loot").format(places=listed([*map(ordinal, sorted(offer.picks))])))
    return listed(parts) or _("nothing")


# Translators: how the heroes stand in a fight. It is shown alone, and as {margin} in a hint.
def margin_text(sums: Tally) -> str:
    """How a fight without dice stands, for the heroes."""
    if sums.unopposed:
        return _("Unopposed")
    if sums.margin:
        return (_("Winning by {n}") if sums.margin > 0 else _("Losing by {n}")).format(n=abs(sums.margin))
    return _("Winning on a tie") if sums.wins_ties else _("Losing on a tie")
