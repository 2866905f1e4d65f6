"""Sending a backlog's receipts and letters from a second process, while the rest is judged.

SQLite has one writer, and that is the judge. So the process lists what it has sent in a file beside
the database, which is taken into the outbox afterwards or, after a crash, at the next start.
Whatever it has not sent is left to the `sender`.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from itertools import takewhile
from pathlib import Path

from pbem.config.account import SmtpAccount
from pbem.judge.faults import hearing
from pbem.judge.transaction import Judge, close_mail
from pbem.mail.transport.bulk import BulkSender, recorded
from pbem.service.rendering import Renderer
from pbem.store import inbox, outbox
from pbem.store.judge_state import HostAlert, station
from pbem.store.outbox import MailKind, OutgoingMail, SendStatus

log = logging.getLogger(__name__)

LEAST = 150  # waiting mails, from which a process pays for its start
_AHEAD = 200  # mails that it is handed and has yet to send, so that a slow server holds up nothing
_UNTIL_FREED = timedelta(days=365)


class Backlog:
    def __init__(self, judge: Judge, account: SmtpAccount, name: str) -> None:
        self._judge = judge
        self._account = account
        self._renderer = Renderer(judge, name)
        self._record = Path(f"{judge.database.file}.sent")
        self._handed, self._failed = 0, False

    @contextmanager
    def sending(self) -> Iterator[Callable[[], None]]:
        """Gives what to call whenever more has been queued. No `sender` may run meanwhile."""
        process = None
        if self._pays():
            with suppress(OSError):  # the sender can do without it
                process = BulkSender(self._account, self._judge.address, self._record)
        if process is None:
            yield lambda: None
            return
        self._handed, self._failed = 0, False
        try:
            yield partial(self._hand_over, process)
        finally:
            process.close()
            self.take_stock()

    def take_stock(self) -> None:
        """Note what was sent, and free all else that is claimed. Not while any is being sent."""
        if not self._judge.database.file:
            return
        sent = recorded(self._record)
        with self._judge.transaction() as tx:
            for post in outbox.claimed(tx.db):
                post.claimed_until = None
                if (post.reference, post.recipient) in sent:  # its reader may have moved since
                    close_mail(post, SendStatus.SENT)
                    post.sent_at = tx.now
                    log.info("sent %s %d to %s", post.kind.name.lower(), post.id, post.recipient)
        self._record.unlink(missing_ok=True)

    def _pays(self) -> bool:
        """Not under a cap on sending, which is then the limit, nor while anything is amiss."""
        if not self._judge.database.file or self._account.minute_cap or self._account.day_cap:
            return False
        with self._judge.transaction() as tx:
            return inbox.count_waiting(tx.db) >= LEAST and not (
                tx.db.get(HostAlert, hearing.REFUSED) or station(tx.db).backup_of
            )

    def _hand_over(self, process: BulkSender) -> None:
        if self._failed:
            return
        room = _AHEAD - self._handed + len(recorded(self._record))
        with self._judge.transaction() as tx:
            posts = list(takewhile(_is_routine, outbox.due(tx.db, tx.now, room)))
            for post in posts:
                post.claimed_until, post.tried_at = tx.now + _UNTIL_FREED, tx.now
        self._handed += len(posts)
        try:
            for post in posts:
                process.send(post.reference, post.recipient, self._renderer.prepare(post))
        except Exception:  # judging goes on, and the sender will report it
            self._failed = True


def _is_routine(post: OutgoingMail) -> bool:
    """No deadline hangs on when it leaves, it holds no code, and it has not been tried before."""
    return post.kind in (MailKind.RECEIPT, MailKind.LETTER) and not post.tried_at
