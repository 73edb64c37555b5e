"""A closer look at co-op's Boss: its scheme, its weakness and its dice. It opens a game, and precedes the call."""

from functools import partial
from typing import Literal

from pygame import FRect

from game.rules.quest.actions import CallBoss
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.coop import bosses, doom
from game.table.questions import boss_prospects
from game.table.questions.boss_prospects import BossProspects, roughly
from game.text import printed
from game.text.cards.bosses import danger_text, dice_text, progress_text, scheme_text
from game.text.cards.modifiers import sentence
from game.text.language import _, pgettext, signed
from game.text.names import quoted
from game.text.play.adventures import crown_text, omen_text
from game.text.play.readiness import MORE_STRENGTH, remedy_text
from game.ui import widgets
from game.ui.paint import art
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, MUTED, NAME
from game.ui.play.overlays.controls import Controls
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.quest.survey import survey
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, frame, room

_PICTURE, _RIM, _WORDS, _HEADING, _GAP = 440, 20, 980, 40, 14
_OMENS = 2
_GOOD_ENOUGH = 0.9
"""The chance from which no advice is given."""
Section = tuple[str, str, str]
"""A heading, its words, and their colour."""


class BossSheet(Dialog):
    def __init__(self, controls: Controls, occasion: Literal["meeting", "looking", "calling"] = "looking") -> None:
        super().__init__()
        now = controls.now
        self._boss = survey(now).boss_design()
        self._title = printed.name(self._boss)
        self._may_drop_the_last = occasion == "looking" and bool(_omens(now))
        if occasion == "meeting":
            self._title = _("Your Boss: {boss}").format(boss=self._title)
            self._sections = [
                _challenge(now),
                _weakness(now, _("The count is beside the Doom track.")),
                *_crowns(now),
                _scheme(now),
            ]
            self._buttons = [Option("way_out", pgettext("button", "Play!"), self.close, main=True)]
        elif occasion == "looking":
            self._sections = [_dice(now), _weakness(now), *_crowns(now), _scheme(now), *_omens(now)]
            self._buttons = [self.back_button()]
        else:
            prospects = boss_prospects.of(now, now.seat)
            assert prospects is not None
            self._sections = [*_forecast(now, prospects), _stakes(now)]
            call = Option("sure", _("Call the Boss"), partial(controls.act, CallBoss()), "icons/crown")
            self._buttons = [Option("wait", _("Not yet"), self.close), call._replace(main=prospects.is_time)]

    def draw(self, canvas: Canvas) -> None:
        sections = self._sections
        if self._may_drop_the_last and _height(sections) + BUTTON + _GAP > room(canvas)[1]:
            sections = sections[:-1]
        words = _height(sections)
        joke = quoted(printed.joke(self._boss))
        height = max(words + BUTTON + _GAP, _PICTURE + paragraph_height(joke, _PICTURE))
        inside = frame(canvas, (_PICTURE + 32 + _WORDS, height), self._title)
        figure = art.cutout(art.card_art(self._boss.id), canvas.px(_PICTURE - 2 * _RIM))
        canvas.blit(figure, (inside.x + _PICTURE / 2, inside.y + _PICTURE / 2))
        canvas.paragraph(joke, (inside.x, inside.y + _PICTURE), _PICTURE, MUTED, centred=True)
        x, y = inside.right - _WORDS, inside.y
        for title, text, colour in sections:
            canvas.text(title, (x, y + _HEADING / 2), GOLD, NAME)
            y += _HEADING + canvas.paragraph(text, (x, y + _HEADING), _WORDS, colour) + _GAP
        widgets.button_row(canvas, self.focus, FRect(x, inside.bottom - BUTTON, _WORDS, BUTTON), self._buttons, 390)


def _height(sections: list[Section]) -> float:
    return sum(_HEADING + paragraph_height(text, _WORDS) + _GAP for _title, text, _colour in sections)


# Translators: {dice} is "1 die" or "3 dice", which may be given forms.
def _might(now: Snapshot) -> str:
    dungeon = survey(now)
    return _("Level {n}, and {dice}").format(n=dungeon.boss_design().level, dice=dice_text(dungeon.boss_dice()))


def _challenge(now: Snapshot) -> Section:
    return _might(now), _("Too strong for now. Grow, and take some of its dice away."), CREAM


def _dice(now: Snapshot) -> Section:
    dungeon = survey(now)
    # Translators: the dice that it rolls for being a Boss.
    causes = [pgettext("cause of dice", "{n} as a Boss").format(n=bosses.DICE)]
    # Translators: why the Boss rolls more or fewer dice: "Whole Crowns +4".
    causes += [
        pgettext("cause of dice", "{what} {n}").format(what=danger_text(it), n=signed(it.dice))
        for it in dungeon.boss_dangers()
        if it.cause != "boss"
    ]
    if dungeon.scheme_dice():
        causes.append(pgettext("cause of dice", "Its scheme {n}").format(n=signed(dungeon.scheme_dice())))
    return _might(now), " ".join([*map(sentence, causes), _cost_of_a_duel(now)]), CREAM


def _cost_of_a_duel(now: Snapshot) -> str:
    return _("Each lost duel adds {dice}.").format(dice=dice_text(survey(now).tuning.duel_dice))


def _scheme(now: Snapshot) -> Section:
    return _("Its scheme"), scheme_text(survey(now).boss_design()), CREAM


def _weakness(now: Snapshot, *more: str) -> Section:
    boss, ready = survey(now).boss_design(), survey(now).readiness()
    title = _("Its weakness, for {dice} fewer").format(dice=dice_text(boss.weakness.dice))
    return title, " ".join([progress_text(boss.weakness, ready), *more]), GOOD if ready.met else CREAM


def _crowns(now: Snapshot) -> list[Section]:
    dungeon, drawn = survey(now), AdventureSurvey.of(now.view)
    title = _("Its Crowns, of {dice} each").format(dice=dice_text(dungeon.tuning.crown_dice))
    if drawn:
        return [(title, "\n".join(crown_text(*it) for it in drawn.crowns()), CREAM)]
    return [(title, _("It will send hunters after you. Killing one breaks a Crown."), CREAM)] * bool(dungeon.crowns)


def _omens(now: Snapshot) -> list[Section]:
    """What Doom is soon to bring in an adventure."""
    drawn = AdventureSurvey.of(now.view)
    omens = " ".join(omen_text(drawn, it) for it in drawn.doom_marks()[:_OMENS]) if drawn else ""
    return [(_("Still to come"), omens, BAD)] * bool(omens)


def _forecast(now: Snapshot, prospects: BossProspects) -> list[Section]:
    dungeon, names, reckoning = survey(now), now.names, prospects.reckoning
    # Translators: {ours} and {theirs} are "1 die" or "3 dice". {n} and {level} are amounts of strength.
    sums = _("{hero}: {n} and {ours}, plus everyone's best card. The Boss: {level} and {theirs}.").format(
        hero=names.hero(now.seat),
        n=reckoning.sums.heroes.total,
        ours=dice_text(len(reckoning.sums.heroes.rollers)),
        level=reckoning.sums.monsters.total,
        theirs=dice_text(len(reckoning.sums.monsters.rollers)),
    )
    if (at_the_roll := roughly(reckoning.chance_at_the_roll())) != prospects.odds:
        sums += " " + _("About {odds} at the roll: the rest is from changing dice after it.").format(odds=at_the_roll)
    chances = ", ".join(f"{names.hero(seat)} {roughly(won)}" for seat, won in reckoning.duels.items())
    # Translators: {chances} is a list of heroes, each with a chance to win: "Pip 95%, Bo 60%".
    duels = _("With cards thrown in: {chances}").format(chances=chances)
    good = prospects.chance >= boss_prospects.WORTH_A_CALL
    sections = [
        (_("About {odds} to win, all told").format(odds=prospects.odds), sums, GOOD if good else BAD),
        (_("First, each ally duels a guard"), f"{sentence(duels)} {_cost_of_a_duel(now)}", CREAM),
    ]
    remedy, then = prospects.remedy
    if prospects.chance < _GOOD_ENOUGH:
        advice = remedy_text(remedy, names) + f" ({signed(MORE_STRENGTH)})" * (remedy.kind == "strength")
        if roughly(then) != prospects.odds:
            # Translators: {advice} is such as "Break a Crown".
            advice = _("{advice}: about {odds}").format(advice=advice, odds=roughly(then))
        how = progress_text(dungeon.boss_design().weakness, dungeon.readiness()) * (remedy.kind == "weakness")
        sections.append((_("What would help most"), f"{sentence(advice)} {how}".strip(), CREAM))
    return sections


def _stakes(now: Snapshot) -> Section:
    dungeon = survey(now)
    fatal = dungeon.doom + doom.A_LOST_BOSS_FIGHT >= dungeon.tuning.track
    cost = (
        _("Doom would fill its track, and the game be lost.")
        if fatal
        else _("Doom rises by {n}, and you may try again.")
    )
    return _("If the Boss wins"), cost.format(n=doom.A_LOST_BOSS_FIGHT), BAD if fatal else CREAM
