"""No deadline is met while the judge may have failed to hear, or reach, those who are missing."""

import logging
import statistics
from datetime import datetime, timedelta
from itertools import pairwise

from pbem.judge import schedule
from pbem.judge.open_game import OpenGame
from pbem.judge.transaction import Transaction
from pbem.store import games, outbox
from pbem.store.games import Status
from pbem.store.judge_state import HostAlert, JudgeState, station
from pbem.store.outbox import MailKind, SendStatus

log = logging.getLogger(__name__)

FULL, UNTESTED = "mailbox full", "mailbox test"  # the troubles under which no mail arrives
REFUSED, BLOCKED = "smtp", "blocked"  # and those under which none leaves, or all comes back

_PROMPTS = (MailKind.REMINDER, MailKind.ECHO, MailKind.RECEIPT)
_STUCK_AFTER = timedelta(minutes=15)

_LOOKS_KEPT, _LOOKS_APART = 9, 20  # and seconds: a burst of looks says nothing of their rhythm
_SLOWEST_RHYTHM, _SHORTEST_ABSENCE = 6 * 3600, 120  # seconds


def must_wait(game: OpenGame, here: JudgeState, settle: timedelta) -> bool:
    """Whether a deadline that has passed is to be left for a later look."""
    deadline, looked_at = game.row.deadline, here.looked_at
    if not (deadline and looked_at and deadline < looked_at) or game.row.unannounced_since:
        return False
    if not (missing := game.missing()):
        return False
    if looked_at < deadline + settle or is_deaf(game.tx):
        return True
    if any(_kept_from_missing(game, game.db.get(HostAlert, key)) for key in (REFUSED, BLOCKED)):
        return True
    all_silent = len(missing) > 1 and len(missing) == len(game.awaited())
    if all_silent and not (here.heard_at and here.heard_at >= deadline):
        station(game.db).doubted = True
        return True
    return False


def is_deaf(tx: Transaction) -> bool:
    return any(tx.db.get(HostAlert, key) for key in (FULL, UNTESTED))


def _kept_from_missing(game: OpenGame, trouble: HostAlert | None) -> bool:
    """Whether it has held up a reminder or an answer to someone who has yet to order."""
    if trouble is None:
        return False
    missing = {game.roles[seat].id for seat in game.missing()}
    return any(
        (post.sent_at or game.tx.now) - max(post.queued_at, trouble.since) > _STUCK_AFTER
        for post in outbox.of_turn(game.db, game.turn, _PROMPTS, SendStatus.QUEUED, SendStatus.SENT)
        if post.role_id in missing
    )


def regain(tx: Transaction, key: str) -> None:
    """A trouble is over. Those whom it may have kept from ordering get time to do so."""
    trouble = tx.db.get(HostAlert, key)
    if not tx.mended(key):
        return
    tx.db.flush()
    if is_deaf(tx):
        return
    log.info("mail gets through again")
    could_hear = key in (REFUSED, BLOCKED)
    for game_id in games.games_due(tx.db, tx.now + schedule.DAY):
        game = OpenGame(tx, game_id)
        deadline = game.row.deadline
        if game.row.status is not Status.RUNNING or not deadline or not game.missing():
            continue
        if could_hear and (game.row.unannounced_since or not _kept_from_missing(game, trouble)):
            continue
        wanted = tx.now + min(schedule.DAY, deadline - game.turn.opened_at)
        if deadline < wanted:
            game.set_deadline(schedule.postponed(game.rules, deadline, wanted - deadline))
            game.announce("deadline", game.record("record.unheard", could_hear))


def note_look(here: JudgeState, at: datetime) -> None:
    """A judge that had been looking regularly, and then did not, counts as out of reach."""
    looks, now = here.recent_looks or [], int(at.timestamp())
    if looks and 0 <= now - looks[-1] < _LOOKS_APART:
        return
    usual = _rhythm([later - earlier for earlier, later in pairwise(looks)])
    if usual and now - looks[-1] > max(3 * usual, _SHORTEST_ABSENCE):
        log.warning("I have been away since %s", here.looked_at)
        here.outage_from, here.outage_until = here.looked_at, at
    here.recent_looks = [*looks, now][-_LOOKS_KEPT:]


def _rhythm(gaps: list[int]) -> float | None:
    usual = statistics.median(gaps) if gaps else 0
    regular = sum(usual / 2 <= gap <= usual * 2 for gap in gaps) >= 3
    return usual if regular and 0 < usual <= _SLOWEST_RHYTHM else None
