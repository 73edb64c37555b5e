"""Measures presses and waiting over whole Standard co-op games: python -m tests.ui.measure_couch [GAMES] [TABLE...]

A stand-in plays every hero in the real scene, and never hurries the show. Time is the animation's, plus `THINKING`
before each question and `A_PRESS` for each press. A player has a part while they are asked, or have a panel with a
live tile, or, outside a fight, can hand an ally a card or do something useful from their corner. A stretch without one
counts whole, for the round in which it ends. The stretches are also given with the corner left out.
"""

import os
import sys
from collections import Counter, defaultdict
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.rules.core.actions import Gift
from game.rules.core.options import Options
from game.rules.quest.survey import QuestSurvey
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tests.ui.driver import Driver
from tests.ui.stand_in import CountedMouse, CountedPad, StandIn

THINKING, A_PRESS, _FRAME = 2.0, 0.3, 0.1
GAMES = 10


class Couch(NamedTuple):
    heroes: int
    device: type = CountedPad
    shared: bool = False
    """Whether one device plays all the heroes."""


COUCHES = {
    "two-pads": Couch(2),
    "four-pads": Couch(4),
    "two-on-one-pad": Couch(2, shared=True),
    "two-on-one-mouse": Couch(2, CountedMouse, shared=True),
    "four-on-one-pad": Couch(4, shared=True),
    "four-on-one-mouse": Couch(4, CountedMouse, shared=True),
}


class Stretches:
    """The times for which players are offered no part."""

    def __init__(self, seats):
        self.longest = defaultdict(Counter)
        """Each round's longest stretch, as the seconds of each thing that filled it."""
        self._waits = {seat: Counter() for seat in seats}

    def count(self, seconds, taking_part, filling, round_):
        for seat, wait in self._waits.items():
            if seat not in taking_part:
                wait[filling] += seconds
            elif wait:
                self.longest[round_] = max(self.longest[round_], wait, key=Counter.total)
                self._waits[seat] = Counter()


class Evening:
    """One game, and all that was counted in it."""

    def __init__(self, driver, couch, seed):
        self._driver = driver
        driver.app.change_settings(tips=False)
        driver.title()
        devices = [couch.device(driver, self._pressed) for _ in range(1 if couch.shared else couch.heroes)]
        self.hands = {seat: devices[seat % len(devices)] for seat in range(couch.heroes)}
        game = deal(Options(mode="coop", players=couch.heroes), seed)
        held = {seat: hand.device for seat, hand in self.hands.items()}
        self._scene = PlayScene(
            driver.app, Sitting(game, seat_players(couch.heroes, couch.heroes)), TitleScene, held=held
        )
        driver.app.show(self._scene)
        self._stand_in = StandIn(driver, self.hands, seed)
        self.presses = Counter()
        """By what they were for."""
        self.idle, self.unasked = Stretches(self.hands), Stretches(self.hands)
        self.last_stands = []
        """For each, the seats of those who were there, and of those who pressed."""
        self._in_a_last_stand = False

    @property
    def rounds(self):
        return self._scene.director.turns_begun / len(self.hands)

    def play(self, rounds=None):
        """Play to the end, or for so many rounds."""
        driver, scene = self._driver, self._scene
        while driver.scene is scene and not self._has_played(rounds):
            if scene.asking:
                driver.frame()
                self._pass(THINKING, 4)
                driver.frame()
                self._stand_in.answer()
            else:
                assert not (driver.dialog and scene.director.thinker), "a dialog holds up what is done unasked"
                self._pass(_FRAME)
        for hand in set(self.hands.values()):
            if isinstance(hand, CountedPad):
                hand.pad.unplug()
        driver.app.advance(0)
        return self

    def _has_played(self, rounds):
        game = self._scene.sitting.game
        return rounds is not None and game.world.state.turn_open and game.round > rounds

    def _pressed(self, hand):
        self.presses[self._stand_in.purpose] += 1
        if self._in_a_last_stand:
            self.last_stands[-1][1].update(seat for seat, own in self.hands.items() if own is hand)
        if self._scene.asking:
            self._pass(A_PRESS)

    def _pass(self, seconds, frames=1):
        scene, asked, filling = self._scene, self._asked(), self._filling()
        self.idle.count(seconds, asked | self._with_a_use_for_a_corner(), filling, scene.now.view.round)
        self.unasked.count(seconds, asked, filling, scene.now.view.round)
        for _ in range(frames):
            self._driver.app.advance(seconds / frames)
        standing = scene.now.survey(QuestSurvey).last_stand is not None
        if standing and not self._in_a_last_stand:
            self.last_stands.append(({seat for seat in self.hands if scene.now.view.heroes[seat].alive}, set()))
        self._in_a_last_stand = standing

    def _asked(self):
        scene = self._scene
        if not scene.asking:
            return set()
        if (band := scene.table.shown_band) is None:
            return {scene.now.seat}
        live = {it.seat for it in band.panels if it.button and not all(tile.refused for tile in it.tiles)}
        return live.union(band.awaited)

    def _with_a_use_for_a_corner(self):
        """Pointing, reading and changing gear for no gain do not count, nor does a deed that must wait for a fight."""
        corners = self._scene.table.corners
        if self._scene.now.view.battle or corners.game.world.state.battle:
            return set()
        things = {seat: corners.things(seat) for seat in self.hands if corners.has_one(seat)}
        return {seat for seat, it in things.items() if it.signs or any(isinstance(way, Gift) for way in it.gap.legal)}

    def _filling(self):
        scene = self._scene
        if scene.now.view.battle:
            return "others planning a fight" if scene.asking else "the show of fights"
        return "others choosing on their turns" if scene.asking else "the show of moves, loot and monsters"


def report(name, evenings):
    rounds, presses = sum(it.rounds for it in evenings), sum((it.presses for it in evenings), Counter())
    each = [it.presses.total() / it.rounds for it in evenings]
    print(f"{name}: {len(evenings)} games, {rounds:.0f} rounds")
    print(f"  presses a round: {presses.total() / rounds:.1f} (games from {min(each):.1f} to {max(each):.1f})")
    print("   ", ", ".join(f"{purpose} {count / rounds:.1f}" for purpose, count in presses.most_common(14)))
    if COUCHES[name].shared:
        return
    _report_stretches("with no part", [it.idle for it in evenings])
    _report_stretches("with no question or live tile", [it.unasked for it in evenings])
    stands = [stand for it in evenings for stand in it.last_stands]
    there, deciding = sum(len(it[0]) for it in stands), sum(len(it[0] & it[1]) for it in stands)
    print(f"  heroes who take a decision in the Last Stand: {deciding} of {there}, in {len(stands)} of them")


def _report_stretches(which, stretches):
    waits = [wait for it in stretches for wait in it.longest.values()]
    filled, lengths = sum(waits, Counter()), [wait.total() for wait in waits]
    print(f"  longest stretch {which}: {median(lengths):.0f} s in the median round, {max(lengths):.0f} s at most")
    print("   ", ", ".join(f"{what} {seconds / filled.total():.0%}" for what, seconds in filled.most_common()))


def main(games=GAMES, *names):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["LOOTLINGS_HOME"]:
        driver = Driver()
        print(f"Seeds 0 to {int(games) - 1}; {THINKING} s of thought for each question and {A_PRESS} s for each press.")
        for name in names or COUCHES:
            report(name, [Evening(driver, COUCHES[name], seed).play() for seed in range(int(games))])
        driver.app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
