"""Card designs, the decks, and what can be done with a card: laying it, playing it, or paying for a power."""
