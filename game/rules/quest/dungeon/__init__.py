"""The dungeon: its rooms and links, how it grows, and the monsters that appear and roam in it."""
