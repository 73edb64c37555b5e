"""python -m tools.make_save_fixtures

Writes a save of each rule set, in mid-fight, for the present format. Those of older formats are left alone.
"""

from pathlib import Path
from random import Random

from game.bots import BOTS
from game.rules.catalogue import COOP_RULE_SETS, RULE_SETS
from game.rules.game import Game
from game.rules.options import Options
from game.table import saves
from game.table.save_text import FORMAT
from game.table.seats import seat_players
from game.table.setup import deal

FOLDER = Path(__file__).parents[1] / "tests" / "table" / "fixtures"
_PLAYERS, _ROUND = 3, 4


def in_mid_fight(options: Options) -> Game:
    game, bot, rng = deal(options, seed=1), BOTS["normal"](), Random(1)
    while game.round < _ROUND or game.world.state.battle is None:
        seat = game.waiting[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    return game


def main() -> None:
    tables = {rules: Options(rules=rules, players=_PLAYERS) for rules in RULE_SETS}
    tables |= {f"{rules}-coop": Options(rules=rules, players=_PLAYERS, mode="coop") for rules in COOP_RULE_SETS}
    folder = FOLDER / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, options in tables.items():
        path = folder / f"{name}.json"
        path.write_bytes(saves.dumps(in_mid_fight(options), seat_players(_PLAYERS, humans=1)))
        print(path)


if __name__ == "__main__":
    main()
