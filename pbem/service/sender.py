"""Emptying the outbox. Nothing is sent from inside a transaction, and a resend is the same mail."""

import logging
import threading
from datetime import timedelta

from pbem.account import SmtpAccount
from pbem.judge import mishaps
from pbem.judge.desk import Desk, Office, close_post, say
from pbem.mail.smtp import Delivery, Postman, Status
from pbem.service.alarm import PATIENCE, patience
from pbem.service.bindery import Bindery
from pbem.store import outbox
from pbem.store.outbox import Post, Progress, Rank
from pbem.store.station import station
from pbem.trouble import MailTrouble

log = logging.getLogger(__name__)

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
CLAIM = timedelta(seconds=15)  # after which a dead judge's mail is sent by another
TELL_GM_AFTER, GIVE_UP_AFTER = 6 * HOUR, 5 * DAY
SHARE_BELOW_RESULTS, SHARE_UNPROVEN = 0.75, 0.15  # of the day's cap


class Sender:
    def __init__(self, office: Office, account: SmtpAccount, name: str, stop: threading.Event):
        self._office = office
        self._account = account
        self._bindery = Bindery(office, name)
        self._stop = stop
        self._works = False  # a mail has gone through on this connection

    def send(self) -> bool:
        """Send all that is due and within the caps. Returns whether there was any."""
        with self._office.desk() as desk:
            # A reply that came before the first visit would be left alone as old mail.
            post = self._claim(desk) if station(desk.db).visited_at else None
        if post is None:
            return False
        self._works = False
        with Postman(self._account) as postman:
            connected = False
            try:
                postman.connect()
                connected = True
                while post:
                    post = self._send_one(postman, post)
            except MailTrouble as trouble:
                assert post is not None
                self._put_back(post, trouble, to_blame=connected)
                raise
            finally:
                self._office.database.wipe_journal()
        return True

    def _send_one(self, postman: Postman, post: Post) -> Post | None:
        """Send a claimed mail, and claim the next."""
        raw = self._bindery.bind(post)
        delivery = postman.send(self._office.address, post.recipient, raw)
        with self._office.desk() as desk:
            _settle(desk, post, delivery)
            if delivery.status is Status.SENT and not self._works:
                desk.mended("smtp")
                self._works = True
            return None if self._stop.is_set() else self._claim(desk)

    def _put_back(self, post: Post, trouble: MailTrouble, *, to_blame: bool) -> None:
        with self._office.desk() as desk:
            post = desk.db.get_one(Post, post.id)
            post.claimed_until = None
            post.failures += to_blame
            if not (post.failures or post.deferrals):
                post.tried_at = None
            if to_blame and post.failures >= 3:  # let the mail behind it try
                post.not_before = desk.now + 5 * MINUTE
            desk.trouble("smtp", say("host.cannot_send", trouble), patience(trouble))

    def _claim(self, desk: Desk) -> Post | None:
        return outbox.claim_next(desk.db, desk.now, self._within_caps(desk), desk.now + CLAIM)

    def _within_caps(self, desk: Desk) -> list[Rank]:
        a_minute, a_day = self._account.minute_cap, self._account.day_cap
        if a_minute and sum(outbox.sent_since(desk.db, desk.now - MINUTE).values()) >= a_minute:
            return []
        if not a_day:
            return list(Rank)
        sent = outbox.sent_since(desk.db, desk.now - DAY)
        if sum(sent.values()) >= a_day * SHARE_BELOW_RESULTS:
            desk.trouble("quota", say("host.quota", a_day))
            return [Rank.RESULTS] if sum(sent.values()) < a_day else []
        if sum(sent.values()) < a_day / 2:
            desk.mended("quota")
        spent = sent[Rank.UNPROVEN] >= a_day * SHARE_UNPROVEN
        return [rank for rank in Rank if not (spent and rank is Rank.UNPROVEN)]


def _settle(desk: Desk, post: Post, delivery: Delivery) -> None:
    what = f"{post.kind.name.lower()} {post.id} to {post.recipient}"
    if delivery.status is Status.SENT:
        close_post(post, Progress.SENT)
        outbox.note_sent(desk.db, post, desk.now)
        log.info("sent %s", what)
        return
    post = desk.db.get_one(Post, post.id)
    post.problem, post.claimed_until = delivery.reason, None
    waited = desk.now - post.queued_at
    if delivery.status is Status.DEFERRED and (waited < GIVE_UP_AFTER or delivery.suspect_account):
        post.not_before = desk.now + min(MINUTE * 2 ** min(post.deferrals, 6), HOUR)
        post.deferrals += 1
        log.warning("put off %s: %s", what, delivery.reason)
        if delivery.suspect_account and post.rank != Rank.UNPROVEN.value:
            desk.trouble("smtp", say("host.relay_refused", delivery.reason), PATIENCE)
        if waited < TELL_GM_AFTER:
            return
    else:
        close_post(post, Progress.FAILED)
        log.warning("gave up %s: %s", what, delivery.reason)
    mishaps.unreachable(desk, post, delivery.reason)
