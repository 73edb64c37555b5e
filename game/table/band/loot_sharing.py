"""The band in which allies share loot. Each claims or gives up cards in their own panel (Q33)."""

from collections.abc import Hashable, Sequence
from functools import partial

from msgspec.structs import replace

from game.bots.common.worth import upgrade
from game.rules.cardplay.cards import Gear
from game.rules.core.actions import Action, Give, OnHero, Target
from game.rules.core.data import CardId, Seat
from game.rules.fight.loot import DivideLoot
from game.rules.game import Decision
from game.rules.heroes import hands
from game.rules.view import View
from game.table.band.band import BUTTON, BandTile, Panel, PanelButton, Reply, held_up_by
from game.table.band.settling import Settling
from game.table.deciders.found_gear import putting_on
from game.table.sitting import Sitting
from game.text.language import _, pgettext, signed


def sharers(sitting: Sitting, step: DivideLoot) -> list[Seat]:
    """The people who have a say. In a scripted game only the fighter has."""
    heroes = step.heroes if sitting.seating.improvised else step.heroes[:1]
    return sorted(seat for seat in heroes if seat in sitting.people)


class LootSharing(Settling):
    """The fighter shares it out. Another is waited for if they have joined in, or would miss something better."""

    def __init__(self, sitting: Sitting, step: DivideLoot) -> None:
        super().__init__(sitting, sharers(sitting, step))
        self._step, self._fighter = step, step.heroes[0]
        self._game = sitting.game.clone()
        self._worn: dict[tuple[Seat, tuple[CardId, ...]], View] = {}
        written = [it.action for it in sitting.seating[self._fighter].lines_ahead()[: len(step.cards)]]
        self._takers = {it.card: it.to for it in written if isinstance(it, Give) and it.to is not None}
        self._takers = self._takers or best_split(self._now.view, step)
        self._earlier: dict[CardId, Seat] = {}
        """From whom each card was last claimed."""
        self._ready: set[Seat] = set()
        self._settled = False

    def _share(self, seat: Seat) -> tuple[CardId, ...]:
        return tuple(card for card in self._step.cards if self._takers[card] == seat)

    def _wearing(self, seat: Seat, cards: tuple[CardId, ...]) -> View:
        """A hero who has put on the best of these cards."""
        if (seat, cards) not in self._worn:
            trial = self._game.clone()
            hands.add(trial.world, seat, cards)
            self._worn[seat, cards] = putting_on(trial, seat, [*cards]).then
        return self._worn[seat, cards]

    def _tag(self, seat: Seat, card: CardId) -> str:
        """What a card alone would add for a hero. Some gear is better in another way than strength."""
        if card not in (then := self._wearing(seat, (card,))).in_use(seat):
            return ""
        gain = then.strength(seat) - self._now.strengths[seat]
        return signed(gain) if gain > 0 else pgettext("tag on a card", "Good")

    # Who is waited for

    @property
    def _unready(self) -> list[Seat]:
        return [seat for seat in self._seats if seat not in (self._fighter, *self._ready) and self._minds(seat)]

    def _minds(self, seat: Seat) -> bool:
        if seat in self.touched or self._fighter not in self._seats:
            return True
        worth = partial(upgrade, self._now.view)
        return any(
            worth(seat, card) > worth(taker, card) and self._tag(seat, card) for card, taker in self._takers.items()
        )

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return () if self._settled else tuple(self._unready or [self._fighter])

    def touch(self, seat: Seat) -> None:
        super().touch(seat)
        self._panels = None

    # What is shown

    def _panel(self, seat: Seat) -> Panel:
        if seat == self._fighter:
            button = PanelButton(pgettext("button", "Share"), leads=True, lit=not self._unready)
        else:
            button = PanelButton(pgettext("button", "Ready"), lit=seat not in self._unready)
        strengths = self._now.strengths[seat], self._wearing(seat, self._share(seat)).strength(seat)
        return Panel(seat, tuple(self._offer(seat, card) for card in self._step.cards), button, strengths=strengths)

    def _offer(self, seat: Seat, card: CardId) -> BandTile:
        tile, taker, names = self._tile(card), self._takers[card], self._now.names
        heroes = self._step.heroes * self.sitting.seating.improvised
        tile = replace(tile, tag=self._tag(seat, card), tone="good", varies=len(heroes) > 2)
        tile = replace(tile, targets=tuple(map(OnHero, heroes)))
        if taker == seat:
            return replace(tile, chosen=1, action=Give(card, taker))
        fate = _("It goes to {hero}.").format(hero=names.hero(taker))
        return replace(tile, about="\n".join(filter(None, (tile.about, fate))), holder=taker, action=Give(card, taker))

    # Presses

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        if key == BUTTON:
            return self._say_ready(seat, own)
        card = str(key)
        if not self.sitting.seating.improvised:  # The table refuses it, and says why.
            return Reply([Decision(seat, Give(card, next(it for it in self._step.heroes if it != self._takers[card])))])
        others = [it for it in self._step.heroes if it != seat]
        heir = max(others, key=lambda it: (it == self._earlier.get(card), upgrade(self._now.view, it, card)))
        self._hand(seat, card, heir if self._takers[card] == seat else seat)
        return Reply()

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:
        card, heroes = str(key), self._step.heroes
        self._hand(seat, card, heroes[(heroes.index(self._takers[card]) + by) % len(heroes)])

    def aim(self, seat: Seat, key: Hashable, target: Target) -> None:
        """A card that is dropped on a hero goes to them, so it must be elsewhere for the press that follows."""
        card = str(key)
        if isinstance(target, OnHero) and (self._takers[card] == seat) == (target.seat == seat):
            self._hand(seat, card, next(it for it in self._step.heroes if (it == seat) != (target.seat == seat)))
        if isinstance(target, OnHero):
            self._earlier[card] = target.seat

    def _hand(self, seat: Seat, card: CardId, taker: Seat) -> None:
        """Whoever loses a card by another's press is asked again."""
        loser = self._earlier[card] = self._takers[card]
        self._takers[card], self._panels = taker, None
        self._ready -= {seat, loser}
        self.touched |= {seat, loser}

    def _say_ready(self, seat: Seat, own: Sequence[Seat]) -> Reply:
        self._ready.update(own)
        self._panels = None
        if (unready := self._unready) and seat == self._fighter:
            return held_up_by(unready, self._now.names)
        if unready or (self._fighter in self._seats and self._fighter not in own):
            return Reply()
        gifts = [Decision(self._fighter, Give(card, taker)) for card, taker in self._takers.items()]
        if self._fighter in own:
            return Reply(gifts)
        self._agreed, self._settled = gifts, True
        return Reply()

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        return action.card if isinstance(action, Give) and self._takers.get(action.card) != action.to else BUTTON


def best_split(view: View, step: DivideLoot) -> dict[CardId, Seat]:
    """Who gets each card. The best gear goes first, one to a slot, to whoever gains most; ties to whoever has least."""
    takers: dict[CardId, Seat] = {}
    filled: set[tuple[Seat, str]] = set()

    def slot(card: CardId) -> str:
        design = view.card(card)
        return design.slot or card if isinstance(design, Gear) else card

    def claim(card: CardId, seat: Seat) -> tuple[float, int, int]:
        gain = 0 if (seat, slot(card)) in filled else upgrade(view, seat, card)
        return gain, -list(takers.values()).count(seat), -len(view.heroes[seat].hand)

    for card in sorted(step.cards, key=lambda card: -max(upgrade(view, seat, card) for seat in step.heroes)):
        takers[card] = max(step.heroes, key=partial(claim, card))
        filled.add((takers[card], slot(card)))
    return takers
