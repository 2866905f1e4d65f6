"""Looking in the mailbox. A mail is stored before it is touched there."""

import logging
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from pbem.config.host import Config
from pbem.config.transport_error import TransportError, TransportFault
from pbem.judge.faults import hearing
from pbem.judge.transaction import Judge, Transaction, say
from pbem.mail.limits import MAX_BYTES
from pbem.mail.reading.incoming import digest, sender_of
from pbem.mail.transport.imap import Folder, ListedMail, Mailbox
from pbem.service import alarm, withheld
from pbem.service.clock import FAR_OFF, Clock, Reading
from pbem.service.upkeep import Upkeep, note_test
from pbem.store import games, inbox
from pbem.store.inbox import Bookmark, InboxStatus, IncomingMail
from pbem.store.judge_state import station

log = logging.getLogger(__name__)

_EARLIEST = timedelta(minutes=15)  # before the last complete look, that a new mail can be dated


class Collector:
    def __init__(self, judge: Judge, clock: Clock, config: Config) -> None:
        self._judge = judge
        self._clock = clock
        self.mailbox = Mailbox(config.imap)
        self._upkeep = Upkeep(judge, config, self.mailbox)

    def collect(self) -> None:
        try:
            self._look()
            self._upkeep.clear_old_mail()
        except TransportError as trouble:
            with self._judge.transaction() as tx:
                tx.trouble("imap", say("host.cannot_read", trouble), alarm.patience(trouble))
                here = station(tx.db, lock=True)
                ongoing = here.outage_from and not here.outage_until
                if trouble.cause is TransportFault.UNREACHABLE and not ongoing:
                    here.outage_from, here.outage_until = here.looked_at or tx.now, None
            raise

    def _look(self) -> None:
        started = self._checked_time()
        folders = self.mailbox.folders()
        with self._judge.transaction() as tx:
            visited = station(tx.db).visited_at
        if not visited:
            self._first_visit(folders)
        self._upkeep.watch_quota()
        self._upkeep.test_mailbox()
        for folder in folders:
            self._read(folder)
        with self._judge.transaction() as tx:
            here = station(tx.db, lock=True)
            hearing.note_look(here, started)
            here.looked_at = withheld.complete_until(tx, started)
            if here.outage_from and not here.outage_until:
                here.outage_until = started
            inbox.release_fetched(tx.db)
            if tx.mended("imap"):
                log.info("the mailbox can be read again")

    def _checked_time(self) -> datetime:
        """No deadline is met on the word of this machine's clock alone."""
        with self._judge.transaction() as tx:
            if not (self._clock.in_doubt or games.games_due(tx.db, tx.now)):
                return tx.now
            server, host = station(tx.db).server_time, station(tx.db).host_time
        reading, believed = self._clock.set_by(
            partial(self.mailbox.server_time, self._judge.address),
            Reading(server, host) if server and host else None,
        )
        with self._judge.transaction() as tx:
            if reading and not believed:
                tx.trouble("clock stuck", say("host.clock_stuck", reading.server))
            elif reading:
                here = station(tx.db, lock=True)
                here.server_time, here.host_time = reading
                tx.mended("clock stuck")
            if abs(self._clock.offset) > FAR_OFF:
                tx.trouble("clock", say("host.clock", self._clock.offset))
            else:
                tx.mended("clock")
            return tx.now

    def _first_visit(self, folders: list[Folder]) -> None:
        """What is in the mailbox now is not ours."""
        tops = {folder.name: self.mailbox.top(folder.name) for folder in folders}
        with self._judge.transaction() as tx:
            here = station(tx.db, lock=True)
            if here.visited_at:  # by another judge, just now
                return
            here.visited_at = tx.now
            here.old_mail_until = max(
                (top.received for _, top in tops.values() if top), default=None
            )
            tx.db.add_all(
                Bookmark(folder=name, validity=validity, last_uid=top.uid if top else 0)
                for name, (validity, top) in tops.items()
            )
        log.info("first visit to the mailbox: what is there now is left alone")

    def _read(self, folder: Folder) -> None:
        with self._judge.transaction() as tx:
            mark, here = tx.db.get(Bookmark, folder.name), station(tx.db)
            owed = withheld.to_ask_for(tx, folder.name)
        assert here.first_mail_at is not None
        validity, after = (mark.validity, mark.last_uid) if mark else (None, 0)
        listing = self.mailbox.look(folder.name, validity, after, [each.uid for each in owed])
        entries = list(listing.entries)
        if listing.validity != validity:
            log.info("%s is new or renumbered: reading it from the start", folder.name)
            entries = [entry for entry in entries if entry.received >= here.first_mail_at]
            owed, after = [], 0
        earlier = {each.uid: each.came_after for each in owed}
        last_look = here.looked_at or here.first_mail_at
        entries = [self._believed(each, earlier.get(each.uid, last_look)) for each in entries]
        unread = {uid: earlier.get(uid, last_look) for uid in listing.undescribed}
        unread |= {entry.uid: entry.received for entry in entries}
        asked = {*earlier, *unread}
        for batch in self.mailbox.fetch(folder.name, entries, max_bytes=MAX_BYTES):
            self._take(folder, batch)
            for entry, _ in batch:
                del unread[entry.uid]
        kept = {uid: unread[uid] for uid in self.mailbox.still_there(folder.name, unread)}
        if not (asked or listing.entries or listing.validity != validity):
            return
        last = max([after, *listing.undescribed, *(entry.uid for entry in listing.entries)])
        with self._judge.transaction() as tx:
            station(tx.db, lock=True)
            withheld.note(tx, folder.name, listing.validity, asked, kept)
            tx.db.merge(Bookmark(folder=folder.name, validity=listing.validity, last_uid=last))
        for mail in owed:
            if mail.uid in kept and withheld.is_overdue(mail, tx.now):
                sender = sender_of(self.mailbox.heading(folder.name, mail.uid))
                with self._judge.transaction() as tx:
                    station(tx.db, lock=True)
                    withheld.set_aside(tx, folder.name, mail.uid, sender, junk=folder.junk)

    def _believed(self, entry: ListedMail, last_look: datetime) -> ListedMail:
        """Some servers take a mail's date from a header, which its sender can write."""
        if entry.received >= last_look - _EARLIEST - self.mailbox.account.lag:
            return entry
        return replace(entry, received=last_look)

    def _take(self, folder: Folder, batch: list[tuple[ListedMail, bytes]]) -> None:
        with self._judge.transaction() as tx:
            here = station(tx.db, lock=True)
            tests = {entry.uid for entry, raw in batch if note_test(tx, here, raw)}
            _store(tx, folder, [(entry, raw) for entry, raw in batch if entry.uid not in tests])
        if not folder.junk:
            # Our own alarms stay unread, for the host.
            theirs = {e.uid for e, raw in batch if sender_of(raw) != self._judge.address}
            self.mailbox.mark_seen(folder.name, theirs | tests)


def _store(tx: Transaction, folder: Folder, batch: list[tuple[ListedMail, bytes]]) -> None:
    digests = [digest(raw) for _, raw in batch]
    known = inbox.known(tx.db, digests)
    for key, (entry, raw) in zip(digests, batch, strict=True):
        mail = known.get(key)
        if mail is None:
            mail = known[key] = IncomingMail(
                digest=key, received_at=entry.received, size=entry.size
            )
            tx.db.add(mail)
        elif not (mail.junk and not folder.junk and mail.fate is InboxStatus.IGNORED):
            continue  # known already, and not just rescued from Junk
        mail.raw, mail.junk = raw, folder.junk
        mail.fate, mail.fetched_at = InboxStatus.FETCHED, tx.now
