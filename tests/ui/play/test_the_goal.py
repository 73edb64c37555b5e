"""Co-op's Boss is a goal from the first turn, and the ending is the party's own."""

from xml.etree import ElementTree

import pytest

from game.content import shipped
from game.rules.cardplay.cards import BossCard, Weakness
from game.rules.core.actions import EndTurn
from game.rules.core.events import LevelChanged
from game.rules.core.options import Options
from game.rules.quest.survey import QuestSurvey
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text import printed
from game.text.play.events import event_text
from game.text.teaching.rule_sets import is_in_the_manual, manual_pages
from game.ui.paint.casting import recast
from game.ui.play.end_screen.victory import podium_order
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tests.kit import boss, box_with
from tests.rules.quest.coop.party import coop
from tests.table.questions.test_forecasts import seen


@pytest.mark.parametrize(("mode", "humans", "meets"), [("coop", 1, True), ("coop", 0, False), ("versus", 1, False)])
def test_the_boss_introduces_itself_to_a_party_of_people(driver, mode, humans, meets):
    sitting = Sitting(deal(Options(mode=mode, players=2), 1), seat_players(2, humans=humans))
    driver.app.show(scene := PlayScene(driver.app, sitting, TitleScene, PresentationMode(introduced=True)))
    assert isinstance(scene.dialogs.top, BossSheet) == meets
    assert not meets or "Its weakness" in " ".join(driver.words_of(scene.dialogs.top))


def test_the_weakness_is_counted_and_a_change_of_dice_says_why(driver):
    miser = boss("miser", weakness=Weakness(measure="gold", base=900, dice=2))
    s = coop(box=box_with(miser), boss="miser", players=2)
    s.hero(0, gold=500)
    s.hero(1, gold=0)
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("500/900") and not driver.shows("Weakness met")
    s.hero(1, gold=400)
    driver.scene.commands.act(EndTurn())
    driver.wait()
    assert driver.shows("900/900") and driver.shows("Weakness met: 2 dice fewer")


@pytest.mark.parametrize(("count", "top"), [(2, 1), (3, 1), (4, 3), (5, 4), (6, 4)])
def test_the_champion_has_the_middle_of_the_top_row(count, top):
    order = podium_order(range(count), 0)
    assert order[top] == 0 and sorted(order) == list(range(count))


@pytest.mark.parametrize(
    ("party", "drawn"), [(["pip", "efua"], ["acting", "efua"]), (["zofka"], ["acting"]), (["hugo"], ["hugo"])]
)
def test_a_story_picture_shows_only_the_party(party, drawn):
    def svg(inside):
        return f'<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'.encode()

    picture = svg("".join(f'<g id="{role}"><path d="acting"/></g>' for role in ("pip", "zofka")))
    cast = ElementTree.fromstring(recast(picture, party, lambda hero: svg(f'<path d="{hero}"/>')))
    assert [it.get("d") for it in cast.iter() if it.get("d")] == drawn


def test_no_boss_says_the_same_of_both_crowns():
    bosses = [it for it in shipped.box(mode="coop").cards.values() if isinstance(it, BossCard)]
    assert bosses and all(printed.said_of_a_crown(it, 1) != printed.said_of_a_crown(it, 0) for it in bosses)


def test_a_level_for_helping_names_the_race_that_gives_it():
    s = coop(players=2)
    s.has(1, "elf")
    words = event_text(LevelChanged(1, 1, 2, "help"), seen(s).names)
    assert "the elf reaches level 2 for helping" in words.lower()


def test_a_hunter_is_not_said_to_follow_the_arrows():
    s = coop("E-a-b-c-d", players=2)
    s.hunter("orc", "d", level=6)
    assert not any(QuestSurvey(s.view).anyone_roams(colour) for colour in range(6))


def test_a_partys_manual_opens_on_its_own_rules_and_has_one_boss():
    assert manual_pages(Options(mode="coop"))[0] == "coop.md" and manual_pages(Options())[0] == "rules.md"
    assert is_in_the_manual(Options(), "The Boss") and not is_in_the_manual(Options(mode="coop"), "The Boss")
