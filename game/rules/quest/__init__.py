"""Quest: the dungeon that grows room by room (Q1 to Q39)."""
