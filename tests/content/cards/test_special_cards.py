"""The shipped cards that do something which no table of `test_every_card` can say."""

from game.rules.core.actions import Lay, OnDie
from game.rules.core.events import FleeRolled
from tests.content.cards.bench import answer, position, says, start_fight
from tests.content.cards.test_every_card import shown


def test_snake_eye_pays_its_player():
    s = position()
    start_fight(s)
    s.roll(3, 2)
    s.play(0, "snake_eye", on=OnDie(1))
    assert s.heroes[0].gold == 200
    assert says(shown("snake_eye"), "Gain 200 gold")


def test_a_monster_full_of_sweets_has_one_more_treasure_to_share():
    s = position()
    s.play(0, "pinata", on=start_fight(s, "helped"))
    assert s.tally.treasure == 3 + 2 + 1
    assert says(shown("pinata"), "1 Treasure against two heroes")


def test_pocket_exit_escapes_without_a_roll():
    s = position("600_gold")
    start_fight(s)
    s.fight()
    s.play(0, "pocket_exit")
    s.go("E")
    assert (s.state.battle, s.all(FleeRolled), s.heroes[0].gold) == (None, [], 600)
    assert says(shown("pocket_exit"), "without rolling")


def test_objection_reverses_the_last_card_added():
    s = position()
    s.play(1, "promoted", on=start_fight(s))
    s.play(0, "objection")
    assert s.strengths == (5, 10)
    assert says(shown("objection"), "Undo a fight's last bonus, extra monster or card left on a monster. Not a swap")


def test_return_to_sender_sends_a_curse_back():
    s = position()
    s.play(0, "stubbed_toe", on=1)
    s.play(1, "return_to_sender")
    answer(s)
    assert [hero.health for hero in s.heroes] == [3, 4, 4]
    assert says(shown("return_to_sender"), "curse.*back to its sender")


def test_family_tree_allows_a_second_race():
    s = position("elf")
    s.lay(0, "family_tree")
    assert s.view.traits(0) == {"scruffy", "elf", "human"}
    s.lay(0, "dwarf")
    assert s.view.traits(0) == {"scruffy", "elf", "dwarf"}
    assert says(shown("family_tree"), "two races.*half Human")


def test_side_hustle_allows_a_second_class():
    s = position("thief")
    s.do(0, Lay(*s.give(0, "side_hustle", "cleric")))
    assert s.view.traits(0) == {"scruffy", "human", "thief", "cleric"}
    assert says(shown("side_hustle"), "second class")
