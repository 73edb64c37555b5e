"""The dialogs that give a closer look at a hero, a hand, a place or a fight."""
