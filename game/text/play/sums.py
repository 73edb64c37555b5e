"""What the lines of a fight's sums are called, and why each is there."""

from game.rules.cardplay.cards import MonsterCard, Role
from game.rules.cardplay.modifiers import MONSTER_MIGHT, Modifier, Stat
from game.rules.effects.on_fights import Backstab, Rally
from game.rules.fight.tally import Term
from game.text import printed
from game.text.cards.modifiers import modifier_text, with_condition
from game.text.language import N_, _, signed
from game.text.names import Names

_DIFFICULTIES = {"easy": N_("Difficulty: Easy"), "normal": N_("Difficulty: Normal"), "hard": N_("Difficulty: Hard")}
# Translators: a line of a fight's sums. About 20 letters.
LABELS = {
    "floor": N_("Level kept at 1"),
    "level_ignored": N_("Level ignored"),
    "gear_ignored": N_("Gear ignored"),
    "resolve": N_("Avenging the beaten"),
    "boss": N_("Co-op Boss bonus"),
}
# Translators: a rule that holds in this fight. About 16 letters.
BANS = {Stat.NO_HELP: N_("No helpers"), Stat.NO_ONE_SHOTS: N_("No one-shots")}
# Translators: a rule that holds in this fight. About 18 letters.
FAR_HELP = N_("Help from anywhere")
_REASONS = {
    "floor": N_("No monster's level falls below 1, though other penalties can take its strength lower."),
    "level_ignored": N_("{source} pays no heed to a hero's level."),
    "gear_ignored": N_("{source} pays no heed to a hero's gear."),
    "resolve": N_("Each time the Boss wins, every later challenger gets stronger."),
    "boss": N_("In co-op the whole party may fight the Boss, so it grows with the party and the difficulty."),
    "peril": N_("In co-op the difficulty adds to the strength of every monster. Nothing lowers it."),
}


def term_text(term: Term, names: Names) -> str:
    if term.kind == "peril":
        return difficulty_text(names)
    if term.kind in LABELS:
        return _(LABELS[term.kind])
    if term.source is None:
        assert term.seat is not None
        # Translators: a line of a fight's sums, beside the number of the hero's level.
        return _("{hero}, level").format(hero=names.hero(term.seat))
    design = names.view.box.source(term.source)
    if _is_an_ability(term, names):
        return _("Its ability")
    if term.seat is None and isinstance(design, Role):
        kind = Rally if term.amount > 0 else Backstab
        return next((printed.name(it) for it in design.powers if kind in map(type, it.effects)), printed.name(design))
    return printed.name(design)


def _is_an_ability(term: Term, names: Names) -> bool:
    design = term.source and names.view.box.source(term.source)
    return term.kind == "bonus" and term.seat is None and isinstance(design, MonsterCard)


def bonus_text(source: str, amount: int, for_monster: bool, names: Names) -> str:
    """A bonus with the condition that brought it about, as in "+4 against Elves". Empty if there is no single one."""
    stats = (Stat.MONSTER_STRENGTH, Stat.MONSTER_LEVEL) if for_monster else (Stat.STRENGTH,)
    rules = [it for it in names.view.box.source(source).modifiers if it.stat in stats and it.amount == amount]
    if len(rules) != 1 or rules[0].when is None or rules[0].per:
        return ""
    return with_condition(signed(amount), rules[0].when, for_monster)


def difficulty_text(names: Names) -> str:
    return _(_DIFFICULTIES[names.view.options.difficulty])


def term_reason(term: Term, names: Names) -> str:
    """Why a line is in a sum, for the lines that a card's name does not explain."""
    if term.source and _is_an_ability(term, names):
        rules = [it for it in names.view.box.source(term.source).modifiers if it.stat in MONSTER_MIGHT]
        return " ".join(modifier_text(rule, on_monster=True) for rule in rules)
    if term.kind not in _REASONS:
        return ""
    return _(_REASONS[term.kind]).format(source=term.source and names.card(term.source))


def place_text(rules: tuple[Modifier, ...]) -> str:
    return " ".join(modifier_text(rule, on_monster=False, on_room=True) for rule in rules)
