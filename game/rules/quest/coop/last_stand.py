"""The Last Stand: each ally duels a guard, and then the champion fights the Boss (Q37)."""

from msgspec.structs import replace

from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.state import Battle, Deck, Monster, without
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters, stand
from game.rules.quest import ranks, walking
from game.rules.quest.coop import bosses, doom
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import BOSS, LastStand, dungeon
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.events import DuelEnded, LastStandBegan, LastStandEnded


def begin(world: World, champion: Seat) -> None:
    board = dungeon(world)
    assert board.boss is not None
    board.last_stand = LastStand(champion, bosses.readiness(world).met)
    world.emit(LastStandBegan(champion, board.boss))
    for seat in world.living():
        walking.carry(world, seat, ENTRANCE, "effect")
    world.push(*(Duel(seat) for seat in range(len(world.heroes)) if seat != champion), Showdown(champion))


class Duel(Step, Tagged):
    """An ally faces a guard alone. A dead ally's duel is lost, and one for which no guard can be had is won."""

    seat: Seat

    def run(self, world: World) -> None:
        if _champion_has_fallen(world):
            return
        if world.heroes[self.seat].alive and (card := _guard(world)):
            monsters.add(world, guard := Monster(card, ENTRANCE))
            stand.begin(world, self.seat, (guard,))
        else:
            _end_duel(world, self.seat, won=world.heroes[self.seat].alive)


def _guard(world: World) -> CardId | None:
    """A Formidable monster of the highest rank, or failing that any of that rank."""
    return spawning.find(world, ranks.is_fearsome) or spawning.draw(world, ranks.HIGHEST)


class Showdown(Step, Tagged):
    """The champion faces the Boss. One who has died of a card thrown into a duel has lost to it."""

    seat: Seat

    def run(self, world: World) -> None:
        if _champion_has_fallen(world):
            _lose(world, self.seat)
            return
        card, deck = dungeon(world).boss, world.state.decks[BOSS]
        assert card is not None
        world.state.decks[BOSS] = Deck(deck.pile, without(deck.discards, card))
        monsters.add(world, boss := Monster(card, ENTRANCE, boss=True))
        stand.begin(world, self.seat, (boss,))


def win(world: World, battle: Battle) -> None:
    """The Boss has fallen."""
    _announce_the_end(world, battle.fighter, won=True)
    world.end(tuple(range(len(world.heroes))))


def clear_field(world: World, battle: Battle) -> None:
    """Follow up a fight of the Last Stand that has not won the game. It was lost if any monster is left in it."""
    monsters.discard(world, *battle.foes)
    if battle.boss:
        _lose(world, battle.fighter)
    else:
        _end_duel(world, battle.fighter, won=not battle.foes)


def _champion_has_fallen(world: World) -> bool:
    scene = dungeon(world).last_stand
    assert scene is not None
    return not world.heroes[scene.champion].alive


def _lose(world: World, champion: Seat) -> None:
    board = dungeon(world)
    board.last_stand, board.boss_defeats = None, board.boss_defeats + 1
    _announce_the_end(world, champion, won=False)
    doom.change(world, doom.A_LOST_BOSS_FIGHT, "boss")


def _end_duel(world: World, seat: Seat, won: bool) -> None:
    board = dungeon(world)
    assert board.last_stand is not None
    if not won:
        board.last_stand = replace(board.last_stand, lost=(*board.last_stand.lost, seat))
    world.emit(DuelEnded(seat, won, 0 if won else world.box.tuning.duel_dice))


def _announce_the_end(world: World, champion: Seat, won: bool) -> None:
    if boss := dungeon(world).boss:
        world.emit(LastStandEnded(champion, boss, won))
