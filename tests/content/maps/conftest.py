import pygame
import pytest


@pytest.fixture
def display(monkeypatch):
    """Images can be converted only once there is one."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()
