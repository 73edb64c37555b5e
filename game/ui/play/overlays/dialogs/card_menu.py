"""One card, large, with everything that can be done with it."""

from collections.abc import Sequence

from game.rules.cardplay.cards import Gear, Role
from game.rules.core.actions import Action, Play
from game.rules.core.data import CardId
from game.rules.heroes import gear
from game.table.questions import card_answers
from game.table.questions.answers import Answer
from game.table.questions.card_uses import card_use
from game.text import printed
from game.text.cards.faces import power_text
from game.text.language import N_, _
from game.text.play.refusals import refusal_text
from game.ui import widgets
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog, explain, explanation_height, frame

_BUTTONS = 640
_TALLEST = 640
TOO_MANY_BIG_ITEMS = N_("Too many Big items. They count until the fight is over, and then the extra must go.")


def use_card(controls: Controls, card: CardId) -> None:
    """Open a card's menu, or use the card at once if its one use is pure gain."""
    if sure := card_use(controls.now, card).sure:
        controls.act(sure)
    else:
        controls.show(CardMenu(controls, card))


def _hindrance(now: Snapshot, card: CardId) -> str:
    """Why an item in the hand could not be equipped, or why one in play will have to go."""
    if not isinstance(design := now.design(card), Gear):
        return ""
    if card in now.view.heroes[now.seat].hand:
        why = gear.wear_refusal(now.view.world, now.seat, design)
        return _("You cannot equip it. {why}").format(why=refusal_text(why, now.view.rules)) if why else ""
    holders = (seat for seat, hero in enumerate(now.view.heroes) if card in hero.carried)
    return _(TOO_MANY_BIG_ITEMS) * (design.big and any(map(now.has_too_many_big_items, holders)))


class CardMenu(Dialog):
    def __init__(self, controls: Controls, card: CardId, only: Sequence[Answer] = ()) -> None:
        """With `only`, the menu is of those uses: the ones on the target that the card was put on."""
        super().__init__()
        self._controls = controls
        self._design = controls.now.design(card)
        self._hindrance = _hindrance(controls.now, card)
        answers = only or card_answers.answers_on(controls.now, card)
        self._options = [*map(self._button, answers), self.back_button()]
        if not answers:
            return
        first = answers[0]
        self.focus.key = first.key
        if not first.refused and isinstance(first.key, Action) and card_answers.harms(controls.now, card, first.key):
            # A refused play is as harmless as Back, and says why it is refused.
            barred = (answer.key for answer in answers if answer.refused and isinstance(answer.key, Play))
            self.focus.key = next(barred, self._options[-1].key)

    def _button(self, answer: Answer) -> Option:
        button = self._controls.button(answer)

        def press() -> None:
            self.close()
            button.press()

        return button._replace(press=press)

    def draw(self, canvas: Canvas) -> None:
        face, options = cards.face(self._design, canvas.scale), self._options
        width, buttons = widgets.block_size(len(options), _BUTTONS)
        powers = self._design.powers if isinstance(self._design, Role) else ()
        small_print = "\n".join(
            _("{power}. {rules}").format(power=printed.name(it), rules=power_text(it, self._controls.now.view.rules))
            for it in powers
        )
        small_print = small_print or self._hindrance
        explained = buttons + explanation_height(options, width) + 8
        height = max(face.height / canvas.scale - cards.MARGIN, explained + paragraph_height(small_print, width))
        inside = frame(canvas, (cards.WIDTH + 32 + width, height), printed.name(self._design), tallest=_TALLEST)
        canvas.blit(face, (inside.x + cards.WIDTH / 2, inside.y - cards.MARGIN + 2), "midtop")
        left = inside.right - width
        focused = widgets.button_block(canvas, self.focus, (left, inside.y), width, options)
        explain(canvas, focused, (left, inside.y + buttons + 8), width)
        canvas.paragraph(small_print, (left, inside.y + explained), width, BAD if self._hindrance else CREAM)
