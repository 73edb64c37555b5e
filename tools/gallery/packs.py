"""The lobby with each rule set, and its panel of rules, boards and packs."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from game.table import dealing
from game.table.lobby import line_up_file
from game.ui.app import App
from game.ui.input.intents import KEYBOARD
from game.ui.lobby.cursor import Key
from game.ui.lobby.scene import LobbyScene

EXAMPLE = Path(__file__).parents[2] / "examples" / "office"


def packs(app: App) -> Iterator[str]:
    folder = dealing.packs_folder()
    shutil.copytree(EXAMPLE, folder / "office", dirs_exist_ok=True)
    cards = (EXAMPLE / "cards.toml").read_text(encoding="utf-8")
    (folder / "Broken biscuits.toml").write_text(cards.replace("level", "levle"), encoding="utf-8")
    for number in range(1, 9):
        (folder / f"Sunday club's jokes of year {number}.toml").write_text(cards, encoding="utf-8")
    line_up_file.path().unlink(missing_ok=True)
    app.device = KEYBOARD
    app.show(lobby := LobbyScene(app, lambda *game: None, lambda: None))
    gathering, line_up = lobby.gathering, lobby.line_up
    for rules, pointed in (("quest", "office"), ("grid", "Broken biscuits.toml"), ("classic", None)):
        gathering.open_panel()
        line_up.choose("rules", rules)
        for offer in line_up.offers[:6]:
            if line_up.suits(offer) and offer.key not in line_up.packs:
                line_up.switch(offer)
        gathering.cursors[KEYBOARD].key = Key("pack", None, str(folder / pointed) if pointed else "dungeons")
        app.advance(1)
        yield f"lobby-packs-{rules}"
        gathering.close_panel()
        yield f"lobby-{rules}"
    line_up.choose("rules", "grid")
    while None in line_up.places:
        gathering.add_bot(KEYBOARD, line_up.places.index(None))
    for _frame in range(3):
        app.advance(0.4)
    yield "lobby-too-many"
    shutil.rmtree(folder)
