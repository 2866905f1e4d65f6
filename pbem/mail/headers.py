"""Reads the headers of a mail or of a part, whatever is in them, without ever raising."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from functools import lru_cache

from pbem.mail.limits import MAX_HEADER_BYTES, MAX_HEADERS
from pbem.mail.text import decode_text
from pbem.text.encoding import to_text

_MAX_VALUE = 4000
_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)?(?:From [^:\s].*\n)?")
_FIELD = re.compile(rb"([!-9;-~]+)[ \t]*:(.*(?:\n[ \t].*)*)\n?")
_BLANK_LINE = re.compile(rb"\r?\n")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_BARE_MESSAGE_ID = re.compile(r"[!-;=?A-~]{1,400}@[!-;=?A-~]{1,400}")
_MISSING_SEMICOLON = re.compile(r'("[^"]*")|(?<![;\s])\s+(?=[\w*-]{1,40}=)')
_WORD = r"=\?[^?\s]{1,40}\?[bBqQ]\?[ ->@-~]*\?="
_ENCODED_WORDS = re.compile(rf"{_WORD}(?:\s*{_WORD})*")


@dataclass(frozen=True)
class Headers:
    """Unfolded values by lower-case name."""

    fields: Mapping[str, list[bytes]]
    end: int  # where the body starts
    complete: bool  # false if there were more than the limits allow

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    def all(self, name: str) -> list[str]:
        return [to_text(value) for value in self.fields.get(name, [])]

    def get(self, name: str) -> str:
        """The first value, or nothing."""
        return to_text(self.fields[name][0][:_MAX_VALUE]) if name in self.fields else ""

    def keyword(self, name: str) -> str:
        """The value without its parameters or comments, in lower case."""
        return re.split(r"[;(\s]", self.get(name), maxsplit=1)[0].strip('"').lower()

    def parameter(self, name: str, wanted: str) -> str:
        """A parameter such as a charset, a boundary or a file name; or nothing."""
        written = self.get(name)
        return _parameter(name, written, wanted) if wanted in written.lower() else ""


@lru_cache(maxsize=64)  # it is asked for several times, and most mails have the same
def _parameter(name: str, written: str, wanted: str) -> str:
    message = Message()
    message[name] = _MISSING_SEMICOLON.sub(lambda found: found[1] or "; ", written)
    try:
        value = message.get_param(wanted, "", name)
    except (TypeError, ValueError):  # its sections (RFC 2231) are wrongly numbered
        return ""
    if isinstance(value, str):
        return value.removeprefix('"')  # a quote that was never closed
    charset, _language, text = value
    return decode_text(text.encode("latin-1", "replace"), charset)


def read_headers(data: bytes) -> Headers:
    """The headers that open a mail. They end at the first line that is not one.

    Stored digests depend on exactly what is found here, which the email package does not promise.
    """
    limit = min(len(data), MAX_HEADER_BYTES)
    preamble = _PREAMBLE.match(data, 0, limit)
    position = preamble.end() if preamble else 0
    fields: dict[str, list[bytes]] = {}
    for _ in range(MAX_HEADERS + 1):
        if not (field := _FIELD.match(data, position, limit)):
            break
        value = field[2].translate(None, b"\r\n\0").strip()
        fields.setdefault(field[1].decode().lower(), []).append(value)
        position = field.end()
    complete = field is None and (position < limit or limit == len(data))
    blank = _BLANK_LINE.match(data, position)
    return Headers(fields, blank.end() if blank else position, complete)


def message_id_in(text: str) -> str | None:
    """The first Message-ID in `text`, if it can be put in a header as it stands."""
    text = text[:_MAX_VALUE].strip()
    if found := _MESSAGE_ID.search(text):
        return found[0]
    return f"<{text}>" if _BARE_MESSAGE_ID.fullmatch(text) else None


def decode_words(value: str) -> str:
    """Undo RFC 2047. Words that cannot be decoded stay as they are written."""

    def decoded(words: re.Match[str]) -> str:
        with suppress(HeaderParseError):
            pieces = decode_header(words[0])
            return "".join(
                decode_text(data, (name or "").partition("*")[0]) for data, name in pieces
            )
        return words[0]

    return _ENCODED_WORDS.sub(decoded, value)
