"""The judge's time. The mail server dates the players' mail, so deadlines go by its clock."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

_AGREE = timedelta(seconds=3)  # the server tells whole seconds, and takes a while to
_JUMP_SECONDS = 30


def utc_now() -> datetime:
    return datetime.now(UTC)


class Clock:
    def __init__(self, host: Callable[[], datetime] = utc_now) -> None:
        self._host = host
        self.offset = timedelta()
        self._set_at: tuple[datetime, float] | None = None

    def __call__(self) -> datetime:
        return self._host() + self.offset

    def set_by(self, ask_server: Callable[[], datetime | None]) -> None:
        before = self._host()
        server, after = ask_server(), self._host()
        agrees = server is None or before - _AGREE <= server <= after + _AGREE
        self.offset = timedelta() if agrees or server is None else server - after
        self._set_at = after, time.monotonic()

    @property
    def in_doubt(self) -> bool:
        """It has not been set yet, or the host's clock has jumped since."""
        if self._set_at is None:
            return True
        wall, steady = self._set_at
        drift = (self._host() - wall).total_seconds() - (time.monotonic() - steady)
        return abs(drift) > _JUMP_SECONDS
