"""A person's settings and key bindings, and the file that keeps them."""
