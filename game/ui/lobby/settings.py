"""What the lobby lets a table choose, and the words for it. A new entry here gets a tile of its own."""

from typing import NamedTuple

from game.rules.catalogue import RULE_SETS
from game.table.lobby.line_up import LineUp
from game.table.table_settings import LAST_CHANCE_SECONDS
from game.text.language import _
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


class Setting(NamedTuple):
    name: str
    """A field of `Options` or of `TableSettings`."""
    label: str
    icon: str
    choices: tuple[SettingChoice, ...]
    unfit: Unfit = Unfit()

    def current(self, line_up: LineUp[Device]) -> SettingChoice:
        """The choice in force. A file edited by hand may hold a last chance of any length."""
        value = line_up.value(self.name)
        return next((choice for choice in self.choices if choice.value == value), None) or _seconds(value)

    def following(self, line_up: LineUp[Device]) -> SettingChoice:
        now = self.current(line_up)
        return self.choices[(self.choices.index(now) + 1) % len(self.choices) if now in self.choices else 0]

    def explanation(self, line_up: LineUp[Device]) -> str:
        return self.current(line_up).tip if line_up.applies(self.name) else self.unfit.reason


def _seconds(seconds: object) -> SettingChoice:
    tip = _("Before the dice are rolled, rivals get {seconds:g} seconds to butt in on a fight.")
    return SettingChoice(seconds, _("{seconds:g} seconds").format(seconds=seconds), tip.format(seconds=seconds))


def _switch(off: str, on: str) -> tuple[SettingChoice, ...]:
    return SettingChoice(False, _("Off"), off), SettingChoice(True, _("On"), on)


RULES = Setting(
    "rules",
    _("Quest, Grid or Classic"),
    "icons/book",
    tuple(SettingChoice(rules, INTRODUCTIONS[rules].name, INTRODUCTIONS[rules].pitch) for rules in RULE_SETS),
)
"""The setting for the rule set, whose tile opens a panel."""

MODE = Setting(
    "mode",
    _("Mode"),
    "icons/sword",
    (
        SettingChoice(
            "versus", _("Versus"), _("Versus: every hero for themselves. The first to beat the Boss wins alone.")
        ),
        SettingChoice("coop", _("Co-op"), _("Co-op: one party against the dungeon. You all win or lose together.")),
    ),
    Unfit(_("Versus only"), _("These rules have no co-op game.")),
)

SETTINGS = (
    RULES,
    MODE,
    Setting(
        "difficulty",
        _("Difficulty"),
        "icons/skull",
        (
            SettingChoice("easy", _("Easy"), _("The dungeon goes gently on you. Best for a first game.")),
            SettingChoice("normal", _("Normal"), _("The dungeon puts up a fair fight. The party must work together.")),
            SettingChoice("hard", _("Hard"), _("The dungeon shows no mercy. For a party that has won before.")),
        ),
        Unfit(_("Co-op only"), _("Difficulty is for co-op. In versus, your rivals are the difficulty.")),
    ),
    Setting(
        "length",
        _("Length"),
        "icons/flag",
        (
            SettingChoice("standard", _("Standard"), _("The whole adventure: heroes start at level 1.")),
            SettingChoice("quick", _("Quick"), _("A shorter game: heroes start at level 4, with more loot.")),
            SettingChoice("sprint", _("Sprint"), _("The shortest game: heroes start at level 7, with lots of loot.")),
        ),
    ),
    Setting(
        "one_exploration_a_turn",
        _("One exploration a turn"),
        "icons/torch",
        _switch(
            _("A house rule for shorter turns. Off: explore as many new rooms as your moves allow."),
            _("A house rule for shorter turns. On: a hero explores at most one new room a turn."),
        ),
        Unfit(_("Quest only"), _("This house rule is for Quest. These rules have no rooms to explore.")),
    ),
    Setting(
        "one_level_a_turn",
        _("One bought level a turn"),
        "icons/coin",
        _switch(
            _("A house rule for shorter turns. Off: buy as many levels as your gold allows."),
            _("A house rule for shorter turns. On: a hero buys at most one level a turn."),
        ),
    ),
    Setting(
        "last_chance",
        _("Last chance"),
        "icons/hourglass",
        (
            *map(_seconds, (LAST_CHANCE_SECONDS, 5.0, 10.0)),
            SettingChoice(
                None, _("Wait for all"), _("Before the dice are rolled, a fight waits for everyone to act or pass.")
            ),
        ),
        Unfit(_("Versus only"), _("The last chance is for versus. In co-op there is no clock to beat.")),
    ),
    Setting(
        "hidden_hands",
        _("Hidden hands"),
        "icons/cards",
        _switch(
            _("Off: people's cards lie open, since you all share one screen."),
            _("On: your cards show only when you open them, while the others look away."),
        ),
        Unfit(_("Versus only"), _("Hidden hands are for versus. In co-op, allies see each other's cards.")),
    ),
)
SETTING_BY_NAME = {setting.name: setting for setting in SETTINGS}
