"""Which band, if any, a sitting's present question is put in."""

from game.rules.core.turns import Outfit
from game.rules.fight.help import Bids, Rallying
from game.rules.fight.loot import DivideLoot
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.game import Decision
from game.rules.heroes.charity import Charity
from game.rules.heroes.hands import Receive
from game.rules.quest.coop.knacks import ChoosingKnacks
from game.table.band import huddle
from game.table.band.band import Band
from game.table.band.bidding import Bidding
from game.table.band.dressing import Dressing, receivers
from game.table.band.hand_limit import HandLimit
from game.table.band.huddle import Huddle
from game.table.band.knack_picking import KnackPicking
from game.table.band.loot_sharing import LootSharing, sharers
from game.table.band.meddling import Meddling
from game.table.sitting import Sitting


class Bands:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.latest: Band | None = None
        """The band that was last put, while it is answered or carried out."""

    @property
    def open(self) -> Band | None:
        """The band that takes presses now."""
        return self.latest if self.latest and self.latest.is_open else None

    def next_decision(self) -> Decision | None:
        """The next decision that needs no person. With none, `open` is the band that asks them, if one does."""
        sitting, last = self._sitting, self.latest
        if last and not last.goes_on:
            self.latest = None
        if self.latest is None and huddle.is_called_for(sitting):
            self.latest = Huddle(sitting, last if isinstance(last, Huddle) else None)
        if self.latest is None and isinstance(step := sitting.game.step, DivideLoot) and sharers(sitting, step):
            self.latest = LootSharing(sitting, step)
        if self.latest and (due := self.latest.due()):
            return due
        if self.open and self.open.holds_the_table:
            return None
        decision = sitting.unasked_decision()
        if decision is None and self.latest is None and sitting.people_asked:
            self.latest = self._for_people_asked()
        return decision

    def _for_people_asked(self) -> Band | None:
        sitting = self._sitting
        match sitting.game.step:
            case LastChance() | DiceLie() | Rallying():
                return Meddling(sitting)
            case Bids():
                return Bidding(sitting)
            case _ if not sitting.seating.improvised:
                return None
            case ChoosingKnacks() as step:
                return KnackPicking(sitting, step)
            case Outfit():
                return Dressing(sitting, sorted(sitting.people_asked))
            case Receive() if not sitting.secretive:  # A hidden hand is opened by one at a time.
                return Dressing(sitting, receivers(sitting))
            case Charity(seat=seat):
                return HandLimit(sitting, seat)
        return None

    def note(self, decision: Decision) -> None:
        if self.latest:
            self.latest.note(decision)
