"""One card, large, with everything that can be done with it."""

from functools import partial

from game.rules.cardplay.cards import Companion, Curse, Role
from game.rules.core.actions import Action, Discard, Equip, Give, Lay, OnHero, Play, Unequip
from game.rules.core.data import CardId
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.table.questions.card_uses import card_use
from game.text.cards.faces import power_text
from game.text.language import _, signed
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text
from game.ui import widgets
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.play.overlays.controls import Controls
from game.ui.widgets import BUTTON_PITCH, Option
from game.ui.widgets.dialog import Dialog, explain, explanation_height, frame

_BUTTONS = 640
_TALLEST = 640


def use_card(controls: Controls, card: CardId) -> None:
    """A card whose one use is pure gain needs no menu."""
    if sure := card_use(controls.now, card).sure:
        controls.act(sure)
    else:
        controls.dialogs.show(CardMenu(controls, card))


class CardMenu(Dialog):
    def __init__(self, controls: Controls, card: CardId) -> None:
        super().__init__()
        self._controls = controls
        self._design = controls.now.view.card(card)
        choices = sorted(controls.now.choices_with(card), key=self._rank)
        self._options = [self._option(action, refusal) for action, refusal in choices] + [self.back_button()]
        if choices and self._harms(choices[0]):  # A refused play is as harmless as Back, and says why it is refused.
            barred = (action for action, refusal in choices if refusal and isinstance(action, Play))
            self.focus.key = next(barred, self._options[-1].label)
        elif choices:
            self.focus.key = choices[0][0]

    def _rank(self, choice: Choice) -> tuple[bool, bool, bool, float]:
        """The likeliest wish comes first: what is allowed, does no harm, is the card's purpose and serves best."""
        now, (action, refusal) = self._controls.now, choice
        merit = None if refusal else now.gain_by(action)
        return refusal is not None, self._harms(choice), not isinstance(action, Play), -(merit or 0)

    def _harms(self, choice: Choice) -> bool:
        now, (action, refusal) = self._controls.now, choice
        if refusal:
            return False
        cursed = isinstance(self._design, Curse) and getattr(action, "target", None) == OnHero(now.seat)
        steed = isinstance(self._design, Companion) and isinstance(action, Play) and now.view.battle is None
        return isinstance(action, Discard | Unequip) or cursed or steed or (now.gain_by(action) or 0) < 0

    def _option(self, action: Action, refusal: Refusal | None) -> Option:
        now = self._controls.now
        on_hero = isinstance(action, Play) and isinstance(action.target, OnHero) and action.target
        option = Option(
            action_text(action, now.names),
            partial(self._choose, action),
            now.emblem(on_hero.seat) if on_hero else None,
            refused=refusal and refusal_text(refusal, now.view.rules),
            key=action,
        )
        if refusal:
            return option
        if isinstance(action, Give) and action.to is not None:
            return option._replace(icon=now.emblem(action.to))
        if (odds := now.standing_after(action)) is not None:
            tip = _("The heroes' odds go from {old} to {new}.")
            tip = tip if now.view.rules.has_fight_dice else _("For the heroes, “{old}” becomes “{new}”.")
            return option._replace(note=odds.brief, tip=tip.format(old=now.standing().brief, new=odds.brief))
        then = now.view.after(action) if isinstance(action, Lay | Equip | Unequip | Discard) else None
        if then and (gain := then.strength(now.seat) - now.strengths[now.seat]):
            return option._replace(note=signed(gain), note_icon="icons/sword")
        return option

    def _choose(self, action: Action) -> None:
        self.close()
        self._controls.act(action)

    def draw(self, canvas: Canvas) -> None:
        face, options = cards.face(self._design, canvas.scale), self._options
        buttons = len(options) * BUTTON_PITCH
        powers = self._design.powers if isinstance(self._design, Role) else ()
        small_print = "\n".join(
            _("{power}. {rules}").format(power=it.name, rules=power_text(it, self._controls.now.view.rules))
            for it in powers
        )
        explained = buttons + explanation_height(options, _BUTTONS) + 8
        height = max(face.height / canvas.scale - cards.MARGIN, explained + paragraph_height(small_print, _BUTTONS))
        inside = frame(canvas, (cards.WIDTH + 32 + _BUTTONS, height), self._design.name, shift=150, tallest=_TALLEST)
        canvas.blit(face, (inside.x + cards.WIDTH / 2, inside.y - cards.MARGIN + 2), "midtop")
        left = inside.right - _BUTTONS
        focused = widgets.button_column(canvas, self.focus, (left, inside.y), _BUTTONS, options, wraps=True)
        explain(canvas, focused, (left, inside.y + buttons + 8), _BUTTONS)
        canvas.paragraph(small_print, (left, inside.y + explained), _BUTTONS)
