import json

import pytest
from msgspec.structs import replace

from game.cli import main
from game.rules.core.options import Options
from game.table import start
from game.table.campaign import record_book
from game.table.campaign.record_book import RECORDS, RecordBook
from tests.table.campaign.campaigning import finish


def test_a8_a_win_enters_its_adventure_and_its_boss_once(winners, capsys):
    game, players, _settings = winners.running()
    record_book.note(game, players)
    book = record_book.opened().book
    (result,) = book.best
    assert (result.adventure, result.difficulty, result.won, result.rounds) == (
        "pest_control",
        "easy",
        True,
        game.round,
    )
    assert [it.id for it in book.bosses] == [game.world.box.adventure.boss]
    assert main(["check", "--json", str(record_book.path())]) == 0
    assert json.loads(capsys.readouterr().out)["kind"] == "records"


@pytest.mark.parametrize(
    ("old", "is_beaten"), [({"rounds": 1}, False), ({"rounds": 99}, True), ({"rounds": 1, "won": False}, True)]
)
def test_only_a_better_result_replaces_a_record(winners, old, is_beaten):
    (result,) = record_book.opened().book.best
    record, on_hard = replace(result, **old), replace(result, difficulty="hard", rounds=99)
    record_book.path().write_bytes(RECORDS.dumps(RecordBook((on_hard, record))))
    record_book.note(*winners.running()[:2])
    assert record_book.opened().book.best == (on_hard, result if is_beaten else record)


def test_a_random_dungeon_enters_its_boss_only_if_people_played_it():
    options = Options(mode="coop", players=2, length="sprint", difficulty="easy")
    demo = finish(start.demo(options, seed=1), won=True)
    replay = start.replay_of(demo.game, demo.players)
    while decision := replay.unasked_decision():
        replay.act(decision.seat, decision.action)
    finish(start.play(options, humans=0, seed=1), won=True)
    assert replay.game.winners and not record_book.path().exists()
    finish(start.play(options, humans=1, seed=1), won=True)
    book = record_book.opened().book
    assert len(book.bosses) == 1 and not book.best


@pytest.mark.parametrize(
    ("data", "fault"), [(b'{"kind": "lootlings records", "format": 2}', "newer"), (b'{"kind": "loot', "cut off")]
)
def test_a_spoilt_book_is_left_alone_and_records_go_on_beside_it(winners, data, fault):
    book = record_book.opened().book
    record_book.path().write_bytes(data)
    record_book.note(*winners.running()[:2])
    opened = record_book.opened()
    assert (opened.book, opened.trouble.fault, record_book.path().read_bytes()) == (book, fault, data)
