"""The music, written as notation.py describes."""

from . import boss, dungeon, fight

PIECES = {"dungeon": dungeon.PIECE, "fight": fight.PIECE, "boss": boss.PIECE}
