"""Orders on file that wait for a YES or a NO. An answer reaches only those that were shown."""

from collections.abc import Sequence

from pbem.errors import Mistake
from pbem.judge.mailed_orders.orders import send_copy
from pbem.judge.orders import advance, lateness, submit
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.store import outbox, submissions
from pbem.store.games import Status
from pbem.store.outbox import OutgoingMail
from pbem.store.submissions import Origin, Submission


def question(call: Call) -> OutgoingMail | None:
    """The mail about unsure orders that this one answers."""
    arrival, thread, role = call.arrival, call.arrival.thread, call.sender.role
    if role is None:
        return None
    if thread and arrival.proven and (thread.asks_about or thread.mail_id):
        # A mail that is passed on shows its reference, but only a reply has it in its headers.
        envelope = arrival.incoming.envelope
        replies = thread.reference in envelope.references and not envelope.is_forward
        his = thread.role_id == role.id and (call.sender.has_code or replies)
        return thread if his and thread.asks_about else None
    asked = outbox.questions_to(call.tx.db, role, call.game.turn_id) if call.sender.has_code else ()
    return next((post for post in asked if lateness.left_before(post, arrival.mail)), None)


def shown(call: Call) -> list[Submission]:
    """The texts on file that the writer was asked about."""
    post = question(call)
    return [call.tx.db.get_one(Submission, id) for id in post.asks_about or ()] if post else []


def settle(call: Call, texts: Sequence[Submission], *, yes: bool) -> None:
    """Make the unsure orders of these texts sure, or drop them."""
    game = call.game
    turn = texts[0].turn
    closed = game.is_closed(call.arrival.mail.received_at) and not call.sender.is_gm
    if turn is not game.turn or closed or game.row.status is Status.ENDED:
        raise Mistake(say("orders.answer_too_late", turn))
    for seat in dict.fromkeys(each.seat for each in texts):
        his = [each for each in texts if each.seat == seat]
        reading = submit.settle(game, his, yes=yes)
        if reading is None:
            call.state.failed |= call.sender.is_gm
            call.tell(say("orders.answer_outdated", game, seat, call.sender.is_gm))
        elif call.sender.is_gm:
            send_copy(game, seat, game.record("record.entered", seat), reading)
            call.tell(say("gm.settled", game, seat, yes), "settled", seat)
        else:
            call.tell(say("orders.settled", yes))
            call.reply.show_filed(reading)
            if yes:
                _end_perpetual_orders(call, his)


def ask_again(call: Call) -> None:
    """Of a reply that was neither a yes nor a no."""
    game, texts = call.game, shown(call)
    if texts and texts[0].turn is game.turn and (call.state.hedged or call.arrival.proven):
        waiting = [each for each in texts if game.on_file(each.seat, each.standby).unsure]
        if waiting:
            call.reply.shows_file = True
            call.reply.entered += waiting if call.sender.is_gm else []
            call.reply.rise_to_echo()
            call.tell(say("orders.no_answer"))


def _end_perpetual_orders(call: Call, texts: Sequence[Submission]) -> None:
    """Others have now been given for sure, unless it was these that he confirmed."""
    game = call.game
    perpetual = {
        each.mail_id for each in submissions.advances(game.db, [call.writer]) if not each.title
    }
    mails = {each.mail_id for each in texts if each.origin is not Origin.CARRIED_OVER}
    if perpetual and mails - perpetual and not game.is_minor():
        advance.lapse(game, call.writer, only_perpetual=True)
        call.reply.asides.append(say("later.superseded"))
