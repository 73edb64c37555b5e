"""Every card and die."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.rules.cardplay.cards import Card
from game.table.dealing import deal
from game.ui.app import App, Scene
from game.ui.paint import cards, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.scenery import draw_backdrop
from game.ui.paint.theme import SEAT_COLOURS
from tools.gallery.positions import TABLES


@dataclass
class _Spread(Scene):
    """Cards or dice, laid out to be looked at."""

    app: App
    designs: list[Card] = field(default_factory=list)

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        for place, design in enumerate(self.designs):
            x = 200 + place * 380
            canvas.blit(cards.face(design, canvas.scale), (x, 20), "midtop")
            canvas.blit(cards.small_face(design, canvas.scale, dimmed=place % 2 == 1), (x, 900))
        for place, (sides, colour) in enumerate([] if self.designs else [(4, 0), (6, 1), (10, 3), (6, None)]):
            for row, landed in enumerate((0.3, 1)):
                at = 320 + place * 320, 400 + row * 300
                dice.draw(canvas, at, 160, sides, None if colour is None else SEAT_COLOURS[colour], landed, sides)


def box(app: App) -> Iterator[str]:
    designs = list(dict.fromkeys(card for table in TABLES.values() for card in deal(table, 0).world.box.cards.values()))
    for first in range(0, len(designs), 5):
        app.show(_Spread(app, designs[first : first + 5]))
        yield f"cards-{first // 5 + 1:02}"
    app.show(_Spread(app))
    yield "dice"
