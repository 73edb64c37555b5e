"""Quest's survey of a snapshot."""

from game.rules.quest.survey import QuestSurvey
from game.ui.play.playback.snapshot import Snapshot


def survey(now: Snapshot) -> QuestSurvey:
    return now.survey(QuestSurvey)
