"""Adventures from their files: a Tiled map, and a TOML file of the same name beside it."""
