"""Users and their sockets, against a real `aroundu sockets` process."""

import json
from contextlib import ExitStack

import httpx
from django.utils.module_loading import import_string
from websockets.sync.client import connect


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, message):
        self.connection.send(json.dumps(message))

    def receive(self, timeout=30):
        return json.loads(self.connection.recv(timeout))

    def subscribe(self, request_id):
        self.send({"type": "subscribe", "channel": "search", "requestId": request_id})
        return self.receive()

    def is_quiet(self):
        """Nothing was waiting to be sent: the next message is the answer to a ping."""
        self.send({"type": "ping"})
        return self.receive() == {"type": "pong"}


class Site(ExitStack):
    """HTTP and WebSocket calls to one server. Leaving it closes every socket that it opened."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        self.http = self.enter_context(
            httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, trust_env=False, verify=False)
        )

    def call(self, user, method, path, body=None):
        return self.send(user, method, path, body).json()

    def send(self, user, method, path, body=None):
        # Imported late, so that a benchmark can use this module without setting Django up.
        access = import_string("aroundu.accounts.tokens.issue_access")(user)
        headers = {"Authorization": f"Bearer {access}"}
        return self.http.request(method, path, json=body, headers=headers).raise_for_status()

    def ask(self, user, *places):
        return self.call(user, "POST", "/places/lookup", {"places": places})

    def ticket(self, user):
        return self.call(user, "POST", "/ws-ticket")["ticket"]

    def open(self, query, max_queue=None, headers=None):
        """With a `max_queue`, it stops reading once so many messages wait for `receive`."""
        opening = connect(
            self.server.ws_url + query,
            proxy=None,
            ping_interval=None,
            open_timeout=30,
            close_timeout=0.1,
            max_queue=max_queue,
            additional_headers=headers,
        )
        return Socket(self.enter_context(opening))

    def socket(self, user, **options):
        return self.open(f"?ticket={self.ticket(user)}", **options)
