"""Why something cannot be done."""

from game.rules.refusals import Refusal
from game.text.language import _

_WORDS = {
    Refusal.GAME_OVER: _("The game is over."),
    Refusal.NOT_YOUR_DECISION: _("It is not your decision."),
    Refusal.NOT_NOW: _("Not at this moment."),
    Refusal.NOT_YOUR_TURN: _("Only on your own turn."),
    Refusal.NOT_YOURS: _("That is not yours."),
    Refusal.ENOUGH_FIDDLING: _("That is enough fiddling for one turn."),
    Refusal.OUT_OF_REACH: _("Not in reach."),
    Refusal.NOTHING_TO_DO: _("It would do nothing."),
    Refusal.IN_A_FIGHT: _("Not during a fight."),
    Refusal.NO_FIGHT: _("Only in a fight."),
    Refusal.DICE_ARE_ROLLED: _("Too late: the dice are rolled."),
    Refusal.DICE_NOT_ROLLED: _("Only just after a fight's roll."),
    Refusal.NOT_FLEEING: _("Only while you run away."),
    Refusal.NOT_THE_FIGHTER: _("Only in your own fight."),
    Refusal.BOSS_STAYS: _("The Boss is going nowhere."),
    Refusal.TOO_STRONG: _("Its level is too high."),
    Refusal.CERTAIN_TO_WIN: _("You cannot lose as it is."),
    Refusal.HAS_HELP: _("You already have a helper."),
    Refusal.NOBODY_IN_REACH: _("Nobody is here or next door."),
    Refusal.BAD_OFFER: _("That offer makes no sense."),
    Refusal.PROMISED: _("You promised it to your helper."),
    Refusal.CANNOT_USE: _("Not for your race, class or look."),
    Refusal.NEEDS_HANDS: _("Needs a free hand."),
    Refusal.ONE_BIG_ITEM: _("You can carry only one Big item."),
    Refusal.HAS_THAT_ROLE: _("You have that already."),
    Refusal.DISCARD_A_ROLE_FIRST: _("You have two. Discard one first."),
    Refusal.NEEDS_A_RACE: _("You need a race first."),
    Refusal.NEEDS_TWO_CLASSES: _("Needs a class, and another in hand."),
    Refusal.LEVEL_TEN_NEEDS_A_KILL: _("Only a kill gives level 10."),
    Refusal.ONE_LEVEL_A_TURN: _("House rule: one bought level a turn."),
    Refusal.NOT_ENOUGH_GOLD: _("Not enough gold."),
    Refusal.FULL_HEALTH: _("Already in full health."),
    Refusal.NOT_CURSED: _("There is no curse to lift."),
    Refusal.NO_ITEMS: _("You have no items."),
    Refusal.NOT_ENOUGH_MOVES: _("Not enough moves."),
    Refusal.NO_WAY_THERE: _("There is no clear way there."),
    Refusal.ONE_EXPLORATION_A_TURN: _("House rule: one exploration a turn."),
    Refusal.ONCE_A_TURN: _("Only once a turn here."),
    Refusal.LOOTED_OUT: _("This room is Looted Out."),
    Refusal.NOT_IN_THE_ENTRANCE: _("Not in the Entrance."),
    Refusal.BOSS_NEEDS_LEVEL_TEN: _("Reach level 10 first."),
    Refusal.BOSS_IS_AT_THE_ENTRANCE: _("Go back to the Entrance first."),
}


def refusal_text(refusal: Refusal) -> str:
    return _WORDS[refusal]
