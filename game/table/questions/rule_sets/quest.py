"""What Quest adds to a seat's questions."""

from game.rules.core import actions as act
from game.rules.core.data import Seat
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import actions
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.coop import boss_forecast
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View
from game.table.questions import boss_prospects
from game.table.questions.answers import Answer, Prepare
from game.table.questions.rule_sets import errands
from game.table.questions.rule_sets.base import Additions
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.cards.faces import deal_text
from game.text.language import _, ngettext, signed
from game.text.play.adventures import errand_tip

_ICONS: dict[type[act.Action], str] = {
    actions.Search: "lens",
    actions.MakeDeal: "deal",
    actions.Rest: "sleep",
    actions.PickUp: "sack",
    actions.CallBoss: "crown",
    TakeLoad: "idol",
    HandOn: "idol",
    PayShrine: "shrine",
}


class QuestAdditions(Additions):
    icons = _ICONS

    def moves_a_turn(self, now: SeatSnapshot, seat: Seat) -> int:
        return now.survey(_allowances)[seat]

    def moves_gained(self, now: SeatSnapshot, then: View) -> int:
        return QuestSurvey(then).move_allowance(now.seat) - self.moves_a_turn(now, now.seat)

    def left_undone(self, now: SeatSnapshot) -> str:
        """What is worth doing before the turn ends, in words.

        Mere walking is not worth a question, unless it leads to the Boss or the turn has not begun.
        """
        hero = now.view.heroes[now.seat]
        moves = ngettext("You have {n} move left.", "You have {n} moves left.", hero.moves).format(n=hero.moves)
        prospects = boss_prospects.of(now, now.seat)
        bound_for_the_boss = prospects.is_time if prospects else hero.level == TOP_LEVEL
        if bound_for_the_boss and actions.CallBoss() in now.legal:
            return _("You could call the Boss.")
        chances = [
            *((True, errand_tip(it, now.view)) for it in now.legal if isinstance(it, TakeLoad | PayShrine)),
            (actions.PickUp() in now.legal, _("You could pick up the pile here.")),
            (
                any(at not in now.survey(QuestSurvey).floor for at in now.destinations),
                _("You could explore a new room."),
            ),
            (actions.Search() in now.legal, _("You could search this room.")),
        ]
        if worthwhile := [words for possible, words in chances if possible]:
            return "\n".join([moves, *worthwhile])
        walks = bound_for_the_boss or hero.moves >= self.moves_a_turn(now, now.seat)
        return moves if now.destinations and walks else ""

    def dress(self, now: SeatSnapshot, action: act.Action, answer: Answer) -> Answer:
        dungeon = now.survey(QuestSurvey)
        match action:
            case actions.Search():
                # Translators: {n} is a bonus to the roll, with its sign.
                words = _("Roll a die, {n} here. 3 or more finds gold or Treasure; 1 or less finds a monster.")
                tip = words.format(n=signed(dungeon.search_bonus(now.seat)))
                answer = answer.but(tip=tip, main=not answer.refused and _has_a_move_to_spare(now))
            case actions.MakeDeal() if deal := dungeon.room(dungeon.position(now.seat)).deal:
                answer = answer.but(tip=deal_text(deal))
            case actions.Rest():
                heals, wounds = dungeon.nap(now.seat).heals, now.view.full_health - now.view.heroes[now.seat].health
                # Translators: {n} is a number of hearts.
                answer = answer.but(tip=_("Heal {n}.").format(n=min(heals, wounds or heals)))
            case TakeLoad() | HandOn() | PayShrine():
                answer = errands.dress(now, action, answer)
            case actions.CallBoss():
                answer = _calling_the_boss(now, answer.but(main=True))
        cost = dungeon.cost(action)
        return answer.but(note=str(cost), note_icon="icons/boot") if cost else answer


def _has_a_move_to_spare(now: SeatSnapshot) -> bool:
    """Whether a search would keep a hero from no new room or monster, and the move is not wanted for a journey.

    Rivals have better uses for any move but the last. Allies need all that they can find, unless an ambush could kill.
    """
    hero, dungeon = now.view.heroes[now.seat], now.survey(QuestSurvey)
    if hero.level == TOP_LEVEL or now.view.box.adventure:
        return False
    routes = dungeon.routes().items()
    costs = [route.cost for at, route in routes if at not in dungeon.floor or now.view.monsters_at(at)]
    if hero.moves == 1:
        return not costs
    return now.view.cooperative and hero.health > 1 and min(costs, default=0) < hero.moves


def _allowances(view: View) -> list[int]:
    return [QuestSurvey(view).move_allowance(seat) for seat in range(len(view.heroes))]


def _calling_the_boss(now: SeatSnapshot, answer: Answer) -> Answer:
    """The answer that calls the Boss. The Last Stand is looked over first, and any other fight fits in a tip."""
    dungeon = now.survey(QuestSurvey)
    if answer.refused:
        return answer
    if prospects := boss_prospects.of(now, now.seat):
        tip = _("About {odds} to win. See why, and then decide.").format(odds=prospects.odds)
        return answer.but(tip=tip, does=Prepare(actions.CallBoss()), main=prospects.is_time)
    sums, guards = boss_forecast.weigh_a_plain_one(now.view.world, now.seat), dungeon.tuning.guards
    words = _("A random monster of strength {theirs}, and its own abilities, against your {ours}.")
    lines = [words.format(theirs=sums.monsters.strength, ours=sums.heroes.strength)]
    lines += [ngettext("It brings {n} guard.", "It brings {n} guards.", guards).format(n=guards)] * bool(guards)
    lines += [_("A threat from the row may strike too.")] * bool(dungeon.threats)
    return answer.but(tip=" ".join(lines))
