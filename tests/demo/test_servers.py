"""The embedded servers, as the standard library's mail clients find them."""

import imaplib
import smtplib
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from pbem.demo.servers import MailServers
from tests.shared import ROOT

JUDGE, ITALY = "judge@example.test", "italy@example.test"
MAIL = b"Subject: Orders\r\n\r\nA Ven H\r\n"
STORED = b"Return-Path: <italy@example.test>\r\n" + MAIL


@pytest.fixture
def servers():
    with MailServers([JUDGE], "secret", clock=lambda: datetime(1978, 5, 4, tzinfo=UTC)) as servers:
        yield servers


def smtp(servers):
    return smtplib.SMTP(servers.host, servers.smtp_port, "localhost", timeout=10)


def read(servers, user=JUDGE, folder="INBOX", password="secret"):
    with imaplib.IMAP4(servers.host, servers.imap_port, timeout=10) as client:
        client.login(user, password)
        client.select(folder)
        parts = client.fetch("1:*", "(INTERNALDATE BODY[])")[1]
    return [part for part in parts if isinstance(part, tuple)]


def test_mail_is_stamped_and_stored_before_smtp_answers(servers):
    seen = []
    servers.on_delivery = lambda *delivery: seen.append(delivery)
    with smtp(servers) as client:
        refused = client.sendmail(ITALY, ["Judge+1978IM@example.test", ITALY], MAIL)
        assert servers.delivered == seen == [("Judge+1978IM@example.test", STORED)]
    assert refused == {ITALY: (550, b"5.1.1 No such user")}
    [(facts, raw)] = read(servers)
    assert b"04-May-1978 00:00:00 +0000" in facts
    assert raw == STORED


def test_a_bounce_has_an_empty_return_path(servers):
    with smtp(servers) as client:
        client.sendmail("", JUDGE, MAIL)
    assert servers.delivered[0].raw.startswith(b"Return-Path: <>\r\n")


@pytest.mark.parametrize(("user", "password"), [(JUDGE, "wrong"), (ITALY, "secret")])
def test_logins_are_checked(servers, user, password):
    with smtp(servers) as client:
        with pytest.raises(smtplib.SMTPAuthenticationError):
            client.login(user, password)
        assert client.login(JUDGE, "secret")[0] == 235
    with pytest.raises(imaplib.IMAP4.error, match="AUTHENTICATIONFAILED"):
        read(servers, user, password=password)


def test_an_outage_keeps_ports_and_mail(servers):
    ports = servers.imap_port, servers.smtp_port
    servers.stop()
    with pytest.raises(ConnectionRefusedError):
        smtp(servers)
    servers.add_user(ITALY)
    servers.deliver(ITALY, MAIL, folder="Junk")
    servers.add_user(ITALY)
    servers.start()
    assert (servers.imap_port, servers.smtp_port) == ports
    assert [raw for _, raw in read(servers, ITALY, "Junk")] == [MAIL]


def test_a_failing_callback_loses_no_mail_and_is_not_hidden(servers):
    servers.on_delivery = servers.deliver
    with smtp(servers) as client:
        assert client.sendmail(ITALY, JUDGE, MAIL) == {}
    with pytest.raises(RuntimeError, match="must not use the servers"):
        servers.close()


def test_it_closes_in_silence_with_clients_connected():
    script = """
import imaplib, logging, smtplib, threading
logging.basicConfig(level=logging.DEBUG)
logging.getLogger("asyncio").setLevel(logging.ERROR)
from pbem.demo.servers import MailServers

with MailServers(["a@example.test"], "secret") as servers:
    reader = imaplib.IMAP4(servers.host, servers.imap_port)
    reader.login("a@example.test", "secret")
    reader.select()
    reader.send(b"1 IDLE\\r\\n")
    assert reader.readline().startswith(b"+")
    writer = smtplib.SMTP(servers.host, servers.smtp_port, "localhost")
    writer.login("a@example.test", "secret")
    writer.mail("a@example.test")
    writer.rcpt("a@example.test")
    assert writer.docmd("DATA")[0] == 354
assert threading.active_count() == 1
reader.shutdown()
writer.close()
"""
    command = [sys.executable, "-W", "error::ResourceWarning", "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
