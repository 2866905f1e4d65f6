"""A reply to an invitation. Its reference, shown from the address invited, confirms a JOIN."""

from collections.abc import Sequence

from pbem.judge.commands.dispatch import obey
from pbem.judge.faults import recovery
from pbem.judge.intake import confirmations
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding
from pbem.judge.request.call import Call
from pbem.judge.text.script import TextLine
from pbem.judge.transaction import say
from pbem.store import people
from pbem.store.games import Status
from pbem.store.outbox import MailKind
from pbem.store.people import Invitation


def asked_about(call: Call) -> Invitation | None:
    thread = call.arrival.own_thread
    if not thread or thread.role_id or recovery.is_repeat(call):
        return None
    return people.invitation_in(call.tx.db, thread.reference)


def seats(call: Call, invitation: Invitation) -> Sequence[str]:
    game = OpenGame(call.tx, invitation.game_id)
    return () if game.started else founding.seating_of(game).seats


def answer(
    call: Call, invitation: Invitation, yes: bool | None, join: str, wishes: Sequence[str]
) -> None:
    """`join` is his own JOIN, if he wrote one. What is neither yes nor no is asked about again."""
    game = call.reply.listed = OpenGame(call.tx, invitation.game_id)
    call.state.answers_request, call.state.order_seat = True, None
    call.reply.kind = MailKind.RECEIPT
    if yes is False:
        _decline(call, game, invitation)
        return
    join_line = join or " ".join(
        filter(None, ("JOIN", game.name, game.rules.join_word, ", ".join(wishes) if yes else ""))
    )
    if yes is None and not join and founding.seating_of(game).seats and not game.started:
        call.state.unconfirmed, call.state.offered, call.state.joining = [join_line], True, game
        call.tell(say("inviting.stands", game), "please_confirm")
    elif yes and not join and (titles := _given_already(game, invitation)):
        call.tell(say("inviting.accepted", game, titles), "joined")
    else:
        call.state.confirmed = bool(yes)
        obey(call, TextLine(join_line))
        call.state.confirmed = False
    if yes and not call.state.failed:
        invitation.answer = True
        # After the welcomes, should he have filled the game: they must not show it before he knows.
        call.state.deferred.append(lambda: _take_name(call, invitation))


def _given_already(game: OpenGame, invitation: Invitation) -> list[str]:
    if game.started:
        return [game.title(it.seat) for it in game.players if it.address == invitation.address]
    return founding.given_seats(game).get(invitation.address, [])


def _take_name(call: Call, invitation: Invitation) -> None:
    if name := confirmations.name_from_header(call):
        people.ensure_person(call.tx.db, invitation.address).name = name
        call.tell(say("inviting.named", name))


def _decline(call: Call, game: OpenGame, invitation: Invitation) -> None:
    if game.started and any(role.address == invitation.address for role in game.players):
        call.tell(say("inviting.seated_already", game), "not_done")
        return
    if game.row.status is Status.FORMING and invitation.answer is not False:
        for place in people.enlistments_of(game.db, invitation.address, game.row):
            place.until = call.tx.now if place.wish is people.Wish.PLAY else None
        game.notify(game.gm, "declined", say("inviting.declined_to_gm", invitation.address))
    invitation.answer = False
    call.tell(say("inviting.declined", game), "declined")
