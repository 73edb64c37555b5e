"""How a bot ally heeds a room that a person has pointed at."""

from game.rules.core.actions import Action, EndTurn, Go
from game.rules.core.data import Position, Seat
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View

_FAIR_ODDS = 0.5


def way_to(view: View, seat: Seat, at: Position) -> tuple[Position, ...] | None:
    """A hero's way to a place, from where they stand. None if it is barred, or would not be sensible."""
    dungeon, hero = QuestSurvey(view), view.heroes[seat]
    lairs = {monster.at for monster in view.monsters if monster.at}
    route = dungeon.floor.routes(dungeon.position(seat), lairs).get(at) if hero.alive else None
    if route is None or (hero.level == TOP_LEVEL and at != ENTRANCE):  # A champion is needed at home.
        return None
    if at not in dungeon.floor:
        return route.path if hero.health > 1 and at in dungeon.unexplored() else None
    if at in lairs and _best_odds(view, seat, at) < _FAIR_ODDS:
        return route.path[:-1] or None  # Next door is near enough to help.
    return route.path


def heed(view: View, legal: list[Action], own_choice: Action, at: Position) -> Action:
    """The bot's action on its turn. Only where it would walk, or stop, gives way to the pointer."""
    assert view.seat is not None
    if not (isinstance(own_choice, Go | EndTurn) and EndTurn() in legal and (way := way_to(view, view.seat, at))):
        return own_choice
    return next((Go(stop) for stop in reversed(way) if Go(stop) in legal), EndTurn())


def _best_odds(view: View, seat: Seat, at: Position) -> float:
    """The odds in a room, alone or with an ally who is in it or next door."""
    near = (at, *QuestSurvey(view).floor[at].exits)
    allies = [other for other, hero in enumerate(view.heroes) if other != seat and hero.alive and hero.at in near]
    return float(max(view.weigh(seat, at, *helpers).odds for helpers in [(), *zip(allies)]))
