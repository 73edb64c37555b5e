"""The engine that every rule set runs on: the state, its stack of steps, and the referee who works through them."""
