"""A seat's snapshot of the game, with the colours and drawings that it is shown in."""

from functools import cached_property

from game.rules.cardplay.cards import Role
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Monster
from game.rules.heroes.gear import HANDS_NEEDED
from game.table.players import palette
from game.table.questions.seat_snapshot import SeatSnapshot
from game.ui.paint import art
from game.ui.paint.standees import Kit
from game.ui.paint.theme import SEAT_COLOURS


class Snapshot(SeatSnapshot):
    @cached_property
    def palette(self) -> tuple[int, ...]:
        return palette(self.players)

    @cached_property
    def _kits(self) -> dict[Seat, Kit]:
        return {}

    def hero_art(self, seat: Seat) -> str:
        return f"heroes/{self.players[seat].portrait}"

    def monster_art(self, card: CardId) -> str:
        return art.card_art(self.design(card).id)

    def colour(self, seat: Seat) -> str:
        return SEAT_COLOURS[self.palette[seat]]

    def emblem(self, seat: Seat) -> str:
        return art.emblem(self.palette[seat])

    def base_colour(self, monster: Monster) -> int | None:
        return None if monster.colour is None else self.palette[monster.colour]

    def kit(self, seat: Seat) -> Kit:
        if seat not in self._kits:
            held = [gear for gear in self.view.in_use(seat).values() if gear.slot in HANDS_NEEDED]
            weapon = max(held, key=lambda gear: gear.bonus, default=None)
            roles = [role for card in self.view.heroes[seat].roles if isinstance(role := self.view.card(card), Role)]
            pins = tuple(f"icons/pin_{role.trait}" for role in sorted(roles, key=lambda role: role.kind != "race"))
            self._kits[seat] = Kit(art.card_art(weapon.id) if weapon else None, pins)
        return self._kits[seat]
