"""Deciding whether a line is a command, and obeying it."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache, partial

from pbem.errors import Mistake
from pbem.judge import limits
from pbem.judge.commands import arguments, queries
from pbem.judge.commands.registry import COMMANDS, Command, Takes, Who, looseness
from pbem.judge.faults import recovery
from pbem.judge.mailed_orders import ignored, orders
from pbem.judge.request import answer
from pbem.judge.request.call import Call, CommandBlock
from pbem.judge.text.script import TextLine
from pbem.judge.transaction import say
from pbem.mail.limits import MAX_OWN_LINES
from pbem.store.games import Role

_Fit = tuple[Command, dict[str, str]]  # with its arguments as written
_ANSWERS = ("YES", "NO", "SEND", "HELP")  # which are as likely to be said to an ally
_CHANGE_WHO_SITS = (
    "RESIGN",
    "ADDRESS",
    "SET ADDRESS",
    "HANDOVER",
    "REPLACE",
    "EJECT",
    "PLAYER",
    "STANDBY",
)
_LONGEST = 400  # characters; a longer line is prose
_MISSPELT = 0.75  # how like a command's name a word in capitals must be
_PLEASE = re.compile(r"^(?:please|pls|plz),? |,? (?:please|pls|plz)[.!]?$", re.I)


def is_command(line: str) -> bool:
    """Whether a line is a command that nobody would write to another player."""
    return any(command.name not in _ANSWERS for command, _ in _fitting(line))


def is_meant_as_command(line: str) -> bool:
    """Whether a line is any command but an answer, and not a sentence that starts like one."""
    fitting = (each for each, _ in _fitting(line) if each.name not in ("YES", "NO"))
    return any(not _is_chat(command, line) for command in fitting)


def is_for(role: Role, line: str) -> bool:
    """Whether a line is a command, and no mere answer, that this role may give."""
    fitting = (each for each, _ in _fitting(line) if each.name not in ("YES", "NO"))
    return any(Who[role.duty.name] in command.who for command in fitting)


def is_attempt(line: str) -> bool:
    """Whether a line starts with a command's name in capitals, and goes on."""
    first, *rest = line[:_LONGEST].split()
    return bool(rest) and any(each.first_word == first for each in _starting_like(first))


def is_final(line: str) -> bool:
    return any(command.final for command, _ in _fitting(line))


def game_in(line: str) -> str | None:
    """The word that stands for a game, if the line fits a command that takes one."""
    return next((written.get("game") for _, written in _fitting(line)), None)


def block_opened_by(call: Call, line: str) -> str | None:
    """The command on this line, if it is one that takes the lines below it."""
    fitting = _fitting(line, queries.of(call))
    return next((each.name for each, _ in fitting if each.takes is Takes.LINES), None)


def takes_text(line: str) -> bool:
    """Lines that could have been a file are taken so too, if the command is in capitals."""
    is_text = any(command.takes is Takes.TEXT for command, _ in _fitting(line))
    return is_text or (line.isupper() and takes_file(line))


def takes_file(line: str) -> bool:
    return any(command.takes_file for command, _ in _fitting(line))


def takes_lines(line: str) -> bool:
    """Whether the lines below it are orders, which a writer may close with END."""
    fitting = _fitting(line)
    return any(each.takes is Takes.LINES or each.name.startswith("ORDERS") for each, _ in fitting)


def obey(call: Call, text: TextLine) -> bool:
    """Run the line if all of it fits a command. A near miss is reported, and is not one."""
    if not text.line:
        return False
    line, of_game = text.line, list(queries.of(call))
    fitting = [] if text.wrapped else _fitting(line, of_game)
    mine = [(command, written) for command, written in fitting if command.who & who(call)]
    if mine and not _is_chat(mine[0][0], line):
        _run(call, *mine[0], text)
    elif fitting and not mine and not _is_chat_from_another(call, fitting[0][0], line):
        _forbid(call, fitting[0][0])
        ignored.warn(call, text.below)
        call.reply.unused.append(text.below)
    elif not _near_miss(call, of_game, text):
        call.state.order_lines += [text.below] if text.below else []
        return False
    return True


def who(call: Call) -> Who:
    rank = Who[call.sender.holder.duty.name] if call.sender.holder else Who.STRANGER
    return rank | Who.FOUNDER if call.state.founded or call.state.sets else rank


def _run(call: Call, command: Command, written: dict[str, str], text: TextLine) -> None:
    call.state.close_block()
    if call.sender.is_gm:
        orders.take_lines(call)
        call.state.order_seat = None
    handle = partial(_handle, call, command, written, text)
    if command.takes is Takes.LINES and not takes_text(text.line):
        _open_block(call, command, lambda below: handle({"below": below}))
    else:
        handle({} if command.takes is Takes.NOTHING else {"below": text.below})
        if not text.closed:  # with no END, it may have run on into his orders
            ignored.warn(call, text.below)


def _open_block(call: Call, command: Command, then: Callable[[str], None]) -> None:
    call.state.close_block()
    call.state.block = CommandBlock(command.name, then, command.only_shows)


def _handle(
    call: Call, command: Command, written: dict[str, str], text: TextLine, below: dict[str, str]
) -> None:
    assert command.handler is not None
    if call.sender.copies.is_letter and not command.in_letter:
        if not recovery.is_repeat(call) and _is_shouted(text.line):
            call.reply.asides.append(say("answers.in_letter", command))
        return
    if recovery.is_repeat(call) and command.only_shows:
        return
    if recovery.skips(call, command.name, followed=command.after_restore):
        if command.leads:
            _fail(call, command)
        return
    if not _is_worth_running(call, command, (text.line.lower(), below.get("below", ""))):
        call.arrival.effort.passed_over += 1
        return
    call.state.command = text
    try:
        _check_footing(call, command)
        _check_code(call, command)
        _check_length(call, command, below.get("below", ""))
        given = written if command.as_written else arguments.read(call, written)
        command.handler(call, **given, **below)
    except Mistake as mistake:
        lost = below.get("below", "") if call.sender.role else ""
        call.tell(
            say("answers.not_done", _echo(call, command, text.line), mistake, lost), "not_done"
        )
        _fail(call, command)


def _check_code(call: Call, command: Command) -> None:
    """What gives away or gives up a seat needs the code itself, even in a reply."""
    needs_role = Who.STRANGER not in command.who and not call.state.founded
    if call.sender.by_reply and needs_role and command.name in _CHANGE_WHO_SITS:
        raise Mistake(say("account.seat_needs_code"))


def _is_worth_running(call: Call, command: Command, asked: tuple[str, str]) -> bool:
    """What only shows something is done once, up to a limit, and if the answer will be sent."""
    effort = call.arrival.effort
    if not command.only_shows:
        effort.just_shown.clear()
        return True
    if asked in effort.just_shown:
        return False
    effort.just_shown.add(asked)
    effort.shown += 1
    is_long = sum(map(len, call.reply.notes)) > limits.SHOWN_CHARACTERS
    if effort.shown > limits.SHOWN_IN_A_MAIL or is_long:
        note = say("fairness.shown_enough", limits.SHOWN_IN_A_MAIL)
        call.reply.asides += [] if note in call.reply.asides else [note]
        return False
    return answer.will_be_sent(call)


def _check_length(call: Call, command: Command, below: str) -> None:
    """The lines under a command of a game are read as orders, now or in a later turn."""
    if command.takes is Takes.LINES and call.sender.role and call.game.started:
        _, rest = call.arrival.effort.stray.take(below)
        if rest:
            raise Mistake(say("fairness.too_long", limits.ORDER_CHARACTERS))


def _check_footing(call: Call, command: Command) -> None:
    """Raise Mistake if the command leans on one above it that failed."""
    runs_game = not command.who & (Who.STRANGER | Who.SEAT & who(call))
    is_term = command.name == "SET" and call.state.sets
    if call.state.stopped_by and runs_game and not (command.only_shows or is_term):
        raise Mistake(say("answers.leans_on", call.state.stopped_by))
    if call.state.failed and command.final:
        raise Mistake(say("answers.waits_for_rest", command))
    if command.leads:
        call.state.stopped_by, call.state.sets = "", None  # it starts afresh


def _fail(call: Call, command: Command) -> None:
    if command.only_shows:
        return
    call.state.failed = True
    if command.leads:
        call.state.stopped_by = call.state.stopped_by or command.name
    if command.name in ("JOIN", "SIGNON"):
        call.state.joining = None  # or PREFER would go to the game of an earlier JOIN


def _fitting(line: str, of_game: Iterable[Command] = ()) -> list[_Fit]:
    """The closest fit first."""
    line = _PLEASE.sub("", " ".join(line[: 2 * _LONGEST].strip("*_` \t").split()))
    if not line or len(line) > _LONGEST:
        return []
    found = [*_fits(of_game, line), *_declared_fits(line, len(COMMANDS))]
    return sorted(found, key=lambda fit: looseness(fit[1]))


@lru_cache(maxsize=MAX_OWN_LINES)  # each line of a mail is asked about several times
def _declared_fits(line: str, _declared: int) -> list[_Fit]:
    return _fits(_starting_like(line), line)


def _starting_like(line: str) -> list[Command]:
    return _with_initial(line[0].lower(), len(COMMANDS))


@lru_cache
def _with_initial(initial: str, _declared: int) -> list[Command]:
    return [each for each in COMMANDS if initial in each.initials]


def _fits(commands: Iterable[Command], line: str) -> list[_Fit]:
    fits = ((each, each.fit(line)) for each in commands if each.handler)
    return [(command, written) for command, written in fits if written is not None]


def _is_shouted(line: str) -> bool:
    return re.match(r"[A-Z]{3,}\b", line) is not None


def _is_chat(command: Command, line: str) -> bool:
    """ "Join me in Munich" fits JOIN. Among small words such a command needs capitals."""
    prose = re.search(r"\b(?:i|me|my|you|the|an|in|for|out|it|of|is|this|us)\b", line[4:], re.I)
    if command.name == "CALL ME":  # a name ends with a capital word, unlike "Call me Sam instead"
        return not _is_shouted(line) and _PLEASE.sub("", line).split()[-1][0].islower()
    return command.common_word and bool(prose) and not (_is_shouted(line) or ":" in line)


def _is_chat_from_another(call: Call, command: Command, line: str) -> bool:
    """From a player, "Orders for France:" or "Deadline is Friday, right" is no command."""
    if command.name == "ORDERS FOR":
        return call.sender.role is not None and not call.sender.is_gm
    loose = "<" in command.syntax or command.common_word
    return (
        loose and call.sender.role is not None and not _is_shouted(line) and len(line.split()) > 1
    )


def _forbid(call: Call, command: Command) -> None:
    if call.sender.copies.is_letter:
        pass  # it was not said to the judge
    elif call.state.stopped_by and Who.FOUNDER in command.who and not call.sender.role:
        why = say("answers.leans_on", call.state.stopped_by)  # and then needs no code
        call.tell(say("answers.not_done", command.name, why, ""), "not_done")
    elif call.sender.has_code:
        is_practice = bool(call.sender.role and call.game.row.is_practice)
        call.tell(say("answers.not_yours", command, who(call), is_practice), "not_done")
    else:
        call.tell(say("answers.needs_code", command), "needs_code")
    call.state.close_block()
    _fail(call, command)
    if command.takes is Takes.LINES:  # which must not be read as orders instead
        _open_block(call, command, call.reply.unused.append)


def _near_miss(call: Call, of_game: Iterable[Command], text: TextLine) -> bool:
    """A command that is written wrongly has failed. True if it takes its lines with it."""
    line = text.line
    start = line[:_LONGEST].upper()
    first = re.split(r"\W", start)[0]
    rank = who(call)
    # Spelling is looked into only where the line can be no order.
    is_no_order = not call.state.order_seat and not call.state.block and _is_shouted(line)
    if call.sender.officer or is_no_order:
        known = [*of_game, *COMMANDS]
    else:
        known = [each for each in (*of_game, *_starting_like(line)) if start.startswith(each.name)]
    mine = [each for each in known if each.help and each.handler and each.who & rank]
    for command in mine:
        # An officer has no orders, so one word of a command of his own is enough: "Accept".
        if call.sender.officer and first and Who.STRANGER not in command.who:
            noticed = first in command.name.split()
        elif noticed := command.opens(start) and command.name not in ("ORDERS", "NO"):
            sets_scene = command.leads and not call.state.order_seat
            noticed = _is_shouted(line) or not command.common_word or sets_scene
        if noticed and not call.sender.copies.is_letter:
            call.reply.asides.append(say("answers.near_miss", _echo(call, command, line), command))
            _fail(call, command)
            if takes_lines := command.takes is Takes.LINES and _is_shouted(line):
                _open_block(call, command, partial(_lose, call, command))
            return takes_lines
    if is_no_order:
        names = {each.first_word: each for each in reversed(mine)}
        for name in get_close_matches(first, names, n=1, cutoff=_MISSPELT):
            _fail(call, names[name])
    return False


def _lose(call: Call, command: Command, below: str) -> None:
    call.tell(say("answers.nothing_under", command), "not_done")
    call.reply.unused.append(below)


def _echo(call: Call, command: Command, line: str) -> str:
    """A stranger's words are not repeated, or the judge would carry spam for forgers."""
    is_known = call.sender.role or call.sender.officer or call.state.founded
    return line[:_LONGEST] if is_known else command.name
