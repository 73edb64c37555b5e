"""What is shown after an unexpected error."""

from pathlib import Path

from game.content.files import printable
from game.table.error_reports import ErrorReport
from game.text.language import _
from game.ui.app import App, Scene
from game.ui.input.intents import Intent
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.scenery import draw_backdrop
from game.ui.paint.theme import TEXT, text_zoom
from game.ui.title import TitleScene
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialogs, Menu

_WIDTH = 1100


class ErrorScene(Scene):
    def __init__(self, app: App, report: ErrorReport) -> None:
        super().__init__(app)
        options = [
            Option("title_screen", _("Title screen"), lambda: app.show(TitleScene(app)), "icons/flag", main=True),
            Option("quit", _("Quit"), app.quit, "icons/sleep"),
        ]
        menu = Menu(_("Something went wrong"), lambda: options, _words(report), _WIDTH, way_out=False)
        menu.closable = False
        self.dialogs = Dialogs()
        self.dialogs.show(menu)

    def handle(self, intent: Intent) -> None:
        self.dialogs.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        self.dialogs.draw(canvas, self.app.device, text_zoom(self.app.settings.larger_text))


def _words(report: ErrorReport) -> str:
    lines = [_("Sorry: the fault is the game's, not yours.")]
    if report.can_continue:
        lines.append(_("Your game is kept. Choose Continue on the title screen."))
    elif report.save:
        lines.append(_("The game is kept beside the report."))
    if report.path:
        lines += ["", _("The report is in this file:"), *_in_lines(report.path)]
    else:
        lines.append(_("No report could be written."))
    return "\n".join(lines)


def _in_lines(path: Path) -> list[str]:
    """A path broken into lines between letters. It may have no space to wrap at, and none of it may be lost."""
    lines = [""]
    for letter in printable(str(path)):
        if lettering.width_of(lines[-1] + letter, TEXT) > _WIDTH:
            lines.append("")
        lines[-1] += letter
    return lines
