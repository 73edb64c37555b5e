"""The words that teach: hints, tips, how to play, and the tour."""
