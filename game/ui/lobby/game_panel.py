"""Draws what the table will play: the settings, the Start button, and the line that explains them."""

import math

from pygame import FRect

from game.table.campaign.keeping import keepable
from game.table.campaign.regrouping import PartyLineUp
from game.table.lobby.line_up import LineUp
from game.table.lobby.line_up_file import PORTRAIT_BY_ID
from game.text import printed
from game.text.bots.levels import level_words
from game.text.language import N_, _, listed, ngettext, pgettext
from game.ui.input.intents import Device, Kind, Verb
from game.ui.lobby import parts
from game.ui.lobby.cursor import START, Key
from game.ui.lobby.gathering import Gathering
from game.ui.lobby.layout import LobbyLayout
from game.ui.lobby.parts import GREYED
from game.ui.lobby.settings import DUNGEON, MODE, RULES, SETTING_BY_NAME, Setting, shown
from game.ui.paint import lettering, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import path
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED, NAME, RAISED, SUNKEN, Style
from game.ui.widgets import hints

_START = Style(True, 60)
_LOOKS = {
    "scruffy": N_("{name} is scruffy. A few cards favour or punish a hero's look."),
    "dapper": N_("{name} is dapper. A few cards favour or punish a hero's look."),
}
_TIPS = {
    "colour": N_("A colour and its emblem mark this hero, and the monsters that they own."),
    "swatch": N_("A colour and its emblem mark this hero, and the monsters that they own."),
    "name": N_("Give this hero a name of your own."),
    "hero": N_("Another hero for the device in your hand. Pass it round to play with more friends."),
    "bot": N_("The computer plays a hero in this seat."),
    "take": N_("Play this hero in place of the bot."),
    "remove": N_("Send this bot home and free its seat."),
}


def draw(canvas: Canvas, layout: LobbyLayout, gathering: Gathering, device: Device) -> None:
    """Draw the tiles, Start and the line. `device` is the one used last, whose cursor the line explains."""
    for setting in shown(gathering.line_up):
        paint = _changed_tile if gathering.news and setting is MODE else _tile
        paint(canvas, layout.settings[setting.name], setting, gathering.line_up)
    _start(canvas, layout.start, gathering, device)
    words, colour = _line(gathering, gathering.cursors[device].at)
    canvas.text(words, layout.line.center, colour, anchor="center", width=layout.line.width)


def _changed_tile(canvas: Canvas, rect: FRect, setting: Setting, line_up: LineUp[Device]) -> None:
    """A tile that has changed by itself is as bright as Start."""
    canvas.panel(rect, GOLD)
    left, width = rect.x + 14, rect.width - 22
    # Translators: on a tile of the lobby, over "Co-op" or "Versus". About 16 letters.
    canvas.text(_("Mode is now"), (left, rect.centery - 17), INK, width=width)
    canvas.text(setting.current(line_up).label, (left, rect.centery + 16), INK, NAME, width=width)


def _tile(canvas: Canvas, rect: FRect, setting: Setting, line_up: LineUp[Device]) -> None:
    applies, choice = line_up.applies(setting.name), setting.current(line_up)
    canvas.panel(rect, RAISED if applies else SUNKEN)
    left, top, bottom = rect.x + 14, rect.centery - 17, rect.centery + 16
    canvas.text(setting.label, (left, top), MUTED if applies else GREYED, width=rect.width - 22)
    words = choice.label if applies else setting.unfit.label
    pips = len(setting.choices) if applies and len(setting.choices) > 1 else 0
    if setting is RULES:
        pips, packs = 0, len(line_up.packs)
        if packs:
            words = ngettext("{rules} + {n} pack", "{rules} + {n} packs", packs).format(rules=words, n=packs)
        else:
            words = _("{rules}, no packs").format(rules=words)
    opens = applies and setting in (RULES, DUNGEON)
    if opens:
        canvas.shape(path("M4 4L14 14L4 24", edge=GOLD, width=5), (18, 28), (rect.right - 20, bottom))
    room = rect.width - (86 if opens else 66)
    if lettering.fits(words, room):
        icon, tint = (setting.icon, None) if applies else ("icons/lock", theme.STONE)
        canvas.picture(icon, (left + 15, bottom), 32, tint)
        left += 40
    else:
        room += 40
    if setting is DUNGEON:  # A pack's title may be of any length.
        words = lettering.shorten(words, theme.PRESSED, room)
    pips *= lettering.width_of(words, theme.TEXT) <= room - pips * 20  # The words matter more.
    room -= pips * 20
    canvas.text(words, (left, bottom), CREAM if applies else GREYED, NAME if applies else theme.TEXT, width=room)
    if pips:
        parts.pips(
            canvas, rect.right - 4, bottom, pips, setting.choices.index(choice) if choice in setting.choices else -1
        )


def _start(canvas: Canvas, rect: FRect, gathering: Gathering, device: Device) -> None:
    x, y = rect.center
    blocked, counting = gathering.obstacle, gathering.countdown is not None
    fill, ink = (SUNKEN, GREYED) if blocked else (GOOD if counting or not gathering.unready else GOLD, INK)
    parts.slab(canvas, rect, fill, parts.RADIUS)
    if gathering.countdown is not None:
        canvas.text(str(math.ceil(gathering.countdown)), (x, y - 26), ink, theme.TOTAL, "center")
        canvas.text(_("Here we go!"), (x, y + 42), ink, anchor="center", width=rect.width - 24)
        return
    verb = Verb.CONFIRM if device.kind is not Kind.MOUSE and gathering.cursors[device].at == START else Verb.MENU
    sign = 0 if blocked or not gathering.joined(device) else hints.glyph_width(device, verb)
    start, readiness, width = pgettext("begin the game", "Start"), _readiness(gathering), rect.width - 24
    style = _START if lettering.width_of(start, _START) <= width else theme.HEADING
    lines = (readiness,) if sign else lettering.folded(readiness, width)
    high = bool(sign) or len(lines) > 1
    canvas.text(start, (x, y - (42 if high else 24)), ink, style, "center", width)
    for row, line in enumerate(lines):
        canvas.text(line, (x, y + (8 if high else 34) + row * theme.LINE), ink, anchor="center", width=width)
    if sign:
        hints.glyph(canvas, device, verb, (x, y + 52), "center")


def _readiness(gathering: Gathering) -> str:
    line_up = gathering.line_up
    if gathering.entries:
        # Translators: under the Start button, why the game cannot start yet: somebody is typing a name.
        return _("After the names")
    if not line_up.people:
        return _("Join first")
    if not line_up.playable:
        return (
            pgettext("heroes", "Too few")
            if line_up.options.players < line_up.table_sizes[0]
            else pgettext("heroes", "Too many")
        )
    if len(set(line_up.held.values())) == 1:
        return ngettext("{n} hero", "{n} heroes", line_up.options.players).format(n=line_up.options.players)
    return _("{ready} of {people} ready").format(ready=line_up.people - len(gathering.unready), people=line_up.people)


def _last_call(gathering: Gathering) -> str:
    line_up, unready = gathering.line_up, gathering.unready
    key = hints.key_name(next((line_up[place].holder for place in unready), None) or Device(Kind.PAD), Verb.BACK)
    words = _("Still choosing: {names}. {key} stops the countdown.")
    return words.format(names=listed([line_up.shown_name(place) for place in unready]), key=key)


def _swap_offer(line_up: LineUp[Device], place: int) -> str | None:
    asker = line_up.places[place]
    for other, sitter in line_up.filled():
        if asker and asker.coveted == sitter.hero.colour:
            words = _("{other} has that colour. To swap, {other} picks the colour of {name}.")
            return words.format(name=line_up.shown_name(place), other=line_up.shown_name(other))
    return None


def _line(gathering: Gathering, at: Key) -> tuple[str, str]:
    line_up = gathering.line_up
    if gathering.complaint:
        return gathering.complaint, BAD
    if gathering.countdown is not None:
        return _last_call(gathering), GOLD
    if line_up.people and line_up.options.players not in line_up.table_sizes:
        return gathering.wrong_size, GOLD
    if at.part in ("colour", "swatch") and at.place is not None and (offer := _swap_offer(line_up, at.place)):
        return offer, GOLD
    if gathering.fresh_news or (gathering.news and at.part in ("ready", "start")):
        return gathering.news, GOLD
    if at.part == "setting":
        return SETTING_BY_NAME[str(at.value)].explanation(line_up), CREAM
    if at.part in ("portrait", "arrow") and at.place is not None and (sitter := line_up.places[at.place]):
        if kept := [printed.name(keepable()[name]) for name in line_up.kept.get(sitter.hero.portrait, ())]:
            return _("This hero brings {items}.").format(items=listed(kept)), CREAM
        return _(_LOOKS[PORTRAIT_BY_ID[sitter.hero.portrait].look]).format(name=line_up.shown_name(at.place)), CREAM
    if at.part == "level" and at.place is not None:
        return level_words(line_up.levels[at.place]).meaning, CREAM
    if at.part == "start" and gathering.obstacle:
        return gathering.obstacle, CREAM
    if at.part in _TIPS:
        return _(_TIPS[at.part]), CREAM
    if isinstance(line_up, PartyLineUp):
        return _("People may join or leave between adventures. Kept items stay with their hero."), CREAM
    return (MODE if line_up.applies("mode") else RULES).current(line_up).tip, CREAM
