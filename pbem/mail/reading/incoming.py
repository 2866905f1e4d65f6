"""A mail as it came, read into values that are safe to store, to act on and to echo."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.utils import parseaddr, parsedate_to_datetime

from pbem.errors import Mistake
from pbem.mail.headers import Headers, decode_words, message_id_in, read_headers
from pbem.mail.limits import MAX_BYTES, TooMuch
from pbem.mail.reading.automatic import Bounce, bounce_in, is_automatic
from pbem.mail.reading.body import read_body
from pbem.mail.reading.parts import MimePart, Splitter
from pbem.mail.reading.quoting import BodyLine, LineKind
from pbem.mail.reading.vouching import Verdict, verdict
from pbem.mail.reference import MARKER, SHEET_MARK, references_in
from pbem.mail.subject import bare_subject, subject_kind
from pbem.mail.text import one_line
from pbem.text.address import check_address

# Passed on from the modules below, so that a reader of mail needs only this one.
__all__ = ["BodyLine", "Bounce", "LineKind", "TooMuch", "bare_subject"]

_MAX_SUBJECT = 1000
_MAX_RECIPIENTS, _MAX_RECIPIENTS_TEXT = 50, 10_000
# What stands in quotes, or just before an address in angle brackets, is only a name.
_RECIPIENT = re.compile(r'"[^"]*"\s*(?=<)|([\w.+\'=%&/-]{1,64}@[\w.-]{1,200}+)(?!\s*<)')
_MAX_REFERENCES = 100  # each may cost its reader a query


@dataclass(frozen=True)
class Envelope:
    """What the headers say."""

    sender: str | None  # in lower case; None unless there is exactly one usable address
    subject: str
    message_id: str | None
    date: datetime | None  # in UTC, by the writer's clock
    references: tuple[str, ...]  # of the judge's mails in this thread, newest first
    is_reply: bool
    is_forward: bool
    automatic: bool
    sender_name: str = ""
    to: tuple[str, ...] = ()  # in lower case, like the next two
    cc: tuple[str, ...] = ()
    delivered_to: tuple[str, ...] = ()  # the addresses by which servers say that it got here
    by_link: bool = False  # a link in a judge's mail wrote it, and gave it that mail's reference
    verdict: Verdict | None = None  # of the last server that it passed, or of a forger


@dataclass(frozen=True)
class Incoming:
    envelope: Envelope
    lines: tuple[BodyLine, ...]
    references: tuple[str, ...]  # in the markers of the body, from the top
    unread: tuple[str, ...]  # the names of attachments that were not read
    bounce: Bounce | None
    files: tuple[MimePart, ...]  # the unread attachments themselves, still encoded
    whole: MimePart


def digest(raw: bytes) -> str:
    """The same for every delivery of one mail, whatever headers were added on its way."""
    headers = read_headers(raw)
    hashed = hashlib.sha256()
    for name in ("from", "date", "message-id", "subject"):
        hashed.update(b" ".join(b" ".join(headers.fields.get(name, [])).split()) + b"\n")
    hashed.update(raw[headers.end :].replace(b"\r\n", b"\n").rstrip())
    return hashed.hexdigest()


def envelope(raw: bytes) -> Envelope:
    """Read the headers alone. Never raises, and needs no body."""
    return _envelope(read_headers(raw))


def sender_of(raw: bytes) -> str | None:
    return _sender(read_headers(raw))


def parse(raw: bytes) -> Incoming:
    """Read the whole mail. Raises TooMuch past the limits, and nothing else."""
    if len(raw) > MAX_BYTES:
        raise TooMuch.over(MAX_BYTES // 1_000_000, "MB")
    mail = Splitter().split(raw)
    head = _envelope(mail.headers)
    body = read_body(mail, forwarded=head.is_forward)
    markers = MARKER.finditer("\n".join(line.text for line in body.lines))
    references = tuple(dict.fromkeys(marker[1].upper() for marker in markers))
    bounce = bounce_in(mail, head.subject) if head.automatic else None
    references = references[:_MAX_REFERENCES]
    head, lines = _as_sheet(head, body.lines)
    return Incoming(head, lines, references, body.unread, bounce, body.files, mail)


def _as_sheet(head: Envelope, lines: tuple[BodyLine, ...]) -> tuple[Envelope, tuple[BodyLine, ...]]:
    """An order sheet is known by its mark, whatever has become of its subject."""
    marks = [mark for line in lines if (mark := SHEET_MARK.search(line.text))]
    if not marks:
        return head, lines
    if not (head.is_reply or head.is_forward or head.by_link):
        head = replace(head, references=(marks[0][1].upper(), *head.references), by_link=True)
    return head, tuple(replace(line, text=SHEET_MARK.sub("", line.text)) for line in lines)


def _envelope(headers: Headers) -> Envelope:
    subject = one_line(decode_words(headers.get("subject")), _MAX_SUBJECT)
    parent = headers.get("in-reply-to")
    ancestors = references_in(" ".join(headers.all("references")))
    references = tuple(dict.fromkeys([*references_in(decode_words(parent)), *reversed(ancestors)]))
    kind = subject_kind(subject, threaded=bool(parent) or "references" in headers)
    linked = () if kind or parent else tuple(references_in(subject))
    sender = _sender(headers)
    return Envelope(
        sender=sender,
        verdict=verdict(headers, sender),
        subject=subject,
        message_id=message_id_in(headers.get("message-id")),
        date=_date(headers.get("date")),
        references=(*linked, *references)[:_MAX_REFERENCES],
        by_link=bool(linked),
        is_reply=kind == "reply" or (kind is None and bool(parent)),
        is_forward=kind == "forward",
        automatic=is_automatic(headers),
        sender_name=one_line(decode_words(parseaddr(headers.get("from")[:200])[0]), 200),
        to=_addresses(headers, "to"),
        cc=_addresses(headers, "cc", "bcc"),
        delivered_to=_addresses(headers, "delivered-to", "x-original-to", "envelope-to"),
    )


def _sender(headers: Headers) -> str | None:
    senders = headers.all("from")
    try:
        return check_address(senders[0]).lower() if len(senders) == 1 else None
    except Mistake:
        return None


def _addresses(headers: Headers, *names: str) -> tuple[str, ...]:
    """Not by `getaddresses`, which finds no reader at all in a header with one slip in it."""
    written = ",".join(value for name in names for value in headers.all(name))
    found = _RECIPIENT.findall(written[:_MAX_RECIPIENTS_TEXT].lower())
    return tuple(dict.fromkeys(each.strip("'") for each in found if each))[:_MAX_RECIPIENTS]


def _date(written: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(written[:100])
        return (date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError, IndexError, TypeError):
        return None
