"""How to win and lose, in six points for each game."""

from game.rules.options import Options
from game.text.language import _
from game.text.lessons import Lesson

_QUEST = (
    Lesson("crown", _("Win"), _("Reach level 10, go back to the Entrance and beat the Boss, who is level 20.")),
    Lesson("boot", _("Explore"), _("You have 3 moves a turn. Every new room holds a monster. Search empty ones.")),
    Lesson(
        "sword", _("Fight"), _("Your level, gear and a die must beat the monster and its die. A kill gives a level.")
    ),
    Lesson(
        "help", _("Bargain"), _("A hero next door can help, for a price. Anyone can play cards to spoil your fight.")
    ),
    Lesson("coin", _("Spend"), _("1,000 gold, in coins or items, buys a level. Level 10 comes only from a kill.")),
    Lesson("heart", _("Lose"), _("A rival beats the Boss first, or all are dead at once. Dying costs your gear.")),
)
_COOP = (
    Lesson("crown", _("Win together"), _("One of you reaches level 10 and calls the Boss in the Entrance. Be nearby.")),
    *_QUEST[1:3],
    Lesson(
        "help", _("Help"), _("A hero next door joins a fight in one press. Look too strong, and the dungeon cheats.")
    ),
    _QUEST[4],
    Lesson(
        "doom", _("Lose together"), _("Doom rises each round and with each death. If its track fills, you all lose.")
    ),
)
_CLASSIC = (
    Lesson("crown", _("Win"), _("Be the first to reach level 10. The last level must come from a kill.")),
    Lesson("door", _("Kick the door"), _("Turn a Door card. Fight a monster, suffer a curse, and keep anything else.")),
    Lesson("sword", _("Fight"), _("No dice: your level and gear must beat the monster. A kill gives a level.")),
    Lesson("help", _("Bargain"), _("One hero may help, for a price. Anyone can play cards to spoil your fight.")),
    Lesson("chest", _("No monster?"), _("Fight one from your hand, or loot the room for another Door card.")),
    Lesson("grave", _("Lose"), _("You lose if a rival gets there first. Dying only costs you your cards.")),
)
_GRID = (
    Lesson("exit", _("Win"), _("Reach level 10, land on the exit by an exact roll, and beat its level 20 monsters.")),
    Lesson("die", _("Move"), _("Roll a d4, walk that many squares, and turn the card that you land on.")),
    _CLASSIC[2],
    Lesson("help", _("Zones"), _("You can help, hinder and trade only with heroes in your own room or corridor.")),
    Lesson("skull", _("Monsters"), _("Those left alive wander after each round, and stop anyone who walks into them.")),
    _CLASSIC[5],
)
_PRIMERS = {
    ("quest", "versus"): _QUEST,
    ("quest", "coop"): _COOP,
    ("classic", "versus"): _CLASSIC,
    ("grid", "versus"): _GRID,
}


def primer(options: Options) -> tuple[Lesson, ...]:
    return _PRIMERS[options.rules, options.mode]
