"""Counting an adventure's result, and the item that each hero keeps after a win (A6)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from game.content import shipped
from game.rules.cardplay.cards import Gear
from game.rules.cardplay.decks import TREASURE
from game.rules.core.data import Seat
from game.rules.game import Game
from game.table.campaign.progress import Campaign, JobResult, PartyHero
from game.table.campaign.story import story
from game.table.players import Player

MOST_OFFERED = 6
_LOST_PROPERTY = 2
"""How many items a hero is offered who has none that can be kept."""


@cache
def keepable() -> dict[str, Gear]:
    """The items that can be kept, the best first."""
    gear = (it for it in shipped.box(mode="coop").cards.values() if isinstance(it, Gear) and it.deck == TREASURE)
    ranked = sorted(gear, key=lambda it: (it.only is not None, -it.bonus, -it.value, it.id))
    return {it.id: it for it in ranked if it.bonus <= story().most_bonus}


def counted(campaign: Campaign, game: Game, players: Sequence[Player]) -> Campaign:
    """The campaign after its running adventure, which is over."""
    assert game.options.adventure is not None
    attempt = JobResult(game.options.adventure, bool(game.winners))
    campaign = replace(campaign.with_players(players), attempts=(*campaign.attempts, attempt))
    return _with_offers(campaign, game) if attempt.won and not campaign.complete else campaign


def _with_offers(campaign: Campaign, game: Game) -> Campaign:
    """Offer each hero what they ended with. Each copy in the box is offered once, so no two picks can clash."""
    stock = Counter({name: it.copies for name, it in keepable().items()})
    stock -= Counter(name for hero in campaign.heroes for name in hero.kept)

    def take(names: Iterable[str], most: int) -> tuple[str, ...]:
        taken = tuple(name for name in names if stock[name])[:most]
        stock.subtract(taken)
        return taken

    offers = []
    for hero, played in zip(campaign.party, game.world.heroes, strict=True):
        owned = Counter(game.world.card(card).id for card in (*played.carried, *played.hand)) - Counter(hero.kept)
        offers.append(take((name for name in keepable() if name in owned), MOST_OFFERED))
    spare = [name for name, it in keepable().items() if it.bonus > 0 and it.only is None]
    Random(campaign.next_seed).shuffle(spare)
    for seat, offered in enumerate(offers):
        offered = offered or take(spare, _LOST_PROPERTY)
        pick = offered[0] if offered and campaign.party[seat].bot else None
        campaign = _changed(campaign, seat, offered=offered, pick=pick)
    return campaign


def picked(campaign: Campaign, seat: Seat, item: str | None) -> Campaign:
    """The campaign with a hero's choice made or, with None, taken back."""
    if item is not None and item not in campaign.party[seat].offered:
        raise ValueError(f"{item!r} is not on offer to seat {seat}")
    return _changed(campaign, seat, pick=item)


def undecided(campaign: Campaign) -> list[Seat]:
    return [seat for seat, hero in enumerate(campaign.party) if hero.offered and hero.pick is None]


def packed(campaign: Campaign) -> Campaign:
    """The campaign once all have chosen, with each pick among its hero's kept items."""

    def pack(hero: PartyHero) -> PartyHero:
        return replace(hero, kept=(*hero.kept, *filter(None, [hero.pick])), offered=(), pick=None)

    return replace(campaign, heroes=tuple(map(pack, campaign.heroes)))


def _changed(campaign: Campaign, seat: Seat, **changes: object) -> Campaign:
    hero = campaign.party[seat]
    return replace(campaign, heroes=tuple(replace(it, **changes) if it is hero else it for it in campaign.heroes))
