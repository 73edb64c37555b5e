"""What a party has put forward for one roll, and what each could still add."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from random import Random

from game.rules.core.actions import Action, AskHelp, Join, Offer
from game.rules.core.data import CardId, Seat
from game.rules.fight import help
from game.rules.fight.help import Rallying
from game.rules.fight.prospects import Doubt
from game.rules.fight.stand import Stand
from game.rules.game import Game
from game.table.band.offerings import Offering, Pledge, offerings
from game.table.band.rehearsal import Rehearsal, rehearse
from game.table.questions.seat_snapshot import SeatSnapshot, Standing
from game.table.sitting import Sitting
from game.text.play.forecasts import doubt_text

Pledges = tuple[Pledge, ...]


class Planner:
    """Makes the plans for one position, each only once."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.guess = sitting.game.view(None).redeal(Random(0))
        self._number = sitting.decisions
        self._plans: dict[Pledges, PartyPlan] = {}

    def plan(self, pledges: Sequence[Pledge] = ()) -> "PartyPlan":
        """The plan in which the people put these forward."""
        if (key := tuple(pledges)) not in self._plans:
            self._plans[key] = PartyPlan(self, key)
        return self._plans[key]

    def reword(self) -> None:
        for plan in self._plans.values():
            plan.reword()

    def bot_choice(self, game: Game, seat: Seat, count: int) -> Action | None:
        decider = self.sitting.seating[seat]
        asking = self.sitting.asking(game, seat)._replace(number=self._number + count)
        return None if decider.is_person else decider.action(asking)

    def owned(self, seat: Seat) -> tuple[CardId, ...]:
        hero = self.guess.world.heroes[seat]
        return hero.hand + hero.carried + hero.roles

    @cached_property
    def _able(self) -> Sequence[Seat]:
        game, world = self.guess, self.guess.world
        if isinstance(game.step, Rallying):
            return game.waiting
        may_ask = isinstance(game.step, Stand) and game.why_not(game.waiting[0], AskHelp(Offer())) is None
        return help.candidates(world, world.battle) if may_ask else ()

    @cached_property
    def helpers(self) -> list[Seat]:
        """The people who could still join the fight."""
        return [seat for seat in self._able if seat in self.sitting.people]

    @cached_property
    def bot_to_ask(self) -> Pledge | None:
        """The joining of the bot who would be most help. One that would not offer still comes when a person asks."""
        people = self.sitting.people
        bots = [Pledge(seat, Join()) for seat in self._able if seat not in people]
        if not bots or self.guess.world.battle.fighter not in people:
            return None
        return bots[0] if len(bots) == 1 else max(bots, key=lambda it: self.plan([it]).standing.merit)


class PartyPlan:
    """The people's pledges with the bots' own.

    Bots choose as if no person would play a card, and then add to what people do. So a card never lowers the odds by
    making a bot keep its own.
    """

    def __init__(self, planner: Planner, pledges: Pledges) -> None:
        self.pledges = pledges
        self._planner = planner
        self._snapshots: dict[Seat, SeatSnapshot] = {}
        self._offerings: dict[Seat, dict[Hashable, Offering]] = {}

    @cached_property
    def rehearsal(self) -> Rehearsal:
        planner, help_alone = self._planner, tuple(it for it in self.pledges if it.action == Join())
        bots: list[Pledge] = []
        if help_alone != self.pledges:
            spent = planner.plan(help_alone).rehearsal.pledges
            bots = [it for it in spent if it.seat not in planner.sitting.people and it not in help_alone]
        return rehearse(planner.guess, [*bots, *self.pledges], planner.bot_choice)

    @cached_property
    def now(self) -> SeatSnapshot:
        """The fight as planned."""
        game = self.rehearsal.planned
        return SeatSnapshot(game, self._planner.sitting.players, game.world.battle.fighter, False, ())

    @cached_property
    def standing(self) -> Standing:
        """How the plan stands. It is in doubt if a threat will strike whose result cannot be told."""
        rehearsal, standing = self.rehearsal, self.now.standing()
        if rehearsal.threat and not (rehearsal.concludes or rehearsal.positions):
            return standing._replace(doubt=doubt_text(Doubt("threat", rehearsal.threat), self.now.names))
        return standing

    def reword(self) -> None:
        self._offerings = {}
        vars(self).pop("standing", None)

    def snapshot(self, seat: Seat) -> SeatSnapshot | None:
        """The position in which this hero could add to the plan, if there is one."""
        if seat not in self._snapshots and (game := self.rehearsal.positions.get(seat)):
            self._snapshots[seat] = SeatSnapshot(game, self._planner.sitting.players, seat, True, (seat,))
        return self._snapshots.get(seat)

    def offerings(self, seat: Seat) -> dict[Hashable, Offering]:
        if seat not in self._offerings:
            now = self.snapshot(seat)
            self._offerings[seat] = offerings(now, self._planner.owned(seat)) if now else {}
        return self._offerings[seat]

    def of(self, seat: Seat, key: Hashable) -> list[Pledge]:
        return [it for it in self.pledges if it.seat == seat and it.key == key]

    def without(self, unwanted: Sequence[Pledge]) -> "PartyPlan":
        return self._planner.plan([it for it in self.pledges if it not in unwanted])

    def adding(self, pledge: Pledge) -> "PartyPlan":
        """This plan and one more pledge. There is only one helper, so a new one takes the place of the old."""
        kept = [it for it in self.pledges if not it.action == pledge.action == Join()]
        return self._planner.plan([*kept, pledge])

    def kept_to(self) -> "PartyPlan":
        """This plan less what could no longer be played, or would not be needed."""
        rehearsal = self.rehearsal
        unplayed = [it for it in self.pledges if it not in rehearsal.pledges]
        return self.without(unplayed) if rehearsal.positions else self

    def all_in(self) -> "PartyPlan":
        """The best that the party could do: with its best helper or with none, and all that is sure to help."""
        planner = self._planner
        joinings = [*(Pledge(seat, Join()) for seat in planner.helpers), *filter(None, [planner.bot_to_ask])]
        helped = sorted(map(self.adding, joinings), key=lambda it: it.standing.merit)[-1:]
        return max((it for plan in (self, *helped) for it in plan._at_its_best()), key=lambda it: it.standing.merit)

    def _at_its_best(self) -> Iterator["PartyPlan"]:
        """This plan with every useful card and power, and with only the best: one may spoil another."""
        pledges, useful = list(self.pledges), list[Offering]()
        for seat in self._planner.sitting.people:
            useful += (own := [it for it in self.offerings(seat).values() if it.gain > 0])
            wanted = {it.card for it in own}
            for it in own:
                spare = [way for way in it.ways if way.action == it.ways[0].action and way.payment not in wanted]
                pledges += spare[: it.times]
        yield self._planner.plan(pledges)
        if useful:
            yield self.adding(max(useful, key=lambda it: it.gain).ways[0])
