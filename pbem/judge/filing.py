"""Putting orders on file."""

from bisect import bisect_right
from datetime import datetime

from pbem.judge.table import Table
from pbem.ruleset import Reading
from pbem.store import papers
from pbem.store.games import Turn
from pbem.store.outbox import Kind
from pbem.store.papers import Doubt, Standing, Submission


def file(table: Table, submission: Submission) -> Reading:
    """File for the open turn as of the submission's arrival, and so never over newer orders."""
    seat, standby = submission.seat, bool(submission.standby)
    filed = papers.submissions(table.db, table.turn, Standing.FILED, seat, standby)
    submission.turn, submission.standing = table.turn, Standing.FILED
    place = bisect_right(filed, _arrival(submission), key=_arrival)
    filing = filed[place - 1].filing if place else None
    for each in (submission, *filed[place:]):
        on_file = None if each.text is None else filing if each.mail_id else each.filing
        text = each.text or ""
        reading = (
            table.ruleset.read(table.state, seat, on_file, text)
            if on_file
            else table.try_out(seat, text)
        )
        each.filing = filing = reading.filing
    table.db.add(submission)
    return reading


def _arrival(submission: Submission) -> tuple[datetime, int]:
    return submission.received_at, submission.mail_id or 0


def release(table: Table, held: Submission) -> Reading:
    """File held orders for the open turn. The record keeps the held ones as they came."""
    held.standing = Standing.SPENT
    return file(table, _copy(held))


def offer_as_late(table: Table, undone: Turn) -> None:
    """After a rollback: what a seat that had missed this turn sent next may have been for it."""
    for seat in table.missing():
        for sent in papers.submissions(table.db, undone, Standing.FILED, seat):
            sent_since = sent.received_at >= undone.opened_at.replace(microsecond=0)
            if sent.text and sent_since and table.try_out(seat, sent.text).taken:
                late = _copy(sent)
                late.turn, late.standing, late.doubt = table.turn, Standing.HELD, Doubt.LATE
                late.after_results = True
                table.db.add(late)


def _copy(original: Submission) -> Submission:
    kept = ("seat", "standby", "role_id", "mail_id", "text", "received_at", "written_at", "vouched")
    return Submission(**{column: getattr(original, column) for column in kept})


def held_for(table: Table, seat: str) -> list[Submission]:
    """What the GM may ACCEPT. Orders without a code may be forged, so they come last."""
    held = papers.submissions(table.db, table.turn, Standing.HELD, seat)
    acceptable = [each for each in held if each.doubt in (Doubt.LATE, Doubt.NO_CODE)]
    return [each for each in acceptable if each.vouched] or acceptable


def is_overtaken(table: Table, new: Submission) -> bool:
    """Whether something written after this has already been filed."""
    latest = papers.last_written(table.db, table.turn, new.seat, new.standby)
    return bool(new.written_at and latest and new.written_at < latest)


def ends_turn(table: Table) -> bool:
    """Whether someone has filed what closes the turn, in a game that is played on receipt."""
    agenda = table.agenda
    return agenda.runs_on_receipt and any(table.on_file(seat).ends_turn for seat in agenda.may_file)


def send_copy(table: Table, seat: str, why: str, reading: Reading) -> None:
    """Show a player orders that were filed for him by another's doing."""
    if not table.roles[seat].until:
        table.post(Kind.NOTICE, table.roles[seat], "mails.copy", why, reading)
