"""Card designs from TOML, and the checks that a user's cards must pass."""
