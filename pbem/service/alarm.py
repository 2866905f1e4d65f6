"""Telling the host of trouble, once, by whatever still works. It needs no outbox."""

import logging
import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pbem.config.host import Config
from pbem.config.transport_error import TransportError, TransportFault
from pbem.judge.faults.hearing import BLOCKED
from pbem.judge.transaction import Judge, say
from pbem.mail.reference import new_reference
from pbem.mail.transport.imap import Mailbox
from pbem.mail.transport.smtp import DeliveryStatus, SmtpSession
from pbem.mail.writing.compose import compose
from pbem.store.health import Ailment, ailment
from pbem.store.judge_state import HostAlert, station, troubles

log = logging.getLogger(__name__)

PATIENCE = timedelta(minutes=15)
_RELAPSE = timedelta(hours=1)  # a database that fails again this soon has the same trouble


def patience(trouble: TransportError) -> timedelta:
    """A server that is down may come back by itself. A wrong password will not."""
    may_pass = trouble.cause in (TransportFault.UNREACHABLE, TransportFault.RENUMBERED)
    return PATIENCE if may_pass else timedelta()


def database_trouble(error: Exception) -> str:
    words = " ".join(str(getattr(error, "orig", error)).split())
    return say("host.database", words, ailment(error).name.lower())


class Alarm:
    """A trouble is told when a mail about it has left for the host, and has not come back.

    Till then, a copy lies flagged in the judge's own mailbox.
    """

    def __init__(self, judge: Judge, config: Config) -> None:
        self._judge = judge
        self._config = config

    def ring(self) -> None:
        """Tell of each trouble whose time has come."""
        with self._judge.transaction() as tx:
            every, now = troubles(tx.db), tx.now
            # Before the first visit the host is at the shell, and nothing may be sent.
            if not every or not station(tx.db).visited_at:
                return
        due = [each for each in every if each.tell_at and each.tell_at <= now]
        reference = _mail(self._config, [each.text for each in due], now) if due else None
        unsure = not reference or any(each.key == BLOCKED for each in every)
        to_flag = [
            each
            for each in every
            if not each.flagged and (each.in_doubt or (unsure and each in due))
        ]
        flagged = bool(to_flag) and _flag(self._config, [each.text for each in to_flag], now)
        with self._judge.transaction() as tx:
            for each in {*due, *to_flag}:
                if trouble := tx.db.get(HostAlert, each.key):
                    trouble.flagged |= flagged and each in to_flag
                    if each in due:
                        told = reference or (
                            trouble.flagged and not self._config.judge.host_address
                        )
                        trouble.reference = reference
                        trouble.tell_at = None if told else now + PATIENCE


class DatabaseAlarm:
    """Its memory is the dates of empty files, which a full disk takes and which outlast a run."""

    def __init__(self, config: Config, clock: Callable[[], datetime]) -> None:
        self._config = config
        self._clock = clock
        beside = config.judge.key_file
        self._down, self._told, self._flagged = (
            _Mark(beside.with_suffix(suffix)) for suffix in (".down", ".alarm", ".flagged")
        )
        self._lock = threading.Lock()  # every job fails at once

    def fail(self, error: Exception) -> str:
        """Have the host told if it is time. Returns what is wrong."""
        text, now = database_trouble(error), self._clock()
        with self._lock:
            if not (since := self._down.read()):
                self._down.write(since := now)
            if self._told.read():
                self._told.write(now)
            elif ailment(error) is not Ailment.AWAY or now - since >= PATIENCE:
                self._tell(text, now)
        return text

    def work(self) -> None:
        with self._lock:
            self._down.erase()
            for mark in (self._told, self._flagged):
                if (at := mark.read()) and abs(self._clock() - at) > _RELAPSE:
                    mark.erase()

    def _tell(self, text: str, now: datetime) -> None:
        if _mail(self._config, [text], now):
            self._told.write(now)
        elif self._flagged.read() or _flag(self._config, [text], now):
            self._flagged.write(now)


class _Mark:
    """A time, kept as the date of an empty file, or in memory if not even that can be made."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._at: datetime | None = None

    def read(self) -> datetime | None:
        with suppress(OSError):
            return datetime.fromtimestamp(self._path.stat().st_mtime, UTC)
        return self._at

    def write(self, at: datetime) -> None:
        self._at = at
        with suppress(OSError):
            self._path.touch()
            os.utime(self._path, (at.timestamp(), at.timestamp()))

    def erase(self) -> None:
        self._at = None
        with suppress(OSError):
            self._path.unlink()


def _mail(config: Config, texts: Sequence[str], now: datetime) -> str | None:
    """The reference of the mail, if the server took it."""
    if host := config.judge.host_address:
        raw = _compose(config, texts, now, reference := new_reference())
        with suppress(TransportError), SmtpSession(config.smtp) as smtp:
            if smtp.send(config.judge.address, host, raw).status is DeliveryStatus.SENT:
                log.info("told the host of trouble, by mail")
                return reference
    return None


def _flag(config: Config, texts: Sequence[str], now: datetime) -> bool:
    with suppress(TransportError), Mailbox(config.imap) as mailbox:
        mailbox.alert(_compose(config, texts, now, new_reference()))
        log.info("left word of trouble for the host, flagged in the judge's own mailbox")
        return True
    return False


def _compose(config: Config, texts: Sequence[str], now: datetime, reference: str) -> bytes:
    judge = config.judge
    mail = say("host.alarm", judge.address, texts)
    return compose_direct(config, judge.host_address or judge.address, mail, now, reference)


def compose_direct(config: Config, to: str, mail: str, now: datetime, reference: str) -> bytes:
    """A mail that does not go through the outbox. Its first line is its subject."""
    subject, _, body = mail.partition("\n")
    return compose(
        sender=config.judge.address,
        sender_name=config.judge.name,
        to=to,
        subject=subject,
        body=body,
        reference=reference,
        date=now,
    )
