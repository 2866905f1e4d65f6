"""A mail as it came in, placed in its thread."""

import re
from dataclasses import dataclass, field, replace

from pbem.judge import codes
from pbem.judge.play.founding import GAME_NAME
from pbem.judge.request.effort import Effort
from pbem.judge.transaction import Transaction
from pbem.mail.reading.incoming import Incoming, LineKind, bare_subject
from pbem.store import games, outbox
from pbem.store.games import Game, Role
from pbem.store.inbox import IncomingMail
from pbem.store.outbox import MailKind, OutgoingMail


@dataclass(frozen=True)
class Arrival:
    mail: IncomingMail
    incoming: Incoming
    thread: OutgoingMail | None  # the judge's mail that it answers
    proven: bool  # it showed that mail's reference, and not just its subject
    skipped: list[str] = field(default_factory=list)  # commands not obeyed again after a restore
    effort: Effort = field(default_factory=Effort)

    @property
    def sender(self) -> str | None:
        return self.incoming.envelope.sender

    @property
    def subject(self) -> str:
        """The subject, if the writer wrote it for this mail."""
        envelope = self.incoming.envelope
        copied = envelope.is_reply or envelope.is_forward or self.thread
        return "" if copied else re.sub(r"\[[^\]]*\]", " ", codes.mask(envelope.subject)).strip()

    @property
    def answers_letter(self) -> bool:
        return self.thread is not None and self.thread.kind is MailKind.LETTER

    @property
    def own_thread(self) -> OutgoingMail | None:
        """The thread, if its reference was shown from the address that it went to."""
        thread = self.thread
        return thread if thread and self.proven and thread.recipient == self.sender else None

    def text(self, *kinds: LineKind) -> str:
        return "\n".join(line.text for line in self.incoming.lines if line.kind in kinds)


def place(tx: Transaction, mail: IncomingMail, incoming: Incoming) -> Arrival:
    envelope = incoming.envelope
    thread = outbox.with_reference(tx.db, [*envelope.references, *incoming.references][:50])
    if thread and thread.kind is MailKind.LETTER and not _replies_to(incoming, thread):
        thread = None  # a letter that is passed on is not answered
    proven = thread is not None
    if not thread and envelope.is_reply and envelope.sender:
        subject = bare_subject(envelope.subject)
        roles = games.roles_at(tx.db, envelope.sender)
        thread = next(filter(None, (outbox.with_subject(tx.db, at, subject) for at in roles)), None)
    if thread and thread.kind is MailKind.LETTER:
        incoming = _with_quotation(incoming, thread.body)
    return Arrival(mail, incoming, thread, proven, effort=Effort(len(tx.posted)))


def games_named(tx: Transaction, arrival: Arrival, address: str | None) -> list[Game]:
    """The games that the subject and the thread name. Only the writer's own need no brackets."""
    subject = arrival.incoming.envelope.subject
    names = re.findall(rf"\[({GAME_NAME})\]", subject)[:5]
    named = [game for name in names if (game := games.game_named(tx.db, name))]
    if address and not named:
        words = {word.rstrip(".") for word in re.findall(GAME_NAME, subject.lower())}
        named = list(games.games_of(tx.db, address, words))
    if arrival.thread and arrival.thread.role_id:
        named += filter(None, [tx.db.get_one(Role, arrival.thread.role_id).game])
    return list(dict.fromkeys(named))


def _replies_to(incoming: Incoming, letter: OutgoingMail) -> bool:
    envelope = incoming.envelope
    is_reply = envelope.is_reply or letter.reference in envelope.references
    return is_reply and not envelope.is_forward


def _with_quotation(incoming: Incoming, letter: str) -> Incoming:
    """No marker opens a letter, so one that is quoted without marks is known by its words."""
    words = [_letters(line.text) for line in incoming.lines]
    start, lines = "".join(words).find(_letters(letter)), list(incoming.lines)
    for at, line in enumerate(lines):
        if start == 0 and words[at]:
            if line.kind is not LineKind.QUOTED:
                lines[at:] = (replace(each, kind=LineKind.QUOTED) for each in lines[at:])
            break
        start -= len(words[at])
    return replace(incoming, lines=tuple(lines))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
