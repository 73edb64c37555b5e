"""Choosing a party on the title screen: to go on with its campaign, or to delete it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.table.campaign import parties
from game.table.campaign.campaign_file import CAMPAIGN
from game.table.campaign.documents import BadDocument
from game.table.campaign.parties import SavedParty
from game.table.campaign.progress import Campaign
from game.table.saves.save_faults import SaveFault
from game.text.language import _, listed, pgettext
from game.text.troubles import cause_text
from game.ui import widgets
from game.ui.app import App, Scene
from game.ui.campaign import party_words
from game.ui.campaign.party_words import ASKING_WIDTH
from game.ui.input.focus import Spot
from game.ui.menus import save_words
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, MUTED, NAME, SEAT_COLOURS, SUNKEN, TEXT
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialogs, Menu, frame
from game.ui.widgets.paged import PagedDialog, pages_for

_ROWS = 5
_WIDTH, _PITCH, _FACE = 1400, 120, 88


class ListedParty(NamedTuple):
    folder: Path
    campaign: Campaign | None
    fault: SaveFault | None = None

    @classmethod
    def at(cls, folder: Path) -> "ListedParty":
        try:
            return cls(folder, SavedParty.read(folder).campaign)
        except BadDocument as error:
            return cls(folder, None, error.fault)


class PartyOpener:
    """Opens campaigns for the title screen. It imports their screens only then, so that the title comes up sooner."""

    def __init__(self, app: App, dialogs: Dialogs, title: Callable[[App], Scene]) -> None:
        self.app = app
        self.dialogs = dialogs
        self._title = title

    def offer(self) -> None:
        self.dialogs.show(PartiesMenu(self)) if parties.folders() else self.gather()

    def gather(self) -> None:
        from game.ui.campaign.journey import gather_new_party

        gather_new_party(self.app, self._title)

    def open(self, folder: Path, *instead: Option, straight_in: bool = False) -> None:
        """Go on with a party. If its file is refused, say why, and offer the one before and what else is given."""
        try:
            self._go_on(SavedParty.read(folder), straight_in)
        except BadDocument as error:
            earlier = parties.earlier_campaign(folder)
            rescue = partial(self._rescue, folder, earlier) if earlier else None
            self.dialogs.show(party_words.refusal(error.fault, folder / CAMPAIGN.file, rescue, "", *instead))

    def _rescue(self, folder: Path, earlier: Campaign) -> None:
        try:
            party = parties.rescue(folder, earlier)
        except OSError as error:
            self.app.notify(_("The campaign could not be saved: {cause}").format(cause=cause_text(error)))
        else:
            self._go_on(party, straight_in=False)

    def _go_on(self, party: SavedParty, straight_in: bool) -> None:
        from game.ui.campaign.journey import Journey

        Journey(self.app, party, self._title).go_on(straight_in)


class PartiesMenu(PagedDialog):
    """The list of parties, each known by its faces."""

    def __init__(self, opener: PartyOpener) -> None:
        self._opener = opener
        self._folders = parties.folders()
        super().__init__(pages_for(self._folders, _ROWS))
        self.turn(0)

    def turn(self, by: int) -> None:
        super().turn(by)
        folders = self.in_sight(self._folders, _ROWS)
        self._entries = [(ListedParty.at(it), save_words.date(parties.last_played(it))) for it in folders]

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, (_WIDTH, min(_ROWS, len(self._folders)) * _PITCH + 12 + BUTTON), _("Which party?"))
        for row, (entry, date) in enumerate(self._entries):
            self._draw_row(canvas, FRect(inside.x, inside.y + row * _PITCH, inside.width, _PITCH - 12), entry, date)
        options = [
            Option("new_party", _("New party"), self._opener.gather, "icons/plus"),
            *self.next_page(),
            self.back_button(),
        ]
        widgets.button_row(canvas, self.focus, FRect(inside.x, inside.bottom - BUTTON, _WIDTH, BUTTON), options, 400)

    def _draw_row(self, canvas: Canvas, rect: FRect, entry: ListedParty, date: str) -> None:
        if self.focus.add(Spot(entry.folder, rect, partial(self._choose, entry), verb=pgettext("verb", "Open"))):
            widgets.halo(canvas, rect)
        canvas.panel(rect, SUNKEN)
        left, right, upper, lower = rect.x + 22, rect.right - 22, rect.centery - 19, rect.centery + 19
        dated = canvas.text(date, (right, upper), MUTED, anchor="midright")
        if entry.campaign is None:
            name = party_words.file_name(entry.folder / CAMPAIGN.file)
            canvas.text(lettering.shorten(name, TEXT, dated.x - left - 16), (left, upper), MUTED)
            canvas.text(_(save_words.FAULTS[entry.fault or "damaged"]), (left, lower), BAD)
            return
        for seat, hero in enumerate(entry.campaign.party):
            face = art.portrait(hero.portrait, canvas.px(_FACE), SEAT_COLOURS[hero.colour])
            canvas.blit(face, (rect.x + 12 + seat * _FACE, rect.centery), "midleft")
        left += 6 * _FACE + 6
        canvas.text(party_words.progress(entry.campaign), (left, upper), GOLD, NAME, width=dated.x - left - 16)
        canvas.text(lettering.shorten(_names(entry.campaign), TEXT, right - left), (left, lower), CREAM)

    def _choose(self, entry: ListedParty) -> None:
        opener, campaign = self._opener, entry.campaign
        delete = Option("delete", _("Delete"), partial(self._ask_to_delete, entry), "icons/skull")
        if campaign is None:
            opener.open(entry.folder, delete)
            return
        label = _("See the ending") if campaign.complete else _("Continue")
        options = [Option("continue", label, partial(opener.open, entry.folder), "icons/map", main=True), delete]
        opener.dialogs.show(Menu(party_words.progress(campaign), lambda: options, _names(campaign), ASKING_WIDTH))

    def _ask_to_delete(self, entry: ListedParty) -> None:
        dialogs = self._opener.dialogs

        def delete() -> None:
            try:
                parties.delete(entry.folder)
            except OSError as error:
                self._opener.app.notify(_("Not deleted: {cause}").format(cause=cause_text(error)))
            dialogs.close_all()
            if parties.folders():
                dialogs.show(PartiesMenu(self._opener))

        options = [
            Option("keep_it", pgettext("a campaign", "Keep it"), lambda: question.close(), "icons/save", main=True),
            Option("delete_it_for_good", pgettext("a campaign", "Delete it for good"), delete, "icons/skull"),
        ]
        words = party_words.file_name(entry.folder)
        if campaign := entry.campaign:
            words = f"{_names(campaign)}\n{party_words.progress(campaign)}"
        question: Menu = Menu(_("Delete this campaign?"), lambda: options, words, ASKING_WIDTH, way_out=False)
        dialogs.show(question)


def _names(campaign: Campaign) -> str:
    return listed([hero.shown_name for hero in campaign.party])
