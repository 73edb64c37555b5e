"""What always lies over the world: the heroes, the race, the banner, the hand and the buttons."""
