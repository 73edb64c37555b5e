"""What comes up over the table for a beat: cards, single dice and announcements."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol, runtime_checkable

from pygame import FRect, Vector2

from game.rules.cardplay.cards import BossCard
from game.rules.core import events as ev
from game.rules.core.data import CardId, Seat
from game.text.language import _, signed
from game.text.names import quoted
from game.text.play.stakes import target_parts, target_text
from game.ui import widgets
from game.ui.paint import art, cards, dice, standees, sunburst
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.easing import arch, bounce, overshoot, phase, slow_down
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, HEADING, MONSTER_RED, PANEL, SHOUT
from game.ui.play.playback.beats import DICE_LAND, ENTRANCE_LIT, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Moment
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places

_DEAL, _FLIP, _THROW, _STAGGER = 0.18, 0.2, 0.24, 0.1
"""Seconds for a card to arrive, turn over and leave, and between one card and the next."""


@runtime_checkable
class _Rolled(Protocol):
    @property
    def seat(self) -> Seat: ...

    @property
    def roll(self) -> int: ...


def of(places: Places, beat: Beat) -> Moment | None:
    layout, after = places.layout, beat.after
    match event := beat.event:
        case ev.CardPlayed(seat, card, target):
            return held_up(layout, beat, [card], places.portrait(seat), places.target(target, seat))
        case ev.LootShown(loot):
            return held_up(layout, beat, loot, places.deck("treasure"), places.middle())
        case ev.CardsDrawn() if beat.own_cards:
            return held_up(layout, beat, beat.own_cards, places.deck(event.deck), Vector2(layout.hand.center))
        case ev.PowerRolled(seat):
            title = _("{hero} needs {n} or less").format(hero=after.names.hero(seat), n=event.level)
            return roll(layout, beat, title, 0, beat.caption or "", event.worked)
        case ev.FleeRolled(seat, escaped=escaped):
            title = _("{hero} runs for it").format(hero=after.names.hero(seat))
            result = _("Escaped!") if escaped else _("Caught!")
            return roll(layout, beat, title, 0, result, escaped, _flee_target(after, seat, event.monster))
        case ev.Gambled(seat):
            title = _("{hero} chances it").format(hero=after.names.hero(seat))
            return roll(layout, beat, title, 0, _("Success!") if event.won else _("Bad luck."), event.won)
        case ev.Died(seat):
            return Moment(0.92 * phase(beat.elapsed, 0, 0.2), lambda canvas: _draw_death(canvas, layout, beat, seat))
        case ev.FightBegan(boss=True):
            return entrance(layout, beat, event.monsters[0], _("The Boss!"), GOLD)
    return None


def held_up(
    layout: Layout,
    beat: Beat,
    shown: Sequence[CardId],
    source: Vector2,
    target: Vector2,
    delay: float = 0,
    face_up: bool = False,
) -> Moment:
    """A moment in which each card is dealt face down, turned over, left to be read, and thrown."""
    thrown = phase(beat.elapsed, beat.seconds - _THROW, beat.seconds)

    def paint(canvas: Canvas) -> None:
        pitch = min(cards.WIDTH + 24, (layout.table.width - cards.WIDTH - 60) / max(1, len(shown) - 1))
        middle = layout.stage.centerx if len(shown) < 4 else layout.table.centerx
        for index, card in enumerate(shown):
            age, design = beat.elapsed - delay - _STAGGER * index, beat.after.view.card(card)
            if age < 0:
                break
            dealt, flipped = slow_down(phase(age, 0, _DEAL)), 1 if face_up else phase(age, _DEAL, _DEAL + _FLIP)
            place = Vector2(middle + (index - (len(shown) - 1) / 2) * pitch, layout.stage.centery)
            face = cards.face(design, canvas.scale, picture=230)
            canvas.blit(
                face if flipped > 0.5 else cards.back(design.deck, face.size, canvas.scale),
                source.lerp(place, dealt).lerp(target, thrown**2) - (0, 70 * arch(thrown)),
                zoom=(0.2 + 0.8 * dealt) * (1 - 0.85 * thrown) + 0.08 * arch(flipped),
                tilt=40 * (1 - dealt) - 200 * thrown**2,
                turn=abs(math.cos(flipped * math.pi)),
            )

    return Moment(0.55 * phase(beat.elapsed - delay, 0, _DEAL) * (1 - slow_down(thrown)), paint)


@lru_cache(maxsize=1)
def _flee_target(now: Snapshot, seat: Seat, monster: CardId) -> str:
    chase = next(it for it in now.view.defeat(seat).chases if it.monster == monster)
    return f"{target_text(chase)}\n{target_parts(chase, now.names)}"


def roll(layout: Layout, beat: Beat, title: str, bonus: int, result: str, good: bool, target: str = "") -> Moment:
    """A moment for any event in which a seat rolls one die. `target` says what it must show, and why."""
    gloom = (0.85 if beat.after.view.battle else 0.55) * phase(beat.elapsed, 0, 0.15)
    return Moment(gloom, lambda canvas: _draw_roll(canvas, layout, beat, title, bonus, result, good, target))


def _draw_roll(
    canvas: Canvas, layout: Layout, beat: Beat, title: str, bonus: int, result: str, good: bool, target: str
) -> None:
    event, after = beat.event, beat.after
    assert isinstance(event, _Rolled)
    seat, colour = event.seat, after.colour(event.seat)
    explained = paragraph_height(target, 640)
    panel = FRect(0, 0, 680, 360 + explained).move_to(center=layout.stage.center)
    canvas.panel(panel.inflate(18, 18), colour, 28)
    canvas.panel(panel, PANEL, 20)
    canvas.text(title, (panel.centerx, panel.y + 46), CREAM, HEADING, "center", panel.width - 40)
    canvas.paragraph(target, (panel.x + 20, panel.y + 74), 640, GOLD, centred=True)
    panel.update(panel.x, panel.y + explained, panel.width, panel.height - explained)
    reacting = phase(beat.progress, DICE_LAND, 1)
    feet = (panel.x + 150, panel.centery + 56 - 26 * good * arch(reacting * 2 % 1))
    droop = 0 if good else 14 * slow_down(reacting)
    standees.draw(canvas, after.hero_art(seat), after.palette[seat], feet, 140, kit=after.kit(seat), tilt=droop)
    if isinstance(event, ev.FleeRolled) and event.monster in beat.before.monster_levels:
        canvas.blit(
            art.cutout(beat.before.monster_art(event.monster), canvas.px(130)), (panel.right - 110, feet[1] - 56)
        )
    if bonus:
        widgets.pill(canvas, signed(bonus), (panel.centerx + 112, panel.centery), GOOD if bonus > 0 else BAD)
    sides = 10 if isinstance(event, ev.PowerRolled) else 6
    dice.draw(canvas, panel.center, 132, event.roll, colour, phase(beat.progress, 0, DICE_LAND), sides)
    if beat.revealed:
        at = (panel.centerx, panel.bottom - 48)
        canvas.text(result, at, GOOD if good else BAD, HEADING, "center", panel.width - 40)


def _shout(canvas: Canvas, at: Vector2, age: float, words: str, colour: str, aside: str) -> None:
    if age > 0:
        canvas.blit(canvas.lettering(words, SHOUT, colour), at, zoom=overshoot(phase(age, 0, 0.35)))
    if age > 0.35:
        canvas.text(aside, at + Vector2(0, 84), CREAM, HEADING, "center")


def _draw_death(canvas: Canvas, layout: Layout, beat: Beat, seat: Seat) -> None:
    """Draw the hero keeling over, and a gravestone landing where they stood."""
    before, ground = beat.before, Vector2(layout.stage.center) + Vector2(0, 40)
    fallen, dropped = bounce(phase(beat.elapsed, 0.1, 0.7)), bounce(phase(beat.elapsed, 0.5, 1.1))
    standees.draw(canvas, before.hero_art(seat), before.palette[seat], ground - (0, 60 * fallen), 240, tilt=88 * fallen)
    if dropped:
        canvas.blit(art.cutout("icons/grave", canvas.px(250)), ground + Vector2(70, -80 - 600 * (1 - dropped)))
    words, aside = (
        _("{hero} is dead!").format(hero=before.names.hero(seat)),
        _("Gear and hand are lost. The level stays."),
    )
    if before.view.rules.has_gold:
        aside = _("Gear, gold and hand are lost. The level stays.")
    _shout(canvas, ground + Vector2(0, 130), beat.elapsed - 0.6, words, BAD, aside)


def entrance(layout: Layout, beat: Beat, monster: CardId, words: str, colour: str) -> Moment:
    """A moment in which a monster's shadow looms, and then the lights come up on it."""
    gloom = 0.95 * phase(beat.elapsed, 0, 0.15)
    return Moment(gloom, lambda canvas: _draw_entrance(canvas, layout, beat, monster, words, colour))


def _draw_entrance(canvas: Canvas, layout: Layout, beat: Beat, monster: CardId, words: str, colour: str) -> None:
    after, middle = beat.after, Vector2(layout.stage.center) - (0, 90)
    risen, lit = slow_down(phase(beat.progress, 0, ENTRANCE_LIT)), phase(beat.progress - ENTRANCE_LIT, 0, 0.1)
    with canvas.within(layout.table):
        sunburst.draw_turning(canvas, MONSTER_RED, middle, 760 * risen, 14 * beat.elapsed)
    figure, at = art.cutout(after.monster_art(monster), canvas.px(400)), middle + Vector2(0, 160 * (1 - risen))
    if lit < 1:
        canvas.blit(art.silhouette(figure, "#0F0B24"), at, zoom=0.4 + 0.6 * risen)
    if lit:
        canvas.blit(figure, at, opacity=lit)
    aside = _("{monster}, level {n}").format(monster=after.names.monster(monster), n=after.monster_levels[monster])
    if isinstance(boss := after.design(monster), BossCard):
        words, aside = boss.name, quoted(boss.lines.entrance)
    _shout(canvas, middle + Vector2(0, 270), beat.elapsed - ENTRANCE_LIT * beat.seconds, words, colour, aside)
