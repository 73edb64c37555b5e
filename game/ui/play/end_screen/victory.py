"""The end of a game: who won, how it went, and the awards."""

import math
from collections.abc import Callable, Sequence
from random import Random

from pygame import FRect

from game.rules.core.data import Seat
from game.table.chronicle import Award, Chronicle
from game.table.players import palette
from game.table.sitting import Sitting
from game.text import printed
from game.text.language import _, listed, ngettext, pgettext
from game.text.play.awards import award_text
from game.text.play.fortunes import rewards_for_help
from game.ui import widgets
from game.ui.app import App, Scene
from game.ui.input.intents import Intent, Verb
from game.ui.paint import art, decor, standees, sunburst
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.easing import bounce, overshoot, phase, slow_down, smooth
from game.ui.paint.scenery import draw_backdrop
from game.ui.paint.theme import CREAM, GOLD, HEADING, MONSTER_RED, MUTED, NAME, PANEL, SEAT_COLOURS, SHOUT, text_zoom
from game.ui.play.end_screen import level_chart
from game.ui.play.presentation_mode import PresentationMode
from game.ui.widgets import Option, hints
from game.ui.widgets.story import StoryPage

DEMO_PAUSE = 14.0
SETTLED = 3.2
"""Seconds until everything has arrived."""
_DEAF_FOR = 1.0
"""Seconds in which presses are ignored, so that those meant to hurry the last fight start no rematch."""
_CONFETTI = 90
_AWARDS = 4
_AWARD = (524, 116)
_PODIUM = 780
"""The width that the winners take, where there is room."""


class VictoryScene(Scene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        ways_on: Sequence[Option],
        mode: PresentationMode,
        unattended: Callable[[], None] | None,
    ) -> None:
        """Set up the screen. The last of `ways_on` leaves, and `unattended` runs if nobody presses anything."""
        super().__init__(app)
        self.finished = sitting
        self._view = sitting.game.view(None)
        chronicle = Chronicle(sitting.game)
        self._levels, self._champion = chronicle.levels, chronicle.champion
        self._awards = (chronicle.awards_for_all if self._view.cooperative else chronicle.awards)(_AWARDS)
        self._palette = palette(sitting.players)
        self._last_rise = chronicle.last_rise
        self._ways_on = ways_on
        self._unattended = unattended
        self._mode = mode
        self._age = 0.0
        self.story: StoryPage | None = None
        """An adventure's ending, which comes first."""
        if adventure := self._view.box.adventure:
            tale = adventure.won if self._view.winners else adventure.lost
            self.story = StoryPage(adventure, tale, timed=not sitting.people, party=sitting.players)
        app.speaker.play("victory" if self._view.winners else "lost")

    @property
    def moment(self) -> str | None:
        if self.story:
            return "ending" if self.story.seen else None
        return "victory" if self._age > SETTLED else None

    @property
    def music(self) -> str | None:
        return "dungeon" if self._age > SETTLED else None

    def handle(self, intent: Intent) -> None:
        if self._mode.attracting:
            if intent.is_press:
                self._ways_on[-1].press()
        elif self.story:
            if self.story.seen:  # A press before that was meant to hurry the last fight.
                self.story.intercept(intent)
        elif self._age > _DEAF_FOR:
            self._unattended = None if intent.is_press else self._unattended  # A presenter wants to talk about it.
            super().handle(intent)

    def update(self, seconds: float) -> None:
        if self.story:
            self.story.update(seconds * self._mode.speed)
            self.story = self.story if self.story.open else None
            return
        self._age += seconds * self._mode.speed
        if self._unattended and self._age > DEMO_PAUSE:
            self._unattended()

    def draw(self, canvas: Canvas) -> None:
        zoom, calm = text_zoom(self.app.settings.larger_text), self.app.settings.reduced_motion
        if self.story:
            self.story.draw_alone(canvas.zoomed(zoom), self.app.device, self._mode.attracting)
            return
        if adventure := self._view.box.adventure:
            decor.draw_ground(canvas, decor.part(adventure, "ground"))
        else:
            draw_backdrop(canvas)
        canvas = canvas.zoomed(zoom)
        page = FRect(0, 0, LAYOUT[0] / zoom, LAYOUT[1] / zoom).move_to(center=canvas.rect.center)
        age = SETTLED if calm else self._age
        # The winners have the middle to themselves at first, and then make way for the figures.
        aside = smooth(phase(age, 1.2, 1.8))
        margin, width = 70 if zoom == 1 else 20, 2 * _AWARD[0] + 12
        buttons = FRect(page.right - margin - width, page.bottom - hints.HEIGHT - 72 - margin // 2.5, width, 72)
        top, awards = page.y + 146 + margin, buttons.y - 2 * (_AWARD[1] + 12) - margin // 10
        if self._view.winners and not calm:
            self._confetti(canvas)
        middle = page.centerx + aside * ((page.x + buttons.x) / 2 - page.centerx)
        share = min(1, (buttons.x - page.x) / _PODIUM)
        self._winners(canvas.zoomed(share), middle / share, page.centery / share, age)
        self._headline(canvas, (page.centerx, top - 100 - margin // 2.5))
        chart = FRect(buttons.x + (1 - aside) * (canvas.rect.centerx + 340), top, width, awards - 12 - top)
        grown = phase(age, 1.8, 2.8)
        level_chart.draw(canvas, chart, self._levels, self.finished.players, self._view.winners, grown)
        abreast = 2 if len(self._awards) <= _AWARDS else 3
        pitch = (width + 12) // abreast
        for place, award in enumerate(self._awards):
            late = 1 - slow_down(phase(age - 0.5 * place / abreast, 1.9, 2.3))
            corner = chart.x + place % abreast * pitch + late * canvas.rect.width, awards + place // abreast * 128
            self._award(canvas, FRect(corner, (pitch - 12, _AWARD[1])), award)
        self._buttons(canvas, chart.x, buttons.y)
        self.focus.enlarge(zoom)

    def _winners(self, canvas: Canvas, x: float, y: float, age: float) -> None:
        canvas.blit(sunburst.still(GOLD if self._view.winners else MONSTER_RED, canvas.px(720)), (x, y + 60))
        if self._view.winners:
            self._podium(canvas, (x, y + 280), age)
        else:
            adventure = self._view.box.adventure
            victor = art.card_art(adventure.boss) if adventure else "cards/the_landlord"
            standees.draw(canvas, victor, None, (x, y + 280), 440, overshoot(phase(age, 0, 0.6)))

    def _headline(self, canvas: Canvas, at: tuple[float, float]) -> None:
        view = self._view
        if view.winners:
            alone = _("{hero} wins!").format(hero=self.finished.players[view.winners[0]].shown_name)
            title = (
                alone if len(view.winners) == 1 else _("The party wins!") if view.cooperative else _("A shared win!")
            )
            words = ngettext("The Boss fell in {n} round.", "The Boss fell in {n} rounds.", view.round)
            if not view.rules.has_boss:
                words = ngettext("Level 10 in {n} round.", "Level 10 in {n} rounds.", view.round)
            words = words.format(n=view.round)
            if len(view.winners) > 1 and not view.cooperative:
                words = self._why_shared()
        else:
            title = _("The monsters win!")
            words = _("Doom has come.") if any(it.alive for it in view.heroes) else _("Every hero was dead at once.")
        canvas.text(title, at, GOLD, SHOUT, "center")
        canvas.text(words, (at[0], at[1] + 78), CREAM, HEADING, "center", canvas.rect.width - 80)

    def _why_shared(self) -> str:
        view, names = self._view, [player.shown_name for player in self.finished.players]
        helper = next((seat for seat in view.winners if self._last_rise.get(seat) == "help"), None)
        if helper is None:
            return _("{heroes} reached level 10 together.").format(heroes=listed([names[it] for it in view.winners]))
        races = [printed.name(view.card(it)) for it in rewards_for_help(view, helper)]
        # Translators: {role} is a race, such as "Elf".
        words = (
            _("{hero} the {role} gained a level for helping, so both reached level 10.")
            if races
            else _("{hero} gained a level for helping, so both reached level 10.")
        )
        return words.format(hero=names[helper], role=races[0] if races else "")

    def _buttons(self, canvas: Canvas, x: float, y: float) -> None:
        self.focus.spots = []
        if self._mode.attracting:
            hints.draw(canvas, self.app.device, [])
            canvas.text(_("Press any button to play"), hints.area(canvas).move(0, -6).center, CREAM, NAME, "center")
            return
        pitch = (2 * _AWARD[0] + 24) / len(self._ways_on)
        for place, option in enumerate(self._ways_on):
            widgets.button(canvas, self.focus, FRect(x + place * pitch, y, pitch - 12, 72), option)
        self.focus.settle()
        spot = self.focus.current
        hints.draw(
            canvas,
            self.app.device,
            [(Verb.STEP, pgettext("button", "Choose")), (Verb.CONFIRM, spot.verb if spot else "")],
        )

    def _podium(self, canvas: Canvas, feet: tuple[float, float], age: float) -> None:
        """Draw the winners: three abreast, and the rest behind. The crown is over whoever killed the party's Boss."""
        winners, zoom = podium_order(self._view.winners, self._champion), overshoot(phase(age, 0, 0.6))
        crowned = feet[0]
        size = 440 if len(winners) == 1 else 220
        for row, seats in ((1, winners[3:]), (0, winners[:3])):
            for place, seat in enumerate(seats):
                hop = 14 * abs(math.sin(age * 4 + seat)) * (not self.app.settings.reduced_motion)
                at = feet[0] + (place - (len(seats) - 1) / 2) * 230, feet[1] - 240 * row - hop
                crowned = at[0] if seat == self._champion else crowned
                standees.draw(
                    canvas, f"heroes/{self.finished.players[seat].portrait}", self._palette[seat], at, size, zoom
                )
        height = (320 if 1 < len(winners) <= 3 else 530 if winners[3:] else 500) + 700 * (
            1 - bounce(phase(age, 0.4, 1.2))
        )
        canvas.picture("icons/crown", (crowned, feet[1] - height), 150)

    def _award(self, canvas: Canvas, rect: FRect, award: Award) -> None:
        player, colour = self.finished.players[award.seat], self._palette[award.seat]
        name, reason = award_text(award.deed, award.amount)
        canvas.panel(rect, PANEL, 18)
        face = 92 if (roomy := rect.width == _AWARD[0]) else 60
        portrait = art.portrait(player.portrait, canvas.px(face), SEAT_COLOURS[colour])
        canvas.blit(portrait, (rect.x + (60 if roomy else 38), rect.centery))
        if roomy:
            canvas.picture("icons/medal", (rect.right - 50, rect.centery), 72)
        left = rect.x + (118 if roomy else 74)
        room = rect.right - 8 - left
        canvas.text(name, (left, rect.y + 26), GOLD, NAME, width=room)
        canvas.picture(art.emblem(colour), (left + 13, rect.y + 58), 26)
        canvas.text(player.shown_name, (left + 34, rect.y + 58), CREAM, width=room - 34)
        canvas.text(reason, (left, rect.y + 90), MUTED, width=room)

    def _confetti(self, canvas: Canvas) -> None:
        rng = Random(0)
        for _piece in range(_CONFETTI):
            x, start, pace = rng.random() * canvas.rect.width, rng.random(), rng.uniform(0.1, 0.25)
            y = (start + self._age * pace) % 1 * canvas.rect.height
            width = 4 + abs((start * 40 + self._age * 30) % 24 - 12)
            canvas.fill(FRect(x - width / 2, y, width, 18), rng.choice(SEAT_COLOURS))


def podium_order(winners: Sequence[Seat], champion: Seat | None) -> list[Seat]:
    """The winners by their places, the front row first. A champion has the middle of the top row."""
    order = [seat for seat in winners if seat != champion]
    if champion is not None:
        behind = 3 * (len(winners) > 3)
        order.insert(behind + (len(winners) - behind) // 2, champion)
    return order
