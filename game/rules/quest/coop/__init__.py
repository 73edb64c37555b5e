"""Co-op: Quest as one party against the dungeon."""
