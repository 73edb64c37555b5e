"""The forecast that a person is shown: all that can be foreseen of a fight, and the cause of what cannot."""

from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.cardplay.cards import Card, Playable
from game.rules.core.data import CardId, Seat
from game.rules.core.state import Deck
from game.rules.core.world import World
from game.rules.fight import foresight, rehearsal
from game.rules.fight.rehearsal import Happening, Way
from game.rules.fight.tally import Tally


class Doubt(NamedTuple):
    """Why a forecast may not hold."""

    cause: Literal["monster", "place", "rolls", "ruin", "choice", "square", "draw", "threat", "death"]
    """`ruin` is a draw that may lose the game, and `death` a threat that kills. The first four leave no figure."""
    card: CardId | None = None
    seat: Seat | None = None


class Prospect(NamedTuple):
    endings: tuple[tuple[Fraction, Tally | None], ...]
    """Each way that the fight may then stand, with its chance. None is a fight that is over, and not won."""
    doubt: Doubt | None = None
    threat: CardId | None = None
    """The threat that the endings count."""

    @property
    def odds(self) -> Fraction:
        return sum((chance * sums.odds for chance, sums in self.endings if sums), Fraction(0))

    @property
    def merit(self) -> Fraction:
        return sum((chance * rehearsal.merit(sums) for chance, sums in self.endings), Fraction(0))


def of(world: World, seat: Seat, happen: Happening) -> Prospect:
    """What a seat can tell of a fight after something has happened, in a game whose decks are in a guessed order."""
    try:
        found = rehearsal.ways(world, happen)
        if doubt := unseen(world, found):
            return Prospect((), doubt)
        draws = [(count, rehearsal.ways(it, happen)) for count, it in _stacked(world, found)]
    except rehearsal.TooManyWays:
        return Prospect((), Doubt("rolls"))
    if not draws:
        return _summed(seat, found)
    if len({any(way.world.state.decided and not way.world.state.winners for way in ways) for _, ways in draws}) > 1:
        return Prospect((), Doubt("ruin"))
    likely = Counter[Prospect]()
    for count, ways in draws:
        likely[_summed(seat, ways)] += count
    usual = max(likely, key=likely.__getitem__)
    return usual if len({it.merit for it in likely}) == 1 else usual._replace(doubt=Doubt("draw"))


def _summed(seat: Seat, ways: list[Way]) -> Prospect:
    endings: dict[Tally | None, Fraction] = {}
    doubt = threat = None
    for way in ways:
        sums, battle = None, way.world.state.battle
        if battle and not way.world.state.decided:
            sums, card, certain = foresight.of(way.world, battle)
            if certain:
                threat = card or threat
            elif foresight.is_fatal(way.world, battle):
                sums, doubt = None, Doubt("death", card)
            else:
                doubt = Doubt("threat", card)
        if way.chooser not in (None, seat):
            doubt = doubt or Doubt("choice", seat=way.chooser)
        endings[sums] = endings.get(sums, 0) + way.chance
    return Prospect(tuple((chance, sums) for sums, chance in endings.items()), doubt, threat)


def unseen(world: World, ways: list[Way]) -> Doubt | None:
    """Whether a monster, or a rule of the place, would come that is not yet on the table."""
    known = {monster.card for monster in world.state.monsters}
    for way in ways:
        then, battle = way.world, way.world.state.battle
        if any(not it.copy_of and it.card not in known for it in then.state.monsters):
            return Doubt("monster")
        scene = set(then.rules.surroundings(then, battle.at)) if battle and battle.at else set()
        if any(not scene.isdisjoint(deck.pile) for deck in world.state.decks.values()):
            return Doubt("place")
    return None


def _stacked(world: World, ways: list[Way]) -> Iterator[tuple[int, World]]:
    """For each deck that is drawn from, a game with each kind of card on top, and how many there are of that kind."""
    for name, deck in world.state.decks.items():
        if all(way.world.state.decks[name].pile == deck.pile for way in ways):
            continue
        pile, discards = (deck.pile, deck.discards) if deck.pile else (deck.discards, ())
        kinds = {card: _kind(world.card(card)) for card in pile}
        for kind, count in Counter(kinds.values()).items():
            then = world.clone()
            then.state.decks[name] = Deck(tuple(sorted(pile, key=lambda card: kinds[card] == kind)), discards)
            yield count, then


def _kind(card: Card) -> Hashable:
    """What decides the fate of a card as it is drawn: an omen strikes, and in co-op a hostile card is a threat."""
    if not isinstance(card, Playable):
        return type(card)
    adds = any(effect.adds_a_monster for effect in card.effects)
    return type(card), card.aim == "hero", adds, sum(modifier.amount for modifier in card.modifiers) > 0
