"""Words for saves, and for what is wrong with one."""

from datetime import datetime

from game.content.files import printable
from game.rules.core.options import Options
from game.table import storage
from game.table.saves import save_list
from game.table.saves.save_faults import SaveFault
from game.text.language import N_, _, date_and_time, listed
from game.text.teaching.rule_sets import INTRODUCTIONS

FAULTS: dict[SaveFault, str] = {
    "damaged": N_("This save is damaged."),
    "cut off": N_("This save is cut off."),
    "newer": N_("This save is from a newer Lootlings."),
    "no save": N_("This file is damaged, or is not a save."),
    "unreadable": N_("This save cannot be read."),
}


def rules_name(options: Options) -> str:
    name = INTRODUCTIONS[options.rules].name
    return _("Co-op {rules}").format(rules=name) if options.mode == "coop" else name


def title(entry: save_list.ListedSave) -> str:
    if entry.name:
        return entry.name
    if entry.path == storage.autosave_path():
        return _("The last game")
    return _("An unfinished game") if save_list.is_set_aside(entry.path) else printable(entry.path.name)


def progress(entry: save_list.ListedSave) -> str:
    if entry.saved is None:
        return _(FAULTS[entry.fault or "damaged"])
    game = entry.saved.game
    words = _("{rules}, over in round {n}") if entry.over else _("{rules}, round {n}")
    return words.format(rules=rules_name(game.options), n=game.round)


def heroes(entry: save_list.ListedSave) -> str:
    return listed([player.shown_name for player in entry.saved.players]) if entry.saved else ""


def date(modified: float) -> str:
    try:
        return date_and_time(datetime.fromtimestamp(modified))
    except (OSError, OverflowError, ValueError):  # A file can claim any date.
        return ""
