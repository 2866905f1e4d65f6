"""What is done in a mailbox beside reading it: telling the time, measuring it, clearing it."""

import re
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pbem.mail.transport.imap_session import ImapSession

CLOCK_FOLDER = "pbem-clock"
_ROOM_FOR_A_MAIL = {"STORAGE": 64, "MESSAGE": 1}  # kB, and mails
_CLEARED_AT_A_TIME = 500
_SENT_NAMES = ("sent", "sent items", "sent messages", "inbox.sent")


@dataclass(frozen=True)
class Quota:
    used: float  # the share of the tightest limit
    full: bool


def read_clock(session: ImapSession, sender: str) -> datetime | None:
    """A mail that is stored without a date is stamped with the server's own."""
    if not session.has_capability("UIDPLUS"):
        return None  # there would be no safe way to delete it again
    spaces = session.namespace().personal if session.has_capability("NAMESPACE") else None
    folder = (spaces[0][0] if spaces else "") + CLOCK_FOLDER
    if not session.folder_exists(folder):
        session.create_folder(folder)
    # Never the same twice, or Gmail may revive the last one with its old date.
    token = secrets.token_hex(8)
    probe = (
        f"From: {sender}\r\nMessage-ID: <{token}@pbem.invalid>\r\n"
        f"Subject: pbem clock check\r\n\r\nThis may be deleted. {token}\r\n"
    )
    stored = re.search(rb"\[APPENDUID \d+ (\d+)\]", session.append(folder, probe.encode()))
    session.opened = None
    session.select_folder(folder)
    uids = [int(stored[1])] if stored else session.search(["SUBJECT", "pbem clock check"])
    stamps = _stamps(session, uids)
    _delete(session, uids)
    return max(stamps.values(), default=None)


def read_quota(session: ImapSession, folder: str) -> Quota | None:
    if not session.has_capability("QUOTA"):
        return None
    limits = [each for each in session.get_quota_root(folder)[1] if each.limit]
    if not limits:
        return None
    full = any(
        each.limit - each.usage < min(_ROOM_FOR_A_MAIL.get(each.resource, 1), each.limit / 20)
        for each in limits
    )
    return Quota(max(each.usage / each.limit for each in limits), full)


def sent_folder(session: ImapSession) -> str | None:
    for flags, _, name in session.list_folders():
        if rb"\sent" in map(bytes.lower, flags) or name.lower() in _SENT_NAMES:
            return str(name)
    return None


def clear(
    session: ImapSession,
    span: tuple[datetime, datetime],
    criteria: Sequence[str],
    keep: Collection[int] = (),
) -> int:
    """Delete some of the open folder's unflagged mail that came within a span of time."""
    if not session.has_capability("UIDPLUS"):
        return 0  # a plain EXPUNGE would also take what the host has marked
    since, before = span
    # A search goes by whole days, in the server's own zone.
    days = ["SINCE", since - timedelta(days=1), "BEFORE", before + timedelta(days=1)]
    found = sorted(set(session.search([*criteria, "UNFLAGGED", *days])) - set(keep))
    for at in range(0, len(found), _CLEARED_AT_A_TIME):
        stamps = _stamps(session, found[at : at + _CLEARED_AT_A_TIME])
        if old := [uid for uid, stamp in stamps.items() if since <= stamp < before]:
            _delete(session, old)
            return len(old)
    return 0


def _stamps(session: ImapSession, uids: Sequence[int]) -> dict[int, datetime]:
    answers = session.fetch(uids, ["INTERNALDATE"]).items()
    return {uid: at.astimezone(UTC) for uid, facts in answers if (at := facts.get(b"INTERNALDATE"))}


def _delete(session: ImapSession, uids: Sequence[int]) -> None:
    if uids:
        session.delete_messages(uids, silent=True)
        session.uid_expunge(uids)
