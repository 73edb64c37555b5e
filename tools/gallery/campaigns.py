"""The campaign's screens, the record book, and the lobby's adventures."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import patch

from msgspec.structs import replace

from game.content.adventures import library
from game.rules.core.options import Difficulty, Options
from game.table import storage
from game.table.campaign import keeping, record_book
from game.table.campaign.keeping import MOST_OFFERED, keepable
from game.table.campaign.parties import SavedParty
from game.table.campaign.progress import JobResult
from game.table.campaign.record_book import RECORDS, BeatenBoss, BestResult, RecordBook, RecordHolder
from game.table.campaign.story import story
from game.table.dealing import packs_folder
from game.text.cards.faces import rules_text
from game.ui.app import App
from game.ui.campaign.journey import Journey
from game.ui.input.intents import KEYBOARD, Intent, Verb
from game.ui.lobby.cursor import Key
from game.ui.lobby.scene import LobbyScene
from game.ui.lobby.settings import DUNGEON
from game.ui.title import TitleScene
from tools.gallery.driving import CAST, PADS, press, settle


def party_after(heroes: int, *results: bool, choosing: bool = False) -> SavedParty:
    """A saved party that has had these results, taking the last way that is open each time, with its items."""
    party = SavedParty.found(Options(difficulty="normal"), CAST[:heroes])
    for won in results:
        attempt = JobResult(party.campaign.ways[-1].adventure, won)
        party.campaign = replace(party.campaign, attempts=(*party.campaign.attempts, attempt))
    wordiest = sorted(keepable().values(), key=lambda it: -len(rules_text(it)))
    stock = [it.id for copy in range(3) for it in wordiest if copy < it.copies]
    offered = stock[: heroes * MOST_OFFERED * choosing]
    kept = stock[len(offered) :][: heroes * (min(sum(results), len(story().chapter) - 1) - choosing)]
    packed = (
        replace(hero, kept=tuple(kept[seat::heroes]), offered=tuple(dict.fromkeys(offered[seat::heroes])))
        for seat, hero in enumerate(party.campaign.heroes)
    )
    party.change(replace(party.campaign, heroes=tuple(packed)))
    return party


def campaign(app: App) -> Iterator[str]:
    """It has a home of its own, so that its files show in no other exhibit."""
    with TemporaryDirectory() as home, patch.dict(os.environ, LOOTLINGS_HOME=home):
        app.device = KEYBOARD
        for exhibit in (_adventures, _story, _parties, _records):
            yield from exhibit(app)
        storage.settle()


def install_adventures() -> tuple[str, str]:
    """Make a pack with an adventure that has no pictures, and one that cannot be read. Returns their keys."""
    ours, folder = library.shipped_maps()[story().chapter[0].job[0].adventure], packs_folder() / "mine" / "adventures"
    folder.mkdir(parents=True)
    (folder / "a_bad_day.tmx").write_text("<map")
    _copy(ours, folder / "the_cellar")
    return str(folder / "the_cellar.tmx"), str(folder / "a_bad_day.tmx")


def _adventures(app: App) -> Iterator[str]:
    ours, (_sound, spoilt) = next(iter(story().jobs)), install_adventures()
    app.show(lobby := LobbyScene(app, lambda *game: None, lambda: None))
    lobby.gathering.change(DUNGEON)
    for name, key in (("lobby-adventures", ours), ("lobby-adventure-in-trouble", spoilt)):
        lobby.gathering.cursors[KEYBOARD].key = Key("dungeon", None, key)
        yield name
    lobby.gathering.turn_page()
    yield "lobby-adventures-of-a-pack"
    lobby.handle(Intent(Verb.CONFIRM, KEYBOARD))
    settle(app)
    yield "lobby-with-an-adventure"


def _copy(ours: Path, mine: Path) -> None:
    tilesets = (ours.parent.parent).as_posix()
    mine.with_suffix(".tmx").write_text(ours.read_text().replace('source="..', f'source="{tilesets}'))
    lines = [line for line in ours.with_suffix(".toml").read_text().splitlines() if not line.startswith("picture")]
    titled = ('title = "The Cellar"' if line.startswith("title") else line for line in lines)
    mine.with_suffix(".toml").write_text("\n".join(titled))


def _show(app: App, party: SavedParty) -> SavedParty:
    journey = Journey(app, party, TitleScene)
    journey.holders.hold(dict(enumerate(PADS[: len(party.campaign.party)])))
    journey.go_on()
    settle(app)
    return party


def _story(app: App) -> Iterator[str]:
    with patch.object(App, "pads", PADS):
        party = _show(app, party_after(2))
        yield "campaign-first-map"
        party.begin(party.campaign.ways[0].adventure)
        _show(app, party)
        yield "campaign-under-way"
        party.adventure_path.write_bytes(b"{")
        _show(app, party)
        yield "campaign-damaged-adventure"
        _show(app, party_after(4, True, False))
        yield "campaign-after-a-loss"
        _show(app, party_after(6, True, True, True))
        yield "campaign-last-map"
        press(app, "change_the_party")
        settle(app)
        yield "campaign-lobby"
        for heroes in (2, 6):
            party = party_after(heroes, True, choosing=True)
            party.change(keeping.picked(party.campaign, 1, party.campaign.party[1].offered[0]))
            _show(app, party)
            yield f"campaign-keeping-{heroes}"
        for heroes, results in ((6, (True, True, True, True)), (3, (False, True, False, False, True))):
            party = _show(app, party_after(heroes, *results))
            yield f"campaign-ending-{heroes}"


def _parties(app: App) -> Iterator[str]:
    damaged = party_after(3, True)
    (damaged.folder / "campaign.json").write_text('{"kind": "lootlings campaign", "format": 1, "se')
    sound = party_after(6, True)
    app.show(TitleScene(app))
    yield "title-with-a-campaign"
    press(app, "campaign")
    yield "campaign-parties"
    press(app, sound.folder, "delete")
    yield "campaign-delete"
    press(app, "keep_it", "back", damaged.folder)
    yield "campaign-damaged"


def _records(app: App) -> Iterator[str]:
    app.show(TitleScene(app))
    press(app, "record_book")
    yield "record-book-empty"
    faces = tuple(RecordHolder(player.portrait, seat) for seat, player in enumerate(CAST))
    best = tuple(
        BestResult(
            adventure=name,
            title=name,
            difficulty=level,
            won=won,
            rounds=8 + row,
            crowns=row % 3,
            party=faces[: row + 1],
        )
        for row, name in enumerate([*story().jobs, "mine/the_cellar"])
        for level, won in zip(get_args(Difficulty), (True, False), strict=False)
        if row
    )
    book = RECORDS.dumps(RecordBook(best, (BeatenBoss("granny_grudge", "Granny Grudge"),)))
    for name, data in (("record-book", book), ("record-book-damaged", book[:99])):
        storage.write_save(record_book.path(), data)
        app.show(TitleScene(app))
        press(app, "record_book")
        yield name
