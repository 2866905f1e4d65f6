"""The editor sets quizzes, contests and polls, and judges what comes in."""

import re
from dataclasses import replace
from datetime import UTC, datetime, time
from functools import partial
from importlib.resources import files
from zoneinfo import ZoneInfo

from pbem.errors import Mistake
from pbem.judge import buttons
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.store import polls
from pbem.store.outbox import MailKind
from pbem.store.polls import BallotPaper, Poll, PollKind
from pbem.text.as_marked import as_marked
from pbem.text.times import parse_time
from pbem.zine import prose
from pbem.zine.commands.common import check_ended, whole_number
from pbem.zine.commands.entering import show, still_open, unprinted
from pbem.zine.contests import ballots, entries, pages, reading, setting
from pbem.zine.contests.entries import Entry
from pbem.zine.contests.questionnaire import ANSWERS, QUESTIONNAIRE

MOST_WINNERS = 10

_CLOSES = re.compile(r"closes\b[\s:]*(?:on |at )?(.+)", re.I)


@command(
    "OPEN QUIZ <text>",
    Who.EDITOR,
    "Sets a quiz of that title, with its position, questions and key below it, up to END, or in an "
    "attached text file. SAMPLE QUIZ shows how.",
    takes=Takes.TEXT,
    takes_file=True,
)
def open_quiz(call: Call, text: str, below: str) -> None:
    open_with_questions(call, PollKind.QUIZ, text, below)


@command("SAMPLE QUIZ", Who.EDITOR, "Sends the text of a small quiz, to copy.", only_shows=True)
def sample_quiz(call: Call) -> None:
    call.tell(say("zine:judging.sample", _sample()), "zine:headlines.sample")


@command("OPEN SAMPLE QUIZ", Who.EDITOR, "Sets that quiz as it is.")
def open_sample_quiz(call: Call) -> None:
    open_with_questions(call, PollKind.QUIZ, say("zine:judging.sample_title"), _sample())


@command(
    "OPEN CONTEST <text>",
    Who.EDITOR,
    'Opens a contest of that title. Below it, up to END, its rules and "Closes: 30 June".',
    takes=Takes.TEXT,
    takes_file=True,
)
def open_contest(call: Call, text: str, below: str) -> None:
    open_with_questions(call, PollKind.CONTEST, text, below)


@command(
    "SHOW QUIZ <number>",
    Who.EDITOR,
    "Shows its entries, and its results so far. Likewise SHOW CONTEST and SHOW POLL.",
    only_shows=True,
)
def show_entries(call: Call, number: str, kind: PollKind = PollKind.QUIZ) -> None:
    poll = _named(call, kind, number)
    call.tell(say("zine:judging.so_far", poll), "zine:headlines.so_far", poll)
    _show_results(call, poll)


@command(
    "CLOSE QUIZ <number>",
    Who.EDITOR,
    "Takes no more entries. Likewise CLOSE CONTEST.",
)
def close(call: Call, number: str, kind: PollKind = PollKind.QUIZ) -> None:
    poll = still_open(call, kind, number)
    poll.closes_at = call.arrival.mail.received_at
    call.tell(say("zine:judging.closed", poll), "zine:headlines.closed", poll)
    _show_results(call, poll)


@command(
    "CANCEL QUIZ <number>",
    Who.EDITOR,
    "Withdraws it, with its entries. Likewise CANCEL CONTEST and CANCEL POLL.",
)
def cancel(call: Call, number: str, kind: PollKind = PollKind.QUIZ) -> None:
    poll = unprinted(_named(call, kind, number))
    poll.cancelled = True
    for address in dict.fromkeys(each.address for each in polls.confirmed_papers(call.tx.db, poll)):
        call.tx.post(MailKind.NOTICE, address, say("zine:entries.cancelled", call.tx.zine, poll))
    call.tell(say("zine:judging.cancelled", poll), "zine:headlines.noted")


for _kind in (PollKind.CONTEST, PollKind.POLL):
    command(f"SHOW {_kind.name} <number>", Who.EDITOR, "", only_shows=True)(
        partial(show_entries, kind=_kind)
    )
    command(f"CANCEL {_kind.name} <number>", Who.EDITOR, "")(partial(cancel, kind=_kind))
command("CLOSE CONTEST <number>", Who.EDITOR, "")(partial(close, kind=PollKind.CONTEST))


@command("SHOW ENTRY <number>", Who.EDITOR, "Sends you that entry in full.", only_shows=True)
def show_entry(call: Call, number: str) -> None:
    poll, entry = _entry(call, number)
    text = say("zine:judging.in_full", poll, entries.questionnaire(poll), entry)
    call.tell(text, "zine:headlines.so_far", poll)


@command(
    "SCORE ENTRY <number> QUESTION <word>: <points>",
    Who.EDITOR,
    "Gives the points for an answer that the key leaves to you.",
    also=(r"SCORE ENTRY <number>,? Q(?:UESTION)?\s*<word>(?:\s*(?::|=)\s*|\s+)<points>",),
)
def mark(call: Call, number: str, word: str, points: str) -> None:
    poll, entry = _entry(call, number)
    question, given, paper = whole_number(word), whole_number(points), entry.paper
    his = {n: each.to_judge for n, each in entry.score.marks.items() if each.to_judge}
    if given > his.get(question, -1):
        raise Mistake(say("zine:judging.not_his", his))
    form = entries.questionnaire(unprinted(poll))
    paper.awarded = (paper.awarded or {}) | {str(question): given}
    call.tell(say("zine:judging.marked", entries.entry(form, paper)), "zine:headlines.noted")


@command(
    "EDIT ENTRY <number>",
    Who.EDITOR,
    "Asks the writer of a contest's entry to consent to the text below, up to END, in its place.",
    takes=Takes.TEXT,
)
def edit_entry(call: Call, number: str, below: str) -> None:
    tx, (poll, entry) = call.tx, _entry(call, number)
    check_ended(call, below)
    form, paper = entries.questionnaire(unprinted(poll)), entry.paper
    new = reading.read(form, None, below).answers if poll.kind is PollKind.CONTEST else {}
    if not new or any(form.numbered[each].kind != "written" for each in new):
        raise Mistake(say("zine:judging.not_editable"))
    paper.edited = ANSWERS.dump_python({**entry.answers, **new}, mode="json")
    asked = say("zine:entries.edited", tx.zine, poll, form, replace(entry, answers=new))
    buttons.offer_replies(tx, post := tx.post(MailKind.NOTICE, paper.address, asked), "CONSENT")
    paper.consent_asked_in = post.reference
    call.tell(say("zine:judging.asked_consent", paper), "zine:headlines.noted")


@command(
    "DROP ENTRY <number>",
    Who.EDITOR,
    "Strikes out an entry or, in a poll, only its written answers. Its writer is not told.",
)
def drop_entry(call: Call, number: str) -> None:
    poll, entry = _entry(call, number)
    unprinted(poll)
    entry.paper.dropped = True
    call.tell(say("zine:judging.dropped", poll, entry.paper), "zine:headlines.noted")


@command(
    "CONTEST <number> WINNERS: <numbers>",
    Who.EDITOR,
    'Names the winning entries, or "none", for the next issue. Below it, up to END, your verdict.',
    also=(r"CONTEST <number> WINNERS?(?:\s*:\s*|\s+)<numbers>",),
    takes=Takes.TEXT,
)
def name_winners(call: Call, number: str, numbers: str, below: str) -> None:
    check_ended(call, below)
    poll, now = unprinted(_named(call, PollKind.CONTEST, number)), call.arrival.mail.received_at
    if ballots.is_open(poll, now):
        raise Mistake(say("zine:judging.still_open", poll))
    words = re.findall(r"(?!and\b|none\b|entr(?:y|ies)\b)\b\w+", numbers.lower())
    won = list(dict.fromkeys(map(whole_number, words)))
    standing = [each.paper.id for each in entries.standing(call.tx, poll)]
    if not set(won) <= set(standing) or len(won) > MOST_WINNERS:
        raise Mistake(say("zine:judging.bad_winners", standing, MOST_WINNERS))
    poll.verdict, poll.winners, poll.changed_at = prose.checked_source(below), won, now
    call.tell(say("zine:judging.closed", poll), "zine:headlines.noted")
    _show_results(call, poll)


def open_with_questions(call: Call, kind: PollKind, title: str, below: str) -> None:
    tx = call.tx
    check_ended(call, call.state.command.below)
    closes_at, text = closing(call, f"{below}\n\n{call.state.command.attached}")
    if kind is PollKind.CONTEST and not closes_at:
        raise Mistake(say("zine:setting.no_closing"))
    title, form = prose.checked_title(title), setting.read(tx, kind, text)
    poll = Poll(kind=kind, question=title, closes_at=closes_at)
    poll.questionnaire = QUESTIONNAIRE.dump_python(form, mode="json")
    polls.add(tx.db, poll, tx.now)
    call.tell(say("zine:judging.opened", poll), "zine:headlines.opened", poll)
    show(call, pages.questions(tx, poll))
    if kind is PollKind.QUIZ:
        call.tell(as_marked(pages.key(form, None)))


def closing(call: Call, text: str) -> tuple[datetime | None, str]:
    """The time on a line "Closes:", and the other lines."""
    closes_at, rest, now = None, [], call.arrival.mail.received_at
    for line in text.splitlines():
        if (closes := _CLOSES.fullmatch(line.strip())) and not _is_prose(line):
            when = parse_time(closes[1], now=now, zone=ZoneInfo("UTC"), default_time=time(23, 59))
            if (closes_at := when.astimezone(UTC)) <= now:
                raise Mistake(say("zine:polls.in_the_past"))
        else:
            rest.append(line)
    return closes_at, "\n".join(rest)


def _is_prose(line: str) -> bool:
    """As the wrapped end of a sentence is: "closes the Channel to you"."""
    return line.startswith("closes ") and not any(map(str.isdigit, line))


def _sample() -> str:
    return files("pbem.zine.contests").joinpath("sample.txt").read_text("utf-8")


def _named(call: Call, kind: PollKind, number: str) -> Poll:
    if (poll := polls.numbered(call.tx.db, kind, whole_number(number))) is None:
        raise Mistake(say("zine:judging.unknown", kind))
    return poll


def _entry(call: Call, number: str) -> tuple[Poll, Entry]:
    paper = call.tx.db.get(BallotPaper, whole_number(number))
    poll = paper and call.tx.db.get_one(Poll, paper.poll_id)
    if poll and poll.questionnaire and not poll.cancelled:
        for entry in entries.standing(call.tx, poll):
            if entry.paper is paper:
                return poll, entry
    raise Mistake(say("zine:judging.no_such_entry"))


def _show_results(call: Call, poll: Poll) -> None:
    tx = call.tx
    if not poll.questionnaire:
        call.tell(ballots.results(tx, poll))
        return
    form, standing = entries.questionnaire(poll), entries.standing(tx, poll)
    won = [each.paper.id for each in entries.winners(poll, standing)]
    call.tell(say("zine:judging.entries", poll, form, standing, won))
    if poll.kind is not PollKind.CONTEST or poll.winners is not None or form.has_forecast:
        show(call, pages.results(tx, poll))
