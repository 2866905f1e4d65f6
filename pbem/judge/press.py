"""Press: private letters go at once, and public press waits for the next results."""

import re

from pbem.errors import Mistake
from pbem.judge import limits, orders
from pbem.judge.call import Call
from pbem.judge.desk import say
from pbem.judge.script import Press
from pbem.judge.table import Table
from pbem.store import papers
from pbem.store.games import Status
from pbem.store.outbox import Kind
from pbem.store.papers import Doubt, Letter

GM = ""  # among a letter's recipients


def take(call: Call, press: Press) -> None:
    """Send a letter, hold it, or echo it with the reason why not."""
    if not (call.vouched or (not press.heading and _answers_own_letter(call))):
        call.tell(say("press.needs_code", press.text if call.role else ""), "needs_code")
        return
    call.kind = Kind.RECEIPT
    try:
        letter = _letter(call, press)
    except Mistake as mistake:
        call.tell(say("press.not_sent", str(mistake), press.text), "not_sent")
        return
    call.desk.db.add(letter)
    if _may_be_orders(call, press):
        orders.hold(call, call.seat, press.text, Doubt.MAYBE_PRESS, letter)
        reading = call.table.try_out(call.seat, press.text)
        call.tell(say("press.which", call.table, letter, reading), "which")
    else:
        send(call, letter, trimmed=press.trimmed)


def send(call: Call, letter: Letter, *, trimmed: bool = False) -> None:
    table = call.table
    letter.sent_at = call.desk.now
    table.db.flush()
    for seat in letter.recipients or ():
        table.post(
            Kind.LETTER, table.roles[seat or None], "press.letter", letter
        ).letter_id = letter.id
    call.tell(say("press.sent", table, letter, trimmed), "sent", letter)


def _answers_own_letter(call: Call) -> bool:
    """A letter's reference, shown from the address that it went to, is enough to answer it."""
    thread = call.arrival.thread
    return bool(call.arrival.proven and thread and call.role and thread.role_id == call.role.id)


def _letter(call: Call, press: Press) -> Letter:
    table, writer = call.table, call.writer
    call.letters += 1
    if not press.heading:
        recipients: list[str] | None = [_sender_of_answered(call)]
    else:
        recipients = None if press.to is None else _recipients(table, writer.seat or GM, press.to)
    if recipients is None and table.game.status is Status.ENDED:
        raise Mistake(say("press.no_more_results"))
    if not press.text.strip():
        raise Mistake(say("press.empty"))
    if len(press.text) > limits.LETTER_CHARACTERS:
        raise Mistake(say("press.too_long", limits.LETTER_CHARACTERS))
    today = papers.letters_since(table.db, writer, call.desk.now - limits.DAY)
    if call.letters > limits.LETTERS_IN_A_MAIL or today >= limits.LETTERS_A_DAY:
        raise Mistake(say("press.too_many", limits.LETTERS_IN_A_MAIL, limits.LETTERS_A_DAY))
    return Letter(game_id=table.game.id, writer=writer, recipients=recipients, text=press.text)


def _sender_of_answered(call: Call) -> str:
    thread = call.arrival.thread
    assert thread is not None
    if thread.role_id != call.writer.id:
        raise Mistake(say("press.not_yours"))
    return call.desk.db.get_one(Letter, thread.letter_id).writer.seat or GM


def _recipients(table: Table, writer: str, written: str) -> list[str]:
    names = [name for name in re.split(r"[\s,;&+/.]+|\band\b", written, flags=re.I) if name]
    names = [name for name in names if name.lower() != "the"]
    if [name.lower() for name in names] in (["all"], ["everyone"], ["everybody"]):
        return [seat for seat in table.seats if seat != writer]
    found = [_recipient(table, name) for name in names or [written]]
    return list(dict.fromkeys(found))


def _recipient(table: Table, name: str) -> str:
    if name.lower() in ("gm", "master", "gamemaster"):
        return GM
    if seat := table.ruleset.seat_named(table.turn.state, name):
        return seat
    raise Mistake(say("press.no_such_seat", table, name))


def _may_be_orders(call: Call, press: Press) -> bool:
    """A forgotten ENDPRESS, or orders sent as a reply to a letter, must not reach a rival."""
    if press.closed or call.is_gm:
        return False
    reading = call.table.try_out(call.seat, press.text)
    return bool(reading.taken and (press.heading or call.typed_code or reading.bare))
