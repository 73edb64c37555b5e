"""What players stored with a release opens whole in this version. `tools/keep_release.py` made the archives."""

import json
import shutil
import tarfile
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest

import game
from game.bots import BOTS
from game.content.packs.pack_offers import offers
from game.table import seat_memory, start
from game.table.campaign import parties, record_book
from game.table.deciders.replay import Replay
from game.table.lobby import line_up_file
from game.table.saves import save_file
from game.table.settings import settings_file
from game.table.translation import makers_files
from tests.sweeps import slow_except
from tools.keep_release import FOLDER
from tools.release_games import MOMENTS, as_it_stands

ARCHIVES = {path.name.removesuffix(".tar.xz"): path for path in sorted(FOLDER.glob("release-*.tar.xz"))}


@cache
def files(release):
    with tarfile.open(ARCHIVES[release]) as archive:
        return {Path(it.name).as_posix(): archive.extractfile(it).read() for it in archive if it.isfile()}


@cache
def as_they_stood(release):
    return json.loads(files(release)["as-they-stood.json"])


def save(release, name):
    return files(release)[f"saves/{name}.json"]


def lay_out(release, home):
    for name, data in files(release).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)


def lost(old, new, path=""):
    """The places where a released file's JSON is no longer in what this version makes of it. More may be there."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key, "gone"), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for n, pair in enumerate(zip(old, new, strict=True)) for place in lost(*pair, f"{path}[{n}]")]
    return [] if old == new else [path]


WITH_CAMPAIGNS = [release for release in ARCHIVES if release != "release-1.0.0"]
SAVES = [(release, name) for release in ARCHIVES for name in as_they_stood(release)]
UNFINISHED = [(release, name) for release, name in SAVES if not name.endswith("-end")]
IN_A_FIGHT = [pytest.param(release, name) for release, name in UNFINISHED if name.endswith(("-fight", "-boss"))]


def test_the_first_release_has_each_rule_set_and_mode_at_each_moment():
    wanted = {f"{table}-{moment}" for table in ("quest", "coop", "grid", "classic") for moment in MOMENTS}
    assert wanted <= set(as_they_stood("release-1.0.0"))


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_opens_as_it_stood(release, name):
    title, (opened, players, agreed) = save_file.load_named(save(release, name))
    assert as_it_stands(opened) == as_they_stood(release)[name]
    written_again = json.loads(save_file.dumps(opened, players, agreed, title))
    released = json.loads(save(release, name))
    for part in ("state", "opening"):  # Since format 2 these numbers are in the box.
        assert lost(released[part]["board"].pop("peril", {}), written_again["box"]["tuning"]) == []
    assert set(lost(released, written_again)) <= {".format", ".seal"}


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_replays_to_its_recorded_end(release, name):
    recorded = game.loads(save(release, name))
    replay = Replay(recorded)
    while decision := replay.due:
        replay.game.apply(decision.seat, decision.action)
        replay.advance()
    assert not replay.record_status().diverged
    assert replay.game.world.state == recorded.world.state


@pytest.mark.parametrize(("release", "name"), UNFINISHED)
def test_a_save_goes_on_as_it_did_in_its_release(release, name):
    resumed, ended = game.loads(save(release, name)), game.loads(save(release, f"{name.rpartition('-')[0]}-end"))
    for decision in ended.record()[1][len(resumed.record()[1]) :]:
        resumed.apply(decision.seat, decision.action)
    assert resumed.world.state == ended.world.state


@pytest.mark.parametrize(("release", "name"), slow_except(IN_A_FIGHT, pytest.param("release-1.0.0", "quest-boss")))
def test_todays_bots_finish_a_saved_game(release, name):
    resumed, bot, rng = game.loads(save(release, name)), BOTS["normal"](), Random(1)
    while resumed.waiting and resumed.round < 100:
        seat = resumed.waiting[0]
        resumed.apply(seat, bot.choose(resumed.view(seat), resumed.legal(seat), rng))
    assert not game.loads(game.dumps(resumed)).waiting


@pytest.mark.parametrize("release", ARCHIVES)
def test_the_settings_and_the_last_line_up_come_back(release, home):
    lay_out(release, home)
    complaints = []
    chosen, recalled = settings_file.SettingsFile(complaints.append).load(), line_up_file.recall()
    assert (complaints, recalled.damaged) == ([], False)
    for name, value in (("settings.json", chosen), ("lobby.json", recalled.set_up)):
        assert set(lost(json.loads(files(release)[name]), json.loads(msgspec.json.encode(value)))) <= {".format"}


@pytest.mark.parametrize("release", ARCHIVES)
@pytest.mark.parametrize(("rules", "table"), [("quest", "quest-office"), ("classic", "classic-packs")])
def test_the_example_pack_gives_the_designs_that_it_gave(release, rules, table, home):
    lay_out(release, home)
    assert [it.trouble for it in offers(home / "packs") if it.key.endswith("office")] == [""]
    then = json.loads(save(release, f"{table}-deal"))["box"]
    now = json.loads(game.dumps(game.new_game(rules, 3, seed=1, packs=["office"])))["box"]
    own = {part: {id: it for id, it in then[part].items() if id.startswith("office")} for part in ("cards", "rooms")}
    assert own["cards"]
    assert lost(own, now) == []


@pytest.mark.parametrize("release", ARCHIVES)
def test_a_released_autosave_is_continued_by_its_own_players(release, home):
    lay_out(release, home)
    autosave = Path(shutil.copy(home / "saves/coop-boss.json", home / "saves/autosave.json"))
    sitting = start.resume(autosave)
    assert (sitting.people, sitting.players[0].name) == ((0,), "Žofie")
    assert as_it_stands(game.loads(autosave.read_bytes())) == as_they_stood(release)["coop-boss"]


@pytest.mark.parametrize("release", WITH_CAMPAIGNS)
def test_campaigns_and_records_come_back_whole(release, home):
    lay_out(release, home)
    opened = {f"campaigns/{it.name}/campaign.json": parties.SavedParty.read(it).campaign for it in parties.folders()}
    assert len(opened) == 2
    for name, value in {**opened, "records.json": record_book.read(record_book.path())}.items():
        assert set(lost(json.loads(files(release)[name]), json.loads(msgspec.json.encode(value)))) == {
            ".kind",
            ".format",
        }


@pytest.mark.parametrize("release", WITH_CAMPAIGNS)
def test_a_party_goes_on_with_its_adventure_on_its_own_devices(release, home):
    lay_out(release, home)
    choosing, under_way = (parties.SavedParty.read(home / "campaigns" / f"party-{number}") for number in (1, 2))
    assert (choosing.campaign.choosing, choosing.catch_up()) == (True, None)
    sitting = under_way.resume(under_way.catch_up())
    assert sitting.game.view(None).battle
    assert sitting.game.options.kept_items[0] == under_way.campaign.party[0].kept != ()
    assert [it.kind for it in seat_memory.recall(sitting.game.seed, sitting.players).values()] == ["pad", "mouse"]


@pytest.mark.parametrize("release", WITH_CAMPAIGNS)
def test_the_example_adventure_is_laid_out_as_it_was(release, home):
    lay_out(release, home)
    then = json.loads(save(release, "own-adventure-deal"))["box"]["adventure"]
    dealt = game.new_game(players=3, seed=1, difficulty="easy", adventure="lost_cat")
    assert lost(then, json.loads(game.dumps(dealt))["box"]["adventure"]) == []


@pytest.mark.parametrize("release", WITH_CAMPAIGNS)
def test_a_packs_translation_is_still_read(release, home):
    lay_out(release, home)
    _notes, words = makers_files.review(home / "packs" / "office")
    assert [it for it in words if it] == ["Tiskárna|acc=Tiskárnu"]
