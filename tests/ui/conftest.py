import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    driver = Driver()
    yield driver
    driver.app.close()
