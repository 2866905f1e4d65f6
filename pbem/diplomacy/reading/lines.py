"""Part of stage 3: put together the lines that a mail program has wrapped."""

from collections.abc import Iterator

from pbem.diplomacy.reading.clauses import Line, cut
from pbem.diplomacy.reading.spans import LONGEST_ORDER, candidates, visible
from pbem.diplomacy.reading.tagging import tag
from pbem.diplomacy.reading.tokens import JOINTS, TRANSPARENT, UNIT_ENDS, Tag, Token, tags
from pbem.diplomacy.reading.vocabulary import Vocabulary

_WRAPPED = 55  # no mail program wraps a line shorter than this
_OVERLAP = 90  # characters on each side of a break that are looked at
# A line that starts in lower case with one of these goes on from the line before.
_GOING_ON = tags("IF MAYBE AUX OR REASON NOT OLD ELSEWHEN BUT AND HEDGE FRAME EXCEPT")
_LEFT_HANGING = tags("AND OR BUT SO EXCEPT OLD IF BECOMES REASON")
_HANGING_WORDS = frozenset(
    "to that about of than not the play playing order ordering do try with for is be".split()
)


def unwrap(texts: list[str], words: Vocabulary) -> Iterator[Line]:
    parts: list[Line] = []
    for text in texts:
        line = cut(text, words)
        if parts and not _continues(parts, line, words):
            yield _join(parts, words)
            parts = []
        parts.append(line)
    if parts:
        yield _join(parts, words)


def _join(parts: list[Line], words: Vocabulary) -> Line:
    return parts[0] if len(parts) == 1 else cut(" ".join(part.text for part in parts), words)


def _continues(parts: list[Line], line: Line, words: Vocabulary) -> bool:
    last = parts[-1]
    if not (last.tokens and line.tokens):
        return bool(last.tokens) and line.text in ("-", "->", "→")
    if len(parts) == 1 and last.is_plain and line.is_plain:
        return False
    if last.text[-1] in "!?" or (last.text.endswith(".") and len(last.tokens[-2:][0].word) > 3):
        return False
    before = " ".join(part.text for part in parts[-6:])[-_OVERLAP:]
    return _prose_runs_on(last, line) or _order_runs_on(before, last, line, words)


def _prose_runs_on(last: Line, line: Line) -> bool:
    end, start = last.tokens[-1], line.tokens[0]
    if end.tag in (Tag.STOP, Tag.COLON) or not line.text[0].isalpha():
        return False
    if end.tag in _LEFT_HANGING or (line.text[0].islower() and start.tag in _GOING_ON):
        # Lines typed all in lower case run on only after an order, where it can matter.
        return end.tag in _LEFT_HANGING or len(last.text) >= _WRAPPED or _ends_in_order(last)
    if end.tag is Tag.COMMA:
        return any(clause.drafts for sentence in last.sentences[-1:] for clause in sentence.clauses)
    if len(last.text) < _WRAPPED or _ends_in_order(last):
        return False
    if end.word in _HANGING_WORDS or end.tag in (Tag.FRAME, Tag.MAYBE, Tag.NOT, Tag.WILL):
        return True
    return not line.is_plain and (line.text[0].islower() or end.tag in TRANSPARENT | {Tag.POWER})


def _ends_in_order(line: Line) -> bool:
    clause = line.sentences[-1].clauses[-1] if line.sentences else None
    return bool(clause and clause.is_whole and not clause.tail)


def _order_runs_on(before: str, last: Line, line: Line, words: Vocabulary) -> bool:
    first = line.sentences[0].clauses[0] if line.sentences else None
    fresh = bool(first and first.is_whole and first.drafts[0].unit.name)
    if fresh and (_ends_in_order(last) or last.tokens[-1].tag in UNIT_ENDS):
        return False
    if not any(token.name for token in (*last.tokens[-12:], *line.tokens[:6])):
        return False
    tokens = tag(f"{before} {line.text[:_OVERLAP]}", words)
    edge = len(before)
    if any(t.start < edge < t.end and t.tag not in TRANSPARENT | {Tag.COURTESY} for t in tokens):
        return True
    seen = [t for t in visible(tokens)[0] if not (t.tag is Tag.GAP and t.start == edge + 1)]
    split = sum(token.start < edge for token in seen)
    if not 0 < split < len(seen):
        return (
            split == len(seen)
            and bool(tokens)
            and tokens[-1].tag is not Tag.COURTESY
            and _is_unit(last)
        )
    if seen[split - 1].tag in JOINTS - {Tag.AND}:
        return False
    return any(
        _crosses(seen, start, split)
        for start in range(max(split - LONGEST_ORDER // 3, 0), split)
        if not fresh or any(token.tag is Tag.PLACE for token in seen[start:split])
    )


def _is_unit(line: Line) -> bool:
    return line.tokens[-1].tag in UNIT_ENDS and not _ends_in_order(line)


def _crosses(seen: list[Token], start: int, split: int) -> bool:
    """Whether an order that starts here ends after the break, or is still going at the end."""
    for end, outcome in candidates([token.tag for token in seen], start):
        after = seen[end].tag if end < len(seen) else Tag.STOP
        if end > split and (end == len(seen) or (outcome and after is not Tag.WORD)):
            return True
    return False
