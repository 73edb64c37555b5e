"""Run by `bench`: starts as `lootlings` does, and says so once the first frame is on the screen."""

import sys

from game.cli import main
from game.ui.app import App
from game.ui.paint.canvas import Canvas

_draw = App.draw


def _draw_once(app: App) -> Canvas:
    canvas = _draw(app)
    print(type(app.scene).__name__, flush=True)
    app.quit()
    return canvas


if __name__ == "__main__":
    App.draw = _draw_once  # type: ignore[method-assign, assignment]
    sys.exit(main())
