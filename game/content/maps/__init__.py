"""Quest's rooms and Grid's boards, from Tiled maps."""
