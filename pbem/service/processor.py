"""Judging: each stored mail and each deadline takes effect once, whole or not at all."""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from time import thread_time

from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.orm import Session

from pbem.errors import Mistake
from pbem.judge import hooks
from pbem.judge.faults import failed_mail, hearing, undelivered
from pbem.judge.intake import handling, rereading
from pbem.judge.open_game import OpenGame
from pbem.judge.play import deadlines
from pbem.judge.transaction import Judge, Transaction, say
from pbem.store import games, inbox
from pbem.store.games import Game
from pbem.store.inbox import InboxStatus, IncomingMail
from pbem.store.judge_state import JudgeState, station

log = logging.getLogger(__name__)

DATABASE_DOWN = (OperationalError, InterfaceError)  # no fault of the mail or the game in hand
_BATCH = 120  # mails to a transaction, when that many are waiting
_BATCH_SECONDS = 1  # of work, after which the answers so far may leave, and outlast a crash


class Processor:
    def __init__(self, judge: Judge, stop: threading.Event, lag: timedelta) -> None:
        self._lag = lag
        self._judge = judge
        self._stop = stop

    def judge(self, on_mail: Callable[[], None] = lambda: None) -> None:
        """Handle all mail that is waiting, then do what was due when the mailbox was last read."""
        with self._judge.transaction() as tx:
            here = station(tx.db)
        handled = False
        while not self._stop.is_set() and self._handle(inbox.waiting, _BATCH):
            handled = True
            on_mail()
        if handled:
            self._judge.database.wipe_journal()
        if here.backup_of:
            with self._judge.transaction() as tx:
                finished = rereading.finish(tx)
            if finished:
                self.judge()
            return
        self.note_announcements()
        if here.looked_at:
            with self._judge.transaction() as tx:
                due = games.games_due(tx.db, here.looked_at)
            for game_id in due:
                self._in_game(game_id, partial(self._attend, here=here))
            for chore in hooks.CHORES:
                self._apart(f"job {chore.__name__}", chore, partial(_chore_failed, chore.__name__))

    def _attend(self, game: OpenGame, here: JudgeState) -> None:
        if not hearing.must_wait(game, here, self._lag):
            deadlines.attend(game, here)

    def awaits_test(self) -> bool:
        """Whether a game waits for a test of the mailbox that has yet to be made."""
        with self._judge.transaction() as tx:
            here = station(tx.db)
            return here.doubted and not here.tested_at

    def note_announcements(self) -> None:
        with self._judge.transaction() as tx:
            undelivered.note_quiet(tx, here := station(tx.db))
            unannounced = games.games_unannounced(tx.db)
        for game_id in unannounced:
            self._in_game(game_id, partial(_note_announcement, here=here))

    def awaits_look(self) -> bool:
        """Whether something has fallen due since the mailbox was last read."""
        with self._judge.transaction() as tx:
            if not all(each.mail_id for each in inbox.withheld(tx.db)):
                return False  # asking more often than at each poll would not help
            looked_at = station(tx.db).looked_at
            met = set(games.games_due(tx.db, looked_at.replace(microsecond=0))) if looked_at else ()
            return any(game not in met for game in games.games_due(tx.db, tx.now))

    def replay(self, number: int, *, drop: bool = False) -> str | None:
        """Handle, or give up, a mail that was set aside. If it fails again, say how."""
        with self._judge.transaction() as tx:
            mail = tx.db.get(IncomingMail, number)
            if mail is None or mail.fate is not InboxStatus.SET_ASIDE:
                raise Mistake(
                    f'Mail {number} is not set aside. "pbem doctor" lists those that are.'
                )
            if drop:
                mail.fate, mail.raw = InboxStatus.IGNORED, None
                tx.mended(f"mail {number}")
                return None
            if mail.raw is None:
                raise Mistake(say("host.withheld", mail))
        self._handle(lambda db, _: _still_set_aside(db, number), 1)
        with self._judge.transaction() as tx:
            mail = tx.db.get_one(IncomingMail, number)
            return mail.fault if mail.fate is InboxStatus.SET_ASIDE else None

    def _handle(self, pick: Callable[[Session, int], Sequence[IncomingMail]], most: int) -> int:
        """Handle some mails in one transaction. If one raises, go back and take them singly."""
        taken: list[int] = []
        enough_at = thread_time() + _BATCH_SECONDS
        try:
            with self._judge.transaction() as tx:
                here = station(tx.db, lock=True)
                for mail in pick(tx.db, most):
                    old = bool(here.backup_of and mail.received_at <= (here.restored_at or tx.now))
                    if here.backup_of and not old:
                        break  # not before every game has been paused
                    taken.append(mail.id)
                    replayed = mail.fate is InboxStatus.SET_ASIDE
                    if old:
                        rereading.read(tx, mail)
                    else:
                        rereading.go_on(handling.handle(tx, mail))
                    if replayed:
                        failed_mail.note_replayed(tx, mail)
                    if thread_time() > enough_at:
                        break
        except DATABASE_DOWN:
            raise
        except Exception as error:
            if not taken:
                raise
            if len(taken) > 1:
                return sum(self._handle(pick, 1) for _ in taken)
            with self._judge.transaction() as tx:
                station(tx.db, lock=True)
                if (mail := tx.db.get_one(IncomingMail, taken[0])).raw is not None:
                    failed_mail.set_aside(tx, mail, failed_mail.describe(error))
        return len(taken)

    def _in_game(self, game_id: int, act: Callable[[OpenGame], None]) -> None:
        self._apart(
            f"game {game_id}",
            lambda tx: act(OpenGame(tx, game_id)),
            partial(_game_failed, game_id),
        )

    def _apart(
        self, key: str, work: Callable[[Transaction], None], tell: Callable[[Transaction, str], str]
    ) -> None:
        """One game or chore that fails holds up no other."""
        if self._stop.is_set():
            return
        try:
            with self._judge.transaction() as tx:
                work(tx)
                tx.mended(key)
        except DATABASE_DOWN:
            raise
        except Exception as error:
            with self._judge.transaction() as tx:
                tx.trouble(key, tell(tx, failed_mail.describe(error)))


def _note_announcement(game: OpenGame, here: JudgeState) -> None:
    if undelivered.is_announced(game, here):
        deadlines.note_announcement(game)


def _still_set_aside(db: Session, number: int) -> list[IncomingMail]:
    mail = db.get_one(IncomingMail, number)
    return [mail] if mail.fate is InboxStatus.SET_ASIDE else []


def _game_failed(game_id: int, tx: Transaction, fault: str) -> str:
    return say("host.game_failed", tx.db.get_one(Game, game_id).name, fault)


def _chore_failed(name: str, tx: Transaction, fault: str) -> str:
    return say("host.crashed", name, fault)
