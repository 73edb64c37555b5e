"""The end of a game."""

from collections.abc import Callable
from random import Random

from pygame import FRect

from game.table.sitting import Sitting
from game.text.language import _, ngettext
from game.ui import hints, widgets
from game.ui.app import App, Scene
from game.ui.input.intents import Intent, Verb
from game.ui.paint import art, shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import overshoot, phase
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import CREAM, GOLD, HEADING, MONSTER_RED, MUTED, NAME, PANEL, RAISED, SEAT_COLOURS, SHOUT
from game.ui.widgets import Option

DEMO_PAUSE = 8.0
_DEAF_FOR = 1.0
"""Presses that were meant to hurry the last fight must not start a rematch."""
_CONFETTI = 90
_ROW = 84


class VictoryScene(Scene):
    def __init__(
        self, app: App, sitting: Sitting, again: Callable[[], None], leave: Callable[[], None], speed: float = 1
    ) -> None:
        super().__init__(app)
        self._sitting = sitting
        self._view = sitting.game.view(None)
        self._again = again
        self._leave = leave
        self._speed = speed
        self._age = 0.0
        app.speaker.play("victory" if self._view.winners else "lost")

    @property
    def moment(self) -> str | None:
        return "victory" if self._age > 2 else None

    def handle(self, intent: Intent) -> None:
        if self._age > _DEAF_FOR:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        self._age += seconds * self._speed
        if not self._sitting.people and self._age > DEMO_PAUSE:
            self._again()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        x, y = canvas.rect.center
        winners, players = self._view.winners, self._sitting.players
        glow = shapes.path(shapes.rays(400, 400, 390, 14), GOLD if winners else MONSTER_RED, width=0, opacity=0.16)
        glow += shapes.path(shapes.oval(400, 400, 250), GOLD if winners else MONSTER_RED, width=0, opacity=0.16)
        canvas.shape(glow, (800, 800), (x - 420, y + 60))
        zoom = overshoot(phase(self._age, 0, 0.6))
        if winners:
            self._confetti(canvas)
            self._podium(canvas, (x - 420, y + 290), zoom)
            alone = _("{hero} wins!").format(hero=players[winners[0]].name)
            title = alone if len(winners) == 1 else _("The party wins!")
        else:
            standees.draw(canvas, "cards/the_landlord", None, (x - 420, y + 290), 440, zoom)
            title = _("The monsters win!")
        canvas.text(title, (x, y - 430), GOLD, SHOUT, "center")
        survivors = any(hero.alive for hero in self._view.heroes)
        defeat = _("Doom has come.") if survivors else _("Every hero was dead at once.")
        rounds = self._view.round
        beaten = ngettext("The Boss fell in {n} round.", "The Boss fell in {n} rounds.", rounds).format(n=rounds)
        canvas.text(beaten if winners else defeat, (x, y - 346), CREAM, HEADING, "center")
        below = self._standings(canvas, x + 40, y + 10 - len(players) * _ROW / 2)
        self.focus.spots = []
        widgets.button(
            canvas, self.focus, FRect(x + 40, below + 24, 340, 72), Option(_("Rematch"), self._again, main=True)
        )
        widgets.button(canvas, self.focus, FRect(x + 400, below + 24, 340, 72), Option(_("Title screen"), self._leave))
        self.focus.settle()
        spot = self.focus.current
        hints.draw(canvas, self.app.device.kind, [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot else "")])

    def _podium(self, canvas: Canvas, feet: tuple[float, float], zoom: float) -> None:
        """Three abreast, and the rest behind."""
        winners = self._view.winners
        size = 440 if len(winners) == 1 else 240
        for row, seats in ((1, winners[3:]), (0, winners[:3])):
            for place, seat in enumerate(seats):
                at = feet[0] + (place - (len(seats) - 1) / 2) * 250, feet[1] - 250 * row
                standees.draw(canvas, f"heroes/{self._sitting.players[seat].portrait}", seat, at, size, zoom)
        canvas.picture(
            "icons/crown", (feet[0], feet[1] - (340 if 1 < len(winners) <= 3 else 540 if winners[3:] else 490)), 150
        )

    def _standings(self, canvas: Canvas, x: float, y: float) -> float:
        view = self._view
        order = sorted(range(len(view.heroes)), key=lambda seat: (seat not in view.winners, -view.heroes[seat].level))
        for seat in order:
            row, player = FRect(x, y, 700, _ROW - 8), self._sitting.players[seat]
            canvas.panel(row, RAISED if seat in view.winners else PANEL)
            canvas.blit(art.portrait(player.portrait, canvas.px(66), SEAT_COLOURS[seat]), (row.x + 44, row.centery))
            canvas.picture(art.emblem(seat), (row.x + 106, row.centery), 36)
            canvas.text(player.name, (row.x + 132, row.centery), CREAM, NAME, width=220)
            canvas.text(_("Level {n}").format(n=view.heroes[seat].level), (row.x + 380, row.centery), GOLD, NAME)
            canvas.picture("icons/sword", (row.x + 590, row.centery), 36)
            canvas.text(str(view.strength(seat)), (row.x + 616, row.centery), MUTED, NAME)
            y += _ROW
        return y

    def _confetti(self, canvas: Canvas) -> None:
        rng = Random(0)
        for _piece in range(_CONFETTI):
            x, start, pace = rng.random() * canvas.rect.width, rng.random(), rng.uniform(0.1, 0.25)
            y = (start + self._age * pace) % 1 * canvas.rect.height
            width = 4 + abs((start * 40 + self._age * 30) % 24 - 12)
            canvas.fill(FRect(x - width / 2, y, width, 18), rng.choice(SEAT_COLOURS))
