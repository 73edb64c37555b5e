"""Drawing. Every length is in units of a 1920x1080 screen, and is drawn at the window's own resolution."""
