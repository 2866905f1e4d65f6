"""Part of stage 3: put together the lines that a mail program has wrapped."""

import re
from collections.abc import Iterator

from pbem.diplomacy.reading.clauses import Clause, Line, cut
from pbem.diplomacy.reading.drafts import Draft
from pbem.diplomacy.reading.spans import candidates, find_spans, visible
from pbem.diplomacy.reading.tagging import tag
from pbem.diplomacy.reading.tokens import (
    EVERYDAY,
    JOINTS,
    TRANSPARENT,
    UNIT_ENDS,
    UNIT_STARTS,
    VERBS,
    Tag,
    tags,
)
from pbem.diplomacy.reading.vocabulary import Vocabulary

_WRAPPED = 55  # no mail program wraps a line shorter than this
_WIDEST = 80  # or at a wider margin than this
_OVERLAP = 90  # characters on each side of a break that are looked at
# A line that starts in lower case with one of these goes on from the line before.
_GOING_ON = tags("IF MAYBE AUX OR REASON NOT OLD ELSEWHEN BUT AND HEDGE FRAME EXCEPT")
_LONE_ARROWS = ("-", "->", "→")  # a table may come a cell to a line
_LONE_VERB = re.compile(r"\([HSCRBD]\)|H\.")  # which look like the letters of a list
_KIND_OF_UNIT = re.compile(r"(?:army|fleet)(?:'s\b|[.,;]| (?:to|into|from|and)\b)")
_INNER_STOP = re.compile(r"\w{3}[.!?] +[A-Z]")
_STOP = re.compile(r"[.!?](?: |$)")
_ENDED = re.compile(r"[.!?:]\W*$")
_SPEAKER = re.compile(r"(?:[Ii]|[Ww]e)\b")
_LEADING_ON = tags("WILL TAKE")
_LAST_WORDS = tags("HOLD DISBAND BUILD")  # of an order that has named its unit
_UNFINISHED = {"the", "cancel", "scratch", "ignore", "via", "not", "do not", "dont", "wont"}
_LEFT_HANGING = tags("AND OR BUT SO EXCEPT OLD IF BECOMES REASON")
# These may lead on, but as often end a remark beside an order.
_CLOSING = {"hoping", "just in case", "in case", "before", "after", "behind", "whatever", "like"}
_HANGING = re.compile("to|that|about|of|than|order|do|try|with|for|is|be|send|move|down")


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
    if line.text in _LONE_ARROWS:
        return bool(last.tokens) and last.tokens[-1].tag in UNIT_ENDS
    if not (line.tokens and (last.tokens or len(parts) > 1)):
        return False
    if not last.tokens:
        return not line.is_plain
    if _splits_name(last, line, words) or _splits_unit(last, line):
        return True
    if _LONE_VERB.match(line.text) and _awaits_verb(last):
        return True
    # Alone, "via convoy, A Par-Bur" would be one order, and the "S" of "F Spa S" a coast.
    split = line.text.startswith(("via ", "by ")) or (
        last.text[-2:] in (" s", " S") and line.is_plain
    )
    if split and _last_draft(last):
        return True
    if len(parts) == 1 and last.is_plain and line.is_plain:
        return False
    if _sentence_runs_on(last, line):
        return True
    if line.is_plain and _is_annotated(last):
        return False
    if last.text[-1] in "!?" or (last.text.endswith(".") and len(last.tokens[-2:][0].word) > 3):
        return False
    before = " ".join(part.text for part in parts[-6:])[-_OVERLAP:]
    return _prose_runs_on(last, line) or _order_runs_on(before, last, line, words)


def _sentence_runs_on(last: Line, line: Line) -> bool:
    """A writer who ends his sentences with stops has not ended this one, at the margin."""
    if not (_WRAPPED <= len(last.text) <= _WIDEST and _INNER_STOP.search(last.text)):
        return False
    first = line.sentences[0].clauses if line.sentences else ()
    if _ENDED.search(last.text) or any(clause.is_complete for clause in first):
        return False  # the last stop is often left out above the orders
    return line.text[0].islower() or bool(_STOP.search(line.text) and not _ends_in_order(last))


def _is_annotated(line: Line) -> bool:
    """Whether a short line is an order and a comment on it, as in a list."""
    if len(line.text) >= _WRAPPED or len(line.sentences) != 1:
        return False
    first, *rest = line.sentences[0].clauses
    set_off = first.is_complete and bool(rest) and rest[0].joint is Tag.BREAK
    talk = not any(token.name for clause in rest for token in clause.tokens)
    return set_off and talk and line.tokens[-1].tag not in tags("NOT OR OLD IF TYPE")


def _splits_name(last: Line, line: Line, words: Vocabulary) -> bool:
    end, (first, *rest) = last.tokens[-1].word, line.tokens[0].word.split(" ")
    later = [first, *rest, *(token.word for token in line.tokens[1:2])]
    return any(" ".join([end, *later[:count]]) in words.places for count in (1, 2))


def _splits_unit(last: Line, line: Line) -> bool:
    """As "the Paris" over "army to Burgundy" does."""
    owned = len(last.tokens) > 1 and last.tokens[-2].word in ("the", "my", "our")
    return owned and last.tokens[-1].tag is Tag.PLACE and bool(_KIND_OF_UNIT.match(line.text))


def _awaits_verb(last: Line) -> bool:
    return last.tokens[-1].tag is Tag.PLACE and not _ends_in_order(last)


def _prose_runs_on(last: Line, line: Line) -> bool:
    end, start = last.tokens[-1], line.tokens[0]
    if end.word == "via" and _ends_in_order(last) and line.is_plain:
        return False  # the notation for "via convoy"
    if end.word in _CLOSING and line.is_plain and len(last.text) < _WRAPPED:
        return False
    if end.tag in (Tag.STOP, Tag.COLON) or not line.text[0].isalpha():
        return False
    if (
        end.tag in _LEFT_HANGING
        or end.word in _UNFINISHED
        or (end.word in ("a", "f") and start.name)
    ):
        return True
    if end.tag in VERBS and _is_forbidding(last):
        return True
    long, ordered = len(last.text) >= _WRAPPED, _ends_in_order(last)
    small = line.text[0].islower() and start.tag not in UNIT_STARTS
    if small and start.tag in _GOING_ON and (long or (ordered and len(line.tokens) < 7)):
        return True
    if end.tag is Tag.COMMA:
        return any(clause.drafts for sentence in last.sentences[-1:] for clause in sentence.clauses)
    if ordered:
        return False
    # From a writer who uses capitals, a small letter shows that the sentence goes on.
    if small and not last.text.islower() and (long or _is_doubting(last) or _names(last)):
        return True
    if _HANGING.fullmatch(end.word) or end.tag in _LEADING_ON:
        return long or _is_doubting(last)
    if long and end.tag in (Tag.FRAME, Tag.MAYBE, Tag.NOT):
        return True
    goes_on = line.text[0].islower() or end.tag in TRANSPARENT | {Tag.POWER}
    return long and goes_on and not line.is_plain


def _is_forbidding(line: Line) -> bool:
    """As "Don't remove" is, of whatever comes next."""
    clause = _last_clause(line)
    return bool(clause and len(clause.tokens) == 2 and clause.tokens[0].word in ("dont", "do not"))


def _names(line: Line) -> bool:
    """Whether a line of some length is about the board."""
    return len(line.text) > _WRAPPED / 2 and any(token.tag is Tag.PLACE for token in line.tokens)


def _is_doubting(line: Line) -> bool:
    """Whether a line ends in the middle of a denial or a thought."""
    clause = _last_clause(line)
    return bool(
        clause and len(clause.tokens) > 1 and clause.around & {Tag.NOT, Tag.MAYBE, Tag.FRAME}
    )


def _last_clause(line: Line) -> Clause | None:
    return line.sentences[-1].clauses[-1] if line.sentences else None


def _last_draft(line: Line) -> Draft | None:
    clause = _last_clause(line)
    return clause.drafts[-1] if clause and clause.drafts else None


def _ends_in_order(line: Line) -> bool:
    clause = _last_clause(line)
    return bool(clause and clause.is_complete and not clause.tail)


def _order_runs_on(before: str, last: Line, line: Line, words: Vocabulary) -> bool:
    first = line.sentences[0].clauses[0] if line.sentences else None
    # "Hold Venice" may start afresh, but "convoys A Yor-Nwy" and "C A Yor-Nwy" do not.
    opener = line.tokens[0]
    leans = opener.tag in (Tag.CONVOY, Tag.BY_SEA) or (
        opener.tag in VERBS and line.text[0].islower()
    )
    fresh = bool(first and first.is_complete and first.drafts[0].unit.name and not leans)
    end, start = last.tokens[-1].tag, line.tokens[0].tag
    if _is_finished(last, line, words) or (last.tokens[-1].word == "via" and fresh):
        return False
    if fresh and start in VERBS:  # "Remove A Sil" is not said of "Munich is next"
        end = next((t.tag for t in reversed(last.tokens) if t.tag not in TRANSPARENT), end)
    if (fresh and (_ends_in_order(last) or end in UNIT_ENDS)) or (
        end is Tag.KIND and start in UNIT_STARTS
    ):
        return False
    if before == last.text and not any(t.name for t in (*last.tokens[-12:], *line.tokens[:6])):
        return False
    tokens = tag(f"{before} {line.text[:_OVERLAP]}", words)
    edge = len(before)
    if any(t.start < edge < t.end and t.tag not in TRANSPARENT | {Tag.COURTESY} for t in tokens):
        return True
    seen = [t for t in visible(tokens)[0] if not (t.tag is Tag.GAP and t.start == edge + 1)]
    split = sum(token.start < edge for token in seen)
    if not 0 < split < len(seen) or (seen[split - 1].tag in JOINTS - {Tag.AND} and fresh):
        return False
    shape = tuple(token.tag for token in seen)
    opening = _crossing(shape, split)
    # "Thanks for the support" over "A Par-Bur" is not the start of a support.
    return opening is not None and (not fresh or Tag.PLACE in shape[opening:split])


def _is_finished(last: Line, line: Line, words: Vocabulary) -> bool:
    """Whether a move has arrived, so that "Off to Rome" or "- Mar" below adds nothing to it."""
    name, opener, order = last.tokens[-1].name, line.tokens[0], _last_draft(last)
    if not (order and _ends_in_order(last)):
        return False
    if _starts_chat(line) or _has_new_subject(last, order, line):
        return True  # nor does "I'm off to Rome" add to any order
    if not (name and order.to):
        return False
    if opener.tag is Tag.DASH or line.text[0] == "-":
        return not words.seas(name) and line.tokens[-1].tag is Tag.PLACE and len(line.tokens) < 3
    return (
        opener.tag in (Tag.FILLER, Tag.TO, Tag.MOVE)
        and line.text[:2].istitle()
        and not any(token.tag is Tag.COAST for token in line.tokens[:3])
    )


def _has_new_subject(last: Line, order: Draft, line: Line) -> bool:
    """As "Spain is next" has under "A Par H", and "My army is tired" under "Hold Paris"."""
    end, opener = last.tokens[-1].tag, line.tokens[0]
    subject = next((token for token in line.tokens if token.tag not in TRANSPARENT), opener).tag
    if end is Tag.PLACE:
        return opener.tag is Tag.FILLER and line.text[:2].istitle() and subject in UNIT_STARTS
    if end is Tag.BUILD and subject is not Tag.PLACE:
        return False  # "Paris builds" over "an army"
    return end in _LAST_WORDS and order.stands_alone and subject in UNIT_STARTS


def _starts_chat(line: Line) -> bool:
    opener = line.tokens[0]
    if opener.tag is Tag.WILL:
        return bool(_SPEAKER.match(line.text))
    everyday = any(token.value == EVERYDAY for token in line.tokens[:9])
    unaimed = opener.tag in (Tag.FILLER, Tag.MOVE, Tag.WORD) and everyday
    return line.text[:2].istitle() and (unaimed or opener.tag in (Tag.COURTESY, Tag.HEDGE))


def _crossing(shape: tuple[Tag, ...], split: int) -> int | None:
    """The start of an order that runs over the break, if any does."""
    opening = None
    for start, end in find_spans(shape):
        if start < split < end and Tag.WORD not in shape[end : end + 1]:
            return start
        opening = start if start < split else opening
    # It may be that the order needs yet another line.
    if opening is not None and shape[-1] not in JOINTS:
        return opening if any(end == len(shape) for end, _ in candidates(shape, opening)) else None
    return None
