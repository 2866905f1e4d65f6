"""Checks for the host: what works, what does not, and how to mend it."""

import re
import stat
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from pathlib import Path
from zoneinfo import ZoneInfo

from pbem.config.host import Config
from pbem.config.transport_error import TransportError
from pbem.judge.transaction import Judge, Transaction, say
from pbem.mail.reference import new_reference
from pbem.mail.transport.imap import Mailbox
from pbem.mail.transport.smtp import DeliveryStatus, SmtpSession
from pbem.service import alarm, vouching
from pbem.service.clock import FAR_OFF, utc_now
from pbem.service.upkeep import NEARLY_FULL
from pbem.store import games, health, inbox, outbox
from pbem.store.judge_state import station, troubles
from pbem.text.times import show_duration, show_time
from pbem.text.wording import counted

_STALE = timedelta(hours=1)
_DEADLINES_SHOWN = 10
_FOUND_HERE = ("imap", "smtp", "mail ", "mailbox f")  # troubles that the checks below find again
_GRAVE = ("game", "blocked", "clock stuck", "mailbox test")
_EXAMPLE = re.compile(r"(^|[.@])example\.(org|com|net)$", re.IGNORECASE)


class Grade(Enum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    text: str

    def __str__(self) -> str:
        return f"{self.grade.value:<5} {self.text}"


def check_config(config: Config, path: Path) -> Iterator[Finding]:
    yield Finding(Grade.OK, f"config: the judge is {config.judge.address}")
    if (config.imap.password or config.smtp.password) and _is_shared(path):
        yield Finding(Grade.NOTE, f"config: others can read its passwords. Run: chmod 600 {path}")
    if config.judge.host_address in (None, config.judge.address):
        yield Finding(
            Grade.NOTE,
            "config: set judge.host_address to an address other than the judge's, "
            "to be told of trouble by mail",
        )
    if (folder := config.judge.variants) and not folder.is_dir():
        yield Finding(Grade.FAIL, f"config: judge.variants names {folder}, which is no folder")
    if not config.judge.gms:
        yield Finding(
            Grade.NOTE,
            'config: nobody may CREATE a game by mail. Set judge.gms, or use "pbem new".',
        )


def check_placeholders(config: Config) -> Iterator[Finding]:
    """What is still as `pbem init` wrote it, and is not to be tried."""
    accounts = {"imap": config.imap, "smtp": config.smtp}
    unfilled = [f"{name}.host" for name, each in accounts.items() if _EXAMPLE.search(each.host)]
    for name, account in accounts.items():
        if account.password and account.password.get_secret_value() == "...":
            unfilled.append(f"{name}.password")
    if unfilled:  # with real servers, an address at example.org may be a trial's own
        users = {f"{name}.user": account.user for name, account in accounts.items()}
        for key, value in {"judge.address": config.judge.address, **users}.items():
            unfilled += [key] if _EXAMPLE.search(value) else []
    for key in sorted(unfilled):
        yield Finding(Grade.FAIL, f"config: {key} is still the example's placeholder. Fill it in.")


def check_store(judge: Judge, config: Config) -> Iterator[Finding]:
    where = judge.database.file or judge.database.url.render_as_string(hide_password=True)
    if judge.database.file:
        health.check_pages(judge.database.file)
    yield Finding(Grade.OK, f"database: {where} is up to date, and its key is at hand")
    tokens = [account.oauth.token_file for account in (config.imap, config.smtp) if account.oauth]
    for file in dict.fromkeys(filter(None, [judge.database.file, config.judge.key_file, *tokens])):
        if _is_shared(file):
            yield Finding(Grade.FAIL, f"{file} can be read by others. Run: chmod 600 {file}")
    with judge.transaction() as tx:
        findings = [*_polling(tx), *_outbox(tx), *_troubles(tx), *_deadlines(tx)]
    yield from findings


def check_mail(config: Config, clock: Callable[[], datetime], *, wait: float) -> Iterator[Finding]:
    """Both logins, and with `wait` seconds to spare, a mail from the judge to itself."""
    with Mailbox(config.imap) as mailbox, SmtpSession(config.smtp) as postman:
        failed = False
        for account, log_in in ((config.imap, mailbox.folders), (config.smtp, postman.connect)):
            try:
                log_in()
                yield Finding(Grade.OK, f"{account.server}: logged in as {account.user}")
            except TransportError as trouble:
                failed = True
                yield Finding(Grade.FAIL, f"{trouble}. {trouble.remedy}")
        if failed:
            return
        try:
            if config.imap.junk and not any(folder.junk for folder in mailbox.folders()):
                yield Finding(
                    Grade.FAIL, f'There is no folder "{config.imap.junk}". Mend imap.junk.'
                )
            well, text = vouching.check(config, mailbox)
            yield Finding(Grade.OK if well else Grade.NOTE, text)
            yield from _quota(mailbox)
            yield _server_clock(mailbox.server_time(config.judge.address), clock())
            if wait:
                yield _round_trip(config, mailbox, postman, wait)
        except TransportError as trouble:
            yield Finding(Grade.FAIL, f"{trouble}. {trouble.remedy}")


def _quota(mailbox: Mailbox) -> Iterator[Finding]:
    if (quota := mailbox.quota()) is None:
        yield Finding(Grade.OK, "mailbox: the server reports no quota")
    elif quota.full:
        yield Finding(Grade.FAIL, say("host.mailbox_full"))
    elif quota.used >= NEARLY_FULL:
        yield Finding(Grade.NOTE, say("host.mailbox_filling", quota.used))
    else:
        yield Finding(Grade.OK, f"mailbox: {quota.used:.0%} full")


def _server_clock(server: datetime | None, now: datetime) -> Finding:
    if server is None:
        what = "cannot be read, so deadlines go by this machine's. Keep that right"
        return Finding(Grade.NOTE, f"the mail server's clock {what}.")
    if abs(server - now) <= FAR_OFF:
        return Finding(Grade.OK, "the mail server's clock agrees with this machine's")
    how = f"{show_duration(abs(server - now))} {'ahead of' if server > now else 'behind'}"
    return Finding(
        Grade.FAIL, f"the mail server's clock is {how} this machine's. Set the one that is wrong."
    )


def _is_shared(file: Path) -> bool:
    return file.exists() and bool(stat.S_IMODE(file.stat().st_mode) & 0o077)


def _round_trip(config: Config, mailbox: Mailbox, postman: SmtpSession, wait: float) -> Finding:
    address, reference, started = config.judge.address, new_reference(), time.monotonic()
    tops = {folder: mailbox.top(folder.name) for folder in mailbox.folders()}
    text = "pbem doctor\nThis shows that the judge's mail arrives. It may be deleted.\n"
    raw = alarm.compose_direct(config, address, text, utc_now(), reference)
    delivery = postman.send(address, address, raw)
    if delivery.status is not DeliveryStatus.SENT:
        why = f"{delivery.reason}. Check judge.address, and that smtp.user may send as it"
        return Finding(Grade.FAIL, f"a mail to {address} was refused: {why}.")
    while time.monotonic() - started < wait:
        for folder, (validity, top) in tops.items():
            entries = mailbox.look(folder.name, validity, top.uid if top else 0).entries
            batches = mailbox.fetch(folder.name, entries, max_bytes=100_000)
            ours = [e.uid for batch in batches for e, mail in batch if reference.encode() in mail]
            if ours and folder.junk:
                why = "so may the players' mail. Check the domain's SPF and DKIM records"
                return Finding(Grade.NOTE, f"a mail to {address} landed in {folder.name}; {why}.")
            if ours:
                mailbox.mark_seen(folder.name, ours)
                seconds = time.monotonic() - started
                return Finding(Grade.OK, f"a mail to {address} came round in {seconds:.1f} s")
        mailbox.wait(config.imap.folder, 0.5, threading.Event())
    why = "Check that [imap] is the mailbox of judge.address, and that no filter moves its mail"
    return Finding(Grade.FAIL, f"a mail to {address} did not arrive in {wait:g} s. {why}.")


def _polling(tx: Transaction) -> Iterator[Finding]:
    looked_at = station(tx.db).looked_at
    if looked_at is None:
        yield Finding(Grade.NOTE, 'last poll: never. Start the judge with "pbem run".')
    elif tx.now - looked_at > _STALE:
        ago = show_duration(tx.now - looked_at)
        yield Finding(Grade.FAIL, f'last poll: {ago} ago. Is "pbem run", or its cron job, running?')
    else:
        yield Finding(Grade.OK, f"last poll: {show_time(looked_at, ZoneInfo('UTC'), now=tx.now)}")


def _outbox(tx: Transaction) -> Iterator[Finding]:
    queued = outbox.queued(tx.db)
    stuck = [post for post in queued if not post.deferrals and tx.now - post.not_before > _STALE]
    text = f"outbox: {counted(len(queued), 'mail')} waiting"
    if stuck:
        yield Finding(Grade.FAIL, f"{text}, {len(stuck)} for over an hour. See the judge's log.")
    else:
        yield Finding(Grade.OK, text)
    for to, why in {post.recipient: post.problem for post in queued if post.deferrals}.items():
        yield Finding(Grade.NOTE, f"outbox: mail to {to} is being put off: {why}")


def _troubles(tx: Transaction) -> Iterator[Finding]:
    set_aside = inbox.set_aside(tx.db)
    if not set_aside:
        yield Finding(Grade.OK, "mail set aside: none")
    for mail in set_aside:
        if mail.raw is None:
            yield Finding(Grade.FAIL, say("host.withheld", mail))
            continue
        mend = f'Run "pbem replay {mail.id}", or "pbem replay --drop {mail.id}"'
        yield Finding(
            Grade.FAIL, f"mail {mail.id} from {mail.sender} is set aside: {mail.fault}. {mend}."
        )
    for trouble in troubles(tx.db):
        if not trouble.key.startswith(_FOUND_HERE):
            yield Finding(
                Grade.FAIL if trouble.key.startswith(_GRAVE) else Grade.NOTE, trouble.text
            )
    if any(each.tell_at and (each.flagged or each.in_doubt) for each in troubles(tx.db)):
        yield Finding(Grade.NOTE, "an alarm has not reached judge.host_address yet")


def _deadlines(tx: Transaction) -> Iterator[Finding]:
    every = games.all_games(tx.db)
    running = [
        (g.deadline, g.name) for g in every if g.deadline and g.status is games.Status.RUNNING
    ]
    for deadline, name in sorted(running)[:_DEADLINES_SHOWN]:
        yield Finding(
            Grade.OK, f"deadline: {name}, {show_time(deadline, ZoneInfo('UTC'), now=tx.now)}"
        )
    for game in every:
        if game.status in (games.Status.PAUSED, games.Status.WAITING, games.Status.ROLLED_BACK):
            yield Finding(Grade.NOTE, f"{game.name} waits for its GM")
