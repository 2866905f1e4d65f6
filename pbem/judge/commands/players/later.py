"""Planning ahead: waiting, absences, and orders for later turns."""

import re
from datetime import UTC, datetime, time, timedelta

from pbem.errors import Mistake
from pbem.judge import schedule
from pbem.judge.commands.common import IN_PLAY, game_in
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.mailed_orders import orders
from pbem.judge.orders import advance
from pbem.judge.request.call import Call
from pbem.judge.text import days
from pbem.judge.transaction import say
from pbem.store import submissions
from pbem.store.games import Role
from pbem.store.submissions import Absence, Advance
from pbem.text.times import parse_time

_ABSENCES_PENDING, _ADVANCES_PENDING = 3, 30
_LONGEST_GRANTED = timedelta(days=180)


@command(
    "WAIT",
    Who.PLAYER,
    "Keeps this turn from being played before its deadline.",
    also=("SET WAIT",),
    common_word=True,
    after_restore=True,
)
def wait(call: Call) -> None:
    call.writer.waits_in, call.writer.ready_in = game_in(call, *IN_PLAY).turn.id, None
    call.tell(say("later.waiting", call.game))


@command(
    "NOWAIT",
    Who.PLAYER,
    "Takes back your WAIT.",
    also=("(?:SET )?NO(?: )?WAIT", "SET NOWAIT"),
    after_restore=True,
)
def no_wait(call: Call) -> None:
    call.writer.waits_in = None
    call.tell(say("later.not_waiting", call.game))


@command(
    "ABSENCE <dates>",
    Who.PLAYER | Who.GM,
    'Keeps later deadlines off the days that you are away, as in "ABSENCE 3 Feb to 10 Feb".',
    also=("SET (?:ABSENCE|HOLIDAY|VACATION) <dates>",),
    common_word=True,
    after_restore=True,
)
def absence(call: Call, dates: str) -> None:
    word, _, rest = dates.partition(" ")
    named = [seat for seat in call.game.seats if call.game.title(seat).lower() == word.lower()]
    if call.sender.is_gm and named:
        absence_for(call, named[0], rest)
    else:
        _note_absence(call, call.writer, dates)


@command(
    "ABSENCE FOR <power> <dates>",
    Who.GM,
    "Enters a player's absence, which may be longer than the house rules allow him.",
    after_restore=True,
)
def absence_for(call: Call, power: str, dates: str) -> None:
    _note_absence(call, call.game.roles[power], dates)


def _note_absence(call: Call, role: Role, dates: str) -> None:
    game, now = game_in(call, *IN_PLAY), call.tx.now
    rules = game.rules
    longest = rules.longest_absence if role is call.writer else _LONGEST_GRANTED
    first, *rest = re.split(
        r"(?:^|\s+)(?:to|until|till|-|–)\s+", re.sub("(?i)^from ", "", dates), flags=re.I
    )
    try:
        start = _day(call, first, now) if first else now
        end = schedule.later(rules, _day(call, rest[0], start) if rest else start, schedule.DAY)
    except Mistake as mistake:
        raise Mistake(
            say("later.bad_dates", str(mistake), days.written_out(dates, now, rules.zone))
        ) from None
    if not longest or not start < end <= start + longest + schedule.SLACK:
        raise Mistake(say("later.too_long", longest))
    if end <= now or len(submissions.absences(game.db, [role], now)) >= _ABSENCES_PENDING:
        raise Mistake(say("later.too_many_absences", _ABSENCES_PENDING))
    away = Absence(role_id=role.id, start=start, end=end)
    game.db.add(away)
    to_gm = say("later.absence_to_gm", game, role, away)
    if not call.sender.is_gm:
        game.notify(game.gm, "absence", to_gm)
    elif role.seat:
        game.notify(role, "absence", say("later.absence_entered", game.facts(role), away))
    text = to_gm if call.sender.is_gm else say("later.absent", call.as_seen(game), away)
    call.tell(text, "absence")


@command(
    "NOABSENCE",
    Who.PLAYER | Who.GM,
    "Takes back your absences.",
    also=("(?:SET )?NO(?: )?ABSENCE [<dates>]", "SET NOABSENCE [<dates>]"),
    after_restore=True,
)
def no_absence(call: Call, dates: str = "") -> None:
    now = call.tx.now
    day = _day(call, dates, now) if dates else None
    spans = submissions.absences(call.tx.db, [call.writer], now)
    for span in (dropped := [each for each in spans if not day or each.start <= day < each.end]):
        span.end = span.start
    call.tell(say("later.present", len(dropped)), "absence")


@command(
    "PHASE <turn>",
    Who.PLAYER,
    'Keeps the orders below it for a later turn, as in "PHASE Fall 1902".',
    takes=Takes.LINES,
    common_word=True,
    after_restore=True,
    in_letter=True,
)
def phase(call: Call, turn: str, below: str) -> None:
    game = game_in(call, *IN_PLAY)
    if game.names_turn(turn) or game.row.unread:  # after a restore, that one may be closed too
        call.state.order_lines.append(below)
    elif title := game.later_turn(turn):
        leave_on_file(call, title, below)
    else:
        raise Mistake(say("later.no_such_turn", game))


@command(
    "PERPETUAL",
    Who.PLAYER,
    "Repeats the orders below it every turn, until you send others or lose a unit.",
    also=("PERPETUAL ORDERS",),
    takes=Takes.LINES,
    after_restore=True,
)
def perpetual(call: Call, below: str) -> None:
    game = game_in(call, *IN_PLAY)
    _check_not_restored(call)
    if not game.rules.perpetual:
        raise Mistake(say("later.no_perpetual"))
    reading = game.try_out(call.seat, below)
    if reading.refused or not reading.taken:
        raise Mistake(say("later.perpetual_unfit", reading))
    advance.lapse(game, call.writer, only_perpetual=True)
    call.state.order_lines.append(below)
    orders.take_lines(call)
    leave_on_file(call, None, below)


@command(
    "CLEAR LATER",
    Who.PLAYER,
    "Takes your perpetual orders, and those for later turns, off file.",
    also=("CLEAR (?:PERPETUAL|FUTURE)",),
    after_restore=True,
)
def clear_later(call: Call) -> None:
    _check_not_restored(call)
    dropped = advance.still_to_come(call.game, call.writer)
    advance.lapse(call.game, call.writer)
    call.tell(say("later.cleared", dropped))


def _check_not_restored(call: Call) -> None:
    if call.game.row.unread:
        raise Mistake(say("restore.not_yet"))


def leave_on_file(call: Call, title: str | None, text: str) -> None:
    if not text.strip():
        raise Mistake(say("later.nothing_below"))
    if len(advance.still_to_come(call.game, call.writer)) >= _ADVANCES_PENDING:
        raise Mistake(say("later.too_many", _ADVANCES_PENDING))
    copied = bool(call.sender.copies.others)
    if call.sender.copies.is_letter or (copied and not orders.takes_unsure_orders(call.game)):
        raise Mistake(say("later.copied"))
    mail = call.arrival.mail
    kept = Advance(role_id=call.writer.id, mail_id=mail.id, title=title, text=text.strip())
    kept.received_at, kept.unsure = mail.received_at, copied
    call.tx.db.add(kept)
    call.tell(say("later.kept", kept), "later" if title else "", kept)


def _day(call: Call, text: str, after: datetime) -> datetime:
    """The start of a day, in the writer's zone."""
    zone = call.game.facts(call.writer).zone
    day = parse_time(text, now=after, zone=zone, default_time=time(23, 59)).astimezone(zone).date()
    return datetime.combine(day, time(), zone).astimezone(UTC)
