"""Co-op's own screens: knacks, door hints, gifts, the Bosses and the Last Stand. Each position is arranged."""

from collections.abc import Iterator
from random import Random

from game.bots import BOTS
from game.content import shipped
from game.content.tunings import tuned
from game.rules.cardplay.cards import Knack
from game.rules.cardplay.decks import TREASURE
from game.rules.catalogue import rules_for
from game.rules.core import actions as act
from game.rules.core.data import CardId, Seat
from game.rules.core.options import Options
from game.rules.core.state import Deck, without
from game.rules.core.tuning import Tuning
from game.rules.effects.effect import Aim
from game.rules.fight.help import Rallying
from game.rules.fight.stand import DiceLie
from game.rules.game import Game
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.actions import CallBoss
from game.rules.quest.coop import doom
from game.rules.quest.dungeon.board import BOSS, dungeon
from game.rules.quest.turn import Turn
from game.table.dealing import deal
from game.ui.app import App
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.world.frame import room_key
from tools.gallery.driving import press, settle, sit

_PARTY = Options(players=6, length="quick", mode="coop")


def first_turn(seed: int = 0, party: Options = _PARTY) -> Game:
    game = deal(party, seed)
    while not isinstance(game.step, Turn):
        legal = game.legal(game.waiting[0])
        game.apply(game.waiting[0], act.Done() if act.Done() in legal else legal[0])
    return game


def _champion_at_home(boss: str | None = None, party: Options = _PARTY) -> Game:
    """The first turn, with the hero whose turn it is at the top level, and with this Boss if one is named."""
    game = first_turn(0, party)
    state = game.world.state
    state.heroes[state.active].level = TOP_LEVEL
    if boss:
        state.decks[BOSS] = Deck(without(game.world.box.deck(BOSS), boss), (boss,))
        dungeon(game.world).boss = boss
    return Game(game.world)


def _hold(game: Game, seat: Seat, aim: Aim | None) -> CardId:
    """Move a Treasure that is aimed like this from the deck to a hand."""
    world, deck = game.world, game.world.state.decks[TREASURE]
    card = next(it for it in deck.pile if getattr(world.card(it), "aim", None) == aim)
    world.state.decks[TREASURE] = Deck(without(deck.pile, card), deck.discards)
    world.heroes[seat].hand = (card, *world.heroes[seat].hand)
    return card


def _play_on(game: Game) -> None:
    """Take one decision, which throws in no card."""
    legal = game.legal(game.waiting[0])
    game.apply(game.waiting[0], next((it for it in (act.Fight(), act.Pass(), act.Done()) if it in legal), legal[0]))


def boss_fight(boss: str, party: Options = _PARTY) -> Game:
    """The Last Stand, with its duels over."""
    game = _champion_at_home(boss, party)
    game.apply(game.waiting[0], CallBoss())
    while not ((battle := game.world.state.battle) and battle.boss):
        _play_on(game)
    return game


def knacks(app: App) -> Iterator[str]:
    for seat in range(_PARTY.players):
        world = first_turn().world
        user, owner = world.heroes[world.state.active], world.heroes[seat]
        user.knack, owner.knack = owner.knack, user.knack
        for hero in world.heroes:
            hero.health -= 1
        for power in world.card_as(user.knack or "", Knack).powers:
            scene = sit(app, Game(world))
            usable = any(isinstance(it, act.Invoke) and it.power == power.id for it in scene.now.legal)
            press(app, act.Invoke, *[("power", power.id)] * usable)
            settle(app)
            yield f"knacks-use-{power.id}"


def gifts(app: App) -> Iterator[str]:
    """A card's menu is at its longest when it can be played on any of six heroes, or given to any of five."""
    aims: dict[str, Aim | None] = {"gift": None, "gift-longest-menu": "hero"}
    for name, aim in aims.items():
        game = first_turn()
        card = _hold(game, game.waiting[0], aim)
        scene = sit(app, Game(game.world))
        scene.answering.show(CardMenu(scene.answering, card))
        yield name


def door_hints(app: App) -> Iterator[str]:
    game = max(map(first_turn, range(12)), key=lambda it: len({hint.kind for hint in dungeon(it.world).hints}))
    for kind, at in {hint.kind: hint.at for hint in dungeon(game.world).hints}.items():
        sit(app, game).focus.key = room_key(at)
        yield f"door-hint-{kind}"


def last_stand(app: App) -> Iterator[str]:
    for boss in first_turn().world.box.deck(BOSS):
        sit(app, game := _champion_at_home(boss))
        press(app, CallBoss())
        yield f"boss-call-{game.world.card(boss).id}"
        sit(app, boss_fight(boss), pads=True)
        yield f"boss-fight-{game.world.card(boss).id}"
    sit(app, game := _champion_at_home())
    press(app, "boss")
    yield "boss-sheet"
    dungeon(game.world).doom = max(0, game.world.box.tuning.track - doom.A_LOST_BOSS_FIGHT)
    sit(app, game)
    press(app, CallBoss())
    yield "boss-call-all-or-nothing"
    game.apply(game.waiting[0], CallBoss())
    sit(app, game)
    yield "last-stand-duel"
    while not ((battle := game.world.state.battle) and battle.boss):
        _play_on(game)
    sit(app, game)
    yield "last-stand-boss"
    _play_on(game)
    sit(app, game)
    yield "last-stand-one-card-each"
    while not isinstance(game.step, DiceLie):
        _play_on(game)
    sit(app, game)
    yield "last-stand-rolled"


def first_rally() -> Game:
    """The call to allies in a game that release 1.0 dealt, where cards may be played before it is answered."""
    tuning = Tuning(track=20, monster_bonus=2, boss_bonus=40, guards=2)
    game = Game.deal(rules_for(_PARTY, tuning), _PARTY, tuned(shipped.box(), tuning), 0)
    bot, rng = BOTS["normal"](), Random(0)
    while type(game.step) is not Rallying:
        seat = game.waiting[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    return game


def first_coop(app: App) -> Iterator[str]:
    sit(app, first_rally())
    yield "prompt-first-coop-rallying"
