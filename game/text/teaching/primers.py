"""How to win and lose, in a few points for each game."""

from game.text.language import N_, NP_
from game.text.teaching.lessons import Lesson

# Translators: a point of "How to play", of about 110 letters at most, or its heading.
QUEST = (
    Lesson(
        "crown",
        NP_("heading", "Win"),
        N_("Reach level 10, and beat the level 20 Boss in the Entrance. Each rival may throw in one card."),
    ),
    Lesson(
        "boot",
        NP_("heading", "Explore"),
        N_("You have 3 moves. A new room takes 2, and holds a monster. Search empty ones."),
    ),
    Lesson(
        "sword",
        NP_("heading", "Fight"),
        N_("Your level, gear and a die must beat the monster and its die. A kill gives a level."),
    ),
    Lesson(
        "help",
        NP_("heading", "Bargain"),
        N_("A hero here or next door can help, for a price, or hinder. Curses and boosts work from anywhere."),
    ),
    Lesson(
        "coin",
        NP_("heading", "Spend"),
        N_("1,000 gold, in coins or items, buys a level. Level 10 comes only from a kill."),
    ),
    Lesson(
        "heart",
        NP_("heading", "Lose"),
        N_("A rival beats the Boss first, or all are dead at once. Dying costs your hand, items and gold."),
    ),
)
# Translators: a point of "How to play", of about 110 letters at most, or its heading.
COOP = (
    Lesson(
        "crown",
        NP_("heading", "Win together"),
        N_("Get one hero to level 10, to fight the Boss in the Entrance. The others will each duel a guard."),
    ),
    Lesson(
        "sword",
        NP_("heading", "Explore"),
        N_("Walk into new rooms and beat their monsters. Each win gives a level and loot."),
    ),
    Lesson(
        "help",
        NP_("heading", "Help"),
        N_("Stay close: you can join a friend's fight from next door, and share your cards."),
    ),
    Lesson(
        "doom",
        NP_("heading", "Lose together"),
        N_("The Doom track at the top fills a little each round. If it is full, you all lose."),
    ),
)
_OBJECTIVES = Lesson(
    "map",
    NP_("heading", "Prepare"),
    N_("The top line gives you a job, and pins show where. Jobs make the Boss weaker."),
)
ADVENTURE = (*COOP[:2], _OBJECTIVES, *COOP[2:])
# Translators: a point of "How to play", of about 110 letters at most, or its heading.
CLASSIC = (
    Lesson("crown", NP_("heading", "Win"), N_("Be the first to reach level 10. The last level must come from a kill.")),
    Lesson(
        "door",
        NP_("heading", "Kick the door"),
        N_("Turn a Door card. Fight a monster, suffer a curse, and keep anything else."),
    ),
    Lesson(
        "sword",
        NP_("heading", "Fight"),
        N_("No dice: your level and gear must beat the monster. A kill gives a level."),
    ),
    Lesson(
        "help",
        NP_("heading", "Bargain"),
        N_("One hero may help, for a price. Anyone can play cards to spoil your fight."),
    ),
    Lesson(
        "chest", NP_("heading", "No monster?"), N_("Fight one from your hand, or loot the room for another Door card.")
    ),
    Lesson(
        "grave",
        NP_("heading", "Lose"),
        N_("You lose if a rival gets there first. Dying costs your hand and items, but not your level."),
    ),
)
# Translators: a point of "How to play", of about 110 letters at most, or its heading.
GRID = (
    Lesson(
        "exit",
        NP_("heading", "Win"),
        N_("Reach level 10, land on the exit by an exact roll, and beat the level 20 Boss there."),
    ),
    Lesson(
        "die", NP_("heading", "Move"), N_("Roll 1 to 4, walk that many squares, and turn up the card that you land on.")
    ),
    CLASSIC[2],
    Lesson(
        "help",
        NP_("heading", "Reach"),
        N_("You can help, hinder, curse and trade only with heroes in the same room or corridor."),
    ),
    Lesson(
        "skull",
        NP_("heading", "Monsters"),
        N_("Those left alive wander after each round, and stop anyone who walks into them."),
    ),
    CLASSIC[5],
)
_REACH_WITH_GRIMOIRE = Lesson(
    "help",
    NP_("heading", "Reach"),
    N_("Only heroes in the same room or corridor. But anyone may curse or rob the Grimoire's holder."),
)


def with_packs(points: tuple[Lesson, ...], packs: tuple[str, ...]) -> tuple[Lesson, ...]:
    return tuple(_REACH_WITH_GRIMOIRE if point is GRID[3] and "grimoire" in packs else point for point in points)
