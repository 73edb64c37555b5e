"""When a tip comes and goes, in a game that people play."""

from collections.abc import Iterator

from game.rules.classic.turn import AtTheDoor, Trouble
from game.rules.core import events as ev
from game.rules.core.actions import AskHelp, Buy
from game.rules.core.options import Options
from game.rules.core.steps import Step
from game.rules.fight.fleeing import Flight
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.stand import LastChance, Stand
from game.rules.grid.turn import SettingOut
from game.rules.heroes.charity import Charity
from game.rules.quest.actions import Search
from game.rules.quest.coop.threats import Muster
from game.rules.quest.turn import Turn
from game.text.play.decisions import is_duel
from game.text.teaching.rule_sets import idea_in
from game.ui.play.overlays.teaching.narrator import Narrator
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot

_SECONDS_TO_READ = 4.0
"""Seconds in sight, all told, after which a tip counts as read. Otherwise it comes again at its next moment."""
_NEEDED_FOR: dict[type[Step], str] = {
    Turn: "moves",
    Stand: "fight",
    Bids: "help",
    Rallying: "help",
    Muster: "help",
    LastChance: "meddling",
    Flight: "wound",
    Charity: "charity",
    AtTheDoor: "door",
    Trouble: "trouble",
    SettingOut: "d4",
}
_OF_A_FIGHT = {"fight", "duel", "boss", "help", "meddling", "wound", "flight", "coop_fight", "coop_help", "coop_boss"}
_TOO_LATE = {"explore"}
"""The ideas that their event does not bring up, since by then the screen is about something else."""


class Tips:
    def __init__(self, narrator: Narrator, options: Options) -> None:
        self._narrator = narrator
        self._options = options
        self._seen: dict[str, float] = {}
        """For how long each tip has been in sight."""
        self._asked: Snapshot | None = None

    def revealed(self, beat: Beat, idea: str | None) -> None:
        if isinstance(beat.event, ev.FightBegan) or (isinstance(beat.event, ev.TurnBegan) and self._was_for_a_question):
            self._narrator.withdraw()
        if isinstance(beat.event, ev.FightBegan) and is_duel(beat.after.view):
            self._bring("last_stand")  # The call itself is over before its tip can be read.
        elif idea not in _TOO_LATE:
            self._bring(idea)

    def update(self, seconds: float, now: Snapshot, asking: bool) -> None:
        narrator = self._narrator
        if narrator.idea and narrator.in_sight:
            self._seen[narrator.idea] = self._seen.get(narrator.idea, 0) + seconds
            if self._seen[narrator.idea] >= _SECONDS_TO_READ:
                narrator.count_as_read()
        if narrator.idea in _OF_A_FIGHT and now.view.battle is None:
            self._narrator.withdraw()
        if not asking:
            return
        if now is not self._asked:
            self._asked = now
            self._bring(_needed(now))
        for idea in () if narrator.lesson else _of_use(now):
            if self._bring(idea):
                break

    @property
    def _was_for_a_question(self) -> bool:
        return self._narrator.idea in {idea_in(self._options, idea) for idea in (*_NEEDED_FOR.values(), *_TOO_LATE)}

    def _bring(self, idea: str | None) -> bool:
        """Show a new idea in place of the tip on show, whose moment has passed. Returns whether it was new."""
        idea = idea_in(self._options, idea)
        if idea is None or not self._narrator.is_new(idea):
            return False
        self._narrator.withdraw()
        self._narrator.introduce(idea)
        return True


def _needed(now: Snapshot) -> str | None:
    """The idea without which the question cannot be answered."""
    step, battle = now.view.step, now.view.battle
    if isinstance(step, LastChance) and now.view.cooperative:
        return None
    if isinstance(step, Stand) and battle and battle.boss:
        return "boss"
    if is_duel(now.view):
        return "last_stand"
    return _NEEDED_FOR.get(type(step)) if step else None


def _of_use(now: Snapshot) -> Iterator[str]:
    """The ideas worth telling while nothing else is being told."""
    if isinstance(now.view.step, Turn):
        yield "explore"
        yield from ["knack"] * bool(now.view.heroes[now.seat].knack)
    offered = {type(action) for action in now.legal}
    yield from (idea for kind, idea in ((AskHelp, "help"), (Search, "search"), (Buy, "buy")) if kind in offered)
