"""Every message that comes from data, with a comment that helps a translator to write it anew."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.content import manual, shipped
from game.content.adventures import library
from game.content.cards.card_files import CARD_SETS, card_set
from game.content.files import data_root
from game.content.packs.pack_files import Pack
from game.rules.cardplay.cards import BossCard, Card, Knack, MonsterCard, Role, Room
from game.rules.core.options import Options
from game.rules.grid.plan import Plan
from game.rules.quest.adventure.design import Adventure
from game.rules.quest.ruleset import Quest
from game.table.campaign.story import story
from game.table.players import PORTRAITS
from game.text.cards.faces import badge_text, kind_text, power_text, room_text, rules_text
from game.text.printed import Printed, field_of, own_tag, saying_of, tale_of
from game.text.teaching.rule_sets import INTRODUCTIONS, manual_pages

_OCCASIONS = {
    "entrance": "as it enters",
    "last_crown": "as its last Crown breaks",
    "crown": "as one of its Crowns breaks",
    "gloat": "as it wins",
    "fall": "as it falls",
}
_JOB_FIELDS = {
    "pitch": "One line on the map that offers the job",
    "won": "Told to the whole party after it won",
    "won_at_last": "Told to the whole party after a loss and then a win in",
    "lost": "Told to the whole party while it may try again, after it lost",
    "left": "Told to the whole party once it has moved on from losing",
}


class DataMessage(NamedTuple):
    printed: Printed
    comment: str

    @property
    def context(self) -> str:
        return self.printed.context

    @property
    def words(self) -> str:
        return self.printed.words


def shipped_messages() -> dict[str, list[DataMessage]]:
    """The messages of our own data, by catalogue. English must be the present language, for the comments."""
    designs = [
        *(it for card in _our_cards() for it in _of_a_card(card, f"assets/art/cards/{card.id}.svg")),
        *(it for name, held in shipped.room_maps().items() for it in _of_a_room(held.room, f"maps/rooms/{name}.tmx")),
        *(it for board in shipped.board_maps().values() for it in board_messages(board.plan)),
        *_of_the_heroes(),
    ]
    stories = [it for name in library.shipped_maps() for it in adventure_messages(name)]
    return {
        "cards": _once(designs),
        "stories": _once([*stories, *_of_the_campaign()]),
        "manual": _once(_of_the_manual()),
    }


def pack_messages(pack: Pack) -> list[DataMessage]:
    """The messages of a user's pack and its adventures. Raises `BadFile`."""
    found = [_message(Printed("pack", "", "title", pack.title), "The pack's title.")]
    for card in (*(card for cards in pack.cards.values() for card in cards.values()), *pack.bosses.values()):
        found += _of_a_card(card, _within(pack, pack.art.get(card.id)))
    found += (it for room in pack.designs() if isinstance(room, Room) for it in _of_a_room(room, ""))
    ours = [*_our_cards(), *(it.room for it in shipped.room_maps().values())]
    tags = {tag for it in pack.designs() for tag in it.tags} - {tag for it in ours for tag in it.tags}
    found += (_noun(own_tag(tag), "tag", "A kind of monster, room or gear.") for tag in sorted(tags))
    found += (it for path in library.maps_in(pack.path.absolute()) for it in adventure_messages(str(path)))
    return _once(found)


def adventure_messages(key: str) -> list[DataMessage]:
    """The messages of a located adventure. Raises `BadFile`."""
    return _once(_of_an_adventure(library.read(key).for_party(Quest.players[-1])))


def board_messages(plan: Plan) -> list[DataMessage]:
    found = [_noun(field_of(plan, "name"), "board", "One of Grid's printed boards.")]
    for zone in plan.zones:
        about = f"{'A room' if zone.is_room else 'A corridor'} of the board {plan.name}."
        found.append(_noun(field_of(zone, "name"), "room", about))
    return _once(found)


def _our_cards() -> list[Card]:
    return [card for name in CARD_SETS for card in card_set(name).values()]


def _message(printed: Printed, comment: str) -> DataMessage:
    return DataMessage(printed, " ".join(comment.split()))


def _noun(printed: Printed, kind: str, about: str) -> DataMessage:
    return _message(printed, f"Noun ({kind}). {about}")


def _once(messages: Iterable[DataMessage]) -> list[DataMessage]:
    """The messages that have words, each as it first comes."""
    found: dict[tuple[str, str], DataMessage] = {}
    for it in messages:
        found.setdefault((it.context, it.words), it)
    return [it for it in found.values() if it.words]


def _within(pack: Pack, file: Path | None) -> str:
    root = pack.path if file and file.is_relative_to(pack.path) else data_root()
    return file.relative_to(root).as_posix() if file else ""


def _drawn(path: str) -> str:
    return f"Drawing: {path}" if path else ""


def _of_a_card(card: Card, drawing: str) -> Iterator[DataMessage]:
    is_monster = isinstance(card, MonsterCard)
    badge = f"level {card.level}" if isinstance(card, MonsterCard) else badge_text(card)
    kind = "Monster" if type(card) is MonsterCard else kind_text(card)
    facts = ", ".join(filter(None, [kind, badge, *card.tags]))
    about = f"{facts}. {rules_text(card)} {_drawn(drawing)}"
    noun = "monster" if is_monster else f"card: a {card.kind}" if isinstance(card, Role) else "card"
    yield _noun(field_of(card, "name"), noun, f"About 18 letters fit. {about}")
    yield _message(field_of(card, "joke"), f"The joke on {card.name}. {about}")
    for power in card.powers if isinstance(card, Role | Knack) else ():
        yield _noun(field_of(power, "name"), "card", f"A power of {card.name}, on a button. {power_text(power)}")
    if isinstance(card, BossCard):
        for occasion, when in _OCCASIONS.items():
            if getattr(card.lines, occasion):
                yield _message(saying_of(card, occasion), f"What {card.name} says {when}. {_drawn(drawing)}")


def _of_a_room(room: Room, drawing: str) -> Iterator[DataMessage]:
    about = f"{room_text(room)} {_drawn(drawing)}"
    yield _noun(field_of(room, "name"), "room", about)
    yield _message(field_of(room, "joke"), f"The joke of the room {room.name}. {about}")


def _of_the_heroes() -> Iterator[DataMessage]:
    for it in PORTRAITS:
        about = f"Keep the name, and add only its forms. {_drawn(f'assets/art/heroes/{it.id}.svg')}"
        yield _noun(Printed("hero", it.id, "name", it.name), "hero", about)


def _picture(name: str) -> str:
    path = f"assets/art/{name}.svg"
    return _drawn(path) if (data_root() / path).is_file() else ""


def _of_an_adventure(adventure: Adventure) -> Iterator[DataMessage]:
    title = adventure.title
    yield _message(Printed("adventure", adventure.id, "title", title), "An adventure's title.")
    tales = {"opens": adventure.opening, "ends in a win": adventure.won, "ends in a loss": adventure.lost}
    for part, tale in tales.items():
        yield _message(tale_of(tale), f"How {title} {part}. {_picture(tale.picture)}")
    for prop in adventure.props:
        drawing = _picture(f"props/{prop.drawing or prop.kind}")
        yield _noun(field_of(prop, "name"), "prop", f"Of the kind '{prop.kind}', in {title}. {drawing}")
    for objective in adventure.objectives:
        order = f"What the party is told to do in {title}: one short line, with no full stop."
        yield _message(field_of(objective, "line"), order)
        cause = f"the party has done this: {objective.line}" if objective.line else "the dungeon acts by itself"
        yield _message(field_of(objective, "news"), f"News in {title}, when {cause}.")


def _of_the_campaign() -> Iterator[DataMessage]:
    told = story()
    yield _message(Printed("campaign", "", "title", told.title), "The campaign's title.")
    for number, chapter in enumerate(told.chapter, 1):
        yield _message(Printed("campaign", "chapter", "lead", chapter.lead), f"Opens chapter {number}, to the party.")
        for job in chapter.job:
            title = library.read(job.adventure).title
            for field, when in _JOB_FIELDS.items():
                yield _message(Printed("campaign", job.adventure, field, getattr(job, field)), f"{when} {title}.")
    for ending in told.ending:
        about = f"an ending, for {ending.jobs_won} or more jobs won. {_picture(ending.picture)}"
        for field in ("title", "text"):
            yield _message(Printed("campaign", "ending", field, getattr(ending, field)), f"The {field} of {about}")


def _of_the_manual() -> Iterator[DataMessage]:
    games = [*(Options(rules=rules) for rules in INTRODUCTIONS), Options(adventure=next(iter(story().jobs)))]
    for page in dict.fromkeys(page for options in games for page in manual_pages(options)):
        for chapter in manual.chapters([page]):
            yield _message(Printed("manual", "", "heading", chapter.title), f"docs/{page}. It is also a button.")
            for paragraph in chapter.paragraphs:
                yield _message(Printed("manual", "", "paragraph", paragraph), f"docs/{page}: {chapter.title}")
