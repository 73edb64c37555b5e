"""The short questions that come before something that cannot be taken back."""

from collections.abc import Callable

from game.rules.actions import Action
from game.text.language import _
from game.ui.dialog import Menu
from game.ui.play.controls import Controls
from game.ui.widgets import Option


def are_you_sure(controls: Controls, title: str, words: str, label: str, action: Action) -> None:
    yes = Option(label, lambda: controls.act(action), "icons/check", main=True, key="sure")
    controls.dialogs.show(Menu(title, lambda: [yes], words))


def look_away(controls: Controls, then: Callable[[], object]) -> Menu:
    def unveil() -> None:
        menu.close()
        controls.director.unveil(True)
        then()

    show = Option(_("Show my hand"), unveil, "icons/eyes", main=True, key="unveil")
    title = _("Everyone but {hero}, look away").format(hero=controls.now.names.hero(controls.now.seat))
    menu = Menu(title, lambda: [show], _("It stays open until you hide it, or another hero is asked."), width=820)
    return menu
