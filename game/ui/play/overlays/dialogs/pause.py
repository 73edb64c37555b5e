"""The pause menu."""

from collections.abc import Callable
from functools import partial

from game.rules.core import events as ev
from game.table.chronicle import relive
from game.table.sitting import Sitting
from game.text.language import _
from game.text.names import Names
from game.text.play.events import event_text
from game.ui.app import App
from game.ui.menus.saves_menu import save_as
from game.ui.menus.settings_menu import settings_menu
from game.ui.paint.theme import text_zoom
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog, Menu
from game.ui.widgets.primer import Primer
from game.ui.widgets.reader import Manual, Passage, Reader


def pause_menu(app: App, controls: Controls, players: Callable[[], Dialog], leave: Callable[[], None]) -> Menu:
    dialogs, sitting = controls.dialogs, controls.sitting

    def opener(make: Callable[[], Dialog]) -> Callable[[], None]:
        return lambda: dialogs.show(make())

    def zoom() -> float:
        return text_zoom(app.settings.larger_text)

    def log() -> Dialog:
        return Reader(_("The log"), _log(sitting, controls.now), zoom(), start=-1)

    def go_off_script() -> None:
        sitting.script = None
        dialogs.close_all()
        controls.recast()

    def options() -> list[Option]:
        saved = _("The game is saved after every action.") if sitting.save_to else _("A demo is not saved.")
        live = sitting.replay is None
        free = Option(_("Play on freely"), go_off_script, "icons/die", tip=_("Leave the tour's script from here."))
        return [
            Option(_("Resume"), dialogs.close_all, "icons/play", main=True),
            *[free] * bool(sitting.script),
            Option(_("How to play"), opener(partial(Primer, sitting.game.options)), "icons/bulb"),
            Option(_("The manual"), opener(lambda: Manual(dialogs, sitting.game.options.rules, zoom())), "icons/book"),
            Option(_("The log"), opener(log), "icons/speech"),
            *[Option(_("Players"), opener(players), "icons/pad", tip=_("Drop in, or drop out."))] * live,
            *[Option(_("Save as"), opener(partial(save_as, app, dialogs, sitting)), "icons/save")] * live,
            Option(_("Settings"), opener(partial(settings_menu, app, dialogs)), "icons/gear"),
            Option(_("Title screen"), leave, "icons/flag", tip=saved),
            Option(_("Quit"), app.quit, "icons/sleep", tip=saved),
        ]

    return Menu(_("Paused"), options, way_out=False)


def _log(sitting: Sitting, now: Snapshot) -> list[Passage]:
    """It comes from the game's record, so it goes back before the game was last loaded."""
    names, round_ = [player.name for player in sitting.players], 1
    passages = [Passage(_("Round {n}").format(n=1), heading=True)]
    for event, then in relive(sitting.game):
        if then.round > round_:
            round_ = then.round
            passages.append(Passage(_("Round {n}").format(n=round_), heading=True))
        seat = getattr(event, "seat", None)
        if isinstance(event, ev.TurnBegan):
            passages.append(Passage(_("{hero}'s turn.").format(hero=names[event.seat]), now.emblem(event.seat)))
        elif words := event_text(event, Names(then.view(None), names)):
            passages.append(Passage(words, "icons/skull" if seat is None else now.emblem(seat)))
    return passages
