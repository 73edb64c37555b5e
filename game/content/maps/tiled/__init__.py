"""Tiled maps, however they were saved. `normal_form` rewrites one in plain TMX, and `reader` has pytmx read that."""
