"""SplitMix64: a random sequence whose whole state is one integer, so a game copies and saves it for free."""

MASK = (1 << 64) - 1


def next_random(state: int) -> tuple[int, int]:
    """Return the new state and 64 random bits."""
    state = (state + 0x9E3779B97F4A7C15) & MASK
    bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK
    return state, bits ^ (bits >> 31)
