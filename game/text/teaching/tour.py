"""The captions of the tour's chapters, in order."""

from game.text.language import _
from game.text.teaching.lessons import Lesson

TOUR = {
    "welcome": Lesson(
        "crown", _("Quest in five minutes"), _("Pip and Bořek are level 7. Reach level 10 and beat the Boss to win.")
    ),
    "moves": Lesson(
        "boot",
        _("Moving and exploring"),
        _("Pip has 3 moves. A step costs 1, and a new room 2. Each holds a monster that suits the hero's level."),
        _("Pick the unexplored room to the north."),
    ),
    "fight": Lesson(
        "die",
        _("A fight"),
        _("Level and gear make Pip's strength. Each side adds a die, and the dial shows the odds."),
        _("Roll!"),
    ),
    "loot": Lesson(
        "chest",
        _("The spoils"),
        _("A kill gives a level and Treasure. Pip equips a frying pan and a bucket, and grows stronger."),
        _("Equip the loot."),
    ),
    "search": Lesson(
        "lens",
        _("Searching"),
        _("With the monster gone, Pip spends a move on a search. A high roll finds gold or Treasure."),
        _("Search the room."),
    ),
    "buy": Lesson(
        "coin",
        _("Gold buys levels"),
        _("That makes 1,000 gold, the price of a level. Any level can be bought but the tenth."),
        _("Buy a level."),
    ),
    "roam": Lesson(
        "skull",
        _("The monsters' turn"),
        _("After every turn a die picks a colour, and monsters follow that colour's arrows. Watch the Grim Sweeper."),
        _("End the turn."),
    ),
    "twist": Lesson(
        "twist",
        _("Twists"),
        _("Each turn starts with a free Twist card: a race, a class, a curse, or a dirty trick like Bořek's Leg Day."),
    ),
    "rival": Lesson(
        "torch",
        _("Bořek's turn"),
        _("Pip is level 9 already, so Bořek goes looking for a kill."),
        _("Pick the unexplored room to the west."),
    ),
    "long_odds": Lesson(
        "die",
        _("Long odds"),
        _("This one is stronger than Bořek. Monsters win ties too, except against a Warrior such as Pip."),
        _("Roll!"),
    ),
    "wound": Lesson(
        "heart_lost",
        _("Running away"),
        _("Losing costs a heart; with none left you die. Now Bořek rolls to flee, or suffers what its card says."),
        _("Flee."),
    ),
    "hunt": Lesson(
        "boot",
        _("One kill to go"),
        _("Level 10 takes a kill, and the Grim Sweeper has wandered within two moves of Pip."),
        _("Walk to the Grim Sweeper."),
    ),
    "help": Lesson(
        "help",
        _("Asking for help"),
        _("Alone, the odds are poor. Bořek is next door, so Pip offers him 1st choice of loot."),
        _("Ask for help, and make the offer."),
    ),
    "bargain": Lesson(
        "deal",
        _("A bargain"),
        _("Bořek could refuse or name his own price, but he joins in. Watch the dial."),
        _("Help."),
    ),
    "together": Lesson("sword", _("Two against one"), _("A helper adds their whole strength and a die."), _("Roll!")),
    "share": Lesson(
        "chest",
        _("Sharing the loot"),
        _("The Sweeper was worth 2 levels: one each. Bořek has 1st choice of loot, and takes the soup."),
        _("Take the soup."),
    ),
    "ten": Lesson(
        "level", _("Level 10"), _("Pip gets the rest, and dresses for the occasion."), _("Equip the barrel.")
    ),
    "home": Lesson(
        "flag", _("Back to the start"), _("The Boss comes to the Entrance, one move away."), _("Walk to the Entrance.")
    ),
    "boss": Lesson("crown", _("The Boss"), _("The Boss is a random monster, raised to level 20."), _("Call the Boss.")),
    "stand": Lesson(
        "hourglass",
        _("The last chance"),
        _("Pip is ready. But before any dice fall, rivals here or next door get a last chance to interfere."),
        _("Roll!"),
    ),
    "betrayal": Lesson(
        "dagger",
        _("Betrayal"),
        _("A minute ago they were friends. Bořek's Leg Day makes the Boss stronger."),
        _("Interfere, and play Leg Day on the Boss."),
    ),
    "reply": Lesson(
        "cards",
        _("The reply"),
        _("The fighter may always answer. Pip has been saving Garlic Gargle, which works only once."),
        _("Play Garlic Gargle from your hand."),
    ),
    "final": Lesson("die", _("One roll for the game"), _("Bořek is out of tricks."), _("Roll!")),
}
