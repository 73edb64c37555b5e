"""The names that `import game` gives."""

import game.actions as actions
import game.cards as cards
import game.events as events
from game.bots import Bot
from game.content.files import BadFile
from game.rules.core.refusals import IllegalAction, Refusal
from game.rules.game import Game
from game.rules.view import View
from game.table.dealing import new_game
from game.table.saves.save_file import dumps, loads

__all__ = [
    "BadFile",
    "Bot",
    "Game",
    "IllegalAction",
    "Refusal",
    "View",
    "actions",
    "cards",
    "dumps",
    "events",
    "loads",
    "new_game",
]
