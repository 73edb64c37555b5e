"""The window in which rivals may interfere with a fight (R25): when it is open, its clock, and who has stopped it."""

from collections.abc import Sequence

from game.rules.core.data import Seat
from game.rules.fight import tally
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.game import Game
from game.table.deciders.auto_answers import dice_to_change


def is_open(game: Game, secretive: bool) -> bool:
    """Whether rivals may interfere now. Among allies there is no such ceremony (Q33).

    With hidden hands, the chance to change a die gets the same window, as everyone has to be asked.
    """
    window = isinstance(game.step, LastChance) or (isinstance(game.step, DiceLie) and secretive)
    return window and not game.world.rules.cooperative


def is_timed(game: Game, secretive: bool, people_asked: Sequence[Seat]) -> bool:
    """Whether the present question has a clock. None has when much is at stake, unless the fighter has given up."""
    world, step = game.world, game.step
    if not is_open(game, secretive):
        return False
    if is_decisive(world, world.battle):
        return not isinstance(step, DiceLie) and tally.of_battle(world, world.battle).odds == 0
    if isinstance(step, DiceLie) and world.battle.fighter in people_asked:  # The reply to a near miss is not timed.
        sums = tally.of_battle(world, world.battle)
        return sums.odds == 1 or dice_to_change(sums) != 1
    return True


class Clock:
    """The time that people have for a timed question."""

    def __init__(self, seconds: float | None, settling_in: bool) -> None:
        """Start the clock. While `settling_in`, as after a load, it waits until a person has pressed something."""
        self._allowed = seconds
        self._gone = 0.0
        self._settling_in = settling_in
        self._device_is_shared = False
        self._claimed_by: Seat | None = None

    @property
    def left(self) -> float | None:
        """The seconds that remain, or None while it does not run."""
        waits = self._claimed_by is not None or self._device_is_shared or self._settling_in
        return None if self._allowed is None or waits else max(0.0, self._allowed - self._gone)

    @property
    def claimed_by(self) -> Seat | None:
        """The person who stopped it to interfere."""
        return self._claimed_by

    def claim(self, seat: Seat) -> None:
        self._claimed_by = seat

    def release(self, seat: Seat) -> None:
        if seat == self._claimed_by:
            self._claimed_by = None

    def note_shared_device(self, shared: bool) -> None:
        """Note whether one device plays several heroes. The clock then waits, as the device must be handed over."""
        self._device_is_shared = shared

    def note_press(self) -> None:
        self._settling_in = False

    def tick(self, seconds: float) -> None:
        self._gone += seconds

    def rewind(self) -> None:
        """Give the whole time again, as to whoever has been reading."""
        self._gone = 0

    def reset(self) -> None:
        """Start afresh, for a new question."""
        self._claimed_by, self._gone = None, 0
