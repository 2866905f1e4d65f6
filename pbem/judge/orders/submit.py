"""Filing orders, from whatever source. It sends no mail."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from pbem.errors import Mistake
from pbem.judge import limits
from pbem.judge.open_game import OpenGame
from pbem.judge.transaction import say
from pbem.ruleset import Reading, UnsureOrders, UnsureTexts
from pbem.store.games import Role, Status, Turn
from pbem.store.submissions import HoldReason, Origin, Submission, SubmissionStatus
from pbem.text import marks


@dataclass(frozen=True)
class Lateness:
    turn: Turn  # that the orders were meant for
    why: str  # "closed", "crossed" and so on
    after_results: bool  # the writer may have seen how that turn came out


class RefusalReason(Enum):
    NO_ORDERS = auto()  # nothing in the text even looks like one
    NONE_TAKEN = auto()
    GAME_OVER = auto()


def submit(
    game: OpenGame, new: Submission, late: Lateness | None = None, doubt: HoldReason | None = None
) -> Reading | HoldReason | RefusalReason:
    """File a text of orders and read the seat's whole filing, or say why it is held or refused.

    With `late` or `doubt` it is at best held.
    """
    read = as_meant(game, new, late)
    if not (read.taken or read.refused):
        return RefusalReason.NO_ORDERS
    if game.row.status is Status.ENDED:
        fits = game.try_out(new.seat, new.text or "", late.turn if late else None).taken
        if not (fits and game.was_played):  # a rollback may yet bring that turn back
            return RefusalReason.GAME_OVER
    if not read.taken:
        return RefusalReason.NONE_TAKEN
    if doubt or late or not new.vouched:
        return hold(game, new, doubt or (HoldReason.LATE if late else HoldReason.NO_CODE), late)
    filed = _filed_beside(game, new)
    if _is_overtaken(new, filed):
        return hold(game, new, HoldReason.OVERTAKEN)
    return _file(game, new, filed)


def as_meant(game: OpenGame, new: Submission, late: Lateness | None) -> Reading:
    """How a text reads by itself, in the turn that it was meant for if it fits that at all."""
    if limited := game.read_as_commander(new.role_id, new.text or "", None):
        return limited
    there = late and game.try_out(new.seat, new.text or "", late.turn)
    return there if there and there.taken else game.try_out(new.seat, new.text or "")


def if_released(game: OpenGame, *held: Submission) -> Reading:
    """For its `echo` alone, which shows what a yes would file. "The rest" depend on the filing."""
    last = held[-1]
    alone = game.try_out(last.seat, last.text or "", last.turn)
    if not (alone.swept and last.turn is game.turn):
        return alone
    filing = game.filing(last.seat, last.standby)
    echoes: list[str] = []
    for each in held:
        reading = game.ruleset.read(game.state, each.seat, filing, each.text or "")
        filing, echoes = reading.filing, [*echoes, reading.echo]
    return replace(alone, echo=marks.joined(echoes) or alone.echo)


def hold(
    game: OpenGame, new: Submission, reason: HoldReason, late: Lateness | None = None
) -> HoldReason:
    """Keep a text, for the turn that it was meant for, until someone says what to do."""
    new.turn, new.after_results = (late.turn, late.after_results) if late else (game.turn, False)
    new.standing, new.doubt = SubmissionStatus.HELD, reason
    game.db.add(new)
    return reason


def clear(game: OpenGame, new: Submission) -> bool:
    """File a submission without a text, unless orders written after it are on file."""
    filed = _filed_beside(game, new)
    return not _is_overtaken(new, filed) and bool(_file(game, new, filed))


def _is_overtaken(new: Submission, filed: Sequence[Submission]) -> bool:
    return any(new.written_at and e.written_at and new.written_at < e.written_at for e in filed)


def _file(game: OpenGame, submission: Submission, filed: list[Submission]) -> Reading:
    """File for the open turn as of the submission's arrival, and so never over newer orders."""
    submission.turn, submission.standing = game.turn, SubmissionStatus.FILED
    place = bisect_right(filed, _arrival(submission), key=_arrival)
    filed.insert(place, submission)
    reading = _replay(game, filed, place)
    game.db.add(submission)
    return reading


def settle(game: OpenGame, shown: Sequence[Submission], *, yes: bool) -> Reading | None:
    """Answer for the unsure orders of these texts, as of the last of them.

    None if they have had their answer, or if it would reach others that were not shown.
    """
    filed = _filed_beside(game, shown[0])
    first = last = max(map(filed.index, shown))
    while first and filed[first - 1] in shown:
        first -= 1
    answered = any(each.answer is not None for each in filed[last:])
    waits = unsure_after(game, filed[last]) and unsure_after(game, filed[-1])
    if answered or not waits or (first and unsure_after(game, filed[first - 1])):
        return None
    _check_rereading(filed[last + 1 :])
    filed[last].answer = yes
    _replay(game, filed, last)
    return game.on_file(shown[0].seat, shown[0].standby)


def unsure_after(game: OpenGame, filed: Submission) -> int:
    return game.ruleset.read(game.state, filed.seat, filed.filing, "").unsure


def to_ask_about(game: OpenGame, role: Role) -> list[int] | None:
    """For a mail that lists a seat's orders: the texts behind them, if any order is unsure."""
    if not (role.seat and game.on_file(role.seat, role.is_standby).unsure):
        return None
    return [each.id for each in game.filed(role.seat, role.is_standby)]


def _filed_beside(game: OpenGame, one: Submission) -> list[Submission]:
    return list(game.filed(one.seat, bool(one.standby)))


def _replay(game: OpenGame, filed: Sequence[Submission], start: int) -> Reading:
    """Read the texts again from this one on, each with the answer that it had."""
    ruleset, state, seat = game.ruleset, game.state, filed[start].seat
    filing = filed[start - 1].filing if start else None
    for each in filed[start:]:
        base = each.filing if each.origin is Origin.CARRIED_OVER else filing
        on_file = None if each.text is None else base
        text = each.text or ""
        if limited := game.read_as_commander(each.role_id, text, on_file):
            reading = limited
        elif each.unsure and isinstance(ruleset, UnsureTexts):
            reading = ruleset.read_as_unsure(state, seat, on_file, text)
        elif on_file:
            reading = ruleset.read(state, seat, on_file, text)
        else:
            reading = game.try_out(seat, text)
        if each.answer is not None and reading.filing and isinstance(ruleset, UnsureOrders):
            settled = ruleset.settle(state, seat, reading.filing, yes=each.answer)
            reading = ruleset.read(state, seat, settled, "")
        each.filing = filing = reading.filing
    if not filed[start].standby and game.roles[seat].ready_in:
        game.roles[seat].ready_in = None
    return reading


def _check_rereading(later: Sequence[Submission]) -> None:
    """A change to earlier orders has all those since read again. Even a short one takes time."""
    if sum(max(len(each.text or ""), 100) for each in later) > limits.REREAD_CHARACTERS:
        raise Mistake(say("fairness.too_far_back"))


def read_again(game: OpenGame) -> None:
    """All that is on file, after the turn's state has been changed."""
    for one in {(each.seat, each.standby): each for each in game.filed()}.values():
        _replay(game, _filed_beside(game, one), 0)


def _arrival(submission: Submission) -> tuple[datetime, int]:
    return submission.received_at, submission.mail_id or 0


def release(game: OpenGame, held: Submission, *, confirmed: bool = False) -> Reading:
    """File held orders for the open turn. The record keeps the held ones as they came.

    `confirmed` says that their writer has been shown them, and has said YES.
    """
    _check_rereading([e for e in _filed_beside(game, held) if _arrival(e) > _arrival(held)])
    held.standing = SubmissionStatus.SPENT
    new = _copy(held)
    new.unsure = held.unsure and not confirmed
    if not confirmed and (held.unsure or game.try_out(held.seat, held.text or "").unsure):
        for newer in _filed_beside(game, held):
            if newer.answer and _arrival(newer) > _arrival(held):
                newer.answer = None  # that YES was not to these, so he is asked again
    reading = _file(game, new, _filed_beside(game, new))
    return (confirmed and reading.unsure and settle(game, [new], yes=True)) or reading


def offer_as_late(game: OpenGame, undone: Turn) -> None:
    """After a rollback: what a seat that had missed this turn sent next may have been for it."""
    for seat in game.missing():
        for sent in game.filed(seat, turn=undone):
            sent_since = sent.received_at >= undone.opened_at.replace(microsecond=0)
            if sent.text and sent_since and game.try_out(seat, sent.text).taken:
                hold(game, _copy(sent), HoldReason.LATE, Lateness(game.turn, "undone", True))


def _copy(original: Submission) -> Submission:
    whose = ("seat", "standby", "role_id", "mail_id", "origin", "vouched")
    what = ("text", "received_at", "written_at", "unsure", "answer")
    return Submission(**{each: getattr(original, each) for each in (*whose, *what)})


def held_for(game: OpenGame, seat: str) -> list[Submission]:
    """What the GM may ACCEPT. Orders without a code may be forged, so they come last."""
    held = game.held(seat)
    acceptable = [each for each in held if each.doubt in (HoldReason.LATE, HoldReason.NO_CODE)]
    if game.tx.rereading:
        acceptable = [each for each in acceptable if each.received_at <= game.tx.now]
    return [each for each in acceptable if each.vouched] or acceptable


def ends_turn(game: OpenGame) -> bool:
    """Whether someone has filed what closes the turn, in a game that is played on receipt."""
    turn_info = game.turn_info
    readings = map(game.on_file, turn_info.may_file)
    return turn_info.runs_on_receipt and any(
        each.ends_turn and not each.unsure for each in readings
    )
