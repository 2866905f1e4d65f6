"""Tells what the writer of a mail typed from what he quotes and what his program added."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from pbem.mail.limits import MAX_OWN_CHARACTERS, MAX_OWN_LINES
from pbem.mail.reading.openings import Opening, Style, is_marked, opening_at, quote_follows
from pbem.mail.reading.signatures import disclaimer_at, is_delimiter, is_sign_off

# The columns at which programs wrap.
_NARROWEST, _WIDEST = 70, 80
_MAX_SPILLED_LINES = 10


class LineKind(Enum):
    OWN = "own"
    QUOTED = "quoted"
    SIGNATURE = "signature"


@dataclass(frozen=True, slots=True)
class BodyLine:
    text: str
    kind: LineKind
    file: str = ""  # the name of the attachment that it is in


def sort_lines(
    lines: Sequence[str], *, wrapped: bool, forwarded: bool = False
) -> tuple[list[BodyLine], list[str]]:
    """The lines with their kinds, and apart from them a last quotation with no marks and no end.

    `wrapped` says that a program may have broken long lines.
    """
    done: list[BodyLine] = []
    unmarked = LineKind.OWN  # the kind of an ordinary line here
    index = own_lines = own_size = 0
    while index < len(lines):
        line = lines[index]
        length, kind = 1, unmarked
        # Past the limits the mail will be refused, so a closer look would be wasted.
        if not line.strip() or own_lines > MAX_OWN_LINES or own_size > MAX_OWN_CHARACTERS:
            pass
        elif is_marked(line):
            length += _spilled(lines, index) if wrapped else 0
            kind, unmarked = LineKind.QUOTED, LineKind.OWN
        elif opening := opening_at(lines, index):
            before, rest = line[: opening.column], line[opening.column :]
            if before.strip(" \t-"):
                done.append(
                    BodyLine(before, LineKind.SIGNATURE if is_sign_off(before) else unmarked)
                )
                line = rest
            if not _is_marked_below(opening, lines, index, forwarded):
                return done, [line, *lines[index + 1 :]]
            length, kind = opening.length, LineKind.QUOTED
        elif is_delimiter(line):
            kind = unmarked = LineKind.SIGNATURE
        elif added := is_sign_off(line) or disclaimer_at(lines, index):
            length, kind = added, LineKind.SIGNATURE
        done += [BodyLine(text, kind) for text in (line, *lines[index + 1 : index + length])]
        index += length
        if kind is not LineKind.QUOTED and line.strip():
            own_lines += 1
            own_size += len(line.rstrip())
    return done, []


def _is_marked_below(opening: Opening, lines: Sequence[str], index: int, forwarded: bool) -> bool:
    """Whether the quotation has ">" marks, so that unmarked lines further down are answers."""
    if opening.style is Style.VERBATIM or (forwarded and opening.style is Style.HEADERS):
        return False  # any ">" there belongs to the other mail
    return quote_follows(lines, index + opening.length)


def _spilled(lines: Sequence[str], index: int) -> int:
    """How many lines below a marked one are its end, which lost the mark in being wrapped again."""
    end = index + 1
    while (
        end < min(len(lines), index + _MAX_SPILLED_LINES)
        and lines[end].strip()
        and not is_marked(lines[end])
        and _runs_on(lines[end - 1].rstrip(), lines[end], within_quote=_resumes(lines, end))
    ):
        end += 1
    return end - index - 1


def _resumes(lines: Sequence[str], start: int) -> bool:
    """Whether the marks resume after full lines and one last one, with no blank line between."""
    for offset, line in enumerate(lines[start : start + _MAX_SPILLED_LINES]):
        if len(line) < _NARROWEST - 15:
            following = lines[start + offset + 1 : start + offset + 2]
            return is_marked(line) or (bool(line.strip()) and any(map(is_marked, following)))
        if is_marked(line):
            return True
    return False


def _runs_on(above: str, line: str, *, within_quote: bool) -> bool:
    first_word = line.split(maxsplit=1)[0]
    if len(above) > _WIDEST or len(above) + 1 + len(first_word) < _NARROWEST:
        return False  # the word would have fitted, or nothing was wrapped
    if above.endswith((".", "!", "?", ":", ")", '"', "--", "==")):
        return False
    ends_open = above.endswith((",", ";", "-", "–", "->")) or len(above.split()[-1]) == 1
    starts_open = first_word in ("-", "–", "->") or (first_word.islower() and line.endswith("."))
    return within_quote or ends_open or starts_open
