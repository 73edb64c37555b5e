"""When a tip comes and goes, in a game that people play."""

from collections import Counter
from collections.abc import Callable, Iterator

from game.rules.classic.turn import AtTheDoor, Trouble
from game.rules.core import events as ev
from game.rules.core.actions import AskHelp, Buy
from game.rules.core.steps import Step
from game.rules.fight.fleeing import Flight
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.stand import LastChance, Stand
from game.rules.grid.turn import SettingOut
from game.rules.heroes.charity import Charity
from game.rules.quest.actions import Search
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.coop.threats import Muster
from game.rules.quest.turn import Turn
from game.text.play.decisions import is_duel
from game.ui.play.overlays.teaching import subjects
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
_NOT_FROM_EVENTS = {"explore", "knack", "search", "buy", "charity"}
"""The ideas that their event does not bring up, since they speak of what a hero's own turn shows."""
_PATIENCE = 2
_MOST_SHOWINGS = 2
"""How often a tip comes to someone who is always too quick for it."""


class Tips:
    def __init__(self, narrator: Narrator, in_this_game: Callable[[str | None], str | None]) -> None:
        self._narrator = narrator
        self._in_this_game = in_this_game
        self._seen: dict[str, float] = {}
        """For how long each tip has been in sight."""
        self._showings: Counter[str] = Counter()
        self._counted: str | None = None
        """The tip on show, once it has been in sight."""
        self._asked: Snapshot | None = None

    def revealed(self, beat: Beat, idea: str | None) -> None:
        if isinstance(beat.event, ev.FightBegan) or (isinstance(beat.event, ev.TurnBegan) and self._was_for_a_question):
            self._narrator.withdraw()
        if isinstance(beat.event, ev.FightBegan) and is_duel(beat.after.view):
            self._bring("last_stand")  # The call itself is over before its tip can be read.
        elif idea not in _NOT_FROM_EVENTS and (idea != "twist" or beat.own_cards):
            self._bring(idea)

    def update(self, seconds: float, now: Snapshot, asking: bool) -> None:
        narrator = self._narrator
        narrator.update(seconds * narrator.in_sight, _PATIENCE)
        if narrator.idea and narrator.in_sight:
            self._seen[narrator.idea] = self._seen.get(narrator.idea, 0) + seconds
            self._showings[narrator.idea] += narrator.idea != self._counted
            self._counted = narrator.idea
            if self._seen[narrator.idea] >= _SECONDS_TO_READ or self._showings[narrator.idea] >= _MOST_SHOWINGS:
                narrator.count_as_read()
        if narrator.idea in subjects.OF_A_FIGHT and now.view.battle is None:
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
        return self._narrator.idea in {self._in_this_game(idea) for idea in (*_NEEDED_FOR.values(), *_NOT_FROM_EVENTS)}

    def _bring(self, idea: str | None) -> bool:
        """Show a new idea in place of the tip on show, whose moment has passed. Returns whether it was new."""
        idea = self._in_this_game(idea)
        if idea is None or not self._narrator.is_new(idea):
            return False
        self._narrator.introduce(idea)
        self._counted = None
        return True


def _needed(now: Snapshot) -> str | None:
    """The idea without which the question cannot be answered."""
    step, battle = now.view.step, now.view.battle
    if isinstance(step, LastChance) and now.view.cooperative:
        return None
    if isinstance(step, SettingOut) and not step.rolls(now.view.world):
        return None
    if isinstance(step, Stand) and battle and battle.boss:
        return "boss"
    if is_duel(now.view):
        return "last_stand"
    return _NEEDED_FOR.get(type(step)) if step else None


def _of_use(now: Snapshot) -> Iterator[str]:
    """The ideas worth telling while nothing else is being told."""
    if isinstance(now.view.step, Turn):
        if now.view.box.adventure and (at := now.view.heroes[now.seat].at):
            yield from (it.kind for it in now.survey(AdventureSurvey).props_at(at) if it.kind in ("lever", "shrine"))
            yield "goal"
        yield "explore"
        yield from ["knack"] * bool(now.view.heroes[now.seat].knack)
    if now.view.cooperative and isinstance(now.view.step, Stand | Rallying):
        yield "plan"
        yield from ["strike"] * bool(now.view.battle and now.view.battle.threatened)
        others = (seat for seat, hero in enumerate(now.view.heroes) if hero.alive)
        yield from ["long_throw"] * any(now.view.would_throw(seat, now.view.active) for seat in others)
    offered = {type(action) for action in now.legal}
    yield from (idea for kind, idea in ((AskHelp, "help"), (Search, "search"), (Buy, "buy")) if kind in offered)
