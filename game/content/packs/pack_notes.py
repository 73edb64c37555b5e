"""What a pack may do but its maker hardly meant. Only `check` asks, so a game never waits for it."""

from collections import Counter
from collections.abc import Iterator

from game.content import shipped
from game.content.cards.card_files import CARD_SETS, card_set
from game.content.cards.design_limits import parts
from game.content.files import did_you_mean, quoted
from game.content.packs.pack_files import Pack
from game.rules.cardplay.cards import Curse, Design, Enhancer, Gear, MonsterCard, Room, RoomCard
from game.rules.cardplay.modifiers import Condition, Stat
from game.rules.effects.on_heroes import Gold, Levels

_TAGGED: dict[str, tuple[type[Design], ...]] = {
    "monster": (MonsterCard, Enhancer),
    "room": (Room, RoomCard),
    "gear": (Gear,),
}
_MOST = 40


def slips(pack: Pack) -> list[str]:
    own = pack.designs()
    our_rooms = [it.room for it in shipped.room_maps().values()]
    everything = [*own, *our_rooms, *(card for name in CARD_SETS for card in card_set(name).values())]
    tags = {
        field: sorted({tag for design in everything if isinstance(design, kinds) for tag in design.tags})
        for field, kinds in _TAGGED.items()
    }
    names = Counter(design.name for design in (*own, *our_rooms) if isinstance(design, Room))
    notes: dict[str, None] = {}
    for design in own:
        found = [*_kindnesses(design), *_unknown_tags(design, tags)]
        if isinstance(design, Room) and names[design.name] > 1:
            found.append("another room has this name; change the 'name' property in its map")
        notes |= dict.fromkeys(f"{quoted(design.name)}: {words}" for words in found)
        if len(notes) >= _MOST:
            break
    return list(notes)


def _kindnesses(design: Design) -> Iterator[str]:
    harm = design.bad_stuff if isinstance(design, MonsterCard) else design.effects if isinstance(design, Curse) else ()
    for effect in harm:
        if isinstance(effect, Levels | Gold) and effect.amount > 0:
            what = "levels" if isinstance(effect, Levels) else "gold"
            yield f"its victim gains {what}; for a loss, write amount = -{effect.amount}"
    if isinstance(design, MonsterCard) and any(it.stat is Stat.STRENGTH and it.amount > 0 for it in design.modifiers):
        yield "'strength' helps the heroes; the monster's own is 'monster_strength'"


def _unknown_tags(design: Design, tags: dict[str, list[str]]) -> Iterator[str]:
    for condition in (part for part, _trail in parts(design) if isinstance(part, Condition)):
        for field, known in tags.items():
            if (tag := getattr(condition, field)) and tag not in known:
                advice = did_you_mean(tag, known[:200]) or f"; there are {', '.join(known[:20])}"
                yield f"no {field} in the box or this pack has the tag {quoted(tag)}{advice}"
