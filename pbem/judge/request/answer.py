"""Answering a mail, within limits that end any loop."""

import logging
from collections import Counter
from datetime import datetime, timedelta

from pbem.judge import buttons, limits
from pbem.judge.orders import submit
from pbem.judge.request.call import Call
from pbem.judge.request.identity import Section
from pbem.judge.text import assent, unused
from pbem.judge.transaction import Transaction, say, subject_and_body
from pbem.mail.reading.incoming import Envelope, LineKind
from pbem.store import games, inbox, outbox
from pbem.store.games import Role
from pbem.store.inbox import IncomingMail
from pbem.store.outbox import MailKind, OutgoingMail
from pbem.text import marks

log = logging.getLogger(__name__)


def send(call: Call, part: Section) -> None:
    """A right code from another address is answered at both, so that its owner knows."""
    tx, arrival, role = call.tx, call.arrival, call.sender.role
    on_file = call.reply.reading
    shown = not part.other_game and (call.sender.has_code or call.reply.shows_file)
    if role and role.seat and shown:
        on_file = on_file or call.game.on_file(role.seat, role.is_standby)
    game = call.game if on_file else call.topic
    mail = say(
        "answers.mail", game and game.facts(role), role, on_file, _facts(call, part), _unused(call)
    )
    if call.reply.cut_short:
        subject, body = subject_and_body(mail)
        mail = marks.joined([say("fairness.cut_subject", subject), body])
    if call.reply.listed and not (call.sender.has_code or call.reply.holds):
        role = None  # a reply is about that game, not about a seat in another
    columns: dict[str, object] = {"turn_id": call.game.turn_id} if role else {}
    columns["enclosures"] = call.reply.enclosures or None
    columns["mail_id"] = call.reply.asks_again or arrival.mail.id
    if role and on_file and on_file.unsure:
        columns["asks_about"] = submit.to_ask_about(call.game, role)
    elif call.reply.entered:
        tx.db.flush()
        columns["asks_about"] = [each.id for each in call.reply.entered]
    role = role or call.sender.officer
    columns["role_id"] = role and role.id
    if part.wrong:
        arrival.mail.wrong_code, arrival.mail.sender = True, arrival.sender
        columns |= {"not_before": _after_wrong_codes(tx, arrival.sender)}
    # An address that this very mail has named is told apart: the answer may be about the old one.
    registered = role.address if role and not call.state.new_address else None
    for to in dict.fromkeys(filter(None, [registered, _deputy(part), arrival.sender])):
        envelope = arrival.incoming.envelope
        if post := queue(
            tx, call.reply.kind, to, mail, arrival.mail, envelope, call.cause, **columns
        ):
            post.links += tuple(call.reply.links)
            buttons.offer_answers(tx, post, yes=call.reply.wants_yes)


def _deputy(part: Section) -> str | None:
    """The address of the officer who spoke for the GM, if one did."""
    return part.code.role.address if part.code and part.acts_as else None


def _facts(call: Call, part: Section) -> dict[str, object]:
    """What the template may know of the mail and its reply."""
    sender, reply, thread = call.sender, call.reply, call.arrival.thread
    unread = Counter(call.arrival.incoming.unread) - Counter(f.label for f in reply.files_read)
    of_sender = ("address", "has_code", "is_gm", "copies")
    of_reply = ("headline", "notes", "asides", "understood", "holds")
    return {
        **{name: getattr(sender, name) for name in of_sender},
        **{name: getattr(reply, name) for name in of_reply},
        "from_elsewhere": sender.from_elsewhere and not call.state.new_address,
        "by_deputy": sender.address and sender.address == _deputy(part),
        "is_officer": sender.officer is not None,
        "several_seats": len(sender.possible_roles) > 1,
        "wrong_code": part.wrong,
        "retired_code": part.retired,
        "gave_orders": reply.reading is not None,
        "entered_unsure": bool(reply.entered),
        "unread": () if reply.relays_files else list(unread.elements()),
        "answers_list": bool(thread and thread.list_name),
        "judge": call.tx.address,
    }


def _unused(call: Call) -> str:
    if not call.reply.unused or call.sender.copies.is_letter:
        return ""
    envelope, role = call.arrival.incoming.envelope, call.sender.role
    names = [envelope.sender_name, (envelope.sender or "").partition("@")[0]]
    if role and role.seat:
        names.append(call.game.title(role.seat))
    signature = assent.sure_signature(call.arrival.text(LineKind.OWN).splitlines())
    # A stranger's words are not repeated, or the judge would carry spam for forgers.
    known = bool(role or call.sender.officer or call.state.founded or call.state.answers_request)
    return unused.note(call.reply.unused, names=[*names, signature], echo=known)


def refuse(tx: Transaction, mail: IncomingMail, heading: Envelope, why: str) -> None:
    """Answer a mail that could not be read at all."""
    if heading.sender:
        roles = games.roles_at(tx.db, heading.sender)
        kind = MailKind.ECHO if roles else MailKind.COURTESY
        text, cause = say("answers.refusal", why), next(iter(roles), None)
        queue(tx, kind, heading.sender, text, mail, heading, cause)


def queue(
    tx: Transaction,
    kind: MailKind,
    to: str,
    text: str,
    mail: IncomingMail,
    heading: Envelope,
    cause: Role | None,
    **columns: object,
) -> OutgoingMail | None:
    left = _answers_left(tx, kind, to, cause)
    if left < 1:
        log.warning("mail %d is not answered: too many answers to %s", mail.id, to)
        return None
    if left == 1:
        text += "\n\n" + say("answers.last", kind is MailKind.RECEIPT)
    thread = {"in_reply_to": heading.message_id, "mail_id": mail.id}
    cause_id = cause.id if cause else None
    columns |= {"cause_id": cause_id, "rank": outbox.rank_for(kind, cause_id)}
    return tx.post(kind, to, text, **thread | columns)


def will_be_sent(call: Call) -> bool:
    to = call.arrival.sender or ""
    return _answers_left(call.tx, call.reply.kind, to, call.cause) > 0


def _answers_left(tx: Transaction, kind: MailKind, to: str, cause: Role | None) -> int:
    sent = outbox.charged_to(tx.db, cause or to, kind, tx.now - limits.HOUR, tx.now - limits.DAY)
    left = [most - count for most, count in zip(limits.ANSWERS[kind], sent, strict=True)]
    if kind is MailKind.COURTESY and not cause and not games.roles_at(tx.db, to):
        today = outbox.queued_to_strangers(tx.db, kind, tx.now - limits.DAY)
        left.append(limits.ANSWERS_TO_ALL_STRANGERS_A_DAY - today)
    return min(left)


def _after_wrong_codes(tx: Transaction, sender: str | None) -> datetime:
    wrong = inbox.wrong_codes_since(tx.db, sender, tx.now - limits.HOUR) if sender else 0
    too_many = wrong - limits.WRONG_CODES_BEFORE_DELAY
    if too_many <= 0:
        return tx.now
    return tx.now + min(timedelta(minutes=2 ** min(too_many - 1, 10)), limits.LONGEST_DELAY)
