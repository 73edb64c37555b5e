"""Quest on the screen."""
