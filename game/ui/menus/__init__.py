"""The screens around a game: saves, settings, remapping and errors."""
