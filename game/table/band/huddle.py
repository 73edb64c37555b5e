"""Co-op's band: allies put cards forward and take them back, and nothing is spent until the fighter rolls."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from game.bots.quest.reckoning import best_card
from game.rules.cardplay.powers import Paying
from game.rules.core.actions import Action, AskHelp, Fight, Join, Pass, Target
from game.rules.core.data import Seat
from game.rules.fight.stand import DiceLie
from game.rules.game import Decision, Game
from game.table.band.band import BUTTON, Band, BandTile, Panel, PanelButton, Reply, held_up_by
from game.table.band.offerings import Pledge, key_of
from game.table.band.plan import PartyPlan, Planner
from game.table.band.plan_tiles import PlanTiles
from game.table.band.rehearsal import PLANNED_STEPS, Cued, odds_of
from game.table.deciders.auto_answers import dice_to_change
from game.table.questions.main_answers import answer_for
from game.table.sitting import Sitting
from game.text.language import _, pgettext
from game.text.play.decisions import is_duel
from game.text.play.stakes import coming_threat_text

_NO_WORRY, _SEEN_BY_ALL = 0.75, 0.5
"""The odds from which allies are not waited for unless they speak up: by a bot, and by a person, who sees their cards.

In the Last Stand they are at any odds.
"""
_WORTH_A_WAIT = 0.15
"""The least gain in the odds for which a person's roll waits for an ally, except against the Boss."""


def is_called_for(sitting: Sitting) -> bool:
    game = sitting.game
    allied = game.world.rules.cooperative and bool(sitting.people) and sitting.seating.improvised
    return allied and isinstance(game.step, PLANNED_STEPS)


def _kept_for_the_boss(tile: BandTile) -> BandTile:
    about = " ".join([_("Your best card for the Boss."), tile.about])
    return replace(tile, for_the_boss=True, is_dear=True, about=about)


class Huddle(Band):
    holds_the_table = True

    def __init__(self, sitting: Sitting, earlier: "Huddle | None" = None) -> None:
        """What was put forward in an `earlier` huddle, before something unforeseen happened, still is."""
        super().__init__(sitting)
        world = sitting.game.world
        self._planner = Planner(sitting)
        self._fighter, self._rolled = world.battle.fighter, isinstance(sitting.game.step, DiceLie)
        self._opened_at = sitting.decisions
        self._plan = self._planner.plan(earlier.left_over if earlier else ()).kept_to()
        self._seats = [seat for seat in sitting.people if world.heroes[seat].alive]
        self._tiles = {seat: PlanTiles(self._planner, seat) for seat in self._seats}
        self._bots: list[Seat] = []
        self._ready: set[Seat] = set()
        self._script: list[Cued] | None = None
        """What is left to carry out, once it is agreed."""
        self._carried_out: list[Decision] = []
        self._panels: tuple[Panel, ...] | None = None
        self._butted_in = {seat for seat in sitting.interrupts if seat in self._seats and not self._rolled}
        self.touched = set(self._butted_in)
        if earlier and earlier._question == self._question:  # Someone has only changed gear, so every word stands.
            self._ready, self._butted_in, self.touched = earlier._ready, earlier._butted_in, earlier.touched
        self.is_shown = self._is_worth_asking()
        """Whether any person has a say. If not, it carries itself out."""
        if self.is_shown:
            self._panels = self.panels  # The first tiles are those of the plan as it opens.
        else:
            self._script = list(self._plan.rehearsal.script)

    def _is_worth_asking(self) -> bool:
        if self._rolled:
            return self._could_turn_the_dice()
        opposed = bool(self.sitting.game.world.battle.foes)
        return opposed and not self._is_a_walkover and (self._fighter in self._seats or bool(self._unready))

    @property
    def _is_a_walkover(self) -> bool:
        """Whether the fight is won for certain, and no person has anything to put forward. Never the Boss's."""
        plan, battle = self._plan, self.sitting.game.world.battle
        sure = plan.now.sums.odds == 1 and plan.rehearsal.concludes and not battle.boss
        return sure and not self.touched and not any(own.tiles(plan) for own in self._tiles.values())

    def _could_turn_the_dice(self) -> bool:
        """Whether the fight is lost as the dice lie, by no more than the whole party could mend."""
        sums = self._plan.now.sums
        if sums.odds == 1 or (needed := dice_to_change(sums)) is None:
            return False
        means = sum(it.times for seat in self._seats for it in self._plan.offerings(seat).values() if it.is_useful)
        return 0 < means >= needed - len(self._plan.rehearsal.pledges)

    # Who is waited for

    @property
    def _unready(self) -> list[Seat]:
        return [seat for seat in self._seats if seat != self._fighter and not self._is_ready(seat)]

    def _is_ready(self, seat: Seat) -> bool:
        plan, led_by_a_person = self._plan, self._fighter in self._seats
        if seat in self._ready or (led_by_a_person and any(it.seat == seat for it in plan.pledges)):
            return True
        if seat in (self._butted_in if led_by_a_person else self.touched):
            return False  # A bot cannot be told to wait, so for its roll a moved cursor says so.
        could_add, odds = self._tiles[seat].could_add(plan), plan.now.sums.odds
        last_stand = is_duel(plan.now.view) or bool(plan.now.view.battle and plan.now.view.battle.boss)
        content = odds >= (1 if last_stand else _SEEN_BY_ALL if led_by_a_person else _NO_WORRY)
        if not could_add or self._is_hopeless:
            return True
        if led_by_a_person:
            return content or not self._could_make_a_difference(seat)
        return content and not self._tiles[seat].could_help(plan)

    def _could_make_a_difference(self, seat: Seat) -> bool:
        """Whether an ally could do much alone or, where nobody could, the party together."""
        plan, battle = self._plan, self._plan.now.view.battle
        if (battle and battle.boss) or self._tiles[seat].best_gain(plan) >= _WORTH_A_WAIT:
            return True
        if self._rolled or any(own.best_gain(plan) >= _WORTH_A_WAIT for own in self._tiles.values()):
            return False
        return self._all_in.now.sums.odds >= _SEEN_BY_ALL

    @property
    def _is_hopeless(self) -> bool:
        """Whether all that the party has would leave the odds at nothing, and no card could change the fight."""
        if self._rolled or self._plan.now.sums.odds or self._all_in.now.sums.odds:
            return False
        return not any(
            it.is_useful and it.gain <= 0 for seat in self._seats for it in self._plan.offerings(seat).values()
        )

    @property
    def _all_in(self) -> PartyPlan:
        return self._planner.plan().all_in()

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return tuple(self._unready or [seat for seat in self._seats if seat == self._fighter])

    # What is shown

    @property
    def planned(self) -> Game | None:
        return self._plan.rehearsal.planned if self.is_shown else None

    @property
    def words(self) -> str:
        plan = self._plan
        if self._rolled:
            return _("Can anyone save it?") * (not plan.standing.good)
        if threat := plan.rehearsal.threat:
            return coming_threat_text(threat, plan.now.names)
        if not plan.now.sums.odds and (best := self._all_in.standing) != plan.standing:
            # Translators: the odds with every card and all the help that the party has.
            return _("All together: {odds}").format(odds=best.brief)
        boss = plan.now.view.battle and plan.now.view.battle.boss and plan.now.view.box.tuning.last_stand
        return _("One card each, then the roll") if boss else ""

    def reword(self) -> None:
        self._planner.reword()
        for tiles in self._tiles.values():
            tiles.reword(self._plan)
        self._panels = None

    @property
    def panels(self) -> tuple[Panel, ...]:
        if self._panels is None:
            spent = self._plan.rehearsal.pledges
            self._bots += {it.seat: 0 for it in spent if it.seat not in (*self._seats, *self._bots)}
            bots = (Panel(seat, PlanTiles(self._planner, seat).forward(self._plan)) for seat in self._bots)
            self._panels = (*filter(None, map(self._panel, self._seats)), *bots)
        return self._panels

    def _panel(self, seat: Seat) -> Panel | None:
        plan, own = self._plan, self._tiles[seat]
        tiles, more = own.tiles(plan), _("All cards") * (not own.shows_all)
        if is_duel(view := self._planner.guess.view(seat)):
            tiles = tuple(_kept_for_the_boss(it) if it.key == best_card(view, seat) else it for it in tiles)
        inviting = (it.key for it in tiles if not (it.refused or it.chosen or it.is_dear) and it.tone != "bad")
        best = next(inviting, BUTTON)
        if seat == self._fighter:
            helped = any(self._tiles[it].could_help(plan) for it in self._unready)
            saving = not (plan.standing.good or self._is_hopeless or helped)
            return Panel(seat, tiles, self._roll_button(), start=best if saving else BUTTON, more=more)
        if not (tiles or seat in self.touched):
            return None
        return Panel(
            seat, tiles, PanelButton(pgettext("button", "Ready"), lit=self._is_ready(seat)), start=best, more=more
        )

    def _roll_button(self) -> PanelButton:
        label, tip = self._what_it_sets_off()
        return PanelButton(label, leads=True, lit=not self._unready, tip=tip)

    def _what_it_sets_off(self) -> tuple[str, str]:
        rehearsal = self._plan.rehearsal
        if not rehearsal.concludes:
            tip = _("Nobody knows how this turns out. You choose again before the fight is settled.")
            return pgettext("button", "Try it!") if rehearsal.positions else pgettext("button", "Go on"), tip
        if self._rolled:
            return pgettext("button", "Save it!") if rehearsal.pledges else _("Let it stand"), ""
        now = self._plan.snapshot(self._fighter)
        answer = now and answer_for(self.sitting, now, Fight())
        return (answer.label, answer.tip) if answer else (pgettext("button", "Roll!"), "")

    # Presses

    def touch(self, seat: Seat) -> None:
        if seat not in self.touched:
            self.touched.add(seat)
            self._panels = None

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        if key == BUTTON:
            return self._say_ready(seat, own)
        then = self._tiles[seat].toggled(self._plan, key)
        if isinstance(then, str):
            return Reply(refusal=then)
        self._change(seat, then)
        return Reply()

    def _say_ready(self, seat: Seat, own: Sequence[Seat]) -> Reply:
        self._ready.update(own)
        self._panels = None
        if (unready := self._unready) and seat == self._fighter:
            return held_up_by(unready, self._plan.now.names)
        if not unready and (seat == self._fighter or self._fighter not in self._seats):
            self._script = list(self._plan.rehearsal.script)
        return Reply()

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:
        self._change(seat, self._tiles[seat].varied(self._plan, key, by))

    def aim(self, seat: Seat, key: Hashable, target: Target) -> None:
        self._tiles[seat].aim(self._plan, key, lambda way: getattr(way.action, "target", None) == target)

    def has_more_for(self, seat: Seat) -> bool:
        return seat in self._tiles and not self._tiles[seat].shows_all

    def show_more(self, seat: Seat) -> None:
        self._tiles[seat].shows_all = True
        self._change(seat, self._plan)

    def _change(self, seat: Seat, plan: PartyPlan) -> None:
        if plan.pledges != self._plan.pledges:
            self._ready.discard(seat)
        self._plan, self._panels = plan.kept_to(), None
        self.touched.add(seat)
        if self._script is not None:  # It was pressed in the same frame as the roll, so it goes in too.
            self._script = list(self._plan.rehearsal.script)

    def position(self, seat: Seat) -> Game | None:
        game = self._planner.guess
        return game if seat in game.waiting and not self._plan.pledges else self._plan.rehearsal.positions.get(seat)

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        if isinstance(action, Fight | Pass) or (isinstance(action, AskHelp) and not self._planner.bot_to_ask):
            return BUTTON
        own, self._panels = self._tiles[seat], None
        if action != Join():
            own.aim(self._plan, key_of(action), lambda way: way.action == action)
        return key_of(action) if any(tile.key == key_of(action) for tile in own.tiles(self._plan)) else None

    # Carrying it out

    @property
    def is_open(self) -> bool:
        return self.is_shown and self.sitting.decisions == self._opened_at and self.sitting.people == self._people

    @property
    def goes_on(self) -> bool:
        """Whether it is being talked over, or carried out as foreseen. It lasts through a question on the way."""
        if self._script is None:
            return self.is_open
        game = self.sitting.game
        if not self._script or game.world.state.battle is None or self.sitting.people != self._people:
            return False
        if not isinstance(game.step, PLANNED_STEPS):
            return True
        return self.due() is not None and odds_of(game) >= self._script[0].odds

    def due(self) -> Decision | None:
        game = self.sitting.game
        if not (self._script and isinstance(game.step, (*PLANNED_STEPS, Paying))):
            return None
        decision = self._script[0].decision
        return None if game.why_not(decision.seat, decision.action) else decision

    def note(self, decision: Decision) -> None:
        if self._script and self._script[0].decision == decision:
            self._carried_out.append(self._script.pop(0).decision)

    @property
    def left_over(self) -> list[Pledge]:
        """What people have put forward and is not yet spent, if the roll is still to come."""
        if self._script == [] and self._plan.rehearsal.concludes:
            return []
        return [it for it in self._plan.pledges if not all(step in self._carried_out for step in it.decisions)]
