"""A role's new address only receives, until a reply from it has shown that it is his."""

from collections.abc import Sequence

from pbem.judge.mailed_orders import earlier
from pbem.judge.request.call import Call
from pbem.judge.seats import seating
from pbem.judge.text import assent
from pbem.judge.text.script import ScriptItem, lines_of, without_lines
from pbem.judge.transaction import say
from pbem.store.games import Role
from pbem.store.outbox import MailKind


def take(call: Call, items: Sequence[ScriptItem]) -> Sequence[ScriptItem]:
    """Only its owner has seen a mail that went there. His reply has the code, or says yes."""
    arrival, thread = call.arrival, call.arrival.own_thread
    if not (thread and thread.role_id):
        return items
    role = call.tx.db.get_one(Role, thread.role_id)
    if not role.address_unconfirmed or role.address != arrival.sender or role.until:
        return items
    said = assent.without_courtesies(lines_of(items))
    is_yes = len(said) == 1 and assent.verdict(said[0]) is True
    if not (is_yes or call.sender.holder is role):
        return items
    seating.confirm_address(call.tx, role)
    if not is_yes or thread.asks_about or earlier.asked_about(call):
        call.reply.asides.append(say("account.confirmed"))
        return items
    call.reply.kind = MailKind.RECEIPT
    call.tell(say("account.confirmed"), "account.confirmed_subject")
    return without_lines(items, said)
