"""The hostile cards, which the dungeon plays in co-op (Q35)."""

from fractions import Fraction

from game.rules.cardplay import decks, playing
from game.rules.cardplay.cards import Card, Enhancer, OneShot, Playable
from game.rules.cardplay.modifiers import MONSTER_MIGHT, Stat
from game.rules.core.actions import OnHero, OnMonster, Target
from game.rules.core.data import CardId, Tagged
from game.rules.core.state import Battle, Deck, without
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.effects.on_fights import Twin, Wander
from game.rules.fight import monsters, tally
from game.rules.fight.ending import Contest
from game.rules.fight.help import Rallying
from game.rules.heroes import stats
from game.rules.quest.dungeon.board import TWIST, dungeon
from game.rules.quest.events import ThreatDrawn, ThreatPlayed, ThreatSpilled


class Muster(Rallying):
    """The call for help as a fight opens. No card is played until it is answered and any threat has struck."""

    anytime = False
    onlookers_dress = True


class Threatening(Contest, Tagged):
    """Once help is settled, the dungeon plays a threat if the odds are with the heroes."""

    def run(self, world: World) -> None:
        if use := next_strike(world, world.battle):
            strike(world, world.battle, use)


class StirThreat(Effect, Tagged):
    """The next hostile card of the Twist deck, or else of its discards, goes into the threat row."""

    where = Where.BUILT_IN

    def resolve(self, world: World, use: Use) -> None:
        deck = world.state.decks[TWIST]
        if card := next((it for it in deck.pile[::-1] + deck.discards if is_hostile(world.card(it))), None):
            world.state.decks[TWIST] = Deck(without(deck.pile, card), without(deck.discards, card))
            add(world, card)


def is_hostile(card: Card) -> bool:
    if isinstance(card, Enhancer):
        return sum(modifier.amount for modifier in card.modifiers if modifier.stat in MONSTER_MIGHT) > 0
    if not isinstance(card, Playable):
        return False
    return playing.is_curse_on_hero(card) or any(isinstance(effect, Twin | Wander) for effect in card.effects)


def capacity(world: World) -> int:
    return len(world.heroes) + 1


def add(world: World, card: CardId) -> None:
    board = dungeon(world)
    board.threats += (card,)
    world.emit(ThreatDrawn(card))
    if len(board.threats) > capacity(world):
        oldest, board.threats = board.threats[0], board.threats[1:]
        decks.discard(world, oldest)
        world.emit(ThreatSpilled(oldest))


def next_strike(world: World, battle: Battle) -> Use | None:
    """The threat that the dungeon would play if the heroes stood now."""
    if battle.threatened or not battle.foes or not dungeon(world).threats:
        return None
    unaided = tuple(boost for boost in battle.boosts if not isinstance(world.card(boost.source), OneShot))
    if tally.weigh(tally.matchup_of(world, battle), unaided).odds <= Fraction(1, 2):
        return None
    uses = (Use(card, battle.fighter, _target(world, battle, card)) for card in dungeon(world).threats)
    return next((use for use in uses if _applies(world, battle, use)), None)


def strike(world: World, battle: Battle, use: Use) -> None:
    board = dungeon(world)
    battle.threatened = True
    board.threats = without(board.threats, use.source)
    playing.put_into_effect(world, use, sender=None)
    world.emit(ThreatPlayed(use.source, use.target))


def _target(world: World, battle: Battle, card: CardId) -> Target:
    match world.card_as(card, Playable).aim:
        case "hero":
            return OnHero(battle.fighter)
        case "monster":
            return OnMonster(max(battle.foes, key=lambda foe: tally.level(world, monsters.find(world, foe))))
    return None


def _applies(world: World, battle: Battle, use: Use) -> bool:
    design = world.card_as(use.source, Playable)
    if playing.is_curse_on_hero(design) and stats.hero_stat(world, use.hero, Stat.CURSE_PROOF):
        return False
    only_bars_help = {modifier.stat for modifier in design.modifiers} == {Stat.NO_HELP}
    if only_bars_help and world.box.tuning.late_bans_wait and (battle.helpers or battle.boss):
        return False
    return any(effect.refusal(world, use) is None for effect in design.effects)
