"""Runs `ruleslawyer serve` for a test."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(*options, stderr=None):
    """Gives the process and its address, and ends it as Ctrl-C does."""
    command = [sys.executable, "-m", "ruleslawyer", "serve", "--port", "0", "--time-limit", "120", *options]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8")
    try:
        yield process, re.search(r"http://\S+/", process.stdout.readline())[0]
    finally:
        process.send_signal(signal.SIGINT)
        process.printed, process.errors = process.stdout.read(), process.communicate(timeout=60)[1]
