"""Finding the answer in a reply to one of the judge's questions. Only a yes confirms."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from pbem.judge import limits
from pbem.judge.commands.dispatch import is_meant_as_command
from pbem.judge.intake import confirmations, invited, offers
from pbem.judge.mailed_orders import holding, unsure
from pbem.judge.request.call import Call
from pbem.judge.text import assent
from pbem.judge.text.script import ScriptItem, TextLine, lines_of, without_lines
from pbem.judge.transaction import say
from pbem.store.outbox import OutgoingMail
from pbem.store.people import Invitation, Request

_YES_AND_MORE = re.compile(r"yes\W+(?:(?:and|also|plus)\W+)*(\w.*)", re.I)
_MAY_ANSWER = re.compile(r"\W*(?:yes|ok|sure|call me)\b", re.I)
_MOST_LINES = 60  # a longer mail is more than an answer

# Packages above the judge add to these: each takes what is its own, and gives back the rest.
TAKERS: list[Callable[[Call, Sequence[ScriptItem]], Sequence[ScriptItem]]] = []


def take(call: Call, items: Sequence[ScriptItem]) -> Sequence[ScriptItem]:
    """Deal with an answer to a request, and put one about orders as a plain YES or NO."""
    if call.sender.copies.is_letter:
        return items
    if invitation := invited.asked_about(call):
        return _about_invitation(call, invitation, items)
    if request := confirmations.asked_about(call):
        return _about_request(call, request, items)
    thread, role = call.arrival.thread, call.sender.role
    if thread and thread.vote_number and role and role.id == thread.role_id:
        return _about_vote(call, thread, items)
    return _about_orders(call, items)


def _about_invitation(
    call: Call, invitation: Invitation, items: Sequence[ScriptItem]
) -> Sequence[ScriptItem]:
    said = assent.without_courtesies(lines_of(items)[:_MOST_LINES])
    join = next((e for e in said if e.upper().startswith("JOIN ") and is_meant_as_command(e)), "")
    seats = invited.seats(call, invitation)
    parted = {line: assent.wishes_in(line, seats) for line in said}
    wishes = [seat for _, own in parted.values() for seat in own]
    # To ask for a power is to accept, unless the rest of the line says anything else.
    verdicts = {
        line: line == join or assent.verdict(f"{rest} yes" if own else rest, ["JOIN"])
        for line, (rest, own) in parted.items()
    }
    found = _answers_among(verdicts)
    if found or not said:
        invited.answer(call, invitation, found.pop() if len(found) == 1 else None, join, wishes)
    return without_lines(items, {line for line, says in verdicts.items() if says is not None})


def _about_request(
    call: Call, request: Request, items: Sequence[ScriptItem]
) -> Sequence[ScriptItem]:
    said = assent.without_courtesies(lines_of(items)[:_MOST_LINES])
    is_own = not (request.for_gm_of or confirmations.is_for_seat(call, request))
    verdicts = {line: assent.verdict(line, request.lines if is_own else ()) for line in said}
    found = _answers_among(verdicts)
    is_empty = not lines_of(items) and all(isinstance(item, TextLine) for item in items)
    answer = found.pop() if len(found) == 1 else None
    if not request.offered:
        confirmations.answer(call, True if is_empty else answer)
    elif answer is not None or any(_MAY_ANSWER.match(line) for line in said):
        confirmations.answer(call, answer)  # any other reply has gone on to something else
    return without_lines(items, {line for line, says in verdicts.items() if says is not None})


def _answers_among(verdicts: dict[str, bool | None]) -> set[bool | None]:
    """None stands for any line that is neither an answer nor a command."""
    return {it for line, it in verdicts.items() if it is not None or not is_meant_as_command(line)}


def _about_vote(
    call: Call, question: OutgoingMail, items: Sequence[ScriptItem]
) -> Sequence[ScriptItem]:
    """Anyone to whom the proposal was passed on could answer it, so without a code he is asked."""
    said = assent.without_courtesies(lines_of(items)[:_MOST_LINES])
    verdicts = {line: assent.verdict(line) for line in said if not is_meant_as_command(line)}
    answers = {line: says for line, says in verdicts.items() if says is not None}
    rest = [line for line in verdicts if line not in answers]
    if len(set(answers.values())) != 1 or not _are_sure_orders(call, rest):
        return items
    vote = f"VOTE {'YES' if any(answers.values()) else 'NO'} {question.vote_number}"
    others = without_lines(items, answers)
    if question.turn_id != call.game.turn_id:
        call.tell(say("votes.too_late"), "not_done")
    elif call.sender.has_code:
        return [TextLine(vote), *others]
    else:
        call.state.deferred.append(lambda: offers.offer(call, "vote", vote))
    return others


def _about_orders(call: Call, items: Sequence[ScriptItem]) -> Sequence[ScriptItem]:
    """Beside the answer there may be commands, and orders of which the reader is sure."""
    above_commands = takewhile(lambda line: not is_meant_as_command(line), lines_of(items))
    said = assent.without_courtesies(list(above_commands))
    verdicts = {line: assent.verdict(line) for line in said[:_MOST_LINES]}
    answers = {line: says for line, says in verdicts.items() if says is not None}
    rest = [line for line in said if line not in answers]
    more = _YES_AND_MORE.fullmatch(said[0]) if said and not answers else None
    if more:
        answers, rest = {said[0]: True}, [more[1], *said[1:]]
    if not (answers and (holding.meant_by_yes(call) or unsure.shown(call))):
        return items
    in_so_many_words = all(re.match(r"(?i)\W*(?:yes|no)\b", each) for each in answers)
    if not in_so_many_words and (rest or not call.arrival.thread):
        return items  # "OK" may be about anything there
    if len(set(answers.values())) > 1 or not _are_sure_orders(call, rest):
        call.state.hedged = True
        return items
    plain: list[ScriptItem] = []
    for item in items:
        if not (isinstance(item, TextLine) and item.line in answers):
            plain.append(item)
        elif (word := TextLine("YES" if answers[item.line] else "NO")) not in plain:
            plain += [word, TextLine(more[1])] if more else [word]
    return plain


def _are_sure_orders(call: Call, lines: Sequence[str]) -> bool:
    # Where a turn runs on receipt, any text is a move.
    if not lines or call.sender.is_gm or call.game.turn_info.runs_on_receipt:
        return not lines
    if sum(map(len, lines)) > limits.ORDER_CHARACTERS:
        return False
    reading = call.game.try_out(call.seat, "\n".join(lines))
    return bool(reading.taken) and not (reading.unsure or reading.unused or reading.refused)
