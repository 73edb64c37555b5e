"""The short questions that come before something that cannot be taken back."""

from collections.abc import Callable

from game.rules.core.actions import Action
from game.text.language import _
from game.ui.play.overlays.controls import Controls
from game.ui.widgets import Option
from game.ui.widgets.dialog import Menu


def are_you_sure(controls: Controls, title: str, words: str, label: str, action: Action) -> None:
    yes = Option("sure", label, lambda: controls.act(action), "icons/check", main=True)
    controls.show(Menu(title, lambda: [yes], words))


def look_away(hero: str, words: str, then: Callable[[], object]) -> Menu:
    def unveil() -> None:
        menu.close()
        then()

    show = Option("unveil", _("Show my hand"), unveil, "icons/eyes", main=True)
    menu = Menu(_("Everyone but {hero}, look away").format(hero=hero), lambda: [show], words, width=820)
    return menu
