"""An adventure on the play screen: Quest's dungeon with a drawn outline, props, and something to do next."""
