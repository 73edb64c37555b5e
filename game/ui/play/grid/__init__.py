"""Grid on the screen."""
