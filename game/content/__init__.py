"""Reads card packs and Tiled maps into the rules' plain types, and checks them."""
