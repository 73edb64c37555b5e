"""Every screen, prompt and card. Each exhibit leaves the app showing it, and yields its name."""

from collections.abc import Callable, Iterator

from game.ui.app import App
from game.ui.paint.theme import text_zoom
from game.ui.play.scene import PlayScene
from tools.gallery.adventures import adventures, errands, prop_beats
from tools.gallery.bands import huddles, rivals
from tools.gallery.bot_seats import bots
from tools.gallery.campaigns import campaign
from tools.gallery.corners import corners, shown_cards
from tools.gallery.front import demos, endings, front_of_house
from tools.gallery.packs import packs
from tools.gallery.party import door_hints, first_coop, gifts, knacks, last_stand
from tools.gallery.playing import beats, boards, couch, dialogs, prompts, stakes
from tools.gallery.proofreader import Proofreader
from tools.gallery.saving import saving
from tools.gallery.settling import good_turns, hand_limits, loot, openings
from tools.gallery.spreads import box
from tools.gallery.staging import close_ups, views

Exhibit = Callable[[App], Iterator[str]]


EXHIBITS: tuple[Exhibit, ...] = (
    front_of_house,
    views,
    close_ups,
    prompts,
    stakes,
    boards,
    dialogs,
    couch,
    corners,
    shown_cards,
    huddles,
    rivals,
    openings,
    loot,
    hand_limits,
    good_turns,
    knacks,
    door_hints,
    gifts,
    last_stand,
    first_coop,
    adventures,
    errands,
    prop_beats,
    saving,
    campaign,
    packs,
    beats,
    bots,
    demos,
    endings,
    box,
)


def proofread(app: App, reader: Proofreader) -> list[str]:
    """The faults of what the app is showing. During play, larger text must enlarge every word."""
    enlarged = text_zoom(app.settings.larger_text and isinstance(app.scene, PlayScene))
    return reader.read(app.window.canvas(), app.draw, enlarged)
