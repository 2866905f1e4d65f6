"""Going through one writer's part of a mail, item by item."""

import re
from collections.abc import Sequence

from pbem.judge import codes, limits
from pbem.judge.commands.dispatch import block_opened_by, is_command, obey
from pbem.judge.faults import recovery
from pbem.judge.intake import confirmations, managing, new_address, questions, replies, sheets
from pbem.judge.mailed_orders import holding, ignored, orders
from pbem.judge.orders import advance
from pbem.judge.press import freetext, sending
from pbem.judge.request.call import Call, CommandBlock
from pbem.judge.request.identity import Section
from pbem.judge.text.script import PressLines, ScriptItem, SignedOff, StrayEnd, TextLine, lines_of
from pbem.judge.transaction import say
from pbem.ruleset import FreeText
from pbem.store.games import RoleKind

# A subject often names a command that the mail only talks about.
_HARMLESS_SUBJECT = re.compile(r"help|list\b.*|status|(?:un)?subscribe\b.*", re.I)


def read_part(call: Call, part: Section, *, alone: bool) -> None:
    items: Sequence[ScriptItem] = part.items
    for taker in replies.TAKERS:
        items = taker(call, items)
    items, rest = _within_limit(call, items)
    items = replies.take(call, sheets.take(call, new_address.take(call, items)))
    if call.sender.is_gm or not call.sender.role:
        items = managing.whole_invitations(items)
    # A move is taken or refused whole, and its questions are for the opponent.
    is_move = _plays_on_receipt(call) and not call.sender.is_gm and _verbatim(call, items)
    asked, items = ([], items) if is_move else questions.find(call, items)
    _run(call, items)
    if rest:
        call.cut_short(rest)
    if alone:
        _look_elsewhere(call, part.items)
    else:
        above = [item.line for item in part.above if isinstance(item, TextLine)]
        ignored.warn(call, "\n".join(above))
        call.reply.unused += above
    if any(isinstance(item, PressLines) for item in part.above):
        call.reply.asides.append(say("press.above_codes"))
    for step in call.state.deferred:
        step()
    holding.mention(call)
    questions.answer(call, asked)
    confirmations.keep(call)


def _run(call: Call, items: Sequence[ScriptItem]) -> None:
    if call.arrival.answers_letter:
        call.state.order_seat = None  # until a line ORDERS
    verbatim = _verbatim(call, items)
    block, sealed_until = None, 0
    for at, item in enumerate(items):
        if call.state.block and call.state.block is not block:
            block, sealed_until = call.state.block, at + _length(call, call.state.block, items[at:])
        told = len(call.reply.notes) + len(call.reply.asides)
        if told + call.arrival.effort.passed_over >= limits.COMMANDS_IN_A_MAIL:
            call.tell(say("answers.too_many_commands", limits.COMMANDS_IN_A_MAIL))
            break
        caused = len(call.tx.posted) - call.arrival.effort.posted_before
        if caused >= limits.MAILS_CAUSED and item != TextLine(""):
            call.state.failed = True
            call.tell(say("fairness.caused_enough", limits.MAILS_CAUSED), "not_done")
            break
        if call.state.block and at < sealed_until and isinstance(item, TextLine) and not item.below:
            call.state.block.lines.append(item.indent + item.line)
        elif (
            at in verbatim and call.state.order_seat and _is_one_line(item) and not call.state.block
        ):
            call.state.order_lines.append(verbatim[at])
        else:
            _take(call, item)
    call.state.close_block()
    orders.take_lines(call)


def _verbatim(call: Call, items: Sequence[ScriptItem]) -> dict[int, str]:
    """The lines of the game's own free text, which may be closed with ENDPRESS as well as END."""
    ends: dict[ScriptItem, str] = {StrayEnd(): "END"}
    lines = [item.line if isinstance(item, TextLine) else ends.get(item, "") for item in items]
    own = call.game.ruleset if call.sender.role else None
    return {at: lines[at] for at in own.verbatim(lines)} if isinstance(own, FreeText) else {}


def _plays_on_receipt(call: Call) -> bool:
    return bool(call.sender.role and call.game.started and call.game.turn_info.runs_on_receipt)


def _within_limit(call: Call, items: Sequence[ScriptItem]) -> tuple[Sequence[ScriptItem], str]:
    """The items that are read, and the first line that is not."""
    if not (call.sender.officer or _plays_on_receipt(call)):  # who may send a long table or move
        for at, item in enumerate(items):
            if not (isinstance(item, TextLine) and item.line):
                continue
            line = f"{item.indent}{item.line} ".ljust(limits.SHORTEST_LINE)
            if rest := call.arrival.effort.lines.take(line)[1]:
                return items[:at], rest
    return items, ""


def _length(call: Call, block: CommandBlock, items: Sequence[ScriptItem]) -> int:
    """How many of these items are the block's, whatever they say: all above its own END."""
    for at, item in enumerate(items):
        if not isinstance(item, TextLine):
            continue
        if block.is_closed_by(item.line):
            return at
        opens = block_opened_by(call, item.line if block.is_trial else _phase(call, item.line))
        if opens == block.command or (opens and not block.is_trial):
            break  # the next END is that one's
    first = next((at for at, item in enumerate(items) if item != TextLine("")), 0)
    line = getattr(items[first], "line", "")
    return first + 1 if block.is_trial and block_opened_by(call, line) == "PHASE" else 0


def _is_one_line(item: ScriptItem) -> bool:
    return isinstance(item, StrayEnd) or (isinstance(item, TextLine) and not item.below)


def _take(call: Call, item: ScriptItem) -> None:
    match item:
        case PressLines() if recovery.skips(call, "PRESS", followed=bool(call.sender.role)):
            pass
        case PressLines() if call.sender.copies.is_letter:
            call.reply.asides.append(say("answers.press_in_letter"))
        case PressLines() if call.state.stopped_by and (call.sender.is_gm or call.sender.officer):
            why = say("answers.leans_on", call.state.stopped_by)
            call.tell(say("press.not_sent", why, item.text), "not_sent")
        case PressLines():
            sending.take(call, item)
        case StrayEnd():
            call.state.close_block()
            orders.take_lines(call, in_doubt=True)
            call.tell(say("press.stray_end"), "not_sent")
        case SignedOff():
            call.state.deferred.append(lambda: ignored.warn(call, item.text))
            call.reply.unused.append(item.text)
        case TextLine() if not freetext.is_clear(call, item):
            pass
        case TextLine() if not obey(call, _as_phase(call, item)):
            call.state.add_line(item.indent + item.line)


def _as_phase(call: Call, text: TextLine) -> TextLine:
    """A heading that names a later turn is as good as PHASE: what follows is not for this one."""
    name = _heading(call, text.line)
    if name is None or (
        call.state.block and call.state.block.is_trial and not _says_phase(text.line)
    ):
        return text
    if call.game.names_turn(name) and not _says_phase(text.line):
        call.state.close_block()
        return text
    line = _phase(call, text.line)
    return text if line == text.line else TextLine(line)


def _phase(call: Call, line: str) -> str:
    """The PHASE that a heading stands for, or else the line as it is."""
    if name := _heading(call, line):
        if call.game.names_turn(name):
            return f"PHASE {name}" if _says_phase(line) else line
        if call.game.later_turn(name):
            return f"PHASE {name}"
    return line


def _heading(call: Call, line: str) -> str | None:
    role = call.sender.role
    return advance.heading(line) if role and role.duty is RoleKind.PLAYER else None


def _says_phase(line: str) -> bool:
    return line.upper().startswith("PHASE")


def _look_elsewhere(call: Call, items: Sequence[ScriptItem]) -> None:
    """The subject counts if the text said nothing. A quotation never does, but is noticed."""
    subject = call.arrival.subject and codes.beside_code(f"{call.arrival.subject} {codes.MASK}")
    if call.reply.understood:
        if not (subject.isalpha() and is_command(subject)):  # as "Orders" is, and so no order
            ignored.warn(call, subject)
    elif subject:
        blank = not lines_of(items)
        if not ((blank or _HARMLESS_SUBJECT.fullmatch(subject)) and obey(call, TextLine(subject))):
            call.state.order_lines.append(subject)
        call.state.close_block()
        unused = list(call.reply.unused)
        orders.take_lines(call)
        call.reply.unused = unused  # a subject need not be of use
    ignored.warn(call, ignored.quoted(call))
