"""What Classic and Grid show alike: turned cards and the decks."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.rules.classic import events as classic
from game.rules.classic.survey import CardSurvey
from game.rules.core.data import CardId
from game.rules.core.events import Event
from game.text.language import _
from game.ui.paint import art, cards, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, slow_down
from game.ui.paint.theme import CREAM, GOLD, NAME, SUNKEN
from game.ui.play.playback.beats import ROLL, Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.flourishes import Flourish, flight, panel, pawn
from game.ui.play.world.frame import Moment
from game.ui.play.world.places import Places

CUES: dict[type[Event], Cue] = {
    classic.CardKept: Cue(0.25, "card"),
    classic.CurseStruck: Cue(0.5, "curse"),
    classic.OmenDrawn: Cue(2.6, "level"),
    classic.TroubleSought: Cue(1.5, "throw"),
    classic.RoomLooted: Cue(0.5, "coins"),
    classic.MonsterUnleashed: Cue(1.5, "throw"),
    classic.MonsterBefriended: Cue(0.9, "heal"),
    classic.TieRolled: ROLL._replace(seconds=0.9),
    classic.HandLaidOut: Cue(2.2, "card"),
}
_DECK_NAMES = {"door": _("Doors"), "treasure": _("Treasure")}
_LAID_OUT = 4
"""The most cards of a hand that are laid out. More would cover each other."""


def moment(places: Places, beat: Beat) -> Moment | None:
    layout = places.layout
    match event := beat.event:
        case classic.TroubleSought(seat, card) | classic.MonsterUnleashed(seat, card):
            return moments.held_up(layout, beat, [card], places.portrait(seat), places.middle())
        case classic.OmenDrawn(card):
            return _omen(places, beat, card)
        case classic.HandLaidOut(seat, hand):
            return moments.held_up(layout, beat, hand[:_LAID_OUT], places.portrait(seat), places.middle())
        case classic.TieRolled(seat):
            title = _("{hero} rolls to pick first").format(hero=beat.after.names.hero(seat))
            return moments.roll(layout, beat, title, 0, "", event.roll > 3)
    return None


def _omen(places: Places, beat: Beat, card: CardId) -> Moment:
    shown = moments.held_up(places.layout, beat, [card], places.deck("door"), places.middle())

    def paint(canvas: Canvas) -> None:
        with canvas.within(places.layout.screen):
            size = 760 * slow_down(phase(beat.progress, 0, 0.3))
            sunburst.draw_turning(canvas, GOLD, places.middle(), size, 12 * beat.elapsed, shown.gloom)
        shown.paint(canvas)

    return Moment(shown.gloom, paint)


def flourish_at_start(beat: Beat) -> Iterator[Flourish]:
    if isinstance(event := beat.event, classic.CardKept):
        yield Flourish(flight(art.card_art(event.card), 100, pawn(event.seat), panel(event.seat)), 0.5)


def draw_deck(canvas: Canvas, now: Snapshot, name: str, at: Vector2, height: float) -> None:
    """Draw a deck as a pile that is as thick as it is full, with its name and count beneath."""
    size, count = (canvas.px(height * 0.8), canvas.px(height)), now.survey(CardSurvey).stacks[name].size
    for layer in range(min(5, -(-count // 12))):
        canvas.blit(cards.back(name, size, canvas.scale / 2), at - Vector2(3, 4) * layer)
    canvas.text(_DECK_NAMES.get(name, name), at + Vector2(0, height / 2 + 16), CREAM, NAME, "center")
    canvas.text(str(count), at + Vector2(0, height / 2 + 47), GOLD, NAME, "center")


def draw_discards(canvas: Canvas, now: Snapshot, name: str, at: Vector2) -> None:
    stack = now.survey(CardSurvey).stacks[name]
    canvas.panel(FRect((0, 0), cards.SMALL).move_to(center=at), SUNKEN, width=0, opacity=0.6)
    if stack.top_discard:
        canvas.blit(cards.small_face(now.view.card(stack.top_discard), canvas.scale, dimmed=True), at)
    canvas.text(_("Discards"), at + Vector2(0, 110), CREAM, anchor="center")
