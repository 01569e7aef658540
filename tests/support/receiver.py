"""A webhook receiver on a loopback port, for tests and benchmarks."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

# What WEBHOOK_ALLOWED_NETWORKS must be for it to be called.
LOOPBACK = "127.0.0.1/32"


class Received(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes
    at: float

    def event(self, secret):
        """Raises unless the library finds it signed with this secret."""
        return Webhook(secret).verify(self.body, self.headers)


class Receiver(ThreadingHTTPServer):
    """Answers each call with `status` and `headers`, unless `answer` is set to another way."""

    request_queue_size = 256
    daemon_threads = True

    def __init__(self, answer=None, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/hooks"
        self.status, self.headers, self.answer = 204, {}, answer
        self.calls, self.connections, self.closing = [], 0, threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def events(self, secret):
        return [call.event(secret) for call in list(self.calls)]

    def verify_request(self, request, client_address):
        self.connections += 1
        return True


def hang(handler):
    handler.server.closing.wait()
    handler.close_connection = True


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            return  # Its sender was killed.
        self.received = Received(self.path, dict(self.headers), body, time.time())
        self.server.calls.append(self.received)
        if self.server.answer:
            self.server.answer(self)
        else:
            self.reply(self.server.status, self.server.headers)

    def reply(self, status, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": 0, **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass
