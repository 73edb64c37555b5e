"""The ribbon that says who is awaited and for what, or else what is happening."""

from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.rules.core.turns import Outfit
from game.rules.fight.help import Bids
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.heroes.hands import Receive
from game.rules.quest.events import ThreatPlayed
from game.text.language import _, ngettext
from game.text.play.decisions import question_text
from game.ui import widgets
from game.ui.input.intents import Device, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, HEADING, INK, TEXT
from game.ui.play.input import together
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot, Standing
from game.ui.widgets import hints

_MONSTERS_COLOUR = "#FF9A8A"


def in_charge(now: Snapshot) -> Seat:
    if now.deciding:
        return now.seat
    return now.view.waiting[0] if isinstance(now.view.step, Outfit) and now.view.waiting else now.view.active


class Banner:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._caption = ""
        self._meddling: tuple[str, str, Standing] | None = None
        """Who last played what on the fight, and how it stood before. It is told until the fighter does something."""

    def began(self, beat: Beat) -> None:
        self._caption = beat.cue.suspense or self._caption

    def revealed(self, beat: Beat) -> None:
        self._note_meddling(beat)
        match beat.event:
            case ev.TurnBegan(seat):
                self._caption = _("It is {hero}'s turn.").format(hero=beat.after.names.hero(seat))
            case ev.FightBegan(seat, False, (foe, *_others)):
                names = beat.after.names
                self._caption = _("{hero} fights {monster}!").format(hero=names.hero(seat), monster=names.monster(foe))
            case ev.PowerRolled() | ev.Gambled():
                pass  # Its own panel tells the result, and the banner goes on saying what it was for.
            case ev.CardsDrawn() if beat.after.view.battle:
                pass  # The fight is the news.
            case _:
                self._caption = beat.caption or self._caption

    def _note_meddling(self, beat: Beat) -> None:
        before, names = beat.before, beat.after.names
        battle = before.view.battle
        match beat.event:
            case _ if battle is None or battle.stage == "lost":
                self._meddling = None
            case ev.CardPlayed(seat, card) if seat != battle.fighter:
                self._meddling = names.hero(seat), names.card(card), before.standing()
            case ev.PowerUsed(seat, power=power) if seat != battle.fighter:
                self._meddling = names.hero(seat), names.power(power), before.standing()
            case ThreatPlayed(card=card):
                self._meddling = _("The dungeon"), names.card(card), before.standing()
            case ev.CardPlayed() | ev.PowerUsed() | ev.HelpAsked() | ev.HelpJoined() | ev.DiceRolled():
                self._meddling = None

    def draw(self, canvas: Canvas, rect: FRect, beat: Beat | None, device: Device, zoom: float) -> None:
        controls, now = self._controls, self._controls.now
        asking = controls.director.asking
        seats = together.awaited(controls) if asking else [in_charge(now)]
        if beat and beat.cue.concerns_monsters:
            who, colour, icon, tint = _("Monsters"), _MONSTERS_COLOUR, "icons/skull", None
        elif len(seats) == 1:
            who, colour, icon, tint = now.names.hero(seats[0]), now.colour(seats[0]), now.emblem(seats[0]), INK
        else:
            pair = _("{one} or {other}").format(one=now.names.hero(seats[0]), other=now.names.hero(seats[1]))
            who, colour, icon, tint = pair if len(seats) == 2 else _("Anyone"), CREAM, "icons/hourglass", None
        widgets.ribbon(canvas, rect, colour)
        canvas.picture(icon, (rect.x + 34, rect.centery), 38, tint)
        words = self._question(device) if asking else self._caption
        room, needed = rect.width - 82, lettering.width_of(words, TEXT)
        zoom = zoom if needed * zoom <= room else 1
        for name in (who, _("Either")) if len(seats) == 2 else (who,):
            if lettering.width_of(name, HEADING) + 20 + needed * zoom <= room:  # Else the emblem must do.
                canvas.text(name, (rect.x + 62, rect.centery + 1), INK, HEADING)
                break
        end = (rect.right - 20) / zoom, (rect.centery + 2) / zoom
        canvas.zoomed(zoom).text(words, end, INK, anchor="midright", width=room / zoom)
        left, allowed = controls.sitting.countdown, controls.sitting.table_settings.last_chance
        if asking and left and allowed and not controls.sitting.last_chance:  # That has a clock of its own.
            canvas.fill(FRect(rect.x + 12, rect.bottom - 12, (rect.width - 24) * left / allowed, 6), INK)

    def _question(self, device: Device) -> str:
        controls, now = self._controls, self._controls.now
        step, battle, names = now.view.step, now.view.battle, now.names
        families = {controls.owners.device_for(seat, device).family for seat in together.awaited(controls)}
        if together.on_their_own_pads(controls) and len(families) == 1:  # One maker's A is another's B.
            words = _("{yes} to interfere, {no} to pass")
            if isinstance(step, DiceLie):
                words = _("{yes} to change a die, {no} to let it stand")
            elif not controls.sitting.last_chance:
                words = _("{yes} to help {hero}, {no} to pass")
                words = _("{yes} to help, {haggle} to name a price, {no} to pass") if isinstance(step, Bids) else words
            yes, no, haggle = (hints.key_name(device, verb) for verb in (Verb.CONFIRM, Verb.BACK, Verb.ACTIONS))
            return words.format(yes=yes, no=no, haggle=haggle, hero=names.hero(now.view.active))
        if battle and now.seat == battle.fighter and self._meddling and isinstance(step, Stand | DiceLie):
            who, what, before = self._meddling
            changed = before.brief != now.standing().brief and isinstance(step, Stand)
            words = _("{who} played {what}: {old} to {new}") if changed else _("{who} played {what}")
            return words.format(who=who, what=what, old=before.brief, new=now.standing().brief)
        if allies := controls.sitting.allies_to_ask:
            words = ngettext("Your cards first, then {hero}'s", "Your cards first, then your allies'", len(allies))
            return words.format(hero=names.hero(allies[0]))
        if isinstance(step, Receive) and not now.hand_is_open:
            fresh = now.view.heroes[now.seat].fresh
            return ngettext("You got a card: look now, or later", "You got cards: look now, or later", fresh)
        if isinstance(step, LastChance) and now.with_the_heroes and len(together.awaited(controls)) == 1:
            return _("Any card to add to the fight?")
        return question_text(now.seat, names)
