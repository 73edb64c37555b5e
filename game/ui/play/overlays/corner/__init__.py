"""The waiting players' corners, by their plates in the strip."""
