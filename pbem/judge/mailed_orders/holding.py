"""Orders that wait for their writer's answer."""

from pbem.judge.mailed_orders import earlier, unsure
from pbem.judge.orders import submit
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.store import submissions
from pbem.store.submissions import Submission


def meant_by_yes(call: Call) -> list[Submission]:
    thread = call.arrival.thread
    placed = thread and (thread.mail_id or thread.asks_about) and call.arrival.proven
    if placed or not (call.sender.has_code and call.sender.role and call.game.started):
        return earlier.asked_about(call)
    # Never orders that came without a code: only their own echo shows which are meant.
    turns = call.game.turn, call.game.last_played
    held = submissions.held_from(call.tx.db, call.sender.role)
    own = [each for each in held if each.vouched and each.turn in turns]
    latest = [each for each in own if each.mail_id == own[-1].mail_id]
    asked = unsure.shown(call) if latest else []
    # He means the later of two questions.
    return [] if asked and asked[-1].received_at > latest[0].received_at else latest


def mention(call: Call) -> None:
    """A reply that does not settle a question gets it again, so nothing is held unbeknown."""
    still = meant_by_yes(call) if call.state.hedged else earlier.asked_about(call)
    if (call.state.hedged or not call.reply.understood) and not still and unsure.question(call):
        unsure.ask_again(call)
    if not still:
        return
    game = call.game
    echoes = [submit.if_released(game, each).echo for each in still]
    has_letter = any(each.letter for each in still)
    if call.reply.holds:
        call.reply.asides.append(say("orders.also_held", echoes))
    elif call.state.hedged or not call.reply.understood:
        call.reply.asks_again = still[0].mail_id
        call.reply.rise_to_echo()
        call.tell(say("orders.still_held", echoes, has_letter), "confirm")
