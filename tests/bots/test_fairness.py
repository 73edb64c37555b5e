"""Bots see what their seat sees, and nothing more."""

from random import Random

import pytest

import game
from game.bots import BOTS, LEVELS

TABLES = [("quest", "versus"), ("quest", "coop"), ("classic", "versus"), ("grid", "versus")]


def with_other_secrets(original, seat, rng):
    """Rivals' cards change places with cards in the decks, every deck is shuffled, and the dice to come differ."""
    other = original.clone()
    world = other.world
    decks = world.state.decks
    piles = {name: rng.sample(deck.pile, len(deck.pile)) for name, deck in decks.items()}

    def swapped(card):
        pile = piles[world.card(card).deck]
        pile.append(card)
        return pile.pop(0)

    for rival, hero in enumerate(world.heroes):
        if rival != seat and not world.rules.cooperative:
            hero.hand = tuple(map(swapped, hero.hand))
    for name, deck in decks.items():
        decks[name] = type(deck)(tuple(piles[name]), deck.discards)
    world.state.luck = rng.getrandbits(64)
    world.rules.shuffle_secrets(world)
    return other


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "mode"), TABLES)
def test_no_choice_changes_with_the_hidden_cards_or_the_dice_to_come(level, rules, mode):
    played, bot, rng = (
        game.new_game(rules, players=2 + (rules == "classic"), seed=2, mode=mode, length="sprint"),
        BOTS[level](),
        Random(0),
    )
    choices = 0
    while played.waiting and choices < 160:
        seat = played.waiting[0]
        other = with_other_secrets(played, seat, rng)
        assert other.world.state != played.world.state
        first, second = (bot.choose(it.view(seat), it.legal(seat), Random(choices)) for it in (played, other))
        assert first == second
        played.apply(seat, first)
        choices += 1
    assert choices > 30
