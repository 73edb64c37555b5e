"""Taking a card away from a hero, wherever they keep it."""

from game.rules.cardplay import decks
from game.rules.cardplay.cards import Companion, Dual, Item, Role, RoleKind
from game.rules.core.data import CardId, Seat
from game.rules.core.events import CardDiscarded, Parting
from game.rules.core.state import without
from game.rules.core.world import World
from game.rules.heroes import gear, hands

_A_DUAL_NEEDS: dict[RoleKind, int] = {"race": 1, "class": 2}


def items(world: World, seat: Seat) -> dict[CardId, Item]:
    """The items that a hero could sell: those carried and those in hand (R19)."""
    hero = world.heroes[seat]
    return {card: item for card in hero.carried + hero.hand if isinstance(item := world.card(card), Item)}


def roles(world: World, seat: Seat, kind: RoleKind) -> list[CardId]:
    found = []
    for card in world.heroes[seat].roles:
        if type(role := world.card(card)) is Role and role.kind == kind:
            found.append(card)
    return found


def dual(world: World, seat: Seat, kind: RoleKind) -> CardId | None:
    for card in world.heroes[seat].roles:
        if type(it := world.card(card)) is Dual and it.kind == kind:
            return card
    return None


def companion(world: World, seat: Seat, kind: str) -> CardId | None:
    own = world.heroes[seat].carried
    return next((card for card in own if isinstance(it := world.card(card), Companion) and it.kind == kind), None)


def release(world: World, seat: Seat, card: CardId) -> None:
    """Take a card from a hero. The caller puts it somewhere, then refits."""
    hero = world.heroes[seat]
    if card in hero.hand:
        hands.remove(hero, card)
    elif card in hero.roles:
        hero.roles = without(hero.roles, card)
    else:
        gear.put_down(world, seat, card)


def lose(world: World, seat: Seat, *cards: CardId, cause: Parting = "choice", source: str | None = None) -> None:
    for card in cards:
        throw_away(world, seat, card, cause, source)
    # The two-races card goes with the last race (R11), and the two-classes card with either class (R12).
    for kind, needed in _A_DUAL_NEEDS.items() if world.heroes[seat].roles else ():
        if (orphan := dual(world, seat, kind)) and len(roles(world, seat, kind)) < needed:
            throw_away(world, seat, orphan, "lost")
    gear.refit(world, seat)


def throw_away(world: World, seat: Seat, card: CardId, cause: Parting = "choice", source: str | None = None) -> None:
    """Discard one card. The caller refits."""
    release(world, seat, card)
    decks.discard(world, card)
    world.emit(CardDiscarded(seat, card, cause, source))
