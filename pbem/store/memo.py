"""Queries that many mails of one transaction repeat, answered once until their rows change."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Select, event
from sqlalchemy.orm import Session

_Row = TypeVar("_Row")


def remembered(
    db: Session,
    model: type[_Row],
    query: Select[Any],
    may_match: Callable[[_Row], bool] = lambda _: True,
    **values: Hashable,
) -> Sequence[_Row]:
    """The rows of a query that looks at the table of one model, and no other.

    That table must be changed only through its rows, and never by an UPDATE statement.
    New rows that cannot match are left to be written together, which is quicker.
    """
    new = db.new
    matches = model in map(type, new) and any(may_match(row) for row in new if type(row) is model)
    if matches or model in map(type, (*db.dirty, *db.deleted)):
        db.flush()
    known = _known(db).setdefault(model, {})
    key = query, *values.values()
    if key not in known:
        # Rows of other tables can wait, to be written together.
        known[key] = tuple(db.scalars(query, values, execution_options={"autoflush": False}))
    rows: Sequence[_Row] = known[key]
    return rows


def forget(db: Session) -> None:
    _known(db).clear()


def _known(db: Session) -> dict[type, dict[Hashable, Any]]:
    known: dict[type, dict[Hashable, Any]] = db.info.setdefault("memo", {})
    return known


@event.listens_for(Session, "before_flush")
def _forget_changed(db: Session, *_: object) -> None:
    for model in {type(row) for row in (*db.new, *db.dirty, *db.deleted)}:
        _known(db).pop(model, None)
