"""The effects that every rule set shares. A card's TOML names one by its class name in snake case."""
