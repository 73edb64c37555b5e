"""Plays a campaign's adventures with no screen."""

from random import Random

from game.bots import BOTS
from game.rules.core.options import Options
from game.table.campaign import keeping
from game.table.campaign.parties import SavedParty
from game.table.players import seat_players


def new_party(heroes=2, people=2):
    return SavedParty.found(Options(difficulty="easy"), seat_players(heroes, people))


def step(sitting, rng=None):
    """One decision, as a bot would take it."""
    game = sitting.game
    seat = game.waiting[0]
    sitting.act(seat, BOTS["normal"]().choose(game.view(seat), game.legal(seat), rng or Random(0)))


def played_out(game, won):
    """The decisions of a whole game from here that has this result."""
    for seed in range(60):
        trial, rng, bot, decisions = game.clone(), Random(seed), BOTS["normal" if won else "easy"](), []
        while trial.waiting:
            seat = trial.waiting[0]
            decisions.append((seat, bot.choose(trial.view(seat), trial.legal(seat), rng)))
            trial.apply(*decisions[-1])
        if bool(trial.winners) == won:
            return decisions
    raise AssertionError(f"no game was {'won' if won else 'lost'}")


def finish(sitting, won):
    """Play to the end. Only the last decision passes through the sitting, which spares a save for each."""
    *most, last = played_out(sitting.game, won)
    for decision in most:
        sitting.game.apply(*decision)
    sitting.act(*last)
    sitting.autosave.finish()
    return sitting


def keep_the_first(party):
    for seat in keeping.undecided(party.campaign):
        party.change(keeping.picked(party.campaign, seat, party.campaign.party[seat].offered[0]))
    party.change(keeping.packed(party.campaign))
