"""A fight, staged in the room where it happens."""
