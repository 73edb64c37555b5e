"""How bots play Classic, and the optional packs that Grid shares with it."""
