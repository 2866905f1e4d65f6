"""Opening an IMAP connection, idling on it, and naming what goes wrong with it."""

import contextlib
import logging
import re
import socket
import threading
import time

from imapclient import IMAPClient, exceptions

from pbem.config.account import ImapAccount
from pbem.config.transport_error import TransportError, TransportFault, network_error, quote_server
from pbem.mail.transport.credentials import with_credentials

TICK = 0.1

# At DEBUG the library logs whole mails.
logging.getLogger("imapclient").setLevel(logging.WARNING)


class ImapSession(IMAPClient):  # type: ignore[misc]
    """A connection that is verified and logged in."""

    opened: tuple[str, int] | None = None  # the selected folder and its validity
    opened_at = 0.0
    _stirred = False

    @classmethod
    def open(cls, account: ImapAccount) -> "ImapSession":
        return with_credentials(account, lambda secret: cls._connect(account, secret))

    @classmethod
    def _connect(cls, account: ImapAccount, secret: str) -> "ImapSession":
        context = None if account.security == "none" else account.tls_context()
        session = cls(
            account.host,
            account.port,
            ssl=account.security == "tls",
            ssl_context=context,
            timeout=account.timeout,
        )
        session.normalise_times = False
        session._imap.debug = 0  # or it formats every mail for a log that nobody reads
        try:
            # The library writes a command in pieces, each of which would wait for an ACK.
            session.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if account.security == "starttls":
                if not session.has_capability("STARTTLS"):
                    raise TransportError(
                        TransportFault.NO_TLS, f"{account.server} does not offer STARTTLS"
                    )
                session.starttls(context)
            session._log_in(account, secret)
        except BaseException:
            session.hang_up()
            raise
        return session

    def _log_in(self, account: ImapAccount, secret: str) -> None:
        try:
            if account.oauth:
                # A refusal comes as a second challenge, which wants an empty answer.
                answers = iter([f"user={account.user}\1auth=Bearer {secret}\1\1"])
                self.sasl_login("XOAUTH2", lambda challenge: next(answers, ""))
            # LOGIN carries only ASCII, and the user name goes unquoted.
            elif secret.isascii() and re.fullmatch(r"[\w@.+'=/-]+", account.user, re.ASCII):
                self.login(account.user, secret)
            else:
                self.plain_login(account.user, secret)
        except exceptions.LoginError as error:
            if isinstance(error.__context__, exceptions.IMAPClientAbortError):
                raise network_error(account.server, error) from None
            words = quote_server(re.sub(r"^b(['\"])(.*)\1$", r"\2", str(error)), without=secret)
            cause = TransportFault.UNREACHABLE if "[UNAVAILABLE]" in words else TransportFault.LOGIN
            raise TransportError(cause, f"{account.server} refused the login: {words}") from None

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            self.shutdown()

    def idle_until(self, deadline: float, stop: threading.Event) -> None:
        """Idle until the server stirs or time is up. If `stop` ends it, the session is spent."""
        try:
            self.idle()
        except exceptions.IMAPClientError as error:
            # The library gives up if news comes ahead of the go-ahead; the server does not.
            if not str(error).startswith("Unexpected IDLE response: b'* "):
                raise
            while self._imap._get_response() is not None:
                pass
            deadline = min(deadline, time.monotonic() + TICK)
        while (left := deadline - time.monotonic()) > 0:
            if stop.is_set():
                return  # without DONE, for which a stalled server would keep us waiting
            news = self.idle_check(min(left, TICK))
            if any(line[0] != b"OK" for line in news) or (self._stirred and not news):
                break
        self.idle_done()  # only this raises when the server has gone

    def _poll_socket(self, sock: socket.socket, timeout: float | None = None) -> bool:
        # Always read: news that came in one packet with "+ idling" already lies in the buffer.
        self._stirred = bool(super()._poll_socket(sock, timeout))
        return True


def is_refusal(error: Exception) -> bool:
    """Whether the server answered NO or BAD, as opposed to failing to answer."""
    if isinstance(error, exceptions.IMAPClientReadOnlyError):
        return True
    pattern = r"[\w ]+ (failed|command error): "
    return type(error) is exceptions.IMAPClientError and re.match(pattern, str(error)) is not None


def as_transport_error(server: str, error: Exception) -> TransportError:
    if isinstance(error, TransportError):
        return error
    if is_refusal(error):
        return TransportError(
            TransportFault.REFUSED, f"{server} refused a command: {quote_server(error)}"
        )
    if isinstance(error, OSError | exceptions.IMAPClientAbortError):
        return network_error(server, error)
    # imaplib words this in one of two ways, depending on the version of Python.
    if greeting := re.fullmatch(r"(?:b.|invalid greeting: )\* BYE (.*?)['\"]?", str(error)):
        return TransportError(
            TransportFault.UNREACHABLE, f"{server} turned us away: {quote_server(greeting[1])}"
        )
    # The library's own message may quote the mail that it could not parse.
    kind = type(error).__name__
    return TransportError(
        TransportFault.GARBLED, f"{server} gave an answer that cannot be read ({kind})"
    )
