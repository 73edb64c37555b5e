"""How many words a fight's chips may have, so that the whole screen can still be read from a couch."""

from game.table.band.band import Band, Panel
from game.ui.play.overlays.band.placing import are_named
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.chips import MOST_WORDS

_ON_SCREEN = 45
"""The most words and numbers in a fight, besides the heroes' strip."""
_ODDS, _CORNER, _WAYS_TO_LOOK = 3, 3, 4
"""The words of the bar, of Doom or else the round and the clock, and of the buttons for the board and the sums."""
_TILES_SHOWN = 5


def spare_words(now: Snapshot, band: Band | None, crowded: bool) -> int:
    """What a band leaves. It is reckoned from the panels and not their cursors, so that chips do not come and go."""
    if band is None or now.view.battle is None:
        return MOST_WORDS
    taken = _ODDS + len(now.view.battle.foes) + _CORNER
    taken += _WAYS_TO_LOOK * (not crowded) + _count(band.words)
    taken += sum(_in_a_panel(panel, are_named(band)) for panel in band.panels)
    return min(MOST_WORDS, _ON_SCREEN - taken)


def _in_a_panel(panel: Panel, named: bool) -> int:
    """The words of a panel's button, of its tags and of the line along its foot. A key's glyph counts as one."""
    button = _count(panel.button.label) + 1 if panel.button else _count(panel.status)
    line = _count(panel.prompt or panel.tiles[0].name) * named + 1 if panel.button and panel.tiles else 0
    return button + line + sum(_count(tile.tag) for tile in panel.tiles[:_TILES_SHOWN])


def _count(words: str) -> int:
    return len(words.split())
