"""What each device's presses do to the line-up, and when the game may begin."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from game.rules.quest.dungeon.floor import COLOURS
from game.table.lobby.line_up import LineUp
from game.text.language import _, listed, ngettext, npgettext
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Kind
from game.ui.lobby import dungeon_menu, rules_menu
from game.ui.lobby.cursor import START, Cursor, Key
from game.ui.lobby.names import NameEntry
from game.ui.lobby.settings import DUNGEON, RULES, Setting

COUNTDOWN = 3.0
"""The seconds in which somebody who is not ready can stop the start."""
_COMPLAINT_SECONDS = 4.0
_NEWS_SECONDS = 15.0


class Gathering:
    """The lobby's state: the line-up, each device's cursor, who is ready, and the countdown."""

    def __init__(self, app: App, line_up: LineUp[Device]) -> None:
        self._app = app
        self.line_up = line_up
        self.cursors: defaultdict[Device, Cursor] = defaultdict(Cursor)
        self.ready: set[Device] = set()
        self.entries: dict[Device, NameEntry] = {}
        pads = dict.fromkeys(it for it in line_up.held.values() if it.kind is Kind.PAD)
        self.pad_numbers = {pad: number for number, pad in enumerate(pads, 1)}
        self.countdown: float | None = None
        self.page: int | None = None
        """The page of the panel, while one is open. It is open for everyone."""
        self.panel = RULES
        """The setting whose panel that is."""
        self.complaint = ""
        self._complaint_left = 0.0
        self.news = ""
        """The words that say that the mode has changed by itself. They stand until somebody changes a setting."""
        self._news_left = 0.0
        self._before_the_panel: dict[Device, Hashable] = {}

    # Who is who

    def joined(self, device: Device) -> bool:
        return bool(self.line_up.places_of(device))

    def person(self, device: Device) -> Device:
        """The device that this one works for. Until it has a seat of its own, the mouse works for the keyboard."""
        return KEYBOARD if device == MOUSE and not self.joined(MOUSE) and self.joined(KEYBOARD) else device

    @property
    def typist(self) -> Device | None:
        """Whose name the keyboard types. One that has not joined is lent to whoever began last."""
        if self.joined(KEYBOARD):
            return KEYBOARD if KEYBOARD in self.entries else None
        return next(reversed(self.entries), None)

    def home(self, device: Device) -> int | None:
        """The device's seat that its cursor is in, or else its first."""
        places, here = self.line_up.places_of(self.person(device)), self.cursors[device].at.place
        return here if here in places else next(iter(places), None)

    def entry_at(self, place: int) -> NameEntry | None:
        return next((entry for entry in self.entries.values() if entry.place == place), None)

    # Seats

    def join(self, device: Device, place: int | None = None) -> None:
        with self._announcing_the_mode():
            place = self.line_up.join(device, place)
        if place is None:
            return self.refuse(_("All six seats are taken by people."))
        if device.kind is Kind.PAD and device not in self.pad_numbers:
            self.pad_numbers[device] = min(set(range(1, len(self.pad_numbers) + 2)) - set(self.pad_numbers.values()))
        self.cursors[device].key = Key("portrait", place)
        self._busy(device, "join")
        return self._app.rumble(device, "decision")

    @contextmanager
    def _announcing_the_mode(self) -> Iterator[None]:
        """Announce any change of mode. Until somebody chooses one, it follows the number of people."""
        before = self.line_up.value("mode")
        yield
        if self.line_up.value("mode") != before:
            together = _("The game is now Co-op, since there is more than one of you. Change Mode to play Versus.")
            alone = _("The game is now Versus, since you are on your own. Change Mode to play Co-op.")
            self.news = together if self.line_up.people > 1 else alone
            for device in [*self.ready]:  # They were ready for another game.
                self.think_again(device)
        self._news_left = _NEWS_SECONDS  # Whoever has just joined has not read it.

    @property
    def fresh_news(self) -> str:
        """The news, for as long as it goes before any tip."""
        return self.news if self._news_left > 0 else ""

    def add_bot(self, device: Device, place: int) -> None:
        self.line_up.add_bot(place)
        self.cursors[device].key = Key("remove", place)
        self._changed("join")

    def change_level(self, place: int) -> None:
        self.line_up.change_level(place)
        self._changed()

    def remove_bot(self, device: Device, place: int) -> None:
        self.line_up.vacate(place)
        self.cursors[device].key = Key("bot", place)
        self._changed()

    def leave(self, device: Device, place: int) -> None:
        with self._announcing_the_mode():
            self.line_up.vacate(place)
        self.entries.pop(device, None)
        self.cursors[device].key = None
        if not self.joined(device):
            self.pad_numbers.pop(device, None)
        self._busy(device)

    def unplug(self, device: Device) -> None:
        places = self.line_up.places_of(device)
        if places:
            words = ngettext(
                "A pad was unplugged, so the seat of {names} is free.",
                "A pad was unplugged, so the seats of {names} are free.",
                len(places),
            )
            self._app.notify(words.format(names=listed([self.line_up.shown_name(place) for place in places])))
        for place in places:
            self.leave(device, place)
        self.cursors.pop(device, None)

    def turn(self, place: int, part: str, by: int) -> None:
        sitter = self.line_up[place]
        if self.line_up.wear_next(place, part, by):
            self._busy(sitter.holder)
        else:  # Portraits never run out.
            self.paint(place, ((sitter.hero.colour if sitter.coveted is None else sitter.coveted) + by) % COLOURS)

    def paint(self, place: int, colour: int) -> None:
        line_up, holder = self.line_up, self.line_up[place].holder
        if line_up.wear(place, "colour", colour):
            self._busy(holder)
        elif holder is None:
            self.refuse(_("A bot cannot take a person's colour."))
        else:
            self._busy(holder, "join" if line_up.covet(place, colour) else "select")

    # Names

    def begin_name(self, device: Device, place: int) -> None:
        self.entries[device] = NameEntry(place, self.line_up.name(place))
        # With letters of its own, a keyboard needs only Enter from the grid.
        self.cursors[device].key = Key("done", place) if device == KEYBOARD else Key("letter", place, 0)
        self._busy(device)

    def write(self, device: Device, letters: str) -> None:
        entry = self.entries[device]
        entry.write(letters)
        self.sound("refuse" if entry.trouble else "select")

    def finish_name(self, device: Device) -> bool:
        entry = self.entries[device]
        if not self.line_up.rename(entry.place, entry.text):
            entry.trouble = _("Somebody has that name already.")
            self.sound("refuse")
            return False
        self.close_name(device)
        return True

    def close_name(self, device: Device) -> None:
        self.cursors[device].key = Key("ready", self.entries.pop(device).place)
        self._changed()

    # The game

    def change(self, setting: Setting) -> None:
        self.news = ""
        if not self.line_up.applies(setting.name):
            self.refuse(setting.unfit.reason)
        elif setting in (RULES, DUNGEON):
            self.open_panel(setting)
        elif len(setting.choices) > 1:
            self.line_up.choose(setting.name, setting.following(self.line_up).value)
            self._changed()

    def open_panel(self, panel: Setting = RULES) -> None:
        if self.entries and (obstacle := self.obstacle):  # It would hide their letters.
            return self.refuse(obstacle)
        self.line_up.look_for_packs() if panel is RULES else self.line_up.look_for_adventures()
        self._before_the_panel = {device: cursor.key for device, cursor in self.cursors.items()}
        self.panel, self.page = panel, 0 if panel is RULES else dungeon_menu.page_in_force(self.line_up)
        return self._changed()

    def close_panel(self) -> None:
        self.page = None
        for device, cursor in self.cursors.items():
            cursor.key = self._before_the_panel.get(device)
        self._changed()

    def turn_page(self, by: int = 1) -> None:
        self.page = ((self.page or 0) + by) % (rules_menu if self.panel is RULES else dungeon_menu).pages(self.line_up)
        self._changed()

    def pick(self, entry: rules_menu.MenuEntry) -> None:
        if not entry.usable:
            return self.refuse(entry.tip)
        if entry.key.part == "pack":
            self.line_up.switch(next(offer for offer in self.line_up.offers if offer.key == entry.key.value))
        else:
            self.line_up.choose(entry.key.part, entry.key.value)
        return self._changed()

    def pick_dungeon(self, entry: dungeon_menu.DungeonEntry) -> None:
        if not entry.usable:
            return self.refuse(entry.tip)
        before = self.line_up.mode
        self.line_up.choose(DUNGEON.name, entry.key.value)
        if self.line_up.mode != before:
            self.news, self._news_left = _("The game is now Co-op, as every adventure is."), _NEWS_SECONDS
        return self.close_panel()

    def get_ready(self, device: Device) -> None:
        self.ready.add(device)
        self.cursors[device].key = START
        self.sound("select")
        if self.countdown is not None and not self.unready:
            self.countdown = 0

    def think_again(self, device: Device) -> None:
        self.cursors[device].key = Key("portrait", self.home(device))
        self._busy(device)

    @property
    def unready(self) -> list[int]:
        return [place for place, sitter in self.line_up.filled() if sitter.holder not in {None, *self.ready}]

    @property
    def obstacle(self) -> str | None:
        """Why the game cannot start."""
        if entry := next(iter(self.entries.values()), None):
            return _("Wait a moment: {name} is entering a name.").format(name=self.line_up.shown_name(entry.place))
        if not self.line_up.people:
            return _("Somebody must join first.")
        return None if self.line_up.playable else self.wrong_size

    @property
    def wrong_size(self) -> str:
        sizes, heroes = self.line_up.table_sizes, self.line_up.options.players
        rules, fewest, most = RULES.current(self.line_up).label, sizes[0], sizes[-1]
        takes = ngettext("{rules} is for {fewest} to {n} hero.", "{rules} is for {fewest} to {n} heroes.", most)
        if (off_by := fewest - heroes) > 0:
            mend = ngettext(
                "Add {n} more, played by a person or a bot.", "Add {n} more, played by people or bots.", off_by
            )
        else:
            off_by = heroes - most
            mend = npgettext(
                "heroes", "Remove {n}, or choose other rules.", "Remove {n}, or choose other rules.", off_by
            )
        return f"{takes.format(rules=rules, fewest=fewest, n=most)} {mend.format(n=off_by)}"

    def ask_to_start(self, device: Device) -> None:
        if obstacle := self.obstacle:
            return self.refuse(obstacle)
        if self.countdown is None:
            self.countdown, self.complaint = COUNTDOWN, ""
        return self.get_ready(device)

    def hold_on(self) -> None:
        self._changed()

    def update(self, seconds: float) -> None:
        self._news_left -= seconds
        self._complaint_left -= seconds
        if self._complaint_left <= 0:
            self.complaint = ""
        if self.countdown is not None:
            self.countdown = max(0, self.countdown - seconds)

    def refuse(self, reason: str, seconds: float = _COMPLAINT_SECONDS) -> None:
        self.complaint, self._complaint_left = reason, seconds
        self.sound("refuse")

    def sound(self, name: str) -> None:
        self._app.speaker.play(name)

    def _busy(self, device: Device | None, sound: str = "select") -> None:
        if device:
            self.ready.discard(device)
        self._changed(sound)

    def _changed(self, sound: str = "select") -> None:
        """Note a change. It stops the countdown, so the game that starts is the one that was asked for."""
        self.countdown, self.complaint = None, ""
        self.sound(sound)
