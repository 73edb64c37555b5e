"""What a hero is and has, and how that changes: level, gold, health, hand, gear and trades."""
