"""What comes up in the middle of the screen for a beat: cards, single dice, bargains and announcements."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol, runtime_checkable

from pygame import FRect, Surface, Vector2

from game.rules.cardplay.cards import BossCard, Card
from game.rules.core import events as ev
from game.rules.core.data import CardId, Seat
from game.rules.fight.stakes import Chase
from game.rules.heroes.trade import Trading
from game.text import printed
from game.text.language import _, pgettext, signed
from game.text.names import quoted
from game.text.play.stakes import target_text
from game.ui import widgets
from game.ui.paint import art, cards, dice, lettering, standees, sunburst
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.easing import arch, bounce, overshoot, phase, slow_down
from game.ui.paint.shapes import path
from game.ui.paint.theme import BAD, CAPTION, CREAM, GOLD, GOOD, INK, MONSTER_RED, SEAT_COLOURS, SHOUT, WHITE
from game.ui.play.playback.beats import ENTRANCE_LIT, Beat, is_caught_anyway
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.arena import BOSS_FIGURE, FIGURE, Arena
from game.ui.play.world.fight.boss_fall import flattened
from game.ui.play.world.frame import Moment
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places

_DEAL, _FLIP, _THROW, _STAGGER = 0.18, 0.2, 0.24, 0.1
"""Seconds for a card to arrive, turn over and leave, and between one card and the next."""
_PICTURE, _LEAST_PICTURE = 230, 80
_EMBLEM, _BACK = 190, 520
_SPEECH_ZOOM = 1.4
_TAIL = path("M2 4L41 30L2 32Z", WHITE)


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
            result = (
                pgettext("result of a flight", "Escaped!") if escaped else pgettext("result of a flight", "Caught!")
            )
            return roll(layout, beat, title, 0, result, escaped, target_text(_chase(after, seat, event.monster)))
        case ev.HelpJoined(seat, fighter):
            return meeting(layout, beat, (fighter, seat), "icons/help", _("Together!"), GOOD)
        case ev.BribeAnswered(seat, taken=True) if after.view.battle:
            return meeting(layout, beat, (after.view.battle.fighter, seat), "icons/sack", _("Bribed!"), GOLD)
        case ev.TradeAnswered(seat, agreed=True) if isinstance(offer := beat.before.view.step, Trading):
            return meeting(layout, beat, (offer.seat, seat), "icons/trade", _("It's a deal!"), GOOD)
        case ev.Crossed(seat, victim, revenge):
            words = _("Revenge!") if revenge else _("Betrayed!")
            return meeting(layout, beat, (seat, victim), "icons/dagger", words, BAD, hostile=True)
        case ev.Gambled(seat):
            title = _("{hero} chances it").format(hero=after.names.hero(seat))
            return roll(layout, beat, title, 0, _("Success!") if event.won else _("Bad luck."), event.won)
        case ev.Died(seat):
            return Moment(0.92 * phase(beat.elapsed, 0, 0.2), lambda canvas: _draw_death(canvas, layout, beat, seat))
        case ev.FightBegan(boss=True):
            return entrance(layout, beat, event.monsters[0], _("The Boss!"), GOLD)
    return None


def pictures(canvas: Canvas, decks: Iterable[str]) -> Iterator[Surface]:
    """Make the pictures that any game's moments use."""
    for deck in decks:
        yield _held_back(canvas, deck)
    for icon in ("help", "sack", "trade", "dagger"):
        yield art.cutout(f"icons/{icon}", canvas.px(_EMBLEM))


def _fit(layout: Layout) -> float:
    """The share of their full size that a moment's pictures and distances have. Its words keep theirs."""
    return Arena(layout.stage).fit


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
        pitch = min(cards.WIDTH + 24, (layout.screen.width - cards.WIDTH - 120) / max(1, len(shown) - 1))
        middle = layout.stage.centerx
        for index, card in enumerate(shown):
            age, design = beat.elapsed - delay - _STAGGER * index, beat.after.view.card(card)
            if age < 0:
                break
            dealt, flipped = slow_down(phase(age, 0, _DEAL)), 1 if face_up else phase(age, _DEAL, _DEAL + _FLIP)
            place = Vector2(middle + (index - (len(shown) - 1) / 2) * pitch, layout.stage.centery)
            canvas.blit(
                held_face(canvas, design) if flipped > 0.5 else _held_back(canvas, design.deck),
                source.lerp(place, dealt).lerp(target, thrown**2) - (0, 70 * arch(thrown)),
                zoom=(0.2 + 0.8 * dealt) * (1 - 0.85 * thrown) + 0.08 * arch(flipped),
                tilt=40 * (1 - dealt) - 200 * thrown**2,
                turn=abs(math.cos(flipped * math.pi)),
                hurtling=True,
            )

    return Moment(0.55 * phase(beat.elapsed - delay, 0, _DEAL) * (1 - slow_down(thrown)), paint)


def held_face(canvas: Canvas, card: Card) -> Surface:
    """A card's face, with as large a picture as leaves its rules on the lowest stage."""
    lowest = Layout.of(canvas.rect, len(SEAT_COLOURS)).stage.height
    excess = max(0, math.ceil(cards.face_height(card, _PICTURE) - lowest))
    has_room_for_the_joke = _PICTURE - excess >= _LEAST_PICTURE
    style = cards.rules_style(card, cards.face_height(card, _LEAST_PICTURE, False) - 2 * cards.MARGIN - lowest)
    return cards.face(card, canvas.scale, has_room_for_the_joke, max(_LEAST_PICTURE, _PICTURE - excess), style)


def _held_back(canvas: Canvas, deck: str) -> Surface:
    """A card's back. Faces differ in height, but that cannot be seen while a card is edge on."""
    return cards.back(deck, (canvas.px(cards.WIDTH + 2 * cards.MARGIN), canvas.px(_BACK)), canvas.scale)


def meeting(
    layout: Layout, beat: Beat, seats: tuple[Seat, Seat], icon: str, words: str, colour: str, hostile: bool = False
) -> Moment:
    """A moment in which two faces come together over a bargain, or the first strikes at the second."""
    now, middle = beat.after, Vector2(layout.stage.center) - (0, 50)
    met, struck = slow_down(phase(beat.progress, 0, 0.25)), phase(beat.progress, 0.25, 0.45)

    def paint(canvas: Canvas) -> None:
        for side, seat in zip((-1, 1), seats, strict=True):
            reel = slow_down(struck) * hostile * (side > 0)
            at = middle + Vector2(side * (250 + 500 * (1 - met)) + 70 * reel, 0)
            canvas.blit(face(canvas, now, seat), at, tilt=-18 * reel)
        reach = Vector2(-60 + 170 * struck**2, 0) if hostile else Vector2(0, -30 * arch(struck))
        canvas.blit(art.cutout(icon, canvas.px(_EMBLEM)), middle + reach, zoom=overshoot(met), tilt=135 * hostile)
        shout(canvas, middle + Vector2(0, 210), beat.elapsed - 0.2, words, colour, "")

    return Moment(0.7 * phase(beat.elapsed, 0, 0.12), paint)


def face(canvas: Canvas, now: Snapshot, seat: Seat) -> Surface:
    return art.portrait(now.players[seat].portrait, canvas.px(art.PORTRAIT), now.colour(seat))


@lru_cache(maxsize=1)
def _chase(now: Snapshot, seat: Seat, monster: CardId) -> Chase:
    return next(it for it in now.view.defeat(seat).chases if it.monster == monster)


def roll(layout: Layout, beat: Beat, title: str, bonus: int, result: str, good: bool, target: str = "") -> Moment:
    """A moment for any event in which a seat rolls one die. `target` says what it must show."""
    gloom = (0.85 if beat.after.view.battle else 0.5) * phase(beat.elapsed, 0, 0.15)
    return Moment(gloom, lambda canvas: _draw_roll(canvas, layout, beat, title, bonus, result, good, target))


def _draw_roll(
    canvas: Canvas, layout: Layout, beat: Beat, title: str, bonus: int, result: str, good: bool, target: str
) -> None:
    event, after, middle = beat.event, beat.after, Vector2(layout.stage.center)
    assert isinstance(event, _Rolled)
    lands = beat.cue.reveal
    seat, reacting, fit = event.seat, phase(beat.progress, lands, lands + 0.55 / beat.seconds), _fit(layout)
    feet = middle + Vector2(-330, 120 - 40 * good * arch(reacting * 2 % 1)) * fit
    size, tilt = FIGURE * fit, 14 * slow_down(reacting) * (not good)
    if isinstance(event, ev.FleeRolled) and event.monster in beat.before.monster_levels:
        feet.x -= 900 * reacting**2 * good
        pounce = Vector2(340 - 480 * slow_down(reacting) * (not good), 10 - 50 * arch(reacting) * (not good))
        chaser = art.cutout(beat.before.monster_art(event.monster), canvas.px(size))
        canvas.blit(chaser, middle + pounce * fit)
    standees.draw(canvas, after.hero_art(seat), after.palette[seat], feet, size, kit=after.kit(seat), tilt=tilt)
    top = max(middle.y - 300, layout.stage.y + 26)
    canvas.text(title, (middle.x, top), CREAM, CAPTION, "center")
    canvas.text(target, (middle.x, top + 52), GOLD, CAPTION, "center")
    sides, landed = 10 if isinstance(event, ev.PowerRolled) else 6, phase(beat.progress, 0, lands)
    if not is_caught_anyway(event):
        dice.draw(canvas, middle, 170, event.roll, after.colour(seat), landed, sides)
    if bonus:
        widgets.pill(canvas, signed(bonus), middle + Vector2(130, 0), GOOD if bonus > 0 else BAD)
    if beat.revealed:
        style = SHOUT if lettering.width_of(result, SHOUT) < layout.stage.width else CAPTION
        canvas.text(result, middle + Vector2(0, 235 * fit), GOOD if good else BAD, style, "center")


def announcement(layout: Layout, beat: Beat, subject: str | Seat, words: str, colour: str) -> Moment:
    """A moment in which words are shouted under an icon, or a hero's face."""

    def paint(canvas: Canvas) -> None:
        middle, px = Vector2(layout.stage.center), canvas.px(260)
        picture = art.cutout(subject, px) if isinstance(subject, str) else face(canvas, beat.after, subject)
        canvas.blit(picture, middle - (0, 120), zoom=overshoot(phase(beat.elapsed, 0, 0.4)))
        shout(canvas, middle + Vector2(0, 90), beat.elapsed, words, colour, "")

    return Moment(0.55 * phase(beat.elapsed, 0, 0.2), paint)


def speech(layout: Layout, beat: Beat, speaker: CardId, line: str, fallen: bool = False) -> Moment:
    """A moment in which a monster looms, or lies, and has its say."""
    middle = Vector2(layout.stage.center)

    def paint(canvas: Canvas) -> None:
        risen = slow_down(phase(beat.elapsed, 0, 0.3))
        figure = art.cutout(art.card_art(speaker), canvas.px(BOSS_FIGURE))
        canvas.blit(
            flattened(figure, fallen), middle + Vector2(300, 290 + 300 * (1 - risen) - 140 * fallen), "midbottom"
        )
        lens = canvas.zoomed(_SPEECH_ZOOM)
        bubble = FRect(0, 0, 400, paragraph_height(line, 360) + 40)
        bubble.midright = (middle + Vector2(-30, -40)) / _SPEECH_ZOOM
        lens.shape(_TAIL, (44, 40), (bubble.right + 16, bubble.centery))
        lens.panel(bubble, WHITE, 26)
        lens.paragraph(line, (bubble.x + 20, bubble.y + 20), 360, INK, centred=True)

    return Moment(0.85 * phase(beat.elapsed, 0, 0.15), paint)


def last_lines(layout: Layout) -> Vector2:
    """Where a shout goes, so that the line under it is the last on the stage."""
    return Vector2(layout.stage.centerx, min(layout.stage.centery + 210, layout.stage.bottom - 126))


def shout(canvas: Canvas, at: Vector2, age: float, words: str, colour: str, aside: str) -> None:
    if age > 0:
        canvas.blit(canvas.lettering(words, SHOUT, colour), at, zoom=overshoot(phase(age, 0, 0.35)))
    if age > 0.35:
        canvas.text(aside, at + Vector2(0, 84), CREAM, CAPTION, "center")


def _draw_death(canvas: Canvas, layout: Layout, beat: Beat, seat: Seat) -> None:
    """Draw the hero keeling over, and a gravestone landing where they stood."""
    before, fit, line = beat.before, _fit(layout), last_lines(layout)
    ground, size = line - (0, 130 * fit), FIGURE * fit
    fallen, dropped = bounce(phase(beat.elapsed, 0.1, 0.7)), bounce(phase(beat.elapsed, 0.5, 1.1))
    standees.draw(
        canvas, before.hero_art(seat), before.palette[seat], ground - (0, 60 * fallen * fit), size, tilt=88 * fallen
    )
    if dropped:
        canvas.blit(art.cutout("icons/grave", canvas.px(size)), ground + Vector2(130, -110 - 600 * (1 - dropped)) * fit)
    words, aside = (
        _("{hero} is dead!").format(hero=before.names.hero(seat)),
        _("Gear and hand are lost. The level stays."),
    )
    if before.view.rules.has_gold:
        aside = _("Gear, gold and hand are lost. The level stays.")
    shout(canvas, line, beat.elapsed - 0.6, words, BAD, aside)


def entrance(layout: Layout, beat: Beat, monster: CardId, words: str, colour: str) -> Moment:
    """A moment in which a monster's shadow looms, and then the lights come up on it."""
    gloom = phase(beat.elapsed, 0, 0.15)
    return Moment(gloom, lambda canvas: _draw_entrance(canvas, layout, beat, monster, words, colour))


def _draw_entrance(canvas: Canvas, layout: Layout, beat: Beat, monster: CardId, words: str, colour: str) -> None:
    after, fit, line = beat.after, _fit(layout), last_lines(layout)
    middle = line - (0, 260 * fit)
    risen, lit = slow_down(phase(beat.progress, 0, ENTRANCE_LIT)), phase(beat.progress - ENTRANCE_LIT, 0, 0.1)
    sunburst.draw_turning(canvas, MONSTER_RED, middle, 820 * risen, 14 * beat.elapsed)
    figure, at = (
        art.cutout(after.monster_art(monster), canvas.px(BOSS_FIGURE * fit)),
        middle + Vector2(0, 160 * (1 - risen)),
    )
    if lit < 1:
        canvas.blit(_unlit(figure), at, zoom=0.4 + 0.6 * risen)
    if lit:
        canvas.blit(figure, at, opacity=lit)
    aside = _("{monster}, level {n}").format(monster=after.names.monster(monster), n=after.monster_levels[monster])
    if isinstance(boss := after.design(monster), BossCard):
        words, aside = printed.name(boss), quoted(printed.said(boss, "entrance"))
    shout(canvas, line, beat.elapsed - ENTRANCE_LIT * beat.seconds, words, colour, aside)


@lru_cache(maxsize=1)
def _unlit(figure: Surface) -> Surface:
    return art.silhouette(figure, "#0F0B24")
