"""Whether a pack's card or room can work: where each effect may stand, and what it needs of the rules.

An effect or a kind of card that is not listed here is refused, so a new one is safe until somebody has placed it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.content.cards.card_fields import DesignFault, Trail, choice
from game.content.cards.deck_names import in_its_deck
from game.content.cards.design_limits import parts
from game.rules.cardplay.cards import Card, Design, MonsterCard, Omen, Playable, Role, RoomCard
from game.rules.cardplay.decks import TREASURE
from game.rules.cardplay.modifiers import Condition, Modifier
from game.rules.classic.board import DOOR
from game.rules.core.data import snake_case
from game.rules.core.ruleset import RuleSet
from game.rules.effects.effect import Effect
from game.rules.effects.on_heroes import Draw, Gamble, Hurt, Levels
from game.rules.quest.dungeon.board import MONSTER, TWIST

T = TypeVar("T")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_KINDS = _words("monster gear one_shot trick enhancer curse room omen role dual")
_ANYWHERE = _words("heal heal_nearby hurt levels gold draw swap_look gamble lift_curses lose_item lose_role lose_cards")
_ANYWHERE |= _words("perish miracle")
_CHOSEN = _ANYWHERE | _words("pay collect sell_items moves teleport lure")
_PLAYED = _CHOSEN | _words("steal swap_places strengthen rally backstab wander recast banish slay befriend unleash")
_PLAYED |= _words("overrule rebound call_from_afar reroll set_die escape")
_KEEPING = _words("linger attach twin set_scene")
"""These find the card itself a place."""
_ALONE = _words("overrule rebound")
_LAST = _words("perish miracle teleport lure swap_places unleash steal")
"""After these the hero, the fight or the game may be gone."""
_PLACES = {
    "a card that is played": _PLAYED | _KEEPING - {"set_scene"},
    "a room card": frozenset({"set_scene"}),
    "a power": _PLAYED - {"rebound"} | {"head_start"},
    "a room's deal": _CHOSEN,
    "'on_meet'": _ANYWHERE - {"miracle"} | {"wander"},
    "a monster": _ANYWHERE - {"miracle"},
    "an omen": _ANYWHERE - {"draw", "perish"},  # Omens that drew cards would draw each other.
    "a gamble": _ANYWHERE - {"miracle"},
    "a curse on a hero": _ANYWHERE - {"miracle"} | {"linger"},
}

_NEEDS = {
    "health": _words("heal heal_nearby hurt rest wound"),
    "coins": _words("gold pay collect sell_items 300_gold"),
    "moves": _words("moves"),
    "fight dice": _words("dice monster_dice reroll set_die"),
    "rooms to explore": _words("teleport lure swap_places search"),
    "Door deck": _words("omen perish miracle befriend unleash"),
    "printed board": _words("room set_scene"),
}
"""Kinds, effects, stats and values of `per`."""


def _has(rules: RuleSet) -> dict[str, bool]:
    facts = rules.has_health, rules.has_gold, rules.has_moves, rules.has_fight_dice, rules.has_rooms
    return dict(zip(_NEEDS, (*facts, DOOR in rules.decks, rules.has_plan), strict=True))


def _tag(value: Any) -> str:
    return str(value.__struct_config__.tag or snake_case(type(value).__name__))


def check_card(card: Card) -> None:
    """What holds in every rule set. Raises `DesignFault`."""
    if _tag(card) not in _KINDS:
        raise DesignFault((), "this kind of card is only for the built-in packs")
    deck = choice(card.deck, (MONSTER, TREASURE, TWIST, DOOR), ("deck",), "a deck")
    monster, door_only = isinstance(card, MonsterCard), isinstance(card, Omen | RoomCard)
    if deck != DOOR and (monster != (deck == MONSTER) or door_only):
        raise DesignFault(("deck",), f"it cannot be in the {deck} deck; leave 'deck' out, and each card finds its own")
    if isinstance(card, MonsterCard):
        for name in ("on_meet", "on_kill", "bad_stuff", "on_escape"):
            check_effects(getattr(card, name), "'on_meet'" if name == "on_meet" else "a monster", (name,))
    elif isinstance(card, Omen):
        check_effects(card.effects, "an omen", ("effects",))
    elif isinstance(card, RoomCard):
        check_effects(card.effects, "a room card", ("effects",))
    elif isinstance(card, Playable):
        cursing = _tag(card) == "curse" and card.aim == "hero"
        check_effects(card.effects, "a curse on a hero" if cursing else "a card that is played", ("effects",))
        hostile = _tag(card) == "enhancer" or "wander" in map(_tag, card.effects)
        if hostile and card.aim not in (None, "hero", "monster"):  # The dungeon plays these in co-op.
            raise DesignFault(("effects",), f"an enhancer, or a card with 'wander', cannot be aimed at a {card.aim}")
    elif isinstance(card, Role):
        for power in card.powers:
            check_effects(power.effects, "a power", ("powers", power.id))


def check_effects(effects: Sequence[Effect], place: str, trail: Trail) -> None:
    """Raises `DesignFault`."""
    tags = [_tag(effect) for effect in effects]
    for index, (effect, tag) in enumerate(zip(effects, tags, strict=True)):
        if tag not in _PLACES[place]:
            homes = " or ".join([name for name, allowed in _PLACES.items() if tag in allowed][:2])
            raise DesignFault(trail, f"'{tag}' cannot be used in {place}; it is for {homes or 'the built-in packs'}")
        if tag in _ALONE and len(effects) > 1:
            raise DesignFault(trail, f"'{tag}' must be the only effect")
        if tag in _LAST and index < len(effects) - 1:
            raise DesignFault(trail, f"'{tag}' must be the last effect")
        if effect.aim not in (None, "hero") and any(it != "pay" for it in tags[:index]):
            raise DesignFault(
                trail, f"'{tag}' must come first, while its target is still there; only 'pay' may be before it"
            )
        if isinstance(effect, Draw):
            choice(effect.deck, (TREASURE, TWIST, DOOR), (*trail, "deck"), "a deck that heroes draw from")
        if isinstance(effect, Gamble):
            for outcome in (effect.win, effect.lose):
                check_effects(outcome, "an omen" if place == "an omen" else "a gamble", (*trail, tag))
    if len({effect.aim for effect in effects} - {None}) > 1:
        raise DesignFault(trail, "its effects are aimed at different things, and a player picks only one target")
    if len(kept := [tag for tag in tags if tag in _KEEPING]) > 1:
        raise DesignFault(trail, f"the card cannot stay in two places, as '{kept[0]}' and '{kept[1]}' would have it")


def adapted(card: Card, rules: RuleSet) -> Card:
    """With the decks by this rule set's names. Where there is no health, Bad Stuff that hurts costs a level."""
    if isinstance(card, MonsterCard) and not rules.has_health:
        card = replace(card, bad_stuff=tuple(Levels(-1) if isinstance(it, Hurt) else it for it in card.bad_stuff))
    return with_its_decks(in_its_deck(card, rules), rules)


def with_its_decks(value: T, rules: RuleSet) -> T:
    changed: Any = value
    if isinstance(value, Draw) and value.deck not in rules.decks:
        changed = replace(value, deck=DOOR if DOOR in rules.decks else TWIST)
    elif isinstance(value, tuple):
        changed = tuple(with_its_decks(inner, rules) for inner in value)
    elif isinstance(value, Struct) and any(isinstance(part, Draw) for part, _trail in parts(value)):
        changed = replace(value, **{it: with_its_decks(getattr(value, it), rules) for it in value.__struct_fields__})
    result: T = changed
    return result


def lack(design: Design, rules: RuleSet, name: str) -> DesignFault | None:
    """What the design needs that the rule set of this name does not have."""
    has = _has(rules)
    for term, trail in _terms(design):
        for need, terms in _NEEDS.items():
            if term in terms and not has[need]:
                return DesignFault(trail, f"{name} has no {need}, which '{term}' needs")
    return None


def _terms(design: Design) -> Iterator[tuple[str, Trail]]:
    for part, trail in parts(design):
        if isinstance(part, Modifier):
            yield from ((str(part.stat), trail), (part.per or "", trail))
        elif isinstance(part, Effect | Card):
            yield _tag(part), trail
        if not isinstance(part, Condition) and getattr(part, "dice", None):
            yield "dice", trail
