"""One sitting: starting a game, who plays each seat, the clock, and saves."""
