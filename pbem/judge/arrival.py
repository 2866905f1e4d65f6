"""A mail as it came in, placed in its thread."""

import re
from dataclasses import dataclass

from pbem.judge import codes
from pbem.judge.desk import Desk
from pbem.judge.founding import GAME_NAME
from pbem.mail.incoming import Incoming, LineKind, bare_subject
from pbem.store import games, outbox
from pbem.store.games import Game, Role
from pbem.store.inbox import Mail
from pbem.store.outbox import Kind, Post


@dataclass(frozen=True)
class Arrival:
    mail: Mail
    incoming: Incoming
    thread: Post | None  # the judge's mail that it answers
    proven: bool  # it showed that mail's reference, and not just its subject
    recovered: bool  # it came before a restore, and may have been obeyed already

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
        return self.thread is not None and self.thread.kind is Kind.LETTER

    def text(self, *kinds: LineKind) -> str:
        return "\n".join(line.text for line in self.incoming.lines if line.kind in kinds)


def place(desk: Desk, mail: Mail, incoming: Incoming, *, recovered: bool) -> Arrival:
    envelope = incoming.envelope
    thread = outbox.with_reference(desk.db, [*envelope.references, *incoming.references][:50])
    if thread and thread.kind is Kind.LETTER and not _replies_to(incoming, thread):
        thread = None  # a letter that is passed on is not answered
    proven = thread is not None
    if not thread and envelope.is_reply and envelope.sender:
        subject = bare_subject(envelope.subject)
        roles = games.roles_at(desk.db, envelope.sender)
        thread = next(
            filter(None, (outbox.with_subject(desk.db, at, subject) for at in roles)), None
        )
    return Arrival(mail, incoming, thread, proven, recovered)


def games_named(desk: Desk, arrival: Arrival, address: str | None) -> list[Game]:
    """The games that the subject and the thread name. Only the writer's own need no brackets."""
    subject = arrival.incoming.envelope.subject
    names = re.findall(rf"\[({GAME_NAME})\]", subject)[:5]
    named = [game for name in names if (game := games.game_named(desk.db, name))]
    if address and not named:
        words = {word.rstrip(".") for word in re.findall(GAME_NAME, subject.lower())}
        named = list(games.games_of(desk.db, address, words))
    if arrival.thread and arrival.thread.role_id:
        named += filter(None, [desk.db.get_one(Role, arrival.thread.role_id).game])
    return list(dict.fromkeys(named))


def _replies_to(incoming: Incoming, letter: Post) -> bool:
    envelope = incoming.envelope
    is_reply = envelope.is_reply or letter.reference in envelope.references
    return is_reply and not envelope.is_forward
