"""The hard bot. It starts from what the normal one would do, and thinks again where that pays."""

from random import Random

from game.bots.common import bargaining
from game.bots.common.outlook import Outlook
from game.bots.hard import cooperating, getting_gear, hiring, lookahead, trouble
from game.bots.hard.boss_timing import HardQuestTurn
from game.bots.hard.values import holding_worth
from game.bots.normal import NormalBot
from game.bots.thinking import Thought, conclude
from game.rules.cardplay.powers import Paying
from game.rules.classic.actions import LootRoom
from game.rules.classic.death import Plundering
from game.rules.classic.turn import OwnTurn, Trouble
from game.rules.core.actions import Action, AskHelp, Fight, Give, Invoke, Pass, Pick, Play
from game.rules.effects.on_possessions import Forfeit, Stealing
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.loot import ShareLoot
from game.rules.fight.stand import LastChance, Stand
from game.rules.grid.death import Scavenging
from game.rules.heroes.charity import Charity
from game.rules.heroes.trade import Trading
from game.rules.quest.turn import Turn
from game.rules.view import View


class HardBot:
    def __init__(self) -> None:
        self._sound = NormalBot(HardQuestTurn)

    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        return conclude(self.ponder(view, legal, rng))

    def ponder(self, view: View, legal: list[Action], rng: Random) -> Thought:
        sound = self._sound.choose(view, legal, rng)
        if len(legal) == 1:
            return sound
        look = Outlook(view, legal, rng)
        if view.cooperative:
            return cooperating.improve(look, sound)
        for_gear = view.rules.has_boss  # In a race, helping for loot gives away more than it gains.
        match view.step:
            case Stand() | LastChance() if isinstance(sound, Fight | Pass | Play | Invoke) and _matters(look):
                return (yield from lookahead.best_move(look, sound))
            case Stand() if isinstance(sound, AskHelp) and for_gear:
                return hiring.sweetened(look, sound)
            case Bids() if for_gear:
                return hiring.bid(look, sound)
            case Hiring() as step if for_gear:
                return hiring.hire(look, step)
            case Trouble() if isinstance(sound, Pick | LootRoom):
                return getting_gear.opportunity(look) or trouble.best_fight(look)
            case Turn() | OwnTurn():
                return getting_gear.opportunity(look) or sound
            case Trading() as step:
                return getting_gear.answer(look, step, sound)
            case ShareLoot() | Stealing() | Plundering() | Scavenging():
                return max(look.options(Pick), key=lambda pick: holding_worth(view, look.seat, pick.card))
            case Forfeit() | Paying():
                return min(look.options(Pick), key=lambda pick: holding_worth(view, look.seat, pick.card))
            case Charity() if isinstance(sound, Give):
                return min(look.options(Give), key=lambda gift: holding_worth(view, look.seat, gift.card))
        return sound


def _matters(look: Outlook) -> bool:
    """Whether a fight is worth a search: the bot's own are, and those of a rival who is near winning."""
    return look.with_the_heroes or bargaining.must_stop(look)
