"""Orders belong to the turn that their writer could see."""

from dataclasses import dataclass

from pbem.judge.open_game import OpenGame
from pbem.judge.orders.submit import Lateness
from pbem.store import games, outbox
from pbem.store.games import Role, Status, Turn
from pbem.store.inbox import IncomingMail
from pbem.store.outbox import OutgoingMail

_TURNS_BACK = 5  # how far back a heading can name a turn


@dataclass(frozen=True)
class MailedOrders:
    """A text of orders, with all that tells which turn it is for."""

    seat: str
    text: str
    subject: str  # empty unless the writer wrote it
    writer: Role
    mail: IncomingMail
    thread: OutgoingMail | None
    by_link: bool = False  # an order sheet is for one turn, even that of a welcome


def lateness(game: OpenGame, orders: MailedOrders) -> Lateness | None:
    """None if the orders are in time for the open turn."""
    if game.turn_info.runs_on_receipt:
        return _on_receipt(game, orders)
    if orders.writer.seat and game.is_closed(orders.mail.received_at):
        return _while_closed(game, orders)
    played = game.last_played
    saw_results = _answered(game, orders) is game.turn
    if played and not (saw_results or could_see(game, game.turn, orders.writer, orders.mail)):
        in_time = _in_time(played, orders)
        return Lateness(played, "held_up" if in_time else "crossed", after_results=False)
    return _for_another_turn(game, orders)


def _in_time(played: Turn, orders: MailedOrders) -> bool:
    """The server had it before the turn closed, but showed it only afterwards."""
    closed, mail = played.closed_at, orders.mail
    return bool(closed and mail.received_at < closed < mail.fetched_at)


def could_see(game: OpenGame, turn: Turn, reader: Role, mail: IncomingMail) -> bool:
    """Whether the results that opened a turn had left for this reader when his mail came."""
    posts = outbox.openers(game.db, turn, reader)
    if not posts:  # he was seated later
        return mail.received_at >= turn.opened_at.replace(microsecond=0)
    return any(left_before(post, mail) for post in posts)


def left_before(post: OutgoingMail, mail: IncomingMail) -> bool:
    """Its being tried is enough: if his copy is stuck, an ally will have told him."""
    left = post.tried_at
    # The mail server counts whole seconds.
    return bool(
        left and mail.fetched_at >= left and mail.received_at >= left.replace(microsecond=0)
    )


def _on_receipt(game: OpenGame, orders: MailedOrders) -> Lateness | None:
    """Such turns follow fast and take any text, so only a mail that crossed a new one is late."""
    played = game.last_played
    if played is None or game.ruleset.turn(played.state).id == game.turn_info.id:
        return None
    if _answered(game, orders) is game.turn:
        return None
    crossed = not could_see(game, game.turn, orders.writer, orders.mail)
    return Lateness(played, "crossed", after_results=False) if crossed else None


def _while_closed(game: OpenGame, orders: MailedOrders) -> Lateness:
    undone = games.successors(game.db, game.turn)
    if not undone:
        return Lateness(game.turn, "closed", after_results=False)
    seen = any(could_see(game, turn, orders.writer, orders.mail) for turn in undone)
    if _fit(game, orders, undone[-1]) > _fit(game, orders, game.turn):
        return Lateness(undone[-1], "undone", seen)
    rolled_back = game.row.status is Status.ROLLED_BACK
    return Lateness(game.turn, "rolled_back" if rolled_back else "closed", seen)


def _for_another_turn(game: OpenGame, orders: MailedOrders) -> Lateness | None:
    answered = _answered(game, orders)
    if not game.last_played and answered in (None, game.turn):
        return None
    fit = _fit(game, orders, game.turn)
    if answered is game.turn and fit and game.try_out(orders.seat, orders.text).complete:
        return None  # he answers the results with all that they ask for
    if game.last_played and _fit(game, orders, game.last_played) > fit:
        return Lateness(game.last_played, "fits", after_results=True)
    heading = f"{orders.subject}\n{orders.text}"
    if game.names_turn(heading):
        return None
    for turn in games.latest_turns(game.db, game.row, _TURNS_BACK)[1:]:
        if game.names_turn(heading, turn) and _fit(game, orders, turn) >= fit:
            return Lateness(turn, "names", after_results=True)
    if answered and answered is not game.turn and _fit(game, orders, answered) >= fit:
        return Lateness(answered, "undone" if answered.voided_at else "answers", after_results=True)
    return None


def _answered(game: OpenGame, orders: MailedOrders) -> Turn | None:
    """The turn of the mail that this one answers. A welcome is answered all game long."""
    thread = orders.thread
    if thread is None or thread.turn_id is None:
        return None
    if thread.kind in outbox.WITH_CODE and not orders.by_link:
        return None
    turn = game.db.get_one(Turn, thread.turn_id)
    return turn if turn.game_id == game.row.id else None


def _fit(game: OpenGame, orders: MailedOrders, turn: Turn) -> int:
    read = game.try_out(orders.seat, orders.text, turn)
    return 2 * (read.taken - read.swept) + bool(read.swept)  # "the rest" is less than one order
