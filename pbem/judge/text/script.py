"""Cuts a mail into what it says: codes, free text such as press, and single lines.

Free text comes out first, so that nothing in a letter is obeyed. It runs to its own closing line,
whatever it holds. Only text that has none gives way to a line in capitals that opens more.
"""

import re
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Protocol, TypeAlias

from pbem.judge import codes
from pbem.judge.text.delimiters import END, END_PRESS, HEADING, is_sentence, is_shouted, is_sure
from pbem.mail.reading.incoming import BodyLine, LineKind
from pbem.mail.reading.openings import is_marked
from pbem.mail.reference import mask_references
from pbem.text.wrapping import may_be_wrapped


@dataclass(frozen=True)
class CodeLine:
    offered: tuple[str, ...]  # whatever in it has the shape of a code


@dataclass(frozen=True)
class TextLine:
    """A line that may be a command or orders."""

    line: str
    wrapped: bool = False  # it only ends the sentence above, whatever it looks like
    indent: str = ""  # which shows how far a condition reaches
    below: str = ""  # the free text of a command that takes one
    closed: bool = False  # by an END
    past_end: str = ""  # the part of `below` from the first line that might have closed it
    trimmed: bool = False  # quoted lines were left out of it
    attached: str = ""  # the text of the files that came for it


@dataclass(frozen=True)
class PressLines:
    heading: str  # the line that opened it; empty in a reply to a letter
    text: str
    closed: bool
    trimmed: bool  # quoted lines were left out
    commands: bool = False  # some line of it would be a command outside it
    guessed: bool = False  # its heading may be chat, or not all of its text be meant for it
    inner: tuple[str, ...] = ()  # its lines that would open a letter outside it
    attached: bool = False  # it holds the text of the mail's files


@dataclass(frozen=True)
class StrayEnd:
    """An ENDPRESS that closes nothing: what stands above it may have been a letter."""


@dataclass(frozen=True)
class SignedOff:
    text: str  # all that stood below a SIGNOFF


ScriptItem: TypeAlias = CodeLine | TextLine | PressLines | StrayEnd | SignedOff


class CommandWords(Protocol):
    def is_command(self, line: str) -> bool: ...
    def takes_text(self, line: str) -> bool: ...
    def takes_file(self, line: str) -> bool: ...
    def takes_lines(self, line: str) -> bool: ...


_SIGNOFF = re.compile(r"sign ?off[.!]?", re.I)
_ORDERS = re.compile(r"orders *(?::.*|\.)?", re.I)
_TWO_WORDS = re.compile(r"\w+ \w{1,12}\W*")


def cut(
    lines: Sequence[BodyLine],
    vocabulary: CommandWords,
    *,
    is_reply: bool,
    is_forward: bool,
    answers_letter: bool,
) -> list[ScriptItem]:
    """The mail's own text, and then each attached text that no letter or piece has taken."""

    def items_in(text: Sequence[BodyLine], *, answers_letter: bool = False) -> list[ScriptItem]:
        text = text if is_reply or is_forward else _with_pasted_mail(text)
        return list(_Cutter(text, vocabulary, is_reply).items(answers_letter))

    items = items_in([line for line in lines if not line.file], answers_letter=answers_letter)
    more: list[ScriptItem] = []
    for file in (list(text) for name, text in groupby(lines, lambda line: line.file) if name):
        if (at := _taker(items, file, vocabulary)) is None:
            more += items_in(file)
        else:
            items[at] = _with_file(items[at], file, vocabulary)
    return [item for item in items + more if not _is_empty_reply(item)]


def lines_of(items: Sequence[ScriptItem]) -> list[str]:
    """The single lines among them, but for blank ones."""
    return [item.line for item in items if isinstance(item, TextLine) and item.line]


def without_lines(items: Sequence[ScriptItem], lines: Collection[str]) -> list[ScriptItem]:
    return [item for item in items if not (isinstance(item, TextLine) and item.line in lines)]


def _is_empty_reply(item: ScriptItem) -> bool:
    return isinstance(item, PressLines) and not (item.heading or item.text)


def _taker(
    items: Sequence[ScriptItem], file: Sequence[BodyLine], vocabulary: CommandWords
) -> int | None:
    """Whose file it is: the first free text that is empty, else the last that has room for one."""
    is_quoted = all(line.kind is LineKind.QUOTED for line in file)
    if is_quoted or any(codes.codes_in(line.text) for line in file):
        return None  # it is a mail in itself
    last = None
    for at, item in enumerate(items):
        if isinstance(item, PressLines):
            if item.heading and not item.text:
                return at
            last = last if item.closed or (at + 1 < len(items) and not item.text) else at
        elif isinstance(item, TextLine) and not item.wrapped and vocabulary.takes_text(item.line):
            if not (item.below or item.attached):
                return at
            last = at if vocabulary.takes_file(item.line) else last
    return last


def _with_file(item: ScriptItem, file: Sequence[BodyLine], vocabulary: CommandWords) -> ScriptItem:
    texts = _clean([line.text for line in file]).split("\n")
    if END.fullmatch(texts[-1].strip()) or END_PRESS.fullmatch(texts[-1].strip()):
        texts.pop()
    if isinstance(item, PressLines):
        return replace(
            item,
            text=_clean([item.text, "", *texts]),
            commands=item.commands or _has_commands(texts, vocabulary),
            guessed=item.guessed or bool(item.text),
            inner=(*item.inner, *filter(HEADING.fullmatch, map(str.strip, texts))),
            attached=True,
            closed=False,
        )
    assert isinstance(item, TextLine)
    if vocabulary.takes_file(item.line):
        return replace(item, attached=_clean([item.attached, "", *texts]))
    return replace(item, below=_clean(texts), closed=False)  # so it is searched for orders


def _with_pasted_mail(lines: Sequence[BodyLine]) -> list[BodyLine]:
    """In a new mail, a quotation without marks ends at the closing line of the text around it."""
    last = None
    for at, line in enumerate(lines):
        text = line.text.strip()
        if line.kind is LineKind.QUOTED and not is_marked(text):
            if (HEADING.fullmatch(text) and is_sure(text)) or codes.codes_in(text):
                break  # a mail to the judge, with closing lines of its own
            last = at if text == "END" or END_PRESS.fullmatch(text) else last
    return [
        replace(line, kind=LineKind.SIGNATURE) if at == last else line  # closes, but is not obeyed
        for at, line in enumerate(lines)
    ]


def _unsigned(lines: Sequence[BodyLine]) -> list[BodyLine]:
    """A signature inside free text ends with it, and what follows is the writer's again."""
    done, after_text = [], False
    for line in lines:
        if line.kind is not LineKind.SIGNATURE or line.text.strip() == "--":
            after_text = False
        done.append(replace(line, kind=LineKind.OWN) if after_text else line)
        closes = line.text.strip() == "END" or bool(END_PRESS.search(line.text))
        after_text |= line.kind is LineKind.SIGNATURE and closes
    return done


def _has_commands(lines: Sequence[str], vocabulary: CommandWords) -> bool:
    return any(line[:4].isupper() and vocabulary.is_command(line) for line in lines)


class _Cutter:
    def __init__(self, lines: Sequence[BodyLine], vocabulary: CommandWords, is_reply: bool) -> None:
        self.lines = lines = _unsigned(lines)
        self.texts = [line.text.strip() for line in lines]
        self.vocabulary = vocabulary
        self.is_reply = is_reply
        self._searched: dict[Callable[[int], object], tuple[int, int]] = {}
        typed = [at for at, line in enumerate(lines) if line.kind is not LineKind.QUOTED]
        own = [at for at in typed if lines[at].kind is LineKind.OWN and not self._is_wrapped(at)]
        self.code_lines = {
            at: CodeLine(tuple(codes.codes_in(self.texts[at])))
            for at in typed
            if codes.offers_code(self.texts[at])
        }
        # In a letter, "Code red" is only words.
        self.real_codes = {
            at
            for at in self.code_lines
            if self.texts[at].startswith("CODE") or not _TWO_WORDS.fullmatch(self.texts[at])
        }
        self.several_codes = len({self.code_lines[at].offered for at in self.real_codes}) > 1
        self.closers = {at for at in typed if END_PRESS.search(self.texts[at])}
        self.ends = {
            at
            for at in typed
            if END.fullmatch(self.texts[at]) and not vocabulary.is_command(self.texts[at])
        }
        self.signoffs = {at for at in own if _SIGNOFF.fullmatch(self.texts[at])}
        self.headings = {at for at in own if HEADING.fullmatch(self.texts[at])}
        self.sure = {at for at in self.headings if is_sure(self.texts[at])}
        self.shouted = {at for at in self.sure if is_shouted(self.texts[at])}
        self.openers = {at for at in own if vocabulary.takes_text(self.texts[at])}

    def items(self, answers_letter: bool) -> Iterator[ScriptItem]:
        following = (yield from self._reply()) if answers_letter else 0
        is_open = any(map(self._is_prose, range(following))) and following - 1 not in self.closers
        after_open = following if is_open else None
        while (at := following) < len(self.lines):
            text, following = self.texts[at], at + 1
            if at in self.code_lines:
                yield self.code_lines[at]
                text = codes.beside_code(text)
            if self.lines[at].kind is not LineKind.OWN:
                continue
            if at in self.signoffs:
                yield from self._signed_off(following)
                return
            if self._is_wrapped(at):
                yield TextLine(text, wrapped=True)
            elif HEADING.fullmatch(text) and (extent := self._letter_extent(text, following)):
                following, closed = extent
                # Below text that was never closed, even a heading may be part of that text.
                is_firm = is_sure(text) and at != after_open
                guessed = is_sentence(text) or not (closed or is_firm)
                yield from self._press(text, range(at + 1, following), closed, guessed)
                after_open = None if closed else following
            elif self.vocabulary.takes_text(text):
                following, closed = yield from self._text(text, following)
                after_open = None if closed else following
            else:
                written = self.lines[at].text
                indent = written[: len(written) - len(written.lstrip())]
                yield StrayEnd() if at in self.closers else TextLine(text, indent=indent)

    def _signed_off(self, start: int) -> Iterator[SignedOff]:
        below = "\n".join(line.text for line in self.lines[start:] if line.kind is LineKind.OWN)
        if below.strip():
            yield SignedOff(codes.mask(below))

    def _is_wrapped(self, at: int) -> bool:
        above = self.texts[at - 1] if at and self.lines[at - 1].kind is LineKind.OWN else ""
        ends_open = re.search(r"\b[a-z]+,?$", above[-30:])
        return bool(ends_open) and may_be_wrapped(above, self.texts[at])

    def _first(self, start: int, is_it: Callable[[int], object]) -> int:
        """Each search is remembered, or a mail of many headings would take quadratic time."""
        since, found = self._searched.get(is_it, (0, -1))
        if not since <= start <= found:
            found = next(filter(is_it, range(start, len(self.lines))), len(self.lines))
            self._searched[is_it] = start, found
        return found

    def _first_of(self, start: int, *kinds: set[int]) -> int:
        return min(self._first(start, kind.__contains__) for kind in kinds)

    def _open_end(self, start: int, opens: Callable[[int], object]) -> int:
        """Where free text stops that has no closing line."""
        stops = [self.signoffs, self.real_codes] if self.several_codes else [self.signoffs]
        return min(self._first_of(start, *stops), self._first(start, opens))

    def _closer(self, start: int) -> int:
        """The first ENDPRESS, but not one that a sentence mentions above the real one."""
        at = self._first(start, self.closers.__contains__)
        if at in self.closers and re.search(r"[a-z] \W?\w+\W*$", self.texts[at][-20:]):
            real = self._first_of(at + 1, self.closers, self.headings)
            if not END_PRESS.fullmatch(self.texts[at]) and real in self.closers:
                return real if END_PRESS.fullmatch(self.texts[real]) else at
        return at

    def _letter_extent(self, heading: str, start: int) -> tuple[int, bool] | None:
        """Where the letter ends, and whether it is closed. Nothing if its heading is only chat."""
        if END_PRESS.search(heading.partition(":")[2]):
            return start, True
        closer = self._closer(start)
        # What may be chat does not take the ENDPRESS of a real letter below it.
        opens = self.shouted if is_sure(heading) else self.sure
        is_own = is_sure(heading) or closer < self._first(start, opens.__contains__)
        if closer in self.closers and is_own:
            return closer + 1, True
        return None if is_sentence(heading) else (self._open_end(start, opens.__contains__), False)

    def _reply(self) -> Generator[ScriptItem, None, int]:
        """The answer to a letter needs neither a heading nor a closing line."""
        top = self._first(0, self._is_prose)

        def opens(at: int) -> bool:
            text = self.texts[at]
            if self.lines[at].kind is not LineKind.OWN:
                return False
            is_command = self.code_lines and _has_commands([text], self.vocabulary)
            is_heading = at in (self.sure if at == top else self.shouted)
            return bool(is_heading or _ORDERS.fullmatch(text) or is_command)

        closer = self._closer(0)
        closed = closer < self._first(0, opens)
        end = closer + 1 if closed else self._open_end(0, opens)
        yield from self._press("", range(end), closed, guessed=False)
        return end

    def _is_prose(self, at: int) -> bool:
        is_own = self.lines[at].kind is LineKind.OWN
        return is_own and bool(self.texts[at]) and at not in self.code_lines

    def _press(self, line: str, span: range, closed: bool, guessed: bool) -> Iterator[ScriptItem]:
        heading, _, first = line.partition(":")
        body = [first.strip(), *(yield from self._body(span, closed)).values()]
        if closed:
            body[-1] = END_PRESS.sub("", body[-1])
        typed = list(filter(self._is_prose, span))
        yield PressLines(
            heading,
            _clean(body),
            closed,
            trimmed=self._has_quotes(span) and bool(heading) and closed is self.is_reply,
            commands=_has_commands(body, self.vocabulary),
            guessed=guessed or (not closed and not self.ends.isdisjoint(typed[:-1])),
            inner=tuple(codes.mask(self.texts[at]) for at in typed if at in self.headings),
        )

    def _text(self, line: str, start: int) -> Generator[ScriptItem, None, tuple[int, bool]]:
        """Yield a command with its free text. Return where that ends, and whether it is closed."""
        first = self._first_end(start)
        if first is None:
            is_lines = self.vocabulary.takes_lines(line)
            end = self._open_end(start, self._is_obeyed if is_lines else self._opens_more)
            body = yield from self._body(range(start, end), closed=False)
            yield TextLine(line, below=_clean(list(body.values())))
            return end, False
        span = range(start, self._last_end(first))
        body = yield from self._body(span, closed=True)
        yield TextLine(
            line,
            below=_clean(list(body.values())),
            closed=True,
            past_end=_clean([text for at, text in body.items() if at >= first]),
            trimmed=self.is_reply and self._has_quotes(span),
        )
        return span.stop + 1, True

    def _opens_more(self, at: int) -> bool:
        return at in self.shouted or (at in self.openers and self.texts[at][:4].isupper())

    def _is_obeyed(self, at: int) -> bool:
        is_own = self.lines[at].kind is LineKind.OWN
        return at in self.sure or (is_own and self.vocabulary.is_command(self.texts[at]))

    def _first_end(self, start: int) -> int | None:
        """ENDPRESS will do for END, unless it closes a letter that was opened on the way."""
        has_letter = False
        nearest = self._first_of(start, self.ends, self.closers)
        has_heading = self._first_of(start, self.sure) < nearest
        for at in range(nearest, len(self.lines)):
            if at in self.ends and at not in self.closers:
                return at
            if at in self.closers and has_heading:
                has_letter = True
            elif at in self.closers and END_PRESS.fullmatch(self.texts[at]):
                return at
            elif has_letter and at in self.openers:
                break  # any END from here on is that command's
            has_heading |= at in self.sure
        return None

    def _last_end(self, last: int) -> int:
        """The last closing line above anything that could have one of its own."""
        commands = False
        for at in range(last + 1, len(self.lines)):
            text = self.texts[at]
            if at in self.ends and at not in self.closers:
                # A subhead "End" is told from END whatever stands between them.
                if commands and (self.texts[last].isupper() or not text.isupper()):
                    break
                last, commands = at, False
            elif self.lines[at].kind is LineKind.OWN:
                opens = at in self.openers or at in self.sure or self.vocabulary.takes_lines(text)
                is_firm = self.texts[last].isupper() or text[:4].isupper()
                if at in self.real_codes or (opens and is_firm):
                    break
                commands |= opens or self.vocabulary.is_command(text)
        return last

    def _has_quotes(self, span: range) -> bool:
        return any(self.lines[at].kind is LineKind.QUOTED for at in span)

    def _body(self, span: range, closed: bool) -> Generator[ScriptItem, None, dict[int, str]]:
        # Players pass on each other's letters, but a reply's quotation may hold their orders.
        kept = {LineKind.OWN: True, LineKind.SIGNATURE: closed}
        kept[LineKind.QUOTED] = closed and not self.is_reply
        body = {}
        for at in span:
            if at in self.real_codes and not self.several_codes:
                yield self.code_lines[at]
                if self.code_lines[at].offered and not codes.beside_code(self.texts[at]):
                    continue
            if kept[self.lines[at].kind]:
                body[at] = self.lines[at].text
        return body


def _clean(lines: Sequence[str]) -> str:
    return mask_references(codes.mask("\n".join(line.rstrip() for line in lines))).strip("\n")
