"""The effects that every rule set shares. A card's TOML names one by its class name in snake case."""

from game.rules.effects import on_fights, on_heroes, on_possessions, reversals

__all__ = ["on_fights", "on_heroes", "on_possessions", "reversals"]
