"""How bots play Grid."""
