"""How to win and lose, in six points for each game."""

from game.text.language import _
from game.text.teaching.lessons import Lesson

QUEST = (
    Lesson(
        "crown",
        _("Win"),
        _("Reach level 10, and beat the level 20 Boss in the Entrance. Each rival may throw in one card."),
    ),
    Lesson(
        "boot",
        _("Explore"),
        _("You have 3 moves. A new room takes 2, and holds a monster of your rank. Search empty ones."),
    ),
    Lesson(
        "sword", _("Fight"), _("Your level, gear and a die must beat the monster and its die. A kill gives a level.")
    ),
    Lesson(
        "help",
        _("Bargain"),
        _("A hero here or next door can help, for a price, or hinder. Curses and boosts work from anywhere."),
    ),
    Lesson("coin", _("Spend"), _("1,000 gold, in coins or items, buys a level. Level 10 comes only from a kill.")),
    Lesson(
        "heart",
        _("Lose"),
        _("A rival beats the Boss first, or all are dead at once. Dying costs your hand, items and gold."),
    ),
)
COOP = (
    Lesson(
        "boot",
        _("Explore"),
        _("You have 3 moves. A new room takes 2, and holds a monster. A kill or 1,000 gold gives a level."),
    ),
    Lesson(
        "sword",
        _("Fight"),
        _("Your level, gear and die against its level and a die a rank. Look like winning, and a threat strikes."),
    ),
    Lesson(
        "help", _("Help"), _("Join a fight here or next door, once a round. Give allies any card, and use your knack.")
    ),
    Lesson(
        "hunter",
        _("Prepare"),
        _("The Boss rolls fewer dice for each hunter that you kill, and if you meet its weakness."),
    ),
    Lesson(
        "crown",
        _("Win together"),
        _("Call the Boss in the Entrance at level 10. The others duel its guards, and all throw in one card."),
    ),
    Lesson(
        "doom",
        _("Lose together"),
        _("Doom rises by 1 a round and a death, and by 3 if the Boss wins. If it fills, all lose."),
    ),
)
_OBJECTIVES = Lesson(
    "map", _("Prepare"), _("Do what the top line says, at the pins. Each Crown that this breaks costs the Boss dice.")
)
ADVENTURE = tuple(_OBJECTIVES if lesson.icon == "hunter" else lesson for lesson in COOP)
CLASSIC = (
    Lesson("crown", _("Win"), _("Be the first to reach level 10. The last level must come from a kill.")),
    Lesson("door", _("Kick the door"), _("Turn a Door card. Fight a monster, suffer a curse, and keep anything else.")),
    Lesson("sword", _("Fight"), _("No dice: your level and gear must beat the monster. A kill gives a level.")),
    Lesson("help", _("Bargain"), _("One hero may help, for a price. Anyone can play cards to spoil your fight.")),
    Lesson("chest", _("No monster?"), _("Fight one from your hand, or loot the room for another Door card.")),
    Lesson(
        "grave",
        _("Lose"),
        _("You lose if a rival gets there first. Dying costs your hand and items, but not your level."),
    ),
)
GRID = (
    Lesson("exit", _("Win"), _("Reach level 10, land on the exit by an exact roll, and beat the level 20 Boss there.")),
    Lesson("die", _("Move"), _("Roll 1 to 4, walk that many squares, and turn up the card that you land on.")),
    CLASSIC[2],
    Lesson(
        "help", _("Reach"), _("You can help, hinder, curse and trade only with heroes in the same room or corridor.")
    ),
    Lesson("skull", _("Monsters"), _("Those left alive wander after each round, and stop anyone who walks into them.")),
    CLASSIC[5],
)
_REACH_WITH_GRIMOIRE = Lesson(
    "help",
    _("Reach"),
    _("Only heroes in the same room or corridor. But anyone may curse or rob the Grimoire's holder."),
)


def with_packs(points: tuple[Lesson, ...], packs: tuple[str, ...]) -> tuple[Lesson, ...]:
    return tuple(_REACH_WITH_GRIMOIRE if point is GRID[3] and "grimoire" in packs else point for point in points)
