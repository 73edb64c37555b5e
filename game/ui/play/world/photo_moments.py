"""The instants of a game that make good pictures."""

from game.rules.core import events as ev
from game.rules.core.actions import Fight
from game.text.play.decisions import is_duel
from game.ui.play.playback.director import Director
from game.ui.play.world.stage import Stage

_NAMES: dict[type[ev.Event], str] = {
    ev.DiceRolled: "dice",
    ev.CardPlayed: "card",
    ev.FleeRolled: "flee",
    ev.MonsterMoved: "monsters",
}


def moment(director: Director, stage: Stage) -> str | None:
    beat, thinker, battle = director.playback.beat, director.thinker, director.now.view.battle
    if beat is None:
        if thinker and battle and isinstance(thinker.action, Fight):
            if battle.boss or is_duel(director.now.view):  # These are rare, so even a certain one will do.
                return "boss" if battle.boss else "duel"
            if director.thought > 0.5:
                return "fight"
        if thinker and director.sitting.last_chance:
            return "last_chance"
        return "board" if thinker and not battle and director.thought > 0.09 else None
    if isinstance(beat.event, ev.MonsterAppeared) and battle is None:
        return "explore" if beat.progress > 0.85 else None
    return (
        {**_NAMES, **stage.photos}.get(type(beat.event))
        if beat.progress > (0.6 if beat.cue.reveal == 0 else 0.8)
        else None
    )
