"""What to lay and what to wear: the one judgement behind the Equip button, the bands' ticks and what is done unasked.

It is tried out on a copy of the game. It takes the change that is worth most, and never one that lowers strength.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.common.worth import upgrade, worth_to
from game.rules.cardplay.cards import Dual, Gear, Item, Role
from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.core.actions import Action, Equip, Lay, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.core.turns import Interruption, Outfit
from game.rules.core.world import World
from game.rules.game import Game
from game.rules.heroes import belongings, gear, stats
from game.rules.heroes.gear import HANDS_NEEDED
from game.rules.view import View

Worn = tuple[CardId, ...]
_A_KEEPSAKE = 0.9
"""What it is worth to wear an item kept from an earlier adventure: enough to win a tie in strength, and no more."""


class Fitting(NamedTuple):
    """What laying some cards comes to."""

    steps: tuple[Action, ...]
    then: View

    @property
    def laid(self) -> list[CardId]:
        return [card for it in self.steps if isinstance(it, Lay) for card in (it.card, it.partner) if card]


def fitting_room(game: Game, seat: Seat) -> Game:
    """A copy of the game in which this hero may lay cards, and nothing else happens."""
    trial = game.clone()
    if not isinstance(trial.step, Outfit):
        trial.world.push(Interruption(seat))
    return trial


def try_on(game: Game, seat: Seat, cards: Sequence[CardId], from_the_backpack: bool = False) -> Fitting:
    """Lay all of these that can be, and wear those that are better. Of two that rule each other out, the first wins.

    Unless `from_the_backpack`, gear is changed only for the sake of one of these cards.
    What needs a slot is laid last, since the chance to change ends as the last new card is laid.
    """
    trial, steps = fitting_room(game, seat), list[Action]()
    world, hero = trial.world, trial.world.heroes[seat]
    only_receives = bool(hero.fresh) and not isinstance(game.step, Interruption | Outfit) and not world.on_turn(seat)

    def take(action: Action) -> None:
        if (hero.fresh or not only_receives) and trial.why_not(seat, action) is None:
            trial.apply(seat, action)
            steps.append(action)

    slotted = [card for card in cards if _slot(world, card)]
    while lay := _next_to_lay(trial, seat, [card for card in cards if card not in slotted]):
        trial.apply(seat, lay)
        steps.append(lay)
    coming = _layable_together(trial, seat, slotted)
    wanted = best_outfit(world, seat, coming)
    if from_the_backpack or any(card in cards and card not in hero.worn for card in wanted):
        changes: list[Action] = [Unequip(card) for card in hero.worn if card not in wanted]
        changes += [Equip(card) for card in wanted if card in hero.carried and card not in hero.worn]
        for change in changes:
            take(change)
    for card in sorted(coming, key=lambda card: card not in wanted):
        take(Lay(card))
    return Fitting(tuple(steps), trial.view(seat))


def _slot(world: World, card: CardId) -> str | None:
    return design.slot if isinstance(design := world.card(card), Gear) else None


def _layable_together(trial: Game, seat: Seat, cards: Sequence[CardId]) -> list[CardId]:
    """The items that are in the hand and can all be laid, which two Big ones may not."""
    then, laid = trial.clone(), list[CardId]()
    for card in cards:
        if then.why_not(seat, Lay(card)) is None:
            then.apply(seat, Lay(card))
            laid.append(card)
    return laid


def _next_to_lay(trial: Game, seat: Seat, cards: Sequence[CardId]) -> Lay | None:
    """A race or class comes before the items, which may need it."""
    legal = trial.legal(seat) if cards else ()
    lays = [it for it in legal if isinstance(it, Lay) and it.card in cards and it.partner in (None, *cards)]
    lays.sort(key=lambda it: (isinstance(trial.world.card(it.card), Item), cards.index(it.card)))
    return next((it for it in lays if not _ousts(trial, seat, it, cards)), None)


def _ousts(trial: Game, seat: Seat, lay: Lay, cards: Collection[CardId]) -> bool:
    """Whether laying a race or class would throw away another of these cards."""
    if isinstance(trial.world.card(lay.card), Item):
        return False
    then = trial.clone()
    then.apply(seat, lay)
    return any(card in cards and card not in then.world.heroes[seat].roles for card in trial.world.heroes[seat].roles)


# What to wear


def best_outfit(world: World, seat: Seat, coming: Sequence[CardId] = ()) -> Worn:
    """The items to wear, of those that are carried and these. Of equals, what is worn stays, or hands stay free."""
    trial = world.clone()
    hero = trial.heroes[seat]
    hero.carried += tuple(coming)

    def weigh(worn: Worn) -> tuple[float, int]:
        hero.worn = worn
        strength = stats.strength(trial, seat)
        return round(strength + _other_worth(trial, seat) + _fondness(trial, seat), 3), strength

    def hands_full(worn: Worn) -> int:
        return sum(HANDS_NEEDED.get(world.card_as(card, Gear).slot, 0) for card in worn)

    best = hero.worn
    while True:
        worth, strength = weigh(best)
        weighed = {worn: weigh(worn) for worn in [*_changes(trial, seat, best)]}
        better = [worn for worn, then in weighed.items() if then > (worth, strength) and then[1] >= strength]
        if not better:
            return best
        best = max(better, key=lambda worn: (weighed[worn], len(set(worn).intersection(best)), -hands_full(worn)))


def strength_after_trade(world: World, seat: Seat, gives: Sequence[CardId], gets: Sequence[CardId]) -> int:
    """A hero's strength after a trade, with what they get put on if it is better."""
    trial = world.clone()
    hero = trial.heroes[seat]
    for card in gives:
        gear.put_down(trial, seat, card)
    hero.carried += tuple(gets)
    gear.refit(trial, seat)
    if gets and set(wanted := best_outfit(trial, seat)).intersection(gets):
        hero.worn = wanted
    return stats.strength(trial, seat)


def _changes(world: World, seat: Seat, worn: Worn) -> Iterator[Worn]:
    """Each outfit that differs in one slot, or in what the hands hold."""
    slots = {card: it for card in world.heroes[seat].carried if isinstance(it := world.card(card), Gear) and it.slot}
    usable = [card for card, item in slots.items() if gear.wear_refusal(world, seat, item) is None]
    weapons = {card: HANDS_NEEDED[slots[card].slot] for card in usable if slots[card].slot in HANDS_NEEDED}
    for card in (it for it in usable if it not in weapons and it not in worn):
        yield (*(it for it in worn if slots[it].slot != slots[card].slot), card)
    hands, clothes = gear.hands(world, seat), [card for card in worn if slots[card].slot not in HANDS_NEEDED]
    for grip in (it for count in range(1, hands + 1) for it in combinations(weapons, count)):
        if sum(weapons[card] for card in grip) <= hands:
            yield (*clothes, *grip)


def _other_worth(world: World, seat: Seat) -> float:
    """What the gear in use is worth beyond the strength that the hero's plate shows."""
    own, level = stats.gear_of(world, seat), world.heroes[seat].level
    able = (it for it in own.in_use.values() if it.modifiers)
    return sum(
        worth_to(own, level, replace(it, bonus=0, modifiers=(*filter(_is_unshown, it.modifiers),))) for it in able
    )


def _fondness(world: World, seat: Seat) -> float:
    """What the keepsakes that are worn are worth as such. Both hands count as one place."""
    kept = dict(enumerate(world.options.kept_items)).get(seat, ())
    worn = (world.card_as(card, Gear) for card in world.heroes[seat].worn)
    return _A_KEEPSAKE * len({"hand" if it.slot in HANDS_NEEDED else it.slot for it in worn if it.id in kept})


def _is_unshown(modifier: Modifier) -> bool:
    when = modifier.when
    return modifier.stat is not Stat.STRENGTH or bool(when and (when.monster or when.room or when.boss or when.helped))


# What to lay


def advised(game: Game, seat: Seat, cards: Sequence[CardId], spares: bool = True) -> list[CardId]:
    """Those of these cards that are worth laying: a race or class that the hero lacks, and gear.

    Gear that would not be used is among them only with `spares`, and never if it is Big. Nothing is thrown away.
    """
    world, chosen = game.world, list[CardId]()
    view = game.view(seat)
    items = best_first(view, seat, [card for card in cards if isinstance(world.card(card), Gear)])
    for more in [*_roles(world, seat, cards), *((card,) for card in items)]:
        if set(more).intersection(chosen):
            continue
        then = try_on(game, seat, [*chosen, *more]).then
        hero, design = then.heroes[seat], world.card(more[0])
        keeps_all = {*view.heroes[seat].roles, *chosen, *more} <= {*hero.roles, *hero.carried}
        is_of_use = not isinstance(design, Gear) or more[0] in then.in_use(seat) or (spares and not design.big)
        if keeps_all and is_of_use and then.strength(seat) >= view.strength(seat):
            chosen, view = [*chosen, *more], then
    return chosen


def _roles(world: World, seat: Seat, cards: Sequence[CardId]) -> Iterator[tuple[CardId, ...]]:
    """Each race or class, and then each with the card that allows a second, which is of no use alone."""
    roles = {card: it.kind for card in cards if isinstance(it := world.card(card), Role)}
    for card, kind in roles.items():
        if not belongings.roles(world, seat, kind) or belongings.dual(world, seat, kind):
            yield (card,)
    for card in cards:
        if isinstance(dual := world.card(card), Dual):
            yield from ((card, role) for role, kind in roles.items() if kind == dual.kind)


def make_the_best(game: Game, seat: Seat, cards: Sequence[CardId]) -> Fitting:
    """The best that the present question lets a hero make of these cards and the backpack."""
    fitting = try_on(game, seat, advised(game, seat, cards), from_the_backpack=True)
    steps = while_asked(game, seat, fitting.steps)
    if len(steps) == len(fitting.steps):
        return fitting
    trial = fitting_room(game, seat)
    for step in steps:
        trial.apply(seat, step)
    is_no_weaker = stats.strength(trial.world, seat) >= stats.strength(game.world, seat)
    return Fitting(tuple(steps), trial.view(seat)) if is_no_weaker else Fitting((), game.view(seat))


def best_first(view: View, seat: Seat, cards: Collection[CardId]) -> list[CardId]:
    return sorted(cards, key=lambda card: -upgrade(view, seat, card))


def while_asked(game: Game, seat: Seat, actions: Sequence[Action]) -> list[Action]:
    """As many of these as the present question takes, since one of them may be its last answer."""
    trial, taken = game.clone(), list[Action]()
    for action in actions:
        if type(trial.step) is not type(game.step) or trial.why_not(seat, action):
            break
        trial.apply(seat, action)
        taken.append(action)
    return taken
