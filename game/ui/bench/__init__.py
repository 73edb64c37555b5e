"""What `lootlings bench` measures of the screens."""
