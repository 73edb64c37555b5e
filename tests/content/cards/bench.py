"""Puts a shipped card or room into a game and measures what changes.

A change is written as words: `foe+3` and `gold-200` move a number, `no_help` starts to hold, and `-crown` is lost.
`lot` and `standing` name what is measured. A situation is words too, which `position` reads.
"""

import re
from collections import Counter
from functools import cache

from game import Refusal
from game.content import shipped
from game.rules.cardplay.cards import Curse
from game.rules.cardplay.curses import Linger
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import AskHelp, Offer, Pass, Pick
from game.rules.effects.on_possessions import Forfeit, Stealing
from game.rules.fight.tally import matchup_of
from game.rules.heroes import gear as carrying
from game.rules.heroes import stats
from game.rules.quest.actions import CallBoss, Go
from game.rules.quest.effects import PickRoom
from game.rules.quest.survey import QuestSurvey
from tests import kit
from tests.scenario import HEROES, Scenario, names

SHIPPED = shipped.box()
ROOM_TAGS = ("wet", "dark", "hot", "cold", "holy")
MONSTER_TAGS = ("undead", "plant", "beast")
ROLES = ("elf", "dwarf", "halfling", "warrior", "wizard", "thief", "cleric")
BOX = kit.box_with(
    *SHIPPED.cards.values(),
    *SHIPPED.rooms.values(),
    *(kit.room(tag, tags=(tag,)) for tag in ROOM_TAGS),
    *(kit.monster(tag, 10, treasure=3, tags=(tag,)) for tag in MONSTER_TAGS),
    kit.gear("slippers", 0, slot="feet"),
    kit.gear("spoon", 0, tags=("metal",)),
    kit.twist(Curse, "itch", Linger("lifted")),
    kit.twist(Curse, "mighty", Linger("lifted"), gives=[kit.mod("strength", 99)]),
    kit.twist(Curse, "feeble", Linger("lifted"), gives=[kit.mod("strength", -99)]),
)
RICHES = ("ring", "crown", "armour", "slippers", "pike", "anvil", "halfling", "wizard")


def position(situation="", room="plain"):
    """Seat 0 is scruffy, level 5 and in the Entrance, with no gold. The room under test is `a`."""
    words = situation.split()
    room = next((word for word in words if word in ROOM_TAGS), room)
    s = Scenario("E-a-b-c-d", players=3, rooms={"a": room}, box=BOX)
    s.hero(0, level=5, gold=0)
    s.hero(2, at="d")
    for word in words:
        match word:
            case "rich":
                s.hero(0, gold=1200)
                s.has(0, *RICHES)
                s.give(0, *["coin"] * 4)
            case "3_cards":
                s.give(0, *["coin"] * 3)
            case "3_items":
                s.has(0, *["pebble"] * 3)
            case "3_wounds":
                s.hero(0, health=1)
                s.hero(1, health=1)
            case "600_gold":
                s.hero(0, gold=600)
            case "level_4":
                s.hero(0, level=4)
            case "dapper":
                s.hero(0, look="dapper")
            case "metal":
                s.has(0, "spoon")
            case "cursed":
                s.has(0, "itch")
            case _ if word in ROLES:
                s.has(0, word)
    return s


def start_fight(s, situation="", foe="troll"):
    """By default with a monster of level 10 and 3 Treasures. Returns its card."""
    words = situation.split()
    if "boss" in words:
        s.hero(0, level=10)
        s.do(0, CallBoss())
    else:
        s.meet(next((word for word in words if word in MONSTER_TAGS), foe))
    answer(s)
    if "helped" in words:
        s.hire(1)
    return s.state.battle.foes[0]


def answer(s):
    """Let a curse strike, pick the first card, and pick the room farthest east."""
    while isinstance(step := s.game.step, IncomingCurse | Forfeit | Stealing | PickRoom):
        (seat,) = s.game.waiting
        if isinstance(step, PickRoom):
            s.do(seat, max(s.legal(seat, Go), key=lambda go: go.to))
        else:
            s.do(seat, Pass() if isinstance(step, IncomingCurse) else s.legal(seat, Pick)[0])


def lot(s):
    """What seat 0 is and has, and a little of seat 1."""
    hero, rival = s.heroes[:2]
    return Counter(
        names(hero.carried + hero.roles) + [BOX.card(card).deck + "s" for card in hero.hand],
        level=hero.level,
        health=hero.health,
        gold=hero.gold,
        dapper=hero.look == "dapper",
        curses=len(hero.curses),
        rival_health=rival.health,
        rival_gold=rival.gold,
    )


def standing(s):
    """How seat 0 stands in its fight, and what its cards and room allow."""
    view, world, battle = s.game.view(0), s.world, s.state.battle
    survey, sums, matchup = QuestSurvey(view), view.tally(), matchup_of(world, battle)
    found = Counter(
        [tag for foe in matchup.foes for tag in matchup.tags(foe)] + list(view.room(battle.at).tags),
        hero=sums.heroes.total,
        foe=sums.monsters.total,
        dice=len(sums.heroes.rollers),
        foe_dice=len(sums.monsters.rollers),
        loot=sums.treasure,
        ties=sums.wins_ties,
        slain=len(battle.slain),
        flee=5 - view.flee_needs(0, (battle.foes + battle.slain + battle.banished)[0]),
        search=survey.search_bonus(0),
        moves=survey.move_allowance(0),
        rest=survey.nap(0).heals,
        hands=view.hands(0),
        no_help=s.game.why_not(0, AskHelp(Offer())) is Refusal.NO_HELP,
        afar=2 in view.helpers_in_reach(),
        any_gear=stats.can_use(world, 0, BOX.cards["bow"]) and stats.can_use(world, 0, BOX.cards["monocle"]),
        big=not carrying.can_carry_big(world, 0),
        any_big=carrying.can_carry_big(world, 0, more=2),
        double=view.sale_worth(0, ("ring#1",)) == 800,
    )
    hand, decks = s.heroes[0].hand, s.state.decks.copy()
    found["no_one_shots"] = s.play_refusal(0, "potion", on=HEROES) is Refusal.NO_ONE_SHOTS
    found["curse_proof"] = s.play_refusal(0, "wound", on=0) is Refusal.CURSE_PROOF
    s.heroes[0].hand = ("coin#1",) * 9
    found["keep"] = 9 - s.game.view(0).excess_cards(0)
    s.heroes[0].hand, s.state.decks = hand, decks
    return found


def says(text, pattern):
    return re.search(pattern, text) is not None


def everything(s):
    return Counter({**lot(s), **standing(s)})


def on_the_board(situation=""):
    """Seat 0 is in `a` and seat 2 in `d`. Also returns the monster in `c`."""
    s = position(situation)
    s.hero(0, at="a")
    return s, s.monster("rat", "c")


@cache
def usual_standing(situation):
    s = position(situation)
    start_fight(s, situation)
    return standing(s)


def change(before, after):
    return {
        name: after.get(name, 0) - before.get(name, 0)
        for name in {*before, *after}
        if after.get(name, 0) != before.get(name, 0)
    }


def read(words):
    found = {}
    for word in words.split():
        lost, name, amount = re.fullmatch(r"(-?)([a-z_]+)([+-]\d+)?", word).groups()
        found[name] = int(amount) if amount else -1 if lost else 1
    return found


def check_standings(measure, always, situations):
    """`measure` gives the standing in a situation. Each of `situations` lists what it adds to `always`."""
    assert change(usual_standing(""), measure("")) == read(always)
    for situation, more in situations.items():
        assert change(read(always), change(usual_standing(situation), measure(situation))) == read(more), situation


# What a card's text must mention for each measure or situation. Any other word must appear as it is.
MENTIONS = {
    "hero": "",
    "foe": "",
    "rival_health": "everyone here or next door",
    "rival_gold": "other hero",
    "loot": "treasure",
    "dice": "di(c?)e",
    "foe_dice": "di(c?)e",
    "slain": "kill",
    "moves": "move",
    "hands": "hand",
    "keep": "hand limit",
    "health": "heart",
    "twists": "card",
    "treasures": "treasure",
    "curses": "curse|lifted|next fight",
    "no_help": "no help",
    "afar": "anywhere|far away",
    "any_gear": "any race",
    "any_big": "any number of big",
    "no_one_shots": "no one-shots",
    "curse_proof": "no new curse",
    "dapper": "dapper|scruffy|look",
    "ring": "an item",
    "crown": "head",
    "slippers": "foot",
    "pike": "held|best",
    "anvil": "big",
    "elf": "el[fv]",
    "dwarf": "dwar",
    "thief": "thie",
    "halfling": "halfling|race",
    "wizard": "wizard|class",
    "helped": "help|alone|two heroes",
    "3_cards": "each card",
    "3_items": "each item",
    "3_wounds": "each heart",
    "600_gold": "300 gold",
    "level_4": "level 4",
}


def check_text(text, changes="", situation="", numbers=True):
    """The text names each thing that changes, its amount, and the situation."""
    text = text.lower().replace("\N{MINUS SIGN}", "-")
    for name in [*read(changes), *situation.split()]:
        assert re.search(MENTIONS.get(name, name), text), f"{text!r} does not mention {name}"
    for name, amount in read(changes).items():
        if numbers and abs(amount) > 1:
            assert re.search(rf"\b{abs(amount)}\b", text), f"{text!r} does not give {name} as {amount}"
