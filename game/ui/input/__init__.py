"""From device events to intents, and from intents to the things on screen."""
