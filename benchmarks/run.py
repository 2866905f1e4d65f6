"""`make bench`: the figures of docs/performance.md. Needs root and ../shared.

Name some to run only those, as in `python -m benchmarks.run replay help`.
"""

import compileall
import logging
import os
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks import judge
from tests.shared import ROOT

RUNS = int(os.environ.get("RUNS", "3"))


def process(*command):
    return judge.timed(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def medians(measure, runs=RUNS):
    figures = [measure() for _ in range(runs)]
    return {key: statistics.median(each[key] for each in figures) for key in figures[0]}


def with_ratio(figures, over, under):
    return figures | {f"{over}/{under}": figures[over] / figures[under]}


def replay():
    def both():
        command = sys.executable, "-m", "benchmarks.replay"
        return {"ours": process(*command, "pbem"), "theirs": process(*command, "python-diplomacy")}

    both()  # python-diplomacy keeps a cache of convoy routes, which it fills on first use
    return with_ratio(medians(both, RUNS + 2), "theirs", "ours")


def mails():
    return with_ratio(medians(judge.order_mails, 5 * RUNS), "ours", "theirs")


def deadlines():
    def both():
        return judge.deadlines(1000) | {"game of 100": judge.deadlines(100)["game"]}

    return with_ratio(medians(both), "game", "game of 100")


def size():
    empty, full = judge.idle_and_one_mail(1, 0), judge.idle_and_one_mail(1000, 100_000)
    return full | {f"{key} full/empty": full[key] / empty[key] for key in full}


def help():
    return medians(lambda: {"ours": process(Path(sys.executable).with_name("pbem"), "--help")}, 9)


BENCHMARKS = {
    "help": help,
    "replay": replay,
    "receipt": judge.receipt_time,
    "mails": mails,
    "size": size,
    "deadlines": deadlines,
}
SCRIPTS = (
    "reading",
    "nuclear",
    "boards",
    "zine",
    "page",
    "maps",
    "adjudication",
    "matches",
    "heavy",
)  # which print their own figures

if __name__ == "__main__":
    logging.disable()  # seven addresses in 1,000 games meet the hourly limit of answers
    compileall.compile_dir(ROOT / "pbem", quiet=1)  # as an installed copy is, like the libraries
    failed = []
    for name in sys.argv[1:] or [*BENCHMARKS, *SCRIPTS]:
        if name in SCRIPTS:
            done = subprocess.run([sys.executable, "-m", f"benchmarks.{name}"])
            failed += [name] if done.returncode else []
        else:
            figures = ", ".join(f"{key} {value:.3g}" for key, value in BENCHMARKS[name]().items())
            print(f"{name}: {figures}", flush=True)
    sys.exit(f"Failed, or missed a target: {', '.join(failed)}" if failed else 0)
