"""Grid: Classic on a board of face-down Door cards (G1 to G23)."""
