"""The ribbon that says who is awaited and for what, or else what is happening."""

from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.rules.core.turns import Outfit
from game.rules.fight.stand import DiceLie, Stand
from game.rules.quest.events import ThreatPlayed
from game.table.questions.seat_snapshot import Standing
from game.table.sitting import Sitting
from game.text.language import _
from game.text.play.decisions import is_duel
from game.ui import widgets
from game.ui.paint import lettering
from game.ui.paint.theme import CREAM, HEADING, INK, TEXT
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame

_MONSTERS_COLOUR = "#FF9A8A"


def in_charge(now: Snapshot) -> Seat:
    if now.deciding:
        return now.seat
    return now.view.waiting[0] if isinstance(now.view.step, Outfit) and now.view.waiting else now.view.active


class Banner:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._caption = ""
        self._meddling: tuple[str, str, Standing] | None = None
        """Who last played what on the fight, and how it stood before. It is told until the fighter acts."""

    def began(self, beat: Beat) -> None:
        self._caption = beat.cue.suspense or self._caption

    def revealed(self, beat: Beat) -> None:
        self._note_meddling(beat)
        match beat.event:
            case ev.TurnBegan(seat):
                self._caption = _("It is {hero}'s turn.").format(hero=beat.after.names.hero(seat))
            case ev.FightBegan(seat, False, (foe, *_others)):
                names = beat.after.names
                words = _("{hero} duels {monster}!") if is_duel(names.view) else _("{hero} fights {monster}!")
                self._caption = words.format(hero=names.hero(seat), monster=names.monster(foe))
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

    def draw(self, frame: Frame, prompting: Prompting, seats: tuple[Seat, ...]) -> None:
        """Draw the banner, naming the heroes in `seats`."""
        canvas, rect, now, beat, zoom = frame.canvas, frame.layout.banner, frame.now, frame.beat, frame.zoom
        question = prompting.question
        if beat and beat.cue.concerns_monsters:
            who, colour, icon, tint = _("Monsters"), _MONSTERS_COLOUR, "icons/skull", None
        elif len(seats) == 1:
            who, colour, icon, tint = now.names.hero(seats[0]), now.colour(seats[0]), now.emblem(seats[0]), INK
        else:
            pair = _("{one} or {other}").format(one=now.names.hero(seats[0]), other=now.names.hero(seats[1]))
            who, colour, icon, tint = pair if len(seats) == 2 else _("Anyone"), CREAM, "icons/hourglass", None
        widgets.ribbon(canvas, rect, colour)
        canvas.picture(icon, (rect.x + 34, rect.centery), 38, tint)
        words = (prompting.key_words or self._last_meddling(now) or question.words) if question else self._caption
        room, needed = rect.width - 82, lettering.width_of(words, TEXT)
        zoom = zoom if needed * zoom <= room else 1
        for name in (who, _("Either")) if len(seats) == 2 else (who,):
            if lettering.width_of(name, HEADING) + 20 + needed * zoom <= room:  # Else the emblem must do.
                canvas.text(name, (rect.x + 62, rect.centery + 1), INK, HEADING)
                break
        end = (rect.right - 20) / zoom, (rect.centery + 2) / zoom
        canvas.zoomed(zoom).text(words, end, INK, anchor="midright", width=room / zoom)
        left, allowed = self._sitting.countdown, self._sitting.table_settings.last_chance
        if question and left and allowed and not self._sitting.last_chance:  # That has a clock of its own.
            canvas.fill(FRect(rect.x + 12, rect.bottom - 12, (rect.width - 24) * left / allowed, 6), INK)

    def _last_meddling(self, now: Snapshot) -> str:
        """What was last played on the fight, for a fighter who has yet to answer it."""
        step, battle = now.view.step, now.view.battle
        if not (battle and now.seat == battle.fighter and self._meddling and isinstance(step, Stand | DiceLie)):
            return ""
        who, what, before = self._meddling
        changed = before.brief != now.standing().brief and isinstance(step, Stand)
        words = _("{who} played {what}: {old} to {new}") if changed else _("{who} played {what}")
        return words.format(who=who, what=what, old=before.brief, new=now.standing().brief)
