"""A question that wants one card for an answer. One press on a card answers it."""

from collections.abc import Sequence
from functools import partial

from game.bots.common.worth import card_worth, upgrade
from game.rules.cardplay.cards import MonsterCard
from game.rules.cardplay.powers import Paying
from game.rules.core.actions import Action, Done, Give, Pass, Pick
from game.rules.core.data import CardId
from game.rules.effects.on_possessions import Selling
from game.rules.grid.turn import Baiting
from game.table.questions.card_answers import no_card_label, picks_of, spares_to_sell
from game.table.questions.powers import promise_text
from game.table.questions.rule_sets import additions
from game.text.language import _, listed, pgettext
from game.text.play.decisions import action_text, question_text
from game.ui.input.intents import Intent, Verb
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, MUTED
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import SEE_THE_TABLE, CardGrid, aside_button
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.play.overlays.offers.market import warn_of_selling
from game.ui.play.overlays.tones import TONE_COLOURS
from game.ui.widgets import Option

TAKER, SELL_SPARES = "taker", "sell_spares"


class Picker(CardGrid):
    """The dialog for picking a card. The cursor starts on what is best to take, or cheapest to lose.

    It can be put aside to look at the table.
    """

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        now = controls.now
        self._title = question_text(now.seat, now.names)
        self._takers = list(dict.fromkeys(action.to for action in now.legal if isinstance(action, Give)))
        cards = dict.fromkeys(action.card for action in now.legal if isinstance(action, Pick | Give))
        self._answers = {card: picks_of(now, card) for card in cards}
        self._cards = sorted(cards, key=self._rank)
        self._entries = [*map(self._entry, self._cards)]
        self._spares = spares_to_sell(now)
        if isinstance(now.view.step, Baiting):
            self.focus.key = Pass()
        elif self._spares:
            self.focus.key = SELL_SPARES
        if Pass() in now.legal:
            self.back_verb = no_card_label(now)

    def rest_on_the_way_out(self) -> None:
        self.focus.key = SEE_THE_TABLE

    def title(self) -> str:
        return self._title

    def summary(self) -> str:
        now = self.controls.now
        who = _("{hero} decides.").format(hero=now.names.hero(now.seat))
        match now.view.step:
            case Paying(power=power) if paid_for := now.view.powers(now.seat).get(power):
                return f"{who} {promise_text(now, paid_for[1])}"
            case Baiting():
                return _("{hero} may place one. It leaves the hand, and fights whoever runs into it.").format(
                    hero=now.names.hero(now.seat)
                )
        return who

    def entries(self) -> Sequence[ShownCard]:
        return self._entries

    def answer(self, card: CardId) -> Action:
        """What a press on the card does."""
        return next(it for it in self._answers[card] if not isinstance(it, Give) or it.to == self._takers[0])

    def _next_taker(self) -> None:
        self._takers.append(self._takers.pop(0))
        self._entries = [*map(self._entry, self._cards)]

    def _rank(self, card: CardId) -> tuple[bool, bool, float]:
        now = self.controls.now
        hero, worth = now.view.heroes[now.seat], card_worth(now.view, now.seat, card)
        if tag := additions(now).pick_tag(now, card):
            design = now.view.card(card)
            return tag[1] != "good", False, design.level if isinstance(design, MonsterCard) else 0
        if card not in (*hero.hand, *hero.carried, *hero.roles):
            return False, False, -worth
        return True, card in hero.roles or card in now.view.in_use(now.seat), worth

    def _entry(self, card: CardId) -> ShownCard:
        now, answer = self.controls.now, self.answer(card)
        view, hero, verb = now.view, now.view.heroes[now.seat], action_text(answer, now.names)
        equipped = card in hero.roles or card in view.in_use(now.seat)
        if isinstance(view.step, Selling) and not equipped:
            return ShownCard(card, str(view.sale_worth(now.seat, (card,))), CREAM, verb)
        if tag := additions(now).pick_tag(now, card):
            return ShownCard(card, tag[0], TONE_COLOURS[tag[1]], verb)
        if equipped:
            return ShownCard(card, pgettext("tag on a card", "Equipped"), GOLD, verb)
        if isinstance(answer, Give):
            gift = answer.to is not None
            return ShownCard(
                card,
                pgettext("tag on a card", "Give away") if gift else pgettext("tag on a card", "Discard"),
                CREAM if gift else BAD,
                verb,
            )
        if card in hero.hand:
            return ShownCard(
                card, "" if set(self._cards) <= set(hero.hand) else pgettext("tag on a card", "Hand"), MUTED, verb
            )
        if card in hero.carried:
            return ShownCard(card, pgettext("tag on a card", "Backpack"), MUTED, verb)
        return ShownCard(
            card, pgettext("tag on a card", "Upgrade") if upgrade(view, now.seat, card) > 0 else "", GOOD, verb
        )

    def choose(self, card: CardId) -> None:
        view, answer = self.controls.now.view, self.answer(card)
        worn = isinstance(view.step, Selling) and card in view.in_use(self.controls.now.seat)
        if not warn_of_selling(self.controls, [card] * worn, answer):
            self.controls.act(answer)

    def _sell_spares(self) -> None:
        if all(self.controls.act(Pick(card)) for card in self._spares):
            self.controls.act(Done())

    def intercept(self, intent: Intent) -> bool:
        """Take Back as a pass, where passing is an answer."""
        return intent.verb is Verb.BACK and Pass() in self.controls.now.legal and self.controls.act(Pass())

    def buttons(self) -> list[Option]:
        now, own = self.controls.now, additions(self.controls.now).icons
        ways_out = [action for action in now.legal if isinstance(action, Done | Pass) or type(action) in own]
        labels = [no_card_label(now) if action == Pass() else action_text(action, now.names) for action in ways_out]
        found = [Option(it, label, partial(self.controls.act, it)) for label, it in zip(labels, ways_out, strict=True)]
        if self._spares:
            tip = _("Sell {items}, and leave.").format(items=listed([*map(now.names.card, self._spares)]))
            gold = str(now.view.sale_worth(now.seat, tuple(self._spares)))
            found.insert(
                0, Option(SELL_SPARES, _("Sell spares"), self._sell_spares, "icons/coin", gold, tip=tip, main=True)
            )
        if len(self._takers) > 1 and (taker := self._takers[0]) is not None:
            label, tip = _("To: {hero}").format(hero=now.names.hero(taker)), _("Change who gets the card.")
            found.append(Option(TAKER, label, self._next_taker, now.emblem(taker), tip=tip))
        return [*found, aside_button(self)]
