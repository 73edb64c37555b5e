"""One hero's tiles in a huddle. They keep their places, whatever the plan becomes."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace

from game.rules.cardplay import powers
from game.rules.cardplay.cards import Playable
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import AskHelp, Join, Offer
from game.rules.core.data import CardId, Seat
from game.rules.core.refusals import Refusal
from game.rules.fight import help
from game.rules.heroes import stats
from game.table.band.band import BandTile, Price
from game.table.band.offerings import HELP, Offering, Pledge
from game.table.band.plan import PartyPlan, Planner
from game.table.questions.answers import Tone
from game.text import printed
from game.text.cards.faces import deed_text
from game.text.language import _, pgettext, signed
from game.text.play.refusals import refusal_text

_NEEDS_NO_BOT = 0.5
"""The odds from which calling in a bot is left among all cards."""


class PlanTiles:
    def __init__(self, planner: Planner, seat: Seat) -> None:
        self.shows_all = False
        """Whether cards that are of no use here are shown too."""
        self._planner = planner
        self._seat = seat
        self._shown: dict[Hashable, Offering] = {}
        """The offerings in the order of their tiles, each as it was when it could last be put forward."""
        self._aimed: dict[Hashable, Pledge] = {}
        self._joining = Pledge(seat, Join())

    def tiles(self, plan: PartyPlan) -> tuple[BandTile, ...]:
        worried = plan.now.sums.odds < 1
        for pledge in plan.pledges:  # One may have been carried over from before a surprise.
            if pledge.seat == self._seat and pledge.key not in (*self._shown, HELP):
                self._remember(plan.without(plan.of(self._seat, pledge.key)), pledge.key)
        for key, offering in plan.offerings(self._seat).items():
            if key not in self._shown and (self.shows_all or (worried and offering.is_useful)):
                self._shown[key] = offering
        return (*self._help(plan), *(self._tile(plan, key) for key in self._shown))

    def reword(self, plan: PartyPlan) -> None:
        for key in self._shown:
            self._remember(self._planner.plan(), key)  # It may be on offer no longer.
            self._remember(plan.without(plan.of(self._seat, key)), key)

    def _remember(self, plan: PartyPlan, key: Hashable) -> None:
        if offering := plan.offerings(self._seat).get(key):
            self._shown[key] = offering

    def forward(self, plan: PartyPlan) -> tuple[BandTile, ...]:
        """A bot's tiles: only what it has put forward."""
        view, found = plan.now.view, dict[Hashable, BandTile]()
        for pledge in plan.rehearsal.pledges:
            if pledge.seat != self._seat or isinstance(pledge.action, AskHelp):
                continue
            card, name = None, pgettext("button", "Help")
            match pledge.key:
                case ("power", str(power)):
                    card, name = view.powers(self._seat).get(power, (None,))[0], plan.now.names.power(power)
                case str(key) if key != HELP:
                    card, name = key, printed.name(view.card(key))
            before = found[pledge.key].chosen if pledge.key in found else 0
            found[pledge.key] = BandTile(pledge.key, name, card, chosen=before + 1)
        return tuple(found.values())

    def could_help(self, plan: PartyPlan) -> bool:
        """Whether this hero would better the odds by joining, and no person has offered to."""
        if self._seat not in self._planner.helpers or any(it.action == Join() for it in plan.pledges):
            return False
        return plan.adding(self._joining).standing.merit > plan.standing.merit

    def could_add(self, plan: PartyPlan) -> bool:
        addable = (it for it in plan.offerings(self._seat).values() if not plan.of(self._seat, it.key))
        return self.could_help(plan) or any(it.is_useful for it in addable)

    def best_gain(self, plan: PartyPlan) -> float:
        """The most that one more card or power of this hero's, or their help, would add to the odds."""
        gains = [it.gain for it in plan.offerings(self._seat).values() if not plan.of(self._seat, it.key)]
        if self.could_help(plan):
            gains.append(plan.adding(self._joining).standing.merit - plan.standing.merit)
        return max(gains, default=0)

    def toggled(self, plan: PartyPlan, key: Hashable) -> PartyPlan | str:
        """The plan after a press on a tile, or why it is refused. A power is put forward as often as it can be."""
        forward = plan.of(self._seat, key)
        if key == HELP:
            if (pledge := self._help_pledge) is None:
                return "".join(tile.refused or "" for tile in self._barred_help())
            return plan.without([pledge]) if pledge in plan.pledges else plan.adding(pledge)
        base, offering = self._offering(plan, key)
        if way := self._way(base, offering, key):
            return base.adding(way)
        return plan.without(forward) if forward else self._tile(plan, key).refused or ""

    def varied(self, plan: PartyPlan, key: Hashable, by: int) -> PartyPlan:
        """Aim a tile at its next target or price. What is forward already stays so, aimed anew."""
        forward = plan.of(self._seat, key)
        base, offering = self._offering(plan.without(forward[-1:]), key)
        if not (offering and (way := forward[-1] if forward else self._way(base, offering, key))):
            return plan
        ways = self._free_ways(base, offering)
        self._aimed[key] = ways[(ways.index(way) + by) % len(ways)] if way in ways else way
        return base.adding(self._aimed[key]) if forward else plan

    def aim(self, plan: PartyPlan, key: Hashable, suits: Callable[[Pledge], bool]) -> None:
        base, offering = self._offering(plan, key)
        if offering and (way := next(filter(suits, self._free_ways(base, offering)), None)):
            self._aimed[key] = way

    @property
    def _help_pledge(self) -> Pledge | None:
        """What the tile for help puts forward: an ally's own joining, or for the fighter a bot's."""
        if self._seat == self._planner.guess.world.battle.fighter:
            return self._planner.bot_to_ask
        return self._joining if self._seat in self._planner.helpers else None

    def _help(self, plan: PartyPlan) -> list[BandTile]:
        """The tile by which an ally joins, or the fighter calls in a bot who has not offered."""
        if (pledge := self._help_pledge) is None:
            return self._barred_help()
        about = _("Join the fight. The monsters gain dice, and you cannot help again before your turn.")
        tile = BandTile(HELP, pgettext("button", "Help"), about=about, action=pledge.action)
        if pledge != self._joining:
            if not (self.shows_all or pledge in plan.pledges or self._is_worth_asking(pledge)):
                return []
            about = _("{hero} joins if you ask. The monsters gain dice.").format(hero=plan.now.names.hero(pledge.seat))
            asking = AskHelp(Offer())
            tile = BandTile(HELP, _("Ask for help"), icon="icons/help", about=about, action=asking, holder=pledge.seat)
        return [replace(tile, chosen=1) if pledge in plan.pledges else _with_its_effect(tile, plan, pledge)]

    def _is_worth_asking(self, joining: Pledge) -> bool:
        alone = self._planner.plan()
        unhelped = not alone.now.view.world.battle.helpers and alone.now.sums.odds < _NEEDS_NO_BOT
        return unhelped and alone.adding(joining).standing.merit > alone.standing.merit

    def _barred_help(self) -> list[BandTile]:
        """Why an ally cannot join. It is among all cards, unless they are missing a level by it."""
        world, seat = self._planner.guess.world, self._seat
        if seat in world.battle.heroes or world.battle.stage != "open":
            return []
        why, in_reach = help.need_refusal(world, world.battle), seat in help.candidates(world, world.battle)
        sure = why is Refusal.CERTAIN_TO_WIN
        if not (self.shows_all or (sure and in_reach and stats.hero_stat(world, seat, Stat.HELPER_LEVELS) > 0)):
            return []
        if sure:
            words = _("Nobody may help in a fight that is sure to be won.")
        elif why or in_reach:
            words = refusal_text(why or Refusal.NOT_NOW, world.rules)
        elif seat in help.candidates(world, world.battle, winded_too=True):
            words = _("You have helped already, and cannot again before your turn.")
        else:
            words = _("You are too far away to join the fight.")
        return [BandTile(HELP, pgettext("button", "Help"), refused=words)]

    def _offering(self, plan: PartyPlan, key: Hashable) -> tuple[PartyPlan, Offering | None]:
        """A tile's offering, and the plan that it would add to. With one card each, it takes the other's place."""
        offering = plan.offerings(self._seat).get(key)
        if offering and offering.refusal is Refusal.ONE_CARD_EACH and not plan.of(self._seat, key):
            plan = plan.without([it for it in plan.pledges if it.seat == self._seat])
            offering = plan.offerings(self._seat).get(key)
        return plan, offering

    def _free_ways(self, plan: PartyPlan, offering: Offering) -> list[Pledge]:
        """The ways that are left. What can be foreseen has left the hand already, but a gamble has not."""
        own = [it for it in plan.pledges if it.seat == self._seat]
        if len(plan.of(self._seat, offering.key)) >= offering.times:
            return []
        taken = {it.key for it in own} | {it.payment for it in own if it.payment}
        given = powers.of(self._planner.guess.world, self._seat)
        needed = taken | {card for card, power in given.values() if ("power", power.id) in taken}
        return [way for way in offering.ways if way.payment not in needed and way.key not in taken - {offering.key}]

    def _way(self, plan: PartyPlan, offering: Offering | None, key: Hashable) -> Pledge | None:
        ways = self._free_ways(plan, offering) if offering else []
        return self._aimed[key] if self._aimed.get(key) in ways else next(iter(ways), None)

    def _tile(self, plan: PartyPlan, key: Hashable) -> BandTile:
        base, offering = self._offering(plan, key)
        way, forward = self._way(base, offering, key), plan.of(self._seat, key)
        if offering and way:
            self._shown[key] = offering
            tile = replace(offering.tile(way, forward), chosen=len(forward))
            if way.payment and tile.is_dear and (then := base.adding(way)).rehearsal.concludes:
                tile = replace(tile, tag=then.standing.note, tone=_tone(then, plan))  # What is in use would be missed.
            return tile
        if forward:
            tile = self._shown[key].tile(forward[-1], forward)
            gamble = key in plan.offerings(self._seat) and not plan.rehearsal.concludes
            return replace(tile, chosen=len(forward), tag=tile.tag * gamble)
        tile = (offering or self._shown[key]).tile(None)
        if offering and offering.ways and offering.ways[0].payment:  # All that could pay for it is spoken for.
            return replace(tile, refused=refusal_text(Refusal.NEEDS_A_CARD, plan.now.view.rules))
        return tile if offering else replace(tile, refused=self._why_gone(plan, key))

    def _why_gone(self, plan: PartyPlan, key: Hashable) -> str:
        if any(it.payment == self._shown[key].card for it in plan.pledges):
            return _("It pays for a power.")
        if plan.rehearsal.threat and not plan.rehearsal.positions:
            return _("The dungeon plays first.")
        return refusal_text(Refusal.CERTAIN_TO_WIN if plan.now.sums.odds == 1 else Refusal.NOT_NOW, plan.now.view.rules)


def _tone(then: PartyPlan, plan: PartyPlan) -> Tone:
    return "plain" if then.standing.doubt else "good" if then.standing.merit > plan.standing.merit else "bad"


def _with_its_effect(tile: BandTile, plan: PartyPlan, joining: Pledge) -> BandTile:
    """A tile for help with the odds that it gives, and what holds them down: a threat, or the monsters' new dice."""
    then = plan.adding(joining)
    # Translators: in place of odds that cannot be told, since a threat will change them. About 8 letters.
    tag = pgettext("tag on a card", "Risky") if then.standing.doubt else then.standing.note
    tile = replace(tile, tag=tag, tone=_tone(then, plan))
    if (threat := then.rehearsal.threat) and threat != plan.rehearsal.threat:
        # Translators: {card} is the threat's name. What it does follows.
        words = _("Help comes first, and changes the threat ({card}).")
        words = words if plan.rehearsal.threat else _("Help sets off a threat ({card}).")
        return replace(tile, price=Price(threat), about=_with_the_threat(words, threat, plan))
    if threat and then.standing.doubt:
        return replace(tile, about=_with_the_threat(_("A threat strikes either way ({card})."), threat, plan))
    dice = len(then.now.sums.monsters.rollers) - len(plan.now.sums.monsters.rollers)
    return replace(tile, price=Price(words=signed(dice), icon="icons/die")) if tile.tone == "bad" and dice > 0 else tile


def _with_the_threat(words: str, threat: CardId, plan: PartyPlan) -> str:
    deed = deed_text(plan.now.view.world.card_as(threat, Playable))
    return f"{words.format(card=plan.now.names.card(threat))} {deed}"
