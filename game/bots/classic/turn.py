"""How the normal bot spends a turn of Classic, and judges monsters that it has yet to meet."""

from game.bots.classic import packs
from game.bots.common import housekeeping
from game.bots.common.outlook import Outlook
from game.bots.common.worth import MIGHT
from game.rules.cardplay.cards import Enhancer, MonsterCard, RoomCard, Trick
from game.rules.classic.actions import LootRoom
from game.rules.classic.survey import CardSurvey
from game.rules.core.actions import Action, Pick
from game.rules.effects.on_fights import Rally, Strengthen
from game.rules.effects.on_heroes import Draw
from game.rules.fight.tally import Tally
from game.rules.grid.zones import OpenPortal


def chores(look: Outlook) -> Action | None:
    """Whatever is worth doing before getting on with the turn."""
    draws = (play for play in look.plays(Draw) if isinstance(it := look.view.card(play.card), Trick) and it.aim is None)
    draws = (play for play in draws if not look.effect(play.card, OpenPortal))
    spite = (plan(look) for plan in (housekeeping.curse_leader, housekeeping.steal))
    return housekeeping.tidy_up(look) or packs.chores(look) or next(draws, None) or next(filter(None, spite), None)


def reserve(look: Outlook) -> int:
    """The strength that the bot's one-shots could add."""
    rallies = (it for it in look.held(Rally) if it.when is None or it.when.monster is None)
    return sum(it.amount for it in look.held(Strengthen)) + sum(it.amount for it in rallies)


def relief(look: Outlook) -> int:
    """What the enhancers and room cards in the bot's hand could take off a monster."""
    held = (it for card in look.me.hand if isinstance(it := look.view.card(card), Enhancer | RoomCard))
    cuts = [(type(it), -sum(mod.amount for mod in it.modifiers if mod.stat in MIGHT)) for it in held]
    one_room = max([0, *(cut for kind, cut in cuts if kind is RoomCard)])
    return one_room + sum(cut for kind, cut in cuts if kind is Enhancer and cut > 0)


def can_win(sums: Tally, extra: int = 0) -> bool:
    return sums.margin + sums.wins_ties + extra > 0


def monster_level(look: Outlook, pick: Pick) -> int:
    return look.view.world.card_as(pick.card, MonsterCard).level


def trouble(look: Outlook) -> Action:
    """Pick the richest monster that can be beaten outright, or else one that takes a one-shot, or loot the room."""
    survey, spare = CardSurvey(look.view), reserve(look)
    fights = {pick: survey.weigh_card(look.seat, pick.card) for pick in look.options(Pick)}
    winnable = [pick for pick, sums in fights.items() if can_win(sums, spare)]
    return max(winnable, key=lambda pick: (can_win(fights[pick]), fights[pick].treasure), default=LootRoom())


def strongest_monster(look: Outlook) -> Pick:
    return max(look.options(Pick), key=lambda pick: monster_level(look, pick))
