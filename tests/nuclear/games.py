"""Games for the tests to play."""

import json
from dataclasses import replace

from pbem.nuclear.ruleset import NuclearDestruction, with_world, world_of

GAME = NuclearDestruction()
OPTIONS = {"populations": "Nigeria 30, Egypt 25, Peru 28", "minors": "Chad, Mali, Togo"}
OPENING = GAME.start(["Nigeria", "Egypt", "Peru"], OPTIONS, seed=1)

WORKED_ORDERS = [
    {
        "Nigeria": "BUILD 1 factory, 6 missiles; GIVE 40 Chad; GIVE 10 Togo; SELL; "
        "SPY Egypt, Chad, Togo",
        "Egypt": "BUILD 5 ABM, 4 missiles; GIVE 25 Mali; GIVE 2 missiles Chad; SELL",
        "Peru": "BUILD 2 thirds, 4 ABM; GIVE 10 Togo; GIVE 5 Chad; SPY Nigeria, Egypt",
    },
    {
        "Nigeria": "BUILD 4 ABM, 5 missiles; GIVE 30 Chad; I am firing my missiles",
        "Egypt": "BUILD 4 ABM, 4 missiles; GIVE 3 missiles Peru; SPY Nigeria",
    },
    {
        "Nigeria": "FIRE 29 AT Egypt; Chad FIRE ALL AT Egypt; Togo FIRE ALL AT Peru",
        "Egypt": "FIRE ALL AT Nigeria; Mali FIRE ALL AT Peru",
        "Peru": "FIRE 10 AT Chad",
    },
    {"Nigeria": "BUILD 2 ABM; GIVE 60 Mali", "Peru": "BUILD 4 ABM; GIVE 61 Mali; GIVE 1 Togo"},
    {
        "Nigeria": "FIRE ALL AT Peru",
        "Peru": "FIRE ALL AT Nigeria; Mali FIRE ALL AT Nigeria; Togo FIRE ALL AT Nigeria",
    },
]


def stored(data):
    """As a database gives it back, which may be with its keys in another order."""
    return json.loads(json.dumps(data, sort_keys=True))


def play(state, **mails):
    filings = {seat: GAME.read(state, seat, None, text).filing for seat, text in mails.items()}
    return stored(GAME.resolve(state, {seat: stored(f) for seat, f in filings.items() if f}))


def changed(state, name, **assets):
    world = world_of(state)

    def amended(countries):
        return tuple(replace(each, **assets) if each.name == name else each for each in countries)

    players, minors = amended(world.players), amended(world.minors)
    return with_world(state, replace(world, players=players, minors=minors))


def country(state, name):
    return world_of(state).countries[name]


AFTER = [OPENING]
for _mails in WORKED_ORDERS:
    AFTER.append(play(AFTER[-1], **_mails))
