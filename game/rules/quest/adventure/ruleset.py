"""Co-op with a drawn dungeon, whose objectives break the Crowns (A1 to A4)."""

from collections.abc import Iterator, Sequence

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Deck, Monster, without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.quest.adventure import fixtures, foes, loads, objectives, props
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.adventure.progress import AdventureProgress, PropState
from game.rules.quest.coop.ruleset import CoopQuest
from game.rules.quest.dungeon.board import BOSS, dungeon
from game.rules.quest.dungeon.roaming import ends_the_round


class AdventuresTurn(Step, Tagged):
    """What an adventure does after a hero's turn. At the end of a round it comes before Doom rises."""

    def run(self, world: World) -> None:
        objectives.review(world, "turn_ends")
        if ends_the_round(world, world.state.active) and not world.state.decided:
            loads.chase(world)
            objectives.review(world, "round_ends")
            fixtures.soak(world)


class AdventureQuest(CoopQuest):
    # Set-up and turns

    def set_up(self, world: World) -> None:
        adventure, bosses = props.adventure(world), world.state.decks[BOSS].pile
        dungeon(world).adventure = AdventureProgress(tuple(PropState(it.id, it.places[0]) for it in adventure.props))
        boss = next(card for card in bosses if world.card(card).id == adventure.boss)
        world.state.decks[BOSS] = Deck((*without(bosses, boss), boss))
        super().set_up(world)

    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        *steps, dungeons_turn = super().turn(world, seat)
        objectives.review(world)
        return *steps, AdventuresTurn(), dungeons_turn

    def review(self, world: World) -> None:
        objectives.review(world)

    # Props

    def errands(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield from loads.choices(world, seat)
        yield from fixtures.payments(world, seat)

    def run_errand(self, world: World, seat: Seat, action: Action) -> None:
        match action:
            case TakeLoad(prop):
                loads.take(world, seat, prop)
            case HandOn(to):
                loads.hand_on(world, seat, to)
            case PayShrine(prop):
                fixtures.pay(world, seat, prop)

    def burden(self, world: World, seat: Seat) -> int:
        load = loads.borne_by(world, seat)
        return load.weight if load else 0

    def swept_away(self, world: World, seat: Seat) -> None:
        loads.drop(world, seat)

    def arrived(self, world: World, seat: Seat, start: Position) -> None:
        loads.follow(world, seat, start)

    def room_refusal(self, world: World, at: Position) -> Refusal | None:
        return Refusal.UNDER_WATER if at in fixtures.flooded(world) else None

    def bury(self, world: World, seat: Seat) -> None:
        loads.drop(world, seat)
        fixtures.work_levers(world)
        super().bury(world, seat)

    # Guards and hunters

    def post_guards(self, world: World, at: Position) -> tuple[Monster, ...]:
        return foes.post_guards(world, at)

    def on_guard(self, world: World) -> Sequence[CardId]:
        return foes.on_guard(world)

    def wake_hunters(self, world: World) -> None:
        """Hunters wake only as an objective's effect (A2)."""
        objectives.review(world)

    def killed(self, world: World, foe: Monster) -> None:
        foes.note_kill(world, foe)

    def clear_field(self, world: World, battle: Battle) -> None:
        super().clear_field(world, battle)
        objectives.review(world)
