"""Sending mail over SMTP."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Coroutine
from typing import Any, Self, TypeVar

from aiosmtplib import SMTP, SMTPException, SMTPResponseException

from pbem.config.account import SmtpAccount, is_loopback
from pbem.config.transport_error import TransportError, TransportFault, network_error, quote_server
from pbem.mail.transport.credentials import with_credentials
from pbem.mail.transport.smtp_replies import (
    Delivery,
    DeliveryStatus,
    SmtpCommand,
    SmtpReply,
    classify,
)

__all__ = ["Delivery", "DeliveryStatus", "SmtpSession"]

_ATOMS = r'[^\s<>()\[\],;:"\\@]+'
_ADDRESS = re.compile(rf'({_ATOMS}|"[^"\\<>]+")@{_ATOMS}')
LONGEST_ADDRESS = 254
DATA_PATIENCE = 20  # times the usual: RFC 5321 gives the last reply 10 minutes
WAITING_SECONDS = 5

T = TypeVar("T")


class SmtpSession:
    """One connection for a run of mails, opened when needed. Keep it to one thread."""

    def __init__(self, account: SmtpAccount, on_wait: Callable[[], None] = lambda: None) -> None:
        self.account = account
        self._on_wait = on_wait  # called every few seconds while the server is slow
        self._loop: asyncio.AbstractEventLoop | None = None
        self._client: SMTP | None = None
        self._transport: asyncio.BaseTransport | None = None
        self._stage = SmtpCommand.SENDER

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._client:
            with contextlib.suppress(TransportError):
                self._run(self._client.quit(timeout=1))  # a courtesy is not worth a long wait
        self._drop()
        if self._loop:
            self._loop.close()
            self._loop = None

    def connect(self) -> SMTP:
        """Connect and log in, unless that is done. The first mail would do it too."""
        return self._client or with_credentials(self.account, lambda s: self._run(self._open(s)))

    def send(self, sender: str, recipient: str, raw: bytes) -> Delivery:
        """Hand over one mail. Trouble that concerns all mail is a TransportError."""
        if not _well_formed(recipient):
            return Delivery(DeliveryStatus.REFUSED, "not a valid mail address")
        if sender and not _well_formed(sender):
            raise self._bad_sender(sender)
        if self._client:
            try:
                return self._run(self._deliver(self._client, sender, recipient, raw))
            except TransportError:
                if self._stage is SmtpCommand.CONTENT:  # the server may have kept the mail
                    raise
        return self._run(self._deliver(self.connect(), sender, recipient, raw))

    def _bad_sender(self, sender: str) -> TransportError:
        what = f"{self.account.server} cannot send from {quote_server(sender)}"
        return TransportError(
            TransportFault.REFUSED, what, "Correct the judge's address in the config."
        )

    async def _open(self, secret: str) -> SMTP:
        account = self.account
        self._client = client = SMTP(
            hostname=account.host,
            port=account.port,
            timeout=account.timeout,
            local_hostname="localhost" if is_loopback(account.host) else None,
            use_tls=account.security == "tls",
            start_tls=False,
            tls_context=None if account.security == "none" else account.tls_context(),
        )
        await client.connect()
        # Once closed, the client forgets a transport that may still wait for TLS to say goodbye.
        self._transport = client.transport
        await client.ehlo()
        if account.security == "starttls":
            if not client.supports_extension("starttls"):
                raise TransportError(
                    TransportFault.NO_TLS, f"{account.server} does not offer STARTTLS"
                )
            await client.starttls()
            await client.ehlo()
        # A mail server on this machine commonly takes mail without a login.
        if account.security != "none" or client.supports_extension("auth"):
            await self._log_in(client, secret)
        return client

    async def _log_in(self, client: SMTP, secret: str) -> None:
        server = self.account.server
        try:
            if self.account.oauth:
                await client.auth_xoauth2(self.account.user, secret)
            else:
                await client.login(self.account.user, secret)
        except SMTPResponseException as error:
            words = quote_server(f"{error.code} {error.message}", without=secret)
            cause = TransportFault.LOGIN if error.code >= 500 else TransportFault.UNREACHABLE
            raise TransportError(cause, f"{server} refused the login: {words}") from None
        except OSError:
            raise
        except SMTPException:
            raise TransportError(
                TransportFault.LOGIN, f"{server} offers no login by password"
            ) from None

    async def _deliver(self, client: SMTP, sender: str, recipient: str, raw: bytes) -> Delivery:
        self._stage = SmtpCommand.SENDER
        if not (sender + recipient).isascii() and not client.supports_extension("smtputf8"):
            await client.noop()  # a closed connection has forgotten what the server offers
            if not sender.isascii():
                raise self._bad_sender(sender)
            return Delivery(
                DeliveryStatus.REFUSED, "the mail server takes only addresses in plain ASCII"
            )
        try:
            options = _options(client, sender + recipient, raw)
            await client.mail(sender, options=options, encoding="utf-8")
            self._stage = SmtpCommand.RECIPIENT
            await client.rcpt(recipient, encoding="utf-8")
            self._stage = SmtpCommand.CONTENT
            answer = await client.data(raw, timeout=DATA_PATIENCE * self.account.timeout)
        except SMTPResponseException as error:
            reply = SmtpReply.of(error.code, error.message)
        else:
            return Delivery(DeliveryStatus.SENT, quote_server(f"{answer.code} {answer.message}"))
        verdict = classify(self._stage, reply)
        if isinstance(verdict, TransportFault):
            raise TransportError(verdict, f"{self.account.server} takes no mail: {reply.text}")
        try:
            await client.rset()
        except (SMTPException, OSError):
            client.close()  # the verdict stands, and the next mail reconnects
        return verdict

    def _run(self, step: Coroutine[Any, Any, T]) -> T:
        self._loop = self._loop or asyncio.new_event_loop()
        try:
            task = self._loop.create_task(step)
            while self._loop.run_until_complete(asyncio.wait([task], timeout=WAITING_SECONDS))[1]:
                self._on_wait()
            return task.result()
        except BaseException as error:
            self._drop()
            if not isinstance(error, Exception):
                raise
            trouble = _as_transport_error(self.account.server, error)
        raise trouble from None

    def _drop(self) -> None:
        transport, self._transport, self._client = self._transport, None, None
        if self._loop:
            self._loop.run_until_complete(_hang_up(transport))


async def _hang_up(transport: asyncio.BaseTransport | None) -> None:
    if isinstance(transport, asyncio.WriteTransport):
        transport.abort()
    interrupted = asyncio.all_tasks() - {asyncio.current_task()}
    for task in interrupted:
        task.cancel()
    await asyncio.gather(*interrupted, return_exceptions=True)
    await asyncio.sleep(0)  # the loop closes a socket on its next round


def _well_formed(address: str) -> bool:
    fits = len(address) <= LONGEST_ADDRESS and address.isprintable()
    return fits and _ADDRESS.fullmatch(address) is not None


def _options(client: SMTP, addresses: str, raw: bytes) -> list[str]:
    wanted = {
        "size": f"SIZE={len(raw)}",
        "8bitmime": None if raw.isascii() else "BODY=8BITMIME",
        "smtputf8": None if addresses.isascii() else "SMTPUTF8",
    }
    return [option for name, option in wanted.items() if option and client.supports_extension(name)]


def _as_transport_error(server: str, error: Exception) -> TransportError:
    match error:
        case TransportError():
            return error
        case SMTPResponseException(code=code) if code >= 400:
            cause = TransportFault.REFUSED if code >= 500 else TransportFault.UNREACHABLE
            return TransportError(
                cause, f"{server} turned us away: {code} {quote_server(error.message)}"
            )
        case OSError() if not isinstance(error, SMTPResponseException):
            return network_error(server, error)
    kind = type(error).__name__
    return TransportError(
        TransportFault.GARBLED, f"{server} gave an answer that cannot be read ({kind})"
    )
