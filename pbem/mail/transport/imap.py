"""Reading a mailbox over IMAP."""

import contextlib
import re
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Self, TypeVar

from pbem.config.account import ImapAccount
from pbem.config.transport_error import TransportError, TransportFault, quote_server
from pbem.mail.transport import imap_chores
from pbem.mail.transport.imap_session import ImapSession, as_transport_error, is_refusal

BATCH_MAILS = 100
BATCH_BYTES = 8 * 2**20
GLIMPSE_BYTES = 64 * 2**10  # of an oversized mail's header, and again of its body
UIDS_PER_COMMAND = 500  # servers limit the length of a command
UIDS_PER_ANSWER = 50_000  # and imaplib that of an answer
LARGE_FOLDER = 5_000  # mails, from which a server takes noticeably longer to open it
REOPEN_AFTER = 10 * 60  # seconds; an open folder may have been renamed and replaced
IDLE_SPELL = 5 * 60  # servers and routers drop a connection that is silent for long
JUNK_NAMES = ("junk", "spam", "junk e-mail", "junk email", "junk mail", "bulk mail", "bulk")

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class Folder:
    name: str
    junk: bool


@dataclass(frozen=True)
class ListedMail:
    uid: int
    received: datetime
    size: int


@dataclass(frozen=True)
class Listing:
    validity: int
    entries: tuple[ListedMail, ...]
    undescribed: tuple[int, ...] = ()  # listed, but the server tells neither time nor size


@dataclass(frozen=True)
class _FolderStatus:
    """What a server says of a folder on opening it."""

    validity: int
    count: int
    next_uid: int | None

    def may_have_more_than(self, earlier: "_FolderStatus") -> bool:
        if self.next_uid is None:
            return self != earlier
        return (self.validity, self.next_uid) != (earlier.validity, earlier.next_uid)


class Mailbox:
    """One connection, opened when needed and dropped on any error. Keep it to one thread.

    A large folder is kept open on a connection of its own, so that a look at it stays cheap.
    """

    def __init__(self, account: ImapAccount) -> None:
        self.account = account
        self._sessions: dict[str | None, ImapSession] = {}  # by large folder; None serves the rest
        self._validities: dict[str, int] = {}  # under which the caller was given UIDs
        self._last_views: dict[str, _FolderStatus] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for session in list(self._sessions.values()):
            with contextlib.suppress(Exception):
                session.socket().settimeout(1)  # a courtesy is not worth a long wait
                session.logout()
        self._drop()

    def folders(self) -> list[Folder]:
        """The configured folder, then Junk if there is one."""
        main = Folder(self.account.folder, junk=False)
        junk = self._run(partial(_find_junk, wanted=self.account.junk))
        return [main] if junk in (None, main.name) else [main, Folder(str(junk), junk=True)]

    def look(
        self, folder: str, validity: int | None, after: int, again: Sequence[int] = ()
    ) -> Listing:
        """The mail above UID `after` or among `again`; all mail if the validity is another."""

        def look(session: ImapSession) -> Listing:
            if validity and not again and self._is_quiet(session, folder, validity, after):
                return Listing(validity, ())
            view = self._open(session, folder)
            if view.validity == validity:
                uids = {*_uids_after(session, view, after), *_still_there(session, again)}
            else:
                view = self._open_first(session, folder)
                uids = set(_uids_after(session, view, 0))
            self._validities[folder], self._last_views[folder] = view.validity, view
            return Listing(view.validity, (), tuple(sorted(uids)))

        listing = self._run(look, folder)
        chunks = _chunks(listing.undescribed)
        entries = [entry for chunk in chunks for entry in self._ask(folder, chunk, _describe)]
        rest = set(listing.undescribed) - {entry.uid for entry in entries}
        return Listing(listing.validity, tuple(entries), tuple(sorted(rest)))

    def still_there(self, folder: str, uids: Collection[int]) -> list[int]:
        def search(session: ImapSession) -> list[int]:
            self._open(session, folder, validity=self._validities.get(folder))
            return _still_there(session, sorted(uids))

        return self._run(search, folder) if uids else []

    def top(self, folder: str) -> tuple[int, ListedMail | None]:
        """The folder's validity and its newest mail."""

        def top(session: ImapSession) -> tuple[int, ListedMail | None]:
            view = self._open_first(session, folder)
            newest = _describe(session, _uid_of(session, view.count)) if view.count else []
            if view.count and not newest:
                # Deleted this instant. To call the folder empty would make all its mail new.
                what = f"{self.account.server} changed {folder} while it was being read"
                raise TransportError(TransportFault.RENUMBERED, what)
            self._validities[folder], self._last_views[folder] = view.validity, view
            return view.validity, newest[-1] if newest else None

        return self._run(top, folder)

    def fetch(
        self, folder: str, entries: Iterable[ListedMail], *, max_bytes: int
    ) -> Iterator[list[tuple[ListedMail, bytes]]]:
        """The mails of the last look, in batches; of one above `max_bytes`, only its beginning.

        What the server does not hand over is left out: see `still_there`.
        """

        def fetch(
            session: ImapSession, batch: Sequence[ListedMail]
        ) -> list[tuple[ListedMail, bytes]]:
            raw = _whole(session, [entry.uid for entry in batch if entry.size <= max_bytes])
            raw |= _glimpses(session, [entry.uid for entry in batch if entry.size > max_bytes])
            return [(entry, raw[entry.uid]) for entry in batch if entry.uid in raw]

        for batch in _batches(entries, max_bytes):
            if mails := self._ask(folder, batch, fetch):
                yield mails

    def heading(self, folder: str, uid: int) -> bytes:
        """The From line of a mail, which a server may have although it cannot read the rest."""

        def fetch(session: ImapSession, uids: Sequence[int]) -> list[bytes]:
            parts = session.fetch(uids, ["BODY.PEEK[HEADER.FIELDS (FROM)]"]).get(uid, {})
            return [value for key, value in parts.items() if key.startswith(b"BODY") and value]

        return b"".join(self._ask(folder, [uid], fetch))

    def mark_seen(self, folder: str, uids: Iterable[int]) -> None:
        def mark(session: ImapSession) -> None:
            self._open(session, folder, validity=self._validities.get(folder), writable=True)
            for chunk in chunks:
                session.add_flags(chunk, [rb"\Seen"], silent=True)

        if chunks := _chunks(sorted(uids)):
            self._run(mark, folder)

    def wait(self, folder: str, seconds: float, stop: threading.Event) -> bool:
        """Wait for mail that is new since the last look or wait. False means none was noticed."""
        deadline = time.monotonic() + seconds

        def wait(session: ImapSession) -> bool:
            if not session.has_capability("IDLE"):
                stop.wait(max(0, deadline - time.monotonic()))
                return False
            while not self._has_news(session, folder):
                if time.monotonic() >= deadline:
                    return False
                session.idle_until(min(deadline, time.monotonic() + IDLE_SPELL), stop)
                if stop.is_set():
                    self._drop()
                    return False
            return True

        return not stop.is_set() and self._run(wait, folder)

    def alert(self, raw: bytes) -> None:
        """Put a flagged mail in the folder: the last way to reach the host when SMTP is down."""
        self._run(lambda session: session.append(self.account.folder, raw, [rb"\Flagged"]))

    def server_time(self, sender: str = "pbem@pbem.invalid") -> datetime | None:
        """The server's clock, to the second, or None if it won't tell."""
        return self._unless_refused(partial(imap_chores.read_clock, sender=sender))

    def quota(self) -> imap_chores.Quota | None:
        return self._unless_refused(partial(imap_chores.read_quota, folder=self.account.folder))

    def clear_read(
        self, span: tuple[datetime, datetime], validity: int, last: int, keep: Collection[int]
    ) -> int:
        """Delete some of the folder's mail up to UID `last`. Returns how many."""

        def clear(session: ImapSession) -> int:
            self._open(session, self.account.folder, validity=validity, writable=True)
            return imap_chores.clear(session, span, ["UID", f"1:{last}"], keep)

        return (last and self._unless_refused(clear)) or 0

    def clear_sent(self, span: tuple[datetime, datetime], sender: str) -> int:
        def clear(session: ImapSession) -> int:
            if (folder := imap_chores.sent_folder(session)) in (None, self.account.folder):
                return 0
            self._open(session, str(folder), writable=True)
            return imap_chores.clear(session, span, ["FROM", sender])

        return self._unless_refused(clear) or 0

    def _unless_refused(self, action: Callable[[ImapSession], T]) -> T | None:
        def ask(session: ImapSession) -> T | None:
            try:
                return action(session)
            except Exception as error:
                if is_refusal(error):
                    session.opened = None
                    return None
                raise

        return self._run(ask)

    def _ask(
        self, folder: str, mails: Sequence[S], ask: Callable[[ImapSession, Sequence[S]], list[T]]
    ) -> list[T]:
        """If asking about several mails fails, ask about each, and leave out those that fail."""
        validity = self._validities.get(folder)

        def opened(session: ImapSession) -> ImapSession:
            self._open(session, folder, validity=validity)
            return session

        try:
            return self._run(lambda session: ask(opened(session), mails), folder)
        except TransportError:
            self._run(opened, folder)  # raises if it is the server that fails, and not a mail
        if len(mails) == 1:
            return []
        return [answer for mail in mails for answer in self._ask(folder, [mail], ask)]

    def _run(self, action: Callable[[ImapSession], T], folder: str | None = None) -> T:
        """Do something that is safe to do twice: a kept connection may have gone stale."""
        key = folder if folder and self._is_large(folder) else None
        kept = key in self._sessions
        try:
            if not kept:
                self._sessions[key] = ImapSession.open(self.account)
            return action(self._sessions[key])
        except BaseException as error:
            self._drop()
            if not isinstance(error, Exception):
                raise
            trouble = as_transport_error(self.account.server, error)
        if kept and trouble.cause is not TransportFault.RENUMBERED:
            return self._run(action, folder)
        raise trouble from None

    def _drop(self) -> None:
        while self._sessions:
            self._sessions.popitem()[1].hang_up()

    def _is_large(self, folder: str) -> bool:
        return folder in self._last_views and self._last_views[folder].count >= LARGE_FOLDER

    def _is_quiet(self, session: ImapSession, folder: str, validity: int, after: int) -> bool:
        """Whether a large folder that is still open has nothing new."""
        if not self._is_large(folder) or session.opened != (folder, validity):
            return False
        if time.monotonic() - session.opened_at > REOPEN_AFTER:
            return False
        _, news = session.noop()  # without it, a search misses the newest mail
        if any(line[0] != b"OK" or b"UIDVALIDITY" in line[1] for line in news):
            return False
        return max(session.search(["UID", "*"]), default=after + 1) <= after

    def _open(
        self,
        session: ImapSession,
        folder: str,
        *,
        validity: int | None = None,
        writable: bool = False,
    ) -> _FolderStatus:
        """Open a folder afresh: one that is left open shows neither new mail nor a new validity."""
        server = self.account.server
        try:
            facts = session.select_folder(folder, readonly=not writable)
        except Exception as error:
            if is_refusal(error):
                what = f"{server} cannot open the folder {folder}: {quote_server(error)}"
                raise TransportError(TransportFault.FOLDER, what) from None
            raise
        view = _FolderStatus(facts[b"UIDVALIDITY"], facts[b"EXISTS"], facts.get(b"UIDNEXT"))
        session.opened, session.opened_at = (folder, view.validity), time.monotonic()
        if validity not in (None, view.validity):
            raise TransportError(
                TransportFault.RENUMBERED, f"{server} has renumbered the mail in {folder}"
            )
        return view

    def _open_first(self, session: ImapSession, folder: str) -> _FolderStatus:
        """Courier makes up a new validity each second, until a folder is opened for writing."""
        try:
            return self._open(session, folder, writable=True)
        except TransportError:
            return self._open(session, folder)

    def _has_news(self, session: ImapSession, folder: str) -> bool:
        view = self._open(session, folder)
        earlier = self._last_views.get(folder, view)
        self._last_views[folder] = view
        return view.may_have_more_than(earlier)


def _find_junk(session: ImapSession, wanted: str | None) -> str | None:
    found = []
    for flags, separator, name in session.list_folders():
        flags = {flag.lower() for flag in flags}
        if flags & {rb"\noselect", rb"\nonexistent"}:
            continue
        # Only at the top: a folder such as Archive/Spam is the host's own.
        parents = rf"^(inbox|\[gmail\]|\[google mail\]){re.escape((separator or b'/').decode())}"
        short = re.sub(parents, "", name.lower())
        if wanted:
            if wanted.lower() in (name.lower(), short):
                found.append((int(name != wanted), name))
        elif rb"\junk" in flags:
            found.append((-1, name))
        elif short in JUNK_NAMES:
            found.append((JUNK_NAMES.index(short), name))
    return str(min(found)[1]) if found else None


def _uids_after(session: ImapSession, view: _FolderStatus, after: int) -> list[int]:
    if not view.count:
        return []
    spans, low = [], after + 1
    while view.count > UIDS_PER_ANSWER and low + UIDS_PER_ANSWER < (view.next_uid or 0):
        spans.append(f"{low}:{low + UIDS_PER_ANSWER - 1}")
        low += UIDS_PER_ANSWER
    spans.append(f"{low}:*")  # this takes in the newest mail even when its UID is lower
    return sorted({uid for span in spans for uid in session.search(["UID", span]) if uid > after})


def _uid_of(session: ImapSession, place: int) -> list[int]:
    """By its place in the folder: Courier finds nothing when asked to search for "UID *"."""
    session.use_uid = False
    try:
        return [facts[b"UID"] for facts in session.fetch([place], ["UID"]).values()]
    finally:
        session.use_uid = True


def _still_there(session: ImapSession, uids: Sequence[int]) -> list[int]:
    sets = (",".join(map(str, chunk)) for chunk in _chunks(uids))
    return [uid for each in sets for uid in session.search(["UID", each]) if uid in uids]


def _chunks(uids: Sequence[int]) -> list[Sequence[int]]:
    return [uids[at : at + UIDS_PER_COMMAND] for at in range(0, len(uids), UIDS_PER_COMMAND)]


def _describe(session: ImapSession, uids: Sequence[int]) -> list[ListedMail]:
    found = []
    for uid, facts in sorted(session.fetch(uids, ["INTERNALDATE", "RFC822.SIZE"]).items()):
        if b"RFC822.SIZE" in facts and b"INTERNALDATE" in facts:
            received = facts[b"INTERNALDATE"] or datetime.now(UTC)
            found.append(ListedMail(uid, received.astimezone(UTC), facts[b"RFC822.SIZE"] or 0))
    return found


def _batches(entries: Iterable[ListedMail], max_bytes: int) -> Iterator[list[ListedMail]]:
    batch: list[ListedMail] = []
    total = 0
    for entry in sorted(entries, key=lambda entry: entry.uid):
        size = entry.size if entry.size <= max_bytes else 2 * GLIMPSE_BYTES
        if batch and (len(batch) == BATCH_MAILS or total + size > BATCH_BYTES):
            yield batch
            batch, total = [], 0
        batch.append(entry)
        total += size
    if batch:
        yield batch


def _whole(session: ImapSession, uids: Sequence[int]) -> dict[int, bytes]:
    answers = session.fetch(uids, ["BODY.PEEK[]"]).items()
    return {uid: parts[b"BODY[]"] for uid, parts in answers if parts.get(b"BODY[]")}


def _glimpses(session: ImapSession, uids: Sequence[int]) -> dict[int, bytes]:
    wanted = [f"BODY.PEEK[{part}]<0.{GLIMPSE_BYTES}>" for part in ("HEADER", "TEXT")]
    return {
        uid: header.rstrip(b"\r\n") + b"\r\n\r\n" + (parts.get(b"BODY[TEXT]<0>") or b"")
        for uid, parts in session.fetch(uids, wanted).items()
        if (header := parts.get(b"BODY[HEADER]<0>")) is not None
    }
