"""The GM mends the position, and gives his reasons."""

import re

from pbem.errors import Mistake
from pbem.judge import pictures
from pbem.judge.commands.common import IN_PLAY, game_in
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import submit
from pbem.judge.play import corrections
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.ruleset import Configurable, Editable, State
from pbem.store import enclosures
from pbem.store.games import Edit, Status
from pbem.store.outbox import MailKind

_REASON = re.compile(r"^ *reason\b:? *(.*)$", re.I | re.M)


@command(
    "EDIT POSITION",
    Who.GM,
    'Mends the position by the lines below it, up to END: "Add Italy A Tun", '
    '"Remove Russia A War", "Owner Nwy England". ROLLBACK takes it back.',
    takes=Takes.LINES,
    after_restore=True,
)
def edit_position(call: Call, below: str) -> None:
    game = game_in(call, *IN_PLAY)
    if not isinstance(game.ruleset, Editable):
        raise Mistake(say("mending.not_editable", game))
    state = game.ruleset.edit(game.state, _REASON.sub("", below))
    game.db.add(Edit(turn_id=game.turn.id, before=game.state, after=state, at=call.tx.now))
    reason = " ".join(_REASON.findall(below)) or call.state.reason
    changes = corrections.differences(game, game.state, state)
    _announce(call, state, game.record("mending.edited", changes, reason))


def undo_edit(call: Call, edit: Edit) -> None:
    game, state = game_in(call, *IN_PLAY), edit.before
    if isinstance(game.ruleset, Configurable) and game.state != edit.after:  # by a SET since
        state = game.ruleset.with_options(state, game.row.options)
    edit.voided_at = call.tx.now
    changes = corrections.differences(game, game.state, state)
    _announce(call, state, game.record("mending.edit_undone", changes, call.state.reason))


def _announce(call: Call, state: State, news: str) -> None:
    game = call.game
    seated = {role: role.seat for role in game.everyone if role.seat}
    before = {
        role: corrections.all_orders(game, game.state, seat, game.filing(seat, role.is_standby))
        for role, seat in seated.items()
    }
    _change(game, state)
    for role, seat in seated.items():
        reading = game.on_file(seat, role.is_standby)
        picture = pictures.of_turn(game, game.turn, role)
        lost = corrections.lost_orders(game, role, before[role])
        post = game.post(MailKind.NOTICE, role, "mending.notice", news, picture, reading, lost)
        post.enclosures, post.asks_about = [picture.id], submit.to_ask_about(game, role)
    picture = pictures.of_turn(game, game.turn, game.gm)
    call.reply.enclosures.append(picture.id)
    call.tell(say("mending.to_gm", game, news, picture), "mending.subject")


def _change(game: OpenGame, state: State) -> None:
    turn = game.turn
    turn.state = state
    turn.title, turn.kind = game.turn_info.title, game.turn_info.kind
    enclosures.forget_pictures(game.db, turn)
    submit.read_again(game)
    game.row.ready_at = None


@command(
    "REASON <text>",
    Who.GM,
    "Above the PROCESS of a correction, or above EDIT POSITION, tells the players why.",
    also=("REASON: <text>",),
    common_word=True,
    after_restore=True,
)
def reason(call: Call, text: str) -> None:
    game = call.game
    call.state.reason = text
    if game.row.status is Status.ROLLED_BACK and (
        undone := corrections.undone_after(game, game.turn)
    ):
        undone.void_reason = text
    call.tell(say("mending.reason_noted", text))
    call.retell(lambda: not _was_given(call, text), lambda: say("mending.reason_unused"))


def _was_given(call: Call, text: str) -> bool:
    game = call.game
    turns = filter(None, [game.turn, game.last_played] if game.started else [])
    undone = filter(None, (corrections.undone_after(game, turn) for turn in turns))
    return (
        any(each.void_reason == text for each in undone)
        or sum(text in each for each in call.reply.notes) > 1
    )
