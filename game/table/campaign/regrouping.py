"""The lobby's model when it gathers a campaign's party (A8)."""

from collections.abc import Mapping
from typing import get_args

from msgspec.structs import replace

from game.bots import LEVELS, USUAL_BOT
from game.rules.core.data import Seat
from game.rules.core.options import HouseRule, Mode, Options
from game.table.campaign.progress import Campaign, PartyHero
from game.table.lobby.line_up import Holder, LineUp
from game.table.lobby.line_up_file import DEFAULTS, PLACES, PORTRAIT_BY_ID, Persona, SetUp

OPEN_SETTINGS = ("difficulty", *get_args(HouseRule))
"""What a party chooses. The story settles the rest."""


class PartyLineUp(LineUp[Holder]):
    def __init__(self, last: SetUp, kept: Mapping[str, tuple[str, ...]]) -> None:
        chosen = {name: getattr(last.options, name) for name in OPEN_SETTINGS}
        super().__init__(replace(last, options=Options(mode="coop", **chosen)))
        self.kept = kept

    @classmethod
    def of(cls, campaign: Campaign, held: Mapping[Seat, Holder]) -> "PartyLineUp[Holder]":
        """A party as it stands. The heroes that nobody holds, or who are away, wait for whoever joins."""
        heroes = [*campaign.party, *(hero for hero in campaign.heroes if hero.away and not hero.bot)]
        row: list[PartyHero | None] = [*heroes, *[None] * PLACES][:PLACES]
        set_up = replace(
            DEFAULTS,
            options=campaign.options(campaign.ways[0].adventure),
            bots_chosen=True,
            people=tuple(_persona(it) if it and not it.bot else None for it in row),
            bots=tuple(_persona(it) if it and it.bot else None for it in row),
            levels=tuple(it.bot if it and it.bot and it.bot in LEVELS else USUAL_BOT for it in row),
        )
        line_up = cls(set_up, {hero.portrait: hero.kept for hero in campaign.heroes})
        line_up._bots_chosen = True  # Even if there are none, or one would take the seat of a hero who waits.
        for seat, holder in held.items():
            if set_up.people[seat]:
                line_up.join(holder, seat)
        return line_up

    @property
    def mode(self) -> Mode:
        return "coop"

    def applies(self, setting: str) -> bool:
        return setting in OPEN_SETTINGS


def _persona(hero: PartyHero) -> Persona:
    return Persona(hero.portrait, hero.colour, None if hero.name == PORTRAIT_BY_ID[hero.portrait].name else hero.name)
