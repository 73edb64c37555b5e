"""Grid's stage: the board, the camera's moves over it, and what its squares tell."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.rules.core.data import CardId, Position
from game.rules.core.events import Event, HeroMoved, MonsterMoved, TurnBegan
from game.rules.grid import events as grid
from game.rules.grid.paths import MOVE_DIE
from game.rules.grid.survey import GridSurvey
from game.rules.heroes.counters import TOP_LEVEL
from game.text import printed
from game.text.cards.faces import rules_text
from game.text.language import N_, _, listed, ngettext, pgettext
from game.ui.input.focus import Spot
from game.ui.paint import art, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.theme import CREAM, GOLD, GOOD, MUTED, NAME, PANEL
from game.ui.play.playback.beats import DICE_LAND, Beat, Cue, Cues
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments, place_panel
from game.ui.play.world.classic import doors
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, Piece, PlaceContents, StagePresses, focused_room, room_key
from game.ui.play.world.grid import board, close_up
from game.ui.play.world.grid.view import DECK, DECKS, BoardView
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialog


def _wandering(move: MonsterMoved, before: Snapshot) -> Cue:
    """A monster's step. All take one every round, so it is brisk unless it ends where a hero stands."""
    step = Cue(0.3 * (len(move.path) - 1), "shuffle", concerns_monsters=True)
    if any(hero.at == move.path[-1] for hero in before.view.heroes):
        return step._replace(seconds=step.seconds + 0.9)
    return step._replace(suspense=N_("They wander."))


_CUES: Cues = {
    **doors.CUES,
    grid.MoveRolled: Cue(0.9, "dice", DICE_LAND),
    grid.SquareTurned: Cue(1.9, "flip", board.FLIPPED + 0.1, suspense=N_("What is under here?")),
    grid.SquareRefilled: Cue(0.25, "card"),
    grid.EnhancerAttached: Cue(0.5, "hit"),
    grid.RoomEntered: Cue(0.4, "door"),
    grid.ZoneRuleChanged: Cue(2.2, "door", 0.9),
    grid.MonsterPlaced: Cue(1.4, "throw"),
    MonsterMoved: _wandering,
    grid.GroupsMerged: Cue(0.4, "hit", concerns_monsters=True),
    grid.PileDropped: Cue(0.4, "drop"),
    grid.PilePicked: Cue(0.6, "coins"),
    grid.ExitReached: Cue(1.6, "doom"),
    grid.ChainTurned: Cue(1.3, "flip"),
}
_PHOTOS: dict[type[Event], str] = {grid.SquareTurned: "explore", grid.MoveRolled: "dice"}
_DIE = 130


class GridStage(Stage):
    cues, photos, steerable = _CUES, _PHOTOS, True

    def __init__(self) -> None:
        self._view = BoardView()
        self.camera, self._pieces = self._view.camera, self._view.pieces

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        self._pieces.update(seconds, now, beat)
        if now.view.battle and not beat:  # Whoever looks at the board in mid-fight wants all of it.
            self.camera.direct(None, close=False)

    def began(self, beat: Beat) -> None:
        """Lean in on what a hero does, and stand back for a person to plan and for the monsters to move."""
        now = beat.after
        match beat.event:
            case TurnBegan(seat):
                self.camera.direct(now.view.heroes[seat].at, close=now.players[seat].bot is not None)
            case grid.MoveRolled(seat) if now.players[seat].bot is None:
                self.camera.frame(now.view.heroes[seat].at, close=False)
            case HeroMoved(end=at) | grid.SquareTurned(at=at):
                self.camera.direct(at, close=True)
            case grid.WanderRolled() | grid.MonsterPlaced() | grid.ZoneRuleChanged():
                self.camera.direct(None, close=False)

    def steer(self, seconds: float, layout: Layout, now: Snapshot, calm: bool) -> None:
        self.camera.fit(now.survey(GridSurvey).plan, layout.over_the_banner)
        self.camera.update(seconds, cut=calm)

    def pan(self, by: Vector2) -> None:
        self.camera.pan(by)

    def step_zoom(self, by: int) -> None:
        self.camera.choose(close=by > 0)

    def toggle_overview(self) -> None:
        self.camera.choose(close=not self.camera.is_close)

    def show(self, at: Position) -> None:
        self.camera.show(at)

    def frame_for_choosing(self, now: Snapshot, at: Position) -> None:
        if now.destinations:
            self.camera.frame(at, close=False)

    def locate(self, piece: Piece) -> Vector2 | None:
        middle = self._pieces.middle(piece)
        return None if middle is None else self.camera.on_screen(middle)

    def area(self, at: Position) -> FRect:
        return self.camera.square_on_screen(at)

    def deck(self, layout: Layout, name: str) -> Vector2:
        return self.camera.on_screen(self._view.deck(name) - (0, DECK / 2))

    def warning(self, now: Snapshot) -> str:
        ready = [now.names.hero(seat) for seat, hero in enumerate(now.view.heroes) if hero.level == TOP_LEVEL]
        if (
            len(ready) == 1
            and any(it.level == TOP_LEVEL and it.at == now.survey(GridSurvey).exit for it in now.view.heroes)
            and not now.view.battle
        ):
            return _("{hero} must leave the exit and return!").format(hero=ready[0])
        words = (
            _("{hero} can take the exit!")
            if len(ready) == 1
            else ngettext("{n} hero can take the exit!", "{n} heroes can take the exit!", len(ready))
        )
        return words.format(hero=ready[0], n=len(ready)) if ready else ""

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
        lying = [
            (card, pgettext("tag on a card", "Dropped"), GOLD)
            for pile in now.survey(GridSurvey).piles_at(at)
            for card in pile.items
        ]
        lying += [(card, pgettext("tag on a card", "In force"), GOOD) for card in _in_force(now, at)]
        return PlaceContents(at, _title(now, at), "", lying) if lying or now.view.monsters_at(at) else None

    def pose(self, beat: Beat | None) -> object:
        return self._view.pose(beat)

    def pictures(self, canvas: Canvas, now: Snapshot) -> Iterator[object]:
        return self._view.pictures(now.survey(GridSurvey).plan)

    def draw_scenery(self, frame: Frame) -> None:
        self._view.draw(frame)

    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        survey, camera = now.survey(GridSurvey), self.camera
        if survey.exit in board.occupied(now):  # They hide its own sign.
            canvas.blit(art.cutout("icons/exit", canvas.px(48)), self.area(survey.exit).move(16, 0).midleft)
        self._pieces.draw_levels(canvas, now)
        for at in survey.plan.squares:
            verb = (
                pgettext("button", "Go")
                if at in now.destinations
                else pgettext("button", "Look")
                if now.view.monsters_at(at)
                else ""
            )
            group = None if now.destinations and at not in now.destinations else "rooms"  # Steps jump between lit ones.
            focus.add(Spot(room_key(at), self.area(at), partial(presses.place, at), group, verb, layout.screen))
        for name in DECKS:
            if layout.screen.inflate(-80, 0).collidepoint(foot := camera.on_screen(self._view.deck(name))):
                doors.label_deck(frame, name, foot, DECK * camera.zoom)
        if survey.roll and not beat:
            dice.draw(canvas, layout.minimap.center, _DIE, survey.roll, now.colour(now.view.active), sides=MOVE_DIE)
        elif not beat:
            _draw_reach(canvas, layout.minimap, now)
        if (cursor := focused_room(focus)) and not beat:
            avoid = [(self.area(at), weight) for at, weight in _keep_clear(now, cursor).items()]
            wide = frame._replace(layout=layout._replace(stage=layout.stage.inflate(2 * layout.aside.width, 0)))
            place_panel.draw_tooltip(wide, self.area(cursor), _title(now, cursor), _remarks(now, cursor), avoid)

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        return close_up.paint(canvas, now, at or now.survey(GridSurvey).exit)

    def draw_behind_fight(self, frame: Frame, arena: Arena, at: Position | None) -> None:
        close_up.chamber_of(frame.layout.screen).draw_flames(frame.canvas, frame.clock)

    def _draw_throw(self, stage: FRect, beat: Beat, at: Position, roll: int, colour: str, canvas: Canvas) -> None:
        """Draw a d4 that is thrown beside a square, on the side that is nearer to the middle."""
        square = self.area(at)
        side = 1 if square.centerx < stage.centerx else -1
        rest = FRect(0, 0, _DIE, _DIE).move_to(center=square.move(side * (square.width + _DIE) / 2, -20).center)
        dice.draw(canvas, rest.clamp(stage).center, _DIE, roll, colour, phase(beat.progress, 0, DICE_LAND), MOVE_DIE)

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
            case grid.MoveRolled(seat, roll) if start := beat.after.view.heroes[seat].at:
                return Moment(0, partial(self._draw_throw, layout.stage, beat, start, roll, beat.after.colour(seat)))
            case grid.ExitReached():
                return moments.announcement(layout, beat, "icons/exit", _("The exit!"), GOOD)
        return doors.moment(places, beat)


def _in_force(now: Snapshot, at: Position) -> tuple[CardId, ...]:
    survey = now.survey(GridSurvey)
    rules = [survey.zone_rules.get(zone.id) for zone in survey.plan.zones_of(at)]
    return tuple(filter(None, [*rules, survey.room_card if at == survey.landing else None]))


def _keep_clear(now: Snapshot, cursor: Position) -> dict[Position, float]:
    """How much it matters that a tooltip does not cover each square."""
    survey, busy = now.survey(GridSurvey), board.occupied(now)
    vital = {*board.lit(now, None).get(cursor, ()), survey.position(now.subject)}
    return {
        at: 30 * (at in vital) + 8 * (at in now.destinations) + 3 * (at in busy) + 0.1 for at in survey.plan.squares
    }


def _draw_reach(canvas: Canvas, corner: FRect, now: Snapshot) -> None:
    """Draw the faces of those whom the hero can help, hinder and trade with, if there are any."""
    others = now.survey(GridSurvey).in_reach(now.subject) if now.view.heroes[now.subject].at else ()
    if others:
        panel = FRect(0, 0, corner.width, 124).move_to(bottomleft=corner.bottomleft)
        canvas.panel(panel, PANEL, edge=now.colour(now.subject), width=5)
        canvas.text(_("In reach"), (panel.centerx, panel.y + 28), GOLD, NAME, "center")
        for place, seat in enumerate(others):
            at = panel.centerx + (place - (len(others) - 1) / 2) * 66, panel.y + 82
            canvas.blit(art.portrait(now.players[seat].portrait, canvas.px(62), now.colour(seat)), at)


def _title(now: Snapshot, at: Position) -> str:
    survey = now.survey(GridSurvey)
    zones = survey.plan.zones_of(at)
    return _("The exit") if at == survey.exit else printed.name(zones[0]) if len(zones) == 1 else _("A crossing")


def _remarks(now: Snapshot, at: Position) -> list[place_panel.PanelLine]:
    survey = now.survey(GridSurvey)
    lines, zones = place_panel.monster_remarks(now, at), survey.plan.zones_of(at)
    if at == survey.exit:
        lines.append((_("At level 10, land here by an exact roll for the final fight."), GOOD))
    for card in _in_force(now, at):
        whole_room = card in survey.zone_rules.values()
        name = _("{card}, in this whole room:") if whole_room else _("{card}, for this fight:")
        lines += [(name.format(card=now.names.card(card)), GOLD), (rules_text(now.view.card(card)), CREAM)]
    for pile in survey.piles_at(at):
        words = ngettext(
            "A pile of {n} item. Land here to take it.", "A pile of {n} items. Land here to take one.", len(pile.items)
        )
        lines.append((words.format(n=len(pile.items)), GOLD))
    if now.destinations:  # The rest would only hide squares that are on offer.
        return lines
    if len(zones) > 1 or at == survey.exit:
        lines.append((listed([printed.name(zone) for zone in zones]), MUTED))
    if {*zones} & {*survey.zones(now.subject)}:
        lines.append((_("Lit: within {hero}'s reach.").format(hero=now.names.hero(now.subject)), MUTED))
    if at in survey.plan.lairs and not now.view.monsters_at(at):
        lines.append((_("Claw marks: a monster began the game here."), MUTED))
    if at in survey.plan.starts:
        lines.append((_("Chequered: a square where a hero starts."), MUTED))
    return [*lines, (_("A face-down Door card lies here.") if at in survey.face_down else "", MUTED)]
