"""What corrected results add: why, what has changed, and the orders that were sent too soon."""

from dataclasses import dataclass

from pbem.judge.open_game import OpenGame
from pbem.judge.orders import submit
from pbem.judge.transaction import close_mail, say
from pbem.ruleset import Compared, Filing, State, UnsureOrders, UnsureTexts
from pbem.store import games
from pbem.store.games import Role, Turn
from pbem.store.outbox import SendStatus
from pbem.store.submissions import Origin, Submission


@dataclass(frozen=True)
class Correction:
    reason: str | None
    differences: str | None  # None if the game cannot tell
    orders: dict[str, str]  # by seat, what to tell its player of those that he had sent


def undone_after(game: OpenGame, turn: Turn) -> Turn | None:
    """The latest turn that followed this one, and was taken back."""
    following = games.successors(game.db, turn)
    return next((each for each in reversed(following) if each.voided_at), None)


def differences(game: OpenGame, before: State, after: State) -> str | None:
    return game.ruleset.differences(before, after) if isinstance(game.ruleset, Compared) else None


def all_orders(game: OpenGame, state: State, seat: str, filing: Filing | None) -> list[str]:
    """A line each, the unsure ones too."""
    if filing and isinstance(game.ruleset, UnsureOrders):
        filing = game.ruleset.settle(state, seat, filing, yes=True)
    return game.ruleset.read(state, seat, filing, "").orders.splitlines()


def lost_orders(game: OpenGame, role: Role, before: list[str]) -> list[str]:
    assert role.seat is not None
    now = all_orders(game, game.state, role.seat, game.filing(role.seat, role.is_standby))
    kept = [line.split() for line in now]
    return [line for line in before if line.strip() and line.split() not in kept]


def make(game: OpenGame, played: Turn) -> Correction | None:
    """Once the next turn has opened anew. Notices that the results make needless are withdrawn."""
    if (undone := undone_after(game, played)) is None:
        return None
    for post in game.held_back():
        close_mail(post, SendStatus.VOID)
    orders = {}
    for role in [] if game.outcome else game.players:
        if role.seat and (told := _keep_orders(game, role, role.seat, played, undone)):
            orders[role.seat] = told
    return Correction(undone.void_reason, differences(game, undone.state, game.state), orders)


def _keep_orders(game: OpenGame, role: Role, seat: str, played: Turn, undone: Turn) -> str:
    """File them again as unsure, since he wrote them for another position."""
    sent = game.filed(seat, turn=undone)
    accepted = {each.mail_id for each in game.filed(seat, turn=played)}
    his = [
        each
        for each in sent
        if each.origin in (Origin.MAIL, Origin.GM)
        and each.mail_id not in accepted
        and (each.writer is role or each.origin is Origin.GM)
    ]
    if not (his and sent[-1].filing):
        return ""
    same_turn = game.ruleset.turn(undone.state).goes_on_in(game.turn_info)
    # Nothing from before a CLEAR or a NO comes back.
    start = max((at + 1 for at, e in enumerate(his) if not e.text or e.answer is False), default=0)
    for each in his[start:] if same_turn and isinstance(game.ruleset, UnsureTexts) else ():
        again = Submission(seat=seat, role_id=each.role_id, mail_id=each.mail_id, text=each.text)
        again.origin, again.received_at = each.origin, each.received_at
        again.vouched = again.unsure = True
        submit.submit(game, again)
    lost = lost_orders(game, role, all_orders(game, undone.state, seat, sent[-1].filing))
    return say("mending.next_orders", undone, game.on_file(seat).unsure, lost)
