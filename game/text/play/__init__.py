"""The words of a game in progress: questions, events, refusals, sums and stakes."""
