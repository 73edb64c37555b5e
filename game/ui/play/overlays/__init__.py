"""Overlays: all that lies over the world. Each draws what it is given, and `table_view` draws them in order."""
