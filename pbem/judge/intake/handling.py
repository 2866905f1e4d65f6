"""The way of one mail: from its raw bytes to changes and queued answers, in one transaction."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pbem.errors import Mistake
from pbem.judge import codes, hooks, limits
from pbem.judge.commands import dispatch
from pbem.judge.faults import failed_mail, recovery, undelivered
from pbem.judge.intake import deputies, interpreter
from pbem.judge.open_game import OpenGame
from pbem.judge.play import deadlines
from pbem.judge.request import answer, copies, identity, notices
from pbem.judge.request.arrival import Arrival, place
from pbem.judge.request.call import Call, ScriptState
from pbem.judge.request.identity import Section, Sender
from pbem.judge.request.reply import Reply
from pbem.judge.seats import seating
from pbem.judge.text import delimiters, script
from pbem.judge.text.script import PressLines, ScriptItem, TextLine
from pbem.judge.transaction import Transaction, say
from pbem.mail.limits import MAX_BYTES
from pbem.mail.reading.incoming import BodyLine, Envelope, Incoming, LineKind, envelope, parse
from pbem.store.games import Game, Role
from pbem.store.inbox import InboxStatus, IncomingMail
from pbem.store.outbox import MailKind

log = logging.getLogger(__name__)


def handle(tx: Transaction, mail: IncomingMail, only: Game | None = None) -> list[Call]:
    """Obey and answer a mail or, after a restore, `only` its part in a game that has kept it."""
    assert mail.raw is not None
    raw = mail.raw
    try:
        if mail.size > MAX_BYTES and not _is_automatic(tx, envelope(raw)):
            raise Mistake(say("answers.too_big", MAX_BYTES // 1_000_000))
        incoming = parse(raw)
    except Mistake as limit:
        heading = envelope(raw)
        if not (_is_automatic(tx, heading) or mail.junk or tx.rereading):
            answer.refuse(tx, mail, heading, str(limit))
        _done(mail, heading, InboxStatus.IGNORED, "past a limit")
        return []
    heading = incoming.envelope
    if _is_automatic(tx, heading):
        _note_automatic(tx, incoming)
        _done(mail, heading, InboxStatus.IGNORED, "automatic")
        return []

    if tx.rereading:
        recovery.recognise(tx, incoming)
    arrival = place(tx, mail, incoming)
    parts = identity.parts(tx, arrival, _cut(arrival))
    if (
        not arrival.proven
        and arrival.thread
        and any(part.code and part.code.role.address != arrival.sender for part in parts)
    ):
        # It was placed by the mail of its From address, which the code's holder may not know.
        arrival = replace(arrival, thread=None)
        parts = identity.parts(tx, arrival, _cut(arrival))
    if mail.junk and not any(part.holder for part in parts):
        _done(mail, heading, InboxStatus.IGNORED, "in Junk, without a code")
        return []
    parts = list(deputies.split(tx, arrival, parts))
    calls, alone = [], len(parts) == 1
    for part in parts:
        calls.append(call := _open_call(tx, replace(arrival, skipped=[]), part, alone))
        if not (tx.rereading and _is_put_by(call, only)):
            _serve(call, part, alone=alone)
    if any(call.sender.role for call in calls):
        own = arrival.text(LineKind.OWN, LineKind.SIGNATURE)
        mail.text = codes.mask(f"{heading.subject}\n\n{own}")
    _done(mail, heading, InboxStatus.HANDLED, ", ".join(map(_describe, calls)))
    return calls


def _is_put_by(call: Call, only: Game | None) -> bool:
    """Mail that came after a turn was played is kept until that turn has been played again."""
    roles = [call.sender.role] if call.sender.role else call.sender.possible_roles
    ids = {role.game_id for role in roles if not only or role.game_id == only.id}
    waiting = [game.row for id in ids if (game := OpenGame(call.tx, id)).awaits_replay]
    for row in waiting:
        if not row.is_practice:
            row.unread = list(dict.fromkeys([*(row.unread or ()), call.arrival.mail.id]))
    return bool(waiting or (only and not ids))


def _note_automatic(tx: Transaction, incoming: Incoming) -> None:
    if incoming.bounce and not tx.rereading:
        undelivered.note_bounce(tx, incoming.bounce)
    elif not tx.rereading:
        failed_mail.note_ignored_code(tx, incoming)
    for hook in hooks.ON_AUTOMATIC:
        hook(tx, incoming.envelope)


def _is_automatic(tx: Transaction, heading: Envelope) -> bool:
    return heading.automatic or heading.sender == tx.address.lower()


def _cut(arrival: Arrival) -> list[ScriptItem]:
    """The subject may head a letter, or an attached piece, that has no first line of its own."""
    envelope, lines, subject = arrival.incoming.envelope, arrival.incoming.lines, arrival.subject
    cut = partial(
        script.cut,
        vocabulary=dispatch,
        is_reply=envelope.is_reply,
        is_forward=envelope.is_forward,
        answers_letter=arrival.answers_letter,
    )
    items = cut(lines)
    if subject.lower().startswith("press to "):
        letters = (item for item in items if isinstance(item, PressLines))
        has_heading = any(not each.guessed or delimiters.is_sure(each.heading) for each in letters)
    elif dispatch.takes_file(subject) and (arrival.incoming.files or any(it.file for it in lines)):
        has_heading = any(isinstance(it, TextLine) and dispatch.takes_text(it.line) for it in items)
    else:
        return items
    return items if has_heading else cut([BodyLine(subject, LineKind.OWN), *lines])


def _serve(call: Call, part: Section, *, alone: bool) -> None:
    tx, arrival = call.tx, call.arrival
    arrival.effort.just_shown.clear()  # the same question has another answer in another game
    earlier, clock = len(tx.posted), notices.clock_of(call)
    if part.other_game:
        call.tell(say("answers.other_game", call.game, part.other_game), "nothing")
    else:
        role = call.sender.holder
        was_ready = role and role.ready_in
        interpreter.read_part(call, part, alone=alone)
        if role and was_ready and not role.ready_in:
            call.reply.asides.append(say("clockwork.no_longer_ready"))
    notices.charge(call, tx.posted[earlier:], clock)
    if recovery.is_repeat(call):
        recovery.note_skipped(call, part)
    elif part.wrong:
        recovery.explain_wrong_code(call)
    answer.send(call, part)
    if call.sender.role and call.reply.kind is MailKind.RECEIPT:
        deadlines.note_mail(call.game, arrival.mail.received_at)


def _open_call(tx: Transaction, arrival: Arrival, part: Section, alone: bool) -> Call:
    holder = part.holder
    possible = identity.possible_roles(tx, arrival) if alone and not holder else []
    if part.code:
        seating.note_use(tx, part.code)
    role = holder if holder and holder.game_id else _likeliest(tx, possible, part.items)
    others = copies.of(tx, arrival.incoming.envelope, holder)
    by_reply = bool(part.replier)
    sender = Sender(arrival.sender, holder, role, tuple(possible), part.typed, others, by_reply)
    reply = Reply(MailKind.RECEIPT if holder else MailKind.COURTESY)
    return Call(tx, arrival, sender, reply, ScriptState(role.seat if role else None))


def _likeliest(tx: Transaction, possible: list[Role], items: Sequence[ScriptItem]) -> Role | None:
    """Of several seats at one address, the one that the orders fit best."""
    if len(possible) <= 1:
        return next(iter(possible), None)
    text = "\n".join(item.line for item in items if isinstance(item, TextLine))
    text = text[: limits.ORDER_CHARACTERS // min(len(possible), limits.CODES_IN_A_MAIL)]
    fits = {
        role: OpenGame(tx, role.game_id, lock=False).try_out(role.seat, text).taken
        for role in possible[: limits.CODES_IN_A_MAIL]
        if role.seat
    }
    best = [role for role, fit in fits.items() if fit and fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _describe(call: Call) -> str:
    if call.sender.role is None:
        officer = call.sender.officer
        return f"from the {officer.duty.name.lower()}" if officer else "from a stranger"
    who = f"{call.game.title(call.sender.role.seat)} in {call.game.name}"
    if call.sender.by_reply:
        return f"from {who}, for whom the mail server vouches"
    return f"from {who}" if call.sender.has_code else f"from the address of {who}, without the code"


def _done(mail: IncomingMail, heading: Envelope, fate: InboxStatus, how: str) -> None:
    mail.fate, mail.sender, mail.raw = fate, heading.sender, None
    log.info("mail %d %s: %s", mail.id, fate.name.lower(), how)
