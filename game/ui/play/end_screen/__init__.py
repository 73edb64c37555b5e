"""The end of a game, and the ways on from it."""
