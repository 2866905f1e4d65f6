"""Reading again, after a restore, the mail that has come since the backup.

The clock is put back to each mail's arrival, the judge goes about its usual work, and what it
would send is taken as sent. But it plays no turn unasked: a game that gets that far waits for its
GM, and the rest of its mail is kept until he has had the turn played.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta

from pbem.judge.faults import recovery
from pbem.judge.intake import handling
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import computer
from pbem.judge.play import deadlines, turns
from pbem.judge.request.call import Call
from pbem.judge.transaction import Transaction, close_mail
from pbem.store import games, inbox, outbox
from pbem.store.games import Game, Status
from pbem.store.inbox import IncomingMail
from pbem.store.judge_state import JudgeState, station
from pbem.store.outbox import SendStatus

_SECOND = timedelta(seconds=1)


def read(tx: Transaction, mail: IncomingMail, only: Game | None = None) -> None:
    """For every game, or only for one that had kept it."""
    due = [only.id] if only else games.games_due(tx.db, mail.received_at)
    for game_id in due:
        _pass_time(tx, game_id, mail.received_at)
    raw = mail.raw
    with _unheard(tx, mail.received_at) as then:
        handling.handle(then, mail, only)
    if any(mail.id in (row.unread or ()) for row in games.games_with_unread(tx.db)):
        mail.raw = raw


def finish(tx: Transaction) -> bool:
    """Hand the games to their GMs, if all has been read."""
    here = station(tx.db, lock=True)
    backup_of, restored_at = here.backup_of, here.restored_at
    if not (backup_of and restored_at and here.looked_at) or here.looked_at < restored_at:
        return False
    if any(mail.received_at <= restored_at for mail in inbox.waiting(tx.db, 1)):
        return False
    for game_id in games.games_due(tx.db, restored_at):
        if not OpenGame(tx, game_id).turn_info.period:  # such a clock may have stopped with us
            _pass_time(tx, game_id, restored_at)
    here.backup_of = None
    recovery.hand_over(tx, backup_of)
    return True


def go_on(calls: Iterable[Call]) -> None:
    """After a new mail, by which a GM may have had such a turn played, or opened it again."""
    for call in calls:
        has_kept = call.sender.is_gm and call.game.row.unread
        if has_kept and (call.state.replays or not call.game.awaits_replay):
            _catch_up(call.tx, call.game.row, replays=call.state.replays)


def _catch_up(tx: Transaction, row: Game, *, replays: bool) -> None:
    game = OpenGame(tx, row.id)
    since, turn = row.paused_at or tx.now, game.turn
    while True:
        if game.awaits_replay:
            _replay(tx, row)
        kept, row.unread = row.unread or [], None
        for number in kept:
            if OpenGame(tx, row.id).awaits_replay:
                row.unread = [*(row.unread or ()), number]
            else:
                read(tx, tx.db.get_one(IncomingMail, number), row)
        game = OpenGame(tx, row.id)
        # He is not asked again about a turn that he had corrected, nor about each move of a match.
        at_once = replays and (game.turn is turn or game.turn_info.runs_on_receipt)
        if not (game.awaits_replay and at_once) or computer.is_thinking(game):
            break
    if (game.filed() or row.ready_at) and not game.turn_info.period:
        _pass_time(tx, row.id, station(tx.db).restored_at or tx.now)
    game = OpenGame(tx, row.id)
    if row.status is Status.RUNNING and (was := row.deadline):
        ready_at = row.ready_at
        game.run_until()
        game.set_deadline(max(was, row.deadline or was))
        row.ready_at = ready_at
    if row.status is not Status.ENDED:
        recovery.tell_all(game, since, first=False)


def _replay(tx: Transaction, row: Game) -> None:
    """As of when it was first played. The results do go, in case they never went."""
    then = replace(tx, now=row.paused_at or tx.now, posted=[])
    game = OpenGame(then, row.id)
    turns.play(game, game.turn.closed_at or then.now)
    row.unannounced_since = None
    for post in outbox.openers(tx.db, game.turn):
        post.tried_at = post.sent_at = then.now


def _pass_time(tx: Transaction, game_id: int, until: datetime) -> None:
    """Meet a game's reminders and deadlines, each at its own time."""
    game = OpenGame(tx, game_id)
    row, looked_at = game.row, None
    while row.status is Status.RUNNING and not row.is_practice:
        times = (row.deadline, row.ready_at, row.remind_at, *(r.remind_at for r in game.all_roles))
        due = min(filter(None, times), default=until)
        if due >= until or due + _SECOND == looked_at:
            return
        looked_at = due + _SECOND
        with _unheard(tx, looked_at) as then:
            deadlines.attend(OpenGame(then, game_id), JudgeState(looked_at=looked_at))


@contextmanager
def _unheard(tx: Transaction, at: datetime) -> Iterator[Transaction]:
    """The transaction at an earlier time. Only a mail with a new code is really sent."""
    then = replace(tx, now=at, rereading=True, posted=[])
    yield then
    for post in then.posted:
        is_queued = post.progress in (None, SendStatus.QUEUED)
        if is_queued and post.kind not in outbox.WITH_CODE:
            close_mail(post, SendStatus.VOID)
            post.tried_at = at
