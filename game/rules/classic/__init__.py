"""Classic: the card game, with a Door deck and no board (C1 to C12)."""
