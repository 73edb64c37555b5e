"""The scripts that make and check what the game ships."""
