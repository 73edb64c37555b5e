"""Grid's stage: the whole board, with the dice on one side of it and who is in reach on the other."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.rules.core.data import CardId, Position
from game.rules.core.events import Event, TurnBegan
from game.rules.grid import events as grid
from game.rules.grid.paths import MOVE_DIE
from game.rules.grid.survey import GridSurvey
from game.rules.heroes.counters import TOP_LEVEL
from game.text.cards.faces import rules_text
from game.text.language import _, listed, ngettext
from game.ui.input.focus import Spot
from game.ui.paint import art, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import CREAM, GOLD, GOOD, MONSTER_RED, MUTED, NAME, PANEL, RAISED
from game.ui.play.playback.beats import DICE_LAND, Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments, place_panel
from game.ui.play.world.classic import doors
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, Piece, PlaceContents, StagePresses, focused_room, room_key
from game.ui.play.world.grid import board
from game.ui.play.world.grid.ground import GUTTER, SQUARE, BoardGround
from game.ui.play.world.layout import Layout
from game.ui.play.world.pieces import Pieces
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialog

_CUES: dict[type[Event], Cue] = {
    **doors.CUES,
    grid.MoveRolled: Cue(0.9, "dice", DICE_LAND),
    grid.SquareTurned: Cue(1.9, "flip", board.FLIPPED + 0.1, suspense=_("What is under here?")),
    grid.SquareRefilled: Cue(0.25, "card"),
    grid.EnhancerAttached: Cue(0.5, "hit"),
    grid.RoomEntered: Cue(0.4, "door"),
    grid.ZoneRuleChanged: Cue(2.2, "door", 0.9),
    grid.MonsterPlaced: Cue(1.4, "throw"),
    grid.WanderRolled: Cue(0.45, "dice", DICE_LAND, concerns_monsters=True, suspense=_("They wander.")),
    grid.GroupsMerged: Cue(0.4, "hit", concerns_monsters=True),
    grid.PileDropped: Cue(0.4, "drop"),
    grid.PilePicked: Cue(0.6, "coins"),
    grid.ExitReached: Cue(1.6, "doom"),
    grid.ChainTurned: Cue(1.3, "flip"),
}
_PHOTOS: dict[type[Event], str] = {grid.SquareTurned: "explore", grid.MoveRolled: "dice", grid.WanderRolled: "monsters"}
_PANEL = GUTTER - 16
_KEY_PITCH = 106


class GridStage(Stage):
    cues, photos = _CUES, _PHOTOS

    def __init__(self) -> None:
        self._ground = BoardGround()
        self._pieces = Pieces(self._ground)
        self._roll: int | None = None
        """The active hero's d4, which lies until the turn ends."""

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        self._pieces.update(seconds, now, beat)
        match beat and beat.event:
            case grid.MoveRolled(roll=roll):
                self._roll = roll
            case TurnBegan():
                self._roll = None
            case _:
                self._roll = now.survey(GridSurvey).roll or self._roll

    def locate(self, piece: Piece) -> Vector2 | None:
        middle = self._pieces.middle(piece)
        return None if middle is None else self._ground.on_screen(middle)

    def area(self, at: Position) -> FRect:
        return self._ground.square(at)

    def deck(self, layout: Layout, name: str) -> Vector2:
        return Vector2(self._ground.rect.right + GUTTER / 2 + 8, layout.stage.bottom - (330 if name == "door" else 140))

    def home(self, now: Snapshot) -> Hashable:
        """The cursor's first square: the exit, if it starts the final fight; else a safe one.

        At level 10 that is the safe square nearest to the exit.
        """
        survey, leaving = now.survey(GridSurvey), now.view.heroes[now.seat].level == TOP_LEVEL

        def drawback(at: Position) -> tuple[bool, bool, int, bool, bool]:
            lair = bool(now.view.monsters_at(at))
            lost = lair and not now.standing(now.outlook(at)).good
            way_out = survey.plan.distance(survey.exit, at) * leaving
            return not survey.starts_final_fight(at), lost, way_out, not lair, at not in survey.face_down

        return room_key(min(sorted(now.destinations), key=drawback))

    def sheet(self, now: Snapshot, at: Position) -> PlaceContents | Dialog | None:
        lying = [(card, _("Dropped"), GOLD) for pile in now.survey(GridSurvey).piles_at(at) for card in pile.items]
        lying += [(card, _("In force"), GOOD) for card in _in_force(now, at)]
        return PlaceContents(at, _title(now, at), "", lying) if lying or now.view.monsters_at(at) else None

    def draw_scenery(self, frame: Frame) -> None:
        draw_backdrop(frame.canvas)
        now, ground = frame.now, self._ground
        ground.fit(now.survey(GridSurvey).plan, frame.layout.stage, frame.canvas.scale)
        lens = frame.canvas.zoomed(ground.zoom)
        board.draw(frame, ground, lens)
        self._pieces.draw(lens, now, frame.clock)
        board.draw_marks(frame, ground, lens)

    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        canvas, layout, focus, now, _beat = frame[:5]
        survey, ground = now.survey(GridSurvey), self._ground
        self._pieces.draw_levels(canvas, now)
        if survey.exit in (*survey.groups, *(hero.at for hero in now.view.heroes)):  # They hide its own sign.
            canvas.blit(art.cutout("icons/exit", canvas.px(40)), ground.square(survey.exit).bottomright)
        for at in survey.plan.squares:
            verb = _("Go") if at in now.destinations else _("Look") if now.view.monsters_at(at) else ""
            group = None if now.destinations and at not in now.destinations else "rooms"  # Steps jump between lit ones.
            focus.add(Spot(room_key(at), ground.square(at), partial(presses.place, at), group, verb))
        self._draw_dice(frame, FRect(ground.rect.x - GUTTER, layout.stage.y + 4, _PANEL, 196))
        _draw_key(canvas, FRect(ground.rect.x - GUTTER, layout.stage.y + 212, _PANEL, 0), now)
        _draw_reach(canvas, FRect(ground.rect.right + 16, layout.stage.y + 4, _PANEL, 124), now)
        for name in ("door", "treasure"):
            doors.draw_deck(canvas, now, name, self.deck(layout, name), 96)
        if (cursor := focused_room(focus)) and not frame.beat:
            place_panel.draw_tooltip(frame, ground.square(cursor), _title(now, cursor), _remarks(now, cursor))

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        draw_backdrop(canvas)
        yield

    def _draw_dice(self, frame: Frame, panel: FRect) -> None:
        canvas, now, beat = frame.canvas, frame.now, frame.beat
        event, landed = beat and beat.event, phase(beat.progress, 0, DICE_LAND) if beat else 1
        wandering = event if isinstance(event, grid.WanderRolled) else None
        canvas.panel(panel, PANEL, edge=RAISED, width=3)
        canvas.text(_("Wander") if wandering else _("Steps"), (panel.centerx, panel.y + 28), GOLD, NAME, "center")
        value, colour = (wandering.roll, MONSTER_RED) if wandering else (self._roll, now.colour(now.view.active))
        rolling = wandering or isinstance(event, grid.MoveRolled)
        dice.draw(canvas, (panel.centerx, panel.y + 118), 124, value, colour, landed if rolling else 1, MOVE_DIE)

    def flourish_at_start(self, beat: Beat) -> Iterator[Flourish]:
        return doors.flourish_at_start(beat)

    def moment(self, places: Places, beat: Beat) -> Moment | None:
        layout = places.layout
        match beat.event:
            case grid.SquareTurned(at=at, card=card):
                square = places.room(at)
                return moments.held_up(layout, beat, [card], square, square, beat.seconds * board.FLIPPED, True)
            case grid.MonsterPlaced(seat, card, at):
                return moments.held_up(layout, beat, [card], places.portrait(seat), places.room(at))
            case grid.ChainTurned(card=card):
                return moments.held_up(
                    layout, beat, [card], places.deck("door"), places.room(beat.after.survey(GridSurvey).exit)
                )
            case grid.ZoneRuleChanged(card, zone_id):
                zone = next(zone for zone in beat.after.survey(GridSurvey).plan.zones if zone.id == zone_id)
                return moments.held_up(layout, beat, [card], places.deck("door"), places.room(zone.middle))
            case grid.WanderRolled(at=at):
                return Moment(0, lambda canvas: canvas.panel(self.area(at).inflate(16, 24), "none", 14, MONSTER_RED, 7))
            case grid.ExitReached():
                return moments.announcement(layout, beat, "icons/exit", _("The exit!"), GOOD)
        return doors.moment(places, beat)


def _in_force(now: Snapshot, at: Position) -> tuple[CardId, ...]:
    survey = now.survey(GridSurvey)
    rules = [survey.zone_rules.get(zone.id) for zone in survey.plan.zones_of(at)]
    return tuple(filter(None, [*rules, survey.room_card if at == survey.landing else None]))


def _draw_key(canvas: Canvas, panel: FRect, now: Snapshot) -> None:
    """Draw the key to the marks on the board."""
    rule = next(iter(now.survey(GridSurvey).zone_rules.values()), None)
    labels = [_("The exit"), _("In reach"), *[_("Room rule")] * bool(rule)]
    panel.height = 12 + _KEY_PITCH * len(labels)
    canvas.panel(panel, PANEL, edge=RAISED, width=3)
    marks = [Vector2(panel.centerx, panel.y + 44 + _KEY_PITCH * row) for row in range(len(labels))]
    for label, at in zip(labels, marks, strict=True):
        canvas.text(label, at + Vector2(0, 48), MUTED, anchor="center")
    canvas.blit(art.cutout("icons/exit", canvas.px(56)), marks[0])
    canvas.zoomed(0.7).shape(board.stripes(now.colour(now.subject)), (SQUARE, SQUARE), marks[1] / 0.7)
    if rule:
        board.plaque(canvas, marks[2], art.card_art(rule))


def _draw_reach(canvas: Canvas, panel: FRect, now: Snapshot) -> None:
    others = now.survey(GridSurvey).in_reach(now.subject) if now.view.heroes[now.subject].at else ()
    canvas.panel(panel, PANEL, edge=now.colour(now.subject), width=4)
    canvas.text(_("In reach"), (panel.centerx, panel.y + 28), GOLD, NAME, "center")
    if not others:
        canvas.text(_("Nobody"), (panel.centerx, panel.y + 82), MUTED, anchor="center")
    for place, seat in enumerate(others):
        at = panel.centerx + (place - (len(others) - 1) / 2) * 56, panel.y + 82
        canvas.blit(art.portrait(now.players[seat].portrait, canvas.px(56), now.colour(seat)), at)


def _title(now: Snapshot, at: Position) -> str:
    survey = now.survey(GridSurvey)
    zones = survey.plan.zones_of(at)
    return _("The exit") if at == survey.exit else zones[0].name if len(zones) == 1 else _("A crossing")


def _remarks(now: Snapshot, at: Position) -> list[place_panel.PanelLine]:
    survey = now.survey(GridSurvey)
    lines, zones = place_panel.monster_remarks(now, at), survey.plan.zones_of(at)
    if at == survey.exit:
        lines.append((_("At level 10, land here by an exact roll for the final fight."), GOOD))
    if len(zones) > 1 or at == survey.exit:
        lines.append((listed([zone.name for zone in zones]), MUTED))
    for card in _in_force(now, at):
        whole_room = card in survey.zone_rules.values()
        name = _("{rule}, in this whole room:") if whole_room else _("{rule}, for this fight:")
        lines += [(name.format(rule=now.names.card(card)), GOLD), (rules_text(now.view.card(card)), CREAM)]
    for pile in survey.piles_at(at):
        words = ngettext(
            "A pile of {n} item. Land here to take it.", "A pile of {n} items. Land here to take one.", len(pile.items)
        )
        lines.append((words.format(n=len(pile.items)), GOLD))
    if at in survey.plan.lairs and not now.view.monsters_at(at):
        lines.append((_("Claw marks: a monster began the game here."), MUTED))
    if at in survey.plan.starts:
        lines.append((_("Chequered: a square where a hero starts."), MUTED))
    return [*lines, (_("A face-down Door card lies here.") if at in survey.face_down else "", MUTED)]
