"""Splits a mail into its MIME parts, with the email package.

Left alone, the package recurses without limit and keeps every line as an object. So it is given
one multipart at a time, within the limits, and a mail of a single part never reaches it.
"""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from email.parser import BytesParser
from typing import cast

from pbem.mail import limits
from pbem.mail.headers import Headers, decode_words, read_headers
from pbem.mail.limits import TooMuch
from pbem.mail.text import decode_text, one_line

_MAX_NAME = 80
_MAX_PADDED_LINES = 200_000
_BASE64_LINES = re.compile(rb"\s*+[A-Za-z0-9+/=\r\n]*+(?:[ \t]++(?![^\r\n])[A-Za-z0-9+/=\r\n]*+)*+")
_FIRST_BOUNDARY = re.compile(rb"^--(\S{1,200})[ \t\r]*\n(?i:content-)", re.MULTILINE)


@dataclass(frozen=True)
class MimePart:
    """A mail, or one of its MIME parts. It is decoded only if it is read."""

    headers: Headers
    type: str
    encoded: bytes
    children: tuple["MimePart", ...] = ()

    @property
    def name(self) -> str:
        """The file name, cleaned and without any folder; or nothing."""
        written = self.headers.parameter("content-disposition", "filename")
        name = decode_words(written or self.headers.parameter("content-type", "name"))
        name = one_line(re.split(r"[/\\]", name)[-1], 1000)
        return name if len(name) <= _MAX_NAME else f"{name[: _MAX_NAME - 13]}...{name[-10:]}"

    @property
    def label(self) -> str:
        return self.name or f"an unnamed attachment ({one_line(self.type, 60)})"

    @property
    def is_attachment(self) -> bool:
        return self.headers.keyword("content-disposition") == "attachment"

    def option(self, name: str) -> str:
        """A one-word parameter of the type, in lower case and without what may trail it."""
        return (
            re.split(r"[\s(]", self.headers.parameter("content-type", name))[0].strip('"').lower()
        )

    def data(self) -> bytes:
        match self.headers.keyword("content-transfer-encoding"):
            case "quoted-printable":
                return binascii.a2b_qp(_without_padding(self.encoded))
            case "base64":
                return _from_base64_body(self.encoded)
        return self.encoded

    def text(self) -> str:
        return decode_text(self.data(), self.option("charset"))

    def walk(self) -> Iterator["MimePart"]:
        yield self
        for child in self.children:
            yield from child.walk()


def _without_padding(data: bytes) -> bytes:
    """Relays may pad lines with spaces, which would hide a soft break."""
    return re.sub(rb"=[ \t]{1,80}(?=\r?\n)", b"=", data, count=_MAX_PADDED_LINES)


def _from_base64_body(data: bytes) -> bytes:
    """Gateways append plain footers to base64, and a few programs mislabel plain text."""
    found = _BASE64_LINES.match(data)
    end = found.end() if found else 0
    if end < len(data):
        end = data.rfind(b"\n", 0, end) + 1
    rest = data[end:]
    runs = re.findall(
        rb"[^=]{2,}", data[:end].translate(None, b" \t\r\n")
    )  # padding may be anywhere
    decoded = (binascii.a2b_base64(run[: len(run) - (len(run) % 4 == 1)] + b"==") for run in runs)
    return b"".join(decoded) + (b"\n" if end and rest else b"") + rest


class Splitter:
    """Splits mails, counting the lines of all of them against one limit."""

    def __init__(self) -> None:
        self._lines_left = limits.MAX_MULTIPART_LINES
        self._parts = 0

    def split(self, raw: bytes) -> MimePart:
        """The tree of parts. An attached mail stays one part. Raises TooMuch."""
        self._parts = 0
        headers = read_headers(raw)
        return self._part(headers, raw[headers.end :], "text/plain", 0)

    def _part(self, headers: Headers, body: bytes, default: str, depth: int) -> MimePart:
        if depth > limits.MAX_NESTING:
            raise TooMuch.over(limits.MAX_NESTING, "levels of parts within parts")
        if not headers.complete:
            raise TooMuch.over(
                limits.MAX_HEADERS, f"headers or {limits.MAX_HEADER_BYTES:,} bytes of them"
            )
        kind = headers.keyword("content-type")
        if not kind.startswith("multipart/"):
            return MimePart(headers, kind if "/" in kind else default, body)

        default = "message/rfc822" if kind == "multipart/digest" else "text/plain"
        inner = self._inner(body, _boundary(headers, body))
        children = tuple(self._part(*each, default, depth + 1) for each in inner)
        return (
            MimePart(headers, kind, b"", children)
            if children
            else MimePart(headers, "text/plain", body)
        )

    def _inner(self, body: bytes, boundary: bytes) -> list[tuple[Headers, bytes]]:
        """The headers and the body of each part, one level down."""
        if not boundary:
            return []
        self._lines_left -= max(body.count(b"\n"), body.count(b"\r"))
        if self._lines_left < 0:
            raise TooMuch.over(limits.MAX_MULTIPART_LINES, "lines in all its parts")
        head = b'Content-Type: multipart/mixed; boundary="%b"\n\n' % boundary
        outer = BytesParser(_OneLevel).parsebytes(head + body)
        inner = [each for each in outer.walk() if isinstance(each, _OneLevel) and each.is_inner]
        self._parts += len(inner)
        _check_parts(self._parts)
        return [(each.headers(), each.body()) for each in inner]


class _OneLevel(Message):
    """Has the parser leave whole whatever lies within a part."""

    is_inner = False
    _attached = 0

    def attach(self, payload: "_OneLevel") -> None:  # type: ignore[override]
        payload.is_inner = True
        self._attached += 1
        _check_parts(self._attached)
        super().attach(payload)

    def get_content_type(self) -> str:
        return "application/octet-stream" if self.is_inner else "multipart/mixed"

    def headers(self) -> Headers:
        written = "".join(f"{name}: {value}\n" for name, value in self.raw_items())
        return read_headers(written.encode("ascii", "surrogateescape"))

    def body(self) -> bytes:
        del self["content-transfer-encoding"]  # `MimePart.data` undoes it, and forgives more
        return cast(bytes, self.get_payload(decode=True))


def _check_parts(count: int) -> None:
    if count > limits.MAX_PARTS:
        raise TooMuch.over(limits.MAX_PARTS, "parts and attachments")


def _boundary(headers: Headers, body: bytes) -> bytes:
    """The boundary as declared or, if that is not in the body, the one that is."""
    declared = headers.parameter("content-type", "boundary").rstrip().encode()
    if declared and b"\n--" + declared in b"\n" + body:
        return declared
    found = _FIRST_BOUNDARY.search(body, 0, 2000)
    return found[1] if found else b""
