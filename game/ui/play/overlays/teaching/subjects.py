"""What must be in view for each idea to be told. The others are about the heroes' strip, which always is."""

_IN_COOP = {"coop_fight", "coop_help", "coop_boss", "plan", "long_throw"}
OF_A_FIGHT = {"fight", "duel", "boss", "help", "bargain", "bribe", "meddling", "wound", "flight", *_IN_COOP}
HUNTERS = {"hunter", "adventure_hunter"}
_OF_PROPS = {"adventure_goal", "lever", "load", "caught", "shrine", "water"}
OF_ROAMING = {"roam", "wander", *HUNTERS}
OF_THE_BOARD = {"moves", "explore", "search", "knack", "d4", "door", "trouble", *OF_ROAMING, *_OF_PROPS}


def is_in_view(idea: str | None, fight_in_view: bool) -> bool:
    return idea not in (OF_THE_BOARD if fight_in_view else OF_A_FIGHT)
