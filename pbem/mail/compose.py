"""Writes the judge's mail.

The few headers are written directly: the email package is several times slower, refolds a long
In-Reply-To into something that no program threads, and decodes what looks like an encoded word.
"""

import base64
import binascii
from datetime import UTC, datetime
from email.utils import format_datetime, quote

from pbem.address import check_address
from pbem.mail.headers import message_id_in
from pbem.mail.reference import marker, message_id
from pbem.mail.text import one_line, with_plain_line_ends

_MAX_SUBJECT = 300
_MAX_NAME = 100
_WORD_BYTES = 39  # so that "Subject: " and one encoded word fit in 76 columns


def compose(
    *,
    sender: str,
    sender_name: str,
    to: str,
    subject: str,
    body: str,
    reference: str,
    date: datetime,
    in_reply_to: str | None = None,
) -> bytes:
    """A plain-text mail, ready for SMTP. Only a bad address raises Mistake."""
    sender = check_address(sender)
    parent = message_id_in(in_reply_to or "")
    headers = {
        "From": _mailbox(one_line(sender_name, _MAX_NAME), sender),
        "To": check_address(to),
        "Subject": _encoded(one_line(subject, _MAX_SUBJECT)),
        "Date": format_datetime(date.astimezone(UTC)),
        "Message-ID": message_id(reference, sender.rpartition("@")[2]),
        **({"In-Reply-To": parent, "References": parent} if parent else {}),
        "Auto-Submitted": "auto-replied" if in_reply_to else "auto-generated",
        "X-Auto-Response-Suppress": "All",
        "MIME-Version": "1.0",
        "Content-Type": 'text/plain; charset="utf-8"',
        "Content-Transfer-Encoding": "quoted-printable",
    }
    head = "".join(f"{name}: {value}\n" for name, value in headers.items())
    text = with_plain_line_ends(f"{marker(reference)}\n\n{body}").replace("\0", "").rstrip("\n")
    payload = binascii.b2a_qp(f"{text}\n".encode("utf-8", "replace"))
    return (head.encode("ascii") + b"\n" + payload).replace(b"\n", b"\r\n")


def _mailbox(name: str, address: str) -> str:
    if not name:
        return address
    return f'"{quote(name)}" <{address}>' if _is_plain(name) else f"{_encoded(name)} <{address}>"


def _is_plain(text: str) -> bool:
    return text.isascii() and "=?" not in text


def _encoded(text: str) -> str:
    """As encoded words (RFC 2047) if need be, each of whole characters."""
    if _is_plain(text):
        return text
    words = [b""]
    for character in map(str.encode, text):
        if len(words[-1]) + len(character) > _WORD_BYTES:
            words.append(b"")
        words[-1] += character
    return "\n ".join(f"=?utf-8?b?{base64.b64encode(word).decode()}?=" for word in words)
