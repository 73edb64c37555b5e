"""A fight: who is in it, both sums, and the odds."""

import math
from functools import cache

from pygame import FRect, Vector2

from game.rules.core import events as ev
from game.rules.core.data import CardId
from game.rules.fight.tally import Sum
from game.text.language import _
from game.ui import widgets
from game.ui.paint import shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, bounce, phase, slow_down, smooth
from game.ui.paint.shapes import oval, path
from game.ui.paint.theme import (
    GOLD,
    HERO_BLUE,
    INK,
    MONSTER_RED,
    SHOUT,
    WHITE,
    mix,
)
from game.ui.play.playback.beats import BLOW_LANDS, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import briefing, sums
from game.ui.play.world.fight.briefing import Briefing
from game.ui.play.world.fight.gauge import Gauge
from game.ui.play.world.frame import Piece
from game.ui.play.world.layout import Layout

_SLIDE = 0.35
_PLACE = 130
"""The height of a room's name and three lines of its rules."""


class FightView:
    """The fight on screen. It keeps the sums as at the result, since rewards and wounds change them straight after."""

    def __init__(self) -> None:
        self.shown: Snapshot | None = None
        self._won: bool | None = None
        self._gauge = Gauge()
        self._age = 0.0
        self._stands: dict[Piece, Vector2] = {}
        self._rows: tuple[Snapshot | None, list[sums.Row], list[sums.Row]] = None, [], []
        self._briefings: list[Briefing] = []
        self._last_played = ""
        self._removers: dict[CardId, str] = {}
        """For each monster that is out of the fight, who did it and with what."""

    @property
    def gloom(self) -> float:
        """The opacity of the veil over the scenery."""
        return 0.9 * phase(self._age, 0, 0.2)

    def pose(self, beat: Beat | None) -> object:
        """All that changes within a beat; or None while dice tumble, blows land or winners hop."""
        if self._won or (beat and isinstance(beat.event, ev.DiceRolled | ev.DieChanged | ev.FightSettled)):
            return None
        return self.shown, min(self._age, _SLIDE), self._gauge.reading

    def locate(self, piece: Piece) -> Vector2 | None:
        return self._stands.get(piece)

    def briefing(self, now: Snapshot) -> Briefing:
        """The briefing for a position. Two are kept: the one at the result, and the present one."""
        if not any(it.now is now for it in self._briefings):
            self._briefings = [*(it for it in self._briefings if it.now is self.shown), Briefing(now)]
        return next(it for it in self._briefings if it.now is now)

    def note(self, beat: Beat) -> None:
        names, words = beat.after.names, _("{hero} used {card}.")
        match beat.event:
            case ev.FightBegan():
                self._removers = {}
                self.shown, self._won, self._age = None, None, 0  # A duel may have ended within the same frame.
            case ev.CardPlayed(seat, card):
                self._last_played = words.format(hero=names.hero(seat), card=names.card(card))
            case ev.PowerUsed(seat, power=power):
                self._last_played = words.format(hero=names.hero(seat), card=names.power(power))
            case ev.MonsterRemoved(monster):
                self._removers[monster] = self._last_played

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        battle, event = now.view.battle, beat.event if beat else None
        rolling = beat is not None and isinstance(event, ev.DiceRolled | ev.DieChanged)
        if battle is None or (battle.stage == "lost" and not battle.chases and not _still_running(event)):
            self.shown, self._won, self._age = None, None, 0
            return
        if self.shown is None and beat and not isinstance(event, ev.FightBegan) and battle.stage == "lost":
            return
        if isinstance(event, ev.FightSettled):
            self.shown, self._won = beat.after if beat else now, event.won
        elif self._won is None:
            self.shown = beat.after if beat and rolling else now
            self._won = False if battle.stage == "lost" else None
        self._age += seconds
        if self.shown:
            self._gauge.update(seconds, (now if rolling else self.shown).view.tally(), now.view.rules.has_fight_dice)

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        now: Snapshot,
        beat: Beat | None,
        clock: float,
        headed: bool,
        foe: CardId | None,
    ) -> list[FRect]:
        """Draw the fight, and return its panels of stakes and rules. Unless `headed`, the top middle stays free."""
        shown, stage = self.shown, layout.stage
        assert shown is not None
        tally, slide = shown.view.tally(), 260 * (1 - slow_down(phase(self._age, 0, _SLIDE)))
        if self._rows[0] is not shown:
            self._rows = shown, *sums.rows(shown, self.briefing(shown).causes, self._removers)
        reach = min(stage.width / 2, 680)
        top = min(stage.centery - 184, stage.bottom - 550)
        left = FRect((stage.centerx - reach - slide, top), sums.SIZE)
        size = round(min(150, top - stage.y - (50 if layout.peril else 32)))
        right = left.move_to(right=stage.centerx + reach + slide)
        _spotlight(canvas, left, size, HERO_BLUE)
        _spotlight(canvas, right, size, MONSTER_RED)
        blow = beat.progress if beat and isinstance(beat.event, ev.FightSettled) else 1
        charge = _charge(blow) * (right.x - left.x - 130)
        self._stands = {}
        self._monsters(canvas, shown, right.move(0 if self._won else -charge, 0), size, clock, blow)
        self._heroes(canvas, shown, left.move(charge if self._won else 0, 0), size, clock, blow)
        ours, theirs = tally.heroes, tally.monsters
        sums.draw(canvas, left, _("Heroes"), HERO_BLUE, ours, self._rows[1], _throw(shown, beat, ours, 0))
        their_dice = _throw(shown, beat, theirs, len(ours.rollers))
        sums.draw(canvas, right, _("Monsters"), MONSTER_RED, theirs, self._rows[2], their_dice)
        if not tally.unopposed:
            sums.mark_ties(canvas, left if tally.wins_ties else right)

        told = now if beat and not beat.revealed and now.view.battle and self._won is None else shown
        dicey = shown.view.rules.has_fight_dice
        self._gauge.draw(canvas, (stage.centerx, top + 128), told.forecast, dicey, self._won, blow)
        panels, middle = [], FRect(stage.centerx - briefing.WIDTH / 2, stage.y + 6, briefing.WIDTH, 0)
        if headed and (place := self.briefing(shown).place):
            panels.append(briefing.draw_place(canvas, middle.move_to(height=max(_PLACE, top - middle.y + 2)), place))
        elif headed and self._won is None:
            canvas.text(_("VS"), (stage.centerx, top - size * 0.62), GOLD, SHOUT, "center")
        if self._won is not False:
            lines = self.briefing(told).stakes
        else:
            lines = self.briefing(now).flight(foe) if now.view.battle else []
        if lines:
            panels.append(
                briefing.draw_lines(canvas, middle.move_to(y=top + 262, height=stage.bottom - top - 292), lines)
            )
        return panels

    def _heroes(self, canvas: Canvas, shown: Snapshot, panel: FRect, size: float, clock: float, blow: float) -> None:
        assert shown.view.battle is not None
        seats, after = shown.view.battle.heroes, phase(blow, BLOW_LANDS, 0.7)
        size = size if len(seats) < 4 else min(size, 96)
        hop = abs(math.sin(clock * 7)) * 14 if self._won and blow == 1 else 0
        reel = 28 * arch(after) if self._won is False else 0
        for index, seat in reversed(list(enumerate(seats))):
            feet = Vector2(panel.centerx - _along(index, len(seats)), panel.y - 34 - hop)
            self._stands[seat] = feet - (0, size / 2)
            standees.draw(canvas, shown.hero_art(seat), shown.palette[seat], feet, size, kit=shown.kit(seat), tilt=reel)

    def _monsters(self, canvas: Canvas, shown: Snapshot, panel: FRect, size: float, clock: float, blow: float) -> None:
        assert shown.view.battle is not None
        foes = [shown.view.monster(foe) for foe in shown.view.battle.foes]
        felled = bounce(phase(blow, BLOW_LANDS, 0.7)) if self._won else 0
        for index, foe in reversed(list(enumerate(foes))):
            tall = size if len(foes) < 4 or foe.boss else min(size, 96)
            feet = Vector2(panel.centerx + _along(index, len(foes)), panel.y - 36)
            feet -= Vector2(50, 14) * felled if felled else Vector2(0, 3 * math.sin(clock * 3 + index))
            self._stands[foe.card] = feet - (0, tall / 2)
            standees.draw(canvas, shown.monster_art(foe.card), shown.base_colour(foe), feet, tall, tilt=-85 * felled)
        for foe in foes:
            if (foe.boss or foe.hunter) and self._won is None:
                label, icon = (_("Boss"), "crown") if foe.boss else (_("Hunter"), "hunter")
                widgets.pill(canvas, label, (self._stands[foe.card].x, panel.y - 22), GOLD, icon=f"icons/{icon}")
                break


def _still_running(event: ev.Event | None) -> bool:
    return isinstance(event, ev.FleeRolled | ev.FightSettled)


def _charge(blow: float) -> float:
    """How far across the winners are: they rush in, and stroll back."""
    return phase(blow, 0, BLOW_LANDS) ** 2 - smooth(phase(blow, BLOW_LANDS + 0.08, 0.8))


def _throw(shown: Snapshot, beat: Beat | None, side: Sum, first: int) -> sums.Throw | None:
    """One side's dice, if the rules have any. `first` is the place of this side's first die among all."""
    if not shown.view.rules.has_fight_dice:
        return None
    colours = [MONSTER_RED if seat is None else shown.colour(seat) for seat in side.rollers]
    if beat and isinstance(event := beat.event, ev.DiceRolled | ev.DieChanged):
        changed = event.index - first if isinstance(event, ev.DieChanged) else None
        return sums.Throw(colours, lambda die: changed in (None, die), beat.progress)
    return sums.Throw(colours, lambda die: False, 1)


def _along(index: int, count: int) -> float:
    return (index - (count - 1) / 2) * min(170, 290 / max(1, count - 1))


def _spotlight(canvas: Canvas, panel: FRect, size: float, colour: str) -> None:
    canvas.shape(_rays(colour, size + 50), (panel.width, size + 50), (panel.centerx, panel.y + 16), "midbottom")


@cache
def _rays(colour: str, height: float) -> str:
    dome = path(oval(200, 200, 196, 190), mix(colour, INK, 0.35), mix(colour, WHITE, 0.3), 4)
    rays = path(shapes.rays(200, 200, 186, 18), WHITE, width=0, opacity=0.08)
    return f'<g transform="scale(1 {height / 200})">{dome}{rays}</g>'
