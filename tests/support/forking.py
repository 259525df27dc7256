"""Runs the `fieldapp` command in a fork of a process that has already imported it.

Importing is most of what a command or a server's start costs, and the tests start hundreds.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.preloaded", __name__])


def _run(code, arguments, env, cwd, streams):
    from fieldapp.cli import main

    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
        stream.close()
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdin.buffer.raw.name = "<stdin>"
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    exec(code, {})
    main(arguments, "fieldapp")


class Fork:
    """The part of `subprocess.Popen` that the tests use. The streams are open files."""

    def __init__(self, code, arguments, env, cwd, stdin, stdout, stderr):
        streams = [Connection(os.dup(file.fileno())) for file in (stdin, stdout, stderr)]
        self._process = FORKS.Process(target=_run, args=(code, arguments, env, cwd, streams))
        self._process.start()
        self.pid, self.args = self._process.pid, arguments
        for stream in streams:
            stream.close()

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
