"""The words for cards, events, decisions and refusals."""
