"""Matches for the tests to play."""

import json
from datetime import timedelta

from pbem.match.ruleset import Match

GAME = Match()


def start(seed=1, **options):
    return GAME.start(["Axis", "Allies"], options, seed)


def left(state, hours):
    return GAME.turn(state).period - timedelta(hours=hours)


def send(state, seat, text, hours=0):
    """The state after a mail that came so long after the turn opened, as a database keeps it."""
    reading = GAME.read(state, seat, None, text)
    assert reading.ends_turn, reading.remarks
    after = GAME.resolve_timed(state, {seat: reading.filing}, left(state, hours))
    return json.loads(json.dumps(after, sort_keys=True))


def report(state, viewer="Axis"):
    return GAME.view(state, viewer).report
