"""Sentences for what a hero gains, loses, sells, pays or has stolen, each with its cause."""

from game.rules.cardplay.cards import Companion, Dual, Gear, Role
from game.rules.cardplay.laying import fits_as_it_is
from game.rules.cardplay.modifiers import Stat
from game.rules.core import events as ev
from game.rules.core.data import CardId, Seat
from game.rules.view import View
from game.text.cards.effects import deck_text
from game.text.language import N_, _, listed, ngettext
from game.text.names import Names
from game.text.play.door_events import Sentence

_TRANSFERS = {
    "trade": N_("{hero} gives {card} to {other}."),
    "gift": N_("{hero} gives {card} to {other}."),
    "promise": N_("{hero} pays {card} to {other}, as promised."),
    "too_big": N_("{hero} has no room for {card}, so {other} gets it."),
    "stolen": N_("{other} steals {card} from {hero}!"),
    "seized": N_("{other} seizes {card} from {hero}!"),
}
_PARTINGS: dict[ev.Parting, str] = {
    "choice": N_("{hero} discards {card}."),
    "sold": N_("{hero} sells {card}."),
    "paid": N_("{hero} pays for a power with {card}."),
    "lost": N_("{hero} loses {card}."),
    "death": N_("{hero} loses {card} by dying."),
}


def fortune_sentence(event: ev.Event, names: Names) -> Sentence | None:
    if (sentence := _of_cards(event, names) or _of_counters(event, names)) and (it := getattr(event, "source", None)):
        sentence[1]["source"] = names.card(it)
    return sentence


def _of_cards(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.CardsDrawn(cause="owner"):
            return _("The monster has {hero}'s colour: {hero} draws a Twist card."), {}
        case ev.CardsDrawn():
            words = ngettext("{hero} draws a {deck} card.", "{hero} draws {n} {deck} cards.", event.count)
            return words, {"n": event.count, "deck": deck_text(event.deck)}
        case ev.CardLaid():
            return _laid(event, names)
        case ev.GearChanged():
            return _("{hero} equips {card}.") if event.worn else _("{hero} puts {card} in the backpack."), {}
        case ev.CardDiscarded(cause="lost", source=str(source)):
            bought = _is_a_price(source, names)
            return _("{hero} pays {card} for {source}.") if bought else _("{hero} loses {card} to {source}."), {}
        case ev.CardDiscarded():
            return _(_PARTINGS[event.cause]), {}
        case ev.ItemGiven():
            return _(_TRANSFERS[event.cause]), {}
    return None


def _laid(event: ev.CardLaid, names: Names) -> Sentence | None:
    match names.view.card(event.card):
        case Role():
            return _("{hero} now plays as {role}."), {"role": names.card(event.card)}
        case Dual():
            return _("{hero} plays {card}."), {}
        case Companion(kind=kind):
            return _("{hero} rides {card}.") if kind == "steed" else _("{hero} hires {card}."), {}
        case Gear() as gear if fits_as_it_is(names.view.world, event.seat, gear):
            # Gear with a slot is told of by the `GearChanged` that follows.
            return None if gear.slot else (_("{hero} equips {card}."), {})
    return _("{hero} puts {card} in the backpack."), {}


def _is_a_price(source: str, names: Names) -> bool:
    """Whether a loss to this source was the price of claiming an item (G23). No item takes anything otherwise."""
    return isinstance(names.view.box.source(source), Gear)


def _of_counters(event: ev.Event, names: Names) -> Sentence | None:
    match event:
        case ev.LevelChanged() if cards := outgrown(event, names.view):
            told = _("{hero} reaches level {n}, and has outgrown {items}: strength {old} to {new}.")
            before = names.view.strength_after(event.seat, (), event.old - event.new)
            strengths = {"old": before, "new": names.view.strength(event.seat)}
            return told, {"n": event.new, "items": listed([*map(names.card, cards)]), **strengths}
        case ev.LevelChanged(seat, cause="help") if cards := rewards_for_help(names.view, seat):
            # Translators: {role} is the race that gives the level, such as "Elf".
            credited = _("{hero} the {role} reaches level {n} for helping.")
            return credited, {"n": event.new, "role": names.card(cards[0])}
        case ev.LevelChanged():
            return _level_words(event, names), {"n": event.new}
        case ev.HealthChanged() if words := _heart_words(event):
            return words, {"n": abs(event.new - event.old)}
        case ev.GoldChanged() if event.new < event.old and (words := _spending_words(event)):
            return words, {"n": event.old - event.new}
        case ev.GoldChanged(cause="effect" | "sale"):
            gain = event.new - event.old
            return ngettext("{hero} gets {n} gold.", "{hero} gets {n} gold.", gain), {"n": gain}
    return None


def outgrown(event: ev.LevelChanged, view: View) -> list[CardId]:
    """The gear that works only up to a level which the hero has just left behind."""
    return [
        card
        for card, gear in view.in_use(event.seat).items()
        if any(it.when and it.when.level_up_to in range(event.old, event.new) for it in gear.modifiers)
    ]


def _spending_words(event: ev.GoldChanged) -> str | None:
    spent = event.old - event.new
    match event.cause:
        case "effect":
            return ngettext("{source} costs {hero} {n} gold.", "{source} costs {hero} {n} gold.", spent)
        case "collected":
            return ngettext("{hero} has to hand over {n} gold.", "{hero} has to hand over {n} gold.", spent)
        case "promise":
            return ngettext("{hero} pays {n} gold, as promised.", "{hero} pays {n} gold, as promised.", spent)
        case "trade":
            return ngettext("{hero} gives {n} gold.", "{hero} gives {n} gold.", spent)
        case "price" | "deal":
            return ngettext("{hero} pays {n} gold.", "{hero} pays {n} gold.", spent)
    return None


def rewards_for_help(view: View, seat: Seat) -> list[CardId]:
    """A hero's races and classes that give levels for helping."""
    roles = view.heroes[seat].roles
    return [card for card in roles if any(it.stat is Stat.HELPER_LEVELS for it in view.card(card).modifiers)]


def _level_words(event: ev.LevelChanged, names: Names) -> str:
    if event.new > event.old:
        return _("{hero} reaches level {n} for helping.") if event.cause == "help" else _("{hero} reaches level {n}.")
    if event.source is None and names.view.rules.has_plan:
        return _("Caught by a Boss, {hero} also drops to level {n}.")
    if event.source is None:
        return _("Beaten by the Boss, {hero} drops to level {n}.")
    if isinstance(names.view.box.source(event.source), Role):
        return _("The power backfires: {hero} drops to level {n}.")
    if _is_a_price(event.source, names):
        return _("{hero} pays for {source} by dropping to level {n}.")
    return _("{source} drops {hero} to level {n}.")


def _heart_words(event: ev.HealthChanged) -> str | None:
    size = abs(event.new - event.old)
    match event.cause:
        case "lost_fight":
            return _("The lost fight costs {hero} a heart.")
        case "caught":
            return _("It finds nothing to take, so {hero} loses a heart.")
        case "hurt":
            return ngettext("{source} costs {hero} a heart.", "{source} costs {hero} {n} hearts.", size)
        case "healed" | "rest":
            return ngettext("{hero} heals a heart.", "{hero} heals {n} hearts.", size)
    return None
