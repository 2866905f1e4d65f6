"""Reading a command's arguments, each by its name in the syntax."""

from collections.abc import Callable
from datetime import UTC, datetime

from pbem.errors import Mistake
from pbem.judge.call import Call
from pbem.judge.desk import say
from pbem.judge.seating import usable_address
from pbem.store import games
from pbem.store.games import Game
from pbem.times import parse_duration, parse_time


def read(call: Call, written: dict[str, str]) -> dict[str, object]:
    return {name: _READERS[name](call, text) for name, text in written.items()}


def _power(call: Call, text: str) -> str:
    table = call.table
    if seat := table.ruleset.seat_named(table.turn.state, text.rstrip(",")):
        return seat
    raise Mistake(say("press.no_such_seat", table, text))


def _game(call: Call, text: str) -> Game:
    if game := games.game_named(call.desk.db, text.strip("[]")):
        return game
    raise Mistake(say("answers.no_such_game"))


def _time(call: Call, text: str) -> datetime:
    table = call.table
    zone = table.rules.zone
    usual = table.rules.hour or (table.game.deadline or call.desk.now).astimezone(zone).time()
    written = call.arrival.mail.received_at  # "tomorrow" is the day after he wrote it
    return parse_time(text, now=written, zone=zone, default_time=usual).astimezone(UTC)


_READERS: dict[str, Callable[[Call, str], object]] = {
    "power": _power,
    "game": _game,
    "time": _time,
    "duration": lambda _, text: parse_duration(text),
    "address": lambda call, text: usable_address(call.desk, text),
    "orders": lambda _, text: text,
}
