"""The packs that there are to choose among."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.content.cards.card_files import BUILT_IN_PACKS
from game.content.files import BadFile, printable
from game.content.packs.pack_box import installed
from game.content.packs.pack_files import Pack, read_pack, title_of
from game.rules.catalogue import RULE_SETS


class PackOffer(NamedTuple):
    key: str
    """What `Options.packs` holds for it."""
    title: str
    suits: tuple[str, ...] = ()
    pack: Pack | None = None
    """The pack itself, if it is a user's and could be read."""
    trouble: str = ""


def offers(folder: Path, only: Iterable[str] | None = None) -> list[PackOffer]:
    """The packs on offer: ours, then the user's. With `only`, no other of theirs is read."""
    ours = [
        PackOffer(name, name, tuple(rules for rules, it in RULE_SETS.items() if name in it.packs))
        for name in BUILT_IN_PACKS
    ]
    return ours + [_offer(path) for path in installed(folder) if only is None or str(path) in only]


def _offer(path: Path) -> PackOffer:
    try:
        pack = read_pack(path)
    except BadFile as error:
        return PackOffer(
            str(path), title_of(path), trouble=str(error).replace(printable(str(path)), printable(path.name))
        )
    return PackOffer(str(path), pack.title, tuple(rules for rules in RULE_SETS if not pack.misfit(rules)), pack)
