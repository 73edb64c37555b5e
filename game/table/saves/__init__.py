"""Saved games: the format, the checks on loading, the autosave and the list of saves."""
