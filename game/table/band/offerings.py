"""What a hero could throw into a fight, each card or power with its ways of being used, the best first."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from game.bots.common.fighting import expected_lead
from game.bots.common.worth import loss
from game.rules.cardplay import powers
from game.rules.cardplay.cards import Curse, Power
from game.rules.core.actions import Accept, Action, AskHelp, Counter, Invoke, Join, OnHero, Pick, Play
from game.rules.core.data import CardId, Seat
from game.rules.core.refusals import Refusal
from game.rules.effects.on_heroes import Hurt
from game.rules.fight.stand import DiceLie
from game.rules.game import Decision
from game.table.band.band import BandTile, Price
from game.table.questions.answers import Tone
from game.table.questions.card_answers import change_text, harms
from game.table.questions.card_uses import card_use
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text import printed
from game.text.cards.faces import power_text, rules_text
from game.text.language import _, listed, pgettext, signed
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text

HELP = "help"


class Pledge(NamedTuple):
    """One use of a card or a power, or a hero's offer to join the fight."""

    seat: Seat
    action: Action
    payment: CardId | None = None

    @property
    def key(self) -> Hashable:
        return key_of(self.action)

    @property
    def decisions(self) -> list[Decision]:
        paying = [Decision(self.seat, Pick(self.payment))] if self.payment else []
        return [Decision(self.seat, self.action), *paying]


def key_of(action: Action) -> Hashable:
    """The key of the tile that an action belongs to, or None."""
    if isinstance(action, Join | AskHelp | Accept | Counter):
        return HELP
    return ("power", action.power) if isinstance(action, Invoke) else getattr(action, "card", None)


class Offering(NamedTuple):
    now: SeatSnapshot
    key: Hashable
    name: str
    card: CardId
    rule: str
    ways: tuple[Pledge, ...]
    refusal: Refusal | None
    times: int = 1

    @property
    def gain(self) -> float:
        return (self.now.gain_by(self.ways[0].action) or 0) if self.ways else 0

    @property
    def is_useful(self) -> bool:
        return bool(self.ways) and _is_useful(self.now, self.ways[0].action)

    def is_dear(self, way: Pledge) -> bool:
        """Whether a way costs its hero the whole hand, something in use, or a level."""
        now = self.now
        in_use = way.payment is not None and loss(now.view, now.seat, way.payment)[0]
        return in_use or now.costs_the_hand(way.action) or bool(now.with_the_heroes and now.forgoes(way.action))

    def tile(self, way: Pledge | None, forward: Sequence[Pledge] = ()) -> BandTile:
        """Its tile, tagged with how the fight would stand after this way of using it. Some may be `forward` already."""
        if way is None:
            why = refusal_text(self.refusal or Refusal.NOT_NOW, self.now.view.rules)
            return BandTile(self.key, self.name, self.card, about=self.rule, refused=why)
        now, lines = self.now, [self.rule]
        if len({it.action for it in self.ways}) > 1 or not isinstance(way.action, Play | Invoke):
            lines.append(action_text(way.action, now.names))
        paid = [it.payment for it in forward or [way] if it.payment]
        if paid:
            lines.append(_("It costs {card}.").format(card=listed([*map(now.names.card, paid)])))
        if way.payment and way.payment not in paid:
            lines.append(_("Once more costs {card}.").format(card=now.names.card(way.payment)))
        if now.gain_by(way.action) and not now.with_the_heroes:
            lines.append(change_text(now, way.action))
        if (then := now.standing_after(way.action)) and then.doubt:
            lines.append(then.doubt)
        tag, tone = _tag(now, way.action)
        about, varies = "\n".join(lines), len(self.ways) > 1
        targets = tuple(dict.fromkeys(it.action.target for it in self.ways if isinstance(it.action, Play | Invoke)))
        fighter = now.view.world.battle.fighter
        return BandTile(
            *(self.key, self.name, self.card, None, tag, tone, about),
            varies=varies,
            action=way.action,
            targets=targets,
            about_hero=fighter if tag and then and not now.with_the_heroes else None,
            price=Price(paid[-1]) if paid else self._price(way.action),
            is_dear=self.is_dear(way),
        )

    def _price(self, action: Action) -> Price | None:
        """The price of a card that hurts its player, or of a power whose card is not yet chosen."""
        if hearts := _hearts_lost(self.now, action):
            return Price(words=signed(-hearts), icon="icons/heart")
        if self.now.costs_the_hand(action):
            return Price(words=signed(-len(self.now.view.heroes[self.now.seat].hand)), icon="icons/cards")
        by_card = isinstance(action, Invoke) and self.now.view.powers(self.now.seat)[action.power][1].cost == "card"
        return Price(words=signed(-1), icon="icons/cards") if by_card else None


def _hearts_lost(now: SeatSnapshot, action: Action) -> int:
    effects = getattr(now.view.card(action.card), "effects", ()) if isinstance(action, Play) else ()
    after = now.view.after_legal(action) if any(isinstance(it, Hurt) for it in effects) else None
    return max(0, now.view.heroes[now.seat].health - after.heroes[now.seat].health) if after else 0


def offerings(now: SeatSnapshot, owned: Collection[CardId]) -> dict[Hashable, Offering]:
    """The seat's powers and its `owned` cards, the useful and cheap first. A rehearsal may have dealt it others."""

    def rank(it: Offering) -> tuple[bool, bool, bool, float]:
        return not it.ways, not it.is_useful, bool(it.ways) and it.is_dear(it.ways[0]), -it.gain

    return {it.key: it for it in sorted([*_cards(now, owned), *_powers(now, owned)], key=rank)}


def _cards(now: SeatSnapshot, owned: Collection[CardId]) -> Iterator[Offering]:
    hero = now.view.heroes[now.seat]
    for card in (*hero.hand, *hero.carried, *hero.roles):
        choices, design = now.choices_with(card), now.view.card(card)
        legal = [action for action, refusal in choices if refusal is None]
        plays = [refusal for action, refusal in choices if isinstance(action, Play)]
        if card in owned and (legal or plays or card in hero.hand):
            legal.sort(key=lambda it: (-_merit(now, it), harms(now, card, it)))
            refusals = [*filter(None, plays or [refusal for _action, refusal in choices])]
            # Any card is refused for the monsters' side, which says nothing of why it is for the heroes'.
            why = next((it for it in refusals if it is not Refusal.HARMS_AN_ALLY), next(iter(refusals), None))
            ways = tuple(Pledge(now.seat, action) for action in legal)
            yield Offering(now, card, printed.name(design), card, rules_text(design), ways, why)


def _powers(now: SeatSnapshot, owned: Collection[CardId]) -> Iterator[Offering]:
    for card, power in now.view.powers(now.seat).values():
        choices = [it for it in now.choices if isinstance(it[0], Invoke) and it[0].power == power.id]
        legal = sorted((action for action, refusal in choices if refusal is None), key=lambda it: -_merit(now, it))
        ways = tuple(Pledge(now.seat, use, paid) for use in legal for paid in _payments(now, card, power, owned))
        why = next((it for _use, it in choices if it and it is not Refusal.NOT_YOURSELF), None)
        rule = power_text(power, now.view.rules)
        yield Offering(now, ("power", power.id), printed.name(power), card, rule, ways, why, power.times)


def _payments(now: SeatSnapshot, role: CardId, power: Power, owned: Collection[CardId]) -> list[CardId | None]:
    """What a power can be paid with, the least missed first."""
    if power.cost != "card":
        return [None]
    view = now.view
    cards = [card for card in powers.payments(view.world, now.seat, role) if card in owned]
    return [*sorted(cards, key=lambda card: loss(view, now.seat, card))]


def _merit(now: SeatSnapshot, action: Action) -> float:
    """What an action gains its side. A play comes before putting the card to any other use that gains as much."""
    return (now.gain_by(action) or 0) + 1e-12 * (isinstance(action, Play) + _curses_the_fighter(now, action))


def _curses_the_fighter(now: SeatSnapshot, action: Action) -> bool:
    battle = now.view.battle
    aimed = isinstance(action, Play) and battle is not None and action.target == OnHero(battle.fighter)
    return aimed and isinstance(action, Play) and isinstance(now.view.card(action.card), Curse)


def _is_useful(now: SeatSnapshot, action: Action) -> bool:
    """Whether an action could turn the fight its holder's way, or get a hero out of it alive."""
    view, gain = now.view, now.gain_by(action)
    assert view.battle is not None
    if isinstance(view.step, DiceLie):
        return gain is None or gain >= 0
    if gain is None:
        return not isinstance(action, Play) or card_use(now, action.card).lit
    if gain > 0 or not now.with_the_heroes or not isinstance(action, Play | Invoke):
        return gain > 0 or (gain == 0 and not now.with_the_heroes and _curses_the_fighter(now, action))
    if (then := now.prospect(action)) and [sums for _chance, sums in then.endings] == [None]:
        return not now.standing().good
    fighter = view.battle.fighter
    after = view.after_legal(action) if view.heroes[fighter].health == 1 and view.rules.has_fight_dice else None
    return after is not None and after.heroes[fighter].health > 1


def _tag(now: SeatSnapshot, action: Action) -> tuple[str, Tone]:
    if (then := now.standing_after(action)) is None:
        use = card_use(now, action.card) if isinstance(action, Play) else None
        return (use.tag, use.tone) if use else (pgettext("tag on a card", "Uncertain"), "plain")
    if not (gain := now.gain_by(action)):
        return "", "plain"
    words = _points(now, action) if then.note == now.standing().note else ""
    falls_short = now.falls_short(action) or (not now.with_the_heroes and then.good and not now.forgoes(action))
    return words or then.note, "bad" if gain < 0 else "plain" if falls_short else "good"


def _points(now: SeatSnapshot, action: Action) -> str:
    """What an action adds to the heroes' lead, a die at its mean, for when the odds are too long to show it."""
    prospect = now.prospect(action)
    sums = prospect.endings[0][1] if prospect and len(prospect.endings) == 1 else None
    gain = round(expected_lead(sums) - expected_lead(now.sums)) if sums else 0
    return signed(gain) if gain else ""
