"""Readers answer quizzes and enter contests. An entry counts once a reply has signed it."""

from functools import partial

from pbem.errors import Mistake
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.mail.link import Link
from pbem.store import polls, zine
from pbem.store.outbox import MailKind
from pbem.store.polls import BallotPaper, Poll, PollKind
from pbem.text.as_marked import as_marked
from pbem.text.document import Buttons, Heading
from pbem.zine import staff
from pbem.zine.commands.common import check_ended, own_address, whole_number
from pbem.zine.contests import ballots, entries, pages, reading, setting
from pbem.zine.contests.questionnaire import ANSWERS, Questionnaire

LONGEST_OPINION = 500  # a written answer in a poll


@command(
    "QUIZZES",
    Who.ANYONE,
    "Sends the zine's open quizzes, each with its form.",
    also=("QUIZ",),
    only_shows=True,
)
def quizzes(call: Call) -> None:
    show_open(call, PollKind.QUIZ)


@command(
    "ANSWER QUIZ <number>",
    Who.ANYONE,
    'Answers it with the lines below, such as "Q1: b", up to END.',
    also=(r"(?:ANSWERS|ANSWERS TO|ANSWERS FOR|ENTER) QUIZ <number>", r"QUIZ <number> ANSWERS"),
    takes=Takes.TEXT,
)
def answer_quiz(call: Call, number: str, below: str) -> None:
    enter(call, still_open(call, PollKind.QUIZ, number), below)


@command(
    "CONTESTS",
    Who.ANYONE,
    "Sends the zine's open contests, each with its form.",
    also=("CONTEST",),
    common_word=True,
    only_shows=True,
)
def contests(call: Call) -> None:
    show_open(call, PollKind.CONTEST)


@command(
    "ENTER CONTEST <number>",
    Who.ANYONE,
    "Enters the lines below it, up to END, or an attached text file.",
    takes=Takes.TEXT,
    takes_file=True,
)
def enter_contest(call: Call, number: str, below: str) -> None:
    enter(call, still_open(call, PollKind.CONTEST, number), below)


@command(
    "CONSENT",
    Who.ANYONE,
    "As a reply, lets the editor's change to your entry stand.",
    also=("I CONSENT",),
    common_word=True,
)
def consent(call: Call) -> None:
    thread = call.arrival.thread if call.arrival.proven else None
    paper = thread and polls.paper_awaiting(call.tx.db, thread.reference)
    if not (paper and paper.edited and paper.address == own_address(call)):
        raise Mistake(say("zine:entries.nothing_to_consent"))
    unprinted(call.tx.db.get_one(Poll, paper.poll_id))
    paper.marks, paper.edited, paper.consent_asked_in = paper.edited, None, None
    _tell_editor(call, say("zine:judging.consented", call.tx.zine, paper))
    call.tell(say("zine:entries.consented"), "zine:headlines.noted")


def show_open(call: Call, kind: PollKind) -> None:
    tx = call.tx
    running = ballots.running(tx, kind)
    for poll in running:
        show(call, pages.questions(tx, poll))
    call.tell("" if running else say("zine:entries.none_open", kind), "zine:headlines.open", kind)


def show(call: Call, page: pages.Page) -> None:
    call.tell(as_marked([Heading(page.title, 2), *page.blocks]))
    for block in page.blocks:
        if isinstance(block, Buttons):
            call.reply.links += map(partial(Link, at_end=True), block.labels, block.mails)
    call.reply.enclosures = [*call.reply.enclosures, *([page.picture.id] if page.picture else [])]


def still_open(call: Call, kind: PollKind, number: str) -> Poll:
    poll = polls.numbered(call.tx.db, kind, whole_number(number))
    if poll is None or not ballots.is_open(poll, call.arrival.mail.received_at):
        raise Mistake(say("zine:entries.not_open", kind))
    return poll


def unprinted(poll: Poll) -> Poll:
    if poll.printed_in:
        raise Mistake(say("zine:entries.printed", poll))
    return poll


def signed_papers(call: Call, poll: Poll) -> list[BallotPaper]:
    """Those of the mail that this one confirms."""
    thread = call.arrival.thread
    assert thread and thread.mail_id
    if not (papers := polls.papers_in(call.tx.db, poll, thread.mail_id)):
        raise Mistake(say("zine:entries.not_open", poll.kind))
    return [paper for paper in papers if not paper.confirmed]


def enter(call: Call, poll: Poll, below: str) -> None:
    tx, form, address = call.tx, entries.questionnaire(poll), own_address(call)
    if call.state.confirmed:
        for paper in signed_papers(call, poll):
            _sign(call, poll, form, paper)
        return
    check_ended(call, below)
    text = f"{below}\n\n{call.state.command.attached}"
    orders = reading.LONGEST_ORDERS * sum(each.kind == "orders" for each in form.questions)
    call.arrival.effort.spend(20 + min(len(text), orders) / 5)
    filled = reading.read(form, setting.ruleset_of(tx, form.board), text)
    _check_answers(poll, form, filled)
    paper = BallotPaper(poll_id=poll.id, mail_id=call.arrival.mail.id, address=address)
    paper.name = filled.name if poll.kind is not PollKind.POLL else ""
    paper.marks = ANSWERS.dump_python(filled.answers, mode="json")
    if poll.kind is PollKind.QUIZ and call.sender.officer is zine.editor(tx.db) is not None:
        trial = say("zine:judging.trial", form, entries.entry(form, paper), filled.faults)
        call.tell(trial, "zine:headlines.tried")
        return
    _check_entrant(call, poll, form, address)
    tx.db.add(paper)
    call.needs_confirming(say("zine:entries.as_read", poll, form, filled))


def _check_answers(poll: Poll, form: Questionnaire, filled: reading.Filled) -> None:
    missing = [number for number in form.numbered if number not in filled.answers]
    if not filled.answers or (missing and poll.kind is PollKind.CONTEST):
        raise Mistake(say("zine:entries.missing", poll, form, missing, filled.faults))
    for number, answer in filled.answers.items():
        if poll.kind is PollKind.POLL and len(answer.text) > LONGEST_OPINION:
            raise Mistake(say("zine:entries.too_long", number, LONGEST_OPINION))


def _check_entrant(call: Call, poll: Poll, form: Questionnaire, address: str) -> None:
    tx, me = call.tx, ballots.voter(call.tx, address)
    barred = [*form.judges, tx.zine.editor or ""] if poll.kind is not PollKind.POLL else []
    if me in (ballots.voter(tx, each) for each in barred):
        raise Mistake(say("zine:entries.barred", poll))
    if form.most_entries > 1:
        theirs = [ballots.voter(tx, each.paper.address) for each in entries.standing(tx, poll)]
        if theirs.count(me) >= form.most_entries:
            raise Mistake(say("zine:entries.enough", form.most_entries))


def _sign(call: Call, poll: Poll, form: Questionnaire, paper: BallotPaper) -> None:
    tx, entry = call.tx, entries.entry(form, paper)
    _check_entrant(call, poll, form, paper.address)
    paper.confirmed = True
    call.tell(say("zine:entries.signed", poll, form, entry), "zine:headlines.entered", poll)
    has_words = any(form.numbered[number].kind == "written" for number in entry.answers)
    if has_words or any(mark.waits for mark in entry.score.marks.values()):
        _tell_editor(call, say("zine:judging.arrived", tx.zine, poll, form, entry))
        for judge in form.judges:
            tx.post(
                MailKind.NOTICE, judge, say("zine:judging.to_judge", tx.zine, poll, form, entry)
            )


def _tell_editor(call: Call, mail: str) -> None:
    if editor := zine.editor(call.tx.db):
        staff.write_to(call.tx, editor, MailKind.NOTICE, mail)
