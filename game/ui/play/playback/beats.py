"""Plays the rules' events back one at a time, each with the state it left. The rules decide them all at once."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game.rules.core import events as ev
from game.rules.core.actions import OnHero
from game.rules.core.data import Seat
from game.rules.fight.fleeing import ESCAPE_ON
from game.rules.game import Game
from game.rules.quest.survey import QuestSurvey
from game.table.passed_over import others_who_bid
from game.text.language import N_
from game.text.play.events import bonus_for_later_challengers, event_text, goes_round
from game.text.play.fortunes import outgrown
from game.ui.play.playback.snapshot import Snapshot

DICE_LAND = 0.6
"""How far through its beat a die comes to rest, and its result is told."""
BLOW_LANDS = 0.22
BOSS_BEATEN = 0.36
_CLOSE = 0.1, 0.9
"""The odds between which a fight is close."""
ENTRANCE_LIT = 0.3
HURRY = 8


class Cue(NamedTuple):
    """How an event is played back: for how long, with what sounds, and when its result shows."""

    seconds: float = 0
    sound: str | None = None
    reveal: float = 0
    """How far through the beat its result is shown. Until then the screen is as it was before."""
    then: str | None = None
    """The sound of the result."""
    concerns_monsters: bool = False
    """Whether the beat is part of the monsters' turn."""
    suspense: str | None = None
    """What the banner says until the result is shown."""
    leads_to: type[ev.Event] | None = None
    """The kind of event that must follow, or else the beat takes no time."""


Cues = Mapping[type[ev.Event], Cue | Callable[[Any, Snapshot], Cue]]
"""Each kind of event's cue, or what makes it from the event and the snapshot before."""
ROLL = Cue(1.35, "dice", DICE_LAND)
CLOSE_ROLL = Cue(2.0, "dice", 0.72, "tick", suspense=N_("The dice are rolled."))
"""The roll of a close fight, whose last die lands late."""
FINAL_ROLL = CLOSE_ROLL._replace(seconds=4.6, reveal=0.52)
"""The roll that decides the game. It comes slowly, and then lies to be seen."""
_TOLD_ROLL = Cue(2.0, "dice", 0.4)
"""A single die on which a fight or a flight turns. It falls as fast as any, and its result stays."""
_PENALTY, _BOTS_PENALTY = 1.6, 0.9
"""Seconds for which a loss to a monster is told, before anything else happens."""
_WAY_ROUND = 1.5
"""The further seconds that a monster takes to leave the dungeon on one side and come in on the other."""
BOSS_FALLS = Cue(5.0, "hit", BOSS_BEATEN, "won")
_BOSS = Cue(3.2, "boss", ENTRANCE_LIT, suspense=N_("Something big is coming."))
_GREETING = Cue(1.8)
"""The start of a fight with a monster that strikes at once. It must be seen before a dialog covers it."""
_CUES: dict[type[ev.Event], Cue] = {
    ev.TurnBegan: Cue(0.35),
    ev.GameOver: Cue(0.9),
    ev.Interrupted: Cue(0.2, "select"),
    ev.CardsDrawn: Cue(0.1, "card"),
    ev.CardLaid: Cue(0.18, "card"),
    ev.CardPlayed: Cue(1.6, "flip"),
    ev.CardDiscarded: Cue(0.25, "throw"),
    ev.CharityGiven: Cue(0.35, "throw"),
    ev.ItemGiven: Cue(0.55, "throw"),
    ev.LookSwapped: Cue(0.6, "curse"),
    ev.CurseEnded: Cue(0.5, "heal"),
    ev.Gambled: ROLL,
    ev.GoldChanged: Cue(0.38, None, 0.95, "coins"),
    ev.Died: Cue(2.0, "death"),
    ev.Respawned: Cue(0.8, "heal"),
    ev.HeroMoved: Cue(0.33, "step"),
    ev.MonsterAppeared: Cue(0.8, "flip"),
    ev.MonsterRemoved: Cue(1.4, "hit"),
    ev.HelpAsked: Cue(1.0),
    ev.HelpRefused: Cue(0.45, "refuse"),
    ev.HelpJoined: Cue(1.1, "join"),
    ev.Crossed: Cue(1.0, "curse"),
    ev.DiceRolled: Cue(1.25, "dice", DICE_LAND, "tick", suspense=N_("The dice are rolled.")),
    ev.DieChanged: _TOLD_ROLL._replace(then="tick"),
    ev.FleeRolled: _TOLD_ROLL,
    ev.LootShown: Cue(1.6, "card"),
    ev.LootTaken: Cue(0.35, "card"),
    ev.CardReversed: Cue(1.6, "hit"),
    ev.PowerUsed: Cue(0.55, "select"),
    ev.PowerRolled: ROLL,
    ev.HelpCountered: Cue(0.9),
    ev.BribeOffered: Cue(0.9),
    ev.BribeAnswered: Cue(0.7),
    ev.TradeProposed: Cue(0.7),
    ev.TradeAnswered: Cue(0.6),
}


@dataclass
class Beat:
    """One event being played back, with the snapshots before and after it."""

    event: ev.Event
    before: Snapshot
    after: Snapshot
    cue: Cue
    caption: str | None
    elapsed: float = 0

    @property
    def seconds(self) -> float:
        return self.cue.seconds

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds) if self.seconds else 1.0

    @property
    def revealed(self) -> bool:
        return self.progress >= self.cue.reveal

    @property
    def is_a_roll(self) -> bool:
        return self.cue.sound == ROLL.sound

    @property
    def own_cards(self) -> tuple[str, ...]:
        """The cards just drawn, if the person in front of the screen drew them."""
        event, shown = self.event, self.after
        if isinstance(event, ev.CardsDrawn) and event.seat == shown.seat and shown.players[event.seat].bot is None:
            return shown.view.heroes[event.seat].hand[-event.count :] if shown.hand_is_open else ()
        return ()


def _cue(event: ev.Event, before: Snapshot) -> Cue:
    cue = _usual_cue(event, before)
    if before.view.battle and (victim := _victim(event)) is not None:
        seconds = _PENALTY if before.players[victim].bot is None else _BOTS_PENALTY
        return cue._replace(seconds=seconds, reveal=0)
    return cue


def _victim(event: ev.Event) -> Seat | None:
    """The hero who loses something to a card or to being caught, if that is what an event tells."""
    match event:
        case ev.CardDiscarded(seat, cause="lost") | ev.HealthChanged(seat, cause="hurt" | "caught"):
            return seat
        case ev.LevelChanged(seat, old, new) | ev.GoldChanged(seat, old, new, "effect") if new < old:
            return seat
    return None


def _is_for_the_game(now: Snapshot) -> bool:
    return now.view.battle is not None and bool(now.view.prize().winners)


def _usual_cue(event: ev.Event, before: Snapshot) -> Cue:
    match event:
        case ev.DiceRolled() if before.view.battle and before.view.tally().odds in (0, 1):
            return _CUES[ev.DiceRolled]._replace(seconds=0.5, reveal=0.8)  # Nothing hangs on them.
        case ev.DiceRolled() if _is_for_the_game(before):
            return FINAL_ROLL
        case ev.DieChanged() if _is_for_the_game(before):
            return _CUES[ev.DieChanged]._replace(seconds=3.2)
        case ev.PowerUsed(seat) if (battle := before.view.battle) and (battle.dice or seat not in battle.heroes):
            return _CUES[ev.PowerUsed]._replace(seconds=1.4)
        case ev.PowerRolled() if before.view.battle:
            return _TOLD_ROLL
        case ev.DiceRolled() if before.view.battle and _CLOSE[0] <= before.view.tally().odds <= _CLOSE[1]:
            return CLOSE_ROLL
        case ev.HelpJoined(seat) if any(not before.players[it].bot for it in others_who_bid(before.view, seat)):
            return _CUES[ev.HelpJoined]._replace(seconds=2.6)  # A person is told why they were not chosen.
        case ev.BribeAnswered(taken=True) | ev.TradeAnswered(agreed=True):
            return Cue(1.1, "coins")
        case ev.CardPlayed(seat, target=target) if target in (None, OnHero(seat)) and before.view.battle is None:
            return _CUES[ev.CardPlayed]._replace(seconds=1.25)  # It concerns nobody else.
        case ev.FightBegan():
            return _BOSS if event.boss else _GREETING if _greets(event, before) else Cue(0.45)
        case ev.FightSettled(won=True, boss=True) if before.view.battle is None or before.view.prize().winners:
            return BOSS_FALLS
        case ev.FightSettled() if bonus_for_later_challengers(event, before.view):
            return Cue(3.0, "throw", BLOW_LANDS, "lost")  # Long enough to read what the next challenger gains.
        case ev.FightSettled():
            needs_reading = event.hero_total == event.monster_total or not (
                before.view.battle and before.view.battle.foes
            )
            return Cue(1.6 if needs_reading else 0.85, "throw", BLOW_LANDS, "won" if event.won else "lost")
        case ev.FleeRolled() if is_caught_anyway(event):
            return Cue(1.6, "hit", 0.2)
        case ev.FleeRolled(escaped=True):
            return _TOLD_ROLL._replace(seconds=1.7, reveal=0.47, then="flee")
        case ev.LevelChanged(seat) if before.players[seat].bot is None and outgrown(event, before.view):
            return Cue(3.0, "level")  # Long enough to read why strength fell.
        case ev.LevelChanged():
            return Cue(0.35, "level" if event.new > event.old else "refuse")
        case ev.HealthChanged():
            return Cue(0.4, "heal" if event.new > event.old else "hit")
        case ev.MonsterLeft() if not before.view.turn_open:
            return Cue(1.4, "shuffle", concerns_monsters=True)
        case ev.MonsterMoved():
            seconds = 0.25 + 0.35 * (len(event.path) - 1) + _WAY_ROUND * goes_round(event.path, before.view)
            return Cue(seconds, "shuffle", concerns_monsters=True)
    return _CUES.get(type(event), Cue())


def _greets(fight: ev.FightBegan, before: Snapshot) -> bool:
    foes = (it for it in before.view.monsters if it.card in fight.monsters)
    return before.players[fight.seat].bot is None and any(before.view.monster_design(it).on_meet for it in foes)


def _gives_the_boss_away(beat: Beat) -> bool:
    """Whether a beat would tell of the Boss, or of a guard, before it comes on as its fight begins."""
    summoned = isinstance(beat.event, ev.MonsterAppeared) and beat.before.view.battle is None
    view = beat.after.view
    guarding = view.box.tuning.last_stand and QuestSurvey(view).last_stand is not None
    return summoned and (guarding or any(monster.boss for monster in view.monsters))


class Audience(Protocol):
    """Whoever the beats are played to."""

    def see(self, event: ev.Event, game: Game) -> Snapshot: ...

    def began(self, beat: Beat) -> None: ...

    def revealed(self, beat: Beat) -> None: ...

    @property
    def holding(self) -> bool:
        """Whether the next beat must wait."""


class Playback:
    def __init__(self, audience: Audience, own_cues: Cues) -> None:
        """Set up an empty queue. `own_cues` are for the events of one rule set."""
        self._own_cues = own_cues
        self.beat: Beat | None = None
        self.hurried = False
        self._queue: deque[tuple[ev.Event, Game]] = deque()
        self._audience = audience

    @property
    def busy(self) -> bool:
        return self.beat is not None or bool(self._queue)

    def watch(self, event: ev.Event, game: Game) -> None:
        self._queue.append((event, game))

    def update(self, seconds: float, shown: Snapshot) -> Snapshot:
        """Advance the beats, and return the snapshot to show now."""
        seconds *= HURRY if self.hurried else 1
        while self.beat or (self._queue and not self._audience.holding):
            beat = self.beat = self.beat or self._begin(shown)
            was_told = beat.elapsed > 0 and beat.revealed
            beat.elapsed += max(seconds, 1e-9)
            if beat.revealed and not was_told:
                self._audience.revealed(beat)
            shown = beat.after if beat.revealed else beat.before
            if beat.elapsed < beat.seconds:
                break
            seconds, self.beat = beat.elapsed - beat.seconds, None
        return shown

    def _begin(self, before: Snapshot) -> Beat:
        event, game = self._queue.popleft()
        after = self._audience.see(event, game)
        own = self._own_cues.get(type(event), _cue)
        cue = own if isinstance(own, Cue) else own(event, before)
        beat = Beat(event, before, after, cue, event_text(event, after.names))
        if _gives_the_boss_away(beat):
            beat = Beat(event, before, before, Cue(), None)
        elif beat.own_cards:
            beat.cue = Cue(1.3 + 0.45 * len(beat.own_cards), "flip")
        elif (result := beat.cue.leads_to) and not any(isinstance(later, result) for later, _game in self._queue):
            beat.cue = Cue()
        if beat.cue is FINAL_ROLL and any(it.bot is None for it in before.players):
            self.hurried = False  # A press that was meant for something earlier must not skip it.
        self._audience.began(beat)
        return beat


def is_caught_anyway(event: object) -> bool:
    """Whether this is a flight that no roll could have won, whose die is not worth showing."""
    return isinstance(event, ev.FleeRolled) and 6 + event.bonus < ESCAPE_ON
