"""Lootlings as a library: deal a game, ask what is legal, apply it. See docs/api.md."""

from game.content.files import BadFile
from game.rules.game import Game
from game.rules.refusals import IllegalAction, Refusal
from game.rules.view import View
from game.table.saves import dumps, loads
from game.table.setup import new_game

__all__ = ["BadFile", "Game", "IllegalAction", "Refusal", "View", "dumps", "loads", "new_game"]
