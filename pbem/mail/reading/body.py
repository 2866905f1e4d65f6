"""Chooses which parts of a mail to read, and makes one run of lines of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from pbem.errors import Mistake
from pbem.mail import limits
from pbem.mail.headers import decode_words
from pbem.mail.limits import TooMuch
from pbem.mail.reading import html
from pbem.mail.reading.parts import MimePart, Splitter
from pbem.mail.reading.quoting import BodyLine, LineKind, sort_lines
from pbem.mail.text import clean, one_line, plain_lines, unflowed
from pbem.text import textfile

_MAX_LOGO_BYTES = 40_000  # as encoded; a larger picture may be a photograph of orders
_MAX_PLACEHOLDER = 400
_SHORT_LINE = 50  # ended by its writer, not by wrapping
_TEXT_FILES = (".txt", ".text", ".csv", ".tsv", ".md")
_TEXT_TYPES = ("text/plain", "text/csv", "text/tab-separated-values", "text/markdown")
_NO_CONTENT = re.compile(r".*(?:-signature|pgp-keys|pgp-encrypted|vcard|applefile)$")
_NO_CONTENT_FILES = (".p7s", "signature.asc", ".vcf")
# Exchange turns the text after an inline picture into such a file.
_CONTINUATION = re.compile(r"ATT\d{5}\.(?:txt|html?)")
_PLACEHOLDER = re.compile(
    r"html|\bmime\b|browser|plain.text|text (?:version|part|body)|mail (?:client|reader|program)"
    r"|(?:view|display|read)\w* th(?:is|e) (?:e-?mail|message)|be displayed|no text|\bempty\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Body:
    lines: tuple[BodyLine, ...]
    unread: tuple[str, ...]
    files: tuple[MimePart, ...]  # those of them that are not text


@dataclass(frozen=True)
class _Content:
    """What a part holds: the text that a reader sees in place, and the files beside it."""

    lines: tuple[str, ...] = ()
    files: tuple[MimePart, ...] = ()
    is_html: bool = False
    struck: bool = False
    cut: bool = False


def read_body(mail: MimePart, *, forwarded: bool) -> Body:
    """All the text of a mail, attached text last. Raises TooMuch."""
    reader = _Reader()
    content = reader.content(mail)
    lines = _trimmed(_sorted(content, forwarded=forwarded))
    # The files of a forwarded mail travel with it, and are as old as it is.
    carried = forwarded and any(line.kind is LineKind.QUOTED for line in lines)
    unread, files = [], []
    for file in content.files:
        name = file.label
        if _is_mail(file):
            attached = _quoted(reader.attached_mail(file))
        elif (text := reader.attached_text(file)) is not None:
            attached = _quoted(text.lines) if carried else _sorted(text, forwarded=False)
        else:
            attached = []
            files.append(file)
        attached = _trimmed(attached)
        if all(line.kind is LineKind.QUOTED for line in attached):
            unread.append(name)
        if attached:
            attached = [BodyLine("", attached[0].kind), *attached] if lines else attached
            lines += [replace(line, file=name) for line in attached]
    return Body(tuple(_within_limits(lines)), tuple(unread), tuple(files))


class _Reader:
    """Reads parts, counting their lines against one allowance."""

    def __init__(self) -> None:
        self._lines_left = limits.MAX_LINES_PER_MAIL
        self._splitter = Splitter()
        self._tags_left = limits.MAX_HTML_TAGS

    def content(self, part: MimePart) -> _Content:
        if part.type == "multipart/alternative":
            return _best([self.content(child) for child in part.children])
        if part.children:
            return _joined([self.content(child) for child in part.children])
        if not _is_shown_in_place(part):
            return _Content(files=() if _is_decoration(part) else (part,))
        if part.type == "text/html":
            return self._html(part.text())
        lines = plain_lines(part.text())
        if part.option("format") == "flowed":
            lines = unflowed(lines, delete_space=part.option("delsp") == "yes")
        return self._take(lines)

    def attached_text(self, file: MimePart) -> _Content | None:
        name = file.name.lower()
        if file.type not in _TEXT_TYPES and not name.endswith(_TEXT_FILES):
            return None
        try:
            text = textfile.decode(file.data())
        except Mistake:
            return None
        return self._take(plain_lines(file.text() if file.option("charset") else text))

    def attached_mail(self, file: MimePart) -> list[str]:
        """Its main headers and its text, as far as the limits allow."""
        try:
            mail = self._splitter.split(file.data())
            text = self.content(mail).lines
        except TooMuch:
            return []
        values = ((name, mail.headers.get(name.lower())) for name in ("From", "Date", "Subject"))
        head = [f"{name}: {one_line(decode_words(value), 300)}" for name, value in values if value]
        return [*head, "", *text]

    def _html(self, source: str) -> _Content:
        if self._tags_left <= 0:
            raise TooMuch.over(limits.MAX_HTML_TAGS, "HTML tags")
        self._tags_left -= source.count("<")
        page = html.render(source)
        return replace(self._take(page.lines), is_html=True, struck=page.struck, cut=page.cut)

    def _take(self, lines: Iterable[str]) -> _Content:
        taken = tuple(map(clean, islice(lines, limits.MAX_LINES_PER_TEXT + 1)))
        self._lines_left -= len(taken)
        if self._lines_left < 0:
            raise TooMuch.over(limits.MAX_LINES_PER_MAIL, "lines in all its parts")
        return _Content(taken, cut=len(taken) > limits.MAX_LINES_PER_TEXT)


def _is_shown_in_place(part: MimePart) -> bool:
    if part.type not in ("text/plain", "text/html"):
        return False
    return bool(_CONTINUATION.fullmatch(part.name)) or not (part.name or part.is_attachment)


def _is_decoration(part: MimePart) -> bool:
    if _NO_CONTENT.match(part.type) or part.name.lower().endswith(_NO_CONTENT_FILES):
        return True
    embedded = "content-id" in part.headers and not part.is_attachment
    return part.type.startswith("image/") and embedded and len(part.encoded) <= _MAX_LOGO_BYTES


def _is_mail(file: MimePart) -> bool:
    return file.type.startswith("message/") or file.name.lower().endswith(".eml")


def _joined(contents: list[_Content]) -> _Content:
    return _Content(
        lines=tuple(line for each in contents for line in each.lines),
        files=tuple(file for each in contents for file in each.files),
        is_html=any(each.is_html for each in contents),
        struck=any(each.struck for each in contents),
        cut=any(each.cut for each in contents),
    )


def _best(versions: list[_Content]) -> _Content:
    """The HTML, unless it is plainly the poorer.

    It is what the writer saw: its plain twin has long lines broken, a table taken apart, and
    struck-out orders standing as if they were meant.
    """
    written = [each for each in versions if each.struck or any(map(str.strip, each.lines))]
    plain = next((each for each in written if not each.is_html), None)
    rich = next((each for each in reversed(written) if each.is_html), None)
    best = plain if plain and (not rich or _is_poorer(rich, plain)) else rich or _Content()
    return replace(best, files=tuple(file for each in versions for file in each.files))


def _is_poorer(rich: _Content, plain: _Content) -> bool:
    plain_own = _own(plain)
    text = " ".join(plain_own)
    words = _words(text)
    if rich.struck or not words or (len(text) < _MAX_PLACEHOLDER and _PLACEHOLDER.search(text)):
        return False
    lacks_words = 2 * len(words & _words(" ".join(rich.lines))) < len(words)
    lacks_breaks = any(len(line) < _SHORT_LINE for line in plain_own[:-1]) and len(_own(rich)) == 1
    return rich.cut or lacks_words or lacks_breaks


def _own(content: _Content) -> list[str]:
    lines, _ = sort_lines(content.lines, wrapped=not content.is_html)
    return [line.text for line in lines if line.kind is LineKind.OWN and line.text.strip()]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text[: limits.MAX_OWN_CHARACTERS].lower()))


def _sorted(content: _Content, *, forwarded: bool) -> list[BodyLine]:
    lines, tail = sort_lines(content.lines, wrapped=not content.is_html, forwarded=forwarded)
    if content.cut and not tail:  # what was cut may be the writer's own
        if content.is_html and len(content.lines) <= limits.MAX_LINES_PER_TEXT:
            raise TooMuch.over(
                limits.MAX_HTML_TAGS, f"HTML tags or {limits.MAX_HTML_NESTING} levels of them"
            )
        raise TooMuch.over(limits.MAX_OWN_LINES, "lines of its own text")
    return lines + _quoted(tail)


def _quoted(lines: Iterable[str]) -> list[BodyLine]:
    return [BodyLine(text, LineKind.QUOTED) for text in lines]


def _trimmed(lines: list[BodyLine]) -> list[BodyLine]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _within_limits(lines: list[BodyLine]) -> Iterator[BodyLine]:
    own_lines = own_size = quoted_lines = quoted_size = 0
    for line in lines:
        text = line.text.rstrip()
        if line.kind is LineKind.QUOTED:
            room = limits.MAX_QUOTED_CHARACTERS - quoted_size
            quoted_lines += 1
            quoted_size += len(text)
            if room > 0 and quoted_lines <= limits.MAX_QUOTED_LINES:
                yield BodyLine(text[:room], line.kind, line.file)
            continue
        own_lines += bool(text)
        own_size += len(text)
        if own_lines > limits.MAX_OWN_LINES:
            raise TooMuch.over(limits.MAX_OWN_LINES, "lines of its own text")
        if own_size > limits.MAX_OWN_CHARACTERS:
            raise TooMuch.over(limits.MAX_OWN_CHARACTERS, "characters of its own text")
        yield BodyLine(text, line.kind, line.file)
