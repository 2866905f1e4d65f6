"""Real mail servers for tests, and a proxy that breaks connections on cue."""

import contextlib
import json
import os
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from tests.shared import require, shared_file

HOST = "127.0.0.1"


class RealServers:
    """Postfix and Dovecot. The attributes are those that `mailserver start` prints: host, imap,
    imaps, smtp, submission, smtps, domain, password, ca_file and dir."""

    def __init__(self, tool, folder):
        self._tool = tool
        self.dir = folder

    def start(self):
        # While the servers were down, another worker's test may have got one of their ports.
        give_up = time.monotonic() + 60
        done = self._run("start")
        while "Address already in use" in done.stderr and time.monotonic() < give_up:
            done = self._run("start")
        assert done.returncode == 0, done.stderr
        vars(self).update(json.loads(done.stdout))

    def stop(self):
        done = self._run("stop")
        assert done.returncode == 0, done.stderr
        # A Dovecot that had to be killed leaves this behind, and the next one will not start while
        # any process has that id, even the dead one that init has yet to reap.
        Path(self.dir, "run", "master.pid").unlink(missing_ok=True)

    def _run(self, action):
        command = [sys.executable, self._tool, action, self.dir]
        # The first start on a machine installs the servers.
        return subprocess.run(command, capture_output=True, text=True, timeout=600)


@contextlib.contextmanager
def real_servers():
    tool = shared_file("tools/mailserver")
    require(hasattr(os, "geteuid") and os.geteuid() == 0, "Postfix needs root")
    # Not under pytest's tmp_path, which the servers cannot enter once they drop root.
    servers = RealServers(tool, tempfile.mkdtemp(prefix="pbem-mail-", dir="/tmp"))
    try:
        servers.start()
        yield servers
    finally:
        servers.stop()
        shutil.rmtree(servers.dir)


class FaultyProxy:
    """Passes connections from `.port` to a loopback port until it sees the bytes of a fault.

    The bytes may go either way, and the piece that holds them is not passed on. `.tripped` is set
    when that happens, and `.connections` counts the clients so far.
    """

    host = HOST

    def __init__(self, target_port):
        self.tripped = threading.Event()
        self.connections = 0
        self._target = (HOST, target_port)
        self._faults = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._listener = socket.create_server((HOST, 0))
        self.port = self._listener.getsockname()[1]
        self._threads = [threading.Thread(target=self._accept, daemon=True)]

    def __enter__(self):
        self._threads[0].start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        for thread in self._threads:
            thread.join(5)
        self._listener.close()

    def drop_at(self, cue, *, times=1):
        self._arm(cue, "drop", times)

    def stall_at(self, cue, *, times=1):
        self._arm(cue, "stall", times)

    def rewrite(self, cue, replacement, *, times=1):
        """Pass the piece on after all, but with other bytes in place of the cue."""
        self._arm(cue, lambda piece: piece.replace(cue, replacement), times)

    def heal(self):
        with self._lock:
            self._faults.clear()

    def _arm(self, cue, fault, times):
        with self._lock:
            self.tripped.clear()
            self._faults += [(cue, fault)] * times

    def _fault_for(self, tail, piece):
        with self._lock:
            for cue, fault in self._faults:
                # A cue may straddle two pieces, but must end in the new one.
                if cue in tail[max(0, len(tail) - len(cue) + 1) :] + piece:
                    self._faults.remove((cue, fault))
                    self.tripped.set()
                    return fault
        return None

    def _readable(self, *sockets):
        while not self._closing.is_set():
            yield from select.select(sockets, [], [], 0.02)[0]

    def _accept(self):
        for listener in self._readable(self._listener):
            client, _ = listener.accept()
            self.connections += 1
            thread = threading.Thread(target=self._relay, args=[client], daemon=True)
            self._threads.append(thread)
            thread.start()

    def _relay(self, client):
        with client, contextlib.suppress(OSError), socket.create_connection(self._target) as server:
            other = {client: server, server: client}
            tails = dict.fromkeys(other, b"")
            for end in other:
                end.settimeout(5)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for source in self._readable(client, server):
                piece = source.recv(2**16)
                fault = self._fault_for(tails[source], piece)
                if callable(fault):
                    fault, piece = None, fault(piece)
                if fault == "stall":
                    self._ignore(client)
                if fault or not piece:
                    return
                other[source].sendall(piece)
                tails[source] = (tails[source] + piece)[-1000:]

    def _ignore(self, client):
        for _ in self._readable(client):
            if not client.recv(2**16):
                return
