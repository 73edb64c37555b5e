"""The sheet of all that a hero is and has."""

from collections.abc import Sequence
from functools import partial

from game.rules.cardplay.cards import Role
from game.rules.core.actions import Buy
from game.rules.core.data import CardId, Seat
from game.rules.heroes.gear import HANDS_NEEDED
from game.rules.view import BACK
from game.table.questions.equipping import best_gear
from game.table.questions.powers import power_answers
from game.table.questions.rule_sets import additions
from game.text.bots.levels import bot_title
from game.text.cards.faces import SLOTS
from game.text.language import _, listed, ngettext
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text
from game.text.teaching.lessons import token_lessons
from game.ui.paint.theme import BAD, GOOD, MUTED
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import CardGrid, Dial, ShownCard
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.offers.market import open_market
from game.ui.widgets import Option
from game.ui.widgets.primer import Points


class HeroSheet(CardGrid):
    def __init__(self, controls: Controls, seat: Seat) -> None:
        super().__init__(controls)
        self._seat = seat

    def title(self) -> str:
        now = self.controls.now
        name, bot = now.names.hero(self._seat), now.players[self._seat].bot
        resented = dict.fromkeys(now.view.heroes[self._seat].crossed_by)
        return bot_title(name, bot, [*map(now.names.hero, resented)]) if bot else name

    def summary(self) -> str:
        now = self.controls.now
        view, hero = now.view, now.view.heroes[self._seat]
        roles = [role.name for card in hero.roles if isinstance(role := view.card(card), Role)]
        words = _("A {look} level {level} {kind}, of strength {strength}.\nFree slots: {slots}.")
        return words.format(
            look=_("scruffy") if hero.look == "scruffy" else _("dapper"),
            level=hero.level,
            kind=" ".join([_("Human")] * ("human" in view.traits(self._seat)) + roles),
            strength=now.strengths[self._seat],
            slots=listed(self._free_slots()) or _("none"),
        )

    def _free_slots(self) -> list[str]:
        view = self.controls.now.view
        filled = [gear.slot for gear in view.in_use(self._seat).values()]
        hands = view.hands(self._seat) - sum(HANDS_NEEDED.get(slot, 0) for slot in filled)
        free = [name.lower() for slot, name in SLOTS.items() if slot and slot not in (*filled, *HANDS_NEEDED)]
        return free + [ngettext("{n} hand", "{n} hands", hands).format(n=hands)] * (hands > 0)

    def dials(self) -> list[Dial]:
        options = [*map(self.controls.button, power_answers(self.controls.now, self._seat))]
        return [Dial(option, min(256, 1350 // len(options) - 12)) for option in options]

    def entries(self) -> Sequence[ShownCard]:
        view = self.controls.now.view
        hero, used = view.heroes[self._seat], view.in_use(self._seat)
        spare = [card for card in hero.carried if card not in used]
        hand = () if self._seat == view.seat else self.controls.now.open_hands.get(self._seat, hero.hand)
        open_hand = [card for card in hand if not card.startswith(BACK)]
        return [
            *(ShownCard(card, _("Equipped"), GOOD) for card in used),
            *map(ShownCard, hero.roles),
            *map(ShownCard, filter(None, [hero.knack])),
            *(ShownCard(card, _("Cursed"), BAD) for card in hero.curses),
            *(ShownCard(card, _("Backpack"), MUTED) for card in spare),
            *(ShownCard(card, _("Hand")) for card in open_hand),
        ]

    def choose(self, card: CardId) -> None:
        self.controls.show(CardMenu(self.controls, card))

    def buttons(self) -> list[Option]:
        controls, seat, now = self.controls, self._seat, self.controls.now
        found = [self.back_button(), Option("icon_guide", _("Icon guide"), self._explain_tokens, "icons/heart")]
        if now.deciding and seat == now.seat:
            found += map(controls.button, best_gear(now))
            for purchase, refusal in now.choices:
                if isinstance(purchase, Buy):
                    sell = partial(controls.in_private, partial(open_market, controls, purchase))
                    label, refused = action_text(purchase, now.names), refusal and refusal_text(refusal)
                    found.append(Option(Buy, label, sell, "icons/level", refused=refused))
        elif controls.may_butt_in(seat):
            found.append(Option("butt_in", _("Butt in"), self._interrupt, "icons/bolt"))
        return found

    def _explain_tokens(self) -> None:
        now = self.controls.now
        self.controls.show(
            Points(
                now.names.hero(self._seat),
                token_lessons(now.view, self._seat, additions(now).moves_a_turn(now, self._seat)),
            )
        )

    def _interrupt(self) -> None:
        self.close()
        self.controls.butt_in(self._seat)
