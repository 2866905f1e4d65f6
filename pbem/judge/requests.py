"""Requests that anyone could have forged wait for a reply from the address that they came from."""

import re

from pbem.judge.call import Call
from pbem.judge.commands.dispatch import obey
from pbem.judge.desk import say
from pbem.judge.script import Text
from pbem.mail.incoming import LineKind
from pbem.store.outbox import Kind
from pbem.store.people import Request

_REFUSAL = re.compile(r"\W*(?:not?|stop|cancel|unsubscribe|i did ?n[o'’]t)\b", re.I)


def keep(call: Call) -> None:
    if call.unconfirmed and call.desk.db.get(Request, call.arrival.mail.id) is None:
        call.desk.db.add(Request(mail_id=call.arrival.mail.id, lines=call.unconfirmed))
        call.tell(say("answers.please_confirm"))


def take_reply(call: Call) -> None:
    """Any reply but a refusal carries out what the judge had asked about, once."""
    arrival, thread = call.arrival, call.arrival.thread
    if not (thread and thread.mail_id and arrival.proven and thread.recipient == arrival.sender):
        return
    request = call.desk.db.get(Request, thread.mail_id)
    if request is None or request.answered_at:
        return
    if call.role is None or not call.vouched:
        call.role, call.pen_seat = None, None  # it is no mail about a seat that he may have
    request.answered_at, call.kind, call.answers_request = call.desk.now, Kind.RECEIPT, True
    refusal = _REFUSAL.match(arrival.text(LineKind.OWN))
    if refusal and not request.lines[0].lower().startswith(refusal[0].strip().lower()):
        call.tell(say("answers.request_dropped"), "dropped")
        return
    call.confirmed = True
    for line in request.lines:
        obey(call, Text(line))
    call.confirmed = False
