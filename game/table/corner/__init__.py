"""What a waiting player can do from their own corner, without stopping anyone."""
