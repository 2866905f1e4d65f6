"""Emptying the outbox. Nothing is sent from inside a transaction, and a resend is the same mail."""

import logging
import threading
from datetime import timedelta

from pbem.config.account import SmtpAccount
from pbem.config.transport_error import TransportError
from pbem.judge.faults import hearing, undelivered
from pbem.judge.limits import DAY, MINUTE
from pbem.judge.transaction import Judge, Transaction, close_mail, say
from pbem.mail.transport.smtp import Delivery, DeliveryStatus, SmtpSession
from pbem.service import alarm, shares
from pbem.service.rendering import Renderer
from pbem.store import outbox
from pbem.store.judge_state import station
from pbem.store.outbox import OutgoingMail, SendPriority, SendStatus

log = logging.getLogger(__name__)

CLAIM = timedelta(seconds=15)  # after which a dead judge's mail is sent by another


class Sender:
    def __init__(self, judge: Judge, account: SmtpAccount, name: str, stop: threading.Event):
        self._judge = judge
        self._account = account
        self._renderer = Renderer(judge, name)
        self._stop = stop
        self._works = False  # a mail has gone through on this connection
        self._in_hand: int | None = None
        self._undecided: list[OutgoingMail] = []  # refused, as their whole mailing may be

    def send(self) -> bool:
        """Send all that is due and within the caps. Returns whether there was any."""
        with self._judge.transaction() as tx:
            # A reply that came before the first visit would be left alone as old mail.
            post = self._claim(tx) if station(tx.db).visited_at else None
        if post is None:
            return False
        self._works, self._in_hand, self._undecided = False, post.id, []
        with SmtpSession(self._account, self._renew_claim) as smtp:
            connected = False
            try:
                smtp.connect()
                connected = True
                while post:
                    post = self._send_one(smtp, post)
            except TransportError as trouble:
                assert post is not None
                self._put_back(post, trouble, to_blame=connected)
                raise
            finally:
                self._judge.database.wipe_journal()
        return True

    def _send_one(self, smtp: SmtpSession, post: OutgoingMail) -> OutgoingMail | None:
        """Send a claimed mail, and claim the next."""
        self._in_hand = post.id
        raw = self._renderer.render(post)
        delivery = smtp.send(self._judge.address, post.recipient, raw)
        with self._judge.transaction() as tx:
            self._in_hand = None
            self._settle(tx, post, delivery)
            if delivery.status is DeliveryStatus.SENT and not self._works:
                hearing.regain(tx, hearing.REFUSED)
                self._works = True
            return None if self._stop.is_set() else self._claim(tx)

    def _settle(self, tx: Transaction, post: OutgoingMail, delivery: Delivery) -> None:
        if delivery.status is not DeliveryStatus.SENT:
            if undelivered.note_refusal(tx, tx.db.get_one(OutgoingMail, post.id), delivery):
                self._undecided.append(post)
            return
        close_mail(post, SendStatus.SENT)
        outbox.note_sent(tx.db, post, tx.now)
        log.info("sent %s %d to %s", post.kind.name.lower(), post.id, post.recipient)
        for other in [each for each in self._undecided if each.queued_at == post.queued_at]:
            # This copy shows the account to be sound, so the next refusal of that one is final.
            tx.db.get_one(OutgoingMail, other.id).not_before = tx.now
            self._undecided.remove(other)
            self._works = False

    def _renew_claim(self) -> None:
        """Or another judge would send the same mail, while a slow server thinks it over."""
        if self._in_hand and not self._judge.database.file:
            with self._judge.transaction() as tx:
                tx.db.get_one(OutgoingMail, self._in_hand).claimed_until = tx.now + CLAIM

    def _put_back(self, post: OutgoingMail, trouble: TransportError, *, to_blame: bool) -> None:
        with self._judge.transaction() as tx:
            post = tx.db.get_one(OutgoingMail, post.id)
            post.claimed_until = None
            post.failures += to_blame
            if not (post.failures or post.deferrals):
                post.tried_at = None
            if to_blame and post.failures >= 3:  # let the mail behind it try
                post.not_before = tx.now + 5 * MINUTE
            tx.trouble(hearing.REFUSED, say("host.cannot_send", trouble), alarm.patience(trouble))

    def _claim(self, tx: Transaction) -> OutgoingMail | None:
        a_minute, a_day = self._account.minute_cap, self._account.day_cap
        if a_minute and outbox.sent_since(tx.db, tx.now - MINUTE).total() >= a_minute:
            return None
        if not a_day:
            return outbox.claim_next(tx.db, tx.now, list(SendPriority), tx.now + CLAIM)
        sent = outbox.sent_since(tx.db, tx.now - DAY)
        if sent.total() >= a_day * shares.BELOW_RESERVE:
            tx.trouble("quota", say("host.quota", a_day))
        elif sent.total() < a_day / 2:
            tx.mended("quota")
        ranks, spent = shares.open_ranks(sent, a_day), shares.used_up(sent, a_day)
        return outbox.claim_next(tx.db, tx.now, ranks, tx.now + CLAIM, but=spent)
