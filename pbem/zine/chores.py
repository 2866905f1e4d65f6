"""What the zine does unasked."""

from datetime import UTC, datetime, timedelta

from pbem.judge import hooks
from pbem.judge.desk import Desk
from pbem.mail.incoming import Envelope
from pbem.store import games, polls, zine
from pbem.store.games import Status
from pbem.store.station import station
from pbem.zine import publishing, staff, subscriptions

_A_SATURDAY_MORNING = datetime(2000, 1, 1, 9, tzinfo=UTC)


def publish_if_due(desk: Desk) -> None:
    if _is_due(desk):
        station(desk.db, lock=True)
        if _is_due(desk):  # unless another judge was quicker
            publishing.publish(desk)


def unsubscribe_by_button(desk: Desk, envelope: Envelope) -> None:
    """A mail program's Unsubscribe button may send mail that is marked as automatic."""
    if post := subscriptions.bulletin_named_in(desk, envelope.subject):
        subscriptions.stop_the_like_of(desk, post)
    elif subscriptions.TOKENED.search(envelope.subject) and station(desk.db).backup_of:
        subscriptions.unsubscribe(desk, envelope.sender or "")  # the backup lacks his issue


def _is_due(desk: Desk) -> bool:
    every, wait = desk.zine.every, desk.zine.after_deadline
    return bool((every and _day_has_come(desk, every)) or (wait and _round_is_over(desk, wait)))


def _day_has_come(desk: Desk, every: timedelta) -> bool:
    """A day on which there was nothing to print is passed over."""
    db, first = desk.db, desk.zine.starting or _A_SATURDAY_MORNING
    day = first + (desk.now - first) // every * every
    if day < first or any(last.published_at >= day for last in zine.issues(db, 1)):
        return False
    arrivals = [
        *(at for _, _, at in (*zine.unprinted_results(db), *zine.unprinted_remarks(db))),
        *(piece.accepted_at for piece in zine.tray(db)),
        *(poll.closes_at for poll in polls.unprinted(db)),
    ]
    return any(at and at <= day for at in arrivals)


def _round_is_over(desk: Desk, wait: timedelta) -> bool:
    """Every running game has new results, and the GMs have had time to correct the last."""
    played = {game_id: at for game_id, _, at in reversed(zine.unprinted_results(desk.db))}
    if not played or desk.now < max(played.values()) + wait:
        return False
    return all(
        game.id in played or game.created_at > min(played.values())
        for game in games.all_games(desk.db)
        if game.status is Status.RUNNING and not game.rules["private"]
    )


hooks.CHORES += [staff.appoint_editor, publish_if_due]
hooks.ON_AUTOMATIC.append(unsubscribe_by_button)
hooks.ON_UNDELIVERABLE.append(subscriptions.note_return)
