"""Judging: each stored mail and each deadline takes effect once, whole or not at all."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.orm import Session

from pbem.errors import Mistake
from pbem.judge import deadlines, hooks, intake, mishaps, recovery
from pbem.judge.desk import Desk, Office, say
from pbem.judge.table import Table
from pbem.store import games, inbox
from pbem.store.games import Game
from pbem.store.inbox import Fate, Mail
from pbem.store.station import station

log = logging.getLogger(__name__)

DATABASE_DOWN = (OperationalError, InterfaceError)  # no fault of the mail or the game in hand
_BATCH = 20  # mails to a transaction, when that many are waiting


class Bench:
    def __init__(self, office: Office, stop: threading.Event) -> None:
        self._office = office
        self._stop = stop

    def judge(self, on_mail: Callable[[], None] = lambda: None) -> None:
        """Handle all mail that is waiting, then do what was due when the mailbox was last read."""
        with self._office.desk() as desk:
            here = station(desk.db)
        handled = False
        while not self._stop.is_set() and self._handle(inbox.next_waiting, _BATCH):
            handled = True
            on_mail()
        if handled:
            self._office.database.wipe_journal()
        if here.backup_of:
            self._finish_recovery()
            return
        self.note_announcements()
        if here.looked_at:
            with self._office.desk() as desk:
                due = games.games_due(desk.db, here.looked_at)
            for game_id in due:
                self._at_table(game_id, partial(deadlines.attend, station=here))
            for chore in hooks.CHORES:
                self._apart(f"job {chore.__name__}", chore, partial(_chore_failed, chore.__name__))

    def note_announcements(self) -> None:
        with self._office.desk() as desk:
            unannounced = games.games_unannounced(desk.db)
        for game_id in unannounced:
            self._at_table(game_id, deadlines.note_announcement)

    def awaits_look(self) -> bool:
        """Whether something has fallen due since the mailbox was last read."""
        with self._office.desk() as desk:
            looked_at = station(desk.db).looked_at
            met = (
                set(games.games_due(desk.db, looked_at.replace(microsecond=0))) if looked_at else ()
            )
            return any(game not in met for game in games.games_due(desk.db, desk.now))

    def replay(self, number: int, *, drop: bool = False) -> str | None:
        """Handle, or give up, a mail that was set aside. If it fails again, say how."""
        with self._office.desk() as desk:
            mail = desk.db.get(Mail, number)
            if mail is None or mail.fate is not Fate.SET_ASIDE:
                raise Mistake(
                    f'Mail {number} is not set aside. "pbem doctor" lists those that are.'
                )
            if drop:
                mail.fate, mail.raw = Fate.IGNORED, None
                desk.mended(f"mail {number}")
                return None
        self._handle(lambda db: _still_set_aside(db, number), 1)
        with self._office.desk() as desk:
            mail = desk.db.get_one(Mail, number)
            return mail.fault if mail.fate is Fate.SET_ASIDE else None

    def _handle(self, pick: Callable[[Session], Mail | None], most: int) -> int:
        """Handle some mails in one transaction. If one raises, go back and take them singly."""
        taken: list[int] = []
        try:
            with self._office.desk() as desk:
                here = station(desk.db, lock=True)
                while len(taken) < most and (mail := pick(desk.db)):
                    old = bool(
                        here.backup_of and mail.received_at <= (here.restored_at or desk.now)
                    )
                    if here.backup_of and not old:
                        break  # not before every game has been paused
                    taken.append(mail.id)
                    replayed = mail.fate is Fate.SET_ASIDE
                    intake.handle(desk, mail, recovered=old)
                    if replayed:
                        mishaps.note_replayed(desk, mail)
        except DATABASE_DOWN:
            raise
        except Exception as error:
            if not taken:
                raise
            if len(taken) > 1:
                return sum(self._handle(pick, 1) for _ in taken)
            with self._office.desk() as desk:
                station(desk.db, lock=True)
                if (mail := desk.db.get_one(Mail, taken[0])).raw is not None:
                    mishaps.set_aside(desk, mail, mishaps.describe(error))
        return len(taken)

    def _at_table(self, game_id: int, act: Callable[[Table], None]) -> None:
        self._apart(
            f"game {game_id}",
            lambda desk: act(Table(desk, game_id)),
            partial(_game_failed, game_id),
        )

    def _apart(
        self, key: str, work: Callable[[Desk], None], tell: Callable[[Desk, str], str]
    ) -> None:
        """One game or chore that fails holds up no other."""
        if self._stop.is_set():
            return
        try:
            with self._office.desk() as desk:
                work(desk)
                desk.mended(key)
        except DATABASE_DOWN:
            raise
        except Exception as error:
            with self._office.desk() as desk:
                desk.trouble(key, tell(desk, mishaps.describe(error)))

    def _finish_recovery(self) -> None:
        with self._office.desk() as desk:
            here = station(desk.db, lock=True)
            waiting = inbox.next_waiting(desk.db)
            if not (here.backup_of and here.restored_at and here.looked_at):
                return
            if here.looked_at < here.restored_at or (
                waiting and waiting.received_at <= here.restored_at
            ):
                return
            recovery.finish(desk, here.backup_of)
            here.backup_of = None
        self.judge()


def _still_set_aside(db: Session, number: int) -> Mail | None:
    mail = db.get_one(Mail, number)
    return mail if mail.fate is Fate.SET_ASIDE else None


def _game_failed(game_id: int, desk: Desk, fault: str) -> str:
    return say("host.game_failed", desk.db.get_one(Game, game_id).name, fault)


def _chore_failed(name: str, desk: Desk, fault: str) -> str:
    return say("host.crashed", name, fault)
