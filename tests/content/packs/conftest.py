import shutil

import pytest

from game.content.files import data_root


@pytest.fixture
def pack(tmp_path):
    """A copy of the example."""
    return shutil.copytree(data_root() / "examples" / "office", tmp_path / "office")
