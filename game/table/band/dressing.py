"""The band in which heroes lay what they were dealt (R9), or have just been given (R10, R16), all at once."""

from collections.abc import Hashable, Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace

from game.rules.cardplay.cards import Item
from game.rules.core.actions import Action, Done, Lay
from game.rules.core.data import CardId, Seat
from game.rules.core.turns import Outfit
from game.rules.game import Decision, Game
from game.rules.heroes import hands
from game.rules.heroes.hands import Receive
from game.table import wardrobe
from game.table.band.band import BUTTON, HIDDEN, BandTile, Panel, PanelButton, Reply
from game.table.band.settling import Settling
from game.table.deciders.auto_answers import auto_answer
from game.table.questions.equipping import fitting_lines
from game.table.sitting import Sitting
from game.text.language import _, pgettext, signed
from game.text.play.refusals import refusal_text

_NAMED_IN_A_CROWD = 3


def receivers(sitting: Sitting) -> list[Seat]:
    """The people who are about to be asked about new cards, one after another."""
    game = sitting.game
    steps = takewhile(lambda it: isinstance(it, Receive), game.world.state.steps)
    seats = [it.seat for it in steps if isinstance(it, Receive)]
    return [it for it in dict.fromkeys(seats) if it in sitting.people_asked or _will_be_asked(sitting, it)]


def _will_be_asked(sitting: Sitting, seat: Seat) -> bool:
    then = sitting.game.clone()
    then.world.push(Receive(seat))
    return seat in sitting.people and seat in then.waiting and auto_answer(then, seat, sitting.secretive) is None


class _Choice:
    """The cards that one hero could lay, and those that are ticked."""

    def __init__(self, game: Game, seat: Seat) -> None:
        self._game, self._seat = game.clone(), seat
        trial = wardrobe.fitting_room(game, seat)
        self.view = view = trial.view(seat)
        self.hero = hero = view.heroes[seat]
        self._refusals = {it.card: why for it, why in view.choices() if isinstance(it, Lay)}
        new = [card for card in hero.hand if isinstance(game.step, Outfit) or hands.is_fresh(hero, card)]
        layable = wardrobe.best_first(view, seat, [card for card in new if card in self._refusals])
        self.fitting = wardrobe.try_on(game, seat, wardrobe.advised(game, seat, layable))
        in_use = {*self.fitting.then.in_use(seat), *self.fitting.then.heroes[seat].roles}
        self.cards = sorted(layable, key=lambda card: (card not in in_use, card not in self.fitting.laid))
        self._gains = self._shared_out()

    def _shared_out(self) -> dict[CardId, int]:
        """What each ticked card adds to those that are laid before it, so that the tags add up."""
        used = [card for card in self.fitting.laid if not self.packs(card)]
        fittings = [wardrobe.try_on(self._game, self._seat, used[:count]) for count in range(1, len(used))]
        strengths = [view.strength(self._seat) for view in (self.view, *(it.then for it in (*fittings, self.fitting)))]
        return {card: new - old for card, (old, new) in zip(used, pairwise(strengths), strict=False)}

    def toggle(self, card: CardId) -> str:
        """Tick a card, in the place of any that it rules out, or untick it. Returns why it cannot be, if so."""
        laid = self.fitting.laid
        wanted = [it for it in laid if it != card] if card in laid else [card, *laid]
        fitting = wardrobe.try_on(self._game, self._seat, wanted)
        if card not in (*laid, *fitting.laid) and (refusal := self._refusals[card]):
            return refusal_text(refusal, self.view.rules)
        self.fitting = fitting
        self._gains = self._shared_out()
        return ""

    def packs(self, card: CardId) -> bool:
        """Whether a card would go into the backpack."""
        then = self.fitting.then
        return card in self.fitting.laid and isinstance(then.card(card), Item) and card not in then.in_use(self._seat)

    def tag(self, card: CardId) -> str:
        if self.packs(card):
            return pgettext("tag on a card", "Pack")
        return signed(gain) if (gain := self._gains.get(card)) else ""

    @property
    def strengths(self) -> tuple[int, int]:
        return self.view.strength(self._seat), self.fitting.then.strength(self._seat)


class Dressing(Settling):
    """A hero who is ready is dressed at once, unless the rules ask another first."""

    def __init__(self, sitting: Sitting, seats: Sequence[Seat]) -> None:
        super().__init__(sitting, seats)
        self._choices = {seat: _Choice(sitting.game, seat) for seat in seats}
        self._ready: dict[Seat, list[Action]] = {}
        """Those who are ready, with what is still to be done for each."""
        self._seen_at = sitting.decisions
        self._moment = self._now.view.round, self._now.view.active

    def _catch_up(self) -> None:
        """Take note of what was done by someone who had the whole screen."""
        game = self.sitting.game
        if self._seen_at == self.sitting.decisions or not self._stands:
            return
        self._seen_at, self._panels = self.sitting.decisions, None
        for seat in (it for it in self._seats if it not in self._ready):
            if seat not in game.waiting and not (self._kind is Receive and game.world.heroes[seat].fresh):
                self._ready[seat] = []
            elif game.world.heroes[seat] != self._choices[seat].hero:
                self._choices[seat] = _Choice(game, seat)

    @property
    def _stands(self) -> bool:
        game = self.sitting.game
        return isinstance(game.step, self._kind) and (game.round, game.world.state.active) == self._moment

    @property
    def awaited(self) -> tuple[Seat, ...]:
        self._catch_up()
        return tuple(seat for seat in self._seats if seat not in self._ready)

    @property
    def is_open(self) -> bool:
        """It makes way while the rules ask someone who is not in it."""
        return super().is_open and any(seat in self._seats for seat in self.sitting.game.waiting)

    def _panel(self, seat: Seat) -> Panel:
        choice, waits = self._choices[seat], seat in self.awaited
        if self._is_hidden(seat):
            blind = PanelButton(pgettext("button", "Ready"), tip=_("Put on the best that you have, without looking."))
            return (
                Panel(seat, (self._cover(),), blind, start=HIDDEN)
                if waits
                else Panel(seat, status=pgettext("status of a hero", "Ready"))
            )
        tiles = tuple(self._offer(choice, card) for card in choice.cards)
        if not waits:
            return Panel(seat, tuple(it for it in tiles if it.chosen), status=pgettext("status of a hero", "Ready"))
        most = _NAMED_IN_A_CROWD if len(self._seats) > 2 else None
        lines = fitting_lines(choice.view, choice.fitting, seat, self._now.names, most, backpack=most is None)
        named = " ".join(lines)
        ready, tags = PanelButton(pgettext("button", "Ready"), tip=named), (pgettext("tag on a card", "Pack"),)
        more = _("All cards") * (seat in self.sitting.game.waiting)
        return Panel(seat, tiles, ready, more=more, strengths=choice.strengths, tags=tags, explains=True)

    def _offer(self, choice: _Choice, card: CardId) -> BandTile:
        tag, ticked = choice.tag(card), card in choice.fitting.laid
        tone = "plain" if choice.packs(card) else "good"
        return replace(self._tile(card), tag=tag, tone=tone, chosen=int(ticked), action=Lay(card))

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        self._panels = None
        if seat not in self.awaited:
            return Reply()
        if key == HIDDEN:
            return Reply(request="look")
        if key != BUTTON:
            return Reply(refusal=self._choices[seat].toggle(str(key)))
        game, decisions = self.sitting.game, list[Decision]()
        for hero in [seat] if self.sitting.secretive else [it for it in self.awaited if it in own]:
            steps: list[Action] = [*self._choices[hero].fitting.steps, Done()]
            self._ready[hero] = [] if hero in game.waiting else steps
            decisions += [Decision(hero, it) for it in wardrobe.while_asked(game, hero, steps)]
        return Reply(decisions)

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        choice = self._choices[seat]
        if action == Done() or action in choice.fitting.steps:
            return BUTTON
        return action.card if isinstance(action, Lay) and action.card in choice.cards else None

    def due(self) -> Decision | None:
        """The next step of someone who was ready early, or else whatever stands before it, such as a bot's."""
        game = self.sitting.game
        if self.is_open or not self._stands or not (self.awaited or any(self._ready.values())):
            return None
        for seat in game.waiting:
            if (steps := self._ready.get(seat)) and game.why_not(seat, steps[0]) is None:
                return Decision(seat, steps[0])
        return self.sitting.unasked_decision()

    def note(self, decision: Decision) -> None:
        if (steps := self._ready.get(decision.seat)) and steps[0] == decision.action:
            del steps[0]
