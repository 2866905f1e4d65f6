"""Deciding whether a line is a command, and obeying it."""

import re

from pbem.errors import Mistake
from pbem.judge import orders
from pbem.judge.call import Call
from pbem.judge.commands import arguments
from pbem.judge.commands.registry import COMMANDS, Command, Who
from pbem.judge.desk import say
from pbem.judge.script import Text

_LONGEST = 400  # characters; a longer line is prose


def is_command(line: str) -> bool:
    """Whether a line is a command that nobody would write to another player."""
    return any(not command.common_word for command, _ in _fitting(line))


def obey(call: Call, text: Text) -> bool:
    """Run the line if all of it fits a command. A near miss is reported, and is not one."""
    line = text.line
    fitting = [] if text.wrapped else _fitting(line)
    mine = [(command, written) for command, written in fitting if command.who & _who(call)]
    if not mine:
        if fitting and not _is_heading(call, fitting[0][0]):
            _forbid(call, fitting[0][0])
            return True
        _near_miss(call, line)
        return False
    command, written = mine[0]
    if call.arrival.recovered and not command.about_orders:
        call.skipped.append(command.name)
        return True
    if call.is_gm:
        orders.take_pen(call)
        call.pen_seat = None
    try:
        assert command.handler is not None
        command.handler(call, **arguments.read(call, written))
    except Mistake as mistake:
        call.tell(say("answers.not_done", _echo(call, command, line), str(mistake)), "not_done")
        call.failed |= command.name in ("ORDERS FOR", "ACCEPT")
    return True


def _fitting(line: str) -> list[tuple[Command, dict[str, str]]]:
    line = line.strip("*_` \t")
    if not line or len(line) > _LONGEST:
        return []
    fits = ((command, command.fit(line)) for command in COMMANDS if command.handler)
    return [(command, written) for command, written in fits if written is not None]


def _who(call: Call) -> Who:
    if not call.vouched:
        return Who.STRANGER
    return Who.GM if call.is_gm else Who.PLAYER


def _is_heading(call: Call, command: Command) -> bool:
    """From a player, "Orders for France:" or "Deadline is Friday, right" is no command."""
    return command.who is Who.GM and "<" in command.syntax and not call.is_gm and bool(call.role)


def _forbid(call: Call, command: Command) -> None:
    if call.vouched:
        call.tell(say("answers.not_yours", command, call.is_gm), "not_done")
    else:
        call.tell(say("answers.needs_code", command), "needs_code")


def _near_miss(call: Call, line: str) -> None:
    shouted = re.match(r"[A-Z]{3,}\b", line) is not None
    for command in COMMANDS:
        if command.handler and command.opens(line):
            if command.who & _who(call) and (shouted or not command.common_word):
                if command.name != "ORDERS":
                    call.asides.append(
                        say("answers.near_miss", _echo(call, command, line), command)
                    )
                    return
            elif shouted and command.who is Who.GM and command.fit(line) and "ORDERS" not in line:
                _forbid(call, command)
                return


def _echo(call: Call, command: Command, line: str) -> str:
    """A stranger's words are not repeated, or the judge would carry spam for forgers."""
    return line[:_LONGEST] if call.role else command.name
