"""One instant of a game as one seat sees it, with what the screen asks of it worked out once."""

from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from game.bots import outfit
from game.rules.actions import Action
from game.rules.cards import Card
from game.rules.data import CardId, Position, Seat
from game.rules.fight.tally import Tally
from game.rules.game import Game
from game.rules.quest.actions import Go
from game.rules.quest.survey import Survey
from game.rules.steps import Choice
from game.table.seats import Player
from game.text.names import Names


class Situation:
    def __init__(self, game: Game, players: tuple[Player, ...], seat: Seat, deciding: bool = False) -> None:
        self.view = game.view(seat)
        self.players = players
        self.seat = seat
        """Whose hand is shown."""
        self.deciding = deciding
        """Whether that seat is a person's, and is being asked now."""
        self.survey = Survey(self.view)
        self.names = Names(self.view, [player.name for player in players])
        self._odds: dict[Action, Fraction | None] = {}
        self._outlooks: dict[Position, Tally] = {}

    @cached_property
    def strengths(self) -> list[int]:
        return [self.view.strength(seat) for seat in range(len(self.players))]

    @cached_property
    def allowances(self) -> list[int]:
        return [self.survey.move_allowance(seat) for seat in range(len(self.players))]

    @cached_property
    def monster_levels(self) -> dict[CardId, int]:
        return {monster.card: self.view.monster_level(monster) for monster in self.view.monsters}

    @cached_property
    def unexplored(self) -> list[Position]:
        return self.survey.unexplored()

    @cached_property
    def choices(self) -> list[Choice]:
        return self.view.choices() if self.deciding else []

    @cached_property
    def legal(self) -> list[Action]:
        return [action for action, refusal in self.choices if refusal is None]

    @cached_property
    def destinations(self) -> set[Position]:
        return {action.to for action in self.legal if isinstance(action, Go)}

    @cached_property
    def can_dress_better(self) -> bool:
        return outfit.improvement(self.view, self.legal) is not None

    @cached_property
    def next_threat(self) -> CardId | None:
        return self.survey.next_threat()

    @property
    def with_the_heroes(self) -> bool:
        """Whether this seat wants the heroes to win."""
        return self.view.battle is not None and (self.view.cooperative or self.seat in self.view.battle.heroes)

    def choices_with(self, card: CardId) -> list[Choice]:
        return [choice for choice in self.choices if getattr(choice[0], "card", None) == card]

    def odds_after(self, action: Action) -> Fraction | None:
        """None outside a fight, once it is lost, or if the result cannot be told."""
        if action not in self._odds:
            battle = self.view.battle
            self._odds[action] = self.view.odds_after(action) if battle and battle.stage != "lost" else None
        return self._odds[action]

    def outlook(self, at: Position) -> Tally:
        """The fight that this seat would have in a room."""
        if at not in self._outlooks:
            self._outlooks[at] = self.view.weigh(self.seat, at)
        return self._outlooks[at]

    def design(self, card: CardId) -> Card:
        """The face to show: the Boss's and a hunter's bear their real levels, and a twin's is its original's."""
        if card not in self.monster_levels:
            return self.view.card(card)
        monster = self.view.monster(card)
        design = self.view.monster_design(monster)
        return replace(design, level=monster.level) if monster.level else design

    def hero_art(self, seat: Seat) -> str:
        return f"heroes/{self.players[seat].portrait}"
