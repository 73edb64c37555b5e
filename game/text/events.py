"""One sentence for each event that players would talk about."""

import re

from game.rules import events as ev
from game.rules.actions import Goods, OnHero, OnMonster, OnSide
from game.rules.quest import events as quest
from game.text.decisions import offer_text
from game.text.door_events import Sentence, door_sentence
from game.text.effects import DECK_NAMES
from game.text.language import _, listed, ngettext, number
from game.text.names import Names


def event_text(event: ev.Event, names: Names) -> str | None:
    """None for bookkeeping that the tokens show well enough."""
    sentence = _on_the_board(event, names) or _in_talks(event, names) or _with_cards(event)
    sentence = sentence or _in_a_fight(event) or _of_a_hero(event, names) or door_sentence(event, names)
    if sentence is None:
        return None
    words, fields = sentence
    for field, name in (("seat", names.hero), ("to", names.hero), ("card", names.card), ("monster", names.monster)):
        if (value := getattr(event, field, None)) is not None:
            fields.setdefault("hero" if field == "seat" else field, name(value))
    if isinstance(event, ev.CardPlayed):
        fields["target"] = _target_name(event, names)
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
        case ev.MonsterMoved() if names.view.rules.has_plan:
            return _("{monster} wanders on."), {}
        case ev.MonsterMoved():
            passed = [names.hero(seat) for seat, hero in enumerate(names.view.heroes) if hero.at in event.path[1:-1]]
            roams = _("{monster} roams past {heroes} to the {room}.") if passed else _("{monster} roams to the {room}.")
            return roams, {"room": names.room(event.path[-1]), "heroes": listed(passed)}
        case quest.Searched():
            return _("{hero} searches: {find}"), {"find": find_text(event)}
        case quest.DealMade():
            return _("{hero} makes a deal."), {}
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
            return _("The dungeon keeps {card}."), {}
        case quest.ThreatPlayed():
            return _("The dungeon plays {card}!"), {}
        case quest.ThreatSpilled():
            return _("Too many threats!"), {}
        case quest.DoomChanged():
            return _("Doom rises to {n}.") if event.new > event.old else _("Doom falls to {n}."), {"n": event.new}
    return None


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
            return _("{hero} offers {to} a bribe."), {}
        case ev.BribeAnswered():
            return _("{hero} will stay out of it."), {}
        case ev.TradeProposed():
            return _("{hero} offers {to} a gift.") if event.take == Goods() else _("{hero} offers {to} a trade."), {}
        case ev.TradeAnswered():
            return _("{hero} shakes on it."), {}
    return None


def _with_cards(event: ev.Event) -> Sentence | None:
    match event:
        case ev.CardsDrawn():
            words = ngettext("{hero} draws a {deck}.", "{hero} draws {n} {deck} cards.", event.count)
            return words, {"n": event.count, "deck": DECK_NAMES.get(event.deck, event.deck)}
        case ev.CardLaid():
            return _("{hero} lays {card}."), {}
        case ev.CardPlayed(target=OnHero() | OnMonster() | OnSide()) if event.target != OnHero(event.seat):
            return _("{hero} plays {card} on {target}."), {}
        case ev.CardPlayed():
            return _("{hero} plays {card}."), {}
        case ev.CardDiscarded():
            return _("{hero} parts with {card}."), {}
        case ev.CharityGiven():
            return _("{hero} gives {to} a card."), {}
        case ev.ItemGiven():
            return _("{hero} hands {card} to {to}."), {}
        case ev.LootTaken():
            return _("{hero} takes {card}."), {}
        case ev.CardReversed():
            return _("{hero} reverses {card}."), {}
        case ev.CurseEnded():
            return _("{hero} is rid of {card}."), {}
    return None


def _in_a_fight(event: ev.Event) -> Sentence | None:
    match event:
        case ev.FightBegan(boss=True):
            return _("{hero} faces the Boss!"), {}
        case ev.MonsterRemoved():
            return _("{monster} is flattened.") if event.slain else _("{monster} is sent packing."), {}
        case ev.DieChanged():
            return _("The {old} becomes a {new}!"), {"old": event.old, "new": event.new}
        case ev.FightSettled():
            words = _("{hero} wins, {ours} to {theirs}.") if event.won else _("{hero} loses, {ours} to {theirs}.")
            return words, {"ours": number(event.hero_total), "theirs": number(event.monster_total)}
        case ev.FleeRolled():
            return _("{hero} outruns {monster}.") if event.escaped else _("{monster} catches {hero}."), {}
    return None


def _of_a_hero(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.LevelChanged():
            words = _("{hero} reaches level {n}.") if event.new > event.old else _("{hero} drops to level {n}.")
            return words, {"n": event.new}
        case ev.LevelsBought():
            return ngettext("{hero} buys a level.", "{hero} buys {n} levels.", event.levels), {"n": event.levels}
        case ev.Gambled():
            return _("{hero} is in luck.") if event.won else _("{hero} is out of luck."), {}
        case ev.PowerUsed():
            return _("{hero} uses {power}."), {"power": names.power(event.power)}
        case ev.PowerRolled():
            return _("It works!") if event.worked else _("It fizzles."), {}
        case ev.LookSwapped():
            return _("{hero} has a whole new look."), {}
        case ev.Interrupted():
            return _("{hero} butts in."), {}
        case ev.Died():
            return _("{hero} is dead, for now."), {}
        case ev.Respawned():
            return _("{hero} is feeling much better."), {}
    return None


def _target_name(event: ev.CardPlayed, names: Names) -> str:
    match event.target:
        case OnHero(seat):
            return names.hero(seat)
        case OnMonster(monster):
            return names.monster(monster)
        case OnSide(heroes):
            return _("the heroes") if heroes else _("the monsters")
    return ""


def find_text(search: quest.Searched) -> str:
    if search.ambush:
        return _("An ambush!")
    finds = [ngettext("{n} Treasure", "{n} Treasures", search.treasures).format(n=search.treasures)]
    finds = finds * bool(search.treasures) + [_("{n} gold").format(n=search.gold)] * bool(search.gold)
    return _("{finds}!").format(finds=listed(finds)) if finds else _("Only dust.")
