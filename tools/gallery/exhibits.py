"""Every screen, prompt and card. Each exhibit leaves the app showing it, and yields its name."""

from collections.abc import Callable, Iterator

from game.ui.app import App
from tools.gallery.bot_seats import bots
from tools.gallery.front import demos, endings, front_of_house
from tools.gallery.packs import packs
from tools.gallery.party import door_hints, first_coop, gifts, knacks, last_stand
from tools.gallery.playing import beats, boards, couch, dialogs, prompts, stakes
from tools.gallery.saving import saving
from tools.gallery.spreads import box

Exhibit = Callable[[App], Iterator[str]]


EXHIBITS: tuple[Exhibit, ...] = (
    front_of_house,
    prompts,
    stakes,
    boards,
    dialogs,
    couch,
    knacks,
    door_hints,
    gifts,
    last_stand,
    first_coop,
    saving,
    packs,
    beats,
    bots,
    demos,
    endings,
    box,
)
