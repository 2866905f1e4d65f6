"""Cuts a text at its IFs, ELSEs and ENDIFs. It knows the words, but not what they order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from pbem.diplomacy.board import Board
from pbem.diplomacy.conditions.parsing import Parsed, condition_at_start, is_pause, tokens_of
from pbem.diplomacy.conditions.refusal import Why
from pbem.diplomacy.reading.normalising import normalise
from pbem.diplomacy.reading.tokens import Tag, Token, tags

MOST_MARKS = 80  # IFs and ELSEs in one mail
_IFS = (
    *("if", "only if", "unless", "provided", "provided that", "providing that", "assuming"),
    *("as long as", "so long as", "in the event", "on condition"),
)
ELSES = ("else", "otherwise", "or else", "failing that")
MARKED = re.compile(rf"\b(?:{'|'.join((*_IFS, *ELSES))}|endif|el(?:se?)?if)\b", re.IGNORECASE)
_ENDIF = re.compile(r"\W*(?:end[ -]?if|fi)\W*", re.IGNORECASE)
_ELIF = re.compile(r"\bel(?:se?)?if\b", re.IGNORECASE)
_IF_NOT = re.compile(r"\bif not(?=\s*(?:[,:]|then\b|$))", re.IGNORECASE)
_CLOSING = re.compile(r"^\W*(?:else|end[ -]?if)\W*$", re.IGNORECASE | re.MULTILINE)
_WONDERING = ("know", "see", "wonder", "wondering", "ask", "sorry", "apologies")

_REACH = 60  # tokens around a word that tell its sense
_WRAPPED = 55  # no mail program wraps a line shorter than this
_HANGING = tags("COMMA AND OR BUT TYPE DASH TO SUPPORT CONVOY NATION NOT FROM MOVE")
_LEADING_ON = tags("BUILD DISBAND RETREAT WILL IF POWER FILLER TAKE")
_FRESH = tags("TYPE BUILD WAIVE DISBAND RETREAT PHASE COURTESY ALL REST")
_OF_ORDERS = tags("PLACE POWER NATION TYPE BUILD WAIVE DISBAND RETREAT HOLD NUMBER")
_JOINTS = tags("STOP QUERY SEMICOLON OPEN CLOSE AND BUT")
_LISTING = tags("RETREAT BUILD DISBAND")
_MOVING = tags("DASH MOVE HOLD SUPPORT CONVOY")


class Role(Enum):
    TEXT = auto()
    IF = auto()
    ELSE_IF = auto()
    ELSE = auto()
    ENDIF = auto()


@dataclass(frozen=True)
class Part:
    role: Role
    written: str
    line: int
    indent: int
    sentence: int
    orders: str = ""  # what follows the condition, or the ELSE
    test: Parsed | None = None
    unless: bool = False
    trailing: bool = False  # the condition came after its orders
    flaw: Why | None = None

    @property
    def is_heading(self) -> bool:
        return self.role is not Role.TEXT and not self.orders


def cut(board: Board, text: str) -> list[Part]:
    """A line with no condition in it is one part, as it was written. A blank line is none."""
    parts: list[Part] = []
    in_blocks, conditions = bool(_CLOSING.search(text)), 0
    for number, (indent, line) in enumerate(_lines(board, text)):
        start = Part(Role.TEXT, line, number, indent, len(parts), line)
        if _ENDIF.fullmatch(line):
            parts.append(replace(start, role=Role.ENDIF, orders=""))
        elif not MARKED.search(line):
            parts += [start] if line else []
        else:
            for sentence in _sentences(board, line):
                whole = replace(start, written=sentence, orders=sentence, sentence=len(parts))
                conditions += len(MARKED.findall(sentence))
                parts += _Sentence(board, whole, in_blocks, conditions <= MOST_MARKS).parts()
    return parts


def _lines(board: Board, text: str) -> list[tuple[int, str]]:
    """With their indents. A conditional sentence that a mail program wrapped is made whole."""
    lines: list[tuple[int, str]] = []
    last, marked = "", False
    for raw in text.splitlines():
        line = _IF_NOT.sub("otherwise", _ELIF.sub("else if", " ".join(normalise(raw))))
        if last and line and _runs_on(board, last, line, marked):
            lines[-1] = (lines[-1][0], f"{lines[-1][1]} {line}")
        else:
            lines.append((len(raw) - len(raw.lstrip()), line))
            marked = False
        last, marked = line, marked or _is_conditional(board, line)
    return lines


def _is_conditional(board: Board, line: str) -> bool:
    tokens = tokens_of(board, line) if MARKED.search(line) else ()
    marks = [at for at, token in enumerate(tokens) if token.word in (*_IFS, *ELSES)]
    return bool(marks) and (marks[-1] > len(tokens) - 3 or _any(tokens[marks[0] :], _OF_ORDERS))


def _runs_on(board: Board, last: str, line: str, marked: bool) -> bool:
    wrapped = len(last) >= _WRAPPED
    if _ENDIF.fullmatch(line) or _ENDIF.fullmatch(last) or last[-1] in ".:!?":
        return False
    if not marked:
        return wrapped and line[0].islower() and _is_conditional(board, line)
    before, after = tokens_of(board, last), tokens_of(board, line)
    if not (before and after) or after[0].word in ELSES:
        return False
    end, start = before[-1], after[0]
    if end.tag is Tag.COMMA or end.word in ELSES:
        # "If I take Bel," on a line of its own heads all the lines below it.
        return wrapped or (end.word == "," and sum(map(is_pause, before)) > 1)
    if end.tag in _HANGING or start.tag in (Tag.AND, Tag.OR):
        return True
    if start.tag in _FRESH or (start.tag is Tag.PLACE and _any(after[1:2], _MOVING)):
        return wrapped and end.tag in _LEADING_ON
    is_new = line[0].isupper() and start.tag in (Tag.WORD, Tag.IF, Tag.WILL)
    return wrapped and not (is_new and end.tag in (Tag.PLACE, Tag.HOLD, Tag.WAIVE))


def _sentences(board: Board, line: str) -> Iterator[str]:
    ends = [token.end for token in tokens_of(board, line) if token.tag in (Tag.STOP, Tag.QUERY)]
    for start, end in pairwise([0, *ends, len(line)]):
        if sentence := line[start:end].strip():
            yield sentence


class _Sentence:
    def __init__(self, board: Board, whole: Part, in_blocks: bool, allowed: bool) -> None:
        self.allowed = allowed
        self.whole, self.text, self.in_blocks = whole, whole.written, in_blocks
        self.tokens = tokens_of(board, self.text)

    def parts(self) -> list[Part]:
        marks = list(self._marks())
        if not marks:
            return [self.whole]
        parts = [self._part(start, end) for start, end in pairwise([*marks, len(self.tokens)])]
        if self.text.endswith("?"):
            parts[0] = replace(parts[0], flaw=Why.NOT_MEANT)
        return self._with_opening(self.tokens[: marks[0]], parts)

    def _marks(self) -> Iterator[int]:
        tokens, begun = self.tokens, False
        for at, token in enumerate(tokens):
            before = tokens[at - 1].word if at else ""
            if token.word in ELSES:
                is_mark = begun or not self._is_in_list(at)
            else:
                is_if = token.word in _IFS and before not in ELSES
                is_mark = is_if and (begun or self._is_meant(at))
            if is_mark:
                begun = True
                yield at

    def _is_in_list(self, at: int) -> bool:
        """As in "A Mun retreats to Kie, else Ber", and in chat: "what else"."""
        before, after = self.tokens[max(at - _REACH, 0) : at], self.tokens[at + 1 : at + _REACH]
        if not at:
            return False
        listing = _any(before, _LISTING) and not _any(after, _MOVING | {Tag.IF})
        return listing or not _any(after, _OF_ORDERS)

    def _is_meant(self, at: int) -> bool:
        """Not so in "let me know if that is wrong", which is left to the reader."""
        if at and self.tokens[at - 1].word.split()[-1:] in ([word] for word in _WONDERING):
            return False
        heads_block = not at and (self.in_blocks or self.text.startswith("IF"))
        after = self.tokens[at : at + _REACH]
        return heads_block or _any(after, _OF_ORDERS) or any(t.word in ELSES for t in after)

    def _part(self, start: int, end: int) -> Part:
        tokens = self.tokens[start:end]
        stop = self.tokens[end].start if end < len(self.tokens) else len(self.text)
        part = replace(self.whole, written=self.text[tokens[0].start : stop].strip())
        role = Role.IF
        if tokens[0].word in ELSES:
            role = Role.ELSE_IF if tokens[1:] and tokens[1].word in _IFS else Role.ELSE
            tokens = tokens[role is Role.ELSE_IF :]
        if role is Role.ELSE:
            return replace(part, role=role, orders=self._orders(tokens[1:], stop))
        rest = [token for token in tokens[1:] if token.tag not in (Tag.STOP, Tag.QUERY)]
        if self.allowed and (test := condition_at_start(rest)):
            orders = self._orders(rest[len(test.tokens) :], stop)
            unless = tokens[0].word == "unless"
            return replace(part, role=role, test=test, orders=orders, unless=unless)
        orders = "" if self._lacks_consequence(rest) else part.written
        flaw = Why.UNREADABLE_CONDITION if self.allowed else Why.TOO_INTRICATE
        return replace(part, role=role, orders=orders, flaw=flaw)

    def _orders(self, tokens: Sequence[Token], stop: int) -> str:
        words = [token for token in tokens if not is_pause(token) and token.tag not in _JOINTS]
        return self.text[words[0].start : stop].strip(" ,;") if words else ""

    def _lacks_consequence(self, tokens: Sequence[Token]) -> bool:
        """Whether an unreadable condition may head the lines below it."""
        if not tokens or is_pause(tokens[-1]):
            return True
        return not any(is_pause(token) or token.tag is Tag.WILL for token in tokens[1:])

    def _with_opening(self, opening: Sequence[Token], parts: list[Part]) -> list[Part]:
        """What stands before the first IF is plain orders, or the orders that it governs."""
        first = parts[0]
        written = self.text[: self.tokens[len(opening)].start].strip()
        if not opening:
            return parts
        before = replace(self.whole, written=written, orders=written)
        if opening[-1].tag is Tag.SEMICOLON and first.role is Role.IF and first.orders:
            return [replace(before, sentence=-1), *parts]
        if not _any(opening, tags("PLACE WAIVE")):
            return [before, *parts]
        if first.role is Role.IF and not first.orders and not self.text.endswith(":"):
            whole = f"{written} {first.written}"
            return [replace(first, written=whole, orders=written, trailing=True), *parts[1:]]
        if opening[-1].tag not in _JOINTS and opening[-1].tag is not Tag.COMMA:
            parts[0] = replace(first, flaw=first.flaw or Why.UNCLEAR_REACH)
        return [before, *parts]


def _any(tokens: Sequence[Token], wanted: frozenset[Tag]) -> bool:
    return any(token.tag in wanted for token in tokens)
