"""What comes up over the table and takes all input."""
