"""The band along the foot of the screen, where several people answer at once."""
