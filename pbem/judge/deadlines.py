"""What the clock does to a game: reminders, deadlines, and time given back."""

from datetime import datetime, timedelta

from pbem.judge import filing, schedule, turns
from pbem.judge.table import Table
from pbem.store import inbox, outbox
from pbem.store.games import Status
from pbem.store.outbox import Kind, Progress
from pbem.store.station import Station


def attend(table: Table, station: Station) -> None:
    """Do what was due when the mailbox was last looked at. All found then must be handled."""
    game, looked_at = table.game, station.looked_at
    if game.status is not Status.RUNNING or game.unannounced_since or looked_at is None:
        return
    assert game.deadline is not None
    # The mail server counts whole seconds, so the deadline's own second is still in time.
    if game.deadline < looked_at.replace(microsecond=0):
        _meet(table, game.deadline, station)
    elif game.remind_at and game.remind_at < looked_at:
        _remind(table, game.deadline)


def note_announcement(table: Table) -> None:
    """A turn's period runs from when the mail that opens it really left."""
    game, since = table.game, table.game.unannounced_since
    if game.status is not Status.RUNNING or since is None or game.deadline is None:
        return
    posts = outbox.openers(table.db, table.turn)
    queued = [post for post in posts if post.progress is Progress.QUEUED]
    sent = [post.sent_at for post in posts if post.sent_at]
    # One address that is put off delays nobody else; all of them means the fault is ours.
    if any(not post.deferrals for post in queued) or (queued and not sent):
        return
    game.unannounced_since = None
    lost = max(sent, default=since) - since
    period = game.deadline - since
    if lost > min(schedule.SLACK, max(period / 2, timedelta(minutes=1)), period):
        table.set_deadline(schedule.postponed(table.rules, game.deadline, lost))
        table.announce("deadline", table.record("record.delayed", lost))


def _meet(table: Table, deadline: datetime, station: Station) -> None:
    missing = table.missing()
    unread = inbox.holdups(table.db, table.turn)
    outage = station.outage_from, station.outage_until
    cut_off = bool(outage[0] and outage[1] and outage[0] <= deadline <= outage[1])
    if not unread and not (missing and table.rules.nmr == "ask"):
        turns.play(table, deadline, blameless=cut_off)
        return
    table.game.status = Status.WAITING
    table.turn.closed_at = deadline
    table.record("record.waiting", missing)
    held = {seat: filing.held_for(table, seat) for seat in missing}
    table.post(Kind.QUESTION, table.gm, "gm.question", held, unread, cut_off)
    for seat in missing:
        table.post(Kind.NOTICE, table.roles[seat], "mails.missed")


def _remind(table: Table, deadline: datetime) -> None:
    table.game.remind_at = schedule.next_reminder(table.rules, deadline, table.desk.now)
    for seat in table.agenda.owing:
        if not (reading := table.on_file(seat)).complete:
            held = filing.held_for(table, seat)
            table.post(Kind.REMINDER, table.roles[seat], "mails.reminder", reading, held)
