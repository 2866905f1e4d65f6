"""The judge's benchmarks. Each returns the figures of one run, with both sides of any ratio."""

import asyncio
import contextlib
import re
import smtplib
import ssl
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path
from random import Random

import aiosmtplib
from imapclient import IMAPClient
from sqlalchemy import insert, select, update

from pbem.app import App
from pbem.diplomacy import Position, legal_orders
from pbem.diplomacy.model.notation import short_order
from pbem.judge.play.founding import start_game
from pbem.judge.transaction import close_mail
from pbem.service.rendering import Renderer
from pbem.store import outbox
from pbem.store.games import Game
from pbem.store.inbox import InboxStatus, IncomingMail
from pbem.store.judge_state import station
from pbem.store.outbox import MailKind, OutgoingMail, SendStatus
from tests.live import Live
from tests.servers import real_servers
from tests.world import JUDGE, POWERS, address, letter

OPENINGS = {
    "England": "F Lon-Nth, F Edi-Nwg, A Lvp-Yor",
    "France": "A Par-Bur, A Mar S A Par-Bur, F Bre-Mid",
    "Germany": "F Kie-Den, A Ber-Kie, A Mun-Ruh",
    "Italy": "A Rom-Apu, F Nap-Ion, A Ven H",
    "Austria": "A Vie-Gal, A Bud-Ser, F Tri-Alb",
    "Russia": "A Mos-Ukr, A War-Gal, F StP(sc)-Bot, F Sev-Bla",
    "Turkey": "F Ank-Bla, A Smy-Arm, A Con-Bul",
}


@contextlib.contextmanager
def judge(servers):
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Live(Path(folder), servers)) as live,
    ):
        live.pbem("run", "--once")
        yield live


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def start_games(live, count):
    """Games whose welcomes count as sent. Returns the text of each seat's order mail."""
    players, mails = [(power, address(power)) for power in POWERS], []
    with App.from_file(live.config) as app:
        for number in range(count):
            with app.transaction() as tx:
                opened = start_game(
                    tx,
                    f"game{number}",
                    address("GM"),
                    players,
                    variant="standard",
                    rules="postal",
                )
                opened.row.unannounced_since = None
                welcomes = {post.role_id: post.body for post in outbox.queued(tx.db)}
                for post in outbox.queued(tx.db):
                    post.sent_at = post.tried_at = tx.now
                    close_mail(post, SendStatus.SENT)
                for power, role in zip(POWERS, opened.players, strict=True):
                    code = re.search(r"(?m)^CODE \S+", welcomes[role.id])[0]
                    mails.append((power, f"{code}\n{OPENINGS[power]}"))
    return mails


def varied(mails):
    """In no order, and each with orders of its own, so that no cache has an easy time."""
    random, position = Random(1), Position.opening()

    def anew(power, text):
        legal = sorted(legal_orders(position, power.upper()), key=str)
        by_unit = groupby(legal, key=lambda order: order.unit)
        orders = (short_order(position.board, random.choice(list(its))) for _, its in by_unit)
        return power, f"{text.splitlines()[0]}\n{', '.join(orders)}"

    return [anew(*mail) for mail in random.sample(mails, len(mails))]


def deliver(live, mails, to=JUDGE):
    """Send mails in from outside, and wait until they are all in the mailbox."""
    servers = live.servers
    with imap(servers, to) as box:
        wanted = box.select_folder("INBOX")[b"EXISTS"] + len(mails)
        with smtplib.SMTP(servers.host, servers.smtp, "localhost") as smtp:
            for who, text in mails:
                smtp.send_message(letter(who, text, date=datetime.now(UTC)), to_addrs=[to])
        give_up = time.monotonic() + 120
        while box.select_folder("INBOX")[b"EXISTS"] < wanted and time.monotonic() < give_up:
            time.sleep(0.02)


def imap(servers, user):
    tls = ssl.create_default_context(cafile=servers.ca_file)
    box = IMAPClient(servers.host, servers.imaps, ssl_context=tls, timeout=60)
    box.login(user, servers.password)
    return box


def order_mails(count=700, games=10):
    """`pbem run --once` against the two libraries alone, which fetch and send as many mails."""
    with real_servers() as servers, judge(servers) as live:
        mails = varied(start_games(live, games) * (count // games // len(POWERS)))
        deliver(live, mails)
        ours = timed(lambda: live.pbem("run", "--once"))
        receipt = live.wait_for("France", "3 of 3 orders").raw
        deliver(live, mails, address("bare"))
        bare = timed(lambda: _bare(servers, address("bare"), receipt))
    return {"ours": ours, "theirs": bare}


def _bare(servers, user, receipt):
    with imap(servers, user) as box:
        box.select_folder("INBOX")
        uids = box.search("ALL")
        for start in range(0, len(uids), 100):
            box.fetch(uids[start : start + 100], ["INTERNALDATE", "BODY.PEEK[]"])
            box.add_flags(uids[start : start + 100], [rb"\Seen"], silent=True)

    async def send():
        login = {"username": user, "password": servers.password, "cert_bundle": servers.ca_file}
        async with aiosmtplib.SMTP(
            hostname=servers.host, port=servers.submission, start_tls=True, **login
        ) as smtp:
            for number in range(len(uids)):
                await smtp.sendmail(user, [address(POWERS[number % len(POWERS)])], receipt)

    asyncio.run(send())


def receipt_time():
    with real_servers() as servers, judge(servers) as live:
        mails, times = start_games(live, 1), []
        live.start_judge()
        for who, text in mails:
            live.fetch(who)
            time.sleep(2)  # so that the judge is idle
            times.append(
                timed(lambda w=who, t=text: (live.post(w, t), live.wait_for(w, "on file")))
            )
    return {"ours": statistics.median(times)}


def deadlines(count):
    """Seconds a game and a picture, and the peak memory, in a process of its own."""
    with real_servers() as servers, judge(servers) as live:
        _file_orders(live, start_games(live, count))
        code = f"from benchmarks.judge import _meet; _meet({str(live.config)!r}, {count})"
        game, picture, peak = map(
            float, subprocess.check_output([sys.executable, "-c", code]).split()
        )
    return {"game": game, "picture": picture, "MB": peak}


def _file_orders(live, mails):
    now = datetime.now(UTC)
    with App.from_file(live.config) as app:
        with app.transaction() as tx:
            for number, (who, text) in enumerate(mails):
                raw = letter(who, text, date=now).as_bytes()
                times = {"received_at": now, "fetched_at": now}
                tx.db.add(
                    IncomingMail(
                        digest=str(number),
                        junk=False,
                        size=1,
                        raw=raw,
                        fate=InboxStatus.WAITING,
                        **times,
                    )
                )
        app.jobs().processor.judge()
        with app.transaction() as tx:
            tx.db.execute(update(OutgoingMail).values(progress=SendStatus.SENT))
            tx.db.execute(update(Game).values(deadline=now + timedelta(seconds=1)))
            station(tx.db).looked_at = now + timedelta(seconds=3)


def _meet(config, count, pictures=20):
    with App.from_file(Path(config)) as app:
        seconds = timed(app.jobs().processor.judge)
        with app.transaction() as tx:
            query = select(OutgoingMail).where(
                OutgoingMail.kind == MailKind.RESULTS, OutgoingMail.recipient == address("GM")
            )
            ids = tx.db.scalars(query.with_only_columns(OutgoingMail.id)).all()
            assert len(ids) == count
            posts = [tx.db.get(OutgoingMail, each) for each in ids[:pictures]]
        renderer = Renderer(app.judge, "pbem judge")
        print(
            seconds / count, statistics.median(timed(lambda p=p: renderer.render(p)) for p in posts)
        )
    # Not ru_maxrss, which starts from the size of the parent process.
    print(int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024)


def idle_and_one_mail(games, stored):
    """Seconds for a look at an empty mailbox, and for one order mail, in a running judge."""
    with real_servers() as servers, judge(servers) as live:
        mails = start_games(live, games)[: len(POWERS)] * 3
        with App.from_file(live.config) as app:
            _store_old_mail(app, stored)
            jobs = app.jobs()

            def round_():
                jobs.collect()
                jobs.processor.judge()
                jobs.sender.send()

            with jobs.on_duty():
                idle = statistics.median(timed(round_) for _ in range(51))
                one = statistics.median(deliver(live, [mail]) or timed(round_) for mail in mails)
    return {"idle": idle, "one mail": one}


def _store_old_mail(app, count):
    then = datetime.now(UTC) - timedelta(days=30)
    mail = {
        "received_at": then,
        "fetched_at": then,
        "junk": False,
        "size": 1,
        "fate": InboxStatus.HANDLED,
    }
    post = {
        "kind": MailKind.RECEIPT,
        "subject": "Old",
        "body": "x" * 500,
        "progress": SendStatus.SENT,
    }
    post |= {"queued_at": then, "not_before": then, "sent_at": then, "rank": 1}
    people = [(str(number), address(POWERS[number % len(POWERS)])) for number in range(count)]
    with app.transaction() as tx:
        for model, rows in (
            (
                IncomingMail,
                [mail | {"digest": key, "sender": who, "text": "x" * 200} for key, who in people],
            ),
            (OutgoingMail, [post | {"reference": key, "recipient": who} for key, who in people]),
        ):
            if rows:
                tx.db.execute(insert(model), rows)
