"""Makes the pictures that are likely to be needed next, a little in each frame that has time to spare."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from game.rules.core import events as ev
from game.rules.core.actions import Play
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Monster
from game.rules.game import Game
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE
from game.ui.paint import art, cards, lettering, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import NotYet, pictures
from game.ui.paint.theme import HEADING, NAME, TEXT
from game.ui.play.overlays.hud import banner
from game.ui.play.overlays.hud.hand import Hand
from game.ui.play.overlays.sheets import hero_sheet
from game.ui.play.overlays.tabletop import Tabletop
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.fight import throw
from game.ui.play.world.fight.arena import BOSS_FIGURE, FIGURE, Arena
from game.ui.play.world.fight.fight_view import FightView
from game.ui.play.world.frame import Frame
from game.ui.play.world.layout import Layout
from game.ui.play.world.stage import Stage

Batch = Callable[[], Iterable[object]]
"""Makes some pictures, one at a time. Asking for one also keeps it in the store, so a batch can be begun again."""


class LookAhead:
    def __init__(self, director: Director, stage: Stage, top: Tabletop, hand: Hand) -> None:
        self._director, self._stage, self._top, self._hand = director, stage, top, hand
        self._seen: object = None
        self._rehearsed: Snapshot | None = None
        self._batches: deque[Batch] = deque()

    def work(self, canvas: Canvas, seconds: float) -> None:
        """Go on with the setting of the next fight, and then with the batches, for about this long."""
        director, deadline = self._director, time.perf_counter() + seconds
        if self._seen != (seen := (director.now, director.thinker, canvas.scale)):
            self._seen, self._batches = seen, deque([*self._pressing(canvas), *self._later(canvas)])
        self._top.work_ahead(seconds)
        with suppress(NotYet), pictures.ahead(deadline - time.perf_counter()):
            while self._batches and time.perf_counter() < deadline:
                for _picture in self._batches[0]():
                    if time.perf_counter() > deadline:
                        return
                self._batches.popleft()

    def pictures(self, canvas: Canvas) -> Iterator[object]:
        """Make in turn the pictures that the next few frames may need."""
        for style in (TEXT, NAME, HEADING, banner.STYLE):
            yield from lettering.practise(style, canvas.scale)
        for batch in self._pressing(canvas):
            yield from batch()

    def _pressing(self, canvas: Canvas) -> Iterator[Batch]:
        director = self._director
        now, thinker, beat = director.now, director.thinker, director.playback.beat
        if beat:
            yield partial(_held_up, canvas, beat.after, _cards_of(beat))
        if thinker and isinstance(thinker.action, Play):
            yield partial(_held_up, canvas, now, [thinker.action.card])
        coming = beat.after if beat else now
        yield partial(self._stage.pictures, canvas, coming)
        yield from (partial(_monster, canvas, coming, monster) for monster in coming.view.monsters)
        yield from (partial(_hero, canvas, coming, seat) for seat in range(len(now.players)))
        yield partial(moments.pictures, canvas, {now.view.card(card).deck for card in _all_held(director.sitting.kept)})
        if now.view.battle:
            yield partial(throw.pictures, canvas, now)
        if now.seat in director.sitting.people:
            yield partial(_in_hand, canvas, now)
            yield partial(hero_sheet.pictures, canvas, now, now.seat)

    def _later(self, canvas: Canvas) -> Iterator[Batch]:
        now = self._director.now
        yield partial(self._coming, canvas)
        yield partial(_drawings, self._director.sitting.kept)
        yield partial(self._hand.pictures, canvas, now)
        if now.deciding:
            # Once the question is answered, no card is dimmed.
            answered = Snapshot(self._director.sitting.game, now.players, now.seat, False, (*now.open_hands,))
            yield partial(self._fan, canvas, answered)
            yield partial(_held_up, canvas, now, now.view.heroes[now.seat].hand * now.hand_is_open)

    def _coming(self, canvas: Canvas) -> Iterator[object]:
        """Rehearse the position that playback is on its way to: its question, the hand, the figures and any fight."""
        coming = self._director.coming
        if coming in (self._director.now, self._rehearsed):
            return
        yield coming.legal
        yield from map(coming.prospect, coming.legal)
        yield from map(coming.use_of, coming.view.heroes[coming.seat].hand)
        yield not coming.view.battle and coming.dressing
        yield from self._stage.pictures(canvas, coming)
        for seat in range(len(coming.players)):
            yield from _hero(canvas, coming, seat)
        for monster in coming.view.monsters:
            yield from _monster(canvas, coming, monster)
        yield from self._fan(canvas, coming)
        if coming.view.battle:
            FightView().rehearse(_unseen(canvas, coming))
        self._rehearsed = coming

    def _fan(self, canvas: Canvas, now: Snapshot) -> Iterator[None]:
        Hand().draw(_unseen(canvas, now), lambda _card: None, self._director.sitting.secretive)
        yield


def _unseen(canvas: Canvas, now: Snapshot) -> Frame:
    return Frame(canvas.unseen(), _layout(canvas, now), Focus(), now, None, 0, MOUSE)


def _layout(canvas: Canvas, now: Snapshot) -> Layout:
    return Layout.of(canvas.rect, len(now.players), bool(now.view.box.adventure))


def _cards_of(beat: Beat) -> Iterable[CardId]:
    match beat.event:
        case ev.CardPlayed(card=card):
            return [card]
        case ev.LootShown(loot):
            return loot
    return beat.own_cards


def _held_up(canvas: Canvas, now: Snapshot, shown: Iterable[CardId]) -> Iterator[object]:
    for card in map(now.view.card, shown):
        yield moments.held_face(canvas, card)


def _in_hand(canvas: Canvas, now: Snapshot) -> Iterator[object]:
    for card in now.view.heroes[now.seat].hand * now.hand_is_open:
        yield cards.face(now.view.card(card), canvas.scale)


def _hero(canvas: Canvas, now: Snapshot, seat: Seat) -> Iterator[object]:
    yield from standees.in_steps(now.hero_art(seat), now.palette[seat], canvas.px(FIGURE), now.kit(seat))
    yield moments.face(canvas, now, seat)


def _monster(canvas: Canvas, now: Snapshot, monster: Monster) -> Iterator[object]:
    name, colour = now.monster_art(monster.card), now.base_colour(monster)
    yield from standees.in_steps(name, colour, canvas.px(FIGURE), standees.BARE)
    if monster.boss:
        arena = Arena(_layout(canvas, now).stage)
        yield art.cutout(name, canvas.px(BOSS_FIGURE * arena.fit))
        yield from standees.in_steps(name, colour, canvas.px(arena.monsters(1, boss=True)[0].size), standees.BARE)


def _drawings(game: Game) -> Iterator[object]:
    """The drawings of the heroes' cards, from which all their pictures are made. This shows nobody anything."""
    for card in _all_held(game):
        yield art.picture(art.card_art(card), art.ON_A_CARD)


def _all_held(game: Game) -> list[CardId]:
    return [card for hero in game.world.state.heroes for card in (*hero.hand, *hero.carried, *hero.roles, *hero.curses)]
