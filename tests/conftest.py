import os

import pytest

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LOOTLINGS_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="try every legal action on every device; takes minutes")
