"""What a rule set supplies to the shared engine."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from game.rules.cardplay.cards import MonsterCard, Room
from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.options import HouseRule, Mode
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Board, Monster
from game.rules.core.steps import Choice, Step

if TYPE_CHECKING:
    from game.rules.core.world import World
    from game.rules.heroes.stats import Matchup


class Danger(NamedTuple):
    """Dice that the rule set itself gives the monsters of a fight, or takes from them."""

    cause: Literal["rank", "helper", "boss", "crowns", "duels", "weakness"]
    dice: int


class RuleSet(ABC):
    """The rules that differ between ways to play. It holds no state: that lives in the board it makes."""

    players: ClassVar[range]
    best_players: ClassVar[int] = 4
    """The size of table to offer first."""
    modes: ClassVar[tuple[Mode, ...]] = ("versus",)
    house_rules: ClassVar[tuple[HouseRule, ...]] = ("one_level_a_turn",)
    packs: ClassVar[tuple[str, ...]] = ()
    """The optional packs that suit it."""
    pack_decks: ClassVar[dict[str, str]] = {}
    """The deck that a pack brings with it, by the pack's name."""
    card_sets: ClassVar[tuple[str, ...]]
    """The sets of cards in its box. A design in a later set replaces that in an earlier one."""
    tuning_file: ClassVar[str]
    """The name of its file in `assets/rules`."""
    decks: tuple[str, ...]
    fight_dice: ClassVar[int]
    """How many dice each hero and each monster rolls in a fight."""
    full_health: ClassVar[int] = 0
    has_gold: ClassVar[bool] = False
    """Whether heroes have coins. Items have a gold value in any case."""
    has_moves: ClassVar[bool] = False
    """Whether heroes have moves to spend."""
    has_rooms: ClassVar[bool] = False
    """Whether its box holds rooms to lay."""
    has_plan: ClassVar[bool] = False
    """Whether it is played on a printed board, which `Options.board` chooses."""
    has_boss: ClassVar[bool] = True
    """Whether the game is won by beating a Boss. Otherwise reaching the top level wins."""
    boss_drops_loot: ClassVar[bool] = False
    """Whether the Boss leaves treasure for a fighter who beats it but was cursed below the top level."""
    top_level_causes: ClassVar[tuple[str, ...]] = ("kill",)
    """The causes of `LevelChanged` that can give the top level (R3)."""
    cooperative: ClassVar[bool] = False
    """Whether the heroes are allies, with open hands, no bidding and no harming each other."""
    has_gifts: ClassVar[bool] = False
    """Whether any card can be handed to a hero in reach, with no trade (Q33)."""

    @property
    def has_health(self) -> bool:
        return self.full_health > 0

    @property
    def has_fight_dice(self) -> bool:
        return self.fight_dice > 0

    def with_packs(self, packs: Collection[str]) -> RuleSet:
        """The same rules, with the decks that these packs bring."""
        rules = type(self)()
        rules.decks = (*self.decks, *(deck for pack, deck in self.pack_decks.items() if pack in packs))
        return rules

    # Set-up and turns

    @abstractmethod
    def new_board(self) -> Board: ...

    @abstractmethod
    def set_up(self, world: World) -> None:
        """Lay out the board and deal the opening hands."""

    @abstractmethod
    def shuffle_secrets(self, world: World) -> None:
        """Put what the board hides into a new random order."""

    @abstractmethod
    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        """Do what opens a hero's turn, and return the rest of it in order."""

    @abstractmethod
    def refit(self, world: World, seat: Seat) -> None:
        """Catch up with a change in the cards that a hero has in play."""

    @abstractmethod
    def draw(self, world: World, deck: str) -> CardId | None:
        """Draw a card for a hero's hand."""

    # Places

    @abstractmethod
    def room(self, world: World, at: Position) -> Room | None: ...

    def boss_distance(self, world: World, at: Position) -> int | None:
        """How far a place is from where the Boss is fought. None if there is no way, or no such place."""
        return None

    @abstractmethod
    def in_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        """Whether another hero is in reach of help, one-shots and trade."""

    def those_in_reach(self, world: World, seat: Seat, others: Iterable[Seat]) -> list[Seat]:
        """Which of these heroes are `in_reach`, for a rule set that can tell faster of several at once."""
        return [other for other in others if self.in_reach(world, seat, other)]

    @abstractmethod
    def in_long_reach(self, world: World, seat: Seat, other: Seat) -> bool:
        """Whether another hero is in reach of curses, enhancers and tricks."""

    @abstractmethod
    def summon(self, world: World, at: Position | None, wandering: bool = False) -> Monster | None:
        """Bring a new monster into play, if one can be had."""

    # Fights

    @abstractmethod
    def bring_helper(self, world: World, seat: Seat, battle: Battle) -> None: ...

    @abstractmethod
    def resolve_bonus(self, world: World, foes: Iterable[Monster]) -> int:
        """What the heroes' side gets from earlier defeats."""

    @abstractmethod
    def kill_levels(self, world: World, battle: Battle, kills: Sequence[MonsterCard]) -> dict[Seat, int]:
        """The levels that each hero earns in a won fight."""

    @abstractmethod
    def winners(self, world: World, battle: Battle) -> tuple[Seat, ...]:
        """Who wins the game if a fighter at the top level wins this fight."""

    @abstractmethod
    def lose_fight(self, world: World, battle: Battle) -> Sequence[Step]:
        """Charge the cost of a defeat, and return what follows the rolls to flee."""

    @abstractmethod
    def spared(self, world: World, seat: Seat) -> None:
        """Called when a monster catches a hero whom its Bad Stuff cannot touch."""

    @abstractmethod
    def clear_field(self, world: World, battle: Battle) -> None:
        """Deal with the monsters that survived a fight."""

    @abstractmethod
    def bury(self, world: World, seat: Seat) -> None:
        """Deal with the belongings of a hero who has just died."""

    # What a rule set may leave as it is

    def surroundings(self, world: World, at: Position) -> tuple[str, ...]:
        """The ids of the rooms and cards whose modifiers count for everyone at a place."""
        room = self.room(world, at)
        return (room.id,) if room else ()

    def takes_charity(self, world: World, seat: Seat) -> bool:
        return True

    def thanks(self, world: World, seat: Seat) -> Sequence[Step]:
        """What a hero gets for helping to win a fight, or for lifting another hero's curse."""
        return ()

    def may_pick_a_fight(self, world: World, seat: Seat) -> bool:
        """Whether the active hero, who is not in a fight, may start one with a card."""
        return False

    def fight_picked(self, world: World, seat: Seat) -> None:  # noqa: B027
        """Called just before a fight that a hero has started with a card."""

    def stays_in_fight(self, world: World, foe: Monster) -> bool:
        """Whether no card can remove, kill or swap this monster."""
        return foe.boss

    def caught(self, world: World, seat: Seat) -> None:  # noqa: B027
        """Called when a hero has failed to flee, before the Bad Stuff happens."""

    def levels_won(self, world: World) -> None:  # noqa: B027
        """Called once every level of one kill or one card has been given."""

    def most_helpers(self, world: World, battle: Battle) -> int:
        return 1

    def answer_stand(self, world: World, battle: Battle) -> bool:
        """React to a fighter who is ready. Return True after scheduling something else to happen first."""
        return False

    def pursuers(self, world: World, battle: Battle) -> tuple[CardId, ...]:
        """The monsters that losers must flee from."""
        return battle.foes

    def killed(self, world: World, foe: Monster) -> None:  # noqa: B027
        """Called for each monster that has died in a won fight."""

    def opening_steps(self, world: World) -> Sequence[Step]:
        """What is decided after the deal, before the heroes equip themselves."""
        return ()

    def call_for_help(self, world: World, battle: Battle) -> Sequence[Step]:
        """Among allies, what follows the start of a fight or a call for help. Rivals bid instead."""
        return ()

    def is_winded(self, world: World, seat: Seat) -> bool:
        """Whether a hero has helped as often as they may."""
        return False

    def danger(self, matchup: Matchup) -> Sequence[Danger]:
        return ()

    def has_a_move_to_come(self, world: World, battle: Battle) -> bool:
        """Whether the rule set may yet play a card into a fight: the one in progress, or one that is being weighed."""
        return False

    def foresee(self, world: World, battle: Battle) -> CardId | None:
        """On a copy of the game, start what is sure to happen to a fight before its roll. Returns the card at work."""
        return None

    def fight_won(self, world: World, battle: Battle) -> bool:
        """Called before a won fight is paid out. Return True after settling it in another way."""
        return False

    def keeps_levels(self, world: World, seat: Seat) -> bool:
        """Whether no card can take a level from this hero just now."""
        return False

    def has_had_a_say(self, world: World, battle: Battle, seat: Seat) -> bool:
        """Whether a hero has thrown into this fight all the cards that they may."""
        return False

    def throw_refusal(self, world: World, seat: Seat, other: Seat) -> Refusal | None:
        """Why a gift or a one-shot cannot be thrown to a hero who is out of reach."""
        return Refusal.OUT_OF_REACH

    def note_throw(self, world: World, seat: Seat) -> None:
        """Take note of such a throw, for a rule set that allows one."""
        raise NotImplementedError

    def trade_refusal(self, world: World) -> Refusal | None:
        """Why nobody may give, trade or change gear just now."""
        return None

    def call_boss(self, world: World, seat: Seat) -> None:
        """Begin the end, for a rule set in which a hero calls the Boss."""
        raise NotImplementedError

    # What only an adventure supplies

    def errands(self, world: World, seat: Seat) -> Iterable[Choice]:
        """What the active hero can do with the props at hand."""
        return ()

    def run_errand(self, world: World, seat: Seat, action: Action) -> None:
        raise NotImplementedError

    def review(self, world: World) -> None:  # noqa: B027
        """Called when a hero has acted on the board or been moved, which may have met an objective."""

    def catch_up(self, world: World) -> None:  # noqa: B027
        """Recount what follows from the rest of the state. Called before anyone is asked, if the world is `behind`."""

    def burden(self, world: World, seat: Seat) -> int:
        """The moves that a hero loses to what they carry or lead."""
        return 0

    def swept_away(self, world: World, seat: Seat) -> None:  # noqa: B027
        """Called before a hero leaves a room other than on their own feet."""

    def arrived(self, world: World, seat: Seat, start: Position) -> None:  # noqa: B027
        """Called for each room that a hero enters."""

    def room_refusal(self, world: World, at: Position) -> Refusal | None:
        """Why nobody can search, deal or rest in a room."""
        return None

    def post_guards(self, world: World, at: Position) -> tuple[Monster, ...]:
        """Bring in the monsters that a room just laid has in place of the usual one."""
        return ()
