"""Quest's own questions about a situation."""

from game.rules.quest.survey import Survey
from game.ui.play.situation import Situation


def survey(now: Situation) -> Survey:
    return now.survey(Survey)
