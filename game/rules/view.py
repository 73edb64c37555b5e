"""What one seat may know of a game, and the questions that it can ask."""

from __future__ import annotations

from collections.abc import Callable, Collection
from fractions import Fraction
from functools import lru_cache, partial
from itertools import filterfalse
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.rules.cardplay import powers
from game.rules.cardplay.cards import Box, Card, Gear, Item, MonsterCard, Omen, Playable, Power, Room
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core import referee
from game.rules.core.actions import Action, Buy, Go
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.lazy import lazy
from game.rules.core.refusals import Refusal
from game.rules.core.state import BACK, Battle, Deck, Monster
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Use
from game.rules.effects.on_possessions import Forfeit
from game.rules.fight import causes, fleeing, foresight, help, monsters, prospects, score, stakes, stand, sway, tally
from game.rules.fight.foresight import Foresight
from game.rules.fight.prospects import Doubt, Prospect
from game.rules.fight.score import Score
from game.rules.fight.tally import Tally
from game.rules.heroes import belongings, charity, gear, market, stats, trade
from game.rules.heroes.stats import Matchup
from game.rules.wrong_calls import NoSuchCard, NothingToTell, WrongArgument, check_place, check_seat, illegal, shown

if TYPE_CHECKING:
    from game.rules.game import Game

__all__ = ["BACK", "Forecast", "View"]

Sums = TypeVar("Sums", bound=Tally | Score)


class Forecast(NamedTuple, Generic[Sums]):
    """How a fight would stand after an action, and whether the seat's hero would live."""

    sums: Sums | None
    """None if the fight would be over."""
    survives: bool


@lru_cache(maxsize=256)
def _backs(box: Box, hand: tuple[CardId, ...]) -> tuple[CardId, ...]:
    return tuple([BACK + box.card(card).deck for card in hand])


@lru_cache(maxsize=64)
def _face_down(deck: str, cards: int) -> tuple[CardId, ...]:
    return (BACK + deck,) * cards


def _score_of(world: World, battle: Battle, helpers: tuple[Seat, ...] = ()) -> Score:
    return score.of(tally.matchup_of(world, battle, helpers), battle)


class View:
    """A copy of the game with the secrets taken out: other hands, the order of decks, and the dice to come."""

    def __init__(self, world: World, seat: Seat | None) -> None:
        if not isinstance(world, World):
            raise WrongArgument(
                "a view comes from a game's view(seat), and View itself takes the engine's state", world
            )
        self.seat = seat
        self.world = world.clone()
        state = self.world.state
        state.luck = 0
        state.board.hide_secrets()
        for name, deck in state.decks.items():
            state.decks[name] = Deck(_face_down(name, len(deck.pile)), deck.discards)
        for other, hero in enumerate(() if world.rules.cooperative else state.heroes):
            if other != seat:
                hero.hand = _backs(world.box, hero.hand)

        self.rules = world.rules
        self.options = world.options
        self.box = world.box
        self.heroes = state.heroes
        self.decks = state.decks
        self.monsters = state.monsters
        self.battle = state.battle
        self.round = state.round
        self.active = state.active
        self.cooperative = world.rules.cooperative
        self.turn_open = state.turn_open
        self.full_health = world.rules.full_health
        self.winners = state.winners
        self.step: Step | None = state.steps[0] if state.steps else None
        self._tallies: dict[Seat | None, Tally] = {}

    @lazy
    def waiting(self) -> tuple[Seat, ...]:
        return referee.waiting(self.world)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self.world.state) == (other.seat, other.world.state)

    def __repr__(self) -> str:
        return f"View(seat={self.seat}, state={self.world.state!r})"

    def redeal(self, rng: Random) -> Game:
        """A playable game that fits all that this seat knows, with the rest shuffled anew."""
        from game.rules.game import Game  # A game makes views, so the import cannot be at the top.

        if not (hasattr(rng, "sample") and hasattr(rng, "getrandbits")) or isinstance(rng, type):
            raise WrongArgument("redeal takes a random.Random", rng)
        world = self._filled(lambda cards: rng.sample(cards, len(cards)))
        world.state.luck = rng.getrandbits(64)
        world.rules.shuffle_secrets(world)
        return Game(world)

    def unseen(self, back: CardId) -> list[CardId]:
        """The cards that a back could be."""
        return [*filterfalse(self._seen.__contains__, self.box.deck(back.removeprefix(BACK)))]

    @lazy
    def _seen(self) -> set[CardId]:
        return set(self.world.state.cards())

    @lazy
    def _guess(self) -> World:
        return self._filled(list)

    def _filled(self, arrange: Callable[[list[CardId]], list[CardId]]) -> World:
        """A copy of the game with the unseen cards put in the place of the backs."""
        world = self.world.clone()
        state = world.state
        unseen = {BACK + name: arrange(self.unseen(BACK + name)) for name in state.decks}

        def held(back: CardId) -> CardId:
            cards = unseen[back]
            place = 0
            while type(world.card(cards[place])) is Omen:
                place += 1
            return cards.pop(place)

        for hero in state.heroes:
            hero.hand = tuple([held(card) if card in unseen else card for card in hero.hand])
        state.board.fill_backs(lambda back: unseen[back].pop(0))
        for name, deck in state.decks.items():
            state.decks[name] = Deck(tuple(unseen[BACK + name]), deck.discards)
        return world

    def _seat(self, seat: Seat) -> Seat:
        """A seat that a program names. As in `heroes`, -1 is the last."""
        seats = len(self.heroes)
        return seat if type(seat) is int and 0 <= seat < seats else check_seat(seat, seats, -seats) % seats

    def _fight(self, asked: str) -> Battle:
        if self.world.state.battle is None:
            raise NothingToTell(f"{asked}() needs a fight, and view.battle is None; for one to come, use weigh")
        return self.world.state.battle

    # Decisions

    def choices(self) -> list[Choice]:
        """Every action worth showing to this seat, each with its refusal if it has one."""
        return [] if self.seat is None else referee.choices(self.world, self.seat)

    def why_not(self, action: Action) -> Refusal | None:
        return Refusal.NOT_YOUR_DECISION if self.seat is None else referee.refusal(self.world, self.seat, action)

    def after(self, action: Action) -> View | None:
        """This view as it would be after an action. None if that hangs on a roll, a draw or a victim's choice.

        Raises `IllegalAction`.
        """
        if self.seat is None:
            raise NothingToTell("an onlooker takes no actions; ask the view of the seat that would")
        if refusal := self.why_not(action):
            raise illegal(self.seat, action, refusal)
        return self.after_legal(action)

    def after_legal(self, action: Action) -> View | None:
        """As `after`, for an action that is known to be legal."""
        world = self._foresee(action)
        return None if world is None or self._drawn(world) else View(world, self.seat)

    def _foresee(self, action: Action) -> World | None:
        """The guessed game after a legal action, unless that takes a roll or a victim's choice."""
        assert self.seat is not None
        world = self._guess.clone()
        referee.take(world, self.seat, action)
        if world.state.steps and type(step := world.state.steps[0]) in (powers.Paying, IncomingCurse):
            # As if the power were paid for from the hand, or the curse not sent back.
            (seat,) = step.waiting(world)
            referee.take(world, seat, next(iter(step.choices(world, seat)))[0])
        forfeit = world.state.steps and type(world.state.steps[0]) is Forfeit
        return None if forfeit or world.state.luck != self._guess.state.luck else world

    def _drawn(self, foreseen: World) -> set[CardId]:
        """The guessed cards that have left the decks."""
        decks = self._guess.state.decks
        changed = [(decks[name].pile, it.pile) for name, it in foreseen.state.decks.items() if it is not decks[name]]
        return {card for before, after in changed if after is not before for card in set(before).difference(after)}

    # Heroes

    def card(self, card: CardId) -> Card:
        try:
            return self.box.card(card)
        except (KeyError, TypeError, AttributeError):
            if not isinstance(card, str):
                raise WrongArgument("a card is a string, such as 'swordfish#2'", card) from None
            why = "is hidden, and has no design" if card.startswith(BACK) else "is not in this game"
            raise NoSuchCard(f"the card {shown(card)} {why}") from None

    def room(self, at: Position | None) -> Room | None:
        return at and self.world.rules.room(self.world, at)

    def boss_distance(self, at: Position) -> int | None:
        check_place(at)
        return self.rules.boss_distance(self.world, at)

    def strength(self, seat: Seat) -> int:
        return stats.strength(self.world, self._seat(seat))

    def strength_after(self, seat: Seat, parting_with: Collection[CardId], levels: int = 0) -> int:
        """A hero's strength once these cards are gone and these levels gained."""
        world = self.world.clone()
        for card in parting_with:
            belongings.release(world, seat, card)
        world.heroes[seat].level += levels
        return stats.strength(world, seat)

    def traits(self, seat: Seat) -> frozenset[str]:
        return stats.traits(self.world, seat)

    def items(self, seat: Seat) -> dict[CardId, Item]:
        """What the seat's own hero could sell."""
        return belongings.items(self.world, seat)

    def in_use(self, seat: Seat) -> dict[CardId, Gear]:
        return stats.in_use(self.world, seat)

    def can_use(self, seat: Seat, item: Gear) -> bool:
        return stats.can_use(self.world, seat, item)

    def hands(self, seat: Seat) -> int:
        return gear.hands(self.world, seat)

    def powers(self, seat: Seat) -> dict[str, tuple[CardId, Power]]:
        return powers.of(self.world, seat).copy()

    def sale_worth(self, seat: Seat, cards: tuple[CardId, ...]) -> int:
        return market.worth(self.world, seat, cards)

    def sale_doubler(self, seat: Seat) -> str | None:
        """The card or room by which the dearest item of a sale would count double now."""
        return market.doubler(self.world, seat)

    def in_reach(self, seat: Seat, other: Seat) -> bool:
        return self.world.rules.in_reach(self.world, seat, other)

    def would_throw(self, seat: Seat, other: Seat) -> bool:
        """Whether a card from one hero would reach another only by a long throw, and could be thrown (Q47)."""
        world = self.world
        return not world.rules.in_reach(world, seat, other) and world.rules.throw_refusal(world, seat, other) is None

    def trade_refusal(self, other: Seat) -> Refusal | None:
        """Why no trade at all can be offered to that hero."""
        assert self.seat is not None
        return trade.partner_refusal(self.world, self.seat, other)

    def would_bite(self, curse: CardId, seat: Seat) -> bool:
        """Whether a curse would do anything to that hero, who may have nothing for it to take (R31)."""
        effects = self.world.card_as(curse, Playable).effects
        return any(effect.refusal(self.world, Use(curse, seat)) is None for effect in effects)

    def excess_cards(self, seat: Seat) -> int:
        return charity.excess(self.world, seat)

    def coins_due(self, purchase: Buy) -> int:
        assert self.seat is not None
        return market.coins_due(self.world, self.seat, purchase)

    # Monsters and fights

    def monster(self, card: CardId) -> Monster:
        return monsters.find(self.world, card)

    def monsters_at(self, at: Position | None) -> tuple[Monster, ...]:
        check_place(at)
        return monsters.at(self.world, at)

    def monster_design(self, monster: Monster) -> MonsterCard:
        return monsters.design(self.world, monster)

    def monster_level(self, monster: Monster) -> int:
        return tally.level(self.world, monster)

    def pays_levels(self, monster: Monster) -> bool:
        """Whether killing a monster would give levels. The Boss gives the game, and its servants may give nothing."""
        battle = Battle(self.active, monster.at, (monster.card,))
        levels = self.rules.kill_levels(self.world, battle, [self.monster_design(monster)])
        return not monster.boss and levels[self.active] > 0

    def tally(self, with_helper: Seat | None = None) -> Tally:
        """The fight in progress, as it stands or as it would with a helper."""
        if with_helper not in self._tallies:
            extra = () if with_helper is None else (self._seat(with_helper),)
            self._tallies[with_helper] = tally.of_battle(self.world, self._fight("tally"), extra)
        return self._tallies[with_helper]

    def score(self, with_helper: Seat | None = None) -> Score:
        """As `tally`, for whoever needs only the outcome of its sums."""
        return self._score if with_helper is None else _score_of(self.world, self.world.battle, (with_helper,))

    @lazy
    def _score(self) -> Score:
        return _score_of(self.world, self.world.battle)

    def score_in(self, seat: Seat, at: Position, *helpers: Seat) -> Score:
        """As `weigh`, for whoever needs only the outcome of its sums."""
        matchup = Matchup(self.world, (seat, *helpers), monsters.at(self.world, at), at)
        return score.of(matchup, Battle(seat, at, ()))

    def weigh(self, seat: Seat, at: Position, *helpers: Seat) -> Tally:
        """The fight that a hero would have with the monsters in a room."""
        return tally.weigh(Matchup(self.world, tuple(map(self._seat, (seat, *helpers))), self.monsters_at(at), at))

    def foresee(self, seat: Seat | None = None, at: Position | None = None, *helpers: Seat) -> Foresight:
        """The fight in progress with these helpers, or the one that a hero would have in a room, after any threat."""
        world, helpers = self.world, tuple(map(self._seat, helpers))
        if seat is not None:
            battle = Battle(self._seat(seat), at, tuple(it.card for it in self.monsters_at(at)), helpers=helpers)
        elif at is not None:
            raise WrongArgument("to foresee a fight at a place, the seat must be that of its fighter", seat)
        else:
            battle = self._fight("foresee")
            battle = replace(battle, helpers=battle.helpers + helpers)
        return foresight.of(self._guess if self.cooperative else world, battle)

    def odds_after(self, action: Action) -> Fraction | None:
        """The fight's odds once a legal action is taken, if they can be told."""
        then = self.score_after(action)
        if then is None:
            return None
        return then.sums.odds if then.sums else Fraction(0)

    def fight_after(self, action: Action) -> Forecast[Tally] | None:
        """The fight as it would stand after a legal action.

        None if that hangs on a roll, a new monster or rule, or a victim's choice. A draw into a hand is no bar.
        """
        return self._forecast(action, tally.of_battle)

    def score_after(self, action: Action) -> Forecast[Score] | None:
        """As `fight_after`, for whoever needs only the outcome of its sums."""
        return self._forecast(action, _score_of)

    def preview(self, action: Action) -> Prospect:
        """The forecast of the fight to show a person for a legal action. It weighs every roll that the action takes."""
        assert self.seat is not None
        return prospects.of(self._guess, self.seat, partial(referee.start, seat=self.seat, action=action))

    def preview_in(self, at: Position) -> Prospect:
        """The forecast to show a person of their fight in a room, once its monsters have met them."""
        assert self.seat is not None
        seen = prospects.of(self._guess, self.seat, lambda world: self._arrive(world, at))
        return seen._replace(doubt=seen.doubt or Doubt("square")) if self.rules.has_plan else seen

    def defeat_in(self, at: Position) -> stakes.Defeat:
        """What losing a fight in a room would cost this seat, as they are now."""
        assert self.seat is not None
        self._arrive(world := self._guess.clone(), at)
        return stakes.defeat(world, self.seat)

    def _arrive(self, world: World, at: Position) -> None:
        seat = self.seat
        assert seat is not None
        if self.why_not(Go(at)) is None:
            referee.start(world, seat, Go(at))  # A lure brings one monster here instead.
        else:
            world.heroes[seat].at = at
        world.state.steps = ()
        stand.begin(world, seat, monsters.at(world, world.heroes[seat].at))

    def preview_with(self, *helpers: Seat) -> Prospect:
        """The forecast to show a person of the fight in progress, as it would stand with these helpers."""

        def join(world: World) -> None:
            world.battle.helpers += helpers

        return prospects.of(self._guess, self.world.battle.fighter, join)

    def could_reach(self, side: int, goal: sway.Goal) -> bool:
        """Whether this seat could bring the fight to a goal: alone, or in co-op with its allies."""
        assert self.seat is not None
        allies = [seat for seat in self.world.living() if seat != self.seat and self.cooperative]
        return sway.could_reach(self._guess, [self.seat, *allies], side, goal)

    def could_wound(self) -> bool:
        """Whether this seat could wound another hero in the fight."""
        assert self.seat is not None
        return sway.could_wound(self._guess, self.seat)

    def _forecast(self, action: Action, add_up: Callable[[World, Battle], Sums]) -> Forecast[Sums] | None:
        assert self.seat is not None
        world = self._foresee(action)
        if world is None:
            return None
        battle = world.state.battle
        if drawn := self._drawn(world):
            scene = world.rules.surroundings(world, battle.at) if battle and battle.at else ()
            if drawn.intersection([*scene, *(it.card for it in world.state.monsters)]):
                return None
        return Forecast(add_up(world, battle) if battle else None, world.heroes[self.seat].alive)

    def prize(self, with_helper: Seat | None = None) -> stakes.Prize:
        """What winning the fight in progress would bring."""
        return stakes.prize(self._guess, () if with_helper is None else (with_helper,))

    def defeat(self, seat: Seat) -> stakes.Defeat:
        """What losing the fight would cost a hero who is in it or joins it; once it is lost, what is still to come."""
        return stakes.defeat(self._guess, seat)

    def causes(self) -> causes.Causes:
        return causes.of_battle(self.world, self.world.battle)

    def helpers_in_reach(self) -> tuple[Seat, ...]:
        return help.candidates(self.world, self.world.battle)

    def flee_needs(self, seat: Seat, monster: CardId) -> int:
        """The lowest roll that escapes. It may lie outside 1 to 6."""
        return fleeing.ESCAPE_ON - fleeing.flee_bonus(self.world, seat, monster)
