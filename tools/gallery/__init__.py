"""Renders every screen, prompt and card, and proofreads them: `make gallery`."""
