"""The panels that come up over the table and take all input."""
