"""The band in which rivals answer a call for help, each with a price that is changed in place (R23)."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from game.rules.core.actions import Accept, Action, Counter, Offer, Pass
from game.rules.core.data import Seat
from game.rules.fight import bargain
from game.rules.fight.help import Bids
from game.rules.game import Decision
from game.table.band.band import BUTTON, Band, BandTile, Panel, PanelButton, Reply
from game.table.band.offerings import HELP
from game.table.questions.answers import Tone
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from game.text.language import _, ngettext, number, ordinal, pgettext
from game.text.play.decisions import offer_text
from game.text.play.stakes import gives_the_game_away, helper_text, helpers_risk, winners_text

LOOT, GOLD = "loot", "gold"
GOLD_STEP = 100
_FEW = 3


class Bidding(Band):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        step = sitting.game.step
        assert isinstance(step, Bids)
        self._offer = step.offer
        self._seats = [*sorted(sitting.people_asked), *(bid.seat for bid in step.bids)]
        self._bidders = len(sitting.people_asked)
        self._look()
        self._prices = dict.fromkeys(self._seats, step.offer)
        world = self._now.view.world
        treasure = 0 if world.battle.boss else self._now.sums.treasure
        self._shares = _shares(treasure, step.offer.picks)
        self._purse = bargain.unpromised_gold(world, world.battle) * world.rules.has_gold
        self._panels: tuple[object, tuple[Panel, ...]] = None, ()

    def _look(self) -> None:
        self._now = SeatSnapshot(self.sitting.game, self.sitting.players, self._seats[0], False, ())
        self._seen_at = self.sitting.decisions

    @property
    def words(self) -> str:
        names = self._now.names
        words = (
            _("{hero} offers {offer} for help") if self._offer != Offer() else _("{hero} asks for help, for nothing")
        )
        return words.format(hero=names.hero(self._now.view.active), offer=offer_text(self._offer, names, brief=True))

    @property
    def crowd(self) -> int:
        return self._bidders

    def reword(self) -> None:
        self._panels = None, ()

    @property
    def panels(self) -> tuple[Panel, ...]:
        if self._panels[0] != (state := (self.awaited, dict(self._prices), self.sitting.decisions)):
            if self._seen_at != self.sitting.decisions:  # A change of gear changes a helper's odds.
                self._look()
            self._panels = state, tuple(map(self._panel, self._seats))
        return self._panels[1]

    def _panel(self, seat: Seat) -> Panel:
        if seat in self.awaited:
            tiles = self._tiles(seat, self._prices[seat])
            if self.crowd > _FEW and self._prices[seat] == self._offer:  # The band's line tells it once for all.
                tiles = tuple(it if it.key == HELP else replace(it, tag="") for it in tiles)
            start = BUTTON if gives_the_game_away(seat, self._now.view.prize(seat)) else HELP
            return Panel(seat, tiles, PanelButton(pgettext("button", "Pass")), start=start, more=_("Items and cards"))
        step = self.sitting.game.step
        bid = next((it.offer for it in (step.bids if isinstance(step, Bids) else ()) if it.seat == seat), None)
        if bid is None:
            return Panel(seat, status=pgettext("status of a hero", "Passed"))
        if bid == self._offer:
            return Panel(seat, status=pgettext("status of a hero", "Will help"))
        price = (replace(it, varies=False) for it in self._tiles(seat, bid) if it.key != HELP and it.tag)
        return Panel(seat, tuple(price), status=pgettext("status of a hero", "Haggles"))

    def _tiles(self, seat: Seat, price: Offer) -> tuple[BandTile, ...]:
        paid = _("You get {offer}.").format(offer=offer_text(price, self._now.names))
        tiles = [self._help(seat, price, paid)]
        if len(self._shares) > 1:
            picks = price.picks
            tag = (
                ordinal(picks[0])
                if len(picks) == 1
                else ngettext("{n} card", "{n} cards", len(picks)).format(n=len(picks))
                if picks
                else ""
            )
            tiles.append(BandTile(LOOT, _("Choice of loot"), None, "icons/chest", tag, about=paid, varies=True))
        if self._purse:
            tiles.append(
                BandTile(
                    GOLD, _("Gold"), None, "icons/coin", number(price.gold) * bool(price.gold), about=paid, varies=True
                )
            )
        return tuple(tiles)

    def _help(self, seat: Seat, price: Offer, paid: str) -> BandTile:
        """The tile that bids. If the fight is for the game, its tag shows who would win that, and its note the odds."""
        now, prize = self._now, self._now.view.prize(seat)
        sums = now.with_helper(seat).sums
        standing = now.standing(sums)
        gains = (
            [winners_text(prize.winners, now.names), standing.brief] if prize.winners else [helper_text(seat, prize)]
        )
        about = "\n".join(filter(None, (paid, *gains, *helpers_risk(seat, now.names))))
        name = pgettext("button", "Help") if price == self._offer else _("Name this price")
        tone: Tone = "good" if standing.good and not gives_the_game_away(seat, prize) else "bad"
        tile = BandTile(HELP, name, None, None, standing.brief, tone, about, action=self._bid(price))
        if prize.winners and sums.odds:
            winner = seat if seat in prize.winners else prize.winners[0]
            return replace(tile, tag=_("Wins the game!"), about_hero=winner)
        return tile

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        if key == BUTTON:
            return Reply([Decision(seat, Pass())])
        if key == HELP:
            return Reply([Decision(seat, self._bid(self._prices[seat]))])
        self.vary(seat, key, -1)
        return Reply()

    def _bid(self, price: Offer) -> Action:
        return Accept(price) if price == self._offer else Counter(price)

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:
        """Up asks for more. Past the most comes the least."""
        price = self._prices[seat]
        if key == LOOT:
            place = self._shares.index(price.picks) if price.picks in self._shares else 0
            self._prices[seat] = replace(price, picks=self._shares[(place - by) % len(self._shares)])
        elif key == GOLD:
            sums = sorted({*range(0, self._purse, GOLD_STEP), self._purse, price.gold})
            self._prices[seat] = replace(price, gold=sums[(sums.index(price.gold) - by) % len(sums)])

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        if isinstance(action, Accept | Counter):
            self._prices[seat] = action.offer
            return HELP
        return BUTTON if action == Pass() else None


def _shares(treasure: int, offered: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The shares of the loot that can be asked for in place, from the meanest up."""
    picks = tuple(range(1, treasure + 1))
    shares = {(), offered, picks[1:2], picks[:1], picks[1::2], picks[::2], picks}
    return sorted(shares, key=lambda share: (len(share), -sum(share)))
