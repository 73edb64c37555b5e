"""One sentence for each event that players would talk about."""

import re
from collections.abc import Collection, Mapping
from itertools import pairwise

from game.rules.cardplay.cards import BossCard, Knack
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core import events as ev
from game.rules.core.actions import Goods, OnHero, OnMonster, OnSide
from game.rules.core.data import CardId, Position
from game.rules.quest import events as quest
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.view import View
from game.text import printed
from game.text.language import N_, _, listed, ngettext, number, signed
from game.text.names import Names, gold_text, quoted
from game.text.play.adventures import adventure_sentence
from game.text.play.decisions import is_duel, offer_text
from game.text.play.door_events import Sentence, door_sentence
from game.text.play.fortunes import fortune_sentence

_DOOM = {
    "round": N_("The round ends: Doom rises to {n}."),
    "death": N_("A hero has died: Doom rises to {n}."),
    "threats": N_("Too many threats: Doom rises to {n}."),
    "boss": N_("The Boss has won: Doom rises to {n}."),
    "hunter": N_("A hunter is dead: Doom falls to {n}."),
    "crown": N_("With a Crown broken, Doom falls to {n}."),
    "setback": N_("A setback: Doom rises to {n}."),
    "reprieve": N_("A stroke of luck: Doom falls to {n}."),
}


def event_text(event: ev.Event, names: Names) -> str | None:
    """An event's sentence, or None for bookkeeping that the tokens show well enough."""
    sentence = _on_the_board(event, names) or _in_talks(event, names) or _with_cards(event, names)
    sentence = sentence or _in_a_fight(event, names.view) or _of_a_hero(event, names) or door_sentence(event, names)
    sentence = sentence or _in_coop(event, names) or adventure_sentence(event, names)
    if (sentence := sentence or fortune_sentence(event, names)) is None:
        return None
    words, fields = sentence
    for field, part in (("hero", "seat"), ("other", "to")):
        if (seat := getattr(event, part, None)) is not None:
            fields.setdefault(field, names.hero(seat))
    for field, name in (("card", names.card), ("monster", names.monster)):
        if (card := getattr(event, field, None)) is not None:
            fields.setdefault(field, name(card))
    return _filled(words, fields)


def _filled(words: str, fields: Mapping[str, object]) -> str:
    return re.sub(r"(?<=[?!])\.$", "", words.format(**fields))  # A name may end in a mark of its own.


def _on_the_board(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.FirstPlayerChosen():
            return _("{hero} goes first."), {}
        case ev.HeroMoved(why="explore" | "flee" | "effect" as why):
            words = {
                "explore": _("{hero} discovers the {room}."),
                "flee": _("{hero} retreats to the {room}."),
                "effect": _("{hero} pops up in the {room}."),
            }
            return words[why], {"room": names.room(event.end)}
        case ev.MonsterAppeared():
            return _("{monster} appears!"), {}
        case ev.MonsterMoved(card) if any(it.hunter and it.card == card for it in names.view.monsters):
            return _("{monster} hunts the nearest hero."), {}
        case ev.MonsterMoved():
            return _roaming(event.path, names)
        case ev.MonsterLeft() if not names.view.turn_open:  # In a turn, what sent it away has been told.
            return _("{monster} has no more business here, and leaves."), {}
        case quest.Searched():
            # Translators: {find} is an exclamation: "An ambush!", "Only dust." or "1 Treasure and 200 gold!"
            return _("{hero} searches: {find}"), {"find": find_text(event)}
        case quest.DealMade():
            return _("{hero} takes the {room}'s deal."), {"room": names.card(event.room)}
        case quest.Rested():
            return _("{hero} has a lie-down."), {}
        case quest.PilePickedUp():
            return _("{hero} picks up what the dead left."), {}
        case quest.DungeonComplete():
            return _("That was the last room."), {}
        case quest.MonsterLured():
            return _("{monster} comes running."), {}
        case quest.HunterWoke():
            return _("{monster} wakes, and is hunting you."), {}
        case quest.ThreatDrawn():
            return _("The dungeon keeps {card}, to play against you."), {}
        case quest.ThreatPlayed():
            return _("The dungeon plays {card}!"), {}
        case quest.ThreatSpilled():
            return _("The dungeon has too many threats, and drops {card}."), {}
        case quest.DoomChanged():
            return _(_DOOM[event.cause]), {"n": event.new}
    return None


def _in_coop(event: ev.Event, names: Names) -> Sentence | None:
    """The sentence for a knack, or for what the Boss does and says."""

    def says(boss: CardId, line: str) -> dict[str, object]:
        return {
            "boss": names.card(boss),
            "saying": quoted(printed.said(names.view.world.card_as(boss, BossCard), line)),
        }

    match event:
        case quest.KnackChosen():
            return _("{hero} takes the knack {card}."), {}
        case quest.MoveLent():
            return _("{hero} lends {other} a move."), {}
        case quest.SchemeStruck(boss):
            return _("{boss} is scheming."), {"boss": names.card(boss)}
        case quest.CrownBroken(boss, left):
            saying = quoted(printed.said_of_a_crown(names.view.world.card_as(boss, BossCard), left))
            # Translators: {saying} is what the Boss says, in quotation marks.
            return _("A Crown breaks! {saying}"), {"saying": saying}
        case quest.LastStandBegan(boss=boss):
            return _("{hero} calls {boss}. The Last Stand begins!"), {"boss": names.card(boss)}
        case quest.DuelEnded(won=True):
            return _("{hero} holds the line."), {}
        case quest.DuelEnded(dice=dice):
            words = ngettext(
                "{hero}'s duel is lost: the Boss gains a die.", "{hero}'s duel is lost: the Boss gains {n} dice.", dice
            )
            return words if dice else _("{hero}'s duel is lost."), {"n": dice}
        case quest.LastStandEnded(boss=boss, won=won):
            # Translators: {saying} is what the Boss says, in quotation marks.
            return _("{boss}: {saying}"), says(boss, "fall" if won else "gloat")
    return None


def _roaming(path: tuple[Position, ...], names: Names) -> Sentence:
    view = names.view

    def heroes_in(places: Collection[Position]) -> str:
        return listed([names.hero(seat) for seat in view.world.living() if view.heroes[seat].at in places])

    if met := heroes_in(path[-1:]):
        return _("{monster} walks in on {heroes}. No fight starts yet."), {"heroes": met}
    if view.rules.has_plan:
        return _("{monster} wanders to {square}."), {"square": names.square(path[-1])}
    room, trodden = names.room(path[-1]), _trodden(path, view)
    if goes_round(path, view):
        return _("{monster} leaves the map on one side, and comes in on the other."), {}
    if passed := heroes_in(trodden[1:-1]):
        return _("{monster} roams past {heroes} to the {room}."), {"heroes": passed, "room": room}
    return _("{monster} roams to the {room}."), {"room": room}


def goes_round(path: tuple[Position, ...], view: View) -> bool:
    """Whether a monster's path leaves the explored rooms, and comes back at the far end of their row or column."""
    return view.rules.has_rooms and any(_steps(here, there) > 1 for here, there in pairwise(_trodden(path, view)))


def _trodden(path: tuple[Position, ...], view: View) -> list[Position]:
    """A monster's path with the Entrance put back in, which monsters cross without stopping (Q26)."""
    places = [path[0]]
    for here, there in pairwise(path):
        crosses = view.rules.has_rooms and _steps(here, ENTRANCE) == _steps(there, ENTRANCE) == 1
        places += [ENTRANCE, there] if crosses else [there]
    return places


def _steps(here: Position, there: Position) -> int:
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


def _in_talks(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.HelpAsked() if names.view.cooperative:
            return _("{hero} calls for help."), {}
        case ev.HelpAsked():
            return _("{hero} offers {offer} for help."), {"offer": offer_text(event.offer, names, brief=True)}
        case ev.HelpCountered():
            return _("{hero} wants {offer}."), {"offer": offer_text(event.offer, names, brief=True)}
        case ev.HelpRefused() | ev.BribeAnswered(taken=False) | ev.TradeAnswered(agreed=False):
            return _("{hero} would rather not."), {}
        case ev.HelpJoined():
            return _("{hero} joins the fight."), {}
        case ev.BribeOffered():
            return _("{hero} offers {other} {offer} to stay out of it."), {
                "offer": offer_text(event.offer, names, brief=True)
            }
        case ev.BribeAnswered():
            return _("{hero} will stay out of it."), {}
        case ev.TradeProposed():
            return _("{hero} offers {other} a gift.") if event.take == Goods() else _(
                "{hero} offers {other} a trade."
            ), {}
        case ev.TradeAnswered():
            return _("{hero} shakes on it."), {}
    return None


def _with_cards(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.CardPlayed(target=OnHero(seat)) if seat != event.seat:
            return _("{hero} plays {card} on {other}."), {"other": names.hero(seat)}
        case ev.CardPlayed(target=OnMonster(monster)):
            return _("{hero} plays {card} on {monster}."), {"monster": names.monster(monster)}
        case ev.CardPlayed(target=OnSide(heroes)):
            return _("{hero} plays {card} to help the heroes.") if heroes else _(
                "{hero} plays {card} to help the monsters."
            ), {}
        case ev.CardPlayed():
            return _("{hero} plays {card}."), {}
        case ev.CharityGiven():
            return _("{hero} gives {other} a card."), {}
        case ev.LootTaken():
            return _("{hero} takes {card}."), {}
        case ev.CardReversed(card=card):
            for step in names.view.world.state.steps:
                if isinstance(step, IncomingCurse) and step.card == card:
                    return _("{hero} sends {card} back to {other}."), {"other": names.hero(step.victim)}
            return _("{hero} undoes {card}."), {}
        case ev.CurseEnded():
            return _("{hero} is rid of {card}."), {}
    return None


def _in_a_fight(event: ev.Event, view: View) -> Sentence | None:
    match event:
        case ev.FightBegan(boss=True):
            return _("{hero} faces the Boss!"), {}
        case ev.MonsterRemoved():
            return _("{monster} is killed outright.") if event.slain else _("{monster} is sent away."), {}
        case ev.DieChanged() if event.old == event.new:
            return _("It is a {n} again!"), {"n": event.new}
        case ev.DieChanged():
            # Translators: both are what a die shows.
            return _("The {old} becomes a {new}!"), {"old": event.old, "new": event.new}
        case ev.FightSettled(won=True, boss=True) if view.battle and not view.prize().winners:
            return _("{hero} beats the Boss, but below level 10 that is no victory."), {}
        case ev.FightSettled() if view.battle and not (view.battle.foes or view.battle.slain or is_duel(view)):
            return _("No monster is left to kill, so {hero} gains no level."), {}
        case ev.FightSettled() if view.battle and not view.battle.foes:
            return _("{hero} wins, with no monster left to fight."), {}
        case ev.FightSettled() if bonus := bonus_for_later_challengers(event, view):
            # Translators: {theirs} and {ours} are the two sides' totals. {n} is strength, with its sign.
            words = _("The Boss wins, {theirs} to {ours}. Every later challenger gets {n}.")
            return words, {"ours": number(event.hero_total), "theirs": number(event.monster_total), "n": signed(bonus)}
        case ev.FightSettled() if event.hero_total == event.monster_total:
            words = (
                _("A tie at {n}, and {hero}'s side wins ties!")
                if event.won
                else _("A tie at {n}, and monsters win ties.")
            )
            return words, {"n": number(event.hero_total)}
        case ev.FightSettled():
            # Translators: {ours} and {theirs} are the two sides' totals.
            words = _("{hero} wins, {ours} to {theirs}.") if event.won else _("{hero} loses, {ours} to {theirs}.")
            return words, {"ours": number(event.hero_total), "theirs": number(event.monster_total)}
        case ev.FleeRolled():
            return _("{hero} outruns {monster}.") if event.escaped else _("{monster} catches {hero}."), {}
    return None


def bonus_for_later_challengers(result: ev.FightSettled, view: View) -> int:
    """What this result adds to the heroes' side of every later Boss fight (Q39)."""
    return view.box.tuning.resolve_a_defeat if result.boss and not result.won and view.rules.has_rooms else 0


def _of_a_hero(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.LevelsBought():
            return ngettext("{hero} buys a level.", "{hero} buys {n} levels.", event.levels), {"n": event.levels}
        case ev.Gambled():
            words = _("{hero} rolls a {n}: success!") if event.won else _("{hero} rolls a {n}: too low.")
            return words, {"n": event.roll}
        case ev.PowerUsed():
            return _power_used(event, names)
        case ev.PowerRolled():
            return _("{hero}'s power works!") if event.worked else _("{hero}'s power fails."), {}
        case ev.LookSwapped():
            # Translators: a hero has one of two looks, scruffy or dapper. The hero's gender is not known.
            return (
                _("{hero} is now scruffy.")
                if names.view.heroes[event.seat].look == "scruffy"
                else _("{hero} is now dapper.")
            ), {}
        case ev.Interrupted():
            return _("{hero} butts in."), {}
        case ev.Died():
            return _death_text(names.view), {}
        case ev.Respawned():
            return _("{hero} is back from the dead, at the same level."), {}
    return None


def _death_text(view: View) -> str:
    if view.rules.has_gold:
        return _("{hero} dies: items and gold drop, and the hand is lost.")
    return _("{hero} dies, losing every item and the hand.")


# Translators: {role} is a race or a class, such as "Wizard", and {power} the name of its power.
def _power_used(event: ev.PowerUsed, names: Names) -> Sentence:
    if isinstance(names.view.card(event.card), Knack):
        return _("{hero} uses the knack {card}."), {}
    fields: dict[str, object] = {"role": names.card(event.card), "power": names.power(event.power)}
    match event.target:
        case OnHero(seat) if seat != event.seat:
            return _("{hero} uses the {role} power {power} on {other}."), fields | {"other": names.hero(seat)}
        case OnMonster(monster):
            return _("{hero} uses the {role} power {power} on {monster}."), fields | {"monster": names.monster(monster)}
    return _("{hero} uses the {role} power {power}."), fields


# Translators: {power} is the name of a power, and {card} what was discarded to pay for it.
def paid_power_text(event: ev.PowerUsed, paid: CardId, names: Names) -> str:
    """A power and its price in one sentence, where the log has two."""
    fields = {"hero": names.hero(event.seat), "power": names.power(event.power), "card": names.card(paid)}
    match event.target:
        case OnHero(seat) if seat != event.seat:
            words, fields["other"] = _("{hero} discards {card} to use {power} on {other}."), names.hero(seat)
        case OnMonster(foe):
            words, fields["monster"] = _("{hero} discards {card} to use {power} on {monster}."), names.monster(foe)
        case _:
            words = _("{hero} discards {card} to use {power}.")
    return _filled(words, fields)


def find_text(search: quest.Searched) -> str:
    if search.ambush:
        return _("An ambush!")
    finds = [ngettext("{n} Treasure", "{n} Treasures", search.treasures).format(n=search.treasures)]
    finds = finds * bool(search.treasures) + [gold_text(search.gold)] * bool(search.gold)
    # Translators: {finds} is what a search found: "1 Treasure and 200 gold!"
    return _("{finds}!").format(finds=listed(finds)) if finds else _("Only dust.")
