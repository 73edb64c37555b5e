"""Users' packs: finding them, reading them, and adding them to a game's box."""
