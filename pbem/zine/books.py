"""The publisher's books. They record money, and move none."""

import re
from decimal import Decimal

from pbem.errors import Mistake
from pbem.judge.desk import Desk, say
from pbem.store import readers, zine
from pbem.store.outbox import Kind
from pbem.store.readers import Listing, Reader, Terms

# "1,000" and "1.000" fit neither way, so nobody's thousand is taken for one.
_AMOUNT = re.compile(r"(-?)[$£€]? ?(\d{1,6}(?:[.,]\d\d?)?)(?: ?[$£€]| [A-Za-z]{3})?")


def claim_copy(desk: Desk, reader: Reader, number: int) -> bool:
    """Whether a subscriber is owed this issue. One who has never paid gets it as a sample."""
    if not _pays(desk, reader):
        return True
    if reader.last_issue is None:
        reader.last_issue = number
    return reader.last_issue >= number


def has_lapsed(desk: Desk, reader: Reader) -> bool:
    last = reader.last_issue
    return _pays(desk, reader) and last is not None and last < zine.next_number(desk.db)


def warn_if_running_out(desk: Desk, reader: Reader, number: int) -> None:
    if _pays(desk, reader) and reader.last_issue == number + 1:
        mail = say("zine:books.running_out", desk.zine, reader)
        desk.post(Kind.BULLETIN, reader.address, mail, list_name=desk.zine.title)


def account_of(desk: Desk, address: str) -> Reader:
    """Being in the books puts nobody on the mailing list."""
    if (reader := desk.db.get(Reader, address)) is None:
        reader = Reader(address=address, listing=Listing.UNCONFIRMED, since=desk.now)
        desk.db.add(reader)
        desk.db.flush()
    return reader


def statement(desk: Desk, reader: Reader) -> str:
    payments = readers.payments(desk.db, reader.address)
    return say("zine:books.statement", desk.zine, reader, payments, zine.next_number(desk.db))


def cents(written: str) -> int:
    if not (found := _AMOUNT.fullmatch(written)):
        raise Mistake(say("zine:books.bad_amount"))
    return int(Decimal(found[1] + found[2].replace(",", ".")) * 100)


def _pays(desk: Desk, reader: Reader) -> bool:
    return desk.zine.books and reader.terms is Terms.PAID
