"""Those who fight: how they arrive, breathe, strike and fall."""

import math

from pygame import FRect, Vector2

from game.rules.core import events as ev
from game.rules.core.data import CardId
from game.rules.quest import ranks
from game.ui.paint import art, cards, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down, smooth
from game.ui.paint.shapes import burst, path
from game.ui.paint.theme import GOLD, WHITE
from game.ui.play.playback.beats import BLOW_LANDS, BOSS_FALLS, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import boss_fall
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.frame import Piece
from game.ui.play.world.pieces import Stance

_ARRIVING = 0.4
_BADGE_ZOOM = 1.6
_IMPACT = path(burst(150, 150, 146, 84, 9), GOLD, width=6) + path(burst(150, 150, 90, 50, 9), WHITE, width=0)


class Fighters:
    def __init__(self) -> None:
        self.areas: dict[Piece, FRect] = {}
        """Where each figure is, or last was."""
        self._ages: dict[Piece, float] = {}

    @property
    def pose(self) -> object:
        return [min(age, _ARRIVING) for age in self._ages.values()]

    def update(self, seconds: float, shown: Snapshot, cut: bool) -> None:
        assert shown.view.battle is not None
        pieces: tuple[Piece, ...] = (*shown.view.battle.heroes, *shown.view.battle.foes)
        self._ages = {piece: _ARRIVING if cut else self._ages.get(piece, 0) + seconds for piece in pieces}

    def draw(
        self, canvas: Canvas, arena: Arena, shown: Snapshot, beat: Beat | None, clock: float, won: bool | None
    ) -> None:
        """Draw both sides. `won` is None until the fight is settled."""
        battle = shown.view.battle
        assert battle is not None
        foes = sorted(battle.foes, key=lambda foe: not shown.view.monster(foe).boss)
        boss = bool(foes) and shown.view.monster(foes[0]).boss
        stances: dict[Piece, Stance] = dict(zip(battle.heroes, arena.heroes(len(battle.heroes)), strict=True))
        stances |= zip(foes, arena.monsters(len(foes), boss), strict=True)
        for piece, (feet, size) in stances.items():
            self.areas[piece] = FRect(0, 0, size * 0.9, size * 1.1).move_to(center=feet - (0, size * 0.4))
        if beat and beat.cue is BOSS_FALLS and boss:
            boss_fall.draw(canvas, shown, stances, foes[0], beat.progress)
            return
        levels: dict[CardId, Vector2] = {}
        blow = beat.progress if beat and isinstance(beat.event, ev.FightSettled) else 1
        for piece in sorted(stances, key=lambda it: (isinstance(it, int) == won, stances[it].feet.y)):
            side, (feet, size) = -1 if isinstance(piece, int) else 1, stances[piece]
            feet = feet + Vector2(side * 700 * (1 - slow_down(phase(self._ages.get(piece, 0), 0, _ARRIVING))), 0)
            shift, tilt = _pose(side, won, blow, clock, reach=abs(feet.x - arena.stage.centerx) * 2 - size * 0.7)
            breath = 0 if tilt else round(math.sin(clock * 2.2 + feet.y + side))
            if isinstance(piece, int):
                name, colour, kit = shown.hero_art(piece), shown.palette[piece], shown.kit(piece)
                standees.draw(canvas, name, colour, feet + shift, size, kit=kit, tilt=tilt, breath=breath)
            elif not (won and blow > 0.9):
                _draw_monster(canvas, shown, piece, Stance(feet + shift, size), tilt, breath)
                if not tilt:
                    levels[piece] = arena.badge(stances[piece]) + feet + shift - stances[piece].feet
        for card, place in levels.items():
            _draw_level(canvas, shown, card, place)
        if won is not None and foes and 0 < (flash := phase(blow, BLOW_LANDS - 0.03, BLOW_LANDS + 0.2)) < 1:
            hit = self.areas[foes[0] if won else battle.fighter]
            at = Vector2(hit.center) + Vector2(hit.width * (-0.3 if won else 0.3), 0)
            canvas.blit(canvas.drawing(_IMPACT, (300, 300)), at, zoom=0.5 + 0.7 * arch(flash))


def _pose(side: int, won: bool | None, blow: float, clock: float, reach: float) -> tuple[Vector2, float]:
    """How far a figure is from its place, and its tilt. Winners rush in, and losers are sent flying or reeling."""
    if won is None:
        return Vector2(), 0
    after = phase(blow, BLOW_LANDS, 0.9)
    if won == (side < 0):
        charge = phase(blow, 0, BLOW_LANDS) ** 2 - smooth(phase(blow, BLOW_LANDS + 0.1, 0.85))
        hop = 26 * abs(math.sin(clock * 7)) * (won and blow == 1)
        return Vector2(-side * reach * charge, -hop - 60 * arch(phase(blow, 0, BLOW_LANDS))), 0
    if won:
        return Vector2(1100 * after, -520 * slow_down(after)), -300 * after
    return Vector2(-130 * arch(after), 0), 26 * arch(after)


def _draw_monster(canvas: Canvas, shown: Snapshot, card: CardId, stance: Stance, tilt: float, breath: int) -> None:
    monster, (feet, size) = shown.view.monster(card), stance
    if not canvas.rect.inflate(2 * size, 2 * size).collidepoint(feet):
        return
    standees.draw(
        canvas,
        shown.monster_art(card),
        shown.base_colour(monster),
        feet,
        size,
        tilt=tilt,
        breath=breath,
        hurtling=tilt < 0,
    )


def _draw_level(canvas: Canvas, shown: Snapshot, card: CardId, place: Vector2) -> None:
    monster, lens, at = shown.view.monster(card), canvas.zoomed(_BADGE_ZOOM), place / _BADGE_ZOOM
    if shown.view.box.tuning.ranks and not monster.boss:
        cards.stripes(lens, ranks.of_monster(shown.view.monster_design(monster).level), at + Vector2(0, 14), 40)
    cards.badge(lens, str(shown.monster_levels[card]), at, 54, spiked=True)
    if monster.boss or monster.hunter:
        mark = art.cutout("icons/crown" if monster.boss else "icons/hunter", canvas.px(72))
        canvas.blit(mark, at * _BADGE_ZOOM - Vector2(0, 72))
