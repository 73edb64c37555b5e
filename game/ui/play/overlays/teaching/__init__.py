"""The tour's chapters, a demo's captions and a game's tips."""
