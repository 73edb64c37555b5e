"""Why something cannot be done."""

from game.rules.core.refusals import Refusal
from game.rules.core.ruleset import RuleSet
from game.text.cards.reach import reach_text
from game.text.language import _

_WORDS = {
    Refusal.GAME_OVER: _("The game is over."),
    Refusal.NOT_YOUR_DECISION: _("It is not your decision."),
    Refusal.NOT_NOW: _("Not at this moment."),
    Refusal.NOT_YOUR_TURN: _("Only on your own turn."),
    Refusal.NOT_YOURS: _("That is not yours."),
    Refusal.ENOUGH_FIDDLING: _("That is enough offers and changes for one turn."),
    Refusal.OUT_OF_REACH: _("Too far away."),
    Refusal.NOTHING_TO_DO: _("It would do nothing."),
    Refusal.IN_A_FIGHT: _("Not during a fight."),
    Refusal.NO_FIGHT: _("Only in a fight."),
    Refusal.DICE_ARE_ROLLED: _("It is too late in this fight."),
    Refusal.DICE_NOT_ROLLED: _("Only just after a fight's roll."),
    Refusal.NOT_FLEEING: _("Only while you run away."),
    Refusal.NOT_THE_FIGHTER: _("Only in your own fight."),
    Refusal.BOSS_STAYS: _("The Boss and its hunters cannot be sent away."),
    Refusal.WINDED: _("Those in reach have helped already, and are winded until their own turn."),
    Refusal.FIGHTS_ALONE: _("In the Last Stand each hero fights alone."),
    Refusal.ONE_CARD_EACH: _("Only one card each may be thrown into a Boss fight, and yours is in."),
    Refusal.IN_THE_LAST_STAND: _("Nothing changes hands during the Last Stand."),
    Refusal.NOT_YOURSELF: _("This is for an ally, not for you."),
    Refusal.USED_THIS_ROUND: _("You have used it. It is back when your next turn begins."),
    Refusal.TOO_STRONG: _("Its level is too high."),
    Refusal.CERTAIN_TO_WIN: _("You are already ahead, so you need no help."),
    Refusal.HAS_HELP: _("You already have a helper."),
    Refusal.NOBODY_IN_REACH: _("Nobody is near enough to help."),
    Refusal.BAD_OFFER: _("That offer makes no sense."),
    Refusal.PROMISED: _("You have promised that to someone."),
    Refusal.NOTHING_TO_OFFER: _("You have to offer something."),
    Refusal.BRIBED: _("You were paid to stay out of it."),
    Refusal.NO_HELP: _("No helper is allowed in this fight."),
    Refusal.NO_ONE_SHOTS: _("One-shots do not work in this fight."),
    Refusal.WRONG_MONSTER: _("It does not work on this foe."),
    Refusal.NOTHING_TO_REVERSE: _("There is no card to undo."),
    Refusal.HARMS_AN_ALLY: _("Not against an ally. A spare card can still pay for a power."),
    Refusal.CURSE_PROOF: _("No new curse can strike that hero."),
    Refusal.USED_UP: _("You have used that all you can, for now."),
    Refusal.NEEDS_A_CARD: _("You have no card to pay with."),
    Refusal.NEEDS_THREE_CARDS: _("Needs 3 or more cards in your hand."),
    Refusal.NOTHING_TO_STEAL: _("They have no item to steal, or only Big ones."),
    Refusal.NO_MONSTER_NEAR: _("No monster is near enough."),
    Refusal.NO_MONSTER_IN_HAND: _("Needs a monster in your hand."),
    Refusal.NO_TIME_FOR_TROUBLE: _("Only after a door that brought no fight."),
    Refusal.ALREADY_LOOSE: _("It is already on the loose."),
    Refusal.ONE_COMPANION: _("You have one of those. Discard it first."),
    Refusal.NOT_HIRED: _("Hire it first."),
    Refusal.NO_LEVEL_TO_PAY: _("You have no level to spare."),
    Refusal.NOT_BY_THIS_ROLL: _("This roll cannot end there."),
    Refusal.CANNOT_USE: _("Not for your race, class or look."),
    Refusal.NEEDS_HANDS: _("You have too few hands to hold it."),
    Refusal.ONE_BIG_ITEM: _("You have no room for another Big item."),
    Refusal.HAS_THAT_ROLE: _("You have that already."),
    Refusal.DISCARD_A_ROLE_FIRST: _("You have two. Discard one first."),
    Refusal.NEEDS_A_RACE: _("You need a Race card in play first."),
    Refusal.NEEDS_TWO_CLASSES: _("Needs a Class card in play, and another in your hand."),
    Refusal.LEVEL_TEN_NEEDS_A_KILL: _("Only a kill gives level 10."),
    Refusal.ONE_LEVEL_A_TURN: _("House rule: one bought level a turn."),
    Refusal.NOT_ENOUGH_GOLD: _("Not enough gold."),
    Refusal.FULL_HEALTH: _("No hearts are missing."),
    Refusal.NOT_CURSED: _("There is no curse to lift."),
    Refusal.NO_ITEMS: _("You have no items."),
    Refusal.NOT_ENOUGH_MOVES: _("Not enough moves."),
    Refusal.NO_WAY_THERE: _("There is no clear way there."),
    Refusal.ONE_EXPLORATION_A_TURN: _("House rule: one exploration a turn."),
    Refusal.ONCE_A_TURN: _("Only once a turn here."),
    Refusal.LOOTED_OUT: _("Nothing is left to find in this room."),
    Refusal.NOT_IN_THE_ENTRANCE: _("That cannot be done in the Entrance."),
    Refusal.BOSS_NEEDS_LEVEL_TEN: _("Reach level 10 first."),
    Refusal.BOSS_IS_AT_THE_ENTRANCE: _("Go back to the Entrance first."),
}
_TOO_FAR = {
    Refusal.OUT_OF_REACH: _("Too far: it works only on a hero or fight {reach}."),
    Refusal.NOBODY_IN_REACH: _("Nobody can help: a helper must be {reach}."),
}


def refusal_text(refusal: Refusal, rules: RuleSet | None = None) -> str:
    """A refusal as a sentence. With the rule set, it can say how near is near enough."""
    if refusal in _TOO_FAR and rules and (rules.has_rooms or rules.has_plan):
        return _TOO_FAR[refusal].format(reach=reach_text(rules))
    return _WORDS[refusal]
