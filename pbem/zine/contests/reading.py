"""Reading the form that a reader has filled in."""

import re
from dataclasses import dataclass, field

from pbem.errors import Mistake
from pbem.judge.transaction import say
from pbem.ruleset import OrderList, Posed
from pbem.zine import prose
from pbem.zine.contests.ballots import key
from pbem.zine.contests.questionnaire import Answer, Question, Questionnaire

LONGEST_NAME, LONGEST_ORDERS = 40, 1000

_NAME = re.compile(r"\s*(?:(?i:name|by) *:|BY )(.*)")
_LABELLED = re.compile(r"[\s*]*q(?:uestion)? ?(\d{1,2})\b[\s.:)*]*(.*)", re.I)
_NUMBERED = re.compile(r"\s*(\d{1,2})(?:[.:)](?!\d)|\s|$|(?=[a-z]\b))\s*(.*)")
_REASON = re.compile(r"\s*(?::\s|\s[-–—]\s|,? (?=because\b))\s*", re.I)
_LETTERED = re.compile(r"\(?([a-z]{1,2})(?:[.)]\s*(.*))?", re.I)


@dataclass
class Filled:
    name: str = ""
    answers: dict[int, Answer] = field(default_factory=dict)
    faults: dict[int, str] = field(default_factory=dict)  # why an answer, or a part, was not taken
    unread: int = 0  # lines above the first answer


def read(form: Questionnaire, ruleset: Posed | None, text: str) -> Filled:
    prose.checked_source(text)
    filled = Filled()
    for number, lines in _cut(form, filled, text.splitlines()).items():
        question, written = form.numbered[number], "\n".join(lines).strip("\n")
        if not written.strip():
            continue
        if question.kind == "written":
            filled.answers[number] = Answer(text=prose.checked_source(written))
        elif question.kind == "orders":
            assert ruleset and form.board
            if len(written) > LONGEST_ORDERS:
                raise Mistake(say("zine:entries.too_long", number, LONGEST_ORDERS))
            listed = ruleset.list_orders(form.board.state, question.seat, written)
            _take_orders(filled, number, listed)
        else:
            _take_picks(filled, number, question, written.strip())
    return filled


def _cut(form: Questionnaire, filled: Filled, lines: list[str]) -> dict[int, list[str]]:
    """Where the form's own labels are used, a bare number is part of an answer."""
    is_essay = [question.kind for question in form.questions] == ["written"]
    label = _LABELLED if is_essay or any(map(_LABELLED.fullmatch, lines)) else _NUMBERED
    is_bare = len(form.questions) == 1 and not any(map(label.fullmatch, lines))
    parts: dict[int, list[str]] = {1: []} if is_bare else {}
    current = parts.get(1)
    for line in lines:
        if not (current and any(current)) and (signed := _NAME.fullmatch(line)):
            filled.name = prose.masked(signed[1].strip())
        elif found := label.fullmatch(line):
            if (number := int(found[1])) in parts or number not in form.numbered:
                raise Mistake(say("zine:entries.bad_number", number, len(form.questions)))
            current = parts[number] = [found[2]]
        elif current is not None:
            current.append(line)
        else:
            filled.unread += bool(line.strip())
    if len(filled.name) > LONGEST_NAME:
        raise Mistake(say("zine:entries.long_name", LONGEST_NAME))
    return parts


def _take_orders(filled: Filled, number: int, listed: OrderList) -> None:
    if listed.given:
        filled.answers[number] = Answer(orders=(*listed.given, *listed.implied))
    if listed.refused or not listed.given:
        filled.faults[number] = say("zine:entries.bad_orders", len(listed.refused))


def _take_picks(filled: Filled, number: int, question: Question, written: str) -> None:
    """Picks may run over several lines. What follows them is the reader's reason."""
    picks, lines = [], list(filter(str.strip, written.splitlines()))
    while lines:
        whole, (head, *reason) = _picks(question, lines[0]), _REASON.split(lines[0], maxsplit=1)
        if not (found := whole or _picks(question, head)):
            break
        picks += found
        lines[:1] = [] if whole else reason
    picks = [letter for letter in question.lettered if letter in picks]
    least = question.most_picks if question.forecasts else 1
    if least <= len(picks) <= question.most_picks:
        filled.answers[number] = Answer(tuple(picks), text="\n".join(lines).strip())
    else:
        filled.faults[number] = say("zine:entries.bad_picks", question)


def _picks(question: Question, line: str) -> list[str]:
    """Nothing, unless every word of the line is accounted for."""
    for between in (r"\n", r";", r"[,;&+]|\band\b", r"[\s,;&+]+(?:and\b)?"):
        found = [_pick(question, each) for each in re.split(between, line) if each.strip()]
        if found and all(found):
            return found
    return []


def _pick(question: Question, written: str) -> str:
    """An option is named by its letter, its words, or both."""
    options, written = question.lettered, written.strip(" \t*")
    both = _LETTERED.fullmatch(written)
    if both and (option := options.get(both[1].lower())):
        return both[1].lower() if key(both[2] or option.text) == key(option.text) else ""
    return next((letter for letter, each in options.items() if key(each.text) == key(written)), "")
