"""What is always round the table: the heroes, the hand, the banner, the log and the bar."""
