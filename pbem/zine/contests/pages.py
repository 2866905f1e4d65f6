"""Quizzes, contests and polls as an issue prints them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from pbem.judge import pictures
from pbem.judge.transaction import Transaction, say
from pbem.mail.link import mailto
from pbem.ruleset import Audience
from pbem.store import polls
from pbem.store.enclosures import Enclosure
from pbem.store.polls import Poll, PollKind
from pbem.text import document as doc
from pbem.text.document import Block, Blocks
from pbem.text.marks import declared, paragraphs
from pbem.zine import prose
from pbem.zine.contests import ballots, entries, marking, setting
from pbem.zine.contests.entries import Entry
from pbem.zine.contests.questionnaire import Option, Question, Questionnaire
from pbem.zine.draft import Draft
from pbem.zine.pieces import markup

BEST_SCORES, WRITTEN_ANSWERS = 10, 30


@dataclass(frozen=True)
class Page:
    title: str
    blocks: Blocks
    picture: Enclosure | None = None


def add_to(draft: Draft) -> None:
    tx = draft.tx
    for poll in polls.unprinted(tx.db):
        page = _in_issue(tx, poll)
        draft.open_section(page.title, _say("called", poll))
        draft.add(*page.blocks)
        draft.has_news |= entries.news_since(poll, tx.now) is not None
        if page.picture:
            draft.enclose(page.picture)
    draft.on_publishing.append(partial(entries.note_issue, tx, draft.number))


def _in_issue(tx: Transaction, poll: Poll) -> Page:
    """A quiz is printed once, and after that its closing time is recalled."""
    if entries.results_are_due(poll, tx.now):
        return results(tx, poll)
    if not ballots.is_open(poll, tx.now):
        return Page(_say("title", poll), (doc.Paragraph(_say("being_judged", poll)),))
    if poll.first_in and poll.kind is not PollKind.POLL:
        return Page(_say("title", poll), (doc.Paragraph(_say("still_open", poll)),))
    return questions(tx, poll)


def questions(tx: Transaction, poll: Poll) -> Page:
    if not poll.questionnaire:
        blank = declared(say("zine:polls.form", poll, ballots.TIES))
        return Page(
            _say("title", poll), (*blank[:-1], _buttons(tx, poll, _ballots(poll)), blank[-1])
        )
    form = entries.questionnaire(poll)
    picture = _map(tx, form)
    blocks = [*_prose(form.text), *_position(tx, form, picture)]
    for number, question in form.numbered.items():
        if question.text:
            blocks += _asked(number, question, _say("how", question))
        if question.lettered and not question.forecasts:
            options = (f"{letter}) {each.text}" for letter, each in question.lettered.items())
            blocks.append(doc.Orders(tuple(map(doc.Entry, options))))
    blocks += [
        doc.Paragraph(_say("to_answer", poll, form)),
        doc.Lines(lines := _say("form", poll, form)),
        _buttons(tx, poll, {_say("fill_in"): lines}),
        doc.Paragraph(_say("terms", poll, form), "quiet"),
    ]
    return Page(_say("title", poll), tuple(blocks), picture)


def _ballots(poll: Poll) -> dict[str, str]:
    """One for each answer to a question, or else one to be marked."""
    if not poll.question:
        return {_say("fill_in"): say("zine:polls.ballot", poll, poll.candidates)}
    return {it.label: say("zine:polls.ballot", poll, [it]) for it in poll.candidates}


def _buttons(tx: Transaction, poll: Poll, texts: Mapping[str, str]) -> doc.Buttons:
    subject = _say("called", poll).capitalize()
    mails = (mailto(tx.address, subject, f"{text}\n") for text in texts.values())
    return doc.Buttons(tuple(texts), tuple(mails))


def results(tx: Transaction, poll: Poll) -> Page:
    if not poll.questionnaire:
        return Page(_say("title", poll), declared(ballots.results(tx, poll)))
    form, standing = entries.questionnaire(poll), entries.standing(tx, poll)
    picture = _map(tx, form) if poll.kind is PollKind.QUIZ else None
    blocks: list[Block] = [doc.Paragraph(_say("closed", poll, len(standing)))]
    match poll.kind:
        case PollKind.QUIZ:
            blocks += [*_best_scores(standing), *key(form, picture)]
        case PollKind.CONTEST:
            blocks += _verdict(poll, form, standing)
        case PollKind.POLL:
            for number in form.numbered:
                blocks += _count(form, number, standing)
    return Page(_say("results_title", poll), tuple(blocks), picture)


def _say(phrase: str, *values: object) -> str:
    return say(f"zine:contests.{phrase}", *values)


def _prose(text: str) -> Blocks:
    """As in a piece, but for its maps and pictures."""
    return tuple(
        doc.Lines(f"{each.heading}\n{each.below}") if isinstance(each, markup.MapWanted) else each
        for each in markup.parse(text, {})
    )


def _map(tx: Transaction, form: Questionnaire) -> Enclosure | None:
    board = form.board
    return pictures.of_position(tx, board.variant, board.state) if board else None


def _position(tx: Transaction, form: Questionnaire, picture: Enclosure | None) -> Iterator[Block]:
    if form.board and picture and (ruleset := setting.ruleset_of(tx, form.board)):
        yield doc.Picture(picture.name, ruleset.turn(form.board.state).title)
        yield from declared(ruleset.view(form.board.state, Audience.PUBLIC).position)


def _asked(number: int, question: Question, hint: str = "") -> Iterator[Block]:
    first, _, rest = question.text.partition("\n\n")
    asked = doc.Span("label", f"{number}. {' '.join(first.split())}")
    yield doc.Paragraph((asked, hint and f" {hint}"))
    yield from _prose(rest)


def _best_scores(standing: list[Entry]) -> Iterator[Block]:
    rows = [
        (str(rank), each.name, str(each.score.total), each.score.band)
        for rank, each in entries.ranked(standing)[: 3 * BEST_SCORES]
        if rank <= BEST_SCORES
    ]
    if rows:
        width = 4 if any(row[-1] for row in rows) else 3
        header = tuple(_say("score_columns").split("|"))
        yield doc.Heading(_say("best_scores", standing[0].score.most), 3)
        yield doc.Table(header[:width], tuple(row[:width] for row in rows), "rlr")


def key(form: Questionnaire, picture: Enclosure | None) -> Iterator[Block]:
    yield doc.Heading(_say("key"), 3)
    if picture:
        yield doc.Picture(picture.name)
    for number, question in form.numbered.items():
        yield from _asked(number, question, _say("worth", marking.most(question)))
        scoring = (each for each in question.options if each.points)
        yield doc.Table((), tuple(_keyed(question, each) for each in scoring), "lr")
        yield from _prose(question.why)
    yield doc.Paragraph(doc.Span("label", _say("most", marking.score(form, {}, {}).most)))
    if form.bands:
        yield doc.Table((), tuple((_say("band", least), name) for least, name in form.bands), "r")


def _keyed(question: Question, option: Option) -> tuple[str, str]:
    letter = next((at for at, each in question.lettered.items() if each == option), "")
    return _say("keyed", question, letter, option), _say("points", option)


def _count(form: Questionnaire, number: int, standing: list[Entry]) -> Iterator[Block]:
    question = form.numbered[number]
    yield from _asked(number, question)
    if question.lettered:
        count = marking.votes(form, number, (each.answers for each in standing)).most_common()
        rows = ((question.lettered[letter].text, str(votes)) for letter, votes in count)
        yield doc.Table(tuple(_say("vote_columns").split("|")), tuple(rows), "lr")
        return
    given = (each.answers.get(number) for each in standing if not each.paper.dropped)
    # Not in the order in which they came, which might tell whose they are.
    texts = sorted(answer.text for answer in given if answer)
    yield from (
        doc.Quotation(paragraphs(prose.checked_text(text))) for text in texts[:WRITTEN_ANSWERS]
    )
    if not 0 < len(texts) <= WRITTEN_ANSWERS:
        yield doc.Paragraph(_say("more_answers", texts[WRITTEN_ANSWERS:]), "quiet")


def _verdict(poll: Poll, form: Questionnaire, standing: list[Entry]) -> Iterator[Block]:
    won = entries.winners(poll, standing)
    for number in sorted({question.forecasts for question in form.questions} - {0}):
        yield from _count(form, number, standing)
    yield doc.Paragraph(_say("winners", [each.name for each in won], poll.winners is None))
    yield from _prose(poll.verdict or "")
    written = {n: question for n, question in form.numbered.items() if question.kind == "written"}
    for each in won if written and poll.winners else ():
        yield doc.Heading(_say("winning_entry", each.name), 2)
        for number, question in written.items():
            if len(form.questions) > 1:
                yield doc.Paragraph(doc.Span("label", question.text))
            yield from _prose(each.answers[number].text)
