"""The captions of the tour's chapters, in order."""

from game.rules.quest.coop import bosses
from game.text.language import _
from game.text.teaching.lessons import Lesson

TOUR = {
    "welcome": Lesson("crown", _("Quest in five minutes"), _("Reach level 10 and beat the Boss to win.")),
    "moves": Lesson(
        "boot",
        _("Exploring"),
        _("Pip has 3 moves. A step costs 1, and a new room 2. Each holds a monster of the hero's rank."),
        _("Pick the unexplored room to the north."),
    ),
    "fight": Lesson(
        "die",
        _("A fight"),
        _("Level and gear make Pip's strength. Each side adds a die, and the bar shows the odds."),
        _("Roll!"),
    ),
    "loot": Lesson(
        "chest",
        _("The spoils"),
        _("A kill gives a level and Treasure. A frying pan and a bucket make Pip stronger."),
        _("Equip the loot."),
    ),
    "search": Lesson(
        "lens", _("Searching"), _("A search costs a move. A high roll finds gold or Treasure."), _("Search the room.")
    ),
    "buy": Lesson("coin", _("Gold buys levels"), _("1,000 gold buys any level but the tenth."), _("Buy a level.")),
    "roam": Lesson(
        "skull",
        _("The monsters' turn"),
        _("After every turn a die picks a colour, and monsters follow that colour's arrows."),
        _("End the turn."),
    ),
    "twist": Lesson(
        "twist", _("Twists"), _("Each turn starts with a Twist card: a race, a class, a curse or a dirty trick.")
    ),
    "rival": Lesson(
        "torch",
        _("Signs"),
        _("Bořek needs a kill too. A sign tells what an unexplored room is: a deal, good searching or danger."),
        _("Pick the unexplored room to the west."),
    ),
    "long_odds": Lesson(
        "die", _("Long odds"), _("This one is stronger than Bořek, and monsters win ties."), _("Roll!")
    ),
    "wound": Lesson(
        "heart_lost",
        _("Running away"),
        _("Losing costs a heart; with none left you die. Bořek rolls to flee, or suffers what its card says."),
        _("Flee."),
    ),
    "hunt": Lesson(
        "boot",
        _("One kill to go"),
        _("Level 10 takes a kill, and the Grim Sweeper has wandered near."),
        _("Walk to the Grim Sweeper."),
    ),
    "help": Lesson(
        "help",
        _("Asking for help"),
        _("Alone, the odds are poor. Bořek is next door, so Pip offers him 1st choice of loot."),
        _("Ask for help, and make the offer."),
    ),
    "bargain": Lesson(
        "deal", _("A bargain"), _("Bořek could refuse or name his own price, but he joins in."), _("Help.")
    ),
    "together": Lesson("sword", _("Two against one"), _("A helper adds their whole strength and a die."), _("Roll!")),
    "share": Lesson(
        "chest",
        _("Sharing the loot"),
        _("The Sweeper was worth 2 levels: one each. Bořek chooses the soup."),
        _("Take the soup."),
    ),
    "ten": Lesson(
        "level", _("Level 10"), _("Pip gets the rest, and dresses for the occasion."), _("Equip the barrel.")
    ),
    "home": Lesson("flag", _("Back to the start"), _("The Boss comes to the Entrance."), _("Walk to the Entrance.")),
    "boss": Lesson(
        "crown", _("The Boss"), _("It is a monster of the top rank, raised to level 20."), _("Call the Boss.")
    ),
    "stand": Lesson(
        "hourglass", _("The last chance"), _("Before any dice fall, rivals get a last chance to interfere."), _("Roll!")
    ),
    "betrayal": Lesson(
        "dagger",
        _("Betrayal"),
        _("Each rival may throw in one card. Bořek's Leg Day makes the Boss stronger."),
        _("Interfere, and play Leg Day on the Boss."),
    ),
    "reply": Lesson(
        "cards",
        _("The reply"),
        _("The fighter may always answer. Pip has been saving Garlic Gargle."),
        _("Play Garlic Gargle from your hand."),
    ),
    "final": Lesson("die", _("One roll for the game"), _("Bořek is out of tricks."), _("Roll!")),
    "party": Lesson(
        "doom",
        _("Now in co-op"),
        _("Here all win or lose together. Doom rises each round, and must not fill its track."),
    ),
    "their_boss": Lesson(
        "crown",
        _("The party's Boss"),
        _("It is known from the start. It rolls {n} dice, and more for each whole Crown.").format(n=bosses.DICE),
    ),
    "knack": Lesson(
        "power",
        _("Knacks"),
        _("Each hero has a knack that helps the others. Pip's calls Bořek over."),
        _("Use Yoo-Hoo! on Bořek."),
    ),
    "hunter": Lesson(
        "hunter", _("A hunter"), _("A hunter stalks the party. Kill it, and a Crown breaks."), _("Walk to the hunter.")
    ),
    "ally": Lesson(
        "help",
        _("Allies"),
        _("An ally helps for free, once a round, though the monster then rolls more dice."),
        _("Help."),
    ),
    "threat": Lesson(
        "twist",
        _("Threats"),
        _("The dungeon keeps the nasty cards, and plays one when heroes look like winning."),
        _("Roll!"),
    ),
    "crown": Lesson(
        "crown",
        _("A broken Crown"),
        _("The Boss loses dice, and Doom falls. Allies share loot as they like."),
        _("Share it out."),
    ),
    "weakness": Lesson(
        "coin",
        _("Its weakness"),
        _("Each Boss has one. This one rolls fewer dice against a rich party, so Pip looks for gold."),
        _("Search the room."),
    ),
    "last_stand": Lesson(
        "shield",
        _("The Last Stand"),
        _("Pip is level 10, and calls the Boss to the Entrance."),
        _("Walk to the Entrance, and call the Boss."),
    ),
    "duel": Lesson(
        "sword", _("A duel"), _("First each ally duels a guard. A lost duel gives the Boss dice."), _("Roll!")
    ),
    "champion": Lesson("crown", _("The champion"), _("Then Pip faces the Boss alone."), _("Roll!")),
    "one_card": Lesson(
        "cards", _("One card each"), _("Every hero may throw in one card, so keep your best."), _("Throw in the bees.")
    ),
    "all_in": Lesson(
        "die", _("All or nothing"), _("If the Boss falls, everyone wins."), _("Play Garlic Gargle, and roll!")
    ),
}
