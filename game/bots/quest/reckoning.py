"""The chance of winning co-op's Last Stand if it began now: the duels, the Boss's dice and the party's cards (Q37)."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from game.bots.common import odds
from game.bots.common.worth import boss_swing
from game.rules.cardplay.cards import Companion, Playable, Power
from game.rules.cardplay.powers import POWER_DIE, SMALLEST_HAND
from game.rules.core.data import CardId, Seat
from game.rules.core.lazy import lazy
from game.rules.effects.effect import Effect
from game.rules.effects.on_fights import DieChange, Rally, Removal
from game.rules.fight.tally import Tally
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View

E = TypeVar("E", bound=Effect)

_ODDS_AND_ENDS = 2
"""What the cards that suit only some guards, or change a die, add to a duel. It is fitted to bots' games."""


class Reckoning:
    """A cautious estimate, by which bots time their call. Each hero keeps their best card, and duels with two more."""

    a_die_change = 1.5
    """What a card that changes a die is worth, in points."""

    def __init__(self, view: View, champion: Seat) -> None:
        self.view = view
        self.champion = champion
        self._living = [seat for seat, hero in enumerate(view.heroes) if hero.alive]

    @lazy
    def sums(self) -> Tally:
        """The fight with the Boss, before any duel is lost or card thrown in."""
        return QuestSurvey(self.view).weigh_boss(self.champion)

    def chance(self, points: float = 0, fewer_dice: int = 0, sure_duel: Seat | None = None) -> float:
        """The chance of winning: as things stand, or with more strength, a weaker Boss or one duel as good as won."""
        sums, duel_dice = self.sums, self.view.box.tuning.duel_dice
        lead = sums.margin + sums.wins_ties + round(self._from_cards + points)
        own, theirs = len(sums.heroes.rollers), max(1, len(sums.monsters.rollers) - fewer_dice)
        shares = [1.0]  # The chance of losing no duel, one, two, and so on.
        for won in (1 if seat == sure_duel else it for seat, it in self.duels.items()):
            shares = [won * same + (1 - won) * fewer for same, fewer in zip([*shares, 0], [0, *shares], strict=True)]
        return sum(share * odds.of_lead(lead, own, theirs + lost * duel_dice) for lost, share in enumerate(shares))

    @lazy
    def duels(self) -> Mapping[Seat, float]:
        """Each ally's chance against a guard."""
        return self._duels()

    def _duels(self) -> dict[Seat, float]:
        allies = (seat for seat in range(len(self.view.heroes)) if seat != self.champion)
        return {seat: self._duel(seat) if seat in self._living else 0 for seat in allies}

    def _duel(self, seat: Seat) -> float:
        might = self.view.strength(seat) + round(self._spent_on_a_duel(seat))
        return odds.against_a_guard(self.view.box, might, odds.dice_of(self.view, seat))

    def _spent_on_a_duel(self, seat: Seat) -> float:
        return sum(self._swings[seat][1:3])

    @lazy
    def _from_cards(self) -> float:
        return sum(self._best_swing(seat) for seat in self._living) + self.a_die_change * self._die_changes()

    def _best_swing(self, seat: Seat) -> float:
        return self._swings[seat][0]

    def _die_changes(self) -> float:
        return min(len(self._effects(DieChange)), 3)

    def _effects(self, kind: type[E]) -> list[E]:
        """The first effect of this kind on each of the party's cards that has one."""
        designs = (self.view.card(card) for seat in self._living for card in _held(self.view, seat))
        usable = (it for it in designs if isinstance(it, Playable | Companion))
        return [effect for it in usable for effect in [own for own in it.effects if isinstance(own, kind)][:1]]

    @lazy
    def _swings(self) -> list[list[float]]:
        """What each of each hero's cards could add to a fight, the best first."""
        view, seats = self.view, range(len(self.view.heroes))
        return [
            sorted([0, *(boss_swing(view.box, card) for card in _held(view, seat))], reverse=True) for seat in seats
        ]


class FullReckoning(Reckoning):
    """The estimate that people are shown. It also counts powers, allies' spare cards, and cards that remove a guard."""

    a_die_change = 1.0

    def chance_at_the_roll(self) -> float:
        """The chance if no die is changed after the roll, as the fight's own odds have it."""
        return self.chance(points=-self.a_die_change * self._die_changes())

    def _duels(self) -> dict[Seat, float]:
        duels = super()._duels() | dict.fromkeys(self._shooing, 1.0)
        hardest = sorted((seat for seat in duels if seat in self._living), key=duels.__getitem__)
        lowest = min(odds.guard_levels(self.view.box))
        riddances = sum(not it.only and (it.up_to or lowest) >= lowest for it in self._effects(Removal))
        return duels | dict.fromkeys(hardest[:riddances], 1.0)

    @lazy
    def _shooing(self) -> list[Seat]:
        """The allies who would do best to give their whole hand to be rid of their guard."""
        return [
            seat
            for seat in self._living
            if seat != self.champion
            and len(self.view.heroes[seat].hand) >= SMALLEST_HAND
            and any(power.cost == "hand" and _has(power.effects, Removal) for power in self._powers(seat))
            and self._duel(seat) < 0.5
        ]

    def _spent_on_a_duel(self, seat: Seat) -> float:
        spare = sum(sum(self._swings[it][1:]) for it in self._living) / max(1, len(self._living) - 1)
        rallies = ((power.times, it) for power in self._powers(seat) for it in power.effects if isinstance(it, Rally))
        return spare + sum(times * it.amount for times, it in rallies if it.when is None) + _ODDS_AND_ENDS

    def _best_swing(self, seat: Seat) -> float:
        if seat in self._shooing:
            return max((boss_swing(self.view.box, card) for card in self.view.heroes[seat].carried), default=0)
        return super()._best_swing(seat)

    def _die_changes(self) -> float:
        tries = (
            self.view.heroes[seat].level / POWER_DIE if power.roll else 1
            for seat in self._living
            for power in self._powers(seat)
            if _has(power.effects, DieChange)
        )
        return min(len(self._effects(DieChange)) + sum(tries), 4)

    def _powers(self, seat: Seat) -> Iterator[Power]:
        return (power for _card, power in self.view.powers(seat).values())


def best_card(view: View, seat: Seat) -> CardId | None:
    """The one card that a hero should keep for the Boss, if any would help."""
    ranked = sorted(_held(view, seat), key=lambda card: -boss_swing(view.box, card))
    return ranked[0] if ranked and boss_swing(view.box, ranked[0]) > 0 else None


def _held(view: View, seat: Seat) -> tuple[CardId, ...]:
    return view.heroes[seat].hand + view.heroes[seat].carried


def _has(effects: tuple[Effect, ...], kind: type[Effect]) -> bool:
    return any(isinstance(effect, kind) for effect in effects)
