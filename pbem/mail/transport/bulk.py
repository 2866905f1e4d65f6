"""A process that sends the mails piped to it, and stops at the first that does not go through.

Each mail is recorded on disk before the next is begun, so a crash repeats one at most.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pbem.config.account import SmtpAccount
from pbem.mail.transport.smtp import DeliveryStatus, SmtpSession

_PIPE_BYTES = 1 << 20  # room for some hundred mails, so that the caller need not wait
_SECONDS_TO_FINISH = 1


class BulkSender:
    def __init__(self, account: SmtpAccount, sender: str, record: Path) -> None:
        # Not by multiprocessing, which would run the caller's own script again.
        command = [sys.executable, "-P", "-m", __name__]
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            pipesize=_PIPE_BYTES,
            process_group=0,  # Ctrl-C is for the caller, who then closes it
        )
        self._put(os.getpid(), account, sender, record)

    def send(self, reference: str, recipient: str, compose: Callable[[], bytes]) -> None:
        """Raises OSError if the process has stopped."""
        self._put(reference, recipient, compose)

    def close(self) -> None:
        """Give it a moment to finish. After that it ends the mail in hand, and drops the rest."""
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.communicate(timeout=_SECONDS_TO_FINISH)
        self._process.terminate()
        self._process.wait()

    def _put(self, *values: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(pickle.dumps(values))
        self._process.stdin.flush()


def recorded(record: Path) -> set[tuple[str, str]]:
    """The reference and the recipient of each mail that has been sent."""
    lines = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
    return {line.partition(" ")[::2] for line in lines}


def _work() -> None:
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    os.nice(10)  # the caller has more to do, and should keep his processor
    parent, account, sender, record = pickle.load(sys.stdin.buffer)
    record.touch(mode=0o600)
    with record.open("ab", buffering=0) as sent, SmtpSession(account) as smtp:
        while True:
            reference, recipient, compose = pickle.load(sys.stdin.buffer)
            if stop.is_set() or os.getppid() != parent:
                return
            if smtp.send(sender, recipient, compose()).status is not DeliveryStatus.SENT:
                return
            sent.write(f"{reference} {recipient}\n".encode())
            os.fsync(sent.fileno())


if __name__ == "__main__":
    # Whoever sends the rest will meet the same trouble, and report it.
    with suppress(Exception):
        _work()
