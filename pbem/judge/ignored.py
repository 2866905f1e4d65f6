"""Text that is never read as orders, but that its writer may have meant as some."""

from pbem.judge.call import Call
from pbem.judge.desk import say
from pbem.mail.incoming import LineKind

_QUOTED_CHARACTERS = 10_000  # how much of a quotation is searched for new orders


def warn(call: Call, text: str) -> None:
    """Say so if this text would have changed what is on file."""
    if not text.strip() or call.is_gm or call.role is None:
        return
    table = call.table
    if table.agenda.runs_on_receipt:  # where any text would read as a move
        return
    if not table.try_out(call.seat, text).taken:
        return
    on_file = table.filing(call.seat, call.writer.is_standby) if call.vouched else None
    reading = table.ruleset.read(table.turn.state, call.seat, on_file, text)
    if reading.filing != on_file:
        call.asides.append(say("orders.ignored", reading))


def quoted(call: Call) -> str:
    """The quoted text and signature, less what the judge itself wrote in the mail answered."""
    arrival = call.arrival
    if arrival.answers_letter:
        return ""
    ours = " ".join(arrival.thread.body.split()) if arrival.thread else ""
    text = arrival.text(LineKind.QUOTED, LineKind.SIGNATURE)[:_QUOTED_CHARACTERS]
    lines = (" ".join(line.lstrip("> ").split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line not in ours)
