"""Requests that anyone could have forged wait for a yes from the address that they came from.

So do offers: commands that the judge has written out for a wish in plain words.
"""

import re
from contextlib import suppress
from dataclasses import replace

from pbem.errors import Mistake
from pbem.judge.commands.dispatch import is_final, obey
from pbem.judge.faults import recovery
from pbem.judge.open_game import OpenGame
from pbem.judge.press import sending
from pbem.judge.request.call import Call
from pbem.judge.seats import seating
from pbem.judge.text.script import PressLines, TextLine
from pbem.judge.transaction import say
from pbem.store import people
from pbem.store.outbox import MailKind
from pbem.store.people import Request

_NAMING = "CALL ME "
# Not an address or a link, which a forger could have the judge send to anyone.
_PLAIN_NAME = re.compile(r"(?:[^\W\d_]|[ '-]|\.(?!\w))+")


def keep(call: Call) -> None:
    """Ask about what this mail requests, or again about what it has left unanswered."""
    state = call.state
    if state.unconfirmed and call.tx.db.get(Request, call.arrival.mail.id) is None:
        request = Request(mail_id=call.arrival.mail.id, offered=state.offered)
        request.lines = [*state.unconfirmed, *_name_to_confirm(call)]
        request.for_gm_of = state.for_gm_of.row.id if state.for_gm_of else None
        call.tx.db.add(request)
        if not state.offered:
            call.tell(say("answers.please_confirm"))
    elif not (call.reply.holds or call.reply.asks_again) and (asked := asked_about(call)):
        _ask_again(call, asked)


def _ask_again(call: Call, request: Request) -> None:
    if call.state.named:
        request.lines = [line for line in request.lines if not line.startswith(_NAMING)]
    reading = call.reply.reading
    passed_over = call.reply.understood and not call.state.answers_request
    if not request.lines or (request.offered and (passed_over or (reading and reading.unsure))):
        return
    call.reply.asks_again = request.mail_id
    phrase = "offers.again" if request.offered else "answers.confirm_again"
    call.tell(say(phrase, request.lines), "please_confirm")


def _name_to_confirm(call: Call) -> list[str]:
    """One who asks to play and has no name is shown one, and takes it by his yes."""
    lines = [line.upper() for line in call.state.unconfirmed]
    would_play = call.state.joining or any(re.match(r"STANDBY (?!TOURNAMENT)", it) for it in lines)
    is_chosen = any(line.startswith(_NAMING) for line in lines)
    if not would_play or is_chosen or not (name := name_from_header(call)):
        return []
    call.tell(say("offers.named", name))
    return [_NAMING + name]


def name_from_header(call: Call) -> str:
    """The name in the From line, if it will do, and its owner has none yet."""
    name = " ".join(call.arrival.incoming.envelope.sender_name.split(",")[::-1]).strip()
    name, person = " ".join(name.split()), people.person_at(call.tx.db, call.arrival.sender or "")
    if _PLAIN_NAME.fullmatch(name) and not (person and person.name):
        with suppress(Mistake):
            name = name.title() if name[0].islower() else name
            seating.check_name(call.tx, name, person)
            return name
    return ""


def asked_about(call: Call) -> Request | None:
    """The open request that this mail is a reply about."""
    thread = call.arrival.own_thread
    if not (thread and thread.mail_id):
        return None
    request = call.tx.db.get(Request, thread.mail_id)
    if not request or request.answered_at or recovery.is_repeat(call):
        return None
    if not is_for_seat(call, request):
        return request
    # In another seat or turn the same words would do something else.
    is_his = call.sender.role is not None and call.sender.role.id == thread.role_id
    return (
        request if is_his and (request.for_gm_of or thread.turn_id == call.game.turn_id) else None
    )


def is_for_seat(call: Call, request: Request) -> bool:
    thread = call.arrival.thread
    return bool(request.offered and thread and thread.role_id)


def answer(call: Call, yes: bool | None) -> None:
    """Carry it out, once, or drop it. A reply that is neither yes nor no leaves it open."""
    request = asked_about(call)
    assert request is not None
    for_seat = is_for_seat(call, request)
    if not (for_seat or (call.sender.role and call.sender.has_code)):
        # It is no mail about a seat that he may have.
        call.sender, call.state.order_seat = replace(call.sender, role=None), None
    call.state.answers_request = True
    if yes is None:
        return
    is_grave = for_seat and not request.for_gm_of and any(map(is_final, request.lines))
    lacks_code = not call.sender.has_code or (call.sender.by_reply and not call.sender.is_gm)
    if yes and is_grave and lacks_code:
        call.reply.asks_again = request.mail_id
        call.tell(say("offers.with_code", request.lines[0]), "needs_code")
        return
    request.answered_at, call.reply.kind = call.tx.now, MailKind.RECEIPT
    if not yes:
        call.tell(say("answers.request_dropped"), "dropped")
        return
    sender, call.state.confirmed = call.sender, True
    if for_seat:  # the offer went to his address alone, so it stands in for his code
        call.sender = replace(sender, holder=sender.role)
    if request.for_gm_of:
        _pass_on(call, OpenGame(call.tx, request.for_gm_of), "\n".join(request.lines), for_seat)
    else:
        for line in request.lines:
            obey(call, TextLine(line))
    call.sender, call.state.confirmed = sender, False


def _pass_on(call: Call, game: OpenGame, text: str, as_press: bool) -> None:
    if as_press:
        sending.take(call, PressLines("PRESS TO GM", text, closed=True, trimmed=False))
    else:
        game.post(MailKind.NOTICE, game.gm, "offers.from_outside", call.arrival.sender, text)
        call.tell(say("offers.passed", game), "passed")
