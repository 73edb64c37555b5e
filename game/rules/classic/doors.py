"""What a Door card does once it is turned up (C4, C5). Each of these takes a card that lies face up."""

from game.rules.cardplay import decks, playing
from game.rules.cardplay.cards import MonsterCard, Omen, Playable
from game.rules.cardplay.modifiers import Stat
from game.rules.classic.board import DOOR
from game.rules.classic.events import CardKept, CurseStruck, OmenDrawn
from game.rules.core.actions import OnHero
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.state import Deck, Monster, without
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.fight import monsters
from game.rules.heroes import hands, stats


def show(world: World, card: CardId) -> None:
    world.state.face_up += (card,)


def show_from_hand(world: World, seat: Seat, card: CardId) -> None:
    hands.remove(world.heroes[seat], card)
    show(world, card)


def is_monster(world: World, card: CardId) -> bool:
    return isinstance(world.card(card), MonsterCard)


def monsters_in_hand(world: World, seat: Seat) -> list[CardId]:
    return [card for card in world.heroes[seat].hand if is_monster(world, card)]


def stand_up(world: World, card: CardId, at: Position | None) -> Monster:
    """Bring a monster's card into play. One that joins a fight against the Boss is a Boss too (G17)."""
    battle = world.state.battle
    boss = battle is not None and battle.boss
    monster = Monster(card, at, boss=boss, level=world.box.tuning.boss_level if boss else None)
    playing.keep(world, card)
    monsters.add(world, monster)
    return monster


def meet(world: World, seat: Seat, card: CardId) -> None:
    """Act on a turned card other than a monster: a curse strikes, an omen acts, and the hero keeps the rest."""
    design = world.card(card)
    if isinstance(design, Omen):
        heed(world, seat, card)
    elif isinstance(design, Playable) and playing.is_curse_on_hero(design):
        _strike(world, seat, card)
    else:
        pocket(world, seat, card)


def pocket(world: World, seat: Seat, card: CardId) -> None:
    playing.keep(world, card)
    hands.add(world, seat, (card,))
    world.emit(CardKept(seat, card))


def heed(world: World, seat: Seat, card: CardId) -> None:
    """Resolve an omen."""
    world.emit(OmenDrawn(card))
    world.push(*resolving(world.card_as(card, Omen).effects, Use(card, seat)), playing.Tidy(card))


def _strike(world: World, seat: Seat, card: CardId) -> None:
    warded = stats.hero_stat(world, seat, Stat.CURSE_PROOF) > 0
    world.emit(CurseStruck(seat, card, warded))
    playing.keep(world, card)
    if warded:
        decks.discard(world, card)
    else:
        playing.put_into_effect(world, Use(card, seat, OnHero(seat)), sender=None)


def dig_out_monster(world: World) -> CardId | None:
    """Take the topmost monster out of the Door deck, or else out of its discards."""
    deck = world.state.decks[DOOR]
    card = next((card for card in reversed(deck.discards + deck.pile) if is_monster(world, card)), None)
    if card:
        world.state.decks[DOOR] = Deck(without(deck.pile, card), without(deck.discards, card))
    return card
