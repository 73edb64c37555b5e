"""A seat's snapshot of the game, with the colours and drawings that it is shown in."""

from functools import cached_property

from game.rules.cardplay.cards import Role
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Monster
from game.rules.heroes.gear import HANDS_NEEDED
from game.table.players import palette
from game.table.questions.card_uses import CardUse, card_use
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

    @cached_property
    def _uses(self) -> dict[CardId, CardUse]:
        return {}

    def use_of(self, card: CardId) -> CardUse:
        if card not in self._uses:
            self._uses[card] = card_use(self, card)
        return self._uses[card]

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
            used = sorted(self.view.in_use(seat).values(), key=lambda gear: -gear.bonus)
            held = [gear for gear in used if gear.slot in HANDS_NEEDED]
            shown = [(str(gear.slot), gear) for gear in used if gear.slot and gear not in held][::-1]
            shown += zip(("hand", "other hand"), held, strict=False)
            roles = [role for card in self.view.heroes[seat].roles if isinstance(role := self.view.card(card), Role)]
            pins = tuple(f"icons/pin_{role.trait}" for role in sorted(roles, key=lambda role: role.kind != "race"))
            self._kits[seat] = Kit(tuple((place, art.card_art(gear.id)) for place, gear in shown), pins)
        return self._kits[seat]
