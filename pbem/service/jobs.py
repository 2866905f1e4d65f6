"""The judge's jobs, and what is done when one fails."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from pbem.config.host import Config
from pbem.config.transport_error import TransportError
from pbem.errors import Mistake
from pbem.judge.faults import failed_mail, recovery
from pbem.judge.transaction import Judge, say
from pbem.service.alarm import Alarm, DatabaseAlarm
from pbem.service.backlog import Backlog
from pbem.service.clock import Clock
from pbem.service.collector import Collector
from pbem.service.processor import DATABASE_DOWN, Processor
from pbem.service.sender import Sender
from pbem.service.site_keeper import SiteKeeper
from pbem.service.thinker import Thinker

log = logging.getLogger(__name__)


class AlreadyRunning(Mistake):
    pass


class Jobs:
    def __init__(self, config: Config, judge: Judge, clock: Clock) -> None:
        self.config = config
        self.judge = judge
        self.stop = threading.Event()
        self.collector = Collector(judge, clock, config)
        self.processor = Processor(judge, self.stop, config.imap.lag)
        self.sender = Sender(judge, config.smtp, config.judge.name, self.stop)
        self.site_keeper = SiteKeeper(judge)
        self.thinker = Thinker(judge, self.stop)
        self.alarm = Alarm(judge, config)
        self._backlog = Backlog(judge, config.smtp, config.judge.name)
        self._database_alarm = DatabaseAlarm(config, clock)

    @contextmanager
    def on_duty(self) -> Iterator[None]:
        """One judge to an SQLite file. On PostgreSQL several share the work through row locks."""
        file = self.judge.database.file
        lock = FileLock(f"{file}.lock", mode=0o600, thread_local=False) if file else None
        try:
            if lock:
                lock.acquire(timeout=0)
        except Timeout:
            raise AlreadyRunning(f"Another judge is already running on {file}.") from None
        try:
            self._backlog.take_stock()
            with self.judge.transaction() as tx:
                recovery.begin(tx)
            yield
        finally:
            self.collector.mailbox.close()
            if lock:
                lock.release()

    def once(self) -> list[str]:
        """Do all that is due. Returns what went wrong, if anything."""
        with self.on_duty():
            faults = [
                self.attempt("collect", self.collect),
                self.attempt("judge", self._judge_all),
                self.attempt("send", self._send_all),
                self.attempt("think", self._think_all),  # after the receipts have left
                self.attempt("archive", self.site_keeper.keep),
            ]
            self.attempt("alarm", self.alarm.ring)
        return list(dict.fromkeys(filter(None, faults)))

    def collect(self) -> None:
        self.collector.collect()
        self._database_alarm.work()  # a look ends by writing

    def attempt(self, job: str, work: Callable[[], object]) -> str | None:
        """Run a job. If it fails, have the host told, and say why in one line."""
        try:
            work()
        except TransportError as trouble:
            return f"{trouble}. {trouble.remedy}"
        except DATABASE_DOWN as error:
            return self._database_alarm.fail(error)
        except Exception as error:
            text = say("host.crashed", job, failed_mail.describe(error))
            with suppress(*DATABASE_DOWN), self.judge.transaction() as tx:
                tx.trouble(f"job {job}", text)
            return text
        return None

    def _judge_all(self) -> None:
        with self._backlog.sending() as hand_over:
            self.processor.judge(hand_over)
        if self.processor.awaits_test():
            self.collect()
            self.processor.judge()

    def _send_all(self) -> None:
        # That results have left late moves a deadline, which is news to be sent in turn.
        while not self.stop.is_set() and self.sender.send():
            self.processor.note_announcements()

    def _think_all(self) -> None:
        while self.thinker.think():
            self.processor.judge()  # a deadline may have waited for it
            self._send_all()
