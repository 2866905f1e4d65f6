"""An IMAP and an SMTP server on loopback that keep their mail in memory."""

import asyncio
import contextlib
import logging
import ssl
import threading
from argparse import Namespace
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar
from weakref import WeakSet

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session
from proxyprotocol.noop import ProxyProtocolNoop
from proxyprotocol.sock import SocketInfoLocal
from pymap.backend.dict import Config, Login
from pymap.backend.dict.filter import FilterSet
from pymap.backend.dict.mailbox import MailboxSet
from pymap.concurrent import Event, Subsystem
from pymap.context import connection_exit
from pymap.imap import IMAPConnection
from pymap.imap.state import ConnectionState
from pymap.parsing.command.auth import AppendCommand
from pymap.parsing.command.select import IdleCommand
from pymap.parsing.message import AppendMessage
from pymap.parsing.response import UntaggedResponse
from pymap.user import UserMetadata
from pysasl import SASLAuth
from pysasl.hashing import Cleartext

HOST = "127.0.0.1"

Clock = Callable[[], datetime]
T = TypeVar("T")

# Both libraries log whole conversations, passwords included.
for _name in ("mail.log", "pymap"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)
# asyncio warns if a server is still answering a client that has hung up.
logging.getLogger("asyncio").addFilter(lambda record: "socket.send()" not in str(record.msg))


class Delivered(NamedTuple):
    recipient: str
    raw: bytes


class MailServers:
    """Both servers, on one background thread. Each user logs in with his address.

    `on_delivery(recipient, raw)` runs on that thread, so it must not use the servers itself.
    What it raises is raised again on closing.
    """

    host = HOST

    def __init__(
        self,
        users: Iterable[str],
        password: str,
        *,
        clock: Clock = lambda: datetime.now(UTC),
        on_delivery: Callable[[str, bytes], object] | None = None,
    ) -> None:
        self.password = password
        self.clock = clock
        self.on_delivery = on_delivery
        self.imap_port = self.smtp_port = 0
        self.delivered: list[Delivered] = []  # only ever appended to, so any thread may read it
        self._config = _Config()
        self._login = Login(self._config)
        self._listeners: list[asyncio.Server] = []
        self._clients: WeakSet[asyncio.BaseTransport] = WeakSet()
        self._failure: Exception | None = None
        self._calling = threading.Lock()  # so that stopping finds no task but the clients'
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda loop, context: None)  # clients that hang up
        self._thread = threading.Thread(target=self._loop.run_forever, name="mail", daemon=True)
        self._thread.start()
        for user in users:
            self.add_user(user)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def start(self) -> None:
        """Listen, on the same ports as before if there were any."""
        self._call(self._start())

    def stop(self) -> None:
        """Stop listening and cut off all clients, but keep the mail."""
        self._call(self._stop())

    def close(self) -> None:
        if self._loop.is_closed():
            return
        self.stop()
        self._call(self._loop.shutdown_asyncgens())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self._failure:
            raise self._failure

    def add_user(self, address: str) -> None:
        self._call(self._add_user(address))

    def deliver(self, recipient: str, raw: bytes, *, folder: str = "INBOX") -> None:
        """Put a mail straight into a folder, even while the servers are stopped."""
        self._call(self._deliver(recipient, raw, folder))

    def _call(self, step: Coroutine[Any, Any, T]) -> T:
        if threading.current_thread() is self._thread:
            step.close()
            raise RuntimeError("on_delivery must not use the servers")
        with self._calling:
            return asyncio.run_coroutine_threadsafe(step, self._loop).result()

    async def _start(self) -> None:
        if self._listeners:
            return
        imap = await asyncio.start_server(self._serve_imap, HOST, self.imap_port)
        self._listeners.append(imap)
        smtp = await self._loop.create_server(lambda: _Smtp(self), HOST, self.smtp_port)
        self._listeners.append(smtp)
        self.imap_port, self.smtp_port = (s.sockets[0].getsockname()[1] for s in (imap, smtp))

    async def _stop(self) -> None:
        # asyncio leaks a client that is half accepted when its listener closes.
        with contextlib.suppress(NotImplementedError):
            for listener in self._listeners:
                self._loop.remove_reader(listener.sockets[0].fileno())
        await asyncio.sleep(0.005)
        while self._listeners:
            self._listeners.pop().close()
        while True:  # a cancelled conversation may start another task
            await asyncio.sleep(0)
            for client in list(self._clients):
                if isinstance(client, asyncio.WriteTransport):
                    client.abort()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            if not tasks:
                return await asyncio.sleep(0)  # the sockets close on the loop's next round
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.1)

    async def _add_user(self, address: str) -> None:
        folders = self._folders(address, exactly=True)
        if folders is None:
            folders = MailboxSet()
            await folders.add_mailbox("Junk")
            await folders.set_subscribed("Junk", True)
        for name in (address, address.lower()):
            self._config.set_cache[name] = (folders, FilterSet())
            self._login.users_dict[name] = UserMetadata(self._config, name, password=self.password)

    def _folders(self, address: str, *, exactly: bool = False) -> MailboxSet | None:
        local, at, domain = address.lower().rpartition("@")
        known = self._config.set_cache
        user = known.get(address.lower())
        if user is None and not exactly:
            user = known.get(local.partition("+")[0] + at + domain)
        return user[0] if user else None

    async def _deliver(self, recipient: str, raw: bytes, folder: str) -> None:
        folders = self._folders(recipient)
        if folders is None:
            raise KeyError(f"{recipient} has no mailbox here")
        mailbox = await folders.get_mailbox(folder)
        await mailbox.append(AppendMessage(raw, self.clock()), recent=True)
        self.delivered.append(Delivered(recipient, raw))
        try:
            if self.on_delivery:
                self.on_delivery(recipient, raw)
        except Exception as error:  # the mail has arrived, and its sender must not try again
            self._failure = self._failure or error

    async def _serve_imap(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._clients.add(writer.transport)
        config = self._config
        client = IMAPConnection(config.commands, config, reader, writer, SocketInfoLocal(writer))
        async with contextlib.AsyncExitStack() as stack:
            connection_exit.set(stack)
            stack.callback(client.close)
            await client.run(_ImapState(self._login, config, lambda: self.clock()))


class _Unhashed(Cleartext):
    def verify(self, secret: str, hash: str) -> bool:
        return secret == hash  # pysasl's own comparison raises on letters outside ASCII


class _Config(Config):
    """pymap's settings, with no password hashing, thread pool or name look-ups to wait for."""

    def __init__(self) -> None:
        super().__init__(
            Namespace(),
            host=HOST,
            port=0,
            demo_data=False,
            demo_user="",
            demo_password="",
            tls_enabled=False,
            ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
            proxy_protocol=ProxyProtocolNoop(),
            hash_context=_Unhashed(),
            cpu_subsystem=Subsystem.for_asyncio(),
            invalid_user_sleep=0,
        )

    @property
    def greeting(self) -> bytes:
        return b"pbem demo ready"

    @cached_property
    def tls_auth(self) -> SASLAuth:
        return super().tls_auth


class _ImapState(ConnectionState):
    def __init__(self, login: Login, config: Config, clock: Clock) -> None:
        super().__init__(login, config)
        self._clock = clock

    async def do_append(self, cmd: AppendCommand) -> Any:
        cmd.messages = [replace(mail, when=mail.when or self._clock()) for mail in cmd.messages]
        return await super().do_append(cmd)

    async def receive_updates(self, cmd: IdleCommand, done: Event) -> Iterable[UntaggedResponse]:
        # By itself pymap would not mention mail that came just before IDLE.
        self._selected, missed = (await self.session.check_mailbox(self.selected)).fork(cmd)
        return list(missed) or await super().receive_updates(cmd, done)


class _Smtp(SMTP):
    """One SMTP conversation."""

    line_length_limit = 2**16

    def __init__(self, servers: MailServers) -> None:
        super().__init__(
            _Sorter(servers),
            hostname="localhost",
            enable_SMTPUTF8=True,
            authenticator=self._check_login,
            auth_require_tls=False,
            loop=asyncio.get_running_loop(),
        )
        self._servers = servers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._servers._clients.add(transport)
        super().connection_made(transport)

    def _check_login(
        self, smtp: SMTP, session: Session, envelope: Envelope, mechanism: str, given: LoginPassword
    ) -> AuthResult:
        known = self._servers._folders(given.login.decode(errors="replace"), exactly=True)
        right = known is not None and given.password == self._servers.password.encode()
        return AuthResult(success=right, handled=False)


class _Sorter:
    """aiosmtpd's hooks, which it finds by these names."""

    def __init__(self, servers: MailServers) -> None:
        self._servers = servers

    async def handle_RCPT(  # noqa: N802
        self, smtp: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if self._servers._folders(address) is None:
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 2.1.5 OK"

    async def handle_DATA(  # noqa: N802
        self, smtp: SMTP, session: Session, envelope: Envelope
    ) -> str:
        sender = (envelope.mail_from or "").strip("<>").encode(errors="replace")
        raw = b"Return-Path: <%b>\r\n%b" % (sender, envelope.original_content or b"")
        for recipient in envelope.rcpt_tos:
            await self._servers._deliver(recipient, raw, "INBOX")
        return "250 2.0.0 Delivered"
