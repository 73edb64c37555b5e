"""The world: each rule set's board with its pieces, and the fights on it."""
