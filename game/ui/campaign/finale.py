"""The end of a campaign: the ending that the party has earned, and what became of each job."""

from collections.abc import Callable

from pygame import FRect

from game.table.campaign.progress import Campaign
from game.text import printed
from game.text.language import _
from game.ui import widgets
from game.ui.app import App
from game.ui.campaign import page as parts
from game.ui.campaign.page import CampaignPage
from game.ui.input.intents import Intent, Verb
from game.ui.paint import art, decor
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import PANEL
from game.ui.widgets import BUTTON, Option, hints, story

DEAF_FOR = 1.0
"""Seconds in which presses are ignored, so that one meant for the screen before does not skip the ending."""
_SIDE = 560


class FinaleScene(CampaignPage):
    def __init__(self, app: App, campaign: Campaign, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.campaign = campaign
        self._leave = leave
        self._age = 0.0
        self.focus.key = "title_screen"
        app.speaker.play("cheer")

    def update(self, seconds: float) -> None:
        self._age += seconds

    def handle(self, intent: Intent) -> None:
        if self._age > DEAF_FOR:
            self._leave() if intent.verb is Verb.BACK else super().handle(intent)

    def _paint(self, canvas: Canvas, page: FRect) -> None:
        ending, side = self.campaign.ending, FRect(page.right - _SIDE, page.y, _SIDE, page.height)
        area = FRect(page.x, page.y + 14, page.width - _SIDE - 18, page.height - 14)
        title, text = printed.campaign("ending", "title", ending.title), printed.campaign("ending", "text", ending.text)
        cast = tuple(hero.portrait for hero in self.campaign.party)
        story.draw(canvas, area, lambda width: decor.scene(ending.picture, width, cast), title, text)
        canvas.panel(side, PANEL, 18)
        inside, party, told = side.inflate(-40, -40), self.campaign.party, self.campaign.told()
        size = min(130, inside.width // len(party))
        for seat, hero in enumerate(party):
            parts.face(canvas, hero, (inside.centerx + (seat - (len(party) - 1) / 2) * size, inside.y + size / 2), size)
        pitch, width = (inside.height - size - BUTTON - 16) / len(told), inside.width - 96
        for row, job in enumerate(told):
            y = inside.y + size + 8 + (row + 0.5) * pitch
            canvas.blit(art.cutout("icons/trophy" if job.won else "icons/skull", canvas.px(76)), (inside.x + 38, y))
            canvas.paragraph(job.words, (inside.x + 96, y - paragraph_height(job.words, width) / 2), width)
        leave = Option("title_screen", _("Title screen"), self._leave, "icons/flag", main=True)
        widgets.button(canvas, self.focus, FRect(inside.x, inside.bottom - BUTTON, inside.width, BUTTON), leave)
        hints.draw(canvas, self.app.device, [(Verb.CONFIRM, leave.label)])
