"""A fight on the screen: the figures, the totals, the odds, the dice and the chips."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core import events as ev
from game.rules.core.actions import Fight
from game.rules.core.data import CardId
from game.rules.fight.tally import Tally
from game.rules.quest.events import ThreatPlayed
from game.text.language import pgettext
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint.theme import WHITE
from game.ui.play.playback.beats import BOSS_FALLS, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import chips, factors, throw
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.briefing import briefing_for
from game.ui.play.world.fight.figures import Fighters
from game.ui.play.world.fight.odds_bar import OddsBar
from game.ui.play.world.frame import Frame, Piece

SUMS, DICE = "sums", "dice"
"""The keys of the spots that open the sums, and that roll."""
_BUTTONS = 340
"""The room that is left for the buttons under the monsters' chips."""


def foe_key(monster: CardId) -> tuple[str, CardId]:
    return "foe", monster


class FightPresses(NamedTuple):
    sums: Callable[[], None]
    foes: Callable[[], None]
    roll: Callable[[], None]


class FightView:
    """The fight on screen. It keeps the sums as at the result, since rewards and wounds change them straight after."""

    def __init__(self) -> None:
        self.shown: Snapshot | None = None
        self.in_view = False
        """Whether the camera is in the fight, and not over the board."""
        self.chips = [FRect(), FRect()]
        """What each side's chips cover."""
        self.spare_words = chips.MOST_WORDS
        """How many words the rest of the screen leaves for the chips."""
        self._chosen: tuple[object, list[list[chips.Chip]]] = None, []
        self._clear()

    def _clear(self) -> None:
        self.shown = None
        self._won: bool | None = None
        self._foretold: Tally | None = None
        """The forecast that counted a threat, from when the threat is played until it has done its work."""
        self._bar, self._figures = OddsBar(), Fighters()

    def locate(self, piece: Piece) -> Vector2 | None:
        return Vector2(area.center) if (area := self._figures.areas.get(piece)) else None

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.FightBegan):
            self._clear()  # A duel may have ended within the same frame.
        elif isinstance(beat.event, ThreatPlayed):
            self._foretold = beat.before.forecast if beat.before.view.battle else None
        elif isinstance(beat.event, ev.DiceRolled | ev.FightSettled | ev.CardPlayed | ev.PowerUsed):
            self._foretold = None

    def update(self, seconds: float, now: Snapshot, beat: Beat | None, calm: bool) -> None:
        battle, event = now.view.battle, beat.event if beat else None
        rolling = beat is not None and isinstance(event, ev.DiceRolled | ev.DieChanged)
        if battle is None or (battle.stage == "lost" and not battle.chases and not _still_running(event)):
            if self.shown:
                self._clear()
            return
        if self.shown is None and beat and not isinstance(event, ev.FightBegan) and battle.stage == "lost":
            return
        if isinstance(event, ev.FightSettled):
            self.shown, self._won = beat.after if beat else now, event.won
        elif self._won is None:
            self.shown = beat.after if beat and rolling else now
            self._won = False if battle.stage == "lost" else None
        if beat is None or (self._foretold and beat.revealed and self._foretold.odds == now.forecast.odds):
            self._foretold = None
        if shown := self.shown:
            ours, theirs = throw.dice_of(shown, beat)
            totals = throw.total(shown.sums.heroes, ours), throw.total(shown.sums.monsters, theirs)
            self._bar.update(seconds, self._forecast(now, beat), shown.view.rules.has_fight_dice, totals)
            self._figures.update(seconds, shown, cut=calm or beat is None)

    def pose(self, beat: Beat | None) -> object:
        """All that `draw` depends on besides the frame and the clock, or None while figures fly."""
        lively = self._won or (beat is not None and isinstance(beat.event, ev.FightSettled))
        return None if lively else (self._figures.pose, self._won, self.spare_words)

    def pose_of_odds(self, frame: Frame) -> object:
        return self.shown and (self._bar.pose, frame.instant)

    def _told(self, now: Snapshot, beat: Beat | None) -> Snapshot:
        """The position whose odds and stakes are shown. While dice are in the air, it is the one before them."""
        assert self.shown is not None
        return now if beat and not beat.revealed and now.view.battle and self._won is None else self.shown

    def _forecast(self, now: Snapshot, beat: Beat | None) -> Tally:
        return self._foretold or self._told(now, beat).forecast

    def draw(self, frame: Frame, arena: Arena, foe: CardId | None, presses: FightPresses) -> None:
        """Draw the fight. `foe` is the monster that is in question, if any."""
        canvas, focus, beat, shown = frame.canvas, frame.focus, frame.beat, self.shown
        assert shown is not None and shown.view.battle is not None
        self._figures.draw(canvas, arena, shown, beat, frame.clock, self._won)
        if beat and beat.cue is BOSS_FALLS:
            return
        foes = shown.view.battle.foes
        for monster in reversed(foes) if not self._won else ():
            focus.add(
                Spot(
                    foe_key(monster), self._figures.areas[monster], presses.foes, "monsters", pgettext("button", "Look")
                )
            )
        heading = []
        if foes and not self._won:
            named = foe if foe in foes else max(foes, key=lambda it: shown.view.monster(it).boss)
            name, under, line = shown.names.monster(named), self._figures.areas[named].centerx, arena.name_line
            if frame.layout.has_a_band:  # The band's own words lie under the monster.
                heading = [chips.Chip(shown.monster_art(named), name, "danger")]
            else:
                widgets.name_plate(canvas, name, (under, line.centery), (line.left, line.right))
        self._draw_chips(frame, foe, heading, presses)

    def draw_odds(self, frame: Frame, arena: Arena, presses: FightPresses) -> None:
        """Draw the dice and the bar, which move while all else stands still."""
        canvas, _layout, focus, now, beat = frame[:5]
        if (shown := self.shown) is None or not self.in_view or (beat and beat.cue is BOSS_FALLS):
            return
        dicey = shown.view.rules.has_fight_dice
        for index, held in enumerate(throw.draw(canvas, arena, throw.dice_of(shown, beat)) if dicey else ()):
            if Fight() in now.legal and focus.add(
                Spot((DICE, index), held, presses.roll, None, pgettext("button", "Roll!"))
            ):
                canvas.panel(held.inflate(12, 12), "none", 16, WHITE)
        struck = not (beat and isinstance(beat.event, ev.FightSettled) and not beat.revealed)
        parts = self._bar.draw(canvas, arena.bar, self._forecast(now, beat), dicey, self._won if struck else None)
        if focus.add(Spot(SUMS, bar := parts[0].unionall(parts), presses.sums, "monsters", pgettext("button", "Sums"))):
            canvas.panel(bar.inflate(14, 14), "none", 76, WHITE)

    def rehearse(self, frame: Frame) -> Iterator[object]:
        """Draw a position's fight at rest, in steps, for the pictures and the briefing that this makes."""
        arena, presses = Arena(frame.layout.stage), FightPresses(*[lambda: None] * len(FightPresses._fields))
        self.update(0, frame.now, None, calm=True)
        if self.shown:
            self.in_view = True
            self.draw_odds(frame, arena, presses)
            yield None
            if self._won is None:
                yield briefing_for(self.shown).brief_stakes
            self.draw(frame, arena, None, presses)

    def _draw_chips(self, frame: Frame, foe: CardId | None, heading: list[chips.Chip], presses: FightPresses) -> None:
        shown, now, layout = self.shown, frame.now, frame.layout
        assert shown is not None
        if self._won is False:
            flight = briefing_for(now).flight(foe) if now.view.battle else []
            sides = [factors.of_stakes([line for line in flight if line.rank <= 1]), heading]
        else:
            ours, theirs = briefing_for(shown).factors
            gains, losses = briefing_for(self._told(now, frame.beat)).brief_stakes
            sides = [ours + gains, heading + theirs + losses]
        side = layout.side.move_to(height=layout.side.height - _BUTTONS * (not layout.has_a_band))
        wanted = sides, (layout.aside, side), self.spare_words, chips.are_packed(frame.canvas)
        if self._chosen[0] != wanted:
            self._chosen = wanted, chips.choose(*wanted)
        for index, (column, chosen) in enumerate(zip(wanted[1], self._chosen[1], strict=True)):
            self.chips[index] = chips.draw(frame.canvas, frame.focus, column, bool(index), chosen)
            if chosen:
                frame.focus.add(Spot((SUMS, index), self.chips[index], presses.sums, None, pgettext("button", "Sums")))


def _still_running(event: ev.Event | None) -> bool:
    return isinstance(event, ev.FleeRolled | ev.FightSettled)
