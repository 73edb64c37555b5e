"""Quest's own questions about a situation."""

from game.rules.quest.survey import QuestSurvey
from game.ui.play.playback.snapshot import Snapshot


def survey(now: Snapshot) -> QuestSurvey:
    return now.survey(QuestSurvey)
