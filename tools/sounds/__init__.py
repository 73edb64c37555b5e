"""Makes everything in assets/sounds. Run it with `make sounds`."""
