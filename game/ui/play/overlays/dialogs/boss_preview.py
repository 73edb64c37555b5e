"""The dialog that compares the party with the Boss, before the Boss is called."""

from functools import partial

from pygame import FRect

from game.rules.quest.actions import CallBoss
from game.text.language import _, listed, ngettext, signed
from game.text.play.sums import LABELS, difficulty_text
from game.ui import widgets
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, GOLD, HEADING, HERO_BLUE, MONSTER_RED, PAPER, WHITE
from game.ui.play.overlays.controls import Controls
from game.ui.play.world.fight.sums import ROW, Row, draw_row
from game.ui.play.world.quest.survey import survey
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, frame

_SIDE, _BETWEEN = 520, 100
_WIDTH = 2 * _SIDE + _BETWEEN


class BossPreview(Dialog):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        now = controls.now
        boss = self._boss = survey(now).boss_prospect(now.seat)
        self._ours = [Row(now.emblem(it), now.names.hero(it), might, True) for it, might in boss.party.items()]
        self._ours.append(Row("icons/cards", _("Your cards, if all are played"), boss.cards))
        guards = ngettext("{n} guard, on average", "{n} guards, on average", boss.guards).format(n=boss.guards)
        self._theirs = [
            Row("icons/skull", _("A random monster, at level"), boss.level, True),
            Row("icons/crown", LABELS["boss"], boss.bonus),
            Row("icons/shield", guards, boss.guard_levels),
            Row("icons/doom", difficulty_text(now.names), boss.difficulty),
        ]
        self._words = _("Dice, the monsters' abilities and a threat come on top.")
        caller = now.names.hero(now.seat)
        self._words += "\n" + _("Win, and the game is won. Lose, and {hero} drops a level.").format(hero=caller)
        absent = listed([*map(now.names.hero, boss.absent)])
        self._warning = absent and _("Only heroes here or next door can join. Not {heroes}.").format(heroes=absent)
        self._call = Option("sure", _("Call the Boss"), partial(controls.act, CallBoss()), "icons/crown", main=True)
        self._wait = Option("wait", _("Not yet"), self.close)
        self.focus.key = "sure" if boss.ours + boss.cards >= boss.theirs else "wait"

    def draw(self, canvas: Canvas) -> None:
        boss, sides = self._boss, 72 + ROW * max(len(self._ours), len(self._theirs))
        words = paragraph_height(self._words, _WIDTH) + paragraph_height(self._warning, _WIDTH)
        inside = frame(canvas, (_WIDTH, sides + words + 40 + BUTTON), _("Call the Boss?"), shift=174)
        left = FRect(inside.topleft, (_SIDE, sides))
        ours = _("The party: {n}, cards {cards}").format(n=boss.ours, cards=signed(boss.cards))
        _draw_side(canvas, left, ours, HERO_BLUE, self._ours)
        theirs = _("The Boss: about {n}").format(n=boss.theirs)
        _draw_side(canvas, left.move_to(right=inside.right), theirs, MONSTER_RED, self._theirs)
        canvas.text(_("VS"), (inside.centerx, left.centery), GOLD, HEADING, "center")
        y = left.bottom + 18
        y += canvas.paragraph(self._warning, (inside.x, y), _WIDTH, BAD, centred=True)
        canvas.paragraph(self._words, (inside.x, y), _WIDTH, centred=True)
        for x, option in ((inside.centerx - 330, self._call), (inside.centerx + 6, self._wait)):
            widgets.button(canvas, self.focus, FRect(x, inside.bottom - BUTTON, 324, BUTTON), option)


def _draw_side(canvas: Canvas, rect: FRect, title: str, colour: str, rows: list[Row]) -> None:
    canvas.panel(rect, PAPER, 16)
    canvas.panel(FRect(rect.topleft, (rect.width, 54)), colour, 16)
    canvas.text(title, (rect.centerx, rect.y + 27), WHITE, HEADING._replace(size=32), "center", rect.width - 16)
    for index, row in enumerate(rows):
        draw_row(canvas, FRect(rect.x + 4, rect.y + 58 + index * ROW, rect.width - 8, ROW), row, index % 2 == 1)
