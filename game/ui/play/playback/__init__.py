"""Playback: the rules' events shown one at a time, and the pace at which bots act."""
