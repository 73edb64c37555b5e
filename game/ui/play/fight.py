"""A fight: who is in it, both sums, and the odds."""

import math
from fractions import Fraction
from functools import cache

from pygame import FRect

from game.rules import events as ev
from game.rules.fight.tally import Tally
from game.table.manners import LAST_CHANCE_SECONDS
from game.text.decisions import offer_text
from game.text.language import _, ngettext, number, percent
from game.ui import widgets
from game.ui.paint import art, cards, shapes, standees
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.easing import catch_up, overshoot, phase, slow_down
from game.ui.paint.shapes import arc, oval, path, polygon
from game.ui.paint.theme import (
    BAD,
    CREAM,
    GOLD,
    GOOD,
    HERO_BLUE,
    INK,
    MONSTER_RED,
    MUTED,
    NAME,
    PANEL,
    RAISED,
    SHOUT,
    TOTAL,
    WHITE,
    Style,
    mix,
)
from game.ui.play import sums
from game.ui.play.layout import Layout
from game.ui.play.playback import DICE_LAND, Beat
from game.ui.play.situation import Situation

_GAUGE = 310
_SWEEP = 130
_VERDICT = Style(True, 60, outline=5)


class FightView:
    """It keeps the sums as they stood at the result, since rewards and wounds change them straight afterwards."""

    def __init__(self) -> None:
        self.shown: Situation | None = None
        self._won: bool | None = None
        self._needle = 0.0
        self._age = 0.0
        self._rows: tuple[Situation | None, list[sums.Row], list[sums.Row]] = None, [], []

    def update(self, seconds: float, now: Situation, beat: Beat | None) -> None:
        battle, event = now.view.battle, beat.event if beat else None
        rolling = beat is not None and isinstance(event, ev.DiceRolled | ev.DieChanged)
        if battle is None or (battle.stage == "lost" and not battle.chases and not _still_running(event)):
            self.shown, self._won, self._age = None, None, 0
            return
        if self.shown is None and beat and not isinstance(event, ev.FightBegan) and battle.stage == "lost":
            return
        if isinstance(event, ev.FightSettled):
            self.shown, self._won = now, event.won
        elif self._won is None:
            self.shown = beat.after if beat and rolling else now
            self._won = False if battle.stage == "lost" else None
        self._age += seconds
        if self.shown:
            odds = (now if rolling else self.shown).view.tally().odds
            self._needle += (float(odds) - self._needle) * catch_up(seconds)

    def draw(self, canvas: Canvas, layout: Layout, now: Situation, beat: Beat | None, clock: float) -> None:
        shown, stage = self.shown, layout.stage
        assert shown is not None
        canvas.veil(layout.table, 0.84 * phase(self._age, 0, 0.2))
        tally, slide = shown.view.tally(), 260 * (1 - slow_down(phase(self._age, 0, 0.35)))
        if self._rows[0] is not shown:
            self._rows = shown, sums.rows(tally.heroes, shown), sums.rows(tally.monsters, shown)
        reach = min(stage.width / 2, 680)
        top = min(stage.centery - 184, stage.bottom - 550)
        left = FRect((stage.centerx - reach - slide, top), sums.SIZE)
        size = round(min(150, top - stage.y - 32))
        right = left.move_to(right=stage.centerx + reach + slide)
        self._heroes(canvas, shown, left, size, clock)
        self._monsters(canvas, shown, right, size, clock)
        ours = len(tally.heroes.rollers)
        sums.draw(canvas, left, _("Heroes"), HERO_BLUE, tally.heroes, self._rows[1], lambda die: _landed(beat, die))
        theirs = tally.monsters
        sums.draw(
            canvas, right, _("Monsters"), MONSTER_RED, theirs, self._rows[2], lambda die: _landed(beat, ours + die)
        )

        told = now if beat and not beat.revealed and now.view.battle and self._won is None else shown
        canvas.text(_("VS"), (stage.centerx, left.y - size * 0.62), GOLD, SHOUT, "center")
        self._gauge(canvas, (stage.centerx, left.y + 140), told.view.tally(), beat)
        _stakes(canvas, FRect(stage.centerx - 174, left.y + 310, 348, 0), shown, tally)

    def _heroes(self, canvas: Canvas, shown: Situation, panel: FRect, size: float, clock: float) -> None:
        assert shown.view.battle is not None
        seats = shown.view.battle.heroes
        _spotlight(canvas, panel, size, HERO_BLUE)
        for index, seat in reversed(list(enumerate(seats))):
            x = panel.centerx - _along(index, len(seats))
            hop = abs(math.sin(clock * 7)) * 14 if self._won else 0
            standees.draw(canvas, shown.hero_art(seat), seat, (x, panel.y - 34 - hop), size if len(seats) < 4 else 96)

    def _monsters(self, canvas: Canvas, shown: Situation, panel: FRect, size: float, clock: float) -> None:
        assert shown.view.battle is not None
        foes = [shown.view.monster(foe) for foe in shown.view.battle.foes]
        _spotlight(canvas, panel, size, MONSTER_RED)
        for index, foe in reversed(list(enumerate(foes))):
            x = panel.centerx + _along(index, len(foes))
            picture = art.card_art(shown.view.monster_design(foe).id)
            if self._won:
                canvas.blit(art.cutout(picture, canvas.px(size * 0.9)), (x, panel.y - 56), tilt=-80)
                continue
            standees.draw(
                canvas,
                picture,
                foe.colour,
                (x, panel.y - 36 - 3 * math.sin(clock * 3 + index)),
                size if len(foes) < 4 or foe.boss else 96,
            )
            if foe.boss or foe.hunter:
                label, icon = (_("Boss"), "crown") if foe.boss else (_("Hunter"), "hunter")
                widgets.pill(canvas, label, (x, panel.y - 20), GOLD, icon=f"icons/{icon}")

    def _gauge(self, canvas: Canvas, at: tuple[float, float], tally: Tally, beat: Beat | None) -> None:
        canvas.shape(_dial(round(self._needle * 50) / 50), (_GAUGE, _GAUGE), at)
        x, y = at
        if self._won is not None:
            settling = beat is not None and isinstance(beat.event, ev.FightSettled)
            zoom = overshoot(phase(beat.progress, 0, 0.3)) if beat and settling else 1
            words = canvas.lettering(_("Won!") if self._won else _("Lost!"), _VERDICT, GOOD if self._won else BAD)
            canvas.blit(words, (x, y), zoom=zoom)
        elif tally.heroes.rolled is not None:
            winning = tally.odds == 1
            canvas.text(
                _("Winning") if winning else _("Losing"), at, GOOD if winning else BAD, Style(True, 42), "center"
            )
        else:
            canvas.text(percent(tally.odds), (x, y - 8), WHITE, TOTAL if tally.odds < 1 else Style(True, 62), "center")
            canvas.text(_("to win"), (x, y + 46), GOOD if tally.odds >= Fraction(1, 2) else BAD, NAME, "center")
        score = _("{ours} vs {theirs}").format(ours=number(tally.heroes.total), theirs=number(tally.monsters.total))
        canvas.text(score, (x, y + 104), CREAM, NAME, "center")


def _still_running(event: ev.Event | None) -> bool:
    return isinstance(event, ev.FleeRolled | ev.FightSettled)


def _landed(beat: Beat | None, die: int) -> float:
    if beat and (isinstance(beat.event, ev.DiceRolled) or getattr(beat.event, "index", None) == die):
        return phase(beat.progress, 0, DICE_LAND)
    return 1


def _along(index: int, count: int) -> float:
    return (index - (count - 1) / 2) * min(170, 290 / max(1, count - 1))


def _spotlight(canvas: Canvas, panel: FRect, size: float, colour: str) -> None:
    canvas.shape(_rays(colour, size + 50), (panel.width, size + 50), (panel.centerx, panel.y + 16), "midbottom")


@cache
def _rays(colour: str, height: float) -> str:
    dome = path(oval(200, 200, 196, 190), mix(colour, INK, 0.35), mix(colour, WHITE, 0.3), 4)
    rays = path(shapes.rays(200, 200, 186, 18), WHITE, width=0, opacity=0.08)
    return f'<g transform="scale(1 {height / 200})">{dome}{rays}</g>'


@cache
def _dial(odds: float) -> str:
    middle, angle = _GAUGE / 2, -_SWEEP + 2 * _SWEEP * odds
    body = path(oval(middle, middle, middle - 8), PANEL, INK, 14) + path(
        oval(middle, middle, middle - 8), edge=GOLD, width=5
    )
    track = arc(middle, middle, 118, -_SWEEP, _SWEEP)
    body += path(track, edge=INK, width=36) + path(track, edge="#6B2447", width=28)
    if odds:
        body += path(arc(middle, middle, 118, -_SWEEP, angle), edge=GOOD, width=28)
    tip = [shapes.around(middle, middle, radius, angle + turn) for radius, turn in ((104, 0), (146, -6), (146, 6))]
    return body + path(polygon(tip), WHITE)


def _stakes(canvas: Canvas, rect: FRect, shown: Situation, tally: Tally) -> None:
    battle = shown.view.battle
    assert battle is not None
    prize = ngettext("Win: {n} Treasure", "Win: {n} Treasures", tally.treasure).format(n=tally.treasure)
    small_print = _("Ties go to the heroes") if tally.wins_ties else _("Ties go to monsters")
    if battle.bargain:
        fee = _("Helper gets {offer}").format(offer=offer_text(battle.bargain, shown.names, brief=True))
        small_print = f"{small_print}\n{fee}"
    rect.height = 56 + paragraph_height(small_print, rect.width - 24)
    canvas.panel(rect, PANEL, edge=RAISED, width=3)
    canvas.text(
        _("Win: the game!") if battle.boss else prize, (rect.centerx, rect.y + 28), GOLD, NAME, "center", rect.width
    )
    canvas.paragraph(small_print, (rect.x + 12, rect.y + 46), rect.width - 24, MUTED, centred=True)


def draw_monster_card(canvas: Canvas, side: FRect, shown: Situation, clock: float, floor: float) -> FRect | None:
    """In a fight with several, each has its turn in view. It stays above `floor`, where the buttons start."""
    assert shown.view.battle is not None
    if not (foes := shown.view.battle.foes):
        return None
    design = shown.design(foes[int(clock / 4) % len(foes)])
    for joke, picture in ((True, 170), (False, 170), (False, 96)):
        face = cards.face(design, canvas.scale, joke, picture)
        if side.y + face.height / canvas.scale - 2 * cards.MARGIN < floor:
            break
    return canvas.blit(face, (side.centerx, side.y - cards.MARGIN), "midtop")


def draw_countdown(canvas: Canvas, at: tuple[float, float], seconds: float) -> None:
    left = round(seconds / LAST_CHANCE_SECONDS * 40) / 40
    body = path(oval(70, 70, 62), INK, width=0) + path(oval(70, 70, 52), edge=RAISED, width=12)
    canvas.shape(body + path(arc(70, 70, 52, 0, 360 * left), edge=GOLD, width=12), (140, 140), at)
    canvas.text(f"{seconds:.1f}", at, WHITE, Style(True, 42), "center")
