"""Input: whose press it is, and which answer it picks."""
