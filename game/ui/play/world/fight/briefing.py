"""What hangs on a fight, and the rules of its place, in words."""

from functools import cached_property, lru_cache

from game.rules.core.data import CardId, Seat
from game.rules.fight.help import Bids, Rallying
from game.text.language import Language, present
from game.text.play import stakes
from game.text.play.stakes import StakeLine
from game.text.play.sums import place_text
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import factors
from game.ui.play.world.fight.chips import Chip


class Briefing:
    """A fight's stakes, rules and flights, worked out once for a position."""

    def __init__(self, now: Snapshot) -> None:
        assert now.view.battle is not None
        self.now, self._battle = now, now.view.battle
        self.causes = now.view.causes()
        self._flights: dict[CardId | None, list[StakeLine]] = {}
        invited = now.deciding and isinstance(now.view.step, Bids | Rallying) and now.seat in now.view.waiting
        self._helper = now.seat if invited else None

    @cached_property
    def stakes(self) -> list[StakeLine]:
        return stakes.fight_lines(self.now.names, self._helper)

    @cached_property
    def brief_stakes(self) -> list[list[Chip]]:
        """The chips for a win, and those for a loss."""
        if isinstance(self.now.view.step, Bids):
            return [*map(factors.of_stakes, stakes.bidders_lines(self.now.names))]
        return [*map(factors.of_stakes, stakes.brief_lines(self.now.names, self._helper, self.stakes))]

    @cached_property
    def factors(self) -> list[list[Chip]]:
        """The chips for what bears on the heroes' side, and on the monsters'."""
        return [factors.of_heroes(self.now, self.causes), factors.of_monsters(self.now, self.causes)]

    def flight(self, foe: CardId | None) -> list[StakeLine]:
        """The stakes for the next hero to run: from this monster, or else from their first."""
        if foe not in self._flights:
            self._flights[foe] = self._flight(self._battle.chases[0][0], foe) if self._battle.chases else []
        return self._flights[foe]

    def _flight(self, seat: Seat, foe: CardId | None) -> list[StakeLine]:
        if self.now.view.full_health and not self.now.view.heroes[seat].health:  # The wound kills before any roll.
            return []
        defeat = self.now.view.defeat(seat)
        chase = next((it for it in defeat.chases if it.monster == foe), defeat.chases[0])
        return stakes.flight_lines(seat, defeat, chase, self.now.names)

    @cached_property
    def place(self) -> list[tuple[str, str]]:
        """Each room or card in force that bears on the fight: its name, and how."""
        return [(self.now.names.card(it), place_text(rules)) for it, rules in self.causes.place.items() if rules]


def briefing_for(now: Snapshot) -> Briefing:
    return _briefing_in(present(), now)


@lru_cache(maxsize=4)
def _briefing_in(_language: Language, now: Snapshot) -> Briefing:
    """A few are kept: the one at the result, the present one, and those that are rehearsed."""
    return Briefing(now)
