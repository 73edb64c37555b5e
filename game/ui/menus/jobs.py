"""Words for what a key or button can be given to do."""

from typing import NamedTuple

from game.table.settings.bindings import Job
from game.text.language import _


class JobWords(NamedTuple):
    name: str
    tip: str


JOBS: dict[Job, JobWords] = {
    "up": JobWords(_("Up"), _("Moves the cursor up.")),
    "down": JobWords(_("Down"), _("Moves the cursor down.")),
    "left": JobWords(_("Left"), _("Moves the cursor left.")),
    "right": JobWords(_("Right"), _("Moves the cursor right.")),
    "confirm": JobWords(_("Confirm"), _("Presses what the cursor is on.")),
    "back": JobWords(_("Go back"), _("Closes what is open.")),
    "menu": JobWords(_("Menu"), _("Pauses the game and opens the menu.")),
    "actions": JobWords(_("Actions"), _("Goes to the things your hero can do.")),
    "sheet": JobWords(_("Hero sheet"), _("Shows your hero and their gear.")),
    "hint": JobWords(_("Hint"), _("Shows what a bot would do.")),
    "previous_card": JobWords(_("Previous card"), _("Goes to the card before.")),
    "next_card": JobWords(_("Next card"), _("Goes to the next card.")),
    "zoom_out": JobWords(_("Whole dungeon"), _("Shows all of the dungeon, or goes back.")),
    "zoom_in": JobWords(_("Zoom in"), _("Brings the dungeon closer.")),
}
"""The words for each job, in the order that they are listed and asked for."""
