"""The one line that says who is awaited and for what, or else what has just happened."""

import math
from functools import partial

from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.data import CardId, Seat
from game.rules.core.turns import Outfit
from game.rules.fight.stand import DiceLie, Stand
from game.rules.quest.events import CrownBroken, LastStandEnded, ThreatPlayed
from game.table.passed_over import others_who_bid
from game.table.questions.seat_snapshot import Standing
from game.table.sitting import Sitting
from game.text.language import _
from game.text.play.decisions import hired_text, is_duel, last_stand_question
from game.text.play.events import paid_power_text
from game.ui import widgets
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import CREAM, GOLD, HEADING, INK, LINE, TEXT, Style, shine
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.playback.beats import BOSS_FALLS, Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame

_MONSTERS_COLOUR = "#FF9A8A"
STYLE = Style(False, 34)
_FACE_PITCH = 58
_CLOCK = 96
_SECONDS_SHOWN, _FADE = 4.0, 0.5


def in_charge(now: Snapshot) -> Seat:
    if now.deciding:
        return now.seat
    if now.view.battle:
        return now.view.battle.fighter
    return now.view.waiting[0] if isinstance(now.view.step, Outfit) and now.view.waiting else now.view.active


class Banner:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._sticker = Sticker()
        self._caption = ""
        self._actor: Seat | None = None
        """The hero whom the caption is about, if not the one in charge."""
        self._age = 0.0
        self._paid: tuple[CardId, ...] = ()
        """What has been discarded for the power that is about to be used."""
        self._meddling: tuple[Seat | None, str, Standing] | None = None
        """Who last played what on the fight, and how it stood before. It is told until the fighter acts."""

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.FleeRolled):  # What the last monster did would seem to be this one's doing.
            self.forget()
        self._tell(beat, beat.cue.suspense and _(beat.cue.suspense))

    def _tell(self, beat: Beat, words: str | None) -> None:
        if words:
            self._caption, self._actor, self._age = words, getattr(beat.event, "seat", None), 0

    def revealed(self, beat: Beat) -> None:
        self._note_meddling(beat)
        paid = self._paid
        if isinstance(beat.event, ev.CardDiscarded) and beat.event.cause == "paid":
            self._paid += (beat.event.card,)
        elif isinstance(beat.event, ev.PowerUsed):
            self._paid = ()
        match beat.event:
            case ev.TurnBegan(seat):
                self._tell(beat, _("It is {hero}'s turn.").format(hero=beat.after.names.hero(seat)))
            case ev.FightBegan(seat, False, (foe, *_others)):
                names = beat.after.names
                words = _("{hero} duels {monster}!") if is_duel(names.view) else _("{hero} fights {monster}!")
                self._tell(beat, words.format(hero=names.hero(seat), monster=names.monster(foe)))
            case ev.HelpJoined(seat) if others := others_who_bid(beat.before.view, seat):
                people = [it for it in others if it in self._sitting.people]
                self._tell(beat, hired_text(seat, (people or others)[0], beat.before.names))
            case ev.PowerUsed() as used if len(paid) == 1:
                self._tell(beat, paid_power_text(used, paid[0], beat.after.names))
            case ev.PowerRolled(worked=False) if beat.after.view.battle:
                self._tell(beat, beat.caption)  # The fight goes on as if nothing had been tried.
            case ev.PowerRolled() | ev.Gambled():
                pass  # Its own moment tells the result, and the banner goes on saying what it was for.
            case ev.Died() | LastStandEnded():
                self.forget()  # Its own moment says the same.
            case CrownBroken() if beat.after.view.box.adventure:
                self.forget()
            case ev.MonsterMoved() if beat.cue.suspense:
                pass  # One line serves for all, since each is too brisk to be read.
            case ev.CardsDrawn() if beat.after.view.battle and not beat.own_cards:
                pass  # The fight is the news.
            case _:
                self._tell(beat, beat.caption)

    def _note_meddling(self, beat: Beat) -> None:
        before, names = beat.before, beat.after.names
        battle = before.view.battle
        match beat.event:
            case _ if battle is None or battle.stage == "lost":
                self._meddling = None
            case ev.CardPlayed(seat, card) if seat != battle.fighter:
                self._meddling = seat, names.card(card), before.standing()
            case ev.PowerUsed(seat, power=power) if seat != battle.fighter:
                self._meddling = seat, names.power(power), before.standing()
            case ThreatPlayed(card=card):
                self._meddling = None, names.card(card), before.standing()
            case ev.CardPlayed() | ev.PowerUsed() | ev.HelpAsked() | ev.HelpJoined() | ev.DiceRolled():
                self._meddling = None

    def update(self, seconds: float) -> None:
        self._age += seconds

    def forget(self) -> None:
        """Drop the last caption, as when its action has been taken back."""
        self._caption = ""

    def reword(self) -> None:
        self._caption, self._meddling = "", None

    def draw(
        self, frame: Frame, prompting: Prompting, awaited: tuple[Seat, ...], clock_waits: bool, close_up: bool
    ) -> None:
        """Draw the question with the faces of those who are awaited, or else the log's last line until it fades."""
        now, question, sitting = frame.now, prompting.question, self._sitting
        seats, opacity, left, told = awaited, 1.0, None, ""
        if question:
            told = self._last_meddling(now)
            asked = "" if close_up and _buttons_say_it(now) else question.words
            words = question.words or told if question.in_a_band else told or asked
            seats = () if question.in_a_band else seats  # Its panels have the faces.
            left = None if clock_waits else sitting.countdown
        else:
            words, opacity = self._caption, 1 - phase(self._age, _SECONDS_SHOWN, _SECONDS_SHOWN + _FADE)
            seats = awaited if self._actor is None else (self._actor,)
        if not (words and opacity) or (frame.beat and frame.beat.cue is BOSS_FALLS):
            return
        monsters = frame.beat is not None and frame.beat.cue.concerns_monsters
        faces = [(now.players[seat].portrait, now.colour(seat)) for seat in seats if not monsters]
        fill = _MONSTERS_COLOUR if monsters else shine(faces[0][1]) if len(faces) == 1 else CREAM
        indent = 24 if question and not seats else 20 + _FACE_PITCH * max(1, len(faces))
        name = now.names.hero(seats[0]) if question and len(seats) == 1 and words != told else ""
        area, named = frame.layout.banner, indent + round(lettering.width_of(name, HEADING)) + 18
        margin = 24 + _CLOCK * bool(left)
        fits = name and named + lettering.width_of(words, STYLE) + margin <= area.width  # Else the face must do.
        name, indent = (name, named) if fits else ("", indent)
        style = STYLE if indent + lettering.width_of(words, STYLE) + margin <= area.width else TEXT
        lines = lettering.wrap(words, style, area.width - indent - margin)
        width = indent + margin + round(max(lettering.width_of(line, style) for line in lines))
        rect = FRect(0, 0, width, max(area.height, LINE * len(lines) + 12))
        rect.midbottom = area.centerx, area.bottom + 6 * (len(lines) > 1)
        look = name, lines, style, faces, fill, indent
        self._sticker.draw(frame.canvas, rect.inflate(0, 16), look, partial(_paint, *look), opacity)
        frame.focus.cover(rect)
        if left and (allowed := sitting.table_settings.last_chance):
            _draw_clock(frame.canvas, rect, left, allowed)

    def _last_meddling(self, now: Snapshot) -> str:
        """What was last played on the fight, for a fighter who has yet to answer it."""
        step, battle = now.view.step, now.view.battle
        if not (battle and now.seat == battle.fighter and self._meddling and isinstance(step, Stand | DiceLie)):
            return ""
        who, what, before = self._meddling
        changed = before.brief != now.standing().brief and isinstance(step, Stand)
        # Translators: {card} is a card or a power. {old} and {new} are forecasts, such as "58%" or "Win by 2".
        if who is None:
            words = _("The dungeon played {card}: {old} to {new}") if changed else _("The dungeon played {card}")
        else:
            words = _("{hero} played {card}: {old} to {new}") if changed else _("{hero} played {card}")
        return words.format(
            hero=who is not None and now.names.hero(who), card=what, old=before.brief, new=now.standing().brief
        )


def _buttons_say_it(now: Snapshot) -> bool:
    """Whether a fighter is asked no more than the hand and the buttons offer, so that the fight can have the room."""
    return isinstance(now.view.step, Stand) and not last_stand_question(now.view)


def _paint(
    name: str,
    lines: tuple[str, ...],
    style: Style,
    faces: list[tuple[str, str]],
    fill: str,
    indent: float,
    canvas: Canvas,
) -> None:
    rect = canvas.rect.inflate(0, -16)
    canvas.panel(rect, fill, 27)
    for index, (portrait, colour) in enumerate(faces):
        canvas.blit(art.portrait(portrait, canvas.px(68), colour), (34 + _FACE_PITCH * index, rect.centery))
    if fill == _MONSTERS_COLOUR:
        canvas.blit(art.cutout("icons/skull", canvas.px(54)), (36, rect.centery))
    canvas.text(name, (20 + _FACE_PITCH, rect.centery), INK, HEADING)
    for row, line in enumerate(lines):
        canvas.text(line, (indent, rect.centery + (row - (len(lines) - 1) / 2) * LINE), INK, style)


def _draw_clock(canvas: Canvas, banner: FRect, left: float, allowed: float) -> None:
    """Draw the seconds that are left, and a fuse that burns down along the foot of the banner."""
    fuse = FRect(banner.x + 30, banner.bottom - 3, banner.width - 60, 9)
    canvas.fill(fuse.inflate(6, 6), INK)
    canvas.fill(fuse.move_to(width=fuse.width * left / allowed), GOLD)
    widgets.pill(
        canvas,
        str(math.ceil(left)),
        (banner.right - 8, banner.centery),
        GOLD,
        icon="icons/hourglass",
        anchor="midright",
    )
