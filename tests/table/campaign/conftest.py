import shutil

import pytest

from game.table import dealing
from game.table.campaign import parties
from game.table.campaign.parties import SavedParty
from tests.table.campaign.campaigning import finish, new_party


@pytest.fixture(scope="session")
def home_after_a_win(tmp_path_factory):
    home = tmp_path_factory.mktemp("won")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOOTLINGS_HOME", str(home))
        patch.setattr(dealing, "fresh_seed", lambda: 7)
        party = new_party(heroes=3)
        finish(party.begin(party.campaign.ways[0].adventure), won=True)
    return home


@pytest.fixture
def winners(home_after_a_win, home):
    """Two people and a bot, whose program ended as they won the first adventure."""
    shutil.copytree(home_after_a_win, home)
    return SavedParty.read(parties.folders()[0])
