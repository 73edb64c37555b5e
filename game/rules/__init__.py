"""The game itself: no screen, no files, no clock and no display text."""
