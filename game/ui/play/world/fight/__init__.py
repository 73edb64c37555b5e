"""A fight, which lies over the stage while it lasts."""
