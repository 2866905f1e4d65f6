"""Running the jobs under APScheduler, each on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.background import BackgroundScheduler

from pbem.config.transport_error import TransportError
from pbem.mail.transport.imap import Mailbox
from pbem.service.jobs import Jobs

log = logging.getLogger(__name__)

_TICK_SECONDS = 2  # how often the database is checked for deadlines and due mail
_LONGEST_BACKOFF = 120
_WAITERS = 3  # runs of one job that may queue up, so that no nudge is lost


class _Job:
    """Runs at an interval and when nudged, one run at a time, backing off while it fails."""

    def __init__(self, daemon: "Daemon", name: str, seconds: float, work: Callable[[], object]):
        self._jobs, self._scheduler = daemon.jobs, daemon.scheduler
        self._name, self._work = name, work
        self._lock = threading.Lock()
        self._failures, self._not_before = 0, 0.0
        self._fault: str | None = None
        self._scheduler.add_job(
            self._run, "interval", seconds=seconds, id=name, next_run_time=datetime.now(UTC)
        )

    def nudge(self) -> None:
        with suppress(JobLookupError):  # the scheduler has shut down
            self._scheduler.modify_job(self._name, next_run_time=datetime.now(UTC))

    @property
    def is_due_again(self) -> bool:
        return self._fault is not None and time.monotonic() >= self._not_before

    def finish(self) -> None:
        """Wait for the run in hand."""
        with self._lock:
            pass

    def _run(self) -> None:
        with self._lock:
            if self._jobs.stop.is_set() or time.monotonic() < self._not_before:
                return
            fault = self._jobs.attempt(self._name, self._work)
            if fault and fault != self._fault:
                log.error("%s", fault)
            self._fault = fault
            self._failures = self._failures + 1 if fault else 0
            pause = min(2 ** min(self._failures - 1, 10), _LONGEST_BACKOFF) if fault else 0
            self._not_before = time.monotonic() + pause


class Daemon:
    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs
        self.scheduler = BackgroundScheduler(
            timezone=UTC,
            executors={"default": ThreadPoolExecutor(5 * _WAITERS)},
            job_defaults={"misfire_grace_time": None, "coalesce": True, "max_instances": _WAITERS},
        )
        logging.getLogger("apscheduler").setLevel(logging.ERROR)
        self._look_soon = threading.Event()  # not at once, or the two jobs would chase each other
        self._collect = _Job(self, "collect", jobs.config.judge.poll_seconds, self._do_collect)
        self._judge = _Job(self, "judge", _TICK_SECONDS, self._do_judge)
        self._send = _Job(self, "send", _TICK_SECONDS, jobs.sender.send)
        archive = _Job(self, "archive", _TICK_SECONDS, jobs.site_keeper.keep)
        self._think = _Job(self, "think", _TICK_SECONDS, self._do_think)
        alarm = _Job(self, "alarm", 5 * _TICK_SECONDS, jobs.alarm.ring)
        self._all = self._collect, self._judge, self._send, self._think, archive, alarm

    def run(self) -> None:
        """Until `jobs.stop` is set. What is in hand then is finished first."""
        with self.jobs.on_duty():
            log.info("judging at %s", self.jobs.judge.address)
            self.scheduler.start()
            threading.Thread(target=self._watch, name="idle", daemon=True).start()
            try:
                self._keep_time()
            finally:
                self.jobs.stop.set()
                # Not the scheduler's own wait, which holds the lock that a nudge needs.
                self.scheduler.shutdown(wait=False)
                for job in self._all:
                    job.finish()
                self.jobs.thinker.close()
        log.info("stopped")

    def _do_collect(self) -> None:
        self.jobs.collect()
        self._judge.nudge()

    def _do_judge(self) -> None:
        self.jobs.processor.judge(on_mail=self._send.nudge)
        self._send.nudge()
        self._think.nudge()
        if self.jobs.processor.awaits_look() or self.jobs.processor.awaits_test():
            self._look_soon.set()

    def _do_think(self) -> None:
        if self.jobs.thinker.think(apart=True):
            self._judge.nudge()

    def _keep_time(self) -> None:
        """The scheduler goes by the wall clock, and would stall if that were put back."""
        last = time.time()
        while not self.jobs.stop.wait(1):
            went_back, last = time.time() < last, time.time()
            for job in self._all:
                if went_back or job.is_due_again:
                    job.nudge()
            if self._look_soon.is_set():
                self._look_soon.clear()
                self._collect.nudge()

    def _watch(self) -> None:
        """Have mail collected as soon as the server tells of it. Polling is the safety net."""
        account, stop = self.jobs.config.imap, self.jobs.stop
        with Mailbox(account) as mailbox:
            pause = 1
            while not stop.is_set():
                try:
                    if mailbox.wait(account.folder, 300, stop):
                        self._collect.nudge()
                    pause = 1
                except TransportError:
                    stop.wait(pause)
                    pause = min(2 * pause, _LONGEST_BACKOFF)
