"""The lobby, where people take their seats and agree on a game."""
