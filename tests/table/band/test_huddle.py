"""A party plans a roll together: nothing is spent until the fighter rolls, and the odds shown are those rolled at."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots import BOTS
from game.rules.core import events as ev
from game.rules.core.actions import Equip, Fight, OnDie, Play
from game.rules.core.options import Options
from game.rules.fight.stand import DiceLie, Stand
from game.rules.quest.actions import CallBoss
from game.table.band.band import BUTTON
from game.table.band.bands import Bands
from game.table.band.huddle import Huddle
from game.table.band.loot_sharing import LootSharing
from game.table.band.offerings import HELP
from game.table.band.rehearsal import odds_of
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text.language import percent
from tests.scenario import Scenario
from tests.table.corner.test_asides import do_aside, in_the_backpack

RAGE = "power", "rage"


class Table:
    """A sitting with its bands and no screen."""

    def __init__(self, game, people=None):
        count = game.options.players
        bots = seat_players(count, humans=0)
        people = range(count) if people is None else people
        self.sitting = Sitting(game, tuple(replace(it, bot=None) if n in people else it for n, it in enumerate(bots)))
        self.bands, self.events, self.rolled_at = Bands(self.sitting), [], []
        self.sitting.report_to(lambda event, _game: self.events.append(event))
        self.go_on()

    @property
    def band(self):
        return self.bands.open

    @property
    def odds(self):
        return odds_of(self.band.planned)

    def go_on(self):
        while self.sitting.game.waiting and (decision := self.bands.next_decision()):
            self.take(decision.seat, decision.action)
            self.bands.note(decision)

    def take(self, seat, action):
        game, seen = self.sitting.game, len(self.events)
        odds = game.world.state.battle and odds_of(game)
        self.sitting.act(seat, action)
        self.rolled_at += [odds for it in self.events[seen:] if isinstance(it, ev.DiceRolled)]

    def press(self, seat, key=BUTTON):
        reply = self.band.press(seat, key, [seat])
        for decision in reply.decisions:
            self.take(decision.seat, decision.action)
        self.go_on()
        return reply

    def tile(self, seat, key):
        return next(tile for tile in self.band.panel(seat).tiles if tile.key == key)

    def keys(self, seat):
        return [tile.key for tile in self.band.panel(seat).tiles]

    def roll(self):
        """Everyone says that they are ready, and then the fighter rolls."""
        for panel in sorted(self.band.panels, key=lambda it: bool(it.button and it.button.leads)):
            if panel.button and self.band:
                self.press(panel.seat)

    def played(self):
        return [it.card for it in self.events if isinstance(it, ev.CardPlayed)]


def a_close_fight(*hands, monster="orc", winded=(), level=3):
    s = Scenario(mode="coop", players=len(hands))
    s.hero(0, level=level)
    s.board.helps = winded
    cards = [s.give(seat, design) for seat, hand in enumerate(hands) for design in hand]
    s.meet(monster)
    return s, *cards


def test_cards_go_forward_and_come_back_and_nothing_is_spent():
    s, own, allys = a_close_fight(["potion"], ["potion"])
    table = Table(s.game)
    alone = table.odds
    for seat, card in ((1, allys), (0, own)):
        tag = table.tile(seat, card).tag
        table.press(seat, card)
        assert percent(table.odds) == tag and table.tile(seat, card).chosen
    assert table.odds > alone
    table.press(1, allys)
    table.press(0, own)
    assert (table.odds, table.sitting.decisions) == (alone, 0)


def test_the_roll_spends_the_whole_plan_at_the_odds_that_were_shown():
    s, own, allys, kept = a_close_fight(["potion"], [], ["potion", "spare_die"], monster="troll")
    table = Table(s.game)
    for seat, key in ((2, allys), (1, HELP), (0, own)):
        table.press(seat, key)
    shown = table.odds
    table.roll()
    assert 0 < shown < 1 and table.rolled_at == [shown]
    assert sorted(table.played()) == sorted([own, allys]) and kept in s.heroes[2].hand
    assert [it.helpers for it in table.events if isinstance(it, ev.FightSettled)] == [(1,)]


def test_only_the_fighter_sets_the_roll_off_and_only_when_all_are_ready():
    s, *_cards = a_close_fight([], ["potion"], ["potion"])
    table = Table(s.game)
    early = table.press(0)
    assert early.refusal and list(early.nudged) == [1, 2]
    table.press(1)
    table.press(2)
    assert (table.sitting.decisions, table.band.awaited) == (0, (0,))
    table.press(0)
    assert table.rolled_at


def test_one_device_says_ready_for_all_its_heroes_with_the_roll():
    table = Table(a_close_fight([], ["potion"], ["potion"])[0].game)
    assert not table.band.press(0, BUTTON, [0, 1, 2]).refusal
    table.go_on()
    assert table.rolled_at


def test_at_good_odds_a_persons_roll_waits_for_nobody_who_only_reads():
    s, _potion = a_close_fight([], ["potion"], monster="rat", level=4)
    table = Table(s.game)
    assert 0.75 <= table.odds < 1 and table.band.awaited == (0,) and table.band.panel(1).tiles
    table.band.touch(1)
    table.band.show_more(1)
    assert table.band.awaited == (0,)


def test_whoever_has_said_ready_stays_so_while_reading():
    table = Table(a_close_fight([], ["potion"])[0].game)
    table.press(1)
    table.band.touch(1)
    table.band.show_more(1)
    assert table.band.awaited == (0,)


def test_putting_a_card_forward_is_an_answer_until_it_is_taken_back():
    s, first, *_rest = a_close_fight([], ["potion"] * 3, monster="troll", level=6)
    table = Table(s.game)
    table.press(1, first)
    assert table.odds < 0.5 and table.band.awaited == (0,)
    table.press(1, first)
    assert table.band.awaited == (1,)


def test_a_new_helper_takes_the_place_of_the_old():
    table = Table(a_close_fight([], [], [])[0].game)
    table.press(1, HELP)
    table.press(2, HELP)
    assert table.band.planned.world.battle.helpers == (2,) and not table.tile(1, HELP).chosen


def test_tiles_keep_their_places_whatever_is_put_forward():
    s, *cards = a_close_fight([], ["potion", "spare_die", "tiny"], monster="troll")
    table = Table(s.game)
    keys = table.keys(1)
    for key in (*keys, *keys):
        table.press(1, key)
        assert table.keys(1) == keys
    assert set(keys) == {HELP, *cards}


def test_a_threat_in_view_is_counted_and_named():
    s = Scenario(mode="coop")
    s.hero(0, level=2)
    s.hero(1, level=6)
    s.has(1, "pike")
    s.threats("huge")
    s.meet("orc")
    table, unthreatened = Table(s.game), s.view.tally(1).odds
    tag = table.tile(1, HELP).tag
    table.press(1, HELP)
    assert "huge" in table.band.words
    table.roll()
    assert [tag] == [percent(it) for it in table.rolled_at] and table.rolled_at[0] < unthreatened


def test_a_threat_whose_result_cannot_be_told_stops_the_plan_and_the_cards_stay_forward():
    s, potion = a_close_fight(["potion"], [])
    s.hero(1, level=2)
    s.threats("wander")
    s.on_top("troll")
    table = Table(s.game)
    roll = table.band.panel(0).button.label
    table.press(0, potion)
    table.press(1, HELP)
    assert "wander" in table.band.words and table.band.panel(0).button.label != roll
    table.roll()
    assert (len(s.state.battle.foes), table.played(), table.rolled_at) == (2, [], [])
    assert table.tile(0, potion).chosen


def test_a_card_whose_result_cannot_be_told_is_played_before_the_roll_is_asked_for_again():
    s, swap = a_close_fight([], ["swap"], monster="troll")
    table = Table(s.game)
    table.press(1, swap)
    table.roll()
    assert (table.played(), table.rolled_at) == ([swap], []) and isinstance(table.band, Huddle)


def test_a_power_goes_forward_as_often_as_it_can_be_paid_for_with_the_cheapest_cards():
    s, potion, *coins = a_close_fight(["potion", "coin", "coin"], [], monster="troll")
    s.has(0, "warrior")
    table = Table(s.game)
    for key in (potion, RAGE, RAGE):
        table.press(0, key)
    assert table.tile(0, RAGE).chosen == 2
    table.roll()
    assert table.played() == [potion] and sum(isinstance(it, ev.PowerUsed) for it in table.events) == 2
    assert not set(coins) & set(s.heroes[0].hand)


def test_where_the_odds_are_nothing_it_says_what_the_party_could_reach():
    s, *_potions = a_close_fight(["potion"], ["potion"], ["potion"], monster="troll", winded=(1, 2))
    table = Table(s.game)
    assert table.odds == 0
    words = table.band.words
    for seat in range(3):
        table.press(seat, table.keys(seat)[0])
    assert table.odds > 0 and percent(table.odds) in words


def test_nobody_is_waited_for_when_all_that_the_party_has_would_not_do():
    s, _potion = a_close_fight([], ["potion"], monster="troll", winded=(1,))
    s.hero(0, level=1)
    assert Table(s.game).band.awaited == (0,)


def test_against_the_boss_a_second_card_takes_the_place_of_the_first():
    s = Scenario(mode="coop")
    s.hero(0, level=10)
    s.has(0, "pike", "crown", "armour", *["ring"] * 4, *["badge"] * 4)
    s.hero(1, level=9)
    s.board.crowns = 0
    potion, die = s.give(1, "potion", "spare_die")
    s.deck("monster", pile=["rat"])
    s.do(0, CallBoss())
    s.do(1, Fight())
    s.let_lie()
    table = Table(s.game)
    assert s.state.battle.boss and table.band.awaited == (1,)
    table.press(1, potion)
    tag = table.tile(1, die).tag
    table.press(1, die)
    assert [it.key for it in table.band.panel(1).tiles if it.chosen] == [die] and percent(table.odds) == tag
    assert table.band.awaited == (0,), "with its one card forward, an ally is ready"


def a_bad_roll(*hands):
    """The orc's 4 and 6 against the fighter's 3 and 1."""
    s, *cards = a_close_fight(*hands)
    s.join()
    s.roll(1, 6)
    assert isinstance(s.game.step, DiceLie)
    return s, *cards


def test_two_allies_save_a_roll_that_neither_could_alone():
    s, six, nudge = a_bad_roll([], ["six"], ["nudge"])
    table = Table(s.game)
    table.press(1, six)
    assert table.odds == 0
    table.press(2, nudge)
    assert table.odds == 1 and table.sitting.decisions == 0
    table.roll()
    assert [it.won for it in table.events if isinstance(it, ev.FightSettled)] == [True]


def test_a_roll_that_the_party_could_not_turn_stands_unasked():
    table = Table(a_bad_roll([], ["six"], [])[0].game)
    assert [it.won for it in table.events if isinstance(it, ev.FightSettled)] == [False]


def test_a_reroll_comes_after_the_sure_changes_and_shows_its_chance():
    s, six, reroll = a_bad_roll([], ["six"], ["reroll"])
    table = Table(s.game)
    table.press(1, six)
    assert (table.tile(2, reroll).tag, table.tile(2, reroll).action) == ("67%", Play(reroll, OnDie(1)))
    table.press(1, six)
    table.press(2, reroll)
    table.press(1, six)
    table.roll()
    assert table.played() == [six, reroll]


def test_a_bot_ally_shows_what_it_would_add_and_a_persons_card_never_lowers_the_odds():
    s, own, bots = a_close_fight(["potion"], ["potion"], winded=(1,))
    table = Table(s.game, people=[0])
    assert table.tile(1, bots).chosen and table.sitting.decisions <= 1
    with_the_bots = table.odds
    table.press(0, own)
    assert table.odds > with_the_bots


def test_a_bot_fighter_waits_for_a_person_who_could_matter_and_for_no_other():
    s, potion = a_close_fight([], ["potion"], winded=(1,))
    table = Table(s.game, people=[1])
    table.press(1, potion)
    assert table.band.awaited == (1,) and not table.played(), "a card can still be taken back"
    table.press(1)
    assert table.played()[0] == potion and table.rolled_at

    s, _sword = a_close_fight([], ["sword"], winded=(1,))
    assert Table(s.game, people=[1]).rolled_at


def test_all_cards_shows_the_rest_with_why_they_are_refused():
    s, sword = a_close_fight(["sword"], [])
    s.join()
    table = Table(s.game)
    assert isinstance(s.game.step, Stand) and sword not in table.keys(0)
    table.band.show_more(0)
    assert table.press(0, sword).refusal == table.tile(0, sword).refused


@pytest.mark.parametrize(("players", "people", "seed"), [(2, [0, 1], 1), (4, [0, 2], 2), (3, [0, 1, 2], 3)])
def test_over_a_whole_game_of_random_plans_every_roll_is_at_the_odds_shown(players, people, seed):
    table, rng, compared = (
        Table(deal(Options(mode="coop", players=players, length="quick"), seed), people),
        Random(0),
        0,
    )
    while (game := table.sitting.game).waiting:
        if isinstance(table.band, LootSharing):
            table.roll()
            continue
        if not isinstance(band := table.band, Huddle):
            seat = table.sitting.people_asked[0]
            table.take(seat, BOTS["normal"]().choose(game.view(seat), game.legal(seat), rng))
            table.go_on()
            continue
        for _ in range(3):
            if tiles := [(it.seat, tile.key) for it in band.panels if it.button for tile in it.tiles]:
                seat, key = rng.choice(tiles)
                band.vary(seat, key, rng.choice((0, 0, 1))) if key != HELP else None
                band.press(seat, key, [seat])
        shown, rolls, foreseen = table.odds, len(table.rolled_at), band._plan.rehearsal.concludes
        before_the_roll = not isinstance(game.step, DiceLie)
        table.roll()
        if foreseen and before_the_roll and table.rolled_at[rolls:]:
            assert table.rolled_at[rolls] == shown
            compared += 1
    assert compared >= 5


def test_r18_an_ally_who_is_ready_is_not_asked_again_when_another_changes_gear():
    s = Scenario(players=3, mode="coop")
    sword = in_the_backpack(s, 2, "sword")
    s.meet("orc")
    table = Table(s.game)
    table.press(1, BUTTON)
    table.press(2, BUTTON)
    assert do_aside(table.sitting, 2, Equip(sword)).quiet
    table.go_on()
    table.press(0, BUTTON)
    assert table.rolled_at


@pytest.mark.parametrize(("threat", "sure"), [("wander", False), ("huge", True)])
def test_helps_tag_is_marked_as_doubtful_if_it_would_bring_on_a_threat_that_cannot_be_told(threat, sure):
    s = Scenario(mode="coop")
    s.hero(1, level=3)
    s.has(1, "pike")
    s.threats(threat)
    s.meet("orc")
    (tile,) = (it for it in Table(s.game).band.panel(1).tiles if it.key == HELP)
    assert tile.tag.endswith("%") == sure and (tile.tone == "plain") != sure
    assert (tile.tag == "Risky") != sure and ("A new monster joins the fight." in tile.about) != sure


@pytest.mark.parametrize(("level", "start"), [(1, "Help sets off a threat"), (4, "A threat strikes either way")])
def test_helps_note_says_whether_the_threat_is_its_doing_and_what_the_threat_does(level, start):
    s = Scenario(mode="coop")
    s.hero(0, level=level)
    s.hero(1, level=3)
    s.has(1, "pike")
    s.has(0, *["pike"] * (level > 1))
    s.threats("wander")
    s.meet("orc")
    assert Table(s.game).tile(1, HELP).about == f"{start} (wander). A new monster joins the fight."


def test_a_card_that_adds_a_die_to_a_hopeless_fight_is_tagged_with_a_gain():
    s = Scenario(mode="coop")
    die = s.give(0, "spare_die")
    s.meet("dragon")
    (tile,) = (it for it in Table(s.game).band.panel(0).tiles if it.key == die)
    assert tile.tone == "good" and tile.tag and not tile.tag.startswith("\N{MINUS SIGN}")


def test_an_ally_far_away_can_put_one_card_forward_and_no_more():
    s = Scenario("E-a-b-c", mode="coop")
    s.hero(1, at="c")
    first, second = s.give(1, "potion", "potion")
    s.meet("orc")
    table = Table(s.game)
    before = table.odds
    table.press(1, first)
    tiles = {it.key: it for it in table.band.panel(1).tiles}
    assert table.odds > before and tiles[first].chosen and tiles[second].refused


@pytest.mark.parametrize(
    ("monster", "cards", "waited_for"), [("orc", 1, True), ("troll", 2, False), ("troll", 4, True)]
)
def test_a_roll_waits_for_an_ally_only_if_they_could_make_a_difference(monster, cards, waited_for):
    s = Scenario(mode="coop")
    s.hero(0, level=2)
    s.give(1, *["potion"] * cards)
    s.board.helps = (1,)
    s.meet(monster)
    band = Table(s.game).band
    assert band.panel(1).tiles and (band.awaited == (1,)) == waited_for


def test_a_fighter_starts_on_their_saving_card_if_no_helper_is_waited_for():
    s = Scenario(mode="coop")
    s.hero(0, level=6)
    tiny = s.give(0, "tiny")
    s.meet("troll")
    band = Table(s.game).band
    assert band.panel(1).tiles[0].tone == "good" and band.awaited == (0,) and band.panel(0).start == tiny
