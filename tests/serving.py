"""Runs `ruleslawyer serve`, or a static host, for a test."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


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


class _StaticHost(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the site's own cache can keep it
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Serves the folder's files, as any static host would. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_StaticHost, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
