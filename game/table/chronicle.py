"""What happened in a game, worked out again from its record: the level chart, the awards and the log."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from game.rules.cardplay.cards import Curse
from game.rules.core import events as ev
from game.rules.core.actions import OnHero, OnMonster, OnSide
from game.rules.core.data import Seat
from game.rules.game import Game
from game.rules.quest.events import DuelEnded, LastStandEnded, RoomLaid
from game.table.deciders.replay import Replay

Feat = Literal[
    "finishing",
    "treachery",
    "running",
    "helping",
    "backing",
    "giving",
    "dying",
    "shopping",
    "slaying",
    "exploring",
    "earning",
    "bleeding",
    "duelling",
    "coming",
]
"""What an award is for, in the order that awards are given: the best stories first."""


class Award(NamedTuple):
    deed: Feat
    seat: Seat
    amount: int


def relive(game: Game) -> Iterator[tuple[ev.Event, Game]]:
    """Each event of a game, with the game just after it. It stops early if the record no longer fits the rules."""
    replay = Replay(game)
    seen: list[tuple[ev.Event, Game]] = []
    while due := replay.due:
        replay.game.apply(due.seat, due.action, lambda event, then: seen.append((event, then)))
        replay.advance()
        yield from seen
        seen.clear()


class Chronicle:
    """The levels and deeds of a game's heroes, gathered from its record."""

    def __init__(self, game: Game) -> None:
        self.levels = [[hero.level for hero in game.record()[0].heroes]]
        """Every hero's level, at the start and after each round."""
        self.deeds: defaultdict[Feat, Counter[Seat]] = defaultdict(Counter)
        self.last_rise: dict[Seat, str] = {}
        """The cause of each hero's latest level."""
        for event, then in relive(game):
            if isinstance(event, ev.LevelChanged) and event.new > event.old:
                self.last_rise[event.seat] = event.cause
            if then.round > len(self.levels):
                self.levels.append([hero.level for hero in then.world.heroes])
            for deed, seat, amount in _deeds(event, then):
                self.deeds[deed][seat] += amount
        self.levels.append([hero.level for hero in game.world.heroes])

    @property
    def champion(self) -> Seat | None:
        """The hero who killed co-op's Boss."""
        return next(iter(self.deeds["finishing"]), None)

    def awards_for_all(self, at_least: int) -> list[Award]:
        """A party's awards, of which everyone gets one. A hero who led in nothing has a shared lead, or came along."""
        led = self.awards(len(get_args(Feat)))
        firsts = [it for it in led if it is next(own for own in led if own.seat == it.seat)]
        for seat, level in enumerate(self.levels[-1]):
            if all(it.seat != seat for it in firsts):
                counts = [(deed, self.deeds[deed]) for deed in get_args(Feat)]
                shared = [Award(deed, seat, by[seat]) for deed, by in counts if 0 < by[seat] == max(by.values())]
                shared.sort(key=lambda award: any(it.deed == award.deed for it in firsts))
                firsts.append(shared[0] if shared else Award("coming", seat, level))
        return [*firsts, *(it for it in led if it not in firsts)][: max(at_least, len(firsts))]

    def awards(self, most: int) -> list[Award]:
        """The awards, each for a hero who did the thing most. Nobody gets a second while another could get one.

        A tie gives none, except that among the most treacherous it goes to whoever started it.
        """
        earned = []
        for deed in get_args(Feat):
            ranked = [*self.deeds[deed].most_common(2), (0, 0), (0, 0)]
            if ranked[0][1] > (0 if deed == "treachery" else ranked[1][1]):
                earned.append(Award(deed, *ranked[0]))
        earlier = [sum(other.seat == award.seat for other in earned[:index]) for index, award in enumerate(earned)]
        return [award for _rank, award in sorted(zip(earlier, earned, strict=True), key=lambda it: it[0])][:most]


def _deeds(event: ev.Event, then: Game) -> Iterator[tuple[Feat, Seat, int]]:
    match event:
        case ev.CardPlayed(seat) | ev.PowerUsed(seat) if _is_treachery(event, then):
            yield "treachery", seat, 1
        case ev.CardPlayed(seat) if _is_backing(seat, then):
            yield "backing", seat, 1
        case ev.ItemGiven(seat, cause="gift"):
            yield "giving", seat, 1
        case LastStandEnded(seat, won=True):
            yield "finishing", seat, 1
        case DuelEnded(seat, won=True):
            yield "duelling", seat, 1
        case ev.FleeRolled(seat, escaped=True):
            yield "running", seat, 1
        case ev.HelpJoined(seat):
            yield "helping", seat, 1
        case ev.Died(seat):
            yield "dying", seat, 1
        case ev.LevelsBought(seat, levels):
            yield "shopping", seat, levels
        case ev.FightSettled(seat, won=True):
            yield "slaying", seat, 1
        case RoomLaid():
            yield "exploring", then.world.state.active, 1
        case ev.GoldChanged(seat, old, new, cause) if new > old and cause not in ("respawn", "trade"):
            yield "earning", seat, new - old
        case ev.HealthChanged(seat, old, new) if new < old:
            yield "bleeding", seat, old - new


def _is_backing(seat: Seat, then: Game) -> bool:
    """Whether a card that this hero plays now goes into an ally's fight."""
    battle = then.world.state.battle
    return then.world.rules.cooperative and battle is not None and seat != battle.fighter


def _is_treachery(event: ev.CardPlayed | ev.PowerUsed, then: Game) -> bool:
    """Whether a use curses, stabs or robs another hero, or sides with the monsters in their fight."""
    world, battle = then.world, then.world.state.battle
    if world.rules.cooperative:
        return False
    if isinstance(event.target, OnHero) and event.target.seat != event.seat:
        return isinstance(design := world.card(event.card), Curse) or getattr(design, "trait", None) == "thief"
    outsider = battle is not None and event.seat not in battle.heroes
    return outsider and (isinstance(event.target, OnMonster | None) or event.target == OnSide(heroes=False))
