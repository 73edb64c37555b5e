"""Time: the beats in which events are shown, and when bots act."""
