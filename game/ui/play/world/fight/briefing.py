"""The words around a fight's odds: the rules of the place above them, and the stakes below."""

from functools import cached_property

from pygame import FRect

from game.rules.core.data import CardId, Seat
from game.rules.fight.help import Bids, Rallying
from game.text.language import _
from game.text.play import stakes
from game.text.play.stakes import StakeLine
from game.text.play.sums import place_text
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOLD, LINE, MONSTER_RED, MUTED, NAME, PANEL, RAISED, TEXT, WHITE
from game.ui.play.playback.snapshot import Snapshot

WIDTH = 368
_TEXT = WIDTH - 20
_GAP = 5
INKS = {"prize": GOLD, "cost": BAD, "danger": WHITE, "plain": MUTED}


class Briefing:
    """A fight's stakes, rules and flights in words, worked out once for a position."""

    def __init__(self, now: Snapshot) -> None:
        assert now.view.battle is not None
        self.now, self._battle = now, now.view.battle
        self.causes = now.view.causes()
        self._flights: dict[CardId | None, list[StakeLine]] = {}

    @cached_property
    def stakes(self) -> list[StakeLine]:
        now = self.now
        invited = now.deciding and isinstance(now.view.step, Bids | Rallying) and now.seat in now.view.waiting
        return stakes.fight_lines(now.names, now.seat if invited else None)

    def flight(self, foe: CardId | None) -> list[StakeLine]:
        """The stakes for the next hero to run: from this monster, or else from their first."""
        if foe not in self._flights:
            self._flights[foe] = self._flight(self._battle.chases[0][0], foe) if self._battle.chases else []
        return self._flights[foe]

    def _flight(self, seat: Seat, foe: CardId | None) -> list[StakeLine]:
        defeat = self.now.view.defeat(seat)
        chase = next((it for it in defeat.chases if it.monster == foe), defeat.chases[0])
        return stakes.flight_lines(seat, defeat, chase, self.now.names)

    @cached_property
    def place(self) -> list[tuple[str, str]]:
        """Each room or card in force that bears on the fight: its name, and how."""
        return [(self.now.names.card(it), place_text(rules)) for it, rules in self.causes.place.items() if rules]


def draw_place(canvas: Canvas, area: FRect, place: list[tuple[str, str]]) -> FRect:
    """Draw the place's rules at the foot of `area`. If they do not fit, they are left to the closer look."""
    names = [name for name, _rules in place]
    rules = " ".join(rules for _name, rules in place)
    if LINE * len(names) + paragraph_height(rules, _TEXT) + 6 > area.height:
        rules = _("Look here for its rules")
    rect = FRect(0, 0, WIDTH, LINE * len(names) + paragraph_height(rules, _TEXT) + 6).move_to(midbottom=area.midbottom)
    canvas.panel(rect, PANEL, edge=RAISED, width=3)
    for row, name in enumerate(names):
        canvas.text(name, (rect.centerx, rect.y + 4 + (row + 0.5) * LINE), GOLD, NAME, "center", _TEXT)
    canvas.paragraph(rules, (rect.x + 10, rect.y + 1 + LINE * len(names)), _TEXT, CREAM, centred=True)
    return rect


def draw_lines(canvas: Canvas, area: FRect, lines: list[StakeLine]) -> FRect:
    """Draw as many lines of the stakes as fit, from the top of `area`."""
    lines = list(lines)
    while len(lines) > 1 and _height(lines) > area.height:
        lines.remove(max(reversed(lines), key=lambda line: line.rank))
    rect = FRect(area.topleft, (WIDTH, _height(lines)))
    canvas.panel(rect, PANEL, edge=RAISED, width=3)
    y = rect.y + 8
    for line in lines:
        height = paragraph_height(line.words, _TEXT)
        if line.tone == "danger":
            canvas.panel(FRect(rect.x + 6, y - 1, WIDTH - 12, height + 4), MONSTER_RED, 10, width=0)
        if line.tone == "prize" and lettering.width_of(line.words, NAME) <= _TEXT:
            canvas.text(line.words, (rect.centerx, y + LINE / 2), GOLD, NAME, "center")
        else:
            canvas.paragraph(line.words, (rect.x + 10, y), _TEXT, INKS[line.tone], centred=True)
        y += height + _GAP
    return rect


def _height(lines: list[StakeLine]) -> float:
    return sum(len(lettering.wrap(line.words, TEXT, _TEXT)) * LINE + _GAP for line in lines) + 14
