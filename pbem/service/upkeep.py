"""Seeing that the judge's mailbox takes mail: its quota, a mail to itself, and clearing it."""

import logging
import threading
from datetime import datetime, timedelta

from pbem.config.host import Config
from pbem.config.transport_error import TransportError
from pbem.judge.faults import hearing
from pbem.judge.transaction import Judge, Transaction, say
from pbem.mail.reading.incoming import sender_of
from pbem.mail.reference import new_reference
from pbem.mail.transport.imap import Mailbox
from pbem.mail.transport.smtp import DeliveryStatus, SmtpSession
from pbem.service.alarm import compose_direct, patience
from pbem.store import inbox
from pbem.store.inbox import Bookmark
from pbem.store.judge_state import HostAlert, JudgeState, station

log = logging.getLogger(__name__)

NEARLY_FULL, ROOMY = 0.8, 0.7
_ARRIVES_WITHIN = timedelta(minutes=15)
_AGAIN_IF_LOST, _AGAIN_IF_REFUSED = timedelta(minutes=30), timedelta(minutes=2)
_CLEAR_EVERY = timedelta(hours=1)
_SECONDS_TO_LINGER = 5  # so that one run from cron commonly sees its own test arrive


class Upkeep:
    def __init__(self, judge: Judge, config: Config, mailbox: Mailbox) -> None:
        self._judge = judge
        self._config = config
        self._mailbox = mailbox
        self._cleared_at: datetime | None = None

    def watch_quota(self) -> None:
        if (quota := self._mailbox.quota()) is None and not self._was_full():
            return
        with self._judge.transaction() as tx:
            station(tx.db, lock=True)
            if quota and quota.full:
                tx.trouble(hearing.FULL, say("host.mailbox_full"))
                return
            hearing.regain(tx, hearing.FULL)
            if quota and quota.used >= NEARLY_FULL:
                tx.trouble("mailbox filling", say("host.mailbox_filling", quota.used))
            elif not quota or quota.used < ROOMY:
                tx.mended("mailbox filling")

    def test_mailbox(self) -> None:
        """Mail the judge itself, if everyone in a game is silent or the last such mail failed."""
        with self._judge.transaction() as tx:
            here = station(tx.db, lock=True)
            failed = tx.db.get(HostAlert, hearing.UNTESTED)
            if not here.doubted and not failed:
                return
            waited = tx.now - here.tested_at if here.tested_at else timedelta.max
            if here.test_reference and waited >= _ARRIVES_WITHIN:
                tx.trouble(hearing.UNTESTED, say("host.test_lost"))
            if waited < (_AGAIN_IF_LOST if here.test_reference else _AGAIN_IF_REFUSED):
                return
            here.tested_at, here.test_reference = tx.now, (reference := new_reference())
        self._mailbox.wait(self._config.imap.folder, 0, threading.Event())  # for earlier news
        if refusal := self._send_test(reference):
            with self._judge.transaction() as tx:
                station(tx.db, lock=True).test_reference = None
                tx.trouble(hearing.UNTESTED, say("host.test_refused", refusal[0]), refusal[1])
        else:
            self._mailbox.wait(self._config.imap.folder, _SECONDS_TO_LINGER, threading.Event())

    def clear_old_mail(self) -> None:
        """Only mail that the judge has stored, or has sent, and that came since its first visit."""
        account, now = self._config.imap, self._judge.clock()
        if not account.clear_after or (self._cleared_at and now < self._cleared_at + _CLEAR_EVERY):
            return
        with self._judge.transaction() as tx:
            since, mark = station(tx.db).first_mail_at, tx.db.get(Bookmark, account.folder)
            unread = {each.uid for each in inbox.withheld(tx.db) if each.folder == account.folder}
        if not (since and mark):
            return
        span = since, now - account.clear_after
        cleared = self._mailbox.clear_read(span, mark.validity, mark.last_uid, unread)
        if cleared := cleared + self._mailbox.clear_sent(span, self._judge.address):
            log.info("cleared away %d old mails", cleared)
        else:
            self._cleared_at = now

    def _was_full(self) -> bool:
        with self._judge.transaction() as tx:
            return tx.db.get(HostAlert, hearing.FULL) is not None

    def _send_test(self, reference: str) -> tuple[str, timedelta] | None:
        """If it is not taken: why, and how long the host can go untold."""
        address, now = self._config.judge.address, self._judge.clock()
        raw = compose_direct(self._config, address, say("host.test"), now, reference)
        log.info("testing my own mailbox")
        try:
            with SmtpSession(self._config.smtp) as smtp:
                delivery = smtp.send(address, address, raw)
        except TransportError as trouble:
            return str(trouble), patience(trouble)
        return None if delivery.status is DeliveryStatus.SENT else (delivery.reason, timedelta())


def note_test(tx: Transaction, here: JudgeState, raw: bytes) -> bool:
    """Whether a mail is the test itself, and not a bounce of it. If so, the mailbox works."""
    if not here.test_reference or here.test_reference.encode() not in raw:
        return False
    if sender_of(raw) != tx.address:
        return False
    here.heard_at, here.doubted, here.tested_at, here.test_reference = tx.now, False, None, None
    hearing.regain(tx, hearing.UNTESTED)
    return True
