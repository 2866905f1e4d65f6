"""The demo, from a package installed outside the checkout."""

import os
import re
import signal
import site
import subprocess
import sys
from http.client import HTTPConnection
from itertools import takewhile
from pathlib import Path

from imapclient import IMAPClient

from tests.shared import ROOT


def pip(*arguments):
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
    command = [sys.executable, "-m", "pip", *map(str, arguments), *options]
    subprocess.run(command, check=True, capture_output=True, timeout=120)


def installed(folder):
    """How to run the copy in this folder. Without `site`, the checkout cannot stand in for it."""
    paths = os.pathsep.join([str(folder), *site.getsitepackages()])
    command = [sys.executable, "-S", "-m", "pbem", "demo"]
    return command, {
        "cwd": folder.parent,
        "env": {"PYTHONPATH": paths, "TMPDIR": str(folder.parent)},
    }


def test_the_demo_runs_and_stays(tmp_path):
    """From git if this is a checkout, so that a file that was never committed is missed."""
    source = f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else ROOT
    pip("wheel", source, "--wheel-dir", tmp_path)
    pip("install", *tmp_path.glob("*.whl"), "--no-compile", "--target", tmp_path / "site")
    command, where = installed(tmp_path / "site")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--stay"], **where, **pipes) as demo:
        try:
            said = "".join(takewhile(lambda line: "Ctrl-C" not in line, demo.stdout))
            port = re.search(r"IMAP .* port (\d+)", said)[1]
            password = re.search(r"Password +(\S+)", said)[1]
            with IMAPClient("127.0.0.1", int(port), ssl=False, timeout=10) as imap:
                imap.login("france@example.test", password)
                assert imap.select_folder("INBOX")[b"EXISTS"] == 1
            site = HTTPConnection(re.search(r"http://(127.0.0.1:\d+)", said)[1], timeout=10)
            site.request("GET", "/game-demo.html")
            assert b"judge@example.test" in site.getresponse().read()
        finally:
            demo.send_signal(signal.SIGINT)
        assert (demo.communicate(timeout=30)[1], demo.returncode) == ("", 0)
    for seen in (
        "press from France",
        "Not filed",
        "NMR",
        "corrected results",
        "Spring 1902 results",
    ):
        assert seen in said
    issue = Path(re.search(r"file://(\S+)", said)[1]).with_name("issue-1.html").read_text("utf-8")
    for seen in ("Volume 1", "Off the mark", "walks into Munich", "The editor:", "Quiz 1"):
        assert seen in issue
