"""What the campaign's screens share."""

from abc import abstractmethod

from pygame import FRect

from game.table.campaign.keeping import keepable
from game.table.campaign.progress import PartyHero
from game.ui.app import App, Scene
from game.ui.paint import art, cards
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.scenery import draw_backdrop
from game.ui.paint.theme import SEAT_COLOURS, text_zoom
from game.ui.widgets import hints
from game.ui.widgets.dialog import Dialogs

_MARGIN = 22


class CampaignPage(Scene):
    """A screen that keeps its size, in the middle of a window of another shape, and is copied while it is unchanged."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dialogs = Dialogs()
        self._still = Layer()

    @property
    def waiting(self) -> bool:
        return True

    @property
    def resting_pose(self) -> object:
        return None if self.dialogs.top else (self._pose(),)

    def _pose(self) -> object:
        """All that the page's picture depends on."""
        return self.focus.key, self.app.device

    def draw(self, canvas: Canvas) -> None:
        zoom = text_zoom(self.app.settings.larger_text)
        lens = canvas.zoomed(zoom)
        page = FRect(0, 0, LAYOUT[0] / zoom, LAYOUT[1] / zoom - hints.HEIGHT)
        page.center = lens.rect.centerx, lens.rect.centery - hints.HEIGHT / 2

        def paint() -> None:
            self.focus.spots = []
            draw_backdrop(lens)
            self._paint(lens, page.inflate(-2 * _MARGIN, -2 * _MARGIN))
            self.focus.enlarge(zoom)

        self._still.draw(lens, self._pose() if self.focus.spots else None, paint)
        self.dialogs.draw(canvas, self.app.device, zoom)

    @abstractmethod
    def _paint(self, canvas: Canvas, page: FRect) -> None:
        """Paint the page and its hints, and list its spots."""


def face(canvas: Canvas, hero: PartyHero, at: tuple[float, float], size: float) -> FRect:
    return canvas.blit(art.portrait(hero.portrait, canvas.px(size), SEAT_COLOURS[hero.colour]), at)


def item(canvas: Canvas, name: str, rect: FRect) -> None:
    canvas.blit(cards.thumbnail(keepable()[name], canvas.pixels(rect).size, canvas.scale), rect.center)
