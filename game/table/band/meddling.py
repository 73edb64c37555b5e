"""The band in which a card is played the moment it is chosen: a rival's last chance, or a change to the dice."""

from collections.abc import Hashable, Sequence

from game.rules.core.actions import Action, Join, Pass, Target
from game.rules.core.data import Seat
from game.rules.fight.help import Rallying
from game.rules.fight.stand import DiceLie
from game.rules.game import Decision
from game.table.band.band import BUTTON, HIDDEN, Band, BandTile, Panel, PanelButton, Reply
from game.table.band.offerings import HELP, Offering, Pledge, key_of, offerings
from game.table.deciders.auto_answers import has_thrown
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, pgettext
from game.text.play.decisions import question_text


class Meddling(Band):
    """The tour's allies use it too, since a script plays one card at a time."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        game = sitting.game
        self._seen = {
            seat: SeatSnapshot(game, sitting.players, seat, True, (seat,) * (not sitting.secretive))
            for seat in sorted(sitting.people_asked)
        }
        self._spent = [seat for seat in sitting.people if has_thrown(game, seat)]
        self._offerings = {seat: self._useful(now) for seat, now in self._seen.items()}
        self._aimed: dict[tuple[Seat, Hashable], Pledge] = {}
        self._panels: tuple[object, tuple[Panel, ...]] = None, ()

    @staticmethod
    def _useful(now: SeatSnapshot) -> dict[Hashable, Offering]:
        hero = now.view.heroes[now.seat]
        found = offerings(now, hero.hand + hero.carried + hero.roles) if _has_cards(now) else {}
        found = {key: _paid_afterwards(it) for key, it in found.items()}
        useful = {key: it for key, it in found.items() if it.is_useful}
        return useful or {key: it for key, it in found.items() if it.ways}  # It may take two together.

    @property
    def words(self) -> str:
        now = next(iter(self._seen.values()))
        if self.sitting.secretive and isinstance(now.view.step, DiceLie):  # It is asked whatever the hand holds.
            return _("Got a card that changes a die?")
        return question_text(now.seat, now.names)

    def reword(self) -> None:
        self._offerings = {seat: self._useful(now) for seat, now in self._seen.items()}
        self._panels = None, ()

    @property
    def panels(self) -> tuple[Panel, ...]:
        if self._panels[0] != (state := (self.awaited, dict(self._aimed), set(self.touched))):
            self._panels = state, tuple(map(self._panel, sorted({*self._seen, *self._spent})))
        return self._panels[1]

    def _panel(self, seat: Seat) -> Panel:
        if seat in self._spent and seat not in self.awaited:
            # Translators: under a rival who has played the one card that each may play against the Boss's fighter.
            return Panel(seat, status=pgettext("status of a hero", "Played"))
        if seat not in self.awaited:
            return Panel(seat, status=pgettext("status of a hero", "Passed"))
        now = self._seen[seat]
        tiles = [it.tile(self._way(seat, key)) for key, it in self._offerings[seat].items()]
        if isinstance(now.view.step, Rallying):
            odds = now.standing(now.with_helper(seat).sums).brief
            tiles = [BandTile(HELP, pgettext("button", "Help"), tag=odds, tone="good", action=Join())]
        elif not now.hand_is_open:
            tiles = [
                BandTile(
                    HIDDEN, _("Your cards") if now.with_the_heroes else pgettext("button", "Butt in"), icon="icons/lock"
                )
            ]
        no = PanelButton(_("Let it stand") if isinstance(now.view.step, DiceLie) else pgettext("button", "Pass"))
        reads_first = bool(self._offerings[seat]) and seat not in self.touched
        seldom_held = isinstance(now.view.step, DiceLie) and not now.hand_is_open
        start = tiles[0].key if tiles and not seldom_held else BUTTON
        return Panel(seat, tuple(tiles), no, start=start, reads_first=reads_first, more=_("All cards"))

    def _way(self, seat: Seat, key: Hashable) -> Pledge:
        return self._aimed.get((seat, key)) or self._offerings[seat][key].ways[0]

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        """A rival's first press on a card only stops the clock, since it may have been meant to hurry the show."""
        if key == BUTTON:
            return Reply([Decision(it, Pass()) for it in self.awaited if it in own])
        if key == HELP:
            return Reply([Decision(seat, Join())])
        if key == HIDDEN:
            self.show_more(seat)
        elif seat in self.touched:
            return Reply(self._way(seat, key).decisions)
        self.touch(seat)
        return Reply()

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:
        if offering := self._offerings[seat].get(key):
            ways = offering.ways
            self._aimed[seat, key] = ways[(ways.index(self._way(seat, key)) + by) % len(ways)]

    def aim(self, seat: Seat, key: Hashable, target: Target) -> None:
        ways = self._offerings[seat][key].ways if key in self._offerings[seat] else ()
        if way := next((it for it in ways if getattr(it.action, "target", None) == target), None):
            self._aimed[seat, key] = way

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        if isinstance(action, Pass | Join):
            return key_of(action) or BUTTON
        offering = self._offerings[seat].get(key_of(action))
        if offering is None or not (way := next((it for it in offering.ways if it.action == action), None)):
            return None
        self._aimed[seat, offering.key] = way
        self.touch(seat)
        return offering.key


def _paid_afterwards(offering: Offering) -> Offering:
    """An offering that leaves any choice of payment to the rules' own question, which shows the cards whole."""
    if len({way.payment for way in offering.ways}) < 2:
        return offering
    return offering._replace(ways=tuple(dict.fromkeys(way._replace(payment=None) for way in offering.ways)))


def _has_cards(now: SeatSnapshot) -> bool:
    """Whether a seat's cards are shown. None is played until help is settled."""
    return now.hand_is_open and not isinstance(now.view.step, Rallying)
