"""The normal bot: it gears up, weighs odds, helps for a price, hinders the leader and goes for the Boss."""

from random import Random

from game.bots.classic import turn as classic_turn
from game.bots.common import bargaining, fighting, housekeeping, trading
from game.bots.common.outlook import Outlook
from game.bots.grid.turn import GridTurn
from game.bots.quest import agenda, allies, party
from game.bots.quest.turn import QuestTurn
from game.bots.thinking import check_question
from game.rules.cardplay.playing import IncomingCurse
from game.rules.cardplay.powers import Paying
from game.rules.classic.actions import OpenDoor
from game.rules.classic.death import Plundering
from game.rules.classic.effects import Unleashing
from game.rules.classic.turn import OwnTurn, Trouble
from game.rules.core.actions import Action, EndTurn, Pass
from game.rules.effects.on_possessions import Forfeit, Selling, Stealing
from game.rules.fight.bribes import Tempted
from game.rules.fight.fleeing import Flight
from game.rules.fight.help import Bids, Hiring, Rallying
from game.rules.fight.loot import DivideLoot, ShareLoot
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.grid.actions import RollToMove
from game.rules.grid.death import Scavenging
from game.rules.grid.turn import Baiting, Moving
from game.rules.heroes.charity import Charity
from game.rules.heroes.gear import ShedBigItem
from game.rules.heroes.trade import Trading
from game.rules.quest.coop.knacks import ChoosingKnacks, Peeking
from game.rules.quest.effects import Luring, Teleporting
from game.rules.quest.turn import Turn
from game.rules.quest.walking import Retreat
from game.rules.view import View


def outlook(view: View, legal: list[Action], rng: Random, heeds_objectives: bool = True) -> Outlook:
    """A decision as the normal bot weighs it: without the ways to spend gold that its party needs for other things."""
    if view.cooperative:
        legal = party.affordable(view, legal)
        legal = agenda.thrifty(view, legal) if heeds_objectives else legal
    return Outlook(view, legal, rng)


class NormalBot:
    def __init__(self, quest_turn: type[QuestTurn] = QuestTurn) -> None:
        self._quest_turn = quest_turn

    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        if len(legal) == 1:
            return legal[0]
        check_question(view, legal, rng)
        look = outlook(view, legal, rng, self._quest_turn.heeds_objectives)
        match view.step:
            case Turn():
                return housekeeping.tidy_up(look) or _for_or_against_others(look) or self._quest_turn(look).turn()
            case Stand():
                return fighting.stand(look)
            case LastChance():
                return fighting.last_chance(look)
            case DiceLie():
                return fighting.dice_lie(look)
            case ChoosingKnacks():
                return rng.choice(legal)
            case Retreat() | Teleporting() | Luring() | Peeking():
                return self._quest_turn(look).best_room()
            case Trouble():
                return classic_turn.chores(look) or classic_turn.trouble(look)
            case OwnTurn():
                return classic_turn.chores(look) or next(
                    it for it in legal if isinstance(it, OpenDoor | RollToMove | EndTurn)
                )
            case Unleashing():
                return classic_turn.strongest_monster(look)
            case Moving():
                return GridTurn(look).move()
            case Baiting() as step:
                return GridTurn(look).bait(step)
            case Bids():
                return bargaining.bid(look)
            case Hiring() as step:
                return bargaining.hire(look, step)
            case Rallying():
                return Pass() if agenda.would_lead_astray(view) else bargaining.join(look)
            case Tempted():
                return bargaining.weigh_bribe(look)
            case Trading() as step:
                return trading.answer(look, step)
            case IncomingCurse():
                return legal[-1]
            case DivideLoot():
                return housekeeping.divide_loot(look)
            case Flight():
                return fighting.flee(look)
            case ShareLoot() | Stealing() | Plundering() | Scavenging():
                return housekeeping.pick(look, best=True)
            case Forfeit() | Paying():
                return housekeeping.pick(look, best=False)
            case Charity() | ShedBigItem():
                return housekeeping.give_away(look)
            case Selling():
                return housekeeping.sell_spares(look)
        # What remains are chances to lay cards, whose first choice is to be done.
        return housekeeping.tidy_up(look) or legal[0]


def _for_or_against_others(look: Outlook) -> Action | None:
    return allies.favour(look) if look.view.cooperative else housekeeping.curse_leader(look) or housekeeping.steal(look)
