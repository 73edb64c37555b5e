"""The instants of a game that make good pictures."""

from game.rules import events as ev
from game.rules.actions import Fight
from game.rules.quest import events as quest
from game.ui.play.director import Director

_NAMES: dict[type[ev.Event], str] = {
    ev.DiceRolled: "dice",
    ev.CardPlayed: "card",
    quest.ThreatPlayed: "card",
    ev.FleeRolled: "flee",
    quest.MonsterDieRolled: "monsters",
    ev.MonsterMoved: "monsters",
    quest.Searched: "search",
}


def moment(director: Director) -> str | None:
    beat, thinker, battle = director.playback.beat, director.thinker, director.now.view.battle
    if beat is None:
        if thinker and battle and isinstance(thinker.action, Fight) and director.thought > 0.5:
            return "boss" if battle.boss else "fight"
        return "board" if thinker and not battle and director.thought > 0.09 else None
    if isinstance(beat.event, ev.MonsterAppeared) and battle is None:
        return "explore" if beat.progress > 0.85 else None
    return _NAMES.get(type(beat.event)) if beat.progress > (0.6 if beat.cue.reveal == 0 else 0.8) else None
