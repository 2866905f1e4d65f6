"""Cuts a mail into what it says: codes, free text such as press, and single lines.

Free text comes out first, so that nothing in a letter is obeyed.
"""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from pbem.judge import codes
from pbem.mail.incoming import Line, LineKind
from pbem.mail.reference import mask_references


@dataclass(frozen=True)
class CodeLine:
    offered: tuple[str, ...]  # whatever in it has the shape of a code


@dataclass(frozen=True)
class Text:
    """A line that may be a command or orders."""

    line: str
    wrapped: bool = False  # it only ends the sentence above, whatever it looks like
    indent: str = ""  # which shows how far a condition reaches
    below: str = ""  # the free text of a command that takes one
    closed: bool = False  # by an END


@dataclass(frozen=True)
class Press:
    heading: str  # the line that opened it; empty in a reply to a letter
    text: str
    closed: bool
    trimmed: bool  # quoted lines were left out
    commands: bool = False  # some line of it would be a command outside it


@dataclass(frozen=True)
class StrayEnd:
    """An ENDPRESS that closes nothing: what stands above it may have been a letter."""


@dataclass(frozen=True)
class SignedOff:
    text: str  # all that stood below a SIGNOFF


Item: TypeAlias = CodeLine | Text | Press | StrayEnd | SignedOff


class Vocabulary(Protocol):
    def is_command(self, line: str) -> bool: ...
    def takes_text(self, line: str) -> bool: ...


_COLOUR = r"(?:white|gr[ae]y|black|postal)"
# Anything that starts like this is cut out, even if the rest of its heading makes no sense.
_HEADING = re.compile(
    rf"(?i:(?:{_COLOUR} +)?(?:press|broadcast)"
    rf"(?: *(?::.*|[.,]?)| +(?:to|from|{_COLOUR}|anonymous\w*|fake)\b.*| +[+-].*| (?:for )?\w+:?))"
    r"|(?:PRESS|BROADCAST)\b.*|(?i:p[res]{2,5} to \w+(?:,? \w+){0,3}:?)"
)
_END_PRESS = re.compile(
    r"(?:^\W{0,3}(?i:end ?(?:press|broadcast))|(?i:\bendpress)|END PRESS)\W{0,3}$"
)
_END = re.compile(r"(?i:end)(?: ?[A-Z]+)?[.!]?")
_SIGNOFF = re.compile(r"sign ?off[.!]?", re.I)
_ORDERS = re.compile(r"orders *(?::.*|\.)?", re.I)
_WRAP_WIDTH = 60


def cut(
    lines: Sequence[Line], vocabulary: Vocabulary, *, is_reply: bool, answers_letter: bool
) -> list[Item]:
    signoffs = (at for at, line in enumerate(lines) if _is_signoff(line))
    end = next(signoffs, len(lines))
    items = list(_Cutter(lines[:end], vocabulary, is_reply).items(answers_letter))
    below = "\n".join(line.text for line in lines[end + 1 :] if line.kind is LineKind.OWN)
    return [*items, SignedOff(codes.mask(below))] if below.strip() else items


def _is_signoff(line: Line) -> bool:
    return line.kind is LineKind.OWN and _SIGNOFF.fullmatch(line.text.strip()) is not None


def _unsigned(lines: Sequence[Line]) -> list[Line]:
    """A signature inside a letter ends with the letter, and what follows is the writer's again."""
    done, after_letter = [], False
    for line in lines:
        if line.kind is not LineKind.SIGNATURE or line.text.strip() == "--":
            after_letter = False
        done.append(Line(line.text, LineKind.OWN) if after_letter else line)
        after_letter |= line.kind is LineKind.SIGNATURE and bool(_END_PRESS.search(line.text))
    return done


class _Cutter:
    def __init__(self, lines: Sequence[Line], vocabulary: Vocabulary, is_reply: bool) -> None:
        self.lines = lines = _unsigned(lines)
        self.texts = [line.text.strip() for line in lines]
        self.vocabulary = vocabulary
        self.is_reply = is_reply
        typed = [at for at, line in enumerate(lines) if line.kind is not LineKind.QUOTED]
        self.code_lines = {
            at: CodeLine(tuple(codes.codes_in(self.texts[at])))
            for at in typed
            if codes.offers_code(self.texts[at])
        }
        self.several_codes = len({line.offered for line in self.code_lines.values()}) > 1
        self.closers = {at for at in typed if _END_PRESS.search(self.texts[at])}

    def items(self, answers_letter: bool) -> Iterator[Item]:
        following = (yield from self._press("", 0, self._ends_reply)) if answers_letter else 0
        while (at := following) < len(self.lines):
            text, following = self.texts[at], at + 1
            if at in self.code_lines:
                yield self.code_lines[at]
                text = codes.beside_code(text)
            if self.lines[at].kind is not LineKind.OWN:
                continue
            if self._is_wrapped(at):
                yield Text(text, wrapped=True)
            elif _HEADING.fullmatch(text):
                following = yield from self._press(text, following, self._ends_letter)
            elif self.vocabulary.takes_text(text):
                end, closed = self._extent(following, self._ends_text, self._closes_text)
                body = yield from self._body(range(following, end - closed), closed)
                yield Text(text, below=_clean(body), closed=closed)
                following = end
            else:
                written = self.lines[at].text
                indent = written[: len(written) - len(written.lstrip())]
                yield StrayEnd() if at in self.closers else Text(text, indent=indent)

    def _is_wrapped(self, at: int) -> bool:
        above = self.texts[at - 1] if at and self.lines[at - 1].kind is LineKind.OWN else ""
        runs_on = len(above) >= _WRAP_WIDTH and re.search(r"\b[a-z]+,?$", above[-30:])
        return bool(runs_on and self.texts[at].split(" ")[0].islower())

    def _ends_letter(self, at: int) -> bool:
        """Whether another letter starts here, as opposed to prose like "Press to the east and…"."""
        text = self.texts[at]
        is_short = text[:5].isupper() or len(text.partition(":")[0].split()) <= 8
        return is_short and not self._is_wrapped(at) and _HEADING.fullmatch(text) is not None

    def _ends_reply(self, at: int) -> bool:
        text = self.texts[at]
        shouted = self.code_lines and text[:4].isupper() and self.vocabulary.is_command(text)
        return bool(self._ends_letter(at) or _ORDERS.fullmatch(text) or shouted)

    def _ends_text(self, at: int) -> bool:
        return self.texts[at][:4].isupper() and (
            self._ends_letter(at) or self.vocabulary.takes_text(self.texts[at])
        )

    def _closes_text(self, at: int) -> bool:
        return self.lines[at].kind is not LineKind.QUOTED and bool(
            _END.fullmatch(self.texts[at]) or _END_PRESS.fullmatch(self.texts[at])
        )

    def _press(
        self, line: str, start: int, ends: Callable[[int], bool]
    ) -> Generator[Item, None, int]:
        """Yield the letter that this line opens, and return where the mail goes on."""
        heading, _, first = line.partition(":")
        if _END_PRESS.search(first):
            yield Press(heading, _clean([_END_PRESS.sub("", first).strip()]), True, trimmed=False)
            return start
        end, closed = self._extent(start, ends, self.closers.__contains__)
        body = [first.strip(), *(yield from self._body(range(start, end), closed))]
        if closed:
            body[-1] = _END_PRESS.sub("", body[-1])
        quotes = any(line.kind is LineKind.QUOTED for line in self.lines[start:end])
        trimmed = quotes and bool(heading) and closed is self.is_reply
        if (text := _clean(body)) or heading:
            commands = any(line[:4].isupper() and self.vocabulary.is_command(line) for line in body)
            yield Press(heading, text, closed, trimmed, commands)
        return end

    def _body(self, span: range, closed: bool) -> Generator[Item, None, list[str]]:
        # Players pass on each other's letters, but a reply's quotation may hold their orders.
        kept = {LineKind.OWN: True, LineKind.SIGNATURE: closed}
        kept[LineKind.QUOTED] = closed and not self.is_reply
        body = []
        for at in span:
            if at in self.code_lines and not self.several_codes:
                yield self.code_lines[at]
                if self.code_lines[at].offered and not codes.beside_code(self.texts[at]):
                    continue
            if kept[self.lines[at].kind]:
                body.append(self.lines[at].text)
        return body

    def _extent(
        self, start: int, ends: Callable[[int], bool], closes: Callable[[int], bool]
    ) -> tuple[int, bool]:
        end = len(self.lines)
        for at in range(start, end):
            if self.lines[at].kind is LineKind.OWN and ends(at):
                end = at
                break
            if closes(at):
                return at + 1, True
        if self.several_codes:  # unless it is closed, free text gives way to another code
            end = next((at for at in range(start, end) if at in self.code_lines), end)
        return end, False


def _clean(lines: Sequence[str]) -> str:
    return mask_references(codes.mask("\n".join(line.rstrip() for line in lines))).strip("\n")
