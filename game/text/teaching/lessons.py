"""What a newcomer is told: each idea as it first comes up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from game.rules.classic import events as classic
from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.rules.grid import events as grid
from game.rules.heroes.charity import hand_limit
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import events as quest
from game.rules.quest import ranks
from game.rules.quest.adventure import events as adventure
from game.rules.view import View
from game.text.language import N_, NP_, _, pgettext
from game.text.names import gold_text

Wording = str | Callable[[], str]
"""Marked English, or a function for words that have fields."""


@dataclass(frozen=True)
class Lesson:
    """Something to teach, which is put into the present language each time that it is read."""

    icon: str
    _title: Wording
    _words: Wording
    _task: str = ""

    @property
    def title(self) -> str:
        return pgettext("heading", self._title) if isinstance(self._title, str) else self._title()

    @property
    def words(self) -> str:
        return _(self._words) if isinstance(self._words, str) else self._words()

    @property
    def task(self) -> str:
        """What to do, for someone who plays the tour."""
        return self._task and _(self._task)

    def without_task(self) -> Self:
        return replace(self, _task="")


# Translators: a tip for a newcomer, of about 120 letters at most, or its heading.
IDEAS = {
    "goal": Lesson(
        "crown", NP_("heading", "The goal"), N_("Reach level 10, go back to the Entrance and beat the Boss.")
    ),
    "moves": Lesson(
        "boot",
        NP_("heading", "Moves"),
        N_("3 moves a turn. A step costs 1, a new room 2, a locked or hidden door 3. A first step is always allowed."),
    ),
    "explore": Lesson(
        "torch",
        NP_("heading", "Exploring"),
        N_("Every new room has a monster. Its sign tells of danger, a deal or good searching."),
    ),
    "fight": Lesson(
        "sword",
        NP_("heading", "Fights"),
        N_("Level, gear and a die must beat the monster and its die. The bar shows the odds."),
    ),
    "kill": Lesson(
        "level",
        NP_("heading", "Levels"),
        N_("A kill gives a level, and usually Treasure. Equipped gear adds strength; gear in the backpack does not."),
    ),
    "wound": Lesson(
        "heart",
        NP_("heading", "Losing a fight"),
        N_("It costs a heart. Then roll to flee. If caught, suffer what its card says, or else lose another heart."),
    ),
    "help": Lesson(
        "help", NP_("heading", "Help"), N_("A hero here or next door can join a fight, and adds a die too.")
    ),
    "bargain": Lesson(
        "deal",
        NP_("heading", "A bargain"),
        N_("Rivals help for a price: gold, items or a choice of loot. It is paid when the fight ends."),
    ),
    "bribe": Lesson(
        "coin",
        NP_("heading", "Bribes"),
        N_("A fighter can pay a rival to stay out of the fight. It is paid, won or lost."),
    ),
    "trade": Lesson(
        "trade",
        NP_("heading", "Trades and gifts"),
        N_("Heroes here or next door can trade items and gold, or give them away."),
    ),
    "meddling": Lesson(
        "dagger",
        NP_("heading", "Dirty tricks"),
        N_("Before the roll, rivals may play cards on the fight. One-shots and powers work only here or next door."),
    ),
    "search": Lesson(
        "lens", NP_("heading", "Searching"), N_("A move spent searching may find gold or Treasure. Or an ambush.")
    ),
    "buy": Lesson(
        "coin", NP_("heading", "Gold"), N_("1,000 gold buys a level, in coins or items. Level 10 takes a kill.")
    ),
    "roam": Lesson(
        "skull",
        NP_("heading", "Roaming"),
        N_("After each turn a die picks a colour, and monsters follow that colour's arrows."),
    ),
    "charity": Lesson(
        "cards",
        NP_("heading", "Hand limit"),
        N_("A turn ends with 5 cards in your hand at most; some cards change that. Your backpack has no limit."),
    ),
    "death": Lesson(
        "grave",
        NP_("heading", "Death"),
        N_("The dead lose their hand, items and gold, but keep their level. They return next turn."),
    ),
    "ten": Lesson(
        "flag",
        NP_("heading", "Level 10"),
        N_("Call the Boss in the Entrance: a new monster each time, raised to level 20. Kill it, and you win."),
    ),
    "boss": Lesson(
        "crown", NP_("heading", "The Boss"), N_("Beat it, and you win. Each rival may throw in one card against you.")
    ),
    "twist": Lesson(
        "twist",
        NP_("heading", "Twist cards"),
        N_("You draw one each turn: a race, a class, a curse or a trick to play."),
    ),
    "owner": Lesson(
        "twist",
        NP_("heading", "Monsters' colours"),
        N_("A new monster gets a colour by chance. The hero of that colour draws a Twist card."),
    ),
    "doom": Lesson(
        "doom", NP_("heading", "Doom"), N_("Doom rises each round and with each death. If the track fills, all lose.")
    ),
    "threat": Lesson(
        "twist",
        NP_("heading", "Threats"),
        N_("The dungeon keeps the nasty cards, and plays one when heroes look like winning."),
    ),
    "strike": Lesson(
        "twist",
        NP_("heading", "Threats"),
        N_("Once a fight, the oldest threat strikes if your odds without cards are over 50%."),
    ),
    "card_goal": Lesson("crown", NP_("heading", "The goal"), N_("Be the first to reach level 10.")),
    "grid_goal": Lesson(
        "exit", NP_("heading", "The goal"), N_("Reach level 10, land on the exit by an exact roll, and win there.")
    ),
    "door": Lesson(
        "door",
        NP_("heading", "The door"),
        N_("A turn starts with a Door card: a monster, a curse or something to keep."),
    ),
    "duel": Lesson(
        "sword",
        NP_("heading", "Fights"),
        N_("No dice: level and gear must beat the monster. Cards can tip it either way."),
    ),
    "flight": Lesson(
        "boot",
        NP_("heading", "Running away"),
        N_("If you cannot win, roll a die to flee. If it catches you, do what its card says."),
    ),
    "trouble": Lesson(
        "skull", NP_("heading", "Trouble"), N_("With no monster behind the door, a hero may fight one from their hand.")
    ),
    "selling": Lesson(
        "coin", NP_("heading", "Selling"), N_("Items worth 1,000 gold buy a level. Level 10 takes a kill.")
    ),
    "plunder": Lesson(
        "grave",
        NP_("heading", "Plunder"),
        N_("The dead keep their level but lose their items, and each rival takes a card from their hand."),
    ),
    "heap": Lesson(
        "grave",
        NP_("heading", "Death"),
        N_("The dead lose their hand and drop their items, but keep their level. They return next turn."),
    ),
    "d4": Lesson(
        "die", NP_("heading", "Moving"), N_("Roll 1 to 4, walk exactly that far, and turn up the card there.")
    ),
    "wander": Lesson(
        "skull", NP_("heading", "Wandering"), N_("After each round, every group of monsters rolls to move one square.")
    ),
    "exit": Lesson(
        "exit",
        NP_("heading", "The exit"),
        N_("Monsters here become level 20 Bosses. Beat them to win. If one catches you, you also lose a level."),
    ),
    "hunter": Lesson(
        "hunter",
        NP_("heading", "Hunters"),
        N_("A hunter stalks the nearest hero. Team up: its death breaks one of the Boss's Crowns."),
    ),
    "rank": Lesson(
        "skull",
        NP_("heading", "Ranks"),
        N_("At levels 4 and 7 you rise in rank, and so do the monsters that you find. Stripes show theirs."),
    ),
    "coop_goal": Lesson(
        "crown",
        NP_("heading", "The goal"),
        N_("One of you reaches level 10 and calls the Boss, before Doom fills its track."),
    ),
    "coop_fight": Lesson(
        "sword",
        NP_("heading", "Fights"),
        N_("Level, gear and a die must beat the monster, which rolls a die for each of its stripes."),
    ),
    "coop_help": Lesson(
        "help",
        NP_("heading", "Help"),
        N_("An ally here or next door can help, once a round. The monsters gain dice equal to the helper's rank."),
    ),
    "plan": Lesson(
        "cards",
        NP_("heading", "The plan"),
        N_("Put cards forward, or take them back. Nothing is spent until the fighter rolls."),
    ),
    "long_throw": Lesson(
        "cards",
        NP_("heading", "Catch!"),
        N_("Too far away to help? You can still throw one card to the hero whose turn it is."),
    ),
    "coop_ten": Lesson(
        "flag",
        NP_("heading", "Level 10"),
        N_("You may call the Boss in the Entrance, but look at your chance first. Gear and cards raise it."),
    ),
    "coop_boss": Lesson(
        "crown",
        NP_("heading", "The Boss"),
        N_("Each hero may throw in one card. Win, and all win. Lose, and Doom rises by 3."),
    ),
    "last_stand": Lesson(
        "shield",
        NP_("heading", "The Last Stand"),
        N_("Each ally duels a guard, and a loss gives the Boss dice. Keep your card with a crown for the Boss."),
    ),
    "knack": Lesson(
        "power", NP_("heading", "Knacks"), N_("Your knack helps the others, and costs nothing. It has its own button.")
    ),
    "adventure_goal": Lesson(
        "map",
        NP_("heading", "The goal"),
        N_("Follow the top line and its pins to break the Boss's Crowns. Call it at level 10."),
    ),
    "adventure_hunter": Lesson(
        "hunter", NP_("heading", "Hunters"), N_("A hunter stalks the nearest hero. Team up against it.")
    ),
    "lever": Lesson("lever", NP_("heading", "Levers"), N_("A lever is held for as long as a hero stays in its room.")),
    "load": Lesson(
        "idol",
        NP_("heading", "Bringing it home"),
        N_("Walk it to the Entrance. If you retreat or die, it is left behind."),
    ),
    "caught": Lesson(
        "captive", NP_("heading", "Caught"), N_("After each round, monsters walk toward a freed captive.")
    ),
    "shrine": Lesson(
        "shrine", NP_("heading", "Shrines"), N_("A shrine takes coins from anyone, until it has its price.")
    ),
    "water": Lesson(
        "water",
        NP_("heading", "Floods"),
        N_("Ending a round under water costs a heart. Nobody can search or rest there."),
    ),
}
_IDEAS_OF_EVENTS: dict[type[ev.Event], str] = {
    quest.RoomLaid: "explore",
    ev.HelpJoined: "help",
    ev.BribeOffered: "bribe",
    ev.TradeProposed: "trade",
    quest.Searched: "search",
    ev.LevelsBought: "buy",
    ev.MonsterMoved: "roam",
    ev.CharityGiven: "charity",
    ev.Died: "death",
    quest.DoomChanged: "doom",
    quest.ThreatDrawn: "threat",
    quest.ThreatPlayed: "strike",
    quest.HunterWoke: "hunter",
    quest.LastStandBegan: "last_stand",
    quest.KnackChosen: "knack",
    adventure.LeverHeld: "lever",
    adventure.LoadTaken: "load",
    adventure.CaptiveCaught: "caught",
    adventure.ShrinePaid: "shrine",
    adventure.WaterRose: "water",
    classic.DoorOpened: "door",
    classic.TroubleSought: "trouble",
    classic.HandLaidOut: "plunder",
    grid.MoveRolled: "d4",
    grid.WanderRolled: "wander",
    grid.ExitReached: "exit",
}


def idea_of(event: ev.Event, fighter: Seat | None) -> str | None:
    match event:
        case ev.FightBegan():
            return "boss" if event.boss else "fight"
        case ev.LevelChanged(old=old, new=new) if ranks.of_hero(new) > ranks.of_hero(old) and new < TOP_LEVEL:
            return "rank"
        case ev.LevelChanged(cause="kill"):
            return "ten" if event.new == TOP_LEVEL else "kill"
        case ev.CardsDrawn(deck="twist", count=1):
            return "owner" if event.cause == "owner" else "twist"
        case ev.HelpAsked() if fighter is not None:
            return "bargain"
        case ev.FightSettled(won=False):
            return "wound"
        case ev.CardPlayed() if fighter not in (None, event.seat):
            return "meddling"
    return _IDEAS_OF_EVENTS.get(type(event))


def token_lessons(view: View, seat: Seat, moves_a_turn: int) -> list[Lesson]:
    """What each sign on a hero's panel means."""
    hero = view.heroes[seat]
    strength, most_cards = view.strength(seat), hand_limit(view.world, seat)
    lessons = [
        Lesson(
            "heart",
            lambda: _("Hearts: {n} of {most}").format(n=hero.health, most=view.full_health),
            N_("A lost fight costs 1, and resting heals. At 0 you die, and lose your hand, items and gold."),
        ),
        Lesson(
            "level", lambda: _("Level {n}").format(n=hero.level), N_("Kills and gold raise it. You need 10 to win.")
        ),
        Lesson(
            "boot",
            lambda: _("Moves: {n} of {most}").format(n=hero.moves, most=moves_a_turn),
            N_("Spent on steps, searches, deals and rest. They come back after the turn."),
        ),
        Lesson("sword", lambda: _("Strength {n}").format(n=strength), N_("Your level and your equipped gear.")),
        Lesson("coin", lambda: gold_text(hero.gold), N_("1,000 buys a level. It also pays for help and deals.")),
        Lesson(
            "cards",
            lambda: _("Hand: {n}, limit {most}").format(n=len(hero.hand), most=most_cards),
            N_("Cards over the limit go to the hero of the lowest level when your turn ends."),
        ),
    ]
    absent = {"heart": not view.rules.has_health, "boot": not view.rules.has_moves, "coin": not view.rules.has_gold}
    return [lesson for lesson in lessons if not absent.get(lesson.icon)]
