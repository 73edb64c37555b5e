"""The rules decide everything at once. This plays their events back one at a time, each with the state it left."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.rules import events as ev
from game.rules.game import Game
from game.rules.quest import events as quest
from game.text.events import event_text
from game.ui.play.situation import Situation

DICE_LAND = 0.55
"""How far through its beat a die comes to rest. Nothing tells its result before that."""
ROLLS = (
    ev.DiceRolled,
    ev.DieChanged,
    ev.FleeRolled,
    ev.Gambled,
    ev.PowerRolled,
    quest.Searched,
    quest.MonsterDieRolled,
)
HURRY = 8

_CUES: dict[type[ev.Event], tuple[float, str | None]] = {
    ev.TurnBegan: (0.5, None),
    ev.Interrupted: (0.2, "select"),
    ev.CardsDrawn: (0.2, "card"),
    ev.CardLaid: (0.3, "card"),
    ev.CardPlayed: (1.7, "card"),
    ev.CardDiscarded: (0.45, "card"),
    ev.CharityGiven: (0.4, "card"),
    ev.ItemGiven: (0.6, "card"),
    ev.LookSwapped: (0.6, None),
    ev.CurseEnded: (0.5, "heal"),
    ev.Gambled: (1.8, "dice"),
    ev.LevelsBought: (0.3, None),
    ev.GoldChanged: (0.2, "coins"),
    ev.Died: (1.7, "death"),
    ev.Respawned: (0.8, "heal"),
    ev.HeroMoved: (0.38, "step"),
    ev.MonsterAppeared: (0.6, None),
    ev.MonsterRemoved: (0.9, "hit"),
    ev.HelpAsked: (1.0, None),
    ev.HelpRefused: (0.5, "refuse"),
    ev.HelpJoined: (0.8, "select"),
    ev.DiceRolled: (1.4, "dice"),
    ev.DieChanged: (1.2, "dice"),
    ev.FleeRolled: (1.8, "dice"),
    ev.LootShown: (1.4, "card"),
    ev.LootTaken: (0.35, "card"),
    ev.CardReversed: (0.9, "hit"),
    ev.PowerUsed: (0.9, "select"),
    ev.PowerRolled: (1.6, "dice"),
    ev.HelpCountered: (0.9, None),
    ev.BribeOffered: (0.9, None),
    ev.BribeAnswered: (0.7, None),
    ev.TradeProposed: (0.7, None),
    ev.TradeAnswered: (0.6, None),
    quest.MonsterLured: (0.6, "step"),
    quest.DoomChanged: (0.8, "hit"),
    quest.ThreatDrawn: (0.7, "card"),
    quest.ThreatSpilled: (0.6, "refuse"),
    quest.ThreatPlayed: (1.8, "card"),
    quest.HunterWoke: (2.0, "boss"),
    quest.RoomLaid: (0.55, "door"),
    quest.DungeonComplete: (1.2, "door"),
    quest.Searched: (1.8, "dice"),
    quest.DealMade: (0.6, None),
    quest.Rested: (0.4, None),
    quest.PilePickedUp: (0.7, "coins"),
    quest.MonsterDieRolled: (0.9, "dice"),
}


@dataclass
class Beat:
    event: ev.Event
    before: Situation
    after: Situation
    seconds: float
    sound: str | None
    caption: str | None
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds) if self.seconds else 1.0

    @property
    def revealed(self) -> bool:
        return not isinstance(self.event, ROLLS) or self.progress >= DICE_LAND

    @property
    def own_cards(self) -> tuple[str, ...]:
        """The cards just drawn, if the person in front of the screen drew them."""
        event, shown = self.event, self.after
        if isinstance(event, ev.CardsDrawn) and event.seat == shown.seat and shown.players[event.seat].bot is None:
            return shown.view.heroes[event.seat].hand[-event.count :]
        return ()


def _cue(event: ev.Event) -> tuple[float, str | None]:
    """How long an event is shown, and its sound."""
    match event:
        case ev.FightBegan():
            return (2.2, "boss") if event.boss else (0.45, None)
        case ev.FightSettled():
            return 1.3, "won" if event.won else "lost"
        case ev.LevelChanged():
            return 0.6, "level" if event.new > event.old else "refuse"
        case ev.HealthChanged():
            return 0.5, "heal" if event.new > event.old else "hit"
        case ev.MonsterMoved():
            return 0.1 + 0.25 * (len(event.path) - 1), "step"
    return _CUES.get(type(event), (0, None))


class Playback:
    def __init__(self, see: Callable[[ev.Event, Game], Situation], revealed: Callable[[Beat], None]) -> None:
        self.beat: Beat | None = None
        self.hurried = False
        self._queue: deque[tuple[ev.Event, Game]] = deque()
        self._see = see
        self._revealed = revealed

    @property
    def busy(self) -> bool:
        return self.beat is not None or bool(self._queue)

    def watch(self, event: ev.Event, game: Game) -> None:
        self._queue.append((event, game))

    def update(self, seconds: float, shown: Situation, play_sound: Callable[[str], None]) -> Situation:
        """Returns the situation to show now."""
        seconds *= HURRY if self.hurried else 1
        while self.busy:
            if self.beat is None:
                self.beat = self._begin(shown)
                if self.beat.sound:
                    play_sound(self.beat.sound)
            beat = self.beat
            was_told = beat.elapsed > 0 and beat.revealed
            beat.elapsed += max(seconds, 1e-9)
            if beat.revealed and not was_told:
                self._revealed(beat)
            shown = beat.after if beat.revealed else beat.before
            if beat.elapsed < beat.seconds:
                break
            seconds, self.beat = beat.elapsed - beat.seconds, None
        return shown

    def _begin(self, before: Situation) -> Beat:
        event, game = self._queue.popleft()
        after = self._see(event, game)
        beat = Beat(event, before, after, *_cue(event), event_text(event, after.names))
        if beat.own_cards:
            beat.seconds = 1.2 + 0.4 * len(beat.own_cards)
        elif isinstance(event, quest.MonsterDieRolled) and not after.view.monsters:
            beat.seconds /= 2
        return beat
