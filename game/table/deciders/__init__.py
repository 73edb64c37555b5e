"""Who decides for a seat: a person, a bot, the tour's script or a replay."""
