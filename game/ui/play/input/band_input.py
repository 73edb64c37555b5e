"""What a press means in the band. Each device works its own heroes' panels, and no other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from pygame import Vector2

from game.bots import BOTS, USUAL_BOT
from game.rules.core.data import Seat
from game.table.band.band import BUTTON, HIDDEN, Band, Reply
from game.text.names import Names
from game.text.teaching.advice import advice_text
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE, Drag, Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.input.inspecting import Inspecting
from game.ui.play.input.navigation import LEAFING
from game.ui.play.overlays.band.cursors import MORE_TILES, Cursors, Nudge, Stop
from game.ui.play.overlays.band.panel_art import SETS_IT_OFF
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.play.playback.soundtrack import Soundtrack


@dataclass
class BandInput:
    commands: Commands
    inspecting: Inspecting
    owners: Owners
    focus: Focus
    table: TableView
    director: Director
    soundtrack: Soundtrack
    _queue: list[Seat] = field(default_factory=list, init=False)
    """Those who pressed to butt in on this fight while another had the screen, oldest first."""

    @property
    def _cursors(self) -> Cursors:
        return self.table.band.cursors

    def update(self) -> None:
        """Give each device its cursor in a new band. In the tour it starts on what the script wants."""
        self._call_the_next()
        band, sitting = self.director.bands.open, self.director.sitting
        is_new = band is not self._cursors.band
        if band:
            band.unveil(self.director.front if self.director.unveiled else None)
        self._cursors.follow(band, self.owners.parties)
        if is_new:
            self.table.band.dragged = None
        if band and is_new and (line := sitting.seating.line_due(sitting.game)) and band.panel(line.seat):
            self._cursors.put(sitting.people, Stop(line.seat, band.lead_to(line.seat, line.action) or BUTTON))

    def _call_the_next(self) -> None:
        """Give the screen to whoever was told "then you", as soon as it is free and they are asked."""
        director, band = self.director, self.table.shown_band
        if director.now.view.battle is None:
            self._queue.clear()
        if not (self._queue and band and director.asking and director.sitting.last_chance) or self.table.dialogs.top:
            return
        if (seat := next((it for it in self._queue if it in band.awaited), None)) is not None:
            self._queue.remove(seat)
            band.show_more(seat)
            self._note_change(seat)
            self._ask_to_look_away()

    def _ask_to_look_away(self) -> None:
        """Whoever stops the clock with a hidden hand has done so to look at it."""
        if self.director.sitting.secretive and self.director.now.view.heroes[self.director.front].hand:
            self.commands.in_private(lambda: None)

    def _wait_in_line(self, band: Band, own: list[Seat], verb: Verb) -> bool:
        """Handle a press while another has the screen: a pass, or a place in the queue."""
        sitting, asked = self.director.sitting, [seat for seat in own if seat in band.awaited]
        if verb is Verb.BACK:
            self._queue[:] = [seat for seat in self._queue if seat not in own]
            return self._back(band, own)
        if verb not in (Verb.CONFIRM, Verb.ACTIONS) or not (asked and sitting.last_chance):
            return False
        if (first := sitting.clock.claimed_by) is None:
            return False
        self._queue += [seat for seat in asked[:1] if seat not in self._queue]
        self.commands.not_yours(first, next_in_line=True)
        return True

    def handle(self, intent: Intent) -> bool:
        """Handle an intent. Returns whether it was for the band, and is for nothing else."""
        band = self.director.bands.open
        if band is None or band is not self.table.band.drawn:
            return False
        own = [seat for seat in self.owners.seats(intent.device) if band.panel(seat)]
        if self.table.shown_band is None or self.table.dialogs.top:
            return self.director.now.seat not in own and self._wait_in_line(band, own, intent.verb)
        used = self._with_the_mouse(band, own, intent) if intent.device == MOUSE else self._with_keys(band, own, intent)
        self.update()
        return used

    def _with_keys(self, band: Band, own: list[Seat], intent: Intent) -> bool:
        here, way = self._cursors.of(own), intent.vector or Vector2(LEAFING.get(intent.verb, 0), 0)
        match intent.verb:
            case Verb.ACTIONS:
                return any(map(self.show_more, ([here.seat] if here else []) + self.owners.seats(intent.device)))
            case _ if not own:
                return False
            case Verb.SHEET if self.director.now.view.battle:
                self.inspecting.sums()
            case Verb.HINT:
                self.hint()
            case Verb.BACK:
                return self._back(band, own)
            case verb if verb is SETS_IT_OFF and (leader := _leader(band, own)) is not None and not intent.repeated:
                self._press(band, own, Stop(leader, BUTTON))
            case Verb.NEXT_CARD | Verb.PREVIOUS_CARD if here and here.key == HIDDEN:
                self._press(band, own, here)
            case Verb.NEXT_CARD | Verb.PREVIOUS_CARD if here and self.director.sitting.secretive and not band.spreads:
                self.show_more(here.seat)
            case Verb.CONFIRM if here:
                self._press(band, own, here)
            case Verb.STEP if here and (row := _other_row(band, here, way.y)):
                self._cursors.put(own, row)
                self._cursors.read(row.seat)
                self._touch(band, row)
            case Verb.STEP if here and way.y:
                self._vary(band, here, round(way.y))
            case Verb.STEP | Verb.NEXT_CARD | Verb.PREVIOUS_CARD if here:
                self._touch(band, self._cursors.step(own, round(way.x)))
            case _:
                return intent.verb is Verb.CONFIRM
        return True

    def _with_the_mouse(self, band: Band, own: list[Seat], intent: Intent) -> bool:
        if intent.drag:
            return self._drag(own, intent.drag)
        if intent.verb is Verb.BACK:
            return self._back(band, own)
        spot = self.focus.under(intent.vector) if intent.vector is not None else None
        dragged, self.table.band.dragged = self.table.band.dragged, None
        if dragged and intent.verb is Verb.DROP and intent.vector is not None:
            self._drop(band, own, dragged[0], intent.vector)
            return True
        key = spot and spot.key
        if intent.verb not in (Verb.POINT, Verb.CONFIRM) or not isinstance(key, Stop | Nudge):
            self._cursors.stop_reading(own if intent.verb is Verb.POINT else ())
            return False
        self.focus.key = None
        if key.seat in own:
            self._point_at(band, own, key, clicked=intent.verb is Verb.CONFIRM)
        elif intent.verb is Verb.CONFIRM:
            self.commands.not_yours(key.seat)
        return True

    def _point_at(self, band: Band, own: list[Seat], key: Stop | Nudge, clicked: bool) -> None:
        if isinstance(key, Stop) and key.key != MORE_TILES:
            self._cursors.put(own, key)
            self._cursors.read(key.seat, math.inf)
            self._touch(band, key)
        if not clicked:
            return
        if isinstance(key, Stop):
            self.show_more(key.seat) if key.key == MORE_TILES else self._press(band, own, key)
        elif key.down and (here := self._cursors.of(own)):
            self._vary(band, here, key.down)
        elif beyond := self.table.band.beyond(band, key.seat, key.across):
            self._cursors.put(own, beyond)

    def _drag(self, own: list[Seat], drag: Drag) -> bool:
        spot, view = self.focus.under(drag.start), self.table.band
        stop = view.dragged[0] if view.dragged else spot and spot.key
        if isinstance(stop, Stop) and stop.seat in own and stop.key not in (BUTTON, MORE_TILES):
            view.dragged = stop, drag.at / self.table.zoom
            self._cursors.put(own, stop)
        return isinstance(stop, Stop)

    def _drop(self, band: Band, own: list[Seat], stop: Stop, at: Vector2) -> None:
        """Use a tile that is let go above the band, on whatever is there if it can be."""
        if target := self.table.band.target_at(at / self.table.zoom):
            band.aim(stop.seat, stop.key, target)
        if at.y < self.table.layout.hand.y * self.table.zoom:
            band.touch(stop.seat)
            self._press(band, own, stop)

    def _touch(self, band: Band, stop: Stop | None) -> None:
        if stop and stop.key != BUTTON:
            awaited, known = band.awaited, stop.seat in band.touched
            band.touch(stop.seat)
            if not known or band.awaited != awaited:
                self.director.reconsider()

    def _vary(self, band: Band, stop: Stop, by: int) -> None:
        panel = band.panel(stop.seat)
        if panel and any(tile.key == stop.key and tile.varies for tile in panel.tiles):
            band.vary(stop.seat, stop.key, by)
            band.touch(stop.seat)
            self.director.reconsider()
        self._cursors.read(stop.seat)

    def _back(self, band: Band, own: Sequence[Seat]) -> bool:
        """Press one's own button. One that sets everything off is only gone to, since Back alone never rolls."""
        here, live = self._cursors.of(own), [it for it in band.panels if it.seat in own and it.button]
        if self.director.unveiled and self.director.front in own:
            self.director.unveil(False)
        elif (leader := _leader(band, own)) is not None:
            self._cursors.put(own, Stop(leader, BUTTON))
        elif live:
            self._press(band, own, Stop(here.seat if here else live[0].seat, BUTTON))
        return bool(live)

    def show_more(self, seat: Seat) -> bool:
        """Show the rest of a hero's cards. Returns whether there was a band with more for whoever pressed."""
        band = self.table.shown_band
        if not (band and band.has_more_for(seat) and self.commands.may_act_for(seat)):
            return False
        band.show_more(seat)
        self._note_change(seat)
        return True

    def _press(self, band: Band, own: Sequence[Seat], stop: Stop) -> None:
        only_reads = (panel := band.panel(stop.seat)) and panel.reads_first
        self._carry_out(band.press(stop.seat, stop.key, own), stop.seat)
        self._cursors.read(stop.seat) if only_reads and stop.key != BUTTON else self._cursors.stop_reading(own)
        self._note_change(stop.seat)
        if stop.key == HIDDEN and self.director.sitting.clock.claimed_by == stop.seat and not self.table.dialogs.top:
            self._ask_to_look_away()

    def _carry_out(self, reply: Reply, seat: Seat) -> None:
        if reply.refusal:
            self.commands.refuse(reply.refusal)
        self.soundtrack.nudge(reply.nudged)
        with self.director.sitting.one_press():
            all(self.commands.act(decision.action, decision.seat) for decision in reply.decisions)
        if reply.request == "undo":
            self.commands.undo()
        elif reply.request == "look":
            self._look(seat)

    def _look(self, seat: Seat) -> None:
        """Open a hidden hand in its panel, once the others have looked away. Only one is open at a time."""
        director = self.director
        if director.unveiled and not self.commands.may_act_for(director.front):
            self.commands.not_yours(director.front, next_in_line=True)
        elif director.caught_up:
            director.bring_forward(seat)
            self.commands.in_private(lambda: None)

    def _note_change(self, seat: Seat) -> None:
        if self.director.sitting.clock.claimed_by == seat:
            self.director.bring_forward(seat)
        self.director.reconsider()

    def roll(self) -> None:
        """Press the button that rolls, as a click on the dice does."""
        band, own = self.director.bands.open, self.owners.seats(MOUSE)
        leader = next((it.seat for it in band.panels if it.button and it.button.leads), None) if band else None
        if band and leader in own:
            self._press(band, own, Stop(leader, BUTTON))
        elif leader is not None:
            self.commands.not_yours(leader)

    def hint(self) -> None:
        """Say what the usual bot would do for the hero under one's cursor, and put the cursor there."""
        band, own = (
            self.director.bands.open,
            [it for it in self.director.sitting.people if self.commands.may_act_for(it)],
        )
        if not (band and (here := self._cursors.of(own)) and (game := band.position(here.seat))):
            return
        seat, sitting = here.seat, self.director.sitting
        if sitting.secretive:
            self.show_more(seat)
            return
        view = game.view(seat)
        action = BOTS[USUAL_BOT]().choose(view, game.legal(seat), Random(0))
        self.table.messages.say(
            advice_text(seat, action, Names(view, [it.shown_name for it in sitting.players])), seconds=7
        )
        band.touch(seat)
        if (key := band.lead_to(seat, action)) is None:
            self.show_more(seat)
            key = band.lead_to(seat, action)
        self._cursors.put(own, Stop(seat, key or BUTTON))
        self.director.reconsider()


def _other_row(band: Band, here: Stop, down: float) -> Stop | None:
    """Down from a panel's button are its tiles, and up from a tile that has no arrows of its own is the button."""
    tiles = panel.tiles if (panel := band.panel(here.seat)) else ()
    if down > 0 and here.key == BUTTON and tiles:
        return Stop(here.seat, tiles[0].key)
    if down < 0 and any(tile.key == here.key and not tile.varies for tile in tiles):
        return Stop(here.seat, BUTTON)
    return None


def _leader(band: Band, own: Sequence[Seat]) -> Seat | None:
    """Which of these heroes has the button that sets everything off."""
    return next((it.seat for it in band.panels if it.seat in own and it.button and it.button.leads), None)
