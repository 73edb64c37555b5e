"""Co-op in a dungeon that someone drew, with objectives (A1 to A4)."""
