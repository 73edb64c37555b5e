"""What to say to the words that a pack's maker is likely to guess, where spelling alone would not find ours."""

from collections.abc import Collection

from game.content.files import did_you_mean

_OUR_WORD = {
    "name": "title",
    "joke": "description flavour flavor flavour_text flavor_text text quote",
    "copies": "count quantity number",
    "level": "strength power health hp",
    "treasure": "loot reward gold",
    "bad_stuff": "caught on_caught on_catch penalty damage",
    "value": "price cost gold worth",
    "bonus": "strength power attack",
    "modifiers": "effect effects ability abilities",
    "which": "slot item",
    "amount": "count value",
    "count": "amount",
    "gear": "item weapon armour armor equipment treasure",
    "one_shot": "potion consumable",
    "trick": "spell twist",
    "role": "race class",
    "monster": "enemy creature boss",
    "hurt": "damage wound lose_health",
    "perish": "die death kill",
    "lose_cards": "discard",
    "hand": "one_hand weapon",
    "elf": "elves",
    "thief": "thieves",
}
_ADVICE = {
    "image picture art drawing icon": "a drawing needs no field: name its file after the card's id, as in art/ID.png",
    "lose_level lose_levels": 'write { type = "levels", amount = -1 }',
    "lose_gold lose_coins": 'write { type = "gold", amount = -100 }',
}
EXAMPLES = {
    "id": 'id = "garden_gnome"',
    "bad_stuff": 'bad_stuff = [{ type = "hurt", amount = 1 }]',
    "effects": 'effects = [{ type = "heal", amount = 1 }]',
    "modifiers": "[{ stat = 'strength', amount = 2 }]",
    "deal": "{ price = 100, effects = [{ type = 'heal', amount = 1 }] }",
}


def hint(guess: str, known: Collection[str]) -> str:
    """The end of a message about a word that is not among the known ones, or nothing."""
    if ours := next((it for it in known if guess in _OUR_WORD.get(it, "").split()), None):
        return f"; did you mean '{ours}'?"
    advice = next((words for guesses, words in _ADVICE.items() if guess in guesses.split()), None)
    return f"; {advice}" if advice else did_you_mean(guess, known)
