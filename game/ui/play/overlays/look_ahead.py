"""Makes the pictures that are likely to be needed next, a little in each frame that has time to spare."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from game.rules.core import events as ev
from game.rules.core.actions import Play
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Monster
from game.rules.game import Game
from game.table.questions.question import ask
from game.ui import widgets
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE
from game.ui.paint import art, cards, lettering, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import NotYet, pictures
from game.ui.paint.theme import HEADING, NAME, TEXT
from game.ui.play.overlays.chores import Batch, Chores
from game.ui.play.overlays.hud import banner
from game.ui.play.overlays.hud.hand import Hand
from game.ui.play.overlays.sheets import hero_sheet
from game.ui.play.overlays.tabletop import Tabletop
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import flourishes, moments
from game.ui.play.world.fight import throw
from game.ui.play.world.fight.arena import BOSS_FIGURE, FIGURE, Arena
from game.ui.play.world.fight.fight_view import FightView
from game.ui.play.world.frame import Frame
from game.ui.play.world.layout import Layout
from game.ui.play.world.stage import Stage


class LookAhead:
    def __init__(self, director: Director, stage: Stage, top: Tabletop) -> None:
        self._director, self._stage, self._top = director, stage, top
        self._for_the_beat, self._for_the_question, self._for_any_time = Chores(), Chores(), Chores()

    def work(self, canvas: Canvas, seconds: float) -> None:
        """Go on for about this long with the setting of the next fight, and then with what is wanted soonest."""
        director, deadline = self._director, time.perf_counter() + seconds
        beat, coming = director.playback.beat, director.coming
        occasion = director.now, beat and beat.after, director.thinker, canvas.scale
        self._top.work_ahead(seconds)
        with pictures.ahead(deadline - time.perf_counter()):
            with suppress(NotYet):
                self._for_the_beat.work(occasion, self._next(canvas), deadline)
            with suppress(NotYet):
                if coming is not director.now:
                    self._for_the_question.work((coming, canvas.scale), self._rehearsal(canvas, coming), deadline)
            with suppress(NotYet):
                self._for_any_time.work(occasion, chain(self._usual(canvas), self._later(canvas)), deadline)

    def pictures(self, canvas: Canvas) -> Iterator[object]:
        """Make in turn the pictures that the next few frames may need."""
        for style in (TEXT, NAME, HEADING, banner.STYLE):
            yield from lettering.practise(style, canvas.scale)
        for batch in (*self._next(canvas), *self._usual(canvas)):
            yield from batch()

    def _next(self, canvas: Canvas) -> Iterator[Batch]:
        """What the present beat, or the bot that is thinking, is about to show."""
        director = self._director
        now, thinker, beat = director.now, director.thinker, director.playback.beat
        if beat:
            yield partial(_held_up, canvas, beat.after, _cards_of(beat))
        if thinker and isinstance(thinker.action, Play):
            yield partial(_held_up, canvas, now, [thinker.action.card])
        if beat and isinstance(beat.event, ev.FightBegan):
            yield from _fight(canvas, beat.after)
        if beat:
            yield partial(self._fan, canvas, beat.after)

    def _rehearsal(self, canvas: Canvas, coming: Snapshot) -> Iterator[Batch]:
        """The position that playback is on its way to: any fight, its question, the hand and the board."""
        yield partial(_hero, canvas, coming, coming.view.active)
        yield partial(_forecasts, coming)
        yield from _fight(canvas, coming)
        yield partial(self._fan, canvas, coming)
        if coming.deciding:
            yield partial(self._buttons, canvas, coming)
        yield from self._board(canvas, coming)

    def _usual(self, canvas: Canvas) -> Iterator[Batch]:
        """What may be wanted at any time."""
        director = self._director
        now, beat = director.now, director.playback.beat
        yield from self._board(canvas, beat.after if beat else now)
        decks = {now.view.card(card).deck for card in _all_held(director.sitting.kept)}
        yield partial(moments.pictures, canvas, decks)
        yield lambda: (flourishes.dealt_back(canvas, deck) for deck in decks)
        if now.view.battle:
            yield partial(throw.pictures, canvas, now)
        if now.seat in director.sitting.people:
            yield partial(_in_hand, canvas, now)
            if not now.view.battle:
                yield partial(hero_sheet.pictures, canvas, now, now.seat)

    def _later(self, canvas: Canvas) -> Iterator[Batch]:
        now, sitting = self._director.now, self._director.sitting
        yield partial(_drawings, sitting.kept)
        if now.deciding:
            answered = Snapshot(sitting.game, now.players, now.seat, False, (*now.open_hands,))
            yield partial(Hand().pictures, canvas, _layout(canvas, now), answered, sitting.secretive)
            yield partial(_held_up, canvas, now, {it.card: None for it in now.legal if isinstance(it, Play)})

    def _board(self, canvas: Canvas, now: Snapshot) -> Iterator[Batch]:
        yield from (partial(_hero, canvas, now, seat) for seat in range(len(now.players)))
        yield from (partial(_monster, canvas, now, monster) for monster in now.view.monsters)
        yield partial(self._stage.pictures, canvas, now)

    def _fan(self, canvas: Canvas, now: Snapshot) -> Iterator[None]:
        Hand().draw(_unseen(canvas, now), lambda _card: None, self._director.sitting.secretive)
        yield

    def _buttons(self, canvas: Canvas, coming: Snapshot) -> Iterator[object]:
        yield (question := ask(self._director.sitting, coming))
        frame = _unseen(canvas, coming)
        rect = frame.layout.side.move_to(height=widgets.BUTTON)
        for it in question.answers:
            option = widgets.Option(it.key, it.label, lambda: None, it.icon, it.note, it.note_icon, main=it.main)
            yield it.refused or widgets.button(frame.canvas, frame.focus, rect, option)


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


def _forecasts(now: Snapshot) -> Iterator[object]:
    yield now.legal
    yield from map(now.prospect, now.legal)
    yield from map(now.use_of, now.view.heroes[now.seat].hand)
    yield not now.view.battle and now.dressing


def _fight(canvas: Canvas, now: Snapshot) -> Iterator[Batch]:
    if now.view.battle:
        yield lambda: FightView().rehearse(_unseen(canvas, now))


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
    if now.view.battle and monster.card in now.view.battle.foes:  # A card may give it a twin.
        yield art.cutout(name, canvas.px(FIGURE))
    yield from standees.in_steps(name, colour, canvas.px(FIGURE), standees.BARE)
    yield art.picture(name, art.ON_A_CARD)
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
