"""Loads the rest of the game while the title screen is up, a little in each frame, so that no press waits for it."""

import sys
from collections.abc import Iterator
from importlib import import_module

STEPS = (
    "rules.cardplay.cards",
    "rules.view",
    "rules.quest.ruleset",
    "rules.catalogue",
    "content.shipped",
    "content.adventures.library",
    "bots",
    "table.saves.save_file",
    "table.start",
    "ui.menus.ways_in",
    "ui.lobby.scene",
    "table.questions.question",
    "ui.play.playback.director",
    "ui.play.world.catalogue",
    "ui.play.input.commands",
    "ui.play.overlays.table_view",
    "ui.play.input.router",
    "ui.play.scene",
    "ui.campaign.journey",
    "ui.paint.pack_art",
)
"""Modules that each add about a frame's worth of imports to those before them."""


def is_imported() -> bool:
    return all(f"game.{it}" in sys.modules for it in STEPS)


def go_on() -> None:
    if step := next((it for it in STEPS if f"game.{it}" not in sys.modules), None):
        import_module(f"game.{step}")
    else:
        next(_rooms, None)


def _read_rooms() -> Iterator[object]:
    from game.content import shipped

    yield from map(shipped.room_map, shipped.room_files())


_rooms = _read_rooms()
