import re

import pytest

import game
from tests.api.surface import DESIGN_FIELDS, MEMBERS, ROOT, promises, surface


def test_nothing_public_is_removed_or_changed():
    promised = promises()
    assert len(promised) > 500
    assert sorted(promised - surface()) == []


def subclasses(base):
    return [kind for heir in base.__subclasses__() for kind in (heir, *subclasses(heir))]


@pytest.mark.parametrize(
    ("home", "base"),
    [(game.actions, game.actions.Action), (game.events, game.events.Event)],
    ids=["actions", "events"],
)
def test_every_action_and_event_has_its_public_home(home, base):
    ours = {kind for kind in subclasses(base) if kind.__module__.startswith("game.")}
    assert ours
    assert ours - {getattr(home, name) for name in home.__all__} == set()


def test_the_page_names_all_that_is_public():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    listed = " ".join([*MEMBERS.values(), *DESIGN_FIELDS.values()]).split()
    assert {*game.__all__, *game.actions.__all__, *game.cards.__all__, *listed} - named == set()
