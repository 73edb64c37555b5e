"""What each rule set is called, and how it is taught."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.core.options import Mode, Options
from game.rules.core.tuning import Tuning
from game.text.language import N_, NP_, _, pgettext
from game.text.teaching import primers
from game.text.teaching.lessons import Lesson


class Introduction(NamedTuple):
    english_name: str
    english_pitch: str
    pages: tuple[str, ...]
    """Its manual, in `docs`."""
    primers: Mapping[Mode, tuple[Lesson, ...]]
    ideas: Mapping[str, str | None]
    """The ideas that replace Quest's where this rule set differs. None drops the idea."""

    @property
    def name(self) -> str:
        return pgettext("rule set", self.english_name)

    @property
    def pitch(self) -> str:
        return _(self.english_pitch)


_WITH_CARDS_ALONE = {
    "fight": "duel",
    "buy": "selling",
    "wound": "flight",
    **dict.fromkeys(("help", "ten", "meddling", "rank")),
}
_FOR_RIVALS = ("The Boss", "Bribes")
"""The manual's chapters that co-op replaces or has no use for."""
_IN_COOP = {idea: f"coop_{idea}" for idea in ("goal", "fight", "help", "ten", "boss")}
_IN_AN_ADVENTURE = _IN_COOP | {idea: f"adventure_{idea}" for idea in ("goal", "hunter")}

INTRODUCTIONS = {
    "quest": Introduction(
        NP_("rule set", "Quest"),
        N_("Explore a dungeon room by room, reach level 10, and beat the Boss."),
        pages=("rules.md", "coop.md"),
        primers={"versus": primers.QUEST, "coop": primers.COOP},
        ideas={},
    ),
    "grid": Introduction(
        NP_("rule set", "Grid"),
        N_("Roll across a board of hidden cards, reach level 10, and fight your way out."),
        pages=("grid.md", "classic.md"),
        primers={"versus": primers.GRID},
        ideas={**_WITH_CARDS_ALONE, "goal": "grid_goal", "boss": "exit", "roam": None, "death": "heap"},
    ),
    "classic": Introduction(
        NP_("rule set", "Classic"),
        N_("Cards alone: kick doors open, fight, and be the first to reach level 10."),
        pages=("classic.md",),
        primers={"versus": primers.CLASSIC},
        ideas={**_WITH_CARDS_ALONE, "goal": "card_goal", "death": None},
    ),
}


def primer(options: Options) -> tuple[Lesson, ...]:
    lessons = primers.ADVENTURE if options.adventure else INTRODUCTIONS[options.rules].primers[options.mode]
    return primers.with_packs(lessons, options.packs)


def manual_pages(options: Options) -> tuple[str, ...]:
    """The pages of a game's manual, in `docs`. What is this game's own comes first."""
    pages = INTRODUCTIONS[options.rules].pages
    return ("adventures.md",) * bool(options.adventure) + (pages[::-1] if options.mode == "coop" else pages)


def is_in_the_manual(options: Options, chapter: str) -> bool:
    return not (options.mode == "coop" and chapter in _FOR_RIVALS)


def idea_in(options: Options, tuning: Tuning, idea: str | None) -> str | None:
    """An idea as it is told in this game, or None if the game has no such rule."""
    together = _IN_AN_ADVENTURE if options.adventure else _IN_COOP
    own = idea and (together if options.mode == "coop" else INTRODUCTIONS[options.rules].ideas).get(idea, idea)
    return own if _needs(tuning).get(own or "", True) else None


def _needs(tuning: Tuning) -> dict[str, bool]:
    """Whether a game has the rules behind each idea that came after release 1.0, whose saves keep their own."""
    todays_coop = ("coop_fight", "coop_help", "coop_ten", "coop_boss", "hunter", "last_stand", "knack")
    return {
        "moves": tuning.explore_cost == 2,
        "explore": tuning.door_hints,
        "rank": tuning.ranks,
        "boss": tuning.one_card_for_the_boss,
        **dict.fromkeys(todays_coop, tuning.last_stand),
    }
