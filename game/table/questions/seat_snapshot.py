"""One instant of a game as one seat sees it, with what its questions and the screen ask of it worked out once."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from game.bots import normal
from game.bots.common.outlook import Outlook
from game.rules.cardplay.cards import Card
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action, Buy, Equip, Give, Go, Invoke, Lay, Pick
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.rules.fight.foresight import Foresight
from game.rules.fight.prospects import Prospect
from game.rules.fight.rehearsal import merit
from game.rules.fight.stakes import Defeat
from game.rules.fight.stand import Stand
from game.rules.fight.tally import Tally
from game.rules.game import Game
from game.rules.heroes import gear, stats
from game.rules.view import View
from game.table import face_up, wardrobe
from game.table.players import Player
from game.text.cards.faces import badge_text
from game.text.language import Language, _, percent, pgettext, present, signed
from game.text.names import Names
from game.text.play.decisions import is_duel
from game.text.play.forecasts import doubt_text, forgone_text, gap_text

T = TypeVar("T")
Forgone = Literal["level", "game"]
LOOT_ONLY: dict[Forgone, float] = {"level": 0.7, "game": 0.1}
"""The odds of a kill that a sure win is worth, if it gives up the kill's level or the game that this would win."""


class Standing(NamedTuple):
    """How a fight stands for the heroes: by the odds where there are dice, and else by the margin."""

    merit: float
    brief: str
    """The standing in a few words, such as 74% or "Win by 3"."""
    good: bool
    doubt: str = ""
    """Why it may turn out otherwise, as a sentence."""

    @property
    def note(self) -> str:
        """The brief for a tag or a button, marked if it is in doubt."""
        # Translators: a forecast that is in doubt: "58%?"
        return _("{forecast}?").format(forecast=self.brief) if self.doubt else self.brief


def by_margin(tally: Tally) -> Standing:
    """How a fight stands when no dice are left to fall."""
    if tally.unopposed:
        return Standing(float(merit(tally)), pgettext("tag on a card", "Wins it"), True)
    if tally.margin:
        # Translators: a forecast on a card's tag. About 11 letters.
        words = _("Win by {n}") if tally.margin > 0 else _("Lose by {n}")
    else:
        # Translators: a forecast on a card's tag. About 12 letters.
        words = _("Win the tie") if tally.wins_ties else _("Lose the tie")
    return Standing(float(merit(tally)), words.format(n=abs(tally.margin)), tally.odds == 1)


class SeatSnapshot:
    def __init__(
        self,
        game: Game,
        players: tuple[Player, ...],
        seat: Seat,
        deciding: bool,
        open_hands: tuple[Seat, ...],
        seen: frozenset[CardId] = frozenset(),
    ) -> None:
        self.view = game.view(seat)
        self.players = players
        self.seat = seat
        """The seat whose hand is shown."""
        self.deciding = deciding
        """Whether that seat is a person's, and is being asked now."""
        self._hands = [hero.hand for hero in game.world.heroes]
        self.open_hands = {other: self._hands[other] for other in open_hands}
        """The hands that the whole couch may see. In co-op the view holds them all anyway."""
        self.hand_is_open = seat in open_hands
        self.seen = frozenset() if self.hand_is_open else seen.intersection(self._hands[seat])
        """The cards of a closed hand that all saw it take."""
        self._as_seen = face_up.with_only(game, seat, seen) if deciding and self.seen else None
        self._surveys: dict[object, Any] = {}
        self._names: dict[Language, Names] = {}
        self._prospects: dict[Action, Prospect] = {}
        self._forgone: dict[Action, Forgone | None] = {}
        self._helped: dict[Seat, Foresight] = {}
        self._outlooks: dict[Position, Prospect] = {}
        self._defeats: dict[Position, Defeat] = {}

    @property
    def names(self) -> Names:
        if (spoken := present()) not in self._names:
            self._names[spoken] = Names(self.view, [player.shown_name for player in self.players], self.hand_is_open)
        return self._names[spoken]

    def survey(self, kind: Callable[[View], T]) -> T:
        """A rule set's own questions about this view."""
        if kind not in self._surveys:
            self._surveys[kind] = kind(self.view)
        found: T = self._surveys[kind]
        return found

    @cached_property
    def strengths(self) -> list[int]:
        return [self.view.strength(seat) for seat in range(len(self.players))]

    @cached_property
    def strength_by_card(self) -> dict[CardId, int]:
        """What each card in play adds to its hero's strength just now. With the level, a hero's add up to it."""
        found: dict[CardId, int] = {}
        for seat, hero in enumerate(self.view.heroes):
            found |= dict.fromkeys((*self.view.in_use(seat), *hero.roles, *hero.curses), 0)
            found |= stats.Matchup(self.view.world, (seat,)).hero_bonuses(seat, Stat.STRENGTH)
        return found

    def badge(self, card: CardId) -> str | None:
        """A card's one number: what it gives now if it is in play, and else what is printed on it."""
        printed, given = badge_text(self.design(card)), self.strength_by_card.get(card)
        return printed if given is None or not (given or printed) else signed(given)

    def has_too_many_big_items(self, seat: Seat) -> bool:
        return not gear.can_carry_big(self.view.world, seat, more=0)

    @cached_property
    def monster_levels(self) -> dict[CardId, int]:
        return {monster.card: self.view.monster_level(monster) for monster in self.view.monsters}

    @cached_property
    def choices(self) -> list[Choice]:
        """The seat's choices. They tell nothing of a closed hand, unless the question cannot be put without it."""
        choices = self.view.choices() if self.deciding else []
        if self.hand_is_open or not self.view.heroes[self.seat].hand:
            return choices
        forced = (Pick, Give) if self.view.step and not self.view.step.interruptible else ()
        return [
            (action, None if isinstance(action, Buy) and refusal is Refusal.NOT_ENOUGH_GOLD else refusal)
            for action, refusal in choices
            if isinstance(action, forced) or self.can_see(getattr(action, "card", ""))
        ]

    @cached_property
    def legal(self) -> list[Action]:
        return [action for action, refusal in self.choices if refusal is None]

    @cached_property
    def destinations(self) -> set[Position]:
        return {action.to for action in self.legal if isinstance(action, Go)}

    @cached_property
    def dressing(self) -> wardrobe.Fitting:
        """The steps to this seat's best outfit, and the view after them."""
        if self._as_seen and self.seat in self._as_seen.waiting:
            return wardrobe.make_the_best(self._as_seen, self.seat, self._as_seen.world.heroes[self.seat].hand)
        if not (self.hand_is_open and any(isinstance(it, Lay | Equip) for it in self.legal)):
            return wardrobe.Fitting((), self.view)
        return wardrobe.make_the_best(self.view.redeal(Random(0)), self.seat, self.view.heroes[self.seat].hand)

    @cached_property
    def as_a_bot(self) -> Outlook:
        """The decision as a bot would weigh it, for the buttons that offer what is nearly always right."""
        return normal.outlook(self.view, self.legal, Random(0))

    @property
    def subject(self) -> Seat:
        """The hero whom the board is drawn for."""
        return self.seat if self.deciding else self.view.active

    @property
    def with_the_heroes(self) -> bool:
        """Whether this seat wants the heroes to win."""
        return self.view.battle is not None and (self.view.cooperative or self.seat in self.view.battle.heroes)

    @property
    def hopeless(self) -> bool:
        """Whether to stand now is to lose for certain."""
        return isinstance(self.view.step, Stand) and self.view.tally().odds == 0

    def can_see(self, card: CardId) -> bool:
        """Whether one of this seat's cards is on show."""
        return self.hand_is_open or card not in self.view.heroes[self.seat].hand

    def choices_with(self, card: CardId) -> list[Choice]:
        return [choice for choice in self.choices if getattr(choice[0], "card", None) == card]

    def standing(self, tally: Tally | None = None) -> Standing:
        """How a fight stands: by default, the one in progress."""
        tally = tally or self.view.tally()
        if self.view.rules.has_fight_dice:
            return Standing(float(merit(tally)), percent(tally.odds), tally.odds >= 0.5)
        return by_margin(tally)

    def prospect(self, action: Action) -> Prospect | None:
        """All that can be foreseen of the fight after an action. None outside a fight, or once it is lost."""
        if not self.view.battle or self.view.battle.stage == "lost":
            return None
        if action not in self._prospects:
            self._prospects[action] = self.view.preview(action)
        return self._prospects[action]

    def standing_after(self, action: Action) -> Standing | None:
        """How the fight would stand after an action, over all its rolls. None if there is no figure to give.

        Where the odds stay as certain as they were, and against this seat, it gives the gap, if that is one figure.
        """
        if (then := self.prospect(action)) is None or not then.endings:
            return None
        standing, before = self._standing_of(then), self.forecast
        if forgone := self._ends_without(action):
            return standing._replace(brief=forgone_text(forgone, self.with_the_heroes))
        stuck = self.view.rules.has_fight_dice and then.odds == before.odds == (not self.with_the_heroes)
        gaps = {sums.gap for _chance, sums in then.endings if sums and not sums.unopposed}
        if stuck and len(gaps) == 1 and before.gap not in gaps:
            return standing._replace(brief=gap_text(gaps.pop(), ahead=then.odds == 1))
        return standing

    def _standing_of(self, then: Prospect) -> Standing:
        doubt, (_chance, sums) = self._doubt_in(then), then.endings[0]
        if sums and len(then.endings) == 1:
            return self.standing(sums)._replace(doubt=doubt)
        ended = len(then.endings) == 1 and not doubt
        return Standing(
            float(then.merit),
            pgettext("tag on a card", "Ends it") if ended else percent(then.odds),
            then.odds >= 0.5,
            doubt,
        )

    def _doubt_in(self, then: Prospect) -> str:
        return doubt_text(then.doubt, self.names) if then.doubt else ""

    def gain_by(self, action: Action) -> float | None:
        """How much better the fight would stand for this seat's side, if that can be told.

        It is the change in the odds, with a trifle for each point of strength.
        """
        if (then := self.prospect(action)) is None or not then.endings:
            return None
        worth = LOOT_ONLY[forgone] if (forgone := self._ends_without(action)) else then.merit
        return float(worth - merit(self.forecast)) * (1 if self.with_the_heroes else -1)

    def falls_short(self, action: Action) -> bool:
        """Whether this seat is for the heroes, and after an action no roll could win yet."""
        then = self.prospect(action) if self.with_the_heroes and self.view.rules.has_fight_dice else None
        return then is not None and any(sums for _chance, sums in then.endings) and not then.odds

    def forgoes(self, action: Action) -> Forgone | None:
        """What a win would no longer bring, after an action that sends a monster away (R27)."""
        if action not in self._forgone:
            self._forgone[action] = self._prize_lost_by(action)
        return self._forgone[action]

    def _prize_lost_by(self, action: Action) -> Forgone | None:
        then, battle = self.prospect(action), self.view.battle
        if not (battle and then and any(sums and sums.foes < self.sums.foes for _chance, sums in then.endings)):
            return None
        if (after := self.view.after_legal(action)) is None or after.battle is None:
            return None
        old, new = self.view.prize(), after.prize()
        if old.winners:
            return None if new.winners else "game"
        return "level" if new.levels[battle.fighter] < old.levels[battle.fighter] else None

    def _ends_without(self, action: Action) -> Forgone | None:
        """What an action forgoes, if that settles the matter: no monster is left, or the game is off."""
        then, forgone = self.prospect(action), self.forgoes(action)
        unopposed = then is not None and all(sums and sums.unopposed for _chance, sums in then.endings)
        return forgone if unopposed or (forgone == "game" and not self.with_the_heroes) else None

    def costs_the_hand(self, action: Action) -> bool:
        return isinstance(action, Invoke) and self.view.powers(self.seat)[action.power][1].cost == "hand"

    @cached_property
    def sums(self) -> Tally:
        """The fight in progress."""
        return self.view.tally()

    @cached_property
    def forecast(self) -> Tally:
        """The fight in progress. It counts a threat that is yet to strike."""
        return self.view.foresee().sums if self.view.cooperative else self.sums

    def with_helper(self, seat: Seat) -> Foresight:
        """The fight in progress if a hero joined it, after any threat that would then strike."""
        if seat not in self._helped:
            self._helped[seat] = self.view.foresee(None, None, seat)
        return self._helped[seat]

    def outlook(self, at: Position) -> Tally:
        """The fight that this seat would have in a room, at its likeliest."""
        endings = [(chance, sums) for chance, sums in self._prospect_in(at).endings if sums]
        return max(endings, key=lambda it: it[0])[1] if endings else self.view.weigh(self.seat, at)

    def standing_in(self, at: Position) -> Standing:
        """How this seat would stand in a room, once its monsters have met them and any threat has struck."""
        then = self._prospect_in(at)
        if then.endings:
            return self._standing_of(then)
        return self.standing(self.outlook(at))._replace(doubt=self._doubt_in(then))

    def defeat_in(self, at: Position) -> Defeat | None:
        """What losing in a room would cost this seat. None if they cannot lose there."""
        then = self._prospect_in(at)
        if (
            (then.odds == 1 and not then.doubt)
            or self.view.world.state.decided
            or not self.view.heroes[self.seat].alive
        ):
            return None
        if at not in self._defeats:
            self._defeats[at] = self.view.defeat_in(at)
        return self._defeats[at]

    def _prospect_in(self, at: Position) -> Prospect:
        if at not in self._outlooks:
            self._outlooks[at] = self.view.preview_in(at)
        return self._outlooks[at]

    def design(self, card: CardId) -> Card:
        """The face to show. A monster in play bears its real level and reward, and a twin's is its original's."""
        if card not in self.monster_levels:
            return self.view.card(card)
        monster = self.view.monster(card)
        design = self.view.monster_design(monster)
        if not self.view.pays_levels(monster):
            duels = self.view.cooperative and not (monster.hunter or monster.boss) and is_duel(self.view)
            design = replace(design, formidable=False, treasure=0 if duels else design.treasure)
        return replace(design, level=monster.level) if monster.level else design

    def hand_of(self, seat: Seat) -> tuple[CardId, ...]:
        """A hero's hand, hidden or not. It is for showing to that hero's own player."""
        return self._hands[seat]
