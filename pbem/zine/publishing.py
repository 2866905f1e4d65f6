"""Sending an issue: its text is stored once, and each copy adds its reader's own few lines."""

import logging

from pbem.judge.desk import Desk, say
from pbem.store import readers, zine
from pbem.store.enclosures import Sheet
from pbem.store.outbox import Kind
from pbem.store.readers import Reader
from pbem.store.station import station
from pbem.store.zine import Issue
from pbem.zine import books, layout

log = logging.getLogger(__name__)


def publish(desk: Desk) -> tuple[Issue, int]:
    """Queue the next issue, and say how many copies."""
    db = desk.db
    station(db, lock=True)  # or two judges could each publish it
    dummy = layout.lay_out(desk)
    issue = Issue(number=dummy.number, sheet=dummy.sheet(), published_at=desk.now)
    db.add(issue)
    db.flush()
    db.add_all(dummy.passages())
    for piece in dummy.pieces:
        piece.printed_in = issue.number
    for poll in dummy.polls:
        poll.printed_in = issue.number
    for turn in dummy.turns:
        for remark in zine.remarks(db, turn).values():
            remark.printed = True

    subscribers = readers.subscribers(db)
    receivers = [each for each in subscribers if books.claim_copy(desk, each, issue.number)]
    for reader in receivers:
        _send(desk, reader, issue.number, issue.sheet)
        books.warn_if_running_out(desk, reader, issue.number)
    log.info("issue %d is published: %d copies", issue.number, len(receivers))
    return issue, len(receivers)


def send_back_issue(desk: Desk, reader: Reader, issue: Issue) -> None:
    sheet = issue.sheet
    if (text := layout.reprint(desk, issue)) != sheet.text:
        maps = [each.id for each in layout.pictures_in(desk, issue, text)]
        sheet = _stored(desk, Sheet(text=text, masthead=sheet.masthead, enclosures=maps))
    _send(desk, reader, issue.number, sheet)


def send_proof(desk: Desk, to: str) -> None:
    dummy = layout.lay_out(desk)
    mail = say("zine:issue.proof", desk.zine, dummy.number)
    desk.post(Kind.RECEIPT, to, mail, sheet_id=_stored(desk, dummy.sheet()).id)


def _send(desk: Desk, reader: Reader, number: int, sheet: Sheet) -> None:
    subject = say("zine:issue.subject", desk.zine, number)
    post = desk.post(
        Kind.BULLETIN, reader.address, subject, sheet_id=sheet.id, list_name=desk.zine.title
    )
    account = say("zine:books.footer", desk.zine, reader, number)
    post.body = say("zine:issue.footer", desk.zine, post.reference, account) + "\n"


def _stored(desk: Desk, sheet: Sheet) -> Sheet:
    desk.db.add(sheet)
    desk.db.flush()
    return sheet
