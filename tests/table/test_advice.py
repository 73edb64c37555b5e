"""What the game suggests, or does unasked, is never silly."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.core.actions import Buy, EndTurn, Equip, Fight, Flee, Gift, Pass
from game.rules.core.events import LevelChanged
from game.rules.core.turns import Outfit
from game.rules.fight.stand import LastChance
from game.rules.game import Game
from game.rules.heroes import hands
from game.rules.heroes.charity import Charity
from game.rules.heroes.hands import Receive
from game.table import payments, wardrobe
from game.table.band.bands import Bands
from game.table.band.dressing import Dressing
from game.table.deciders.auto_answers import auto_answer
from game.table.players import seat_players
from game.table.questions.equipping import BEST_GEAR
from game.table.questions.for_an_ally import CHIP_IN, GOOD_TURN
from game.table.questions.question import ask
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from game.text.names import Names
from game.text.play.events import event_text
from tests.kit import box_with, gear, mod
from tests.scenario import Scenario

BOX = box_with(
    gear("lucky_die", 0, mod("dice", 1), slot="hand"),
    gear("spoon", 0, mod("loot", 1), slot="hand"),
    gear("axe", 4, slot="two_hands", value=600),
    gear("belt", 0, mod("strength", 1, per="300_gold"), slot="body"),
    gear("trophy", 0, mod("strength", 3, level_up_to=4)),
    gear("pan", 2, slot="hand"),
    gear("broom", 2, slot="two_hands"),
    gear("rake", 2, mod("strength", 3, monster="plant"), slot="two_hands"),
    gear("scythe", 3, slot="two_hands"),
    gear("cap", 1, slot="head", value=400),
    gear("third_hand", 0, mod("hands", 1)),
)
GEAR = ["lucky_die", "spoon", "axe", "belt", "trophy", "cap", "third_hand", "sword", "pike", "bow", "crown", "armour"]


def seated(s, hidden=False):
    """A sitting of people, who have taken stock of what they hold."""
    cast = seat_players(len(s.heroes), humans=len(s.heroes))
    sitting = Sitting(s.game, cast, table_settings=TableSettings(hidden_hands=hidden))
    for seat in range(len(cast)):
        sitting.seating[seat].ponder(sitting.asking(s.game, seat), 0)
    return sitting


def formalities(sitting):
    while decision := sitting.unasked_decision():
        sitting.act(decision.seat, decision.action)


def question(sitting, seat=0):
    return ask(sitting, SeatSnapshot(sitting.game, sitting.players, seat, True, (seat,)))


def answer(sitting, key, seat=0):
    return next((it for it in question(sitting, seat).answers if it.key == key), None)


def receives(s, seat, *designs):
    cards = s.give(seat, *designs, "coin")[:-1]
    s.heroes[seat].hand = s.heroes[seat].hand[len(cards) + 1 :]
    hands.add(s.world, seat, cards)
    s.world.push(Receive(seat))
    return cards


# Gear


@pytest.mark.parametrize("seed", range(25))
def test_new_gear_never_weakens_a_hero_and_leaves_the_equip_button_nothing_to_take_back(seed):
    designs, s = Random(seed).sample(GEAR, 7), Scenario(mode="coop", box=BOX)
    s.has(0, *designs[:4])
    for step in wardrobe.make_the_best(s.game, 0, ()).steps:
        s.do(0, step)
    sitting, before = seated(s), s.view.strength(0)
    s.give(0, *designs[4:])
    formalities(sitting)
    assert s.view.strength(0) >= before and not s.heroes[0].hand and answer(sitting, BEST_GEAR) is None


@pytest.mark.parametrize("spare", ["lucky_die", "spoon"])
def test_the_equip_button_never_trades_strength_for_an_ability_nor_undoes_such_a_choice(spare):
    s = Scenario(box=BOX)
    card, _pike = s.has(0, spare, "pike")
    assert answer(seated(s), BEST_GEAR) is None
    s.do(0, Equip(card))
    assert spare == "spoon" or answer(seated(s), BEST_GEAR) is None


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("kept", "other", "worn"),
    [
        ("", "broom", "pan"),
        ("broom", "broom", "broom"),
        ("", "rake", "rake"),
        ("pan", "rake", "pan"),
        ("pan", "scythe", "scythe"),
    ],
)
def test_a_tie_goes_to_the_item_that_was_kept_and_else_to_the_one_that_leaves_a_hand_free(kept, other, worn, order):
    s = Scenario(box=BOX)
    s.world.options = replace(s.world.options, kept_items=((kept,),))
    cards = s.give(0, *["pan", other][::order])
    assert [s.world.card(it).id for it in wardrobe.best_outfit(s.world, 0, cards)] == [worn]


def test_a_race_that_would_cost_strength_is_not_suggested():
    s = Scenario()
    s.has(0, "badge")
    s.give(0, "elf")
    assert answer(seated(s), BEST_GEAR) is None


def test_mere_packing_never_stands_out():
    s = Scenario()
    s.has(0, "crown")
    s.give(0, "helmet", "wound", "tax", "gloom", "limp", "hex")
    assert not answer(seated(s), BEST_GEAR).main
    s.give(0, "sword")
    assert answer(seated(s), BEST_GEAR).main


@pytest.mark.parametrize("mode", ["coop", "versus"])
@pytest.mark.parametrize(("card", "asked"), [("pike", False), ("helmet", False), ("elf", False), ("wizard", True)])
def test_a_new_card_stops_play_only_for_a_race_or_class_that_the_hero_lacks(mode, card, asked):
    s = Scenario(mode=mode)
    roles = s.has(1, "dwarf", "sword", "crown")[:1]
    sitting = seated(s)
    (new,) = receives(s, 1, card)
    formalities(sitting)
    assert (s.game.waiting, s.heroes[1].roles) == ((1,) if asked else (0,), roles)
    assert (new in s.heroes[1].worn) == (card == "pike")


@pytest.mark.parametrize(("card", "asked"), [("elf", False), ("wound", False), ("pike", True), ("potion", True)])
def test_a_hidden_hand_is_asked_about_a_new_card_by_its_back_alone(card, asked):
    s = Scenario()
    sitting = seated(s, hidden=True)
    receives(s, 1, card)
    formalities(sitting)
    assert s.game.waiting == ((1,) if asked else (0,))


def test_loot_that_all_saw_taken_is_put_on_without_a_look_away():
    s = Scenario()
    s.hero(0, level=5)
    s.meet("orc")
    s.hire(1, picks=(1, 2))
    loot = {s.on_top("pike"), s.on_top("armour")}
    s.dice(6, 6, 1)
    sitting = seated(s, hidden=True)
    sitting.act(0, Fight())
    formalities(sitting)
    assert set(s.heroes[1].worn) == loot and s.game.waiting == (0,)


@pytest.mark.parametrize(
    ("extra", "hidden", "asked"),
    [(("potion", "helmet"), False, False), (("potion", "elf"), False, True), (("potion", "helmet"), True, True)],
)
def test_the_hand_limit_is_met_unasked_where_the_backpack_is_enough(extra, hidden, asked):
    s = Scenario()
    s.give(0, "wound", "tax", "gloom", "limp", "hex", *extra)
    sitting = seated(s, hidden)
    sitting.act(0, EndTurn())
    formalities(sitting)
    assert isinstance(s.game.step, Charity) == asked and len(s.heroes[0].carried) == (0 if asked else 2)


def test_a_level_that_stops_an_item_says_so_once():
    s = Scenario(box=BOX)
    s.has(0, "trophy")
    said = []
    for level in (4, 5, 6):
        s.hero(0, level=level)
        said.append(event_text(LevelChanged(0, level - 1, level, "kill", None), Names(s.view, ["Pip", "Bo"])))
    assert ["outgrown" in it for it in said] == [False, True, False] and "7 to 5" in said[1]


# Buying a level


@pytest.mark.parametrize("seed", range(15))
def test_the_payment_that_is_ticked_leaves_the_hero_as_strong_as_any_and_its_forecast_holds(seed):
    rng, s = Random(seed), Scenario(box=BOX)
    items = s.has(0, *rng.sample(GEAR, 6), *["halfling"] * (seed % 2))[:6]
    s.hero(0, level=rng.randint(3, 5), gold=rng.choice([300, 600, 900, 1200]))

    def strength(purchase):
        then = Game(s.world.clone())
        then.apply(0, purchase)
        return then.view(0).strength(0)

    ways = (Buy(1, sale) for count in range(7) for sale in combinations(items, count))
    view = s.game.view(0)
    ticked = payments.least_missed(view, 0)
    best = max(strength(it) for it in ways if s.game.why_not(0, it) is None)
    assert strength(ticked) == payments.strength_after(view, 0, ticked) == best


# Good turns


@pytest.mark.parametrize(("level", "offered"), [(8, True), (9, False)])
def test_no_level_is_offered_to_an_ally_who_needs_a_kill_and_no_favour_stands_out(level, offered):
    s = Scenario(mode="coop")
    s.hero(0, level=10, gold=700)
    s.hero(1, level=level)
    s.give(0, "level_up")
    found = [answer(seated(s), key) for key in (GOOD_TURN, CHIP_IN)]
    assert [it is not None for it in found] == [offered] * 2 and not any(it and it.main for it in found)


@pytest.mark.parametrize(
    ("level", "theirs", "offered"),
    [(7, 200, False), (7, 300, True), (7, 1200, False), (7, 1300, True), (8, 1300, False)],
)
def test_chipping_in_is_offered_if_the_ally_could_buy_one_more_level_with_it(level, theirs, offered):
    s = Scenario(mode="coop")
    s.hero(0, level=10, gold=700)
    s.hero(1, level=level, gold=theirs)
    assert (answer(seated(s), CHIP_IN) is not None) == offered


def test_a_gift_is_not_suggested_onward():
    s = Scenario(mode="coop", players=3)
    s.hero(0, level=5)
    s.hero(1, level=3)
    sitting = seated(s)
    sitting.act(0, Gift(s.give(0, "level_up"), 1))
    formalities(sitting)
    sitting.act(0, EndTurn())
    formalities(sitting)
    assert s.game.waiting == (1,) and answer(sitting, GOOD_TURN, 1) is None


@pytest.mark.parametrize(("level", "theirs", "offered"), [(8, (), False), (10, (), True), (10, ("potion",), False)])
def test_a_one_shot_is_offered_only_to_an_ally_who_has_none_for_the_boss(level, theirs, offered):
    s = Scenario(mode="coop")
    s.hero(0, level=level)
    s.give(0, "potion", "potion", "potion")
    s.give(1, *theirs, "wound")
    assert (answer(seated(s), GOOD_TURN) is not None) == offered


# Fights


@pytest.mark.parametrize("mode", ["coop", "versus"])
@pytest.mark.parametrize(("level", "asked"), [(8, False), (2, True)])
def test_a_sure_fight_with_nothing_to_choose_asks_for_no_roll(mode, level, asked):
    s = Scenario(mode=mode)
    s.hero(0, level=level)
    s.hero(1, "c")
    s.meet("rat")
    assert (Bands(seated(s)).next_decision() is None) == asked


@pytest.mark.parametrize(("level", "asked"), [(1, False), (7, True)])
def test_whoever_chose_to_run_is_not_asked_again_to_flee(level, asked):
    s = Scenario()
    s.hero(0, level=level)
    troll = s.meet("troll")
    s.fight(1, 6)
    assert auto_answer(s.game, 0, False) == (None if asked else Flee(troll))


def test_whoever_holds_a_way_out_is_asked_before_fleeing():
    s = Scenario()
    s.meet("troll")
    s.fight(1, 6)
    s.give(0, "smoke")
    assert auto_answer(s.game, 0, False) is None


@pytest.mark.parametrize(("level", "asked"), [(5, True), (8, False)])
def test_a_bots_fight_stops_only_for_a_card_that_could_spoil_it(level, asked):
    s = Scenario()
    s.hero(0, level=level)
    s.give(1, "potion")
    s.meet("orc")
    s.do(0, Fight())
    assert isinstance(s.game.step, LastChance) and auto_answer(s.game, 1, False) is None
    assert (auto_answer(s.game, 1, False, fighter_is_a_bot=True) != Pass()) == asked


def test_the_opening_names_what_it_ticks():
    s = Scenario()
    s.state.turn_open = False
    s.world.push(Outfit())
    s.give(0, "sword", "elf")
    s.hero(0, fresh=2)
    panel = Dressing(seated(s), [0, 1]).panel(0)
    assert panel.explains and panel.button.tip == "Equip: sword. Play as elf."
