"""Which cards `simulate` counts as used."""

import json

from game.content import shipped
from game.rules.cardplay.cards import Knack
from game.rules.core.data import design_id
from game.rules.core.options import Options
from game.table.simulation.bot_games import Match, play, summarise


def test_a_knack_is_used_with_its_power_or_if_it_has_none_when_chosen():
    options = Options(mode="coop", players=6, length="sprint")
    result = play(Match(0, 1, options, ("normal",), max_rounds=4, traced=True))
    events = [event for line in result.trace for event in json.loads(line)["events"]]
    knacks = {name: it for name, it in shipped.box(mode="coop").cards.items() if isinstance(it, Knack)}
    chosen, invoked = (
        {design_id(it["card"]) for it in events if it["type"] == kind} & set(knacks)
        for kind in ("knack_chosen", "power_used")
    )
    used = set(knacks).difference(summarise([result], options, ["normal"]).cards_never_used)
    assert invoked
    assert used == invoked | {name for name in chosen if not knacks[name].powers}


def test_a_dungeon_card_is_used_when_it_comes_into_force():
    options = Options(rules="grid", players=2, packs=("dungeons",))
    result = play(Match(0, 1, options, ("normal",), max_rounds=4, traced=True))
    events = [event for line in result.trace for event in json.loads(line)["events"]]
    in_force = {design_id(it["card"]) for it in events if it["type"] == "zone_rule_changed"}
    assert in_force
    assert in_force <= result.used
