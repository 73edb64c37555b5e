"""The gains and losses that rise from a hero's name. Under the plate they would cover a tip or a fight's stakes."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.text.language import signed
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, slow_down
from game.ui.paint.theme import BAD, DEEP, FLOATER, GOOD
from game.ui.play.playback.beats import Beat
from game.ui.play.world.layout import Layout

_SECONDS = 1.4
_BESIDE_THE_FACE = 84
_ICONS: dict[type[ev.Event], str] = {ev.LevelChanged: "level", ev.HealthChanged: "heart", ev.GoldChanged: "coin"}


@dataclass
class _Floater:
    amount: int
    age: float = 0


class Floaters:
    def __init__(self) -> None:
        self._shown: dict[tuple[Seat, str], _Floater] = {}

    def note(self, beat: Beat) -> None:
        """Add a floating number in place of one of its kind, adding up a run of gains or of losses."""
        if isinstance(event := beat.event, ev.HealthChanged | ev.LevelChanged | ev.GoldChanged):
            key, amount = (event.seat, _ICONS[type(event)]), event.new - event.old
            earlier = self._shown[key].amount if key in self._shown else 0
            self._shown[key] = _Floater(amount + earlier * (earlier * amount > 0))

    def update(self, seconds: float) -> None:
        for floater in self._shown.values():
            floater.age += seconds
        self._shown = {key: floater for key, floater in self._shown.items() if floater.age < _SECONDS}

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        lefts: dict[Seat, float] = {}
        for (seat, icon), floater in self._shown.items():
            life, plate = floater.age / _SECONDS, layout.seat(seat)
            y, opacity = plate.y + 20 - 20 * slow_down(life), 1 - phase(life, 0.75, 1)
            words = canvas.lettering(signed(floater.amount), FLOATER, GOOD if floater.amount > 0 else BAD)
            picture = "level_down" if icon == "level" and floater.amount < 0 else icon
            left = lefts.get(seat, plate.x + _BESIDE_THE_FACE)
            if opacity > 0.5:
                canvas.panel(FRect(left - 6, y - 26, words.width / canvas.scale + 64, 52), DEEP, 26, width=0)
            canvas.blit(art.cutout(f"icons/{picture}", canvas.px(44)), (left, y), "midleft", opacity=opacity)
            lefts[seat] = canvas.blit(words, (left + 48, y), "midleft", opacity=opacity).right + 16
