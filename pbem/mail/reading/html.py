"""HTML mail as the lines that its writer saw, with "> " before those that he quoted.

It works on the parser's events and builds no tree, so that it can stop at a limit.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, cast

from lxml import etree

from pbem.mail import limits
from pbem.mail.reading.openings import is_marked
from pbem.mail.reading.quoting import sort_lines
from pbem.mail.text import clean, with_plain_line_ends

_CHUNK = 16_384
_MAX_STYLE = 2000
_MAX_MARKS = 10
_MAX_STRIKE_TAGS = 50_000
_MAX_CELL_LINES = 4
_PARAGRAPHS = frozenset({"p", "h1", "h2", "h3", "h4", "h5", "h6"})
_CELLS = frozenset({"td", "th"})
_BLOCKS = {
    *_PARAGRAPHS,
    *_CELLS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "div", "dl"),
    *("dt", "fieldset", "figure", "footer", "form", "header", "hr", "li", "main", "ol", "pre"),
    *("section", "table", "tr", "ul"),
}
_UNSEEN = frozenset({"script", "style", "title", "template", "xml"})
_STRIKE_TAG = re.compile(r"<(/?)s(?:trike)?(?=[\s>])", re.IGNORECASE)
_BLOCKQUOTE_TAG = re.compile(r"<(/?)blockquote\b", re.IGNORECASE)
_TEXT = re.compile(r">\s*+[^<]")
_HIDING_STYLE = re.compile(
    r"(?:^|;)(?:display:none|visibility:hidden|mso-hide:all|opacity:0(?![.\d]))"
)
_FONT_SIZE = re.compile(r"(?:^|;)font-size:([\d.]*)")
_KEEPS_LINES = re.compile(r"white-space:(?:pre|break-spaces)")
_SPACES = re.compile(r"[ \t\r\n\f]+")
# Programs put prefixes before these when they quote each other.
_WHOLLY_QUOTED = re.compile(r"yahoo_quoted|olk_src_body_section|reference-message-container")
_HOLDS_QUOTE = re.compile(r"gmail_quote|moz-forward-container|protonmail_quote|zmail_extra")
_OUTLOOK_HEADERS = "divrplyfwdmsg"


@dataclass(frozen=True)
class Rendering:
    lines: tuple[str, ...]
    struck: bool  # some text was struck through, and is left out
    cut: bool  # the rest is past the limits, and may hold more than a quotation


class _Role(Enum):
    PLAIN = auto()
    QUOTE = auto()
    HOLDER = auto()  # holds a quotation, but answers may be typed inside it


@dataclass(slots=True)
class _Element:
    """An open element, with what it inherits."""

    role: _Role = _Role.PLAIN
    depth: int = 0  # of quotation
    hidden: bool = False
    struck: bool = False
    tiny: bool = False
    preformatted: bool = False
    spaced: bool = False
    in_table: bool = False
    first_line: int = 0
    has_long_cell: bool = False


def render(source: str) -> Rendering:
    """Read as far as the limits allow."""
    page = _Page()
    parser = etree.HTMLParser(target=cast(Any, page), encoding="utf-8", huge_tree=True)
    parser.feed(b"<html><body>")
    # The parser would end <s> and <strike> at the next paragraph, where a browser goes on.
    source = _STRIKE_TAG.sub(r"<\1del", source, count=_MAX_STRIKE_TAGS)
    tags = 0
    for start in range(0, len(source), _CHUNK):
        chunk = source[start : start + _CHUNK]
        parser.feed(chunk.replace("\0", "").encode("utf-8", "replace"))
        tags += chunk.count("<")
        if tags > limits.MAX_HTML_TAGS or page.is_full:
            break
    else:
        parser.close()
    return page.rendering(source, stopped=tags > limits.MAX_HTML_TAGS or page.is_full)


def _ends_with_quote(source: str, begun: int) -> bool:
    """Whether all further text lies within one of the first `begun` blockquotes."""
    depth = 0
    for tag in _BLOCKQUOTE_TAG.finditer(source):
        begun -= not tag[1]
        depth = max(0, depth - 1) if tag[1] else depth + 1
        if depth == 0 and begun <= 0:
            return not _TEXT.search(source, tag.end())
    return True


class _Page:
    """The parser's target."""

    def __init__(self) -> None:
        self._open = [_Element()]
        self._lines: list[str] = []
        self._pieces: list[str] = []
        self._struck = False
        self._all_quoted = False
        self._too_deep = False
        self._holders = 0
        self._blockquotes = 0

    @property
    def is_full(self) -> bool:
        return self._too_deep or len(self._lines) > limits.MAX_LINES_PER_TEXT

    def rendering(self, source: str, *, stopped: bool) -> Rendering:
        self._end_line()
        cut = stopped and not self._all_quoted
        if cut and self._open[-1].depth and self._blockquotes:
            cut = not _ends_with_quote(source, self._blockquotes)
        return Rendering(tuple(self._lines), self._struck, cut)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._too_deep |= len(self._open) > limits.MAX_HTML_NESTING
        if self._too_deep:
            return
        self._blockquotes += tag == "blockquote"
        outer = self._open[-1]
        element = _Element(
            depth=outer.depth,
            hidden=outer.hidden or tag in _UNSEEN,
            struck=outer.struck or tag == "del",
            tiny=outer.tiny,
            preformatted=outer.preformatted or tag == "pre",
            spaced=tag in _PARAGRAPHS,
            in_table=outer.in_table or tag == "tr",
        )
        if attributes or tag == "blockquote":
            self._style(element, tag, attributes)
        if not element.hidden:
            self._lay_out(element, tag)
        element.first_line = len(self._lines)
        self._open.append(element)

    def _style(self, element: _Element, tag: str, attributes: Mapping[str, str]) -> None:
        style = "".join(attributes.get("style", "")[:_MAX_STYLE].lower().split())
        names = f"{attributes.get('class', '')} {attributes.get('id', '')}"[:_MAX_STYLE].lower()
        element.hidden |= "hidden" in attributes or bool(_HIDING_STYLE.search(style))
        element.struck |= "line-through" in style
        element.preformatted |= bool(_KEEPS_LINES.search(style))
        # Outlook makes each line a paragraph, with no space around it.
        element.spaced &= "mso" not in names and "margin:0" not in style
        if size := _FONT_SIZE.search(style):
            element.tiny = bool(size[1]) and not size[1].strip("0.")

        if _OUTLOOK_HEADERS in names and not element.depth:
            self._end_line()
            self._all_quoted = True
        elif _WHOLLY_QUOTED.search(names) or (
            tag == "blockquote" and not _indents(style, attributes)
        ):
            element.role = _Role.QUOTE
        elif _HOLDS_QUOTE.search(names) and not element.depth and not self._holders:
            element.role = _Role.HOLDER
            self._holders += 1
        if element.role is not _Role.PLAIN:
            self._end_line()
            element.depth += element.role is _Role.QUOTE

    def _lay_out(self, element: _Element, tag: str) -> None:
        if tag == "br":
            self._end_line(even_if_empty=True)
        elif tag in _BLOCKS:
            self._set_apart(element)

    def end(self, tag: str) -> None:
        if self._too_deep or len(self._open) == 1:
            return
        element = self._open[-1]
        is_block = tag in _BLOCKS or element.role is not _Role.PLAIN
        if is_block and not element.hidden:
            self._set_apart(element)
        self._open.pop()
        if tag in _CELLS:
            self._open[-1].has_long_cell |= self._is_long(element)
        elif tag == "tr" and not element.has_long_cell:
            self._join_row(element)
        if element.role is _Role.HOLDER:
            self._holders -= 1
            self._settle(element.first_line)

    def data(self, text: str) -> None:
        element = self._open[-1]
        if self._too_deep or element.hidden or element.tiny or self._skips_quote():
            return
        if element.struck:
            self._struck = True
        elif element.preformatted:
            first, *others = with_plain_line_ends(text).split("\n", limits.MAX_LINES_PER_TEXT + 1)
            self._add(first)
            for line in others:
                self._end_line(even_if_empty=True)
                self._add(line)
        else:
            text = _SPACES.sub(" ", text)
            after_space = not self._pieces or self._pieces[-1].endswith(" ")
            self._add(text.lstrip(" ") if after_space else text)

    def close(self) -> None:
        """The parser requires it."""

    def _add(self, text: str) -> None:
        if text:
            self._pieces.append(text)

    def _end_line(self, *, even_if_empty: bool = False) -> None:
        if not (self._pieces or even_if_empty) or self._skips_quote():
            self._pieces.clear()
            return
        depth = self._open[-1].depth or self._all_quoted
        line = "> " * min(depth, _MAX_MARKS) + clean("".join(self._pieces))
        self._pieces.clear()
        is_surplus = depth and len(self._lines) >= limits.MAX_QUOTED_LINES
        self._lines.append(">" if is_surplus else line.rstrip())

    def _skips_quote(self) -> bool:
        """Far down, a whole quotation shrinks to one mark."""
        is_quoted = bool(self._open[-1].depth or self._all_quoted)
        return is_quoted and len(self._lines) > limits.MAX_QUOTED_LINES and self._lines[-1] == ">"

    def _set_apart(self, block: _Element) -> None:
        self._end_line()
        wants_space = block.spaced and not self._open[-1].in_table
        if wants_space and self._lines and self._lines[-1].strip("> "):
            self._end_line(even_if_empty=True)

    def _is_long(self, cell: _Element) -> bool:
        """Whether it has several lines, as in a table that only lays out the page."""
        lines = self._lines[cell.first_line : cell.first_line + _MAX_CELL_LINES + 1]
        quotes = not cell.depth and not self._all_quoted and any(map(is_marked, lines))
        filled = sum(1 for line in lines if line.strip("> "))
        return filled > 1 or len(lines) > _MAX_CELL_LINES or (quotes and lines != [">"])

    def _join_row(self, row: _Element) -> None:
        lines = self._lines[row.first_line :]
        if len(lines) > 1:
            is_quoted = bool(row.depth or self._all_quoted)
            cells = (line.lstrip("> " if is_quoted else " ") for line in lines)
            self._lines[row.first_line :] = ["> " * is_quoted + "  ".join(filter(None, cells))]

    def _settle(self, start: int) -> None:
        """Mark what is quoted in a holder, whose end also ends a quotation that has no marks."""
        inside = self._lines[start:]
        _, tail = sort_lines(inside, wrapped=False)
        if not tail and not any(line.startswith(">") for line in inside):
            tail = inside
        if count := len(tail):
            self._lines[-count:] = [f"> {line}".rstrip() for line in self._lines[-count:]]


def _indents(style: str, attributes: Mapping[str, str]) -> bool:
    """Gmail's and Apple's indent buttons make a blockquote with no bar beside it."""
    is_cited = attributes.get("type") == "cite" or "gmail_quote" in attributes.get("class", "")
    return (
        "border:none" in style and "40px" in style and "border-left" not in style and not is_cited
    )
