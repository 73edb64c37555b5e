"""What the heroes, cards and rooms of one game are called."""

from collections.abc import Sequence
from functools import reduce

from game.rules.cardplay.cards import Knack, Role
from game.rules.core.data import CardId, Position, Seat
from game.rules.view import View
from game.text import printed
from game.text.language import _, ngettext, number, pgettext


def quoted(joke: str) -> str:
    """A joke in quotation marks, so that nobody takes it for a rule."""
    return _("“{joke}”").format(joke=joke)


def gold_text(gold: int) -> str:
    # Translators: shown alone, and in the lists that are {offer}, {goods} and {finds}.
    return ngettext("{n} gold", "{n} gold", gold).format(n=number(gold))


def comma_list(things: Sequence[str]) -> str:
    """Things in a row with no "and", where room is short."""
    # Translators: joins the things of a short list, as in "1 level, 2 Treasures".
    return _joined(pgettext("short list", "{first}, {second}"), things)


def side_by_side(kinds: Sequence[str]) -> str:
    """The tags of one monster, or the races and classes of one hero."""
    # Translators: joins a monster's tags or a hero's races and classes, as in "Undead Beast" and "Elf Wizard".
    return _joined(pgettext("kinds", "{first} {second}"), kinds)


def _joined(pair: str, things: Sequence[str]) -> str:
    return reduce(lambda first, second: pair.format(first=first, second=second), things) if things else ""


class Names:
    def __init__(self, view: View, heroes: Sequence[str], hand_is_open: bool = True) -> None:
        self.view = view
        self.hand_is_open = hand_is_open
        """Whether words may tell what the view's own hand holds."""
        self._heroes = heroes

    def hero(self, seat: Seat) -> str:
        return self._heroes[seat]

    def card(self, source: str) -> str:
        return printed.name(self.view.box.source(source))

    def monster(self, card: CardId) -> str:
        """A monster's name. A twin goes by its original's."""
        for monster in self.view.monsters:
            if monster.card == card and monster.copy_of:
                return _("Twin of {monster}").format(monster=printed.name(self.view.monster_design(monster)))
        return self.card(card)

    def power(self, power: str) -> str:
        roles = (card for card in self.view.box.cards.values() if isinstance(card, Role | Knack))
        return next(printed.name(it) for role in roles for it in role.powers if it.id == power)

    def room(self, at: Position | None) -> str:
        """The name of the room at a place, or on a printed board of the square's zone."""
        if at and (plan := self.view.box.plan):
            return printed.name(plan.zones_of(at)[0])
        room = self.view.room(at)
        return printed.name(room) if room else pgettext("room", "Unexplored")

    def square(self, at: Position) -> str:
        # Translators: a square of the board, as {square} in "The exit is at row 3, column 4."
        return _("row {row}, column {column}").format(row=at[0], column=at[1])
