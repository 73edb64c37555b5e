"""Positions of Classic and Grid with the test cards, and every pack that suits."""

from game.content.cards.card_files import BUILT_IN_PACKS, card_set
from game.rules.catalogue import RULE_SETS
from game.rules.core.actions import Done, Pass
from game.rules.core.state import Deck
from game.rules.grid.board import ZoneRule
from tests import kit
from tests.door_scenario import DESIGNS, ClassicScenario, GridScenario

PACK_CARDS = {name: card for pack in BUILT_IN_PACKS for name, card in card_set(pack).items()}
BOOK = "overdue_grimoire"


class Packed:
    """The packs' cards lie at the bottom of their decks, and no zone has a rule yet."""

    def __init__(self, players=3, extra=()):
        rules = RULE_SETS[self.rules]
        cards = {name: card for pack in rules.packs for name, card in card_set(pack).items()}
        treasures = {name: kit.BOX.cards[name] for name in ("anvil", "soap")}
        super().__init__(players, cards | treasures | {card.id: card for card in extra} | DESIGNS)
        self.world.rules = rules.with_packs(rules.packs)
        for name in rules.pack_decks.values():
            self.state.decks[name] = Deck(self.box.deck(name))

    def settle(self):
        """Decline every chance to answer or to lay, up to the active hero's next real decision."""
        while True:
            seat = self.game.waiting[0]
            if not (idle := [it for it in (Done(), Pass()) if it in self.game.legal(seat)]):
                return
            self.do(seat, idle[0])


class PackedClassic(Packed, ClassicScenario):
    pass


class PackedGrid(Packed, GridScenario):
    """Seat 0 stands in the middle column, and seat 2 in the middle row."""

    def zone(self, at):
        return self.box.plan.zones_of(at)[0].id

    def rule(self, design, at):
        card = self._fetch(design)
        self.board.zone_rules += (ZoneRule(self.zone(at), card),)
        return card

    def attack(self, design="orc"):
        card = self.monster(design, (2, 4))
        self.move(1, (2, 4))
        return card
