"""Mail of the judge's that did not get through: is the address at fault, or the judge?"""

import logging

from pbem.judge import codes
from pbem.judge.faults import failed_mail, hearing
from pbem.judge.faults.hearing import BLOCKED, REFUSED
from pbem.judge.limits import DAY, HOUR, MINUTE
from pbem.judge.open_game import OpenGame
from pbem.judge.seats import seating
from pbem.judge.transaction import Transaction, close_mail, say
from pbem.mail.reading.incoming import Bounce
from pbem.mail.transport.smtp_replies import Delivery, DeliveryStatus, blames_account
from pbem.store import deliveries, outbox
from pbem.store.games import Role, Status
from pbem.store.judge_state import HostAlert, JudgeState, troubles
from pbem.store.outbox import MailKind, OutgoingMail, SendPriority, SendStatus
from pbem.text import marks

log = logging.getLogger(__name__)

TELL_GM_AFTER, GIVE_UP_AFTER = 6 * HOUR, 5 * DAY
BOUNCES_WITHIN = 10 * MINUTE  # a provider that blocks an account says so sooner than this
_FORGEABLE = (SendPriority.UNPROVEN.value, SendPriority.STRANGERS.value)


def note_refusal(tx: Transaction, post: OutgoingMail, delivery: Delivery) -> bool:
    """The SMTP server did not take a mail. Returns whether it awaits the fate of its copies."""
    post.problem, post.claimed_until = delivery.reason, None
    if delivery.status is DeliveryStatus.REJECTED and failed_mail.shorten(post):
        return False
    for_good = delivery.status is not DeliveryStatus.DEFERRED
    copies = deliveries.copies(tx.db, post) if for_good else []
    undecided = bool(copies) and not any(map(deliveries.stands, copies))
    suspect = undecided or delivery.suspect_account
    waited = tx.now - (post.deferred_at or tx.now)
    ours = suspect and not deliveries.any_stands(tx.db, tx.now - waited + BOUNCES_WITHIN)
    if (for_good and not undecided) or (waited >= GIVE_UP_AFTER and not ours):
        close_mail(post, SendStatus.FAILED)
        log.warning("gave up %s: %s", _name(post), delivery.reason)
        failed_mail.unreachable(tx, post, delivery.reason)
        return False
    _put_off(tx, post)
    if suspect and post.rank not in _FORGEABLE:
        tx.trouble(REFUSED, say("host.relay_refused", delivery.reason), 15 * MINUTE)
    if waited >= TELL_GM_AFTER and not ours:
        failed_mail.unreachable(tx, post, delivery.reason)
    return undecided


def note_bounce(tx: Transaction, bounce: Bounce) -> None:
    """Anyone can write a bounce, so only one that returns mail really sent counts."""
    references = bounce.references[:50]
    for alert in troubles(tx.db):
        if alert.reference in references:
            alert.reference, alert.in_doubt, alert.tell_at = None, True, tx.now + HOUR
    post = outbox.with_reference(tx.db, references)
    if not (post and post.sent_at):
        return
    post.returned_at, post.problem = tx.now, codes.mask(bounce.reason)
    copies = deliveries.copies(tx.db, post) if post.kind is not MailKind.BULLETIN else []
    waited = tx.now - (post.deferred_at or tx.now)
    hopeless = waited >= GIVE_UP_AFTER and deliveries.any_stands(tx.db, tx.now - DAY)
    if copies and not any(map(_may_arrive, copies)):
        _take_back(tx, [each for each in copies if each.sent_at], post.problem)
    elif blames_account(bounce.reason, bounce.notice) and not hopeless:
        if post.role_id or post.kind is MailKind.BULLETIN:  # a stranger's can raise no alarm
            _take_back(tx, [post], post.problem)
    else:
        failed_mail.unreachable(tx, post, post.problem)


def note_quiet(tx: Transaction, here: JudgeState) -> None:
    """A block is over once all that came back has been sent again, and has stayed away."""
    alert = tx.db.get(HostAlert, BLOCKED)
    if alert and not any(_may_return(post, here) for post in deliveries.resent(tx.db, alert.since)):
        hearing.regain(tx, BLOCKED)


def is_announced(game: OpenGame, here: JudgeState) -> bool:
    """False while the mail that opens a turn has come back before, and all of it may again."""
    posts = outbox.openers(game.db, game.turn)
    return not posts or not all(post.returns and _may_return(post, here) for post in posts)


def _may_return(post: OutgoingMail, here: JudgeState) -> bool:
    if post.progress is SendStatus.QUEUED:
        return True
    return bool(post.sent_at and here.looked_at and here.looked_at < post.sent_at + BOUNCES_WITHIN)


def _may_arrive(post: OutgoingMail) -> bool:
    return deliveries.stands(post) or (post.progress is SendStatus.QUEUED and not post.deferrals)


def _take_back(tx: Transaction, posts: list[OutgoingMail], reason: str) -> None:
    """Queue bounced mail again, and take back what was said against its addresses."""
    tx.trouble(BLOCKED, say("host.blocked", reason))
    for post in posts:
        role = tx.db.get(Role, post.role_id) if post.role_id else None
        if role and (role.until or role.address != post.recipient):
            continue
        post.progress, post.sent_at, post.returned_at = SendStatus.QUEUED, None, None
        post.returns += 1
        _put_off(tx, post)
        for report in deliveries.reports_on(tx.db, post):
            close_mail(report, SendStatus.VOID)
        if role:
            role.unreachable_at = None
            tx.mended(f"gm {role.id}")
            if post.kind in outbox.WITH_CODE:  # its code was not kept
                code = seating.issue_code(tx, role)
                post.body = marks.marked(marks.source(post.marked_body).replace(codes.MASK, code))
            if role.game_id:
                _stop_clock(OpenGame(tx, role.game_id))


def _stop_clock(game: OpenGame) -> None:
    """A turn that nobody has been told of has yet to begin."""
    if game.row.status is Status.RUNNING and not game.row.unannounced_since:
        posts = outbox.openers(game.db, game.turn)
        if posts and not any(map(deliveries.stands, posts)):
            game.row.unannounced_since = game.turn.opened_at


def _put_off(tx: Transaction, post: OutgoingMail) -> None:
    post.deferred_at = post.deferred_at or tx.now
    post.not_before = tx.now + min(MINUTE * 2 ** min(post.deferrals, 6), HOUR)
    post.deferrals += 1
    log.warning("put off %s: %s", _name(post), post.problem)


def _name(post: OutgoingMail) -> str:
    return f"{post.kind.name.lower()} {post.id} to {post.recipient}"
