"""The reasoning that bots use in every rule set: what cards are worth, fights, bargains and trades."""
