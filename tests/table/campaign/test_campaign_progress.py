from collections import Counter

import pytest
from msgspec.structs import replace

from game.content.adventures import library
from game.table import dealing
from game.table.campaign import keeping
from game.table.campaign.keeping import keepable
from game.table.campaign.progress import Campaign, JobResult
from game.table.campaign.regrouping import PartyLineUp
from game.table.campaign.story import story
from game.table.players import seat_players
from tests.table.campaign.campaigning import keep_the_first, new_party
from tools.gallery.campaigns import party_after


def after(*results):
    attempts = tuple(JobResult(name.removesuffix("!"), name.endswith("!")) for name in results)
    return Campaign(seed=1, heroes=(), attempts=attempts)


@pytest.mark.parametrize(
    ("results", "ways"),
    [
        ((), ["pest_control"]),
        (("pest_control!",), ["two_keys", "removal_day"]),
        (("pest_control",), ["pest_control", "two_keys", "removal_day"]),
        (("pest_control", "removal_day"), ["removal_day", "the_intern", "rising_damp"]),
        (("pest_control", "two_keys", "the_intern!"), ["rent_day"]),
        (("pest_control!", "two_keys!", "the_intern!", "rent_day"), ["rent_day"]),
        (("pest_control", "two_keys", "the_intern", "rent_day!"), []),
    ],
)
def test_a5_a7_a_loss_may_be_tried_again_or_left_and_only_the_last_must_be_won(results, ways):
    assert [job.adventure for job in after(*results).ways] == ways


def test_a7_the_story_tells_whether_the_party_tried_again_or_moved_on():
    campaign = after("pest_control", "pest_control!", "two_keys", "the_intern!", "rent_day")
    assert [it.fate for it in campaign.told()] == ["won_at_last", "left", "won", "lost"]
    assert after("pest_control").told(running="two_keys")[0].fate == "left"


def test_each_ending_is_earned_by_another_story():
    stories = (
        after("pest_control!", "two_keys!", "the_intern!", "rent_day!"),
        after("pest_control", "pest_control!", "two_keys!", "the_intern!", "rent_day!"),
        after("pest_control", "two_keys!", "the_intern", "rent_day!"),
        after("pest_control", "two_keys", "the_intern", "rent_day!"),
    )
    assert tuple(it.ending for it in stories) == story().ending


def test_the_story_has_every_adventure_and_words_for_leaving_all_but_the_last():
    assert set(story().jobs) == set(library.shipped_maps())
    assert all(job.left for chapter in story().chapter[:-1] for job in chapter.job)


def test_a6_each_hero_keeps_an_item_that_they_ended_with_and_starts_the_next_adventure_with_it(winners):
    ended = winners.running().game.world
    winners.catch_up()
    assert keeping.undecided(winners.campaign) == [0, 1]
    for hero, played in zip(winners.campaign.party, ended.heroes, strict=True):
        owned = {ended.card(card).id for card in (*played.carried, *played.hand)} & set(keepable())
        assert hero.offered and (set(hero.offered) <= owned or not owned)
        assert all(keepable()[name].bonus <= 2 for name in hero.offered)
    keep_the_first(winners)
    world = winners.begin("two_keys").game.world
    for hero, playing in zip(winners.campaign.party, world.heroes, strict=True):
        assert len(hero.kept) == 1 and hero.kept[0] in [world.card(card).id for card in playing.hand]


def test_no_item_is_offered_more_often_than_the_box_has_it_and_the_empty_handed_get_a_choice():
    campaign = party_after(6, True, True).campaign
    game = dealing.deal(campaign.options("the_intern"), campaign.next_seed)
    game.world.heroes[5].hand = ()
    game.world.state.winners = (0,)
    heroes = keeping.counted(campaign, game, campaign.players).heroes
    wanted = Counter(name for hero in heroes for name in (*hero.kept, *hero.offered))
    assert all(count <= keepable()[name].copies for name, count in wanted.items())
    assert len(heroes[5].offered) == 2 and all(hero.offered for hero in heroes)


def test_a7_a_loss_keeps_nothing_new():
    campaign = new_party().campaign
    lost = keeping.counted(campaign, dealing.deal(campaign.options("pest_control"), 1), campaign.players)
    assert lost == replace(campaign, attempts=(JobResult("pest_control", False),))


def test_a8_items_wait_for_a_hero_who_leaves_and_a_newcomer_has_none():
    campaign = party_after(3, True).campaign
    first, _second, third = campaign.players
    newcomer = seat_players(1, 1)[0]
    changed = campaign.with_players((third, newcomer, first))
    assert changed.options("two_keys").kept_items == (campaign.heroes[2].kept, (), campaign.heroes[0].kept)
    line_up = PartyLineUp.of(changed, {0: "a", 1: "b", 2: "c"})
    assert line_up.players == changed.players
    line_up.join("d")
    assert changed.with_players(line_up.players).party[3] == campaign.heroes[1]
