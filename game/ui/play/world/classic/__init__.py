"""Classic on the screen, and what Grid shares with it."""
