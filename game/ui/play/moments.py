"""What comes up over the table for a beat: cards, single dice and announcements."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.rules import events as ev
from game.rules.data import CardId
from game.rules.quest import events as quest
from game.text.events import find_text
from game.text.language import _, signed
from game.ui import widgets
from game.ui.paint import art, cards, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import overshoot, phase, slow_down
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, HEADING, MUTED, PANEL, RAISED, SEAT_COLOURS, SHOUT
from game.ui.play.layout import Layout
from game.ui.play.playback import DICE_LAND, Beat


def draw(canvas: Canvas, layout: Layout, beat: Beat) -> None:
    stage, names = layout.stage, beat.after.names
    match event := beat.event:
        case ev.CardPlayed():
            _cards(canvas, layout, beat, [event.card], Vector2(layout.seat(event.seat).center))
        case quest.ThreatPlayed():
            _cards(canvas, layout, beat, [event.card], Vector2(layout.peril.midright))
        case ev.PowerRolled():
            title = _("{hero} needs {n} or less").format(hero=names.hero(event.seat), n=event.level)
            _roll(canvas, layout, beat, title, 0, beat.caption or "", event.worked)
        case quest.HunterWoke():
            _announce(canvas, layout, beat, art.card_art(event.monster), _("A hunter wakes!"), BAD)
        case ev.LootShown():
            _cards(canvas, layout, beat, event.cards, Vector2(stage.midtop))
        case ev.CardsDrawn() if beat.own_cards:
            _cards(canvas, layout, beat, beat.own_cards, Vector2(stage.midtop))
        case quest.Searched():
            title = _("{hero} searches").format(hero=names.hero(event.seat))
            _roll(canvas, layout, beat, title, event.bonus, find_text(event), bool(event.gold or event.treasures))
        case ev.FleeRolled():
            title = _("{hero} runs for it").format(hero=names.hero(event.seat))
            _roll(
                canvas,
                layout,
                beat,
                title,
                event.bonus,
                _("Escaped!") if event.escaped else _("Caught!"),
                event.escaped,
            )
        case ev.Gambled():
            title = _("{hero} chances it").format(hero=names.hero(event.seat))
            _roll(canvas, layout, beat, title, 0, _("Success!") if event.won else _("Bad luck."), event.won)
        case quest.MonsterDieRolled():
            at = (layout.side.centerx, layout.side.y + 110)
            canvas.panel(FRect(layout.side.x, layout.side.y, layout.side.width, 240), PANEL, edge=RAISED)
            canvas.text(_("The monster die"), (at[0], at[1] + 98), MUTED, anchor="center")
            dice.draw(canvas, at, 120, event.colour + 1, None, phase(beat.progress, 0, DICE_LAND))
        case ev.Died():
            _announce(
                canvas, layout, beat, "icons/grave", _("{hero} is dead!").format(hero=names.hero(event.seat)), BAD
            )
        case ev.FightBegan(boss=True) if beat.progress < 0.75:
            _announce(canvas, layout, beat, "icons/crown", _("The Boss!"), GOLD)


def _cards(canvas: Canvas, layout: Layout, beat: Beat, shown: Sequence[CardId], source: Vector2) -> None:
    arrived, leaving = phase(beat.elapsed, 0, 0.3), phase(beat.elapsed, beat.seconds - 0.15, beat.seconds)
    canvas.veil(layout.table, 0.55 * arrived * (1 - leaving))
    pitch = min(cards.WIDTH + 24, (layout.table.width - cards.WIDTH - 60) / max(1, len(shown) - 1))
    middle = layout.stage.centerx if len(shown) < 4 else layout.table.centerx
    for index, card in enumerate(shown):
        place = Vector2(middle + (index - (len(shown) - 1) / 2) * pitch, layout.stage.centery)
        face = cards.face(beat.after.view.card(card), canvas.scale, picture=230)
        at = source.lerp(place, slow_down(arrived))
        canvas.blit(face, at, zoom=0.2 + 0.8 * overshoot(arrived), tilt=25 * (1 - arrived), opacity=1 - leaving)


def _roll(canvas: Canvas, layout: Layout, beat: Beat, title: str, bonus: int, result: str, good: bool) -> None:
    event = beat.event
    assert isinstance(event, quest.Searched | ev.FleeRolled | ev.Gambled | ev.PowerRolled)
    canvas.veil(layout.table, 0.55 * phase(beat.elapsed, 0, 0.15))
    panel = FRect(0, 0, 640, 340).move_to(center=layout.stage.center)
    canvas.panel(panel.inflate(18, 18), SEAT_COLOURS[event.seat], 28)
    canvas.panel(panel, PANEL, 20)
    canvas.text(title, (panel.centerx, panel.y + 46), CREAM, HEADING, "center", panel.width - 40)
    if bonus:
        widgets.pill(canvas, signed(bonus), (panel.centerx + 124, panel.centery - 4), GOOD if bonus > 0 else BAD)
    landed = phase(beat.progress, 0, DICE_LAND)
    dice.draw(
        canvas,
        (panel.centerx, panel.centery - 4),
        132,
        event.roll,
        SEAT_COLOURS[event.seat],
        landed,
        10 if isinstance(event, ev.PowerRolled) else 6,
    )
    if beat.revealed:
        canvas.text(
            result, (panel.centerx, panel.bottom - 52), GOOD if good else BAD, HEADING, "center", panel.width - 40
        )


def _announce(canvas: Canvas, layout: Layout, beat: Beat, icon: str, words: str, colour: str) -> None:
    x, y = layout.stage.center
    canvas.veil(layout.table, 0.75 * phase(beat.elapsed, 0, 0.2))
    canvas.picture(icon, (x, y - 110), 200)
    canvas.blit(canvas.lettering(words, SHOUT, colour), (x, y + 60), zoom=overshoot(phase(beat.elapsed, 0, 0.4)))
