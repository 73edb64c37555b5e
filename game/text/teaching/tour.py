"""The captions of the tour's chapters, in order."""

from game.rules.quest.coop import bosses
from game.text.language import N_, NP_, ngettext
from game.text.teaching.lessons import Lesson

# Translators: the guided tour: a chapter's heading, its caption, or what the player is to do. Call heroes, cards and
# buttons what they are called elsewhere. A caption has about 110 letters.
TOUR = {
    "welcome": Lesson("crown", NP_("heading", "Quest in five minutes"), N_("Reach level 10 and beat the Boss to win.")),
    "moves": Lesson(
        "boot",
        NP_("heading", "Exploring"),
        N_("Pip has 3 moves. A step costs 1, and a new room 2. Each holds a monster of the hero's rank."),
        N_("Pick the unexplored room to the north."),
    ),
    "fight": Lesson(
        "die",
        NP_("heading", "A fight"),
        N_("Level and gear make Pip's strength. Each side adds a die, and the bar shows the odds."),
        N_("Roll!"),
    ),
    "loot": Lesson(
        "chest",
        NP_("heading", "The spoils"),
        N_("A kill gives a level and Treasure. A frying pan and a bucket make Pip stronger."),
        N_("Equip the loot."),
    ),
    "search": Lesson(
        "lens",
        NP_("heading", "Searching"),
        N_("A search costs a move. A high roll finds gold or Treasure."),
        N_("Search the room."),
    ),
    "buy": Lesson(
        "coin", NP_("heading", "Gold buys levels"), N_("1,000 gold buys any level but the tenth."), N_("Buy a level.")
    ),
    "roam": Lesson(
        "skull",
        NP_("heading", "The monsters' turn"),
        N_("After every turn a die picks a colour, and monsters follow that colour's arrows."),
        N_("End the turn."),
    ),
    "twist": Lesson(
        "twist",
        NP_("heading", "Twists"),
        N_("Each turn starts with a Twist card: a race, a class, a curse or a dirty trick."),
    ),
    "rival": Lesson(
        "torch",
        NP_("heading", "Signs"),
        N_("Bořek needs a kill too. A sign tells what an unexplored room is: a deal, good searching or danger."),
        N_("Pick the unexplored room to the west."),
    ),
    "long_odds": Lesson(
        "die", NP_("heading", "Long odds"), N_("This one is stronger than Bořek, and monsters win ties."), N_("Roll!")
    ),
    "wound": Lesson(
        "heart_lost",
        NP_("heading", "Running away"),
        N_("Losing costs a heart; with none left you die. Bořek rolls to flee, or suffers what its card says."),
        N_("Flee."),
    ),
    "hunt": Lesson(
        "boot",
        NP_("heading", "One kill to go"),
        N_("Level 10 takes a kill, and the Grim Sweeper has wandered near."),
        N_("Walk to the Grim Sweeper."),
    ),
    "help": Lesson(
        "help",
        NP_("heading", "Asking for help"),
        N_("Alone, the odds are poor. Bořek is next door, so Pip offers him 1st choice of loot."),
        N_("Ask for help, and make the offer."),
    ),
    "bargain": Lesson(
        "deal",
        NP_("heading", "A bargain"),
        N_("Bořek could refuse or name his own price, but he joins in."),
        N_("Help."),
    ),
    "together": Lesson(
        "sword", NP_("heading", "Two against one"), N_("A helper adds their whole strength and a die."), N_("Roll!")
    ),
    "share": Lesson(
        "chest",
        NP_("heading", "Sharing the loot"),
        N_("Pip and Bořek gain a level each. As agreed, Bořek picks first: the soup."),
        N_("Take the soup."),
    ),
    "ten": Lesson(
        "level",
        NP_("heading", "Level 10"),
        N_("Pip gets the rest, and dresses for the occasion."),
        N_("Equip the barrel."),
    ),
    "home": Lesson(
        "flag", NP_("heading", "Back to the start"), N_("The Boss comes to the Entrance."), N_("Walk to the Entrance.")
    ),
    "boss": Lesson(
        "crown",
        NP_("heading", "The Boss"),
        N_("It is a monster of the top rank, raised to level 20."),
        N_("Call the Boss."),
    ),
    "stand": Lesson(
        "hourglass",
        NP_("heading", "The last chance"),
        N_("Before any dice fall, rivals get a last chance to interfere."),
        N_("Roll!"),
    ),
    "betrayal": Lesson(
        "dagger",
        NP_("heading", "Betrayal"),
        N_("Each rival may throw in one card. Bořek's Leg Day makes the Boss stronger."),
        N_("Interfere, and play Leg Day on the Boss."),
    ),
    "reply": Lesson(
        "cards",
        NP_("heading", "The reply"),
        N_("The fighter may always answer. Pip has been saving Garlic Gargle."),
        N_("Play Garlic Gargle from your hand."),
    ),
    "final": Lesson("die", NP_("heading", "One roll for the game"), N_("Bořek is out of tricks."), N_("Roll!")),
    "party": Lesson(
        "doom",
        NP_("heading", "Now in co-op"),
        N_("Here all win or lose together. Doom rises each round, and must not fill its track."),
    ),
    "their_boss": Lesson(
        "crown",
        NP_("heading", "The party's Boss"),
        lambda: ngettext(
            "It is known from the start. It rolls {n} die, and more for each whole Crown.",
            "It is known from the start. It rolls {n} dice, and more for each whole Crown.",
            bosses.DICE,
        ).format(n=bosses.DICE),
    ),
    "knack": Lesson(
        "power",
        NP_("heading", "Knacks"),
        N_("Each hero has a knack that helps the others. Pip's calls Bořek over."),
        N_("Use Yoo-Hoo! on Bořek."),
    ),
    "hunter": Lesson(
        "hunter",
        NP_("heading", "A hunter"),
        N_("A hunter stalks the party. Kill it, and a Crown breaks."),
        N_("Walk to the hunter."),
    ),
    "plan": Lesson(
        "cards",
        NP_("heading", "The plan"),
        N_("All plan a fight at once, putting cards forward. Nothing is spent until the roll."),
    ),
    "ally": Lesson(
        "help",
        NP_("heading", "Allies"),
        N_("An ally helps for free, once a round, though the monster then rolls more dice."),
        N_("Help."),
    ),
    "threat": Lesson(
        "twist",
        NP_("heading", "Threats"),
        N_("The dungeon keeps the nasty cards, and plays one when heroes look like winning."),
        N_("Roll!"),
    ),
    "crown": Lesson(
        "crown",
        NP_("heading", "A broken Crown"),
        N_("The Boss loses dice, and Doom falls. Allies share loot as they like."),
        N_("Share it out."),
    ),
    "weakness": Lesson(
        "coin",
        NP_("heading", "Its weakness"),
        N_("Each Boss has one. This one rolls fewer dice against a rich party, so Pip looks for gold."),
        N_("Search the room."),
    ),
    "last_stand": Lesson(
        "shield",
        NP_("heading", "The Last Stand"),
        N_("Pip is level 10, and calls the Boss to the Entrance."),
        N_("Walk to the Entrance, and call the Boss."),
    ),
    "duel": Lesson(
        "sword",
        NP_("heading", "A duel"),
        N_("First each ally duels a guard. A lost duel gives the Boss dice."),
        N_("Roll!"),
    ),
    "champion": Lesson("crown", NP_("heading", "The champion"), N_("Then Pip faces the Boss alone."), N_("Roll!")),
    "one_card": Lesson(
        "cards",
        NP_("heading", "One card each"),
        N_("Every hero may throw in one card, so keep your best."),
        N_("Throw in the bees."),
    ),
    "all_in": Lesson(
        "die",
        NP_("heading", "All or nothing"),
        N_("If the Boss falls, everyone wins."),
        N_("Play Garlic Gargle, and roll!"),
    ),
}
WON = Lesson("crown", NP_("heading", "Pip wins!"), N_("The Boss is beaten, and Bořek's trick was not enough."))
"""What takes the place of the versus game's last caption as the Boss falls."""
