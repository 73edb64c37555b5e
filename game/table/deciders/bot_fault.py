"""What is raised for a user's bot, in a module that needs no bots."""


class BotFault(Exception):
    """A user's bot has misbehaved. The message names it, and holds the traceback if it raised."""
