"""How many words a fight's chips may have, so that the whole screen can still be read from a couch."""

from collections.abc import Iterable

from game.rules.fight.stand import Stand
from game.table.band.band import Band, Panel
from game.ui.play.overlays.band.placing import are_named
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.chips import MOST_WORDS

_ON_SCREEN = 45
"""The most words and numbers in a fight, besides the heroes' strip."""
_ODDS, _WAYS_TO_LOOK = 3, 4
"""The words of the bar, and of the buttons for the board and the sums."""
_DOOM, _CORNER = 4, 3
"""The words of Doom with the Boss's weakness and dice, or else of the round and the clock."""
_KEYS = 4
"""The words of More, and the glyphs of the hand and of the button in focus."""
_LEAST = 14
"""What a fighter's chips keep however many cards have tags: enough for the prize and the deciding rule."""
_TILES_SHOWN = 5


def spared_by_a_band(now: Snapshot, band: Band, crowded: bool) -> int:
    """What a band leaves. It is reckoned from the panels and not their cursors, so that chips do not come and go."""
    if now.view.battle is None:
        return MOST_WORDS
    taken = _ODDS + len(now.view.battle.foes) + (_DOOM if now.view.cooperative else _CORNER)
    taken += _WAYS_TO_LOOK * (not crowded) + _count(band.words)
    taken += sum(_in_a_panel(panel, are_named(band)) for panel in band.panels)
    return min(MOST_WORDS, _ON_SCREEN - taken)


def spared_by_a_fighter(now: Snapshot, prompting: Prompting, tags: Iterable[str], warning: str, slim: bool) -> int:
    """What is left by the buttons of a fighter who is asked alone, and by the `tags` of their hand.

    The race shows its `warning` if it has one, and otherwise nothing if it is `slim`.
    """
    if not (isinstance(now.view.step, Stand) and now.deciding and prompting.question and now.view.battle):
        return MOST_WORDS
    corner = _DOOM if now.view.cooperative else _count(warning) or _CORNER * (not slim)
    taken = _ODDS + corner + _WAYS_TO_LOOK + _KEYS + sum(map(_count, tags))
    taken += sum(1 + _count(now.names.monster(foe)) for foe in now.view.battle.foes)
    taken += sum(_count(it.label) + _count(it.note) for it in prompting.buttons if it.key not in prompting.folded)
    return max(_LEAST, min(MOST_WORDS, _ON_SCREEN - taken))


def _in_a_panel(panel: Panel, named: bool) -> int:
    """The words of a panel's button, of its tags and of the line along its foot. A key's glyph counts as one."""
    button = _count(panel.button.label) + 1 if panel.button else _count(panel.status)
    line = _count(panel.prompt or panel.tiles[0].name) * named + 1 if panel.button and panel.tiles else 0
    line += bool(panel.more) and named and not panel.reads_first
    tiles = panel.tiles[:_TILES_SHOWN]
    return button + line + sum(_count(it.tag) + (_count(it.price.words) if it.price else 0) for it in tiles)


def _count(words: str) -> int:
    return len(words.split())
