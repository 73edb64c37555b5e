"""A closer look at a fight: all of its stakes and rules, where the fight's own screen has room for only the first."""

from game.text.language import _
from game.text.play.stakes import StakeLine
from game.text.play.sums import term_reason, term_text
from game.ui import widgets
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM
from game.ui.play.world.fight.briefing import INKS, Briefing
from game.ui.widgets import BUTTON
from game.ui.widgets.dialog import Dialog, frame

_WIDTH, _TALLEST = 1240, 760
_GAP = 8


class FightSheet(Dialog):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__()
        now = briefing.now
        tally, names = now.view.tally(), now.names
        notes = [*briefing.place]
        notes += [(term_text(it, names), term_reason(it, names)) for it in tally.heroes.terms + tally.monsters.terms]
        ties = _("{card} wins them for the heroes.").format(card=names.card(it)) if (it := briefing.causes.ties) else ""
        notes.append((_("Ties"), ties or _("The monsters win them.")))
        explained = [_("{name}. {why}").format(name=name, why=why) for name, why in dict.fromkeys(notes) if why]
        self._lines = [*(briefing.flight(None) or briefing.stakes), *map(StakeLine, explained)]
        while self._height() > _TALLEST:
            self._lines.remove(max(reversed(self._lines), key=lambda line: line.rank))

    def _height(self) -> float:
        return sum(paragraph_height(line.words, _WIDTH) + _GAP for line in self._lines)

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, (_WIDTH, self._height() + 16 + BUTTON), _("What is at stake"), shift=174)
        y = inside.y
        for line in self._lines:
            ink = CREAM if line.tone == "plain" else INKS["cost" if line.tone == "danger" else line.tone]
            y += canvas.paragraph(line.words, (inside.x, y), _WIDTH, ink) + _GAP
        widgets.button_column(canvas, self.focus, (inside.centerx - 162, y + 16), 324, [self.back_button()])
