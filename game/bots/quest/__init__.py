"""How bots play Quest."""
