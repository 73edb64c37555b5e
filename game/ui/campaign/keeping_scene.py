"""After a win, every hero chooses an item to keep (A6). All choose at once, each with a cursor of their own."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.core.data import Seat
from game.table.campaign import keeping
from game.table.campaign.keeping import keepable
from game.table.campaign.parties import SavedParty
from game.table.campaign.progress import PartyHero
from game.table.campaign.story import story
from game.text import printed
from game.text.cards.faces import badge_text, kind_text, rules_text
from game.text.language import _, pgettext
from game.ui import widgets
from game.ui.app import App
from game.ui.campaign import page as parts
from game.ui.campaign.holders import Holders
from game.ui.campaign.page import CampaignPage
from game.ui.input.focus import Spot
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Intent, Verb
from game.ui.paint import art, cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, GOLD, GOOD, HEADING, INK, LINE, MUTED, NAME, PANEL, SEAT_COLOURS, TEXT, WHITE
from game.ui.widgets import Option, hints
from game.ui.widgets.dialog import Menu

LAST_LOOK = 1.2
"""Seconds between the last choice and the map, in which one can still be taken back."""
DEAF_FOR = 0.4
"""Seconds in which presses are ignored, so that one meant for the screen before keeps nothing."""
_HEAD, _TALLEST_ROW, _WORDS, _GAP = 84, 220, 640, 16


class KeepingScene(CampaignPage):
    def __init__(
        self,
        app: App,
        party: SavedParty,
        holders: Holders,
        pick: Callable[[Seat, str | None], None],
        done: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._party, self._holders = party, holders
        self._pick, self._done, self._leave = pick, done, leave
        self._age = self._agreed_for = 0.0
        self.cursors = {seat: hero.pick or hero.offered[0] for seat, hero in enumerate(self._heroes) if hero.offered}
        """The item under each hero's cursor."""
        self._turned_to: dict[Device, Seat] = {}

    @property
    def _heroes(self) -> tuple[PartyHero, ...]:
        return self._party.campaign.party

    @property
    def waiting(self) -> bool:
        return bool(keeping.undecided(self._party.campaign))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._agreed_for = 0 if self.waiting or self.dialogs.top else self._agreed_for + seconds
        if self._agreed_for > LAST_LOOK:
            self._done()

    def _seats(self, device: Device) -> list[Seat]:
        return [seat for seat in self._holders.seats(device) if seat in self.cursors]

    def seat_of(self, device: Device) -> Seat | None:
        """The hero for whom a device chooses now."""
        seats = self._seats(device)
        if self._turned_to.get(device) in seats:
            return self._turned_to[device]
        return min(seats, key=lambda seat: self._heroes[seat].pick is not None, default=None)

    def heeds(self, intent: Intent) -> bool:
        if self.dialogs.top:
            return super().heeds(intent)
        return bool(self._seats(intent.device)) and intent.verb is not Verb.PAN

    def handle(self, intent: Intent) -> None:
        device, verb = intent.device, intent.verb
        if self.dialogs.top:
            self.dialogs.handle(intent)
        elif verb is Verb.CONFIRM and self._age < DEAF_FOR:
            pass
        elif verb is Verb.MENU:
            self._offer_to_leave()
        elif intent.is_press and self._holders.welcome(device):
            self.app.speaker.play("join")
        elif device == MOUSE and intent.vector is not None and verb in (Verb.POINT, Verb.CONFIRM):
            self._point(intent)
        elif (seat := self.seat_of(device)) is None:
            pass
        elif verb is Verb.STEP and intent.vector:
            self._step(device, seat, round(intent.vector.x), round(intent.vector.y))
        elif verb is Verb.CONFIRM:
            self._choose(device, seat, self.cursors[seat])
        elif verb is Verb.BACK:
            self._take_back(device, seat)

    def _point(self, intent: Intent) -> None:
        assert intent.vector is not None
        spot = self.focus.under(intent.vector)
        self.focus.key = spot.key if spot else None
        if spot and isinstance(spot.key, tuple):
            seat, name = spot.key
            if seat not in self._seats(MOUSE):
                return
            self.cursors[seat], self._turned_to[MOUSE] = name, seat
        if spot and spot.press and intent.verb is Verb.CONFIRM:
            spot.press()

    def _step(self, device: Device, seat: Seat, across: int, down: int) -> None:
        seats, offered = self._seats(device), self._heroes[seat].offered
        self._turned_to[device] = seats[(seats.index(seat) + down) % len(seats)]
        self.cursors[seat] = offered[(offered.index(self.cursors[seat]) + across) % len(offered)]
        self._agreed_for = 0
        self.app.speaker.play("select")

    def _choose(self, device: Device, seat: Seat, name: str) -> None:
        self._turned_to.pop(device, None)
        if name != self._heroes[seat].pick:
            self._agreed_for = 0
            self.app.speaker.play("card")
            self._pick(seat, name)

    def _take_back(self, device: Device, here: Seat) -> None:
        chosen = [seat for seat in self._seats(device) if self._heroes[seat].pick]
        if chosen:
            seat = self._turned_to[device] = here if here in chosen and device in self._turned_to else chosen[-1]
            self.app.speaker.play("select")
            self._pick(seat, None)

    def _offer_to_leave(self) -> None:
        leave = Option("title_screen", _("Title screen"), self._leave, "icons/flag")
        self.dialogs.show(Menu(_("Paused"), lambda: [leave], _("The campaign is saved as it goes.")))

    def _choosers(self) -> dict[Seat, Device]:
        """The heroes whose cursors are in use, each with its device."""
        desk = [self.app.device] if self.app.device in (MOUSE, KEYBOARD) else []
        seats = {device: self.seat_of(device) for device in (*self._holders.held.values(), *desk)}
        return {seat: device for device, seat in seats.items() if seat is not None}

    def _pose(self) -> object:
        return super()._pose(), self._heroes, tuple(self.cursors.items()), tuple(self._choosers().items())

    def _paint(self, canvas: Canvas, page: FRect) -> None:
        ribbon = FRect(0, 0, 1060, 64).move_to(midtop=page.midtop)
        widgets.ribbon(canvas, ribbon, GOLD)
        words = _("Keep one item for good. The limit is +{n}").format(n=story().most_bonus)
        canvas.text(words, ribbon.center, INK, HEADING, "center", ribbon.width - 40)
        menu = FRect(0, 0, 170, 56).move_to(midright=(page.right, ribbon.centery))
        widgets.button(canvas, self.focus, menu, Option("menu", _("Menu"), self._offer_to_leave))
        pitch, choosers = min(_TALLEST_ROW, (page.height - _HEAD + 8) // len(self._heroes)), self._choosers()
        top = page.y + _HEAD + (page.height - _HEAD - pitch * len(self._heroes)) // 2
        for seat in range(len(self._heroes)):
            self._paint_row(canvas, FRect(page.x, top + seat * pitch, page.width, pitch - 8), seat, seat in choosers)
        own, several = self.seat_of(self.app.device), len(self._seats(self.app.device)) > 1
        chosen = own is not None and (several or self._heroes[own].pick is not None)
        keys = [
            (Verb.STEP, _("Choose")),
            (Verb.CONFIRM, pgettext("an item", "Keep it")),
            (Verb.BACK, pgettext("an item", "Take it back") * chosen),
        ]
        hints.draw(canvas, self.app.device, [*keys, (Verb.MENU, _("Menu"))])

    def _paint_row(self, canvas: Canvas, rect: FRect, seat: Seat, in_use: bool) -> None:
        hero, size = self._heroes[seat], min(160, rect.height - 14)
        canvas.panel(rect, PANEL, 18, SEAT_COLOURS[hero.colour])
        left = parts.face(canvas, hero, (rect.x + 12 + size / 2, rect.centery), size).right + 18
        most = max(len(it.offered) for it in self._heroes)
        side = round(min(size - 12, (rect.right - _WORDS - left) / most - _GAP))
        for index, name in enumerate(hero.offered):
            tile = FRect(left + index * (side + _GAP), rect.centery - side / 2, side, side)
            press = partial(self._choose, MOUSE, seat, name) if hero.bot is None else None
            self.focus.add(Spot((seat, name), tile, press, verb=pgettext("an item", "Keep it")))
            if in_use and name == self.cursors[seat]:
                canvas.panel(tile.inflate(18, 18), WHITE, 16, SEAT_COLOURS[hero.colour], 5)
            _paint_tile(canvas, tile, name, hero.pick)
        left += most * (side + _GAP) + 12
        if seat in self.cursors:
            _paint_words(canvas, FRect(left, rect.y, rect.right - 16 - left, rect.height), hero, self.cursors[seat])


def _paint_tile(canvas: Canvas, rect: FRect, name: str, pick: str | None) -> None:
    parts.item(canvas, name, rect)
    if pick not in (None, name):
        canvas.panel(rect, PANEL, 6, width=0, opacity=0.65)
        return
    if pick:
        canvas.panel(rect, "none", 10, GOOD, 6)
        canvas.blit(art.cutout("icons/check", canvas.px(50)), (rect.x + 12, rect.y + 16))
    if bonus := badge_text(keepable()[name]):
        cards.badge(canvas, bonus, (rect.right - 14, rect.bottom - 16), 44, spiked=False)


def _paint_words(canvas: Canvas, rect: FRect, hero: PartyHero, name: str) -> None:
    card = keepable()[name]
    lines = lettering.wrap(" ".join(rules_text(card).split("\n")), TEXT, rect.width) if rules_text(card) else ()
    y = rect.centery - len(lines) * LINE / 2
    title = canvas.text(printed.name(card), (rect.x, y), GOOD if name == hero.pick else GOLD, NAME)
    canvas.text(kind_text(card), (title.right + 16, y), MUTED, width=rect.right - title.right - 16)
    for row, line in enumerate(lines, 1):
        canvas.text(line, (rect.x, y + row * LINE), CREAM)
