"""Classic as the shared engine sees it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.rules.cardplay import decks
from game.rules.cardplay.cards import MonsterCard, Omen, Room
from game.rules.cardplay.modifiers import Stat
from game.rules.classic import death, doors, favours, grimoire
from game.rules.classic.board import DOOR, FAVOUR, SPELL, WILD, ClassicBoard, classic_board
from game.rules.classic.turn import AtTheDoor, LootIfFriendly, Trouble, WindingDown
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import Battle, Board, Deck, Monster
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes import hands, stats
from game.rules.heroes.charity import Charity
from game.rules.heroes.counters import TOP_LEVEL


class Classic(RuleSet):
    players = range(3, 7)
    tuning_file = "classic"
    card_sets: ClassVar[tuple[str, ...]] = ("classic",)
    packs: ClassVar[tuple[str, ...]] = ("companions", "favours", "grimoire")
    pack_decks: ClassVar[dict[str, str]] = {"companions": WILD, "favours": FAVOUR, "grimoire": SPELL}
    decks = (DOOR, decks.TREASURE)
    fight_dice = 0
    has_boss = False
    top_level_causes = ("kill", "help", "miracle")
    opening_cards: ClassVar[int] = 2
    """How many cards each hero is dealt from each deck."""

    def new_board(self) -> Board:
        return ClassicBoard()

    def set_up(self, world: World) -> None:
        """Deal the opening hands (C1). Nobody could yet gain by an omen, so those are shuffled in afterwards."""
        state, start = world.state, world.box.tuning
        omens = tuple(card for card in state.decks[DOOR].pile if isinstance(world.card(card), Omen))
        state.decks[DOOR] = Deck(tuple(card for card in state.decks[DOOR].pile if card not in omens))
        for hero in world.heroes:
            hero.level = start.start_level
        for seat in range(len(world.heroes)):
            hands.deal(world, seat, decks.TREASURE, self.opening_cards + start.extra_treasures)
            hands.deal(world, seat, DOOR, self.opening_cards)
        state.decks[DOOR] = Deck(world.shuffled(state.decks[DOOR].pile + omens))
        grimoire.bring_forward(world)

    def shuffle_secrets(self, world: World) -> None:
        pass

    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        """The steps of a hero's turn, with new cards first for one who has died (C5 to C8, C12)."""
        table = classic_board(world)
        reborn = seat in table.newborn
        table.newborn = tuple(other for other in table.newborn if other != seat)
        draws = *[death.NewCards(seat)] * reborn, *grimoire.study(world, seat)
        return *draws, AtTheDoor(seat), WindingDown(seat), Charity(seat)

    def refit(self, world: World, seat: Seat) -> None:
        pass

    def draw(self, world: World, deck: str) -> CardId | None:
        """Draw a card for a hand. An omen acts at once instead, and gives None (C4)."""
        card = decks.draw(world, deck)
        if card and isinstance(world.card(card), Omen):
            doors.show(world, card)
            doors.heed(world, world.living()[0], card)
            return None
        return card

    def takes_charity(self, world: World, seat: Seat) -> bool:
        return seat not in classic_board(world).newborn

    def thanks(self, world: World, seat: Seat) -> Sequence[Step]:
        """The step that draws a Favour, if that pack is in play (G22)."""
        return [favours.EarnFavour(seat)] if FAVOUR in self.decks else []

    def may_pick_a_fight(self, world: World, seat: Seat) -> bool:
        """Whether the hero may start a fight with a card, in place of looking for trouble (C6)."""
        return Trouble(seat) in world.state.steps

    def fight_picked(self, world: World, seat: Seat) -> None:
        world.state.steps = tuple(LootIfFriendly(seat) if it == Trouble(seat) else it for it in world.state.steps)

    def room(self, world: World, at: Position) -> Room | None:
        return None

    def in_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        return True

    def in_long_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        return self.in_reach(world, seat, other)

    def summon(self, world: World, at: Position | None, wandering: bool = False) -> Monster | None:
        card = doors.dig_out_monster(world)
        return doors.stand_up(world, card, at) if card else None

    def bring_helper(self, world: World, seat: Seat, battle: Battle) -> None:
        pass

    def resolve_bonus(self, world: World, foes: Iterable[Monster]) -> int:
        return 0

    def kill_levels(self, world: World, battle: Battle, kills: Sequence[MonsterCard]) -> dict[Seat, int]:
        """The levels that the fighter earns, and any helper whose cards give levels for helping (R26, C9)."""
        levels = {battle.fighter: sum(1 + kill.formidable for kill in kills)}
        for helper in battle.helpers:
            levels[helper] = len(kills) if stats.hero_stat(world, helper, Stat.HELPER_LEVELS) > 0 else 0
        return levels

    def levels_won(self, world: World) -> None:
        """End the game if any hero has reached the top level (C2, C3)."""
        if winners := tuple(seat for seat, hero in enumerate(world.heroes) if hero.level == TOP_LEVEL):
            world.end(winners)

    def winners(self, world: World, battle: Battle) -> tuple[Seat, ...]:
        """The fighter, if this is a Boss fight (G19). Without a Boss, reaching the top level ends the game first."""
        return (battle.fighter,) if battle.boss else ()

    def lose_fight(self, world: World, battle: Battle) -> Sequence[Step]:
        return ()

    def spared(self, world: World, seat: Seat) -> None:
        pass

    def clear_field(self, world: World, battle: Battle) -> None:
        """Discard the surviving monsters (C10), and note whether the hero met a foe."""
        classic_board(world).met_a_foe = bool(battle.foes or battle.slain or battle.banished)
        monsters.discard(world, *battle.foes)

    def bury(self, world: World, seat: Seat) -> None:
        death.bury(world, seat)
