"""Playing a turn, and taking one back."""

from datetime import datetime

from pbem.judge import filing
from pbem.judge.desk import close_post
from pbem.judge.table import Table
from pbem.store import games, outbox, papers
from pbem.store.games import Adjudication, Miss, Status, Turn
from pbem.store.outbox import Kind, Progress
from pbem.store.papers import Standing


def play(table: Table, closed_at: datetime, *, blameless: bool = False) -> None:
    """Adjudicate with what is on file, open the next turn, and queue everyone's results.

    With `blameless`, no miss is charged: the mailbox was down, and orders may be on their way.
    """
    db, now, played = table.db, table.desk.now, table.turn
    filings = {seat: on_file for seat in table.seats if (on_file := table.filing(seat))}
    missing = table.missing()
    unfiled = {seat: held for seat in missing if (held := filing.held_for(table, seat))}
    corrected = bool(games.adjudications(db, played))
    _charge_misses(table, missing, blameless)
    press = papers.public_press(db, table.game, played)
    for letter in press:
        letter.printed_in = played.id
    played.closed_at = played.closed_at or closed_at
    _withdraw(table, played, Kind.REMINDER, Kind.QUESTION)

    state = table.ruleset.resolve(played.state, filings)
    title = table.ruleset.turn(state).title
    table.last_played = played
    table.turn = Turn(game_id=table.game.id, title=title, state=state, opened_at=now)
    db.add(table.turn)
    db.flush()
    db.add(Adjudication(turn_id=played.id, next_turn_id=table.turn.id, filings=filings, at=now))
    if table.outcome:
        table.game.status = Status.ENDED
        table.game.deadline = table.game.remind_at = None
    else:
        table.run_until()
        table.game.unannounced_since = now

    table.record("record.played", played, missing, corrected)
    for role in table.everyone:
        facts = {"missing": missing, "unfiled": unfiled, "blameless": blameless}
        table.post(Kind.RESULTS, role, "results.mail", played, press, corrected, **facts)


def roll_back(table: Table) -> None:
    """Return to the turn last played, with its orders on file, and hold it for the GM."""
    db, now, undone, again = table.db, table.desk.now, table.turn, table.last_played
    assert again is not None
    undone.voided_at = now
    for miss in games.misses_in(db, again):
        miss.voided_at = miss.voided_at or now
    set_aside = {seat: table.on_file(seat) for seat in table.seats if table.filing(seat)}
    for held in papers.submissions(db, undone, Standing.HELD):
        held.standing = Standing.SPENT
    _withdraw(table, undone, Kind.RESULTS, Kind.REMINDER, Kind.QUESTION, Kind.ECHO)

    table.turn, *before = games.latest_turns(db, table.game, 2)
    table.last_played = before[0] if before else None
    table.game.status = Status.ROLLED_BACK
    table.game.deadline = again.closed_at
    table.game.remind_at = table.game.paused_at = table.game.unannounced_since = None
    for seat in table.seats:
        table.post(Kind.NOTICE, table.roles[seat], "mails.rollback", undone, set_aside.get(seat))


def _withdraw(table: Table, turn: Turn, *kinds: Kind) -> None:
    """Void unsent mail that is out of date."""
    for post in outbox.queued_for(table.db, turn, kinds):
        close_post(post, Progress.VOID)


def _charge_misses(table: Table, missing: list[str], blameless: bool) -> None:
    pardoned = {miss.role_id for miss in games.misses_in(table.db, table.turn) if miss.excused_at}
    for role in (table.roles[seat] for seat in missing):
        excused_at = table.desk.now if blameless or role.id in pardoned else None
        table.db.add(Miss(turn_id=table.turn.id, role_id=role.id, excused_at=excused_at))
