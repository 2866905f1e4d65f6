"""The mailing list as a spreadsheet."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from pbem import spreadsheet
from pbem.errors import Mistake
from pbem.judge import seating
from pbem.judge.desk import Desk
from pbem.spreadsheet import Column, Row
from pbem.store import readers
from pbem.store.readers import Listing, Reader, Terms
from pbem.zine import books, subscriptions

_Meaning = TypeVar("_Meaning")

_COLUMNS = (
    # On an old postal list "address" is the street, so it is read only if there is nothing else.
    Column("email", ("email address", "mail", "email 1 value", "address")),
    Column("name", ("full name", "display name", "subscriber"), required=False),
    Column("status", required=False),
    Column("terms", ("type",), required=False),
    Column("last issue", ("paid up to", "paid to", "paid until", "expires"), required=False),
)
_LISTINGS = {each.name.lower(): each for each in Listing} | {
    "active": Listing.SUBSCRIBED,
    "cleaned": Listing.SUSPENDED,
    "bounced": Listing.SUSPENDED,
}
_TERMS = {each.name.lower(): each for each in Terms} | {"sub": Terms.PAID, "comp": Terms.FREE}


def export(desk: Desk) -> bytes:
    rows = [
        (
            each.address,
            each.name,
            each.listing.name.lower(),
            each.terms.name.lower(),
            each.last_issue,
        )
        for each in readers.everyone(desk.db)
    ]
    return spreadsheet.write_rows([column.name for column in _COLUMNS], rows)


def take_in(desk: Desk, data: bytes) -> Counter[str]:
    """Counts the rows as "added", "known" or "gone". An empty cell changes nothing."""
    tally: Counter[str] = Counter()
    seen: dict[str, Row] = {}
    for row in spreadsheet.read_rows(data, _COLUMNS):
        written = row.text("email")
        try:
            address = seating.usable_address(desk, written)
        except Mistake as mistake:
            raise row.mistake(str(mistake)) from None
        first = seen.setdefault(address, row)
        if first is row:
            tally[_enter(desk, address, row)] += 1
        elif {**first.cells, "email": ""} != {**row.cells, "email": ""}:
            raise row.mistake(f"{address} is also on line {first.line}; keep one of the two")
    return tally


def _enter(desk: Desk, address: str, row: Row) -> str:
    is_new = desk.db.get(Reader, address) is None
    reader = books.account_of(desk, address)
    if row["name"]:
        reader.name = row.text("name")
    if row["terms"]:
        reader.terms = _meaning(row, "terms", _TERMS)
    if row["last issue"]:
        reader.last_issue = row.number("last issue")
        if not 0 <= reader.last_issue < 10_000:
            raise row.mistake(f'last issue is "{row["last issue"]}"; write the number of an issue')
    listing = _meaning(row, "status", _LISTINGS) if row["status"] else Listing.SUBSCRIBED
    if listing is not Listing.SUBSCRIBED:
        subscriptions.unsubscribe(desk, address, listing)
    elif reader.listing is Listing.UNCONFIRMED:
        subscriptions.subscribe(desk, address)
    elif reader.listing is not Listing.SUBSCRIBED:
        return "gone"  # an old copy of the list must not bring back those who left
    return "added" if is_new else "known"


def _meaning(row: Row, column: str, words: Mapping[str, _Meaning]) -> _Meaning:
    if (word := row.text(column).lower()) not in words:
        raise row.mistake(f'{column} is "{row[column]}"; write one of {", ".join(words)}')
    return words[word]
