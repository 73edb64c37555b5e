"""The lobby without its screen: who sits where, what they will play, and the file that remembers it."""
