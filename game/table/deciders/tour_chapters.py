"""The chapters of the tour's two games, in order."""

from game.table.deciders.coop_tour import COOP
from game.table.deciders.tour import VERSUS

CHAPTERS = {
    chapter.name: (story, line) for story in (VERSUS, COOP) for line in story.lines for chapter in line.chapters
}
"""The game and the line that each chapter is told with."""


def neighbour(chapter: str, by: int) -> str | None:
    """The chapter that many after this one, if the tour has one."""
    names = list(CHAPTERS)
    index = names.index(chapter) + by
    return names[index] if 0 <= index < len(names) else None
