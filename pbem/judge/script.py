"""Cuts a mail into what it says: codes, press, and lines that are commands or orders.

Press comes out first, so that nothing in a letter is obeyed.
"""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pbem.judge import codes
from pbem.mail.incoming import Line, LineKind
from pbem.mail.reference import mask_references


@dataclass(frozen=True)
class CodeLine:
    offered: tuple[str, ...]  # whatever in it has the shape of a code


@dataclass(frozen=True)
class Text:
    line: str
    wrapped: bool = False  # it only ends the sentence above, whatever it looks like


@dataclass(frozen=True)
class Press:
    heading: str  # the line that opened it; empty in a reply to a letter
    to: str | None  # the recipients as written; None for public press, or in a reply
    text: str
    closed: bool
    trimmed: bool  # quoted lines were left out


@dataclass(frozen=True)
class StrayEnd:
    """An ENDPRESS that closes nothing: what stands above it may have been a letter."""


Item: TypeAlias = CodeLine | Text | Press | StrayEnd

_OPENER = re.compile(
    r"(?:(?P<all>broadcast)|(?:postal +)?press(?: +to +(?P<to>[^:]{1,120}))?)"
    r" *(?::(?P<rest>.*)|[.,]?)",
    re.I,
)
_CLOSER = re.compile(r"(?:^\W{0,3}(?i:end ?(?:press|broadcast))|(?i:\bendpress)|END PRESS)\W{0,3}$")
_ORDERS = re.compile(r"orders *(?::.*|\.)?", re.I)
_WRAP_WIDTH = 60


def cut(
    lines: Sequence[Line],
    *,
    is_reply: bool,
    answers_letter: bool,
    is_command: Callable[[str], bool],
) -> list[Item]:
    return list(_Cutter(lines, is_reply, is_command).items(answers_letter))


class _Cutter:
    def __init__(
        self, lines: Sequence[Line], is_reply: bool, is_command: Callable[[str], bool]
    ) -> None:
        self.lines = lines
        self.texts = [line.text.strip() for line in lines]
        self.is_reply = is_reply
        self.is_command = is_command
        self.code_lines = {
            at: CodeLine(tuple(codes.codes_in(text)))
            for at, text in enumerate(self.texts)
            if lines[at].kind is not LineKind.QUOTED and codes.offers_code(text)
        }
        self.several_codes = len({line.offered for line in self.code_lines.values()}) > 1
        self.closers = {
            at
            for at, text in enumerate(self.texts)
            if lines[at].kind is not LineKind.QUOTED and _CLOSER.search(text)
        }

    def items(self, answers_letter: bool) -> Iterator[Item]:
        at = 0
        if answers_letter:
            at = yield from self._press("", None, "", 0, self._ends_reply)
        while at < len(self.lines):
            text = self.texts[at]
            at += 1
            if at - 1 in self.code_lines:
                yield self.code_lines[at - 1]
                text = codes.beside_code(text)
            if self.lines[at - 1].kind is not LineKind.OWN:
                continue
            if opener := self._opener(at - 1, text):
                at = yield from self._press(text, *opener, at, self._ends_letter)
            elif at - 1 in self.closers:
                yield StrayEnd()
            else:
                yield Text(text, self._is_wrapped(at - 1))

    def _opener(self, at: int, text: str) -> tuple[str | None, str] | None:
        """The recipients and any first words, if this line opens press."""
        if self._is_wrapped(at):
            return None
        if match := _OPENER.fullmatch(text):
            return "all" if match["all"] else match["to"], (match["rest"] or "").strip()
        # A heading gone wrong must still keep its letter from being read as orders.
        if re.match(r"PRESS\b|(?i:press (?:for )?\w+:?$)", text):
            return text[len("press") :].strip(" :"), ""
        return None

    def _is_wrapped(self, at: int) -> bool:
        above = self.texts[at - 1] if at and self.lines[at - 1].kind is LineKind.OWN else ""
        runs_on = len(above) >= _WRAP_WIDTH and re.search(r"\b[a-z]+,?$", above)
        return bool(runs_on and self.texts[at].split(" ")[0].islower())

    def _ends_letter(self, at: int) -> bool:
        """Whether another letter starts here, as opposed to prose like "Press on to Paris"."""
        text = self.texts[at]
        is_heading = text.startswith("PRESS") or len(text.partition(":")[0].split()) <= 8
        return is_heading and self._opener(at, text) is not None

    def _ends_reply(self, at: int) -> bool:
        text = self.texts[at]
        typed_as_command = self.code_lines and text[:4].isupper() and self.is_command(text)
        return bool(self._ends_letter(at) or _ORDERS.fullmatch(text) or typed_as_command)

    def _press(
        self, heading: str, to: str | None, first: str, start: int, ends: Callable[[int], bool]
    ) -> Generator[Item, None, int]:
        """Yield the letter that starts here, and return the line after it."""
        if _CLOSER.search(first):
            yield Press(heading, to, _clean([_CLOSER.sub("", first)]), closed=True, trimmed=False)
            return start
        end, closed = self._extent(start, ends)
        body, trimmed = [first], False
        for at in range(start, end):
            kind = self.lines[at].kind
            text = (
                _CLOSER.sub("", self.lines[at].text) if at in self.closers else self.lines[at].text
            )
            if at in self.code_lines and not self.several_codes:
                yield self.code_lines[at]
                if not codes.beside_code(text):
                    continue
            # Players pass on each other's letters, but a reply's quotation may hold their orders.
            if kind is LineKind.OWN or (
                closed and (kind is LineKind.SIGNATURE or not self.is_reply)
            ):
                body.append(text)
            elif kind is LineKind.QUOTED:
                trimmed = closed or not self.is_reply
        if (text := _clean(body)) or heading:
            yield Press(heading, to, text, closed, trimmed and bool(heading))
        return end

    def _extent(self, start: int, ends: Callable[[int], bool]) -> tuple[int, bool]:
        end = len(self.lines)
        for at in range(start, end):
            if self.lines[at].kind is LineKind.OWN and ends(at):
                end = at
                break
            if at in self.closers:
                return at + 1, True
        if self.several_codes:  # unless it is closed, a letter gives way to another code
            end = next((at for at in range(start, end) if at in self.code_lines), end)
        return end, False


def _clean(lines: Sequence[str]) -> str:
    return mask_references(codes.mask("\n".join(line.rstrip() for line in lines))).strip("\n")
