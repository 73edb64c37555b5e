"""Lootlings as a library: deal a game, ask what is legal, apply it. See docs/api.md."""

from game import actions, cards, events
from game.bots import Bot
from game.content.files import BadFile
from game.rules.game import Game
from game.rules.refusals import IllegalAction, Refusal
from game.rules.view import View
from game.table.saves import dumps, loads
from game.table.setup import new_game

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
