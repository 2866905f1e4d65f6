"""The GM moves the clock."""

from datetime import datetime, timedelta

from pbem.errors import Mistake
from pbem.judge import schedule
from pbem.judge.commands.common import IN_PLAY, game_in
from pbem.judge.commands.registry import Who, command
from pbem.judge.mailed_orders.orders import send_copy
from pbem.judge.orders import computer, lateness, submit
from pbem.judge.play import reminders, turns
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.store import games
from pbem.store.games import Status
from pbem.store.outbox import MailKind
from pbem.store.submissions import HoldReason

_FAR_OFF = timedelta(days=180)  # a date without a year is then more likely one just past


@command(
    "EXTEND <duration>",
    Who.GM,
    'Puts the deadline back, as in "EXTEND 2 days".',
    also=("EXTEND BY <duration>", "EXTEND (?:THE )?DEADLINE (?:BY )?<duration>"),
    basic=True,
    after_restore=True,
)
def extend(call: Call, duration: timedelta) -> None:
    game = game_in(call, Status.RUNNING, Status.PAUSED, Status.WAITING)
    # From now if the deadline has passed, or the players would get less than he means.
    # In a pause the clock has stopped, and RESUME will give back the time since.
    now = (game.row.paused_at or call.tx.now).replace(microsecond=0)
    start = max(game.row.deadline or now, now)
    _move_deadline(call, schedule.later(game.rules, start, duration))


@command(
    "DEADLINE <time>",
    Who.GM,
    'Sets the deadline, as in "DEADLINE Friday 6pm" or "DEADLINE 2027-01-08 17:00".',
    also=("DEADLINE: <time>", "SET DEADLINE <time>"),
    basic=True,
    after_restore=True,
)
def deadline(call: Call, time: datetime) -> None:
    game = game_in(call, Status.RUNNING, Status.PAUSED, Status.WAITING)
    if time <= call.tx.now:
        raise Mistake(say("gm.past", call.as_seen(game), time))
    if time - call.tx.now > _FAR_OFF and str(time.year) not in call.state.command.line:
        raise Mistake(say("gm.far_off", call.as_seen(game), time))
    game.row.paused_at = None  # RESUME is not to shift a time that he has chosen
    _move_deadline(call, time)


@command(
    "PAUSE",
    Who.GM,
    "Stops the clock. Orders and press are still taken.",
    also=("SUSPEND",),
    basic=True,
    after_restore=True,
)
def pause(call: Call) -> None:
    game = game_in(call, Status.RUNNING, Status.WAITING)
    game.row.status, game.row.paused_at = Status.PAUSED, call.arrival.mail.received_at
    game.turn.closed_at = None
    _announce(call, "paused", game.record("record.paused"))


@command(
    "RESUME",
    Who.GM,
    "Starts the clock again, with the time that was left.",
    basic=True,
    after_restore=True,
)
def resume(call: Call) -> None:
    game = game_in(call, Status.PAUSED)
    if game.awaits_replay:
        process(call)
        return
    row, now = game.row, call.tx.now
    assert row.deadline is not None
    lost = max(now - (row.paused_at or now), timedelta())
    resumed = schedule.postponed(game.rules, row.deadline, lost)
    game.run_until(resumed if resumed > now else None)
    _announce(call, "resumed", game.record("record.resumed"))


@command(
    "PROCESS",
    Who.GM,
    "Plays the turn at once, even with orders missing. Name the turn to be sure of which.",
    also=("PROCESS <turn>",),
    basic=True,
    leads=True,
    final=True,
    after_restore=True,
)
def process(call: Call, turn: str = "") -> None:
    game = game_in(call, *IN_PLAY)
    if turn and not game.names_turn(turn):
        raise Mistake(say("gm.other_turn", game))
    if not turn and _meant_for_played_turn(call):
        raise Mistake(say("gm.already_played", game))
    reminders.file_answers(game)
    at = min(call.arrival.mail.received_at, call.tx.now)
    if call.tx.rereading:
        turns.play(game, at)
        return
    if game.awaits_replay and game.row.unread:
        if computer.is_thinking(game):
            raise Mistake(say("restore.thinking"))
        call.state.replays = True
        call.tell(say("restore.replaying", game), "processed")
        return
    if computer.is_thinking(game):
        game.turn.play_at = at
        call.tell(say("computer.then_played", game), "computer.thinking")
        return
    played = game.turn_info
    turns.play(game, at)
    call.tell(
        say("gm.processed", call.as_seen(game), played.goes_on_in(game.turn_info)), "processed"
    )


@command(
    "REOPEN",
    Who.GM,
    "After a rollback or a missed deadline, lets players change their orders.",
    basic=True,
    after_restore=True,
)
def reopen(call: Call) -> None:
    game = call.game
    if not game.awaits_replay:
        game_in(call, Status.ROLLED_BACK, Status.WAITING)
    game.run_until()
    _announce(call, "reopened", game.record("record.reopened"))


def _meant_for_played_turn(call: Call) -> bool:
    """A PROCESS that crossed with the results would give everyone an NMR in the next turn."""
    game, thread = call.game, call.arrival.thread
    if game.row.status is Status.ROLLED_BACK or not game.last_played or game.awaits_replay:
        return False
    if thread and thread.kind is MailKind.QUESTION and thread.turn_id != game.turn.id:
        return True
    unseen = not lateness.could_see(game, game.turn, game.gm, call.arrival.mail)
    return unseen and len(game.missing()) == len(game.awaited())


def _move_deadline(call: Call, deadline: datetime) -> None:
    game = call.game
    if game.awaits_replay:
        raise Mistake(say("restore.stays_closed", game))
    if game.row.status is Status.PAUSED:
        game.set_deadline(deadline)
    else:
        game.run_until(deadline)
    _announce(call, "deadline", game.record("record.deadline"))
    if games.adjudications(game.db, game.turn):
        return  # whatever is held was written after results, perhaps for the next turn
    for held in game.held():
        if held.doubt is HoldReason.LATE and held.vouched and not held.after_results:
            reading = submit.release(game, held)
            send_copy(game, held.seat, say("late.now_in_time"), reading)


def _announce(call: Call, headline: str, text: str) -> None:
    for notice in call.game.held_back():  # which explains this one
        notice.not_before = call.tx.now
    call.game.announce(headline, text, but=[call.writer])
    call.tell(say("gm.all_told", text), headline)
    call.reply.enclosures = [*call.reply.enclosures, *call.game.calendar()]
