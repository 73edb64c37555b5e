"""What the lobby lets a table choose, and the words for it. A new entry here gets a tile of its own."""

from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple

from game.content.adventures.library import AdventureOffer
from game.content.files import printable
from game.rules.catalogue import RULE_SETS
from game.table.campaign.regrouping import OPEN_SETTINGS, PartyLineUp
from game.table.lobby.line_up import LineUp
from game.table.table_settings import LAST_CHANCE_SECONDS
from game.text import printed
from game.text.language import _, decimal, ngettext, pgettext
from game.text.teaching.rule_sets import INTRODUCTIONS
from game.ui.input.intents import Device


class SettingChoice(NamedTuple):
    value: object
    label: str
    tip: str


class Unfit(NamedTuple):
    """Why a setting does not apply: on its tile, and in full."""

    label: str = ""
    reason: str = ""


class _Wording(NamedTuple):
    label: str
    choices: tuple[SettingChoice, ...]
    unfit: Unfit = Unfit()


class Setting(NamedTuple):
    name: str
    """A field of `Options` or of `TableSettings`."""
    icon: str
    wording: Callable[[], _Wording]
    """Its words in the present language."""

    @property
    def label(self) -> str:
        return self.wording().label

    @property
    def choices(self) -> tuple[SettingChoice, ...]:
        return self.wording().choices

    @property
    def unfit(self) -> Unfit:
        return self.wording().unfit

    def current(self, line_up: LineUp[Device]) -> SettingChoice:
        """The choice in force. A file edited by hand may hold a last chance of any length."""
        value = line_up.value(self.name)
        if offer := next((it for it in line_up.adventures if self is DUNGEON and it.key == value), None):
            tip = _("An adventure: a co-op game with a map, an aim and a Boss of its own.")
            return SettingChoice(value, title_of(offer), tip)
        return next((choice for choice in self.choices if choice.value == value), None) or _seconds(value)

    def following(self, line_up: LineUp[Device]) -> SettingChoice:
        now = self.current(line_up)
        return self.choices[(self.choices.index(now) + 1) % len(self.choices) if now in self.choices else 0]

    def explanation(self, line_up: LineUp[Device]) -> str:
        return self.current(line_up).tip if line_up.applies(self.name) else self.unfit.reason


def _seconds(seconds: object) -> SettingChoice:
    assert isinstance(seconds, int | float)
    label = ngettext("{n} second", "{n} seconds", round(seconds))
    tip = ngettext(
        "Before the dice are rolled, rivals get {n} second to butt in on a fight.",
        "Before the dice are rolled, rivals get {n} seconds to butt in on a fight.",
        round(seconds),
    )
    return SettingChoice(seconds, label.format(n=decimal(seconds)), tip.format(n=decimal(seconds)))


def _switch(off: str, on: str) -> tuple[SettingChoice, ...]:
    return SettingChoice(False, pgettext("switch", "Off"), off), SettingChoice(True, pgettext("switch", "On"), on)


RULES = Setting(
    "rules",
    "icons/book",
    lambda: _Wording(
        _("Quest, Grid or Classic"),
        tuple(SettingChoice(rules, INTRODUCTIONS[rules].name, INTRODUCTIONS[rules].pitch) for rules in RULE_SETS),
    ),
)
"""The setting for the rule set, whose tile opens a panel."""

DUNGEON = Setting(
    "adventure",
    "icons/map",
    lambda: _Wording(
        _("Adventure"),
        (
            SettingChoice(
                None, _("Random dungeon"), _("A dungeon that is dealt as you go. Choose this to see the adventures.")
            ),
        ),
        Unfit(_("Quest only"), _("Adventures are for Quest.")),
    ),
)
"""The setting for the adventure, whose tile opens a panel."""

MODE = Setting(
    "mode",
    "icons/sword",
    lambda: _Wording(
        pgettext("setting", "Mode"),
        (
            SettingChoice(
                "versus", _("Versus"), _("Versus: every hero for themselves. The first to beat the Boss wins alone.")
            ),
            SettingChoice("coop", _("Co-op"), _("Co-op: one party against the dungeon. You all win or lose together.")),
        ),
        Unfit(_("Versus only"), _("These rules have no co-op game.")),
    ),
)

SETTINGS = (
    RULES,
    MODE,
    DUNGEON,
    Setting(
        "difficulty",
        "icons/skull",
        lambda: _Wording(
            _("Difficulty"),
            (
                SettingChoice(
                    "easy", pgettext("difficulty", "Easy"), _("The dungeon goes gently on you. Best for a first game.")
                ),
                SettingChoice(
                    "normal",
                    pgettext("difficulty", "Normal"),
                    _("The dungeon puts up a fair fight. The party must work together."),
                ),
                SettingChoice(
                    "hard",
                    pgettext("difficulty", "Hard"),
                    _("The dungeon shows no mercy. For a party that has won before."),
                ),
            ),
        ),
    ),
    Setting(
        "one_exploration_a_turn",
        "icons/torch",
        lambda: _Wording(
            _("One exploration a turn"),
            _switch(
                _("A house rule for shorter turns. Off: explore as many new rooms as your moves allow."),
                _("A house rule for shorter turns. On: a hero explores at most one new room a turn."),
            ),
            Unfit(_("Quest only"), _("This house rule is for Quest. These rules have no rooms to explore.")),
        ),
    ),
    Setting(
        "one_level_a_turn",
        "icons/coin",
        lambda: _Wording(
            _("One bought level a turn"),
            _switch(
                _("A house rule for shorter turns. Off: buy as many levels as your gold allows."),
                _("A house rule for shorter turns. On: a hero buys at most one level a turn."),
            ),
        ),
    ),
    Setting(
        "length",
        "icons/flag",
        lambda: _Wording(
            pgettext("setting", "Length"),
            (
                SettingChoice(
                    "standard", pgettext("game length", "Standard"), _("The whole game: heroes start at level 1.")
                ),
                SettingChoice(
                    "quick",
                    pgettext("game length", "Quick"),
                    _("A shorter game: heroes start at level 4, with more loot."),
                ),
                SettingChoice(
                    "sprint",
                    pgettext("game length", "Sprint"),
                    _("Only the endgame, for showing off: a few rounds, from level 7."),
                ),
            ),
            Unfit(
                pgettext("game length", "Standard"),
                _("An adventure has a length of its own. Choose the random dungeon for a shorter game."),
            ),
        ),
    ),
    Setting(
        "last_chance",
        "icons/hourglass",
        lambda: _Wording(
            _("Last chance"),
            (
                *map(_seconds, (LAST_CHANCE_SECONDS, 5.0, 10.0)),
                SettingChoice(
                    None, _("Wait for all"), _("Before the dice are rolled, a fight waits for everyone to act or pass.")
                ),
            ),
        ),
    ),
    Setting(
        "hidden_hands",
        "icons/cards",
        lambda: _Wording(
            _("Hidden hands"),
            _switch(
                _("Off: people's cards lie open, since you all share one screen."),
                _("On: your cards show only when you open them, while the others look away."),
            ),
            Unfit(_("Versus only"), _("Hidden hands are for versus. In co-op, allies see each other's cards.")),
        ),
    ),
)
SETTING_BY_NAME = {setting.name: setting for setting in SETTINGS}
_SHARED = (SETTING_BY_NAME["difficulty"], SETTING_BY_NAME["last_chance"])
"""The settings that take turns on one tile, since one is for co-op and the other for versus."""


def tiles_for(line_up: LineUp[Device]) -> list[tuple[Setting, ...]]:
    """The lobby's tiles, each with the settings that it may show."""
    if isinstance(line_up, PartyLineUp):
        return [(SETTING_BY_NAME[name],) for name in OPEN_SETTINGS]
    return [_SHARED if setting in _SHARED else (setting,) for setting in SETTINGS if setting not in _SHARED[1:]]


def shown(line_up: LineUp[Device]) -> list[Setting]:
    return [next((it for it in tile if line_up.applies(it.name)), tile[0]) for tile in tiles_for(line_up)]


def title_of(offer: AdventureOffer) -> str:
    return printed.title(offer.files.id, offer.files.title) if offer.files else printable(PurePath(offer.key).stem)
