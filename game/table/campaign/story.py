"""The campaign's order, choices and words, from `assets/campaign.toml`."""

from functools import cache

import msgspec

from game.content.files import data_root
from game.rules.core.data import Plain


class StoryJob(Plain, kw_only=True):
    """An adventure's place in the story."""

    adventure: str
    at: tuple[int, int]
    """Where it is on the map's picture."""
    pitch: str
    won: str
    won_at_last: str
    """What is told of a win that came after a loss."""
    lost: str
    """What is told of a loss, while the party may still try again."""
    left: str = ""
    """What is told once the party has moved on from a loss."""


class StoryChapter(Plain):
    lead: str
    job: tuple[StoryJob, ...]
    """The jobs of which the party takes one."""


class StoryEnding(Plain, kw_only=True):
    title: str
    picture: str
    text: str
    jobs_won: int = 0
    most_losses: int | None = None


class CampaignStory(Plain, kw_only=True):
    title: str
    map: str
    most_bonus: int
    """The highest bonus of an item that can be kept (A6)."""
    chapter: tuple[StoryChapter, ...]
    ending: tuple[StoryEnding, ...]

    @property
    def jobs(self) -> dict[str, StoryJob]:
        return {job.adventure: job for chapter in self.chapter for job in chapter.job}

    def chapter_of(self, adventure: str) -> int:
        return next(index for index, it in enumerate(self.chapter) if self.jobs[adventure] in it.job)


@cache
def story() -> CampaignStory:
    return msgspec.toml.decode((data_root() / "assets" / "campaign.toml").read_bytes(), type=CampaignStory)
