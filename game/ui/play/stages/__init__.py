"""Each rule set's `Stage`, and the parts that they share."""
