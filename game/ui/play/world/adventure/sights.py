"""What the screen asks of an adventure, worked out once for each snapshot."""

from game.rules.core.data import CardId
from game.rules.quest.adventure.design import FOES, LOADS, Prop
from game.rules.quest.adventure.survey import AdventureSurvey, PropSight
from game.ui.paint import art
from game.ui.play.playback.snapshot import Snapshot


def sights(now: Snapshot) -> AdventureSurvey:
    return now.survey(AdventureSurvey)


def drawing(prop: Prop) -> str:
    """A prop's picture. One whose own is not to be found has its kind's."""
    return own if art.is_drawn(own := f"props/{prop.drawing}") else f"props/{prop.kind}"


def standing(now: Snapshot) -> list[PropSight]:
    """The props that take up room on a floor. A foe that is not up yet has a sign there."""
    return [it for it in sights(now).props.values() if _stands(it)]


def badges(now: Snapshot) -> dict[CardId, str]:
    """The picture that each guard and hunter wears."""
    return {it.monster: drawing(it.prop) for it in sights(now).props.values() if it.monster}


def in_view(now: Snapshot) -> list[PropSight]:
    """Those, and the idols that are being carried."""
    return [it for it in sights(now).props.values() if _stands(it) or it.bearer is not None]


def _stands(sight: PropSight) -> bool:
    if sight.kind in FOES:
        return sight.status in ("waiting", "waking")
    if sight.kind in LOADS:
        return sight.status != "home" and (sight.kind == "captive" or sight.bearer is None)
    return sight.kind not in ("gate", "water")
