"""The check of a shipped card that has no test of its own, so that adding one touches no test file."""

from unittest.mock import patch

from msgspec.structs import fields, replace

from game.content import shipped
from game.content.cards.design_limits import parts
from game.rules.cardplay.cards import Box, DungeonCard
from game.rules.cardplay.modifiers import Modifier
from game.rules.core.options import Options
from game.table.simulation.bot_games import Match, play
from game.text.cards.faces import badge_text, rules_text

NO_MECHANIC = {"joke", "copies", "tags"}


def mechanics(card):
    """Each kind, effect, stat and optional field that it uses, with its place on the card."""
    found = set()
    for part, trail in parts(card):
        used = {it.name for it in fields(part) if not it.required and getattr(part, it.name) != it.default}
        terms = [type(part).__name__, *(used - NO_MECHANIC)]
        terms += [part.stat, part.per] if isinstance(part, Modifier) else []
        found |= {".".join((type(card).__name__, *trail, term)) for term in terms if term}
    return found


def check_covered(cards, tested, rules="quest", packs=(), proven_elsewhere=()):
    """A card that is not among the `tested` may only recombine what those prove, and must get used in a game."""
    assert sorted(set(tested) - set(cards)) == [], "these are tested but not shipped"
    proven = {term for card in (*(cards[name] for name in tested), *proven_elsewhere) for term in mechanics(card)}
    for name in sorted(set(cards) - set(tested)):
        novel = sorted(mechanics(cards[name]) - proven)
        assert not novel, f"{name} is the first to use {', '.join(novel)}, so give it a test of its own"
        assert rules_text(cards[name]) or badge_text(cards[name]), f"{name} prints no rule"
        assert any(is_used(cards[name], rules, packs, seed) for seed in range(5)), f"no bot ever used {name}"


def is_used(card, rules, packs, seed):
    box = shipped.box(rules, packs=packs)
    box = Box(box.cards | {card.id: replace(box.cards.get(card.id, card), copies=20)}, box.rooms, box.plan)
    with patch("game.table.dealing.box_for", return_value=box):
        result = play(Match(0, seed, Options(rules=rules, packs=tuple(packs)), ("random", "normal"), 15, False))
    assert not result.error, result.error
    return card.id in result.used or isinstance(card, DungeonCard)  # A Dungeon is in force without being played.
