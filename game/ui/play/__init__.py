"""The game scene and its parts."""
