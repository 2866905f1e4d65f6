"""What templates are given: copies that can neither query the database nor change it.

`say` passes each of its values through `freeze`, so callers hand over what they have. Lists, dicts
and dataclasses are copied with their contents frozen. A kind of row needs one line at the foot of
this file, and is refused without it. What takes a query is looked up by the caller and passed in.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, ValuesView
from copy import copy
from dataclasses import fields, is_dataclass, make_dataclass
from functools import singledispatch
from typing import Any

from sqlalchemy.orm import Session

from pbem.ruleset import Reading
from pbem.store import club, games, inbox, outbox, people, polls, readers, submissions, zine
from pbem.store.columns import Base
from pbem.store.enclosures import Enclosure


@singledispatch
def freeze(value: Any) -> Any:
    if not is_dataclass(value) or isinstance(value, type):
        return value
    frozen = copy(value)
    for field in fields(value):
        object.__setattr__(frozen, field.name, freeze(getattr(value, field.name)))
    return frozen


@freeze.register(str)
@freeze.register(int)
@freeze.register(type(None))
@freeze.register(Reading)
def _as_it_is(value: object) -> object:
    return value


@freeze.register(list)
@freeze.register(Iterator)
@freeze.register(ValuesView)
def _list(values: Iterator[object]) -> list[object]:
    return [freeze(each) for each in values]


@freeze.register(tuple)
def _tuple(values: tuple[object, ...]) -> tuple[object, ...]:
    make = getattr(values, "_make", tuple)  # a named tuple keeps its names
    return make(map(freeze, values))


@freeze.register(set)
@freeze.register(frozenset)
def _set(values: set[object]) -> frozenset[object]:
    return frozenset(map(freeze, values))


@freeze.register(Mapping)
def _dict(values: Mapping[object, object]) -> Mapping[object, object]:
    frozen: dict[object, Any] = {freeze(key): freeze(each) for key, each in values.items()}
    return Counter(frozen) if isinstance(values, Counter) else frozen


@freeze.register(Base)
@freeze.register(Session)
def _refuse(value: object) -> object:
    raise TypeError(
        f"A template may not be given a live {type(value).__name__}."
        f" Pass it plain values, or see {__name__}."
    )


def _copy_rows(table: type[Base], *also: str, without: tuple[str, ...] = ()) -> None:
    """Freeze a row as its columns, and `also` these properties and related rows."""
    columns = [name for name in table.__table__.columns.keys() if name not in without]  # noqa: SIM118
    frozen = make_dataclass(table.__name__, [*columns, *also], frozen=True)

    @freeze.register(table)
    def _row(row: Base) -> object:
        related = [freeze(getattr(row, name)) for name in also]
        return frozen(*[getattr(row, name) for name in columns], *related)


_copy_rows(games.Game)
_copy_rows(games.Role, "is_standby", "is_commander", "is_computer")
_copy_rows(games.Turn, without=("state",))
_copy_rows(games.Miss, "turn")
_copy_rows(games.Event)
_copy_rows(submissions.Submission, "turn", "writer")
_copy_rows(submissions.Advance)
_copy_rows(submissions.Absence)
_copy_rows(submissions.Letter, "writer")
_copy_rows(submissions.Proposal, without=("votes",))
_copy_rows(inbox.IncomingMail, without=("raw", "text"))
_copy_rows(outbox.OutgoingMail, without=("body",))
_copy_rows(Enclosure, without=("data",))
_copy_rows(people.Enlistment)
_copy_rows(people.Person)
_copy_rows(club.Tournament, "entries", "rounds", "is_knockout", "takes_entrants")
_copy_rows(club.OpponentWanted, "person")
_copy_rows(club.Entrant, "person")
_copy_rows(club.Round, "boards")
_copy_rows(club.Board, "game")
_copy_rows(readers.Reader)
_copy_rows(readers.Payment)
_copy_rows(polls.Poll, "candidates")
_copy_rows(polls.Candidate)
_copy_rows(polls.BallotPaper)
_copy_rows(zine.Piece)
_copy_rows(zine.Issue)
