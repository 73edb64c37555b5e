"""What the hard bot does better as one of a party: it arms the champion, and wastes no card in the Last Stand."""

from game.bots.common import fighting
from game.bots.common.outlook import Outlook
from game.bots.common.worth import upgrade
from game.bots.hard import getting_gear
from game.bots.quest.party import Party
from game.rules.core.actions import Action, Fight, Gift, Pass
from game.rules.core.data import Seat
from game.rules.fight.stand import LastChance, Stand
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.survey import QuestSurvey
from game.rules.quest.turn import Turn

SAFE_IN_A_DUEL = 0.92
A_DUELLISTS_POINT = 0.4
"""What a point of strength is worth to a hero who will duel, where one is worth 1 to the champion."""


class PatientParty(Party):
    """A party that uses the rounds that it has, unless the Boss is as good as beaten."""

    confident = 0.9
    spare_rounds = 0


def improve(look: Outlook, sound: Action) -> Action:
    """A better choice than the normal bot's, if there is one."""
    survey, step = QuestSurvey(look.view), look.view.step
    if isinstance(step, Turn):
        return getting_gear.new_role(look) or _arm_the_champion(look) or sound
    if isinstance(step, Stand | LastChance) and isinstance(sound, Fight | Pass) and survey.last_stand:
        odds = float(look.view.tally().odds)
        return (fighting.boost(look, odds, SAFE_IN_A_DUEL) if odds < SAFE_IN_A_DUEL else None) or sound
    return sound


def _champion(look: Outlook) -> Seat | None:
    """The strongest hero at the top level."""
    topped = (seat for seat, hero in enumerate(look.view.heroes) if hero.level == TOP_LEVEL and hero.alive)
    return max(topped, key=look.view.strength, default=None)


def _arm_the_champion(look: Outlook) -> Gift | None:
    """A gift of gear that counts for more against the Boss than in the bot's own duel."""
    view, champion = look.view, _champion(look)

    def gain(gift: Gift) -> float:
        return upgrade(view, gift.to, gift.card) - A_DUELLISTS_POINT * upgrade(view, look.seat, gift.card)

    gifts = [gift for gift in look.options(Gift) if gift.to == champion]
    if champion is None or any(upgrade(view, champion, card) > 0 for card in _unworn(look, champion)):
        return None
    return max((gift for gift in gifts if gain(gift) > 0), key=gain, default=None)


def _unworn(look: Outlook, seat: Seat) -> list[str]:
    hero = look.view.heroes[seat]
    return [card for card in hero.hand + hero.carried if card not in look.view.in_use(seat)]
