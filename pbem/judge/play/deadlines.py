"""What the clock does to a game: reminders, deadlines, and time given back."""

from datetime import datetime, timedelta

from pbem.judge import buttons, schedule
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import computer, submit
from pbem.judge.play import early, misses, practice, reminders, standbys, turns, votes
from pbem.judge.transaction import say
from pbem.store import inbox, outbox
from pbem.store.games import Status, Turn
from pbem.store.judge_state import JudgeState
from pbem.store.outbox import MailKind, SendStatus

_RETRY_WITHIN = timedelta(hours=4)


def attend(game: OpenGame, station: JudgeState) -> None:
    """Do what was due when the mailbox was last looked at. All found then must be handled."""
    row, looked_at = game.row, station.looked_at
    if row.status is not Status.RUNNING or row.unannounced_since or looked_at is None:
        return
    assert row.deadline is not None
    if computer.is_thinking(game) and not game.tx.rereading:
        return
    # The mail server counts whole seconds, so the deadline's own second is still in time.
    if row.deadline < looked_at.replace(microsecond=0):
        _meet(game, row.deadline, station)
    elif row.ready_at and row.ready_at < looked_at:
        row.ready_at = None
        held_up = inbox.holdups(game.db, game.turn) or misses.standstill(game)
        if nobody_to_wait_for(game) and not held_up:
            _receipts_first(game, game.turn)
            turns.play(game, looked_at)
    else:
        reminders.send_due(game, looked_at)


def note_mail(game: OpenGame, received_at: datetime) -> None:
    """After a mail has been answered, see whether the turn need wait any longer."""
    row = game.row
    if row.status not in (Status.RUNNING, Status.PAUSED, Status.WAITING) or game.awaits_replay:
        return
    turn = game.turn
    if proposal := votes.carried(game):
        turns.conclude(game, proposal.winners, received_at, "record.voted")
    elif game.turn_info.runs_on_receipt:
        if submit.ends_turn(game) or _all_in(game):
            turns.play(game, received_at)
    elif early.is_possible(game) or row.in_grace:
        # Not at once: a change or a WAIT may be next in the same batch of mail.
        row.ready_at = early.moment(game, received_at) if nobody_to_wait_for(game) else None
    if game.turn is not turn:
        _receipts_first(game, turn)


def _receipts_first(game: OpenGame, turn: Turn) -> None:
    """Each seat's last receipt is to come before the results that it has set off."""
    if game.row.is_practice:  # where all mail has one rank, the last
        return
    queued = outbox.of_turn(game.db, turn, [MailKind.RECEIPT], SendStatus.QUEUED)
    receipts = sorted(queued, key=lambda e: e.id)
    for receipt in {each.role_id: each for each in receipts}.values():
        receipt.rank = outbox.SendPriority.RESULTS.value


def note_announcement(game: OpenGame) -> None:
    """A turn's period runs from when the mail that opens it really left."""
    row, since = game.row, game.row.unannounced_since
    if row.status is not Status.RUNNING or since is None or row.deadline is None:
        return
    posts = outbox.openers(game.db, game.turn)
    queued = [post for post in posts if post.progress is SendStatus.QUEUED]
    sent = [post.sent_at for post in posts if post.sent_at]
    # One address that is put off delays nobody else; all of them means the fault is ours.
    if any(not post.deferrals for post in queued) or (queued and not sent):
        return
    row.unannounced_since = None
    lost = max(sent, default=since) - since
    period = row.deadline - since
    if lost > min(schedule.SLACK, max(period / 2, timedelta(minutes=1)), period):
        game.set_deadline(schedule.postponed(game.rules, row.deadline, lost))
        game.announce("deadline", game.record("record.delayed", lost))


def _meet(game: OpenGame, deadline: datetime, station: JudgeState) -> None:
    reminders.file_answers(game)
    missing, rules = game.missing(), game.rules
    if missing and game.row.is_practice:
        practice.end(game, "practice.left")
        return
    if missing and rules.grace and not game.row.in_grace and not game.turn_info.period:
        _give_grace(game, max(deadline, game.tx.now - schedule.SLACK) + rules.grace, missing)
        return
    unordered = set(missing) - set(standbys.orders_to_use(game))
    asks = rules.nmr == "ask" or (rules.first_turn == "wait" and not game.last_played)
    if not game.last_played and rules.first_turn == "neutral":
        asks = False
    unread = inbox.holdups(game.db, game.turn)
    outage = station.outage_from, station.outage_until
    cut_off = _was_cut_off(deadline, *outage)
    if cut_off and outage[0] and outage[1] and game.turn_info.period:
        # Where the game itself punishes lateness, excusing the miss is not enough.
        game.set_deadline(
            game.tx.now.replace(microsecond=0) + (deadline - outage[0]) + schedule.DAY
        )
        game.announce("deadline", game.record("record.delayed", outage[1] - outage[0]))
        return
    standstill = misses.standstill(game)
    if not (unread or standstill) and not (unordered and asks):
        unheard = cut_off or inbox.may_hold_orders(game.db, game.turn, deadline)
        turns.play(game, deadline, blameless=unheard)
        return
    game.row.status = Status.WAITING
    game.turn.closed_at = deadline
    game.record("record.waiting", missing)
    if cut_off:
        misses.pardon(game, missing)
    held = {seat: submit.held_for(game, seat) for seat in missing}
    if standstill and not unread:
        question = game.post(MailKind.QUESTION, game.gm, "fairness.standstill", standstill, held)
    else:
        question = game.post(MailKind.QUESTION, game.gm, "gm.question", held, unread, cut_off)
    choices = {say("buttons.process"): "PROCESS", say("buttons.extend"): "EXTEND 2 days"}
    for seat in filter(held.get, missing):
        choices[say("buttons.accept", game, seat)] = f"ACCEPT {game.title(seat)}\nPROCESS"
    buttons.offer_commands(game, question, choices)
    for seat in missing:
        game.post(MailKind.NOTICE, game.roles[seat], "mails.missed")


def _was_cut_off(deadline: datetime, since: datetime | None, until: datetime | None) -> bool:
    """Also just after an outage, since a server that found us down waits before it tries again."""
    return bool(since and until and since <= deadline <= until + min(until - since, _RETRY_WITHIN))


def _give_grace(game: OpenGame, until: datetime, missing: list[str]) -> None:
    row = game.row
    row.deadline, row.in_grace, row.remind_at = until.replace(microsecond=0), True, None
    text = game.record("record.grace", missing)
    for role in game.everyone:
        game.notify(role, "you_are_late" if role.seat in missing else "grace", text)


def nobody_to_wait_for(game: OpenGame) -> bool:
    seats = game.turn_info.may_file
    return _all_have_ordered(game) and not any(game.on_file(seat).unsure for seat in seats)


def _all_have_ordered(game: OpenGame) -> bool:
    if game.row.in_grace:
        return not game.missing()
    if not game.awaited():
        return game.is_minor()
    return early.all_agree(game)


def _all_in(game: OpenGame) -> bool:
    awaited = game.awaited()
    return bool(awaited) and all(game.on_file(seat).complete for seat in awaited)
