"""The words of an adventure: its events, its actions, and what to do next."""

from game.rules.core.actions import Action
from game.rules.core.data import Seat
from game.rules.core.events import Event, GoldChanged
from game.rules.quest.adventure import events as ev
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.adventure.design import Adventure, Objective, Site
from game.rules.quest.adventure.survey import AdventureSurvey, DoomMark, Fate, Guidance, PropSight
from game.rules.view import View
from game.text import printed
from game.text.language import _, ngettext, pgettext
from game.text.names import Names
from game.text.play.door_events import Sentence


def guidance_text(guidance: Guidance) -> str:
    """The one line that tells a hero what to do next (A4)."""
    if guidance.objective:
        return printed.line(guidance.objective)
    return _("Call the Boss in the Entrance") if guidance.marks else _("Reach level 10, then call the Boss")


# Translators: "one" is a Crown of the Boss. {line} is an objective, such as "Pull both levers".
def crown_text(objective: Objective, fate: Fate) -> str:
    """How one Crown stands, and what breaks it."""
    if fate == "open":
        return _("To break one: {line}.").format(line=printed.line(objective)) if objective.line else _("One is whole.")
    return _("One is broken.") if fate == "met" else _("One stays whole: it is too late to break it.")


def omen_text(survey: AdventureSurvey, mark: DoomMark) -> str:
    """What is to happen at a marked step of Doom."""
    kinds = {
        "wake": _("At Doom {n}, {prop} wakes."),
        "flood": _("At Doom {n}, {prop} floods."),
        "open": _("At Doom {n}, {prop} opens."),
        "dismiss": _("At Doom {n}, {prop} leaves."),
        "summon": _("At Doom {n}, a monster comes to {prop}."),
    }
    for upshot in mark.objective.then:
        for prop in survey.adventure.group(upshot.on)[:1] if upshot.change in kinds else ():
            return kinds[upshot.change].format(n=mark.doom, prop=printed.name(prop))
    return _("At Doom {n}, something happens.").format(n=mark.doom)


def place_texts(survey: AdventureSurvey, at: Site, names: Names) -> list[str]:
    """What there is to say of the props in a place, the water over it and the gates out of it."""
    fixtures = (it for it in survey.props.values() if it.kind in ("water", "gate") and at in it.prop.places)
    told = (prop_text(survey, it, names) for it in (*survey.props_at(at), *fixtures))
    return [*dict.fromkeys(filter(None, told))]


def job_text(survey: AdventureSurvey, seat: Seat, at: Site) -> str:
    """A line for a room that a hero's objective wants cleared, since no one monster there is the target."""
    objective = survey.guidance(seat).objective
    errands = survey.errands(objective) if objective else []
    # Translators: every monster in the room must be beaten. One line of about 28 letters.
    return _("The job: clear this room.") * any(it.test == "cleared" and it.place == at for it in errands)


def prop_text(survey: AdventureSurvey, sight: PropSight, names: Names) -> str:
    """How a prop stands, or nothing if it has played its part."""
    marks = (it for it in survey.doom_marks() if any(upshot.on == sight.prop.group for upshot in it.objective.then))
    if sight.kind in ("water", "hunter", "gate") and sight.status == "waiting" and (mark := next(marks, None)):
        return omen_text(survey, mark)
    if sight.monster and len(names.view.monsters_at(sight.at)) > 1:
        # Translators: which of a room's monsters the adventure means: "Hangry Yeti is The Thing in the Larder."
        return _("{monster} is {prop}.").format(monster=names.monster(sight.monster), prop=printed.name(sight.prop))
    hero = "" if sight.bearer is None else names.hero(sight.bearer)
    return _state_of(survey, sight).format(prop=printed.name(sight.prop), n=sight.due, hero=hero)


# Translators: {prop} is the name of a thing, a person or a monster in an adventure.
def _state_of(survey: AdventureSurvey, sight: PropSight) -> str:
    match sight.kind, sight.status:
        case "lever", status:
            return _("{prop} is held.") if status == "held" else _("{prop}: stand here to hold it.")
        case "captive", _any if survey.is_caught(sight):
            return _("{prop} is caught!")
        case "captive", "waiting" | "dropped":
            return _("{prop} waits to be led home.")
        case "idol", "waiting" | "dropped":
            return _("{prop} waits to be taken to the Entrance.")
        case kind, "borne":
            return _("{hero} carries {prop}.") if kind == "idol" else _("{hero} leads {prop}.")
        case "shrine", status:
            wants = ngettext("{prop} wants {n} gold.", "{prop} wants {n} gold.", sight.due)
            return _("{prop} is paid.") if status == "paid" else wants
        case "gate", "waiting":
            return _("{prop} is shut.")
        case "water", status:
            return _("Flooded: ending a round here costs a heart.") if status == "flooded" else _("It may flood here.")
        case "guard", "waiting" | "awake":
            return _("{prop} is on guard here.")
        case "hunter", "waiting" | "waking":
            return _("{prop} sleeps here.")
        case "hunter", "awake":
            return _("This is {prop}.")
        case "pump", _any:
            return _("{prop} is running.") if survey.is_worked(sight) else _("{prop} stands idle.")
        case "flag", _any:
            return _("{prop} is here.")
    return ""


def adventure_sentence(event: Event, names: Names) -> Sentence | None:
    adventure = names.view.box.adventure
    if adventure is None:
        return None
    match event:
        case ev.ObjectiveMet(name) if news := printed.news(adventure.objective(name)):
            return "{news}", {"news": news}
        case ev.ObjectiveMet(name) if line := printed.line(adventure.objective(name)):
            return _("Done: {line}."), {"line": line}
        case ev.ObjectiveFailed(name) if line := printed.line(adventure.objective(name)):
            return _("Too late: {line}."), {"line": line}
        case ev.HeroSoaked():
            return _("{hero} ends the round under water, and loses a heart."), {}
        case GoldChanged(cause="objective", old=old, new=new):
            gets = ngettext("{hero} gets {n} gold.", "{hero} gets {n} gold.", abs(new - old))
            loses = ngettext("{hero} loses {n} gold.", "{hero} loses {n} gold.", abs(new - old))
            return gets if new > old else loses, {"n": abs(new - old)}
    if (prop := adventure.by_id.get(getattr(event, "prop", ""))) and (words := _of_a_prop(event, adventure)):
        return words, {"prop": printed.name(prop), "n": getattr(event, "gold", 0), "due": getattr(event, "due", 0)}
    return None


# Translators: {prop} is the name of a thing or a person in an adventure. {due} is an amount of gold.
def _of_a_prop(event: Event, adventure: Adventure) -> str | None:
    walks = adventure.by_id[getattr(event, "prop", "")].kind == "captive"
    match event:
        case ev.LeverHeld():
            return _("{hero} leans on {prop}.")
        case ev.LeverReleased():
            return _("{prop} springs back.")
        case ev.GateOpened():
            return _("{prop} grinds open.")
        case ev.LoadTaken(first=first) if walks:
            return _("{hero} frees {prop}.") if first else _("{hero} takes {prop} by the hand.")
        case ev.LoadTaken():
            return _("{hero} heaves up {prop}.")
        case ev.LoadHandedOn():
            return _("{hero} hands {prop} on to {other}.")
        case ev.LoadDropped():
            return _("{hero} leaves {prop} behind.") if walks else _("{hero} drops {prop}.")
        case ev.LoadDelivered():
            return _("{hero} has walked {prop} home.") if walks else _("{hero} gets {prop} out of the door.")
        case ev.CaptiveCaught():
            return _("{monster} has caught up with {prop}!")
        case ev.ShrinePaid(due=0):
            return ngettext(
                "{hero} pays {n} gold, and {prop} is paid in full.",
                "{hero} pays {n} gold, and {prop} is paid in full.",
                event.gold,
            )
        case ev.ShrinePaid():
            return ngettext(
                "{hero} pays {n} gold. {prop} wants {due} more.",
                "{hero} pays {n} gold. {prop} wants {due} more.",
                event.gold,
            )
        case ev.WaterRose():
            return _("The water rises over {prop}.")
        case ev.GuardWoke():
            return _("{monster} is on guard here.")
        case ev.FoeDismissed():
            return _("{monster} has no more business here, and leaves.")
    return None


def errand_text(action: Action, names: Names) -> str:
    """The label of an action that only an adventure has."""
    survey, view = AdventureSurvey(names.view), names.view
    match action:
        case HandOn(to):
            return _("Hand on to {hero}").format(hero=names.hero(to))
        case PayShrine(prop):
            due = survey.props[prop].due
            paid = min(due, view.heroes[view.active].gold) or due
            return ngettext("Pay {n} gold", "Pay {n} gold", paid).format(n=paid)
        case TakeLoad(prop) if survey.props[prop].kind == "captive":
            return _("Lead them home")
    return pgettext("button", "Lift it")


def errand_tip(action: Action, view: View) -> str:
    survey = AdventureSurvey(view)
    match action:
        case PayShrine(prop):
            shrine = survey.props[prop]
            return ngettext(
                "{prop} wants {n} more gold, in coins.", "{prop} wants {n} more gold, in coins.", shrine.due
            ).format(prop=printed.name(shrine.prop), n=shrine.due)
        case TakeLoad(prop) if weight := survey.props[prop].prop.weight:
            words = ngettext(
                "Take {prop} to the Entrance. It costs you a move each turn.",
                "Take {prop} to the Entrance. It costs you {n} moves each turn.",
                weight,
            )
            return words.format(prop=printed.name(survey.props[prop].prop), n=weight)
        case TakeLoad(prop):
            return _("Take {prop} to the Entrance.").format(prop=printed.name(survey.props[prop].prop))
    load = survey.load_of(view.active)
    return _("Hand {prop} on. This costs no move.").format(prop=printed.name(load.prop)) if load else ""
