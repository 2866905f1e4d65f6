"""An issue to 1,000 subscribers through real Postfix: python -m benchmarks.zine

The judge is killed halfway and started again, and a GM has a turn played before, and then during,
the mailing. Needs root and ../shared.
"""

import contextlib
import re
import sqlite3
import time
from collections import Counter
from pathlib import Path

from benchmarks.judge import OPENINGS, judge, timed
from tests.servers import real_servers
from tests.world import POWERS, address

READERS = [address(f"reader{number}") for number in range(1000)]
PATIENCE_SECONDS = 1800


def ask(live, question):
    with contextlib.closing(sqlite3.connect(live.folder / "pbem.db", timeout=30)) as db:
        return db.execute(question).fetchone()[0]


def sent(live):
    return ask(live, "SELECT count(*) FROM outbox WHERE sheet_id AND progress = 'SENT'")


def wait_until(met):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not met():
        assert time.monotonic() < give_up, "gave up waiting"
        time.sleep(0.1)


def copies(servers, reader):
    return list(Path(servers.dir, "mail", reader, "Maildir").glob("new/*"))


def message_id(file):
    return re.search(rb"(?im)^Message-ID:.*", file.read_bytes())[0]


def play(live, game):
    """Seconds from the GM's PROCESS until every player has the results in his mailbox."""
    orders = "".join(f"ORDERS FOR {power}\n{text}\n" for power, text in OPENINGS.items())
    mail = f"CODE {live.code('GM', game)}\n{orders}PROCESS"

    def process():
        live.post("GM", mail, f"[{game}]")
        for power in POWERS:
            live.wait_for(power, re.escape(f"[{game}]") + ".* results")

    return timed(process)


def main():
    with real_servers() as servers, judge(servers) as live:
        (live.folder / "list.csv").write_text("\n".join(["email", *READERS]))
        live.pbem("subscribers", "import", str(live.folder / "list.csv"))
        for game in ("first", "idle", "busy"):
            live.new(game)
        running = live.start_judge()
        play(live, "first")  # the base map is drawn once
        idle = play(live, "idle")

        started = time.perf_counter()
        queueing = timed(lambda: live.pbem("publish"))
        wait_until(lambda: sent(live) >= len(READERS) // 10)
        busy, left = play(live, "busy"), len(READERS) - sent(live)
        wait_until(lambda: sent(live) >= len(READERS) // 2)
        running.kill()
        running.wait()
        killed_at = sent(live)
        live.start_judge()
        wait_until(lambda: sent(live) == len(READERS))
        mailing = time.perf_counter() - started

        # Postfix delivers at its own pace, and a second copy might come last of all.
        queue, waiting = Path(servers.dir, "queue"), ("incoming/*", "active/*", "deferred/*/*")
        wait_until(lambda: all(copies(servers, reader) for reader in READERS))
        wait_until(lambda: not any(next(queue.glob(each), None) for each in waiting))
        boxes = [copies(servers, reader) for reader in READERS]
        assert all(len(set(map(message_id, box))) == 1 for box in boxes), "a resend is a new mail"

        stored = ask(
            live,
            "SELECT (SELECT sum(length(text)) FROM sheets) + sum(length(body)) "
            "FROM outbox WHERE sheet_id",
        )
        size = boxes[0][0].stat().st_size
        print(f"{len(READERS)} subscribers, {size // 1000} kB a copy, killed after {killed_at}")
        print(f"pbem publish {queueing:.1f} s, all sent after {mailing:.0f} s")
        print(f"mailboxes by number of copies: {dict(Counter(map(len, boxes)))}")
        sheets = ask(live, "SELECT count(*) FROM sheets")
        print(f"texts stored: {sheets}; with every reader's own lines, {stored // 1000} kB")
        print(f"results after {idle:.1f} s when idle, {busy:.1f} s with {left} copies still to go")


if __name__ == "__main__":
    main()
